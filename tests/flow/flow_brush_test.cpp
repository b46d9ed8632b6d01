#include "core/flow/model_surface.h"
#include "core/mesh/mesh.h"
#include "tests/flow/sample_maps.h"
#include "tests/support/fixtures.h"

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr double oneStep = 1.0 / (127 * 256);

double largestDifference(const FlowMap& map, const std::function<glm::dvec2(glm::ivec2)>& expected) {
    double largest = 0;
    forEachTexel({{0, 0}, map.size()}, [&](glm::ivec2 texel) {
        largest = std::max(largest, glm::distance(glm::dvec2(map.at(texel).velocity()), expected(texel)));
    });
    return largest;
}

double largestDifference(const FlowMap& map, const FlowMap& other) {
    return largestDifference(map, [&](glm::ivec2 texel) { return other.at(texel).velocity(); });
}

/// Two unit squares side by side in z = 0, each a material slot. In the map the left one is the top left quarter, and
/// the right one the bottom right quarter, turned so that +X runs along +V.
Mesh seamedSheet() {
    const std::vector<glm::vec3> positions{{-1, 1, 0}, {-1, 0, 0}, {0, 0, 0}, {0, 1, 0},
                                           {0, 1, 0},  {0, 0, 0},  {1, 0, 0}, {1, 1, 0}};
    const std::vector<glm::vec2> uvs{{0, 0}, {0, 0.5}, {0.5, 0.5}, {0.5, 0}, {1, 0.5}, {0.5, 0.5}, {0.5, 1}, {1, 1}};
    return {"sheet",
            {{Attribute::Position, makeBlob(positions)}, {Attribute::Uv0, makeBlob(uvs)}},
            makeBlob(std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7}),
            {{0, 6, 0}, {6, 6, 1}}};
}

void paintOn(FlowMap& map, const ModelSurface& surface, const Brush& brush, const std::vector<glm::vec2>& path) {
    Stroke stroke(std::make_shared<ModelSurface>(surface), brush);
    for (const glm::vec2& point : path) {
        stroke.moveTo(map, {{point, 0}, {0, 0, 1}});
    }
}

} // namespace

class FlowBrushTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDabMatchesItsFormula_data() {
        QTest::addColumn<BrushKind>("kind");
        QTest::addColumn<bool>("clockwise");
        QTest::newRow("comb") << BrushKind::Comb << false;
        QTest::newRow("vortex") << BrushKind::Vortex << false;
        QTest::newRow("clockwise vortex") << BrushKind::Vortex << true;
        QTest::newRow("smooth") << BrushKind::Smooth << false;
        QTest::newRow("erase") << BrushKind::Erase << false;
    }

    void aDabMatchesItsFormula() {
        QFETCH(const BrushKind, kind);
        QFETCH(const bool, clockwise);
        constexpr double side = 100;
        constexpr double radius = 20;
        const glm::dvec2 center(93.3, 8.6);
        const FlowMap before = noisyMap(glm::dvec2(side));
        const auto offsetOf = [&](glm::ivec2 texel) {
            const glm::dvec2 offset = glm::dvec2(texel) + 0.5 - center;
            return (offset - side * glm::round(offset / side)) / radius;
        };
        const auto weightOf = [&](glm::ivec2 texel) {
            return std::pow(std::max(1 - std::pow(glm::length(offsetOf(texel)), 2), 0.0), 2);
        };
        glm::dvec3 sum(0);
        forEachTexel({{0, 0}, before.size()},
                     [&](glm::ivec2 texel) { sum += weightOf(texel) * glm::dvec3(before.at(texel).velocity(), 1); });

        FlowMap map = before;
        map.exchange(paintDab(map, FlatSurface(map.size(), true), {kind, 0.4F, 0.8F, clockwise},
                              {{.position = {center, 0}, .pressure = 0.5F}, {0.6F, -0.8F, 0}}));
        const auto expected = [&](glm::ivec2 texel) {
            // Anticlockwise, what is right of the middle goes up the image.
            const glm::dvec2 offset = offsetOf(texel);
            const glm::dvec2 around = glm::dvec2(offset.y, -offset.x) / std::max(glm::length(offset), 0.25);
            const std::array targets{glm::dvec2(0.6, -0.8), clockwise ? -around : around, glm::dvec2(sum) / sum.z,
                                     glm::dvec2(0)};
            return glm::mix(glm::dvec2(before.at(texel).velocity()), targets.at(static_cast<std::size_t>(kind)),
                            0.8 * 0.5 * weightOf(texel));
        };
        VERIFY_NEAR(largestDifference(map, expected), 0, oneStep);
        forEachTexel({{0, 0}, map.size()}, [&](glm::ivec2 texel) {
            QVERIFY(map.at(texel).blueAlpha == before.at(texel).blueAlpha);
            QVERIFY(weightOf(texel) > 0 || map.at(texel) == before.at(texel));
        });
    }

    void aStrokeIsTheSameHoweverOftenThePenReports() {
        FlowMap seldom({128, 128});
        FlowMap often = seldom;
        std::vector<glm::vec2> path;
        for (int step = 0; step <= 200; ++step) {
            path.push_back(glm::mix(glm::vec2(20, 64.5), glm::vec2(109, 64.5), static_cast<float>(step) / 200));
        }
        paintFlat(seldom, {}, {path.front(), path.back()});
        paintFlat(often, {}, path);
        VERIFY_NEAR(largestDifference(seldom, often), 0, 4 * oneStep);
        QVERIFY(often.at({64, 64}).velocity().x > 0.8);
        for (int x = 40; x < 90; ++x) {
            VERIFY_NEAR(often.at({x, 64}).velocity().x, often.at({64, 64}).velocity().x, 0.01);
            QCOMPARE(often.at({x, 64}).bytes().g, 128);
        }
    }

    void aStrokeWrapsUnlessToldNotTo() {
        FlowMap inside({96, 96});
        FlowMap across = inside;
        FlowMap cut = inside;
        paintFlat(inside, {}, {{30, 30}, {60, 65}});
        paintFlat(across, {}, {{78, 78}, {108, 113}});
        paintFlat(cut, {}, {{78, 78}, {108, 113}}, false);
        const auto shifted = [&](glm::ivec2 texel) {
            return inside.at((texel + 48) % 96).velocity();
        };
        const auto shiftedAndCut = [&](glm::ivec2 texel) {
            return std::min(texel.x, texel.y) >= 48 ? shifted(texel) : glm::vec2(0);
        };
        QVERIFY(across.at({3, 6}).velocity().y > 0.5);
        VERIFY_NEAR(largestDifference(across, shifted), 0, 4 * oneStep);
        VERIFY_NEAR(largestDifference(cut, shiftedAndCut), 0, 4 * oneStep);
    }

    void dabsTooWeakToChangeAByteAddUp() {
        FlowMap map({32, 32});
        const auto dab = [&] {
            map.exchange(
                paintDab(map, FlatSurface(map.size(), true), {.strength = 0.002F}, {{{8.5, 8.5, 0}}, {1, 0, 0}}));
        };
        dab();
        QCOMPARE(map.at({8, 8}).bytes().r, 128);
        for (int count = 1; count < 200; ++count) {
            dab();
        }
        VERIFY_NEAR(map.at({8, 8}).velocity().x, 1 - std::pow(0.998, 200), 0.002);
    }

    void flippedAxesAndOblongMapsKeepThePaintedWay() {
        FlowMap map({128, 64});
        paintFlat(map, {.size = 0.3F, .strength = 1, .axisSigns = {1, -1}}, {{40, 8}, {88, 56}});
        // A diagonal in texels crosses the map's height twice as fast as its width.
        VERIFY_NEAR(glm::distance(map.at({64, 32}).velocity(), glm::normalize(glm::vec2(1, -2))), 0, 0.01);
    }

    void thePlaneIsPaintedLikeTheFlatMap() {
        for (const BrushKind kind : {BrushKind::Comb, BrushKind::Vortex, BrushKind::Erase}) {
            FlowMap flat = noisyMap({128, 128});
            FlowMap onPlane = flat;
            paintFlat(flat, {kind}, {{32, 32}, {96, 80}});
            paintOn(onPlane, ModelSurface(loadMesh("plane"), {0}), {kind}, {{-0.5, 0.5}, {0.5, -0.25}});
            VERIFY_NEAR(largestDifference(flat, onPlane), 0, 8 * oneStep);
        }
    }

    void aStrokeCrossesASeamWithoutSmearing() {
        const ModelSurface sheet(seamedSheet(), {0, 1});
        FlowMap map({128, 128});
        paintOn(map, sheet, {.size = 0.3F, .strength = 1}, {{-0.6, 0.5}, {0.6, 0.5}});
        // Smoothing leaves it alone, since the flow is even in space.
        paintOn(map, sheet, {BrushKind::Smooth, 0.05F, 1}, {{0, 0.5}});
        VERIFY_NEAR(glm::distance(map.at({63, 32}).velocity(), {1, 0}), 0, 0.01);
        VERIFY_NEAR(glm::distance(map.at({96, 64}).velocity(), {0, 1}), 0, 0.01);
        // One texel of padding lies beyond each side of the seam, and nothing further.
        QVERIFY(map.at({64, 32}).velocity().x > 0.9);
        forEachTexel({{66, 0}, {128, 62}}, [&](glm::ivec2 texel) { QVERIFY(map.at(texel) == FlowTexel()); });
    }

    void anotherMaterialsPartTakesNoPaint() {
        const ModelSurface sheet(seamedSheet(), {0});
        QVERIFY(!sheet.pick({{0.5, 0.5, 1}}));
        const SurfaceHit hit = sheet.pick({{-0.5, 0.25, 1}}).value_or(SurfaceHit{});
        VERIFY_NEAR(glm::distance(hit.chart.uv, {0.25, 0.375}), 0, 1e-6);
        FlowMap map({64, 64});
        paintOn(map, sheet, {}, {{-0.6, 0.5}, {0.6, 0.5}});
        QVERIFY(map.at({28, 16}).velocity().x > 0.5);
        QVERIFY(map.at({48, 36}) == FlowTexel());
    }

    void theTreeFindsWhatTryingEveryTriangleFinds() {
        std::mt19937 random(1);
        const auto point = [&] {
            return glm::vec3{random() % 1000, random() % 1000, random() % 1000} / 1000.0F;
        };
        std::vector<Triangle> triangles;
        std::vector<TriangleTree> singles;
        for (int count = 0; count < 500; ++count) {
            const glm::vec3 corner = point();
            triangles.push_back({corner, corner + point() / 4.0F, corner - point() / 4.0F});
            singles.emplace_back(std::vector{triangles.back()});
        }
        const TriangleTree tree(triangles);
        constexpr TriangleTree::Hit miss{0, 1e9F};
        int hits = 0;
        for (int count = 0; count < 300; ++count) {
            const PickRay ray{point(), count % 3 == 0 ? glm::vec3(0, 0, -1) : point() - 0.5F};
            float nearest = miss.distance;
            std::size_t touched = 0;
            for (const TriangleTree& single : singles) {
                nearest = std::min(nearest, single.cast(ray).value_or(miss).distance);
                touched += single.touchedBy({ray.origin, 0.1F}).size();
            }
            QCOMPARE(tree.cast(ray).value_or(miss).distance, nearest);
            QCOMPARE(tree.touchedBy({ray.origin, 0.1F}).size(), touched);
            hits += nearest < miss.distance ? 1 : 0;
        }
        QVERIFY(hits > 100);
    }
};

QTEST_GUILESS_MAIN(FlowBrushTest)
#include "flow_brush_test.moc"
