#include "core/material/change.h"
#include "core/material/material_file.h"
#include "core/schema/draft.h"
#include "core/schema/literal_json.h"
#include "tests/cloth/scatter_reference.h"
#include "tests/cloth/weave_reference.h"
#include "tests/glitter/word_dice.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr int side = 128;
const std::string white = R"("surface": {"baseColor": 1}, )";
const std::string black = R"("surface": {"baseColor": 0}, )";

/// Rows stay out of raw strings, in which moc takes a hash for a directive.
std::string draftOf(std::initializer_list<std::string_view> rows) {
    return fmt::format(R"("draft": {{"rows": ["{}"]}})", fmt::join(rows, "\", \""));
}

Draft randomDraft(std::mt19937& random) {
    const int width = 1 + pick(random, Draft::largest);
    return drawDraft(width, 1 + pick(random, Draft::largest), [&](int, int) { return pick(random, 3) > 0; });
}

std::string weaveOf(const Draft& draft, std::string_view more = R"("region": 1)") {
    return fmt::format(R"("weave": {{"draft": {}, {}}})", toJson(draft).dump(), more);
}

dvec2 uvOf(glm::ivec2 pixel) {
    return (dvec2(pixel) + 0.5) / double{side};
}

dvec3 meanOf(const LinearImage& image, glm::ivec2 corner = {0, 0}, int width = side) {
    dvec3 sum(0);
    for (const glm::ivec2 pixel : pixelsOf(glm::ivec2(width))) {
        sum += dvec3(image.at(corner + pixel));
    }
    return sum / static_cast<double>(width * width);
}

} // namespace

class ClothTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

    LinearImage shown(const std::string& features, SurfaceView view, std::string_view nodes = {}) {
        return m_rig.linear(m_rig.scene(nmat(features, nodes)), planeView(view, side));
    }

    /// Holds `check` to every pixel that is clear of an outline, and expects a good many on ornaments.
    static void forClearPixels(const OrnamentRows& rows,
                               const std::function<void(glm::ivec2, const std::optional<Ornament>&)>& check) {
        int covered = 0;
        for (const glm::ivec2 pixel : pixelsOf({side, side})) {
            if (rows.toOutline(uvOf(pixel)) > 0.6 * rows.columns / side && !QTest::currentTestFailed()) {
                check(pixel, rows.at(uvOf(pixel)));
                covered += rows.at(uvOf(pixel)) ? 1 : 0;
            }
        }
        QVERIFY(covered > side * side / 8);
    }

