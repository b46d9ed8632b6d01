// A material's record, checked and decoded once for all its instances. pack_index.fbs says how variants are numbered.
#pragma once

#include "pack_index_generated.h"

#include <nacre/material_instance.h>

namespace nacre {

struct ParameterPlace {
    ParameterHandle handle{};
    std::uint32_t offset = 0;
    std::uint32_t floats = 0;
};

struct LoadedBindings {
    const index::Bindings* record = nullptr;
    std::vector<ParameterPlace> places;   ///< Sorted by handle. Each lies inside the record's uniforms.
    std::vector<TextureBinding> textures; ///< Their bytes have not been checked.
};

struct LoadedMaterial {
    std::string name;
    std::vector<FeatureSwitch> features;
    std::vector<ParameterHandle> branches; ///< For each feature, the parameter that a dynamic switch sets.
    std::vector<MaterialParameter> parameters;
    std::vector<LoadedBindings> bindings;
    std::uint32_t switchCount = 0; ///< Of runtime switches: below 32.
    std::uint32_t switchMask = 0;  ///< As the artist left them.
    /// Each has a program and bindings that exist and a known state, or else has `noProgram`.
    const flatbuffers::Vector<const index::Variant*>* variants = nullptr;
    const flatbuffers::Vector<const index::State*>* states = nullptr;

    RenderState state(std::uint32_t variant) const;
};

ParameterHandle handleOf(std::string_view parameter);
std::vector<FeatureSwitch> readFeatures(const index::Material& soundRecord);
Result<LoadedMaterial> loadMaterial(const PackFile& file, const index::Material& record);

} // namespace nacre
