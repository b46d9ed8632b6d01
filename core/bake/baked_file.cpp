#include "core/bake/baked_file.h"

#include "core/base/color.h"
#include "core/base/files.h"
#include "core/graph/links.h"

#include <ImfRgbaFile.h>
#include <ImfStdIO.h>
#include <QBuffer>

namespace nacre {
namespace {

/// What a float file holds for a texel.
glm::vec3 linearValue(const glm::vec4& texel, ValueType type) {
    const glm::vec3 value = texel.a > 0 ? glm::vec3(texel) / texel.a : glm::vec3(0);
    return type == ValueType::Normal ? value / std::max(glm::length(value), 1e-6F) * 0.5F + 0.5F : value;
}

std::string encodeExr(const ProbeImage& image) {
    Imf::StdOSStream stream;
    {
        Imf::RgbaOutputFile file(stream, Imf::Header(image.side, image.side), Imf::WRITE_RGB);
        std::vector<Imf::Rgba> row(image.side);
        file.setFrameBuffer(row.data(), 1, 0);
        for (auto texel = image.texels.begin(); texel != image.texels.end(); file.writePixels(1)) {
            for (Imf::Rgba& pixel : row) {
                const glm::vec3 value = glm::clamp<3, float>(linearValue(*texel++, image.type), -HALF_MAX, HALF_MAX);
                pixel = {value.r, value.g, value.b};
            }
        }
    }
    return stream.str();
}

} // namespace

QImage toPicture(const ProbeImage& image, QImage::Format format) {
    QImage picture(image.side, image.side, QImage::Format_RGBA64);
    auto texel = image.texels.begin();
    for (int y = 0; y < image.side; ++y) {
        for (QRgba64& pixel : std::span(reinterpret_cast<QRgba64*>(picture.scanLine(y)), image.side)) {
            glm::vec3 value = glm::clamp(linearValue(*texel, image.type), 0.0F, 1.0F);
            if (image.type == ValueType::Color) {
                value = {linearToSrgb(value.r), linearToSrgb(value.g), linearToSrgb(value.b)};
            }
            const glm::u16vec4 codes(glm::vec4(value, (texel++)->a) * 65535.0F + 0.5F);
            pixel = qRgba64(codes.r, codes.g, codes.b, codes.a);
        }
    }
    return picture.convertToFormat(format);
}

bool needsFloats(const ProbeImage& image) {
    constexpr float halfALevel = 0.5F / 255;
    return std::ranges::any_of(image.texels, [&](const glm::vec4& texel) {
        const glm::vec3 fromMiddle = glm::abs(linearValue(texel, image.type) - 0.5F);
        return glm::any(glm::greaterThan(fromMiddle, glm::vec3(0.5F + halfALevel)));
    });
}

void saveBake(const ProbeImage& image, const Path& file) {
    if (lowerCaseExtension(file) == ".exr") {
        writeFile(file, bytesOf(encodeExr(image)));
        return;
    }
    // For a PNG, Qt's quality is the speed of its compression.
    constexpr int quickQuality = 80;
    QBuffer png;
    const QImage::Format format = image.type == ValueType::Number ? QImage::Format_Grayscale16 : QImage::Format_RGB888;
    if (!toPicture(image, format).save(&png, "png", quickQuality)) {
        throw Error(file, "cannot be encoded");
    }
    writeFile(file, bytesOf(std::string_view(png.data().constData(), png.data().size())));
}

std::string useBake(MaterialEditor& editor, const Wire& output, ValueType type, const Path& file,
                    const std::optional<glm::dvec2>& position) {
    TextureInput texture{file};
    if (type == ValueType::Number) {
        texture.channel = Channel::Red;
    } else if (type != ValueType::Color && type != ValueType::Normal) {
        texture.colorSpace = ColorSpace::Linear;
    }
    const bool isNormal = type == ValueType::Normal;
    std::string id =
        editor.addNode(Node{{{{isNormal ? "map" : "image", texture}}, position}, isNormal ? "normalImage" : "image"});
    Wire result{id};
    if (type == ValueType::Vector2 || type == ValueType::Vector3) {
        // An image gives a colour, which other inputs would convert in another way.
        Node vector = conversionTo(type, result);
        vector.position = position ? std::optional(*position + glm::dvec2(200, 0)) : std::nullopt;
        result.node = editor.addNode(std::move(vector));
    }
    moveLinks(editor, output, result);
    return id;
}

} // namespace nacre
