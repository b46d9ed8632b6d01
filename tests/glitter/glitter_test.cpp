#include "core/pack/export.h"
#include "tests/glitter/flake_reference.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr const char* whiteMetal = R"("surface": {"baseColor": 1, "metallic": 1})";
constexpr const char* black = R"("surface": {"baseColor": 0, "metallic": 1})";
constexpr FrameBlock lamp{.toLight = {-0.28F, 0, 0.96F}, .lightColor = {1, 1, 1}, .environmentScale = 0};

std::string glitterOn(std::string_view base, std::string_view members, std::string_view nodes = {}) {
    return nmat(fmt::format(R"({}, "glitter": {{{}}})", base, members), nodes);
}

/// A dim sky and one broad lamp.
glm::dvec3 softBox(glm::dvec3 direction) {
    return glm::dvec3(0.3 + 0.2 * direction.y + 10 * std::exp(20 * (glm::dot(direction, {-0.28, 0, 0.96}) - 1)));
}

/// Of the middle of the plane, `width` across.
View patchView(glm::vec3 eye, float width, int side) {
    return viewFrom(eye, glm::degrees(2 * std::atan(width / 2 / glm::length(eye))), side);
}

double meanOf(const LinearImage& image) {
    double sum = 0;
    for (const glm::vec4& pixel : image.bottomUp) {
        sum += pixel.g;
    }
    return sum / static_cast<double>(image.bottomUp.size());
}

/// The standard deviation over the mean.
double contrastOf(const LinearImage& image) {
    const double mean = meanOf(image);
    double squares = 0;
    for (const glm::vec4& pixel : image.bottomUp) {
        squares += std::pow(pixel.g / mean - 1, 2);
    }
    return std::sqrt(squares / static_cast<double>(image.bottomUp.size()));
}

/// What an eye that follows the surface sees at `place`, in pixels: a Gaussian mean.
double blurredAt(const LinearImage& image, glm::dvec2 place) {
    constexpr double deviationPixels = 1.5;
    constexpr int reachPixels = 6;
    glm::dvec2 sums(0);
    for (const glm::ivec2 offset : pixelsOf(glm::ivec2(2 * reachPixels + 1))) {
        const glm::ivec2 pixel = glm::ivec2(place) + offset - reachPixels;
        const double weight = std::exp(-std::pow(glm::distance(glm::dvec2(pixel), place) / deviationPixels, 2) / 2);
        sums += weight * glm::dvec2(image.at(pixel).g, 1);
    }
    return sums.x / sums.y;
}

/// The sorted areas, in pixels, of the dark spots on white that do not touch the border.
std::vector<double> spotAreas(const LinearImage& image) {
    constexpr double faintest = 0.01;
    std::vector<bool> seen(image.bottomUp.size());
    std::vector<double> areas;
    for (const glm::ivec2 start : pixelsOf(image.size)) {
        double area = 0;
        bool whole = true;
        for (std::vector<glm::ivec2> open{start}; !open.empty();) {
            const glm::ivec2 pixel = open.back();
            const int index = pixel.y * image.size.x + pixel.x;
            open.pop_back();
            if (glm::clamp(pixel, glm::ivec2(0), image.size - 1) != pixel) {
                whole = false;
            } else if (!seen[index] && 1 - image.at(pixel).g > faintest) {
                seen[index] = true;
                area += 1 - image.at(pixel).g;
                for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                    open.push_back(pixel + step);
                }
            }
        }
        if (whole && area > 0) {
            areas.push_back(area);
        }
    }
    std::ranges::sort(areas);
    return areas;
}

FlakePattern::Map everywhere(double value) {
    return [value](glm::dvec2) {
        return value;
    };
}

} // namespace

class GlitterTest : public QObject {
    Q_OBJECT

    static constexpr int patternSide = 192;
    static constexpr int spotsSide = 512;

    RenderRig m_rig;
    const Environment m_softBox = environmentOf(softBox);
    const View m_patternView = planeView(SurfaceView::Shaded, patternSide);
    /// As large as flakes get before the smooth lobe takes a share: they reach to within 1% of half a cell.
    const FlakePattern m_pattern{"disc", {12, 9}, everywhere(0.8), everywhere(0.93), 0.3, 12.0 / patternSide};

