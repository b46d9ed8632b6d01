#include "core/material/material_file.h"

#include "core/base/files.h"
#include "core/material/input_json.h"
#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Reads a block's members. `readOwn` takes those that are particular to a feature or a node.
template <typename OwnReader>
void readBlock(const JsonCursor& cursor, const Path& folder, Block& block, OwnReader readOwn) {
    for (const auto& [key, value] : cursor.members()) {
        try {
            if (key == "position") {
                block.position = readPair(value);
            } else if (!readOwn(key, value)) {
                block.inputs.emplace(key, readInput(value, folder));
            }
        } catch (const Error& error) {
            block.inputs.emplace(key, Unreadable{value.json().dump(), error.diagnostic().message});
        }
    }
}

Feature readFeature(const JsonCursor& cursor, const Path& folder) {
    Feature feature;
    readBlock(cursor, folder, feature, [&](const std::string& key, const JsonCursor& value) {
        if (key == "enabled") {
            feature.enabled = value.flag();
        } else if (key == "switch") {
            feature.switchKind = value.oneOf(switchKindNames);
        }
        return key == "enabled" || key == "switch";
    });
    return feature;
}

Node readNode(const JsonCursor& cursor, const Path& folder) {
    Node node;
    readBlock(cursor, folder, node, [&](const std::string& key, const JsonCursor& value) {
        if (key == "type") {
            node.type = value.text();
        } else if (key == "enabled") {
            node.enabled = value.flag();
        }
        return key == "type" || key == "enabled";
    });
    return node;
}

std::map<std::string, GraphFrame> readFrames(const JsonCursor& cursor) {
    std::map<std::string, GraphFrame> frames;
    for (const auto& [id, frame] : cursor.members()) {
        frame.allowOnly({"text", "position", "size", "color"});
        const std::optional<JsonCursor> color = frame.find("color");
        frames[id] = {frame.textOr("text", ""), readPair(frame["position"]), readPair(frame["size"]),
                      color ? std::optional(readConstant(*color)) : std::nullopt};
    }
    return frames;
}

OrderedJson frameToJson(const GraphFrame& frame, const Path&) {
    OrderedJson json{{"text", frame.text}, {"position", pairToJson(frame.position)}, {"size", pairToJson(frame.size)}};
    if (frame.color) {
        json["color"] = toJson(*frame.color);
    }
    return json;
}

/// `json` holds the members that are particular to a feature or a node.
OrderedJson blockToJson(OrderedJson json, const Block& block, const Path& folder) {
    if (block.position) {
        json["position"] = pairToJson(*block.position);
    }
    for (const auto& [id, input] : block.inputs) {
        json.emplace(id, inputToJson(input, folder));
    }
    return json;
}

OrderedJson featureToJson(const Feature& feature, const Path& folder) {
    OrderedJson json = OrderedJson::object();
    if (!feature.enabled) {
        json["enabled"] = false;
    }
    if (feature.switchKind) {
        json["switch"] = switchKindNames[*feature.switchKind];
    }
    return blockToJson(std::move(json), feature, folder);
}

OrderedJson nodeToJson(const Node& node, const Path& folder) {
    OrderedJson json = OrderedJson::object();
    if (!node.type.empty()) {
        json["type"] = node.type;
    }
    if (node.enabled) {
        json["enabled"] = *node.enabled;
    }
    return blockToJson(std::move(json), node, folder);
}

template <typename Blocks, typename Writer>
OrderedJson blocksToJson(const Blocks& blocks, const Path& folder, Writer write) {
    // Appended directly: inserting by key would search the members so far each time.
    OrderedJson::object_t members;
    members.reserve(blocks.size());
    for (const auto& [id, block] : blocks) {
        members.emplace_back(id, write(block, folder));
    }
    return members;
}

} // namespace

void checkFormatVersion(const JsonCursor& root) {
    if (const std::optional<JsonCursor> version = root.find("nacre")) {
        if (version->integer(1, std::numeric_limits<int>::max()) > fileFormatVersion) {
            version->fail(fmt::format("this is format {}, from a later Nacre; this one reads format {}",
                                      version->number(), fileFormatVersion));
        }
    }
}

std::map<std::string, Node> readNodes(const JsonCursor& cursor, const Path& folder) {
    if (cursor.json().size() > mostNodes) {
        cursor.fail(fmt::format("{} nodes are more than the limit of {}", cursor.json().size(), mostNodes));
    }
    std::map<std::string, Node> nodes;
    for (const auto& [id, node] : cursor.members()) {
        nodes.emplace(id, readNode(node, folder));
    }
    return nodes;
}

OrderedJson nodesToJson(const std::map<std::string, Node>& nodes, const Path& folder) {
    return blocksToJson(nodes, folder, nodeToJson);
}

Material parseMaterial(std::string_view text, const Path& file) {
    const Json json = parseJson(text, file);
    const JsonCursor root(json, file);
    const Path folder = absolutePath(file).parent_path();
    checkFormatVersion(root);

    Material material;
    for (const auto& [key, value] : root.members()) {
        if (key == "parent") {
            material.parent = readPath(value, folder, materialExtension);
        } else if (key == "features") {
            for (const auto& [id, feature] : value.members()) {
                material.features.emplace(id, readFeature(feature, folder));
            }
        } else if (key == "nodes") {
            material.nodes = readNodes(value, folder);
        } else if (key == "frames") {
            try {
                material.frames = readFrames(value);
            } catch (const Error& error) {
                material.extras.emplace(key, Unreadable{value.json().dump(), error.diagnostic().message});
            }
        } else if (key != "nacre") {
            const std::string reason = unknownName("setting", key, {"nacre", "parent", "features", "nodes", "frames"});
            material.extras.emplace(key, Unreadable{value.json().dump(), reason});
        }
    }
    return material;
}

std::string formatMaterial(const Material& material, const Path& file) {
    const Path folder = absolutePath(file).parent_path();
    OrderedJson json{{"nacre", fileFormatVersion}};
    if (material.parent) {
        json["parent"] = relativePath(*material.parent, folder);
    }
    json["features"] = blocksToJson(material.features, folder, featureToJson);
    if (!material.nodes.empty()) {
        json["nodes"] = nodesToJson(material.nodes, folder);
    }
    for (const auto& [key, extra] : material.extras) {
        json[key] = inputToJson(extra, folder);
    }
    if (!material.frames.empty()) {
        json["frames"] = blocksToJson(material.frames, folder, frameToJson);
    }
    constexpr int levelsDownToAnInput = 3;
    return formatJson(json, levelsDownToAnInput);
}

Material loadMaterial(const Path& file) {
    return parseMaterial(textOf(readFile(file)), file);
}

void saveMaterial(const Material& material, const Path& file) {
    const Path folder = absolutePath(file).parent_path();
    if (material.parent) {
        requireNameable(*material.parent, folder);
    }
    for (const auto& [address, texture] : texturesOf(material)) {
        requireNameable(texture.file, folder);
    }
    writeFile(file, bytesOf(formatMaterial(material, file)));
}

} // namespace nacre
