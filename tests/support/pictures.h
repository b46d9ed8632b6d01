// Paints and compares 8-bit pictures.
#pragma once

#include "tests/support/fixtures.h"

namespace nacre::test {

/// A small image of one colour.
QImage solid(QRgb color);

/// The peak signal-to-noise ratio in decibels, over red, green and blue. Infinite for equal pictures; 0 where one is
/// missing or their sizes differ.
double psnr(const QImage& first, const QImage& second);

} // namespace nacre::test
