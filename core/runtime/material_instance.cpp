#include <nacre/pack.h>

#include "pack_file.h"
#include "pack_format.h"

#include <algorithm>
#include <cstring>
#include <functional>

namespace nacre {
namespace {

Failure about(const LoadedMaterial& material, const std::string& what) {
    return {"the material " + inQuotes(material.name) + ' ' + what};
}

Failure unknownHandle(const LoadedMaterial& material) {
    return about(material, "has no parameter with this handle");
}

/// The number of the variant of the first pipeline, which needs no feature. That of `key`'s follows by `key.pipeline`.
Result<std::uint32_t> firstVariant(const PackFile& file, const LoadedMaterial& material, const PipelineKey& key,
                                   std::uint32_t switchMask) {
    const std::uint32_t pipelines = file.index().pipelineCount();
    if (key.numbering != file.numbering() || key.pipeline >= pipelines) {
        return Failure{"the pipeline key is not of this pack's passes, keywords and tiers: ask this pack for one"};
    }
    const std::uint64_t first = (std::uint64_t{key.quality} << material.switchCount | switchMask) * pipelines;
    if (first >= material.variants->size() || key.pipeline >= material.variants->size() - first) {
        return damaged(about(material, "lacks a variant").message);
    }
    return static_cast<std::uint32_t>(first);
}

bool isShipped(const LoadedMaterial& material, std::uint32_t variant) {
    return material.variants->Get(variant)->program() != noProgram;
}

MaterialVariant readVariant(const LoadedMaterial& material, std::uint32_t number, Target target) {
    const index::Variant& record = *material.variants->Get(number);
    const LoadedBindings& bindings = material.bindings[record.bindings()];
    return {{record.program(), target}, material.state(number), bindings.uniformBytes, &bindings};
}

std::string_view passOf(const index::Index& root, std::uint32_t pipeline) {
    std::string_view name;
    for (const index::Pass* pass : *root.passes()) {
        name = pass->firstPipeline() <= pipeline ? view(pass->name()) : name;
    }
    return name;
}

} // namespace

MaterialInstance::MaterialInstance(std::shared_ptr<const PackFile> file, const LoadedMaterial& material)
    : m_file(std::move(file)), m_material(&material), m_switchMask(material.switchMask) {}

const std::string& MaterialInstance::name() const {
    return m_material->name;
}

const std::vector<FeatureSwitch>& MaterialInstance::features() const {
    return m_material->features;
}

const std::vector<MaterialParameter>& MaterialInstance::parameters() const {
    return m_material->parameters;
}

Result<ParameterHandle> MaterialInstance::parameter(std::string_view name) const {
    if (const ParameterHandle handle = handleOf(name); m_material->places.find(handle) != nullptr) {
        return handle;
    }
    NameList held;
    for (const MaterialParameter& known : parameters()) {
        held.add(known.name);
    }
    return about(*m_material, "has no parameter " + inQuotes(name) + held.text);
}

Status MaterialInstance::set(ParameterHandle handle, const ParameterValue& value) {
    const ParameterPlaces::Place* const place = m_material->places.find(handle);
    if (place == nullptr) {
        return unknownHandle(*m_material);
    }
    if (const std::uint32_t count = place->floats; count != value.count) {
        return about(*m_material, "takes " + std::to_string(count) + (count == 1 ? " number for " : " numbers for ") +
                                      inQuotes(parameters()[place->at].name) + ", not " + std::to_string(value.count));
    }
    change(handle, value);
    return {};
}

Status MaterialInstance::set(std::string_view name, const ParameterValue& value) {
    const Result<ParameterHandle> handle = parameter(name);
    return handle ? set(*handle, value) : handle.failure();
}

void MaterialInstance::change(ParameterHandle handle, const ParameterValue& value) {
    for (ChangedValue& changed : m_values) {
        if (changed.handle == handle) {
            changed.value = value;
            return;
        }
    }
    m_values.push_back({handle, value});
}

Result<ParameterValue> MaterialInstance::get(ParameterHandle handle) const {
    const ParameterPlaces::Place* const place = m_material->places.find(handle);
    if (place == nullptr) {
        return unknownHandle(*m_material);
    }
    for (const ChangedValue& changed : m_values) {
        if (changed.handle == handle && changed.value.count == place->floats) {
            return changed.value;
        }
    }
    return parameters()[place->at].value;
}

Status MaterialInstance::enable(std::string_view feature, bool isOn) {
    const auto isAsked = [&](const FeatureSwitch& other) {
        return other.id == feature;
    };
    const auto found = std::find_if(features().begin(), features().end(), isAsked);
    if (found == features().end() || found->kind == SwitchKind::Static) {
        if (isOn == (found != features().end())) {
            return {};
        }
        NameList held;
        for (const FeatureSwitch& other : features()) {
            held.add(other.id);
        }
        return about(*m_material, std::string("was shipped ") + (isOn ? "without" : "only with") + " the feature " +
                                      inQuotes(feature) + (isOn ? held.text : "") +
                                      R"(; to flip a feature in the game, make its switch "runtime" or "dynamic")");
    }
    if (found->kind == SwitchKind::Runtime) {
        const auto bit = std::count_if(features().begin(), found,
                                       [](const FeatureSwitch& other) { return other.kind == SwitchKind::Runtime; });
        m_switchMask = isOn ? m_switchMask | 1U << bit : m_switchMask & ~(1U << bit);
    } else {
        change(m_material->branches[found - features().begin()], isOn ? 1.0F : 0.0F);
    }
    auto flip = std::find_if(m_flips.begin(), m_flips.end(), isAsked);
    if (flip == m_flips.end()) {
        flip = m_flips.insert(flip, *found);
    }
    flip->enabled = isOn;
    return {};
}

void MaterialInstance::reset() {
    m_switchMask = m_material->switchMask;
    m_values.clear();
    m_flips.clear();
}

Result<MaterialVariant> MaterialInstance::variant(const PipelineKey& pipeline) const {
    const Result<std::uint32_t> first = firstVariant(*m_file, *m_material, pipeline, m_switchMask);
    if (!first) {
        return first.failure();
    }
    if (const std::uint32_t number = *first + pipeline.pipeline; isShipped(*m_material, number)) {
        return readVariant(*m_material, number, pipeline.target);
    }
    if (!isShipped(*m_material, *first)) {
        return Failure{"the features asked of the material " + inQuotes(name()) + " cannot be on together"};
    }
    return about(*m_material,
                 "has no feature on that draws the pass " + inQuotes(passOf(m_file->index(), pipeline.pipeline)));
}

Result<std::vector<MaterialVariant>> MaterialInstance::variants(const PipelineKey& pipeline) const {
    std::vector<MaterialVariant> found;
    for (std::uint32_t mask = 0; mask < 1U << m_material->switchCount; ++mask) {
        const Result<std::uint32_t> first = firstVariant(*m_file, *m_material, pipeline, mask);
        if (!first) {
            return first.failure();
        }
        if (const std::uint32_t number = *first + pipeline.pipeline; isShipped(*m_material, number)) {
            found.push_back(readVariant(*m_material, number, pipeline.target));
        }
    }
    return found;
}

Result<const Program*> MaterialInstance::program(const MaterialVariant& variant) const {
    return m_file->program(variant.program);
}

Result<const std::vector<TextureBinding>*> MaterialInstance::textures(const MaterialVariant& variant) const {
    const std::vector<LoadedBindings>& own = m_material->bindings;
    if (std::less<>()(variant.bindings, own.data()) || !std::less<>()(variant.bindings, own.data() + own.size())) {
        return about(*m_material, "was given a variant of another material");
    }
    for (const index::TextureBinding* texture : *variant.bindings->record->textures()) {
        if (const Status status = m_file->checkBlob(texture->ktx2Blob()); !status) {
            return status.failure();
        }
    }
    return &variant.bindings->textures;
}

void MaterialInstance::writeUniforms(const MaterialVariant& variant, void* block) const {
    auto* const bytes = static_cast<std::uint8_t*>(block);
    std::copy_n(variant.bindings->uniforms, variant.bindings->uniformBytes, bytes);
    for (const auto& [handle, value] : m_values) {
        const ParameterPlaces::Place* const place = variant.bindings->places.find(handle);
        if (place != nullptr && place->floats == value.count) {
            std::memcpy(bytes + place->at, value.floats.data(), value.count * sizeof(float));
        }
    }
}

Result<Shading> MaterialInstance::shading(const PipelineKey& pipeline) const {
    const Result<MaterialVariant> found = variant(pipeline);
    const Result<const Program*> code = found ? program(*found) : found.failure();
    const Result<const std::vector<TextureBinding>*> images = code ? textures(*found) : code.failure();
    if (!images) {
        return images.failure();
    }
    Shading result{**code, found->state, {{}, **images}};
    if (found->uniformBytes > 0) {
        result.bindings.blocks.push_back({materialBlockName, std::vector<std::uint8_t>(found->uniformBytes)});
        writeUniforms(*found, result.bindings.blocks.back().bytes.data());
    }
    const auto& records = *found->bindings->record->parameters();
    result.parameters.reserve(records.size());
    for (const index::Parameter* record : records) {
        result.parameters.push_back({record->name()->str(), record->offset(), record->floats()});
    }
    return result;
}

Result<MaterialInstance> MaterialInstance::movedTo(const Pack& pack) const {
    Result<MaterialInstance> moved = pack.material(name());
    if (!moved) {
        return moved;
    }
    moved->m_values = m_values;
    moved->m_flips = m_flips;
    for (const FeatureSwitch& flip : m_flips) {
        if (const Status status = moved->enable(flip.id, flip.enabled); !status) {
            return status.failure();
        }
    }
    return moved;
}

} // namespace nacre
