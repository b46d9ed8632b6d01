#include "core/interchange/import_builder.h"

#include "core/base/files.h"

#include <utility>

namespace nacre {

void ImportBuilder::add(const std::string& name, Material material) {
    m_import.materials.push_back({m_materialNames.take(safeFileName(name)), std::move(material)});
}

Path ImportBuilder::embed(const Path& model, const std::string& name, const std::string& extension, ByteView bytes) {
    Path path = model / fromUtf8(m_imageNames.take(safeFileName(name), "." + safeFileName(extension)));
    m_import.embeddedImages.emplace(path, Bytes(bytes.begin(), bytes.end()));
    return path;
}

void ImportBuilder::note(const Path& file, std::string message, std::string place) {
    Diagnostic note{Severity::Warning, file, std::move(place), std::move(message)};
    if (m_noted.insert(describe(note)).second) {
        m_import.notes.push_back(std::move(note));
    }
}

void noteGuesses(const TextureSet& set, ImportBuilder& builder) {
    for (const MapGuess& map : set.maps) {
        const bool isUsed = map.role && !set.isSkipped;
        if (!map.remark.empty()) {
            builder.note(map.file, (isUsed ? "taken as the base colour, though " : "left out: ") + map.remark);
        } else if (isUsed && map.role == MapRole::Normal && map.handedness.clue != GreenClue::Name) {
            builder.note(map.file, "taken as " + describe(map.handedness));
        }
    }
}

Input scaled(std::optional<TextureInput> texture, const Constant& factor, std::optional<Channel> channel) {
    if (!texture) {
        return factor;
    }
    texture->channel = channel;
    if (factor.value != glm::dvec3(1)) {
        texture->factor = factor;
    }
    return *texture;
}

void multiplyByVertexColor(Material& material) {
    struct Route {
        std::string feature;
        std::string input;
        std::string output;
    };
    material.nodes["vertexColor"].type = "vertexColor";
    for (const Route& route : {Route{"surface", "baseColor", "color"}, Route{"surface", "diffuse", "color"},
                               Route{"alpha", "opacity", "alpha"}}) {
        if (material.find(InputAddress{{DefinitionKind::Feature, route.feature}, route.input}) != nullptr) {
            const std::string id = route.input + "Tint";
            Input& input = material.features[route.feature].inputs[route.input];
            Node& multiply = material.nodes[id];
            multiply.type = "multiply";
            multiply.inputs["a"] = std::exchange(input, Wire{id});
            multiply.inputs["b"] = Wire{"vertexColor", route.output};
        }
    }
}

std::vector<TextureInput*> editableTextures(Material& material) {
    std::vector<TextureInput*> textures;
    forEachTexture(material, [&](const InputAddress&, TextureInput& texture) { textures.push_back(&texture); });
    return textures;
}

} // namespace nacre
