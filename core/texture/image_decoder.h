// What image.cpp asks of each file format. A decoder reports a failure as a std::exception that gives the cause.
#pragma once

#include "core/texture/image.h"
#include "core/texture/image_bands.h"

#include <memory>

namespace nacre {

/// Reads the header when it is made, so that a size can be refused before anything is allocated for it.
class ImageDecoder {
public:
    ImageDecoder() = default;
    ImageDecoder(const ImageDecoder&) = delete;
    ImageDecoder& operator=(const ImageDecoder&) = delete;
    virtual ~ImageDecoder() = default;

    virtual ImageInfo info() const = 0;
    /// May be called once.
    virtual Image decode() = 0;
    /// In place of `decode`: at least that many rows.
    virtual Image decodeTop(int /*rows*/) { return decode(); }
    /// In place of `decode`: as `loadBands`.
    virtual void decodeBands(const TakeBand& take) { take(0, decode()); }
};

constexpr const char* cutShortCause = "the file is cut short";

/// A transparent black image for a decoder to fill.
Image blankImage(const ImageInfo& info, int channels);
std::uint8_t* rowStart(Image& image, int y);

std::unique_ptr<ImageDecoder> openPng(const Path& path);
std::unique_ptr<ImageDecoder> openJpeg(const Path& path);
std::unique_ptr<ImageDecoder> openExr(const Path& path);
std::unique_ptr<ImageDecoder> openRadiance(const Path& path);
std::unique_ptr<ImageDecoder> openTga(const Path& path);
/// TIFF, WebP and BMP.
std::unique_ptr<ImageDecoder> openWithQt(const Path& path);

} // namespace nacre
