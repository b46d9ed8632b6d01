#include "core/texture/error_trap.h"
#include "core/texture/image_decoder.h"

#include <png.h>

#include <bit>
#include <fstream>

namespace nacre {
namespace {

struct PngState {
    png_structp png = nullptr;
    png_infop header = nullptr;

    ~PngState() { png_destroy_read_struct(&png, &header, nullptr); }
};

void onError(png_structp png, png_const_charp cause) {
    static_cast<ErrorTrap*>(png_get_error_ptr(png))->spring(cause);
}

/// Warnings are about colour profiles and other chunks that Nacre does not use.
void onWarning(png_structp /*png*/, png_const_charp /*text*/) {}

void onRead(png_structp png, png_bytep target, std::size_t size) {
    auto& file = *static_cast<std::ifstream*>(png_get_io_ptr(png));
    if (!file.read(reinterpret_cast<char*>(target), static_cast<std::streamsize>(size))) {
        png_error(png, cutShortCause);
    }
}

class PngDecoder final : public ImageDecoder {
public:
    explicit PngDecoder(const Path& path) : m_file(path, std::ios::binary) {
        m_trap.run([this] {
            m_state.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &m_trap, onError, onWarning);
            m_state.header = png_create_info_struct(m_state.png);
            png_set_read_fn(m_state.png, &m_file, onRead);
            png_read_info(m_state.png, m_state.header);
        });
    }

    ImageInfo info() const override {
        const auto& [png, header] = m_state;
        return {static_cast<int>(png_get_image_width(png, header)), static_cast<int>(png_get_image_height(png, header)),
                png_get_bit_depth(png, header) == 16 ? 16 : 8,
                hasColorType(PNG_COLOR_MASK_ALPHA) || png_get_valid(png, header, PNG_INFO_tRNS) != 0};
    }

    Image decode() override { return decodeTop(info().height); }

    Image decodeTop(int rows) override {
        const bool isInterlaced = png_get_interlace_type(m_state.png, m_state.header) != PNG_INTERLACE_NONE;
        ImageInfo part = info();
        part.height = isInterlaced ? part.height : rows;
        const bool isGrey = !hasColorType(PNG_COLOR_MASK_COLOR) && !info().hasAlpha;
        Image image = blankImage(part, isGrey ? 1 : 4);
        m_trap.run([&] { readRows(image); });
        return image;
    }

private:
    bool hasColorType(int mask) const { return (png_get_color_type(m_state.png, m_state.header) & mask) != 0; }

    void readRows(Image& image) const {
        png_structp png = m_state.png;
        png_set_expand(png);
        if (image.channels == 4) {
            constexpr png_uint_32 opaque = 0xFFFF;
            png_set_gray_to_rgb(png);
            png_set_add_alpha(png, opaque, PNG_FILLER_AFTER);
        }
        if constexpr (std::endian::native == std::endian::little) {
            png_set_swap(png);
        }
        const int passes = png_set_interlace_handling(png);
        png_read_update_info(png, m_state.header);
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < image.height; ++y) {
                png_read_row(png, rowStart(image, y), nullptr);
            }
        }
    }

    std::ifstream m_file;
    ErrorTrap m_trap;
    PngState m_state;
};

} // namespace

std::unique_ptr<ImageDecoder> openPng(const Path& path) {
    return std::make_unique<PngDecoder>(path);
}

} // namespace nacre
