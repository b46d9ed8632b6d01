#include "core/texture/texture_builder.h"

#include "core/texture/ceilings.h"
#include "core/texture/enlarge.h"
#include "core/texture/image_rows.h"
#include "core/texture/ktx2_writer.h"
#include "core/texture/raster.h"
#include "core/texture/texel_encoding.h"

#include <bit>
#include <optional>

namespace nacre {
namespace {

bool readsOneChannel(const TextureRecipe& recipe) {
    return recipe.role == TextureRole::Scalar || recipe.role == TextureRole::Ceilings;
}

TextureFormat chooseFormat(const Image& image, const TextureRecipe& recipe) {
    const bool isWide = image.bitsPerChannel() > 8;
    const bool isScalar = recipe.role == TextureRole::Scalar;
    if (image.isFloat()) {
        return isScalar ? TextureFormat::R16Float : TextureFormat::Rgba16Float;
    }
    if (readsOneChannel(recipe)) {
        // Eight linear bits would merge the dark steps of an sRGB channel.
        if (isWide || (recipe.srgb && recipe.channel != Channel::Alpha)) {
            return isScalar ? TextureFormat::R16 : TextureFormat::Rgba16;
        }
        return isScalar ? TextureFormat::R8 : TextureFormat::Rgba8;
    }
    if (isWide && recipe.role != TextureRole::Color) {
        return TextureFormat::Rgba16;
    }
    return recipe.srgb && recipe.role != TextureRole::Normal ? TextureFormat::Rgba8Srgb : TextureFormat::Rgba8;
}

std::vector<ChannelSource> chooseSources(const TextureRecipe& recipe) {
    if (readsOneChannel(recipe)) {
        return {{static_cast<int>(recipe.channel), recipe.srgb, recipe.invert}};
    }
    const bool flipsGreen = recipe.role == TextureRole::Normal && recipe.flipGreen;
    return {{0, recipe.srgb, recipe.invert},
            {1, recipe.srgb, recipe.invert != flipsGreen},
            {2, recipe.srgb, recipe.invert},
            {3}};
}

/// Values that are averaged just as they are stored.
template <typename Value>
struct PlainFilter {
    using Texel = Value;
    static Texel storedFromFile(Texel texel) { return texel; }
    static Texel meanFromFile(Texel texel) { return texel; }
    static Texel storedFromMean(Texel texel) { return texel; }
};

/// Normals are averaged as unit vectors; the shorter their mean, the wider they are spread (Toksvig 2005,
/// "Mipmapping Normal Maps").
struct NormalFilter {
    using Texel = glm::vec4;
    static constexpr float shortestSquared = 1e-8F;

    static Texel storedFromFile(Texel texel) { return {glm::vec3(texel), 0}; }

    static Texel meanFromFile(Texel texel) { return {directionOf(glm::vec3(texel) * 2.0F - 1.0F), 0}; }

    /// Fits a von Mises-Fisher lobe (Banerjee et al. 2005), whose sharpness is 2 / alpha^2.
    static Texel storedFromMean(Texel mean) {
        const float lengthSquared = std::clamp(glm::dot(mean, mean), shortestSquared, 1.0F);
        const float alphaSquared = 2 * (1 - lengthSquared) / (std::sqrt(lengthSquared) * (3 - lengthSquared));
        return {directionOf(mean) * 0.5F + 0.5F, std::sqrt(std::min(alphaSquared, 1.0F))};
    }

    static glm::vec3 directionOf(glm::vec3 vector) {
        const float lengthSquared = glm::dot(vector, vector);
        return lengthSquared < shortestSquared ? glm::vec3(0, 0, 1) : vector * (1 / std::sqrt(lengthSquared));
    }
};

/// A passenger is averaged beside the normal, and takes the place of z, which the shader works out again.
struct NormalWithPassengerFilter {
    using Texel = glm::vec4;

    static Texel storedFromFile(Texel texel) { return {texel.x, texel.y, texel.w, 0}; }
    static Texel meanFromFile(Texel texel) { return {glm::vec3(NormalFilter::meanFromFile(texel)), texel.w}; }

    static Texel storedFromMean(Texel mean) {
        const Texel normal = NormalFilter::storedFromMean({glm::vec3(mean), 0});
        return {normal.x, normal.y, mean.w, normal.w};
    }
};

/// A float file may hold infinity, which would spread through every mean.
void clampToHalfRange(std::span<float> values) {
    for (float& value : values) {
        value = std::clamp(value, -largestHalf, largestHalf);
    }
}

/// The levels of an image's full mip chain, of which the first `dropped` are not stored.
struct MipChain {
    int levels = 0;
    int dropped = 0;
    TextureShape stored;
};

MipChain planChain(const Image& image, const TextureRecipe& recipe) {
    const int side = std::max(image.width, image.height);
    const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(side)));
    int dropped = 0;
    while (recipe.largestSide > 0 && (side >> dropped) > recipe.largestSide) {
        ++dropped;
    }
    const int width = std::max(image.width >> dropped, 1);
    const int height = std::max(image.height >> dropped, 1);
    return {levels, dropped, {chooseFormat(image, recipe), width, height, levels - dropped}};
}

