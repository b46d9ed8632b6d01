#include "core/environment/environment.h"

#include "tests/environment/panoramas.h"
#include "tests/environment/reference.h"
#include "tests/support/fixtures.h"
#include "tests/texture/thread_count.h"

#include <numbers>
#include <random>

using namespace nacre;
using namespace nacre::test;

namespace {

double relativeError(glm::dvec3 actual, glm::dvec3 expected) {
    const glm::dvec3 error = glm::abs(actual / expected - 1.0);
    const bool isNumber = !glm::any(glm::isnan(error));
    return isNumber ? std::max({error.r, error.g, error.b}) : HUGE_VAL;
}

/// One level of either map. Its irradiance is the lobe of roughness 1.
struct Level {
    Texels cube;
    int index;
    double roughness;
    double scale;

    int size() const { return cube.width(index); }
    glm::dvec3 at(int x, int y) const { return glm::dvec3(cube.at(index, x, y)) * scale; }

    double worstError(const std::function<glm::dvec3(glm::dvec3)>& expected) const {
        double worst = 0;
        for (int y = 0; y < 6 * size(); ++y) {
            for (int x = 0; x < size(); ++x) {
                worst = std::max(worst, relativeError(at(x, y), expected(cubeDirection(x, y, size()))));
            }
        }
        return worst;
    }
};

/// The specular levels, then the irradiance.
std::vector<Level> levelsOf(const Environment& environment) {
    const Texels specular(environment.specular);
    std::vector<Level> levels;
    levels.reserve(specular.levels() + 1);
    for (int index = 0; index < specular.levels(); ++index) {
        levels.push_back({specular, index, levelRoughness(index, specular.levels()), environment.scale});
    }
    levels.push_back({Texels(environment.irradiance), 0, 1, environment.scale});
    return levels;
}

double worstEnergyError(const Environment& environment, const ReferenceLight& source) {
    double worst = 0;
    for (const Level& level : levelsOf(environment)) {
        worst = std::max(worst, relativeError(cubeEnergy(level.cube, level.index) * level.scale, source.energy()));
    }
    return worst;
}

double worstSampledError(const Environment& environment, const ReferenceLight& source, int samplesPerLevel) {
    std::mt19937 random(samplesPerLevel);
    const std::vector<Level> levels = levelsOf(environment);
    double worst = 0;
    for (const Level& level : std::span(levels).subspan(1)) {
        for (int sample = 0; sample < samplesPerLevel; ++sample) {
            const auto x = static_cast<int>(random() % level.size());
            const auto y = static_cast<int>(random() % (6 * level.size()));
            const glm::dvec3 normal = cubeDirection(x, y, level.size());
            const glm::dvec3 expected =
                &level == &levels.back() ? source.irradianceOverPi(normal) : source.underLobe(normal, level.roughness);
            worst = std::max(worst, relativeError(level.at(x, y), expected));
        }
    }
    return worst;
}

Image uniform(int width, glm::dvec3 radiance) {
    return paintPanorama(width, [&](glm::dvec3) { return radiance; });
}

void setTexel(Image& panorama, int x, int y, float radiance) {
    std::fill_n(&std::get<std::vector<float>>(panorama.samples)[4 * (y * panorama.width + x)], 3, radiance);
}

/// The integral of lobeWeight over the sphere.
double lobeTotal(double roughness) {
    constexpr int steps = 20000;
    constexpr double step = std::numbers::pi / 2 / steps;
    double total = 0;
    for (int index = 0; index < steps; ++index) {
        const double angle = (index + 0.5) * step;
        total += lobeWeight({0, 0, 1}, {std::sin(angle), 0, std::cos(angle)}, roughness) * std::sin(angle);
    }
    return total * step * 2 * std::numbers::pi;
}

} // namespace

class PrefilterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void levelsRunDownToEight() {
        for (const auto& [size, count] : {std::pair(16, 2), {256, 6}}) {
            const Environment environment = prefilter(uniform(8, glm::dvec3(1)), size);
            const Texels specular(environment.specular);
            QCOMPARE(specular.format(), TextureFormat::Rgba16Float);
            QCOMPARE(specular.faces(), 6);
            QCOMPARE(specular.width(), size);
            QCOMPARE(specular.levels(), count);
            QCOMPARE(Texels(environment.irradiance).width(), 32);
            QCOMPARE(environment.scale, 1);
        }
        for (const int size : {-4, 8, 100, 2048}) {
            VERIFY_CONTAINS(errorFrom([&] { prefilter(uniform(8, glm::dvec3(1)), size); }), "power of two");
        }
    }

    void uniformStaysUniform() {
        const glm::dvec3 color(0.25, 1, 3);
        for (const int width : {2, 50, 1000, 2222}) {
            for (const Level& level : levelsOf(prefilter(uniform(width, color), 64))) {
                VERIFY_NEAR(level.worstError([&](glm::dvec3) { return color; }), 0, 0.001);
            }
        }
    }

    void facesLookTheWayOpenGlSamplesThem() {
        const auto byDirection = [](glm::dvec3 direction) {
            return 2.0 + direction;
        };
        const std::vector<Level> levels = levelsOf(prefilter(paintPanorama(512, byDirection), 64));
        VERIFY_NEAR(levels.front().worstError(byDirection), 0, 0.002);
        VERIFY_NEAR(levels.back().worstError([](glm::dvec3 normal) { return 2.0 + normal * 2.0 / 3.0; }), 0, 0.002);
    }

    void oneBrightTexelGivesTheLobeItself() {
        constexpr double sky = 0.5;
        // At a face's centre, at a cube corner, on the panorama's seam and at the pole.
        for (const glm::ivec2 sun : {glm::ivec2(512, 256), {640, 155}, {0, 300}, {77, 0}}) {
            Image panorama = uniform(1024, glm::dvec3(sky));
            setTexel(panorama, sun.x, sun.y, 100000);
            const ReferenceLight source(panorama);
            const Environment environment = prefilter(panorama);
            VERIFY_NEAR(worstEnergyError(environment, source), 0, 0.02);

            const glm::dvec3 toSun = panoramaDirection(sun.x, sun.y, 1024, 512);
            const glm::dvec3 sunPower = source.energy() - 4 * std::numbers::pi * sky;
            const std::vector<Level> levels = levelsOf(environment);
            for (const Level& level : std::span(levels).subspan(1)) {
                const glm::dvec3 gain = sunPower / lobeTotal(level.roughness);
                const auto expected = [&](glm::dvec3 normal) {
                    return sky + gain * lobeWeight(normal, toSun, level.roughness);
                };
                VERIFY_NEAR(level.worstError(expected), 0, 0.02);
            }
        }
    }

    void aSunKeepsItsEnergyAtAnySize() {
        for (const auto& [width, size] : {std::pair(64, 128), {250, 16}, {700, 32}, {2222, 64}, {1100, 256}}) {
            std::mt19937 random(width);
            Image panorama = uniform(width, glm::dvec3(0.5));
            setTexel(panorama, static_cast<int>(random() % width), static_cast<int>(random() % (width / 2)), 1e7F);
            VERIFY_NEAR(worstEnergyError(prefilter(panorama, size), ReferenceLight(panorama)), 0, 0.02);
        }
    }

    void aHugeSunLeavesTheDarkPrecise() {
        Image panorama = uniform(512, glm::dvec3(0.01));
        setTexel(panorama, 256, 128, 5e6F);
        const Environment environment = prefilter(panorama, 128);
        QVERIFY(environment.scale > 1);
        VERIFY_NEAR(worstEnergyError(environment, ReferenceLight(panorama)), 0, 0.02);
        VERIFY_NEAR(levelsOf(environment)[0].at(64, 128 + 64).g, 0.01, 1e-5);
    }

    void texelsMatchABruteForceIntegral() {
        for (const unsigned seed : {1, 2}) {
            const Image panorama = lamps(512, seed);
            const ReferenceLight source(panorama);
            const Environment environment = prefilter(panorama, 128);
            VERIFY_NEAR(worstEnergyError(environment, source), 0, 0.02);
            VERIFY_NEAR(worstSampledError(environment, source, 30), 0, 0.03);
        }
    }

    void damagedTexelsCountAsBlack() {
        Image damaged = uniform(512, glm::dvec3(1));
        Image black = damaged;
        int x = 0;
        for (const float value : {-5.0F, std::nanf(""), HUGE_VALF, -HUGE_VALF}) {
            x += 100;
            setTexel(damaged, x, 100, value);
            setTexel(black, x, 100, 0);
        }
        QCOMPARE(prefilter(damaged, 32).specular.hash, prefilter(black, 32).specular.hash);
        for (const Level& level : levelsOf(prefilter(uniform(512, glm::dvec3(0)), 32))) {
            QVERIFY(cubeEnergy(level.cube, level.index) == glm::dvec3(0));
        }
    }

    void threadsDoNotChangeTheBytes() {
        const Image panorama = lamps(512, 3);
        const auto hashes = [&] {
            const Environment environment = prefilter(panorama, 64);
            return std::pair(environment.specular.hash, environment.irradiance.hash);
        };
        QVERIFY(onThreads(1, hashes) == onThreads(5, hashes));
    }

    void realEnvironmentsMatchTheReference() {
        REQUIRE_CORPUS();
        for (const char* name :
             {"spruit_sunrise_1k_HDR.hdr", "lightroom_14b.hdr", "kloofendal_48d_partly_cloudy_1k.exr", "studio.exr"}) {
            const Image panorama = loadImage(corpus("environments") / name);
            const ReferenceLight source(panorama);
            const Environment environment = prefilter(panorama);
            VERIFY_NEAR(worstEnergyError(environment, source), 0, 0.02);
            VERIFY_NEAR(worstSampledError(environment, source, 5), 0, 0.03);
        }
    }
};

QTEST_GUILESS_MAIN(PrefilterTest)
#include "prefilter_test.moc"
