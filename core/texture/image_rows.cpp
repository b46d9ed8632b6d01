#include "core/texture/image_rows.h"

#include "core/base/color.h"

namespace nacre {
namespace {

constexpr int alphaChannel = 3;

float applyInvert(const ChannelSource& source, float value) {
    return source.invert ? 1 - value : value;
}

bool isAbsent(const ChannelSource& source, const Image& image) {
    return source.channel == alphaChannel && image.channels == 1;
}

std::vector<float> makeTable(const ChannelSource& source, const Image& image) {
    std::vector<float> table(std::size_t{1} << image.bitsPerChannel());
    const bool srgb = source.srgb && source.channel != alphaChannel;
    for (std::size_t code = 0; code < table.size(); ++code) {
        const float stored =
            isAbsent(source, image) ? 1 : static_cast<float>(code) / static_cast<float>(table.size() - 1);
        table[code] = applyInvert(source, srgb ? srgbToLinear(stored) : stored);
    }
    return table;
}

} // namespace

ImageRows::ImageRows(const Image& image, std::vector<ChannelSource> sources)
    : m_image(image), m_sources(std::move(sources)) {
    if (!image.isFloat()) {
        for (const ChannelSource& source : m_sources) {
            m_tables.push_back(makeTable(source, image));
        }
    }
}

template <typename Code>
void ImageRows::readRow(const Code* codes, std::span<float> values, std::size_t stride) const {
    for (std::size_t slot = 0; slot < m_sources.size(); ++slot) {
        const float* table = m_tables[slot].data();
        std::size_t from = m_sources[slot].channel % m_image.channels;
        for (std::size_t to = slot; to < values.size(); to += stride) {
            values[to] = table[codes[from]];
            from += m_image.channels;
        }
    }
}

void ImageRows::readRow(const float* samples, std::span<float> values, std::size_t stride) const {
    for (std::size_t slot = 0; slot < m_sources.size(); ++slot) {
        const ChannelSource source = m_sources[slot];
        std::size_t from = source.channel % m_image.channels;
        for (std::size_t to = slot; to < values.size(); to += stride) {
            const float stored = isAbsent(source, m_image) ? 1 : samples[from];
            values[to] = applyInvert(source, std::isnan(stored) ? 0 : stored);
            from += m_image.channels;
        }
    }
}

void ImageRows::read(int y, std::span<float> values, std::size_t stride) const {
    const std::size_t first = static_cast<std::size_t>(y) * m_image.width * m_image.channels;
    std::visit([&](const auto& samples) { readRow(&samples[first], values, stride); }, m_image.samples);
}

} // namespace nacre
