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

namespace nacre {
namespace {

/// The height of DWAB's blocks, which are the tallest of any compression.
constexpr int rowsPerBand = 256;

Imf::Header readHeader(const std::string& fileName) {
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

    Image decode() override {
        const bool isMoreThanLuminance = m_channels[0] == "Y" && (has("RY") || has("A"));
        return isMoreThanLuminance ? decodeLuminanceChroma() : decodeChannels();
    }

private:
    bool has(const std::string& channel) const { return m_header.channels().findChannel(channel) != nullptr; }

    Image decodeChannels() const {
        Image image = blankImage(info(), static_cast<int>(m_channels.size()));
        const Imath::Box2i window = m_header.dataWindow();
        const std::size_t bytesPerTexel = m_channels.size() * sizeof(float);
        constexpr std::array<double, 4> whenAbsent{0, 0, 0, 1};
        Imf::FrameBuffer frame;
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
            frame.insert(m_channels[channel],
                         Imf::Slice::Make(Imf::FLOAT, rowStart(image, 0) + channel * sizeof(float), window,
                                          bytesPerTexel, bytesPerTexel * image.width, 1, 1, whenAbsent[channel]));
        }
        parallelFor((image.height + rowsPerBand - 1) / rowsPerBand, [&](std::size_t band) {
            const int top = window.min.y + static_cast<int>(band) * rowsPerBand;
            Imf::InputFile file(m_fileName.c_str());
            if (file.header().dataWindow() != window) {
                throw std::runtime_error("it changed while it was read");
            }
            file.setFrameBuffer(frame);
            file.readPixels(top, std::min(top + rowsPerBand - 1, window.max.y));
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