    /// The material of `m_pattern`.
    Scene patternScene(std::string_view moreFeatures, std::string_view members = R"("density": 0.8, "size": 0.93)",
                       std::string_view nodes = {}) {
        return m_rig.scene(glitterOn(
            fmt::format("{}{}", whiteMetal, moreFeatures),
            fmt::format(R"("count": [12, 9], "sizeVariation": 0.3, "tint": 1, "tintVariation": 1, {})", members),
            nodes));
    }

    double patternError(const Scene& scene, const FlakePattern& pattern) {
        return errorOnPlane(m_rig.linear(scene, m_patternView), m_patternView,
                            [&](glm::dvec2 uv) { return pattern.colorAt(uv); });
    }

    /// Of black flakes of one size.
    std::vector<double> spots(std::string_view members, std::string_view nodes = {}) {
        const std::string all = fmt::format(R"("tint": 0, "sizeVariation": 0, {})", members);
        return spotAreas(
            m_rig.linear(m_rig.scene(glitterOn(whiteMetal, all, nodes)), planeView(SurfaceView::Shaded, spotsSide)));
    }

    LinearImage underSoftBox(const std::string& material, const View& view, const FrameBlock& lighting = {}) {
        Scene scene = m_rig.scene(material);
        scene.environment = m_softBox;
        return m_rig.linear(composeFrame(scene, view, lighting));
    }

private Q_SLOTS:
    void fourCellsDrawWhatNineDo() {
        FlakePattern pattern = m_pattern;
        for (const char* shape : {"square", "diamond", "disc"}) {
            pattern.shape = shape;
            const std::string members = fmt::format(R"("density": 0.8, "size": 0.93, "shape": "{}")", shape);
            const double error = patternError(patternScene("", members), pattern);
            qInfo("%s: largest error %.5f", shape, error);
            VERIFY_NEAR(error, 0, 1e-3);
        }
    }

