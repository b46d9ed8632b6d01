#include "core/convert/converted_maps.h"

#include "core/base/bytes.h"
#include "core/convert/reflectance.h"
#include "core/texture/raster.h"
#include "core/texture/texel_encoding.h"

namespace nacre {
namespace {

/// An image that is filled from linear values. Different rows may be written at once.
class MapWriter {
public:
    MapWriter(glm::ivec2 size, TextureFormat format)
        : m_format(format), m_image{size.x, size.y, format == TextureFormat::Rgba8Srgb ? 4 : 1} {
        const std::size_t count = static_cast<std::size_t>(size.x) * size.y * m_image.channels;
        m_image.samples = format == TextureFormat::R16 ? Image::Samples(std::vector<std::uint16_t>(count))
                                                       : Image::Samples(Bytes(count));
        m_bytes = std::visit(
            [](auto& samples) {
                return std::span(reinterpret_cast<std::uint8_t*>(samples.data()), bytesOf(samples).size());
            },
            m_image.samples);
    }

    void write(int y, std::span<const glm::vec3> row) {
        std::vector<float> values(row.size() * m_image.channels, 1);
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (m_image.channels == 1) {
                values[x] = row[x].r;
            } else {
                std::copy_n(&row[x].r, 3, &values[4 * x]);
            }
        }
        const std::size_t rowBytes = m_bytes.size() / m_image.height;
        encodeTexels(m_format, values, m_bytes.subspan(y * rowBytes, rowBytes));
        if (y == 0) {
            m_first = row.front();
        }
    }

    Image image() && { return std::move(m_image); }

    ConvertedMap simplest() && {
        const ByteView shifted = m_bytes.subspan(m_bytes.size() / m_image.height / m_image.width);
        if (std::equal(shifted.begin(), shifted.end(), m_bytes.begin())) {
            // Further digits would be the noise of single precision.
            constexpr double steps = 1e5;
            return Constant::ofSize(std::min(m_image.channels, 3), glm::round(glm::dvec3(m_first) * steps) / steps);
        }
        return std::move(m_image);
    }

private:
    TextureFormat m_format;
    Image m_image;
    std::span<std::uint8_t> m_bytes; ///< Of that image.
    glm::vec3 m_first{0};
};

void convertInPlace(Workflow from, glm::vec3& color, glm::vec3& reflection) {
    if (from == Workflow::MetalRough) {
        const SpecularColor converted = toSpecGloss({color, reflection.r});
        color = converted.diffuse;
        reflection = converted.specular;
    } else {
        const MetalColor converted = toMetalRough({color, reflection});
        color = converted.baseColor;
        reflection = glm::vec3(converted.metallic);
    }
}

} // namespace

ConvertedColors convertColors(const ColorTexels& source) {
    const glm::ivec2 size = source.size();
    MapWriter colors(size, TextureFormat::Rgba8Srgb);
    MapWriter reflections(size, source.workflow == Workflow::MetalRough ? TextureFormat::Rgba8Srgb : TextureFormat::R8);
    forEachRow<glm::vec3>(size.y, 2 * size.x, [&](int y, std::span<glm::vec3> scratch) {
        const std::span color = scratch.first(size.x);
        const std::span reflection = scratch.last(size.x);
        source.color.read(y, size.y, color);
        source.reflection.read(y, size.y, reflection);
        for (int x = 0; x < size.x; ++x) {
            convertInPlace(source.workflow, color[x], reflection[x]);
        }
        colors.write(y, color);
        reflections.write(y, reflection);
    });
    return {std::move(colors).simplest(), std::move(reflections).simplest()};
}

Image invertFinish(const InputTexels& finish, bool hasSixteenBits) {
    const glm::ivec2 size = finish.size();
    MapWriter inverse(size, hasSixteenBits ? TextureFormat::R16 : TextureFormat::R8);
    forEachRow<glm::vec3>(size.y, size.x, [&](int y, std::span<glm::vec3> row) {
        finish.read(y, size.y, row);
        std::ranges::transform(row, row.begin(), [](const glm::vec3& texel) { return 1.0F - texel; });
        inverse.write(y, row);
    });
    return std::move(inverse).image();
}

} // namespace nacre
