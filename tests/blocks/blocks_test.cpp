// The block encoders, judged through the OpenGL driver's decoders, and Nacre's decoders beside those.
#include "core/blocks/blocks.h"
#include "tests/blocks/gl_decoder.h"
#include "tests/support/fixtures.h"
#include "tests/texture/thread_count.h"

#include <QProcess>
#include <QScopeGuard>
#include <hwy/targets.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>
#include <set>

using namespace nacre;
using namespace nacre::test;
using enum TextureFormat;

Q_DECLARE_METATYPE(nacre::TextureFormat)

namespace {

/// What a format must achieve.
struct Expected {
    TextureFormat format;
    int driverSlack; ///< In codes. Drivers may round as they like, except in BC7 and ETC2's 8-bit parts.
    int solidSlack;  ///< In codes, for a block of one colour.
    double leastPsnr;
};

constexpr std::array expectations{
    Expected{Bc1, 1, 2, 34},         Expected{Bc1Srgb, 1, 2, 34},      Expected{Bc2, 1, 8, 34},
    Expected{Bc2Srgb, 1, 8, 34},     Expected{Bc3, 1, 2, 35},          Expected{Bc3Srgb, 1, 2, 35},
    Expected{Bc4, 2, 0, 42},         Expected{Bc5, 2, 0, 42},          Expected{Bc7, 0, 0, 39},
    Expected{Bc7Srgb, 0, 0, 39},     Expected{Etc2Rgb, 0, 4, 36},      Expected{Etc2RgbSrgb, 0, 4, 36},
    Expected{Etc2Rgba, 0, 4, 37},    Expected{Etc2RgbaSrgb, 0, 4, 37}, Expected{EacR, 1, 0, 43},
    Expected{EacRg, 1, 0, 43},       Expected{Astc4x4, 1, 0, 39},      Expected{Astc4x4Srgb, 1, 0, 39},
    Expected{Astc6x6, 1, 0, 33},     Expected{Astc6x6Srgb, 1, 0, 33},  Expected{Astc8x8, 1, 0, 29},
    Expected{Astc8x8Srgb, 1, 0, 29},
};

const TextureFormatInfo& infoOf(TextureFormat format) {
    return *findTextureFormat(format);
}

ByteView codesOf(const QImage& image) {
    return {image.constBits(), static_cast<std::size_t>(image.sizeInBytes())};
}

Bytes encode(TextureFormat format, const Texels8& texels) {
    Bytes blocks(infoOf(format).bytesFor(texels.width, texels.height));
    encodeBlocks(infoOf(format), texels, blocks);
    return blocks;
}

Bytes encode(TextureFormat format, const QImage& image) {
    return encode(format, {image.width(), image.height(), 4, codesOf(image)});
}

Bytes decode(TextureFormat format, ByteView blocks, QSize size) {
    Bytes rgba(std::size_t{4} * size.width() * size.height());
    decodeBlocks(infoOf(format), blocks, size.width(), size.height(), rgba);
    return rgba;
}

struct Difference {
    int largest = 0;
    double psnr = 0;
};

/// Between two RGBA pictures, in their first `channels` channels.
Difference between(ByteView one, ByteView other, std::size_t channels = 4) {
    int largest = 0;
    double squares = 0;
    double count = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        if (index % 4 < channels) {
            const int error = std::abs(one[index] - other[index]);
            largest = std::max(largest, error);
            squares += error * error;
            ++count;
        }
    }
    return {largest, 10 * std::log10(255 * 255 * count / squares)};
}

QImage paintRgba(QSize size, const std::function<QRgb(int, int)>& texel) {
    return paint(size.width(), size.height(), texel).convertToFormat(QImage::Format_RGBA8888);
}

