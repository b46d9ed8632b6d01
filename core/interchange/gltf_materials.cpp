#include "core/base/files.h"
#include "core/interchange/gltf_json.h"
#include "core/interchange/gltf_mapping.h"
#include "core/interchange/gltf_textures.h"
#include "core/interchange/model_materials.h"
#include "core/material/inputs.h"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace nacre {
namespace {

bool isZero(const Json& value) {
    return value.is_array() ? std::ranges::all_of(value, isZero) : value.is_null() || value == 0;
}

/// One material of a file.
struct Source {
    Json json;
    GltfTextures& textures;
    double meshScale = 1;

    bool has(const std::vector<GltfPlace>& needs) const {
        return std::ranges::none_of(needs, [&](const GltfPlace& place) { return isZero(valueAt(json, place)); });
    }
};

Constant readFactor(const Source& source, const GltfMember& member, const InputDefinition& input) {
    const int size = componentCount(input.type);
    glm::dvec3 factor(0);
    for (int index = 0; index < size; ++index) {
        const GltfPlace place = size == 1 ? member.factor : member.factor / static_cast<std::size_t>(index);
        double number = numberAt(source.json, place, member.defaultFactor.value_or(1));
        number = number == 0 ? member.zeroMeans.value_or(0) : number;
        number = member.unit == GltfUnit::Radians ? glm::degrees(number)
                 : member.unit == GltfUnit::Mesh  ? number * source.meshScale
                                                  : number;
        factor[index] = std::clamp(number, input.hardRange.lowest, input.hardRange.highest);
    }
    return Constant::ofSize(size, factor);
}

/// None where the input keeps its default.
std::optional<Input> readMember(const Source& source, const GltfMember& member, const InputDefinition& input) {
    const Json& factor = valueAt(source.json, member.factor);
    if (input.type == ValueType::Flag) {
        return factor == true ? std::optional<Input>(true) : std::nullopt;
    }
    for (const auto& [option, word] : member.options) {
        if (factor == word) {
            return Choice{option};
        }
    }
    const std::optional<TextureInput> texture =
        member.texture.empty() ? std::nullopt : source.textures.read(valueAt(source.json, member.texture));
    if (member.factor.empty()) {
        return texture ? std::optional(scaled(texture, 1, member.channel)) : std::nullopt;
    }
    if (!member.defaultFactor && !factor.is_number()) {
        return std::nullopt;
    }
    return scaled(texture, readFactor(source, member, input), member.channel);
}

void readSection(const Source& source, const GltfSection& section, Material& material) {
    const Definition& definition = *Schema::builtIn()->find(DefinitionKind::Feature, section.feature);
    Feature& feature = material.features[section.feature];
    for (const auto& [input, option] : section.choices) {
        feature.inputs[input] = Choice{option};
    }
    for (const GltfMember& member : section.members) {
        const InputDefinition& input = *definition.findInput(member.input);
        if (holds(input.when, &feature, definition) && source.has(member.needs)) {
            if (std::optional<Input> value = readMember(source, member, input)) {
                feature.inputs[member.input] = std::move(*value);
            }
        }
    }
}

/// Moves a transform that all the textures share to the `uv` feature, where an artist edits it once.
void shareTransform(Material& material) {
    const std::vector<TextureInput*> textures = editableTextures(material);
    const std::optional<UvTransform> shared = textures.empty() ? std::nullopt : textures.front()->transform;
    const auto sharesIt = [&](const TextureInput* texture) {
        return texture->uvSet == 0 && texture->transform == shared;
    };
    if (!shared || !std::ranges::all_of(textures, sharesIt) ||
        (turnsTangents(*shared) && material.features.contains("anisotropy"))) {
        return;
    }
    for (TextureInput* texture : textures) {
        texture->transform.reset();
    }
    material.features["uv"].inputs = {{"tiling", Constant(shared->tiling.x, shared->tiling.y)},
                                      {"offset", Constant(shared->offset.x, shared->offset.y)},
                                      {"rotation", Constant(shared->rotationDegrees)}};
}

Material readMaterial(const Source& source) {
    Material material;
    for (const GltfSection& section : gltfSections()) {
        if (source.has(section.needs)) {
            readSection(source, section, material);
        }
    }
    shareTransform(material);
    return material;
}

/// How a node scales a length, on average over its three axes.
double scaleOf(const tinygltf::Node& node) {
    const double volume = node.matrix.size() == 16 ? glm::determinant(glm::dmat3(glm::make_mat4(node.matrix.data())))
                          : node.scale.size() == 3 ? node.scale[0] * node.scale[1] * node.scale[2]
                                                   : 1;
    return std::cbrt(std::abs(volume));
}

/// By mesh: the scale at which the first node to hold it shows it.
std::map<int, double> findMeshScales(const tinygltf::Model& model) {
    std::vector<std::pair<int, double>> pending;
    for (const tinygltf::Scene& scene : model.scenes) {
        for (const int root : scene.nodes) {
            pending.emplace_back(root, 1);
        }
    }
    std::map<int, double> scales;
    std::set<int> visited;
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const auto [index, parentScale] = pending[next];
        if (index >= 0 && index < std::ssize(model.nodes) && visited.insert(index).second) {
            const tinygltf::Node& node = model.nodes[index];
            const double scale = parentScale * scaleOf(node);
            scales.emplace(node.mesh, std::isfinite(scale) ? scale : 1);
            for (const int child : node.children) {
                pending.emplace_back(child, scale);
            }
        }
    }
    return scales;
}

struct SlotUse {
    double meshScale = 1;
    bool hasVertexColors = false;
};

/// Of the material slots that a primitive has.
std::map<std::size_t, SlotUse> findSlotUses(const GltfFile& file) {
    const std::map<int, double> scales = findMeshScales(file.model());
    std::map<std::size_t, SlotUse> uses;
    for (int mesh = 0; mesh < std::ssize(file.model().meshes); ++mesh) {
        for (const tinygltf::Primitive& primitive : file.model().meshes[mesh].primitives) {
            const SlotUse first{scales.contains(mesh) ? scales.at(mesh) : 1};
            SlotUse& use = uses.emplace(file.materialSlot(primitive), first).first->second;
            use.hasVertexColors = use.hasVertexColors || primitive.attributes.contains("COLOR_0");
        }
    }
    return uses;
}

void noteUnreadExtensions(const GltfFile& file, ImportBuilder& builder) {
    std::set<std::string> names(file.model().extensionsUsed.begin(), file.model().extensionsUsed.end());
    for (const tinygltf::Material& material : file.model().materials) {
        for (const auto& [name, extension] : material.extensions) {
            names.insert(name);
        }
    }
    std::erase_if(names, isMappedExtension);
    for (const char* read : {"KHR_texture_transform", "KHR_mesh_quantization", "EXT_texture_webp"}) {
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
    std::map<std::size_t, SlotUse> uses = findSlotUses(gltf);
    std::vector<tinygltf::Material> sources = gltf.model().materials;
    if (uses.contains(sources.size())) {
        sources.emplace_back().name = "default";
    }
    for (std::size_t slot = 0; slot < sources.size(); ++slot) {
        Material material = readMaterial({gltfJsonOf(sources[slot]), textures, uses[slot].meshScale});
        if (uses[slot].hasVertexColors) {
            multiplyByVertexColor(material);
        }
        builder.add(sources[slot].name.empty() ? toUtf8(file.stem()) : sources[slot].name, std::move(material));
    }
    noteUnreadExtensions(gltf, builder);
    Import import = builder.finish();
    import.isFromNacre = gltf.model().asset.generator == gltfGenerator;
    return import;
}

} // namespace nacre
