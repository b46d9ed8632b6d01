#include "variant_lookup.h"

#include "pack_format.h"

#include <algorithm>

namespace nacre {
namespace {

constexpr std::uint32_t maskBits = 31;

bool contains(const std::vector<std::string>& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

Result<std::uint64_t> findPipeline(const index::Index& root, const VariantRequest& request) {
    for (const std::string& keyword : request.keywords) {
        const auto matches = [&](const flatbuffers::String* shipped) {
            return view(shipped) == keyword;
        };
        if (std::none_of(root.keywords()->begin(), root.keywords()->end(), matches)) {
            return Failure{"the pack was exported without the keyword " + inQuotes(keyword)};
        }
    }
    const auto pass = findNamed(*root.passes(), request.pass, "pass");
    if (!pass) {
        return pass.failure();
    }
    std::uint64_t pipeline = (*pass)->firstPipeline();
    const auto& keywords = *(*pass)->keywords();
    for (std::uint32_t bit = 0; bit < std::min(keywords.size(), maskBits); ++bit) {
        pipeline += contains(request.keywords, view(keywords.Get(bit))) ? 1U << bit : 0;
    }
    return pipeline;
}

bool isWanted(const index::Feature& feature, const VariantRequest& request) {
    const std::string_view id = view(feature.id());
    return (feature.enabled() || contains(request.enable, id)) && !contains(request.disable, id);
}

bool hasKind(const index::Feature& feature, SwitchKind kind) {
    return feature.switchKind() == static_cast<std::uint8_t>(kind);
}

/// Full quality is 0.
Result<std::uint64_t> findQuality(const index::Index& root, const VariantRequest& request) {
    if (request.quality == "full") {
        return std::uint64_t{0};
    }
    for (std::uint32_t tier = 0; root.tiers() != nullptr && tier < root.tiers()->size(); ++tier) {
        if (view(root.tiers()->Get(tier)) == request.quality) {
            return std::uint64_t{tier} + 1;
        }
    }
    return Failure{"the pack was exported without the quality " + inQuotes(request.quality)};
}

Result<std::uint64_t> findSwitchMask(const index::Material& material, const VariantRequest& request,
                                     std::uint64_t quality) {
    const auto& features = *material.features();
    const auto refuse = [&](std::string_view id, const char* how) {
        return Failure{"the material " + inQuotes(view(material.name())) + " was shipped " + how + " the feature " +
                       inQuotes(id) + R"(; to flip it in the game, make its switch "runtime" or "dynamic")"};
    };
    for (const std::string& id : request.enable) {
        const auto matches = [&](const index::Feature* feature) {
            return view(feature->id()) == id;
        };
        if (std::none_of(features.begin(), features.end(), matches)) {
            return refuse(id, "without");
        }
    }
    std::uint64_t mask = 0;
    std::uint32_t bit = 0;
    for (const index::Feature* feature : features) {
        if (hasKind(*feature, SwitchKind::Static) && !isWanted(*feature, request)) {
            return refuse(view(feature->id()), "only with");
        }
        if (hasKind(*feature, SwitchKind::Runtime) && bit < maskBits) {
            mask |= (isWanted(*feature, request) ? 1U : 0U) << bit++;
        }
    }
    return quality << bit | mask;
}

RenderState readState(const index::Variant& variant, const index::State* rest) {
    RenderState state{static_cast<Blend>(variant.blend()), static_cast<Cull>(variant.cull()), variant.depthWrite(),
                      variant.colorWrite()};
    if (rest != nullptr) {
        state.depthTest = static_cast<Compare>(rest->depthTest());
        state.stencil = {static_cast<Compare>(rest->stencilTest()),
                         rest->stencilReference(),
                         rest->stencilReadMask(),
                         rest->stencilWriteMask(),
                         static_cast<StencilAction>(rest->stencilPass()),
                         static_cast<StencilAction>(rest->stencilFail()),
                         static_cast<StencilAction>(rest->stencilDepthFail())};
        state.depthBias = rest->depthBias();
        state.slopeBias = rest->slopeBias();
        state.queue = rest->queue();
        state.depthPrepass = rest->depthPrepass();
        state.xray = rest->xray();
        state.reach = rest->reach();
    }
    return state;
}

bool isKnown(const RenderState& state) {
    const Stencil& stencil = state.stencil;
    return state.blend <= Blend::Multiply && state.cull <= Cull::Front &&
           std::max(state.depthTest, stencil.test) <= Compare::Always &&
           std::max({stencil.onPass, stencil.onFail, stencil.onDepthFail}) <= StencilAction::Invert;
}

Status readBindings(const PackFile& file, const index::Bindings& record, Shading& shading) {
    if (record.uniforms()->size() > 0) {
        shading.bindings.blocks.push_back({materialBlockName, {record.uniforms()->begin(), record.uniforms()->end()}});
    }
    for (const index::Parameter* parameter : *record.parameters()) {
        shading.parameters.push_back({parameter->name()->str(), parameter->offset(), parameter->floats()});
    }
    for (const index::TextureBinding* texture : *record.textures()) {
        const Result<Blob> ktx2 = file.blob(texture->ktx2Blob());
        if (!ktx2) {
            return ktx2.failure();
        }
        const Sampler sampler{static_cast<Wrap>(texture->wrapU()), static_cast<Wrap>(texture->wrapV()),
                              static_cast<Filter>(texture->filter())};
        shading.bindings.textures.push_back({texture->name()->str(), *ktx2, sampler});
    }
    return {};
}

} // namespace

Result<FoundVariant> findVariant(const index::Index& root, std::string_view material, const VariantRequest& request) {
    const index::Material* const record = root.materials()->LookupByKey(std::string(material).c_str());
    if (record == nullptr) {
        return Failure{"the pack has no material " + inQuotes(material)};
    }
    const Result<std::uint64_t> pipeline = findPipeline(root, request);
    const Result<std::uint64_t> quality = findQuality(root, request);
    const Result<std::uint64_t> mask = quality ? findSwitchMask(*record, request, *quality) : quality;
    if (!pipeline || !mask) {
        return (pipeline ? mask : pipeline).failure();
    }
    const std::uint64_t number = *mask * root.pipelineCount() + *pipeline;
    if (number >= record->variants()->size()) {
        return damaged("the material " + inQuotes(material) + " lacks a variant");
    }
    const index::Variant& variant = *record->variants()->Get(static_cast<std::uint32_t>(number));
    if (variant.program() == noProgram) {
        // The first pipeline needs no feature.
        const bool breaksRule =
            record->variants()->Get(static_cast<std::uint32_t>(number - *pipeline))->program() == noProgram;
        return Failure{breaksRule
                           ? "the features asked of the material " + inQuotes(material) + " cannot be on together"
                           : "the material " + inQuotes(material) + " has no feature on that draws the pass " +
                                 inQuotes(request.pass)};
    }
    const auto* const states = record->states();
    if ((states != nullptr && number >= states->size()) || variant.program() >= root.programs()->size() ||
        variant.bindings() >= record->bindings()->size()) {
        return damaged("a variant of the material " + inQuotes(material) + " leads nowhere");
    }
    return FoundVariant{record, &variant, root.programs()->Get(variant.program()),
                        states == nullptr ? nullptr : states->Get(static_cast<std::uint32_t>(number))};
}

Result<Shading> Pack::shading(std::string_view material, const VariantRequest& request) const {
    const Result<FoundVariant> found = findVariant(m_file->index(), material, request);
    if (!found) {
        return found.failure();
    }
    const index::Material* const record = found->material;
    const index::Variant& variant = *found->variant;
    const Result<Program> program = m_file->program(*found->program, request.target);
    if (!program) {
        return program.failure();
    }
    Shading result{*program, readState(variant, found->state)};
    if (!isKnown(result.state)) {
        return damaged("the material " + inQuotes(material) + " has an unknown render state");
    }
    if (const Status status = readBindings(*m_file, *record->bindings()->Get(variant.bindings()), result); !status) {
        return status.failure();
    }
    for (const index::Feature* feature : *record->features()) {
        if (hasKind(*feature, SwitchKind::Dynamic)) {
            result.set("features." + feature->id()->str() + ".enabled", {isWanted(*feature, request) ? 1.0F : 0.0F});
        }
    }
    return result;
}

} // namespace nacre
