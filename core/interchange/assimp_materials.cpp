#include "core/base/files.h"
#include "core/interchange/import_builder.h"
#include "core/interchange/model_materials.h"
#include "core/interchange/texture_names.h"
#include "core/mesh/assimp_file.h"
#include "core/mesh/geometry.h"

#include <fmt/format.h>

#include <cmath>

namespace nacre {
namespace {

/// Assimp's AI_MATKEY_ macros each spell out these three.
struct Key {
    const char* name;
    unsigned type;
    unsigned index;
};

/// Without the noise that a float shows when it is saved as a double.
double rounded(double number) {
    constexpr double steps = 1e6;
    return std::isfinite(number) ? std::round(std::max(number, 0.0) * steps) / steps : 0;
}

std::optional<double> numberOf(const aiMaterial& source, const Key& key) {
    float number = 0;
    const bool isGiven = source.Get(key.name, key.type, key.index, number) == aiReturn_SUCCESS;
    return isGiven ? std::optional(rounded(number)) : std::nullopt;
}

std::optional<Constant> colorOf(const aiMaterial& source, const Key& key) {
    aiColor3D color;
    const bool isGiven = source.Get(key.name, key.type, key.index, color) == aiReturn_SUCCESS;
    return isGiven ? std::optional(Constant(rounded(color.r), rounded(color.g), rounded(color.b))) : std::nullopt;
}

double roughnessOf(const aiMaterial& source) {
    constexpr double unknownRoughness = 0.5;
    if (const std::optional<double> roughness = numberOf(source, {AI_MATKEY_ROUGHNESS_FACTOR})) {
        return std::min(*roughness, 1.0);
    }
    // A Phong exponent is 2 / alpha^2 - 2: Walter et al., "Microfacet Models for Refraction through Rough Surfaces".
    const double exponent = numberOf(source, {AI_MATKEY_SHININESS}).value_or(0);
    return exponent > 0 ? rounded(std::sqrt(std::sqrt(2 / (exponent + 2)))) : unknownRoughness;
}

/// Assimp's raw texels are BGRA, as a TGA file's are.
Bytes toTga(const aiTexture& texture) {
    constexpr std::uint16_t trueColor = 2;
    constexpr std::uint16_t topDownWithAlpha = 0x2820;
    const std::array<std::uint16_t, 9> header{0,
                                              trueColor,
                                              0,
                                              0,
                                              0,
                                              0,
                                              static_cast<std::uint16_t>(texture.mWidth),
                                              static_cast<std::uint16_t>(texture.mHeight),
                                              topDownWithAlpha};
    const ByteView texels = bytesOf(std::span(texture.pcData, std::size_t{texture.mWidth} * texture.mHeight));
    Bytes bytes(sizeof(header) + texels.size());
    std::ranges::copy(texels, std::ranges::copy(bytesOf(header), bytes.begin()).out);
    return bytes;
}

/// What a file's name says of the normal map in it, or nothing if it names none.
std::optional<Green> namedGreen(const Path& file) {
    const MapKind* kind = readImageNames({&file, 1}).front().kind;
    return kind != nullptr && kind->gives.contains(MapRole::Normal) ? std::optional(kind->green) : std::nullopt;
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const Path& file, ImportBuilder& builder)
        : m_scene(scene), m_file(file), m_builder(builder) {}

