// JPEG through libjpeg-turbo itself: Qt's plugin fills what a damaged file lacks with grey, and reports success.
#include "core/base/files.h"
#include "core/texture/error_trap.h"
#include "core/texture/image_decoder.h"

#include <jpeglib.h>

#include <jerror.h>

#include <algorithm>
#include <array>

namespace nacre {
namespace {

struct JpegState {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{};

    ~JpegState() { jpeg_destroy_decompress(&jpeg); }
};

void onError(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> cause{};
    jpeg->err->format_message(jpeg, cause.data());
    static_cast<ErrorTrap*>(jpeg->client_data)
        ->spring(jpeg->err->msg_code == JWRN_JPEG_EOF ? cutShortCause : cause.data());
}

void onMessage(j_common_ptr jpeg, int /*level*/) {
    constexpr std::array warningsOfLostTexels{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC,
                                              JWRN_BOGUS_PROGRESSION};
    if (std::ranges::count(warningsOfLostTexels, jpeg->err->msg_code) > 0) {
        onError(jpeg);
    }
}

class JpegDecoder final : public ImageDecoder {
public:
    explicit JpegDecoder(const Path& path) : m_bytes(readFile(path)) {
        m_state.jpeg.err = jpeg_std_error(&m_state.errors);
        m_state.jpeg.client_data = &m_trap;
        m_state.errors.error_exit = onError;
        m_state.errors.emit_message = onMessage;
        m_trap.run([this] {
            jpeg_create_decompress(&m_state.jpeg);
            jpeg_mem_src(&m_state.jpeg, m_bytes.data(), m_bytes.size());
            jpeg_read_header(&m_state.jpeg, TRUE);
        });
    }

    ImageInfo info() const override {
        return {static_cast<int>(m_state.jpeg.image_width), static_cast<int>(m_state.jpeg.image_height), 8, false};
    }

    Image decode() override { return decodeTop(info().height); }

    Image decodeTop(int rows) override {
        jpeg_decompress_struct& jpeg = m_state.jpeg;
        if (jpeg.out_color_space == JCS_CMYK) {
            throw std::runtime_error("it is CMYK; save it as RGB");
        }
        const bool isGrey = jpeg.out_color_space == JCS_GRAYSCALE;
        jpeg.out_color_space = isGrey ? JCS_GRAYSCALE : JCS_EXT_RGBA;
        Image image = blankImage({info().width, rows}, isGrey ? 1 : 4);
        m_trap.run([&] {
            jpeg_start_decompress(&jpeg);
            for (int y = 0; y < image.height; ++y) {
                JSAMPROW row = rowStart(image, y);
                jpeg_read_scanlines(&jpeg, &row, 1);
            }
        });
        return image;
    }

private:
    Bytes m_bytes;
    ErrorTrap m_trap;
    JpegState m_state;
};

} // namespace

std::unique_ptr<ImageDecoder> openJpeg(const Path& path) {
    return std::make_unique<JpegDecoder>(path);
}

} // namespace nacre
