#include "core/base/files.h"
#include "core/interchange/gltf_textures.h"
#include "core/interchange/model_materials.h"

#include <set>

namespace nacre {
namespace {

constexpr const char* specGlossExtension = "KHR_materials_pbrSpecularGlossiness";
constexpr const char* emissiveStrengthExtension = "KHR_materials_emissive_strength";

Constant toColor(const std::vector<double>& numbers) {
    return {std::max(numbers[0], 0.0), std::max(numbers[1], 0.0), std::max(numbers[2], 0.0)};
}

Constant toShare(double number) {
    return std::clamp(number, 0.0, 1.0);
}

/// Either workflow's colour, whose alpha is the material's opacity.
struct Albedo {
    std::optional<TextureInput> texture;
    std::vector<double> factor;
};

Albedo readMetalRough(const tinygltf::PbrMetallicRoughness& source, GltfTextures& textures, Inputs& surface) {
    Albedo albedo{textures.read(source.baseColorTexture), source.baseColorFactor};
    const std::optional<TextureInput> packed = textures.read(source.metallicRoughnessTexture);
    surface["baseColor"] = scaled(albedo.texture, toColor(albedo.factor));
    surface["metallic"] = scaled(packed, toShare(source.metallicFactor), Channel::Blue);
    surface["roughness"] = scaled(packed, toShare(source.roughnessFactor), Channel::Green);
    return albedo;
}

Albedo readSpecGloss(const tinygltf::Value& source, GltfTextures& textures, Inputs& surface) {
    Albedo albedo{textures.read(textureIn(source, "diffuseTexture")), numbersIn(source, "diffuseFactor", {1, 1, 1, 1})};
    const std::optional<TextureInput> packed = textures.read(textureIn(source, "specularGlossinessTexture"));
    surface["workflow"] = Choice{"spec-gloss"};
    surface["diffuse"] = scaled(albedo.texture, toColor(albedo.factor));
    surface["specular"] = scaled(packed, toColor(numbersIn(source, "specularFactor", {1, 1, 1})));
    surface["glossiness"] = scaled(packed, toShare(numberIn(source, "glossinessFactor", 1)), Channel::Alpha);
    return albedo;
}

void readAlpha(const tinygltf::Material& source, const Albedo& albedo, Material& material) {
    const Input opacity = scaled(albedo.texture, toShare(albedo.factor[3]), Channel::Alpha);
    if (source.alphaMode == "MASK") {
        material.features["alpha"].inputs = {
            {"mode", Choice{"mask"}}, {"opacity", opacity}, {"cutoff", Constant(std::max(source.alphaCutoff, 0.0))}};
    } else if (source.alphaMode == "BLEND") {
        material.features["alpha"].inputs = {{"mode", Choice{"blend"}}, {"opacity", opacity}};
    }
}

void readEmission(const tinygltf::Material& source, GltfTextures& textures, Material& material) {
    if (source.emissiveFactor.size() != 3 || toColor(source.emissiveFactor).value == glm::dvec3(0)) {
        return;
    }
    const double strength = numberIn(extensionIn(source.extensions, emissiveStrengthExtension), "emissiveStrength", 1);
    material.features["emissive"].inputs = {
        {"color", scaled(textures.read(source.emissiveTexture), toColor(source.emissiveFactor))},
        {"intensity", Constant(std::max(strength, 0.0))}};
}

/// Moves a transform that all the textures share to the `uv` feature, where an artist edits it once.
void shareTransform(Material& material) {
    const std::vector<TextureInput*> textures = texturesOf(material);
    const std::optional<UvTransform> shared = textures.empty() ? std::nullopt : textures.front()->transform;
    const auto sharesIt = [&](const TextureInput* texture) {
        return texture->uvSet == 0 && texture->transform == shared;
    };
    if (!shared || !std::ranges::all_of(textures, sharesIt)) {
        return;
    }
    for (TextureInput* texture : textures) {
        texture->transform.reset();
    }
    material.features["uv"].inputs = {{"tiling", Constant(shared->tiling.x, shared->tiling.y)},
                                      {"offset", Constant(shared->offset.x, shared->offset.y)},
                                      {"rotation", Constant(shared->rotationDegrees)}};
}

Material readMaterial(const tinygltf::Material& source, GltfTextures& textures) {
    Material material;
    Inputs& surface = material.features["surface"].inputs;
    const Albedo albedo = source.extensions.contains(specGlossExtension)
                              ? readSpecGloss(extensionIn(source.extensions, specGlossExtension), textures, surface)
                              : readMetalRough(source.pbrMetallicRoughness, textures, surface);
    if (source.doubleSided) {
        surface["doubleSided"] = true;
    }
    if (const std::optional<TextureInput> map = textures.read(source.normalTexture)) {
        material.features["normal"].inputs = {{"map", *map}, {"strength", Constant(source.normalTexture.scale)}};
    }
    if (const std::optional<TextureInput> map = textures.read(source.occlusionTexture)) {
        material.features["occlusion"].inputs = {{"map", scaled(map, 1, Channel::Red)},
                                                 {"strength", toShare(source.occlusionTexture.strength)}};
    }
    readAlpha(source, albedo, material);
    readEmission(source, textures, material);
    shareTransform(material);
    return material;
}

struct SlotUse {
    std::set<std::size_t> used;
    std::set<std::size_t> withVertexColors;
};

SlotUse findSlotUse(const GltfFile& file) {
    SlotUse use;
    for (const tinygltf::Mesh& mesh : file.model().meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            use.used.insert(file.materialSlot(primitive));
            if (primitive.attributes.contains("COLOR_0")) {
                use.withVertexColors.insert(file.materialSlot(primitive));
            }
        }
    }
    return use;
}

void noteUnreadExtensions(const GltfFile& file, ImportBuilder& builder) {
    std::set<std::string> names(file.model().extensionsUsed.begin(), file.model().extensionsUsed.end());
    for (const tinygltf::Material& material : file.model().materials) {
        for (const auto& [name, extension] : material.extensions) {
            names.insert(name);
        }
    }
    for (const char* read : {specGlossExtension, emissiveStrengthExtension, "KHR_texture_transform",
                             "KHR_mesh_quantization", "EXT_texture_webp"}) {
        names.erase(read);
    }
    for (const std::string& name : names) {
        builder.note(file.path(), fmt::format("the extension {} is left out", name));
    }
}

} // namespace

Import importGltfMaterials(const Path& file) {
    const GltfFile gltf(file);
    ImportBuilder builder;
    GltfTextures textures(gltf, builder);
    const SlotUse use = findSlotUse(gltf);
    std::vector<tinygltf::Material> sources = gltf.model().materials;
    if (use.used.contains(sources.size())) {
        sources.emplace_back().name = "default";
    }
    for (std::size_t slot = 0; slot < sources.size(); ++slot) {
        Material material = readMaterial(sources[slot], textures);
        if (use.withVertexColors.contains(slot)) {
            multiplyByVertexColor(material);
        }
        builder.add(sources[slot].name.empty() ? toUtf8(file.stem()) : sources[slot].name, std::move(material));
    }
    noteUnreadExtensions(gltf, builder);
    return builder.finish();
}

} // namespace nacre
