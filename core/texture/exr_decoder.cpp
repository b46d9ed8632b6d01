#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/texture/image_decoder.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace nacre {
namespace {

/// The height of DWAB's blocks, which are the tallest of any compression.
constexpr int rowsPerBlock = 256;

/// Each reader holds several copies of a block, so their number bounds the memory that bands take.
constexpr int mostBandReaders = 4;

/// OpenEXR allocates what an attribute says that it needs, up to 2 GB, before it reads any of that.
void checkAttributeSizes(const Path& path) {
    constexpr std::streamoff firstAttribute = 8;
    const auto fileEnd = static_cast<std::streamoff>(fileSize(path));
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(firstAttribute);
    for (std::string name, type; std::getline(stream, name, '\0') && !name.empty();) {
        std::uint32_t size = 0;
        std::getline(stream, type, '\0').read(reinterpret_cast<char*>(&size), sizeof size);
        if (!stream || size > fileEnd - stream.tellg()) {
            throw std::runtime_error("its header is damaged, or cut short");
        }
        stream.seekg(size, std::ios::cur);
    }
}

Imf::Header readHeader(const std::string& fileName) {
    checkAttributeSizes(fromUtf8(fileName));
    struct {
        int magic;
        int version;
    } start{};
    Imf::StdIFStream stream(fileName.c_str());
    stream.read(reinterpret_cast<char*>(&start), sizeof start);
    Imf::Header header;
    header.readFrom(stream, start.version);
    header.sanityCheck();
    return header;
}

/// The file's names for the image's channels: four, of which alpha may be absent, or one for grey.
std::vector<std::string> chooseChannels(const Imf::ChannelList& channels) {
    std::set<std::string> layers;
    channels.layers(layers);
    layers.insert("");
    for (const std::string& layer : layers) {
        const std::string prefix = layer.empty() ? "" : layer + ".";
        if (channels.findChannel(prefix + "R") != nullptr && channels.findChannel(prefix + "G") != nullptr) {
            return {prefix + "R", prefix + "G", prefix + "B", prefix + "A"};
        }
    }
    if (channels.begin() == channels.end()) {
        throw std::runtime_error("it has no channels");
    }
    return {channels.findChannel("Y") != nullptr ? "Y" : channels.begin().name()};
}

class ExrDecoder final : public ImageDecoder {
public:
    explicit ExrDecoder(const Path& path)
        : m_fileName(toUtf8(path)), m_header(readHeader(m_fileName)), m_channels(chooseChannels(m_header.channels())) {}

    ImageInfo info() const override {
        const Imath::V2i size = m_header.dataWindow().size() + Imath::V2i(1);
        return {size.x, size.y, 32, has(m_channels.size() == 4 ? m_channels[3] : "A")};
    }

    Image decode() override { return isMoreThanLuminance() ? decodeLuminanceChroma() : decodeChannels(); }

    void decodeBands(const TakeBand& take) override {
        if (isMoreThanLuminance()) {
            take(0, decodeLuminanceChroma());
            return;
        }
        const ImageInfo whole = info();
        const int readers = std::min(blocks(), mostBandReaders);
        parallelFor(readers, [&](std::size_t reader) {
            Imf::InputFile file(m_fileName.c_str());
            Image band;
            for (int top = 0; top < whole.height; top += bandAlignment) {
                if (top / rowsPerBlock % readers != static_cast<int>(reader)) {
                    continue;
                }
                if (const int rows = std::min(bandAlignment, whole.height - top); rows != band.height) {
                    band = blankImage({whole.width, rows, whole.bitsPerChannel}, static_cast<int>(m_channels.size()));
                }
                readRows(file, top, band.height, rowStart(band, 0));
                take(top, band);
            }
        });
    }

private:
    bool has(const std::string& channel) const { return m_header.channels().findChannel(channel) != nullptr; }
    bool isMoreThanLuminance() const { return m_channels[0] == "Y" && (has("RY") || has("A")); }
    int blocks() const { return (info().height + rowsPerBlock - 1) / rowsPerBlock; }

    void readRows(Imf::InputFile& file, int top, int rows, std::uint8_t* target) const {
        Imath::Box2i window = m_header.dataWindow();
        if (file.header().dataWindow() != window) {
            throw std::runtime_error("it changed while it was read");
        }
        window.min.y += top;
        window.max.y = window.min.y + rows - 1;
        const std::size_t bytesPerTexel = m_channels.size() * sizeof(float);
        constexpr std::array<double, 4> whenAbsent{0, 0, 0, 1};
        Imf::FrameBuffer frame;
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
            frame.insert(m_channels[channel],
                         Imf::Slice::Make(Imf::FLOAT, target + channel * sizeof(float), window, bytesPerTexel,
                                          bytesPerTexel * info().width, 1, 1, whenAbsent[channel]));
        }
        file.setFrameBuffer(frame);
        file.readPixels(window.min.y, window.max.y);
    }

    Image decodeChannels() const {
        Image image = blankImage(info(), static_cast<int>(m_channels.size()));
        parallelFor(blocks(), [&](std::size_t block) {
            const int top = static_cast<int>(block) * rowsPerBlock;
            Imf::InputFile file(m_fileName.c_str());
            readRows(file, top, std::min(rowsPerBlock, image.height - top), rowStart(image, top));
        });
        return image;
    }

    Image decodeLuminanceChroma() const {
        Image image = blankImage(info(), 4);
        const Imath::Box2i window = m_header.dataWindow();
        Imf::RgbaInputFile file(m_fileName.c_str());
        std::vector<Imf::Rgba> row(file.dataWindow().size().x + 1);
        file.setFrameBuffer(row.data() - file.dataWindow().min.x, 1, 0);
        auto sample = std::get<std::vector<float>>(image.samples).begin();
        for (int y = window.min.y; y <= window.max.y; ++y) {
            file.readPixels(y);
            for (int x = 0; x < image.width; ++x) {
                const Imf::Rgba& texel = row.at(x);
                sample = std::ranges::copy(std::array<float, 4>{texel.r, texel.g, texel.b, texel.a}, sample).out;
            }
        }
        return image;
    }

    std::string m_fileName;
    Imf::Header m_header;
    std::vector<std::string> m_channels;
};

} // namespace

std::unique_ptr<ImageDecoder> openExr(const Path& path) {
    return std::make_unique<ExrDecoder>(path);
}

} // namespace nacre
