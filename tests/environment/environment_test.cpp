#include "core/environment/environment.h"

#include "tests/environment/panoramas.h"
#include "tests/environment/reference.h"
#include "tests/support/fixtures.h"

#include <stb_image.h>

using namespace nacre;
using namespace nacre::test;

namespace {

struct Extremes {
    double darkest = HUGE_VAL;
    double brightest = 0;
    double mostColor = 0; ///< The widest gap between two channels of a texel.
    glm::dvec3 brightestDirection{};
};

Extremes extremesOf(const Blob& file) {
    const Texels cube(file);
    Extremes extremes;
    for (int y = 0; y < 6 * cube.width(); ++y) {
        for (int x = 0; x < cube.width(); ++x) {
            const glm::dvec4 texel = cube.at(0, x, y);
            const auto [least, most] = std::minmax({texel.r, texel.g, texel.b});
            extremes.darkest = std::min(extremes.darkest, least);
            extremes.mostColor = std::max(extremes.mostColor, most - least);
            if (most > extremes.brightest) {
                extremes.brightest = most;
                extremes.brightestDirection = cubeDirection(x, y, cube.width());
            }
        }
    }
    return extremes;
}

QImage grey(int width, int height) {
    return paint(width, height, [](int, int) { return qRgb(128, 128, 128); });
}

} // namespace

class EnvironmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStudioShowsWhiteWithoutClipping() {
        const Environment environment = loadEnvironment("studio", 64);
        QCOMPARE(environment.name, "studio");
        QCOMPARE(environment.scale, 1);
        const Extremes matte = extremesOf(environment.irradiance);
        VERIFY_NEAR(matte.brightest, 0.95, 0.05);
        QVERIFY(matte.brightestDirection.x < 0 && matte.brightestDirection.y > 0 && matte.brightestDirection.z > 0);
        QVERIFY(extremesOf(environment.specular).darkest > 0.015);
    }

    void theStudioIsNeutral() { QCOMPARE(extremesOf(loadEnvironment("studio", 64).specular).mostColor, 0); }

    void anEightBitPanoramaIsSrgb() {
        const Scratch scratch;
        const Environment environment = loadEnvironment(toUtf8(scratch.write("阴天.png", grey(64, 32))), 16);
        QCOMPARE(environment.name, "阴天");
        VERIFY_NEAR(extremesOf(environment.irradiance).brightest, 0.2159, 0.001);
    }

    void bandsGiveTheSameAsAWholeImage() {
        const Scratch scratch;
        // Not halved; halved in the bands; halved there and again afterwards, as its half has an odd height.
        for (const int width : {600, 1100, 2060}) {
            const Image panorama = lamps(width, 5);
            writeRadiancePanorama(scratch / "a.hdr", panorama);
            writeDwabPanorama(scratch / "a.exr", width, [&](int x, int y) { return panorama.at(x, y); });
            for (const Path& file : {scratch / "a.hdr", scratch / "a.exr"}) {
                const Environment environment = loadEnvironment(toUtf8(file), 16);
                QCOMPARE(environment.specular.hash, prefilter(loadImage(file), 16).specular.hash);
            }
        }
    }

    void radianceFilesReadAsInStb() {
        const Scratch scratch;
        // The narrow one has no run-length coding.
        for (const int width : {6, 300}) {
            writeRadiancePanorama(scratch / "a.hdr", lamps(width, 6));
            glm::ivec2 size(0);
            const std::unique_ptr<float, void (*)(void*)> expected(
                stbi_loadf(toUtf8(scratch / "a.hdr").c_str(), &size.x, &size.y, nullptr, 4), stbi_image_free);
            QVERIFY(std::ranges::equal(std::get<std::vector<float>>(loadImage(scratch / "a.hdr").samples),
                                       std::span(expected.get(), std::size_t{4} * size.x * size.y)));
        }
    }

    void otherPicturesAreRefused() {
        const Scratch scratch;
        const Path square = scratch.write("wall.png", grey(32, 32));
        VERIFY_CONTAINS(errorFrom([&] { loadEnvironment(toUtf8(square)); }),
                        "wall.png: is 32x32, but an equirectangular");
        VERIFY_CONTAINS(errorFrom([&] { loadEnvironment(toUtf8(scratch / "gone.hdr")); }), "gone.hdr: cannot be read");
    }

    void theDfgTableMatchesAPlainIntegral() {
        const Texels table(buildDfgTable());
        QCOMPARE(table.format(), TextureFormat::Rgba16Float);
        QCOMPARE(QSize(table.width(), table.height()), QSize(64, 64));
        QCOMPARE(table.levels(), 1);
        for (const int y : {1, 2, 4, 8, 16, 27, 40, 52, 63}) {
            for (const int x : {1, 2, 4, 8, 16, 27, 40, 52, 63}) {
                const glm::dvec2 expected = referenceAlbedo(std::pow(x / 63.0, 2), y / 63.0);
                VERIFY_NEAR(table.at(0, x, y).r, expected.x, 0.005 * (expected.x + expected.y));
                VERIFY_NEAR(table.at(0, x, y).g, expected.y, 0.005 * (expected.x + expected.y));
            }
        }
    }

    void aMirrorReflectsByFresnelAlone() {
        const Texels table(buildDfgTable());
        for (int x = 0; x < 64; ++x) {
            const double fresnel = std::pow(1 - std::pow(x / 63.0, 2), 5);
            VERIFY_NEAR(table.at(0, x, 0).r, 1 - fresnel, 0.002);
            VERIFY_NEAR(table.at(0, x, 0).g, fresnel, 0.002);
        }
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)
#include "environment_test.moc"
