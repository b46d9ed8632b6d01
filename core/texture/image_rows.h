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
    ImageRows(const Image& image, std::vector<ChannelSource> sources);

    /// Writes one value for each source, texel after texel. A float image's NaN reads as 0; infinity is kept.
    void read(int y, std::span<float> values) const { read(y, values, m_sources.size()); }
    /// The same with `stride` values from one texel to the next. The rest stay as they are.
    void read(int y, std::span<float> values, std::size_t stride) const;

private:
    template <typename Code>
    void readRow(const Code* codes, std::span<float> values, std::size_t stride) const;
    void readRow(const float* samples, std::span<float> values, std::size_t stride) const;

    const Image& m_image;
    std::vector<ChannelSource> m_sources;
    std::vector<std::vector<float>> m_tables; ///< For each source, the value of each code of an integer image.
};

} // namespace nacre
