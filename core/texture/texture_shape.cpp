#include "core/texture/texture_shape.h"

#include <bit>

namespace nacre {
namespace {

using enum TextureFormat;

/// Eight linear bits would merge the dark steps of an sRGB channel.
bool hasSrgbScalar(const TextureRecipe& recipe) {
    const auto isEncoded = [](const auto& source) {
        return source.srgb && source.channel != Channel::Alpha;
    };
    return isEncoded(recipe) || std::ranges::any_of(recipe.passengers, isEncoded);
}

TextureFormat scalarsFormat(const TextureRecipe& recipe, int bits) {
    const std::size_t channels = recipe.role == TextureRole::Scalar    ? 1 + recipe.passengers.size()
                                 : recipe.family == TextureFamily::Raw ? 4
                                                                       : 2;
    const auto among = [&](TextureFormat one, TextureFormat two, TextureFormat four) {
        return channels == 1 ? one : channels == 2 ? two : four;
    };
    if (bits > 16) {
        return among(R16Float, Rgba16Float, Rgba16Float);
    }
    return bits > 8 || (hasSrgbScalar(recipe) && !recipe.isCoarse) ? among(R16, Rg16, Rgba16) : among(R8, Rg8, Rgba8);
}

TextureFormat uncompressedFormat(const TextureRecipe& recipe, std::span<const ImageInfo> images) {
    const auto bitsOf = [&](std::span<const ImageInfo> some) {
        return recipe.isCoarse ? 8 : std::ranges::max(some, {}, &ImageInfo::bitsPerChannel).bitsPerChannel;
    };
    if (recipe.role == TextureRole::Scalar || recipe.role == TextureRole::Ceilings) {
        return scalarsFormat(recipe, bitsOf(images));
    }
    const int bits = bitsOf(images.first(1));
    if (bits > 16) {
        return Rgba16Float;
    }
    if (bits > 8 && recipe.role != TextureRole::Color) {
        return Rgba16;
    }
    return recipe.srgb && recipe.role != TextureRole::Normal ? Rgba8Srgb : Rgba8;
}

/// What the texels are, as far as the choice of a block format goes.
enum class Content { Color, ColorAndAlpha, One, Two, Three, Height, Normal, NormalAndDetail, NormalAndTwo, Vector };

Content contentOf(const TextureRecipe& recipe) {
    const std::size_t passengers = recipe.passengers.size();
    switch (recipe.role) {
    case TextureRole::Color:
        return passengers == 0 ? Content::Color : Content::ColorAndAlpha;
    case TextureRole::Scalar:
        return passengers == 0   ? Content::One
               : passengers == 1 ? Content::Two
               : passengers == 2 ? Content::Three
                                 : Content::ColorAndAlpha;
    case TextureRole::Normal:
        return passengers > 0           ? Content::NormalAndTwo
               : recipe.dropsLostDetail ? Content::Normal
                                        : Content::NormalAndDetail;
    case TextureRole::Ceilings:
        return Content::Height;
    case TextureRole::Vector:
        break;
    }
    return Content::Vector;
}

/// By Content; then desktop, ASTC and ETC2; then standard and small. ETC2's colours cannot hold a flow map at rest.
constexpr std::array<std::array<std::array<TextureFormat, 2>, 3>, 10> blockFormats{{
    {{{Bc7, Bc1}, {Astc6x6, Astc8x8}, {Etc2Rgb, Etc2Rgb}}},
    {{{Bc7, Bc3}, {Astc4x4, Astc6x6}, {Etc2Rgba, Etc2Rgba}}},
    {{{Bc4, Bc4}, {Astc6x6, Astc8x8}, {EacR, EacR}}},
    {{{Bc5, Bc1}, {Astc6x6, Astc8x8}, {EacRg, Etc2Rgb}}},
    {{{Bc7, Bc1}, {Astc6x6, Astc8x8}, {Etc2Rgb, Etc2Rgb}}},
    {{{Bc5, Bc5}, {Astc4x4, Astc6x6}, {EacRg, EacRg}}},
    {{{Bc5, Bc5}, {Astc4x4, Astc6x6}, {EacRg, EacRg}}},
    {{{Bc7, Bc7}, {Astc4x4, Astc6x6}, {EacRg, EacRg}}},
    {{{Bc7, Bc7}, {Astc4x4, Astc6x6}, {Etc2Rgba, Etc2Rgba}}},
    {{{Bc7, Bc7}, {Astc4x4, Astc6x6}, {Rgba8, Etc2Rgb}}},
}};

} // namespace

TextureShape fullShape(const TextureRecipe& recipe, std::span<const ImageInfo> all) {
    const std::span<const ImageInfo> images = all.first(1 + recipe.passengers.size());
    auto width = static_cast<unsigned>(std::ranges::max(images, {}, &ImageInfo::width).width);
    auto height = static_cast<unsigned>(std::ranges::max(images, {}, &ImageInfo::height).height);
    if (recipe.roughening) {
        // It needs a level for each at which the normal map has lost much.
        width = std::max(width, static_cast<unsigned>(all.back().width / 2));
        height = std::max(height, static_cast<unsigned>(all.back().height / 2));
    }
    if (recipe.isTile && std::max(width, height) <= largestTileSide) {
        width = std::bit_ceil(std::max(width, 4U));
        height = std::bit_ceil(std::max(height, 4U));
    }
    return {uncompressedFormat(recipe, images), static_cast<int>(width), static_cast<int>(height),
            static_cast<int>(std::bit_width(std::max(width, height)))};
}

TextureShape cappedShape(TextureShape shape, int largestSide) {
    while (largestSide > 0 && std::max(shape.width, shape.height) > largestSide) {
        shape = {shape.format, std::max(shape.width / 2, 1), std::max(shape.height / 2, 1), shape.levels - 1};
    }
    return shape;
}

TextureFormat shippedFormat(const TextureRecipe& recipe, TextureFormat uncompressed) {
    const TextureFormatInfo& texels = *findTextureFormat(uncompressed);
    if (recipe.family == TextureFamily::Raw || recipe.compression == Compression::None ||
        texels.bytesPerBlock > texels.channels) {
        return uncompressed;
    }
    const auto& [standard, small] =
        blockFormats[static_cast<std::size_t>(contentOf(recipe))][static_cast<std::size_t>(recipe.family) - 1];
    const TextureFormat format = recipe.isTile && recipe.family == TextureFamily::Astc ? Astc4x4
                                 : recipe.compression == Compression::Small            ? small
                                                                                       : standard;
    return texels.srgb ? srgbFormOf(format).value_or(uncompressed) : format;
}

TextureShape shippedShape(const TextureRecipe& recipe) {
    std::vector<ImageInfo> images;
    std::ranges::transform(recipe.files(), std::back_inserter(images), inspectImage);
    TextureShape shape = cappedShape(fullShape(recipe, images), recipe.largestSide);
    shape.format = shippedFormat(recipe, shape.format);
    return shape;
}

std::optional<TextureFormat> srgbFormOf(TextureFormat format) {
    // Vulkan numbers each sRGB block format right after its linear twin.
    const TextureFormatInfo* twin = findTextureFormat(
        format == Rgba8 ? Rgba8Srgb : static_cast<TextureFormat>(static_cast<std::uint32_t>(format) + 1));
    return twin != nullptr && twin->srgb ? std::optional(twin->format) : std::nullopt;
}

TextureShape shapeOf(const Texture& texture) {
    return {texture.format->format, static_cast<int>(texture.levels.front().width),
            static_cast<int>(texture.levels.front().height), static_cast<int>(texture.levels.size()),
            static_cast<int>(texture.faces)};
}

std::size_t memoryBytes(const TextureShape& shape) {
    std::size_t bytes = 0;
    for (int level = 0; level < shape.levels; ++level) {
        bytes += findTextureFormat(shape.format)
                     ->bytesFor(std::max(shape.width >> level, 1), std::max(shape.height >> level, 1));
    }
    return bytes * shape.faces;
}

} // namespace nacre