    Material read(const aiMaterial& source) {
        Material material;
        const auto colorMap = texture(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        readSurface(source, colorMap, material);
        readBumps(source, material);
        if (const auto map = texture(source, {aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP})) {
            material.features["occlusion"].inputs["map"] = *map;
        }
        const Constant glow = colorOf(source, {AI_MATKEY_COLOR_EMISSIVE}).value_or(0);
        const auto glowMap = texture(source, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        if (glowMap || glow.value != glm::dvec3(0)) {
            material.features["emissive"].inputs["color"] = textureOr(glowMap, glow);
        }
        readAlpha(source, colorMap, material);
        if (!colorMap && hasVertexColors(source)) {
            multiplyByVertexColor(material);
        }
        return material;
    }

private:
    /// In these formats a map takes the place of its constant, which is often left at some default.
    static Input textureOr(const std::optional<TextureInput>& map, const Constant& constant) {
        return map ? Input(*map) : Input(constant);
    }

    void readSurface(const aiMaterial& source, const std::optional<TextureInput>& colorMap, Material& material) {
        const Constant diffuse = colorOf(source, {AI_MATKEY_COLOR_DIFFUSE}).value_or(1);
        const double metallic = std::min(numberOf(source, {AI_MATKEY_METALLIC_FACTOR}).value_or(0), 1.0);
        Inputs& surface = material.features["surface"].inputs;
        surface["baseColor"] = textureOr(colorMap, colorOf(source, {AI_MATKEY_BASE_COLOR}).value_or(diffuse));
        surface["metallic"] = textureOr(texture(source, {aiTextureType_METALNESS}), metallic);
        surface["roughness"] = textureOr(texture(source, {aiTextureType_DIFFUSE_ROUGHNESS}), roughnessOf(source));
        if (int twoSided = 0; source.Get(AI_MATKEY_TWOSIDED, twoSided) == aiReturn_SUCCESS && twoSided != 0) {
            surface["doubleSided"] = true;
        }
        for (const aiTextureType type : {aiTextureType_SPECULAR, aiTextureType_SHININESS}) {
            if (aiString name; source.GetTexture(type, 0, &name) == aiReturn_SUCCESS) {
                m_builder.note(m_file, fmt::format("{} is left out: no input takes this kind of map", name.C_Str()));
            }
        }
    }

    void readBumps(const aiMaterial& source, Material& material) {
        std::optional<TextureInput> map = texture(source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
        std::optional<TextureInput> height = texture(source, {aiTextureType_DISPLACEMENT});
        // OBJ exporters put normal maps where the format means bump maps to go.
        if (const auto bump = map ? std::nullopt : texture(source, {aiTextureType_HEIGHT})) {
            if (namedGreen(bump->file)) {
                map = bump;
            } else if (height) {
                m_builder.note(bump->file, "left out: the displacement map serves as the height");
            } else {
                height = bump;
            }
        }
        if (height) {
            material.features["parallax"].inputs["height"] = *height;
            material.features["parallax"].enabled = false;
        }
        if (map) {
            map->flipGreen = namedGreen(map->file) == Green::Down;
            material.features["normal"].inputs["map"] = *map;
        }
    }

    void readAlpha(const aiMaterial& source, const std::optional<TextureInput>& colorMap, Material& material) {
        // Some exporters write an opacity of 0 for solid materials.
        const double opacity = numberOf(source, {AI_MATKEY_OPACITY}).value_or(1);
        if (const auto map = texture(source, {aiTextureType_OPACITY})) {
            const Channel channel = colorMap && colorMap->file == map->file ? Channel::Alpha : Channel::Red;
            material.features["alpha"].inputs = {{"mode", Choice{"mask"}}, {"opacity", scaled(map, 1, channel)}};
        } else if (opacity > 0 && opacity < 1) {
            material.features["alpha"].inputs = {{"mode", Choice{"blend"}}, {"opacity", Constant(opacity)}};
        }
    }

    bool hasVertexColors(const aiMaterial& source) const {
        return std::ranges::any_of(std::span(m_scene.mMeshes, m_scene.mNumMeshes), [&](const aiMesh* mesh) {
            return m_scene.mMaterials[mesh->mMaterialIndex] == &source && mesh->HasVertexColors(0);
        });
    }

    /// The first of the `types` that the material has.
    std::optional<TextureInput> texture(const aiMaterial& source, std::initializer_list<aiTextureType> types) {
        const auto toWrap = [](aiTextureMapMode mode) {
            return mode == aiTextureMapMode_Wrap     ? Wrap::Repeat
                   : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                                     : Wrap::Clamp;
        };
        for (const aiTextureType type : types) {
            aiString name;
            unsigned uvSet = 0;
            std::array<aiTextureMapMode, 3> wraps{};
            if (source.GetTexture(type, 0, &name, nullptr, &uvSet, nullptr, nullptr, wraps.data()) !=
                aiReturn_SUCCESS) {
                continue;
            }
            const auto [image, isNew] = m_images.try_emplace(name.C_Str());
            if (isNew) {
                image->second = locateImage(name.C_Str());
            }
            if (const std::optional<Path>& file = image->second) {
                return TextureInput{.file = *file,
                                    .uvSet = uvSet < uvSetCount ? static_cast<int>(uvSet) : 0,
                                    .wrapU = toWrap(wraps[0]),
                                    .wrapV = toWrap(wraps[1])};
            }
        }
        return std::nullopt;
    }

    std::optional<Path> locateImage(std::string name) {
        const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.c_str());
        std::ranges::replace(name, '\\', '/');
        const Path named = fromUtf8(name);
        if (embedded != nullptr && embedded->mHeight > 0) {
            return m_builder.embed(m_file, toUtf8(named.stem()), "tga", toTga(*embedded));
        }
        if (embedded != nullptr) {
            return m_builder.embed(m_file, toUtf8(named.stem()), embedded->achFormatHint,
                                   {reinterpret_cast<const std::uint8_t*>(embedded->pcData), embedded->mWidth});
        }
        // These formats often keep the path that an image had on its author's machine.
        const Path folder = m_file.parent_path();
        for (const Path& place : {folder / named, folder / named.filename(), folder / "textures" / named.filename()}) {
            if (std::error_code ignored; isImageFile(place) && std::filesystem::is_regular_file(place, ignored)) {
                return absolutePath(place);
            }
        }
        m_builder.note(m_file, fmt::format("{} is left out: {}", name,
                                           isImageFile(named) ? "it was not found" : "its format cannot be read"));
        return std::nullopt;
    }

    const aiScene& m_scene;
    const Path& m_file;
    ImportBuilder& m_builder;
    std::map<std::string, std::optional<Path>> m_images;
};

} // namespace

Import importAssimpMaterials(const Path& file) {
    Assimp::Importer importer;
    const aiScene& scene = readAssimpScene(importer, file);
    ImportBuilder builder;
    MaterialReader reader(scene, file, builder);
    for (const aiMaterial* source : materialsBySlot(scene)) {
        const std::string name = source->GetName().C_Str();
        builder.add(name.empty() || name == AI_DEFAULT_MATERIAL_NAME ? toUtf8(file.stem()) : name,
                    reader.read(*source));
    }
    return builder.finish();
}

} // namespace nacre
