// Reads an image a row at a time as linear values, so that no float copy of the whole is needed.
#pragma once

#include "core/texture/image.h"

#include <span>

namespace nacre {

/// How one value of a row comes from the image's texel.
struct ChannelSource {
    int channel = 0;     ///< 0 to 3: red, green, blue, alpha.
    bool srgb = false;   ///< Ignored for alpha and for float images.
    bool invert = false; ///< One minus the linear value.
};

class ImageRows {
public:
    /// Refers to `image`, which must outlive it.
    ImageRows(const Image& image, const std::vector<ChannelSource>& sources);

    /// Writes one value for each source, texel after texel. A float image's NaN reads as 0; infinity is kept.
    void read(int y, std::span<float> values) const;

private:
    struct Reader {
        ChannelSource source;
        std::vector<float> table; ///< The value of each code of an integer image.
    };

    const Image& m_image;
    std::vector<Reader> m_readers;
};

} // namespace nacre