/// Like a photograph: waves that differ between the channels, grain, and discs with hard edges.
QImage scenery(QSize size, bool opaque = false) {
    std::mt19937 random(1);
    return paintRgba(size, [&](int x, int y) {
        const int light = static_cast<int>(45 * std::sin(0.21 * x + 0.13 * y)) + static_cast<int>(random() % 9);
        const int tint = static_cast<int>(25 * std::cos(0.09 * x - 0.17 * y));
        const int alpha = opaque ? 255 : 140 + static_cast<int>(100 * std::sin(0.11 * y));
        return std::hypot(x % 29 - 14, y % 23 - 11) < 7 ? qRgba(180 + light, 70 + light, 60 + tint, alpha)
                                                        : qRgba(90 + light + tint, 130 + light, 150 + light, alpha);
    });
}

/// Each 4x4 block is of another kind: one to three colours in patches, with grain from none to overwhelming.
QImage patchwork(QSize size, unsigned seed) {
    return paintRgba(size, [&](int x, int y) {
        std::minstd_rand ofBlock(seed + qHash(x / 4 + 1000 * (y / 4)) % 1'000'000);
        std::minstd_rand ofTexel(seed + qHash(x + 1000 * y) % 1'000'000);
        const auto draw = [&](unsigned count) {
            return static_cast<int>(ofBlock() / 7 % count);
        };
        const int grain = 1 << draw(9);
        const bool opaque = draw(3) > 0;
        const int across = draw(3);
        const int down = draw(3);
        ofBlock.discard(4 * ((x % 4 * across + y % 4 * down) / 4 % (1 + draw(3))));
        std::array<int, 4> codes{};
        for (int& code : codes) {
            code = std::clamp(draw(320) - 32 + static_cast<int>(ofTexel() / 7 % grain) - grain / 2, 0, 255);
        }
        return qRgba(codes[0], codes[1], codes[2], opaque ? 255 : codes[3]);
    });
}

Bytes firstChannels(const QImage& image, std::size_t channels) {
    Bytes codes;
    for (std::size_t index = 0; index < codesOf(image).size(); ++index) {
        if (index % 4 < channels) {
            codes.push_back(codesOf(image)[index]);
        }
    }
    return codes;
}

void addFormats(std::initializer_list<TextureFormat> formats) {
    QTest::addColumn<TextureFormat>("format");
    for (const TextureFormat format : formats) {
        QTest::newRow(infoOf(format).name) << format;
    }
}

void addEveryFormat() {
    QTest::addColumn<TextureFormat>("format");
    for (const Expected& expected : expectations) {
        QTest::newRow(infoOf(expected.format).name) << expected.format;
    }
}

const Expected& expectedOf(TextureFormat format) {
    return *std::ranges::find(expectations, format, &Expected::format);
}

} // namespace

#define VERIFY_AT_LEAST(actual, least) QVERIFY2((actual) >= (least), qPrintable(QString::number(actual)))

class BlocksTest : public QObject {
    Q_OBJECT

    Bytes byDriver(TextureFormat format, ByteView blocks, QSize size) const {
        return m_driver.decode(infoOf(format), blocks, size.width(), size.height());
    }

    Bytes roundTrip(TextureFormat format, const QImage& image) const {
        return byDriver(format, encode(format, image), image.size());
    }

    Difference lossOf(TextureFormat format, const QImage& image) const {
        return between(roundTrip(format, image), codesOf(image), infoOf(format).channels);
    }

    GlDecoder m_driver;

private Q_SLOTS:
    void theDriverSeesTheSource_data() { addEveryFormat(); }
    void theDriverSeesTheSource() {
        QFETCH(TextureFormat, format);
        const double psnr = lossOf(format, scenery({96, 72})).psnr;
        VERIFY_AT_LEAST(psnr, expectedOf(format).leastPsnr);
    }

    void ourDecoderAgreesWithTheDriverAtAnySize_data() { addEveryFormat(); }
    void ourDecoderAgreesWithTheDriverAtAnySize() {
        QFETCH(TextureFormat, format);
        unsigned seed = 0;
        for (const QSize size : {QSize(1, 1), QSize(2, 3), QSize(1, 19), QSize(21, 1), QSize(13, 9), QSize(67, 50)}) {
            const Bytes blocks = encode(format, patchwork(size, ++seed));
            const int apart = between(decode(format, blocks, size), byDriver(format, blocks, size)).largest;
            VERIFY_NEAR(apart, 0, expectedOf(format).driverSlack);
        }
    }

