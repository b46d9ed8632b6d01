#include "core/texture/image.h"

#include "core/base/files.h"
#include "core/texture/image_bands.h"
#include "core/texture/image_decoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <limits>

namespace nacre {
namespace {

using namespace std::string_view_literals;

struct FileFormat {
    std::string_view name;
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> signatures; ///< The ways in which such a file may start.
    std::unique_ptr<ImageDecoder> (*open)(const Path&);

    bool fitsName(const Path& path) const { return std::ranges::count(extensions, lowerCaseExtension(path)) > 0; }

    bool fitsStart(std::string_view start) const {
        return std::ranges::any_of(signatures, [&](std::string_view each) { return start.starts_with(each); });
    }
};

const std::array<FileFormat, 8> fileFormats{{
    {"PNG", {".png"}, {"\x89PNG"}, openPng},
    {"JPEG", {".jpg", ".jpeg"}, {"\xFF\xD8\xFF"}, openJpeg},
    {"OpenEXR", {".exr"}, {"v/1\x01"}, openExr},
    {"Radiance", {".hdr"}, {"#?RADIANCE", "#?RGBE"}, openRadiance},
    {"TIFF", {".tif", ".tiff"}, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}, openWithQt},
    {"WebP", {".webp"}, {"RIFF"}, openWithQt},
    {"BMP", {".bmp"}, {"BM"}, openWithQt},
    {"TGA", {".tga"}, {}, openTga},
}};

std::string readStart(const Path& path) {
    constexpr std::uintmax_t longestSignature = 10;
    std::error_code error;
    std::string start(std::min(std::filesystem::file_size(path, error), longestSignature), '\0');
    if (!error && !std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start))) {
        error.assign(errno, std::generic_category());
    }
    if (error) {
        throw Error(path, "cannot be read: " + error.message());
    }
    return start;
}

const FileFormat& identify(const Path& path) {
    const std::string start = readStart(path);
    for (const FileFormat& format : fileFormats) {
        if (format.signatures.empty() ? format.fitsName(path) : format.fitsStart(start)) {
            return format;
        }
    }
    if (start.starts_with("version ht")) {
        throw Error(path, "is a Git LFS pointer, and not the image: run git lfs pull");
    }
    throw Error(path, "is not a PNG, JPEG, TGA, TIFF, WebP, BMP, OpenEXR or Radiance image");
}

void checkSize(const ImageInfo& info) {
    if (std::min(info.width, info.height) < 1 || std::max(info.width, info.height) > largestImageSide) {
        throw std::runtime_error(
            fmt::format("it is {}x{}, and a side must be from 1 to {}", info.width, info.height, largestImageSide));
    }
}

template <typename Use>
auto withDecoder(const Path& path, Use use) {
    const FileFormat& format = identify(path);
    try {
        const std::unique_ptr<ImageDecoder> decoder = format.open(path);
        checkSize(decoder->info());
        return use(*decoder);
    } catch (const Error&) {
        throw;
    } catch (const std::exception& cause) {
        throw Error(path, fmt::format("cannot be read as {}: {}", format.name, cause.what()));
    }
}

} // namespace

int Image::bitsPerChannel() const {
    return std::visit([](const auto& values) { return static_cast<int>(8 * sizeof values[0]); }, samples);
}

glm::vec4 Image::at(int x, int y) const {
    const std::size_t first = (static_cast<std::size_t>(y) * width + x) * channels;
    const auto read = [&]<typename Sample>(const std::vector<Sample>& values) {
        constexpr float white = std::is_integral_v<Sample> ? std::numeric_limits<Sample>::max() : 1;
        const Sample* texel = &values[first];
        return channels == 1 ? glm::vec4(texel[0], texel[0], texel[0], white) / white
                             : glm::vec4(texel[0], texel[1], texel[2], texel[3]) / white;
    };
    return std::visit(read, samples);
}

Image blankImage(const ImageInfo& info, int channels) {
    Image image{info.width, info.height, channels, {}};
    const std::size_t count = static_cast<std::size_t>(info.width) * info.height * channels;
    if (info.bitsPerChannel == 8) {
        image.samples = std::vector<std::uint8_t>(count);
    } else if (info.bitsPerChannel == 16) {
        image.samples = std::vector<std::uint16_t>(count);
    } else {
        image.samples = std::vector<float>(count);
    }
    return image;
}

std::uint8_t* rowStart(Image& image, int y) {
    const std::size_t first = static_cast<std::size_t>(y) * image.width * image.channels;
    return std::visit([&](auto& values) { return reinterpret_cast<std::uint8_t*>(&values[first]); }, image.samples);
}

Image loadImage(const Path& path) {
    return withDecoder(path, [](ImageDecoder& decoder) { return decoder.decode(); });
}

Image loadTopOfImage(const Path& path, int rows) {
    return withDecoder(
        path, [rows](ImageDecoder& decoder) { return decoder.decodeTop(std::clamp(rows, 1, decoder.info().height)); });
}

void loadBands(const Path& path, const std::function<void(const ImageInfo&)>& begin, const TakeBand& take) {
    withDecoder(path, [&](ImageDecoder& decoder) {
        begin(decoder.info());
        decoder.decodeBands(take);
    });
}

ImageInfo inspectImage(const Path& path) {
    return withDecoder(path, [](const ImageDecoder& decoder) { return decoder.info(); });
}

bool isImageFile(const Path& path) {
    return std::ranges::any_of(fileFormats, [&](const FileFormat& format) { return format.fitsName(path); });
}

} // namespace nacre
