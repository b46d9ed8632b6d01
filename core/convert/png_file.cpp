#include "core/convert/png_file.h"

#include "core/texture/error_trap.h"

#include <png.h>
#include <zlib.h>

#include <bit>

namespace nacre {
namespace {

struct PngState {
    png_structp png = nullptr;
    png_infop header = nullptr;

    ~PngState() { png_destroy_write_struct(&png, &header); }
};

void onError(png_structp png, png_const_charp cause) {
    static_cast<ErrorTrap*>(png_get_error_ptr(png))->spring(cause);
}

void onWrite(png_structp png, png_bytep data, std::size_t size) {
    auto& file = *static_cast<Bytes*>(png_get_io_ptr(png));
    file.insert(file.end(), data, data + size);
}

void writeImage(const PngState& state, const Image& image, ByteView samples, PngAlpha alpha) {
    const auto& [png, header] = state;
    const int colorType = alpha == PngAlpha::Kept ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB;
    png_set_IHDR(png, header, image.width, image.height, image.bitsPerChannel(),
                 image.channels == 1 ? PNG_COLOR_TYPE_GRAY : colorType, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Photographs repeat too little to repay trying each filter, or searching for matches.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, header);
    if (image.channels == 4 && alpha == PngAlpha::LeftOut) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    if constexpr (std::endian::native == std::endian::little) {
        png_set_swap(png);
    }
    for (std::size_t row = 0; row < samples.size(); row += samples.size() / image.height) {
        png_write_row(png, &samples[row]);
    }
    png_write_end(png, nullptr);
}

} // namespace

Bytes encodePng(const Image& image, PngAlpha alpha) {
    const ByteView samples = std::visit([](const auto& values) { return bytesOf(values); }, image.samples);
    Bytes file;
    ErrorTrap trap;
    PngState state;
    trap.run([&] {
        state.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, &trap, onError, nullptr);
        state.header = png_create_info_struct(state.png);
        png_set_write_fn(state.png, &file, onWrite, [](png_structp) {});
        writeImage(state, image, samples, alpha);
    });
    return file;
}

} // namespace nacre