    /// Any bits are a block in these formats, so this reaches every mode, partition and table.
    void ourDecoderAgreesWithTheDriverOnRandomBits_data() { addFormats({Bc5, Bc7, Etc2Rgba, EacRg}); }
    void ourDecoderAgreesWithTheDriverOnRandomBits() {
        QFETCH(TextureFormat, format);
        const QSize size(512, 256);
        std::mt19937 random(2);
        Bytes blocks(infoOf(format).bytesFor(size.width(), size.height()));
        std::ranges::generate(blocks, [&] { return static_cast<std::uint8_t>(random()); });
        for (std::size_t first = 0; format == Bc7 && first < blocks.size(); first += 16) {
            blocks[first] = static_cast<std::uint8_t>((blocks[first] | 1) << (random() % 8));
        }
        const int apart = between(decode(format, blocks, size), byDriver(format, blocks, size)).largest;
        VERIFY_NEAR(apart, 0, expectedOf(format).driverSlack);
    }

    void partBlocksRepeatTheEdge_data() { addEveryFormat(); }
    void partBlocksRepeatTheEdge() {
        QFETCH(TextureFormat, format);
        const QImage odd = scenery({23, 45});
        const QImage padded =
            paintRgba({24, 48}, [&](int x, int y) { return odd.pixel(std::min(x, 22), std::min(y, 44)); });
        QVERIFY(encode(format, odd) == encode(format, padded));
    }

    void solidBlocksKeepTheirColor_data() { addEveryFormat(); }
    void solidBlocksKeepTheirColor() {
        QFETCH(TextureFormat, format);
        const int side = static_cast<int>(infoOf(format).blockSide);
        const QImage image = paintRgba({256 * side, 2 * side}, [&](int x, int y) {
            const int code = x / side;
            return y < side ? qRgb(code, code, code) : qRgba(code, code * 7 % 256, 255 - code, code * 3 % 256);
        });
        const int largest = lossOf(format, image).largest;
        VERIFY_NEAR(largest, 0, expectedOf(format).solidSlack);
    }

