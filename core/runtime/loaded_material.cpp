#include "loaded_material.h"

#include "pack_file.h"
#include "pack_format.h"

#include <algorithm>
#include <cstring>
#include <map>

namespace nacre {
namespace {

using ParametersByName = std::map<std::string_view, MaterialParameter>;

bool isKnown(const RenderState& state) {
    const Stencil& stencil = state.stencil;
    return state.blend <= Blend::Multiply && state.cull <= Cull::Front &&
           std::max(state.depthTest, stencil.test) <= Compare::Always &&
           std::max({stencil.onPass, stencil.onFail, stencil.onDepthFail}) <= StencilAction::Invert;
}

Failure flawed(const LoadedMaterial& material, const char* flaw) {
    return damaged("the material " + inQuotes(material.name) + ' ' + flaw);
}

Status checkVariants(const LoadedMaterial& material, std::uint32_t programCount) {
    if (material.states != nullptr && material.states->size() < material.variants->size()) {
        return flawed(material, "lacks a render state");
    }
    for (std::uint32_t number = 0; number < material.variants->size(); ++number) {
        const index::Variant& variant = *material.variants->Get(number);
        if (variant.program() == noProgram) {
            continue;
        }
        if (variant.program() >= programCount || variant.bindings() >= material.bindings.size()) {
            return flawed(material, "has a variant that leads nowhere");
        }
        if (!isKnown(material.state(number))) {
            return flawed(material, "has an unknown render state");
        }
    }
    return {};
}

Status addBindings(const PackFile& file, const index::Bindings& record, LoadedMaterial& material,
                   ParametersByName& parameters) {
    LoadedBindings& bindings = material.bindings.emplace_back();
    bindings.record = &record;
    bindings.uniforms = record.uniforms()->data();
    bindings.uniformBytes = record.uniforms()->size();
    std::vector<ParameterPlaces::Place> places;
    places.reserve(record.parameters()->size());
    for (const index::Parameter* parameter : *record.parameters()) {
        ParameterValue value;
        value.count = parameter->floats();
        const std::uint64_t bytes = std::uint64_t{value.count} * sizeof(float);
        if (bytes > sizeof value.floats || parameter->offset() + bytes > bindings.uniformBytes) {
            return flawed(material, "has a parameter outside its block");
        }
        const auto [known, isNew] = parameters.try_emplace(view(parameter->name()));
        if (isNew) {
            std::memcpy(value.floats.data(), bindings.uniforms + parameter->offset(), bytes);
            known->second = {std::string(known->first), handleOf(known->first), value};
        }
        places.push_back({known->second.handle, parameter->offset(), value.count});
    }
    bindings.places = ParameterPlaces(std::move(places));
    bindings.textures.reserve(record.textures()->size());
    for (const index::TextureBinding* texture : *record.textures()) {
        const Result<Blob> ktx2 = file.uncheckedBlob(texture->ktx2Blob());
        if (!ktx2) {
            return ktx2.failure();
        }
        const Sampler sampler{static_cast<Wrap>(texture->wrapU()), static_cast<Wrap>(texture->wrapV()),
                              static_cast<Filter>(texture->filter())};
        if (std::max(sampler.wrapU, sampler.wrapV) > Wrap::Mirror || sampler.filter > Filter::Nearest) {
            return flawed(material, "has an unknown sampler");
        }
        bindings.textures.push_back({texture->name()->str(), *ktx2, sampler});
    }
    return {};
}

} // namespace

ParameterPlaces::ParameterPlaces(std::vector<Place> places) : m_places(std::move(places)) {
    std::sort(m_places.begin(), m_places.end(),
              [](const Place& first, const Place& second) { return first.handle < second.handle; });
}

ParameterHandle handleOf(std::string_view parameter) {
    return ParameterHandle{checksum(parameter.data(), parameter.size())};
}

std::vector<FeatureSwitch> readFeatures(const index::Material& soundRecord) {
    std::vector<FeatureSwitch> features;
    features.reserve(soundRecord.features()->size());
    for (const index::Feature* feature : *soundRecord.features()) {
        const SwitchKind kind = std::min(static_cast<SwitchKind>(feature->switchKind()), SwitchKind::Dynamic);
        features.push_back({feature->id()->str(), feature->enabled(), kind});
    }
    return features;
}

Result<LoadedMaterial> loadMaterial(const PackFile& file, const index::Material& record) {
    LoadedMaterial material;
    material.name = record.name()->str();
    if (!file.isSound(record)) {
        return flawed(material, "reaches outside the index");
    }
    material.features = readFeatures(record);
    material.branches.reserve(material.features.size());
    for (const FeatureSwitch& feature : material.features) {
        material.branches.push_back(handleOf("features." + feature.id + ".enabled"));
        if (feature.kind != SwitchKind::Runtime) {
            continue;
        }
        if (material.switchCount == maskBits) {
            return flawed(material, "has too many switches");
        }
        material.switchMask |= (feature.enabled ? 1U : 0U) << material.switchCount++;
    }
    ParametersByName parameters;
    material.bindings.reserve(record.bindings()->size());
    for (const index::Bindings* bindings : *record.bindings()) {
        if (const Status status = addBindings(file, *bindings, material, parameters); !status) {
            return status.failure();
        }
    }
    material.parameters.reserve(parameters.size());
    std::vector<ParameterPlaces::Place> places;
    places.reserve(parameters.size());
    for (auto& [name, parameter] : parameters) {
        places.push_back({parameter.handle, static_cast<std::uint32_t>(places.size()), parameter.value.count});
        material.parameters.push_back(std::move(parameter));
    }
    material.places = ParameterPlaces(std::move(places));
    material.variants = record.variants();
    material.states = record.states();
    if (const Status status = checkVariants(material, file.index().programs()->size()); !status) {
        return status.failure();
    }
    return material;
}

} // namespace nacre
