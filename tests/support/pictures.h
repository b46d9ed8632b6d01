// Paints and compares 8-bit pictures.
#pragma once

#include "tests/support/fixtures.h"

namespace nacre::test {

/// A small image of one colour.
QImage solid(QRgb color);

/// The peak signal-to-noise ratio in decibels, over red, green and blue. Infinite for equal pictures. Throws Error
/// where one is missing or their sizes differ, which would otherwise pass for a change.
double psnr(const QImage& first, const QImage& second);

} // namespace nacre::test
