#include "core/base/files.h"
#include "core/interchange/model_images.h"
#include "core/interchange/model_materials.h"
#include "core/mesh/assimp_file.h"
#include "core/mesh/geometry.h"

#include <QByteArray>
#include <assimp/commonMetaData.h>
#include <fmt/format.h>

#include <cmath>
#include <fstream>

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

/// A number of 3ds Max's PBR material, which Assimp passes on unread.
std::optional<double> maxNumberOf(const aiMaterial& source, const std::string& name) {
    return numberOf(source, {("$raw.3dsMax|main|" + name).c_str(), 0, 0});
}

double metallicOf(const aiMaterial& source) {
    const double common = numberOf(source, {AI_MATKEY_METALLIC_FACTOR}).value_or(0);
    return std::min(maxNumberOf(source, "metalness").value_or(common), 1.0);
}

double roughnessOf(const aiMaterial& source) {
    constexpr double unknownRoughness = 0.5;
    for (const char* name : {"roughness", "glossiness"}) {
        if (const std::optional<double> finish = maxNumberOf(source, name)) {
            const bool isGloss = maxNumberOf(source, "useGlossiness") == 1;
            return rounded(isGloss ? 1 - *finish : std::min(*finish, 1.0));
        }
    }
    if (const std::optional<double> roughness = numberOf(source, {AI_MATKEY_ROUGHNESS_FACTOR})) {
        return std::min(*roughness, 1.0);
    }
    // A Phong exponent is 2 / alpha^2 - 2: Walter et al., "Microfacet Models for Refraction through Rough Surfaces".
    const double exponent = numberOf(source, {AI_MATKEY_SHININESS}).value_or(0);
    return exponent > 0 ? rounded(std::sqrt(std::sqrt(2 / (exponent + 2)))) : unknownRoughness;
}

/// Assimp's V runs up, and Nacre's down. Formats disagree on a rotation's centre, so none is taken.
std::optional<UvTransform> transformOf(const aiUVTransform& given) {
    const glm::dvec2 tiling(given.mScaling.x, given.mScaling.y);
    const UvTransform transform{tiling, {given.mTranslation.x, 1 - tiling.y - given.mTranslation.y}};
    const bool isUsable = std::isnormal(tiling.x * tiling.y) && std::isfinite(transform.offset.x + transform.offset.y);
    return isUsable && transform != UvTransform() ? std::optional(transform) : std::nullopt;
}

