#include "core/material/input_json.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/material/inputs.h"
#include "core/material/path_spelling.h"
#include "core/schema/literal_json.h"
#include "core/schema/state_names.h"

#include <QByteArrayView>
#include <fmt/format.h>

namespace nacre {
namespace {

constexpr Names<ColorSpace, 2> colorSpaceNames{{"srgb", "linear"}};

void readWrap(const JsonCursor& cursor, TextureInput& texture) {
    const std::vector<JsonCursor> axes = cursor.json().is_array() ? cursor.elements() : std::vector{cursor, cursor};
    if (axes.size() != 2) {
        cursor.fail("expected one wrap mode, or one for U and one for V");
    }
    texture.wrapU = axes[0].oneOf(wrapNames);
    texture.wrapV = axes[1].oneOf(wrapNames);
}

TextureInput readTexture(const JsonCursor& cursor, const Path& folder) {
    cursor.allowOnly({"texture", "channel", "factor", "uv", "colorSpace", "invert", "flipGreen", "wrap", "filter",
                      "tiling", "offset", "rotation", "compression", "atlas"});
    TextureInput texture{readPath(cursor["texture"], folder)};
    texture.invert = cursor.flagOr("invert", false);
    texture.flipGreen = cursor.flagOr("flipGreen", false);
    texture.inAtlas = cursor.flagOr("atlas", false);
    texture.wrapU = texture.wrapV = texture.inAtlas ? Wrap::Clamp : Wrap::Repeat;
    const auto transform = [&]() -> UvTransform& {
        return texture.transform ? *texture.transform : texture.transform.emplace();
    };
    for (const auto& [key, value] : cursor.members()) {
        if (key == "channel") {
            texture.channel = value.oneOf(channelNames);
        } else if (key == "factor") {
            texture.factor = readConstant(value);
        } else if (key == "uv") {
            texture.uvSet = value.integer(0, 3);
        } else if (key == "colorSpace") {
            texture.colorSpace = value.oneOf(colorSpaceNames);
        } else if (key == "wrap") {
            readWrap(value, texture);
        } else if (key == "filter") {
            texture.filter = value.oneOf(filterNames);
        } else if (key == "tiling") {
            transform().tiling = readPair(value);
        } else if (key == "offset") {
            transform().offset = readPair(value);
        } else if (key == "rotation") {
            transform().rotationDegrees = value.number();
        } else if (key == "compression") {
            texture.compression = value.oneOf(compressionNames);
        }
    }
    if (texture.inAtlas && (texture.wrapU != Wrap::Clamp || texture.wrapV != Wrap::Clamp)) {
        cursor.fail("a texture in an atlas cannot repeat, so its wrap must be \"clamp\"");
    }
    return texture;
}

OrderedJson textureToJson(const TextureInput& texture, const Path& folder) {
    OrderedJson json{{"texture", relativePath(texture.file, folder)}};
    if (texture.channel) {
        json["channel"] = channelNames[*texture.channel];
    }
    if (texture.factor != Constant(1)) {
        json["factor"] = toJson(texture.factor);
    }
    if (texture.uvSet != 0) {
        json["uv"] = texture.uvSet;
    }
    if (texture.colorSpace) {
        json["colorSpace"] = colorSpaceNames[*texture.colorSpace];
    }
    if (texture.invert) {
        json["invert"] = true;
    }
    if (texture.flipGreen) {
        json["flipGreen"] = true;
    }
    if (texture.wrapU != texture.wrapV) {
        json["wrap"] = OrderedJson::array({wrapNames[texture.wrapU], wrapNames[texture.wrapV]});
    } else if (texture.wrapU != Wrap::Repeat) {
        json["wrap"] = wrapNames[texture.wrapU];
    }
    if (texture.filter != Filter::Linear) {
        json["filter"] = filterNames[texture.filter];
    }
    if (texture.transform) {
        json["tiling"] = pairToJson(texture.transform->tiling);
        json["offset"] = pairToJson(texture.transform->offset);
        json["rotation"] = toJson(Constant(texture.transform->rotationDegrees));
    }
    if (texture.compression != Compression::Standard) {
        json["compression"] = compressionNames[texture.compression];
    }
    if (texture.inAtlas) {
        json["atlas"] = true;
    }
    return json;
}

/// Files that were stored up to 0.5 may have a ".." that leaves a linked folder by its name, as a shell's `cd` does.
Path destinationOf(const Path& path) {
    const Path followed = absolutePath(path);
    const Path byName = path.lexically_normal();
    return followed != byName && !isTaken(followed) && isTaken(byName) ? byName : followed;
}

} // namespace

Path readPath(const JsonCursor& cursor, const Path& folder, std::string_view impliedExtension) {
    std::string text = cursor.text();
    if (text.empty()) {
        cursor.fail("the path is empty");
    }
    std::ranges::replace(text, '\\', '/');
    if (!impliedExtension.empty() && lowerCaseExtension(fromUtf8(text)) != impliedExtension) {
        text += impliedExtension;
    }
    if (text.find('\0') != std::string::npos) {
        cursor.fail("the path holds a null character");
    }
    const Path path = destinationOf(folder / fromUtf8(text));
    // In "maps\normal.png", JSON takes the backslash and the n for a line break.
    if (std::error_code absent;
        text.find_first_of("\b\f\n\r\t") != std::string::npos && !std::filesystem::exists(path, absent)) {
        cursor.fail(fmt::format(R"(in {}, a backslash must be written as \\, or as /)", cursor.json().dump()));
    }
    try {
        return spelledAsOnDisk(path);
    } catch (const Error& error) {
        cursor.fail(describe(error.diagnostic()));
    }
}

std::string relativePath(const Path& path, const Path& folder) {
    const Path byName = path.lexically_proximate(folder);
    const bool leavesALink = !isNamedUnder(path, folder) && absolutePath(folder / byName) != absolutePath(path);
    return toUtf8(leavesALink ? path.lexically_proximate(realPath(folder)) : byName);
}

bool canBeNamed(const Path& path, const Path& folder) {
    return QByteArrayView(relativePath(path, folder)).isValidUtf8();
}

void requireNameable(const Path& path, const Path& folder) {
    if (!canBeNamed(path, folder)) {
        throw Error(path, "no other file can refer to it, since its path is not UTF-8: rename it");
    }
}

glm::dvec2 readPair(const JsonCursor& cursor) {
    const Constant pair = readConstant(cursor);
    if (pair.size > 2) {
        cursor.fail("expected two numbers");
    }
    return pair.value;
}

OrderedJson pairToJson(const glm::dvec2& pair) {
    return toJson(Constant(pair.x, pair.y));
}

Input readInput(const JsonCursor& cursor, const Path& folder) {
    if (!cursor.json().is_object() || cursor.find("text") || cursor.find("stops") || cursor.find("rows")) {
        return toInput(readLiteral(cursor));
    }
    if (cursor.find("node")) {
        cursor.allowOnly({"node", "output"});
        return Wire{cursor["node"].text(), cursor.textOr("output", "")};
    }
    return readTexture(cursor, folder);
}

OrderedJson inputToJson(const Input& input, const Path& folder) {
    return std::visit(
        [&]<typename Value>(const Value& value) -> OrderedJson {
            if constexpr (std::is_same_v<Value, TextureInput>) {
                return textureToJson(value, folder);
            } else if constexpr (std::is_same_v<Value, Wire>) {
                OrderedJson json{{"node", value.node}};
                if (!value.output.empty()) {
                    json["output"] = value.output;
                }
                return json;
            } else if constexpr (std::is_same_v<Value, Unreadable>) {
                return OrderedJson::parse(value.json);
            } else {
                return toJson(value);
            }
        },
        input);
}

} // namespace nacre