    void opaqueStaysOpaque_data() { addEveryFormat(); }
    void opaqueStaysOpaque() {
        QFETCH(TextureFormat, format);
        const QImage source = patchwork({48, 48}, 3);
        const QImage image = paintRgba(source.size(), [&](int x, int y) { return source.pixel(x, y) | 0xFF000000; });
        const Bytes rgba = roundTrip(format, image);
        for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
            QCOMPARE(rgba[alpha], 255);
        }
    }

    void cutOutsKeepTheirShape_data() { addFormats({Bc2, Bc3, Bc7, Etc2Rgba, Astc4x4}); }
    void cutOutsKeepTheirShape() {
        QFETCH(TextureFormat, format);
        const QImage colors = scenery({96, 96}, true);
        const QImage image = paintRgba(colors.size(), [&](int x, int y) {
            return colors.pixel(x, y) & (std::sin(0.4 * x) + std::sin(0.3 * y + 0.1 * x) > 0 ? 0xFFFFFFFF : 0xFFFFFF);
        });
        const Bytes rgba = roundTrip(format, image);
        int largest = 0;
        for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
            largest = std::max(largest, std::abs(rgba[alpha] - codesOf(image)[alpha]));
        }
        VERIFY_NEAR(largest, 0, 0);
    }

    void fewerChannelsLandInRedAndGreen_data() { addFormats({Bc5, Bc7, EacRg, Astc4x4, Astc6x6, Astc8x8}); }
    void fewerChannelsLandInRedAndGreen() {
        QFETCH(TextureFormat, format);
        const QImage image = scenery({50, 35});
        for (const int channels : {1, 2}) {
            const Bytes blocks =
                encode(format, {image.width(), image.height(), channels, firstChannels(image, channels)});
            const Bytes rgba = byDriver(format, blocks, image.size());
            VERIFY_AT_LEAST(between(rgba, codesOf(image), channels).psnr, expectedOf(format).leastPsnr);
        }
    }

    /// A mode that was chosen or packed wrongly would spoil its blocks, whatever the mean. `excess` is a block's mean
    /// squared error beyond that of twice BC3's miss.
    void bc7UsesEveryModeAndNoBlockIsFarWorseThanBc3() {
        const QImage image = patchwork({256, 256}, 4);
        const Bytes blocks = encode(Bc7, image);
        const Bytes bc7 = byDriver(Bc7, blocks, image.size());
        const Bytes bc3 = roundTrip(Bc3, image);
        std::vector<double> excess(blocks.size() / 16);
        for (std::size_t index = 0; index < bc7.size(); ++index) {
            const int code = codesOf(image)[index];
            const std::size_t block = index / 4 / 256 / 4 * 64 + index / 4 % 256 / 4;
            excess[block] += (std::pow(bc7[index] - code, 2) - 4 * std::pow(bc3[index] - code, 2)) / 64;
        }
        VERIFY_NEAR(std::ranges::max(excess), 0, 4);
        std::set<int> modes;
        for (std::size_t first = 0; first < blocks.size(); first += 16) {
            modes.insert(std::countr_zero(blocks[first]));
        }
        QCOMPARE(modes, (std::set{0, 1, 2, 3, 4, 5, 6, 7}));
    }

    /// Two threads that each vary in their own way, as in a weave that is one texel to a thread.
    void bc7SeparatesFineChecks() {
        std::mt19937 random(5);
        const QImage image = paintRgba({32, 32}, [&](int x, int y) {
            const int shade = static_cast<int>(random() % 60);
            return (x + y) % 2 == 0 ? qRgb(180 + shade, 40 + shade, 30) : qRgb(20, 90 + shade, 170 + shade);
        });
        VERIFY_AT_LEAST(lossOf(Bc7, image).psnr, 45);
    }

    /// Only the planar mode holds a smooth slope, and only T and H hold two hues that are mixed finely.
    void etc2UsesItsNewModes() {
        const QImage slope =
            paintRgba({16, 16}, [](int x, int y) { return qRgb(12 * x, 12 * y, 200 - 6 * x - 5 * y); });
        VERIFY_AT_LEAST(lossOf(Etc2Rgb, slope).psnr, 46);
        for (const int redSwing : {0, 23}) {
            const QImage hues = paintRgba({16, 16}, [&](int x, int y) {
                const int red = y % 2 == 0 ? redSwing : -redSwing;
                const int blue = y % 2 == 0 ? 23 : -23;
                return (x + y / 2) % 2 == 0 ? qRgb(204 + red, 51 + red, 34 + red)
                                            : qRgb(34 + blue, 85 + blue, 187 + blue);
            });
            QCOMPARE(lossOf(Etc2Rgb, hues).largest, 0);
        }
    }

    void theBytesAreTheSameOnEveryInstructionSet_data() { addFormats({Bc5, Bc7, Etc2Rgba, EacRg}); }
    void theBytesAreTheSameOnEveryInstructionSet() {
        QFETCH(TextureFormat, format);
        const QImage image = patchwork({250, 190}, 6);
        const Bytes widest = encode(format, image);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(encode(format, image) == widest, hwy::TargetName(target));
        }
    }

    void theBytesAreTheSameOnAnyNumberOfThreads_data() { addFormats({Bc3, Bc7, Etc2Rgba, Astc8x8}); }
    void theBytesAreTheSameOnAnyNumberOfThreads() {
        QFETCH(TextureFormat, format);
        const QImage image = scenery({330, 210});
        const auto job = [&] {
            return encode(format, image);
        };
        QVERIFY(onThreads(1, job) == onThreads(5, job));
    }

    /// A picture this large is cut into several jobs, which end in the middle of a row of blocks.
    void jobsJoinWithoutASeam() {
        const QImage image = scenery({330, 210});
        const Bytes whole = encode(Bc7, image);
        Bytes byRows;
        for (int top = 0; top < image.height(); top += 4) {
            const QImage row = image.copy(0, top, image.width(), std::min(4, image.height() - top));
            std::ranges::copy(encode(Bc7, row), std::back_inserter(byRows));
        }
        QVERIFY(whole == byRows);
    }

    /// Also after another block size, which some versions of the library remember.
    void astcIsWhatArmsProgramWrites() {
        constexpr std::size_t headerBytes = 16;
        const Scratch scratch;
        const QImage image = scenery({70, 45});
        encode(Astc8x8, image);
        const QString input = toQString(scratch.write("in.png", image));
        for (const auto& [option, format] : {std::pair("-cl", Astc6x6), std::pair("-cs", Astc6x6Srgb)}) {
            const Path output = scratch / "out.astc";
            QCOMPARE(QProcess::execute("astcenc", {option, input, toQString(output), "6x6", "-medium", "-silent"}), 0);
            const std::string written = readText(output);
            QVERIFY(Bytes(written.begin() + headerBytes, written.end()) == encode(format, image));
        }
    }

    /// A single row of blocks is searched in full, as the test above shows, and so is the yardstick.
    void aLargeAstcLevelTakesAShortcutOnlyWhereItLosesUnderADecibel() {
        const QSize size(190, 186);
        const auto inFull = [](const QImage& image) {
            Bytes blocks;
            for (int top = 0; top < image.height(); top += 4) {
                const QImage row = image.copy(0, top, image.width(), std::min(4, image.height() - top));
                std::ranges::copy(encode(Astc4x4, row), std::back_inserter(blocks));
            }
            return blocks;
        };
        const auto psnrOf = [&](const Bytes& blocks, const QImage& image) {
            return between(byDriver(Astc4x4, blocks, size), codesOf(image)).psnr;
        };
        // Grain, and a few edges that lose much to a quick search.
        std::mt19937 random(3);
        const QImage edges = scenery(size, true);
        const QImage photograph = paintRgba(size, [&](int x, int y) {
            const int light = static_cast<int>(random() % 24);
            return x < 30 && y < 46 ? edges.pixel(x, y) : qRgb(90 + light + x / 4, 80 + light, 60 + light + y / 4);
        });
        const Bytes shortcut = encode(Astc4x4, photograph);
        const Bytes full = inFull(photograph);
        QVERIFY(shortcut != full);
        VERIFY_AT_LEAST(psnrOf(shortcut, photograph), psnrOf(full, photograph) - 1);

        constexpr std::array threads{qRgb(200, 30, 30), qRgb(20, 120, 40), qRgb(30, 40, 160), qRgb(230, 210, 60)};
        const QImage tartan =
            paintRgba(size, [&](int x, int y) { return threads[((x + y) % 4 < 2 ? x / 2 : y / 3) % threads.size()]; });
        QVERIFY(encode(Astc4x4, tartan) == inFull(tartan));
    }

    void sizesThatDoNotMatchAreRefused() {
        Bytes rgba(std::size_t{8} * 8 * 4);
        Bytes blocks(64);
        const auto refuses = [&](TextureFormat format, const Texels8& texels, std::size_t blockBytes) {
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                     encodeBlocks(infoOf(format), texels, std::span(blocks).first(blockBytes)));
        };
        refuses(Bc7, {8, 8, 4, rgba}, 63);
        refuses(Bc1, {8, 9, 4, rgba}, 64);
        refuses(Bc7, {8, 8, 3, rgba}, 64);
        refuses(Astc4x4, {0, 8, 4, rgba}, 64);
        refuses(Rgba8, {4, 4, 4, rgba}, 64);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                 decodeBlocks(infoOf(Bc7), ByteView(blocks).first(48), 8, 8, rgba));
    }
};

QTEST_GUILESS_MAIN(BlocksTest)
#include "blocks_test.moc"