/// Assimp goes on without a word, and gives an OBJ file's materials its own defaults.
void noteMissingLibraries(const Path& file, ImportBuilder& builder) {
    constexpr int mostLinesRead = 1000;
    constexpr std::string_view keyword = "mtllib ";
    const auto isThere = [](const Path& library) {
        std::error_code absent;
        return std::filesystem::exists(library, absent);
    };
    std::ifstream text(file);
    std::string line;
    for (int count = 0; count < mostLinesRead && std::getline(text, line); ++count) {
        if (line.starts_with(keyword)) {
            const Path named =
                withForwardSlashes(QByteArray::fromStdString(line.substr(keyword.size())).trimmed().toStdString());
            // Assimp also tries the model's own name.
            if (!isThere(file.parent_path() / named) && !isThere(Path(file).replace_extension(".mtl"))) {
                builder.note(file, fmt::format("{} was not found, so its materials are plain", toUtf8(named)));
            }
        }
    }
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const Path& file, const NamingRules& rules, ImportBuilder& builder)
        : m_scene(scene), m_file(file), m_rules(rules), m_builder(builder), m_images(scene, file, rules, builder) {}

    Material read(const aiMaterial& source) {
        Material material;
        const auto colorMap = texture(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        readSurface(source, colorMap, material);
        readBumps(source, material);
        if (const auto map = mapFor(MapRole::Occlusion, source,
                                    {aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP}, aiTextureType_AMBIENT)) {
            material.features["occlusion"].inputs["map"] = *map;
        }
        const Constant glow = colorOf(source, {AI_MATKEY_COLOR_EMISSIVE}).value_or(0);
        const auto glowMap = texture(source, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        if (glowMap || glow.value != glm::dvec3(0)) {
            material.features["emissive"].inputs["color"] = textureOr(glowMap, glow);
        }
        readAlpha(source, colorMap, material);
        if (texturesOf(material).empty()) {
            addSetNamedAfter(source, material);
        } else if (colorMap) {
            addMissingMaps(*colorMap, material);
        }
        if (!hasColorMap(material) && hasVertexColors(source)) {
            multiplyByVertexColor(material);
        }
        return material;
    }

private:
    /// In these formats a map takes the place of its constant, which is often left at some default.
    static Input textureOr(const std::optional<TextureInput>& map, const Constant& constant) {
        return map ? Input(*map) : Input(constant);
    }

    static bool isSpecGloss(const Material& material) {
        return material.features.at("surface").inputs.contains("workflow");
    }

    static bool hasColorMap(const Material& material) {
        return isSpecGloss(material) ||
               std::holds_alternative<TextureInput>(material.features.at("surface").inputs.at("baseColor"));
    }

    bool isNamed(const TextureInput& map, MapRole role) const {
        const MapKind* kind = kindNamedBy(map.file, m_rules);
        return kind != nullptr && kind->gives.contains(role);
    }

    /// With the channel that a packed image's name gives the role.
    TextureInput withChannel(TextureInput map, MapRole role) const {
        if (const MapKind* kind = kindNamedBy(map.file, m_rules);
            kind != nullptr && kind->gives.size() > 1 && kind->gives.contains(role)) {
            map.channel = kind->gives.at(role);
        }
        return map;
    }

    /// Exporters put maps that a format has no place for in the `borrowed` one, where only their names tell.
    std::optional<TextureInput> mapFor(MapRole role, const aiMaterial& source,
                                       std::initializer_list<aiTextureType> types, aiTextureType borrowed) {
        std::optional<TextureInput> map = texture(source, types);
        if (const std::optional<Path> name = nameOf(source, borrowed); !map && name && isNamed({*name}, role)) {
            map = texture(source, {borrowed});
        }
        return map ? std::optional(withChannel(*map, role)) : std::nullopt;
    }

    /// The roughness: inverted where the map is one of gloss.
    std::optional<TextureInput> readFinish(const aiMaterial& source) {
        const std::optional<TextureInput> rough = texture(source, {aiTextureType_DIFFUSE_ROUGHNESS});
        const std::optional<TextureInput> map = rough ? rough : texture(source, {aiTextureType_SHININESS});
        if (!map) {
            return std::nullopt;
        }
        bool isGloss = isNamed(*map, MapRole::Glossiness);
        if (!rough && !isGloss && !isNamed(*map, MapRole::Roughness)) {
            // Blender writes roughness where these formats mean shininess.
            aiString generator;
            isGloss = m_scene.mMetaData == nullptr ||
                      !m_scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) ||
                      !std::string_view(generator.C_Str()).starts_with("Blender");
            m_builder.note(map->file, fmt::format("taken as {}, though its name does not say so",
                                                  isGloss ? "gloss" : "roughness"));
        }
        TextureInput finish = withChannel(*map, isGloss ? MapRole::Glossiness : MapRole::Roughness);
        finish.invert = isGloss;
        return finish;
    }

    void readSurface(const aiMaterial& source, const std::optional<TextureInput>& colorMap, Material& material) {
        const Constant diffuse = colorOf(source, {AI_MATKEY_COLOR_DIFFUSE}).value_or(1);
        const Input color = textureOr(colorMap, colorOf(source, {AI_MATKEY_BASE_COLOR}).value_or(diffuse));
        const auto metalMap = mapFor(MapRole::Metallic, source, {aiTextureType_METALNESS}, aiTextureType_REFLECTION);
        std::optional<TextureInput> finish = readFinish(source);
        const bool isGlossy = finish && finish->invert && !metalMap;
        const auto specularMap = isGlossy ? texture(source, {aiTextureType_SPECULAR}) : std::nullopt;

        Inputs& surface = material.features["surface"].inputs;
        if (finish && specularMap) {
            finish->invert = false;
            surface = {{"workflow", Choice{"spec-gloss"}},
                       {"diffuse", color},
                       {"specular", *specularMap},
                       {"glossiness", *finish}};
        } else {
            surface = {{"baseColor", color},
                       {"metallic", textureOr(metalMap, metallicOf(source))},
                       {"roughness", textureOr(finish, roughnessOf(source))}};
        }
        if (const std::optional<Path> name = nameOf(source, aiTextureType_SPECULAR); name && !isGlossy) {
            m_builder.note(
                m_file, fmt::format("{} is left out: the metal-rough workflow takes no specular map", toUtf8(*name)));
        }
        if (int twoSided = 0; source.Get(AI_MATKEY_TWOSIDED, twoSided) == aiReturn_SUCCESS && twoSided != 0) {
            surface["doubleSided"] = true;
        }
    }

    void readBumps(const aiMaterial& source, Material& material) {
        // OBJ exporters put normal maps where the format means bump maps to go.
        std::optional<TextureInput> normals =
            mapFor(MapRole::Normal, source, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA}, aiTextureType_HEIGHT);
        std::optional<TextureInput> height = texture(source, {aiTextureType_DISPLACEMENT});
        if (const auto bump = normals ? std::nullopt : texture(source, {aiTextureType_HEIGHT}); bump && height) {
            m_builder.note(bump->file, "left out: the displacement map serves as the height");
        } else if (bump) {
            height = bump;
        }
        if (height) {
            material.features["parallax"].inputs["height"] = withChannel(*height, MapRole::Height);
            material.features["parallax"].enabled = false;
        }
        if (normals) {
            normals->flipGreen = m_images.isGreenDown(normals->file);
            material.features["normal"].inputs["map"] = *normals;
        }
    }

    /// Painters export maps as MESH_MATERIAL_MAP, and leave the model as it was.
    void addSetNamedAfter(const aiMaterial& source, Material& material) {
        const std::string own = source.GetName().C_Str();
        if (std::optional<TextureSet> set = m_images.setNamedAfter(own)) {
            std::ranges::for_each(set->maps, readPixels);
            material = inherit(material, materialOf(*set));
            m_builder.note(
                m_file,
                fmt::format(R"("{}" names no image, so it takes the texture set "{}" that lies near)", own, set->name));
            noteGuesses(*set, m_builder);
        }
    }

    /// These formats have no sure place for some maps, so exporters leave them lying beside those that they name.
    void addMissingMaps(const TextureInput& colorMap, Material& material) {
        std::optional<TextureSet> set = m_images.setOf(colorMap.file);
        if (!set) {
            return;
        }
        if (!material.features.contains("normal")) {
            std::ranges::for_each(set->maps, readPixels);
        }
        const Material whole = materialOf(*set);
        for (const auto& [feature, input] : {std::pair("surface", "metallic"), std::pair("surface", "roughness"),
                                             std::pair("normal", "map"), std::pair("occlusion", "map")}) {
            const InputAddress address{{DefinitionKind::Feature, feature}, input};
            const auto* map = std::get_if<TextureInput>(whole.find(address));
            const bool isTaken = std::get_if<TextureInput>(material.find(address)) != nullptr ||
                                 (address.block.id == "surface" && isSpecGloss(material));
            if (map != nullptr && !isTaken) {
                TextureInput added = colorMap;
                added.file = map->file;
                added.channel = map->channel;
                added.invert = map->invert;
                added.flipGreen = map->flipGreen;
                material.features[feature].inputs[input] = added;
                m_builder.note(added.file, "the model does not name it, but it is of one set with the colour map");
            }
        }
    }

    void readAlpha(const aiMaterial& source, const std::optional<TextureInput>& colorMap, Material& material) {
        // Some exporters write an opacity of 0 for solid materials.
        const double opacity = numberOf(source, {AI_MATKEY_OPACITY}).value_or(1);
        if (const auto map = texture(source, {aiTextureType_OPACITY})) {
            const bool isColor = colorMap && colorMap->file == map->file;
            const Channel channel =
                isColor ? Channel::Alpha : withChannel(*map, MapRole::Opacity).channel.value_or(Channel::Red);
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

    static std::optional<Path> nameOf(const aiMaterial& source, aiTextureType type) {
        aiString name;
        const bool isGiven = source.GetTexture(type, 0, &name) == aiReturn_SUCCESS;
        return isGiven ? std::optional(withForwardSlashes(name.C_Str())) : std::nullopt;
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
            if (const std::optional<Path> file = m_images.locate(name.C_Str())) {
                aiUVTransform placed;
                source.Get(AI_MATKEY_UVTRANSFORM(type, 0), placed);
                if (placed.mRotation != 0) {
                    m_builder.note(*file, "its rotation is left out");
                }
                return TextureInput{.file = *file,
                                    .uvSet = uvSet < uvSetCount ? static_cast<int>(uvSet) : 0,
                                    .wrapU = toWrap(wraps[0]),
                                    .wrapV = toWrap(wraps[1]),
                                    .transform = transformOf(placed)};
            }
        }
        return std::nullopt;
    }

    const aiScene& m_scene;
    const Path& m_file;
    const NamingRules& m_rules;
    ImportBuilder& m_builder;
    ModelImages m_images;
};

} // namespace

Import importAssimpMaterials(const aiScene& scene, const Path& file, const NamingRules& rules) {
    ImportBuilder builder;
    if (lowerCaseExtension(file) == ".obj") {
        noteMissingLibraries(file, builder);
    }
    MaterialReader reader(scene, file, rules, builder);
    for (const aiMaterial* source : materialsBySlot(scene)) {
        const std::string name = source->GetName().C_Str();
        builder.add(name.empty() || name == AI_DEFAULT_MATERIAL_NAME ? toUtf8(file.stem()) : name,
                    reader.read(*source));
    }
    return builder.finish();
}

} // namespace nacre
