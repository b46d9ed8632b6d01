// A glTF material as the JSON that the mapping's places point into, and forgiving ways to read that.
#pragma once

#include "core/interchange/gltf_mapping.h"

namespace tinygltf {
struct Material;
class Value;
} // namespace tinygltf

namespace nacre {

Json gltfJsonOf(const tinygltf::Value& value);

/// An opaque material has no "alphaMode". With spec-gloss, the diffuse colour is the base colour too, for its alpha.
Json gltfJsonOf(const tinygltf::Material& material);

/// Null where there is nothing.
const Json& valueAt(const Json& json, const GltfPlace& place);

/// These give `fallback` for what is missing or of the wrong type.
double numberAt(const Json& json, const GltfPlace& place, double fallback);
int integerAt(const Json& json, const GltfPlace& place, int fallback);

} // namespace nacre
