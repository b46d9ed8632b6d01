// Writes small glTF files for tests.
#pragma once

#include "tests/support/fixtures.h"

#include <nlohmann/json.hpp>

namespace nacre::test {

struct GltfBuilder {
    using Json = nlohmann::json;

    static constexpr int signedByte = 5120;
    static constexpr int unsignedByte = 5121;
    static constexpr int unsignedShort = 5123;
    static constexpr int floatingPoint = 5126;

    /// Starts as one node with one triangle, which faces +Z and has an upright image.
    GltfBuilder() {
        attribute("POSITION") = addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
        attribute("TEXCOORD_0") = addFloats("VEC2", {0, 1, 1, 1, 0, 0});
    }

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }
    Json& attribute(const std::string& name) { return primitive()["attributes"][name]; }

    std::size_t addView(ByteView bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer += textOf(bytes);
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return json["bufferViews"].size() - 1;
    }

    /// `type` is such as "SCALAR" or "VEC3".
    template <typename Number>
    std::size_t addAccessor(const std::string& type, int componentType, const std::vector<Number>& numbers) {
        const std::size_t count = numbers.size() / (type == "SCALAR" ? 1 : type.back() - '0');
        const std::size_t view = addView(bytesOf(numbers));
        json["accessors"].push_back(
            {{"bufferView", view}, {"type", type}, {"componentType", componentType}, {"count", count}});
        return json["accessors"].size() - 1;
    }

    std::size_t addFloats(const std::string& type, const std::vector<float>& numbers) {
        return addAccessor(type, floatingPoint, numbers);
    }

    /// With its buffer in a file beside it.
    Path writeGltf(const Scratch& scratch) {
        scratch.write("the a+b.bin", buffer);
        json["buffers"] = {{{"uri", "the%20a+b.bin"}, {"byteLength", buffer.size()}}};
        return scratch.write("model.gltf", json.dump());
    }

    Path writeGlb(const Scratch& scratch) {
        json["buffers"] = {{{"byteLength", buffer.size()}}};
        std::string text = json.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) {
            return std::string(textOf(bytesOf(std::array{static_cast<std::uint32_t>(value)})));
        };
        const std::string chunks = word(text.size()) + "JSON" + text + word(buffer.size()) + "BIN" + '\0' + buffer;
        return scratch.write("model.glb", "glTF" + word(2) + word(12 + chunks.size()) + chunks);
    }

    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    std::string buffer;
};

} // namespace nacre::test
