#include "core/mesh/reader/scene.h"

#include <assimp/commonMetaData.h>

#include <algorithm>

namespace nacre {
namespace {

constexpr auto mapTypes = std::to_array<std::pair<ForeignMap, aiTextureType>>({
    {ForeignMap::BaseColor, aiTextureType_BASE_COLOR},
    {ForeignMap::Diffuse, aiTextureType_DIFFUSE},
    {ForeignMap::Specular, aiTextureType_SPECULAR},
    {ForeignMap::Ambient, aiTextureType_AMBIENT},
    {ForeignMap::AmbientOcclusion, aiTextureType_AMBIENT_OCCLUSION},
    {ForeignMap::Lightmap, aiTextureType_LIGHTMAP},
    {ForeignMap::Emissive, aiTextureType_EMISSIVE},
    {ForeignMap::EmissionColor, aiTextureType_EMISSION_COLOR},
    {ForeignMap::Height, aiTextureType_HEIGHT},
    {ForeignMap::Displacement, aiTextureType_DISPLACEMENT},
    {ForeignMap::Normals, aiTextureType_NORMALS},
    {ForeignMap::NormalCamera, aiTextureType_NORMAL_CAMERA},
    {ForeignMap::Shininess, aiTextureType_SHININESS},
    {ForeignMap::Roughness, aiTextureType_DIFFUSE_ROUGHNESS},
    {ForeignMap::Metalness, aiTextureType_METALNESS},
    {ForeignMap::Reflection, aiTextureType_REFLECTION},
    {ForeignMap::Opacity, aiTextureType_OPACITY},
});

/// Assimp's AI_MATKEY_ macros each spell out these three.
struct Key {
    const char* name;
    unsigned type;
    unsigned index;
};

template <typename Value>
std::optional<Value> valueOf(const aiMaterial& source, const Key& key) {
    Value value{};
    const bool isGiven = source.Get(key.name, key.type, key.index, value) == aiReturn_SUCCESS;
    return isGiven ? std::optional(value) : std::nullopt;
}

std::optional<glm::vec3> colorOf(const aiMaterial& source, const Key& key) {
    const std::optional<aiColor3D> color = valueOf<aiColor3D>(source, key);
    return color ? std::optional(glm::vec3(color->r, color->g, color->b)) : std::nullopt;
}

/// A number of 3ds Max's PBR material, which Assimp passes on unread.
std::optional<float> maxNumberOf(const aiMaterial& source, const std::string& name) {
    return valueOf<float>(source, {("$raw.3dsMax|main|" + name).c_str(), 0, 0});
}

std::optional<float> metallicOf(const aiMaterial& source) {
    const std::optional<float> own = maxNumberOf(source, "metalness");
    return own ? own : valueOf<float>(source, {AI_MATKEY_METALLIC_FACTOR});
}

std::optional<float> roughnessOf(const aiMaterial& source) {
    for (const char* name : {"roughness", "glossiness"}) {
        if (const std::optional<float> finish = maxNumberOf(source, name)) {
            return maxNumberOf(source, "useGlossiness") == 1 ? 1 - *finish : *finish;
        }
    }
    return valueOf<float>(source, {AI_MATKEY_ROUGHNESS_FACTOR});
}

/// Assimp's raw texels are BGRA, as a TGA file's are.
Bytes toTga(const aiTexture& texture) {
    constexpr std::uint16_t trueColor = 2;
    constexpr std::uint16_t topDownWithAlpha = 0x2820;
    const auto width = static_cast<std::uint16_t>(texture.mWidth);
    const auto height = static_cast<std::uint16_t>(texture.mHeight);
    const std::array<std::uint16_t, 9> header{0, trueColor, 0, 0, 0, 0, width, height, topDownWithAlpha};
    const ByteView texels = bytesOf(std::span(texture.pcData, std::size_t{texture.mWidth} * texture.mHeight));
    Bytes bytes(sizeof(header) + texels.size());
    std::ranges::copy(texels, std::ranges::copy(bytesOf(header), bytes.begin()).out);
    return bytes;
}

ForeignImage imageOf(const aiTexture& texture) {
    if (texture.mHeight > 0) {
        return {texture.mFilename.C_Str(), "tga", toTga(texture)};
    }
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(texture.pcData);
    return {texture.mFilename.C_Str(), texture.achFormatHint, Bytes(bytes, bytes + texture.mWidth)};
}

ForeignWrap wrapOf(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Wrap     ? ForeignWrap::Repeat
           : mode == aiTextureMapMode_Mirror ? ForeignWrap::Mirror
                                             : ForeignWrap::Clamp;
}

std::optional<ForeignTexture> textureOf(const aiMaterial& source, aiTextureType type) {
    aiString name;
    unsigned uvSet = 0;
    std::array<aiTextureMapMode, 3> wraps{};
    if (source.GetTexture(type, 0, &name, nullptr, &uvSet, nullptr, nullptr, wraps.data()) != aiReturn_SUCCESS) {
        return std::nullopt;
    }
    aiUVTransform placed;
    source.Get(AI_MATKEY_UVTRANSFORM(type, 0), placed);
    return ForeignTexture{.name = name.C_Str(),
                          .uvSet = uvSet,
                          .wrapU = wrapOf(wraps[0]),
                          .wrapV = wrapOf(wraps[1]),
                          .scaling = {placed.mScaling.x, placed.mScaling.y},
                          .translation = {placed.mTranslation.x, placed.mTranslation.y},
                          .rotation = placed.mRotation};
}

ForeignMaterial materialOf(const aiMaterial& source, const aiScene& scene) {
    const std::string name = source.GetName().C_Str();
    const auto hasVertexColors = [&](const aiMesh* mesh) {
        return scene.mMaterials[mesh->mMaterialIndex] == &source && mesh->HasVertexColors(0);
    };
    ForeignMaterial material{.name = name,
                             .isDefault = name == AI_DEFAULT_MATERIAL_NAME,
                             .baseColor = colorOf(source, {AI_MATKEY_BASE_COLOR}),
                             .diffuse = colorOf(source, {AI_MATKEY_COLOR_DIFFUSE}),
                             .emissive = colorOf(source, {AI_MATKEY_COLOR_EMISSIVE}),
                             .metallic = metallicOf(source),
                             .roughness = roughnessOf(source),
                             .shininess = valueOf<float>(source, {AI_MATKEY_SHININESS}),
                             .opacity = valueOf<float>(source, {AI_MATKEY_OPACITY}),
                             .isTwoSided = valueOf<int>(source, {AI_MATKEY_TWOSIDED}).value_or(0) != 0,
                             .hasVertexColors =
                                 std::ranges::any_of(std::span(scene.mMeshes, scene.mNumMeshes), hasVertexColors)};
    for (const auto& [map, type] : mapTypes) {
        if (std::optional<ForeignTexture> texture = textureOf(source, type)) {
            material.textures.emplace(map, std::move(*texture));
        }
    }
    return material;
}

} // namespace

std::vector<const aiMaterial*> materialsBySlot(const aiScene& scene) {
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    std::vector<const aiMaterial*> materials;
    for (unsigned index = 0; index < scene.mNumMaterials; ++index) {
        if (scene.mMaterials[index]->GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) ||
            std::ranges::count(meshes, index, &aiMesh::mMaterialIndex) > 0) {
            materials.push_back(scene.mMaterials[index]);
        }
    }
    return materials;
}

void takeMaterials(const aiScene& scene, ForeignModel& model) {
    if (aiString name; scene.mMetaData != nullptr && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, name)) {
        model.generator = name.C_Str();
    }
    std::map<const aiTexture*, std::uint32_t> imageNumbers;
    for (const aiMaterial* source : materialsBySlot(scene)) {
        for (auto& [map, texture] : model.materials.emplace_back(materialOf(*source, scene)).textures) {
            if (const aiTexture* embedded = scene.GetEmbeddedTexture(texture.name.c_str())) {
                const auto [entry, isNew] =
                    imageNumbers.try_emplace(embedded, static_cast<std::uint32_t>(model.images.size()));
                if (isNew) {
                    model.images.push_back(imageOf(*embedded));
                }
                texture.image = entry->second;
            }
        }
    }
}

} // namespace nacre
