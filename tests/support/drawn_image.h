// What the OpenGL renderer drew, as a QImage.
#pragma once

#include "core/stage/picture.h"

#include <QImage>

namespace nacre::test {

inline QImage imageOf(const Picture& drawn) {
    return QImage(drawn.rgba.data(), drawn.size.x, drawn.size.y, QImage::Format_RGBA8888).copy();
}

} // namespace nacre::test
