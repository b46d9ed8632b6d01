// An image's channels as something to paint.
#pragma once

#include "core/texture/image.h"

#include <QImage>

namespace nacre {

enum class ShownChannels { Color, ColorAndAlpha, Red, Green, Blue, Alpha };

/// 0 to 3 where one alone is shown.
std::optional<int> loneChannel(ShownChannels channels);

/// At full size, and then halved again and again. A lone channel is grey. Whole numbers are shown as they are stored,
/// and floating-point colours in sRGB.
std::vector<QImage> channelPictures(const Image& image, ShownChannels channels);

} // namespace nacre