private Q_SLOTS:
    void aDraftIsReadableAndSurvivesItsFile() {
        const Path file = m_rig.scratch() / "a.nmat";
        const InputAddress address{{DefinitionKind::Feature, "weave"}, "draft"};
        const std::string written = draftOf({"##.", "..#"});
        const Material twill = parseMaterial(nmat("\"weave\": {" + written + "}"), file);
        QVERIFY(*twill.find(address) == Input(Draft{3, 2, {0b011, 0b100}}));
        VERIFY_CONTAINS(QString::fromStdString(formatMaterial(twill, file)), written.c_str());
        std::mt19937 random(1);
        for (int turn = 0; turn < 100; ++turn) {
            Material material = twill;
            material.features["weave"].inputs["draft"] = randomDraft(random);
            QVERIFY(parseMaterial(formatMaterial(material, file), file) == material);
            QCOMPARE(changeBetween(twill, material), ChangeKind::Value);
        }
    }

    void aBadDraftSaysWhatIsWrong() {
        const auto problemOf = [&](std::string_view draft) {
            return describeAll(m_rig.build(nmat(fmt::format(R"("weave": {{{}}})", draft))).problems);
        };
        VERIFY_CONTAINS(problemOf(R"("draft": {"rows": []})"), "1 to 16 rows");
        VERIFY_CONTAINS(problemOf(draftOf({"#.", "#"})), "expected 2 crossings");
        VERIFY_CONTAINS(problemOf(draftOf({"#o"})), "for warp on top");
        VERIFY_CONTAINS(problemOf(draftOf({"#................"})), "1 to 16 crossings");
        VERIFY_CONTAINS(problemOf(R"("draft": "twill")"), R"(expected {"rows")");
    }

    void anotherDraftCompilesNothing() {
        std::mt19937 random(2);
        SceneBuilder builder;
        const auto stagesAfterADraft = [&] {
            const Path file = m_rig.scratch().write("a.nmat", nmat(weaveOf(randomDraft(random))));
            builder.build({loadProject(file), {file}, "plane"});
            return builder.compiledStages();
        };
        const std::size_t first = stagesAfterADraft();
        QCOMPARE(stagesAfterADraft(), first);
    }

    /// From afar too: there it must show the mean of what the reference shows up close.
    void theWeaveFollowsAnyDraft() {
        std::mt19937 random(3);
        for (int turn = 0; turn < 6; ++turn) {
            const Draft draft =
                turn == 0 ? drawDraft(16, 16, [&](int, int) { return pick(random, 2) == 0; }) : randomDraft(random);
            const Loom loom{[&](int column, int row) { return isWarpUp(draft, column, row); }, 1 - 0.12 * turn};
            const auto woven = [&](int count, SurfaceView view) {
                const std::string inputs =
                    fmt::format(R"("count": {}, "width": {}, "warp": [1, 0, 0], "weft": [0, 1, 0],
                    "depth": 0.5, "creases": 1, "twist": 0, "slubs": 0)",
                                count, loom.width);
                return shown(white + R"("uv": {"offset": -0.25}, )" + weaveOf(draft, inputs), view);
            };
            constexpr int count = 20;
            const LinearImage color = woven(count, SurfaceView::BaseColor);
            const LinearImage occlusion = woven(count, SurfaceView::Occlusion);
            const LinearImage normal = woven(count, SurfaceView::Normal);
            for (const glm::ivec2 pixel : pixelsOf({side, side})) {
                const WovenPixel seen = loom.at((uvOf(pixel) - 0.25) * double{count}, dvec2(count) / double{side});
                VERIFY_COLOR(color.at(pixel), seen.color({1, 0, 0}, {0, 1, 0}), 2e-3);
                VERIFY_NEAR(shownData(occlusion.at(pixel)).x, seen.height, 2e-3);
                VERIFY_COLOR(shownNormal(normal.at(pixel)), normalOf(0.5 * seen.slope), 4e-3);
            }

            constexpr int samples = 25;
            const std::vector<glm::ivec2> places = pixelsOf(glm::ivec2(draft.width, draft.height) * samples);
            dvec4 mean(0);
            for (const glm::ivec2 place : places) {
                const WovenPixel seen = loom.at((dvec2(place) + 0.5) / double{samples}, dvec2(1.0 / samples));
                mean += dvec4(seen.color({1, 0, 0}, {0, 1, 0}), seen.height) / static_cast<double>(places.size());
            }
            VERIFY_COLOR(woven(1000, SurfaceView::BaseColor).center(), mean, 2e-3);
            VERIFY_NEAR(shownData(woven(1000, SurfaceView::Occlusion).center()).x, mean.w, 5e-3);
        }
    }

    void highlightsStretchAcrossTheThreadsOnTop() {
        const auto lit = [&](std::string_view row, double region, int degrees) {
            View view = planeView(SurfaceView::Shaded, 32);
            view.keyLight = Lamp{{0, 0, 1}};
            return m_rig.linear(m_rig.scene(nmat(fmt::format(R"("surface": {{"metallic": 1, "roughness": 0.3}},
                "anisotropy": {{"strength": 0.6, "rotation": {}}}, "weave": {{"draft": {{"rows": ["{}"]}}, "weft": 1,
                "count": 1000, "width": 1, "depth": 0, "creases": 0, "slubs": 0, "region": {}}})",
                                                             degrees, row, region))),
                                view);
        };
        QVERIFY(largestDifference(lit("#", 0, 0), lit("#", 0, 90)) > 0.2);
        VERIFY_NEAR(largestDifference(lit("#", 1, 0), lit("#", 0, 0)), 0, 0.01);
        VERIFY_NEAR(largestDifference(lit(".", 1, 0), lit(".", 0, 90)), 0, 0.01);
    }

    void wearComesInPatchesAndSparesCreases() {
        const LinearImage image = shown(black + R"("occlusion": {"map": 0.8},
            "wear": {"amount": 0.3, "color": 1, "scale": [3, 5], "patches": 0.9})",
                                        SurfaceView::BaseColor);
        Sample sample{{{"seed", dvec4(11)}}};
        sample.steps = glm::dmat2(1.0 / side);
        const Grid grid(sample, {3, 5});
        for (const glm::ivec2 pixel : pixelsOf({side, side}, 3)) {
            const double noise = Fractal{"clouds", 6, 0.75}.at(grid, uvOf(pixel));
            VERIFY_NEAR(image.at(pixel).x, 0.8 * 0.3 * (1 + 0.9 * std::clamp(9 * (noise - 0.5), -1.0, 1.0)), 2e-3);
        }
    }

    void noFibreIsCutAtItsCell() {
        constexpr int count = 5;
        const LinearImage image = shown(black + R"("fibres": {"density": 0.8, "color": 1, "count": 5,
            "length": 1, "thickness": 1, "curl": 1, "fuzz": 0})",
                                        SurfaceView::BaseColor);
        for (const glm::ivec2 pixel : pixelsOf({side, side})) {
            double bare = 1;
            Marks{count, 1, 0, 180}.forEachNear(uvOf(pixel), [&](dvec2 place, dvec2 dice) {
                const double bend = (dice.y - 0.5) / 0.8;
                const double halfWidth = 0.05 * saturate(1 - std::pow(place.x / 0.8, 2));
                const double span = std::hypot(1, 2 * bend * place.x) * count / side;
                bare *= dice.x < 0.8 ? 1 - overlap(place.y - bend * place.x * place.x, span, -halfWidth, halfWidth) : 1;
            });
            VERIFY_NEAR(image.at(pixel).x, 1 - bare, 5e-3);
        }
        QVERIFY(meanOf(image).x > 0.05);
    }

    void brushStrokesBreakUpOnlyHalfShadow() {
        constexpr int count = 6;
        const auto painted = [&](double occlusion) {
            return shown(fmt::format(R"("occlusion": {{"map": {}}}, "brushStrokes": {{"strength": 0.5, "count": 6,
                "width": 1, "angle": 25, "scatter": 0.5, "bristles": 0}})",
                                     occlusion),
                         SurfaceView::Occlusion);
        };
        const LinearImage image = painted(0.6);
        for (const glm::ivec2 pixel : pixelsOf({side, side})) {
            double tone = 0;
            Marks{count, 2, 25, 45}.forEachNear(uvOf(pixel), [&](dvec2 place, dvec2 dice) {
                const double halfWidth = 0.45 * saturate(1 - std::pow(place.x / (place.x > 0 ? 0.7225 : 0.85), 4));
                tone = std::lerp(tone, 2 * dice.x - 1, overlap(place.y, double{count} / side, -halfWidth, halfWidth));
            });
            VERIFY_NEAR(shownData(image.at(pixel)).x, 0.6 + 0.4 * 0.5 * tone, 5e-3);
        }
        VERIFY_NEAR(meanOf(painted(1)).x, 1, 1e-5);
        VERIFY_NEAR(meanOf(painted(0)).x, 0, 1e-5);
    }

    /// Each has the colour of its own middle, and the density rises from left to right.
    void sequinsOverlapInOrderAndMapsCutNone() {
        const LinearImage image =
            shown(black + R"("sequins": {"count": 7, "size": 1.5,
            "color": {"node": "parts", "output": "color"}, "density": {"node": "place", "output": "x"}})",
                  SurfaceView::BaseColor, R"("uv": {"type": "uv"}, "place": {"type": "split", "value": {"node": "uv"}},
            "parts": {"type": "combine", "x": {"node": "place", "output": "x"}, "y": {"node": "place", "output": "y"},
                      "z": 1})");
        forClearPixels({7, 8, 1.5, [](dvec2 uv) { return uv.x; }}, [&](glm::ivec2 pixel, const auto& sequin) {
            VERIFY_COLOR(image.at(pixel), sequin ? dvec3(glm::clamp(sequin->middle, 0.0, 1.0), 1) : dvec3(0), 2e-3);
        });
    }

    void pearlsAreHalfSpheres() {
        const LinearImage image = shown(R"("pearls": {"count": 7, "size": 0.9, "density": 0.7})", SurfaceView::Normal);
        forClearPixels({7, 8, 0.9, [](dvec2) { return 0.7; }}, [&](glm::ivec2 pixel, const auto& pearl) {
            const dvec2 offset = pearl ? pearl->offset : dvec2(0);
            VERIFY_COLOR(shownNormal(image.at(pixel)), dvec3(offset, std::sqrt(1 - glm::dot(offset, offset))), 4e-3);
        });
    }

    void gemsHaveFlatFacets() {
        const LinearImage image =
            shown(R"("gems": {"count": 2, "size": 0.95, "facets": 6, "table": 0.5})", SurfaceView::Normal);
        int sloping = 0;
        forClearPixels({2, 2, 0.95, [](dvec2) { return 1.0; }}, [&](glm::ivec2 pixel, std::optional<Ornament> gem) {
            const double degrees = gem ? 360 * draw(gem->dice, 256) : 0;
            if (const auto slope = crownSlope(gem ? turnedClockwise(gem->offset, -degrees) : dvec2(0), 6, 0.5, 0.03)) {
                sloping += *slope == dvec2(0) ? 0 : 1;
                VERIFY_COLOR(shownNormal(image.at(pixel)), glm::normalize(dvec3(turnedClockwise(*slope, degrees), 1)),
                             4e-3);
            }
        });
        QVERIFY(sloping > side * side / 8);
    }

    void fromAfarEachIsItsMean_data() {
        QTest::addColumn<QString>("feature");
        QTest::addColumn<bool>("isRegular");
        const auto row = [](const char* name, const std::string& feature, bool isRegular) {
            QTest::newRow(name) << QString::fromStdString(feature) << isRegular;
        };
        row("plain", weaveOf({2, 2, {0b01, 0b10}}, R"("count": 16, "weft": 0.1, "slubs": 0)"), true);
        row("twill", R"("weave": {"count": 16, "weft": 0.1, "width": 0.7, "slubs": 0})", true);
        row("wear", R"("wear": {"scale": 16, "amount": 0.4, "color": 1})", false);
        row("fibres", R"("fibres": {"count": 16, "color": 1, "thickness": 1, "fuzz": 0})", false);
        row("strokes", R"("brushStrokes": {"count": 16, "paint": 0.5})", false);
        row("scales", R"("sequins": {"count": 16, "size": 1.4, "density": 0.7, "hues": 0.3})", false);
        row("sequins", R"("sequins": {"count": 16, "size": 0.8, "tilt": 0})", true);
        row("pearls", R"("pearls": {"count": 16, "overtone": 0})", true);
        row("gems", R"("gems": {"count": 16, "size": 0.9})", false);
    }
    /// Cells go from 8 pixels wide to an eighth of one, and pass the sizes that beat against the pixels.
    void fromAfarEachIsItsMean() {
        QFETCH(const QString, feature);
        QFETCH(const bool, isRegular);
        const auto seenAt = [&](double tiling, SurfaceView view) {
            return shown(fmt::format(R"("surface": {{"baseColor": 0.3}}, "uv": {{"tiling": {}, "rotation": 90}}, {})",
                                     tiling, feature.toStdString()),
                         view);
        };
        const double nearColor = meanOf(seenAt(1, SurfaceView::BaseColor)).g;
        const double nearLight = meanOf(seenAt(1, SurfaceView::Shaded)).g;
        for (const double tiling : {2.05, 3.9, 4.1, 7.8, 8.2, 15.7, 64.0}) {
            const LinearImage light = seenAt(tiling, SurfaceView::Shaded);
            VERIFY_NEAR(meanOf(seenAt(tiling, SurfaceView::BaseColor)).g / nearColor, 1, 0.05);
            VERIFY_NEAR(meanOf(light).g / nearLight, 1, 0.1);
            constexpr int block = 16;
            for (const glm::ivec2 place : pixelsOf(glm::ivec2(isRegular && tiling > 3 ? side / block : 0))) {
                VERIFY_NEAR(meanOf(light, place * block, block).g / meanOf(light).g, 1, 0.04);
            }
        }
        const LinearImage far = seenAt(64, SurfaceView::BaseColor);
        VERIFY_NEAR(largestDifference(far, seenAt(65.3, SurfaceView::BaseColor)), 0, 1e-5);
    }

    void ornamentsAddNoEnergy() {
        for (const char* feature : {"sequins", "pearls", "gems"}) {
            const std::string inputs = fmt::format(R"("{}": {{"count": 6, "color": 1, "size": 1}})", feature);
            const LinearImage image =
                m_rig.linear(m_rig.scene(nmat(white + inputs), "sphere"), viewFrom({0, 0, 4}, 30, side));
            for (const glm::ivec2 pixel : pixelsOf({side, side})) {
                VERIFY_COLOR(image.at(pixel), dvec3(0.5), 0.52);
            }
            QVERIFY2(meanOf(image).g > 0.3, feature);
        }
    }
};

QTEST_GUILESS_MAIN(ClothTest)
#include "cloth_test.moc"
