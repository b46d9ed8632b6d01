// Writes the image files that Qt cannot.
#pragma once

#include "core/base/diagnostic.h"

#include <ImfCompression.h>
#include <QImage>

#include <functional>

namespace nacre::test {

/// With no footer.
void writeTga(const Path& path, const QImage& image, bool runLengthEncoded);

/// Texel (x, y) is (x, y, 128), which Radiance stores exactly.
void writeRadiance(const Path& path, int width, int height);

struct ExrContent {
    std::vector<std::string> channels;
    std::function<float(int x, int y, int channel)> value;
    Imf::Compression compression = Imf::ZIP_COMPRESSION;
    QRect window{0, 0, 16, 300};
};

/// In 32-bit floats.
void writeExr(const Path& path, const ExrContent& content);

/// One colour, as luminance with subsampled chroma.
void writeChromaExr(const Path& path, float red, float green, float blue);

} // namespace nacre::test
