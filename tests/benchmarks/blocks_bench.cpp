// The block encoders on one core: BC7 beside stb_dxt's BC1, and ASTC beside Arm's own program.
#include "core/blocks/blocks.h"
#include "core/texture/image.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/pictures.h"
#include "tests/texture/thread_count.h"

#include <QProcess>
#include <QRegularExpression>
#include <fmt/format.h>
#include <stb_dxt.h>

#include <cstring>

namespace nacre::bench {
namespace {

using namespace nacre::test;

struct Subject {
    const char* file;
    double leastPsnr = 0;  ///< What Binomial's bc7f reaches.
    double leastSpeed = 0; ///< Twice bc7f's, in multiples of stb_dxt's.
};

/// The encoder's thresholds were chosen on those that have targets, and not on the others.
constexpr std::array subjects{
    Subject{"texture-sets/red_bricks_04_2k/red_bricks_04_diff_2k.jpg", 43.34, 1.5},
    Subject{"texture-sets/red_bricks_04_2k/red_bricks_04_arm_2k.jpg", 41.00, 1.1},
    Subject{"texture-sets/metal_plate_1k/metal_plate_diff_1k.jpg", 47.43, 2.1},
    Subject{"texture-sets/Fabric_001/Fabric_001_COLOR.jpg", 41.87, 1.3},
    Subject{"texture-sets/Metal025_1K-JPG/Metal025_1K-JPG_Color.jpg"},
    Subject{"texture-sets/Fabric_001/Fabric_001_NORM.jpg"},
    Subject{"models/BoomBox/BoomBox_baseColor.png"},
    Subject{"models/AlphaBlendModeTest/MatBed_occlusionRoughnessMetallic.jpg"},
};

/// An RGBA image with room for its blocks.
class Trial {
public:
    Trial(const Image& image, TextureFormat format)
        : m_texels{image.width, image.height, image.channels, std::get<Bytes>(image.samples)},
          m_format(*findTextureFormat(format)), m_blocks(m_format.bytesFor(image.width, image.height)) {}

    void encode() {
        onThreads(1, [&] { encodeBlocks(m_format, m_texels, m_blocks); });
    }

    /// The sides must be multiples of 4.
    void encodeWithStb() {
        std::uint8_t* code = m_blocks.data();
        for (int top = 0; top < m_texels.height; top += 4) {
            for (int left = 0; left < m_texels.width; left += 4, code += m_format.bytesPerBlock) {
                std::array<std::uint8_t, 64> block{};
                for (int y = 0; y < 4; ++y) {
                    std::memcpy(&block[16 * y], &m_texels.codes[4 * ((top + y) * m_texels.width + left)], 16);
                }
                stb_compress_dxt_block(code, block.data(), 0, STB_DXT_HIGHQUAL);
            }
        }
    }

    double rgbPsnr() const {
        Bytes decoded(m_texels.codes.size());
        decodeBlocks(m_format, m_blocks, m_texels.width, m_texels.height, decoded);
        return psnr(pictureOf(m_texels.codes), pictureOf(decoded));
    }

private:
    QImage pictureOf(ByteView rgba) const {
        return {rgba.data(), m_texels.width, m_texels.height, QImage::Format_RGBA8888};
    }

    Texels8 m_texels;
    TextureFormatInfo m_format;
    Bytes m_blocks;
};

void timeBc7(const Subject& subject) {
    const Path file = corpus(subject.file);
    const Image image = loadImage(file);
    Trial bc7(image, TextureFormat::Bc7);
    Trial bc1(image, TextureFormat::Bc1);
    const std::vector<double> seconds = timeSideBySide({[&] { bc7.encode(); }, [&] { bc1.encodeWithStb(); }}, 7);
    const bool hasTargets = subject.leastSpeed > 0;
    report(fmt::format("BC7, {}", toUtf8(file.stem())), milliseconds(seconds[0]));
    report(fmt::format("  speed / stb_dxt's ({})", milliseconds(seconds[1])),
           fmt::format("{:.2f}", seconds[1] / seconds[0]), hasTargets ? fmt::format("{}", subject.leastSpeed) : "");
    report(fmt::format("  RGB PSNR (stb_dxt's is {:.2f} dB)", bc1.rgbPsnr()), fmt::format("{:.2f} dB", bc7.rgbPsnr()),
           hasTargets ? fmt::format("{:.2f} dB", subject.leastPsnr) : "");
}

void timeOtherFormats(const Path& file) {
    using enum TextureFormat;
    const Image image = loadImage(file);
    for (const TextureFormat format : {Bc3, Bc4, Bc5, Etc2Rgb, Etc2Rgba, EacR, EacRg}) {
        Trial trial(image, format);
        report(fmt::format("{}, {}", findTextureFormat(format)->name, toUtf8(file.stem())),
               milliseconds(timeSideBySide({[&] { trial.encode(); }}, 5).front()));
    }
}

/// By the program's own clock, which leaves out starting, reading and writing.
double codingSecondsOfAstcenc(const Path& file, const std::string& footprint) {
    const Scratch scratch;
    QProcess process;
    process.start("astcenc", {"-cl", toQString(file), toQString(scratch / "out.astc"),
                              QString::fromStdString(footprint), "-medium", "-j", "1"});
    process.waitForFinished(-1);
    const auto match = QRegularExpression(R"(Coding time:\s*([\d.]+))").match(process.readAllStandardOutput());
    if (!match.hasMatch()) {
        throw Error(file, "the astcenc program is missing, or failed");
    }
    return match.captured(1).toDouble();
}

void timeAstc(const Path& file, TextureFormat format) {
    const Image image = loadImage(file);
    const std::string footprint = fmt::format("{0}x{0}", findTextureFormat(format)->blockSide);
    Trial trial(image, format);
    double theirs = std::numeric_limits<double>::infinity();
    const auto runProgram = [&] {
        theirs = std::min(theirs, codingSecondsOfAstcenc(file, footprint));
    };
    const double ours = timeSideBySide({[&] { trial.encode(); }, runProgram}, 3).front();
    report(fmt::format("ASTC {}, {}, {:.2f} dB", footprint, toUtf8(file.stem()), trial.rgbPsnr()), milliseconds(ours));
    report(fmt::format("  as a share of astcenc -medium's coding time ({})", milliseconds(theirs)),
           fmt::format("{:.2f}", ours / theirs), "under 1.1");
}

void run() {
    if (qEnvironmentVariableIsEmpty("NACRE_CORPUS")) {
        report("skipped: NACRE_CORPUS does not name the corpus", "");
        return;
    }
    for (const Subject& subject : subjects) {
        timeBc7(subject);
    }
    const Path metalPlate = corpus(subjects[2].file);
    timeOtherFormats(metalPlate);
    timeAstc(metalPlate, TextureFormat::Astc4x4);
    timeAstc(metalPlate, TextureFormat::Astc6x6);
}

const Benchmark registration("blocks", run);

} // namespace
} // namespace nacre::bench
