#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "core/texture/compression.h"
#include "core/texture/mip_rules.h"
#include "core/texture/texture_builder.h"
#include "core/texture/texture_shape.h"

namespace nacre {
namespace {

enum class Role { Color, Data, Normal };
constexpr Names<Role, 3> roleNames{{"color", "data", "normal"}};

/// By their place in `formats`.
constexpr Names<std::size_t, 11> formatNames{
    {"rgba8", "bc1", "bc2", "bc3", "bc4", "bc5", "bc7", "etc2", "astc4x4", "astc6x6", "astc8x8"}};
constexpr std::array formats{TextureFormat::Rgba8,   TextureFormat::Bc1,     TextureFormat::Bc2,
                             TextureFormat::Bc3,     TextureFormat::Bc4,     TextureFormat::Bc5,
                             TextureFormat::Bc7,     TextureFormat::Etc2Rgb, TextureFormat::Astc4x4,
                             TextureFormat::Astc6x6, TextureFormat::Astc8x8};

enum class AlphaUse { Auto, CutOut, Blend };
constexpr Names<AlphaUse, 3> alphaUseNames{{"auto", "cut-out", "blend"}};
constexpr float cutoff = 0.5F;

bool exceedsEightBits(const Image& image) {
    constexpr float halfAStep = 0.5F / 255;
    const auto* values = std::get_if<std::vector<float>>(&image.samples);
    return values != nullptr &&
           std::ranges::any_of(*values, [](float value) { return value < -halfAStep || value > 1 + halfAStep; });
}

ExitStatus makeTexture(const Arguments& arguments) {
    const Path output = arguments.output(".ktx2");
    const Role role = optionValue("role", arguments.text("role", "color"), roleNames);
    TextureFormat format =
        formats[optionValue("format", arguments.text("format", role == Role::Normal ? "bc5" : "bc7"), formatNames)];
    const AlphaUse alphaUse = optionValue("alpha", arguments.text("alpha", "auto"), alphaUseNames);
    if (arguments.has("flip-green") && role != Role::Normal) {
        throw UsageError("--flip-green goes with --role normal");
    }
    const Path input = fromUtf8(arguments.operand);
    const Image image = loadImage(input);
    if (exceedsEightBits(image)) {
        report({{Severity::Warning, input, "", "its values outside 0..1 are clipped, as the texture has 8 bits"}});
    }

    const Opacity opacity = role == Role::Normal ? Opacity::Solid : opacityOf(image);
    if (format == TextureFormat::Etc2Rgb && opacity != Opacity::Solid) {
        format = TextureFormat::Etc2Rgba;
    }
    const TextureFormatInfo& info = *findTextureFormat(format);
    if (info.channels < 4 && opacity != Opacity::Solid) {
        report({{Severity::Warning, input, "", fmt::format("its alpha is left out, as {} has none", info.name)}});
    }
    if (role == Role::Color && !srgbFormOf(format)) {
        report({{Severity::Warning, input, "",
                 fmt::format("{} has no sRGB form, so a shader must decode these colours itself", info.name)}});
    }
    format = role == Role::Color ? srgbFormOf(format).value_or(format) : format;

    const bool isCutOut =
        alphaUse == AlphaUse::Auto ? role == Role::Color && opacity == Opacity::CutOut : alphaUse == AlphaUse::CutOut;
    Blob texels =
        buildTexture(image, {.role = role == Role::Normal ? TextureRole::Normal : TextureRole::Color,
                             .srgb = role == Role::Color,
                             .flipGreen = arguments.has("flip-green"),
                             .cutoff = isCutOut && opacity != Opacity::Solid ? std::optional(cutoff) : std::nullopt,
                             .dropsLostDetail = true,
                             .isCoarse = true});
    texels = arguments.has("no-mips") ? firstLevelOf(texels) : texels;
    const Blob ktx2 = compressTexture(texels, format);
    writeFile(output, bytesOf(ktx2));

    const TextureShape shape = shapeOf(orThrow(readKtx2(ktx2)));
    const std::string quality = !arguments.has("psnr")
                                    ? ""
                                    : fmt::format(", PSNR {:.2f} dB", peakSignalToNoise(texels, decompressTexture(ktx2),
                                                                                        std::min(info.channels, 3U)));
    printResult(fmt::format("{}: {}x{} {}, {}, {} bytes{}\n", toUtf8(output), shape.width, shape.height,
                            findTextureFormat(format)->name, counted(shape.levels, "level"), ktx2.size, quality));
    return Done;
}

} // namespace

Command textureCommand() {
    return {"texture",
            "IN",
            "Turns an image into a KTX2 texture with mips.",
            {{"output", "OUT.ktx2", "The texture to write", 'o'},
             {"role", "ROLE", "color, data or normal (color)"},
             {"format", "FORMAT", fmt::format("{} (bc7; bc5 for a normal map)", fmt::join(formatNames.all, ", "))},
             {"no-mips", "", "Write only the first level"},
             {"alpha", "USE", "cut-out keeps its coverage in the mips, and blend its mean (auto)"},
             {"flip-green", "", "The normal map is green-down"},
             {"psnr", "", "Also print how near the result is to the image"}},
            makeTexture};
}

} // namespace nacre
