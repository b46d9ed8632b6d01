#include "widgets/inspect/channel_picture.h"

#include "core/base/parallel.h"

#include <glm/gtc/color_space.hpp>

namespace nacre {

std::optional<int> loneChannel(ShownChannels channels) {
    const int index = static_cast<int>(channels) - static_cast<int>(ShownChannels::Red);
    return index < 0 ? std::nullopt : std::optional(index);
}

std::vector<QImage> channelPictures(const Image& image, ShownChannels channels) {
    constexpr int smallestSide = 128;
    const std::optional<int> lone = loneChannel(channels);
    QImage whole(image.width, image.height, QImage::Format_ARGB32_Premultiplied);
    if (whole.isNull()) {
        throw Error({}, "there is not enough memory to show the image");
    }
    auto* const pixels = reinterpret_cast<QRgb*>(whole.bits());
    parallelFor(static_cast<std::size_t>(image.height), [&](std::size_t row) {
        for (int x = 0; x < image.width; ++x) {
            glm::vec4 texel = image.at(x, static_cast<int>(row));
            texel = glm::clamp(glm::mix(texel, glm::vec4(0), glm::isnan(texel)), 0.0F, 1.0F);
            if (lone) {
                texel = glm::vec4(texel[*lone]);
            } else if (image.isFloat()) {
                texel = glm::convertLinearToSRGB(texel);
            }
            const glm::ivec4 bytes(glm::round(texel * 255.0F));
            const int alpha = channels == ShownChannels::ColorAndAlpha ? bytes.a : 255;
            pixels[row * image.width + x] = qPremultiply(qRgba(bytes.r, bytes.g, bytes.b, alpha));
        }
    });
    std::vector pictures{whole};
    while (std::max(pictures.back().width(), pictures.back().height()) > smallestSide) {
        const QSize half = (pictures.back().size() / 2).expandedTo({1, 1});
        pictures.push_back(pictures.back().scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return pictures;
}

} // namespace nacre
