#include "core/convert/input_texels.h"

#include "core/texture/raster.h"
#include "core/texture/texel_encoding.h"

namespace nacre {
namespace {

/// The two texels of a line that a sampler blends at the centre of a finer line's texel.
struct Taps {
    int first = 0;
    int second = 0;
    float towardSecond = 0;

    Taps(int index, int fineSize, int size, Wrap wrap, Filter filter) {
        const double place = (index + 0.5) * size / fineSize - 0.5;
        const auto below = static_cast<int>(std::floor(place));
        const auto inside = [&](int texel) {
            return wrap == Wrap::Repeat ? (texel + size) % size : std::clamp(texel, 0, size - 1);
        };
        first = inside(below);
        second = inside(below + 1);
        towardSecond = static_cast<float>(filter == Filter::Nearest ? std::round(place - below) : place - below);
    }
};

std::vector<ChannelSource> sourcesOf(const TextureInput& texture, ValueType type) {
    const TextureRecipe recipe = recipeFor(texture, type);
    const bool isGrey = fetchedType(texture, type) == ValueType::Number;
    std::vector<ChannelSource> sources(3);
    for (int index = 0; index < 3; ++index) {
        sources[index] = {isGrey ? static_cast<int>(recipe.channel) : index, recipe.srgb, recipe.invert};
    }
    return sources;
}

} // namespace

InputTexels::InputTexels(const SurfaceInput& input, const Image* image) {
    if (const TextureInput* texture = input.texture()) {
        m_size = {image->width, image->height};
        m_factor = texture->factor.value;
        m_sampler = {texture->wrapU, texture->wrapV, texture->filter};
        m_rows.emplace(*image, sourcesOf(*texture, input.definition->type));
    } else {
        m_factor = glm::clamp(std::get<Constant>(input.value).value, 0.0, 1.0);
    }
}

void InputTexels::read(int y, int height, std::span<glm::vec3> row) const {
    if (glm::ivec2(row.size(), height) == m_size || !m_rows) {
        readOwnRow(y, row);
    } else {
        readEnlarged(y, height, row);
    }
}

void InputTexels::readOwnRow(int y, std::span<glm::vec3> row) const {
    if (!m_rows) {
        std::ranges::fill(row, m_factor);
        return;
    }
    m_rows->read(y, floatsOf(row));
    const glm::vec3 factor = m_factor;
    for (glm::vec3& texel : row) {
        // A float image may hold infinity, and the factor may be 0.
        texel = glm::clamp(glm::clamp(texel, -largestHalf, largestHalf) * factor, 0.0F, 1.0F);
    }
}

void InputTexels::readEnlarged(int y, int height, std::span<glm::vec3> row) const {
    const Taps rows(y, height, m_size.y, m_sampler.wrapV, m_sampler.filter);
    std::vector<glm::vec3> line(m_size.x);
    std::vector<glm::vec3> next(m_size.x);
    readOwnRow(rows.first, line);
    readOwnRow(rows.second, next);
    for (int x = 0; x < m_size.x; ++x) {
        line[x] = glm::mix(line[x], next[x], rows.towardSecond);
    }
    const auto width = static_cast<int>(row.size());
    for (int x = 0; x < width; ++x) {
        const Taps columns(x, width, m_size.x, m_sampler.wrapU, m_sampler.filter);
        row[x] = glm::mix(line[columns.first], line[columns.second], columns.towardSecond);
    }
}

bool coincide(const TextureInput& first, const TextureInput& second) {
    const auto manner = [](const TextureInput& texture) {
        return std::tuple(texture.uvSet, texture.transform.value_or(UvTransform()), texture.wrapU, texture.wrapV,
                          texture.filter);
    };
    return manner(first) == manner(second);
}

} // namespace nacre
