// Pictures as their files hold them: at the same precision, never colour-managed and never premultiplied.
#pragma once

#include "core/base/diagnostic.h"

#include <glm/glm.hpp>

#include <cstdint>
#include <variant>
#include <vector>

namespace nacre {

constexpr int largestImageSide = 16384;

struct Image {
    using Samples = std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<float>>;

    int width = 0;
    int height = 0;
    int channels = 4; ///< 1 for opaque grey, or 4 for RGBA.
    Samples samples;  ///< Rows from top to bottom, with no padding.

    /// 8, 16, or 32 for floating point.
    int bitsPerChannel() const;
    bool isFloat() const { return std::holds_alternative<std::vector<float>>(samples); }

    /// The stored value, with integers mapped to 0..1 and grey copied to red, green and blue.
    glm::vec4 at(int x, int y) const;
};

struct ImageInfo {
    int width = 0;
    int height = 0;
    int bitsPerChannel = 8; ///< As in Image.
    bool hasAlpha = false;
};

/// The format is told by the content, whatever the name; only TGA needs its extension. Throws Error.
Image loadImage(const Path& path);

/// The first `rows` rows, where the format can stop there, and otherwise the whole image. Throws Error.
Image loadTopOfImage(const Path& path, int rows);

/// Reads no more than the header. Throws Error.
ImageInfo inspectImage(const Path& path);

/// Goes by the extension.
bool isImageFile(const Path& path);

} // namespace nacre
