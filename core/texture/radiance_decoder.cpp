// Radiance pictures (Ward 1991, "Real Pixels"). Rows are found first, so that they can be decoded on any thread.
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/texture/image_decoder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <sstream>

namespace nacre {
namespace {

/// Three mantissas and the exponent that they share.
constexpr std::size_t components = 4;

/// What a mantissa is multiplied by, for each exponent.
std::array<float, 256> makeFactors() {
    constexpr int bias = 128 + 8;
    std::array<float, 256> factors{};
    for (int exponent = 1; exponent < std::ssize(factors); ++exponent) {
        factors[exponent] = std::ldexp(1.0F, exponent - bias);
    }
    return factors;
}

/// Takes `count` bytes off the front of `rest`.
ByteView takeBytes(ByteView& rest, std::size_t count) {
    if (count > rest.size()) {
        throw std::runtime_error(cutShortCause);
    }
    const ByteView taken = rest.first(count);
    rest = rest.subspan(count);
    return taken;
}

/// No colour is stored with such small mantissas, so they can mark a run-length coded row.
bool isCoded(ByteView row, std::size_t width) {
    constexpr std::size_t narrowestCoded = 8;
    return width >= narrowestCoded && row.size() >= components && row[0] == 2 && row[1] == 2 && row[2] < 128;
}

/// Takes a coded row off `rest`. It holds one component after another, in packets: `use(place, count, bytes)` gets
/// `count` bytes, or one that stands for them all.
template <typename Use>
void takeCodedRow(ByteView& rest, std::size_t width, const Use& use) {
    constexpr std::size_t runMark = 128;
    const ByteView start = takeBytes(rest, components);
    if (std::size_t{256} * start[2] + start[3] != width) {
        throw std::runtime_error("a row is not as wide as the picture");
    }
    for (std::size_t place = 0, end = width; place < components * width; end += width) {
        while (place < end) {
            const std::size_t code = takeBytes(rest, 1)[0];
            const std::size_t count = code > runMark ? code - runMark : code;
            if (count == 0 || count > end - place) {
                throw std::runtime_error("its run-length coding is damaged");
            }
            use(place, count, takeBytes(rest, code > runMark ? 1 : count));
            place += count;
        }
    }
}

/// Writes RGBA floats. `planes` is room for the row's bytes.
void decodeRow(ByteView row, std::span<std::uint8_t> planes, float* samples) {
    static const std::array<float, 256> factors = makeFactors();
    const std::size_t width = planes.size() / components;
    const bool coded = isCoded(row, width);
    if (coded) {
        takeCodedRow(row, width, [&](std::size_t place, std::size_t count, ByteView bytes) {
            if (bytes.size() == 1) {
                std::ranges::fill(planes.subspan(place, count), bytes[0]);
            } else {
                std::ranges::copy(bytes, &planes[place]);
            }
        });
    }
    const std::uint8_t* texel = coded ? planes.data() : row.data();
    const std::size_t toNextTexel = coded ? 1 : components;
    const std::size_t toNextComponent = coded ? width : 1;
    for (std::size_t x = 0; x < width; ++x, texel += toNextTexel, samples += 4) {
        const float factor = factors[texel[3 * toNextComponent]];
        for (std::size_t channel = 0; channel < 3; ++channel) {
            samples[channel] = factor * static_cast<float>(texel[channel * toNextComponent]);
        }
        samples[3] = 1;
    }
}

class RadianceDecoder final : public ImageDecoder {
public:
    explicit RadianceDecoder(Path path) : m_path(std::move(path)) {
        std::ifstream file(m_path, std::ios::binary);
        std::string line;
        while (std::getline(file, line) && !line.empty()) {
            if (line.starts_with("FORMAT=") && !line.starts_with("FORMAT=32-bit_rle_rgbe")) {
                throw std::runtime_error("its colours are not RGBE");
            }
        }
        if (!std::getline(file, line) || file.eof()) {
            throw std::runtime_error(cutShortCause);
        }
        std::string rowOrder;
        std::string columnOrder;
        std::istringstream words(line);
        if (!(words >> rowOrder >> m_info.height >> columnOrder >> m_info.width) || rowOrder + columnOrder != "-Y+X") {
            throw std::runtime_error("its size is not given as -Y rows +X columns");
        }
        m_headerBytes = static_cast<std::size_t>(file.tellg());
    }

    ImageInfo info() const override { return m_info; }

    Image decode() override {
        findRows();
        Image image = blankImage(m_info, 4);
        forEachBand([&](int top, int rows) { decodeRows(top, rows, rowStart(image, top)); });
        return image;
    }

    void decodeBands(const TakeBand& take) override {
        findRows();
        forEachBand([&](int top, int rows) {
            Image band = blankImage({m_info.width, rows, m_info.bitsPerChannel}, 4);
            decodeRows(top, rows, rowStart(band, 0));
            take(top, band);
        });
    }

private:
    void findRows() {
        m_file = readFile(m_path);
        ByteView rest = m_file;
        takeBytes(rest, m_headerBytes);
        m_rows.resize(m_info.height);
        for (ByteView& row : m_rows) {
            row = rest;
            if (isCoded(row, m_info.width)) {
                takeCodedRow(rest, m_info.width, [](std::size_t, std::size_t, ByteView) {});
            } else {
                takeBytes(rest, components * m_info.width);
            }
        }
    }

    void forEachBand(const std::function<void(int top, int rows)>& body) const {
        parallelFor((m_info.height + bandAlignment - 1) / bandAlignment, [&](std::size_t band) {
            const int top = static_cast<int>(band) * bandAlignment;
            body(top, std::min(bandAlignment, m_info.height - top));
        });
    }

    void decodeRows(int top, int rows, std::uint8_t* target) const {
        Bytes planes(components * m_info.width);
        for (int y = 0; y < rows; ++y) {
            decodeRow(m_rows[top + y], planes, reinterpret_cast<float*>(target) + std::size_t{4} * y * m_info.width);
        }
    }

    Path m_path;
    ImageInfo m_info{.bitsPerChannel = 32};
    std::size_t m_headerBytes = 0;
    Bytes m_file;
    std::vector<ByteView> m_rows; ///< Each from its start to the end of the file.
};

} // namespace

std::unique_ptr<ImageDecoder> openRadiance(const Path& path) {
    return std::make_unique<RadianceDecoder>(path);
}

} // namespace nacre
