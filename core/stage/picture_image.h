// What the OpenGL renderer drew, as a QImage. It is for those that link Qt, which this folder does not.
#pragma once

#include "core/stage/picture.h"

#include <QImage>

namespace nacre {

inline QImage imageOf(const Picture& drawn) {
    return QImage(drawn.rgba.data(), drawn.size.x, drawn.size.y, QImage::Format_RGBA8888).copy();
}

} // namespace nacre
