#include "core/texture/float_image_file.h"

#include "core/base/files.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <stb_image_write.h>

namespace nacre {
namespace {

std::string asRadiance(const Image& image, const std::vector<float>& samples) {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_hdr_to_func(append, &bytes, image.width, image.height, image.channels, samples.data());
    return bytes;
}

std::string asOpenExr(const Image& image, const std::vector<float>& samples) {
    Imf::Header header(image.width, image.height);
    Imf::FrameBuffer buffer;
    const float* first = samples.data();
    for (const char* channel : {"R", "G", "B"}) {
        header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
        buffer.insert(channel,
                      Imf::Slice::Make(Imf::FLOAT, first++, header.dataWindow(), image.channels * sizeof(float)));
    }
    Imf::StdOSStream stream;
    {
        // It is complete once it is destroyed.
        Imf::OutputFile output(stream, header);
        output.setFrameBuffer(buffer);
        output.writePixels(image.height);
    }
    return stream.str();
}

} // namespace

bool isFloatImageName(const Path& file) {
    const std::string extension = lowerCaseExtension(file);
    return extension == ".hdr" || extension == ".exr";
}

void saveFloatImage(const Image& image, const Path& file) {
    if (!isFloatImageName(file)) {
        throw Error(file, "its name must end in .hdr or .exr");
    }
    const auto& samples = std::get<std::vector<float>>(image.samples);
    writeFile(file,
              bytesOf(lowerCaseExtension(file) == ".hdr" ? asRadiance(image, samples) : asOpenExr(image, samples)));
}

} // namespace nacre