    /// Each node's first number is 1.2 - u.
    void mapsAreReadAtEachFlakesCentre_data() {
        QTest::addColumn<QString>("falling");
        QTest::newRow("first UV set") << R"("falling": {"type": "uv", "tiling": -1, "offset": 1.2})";
        QTest::newRow("second UV set") << R"("falling": {"type": "uv", "set": "uv1", "tiling": -1, "offset": 1.2})";
        QTest::newRow("world") << R"("place": {"type": "worldPosition"},
            "across": {"type": "dot", "a": {"node": "place"}, "b": [-0.5, 0, 0]},
            "falling": {"type": "add", "a": {"node": "across"}, "b": 0.7})";
    }

    void mapsAreReadAtEachFlakesCentre() {
        QFETCH(QString, falling);
        FlakePattern pattern = m_pattern;
        pattern.density = [](glm::dvec2 uv) {
            return 1.2 - uv.x;
        };
        pattern.size = [](glm::dvec2 uv) {
            return std::max(0.9 * uv.x, 0.0);
        };
        const Scene scene = patternScene("", R"("density": {"node": "falling"}, "size": {"node": "rising"})",
                                         falling.toStdString() + R"(, "rising": {"type": "uv", "tiling": 0.9})");
        // Short of the right edge, beyond which flakes grow too large to be drawn whole.
        const LinearImage image = m_rig.linear(scene, m_patternView);
        for (const glm::ivec2 pixel : pixelsOf({patternSide * 7 / 8, patternSide})) {
            VERIFY_COLOR(image.at(pixel), pattern.colorAt((glm::dvec2(pixel) + 0.5) / double{patternSide}), 1e-3);
        }
    }

    void thePatternRepeatsWithTheUvSquare() {
        VERIFY_NEAR(patternError(patternScene(R"(, "uv": {"offset": [-2, 1]})"), m_pattern), 0, 1e-3);
    }

    void shapesHaveTheirAreas() {
        constexpr double widthPixels = 0.5 * spotsSide / 16;
        for (const auto& [shape, share] :
             {std::pair("square", 1.0), {"diamond", 0.5}, {"disc", std::numbers::pi / 4}}) {
            const auto areas = spots(fmt::format(R"("shape": "{}", "count": 16, "size": 0.5, "density": 0.2)", shape));
            QVERIFY(areas.size() > 20);
            VERIFY_NEAR(areas[areas.size() / 2] / (widthPixels * widthPixels), share, 0.005);
        }
    }

    void neitherACellsBorderNorAMapCutsAFlake() {
        constexpr double radiusPixels = 0.3 * spotsSide / 32;
        const auto areas = spots(R"("count": 32, "size": 0.6, "density": {"node": "patches"})", R"(
            "clouds": {"type": "noise", "scale": 16},
            "patches": {"type": "threshold", "value": {"node": "clouds"}, "level": 0.55, "softness": 0})");
        QVERIFY(areas.size() > 100);
        VERIFY_NEAR(areas.front() / (std::numbers::pi * radiusPixels * radiusPixels), 1, 0.02);
    }

    void theNumberOfFlakesFollowsDensity() {
        constexpr double cells = 48 * 48;
        for (const double density : {0.0, 0.1, 0.25, 0.5, 0.75, 1.0}) {
            // Flakes that touch are told apart by their area.
            const auto areas = spots(fmt::format(R"("count": 48, "size": 0.25, "density": {})", density));
            double flakes = 0;
            for (const double area : areas) {
                flakes += std::round(area / areas[areas.size() / 2]);
            }
            qInfo("density %.2f: a flake in %.3f of the cells", density, flakes / cells);
            const double binomialDeviation = std::sqrt(density * (1 - density) / cells);
            const double lostAtTheBorder = 0.02 * density;
            VERIFY_NEAR(flakes / cells, density, 3 * binomialDeviation + lostAtTheBorder);
        }
    }

    void brightnessHoldsWithDistance_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<float>("tiltDegrees");
        QTest::newRow("discs") << R"("smoothness": 0.75)" << 0.0F;
        QTest::newRow("packed squares, from the side")
            << R"("shape": "square", "density": 1, "size": 1, "sizeVariation": 0, "smoothness": 0.7)" << 45.0F;
        QTest::newRow("rough diamonds") << R"("shape": "diamond", "smoothness": 0.5, "spread": 0.4)" << 20.0F;
    }

    void brightnessHoldsWithDistance() {
        QFETCH(QString, members);
        QFETCH(float, tiltDegrees);
        constexpr int nearSide = 768;
        const std::string material = glitterOn(black, R"("count": 256, )" + members.toStdString());
        const glm::vec3 nearEye = 20.0F * glm::vec3(std::sin(glm::radians(tiltDegrees)), 0, //
                                                    std::cos(glm::radians(tiltDegrees)));
        for (const FrameBlock& lighting : {lamp, FrameBlock{}}) {
            const auto brightness = [&](int times) {
                const View view = patchView(nearEye * static_cast<float>(times), 1.25F, nearSide / times);
                return meanOf(underSoftBox(material, view, lighting));
            };
            const double closeUp = brightness(1);
            double worst = 0;
            for (const int times : {2, 3, 4, 8, 16, 64}) {
                const double ratio = brightness(times) / closeUp;
                VERIFY_NEAR(ratio, 1, 0.1);
                worst = std::max(worst, std::abs(ratio - 1));
            }
            qInfo("%s: %.1f%%", lighting.environmentScale == 0 ? "lamp" : "environment", 100 * worst);
        }
    }

    void flakesFlashUnderALampAndUnderTheEnvironment() {
        const std::string material = glitterOn(black, "");
        for (const FrameBlock& lighting : {lamp, FrameBlock{}}) {
            // Three pixels to a cell, which is what the ball shows in a viewport.
            const LinearImage image = underSoftBox(material, patchView({0, 0, 20}, 1.6F, 288), lighting);
            QVERIFY(contrastOf(image) > 1.5);
            QVERIFY(contrastOf(underSoftBox(material, patchView({0, 0, 20}, 1.6F, 72), lighting)) < 0.1);
        }
    }

    void smootherFlakesFlashMoreSharply() {
        const auto contrast = [&](double smoothness) {
            const std::string material = glitterOn(black, fmt::format(R"("smoothness": {})", smoothness));
            return contrastOf(underSoftBox(material, patchView({0, 0, 20}, 1, 256), lamp));
        };
        QVERIFY(contrast(0.85) > 2 * contrast(0.6));
    }

    /// From flakes that are drawn, through the fade, to the smooth lobe.
    void nothingCrawlsUnderASubPixelMove() {
        constexpr int side = 96;
        constexpr float width = 1.5F;
        constexpr glm::vec2 movePixels{0.5F, 0.3F};
        const View view = patchView({0, 0, 100}, width, side);
        const glm::vec3 move(movePixels * width / float{side}, 0);
        View moved = view;
        moved.eye = glm::vec3(0, 0, 100) + move;
        moved.target = move;
        for (const double cellsPerPixel : {0.3, 0.5, 0.65, 0.8, 1.0, 4.0}) {
            const std::string material =
                glitterOn(black, fmt::format(R"("count": {})", cellsPerPixel * side * 2 / width));
            const LinearImage before = underSoftBox(material, view);
            const LinearImage after = underSoftBox(material, moved);
            glm::dvec2 sums(0);
            for (const glm::ivec2 probe : pixelsOf(glm::ivec2(side - 16), 4)) {
                const glm::dvec2 place = probe + 8;
                const double seen = blurredAt(before, place);
                sums += glm::dvec2(std::abs(blurredAt(after, place - glm::dvec2(movePixels.x, -movePixels.y)) - seen),
                                   seen);
            }
            qInfo("%.2f cells to a pixel: %.2f%% change", cellsPerPixel, 100 * sums.x / sums.y);
            VERIFY_NEAR(sums.x / sums.y, 0, cellsPerPixel < 1 ? 0.05 : 0.001);
        }
    }

    void aStillCameraGivesAStillImage() {
        View view = planeView(SurfaceView::Shaded, 128);
        const std::string material = glitterOn(black, R"("count": 32)");
        const LinearImage first = underSoftBox(material, view);
        view.timeSeconds = 1234.5F;
        QVERIFY(contrastOf(first) > 1);
        QVERIFY(underSoftBox(material, view).bottomUp == first.bottomUp);
    }

    void whiteGlitterVanishesInAFurnace() {
        const char* bumpy = R"("surface": {"workflow": "spec-gloss", "diffuse": 1, "specular": 0.2, "glossiness": 0.7},
            "normal": {"map": {"node": "bumps", "output": "normal"}}, "layers": {"blend1": "cover", "mask1": 0.5})";
        for (const char* base : {whiteMetal, bumpy}) {
            for (const char* members :
                 {R"("count": 12, "density": 1, "size": 1)", R"("count": 60, "varnish": 1)",
                  R"("count": 999, "spread": 1, "smoothness": 0)", R"("count": 12, "spread": 0, "smoothness": 1)"}) {
                const std::string all = fmt::format(R"("tint": 1, "tintVariation": 0, {})", members);
                const Scene scene = m_rig.scene(glitterOn(base, all, R"("bumps": {"type": "noise"})"), "sphere");
                const LinearImage image = m_rig.linear(scene, viewFrom({1, 1.5, 4}, 28, 128));
                QCOMPARE(image.center().a, 1);
                for (const glm::dvec4 pixel : image.bottomUp) {
                    VERIFY_COLOR(pixel, glm::dvec3(pixel.a), 0.005);
                }
            }
        }
    }

    void flakesFollowTheNormalMap() {
        const auto brightness = [&](double slope) {
            const std::string base = fmt::format(R"({}, "normal": {{"map": [{}, 0, 1]}})", black, slope);
            return meanOf(underSoftBox(glitterOn(base, R"("count": 64, "smoothness": 0.7, "spread": 0.4)"),
                                       patchView({0, 0, 20}, 1.9F, 256), lamp));
        };
        const double slopeTowardTheLamp = -1.0 / 7;
        QVERIFY(brightness(slopeTowardTheLamp) > 4 * brightness(-slopeTowardTheLamp));
    }

    void occlusionDarkensFlakesAndGlowStaysOnTop() {
        const Scene scene = patternScene(R"(, "occlusion": {"map": 0}, "emissive": {"color": [0.5, 0.25, 0]})");
        VERIFY_NEAR(errorOnPlane(m_rig.linear(scene, m_patternView), m_patternView,
                                 [](glm::dvec2) { return glm::dvec3(0.5, 0.25, 0); }),
                    0, 1e-3);
    }

    void aVarnishKeepsTheGlossOverTheFlakes() {
        const auto gloss = [&](std::string_view members) {
            const char* lacquer = R"("surface": {"baseColor": 0, "roughness": 0.1})";
            const std::string all = fmt::format(R"("count": 16, "tint": 0, {})", members);
            return meanOf(underSoftBox(glitterOn(lacquer, all), m_patternView));
        };
        const double bare = gloss(R"("density": 0)");
        VERIFY_NEAR(gloss(R"("varnish": 1)") / bare, 1, 0.005);
        QVERIFY(gloss(R"("varnish": 0)") / bare < 0.9);
    }

    void flakesTravelWithAFlow() {
        const Scene scene = patternScene(R"(, "flow": {"map": [1, -0.5], "strength": 0.1, "period": 2, "scatter": 0})");
        View view = m_patternView;
        view.timeSeconds = 0.25F;
        const auto expected = [&](glm::dvec2 uv) {
            const glm::dvec2 velocity(0.1, -0.05);
            return 0.75 * m_pattern.colorAt(uv - 0.25 * velocity) + 0.25 * m_pattern.colorAt(uv + 0.75 * velocity);
        };
        VERIFY_NEAR(errorOnPlane(m_rig.linear(scene, view), view, expected), 0, 1e-3);
    }

    void flakesFollowAParallaxShift() {
        const Scene scene = patternScene(R"(, "parallax": {"mode": "relief", "height": 0.5, "depth": 0.2})");
        constexpr double floorDepth = 0.2;
        const View view = patchView({60, 0, 80}, 0.8F, 128);
        const auto uvOnFloor = [&](glm::ivec2 pixel) {
            Ray ray = rayThrough(view, pixel);
            ray.origin.z += floorDepth;
            return planeUv(ray.onPlane());
        };
        FlakePattern pattern = m_pattern;
        pattern.edgeWidthCells = pattern.count.x * glm::distance(uvOnFloor({63, 64}), uvOnFloor({64, 64}));
        const LinearImage image = m_rig.linear(scene, view);
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            VERIFY_COLOR(image.at(pixel), pattern.colorAt(uvOnFloor(pixel)), 0.03);
        }
    }

    void aPeriodLetsOnePatternSpanSeveralTiles() {
        const Scene tiled = m_rig.scene(glitterOn(
            fmt::format(R"({}, "uv": {{"tiling": [4, 3]}})", whiteMetal),
            R"("count": 3, "period": [4, 3], "sizeVariation": 0.3, "tint": 1, "tintVariation": 1, "density": 0.8, "size": 0.93)"));
        VERIFY_NEAR(patternError(tiled, m_pattern), 0, 1e-3);
    }

    void aPackDrawsTheSameAndItsDepthPassesIgnoreGlitter() {
        const Scratch project;
        const std::string base = fmt::format(R"({}, "alpha": {{"mode": "mask"}})", black);
        const std::string material = glitterOn(base, R"("count": 32)");
        project.write("glitter.nmat", material);
        project.write("plain.nmat", nmat(base));
        QCOMPARE(describeAll(exportPack(loadProject(project.folder()), project / "game.npack", {{}, {}}).problems), "");
        const Pack pack = orThrow(Pack::open(project / "game.npack"));
        for (const char* pass : {"depth", "shadow"}) {
            QCOMPARE(orThrow(pack.shading("glitter", {.pass = pass})).program.fragment.hash,
                     orThrow(pack.shading("plain", {.pass = pass})).program.fragment.hash);
        }
        Scene scene = m_rig.scene(material);
        const LinearImage previewed = m_rig.linear(composeFrame(scene, m_patternView, lamp));
        scene.materials = {orThrow(pack.shading("glitter", {}))};
        QVERIFY(contrastOf(previewed) > 1);
        QVERIFY(m_rig.linear(composeFrame(scene, m_patternView, lamp)).bottomUp == previewed.bottomUp);
    }
};

QTEST_GUILESS_MAIN(GlitterTest)
#include "glitter_test.moc"