/// Each level has the ceilings of its own heights, so that a ray steps further where the surface is seen smaller.
Blob buildCeilings(const Image& image, const TextureRecipe& recipe) {
    const MipChain chain = planChain(image, recipe);
    Ktx2Writer writer(chain.stored);
    const ImageRows rows(image, chooseSources(recipe));
    Raster<float> heights(image.width, image.height);
    parallelFor(image.height, [&](std::size_t index) {
        const auto y = static_cast<int>(index);
        rows.read(y, heights.row(y));
        clampToHalfRange(heights.row(y));
    });
    for (int level = 0; level < chain.levels; ++level) {
        if (level >= chain.dropped) {
            forEachRowWithCeilings(heights, [&](int y, std::span<glm::vec4> row) {
                encodeTexels(chain.stored.format, floatsOf(row), writer.row(level - chain.dropped, y));
            });
        }
        heights = halve(heights);
    }
    return std::move(writer).finish();
}

/// `passenger` is null, or as large as `image`.
template <typename Filter>
Blob buildWith(const Image& image, const TextureRecipe& recipe, const Image* passenger) {
    using Texel = typename Filter::Texel;
    using Row = std::span<Texel>;

    const auto [levels, dropped, shape] = planChain(image, recipe);
    const TextureFormat format = shape.format;
    Ktx2Writer writer(shape);

    const ImageRows rows(image, chooseSources(recipe));
    std::optional<ImageRows> passengerRows;
    if (passenger != nullptr) {
        const auto& [file, channel, srgb, invert] = recipe.passengers.front();
        passengerRows.emplace(*passenger, std::vector<ChannelSource>{{static_cast<int>(channel), srgb, invert}});
    }
    const auto readRow = [&](int y, Row row) {
        rows.read(y, floatsOf(row));
        if (passengerRows) {
            std::vector<float> values(row.size());
            passengerRows->read(y, values);
            for (std::size_t x = 0; x < values.size(); ++x) {
                floatsOf(row)[4 * x + 3] = std::clamp(values[x], 0.0F, 1.0F);
            }
        }
        if (image.isFloat()) {
            clampToHalfRange(floatsOf(row));
        }
    };
    if (dropped == 0) {
        forEachRow<Texel>(image.height, image.width, [&](int y, Row row) {
            readRow(y, row);
            std::ranges::transform(row, row.begin(), [](Texel texel) { return Filter::storedFromFile(texel); });
            encodeTexels(format, floatsOf(row), writer.row(0, y));
        });
    }

    Raster<Texel> means = halve<Texel>(image.width, image.height, [&](int y, Row row) {
        readRow(y, row);
        std::ranges::transform(row, row.begin(), [](Texel texel) { return Filter::meanFromFile(texel); });
    });
    for (int level = 1; level < levels; ++level) {
        if (level >= dropped) {
            forEachRow<Texel>(means.height, means.width, [&](int y, Row row) {
                std::ranges::transform(means.row(y), row.begin(),
                                       [](Texel mean) { return Filter::storedFromMean(mean); });
                encodeTexels(format, floatsOf(row), writer.row(level - dropped, y));
            });
        }
        means = halve(means);
    }
    return std::move(writer).finish();
}

} // namespace

Blob buildTexture(const Image& image, const TextureRecipe& recipe, const std::vector<const Image*>& others) {
    const Image* passenger = others.empty() ? nullptr : others.front();
    if (passenger != nullptr && (image.width != passenger->width || image.height != passenger->height)) {
        const int width = std::max(image.width, passenger->width);
        const int height = std::max(image.height, passenger->height);
        const Image enlargedPassenger = enlarge(*passenger, width, height);
        return buildTexture(enlarge(image, width, height), recipe, {&enlargedPassenger});
    }
    if (recipe.role == TextureRole::Normal) {
        return passenger == nullptr ? buildWith<NormalFilter>(image, recipe, nullptr)
                                    : buildWith<NormalWithPassengerFilter>(image, recipe, passenger);
    }
    if (recipe.role == TextureRole::Ceilings) {
        return buildCeilings(image, recipe);
    }
    if (recipe.role == TextureRole::Scalar) {
        return buildWith<PlainFilter<float>>(image, recipe, nullptr);
    }
    return buildWith<PlainFilter<glm::vec4>>(image, recipe, passenger);
}

Blob placeholderTexture() {
    constexpr int side = 128;
    constexpr int squareSide = 16;
    constexpr std::array<std::uint8_t, 4> magenta{255, 0, 255, 255};
    constexpr std::array<std::uint8_t, 4> darkGrey{48, 48, 48, 255};
    Bytes samples;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isEven = (x / squareSide + y / squareSide) % 2 == 0;
            std::ranges::copy(isEven ? magenta : darkGrey, std::back_inserter(samples));
        }
    }
    return buildTexture({side, side, 4, std::move(samples)}, {.srgb = true});
}

} // namespace nacre
