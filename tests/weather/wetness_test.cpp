// The wetness feature, against optics and geometry worked out here.
#include "core/gltf/export_plan.h"
#include "core/material/material_file.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

#include <ranges>
#include <set>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr glm::dvec3 up(0, 1, 0);
/// A normal map that leans 37 degrees toward +X.
constexpr std::string_view leaning = R"("normal": {"map": [0.6, 0, 0.8]})";
/// The node "ramp" is a height that rises with U.
constexpr std::string_view rampNodes =
    R"("uv": {"type": "uv"}, "ramp": {"type": "dot", "a": {"node": "uv"}, "b": [1, 0, 0]})";

/// OBJ text for a square that faces up. U runs along +X.
std::string levelSquare(glm::vec3 center, float halfSide) {
    std::string text = "vn 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    for (const glm::vec2 corner : {glm::vec2(-1, 1), glm::vec2(1, 1), glm::vec2(1, -1), glm::vec2(-1, -1)}) {
        text += fmt::format("v {} {} {}\n", center.x + corner.x * halfSide, center.y, center.z + corner.y * halfSide);
    }
    return text + "f -4/-4/-1 -3/-3/-1 -2/-2/-1 -1/-1/-1\n";
}

View wet(View view, float wetness, SurfaceView shown = SurfaceView::Shaded, float seconds = 0) {
    view.weather.wetness = wetness;
    view.surfaceView = shown;
    view.timeSeconds = seconds;
    return view;
}

/// The floor fills it exactly.
View fromAbove(int side) {
    View view = planeView(SurfaceView::Shaded, side);
    view.eye = {0, 4, 0};
    return view;
}

bool isLevel(glm::dvec3 pixel) {
    return largestDifference(shownNormal(pixel), up) < 0.002;
}

/// Light goes to and fro between the ground and the water's surface, which turns the share `trapped` back each time.
double afterBounces(double color, double trapped) {
    double escaped = 0;
    double inside = color;
    for (int bounce = 0; bounce < 200; ++bounce) {
        escaped += inside * (1 - trapped);
        inside *= trapped * color;
    }
    return escaped;
}

double fresnelOfWater(double cosine) {
    constexpr double index = 1.33;
    const double inside = std::sqrt(1 - (1 - cosine * cosine) / (index * index));
    const double across = (cosine - index * inside) / (cosine + index * inside);
    const double along = (index * cosine - inside) / (index * cosine + inside);
    return (across * across + along * along) / 2;
}

struct Box {
    glm::ivec2 least;
    glm::ivec2 most;
};

/// Around the disturbed water that hangs together with `start`, over gaps of a few pixels.
Box ringAround(const LinearImage& normals, glm::ivec2 start) {
    Box box{start, start};
    for (bool grew = true; grew;) {
        grew = false;
        const glm::ivec2 first = glm::max(box.least - 4, 0);
        for (const glm::ivec2 step : pixelsOf(glm::min(box.most + 5, normals.size) - first)) {
            const Box wider{glm::min(box.least, first + step), glm::max(box.most, first + step)};
            if ((wider.least != box.least || wider.most != box.most) && !isLevel(normals.at(first + step))) {
                box = wider;
                grew = true;
            }
        }
    }
    return box;
}

/// The mean square of the difference between `first`, and `second` so many pixels further right and down.
double mismatch(const LinearImage& first, const LinearImage& second, glm::ivec2 shift) {
    constexpr int margin = 8;
    const std::vector<glm::ivec2> pixels = pixelsOf(first.size - 2 * margin);
    double sum = 0;
    for (const glm::ivec2 pixel : pixels) {
        sum += std::pow(first.at(pixel + margin).g - second.at(pixel + margin + shift).g, 2);
    }
    return sum / static_cast<double>(pixels.size());
}

} // namespace

class WetnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void zeroGivesExactlyTheDryPicture_data() {
        QTest::addColumn<QString>("features");
        QTest::newRow("plain") << R"("surface": {"baseColor": [0.6, 0.3, 0.1]})";
        QTest::newRow("metal") << R"("surface": {"metallic": 1, "roughness": 0.3}, "anisotropy": {})";
        QTest::newRow("spec-gloss") << R"("surface": {"workflow": "spec-gloss", "specular": [0.3, 0.2, 0.1]})";
        QTest::newRow("relief")
            << R"("parallax": {"height": {"node": "n"}}, "normal": {"map": {"node": "n", "output": "normal"}})";
        QTest::newRow("coated") << R"("clearcoat": {}, "sheen": {})";
        QTest::newRow("glass") << R"("transmission": {"body": "window"})";
    }

    void zeroGivesExactlyTheDryPicture() {
        QFETCH(QString, features);
        const auto build = [&](const char* more) {
            return m_rig
                .build(nmat(features.toStdString() + more, R"("n": {"type": "fractalNoise", "detail": 1})"), "sphere")
                .scene;
        };
        const Scene without = build("");
        const Scene with = build(R"(, "wetness": {})");
        const View view{.size = {256, 256}, .timeSeconds = 1.5F, .toneMap = ToneMap::None, .keyLight = Lamp()};
        const QImage dry = m_rig.picture(without, view);
        QCOMPARE(m_rig.picture(with, view), dry);
        QCOMPARE(m_rig.picture(without, wet(view, 1)), dry);
        QVERIFY(psnr(m_rig.picture(with, wet(view, 1)), dry) < 45);
        for (const SurfaceView shown : {SurfaceView::Normal, SurfaceView::Roughness}) {
            const auto inside = [&](const Scene& scene) {
                return m_rig.linear(scene, wet(planeView(), 0, shown));
            };
            QCOMPARE(largestDifference(inside(with), inside(without)), 0);
        }
    }

    void porousColourDarkensAndMetalDoesNot() {
        const auto soaked = [&](double porosity, double metallic, float wetness) {
            const std::string material = fmt::format(R"("surface": {{"baseColor": [0.8, 0.4, 0.1], "metallic": {}}},
                "wetness": {{"porosity": {}, "streaks": 0}})",
                                                     metallic, porosity);
            return m_rig.linear(m_rig.scene(nmat(material)), wet(planeView(), wetness, SurfaceView::BaseColor))
                .center();
        };
        const glm::dvec3 dry(0.8, 0.4, 0.1);
        for (const double porosity : {0.0, 0.5, 1.0}) {
            const double trapped = 0.85 * porosity;
            const glm::dvec3 expected(afterBounces(dry.r, trapped), afterBounces(dry.g, trapped),
                                      afterBounces(dry.b, trapped));
            VERIFY_COLOR(soaked(porosity, 0, 1), expected, 0.001);
        }
        VERIFY_COLOR(soaked(1, 1, 1), dry, 0.001);
        QVERIFY(soaked(1, 0, 0.2F).g < dry.g - 0.03 && soaked(1, 0, 0.2F).g > soaked(1, 0, 0.5F).g + 0.03);
    }

    void aFilmSmoothsAndFlattens() {
        const auto shown = [&](double roughness, SurfaceView property) {
            const std::string material = fmt::format(R"("surface": {{"roughness": {}}}, {},
                "wetness": {{"roughness": 0.2, "flatten": 0.6, "streaks": 0}})",
                                                     roughness, leaning);
            return m_rig.linear(m_rig.scene(nmat(material)), wet(planeView(), 1, property)).center();
        };
        VERIFY_NEAR(shownData(shown(0.9, SurfaceView::Roughness)).r, 0.2, 0.002);
        VERIFY_NEAR(shownData(shown(0.1, SurfaceView::Roughness)).r, 0.1, 0.002);
        VERIFY_COLOR(shownNormal(shown(0.9, SurfaceView::Normal)), glm::normalize(glm::dvec3(0.75 * 0.4, 0, 1)), 0.003);
    }

    void wetWhiteStillVanishesInAnEvenLight() {
        const Scene scene = m_rig.scene(nmat(R"("surface": {"baseColor": 1}, "wetness": {"murk": 0})"), "sphere");
        for (const float wetness : {0.3F, 1.0F}) {
            const LinearImage image = m_rig.linear(scene, wet(viewFrom({0, 3, 3}, 18, 48), wetness));
            for (const glm::ivec2 pixel : pixelsOf(image.size)) {
                VERIFY_COLOR(image.at(pixel), glm::dvec3(1), 0.02);
            }
        }
    }

    /// Schlick's curve is 0.042 above Fresnel's at 78 degrees.
    void aPuddleOverBlackReflectsAsWaterDoes() {
        const Scene scene =
            floor(R"("surface": {"baseColor": 0}, "wetness": {"height": 0, "patches": 0, "ripples": 0})");
        for (const auto& [degrees, tolerance] :
             {std::pair(10.0, 0.005), std::pair(60.0, 0.01), std::pair(78.0, 0.05)}) {
            const double angle = glm::radians(degrees);
            const View view = wet(viewFrom(4.0 * glm::dvec3(0, std::cos(angle), std::sin(angle)), 2, 9), 1);
            VERIFY_NEAR(m_rig.linear(scene, view).center().g, fresnelOfWater(std::cos(angle)), tolerance);
        }
    }

    void puddlesFillLowGroundAndNoWall() {
        const std::string features = fmt::format(R"({}, "wetness": {{"height": {{"node": "ramp"}}, "puddles": 0.8,
            "patches": 0, "ripples": 0, "streaks": 0}})",
                                                 leaning);
        const Scene scene = floor(features, rampNodes);
        for (const auto& [wetness, level] : {std::pair(0.3F, 0.0), std::pair(0.65F, 0.4), std::pair(1.0F, 0.8)}) {
            const LinearImage normals = m_rig.linear(scene, wet(fromAbove(100), wetness, SurfaceView::Normal));
            for (const glm::ivec2 pixel : pixelsOf(normals.size, 3)) {
                const double height = (pixel.x + 0.5) / 100;
                QVERIFY(std::abs(height - level + 0.02) < 0.02 || isLevel(normals.at(pixel)) == (height < level));
            }
        }
        const LinearImage wall =
            m_rig.linear(m_rig.scene(nmat(features, rampNodes)), wet(planeView(), 1, SurfaceView::Normal));
        VERIFY_COLOR(wall.at({2, 30}), wall.at({61, 30}), 1e-4);
    }

    void patchesPutPuddlesOnFlatGround() {
        const Scene scene = floor(fmt::format(R"({}, "wetness": {{"patchSize": 0.2, "ripples": 0}})", leaning));
        const LinearImage normals = m_rig.linear(scene, wet(fromAbove(100), 1, SurfaceView::Normal));
        VERIFY_NEAR(std::ranges::count_if(normals.bottomUp, isLevel), 5000, 2000);
    }

    /// The relief is a slope from 0.3 under the floor at x = -1 up to the floor at x = 1.
    void underParallaxTheShoreIsWhereTheRayMeetsIt() {
        const View view = wet(viewFrom({-3, 3, 0.5}, 12, 64), 1, SurfaceView::Normal);
        for (const char* mode : {"occlusion", "relief"}) {
            const std::string features = fmt::format(R"({}, "wetness": {{"puddles": 0.6, "patches": 0, "ripples": 0}},
                "parallax": {{"mode": "{}", "height": {{"node": "ramp"}}, "depth": 0.15}})",
                                                     leaning, mode);
            const LinearImage normals = m_rig.linear(floor(features, rampNodes), view);
            std::set<bool> seen;
            for (const glm::ivec2 pixel : pixelsOf(view.size)) {
                const Ray ray = rayThrough(view, pixel);
                const glm::dvec3 normal(-0.15, 1, 0);
                const double along = -(glm::dot(normal, ray.origin) + 0.15) / glm::dot(normal, ray.direction);
                const double height = (ray.origin.x + ray.direction.x * along + 1) / 2;
                QVERIFY(std::abs(height - 0.58) < 0.025 || isLevel(normals.at(pixel)) == (height < 0.6));
                seen.insert(height < 0.58);
            }
            QCOMPARE(seen.size(), 2);
        }
    }

    /// Water half way up a pit 0.4 deep looks like water on a floor that is 0.2 lower.
    void underParallaxRipplesLieOnTheWater() {
        const std::string water = R"("wetness": {"height": 0, "puddles": 0.5, "patches": 0, "rippleSize": 0.5})";
        const View view = wet(viewFrom({2, 3, 1}, 12, 96), 1, SurfaceView::Normal);
        View raised = view;
        raised.eye = {2, 3.2, 1};
        raised.target = {0, 0.2, 0};
        const LinearImage inPit = m_rig.linear(floor(water + R"(, "parallax": {"height": 0, "depth": 0.2})"), view);
        VERIFY_NEAR(largestDifference(inPit, m_rig.linear(floor(water), raised)), 0, 0.01);
        QVERIFY(largestDifference(inPit, m_rig.linear(floor(water), view)) > 0.1);
    }

    void ripplesAreRingsThatGrow() {
        const Scene scene = floor(R"("wetness": {"height": 0, "patches": 0, "rippleSize": 0.25})");
        const auto normals = [&](float wetness, float seconds) {
            return m_rig.linear(scene, wet(fromAbove(400), wetness, SurfaceView::Normal, seconds));
        };
        QVERIFY(std::ranges::all_of(normals(0.7F, 1).bottomUp, isLevel));
        const LinearImage before = normals(0.715F, 1);
        const LinearImage after = normals(0.715F, 1.09F);
        std::set<std::pair<int, int>> growing;
        for (const glm::ivec2 pixel : pixelsOf(before.size, 5)) {
            if (!isLevel(before.at(pixel))) {
                // A ring grows to 50 pixels across in 0.75 s, so each side moves out by 3.
                const Box first = ringAround(before, pixel);
                const Box second = ringAround(after, pixel);
                const glm::ivec4 moves(first.least - second.least, second.most - first.most);
                const glm::ivec2 size = first.most - first.least;
                if (glm::clamp(moves, 2, 4) == moves && std::abs(size.x - size.y) <= 1 && size.x <= 50) {
                    growing.emplace(first.least.x, first.least.y);
                }
            }
        }
        QVERIFY2(growing.size() >= 3, qPrintable(QString::number(growing.size())));
    }

    void streaksAreUprightAndRunDown() {
        const Scene wall = m_rig.scene(nmat(R"("uv": {"rotation": 70}, "wetness": {"streaks": 1, "streakSize": 0.1})"));
        const auto shown = [&](float wetness, SurfaceView property, float seconds) {
            return m_rig.linear(wall, wet(planeView(property, 160), wetness, property, seconds));
        };
        const LinearImage color = shown(0.7F, SurfaceView::BaseColor, 0);
        QVERIFY(mismatch(color, color, {4, 0}) > 5 * mismatch(color, color, {0, 4}));
        QCOMPARE(largestDifference(shown(0.7F, SurfaceView::Normal, 0), shown(0.7F, SurfaceView::Normal, 3)), 0);

        // Eight widths in a second are four pixels in a sixteenth.
        const LinearImage before = shown(1, SurfaceView::Normal, 1);
        const LinearImage after = shown(1, SurfaceView::Normal, 1.0625F);
        QCOMPARE(
            std::ranges::min(std::views::iota(-8, 9), {}, [&](int down) { return mismatch(before, after, {0, down}); }),
            4);
    }

    void shelteredPartsAndUndersidesStayDry() {
        const Scene mapped =
            floor(R"("wetness": {"shelter": {"node": "half"}})",
                  fmt::format(R"({}, "half": {{"type": "round", "value": {{"node": "ramp"}}}})", rampNodes));
        const LinearImage halves = m_rig.linear(mapped, wet(fromAbove(64), 1, SurfaceView::BaseColor));
        QVERIFY(halves.at({10, 30}).g < 0.4);
        VERIFY_NEAR(halves.at({54, 30}).g, 0.5, 0.001);

        const Scene ball = m_rig.scene(nmat(R"("wetness": {})"), "sphere");
        const View fromBelow = viewFrom({0, -4, 0.1}, 10, 16);
        VERIFY_NEAR(largestDifference(m_rig.linear(ball, wet(fromBelow, 1)), m_rig.linear(ball, fromBelow)), 0, 0.002);
    }

    void aRoofSheltersWhatIsUnderIt() {
        const Path porch = m_rig.scratch().write(
            "porch.obj", levelSquare({0, 0, 0}, 0.2F) + levelSquare({0, 0.4, 0}, 1) + levelSquare({3, 0, 0}, 0.2F));
        const auto colorAt = [&](const char* overhangs, float x) {
            const std::string features = fmt::format(R"("wetness": {{"overhangs": "{}"}})", overhangs);
            View view = wet(viewFrom({x, 0.3, 2}, 0.5F, 4), 1, SurfaceView::BaseColor);
            view.target = {x, 0, 0};
            return m_rig.linear(m_rig.scene(nmat(features), toUtf8(porch)), view).center().g;
        };
        VERIFY_NEAR(colorAt("on", 0), 0.5, 0.001);
        QVERIFY(colorAt("off", 0) < 0.4);
        VERIFY_NEAR(colorAt("on", 3), colorAt("off", 3), 0.001);
    }

    void gltfGetsTheDrySurfaceAndSaysSo() {
        const ExportPlan plan(parseMaterial(nmat(R"("wetness": {})"), "a.nmat"), *Schema::builtIn(), "a.nmat");
        VERIFY_CONTAINS(describeAll(plan.losses), "Wetness is left out, so the surface is dry");
        QVERIFY(!plan.subject.running.contains("wetness"));
    }

private:
    /// On a level square from -1 to 1.
    Scene floor(std::string_view features, std::string_view nodes = {}) {
        return m_rig.scene(nmat(features, nodes), toUtf8(m_floor));
    }

    RenderRig m_rig;
    Path m_floor = m_rig.scratch().write("floor.obj", levelSquare({0, 0, 0}, 1));
};

QTEST_GUILESS_MAIN(WetnessTest)
#include "wetness_test.moc"
