// A material's record, checked and decoded once for all its instances. pack_index.fbs says how variants are numbered.
#pragma once

#include "pack_index_generated.h"

#include <nacre/material_instance.h>

#include <algorithm>

namespace nacre {

/// Where each of some parameters is, by its handle.
class ParameterPlaces {
public:
    struct Place {
        ParameterHandle handle{};
        std::uint32_t at = 0;
        std::uint32_t floats = 0;
    };

    ParameterPlaces() = default;
    explicit ParameterPlaces(std::vector<Place> places);

    /// Null if it is not among them.
    const Place* find(ParameterHandle handle) const {
        const auto place =
            std::lower_bound(m_places.begin(), m_places.end(), handle,
                             [](const Place& known, ParameterHandle sought) { return known.handle < sought; });
        return place != m_places.end() && place->handle == handle ? &*place : nullptr;
    }

private:
    std::vector<Place> m_places;
};

// A game's next material is seldom in the cache, so in both of these what a look-up reads comes first and together.

struct LoadedBindings {
    const std::uint8_t* uniforms = nullptr;
    std::uint32_t uniformBytes = 0;
    ParameterPlaces places;               ///< As offsets. Each lies inside the uniforms.
    std::vector<TextureBinding> textures; ///< Their bytes have not been checked.
    const index::Bindings* record = nullptr;
};

struct LoadedMaterial {
    /// Each has a program and bindings that exist and a known state, or else has `noProgram`.
    const flatbuffers::Vector<const index::Variant*>* variants = nullptr;
    const flatbuffers::Vector<const index::State*>* states = nullptr;
    std::uint32_t switchCount = 0; ///< Of runtime switches: below 32.
    std::uint32_t switchMask = 0;  ///< As the artist left them.
    std::vector<LoadedBindings> bindings;
    ParameterPlaces places; ///< In `parameters`.
    std::vector<MaterialParameter> parameters;
    std::vector<FeatureSwitch> features;
    std::vector<ParameterHandle> branches; ///< For each feature, the parameter that a dynamic switch sets.
    std::string name;

    RenderState state(std::uint32_t variant) const;
};

inline RenderState LoadedMaterial::state(std::uint32_t variant) const {
    const index::Variant& record = *variants->Get(variant);
    RenderState result{static_cast<Blend>(record.blend()), static_cast<Cull>(record.cull()), record.depthWrite(),
                       record.colorWrite()};
    if (states != nullptr) {
        const index::State& rest = *states->Get(variant);
        result.depthTest = static_cast<Compare>(rest.depthTest());
        result.stencil = {static_cast<Compare>(rest.stencilTest()),
                          rest.stencilReference(),
                          rest.stencilReadMask(),
                          rest.stencilWriteMask(),
                          static_cast<StencilAction>(rest.stencilPass()),
                          static_cast<StencilAction>(rest.stencilFail()),
                          static_cast<StencilAction>(rest.stencilDepthFail())};
        result.depthBias = rest.depthBias();
        result.slopeBias = rest.slopeBias();
        result.queue = rest.queue();
        result.depthPrepass = rest.depthPrepass();
        result.xray = rest.xray();
        result.reach = rest.reach();
    }
    return result;
}

ParameterHandle handleOf(std::string_view parameter);
std::vector<FeatureSwitch> readFeatures(const index::Material& soundRecord);
Result<LoadedMaterial> loadMaterial(const PackFile& file, const index::Material& record);

} // namespace nacre
