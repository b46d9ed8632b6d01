#include "core/base/files.h"
#include "core/interchange/model_images.h"
#include "core/interchange/model_materials.h"

#include <QByteArray>
#include <fmt/format.h>

#include <cmath>
#include <fstream>

namespace nacre {
namespace {

/// Without the noise that a float shows when it is saved as a double.
double rounded(double number) {
    constexpr double steps = 1e6;
    return std::isfinite(number) ? std::round(std::max(number, 0.0) * steps) / steps : 0;
}

std::optional<Constant> constantOf(const std::optional<glm::vec3>& color) {
    return color ? std::optional(Constant(rounded(color->r), rounded(color->g), rounded(color->b))) : std::nullopt;
}

double roughnessOf(const ForeignMaterial& source) {
    constexpr double unknownRoughness = 0.5;
    if (source.roughness) {
        return std::min(rounded(*source.roughness), 1.0);
    }
    // A Phong exponent is 2 / alpha^2 - 2: Walter et al., "Microfacet Models for Refraction through Rough Surfaces".
    const double exponent = rounded(source.shininess.value_or(0));
    return exponent > 0 ? rounded(std::sqrt(std::sqrt(2 / (exponent + 2)))) : unknownRoughness;
}

/// The given V runs up, and Nacre's down. Formats disagree on a rotation's centre, so none is taken.
std::optional<UvTransform> transformOf(const ForeignTexture& given) {
    const glm::dvec2 tiling(given.scaling);
    const UvTransform transform{tiling, {given.translation.x, 1 - tiling.y - given.translation.y}};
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
    MaterialReader(const ForeignModel& model, const Path& file, const NamingRules& rules, ImportBuilder& builder)
        : m_model(model), m_file(file), m_rules(rules), m_builder(builder), m_images(model, file, rules, builder) {}

    Material read(const ForeignMaterial& source) {
        Material material;
        const auto colorMap = texture(source, {ForeignMap::BaseColor, ForeignMap::Diffuse});
        readSurface(source, colorMap, material);
        readBumps(source, material);
        if (const auto map = mapFor(MapRole::Occlusion, source, {ForeignMap::AmbientOcclusion, ForeignMap::Lightmap},
                                    ForeignMap::Ambient)) {
            material.features["occlusion"].inputs["map"] = *map;
        }
        const Constant glow = constantOf(source.emissive).value_or(0);
        const auto glowMap = texture(source, {ForeignMap::EmissionColor, ForeignMap::Emissive});
        if (glowMap || glow.value != glm::dvec3(0)) {
            material.features["emissive"].inputs["color"] = textureOr(glowMap, glow);
        }
        readAlpha(source, colorMap, material);
        if (texturesOf(material).empty()) {
            addSetNamedAfter(source, material);
        } else if (colorMap) {
            addMissingMaps(*colorMap, material);
        }
        if (!hasColorMap(material) && source.hasVertexColors) {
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
    std::optional<TextureInput> mapFor(MapRole role, const ForeignMaterial& source,
                                       std::initializer_list<ForeignMap> types, ForeignMap borrowed) {
        std::optional<TextureInput> map = texture(source, types);
        if (const std::optional<Path> name = nameOf(source, borrowed); !map && name && isNamed({*name}, role)) {
            map = texture(source, {borrowed});
        }
        return map ? std::optional(withChannel(*map, role)) : std::nullopt;
    }

    /// The roughness: inverted where the map is one of gloss.
    std::optional<TextureInput> readFinish(const ForeignMaterial& source) {
        const std::optional<TextureInput> rough = texture(source, {ForeignMap::Roughness});
        const std::optional<TextureInput> map = rough ? rough : texture(source, {ForeignMap::Shininess});
        if (!map) {
            return std::nullopt;
        }
        bool isGloss = isNamed(*map, MapRole::Glossiness);
        if (!rough && !isGloss && !isNamed(*map, MapRole::Roughness)) {
            // Blender writes roughness where these formats mean shininess.
            isGloss = !m_model.generator.starts_with("Blender");
            m_builder.note(map->file, fmt::format("taken as {}, though its name does not say so",
                                                  isGloss ? "gloss" : "roughness"));
        }
        TextureInput finish = withChannel(*map, isGloss ? MapRole::Glossiness : MapRole::Roughness);
        finish.invert = isGloss;
        return finish;
    }

    void readSurface(const ForeignMaterial& source, const std::optional<TextureInput>& colorMap, Material& material) {
        const Constant diffuse = constantOf(source.diffuse).value_or(1);
        const Input color = textureOr(colorMap, constantOf(source.baseColor).value_or(diffuse));
        const auto metalMap = mapFor(MapRole::Metallic, source, {ForeignMap::Metalness}, ForeignMap::Reflection);
        std::optional<TextureInput> finish = readFinish(source);
        const bool isGlossy = finish && finish->invert && !metalMap;
        const auto specularMap = isGlossy ? texture(source, {ForeignMap::Specular}) : std::nullopt;

        Inputs& surface = material.features["surface"].inputs;
        if (finish && specularMap) {
            finish->invert = false;
            surface = {{"workflow", Choice{"spec-gloss"}},
                       {"diffuse", color},
                       {"specular", *specularMap},
                       {"glossiness", *finish}};
        } else {
            surface = {{"baseColor", color},
                       {"metallic", textureOr(metalMap, std::min(rounded(source.metallic.value_or(0)), 1.0))},
                       {"roughness", textureOr(finish, roughnessOf(source))}};
        }
        if (const std::optional<Path> name = nameOf(source, ForeignMap::Specular); name && !isGlossy) {
            m_builder.note(
                m_file, fmt::format("{} is left out: the metal-rough workflow takes no specular map", toUtf8(*name)));
        }
        if (source.isTwoSided) {
            surface["doubleSided"] = true;
        }
    }

    void readBumps(const ForeignMaterial& source, Material& material) {
        // OBJ exporters put normal maps where the format means bump maps to go.
        std::optional<TextureInput> normals =
            mapFor(MapRole::Normal, source, {ForeignMap::Normals, ForeignMap::NormalCamera}, ForeignMap::Height);
        std::optional<TextureInput> height = texture(source, {ForeignMap::Displacement});
        if (const auto bump = normals ? std::nullopt : texture(source, {ForeignMap::Height}); bump && height) {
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
    void addSetNamedAfter(const ForeignMaterial& source, Material& material) {
        const std::string& own = source.name;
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

    void readAlpha(const ForeignMaterial& source, const std::optional<TextureInput>& colorMap, Material& material) {
        // Some exporters write an opacity of 0 for solid materials.
        const double opacity = rounded(source.opacity.value_or(1));
        if (const auto map = texture(source, {ForeignMap::Opacity})) {
            const bool isColor = colorMap && colorMap->file == map->file;
            const Channel channel =
                isColor ? Channel::Alpha : withChannel(*map, MapRole::Opacity).channel.value_or(Channel::Red);
            material.features["alpha"].inputs = {{"mode", Choice{"mask"}}, {"opacity", scaled(map, 1, channel)}};
        } else if (opacity > 0 && opacity < 1) {
            material.features["alpha"].inputs = {{"mode", Choice{"blend"}}, {"opacity", Constant(opacity)}};
        }
    }

    static std::optional<Path> nameOf(const ForeignMaterial& source, ForeignMap type) {
        const auto given = source.textures.find(type);
        return given != source.textures.end() ? std::optional(withForwardSlashes(given->second.name)) : std::nullopt;
    }

    /// The first of the `types` that the material has.
    std::optional<TextureInput> texture(const ForeignMaterial& source, std::initializer_list<ForeignMap> types) {
        const auto toWrap = [](ForeignWrap wrap) {
            return wrap == ForeignWrap::Repeat   ? Wrap::Repeat
                   : wrap == ForeignWrap::Mirror ? Wrap::Mirror
                                                 : Wrap::Clamp;
        };
        for (const ForeignMap type : types) {
            if (!source.textures.contains(type)) {
                continue;
            }
            const ForeignTexture& given = source.textures.at(type);
            if (const std::optional<Path> file = m_images.locate(given)) {
                if (given.rotation != 0) {
                    m_builder.note(*file, "its rotation is left out");
                }
                return TextureInput{.file = *file,
                                    .uvSet = given.uvSet < uvSetCount ? static_cast<int>(given.uvSet) : 0,
                                    .wrapU = toWrap(given.wrapU),
                                    .wrapV = toWrap(given.wrapV),
                                    .transform = transformOf(given)};
            }
        }
        return std::nullopt;
    }

    const ForeignModel& m_model;
    const Path& m_file;
    const NamingRules& m_rules;
    ImportBuilder& m_builder;
    ModelImages m_images;
};

} // namespace

Import importForeignMaterials(const ForeignModel& model, const Path& file, const NamingRules& rules) {
    ImportBuilder builder;
    if (lowerCaseExtension(file) == ".obj") {
        noteMissingLibraries(file, builder);
    }
    MaterialReader reader(model, file, rules, builder);
    for (const ForeignMaterial& source : model.materials) {
        builder.add(source.name.empty() || source.isDefault ? toUtf8(file.stem()) : source.name, reader.read(source));
    }
    return builder.finish();
}

} // namespace nacre
