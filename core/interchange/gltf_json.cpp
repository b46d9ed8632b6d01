#include "core/interchange/gltf_json.h"

#include <tiny_gltf.h>

namespace nacre {
namespace {

/// `Reference` is any of tinygltf's three kinds of texture info.
template <typename Reference>
void addTexture(Json& owner, const std::string& key, const Reference& reference, Json more = Json::object()) {
    if (reference.index >= 0) {
        more["index"] = reference.index;
        more["texCoord"] = reference.texCoord;
        more["extensions"] = gltfJsonOf(tinygltf::Value(reference.extensions));
        owner[key] = std::move(more);
    }
}

} // namespace

Json gltfJsonOf(const tinygltf::Value& value) {
    if (value.IsObject()) {
        Json object = Json::object();
        for (const auto& [key, member] : value.Get<tinygltf::Value::Object>()) {
            object[key] = gltfJsonOf(member);
        }
        return object;
    }
    if (value.IsArray()) {
        Json array = Json::array();
        for (const tinygltf::Value& element : value.Get<tinygltf::Value::Array>()) {
            array.push_back(gltfJsonOf(element));
        }
        return array;
    }
    return value.IsInt() ? Json(value.GetNumberAsInt()) : value.IsNumber() ? Json(value.GetNumberAsDouble()) : Json();
}

Json gltfJsonOf(const tinygltf::Material& material) {
    Json json = Json::object();
    json["extensions"] = gltfJsonOf(tinygltf::Value(material.extensions));
    json["doubleSided"] = material.doubleSided;
    json["emissiveFactor"] = material.emissiveFactor;
    json["alphaCutoff"] = material.alphaCutoff;
    if (material.alphaMode == "MASK" || material.alphaMode == "BLEND") {
        json["alphaMode"] = material.alphaMode;
    }
    addTexture(json, "normalTexture", material.normalTexture, {{"scale", material.normalTexture.scale}});
    addTexture(json, "occlusionTexture", material.occlusionTexture, {{"strength", material.occlusionTexture.strength}});
    addTexture(json, "emissiveTexture", material.emissiveTexture);

    Json& pbr = json["pbrMetallicRoughness"];
    if (const Json& specGloss = valueAt(json, GltfPlace("/extensions/KHR_materials_pbrSpecularGlossiness"));
        !specGloss.is_null()) {
        pbr["baseColorFactor"] = valueAt(specGloss, GltfPlace("/diffuseFactor"));
        pbr["baseColorTexture"] = valueAt(specGloss, GltfPlace("/diffuseTexture"));
        return json;
    }
    const tinygltf::PbrMetallicRoughness& source = material.pbrMetallicRoughness;
    pbr["baseColorFactor"] = source.baseColorFactor;
    pbr["metallicFactor"] = source.metallicFactor;
    pbr["roughnessFactor"] = source.roughnessFactor;
    addTexture(pbr, "baseColorTexture", source.baseColorTexture);
    addTexture(pbr, "metallicRoughnessTexture", source.metallicRoughnessTexture);
    return json;
}

const Json& valueAt(const Json& json, const GltfPlace& place) {
    static const Json nothing;
    return json.contains(place) ? json[place] : nothing;
}

double numberAt(const Json& json, const GltfPlace& place, double fallback) {
    const Json& value = valueAt(json, place);
    return value.is_number() ? value.get<double>() : fallback;
}

int integerAt(const Json& json, const GltfPlace& place, int fallback) {
    const Json& value = valueAt(json, place);
    return value.is_number_integer() ? value.get<int>() : fallback;
}

} // namespace nacre
