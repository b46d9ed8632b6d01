#include "core/texture/texture_builder.h"

#include "core/base/bytes.h"
#include "core/texture/ceilings.h"
#include "tests/support/fixtures.h"
#include "tests/texture/texels.h"
#include "tests/texture/thread_count.h"

#include <numbers>
#include <random>

using namespace nacre;
using namespace nacre::test;

namespace {

using Color = glm::dvec4;

template <typename Sample = std::uint8_t>
Image makeImage(int width, int height, const std::function<Color(int, int)>& texel) {
    std::vector<Sample> samples;
    for (int index = 0; index < width * height; ++index) {
        const glm::vec<4, Sample> color(texel(index % width, index / width));
        samples.insert(samples.end(), {color.r, color.g, color.b, color.a});
    }
    return {width, height, 4, std::move(samples)};
}

Image flat(Color color) {
    return makeImage(4, 4, [&](int, int) { return color; });
}

Image noise(int width, int height) {
    std::mt19937 random(width * 1000 + height);
    return makeImage(width, height,
                     [&](int, int) { return Color{random() % 256, random() % 256, random() % 256, 255}; });
}

Texels build(const Image& image, const TextureRecipe& recipe) {
    return Texels(buildTexture(image, recipe));
}

/// The length of source texel `index` that lies under target texel `target`, as a share of the target.
double overlap(int index, int sourceSize, int target, int targetSize) {
    const double step = static_cast<double>(targetSize) / sourceSize;
    return std::max(std::min((index + 1) * step, target + 1.0) - std::max(index * step, target + 0.0), 0.0);
}

double greatestAround(const Texels& heights, int level, glm::ivec2 center, int radius) {
    const glm::dvec2 size(heights.width(level), heights.height(level));
    double greatest = 0;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const glm::ivec2 texel = glm::mod(glm::dvec2(center.x + x, center.y + y), size);
            greatest = std::max(greatest, heights.at(level, texel.x, texel.y).r);
        }
    }
    return greatest;
}

} // namespace

class TextureBuilderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ceilingsAreTheGreatestHeightsAround() {
        for (const glm::ivec2 size : {glm::ivec2(131, 70), glm::ivec2(8, 2), glm::ivec2(1, 1)}) {
            std::mt19937 random(size.x);
            const Image spikes = makeImage<std::uint16_t>(
                size.x, size.y, [&](int, int) { return Color(static_cast<std::uint16_t>(random())); });
            const Texels heights = build(spikes, {.role = TextureRole::Scalar, .invert = true});
            const Texels ceilings = build(spikes, {.role = TextureRole::Ceilings, .invert = true});
            QCOMPARE(ceilings.levels(), heights.levels());
            for (int level = 0; level < heights.levels(); ++level) {
                for (int trial = 0; trial < 40; ++trial) {
                    const glm::ivec2 texel{random() % heights.width(level), random() % heights.height(level)};
                    const auto greatest = [&](int radius) {
                        return greatestAround(heights, level, texel, radius);
                    };
                    const auto [narrow, middle, wide] = ceilingRadiiTexels;
                    QCOMPARE(ceilings.at(level, texel.x, texel.y),
                             Color(greatest(0), greatest(narrow), greatest(middle), greatest(wide)));
                }
            }
        }
    }

    void everySizeGetsAFullChain() {
        for (const auto& [width, height, levels] : {std::array{2048, 1572, 12}, {8, 2, 4}, {1, 1, 1}, {1, 5, 3}}) {
            const Texels texture = build({width, height, 1, Bytes(width * height, 90)}, {.srgb = true});
            QCOMPARE(texture.levels(), levels);
            for (int level = 0; level < levels; ++level) {
                QVERIFY(texture.at(level, texture.width(level) - 1, texture.height(level) - 1) ==
                        Color(90, 90, 90, 255));
            }
        }
    }

    void levelZeroIsTheFile() {
        const Image codes = makeImage(256, 1, [](int x, int) { return Color(x, 255 - x, x / 2, x); });
        for (const bool srgb : {false, true}) {
            const Texels texture = build(codes, {.srgb = srgb});
            QCOMPARE(texture.format(), srgb ? TextureFormat::Rgba8Srgb : TextureFormat::Rgba8);
            for (int x = 0; x < 256; ++x) {
                QVERIFY(texture.at(0, x, 0) == Color(x, 255 - x, x / 2, x));
            }
        }
    }

    void barsAreAveragedInLinearLight() {
        const Image bars = makeImage(8, 8, [](int x, int) { return Color(x % 2 * 255); });
        QCOMPARE(build(bars, {.srgb = true}).at(1, 1, 1).r, 188);
        VERIFY_NEAR(build(bars, {.srgb = true}).at(1, 1, 1).a, 127.5, 0.5);
        VERIFY_NEAR(build(bars, {}).at(3, 0, 0).r, 127.5, 0.5);
    }

    void clearTexelsKeepTheirColour() {
        QVERIFY(build(flat({200, 100, 50, 0}), {.srgb = true}).at(2, 0, 0) == Color(200, 100, 50, 0));
    }

    void aTexelIsTheMeanOfItsArea() {
        for (int size = 2; size < 17 * 17; size += 3) {
            const Image image = noise(size % 17 + 1, size / 17 + 1);
            const Texels texture = build(image, {});
            const int level = std::min(texture.levels() - 1, 1);
            const glm::ivec2 target(texture.width(level) / 2, texture.height(level) - 1);
            double mean = 0;
            double overall = 0;
            for (int y = 0; y < image.height; ++y) {
                for (int x = 0; x < image.width; ++x) {
                    mean += 255 * image.at(x, y).r * overlap(x, image.width, target.x, texture.width(level)) *
                            overlap(y, image.height, target.y, texture.height(level));
                    overall += 255.0 * image.at(x, y).r / (image.width * image.height);
                }
            }
            VERIFY_NEAR(texture.at(level, target.x, target.y).r, mean, 0.501);
            VERIFY_NEAR(texture.at(texture.levels() - 1, 0, 0).r, overall, 0.501);
        }
    }

    void aScalarIsOneChannel() {
        const Image image = flat({10, 128, 30, 40});
        const TextureRole scalar = TextureRole::Scalar;
        QCOMPARE(build(image, {{}, scalar}).format(), TextureFormat::R8);
        QCOMPARE(build(image, {{}, scalar, Channel::Blue}).at(1, 0, 0).r, 30);
        QCOMPARE(build(image, {{}, scalar, Channel::Alpha, true, true}).at(0, 0, 0).r, 215);
        VERIFY_NEAR(build(image, {{}, scalar, Channel::Green, true}).at(0, 0, 0).r / 65535, 0.21586, 2e-5);
        const Image grey{1, 1, 1, Bytes{70}};
        QCOMPARE(build(grey, {{}, scalar, Channel::Blue}).at(0, 0, 0).r, 70);
        QCOMPARE(build(grey, {{}, scalar, Channel::Alpha}).at(0, 0, 0).r, 255);
    }

    void invertingLeavesAlphaAlone() {
        QVERIFY(build(flat({10, 20, 30, 40}), {.invert = true}).at(0, 0, 0) == Color(245, 235, 225, 40));
        QCOMPARE(build(flat(Color(188)), {.srgb = true, .invert = true}).at(0, 0, 0).r, 187);
    }

    void everyStepOfASixteenBitRampSurvives() {
        const Image ramp = makeImage<std::uint16_t>(4096, 1, [](int x, int) { return Color(x * 16 + 3); });
        for (const TextureRole role : {TextureRole::Scalar, TextureRole::Vector, TextureRole::Normal}) {
            const Texels texture = build(ramp, {.role = role});
            for (int x = 0; x < 4096; ++x) {
                QCOMPARE(texture.at(0, x, 0).r, x * 16 + 3);
            }
        }
    }

    void floatsAreLinearAndFinite() {
        const Image image = makeImage<float>(
            2, 2, [](int x, int) { return Color(std::nan(""), x == 0 ? HUGE_VAL : -HUGE_VAL, 12.5, 1); });
        const Texels texture = build(image, {.srgb = true});
        QCOMPARE(texture.format(), TextureFormat::Rgba16Float);
        QVERIFY(texture.at(0, 0, 0) == Color(0, 65504, 12.5, 1));
        QVERIFY(texture.at(1, 0, 0) == Color(0, 0, 12.5, 1));
        QCOMPARE(build(image, {{}, TextureRole::Scalar, Channel::Blue}).at(1, 0, 0).r, 12.5);
    }

    void greenIsFlippedOnce() {
        const Texels texture = build(flat({128, 204, 230, 255}), {.role = TextureRole::Normal, .flipGreen = true});
        QVERIFY(texture.at(0, 0, 0) == Color(128, 51, 230, 255));
        VERIFY_NEAR(glm::distance(texture.at(2, 0, 0), Color(128, 51, 230, 255)), 0, 1);
    }

    void lostNormalDetailBecomesRoughness() {
        // Slopes with the Gaussian spread that a microfacet alpha stands for.
        constexpr double alpha = 0.2;
        std::mt19937 random(1);
        std::normal_distribution<double> slope(0, alpha / std::numbers::sqrt2);
        const Image bumps = makeImage(64, 64, [&](int, int) {
            return Color(glm::round(glm::normalize(glm::dvec3{slope(random), slope(random), 1}) * 127.5 + 127.5), 255);
        });
        const Color mean = build(bumps, {.role = TextureRole::Normal}).at(6, 0, 0);
        QCOMPARE(mean.b, 255);
        VERIFY_NEAR(1 - mean.a / 255, alpha, 0.01);
    }

    void normalsThatCancelPointOutwards() {
        const Image opposed = makeImage(2, 2, [](int x, int) { return Color(x * 255, x * 255, 64 + x * 127, 255); });
        QVERIFY(build(opposed, {.role = TextureRole::Normal}).at(1, 0, 0) == Color(128, 128, 255, 0));
    }

    void cutOutsKeepTheirCoverage() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            std::mt19937 random(seed);
            const double cutoff = 0.1 * (1 + seed);
            // Regular bars average to one value; the others are soft and ragged.
            const Image blades = makeImage(256, 200, [&](int x, int) {
                return Color(seed % 2 == 0 ? (x % 4 == 0 ? 255 : 0)
                                           : static_cast<int>(random() % 256 * (random() % 2)));
            });
            const Texels texture = build(blades, {.role = TextureRole::Scalar, .cutoff = cutoff});
            const auto coverage = [&](int level) {
                int covered = 0;
                for (int texel = 0; texel < texture.width(level) * texture.height(level); ++texel) {
                    covered +=
                        texture.at(level, texel % texture.width(level), texel / texture.width(level)).r >= 255 * cutoff
                            ? 1
                            : 0;
                }
                return static_cast<double>(covered) / texture.width(level) / texture.height(level);
            };
            for (int level = 1; level <= 4; ++level) {
                VERIFY_NEAR(coverage(level), coverage(0), 0.01);
            }
        }
    }

    void passengersTakeTheNextChannels() {
        const Image small{1, 1, 1, Bytes{70}};
        const Image other = flat({1, 2, 3, 4});
        const TextureRecipe recipe{
            .role = TextureRole::Scalar,
            .passengers = {{.channel = Channel::Blue}, {.channel = Channel::Alpha, .invert = true}}};
        const Texels texture(buildTexture(small, recipe, {&other, &other}));
        QCOMPARE(texture.width(), 4);
        QVERIFY(texture.at(1, 1, 1) == Color(70, 3, 251, 255));
    }

    void roughnessTakesInWhatANormalMapLoses() {
        constexpr double bumpAlpha = 0.2;
        constexpr double roughness = 0.4;
        std::mt19937 random(1);
        std::normal_distribution<double> slope(0, bumpAlpha / std::numbers::sqrt2);
        const Image bumps = makeImage(64, 64, [&](int, int) {
            return Color(glm::round(glm::normalize(glm::dvec3{slope(random), slope(random), 1}) * 127.5 + 127.5), 255);
        });
        const Image map = makeImage(64, 64, [&](int, int) { return Color(255 * roughness); });
        const Texels texture(
            buildTexture(map, {.role = TextureRole::Scalar, .roughening = Roughening{.strength = 2}}, {&bumps}));
        QCOMPARE(texture.at(0, 5, 5).r, 102);
        VERIFY_NEAR(texture.at(6, 0, 0).r / 255, std::sqrt(std::hypot(roughness * roughness, 2 * bumpAlpha)), 0.015);
    }

    void aThumbnailIsTheEndOfTheChain() {
        const Image image = noise(100, 60);
        const Texels whole = build(image, {.role = TextureRole::Normal});
        const Texels small = build(image, {.role = TextureRole::Normal, .largestSide = 32});
        QCOMPARE(QSize(small.width(), small.height()), QSize(25, 15));
        QCOMPARE(small.levels(), whole.levels() - 2);
        QVERIFY(small.at(0, 20, 9) == whole.at(2, 20, 9));
    }

    void threadsDoNotChangeTheBytes() {
        const Image image = noise(301, 203);
        const auto hash = [&] {
            return buildTexture(image, {.role = TextureRole::Normal}).hash;
        };
        QCOMPARE(onThreads(1, hash), onThreads(5, hash));
    }

    void standInsNeedNoFile() {
        const Texels checker(placeholderTexture());
        QVERIFY(checker.at(0, 0, 0) == Color(255, 0, 255, 255));
        QVERIFY(checker.at(0, checker.width() - 1, 0).r < 64);
    }
};

QTEST_GUILESS_MAIN(TextureBuilderTest)
#include "texture_builder_test.moc"
