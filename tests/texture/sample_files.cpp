#include "tests/texture/sample_files.h"

#include "core/base/files.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <stb_image_write.h>

namespace nacre::test {

void writeTga(const Path& path, const QImage& image, bool runLengthEncoded) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    stbi_write_tga_with_rle = runLengthEncoded ? 1 : 0;
    stbi_write_tga(toUtf8(path).c_str(), rgba.width(), rgba.height(), 4, rgba.constBits());
}

void writeRadiance(const Path& path, int width, int height) {
    std::vector<float> samples;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            samples.insert(samples.end(), {static_cast<float>(x), static_cast<float>(y), 128});
        }
    }
    stbi_write_hdr(toUtf8(path).c_str(), width, height, 3, samples.data());
}

void writeExr(const Path& path, const ExrContent& content) {
    const QRect& area = content.window;
    const Imath::Box2i window({area.left(), area.top()}, {area.right(), area.bottom()});
    Imf::Header header(window, window);
    header.compression() = content.compression;
    Imf::FrameBuffer frame;
    std::vector<std::vector<float>> planes(content.channels.size());
    for (int channel = 0; channel < std::ssize(planes); ++channel) {
        for (int index = 0; index < area.width() * area.height(); ++index) {
            planes[channel].push_back(content.value(index % area.width(), index / area.width(), channel));
        }
        header.channels().insert(content.channels[channel], Imf::Channel(Imf::FLOAT));
        frame.insert(content.channels[channel], Imf::Slice::Make(Imf::FLOAT, planes[channel].data(), window));
    }
    Imf::OutputFile file(toUtf8(path).c_str(), header);
    file.setFrameBuffer(frame);
    file.writePixels(area.height());
}

void writeChromaExr(const Path& path, float red, float green, float blue) {
    constexpr int side = 8;
    const std::vector<Imf::Rgba> row(side, Imf::Rgba(red, green, blue));
    Imf::RgbaOutputFile file(toUtf8(path).c_str(), side, side, Imf::WRITE_YC);
    file.setFrameBuffer(row.data(), 1, 0);
    file.writePixels(side);
}

} // namespace nacre::test
