#include "core/texture/image_rows.h"

#include "core/base/color.h"

namespace nacre {
namespace {

constexpr int alphaChannel = 3;

float applyInvert(const ChannelSource& source, float value) {
    return source.invert ? 1 - value : value;
}

std::vector<float> makeTable(const ChannelSource& source, int bits) {
    std::vector<float> table(std::size_t{1} << bits);
    const bool srgb = source.srgb && source.channel != alphaChannel;
    for (std::size_t code = 0; code < table.size(); ++code) {
        const float stored = static_cast<float>(code) / static_cast<float>(table.size() - 1);
        table[code] = applyInvert(source, srgb ? srgbToLinear(stored) : stored);
    }
    return table;
}

} // namespace

ImageRows::ImageRows(const Image& image, const std::vector<ChannelSource>& sources) : m_image(image) {
    for (const ChannelSource& source : sources) {
        m_readers.push_back(
            {source, image.isFloat() ? std::vector<float>() : makeTable(source, image.bitsPerChannel())});
    }
}

void ImageRows::read(int y, std::span<float> values) const {
    const std::size_t width = m_image.width;
    const std::size_t channels = m_image.channels;
    const std::size_t stride = m_readers.size();
    for (std::size_t slot = 0; slot < stride; ++slot) {
        const Reader& reader = m_readers[slot];
        const bool isAbsent = channels == 1 && reader.source.channel == alphaChannel;
        const auto readChannel = [&]<typename Sample>(const std::vector<Sample>& samples) {
            const Sample* row = &samples[y * width * channels + reader.source.channel % channels];
            for (std::size_t x = 0; x < width; ++x) {
                const Sample sample = row[x * channels];
                float& value = values[x * stride + slot];
                if (isAbsent) {
                    value = applyInvert(reader.source, 1);
                } else if constexpr (std::is_integral_v<Sample>) {
                    value = reader.table[sample];
                } else {
                    value = applyInvert(reader.source, std::isnan(sample) ? 0 : sample);
                }
            }
        };
        std::visit(readChannel, m_image.samples);
    }
}

} // namespace nacre
