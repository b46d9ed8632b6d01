// Holds each parallax mode against a ray cast. Most materials here emit their UV, so a pixel tells what it sees.
#include "core/base/parallel.h"
#include "core/material/material_file.h"
#include "core/pack/export.h"
#include "core/schema/definition_file.h"
#include "core/shadergen/emit.h"
#include "core/shadergen/lower.h"
#include "tests/parallax/ray_cast.h"
#include "tests/support/scene_streams.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr int viewSide = 256;
constexpr std::array allModes{"offset", "steep", "occlusion", "relief", "accelerated"};
constexpr const char* hillsMap = R"({"texture": "hills.png"})";

using Expectation = std::function<glm::dvec2(const Ray&)>;
using Decoder = std::function<glm::dvec2(glm::dvec2 redAndGreen)>;

/// Like neither its mirror image nor its transpose.
double hills(glm::dvec2 uv) {
    const glm::dvec2 angle = glm::radians(360.0 * uv);
    return 0.5 + 0.3 * std::sin(2 * angle.x + 1) * std::sin(3 * angle.y) + 0.18 * std::sin(angle.x + angle.y);
}

std::string parallax(std::string_view mode, std::string_view height = hillsMap,
                     std::string_view more = R"("shadows": "off")") {
    return fmt::format(R"("parallax": {{"mode": "{}", "depth": 0.05, "height": {}, {}}})", mode, height, more);
}

/// Of the distances between what a picture shows and what it should, in 1024ths of the UV square.
struct Errors {
    double mean = 0;
    double largest = 0;
};

/// The expected values of some pixels of a view.
class Truth {
public:
    Truth(const View& view, const Expectation& expected, int step = 7)
        : m_pixels(pixelsOnPlane(view, step)), m_values(m_pixels.size()) {
        parallelFor(m_pixels.size(),
                    [&](std::size_t index) { m_values[index] = expected(rayThrough(view, m_pixels[index])); });
    }

    Errors errorsOf(const LinearImage& image, const Decoder& decode = shownUv) const {
        Errors errors;
        for (std::size_t index = 0; index < m_pixels.size(); ++index) {
            const double error = 1024 * glm::distance(decode(image.at(m_pixels[index])), m_values[index]);
            errors.mean += error / static_cast<double>(m_pixels.size());
            errors.largest = std::max(errors.largest, std::isnan(error) ? HUGE_VAL : error);
        }
        return errors;
    }

private:
    std::vector<glm::ivec2> m_pixels;
    std::vector<glm::dvec2> m_values;
};

Expectation uvOn(Relief relief) {
    return [relief = std::move(relief)](const Ray& ray) {
        return planeUv(relief.hit(ray));
    };
}

/// Where a ray meets a level floor.
glm::dvec2 uvAtDepth(Ray ray, double worldDepth) {
    ray.origin.z += worldDepth;
    return planeUv(ray.onPlane());
}

} // namespace

class ParallaxTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    HeightField m_hills;
    const View m_view = slantedView(45, SurfaceView::Emissive, viewSide);

    Scene showingUv(const std::string& features, const std::string& mesh = "plane") {
        return m_rig.scene(nmat(features + ',' + showUv, uvNode), mesh);
    }

    double meanError(const Scene& scene, const Expectation& expected) {
        return Truth(m_view, expected).errorsOf(m_rig.linear(scene, m_view)).mean;
    }

    /// What is left of the key light at each pixel, as red.
    LinearImage visibility(const View& view, std::string_view height, double softness) {
        const auto draw = [&](const std::string& shadows) {
            const Scene scene = m_rig.scene(nmat(parallax("relief", height, shadows)));
            return m_rig.linear(composeFrame(scene, view, {.environmentScale = 0}));
        };
        LinearImage image = draw(fmt::format(R"("steps": 128, "softness": {})", softness));
        const LinearImage open = draw(R"("shadows": "off")");
        std::ranges::transform(image.bottomUp, open.bottomUp, image.bottomUp.begin(), std::divides());
        return image;
    }

private Q_SLOTS:
    void initTestCase() { m_hills = loadHeights(m_rig.scratch().write("hills.png", paintHeights(256, hills))); }

    void depthIsAShareOfTheMeshsUvSquare() {
        const Truth truth(m_view, [](const Ray& ray) { return uvAtDepth(ray, 0.1); });
        m_rig.scratch().write("black.png", paintHeights(4, [](glm::dvec2) { return 0; }));
        for (const char* mode : allModes) {
            for (const glm::dvec2 tiling : {glm::dvec2(1, 1), glm::dvec2(4, 1), glm::dvec2(-3, 7)}) {
                const Scene scene = showingUv(parallax(mode, R"({"texture": "black.png"})") +
                                              fmt::format(R"(, "uv": {{"tiling": [{}, {}]}})", tiling.x, tiling.y));
                const auto untile = [&](glm::dvec2 shown) {
                    return shownUv(shown) / tiling;
                };
                VERIFY_NEAR(truth.errorsOf(m_rig.linear(scene, m_view), untile).largest, 0, 0.1);
            }
        }
    }

    void searchesMatchTheRayCast_data() {
        QTest::addColumn<double>("degrees");
        QTest::addColumn<QPointF>("tiling");
        QTest::addColumn<double>("rotation");
        for (const double degrees : {0, 45, 75}) {
            QTest::addRow("plain at %g", degrees) << degrees << QPointF(1, 1) << 0.0;
            QTest::addRow("4x1 at %g", degrees) << degrees << QPointF(4, 1) << 0.0;
            QTest::addRow("turned at %g", degrees) << degrees << QPointF(2, 1) << 30.0;
            QTest::addRow("mirrored at %g", degrees) << degrees << QPointF(-1, 1) << 0.0;
        }
    }

    void searchesMatchTheRayCast() {
        QFETCH(double, degrees);
        QFETCH(QPointF, tiling);
        QFETCH(double, rotation);
        const double cosine = std::cos(glm::radians(rotation));
        const double sine = std::sin(glm::radians(rotation));
        const glm::dmat2 transform = glm::dmat2(cosine, -sine, sine, cosine) * glm::dmat2(tiling.x(), 0, 0, tiling.y());
        const std::string uv =
            fmt::format(R"(, "uv": {{"tiling": [{}, {}], "rotation": {}}})", tiling.x(), tiling.y(), rotation);
        const View view = slantedView(degrees, SurfaceView::Emissive, 2 * viewSide);
        const Truth truth(view, uvOn({[&](glm::dvec2 place) { return m_hills(transform * place); }}),
                          degrees > 60 ? 5 : 17);
        const auto toMeshUv = [&](glm::dvec2 shown) {
            return glm::inverse(transform) * shownUv(shown);
        };
        const auto errorIn = [&](const char* mode) {
            return truth.errorsOf(m_rig.linear(showingUv(parallax(mode) + uv), view), toMeshUv).mean;
        };
        // Steep stops half a step late on average. The plain searches also read a mip level that is blurred by the
        // pixel's longer side, which tells at a grazing angle.
        const bool grazes = degrees > 60;
        VERIFY_NEAR(errorIn("steep"), 0, grazes ? 6 : 2);
        VERIFY_NEAR(errorIn("occlusion"), 0, grazes ? 2 : 0.1);
        VERIFY_NEAR(errorIn("relief"), 0, grazes ? 2 : 0.06);
        VERIFY_NEAR(errorIn("accelerated"), 0, grazes ? 0.5 : 0.02);
    }

    void offsetShiftsByTheHeightUnderThePixel() {
        const auto expected = [&](const Ray& ray) {
            return uvAtDepth(ray, 0.1 * (1 - m_hills(planeUv(ray.onPlane()))));
        };
        VERIFY_NEAR(meanError(showingUv(parallax("offset")), expected), 0, 0.1);
    }

    void aMeshMayBeMirroredAndStretched() {
        Scene scene = showingUv(parallax("accelerated"));
        const auto meshUv = [](glm::dvec2 uv) {
            return uv * glm::dvec2(-0.25, 1);
        };
        std::vector<glm::vec2> uvs;
        std::ranges::transform(streamOf<glm::vec2>(*scene.mesh, Attribute::Uv0), std::back_inserter(uvs), meshUv);
        setStream(scene, Attribute::Uv0, makeBlob(uvs));
        // The UV square now spans 8 by 2, which is the area of a square of side 4.
        const Relief relief{[&](glm::dvec2 uv) { return m_hills(meshUv(uv)); }, 0.05 * 4};
        VERIFY_NEAR(meanError(scene, [&](const Ray& ray) { return meshUv(planeUv(relief.hit(ray))); }), 0, 0.2);
    }

    void theBackOfATwoSidedMeshIsCarvedToo() {
        View behind = m_view;
        behind.eye = m_view.eye.value_or(glm::vec3()) * glm::vec3(1, 1, -1);
        const Scene scene = showingUv(parallax("relief", "0") + R"(, "surface": {"doubleSided": true})");
        const Truth truth(behind, [](const Ray& ray) { return uvAtDepth(ray, -0.1); });
        VERIFY_NEAR(truth.errorsOf(m_rig.linear(scene, behind)).largest, 0, 0.1);
    }

    /// A crack would be a jump in the shift between neighbours. The sphere's UV square is as wide as pi radians.
    void aCurvedMeshShiftsSmoothlyAndTheRightWay() {
        View view = viewFrom({0, 0, 40}, 2, viewSide);
        view.surfaceView = SurfaceView::Emissive;
        const LinearImage flat = m_rig.linear(showingUv(parallax("offset", "1"), "sphere"), view);
        const LinearImage deep = m_rig.linear(showingUv(parallax("offset", "0"), "sphere"), view);
        const auto shiftAt = [&](glm::ivec2 pixel) {
            return glm::dvec2(deep.at(pixel) - flat.at(pixel));
        };
        for (const glm::ivec2 inner : pixelsOf({160, 160})) {
            const glm::ivec2 pixel = inner + 48;
            const glm::dvec2 between = (shiftAt(pixel - 1) + shiftAt(pixel + 1)) / 2.0;
            VERIFY_NEAR(1024 * glm::distance(shiftAt(pixel), between), 0, 0.05);
        }
        for (const glm::ivec2 pixel : {glm::ivec2(228, 128), glm::ivec2(128, 28)}) {
            const Ray ray = rayThrough(view, pixel);
            const double slope = std::tan(std::acos(-glm::dot(ray.onSphere().value_or(glm::dvec3()), ray.direction)));
            const glm::dvec2 outward = glm::normalize(glm::dvec2(pixel) - 127.5);
            VERIFY_NEAR(glm::distance(shiftAt(pixel), 0.05 * slope * outward), 0, 0.001);
        }
    }

    void mapsOfBothWorkflowsAndOfAllUvSetsFollow_data() {
        QTest::addColumn<QString>("surface");
        QTest::newRow("metal-rough")
            << R"("metallic": 0, "baseColor": {"texture": "hills.png", "colorSpace": "linear")";
        QTest::newRow("spec-gloss") << R"("workflow": "spec-gloss", "specular": 0,
                                          "diffuse": {"texture": "hills.png", "colorSpace": "linear")";
        for (int set = 1; set < 4; ++set) {
            QTest::addRow("set %d", set)
                << QString(R"("baseColor": {"texture": "hills.png", "colorSpace": "linear", "uv": %1)").arg(set);
        }
    }

    void mapsOfBothWorkflowsAndOfAllUvSetsFollow() {
        QFETCH(QString, surface);
        const Scene scene = m_rig.scene(nmat(parallax("relief") + R"(, "surface": {)" + surface.toStdString() + "}}"));
        const View view = slantedView(45, SurfaceView::BaseColor, viewSide);
        const Truth truth(view, [&](const Ray& ray) { return glm::dvec2(m_hills(uvOn({m_hills})(ray))); });
        VERIFY_NEAR(truth.errorsOf(m_rig.linear(scene, view), std::identity()).largest / 1024, 0, 0.015);
    }

    void aPatternFollows() {
        const std::string glow = R"("emissive": {"color": {"node": "noise"}})";
        const std::string noise = R"("noise": {"type": "noise", "scale": 4, "detail": 1})";
        const LinearImage headOn = m_rig.linear(m_rig.scene(nmat(glow, noise)), planeView(SurfaceView::Emissive, 512));
        const auto expected = [&](const Ray& ray) {
            return glm::dvec2(headOn.at(glm::fract(uvOn({m_hills})(ray)) * 512.0));
        };
        const LinearImage image = m_rig.linear(m_rig.scene(nmat(parallax("relief") + ',' + glow, noise)), m_view);
        VERIFY_NEAR(Truth(m_view, expected).errorsOf(image, std::identity()).mean / 1024, 0, 0.003);
    }

    void aCutOutFollows() {
        const LinearImage image =
            m_rig.linear(showingUv(parallax("relief") + R"(, "alpha": {"opacity": {"texture": "hills.png"}})"), m_view);
        for (const glm::ivec2 pixel : pixelsOnPlane(m_view, 5)) {
            const double opacity = m_hills(uvOn({m_hills})(rayThrough(m_view, pixel)));
            QVERIFY(std::abs(opacity - 0.5) < 0.01 || (opacity > 0.5) == (image.at(pixel).a > 0));
        }
    }

    void heightMayComeFromTheGraph() {
        const std::string nodes = std::string(uvNode) + R"(, "wide": {"type": "uv", "tiling": [2, 1]},
            "image": {"type": "image", "uv": {"node": "wide"}, "image": {"texture": "hills.png", "channel": "r"}},
            "low": {"type": "mix", "a": 0.9, "b": 0.2, "amount": {"node": "image"}})";
        const Relief relief{[&](glm::dvec2 uv) { return 0.9 - 0.7 * m_hills({2 * uv.x, uv.y}); }};
        for (const char* mode : {"relief", "accelerated"}) {
            const Scene scene = m_rig.scene(nmat(parallax(mode, R"({"node": "low"})") + ',' + showUv, nodes));
            VERIFY_NEAR(meanError(scene, uvOn(relief)), 0, 0.2);
        }
    }

    void aHeightsOwnSettingsApply() {
        const Relief dented{[&](glm::dvec2 uv) { return 0.5 * (1 - m_hills(uv)); }};
        const Relief tiled{[&](glm::dvec2 uv) { return m_hills({2 * uv.x, uv.y}); }};
        const auto errorWith = [&](const std::string& settings, const Relief& relief) {
            return meanError(showingUv(parallax("accelerated", R"({"texture": "hills.png", )" + settings + '}')),
                             uvOn(relief));
        };
        VERIFY_NEAR(errorWith(R"("invert": true, "factor": 0.5, "uv": 1)", dented), 0, 0.2);
        VERIFY_NEAR(errorWith(R"("tiling": [2, 1])", tiled), 0, 0.2);
    }

    /// This height lies midway between two 8-bit codes, either of which would be 0.1 off.
    void sixteenBitsReachTheRay() {
        constexpr double height = 100.5 / 255;
        m_rig.scratch().write("fine.png", paintHeights(4, [](glm::dvec2) { return height; }));
        for (const char* mode : {"relief", "accelerated"}) {
            const Scene scene = showingUv(parallax(mode, R"({"texture": "fine.png"})"));
            VERIFY_NEAR(meanError(scene, [](const Ray& ray) { return uvAtDepth(ray, 0.1 * (1 - height)); }), 0, 0.02);
        }
    }

    /// Walls one texel thick, of which filtering makes ridges. A ray that clips only the upper half may pass.
    void theAcceleratedReliefSkipsNoThinWall() {
        constexpr int side = 256;
        const HeightField walls = loadHeights(m_rig.scratch().write(
            "walls.png", paintHeights(side, [](glm::dvec2 uv) {
                return static_cast<int>(uv.y * side) % 64 == 20 || static_cast<int>(uv.x * side) == 100 ? 1 : 0;
            })));
        const Relief lowerHalf{[&](glm::dvec2 uv) { return std::min(walls(uv), 0.5); }};
        const View view = slantedView(65, SurfaceView::Emissive, 4 * viewSide);
        const auto skipsIn = [&](const char* mode) {
            const LinearImage image =
                m_rig.linear(showingUv(parallax(mode, R"({"texture": "walls.png"})", R"("steps": 8)")), view);
            return std::ranges::count_if(pixelsOnPlane(view, 13), [&](glm::ivec2 pixel) {
                const Ray ray = rayThrough(view, pixel);
                const glm::dvec2 entry = planeUv(ray.onPlane());
                const double furthest = glm::distance(entry, planeUv(lowerHalf.hit(ray))) + 1.0 / side;
                return glm::distance(entry, shownUv(image.at(pixel))) > furthest;
            });
        };
        QCOMPARE(skipsIn("accelerated"), 0);
        QVERIFY(skipsIn("relief") > 50);
    }

    /// Two texels to a pixel, of a map with grain in it, as a photograph has.
    void theAcceleratedReliefIsNoLessExactWhereItReadsAMipLevel() {
        std::mt19937 random(1);
        const Path file = m_rig.scratch().write("grainy.png", paintHeights(2 * viewSide, [&](glm::dvec2 uv) {
                                                    return 0.95 * hills(uv) + pick(random, 100) / 5000.0;
                                                }));
        const View view = slantedView(0, SurfaceView::Emissive, viewSide);
        const Truth truth(view, uvOn({loadHeights(file)}));
        const auto error = [&](const char* mode) {
            return truth.errorsOf(m_rig.linear(showingUv(parallax(mode, R"({"texture": "grainy.png"})")), view)).mean;
        };
        VERIFY_NEAR(error("accelerated") / error("relief"), 0, 0.8);
    }

    void hardShadowsMatchTheRayCast() {
        const glm::dvec3 toLight = glm::normalize(glm::dvec3(-1, 0.5, 0.2));
        View view = slantedView(45, SurfaceView::Shaded, 3 * viewSide);
        view.keyLight = Lamp{toLight};
        const LinearImage image = visibility(view, R"({"texture": "hills.png", "tiling": [3, 1]})", 0);
        const Relief relief{[&](glm::dvec2 uv) { return m_hills({3 * uv.x, uv.y}); }};
        const std::vector<glm::ivec2> pixels = pixelsOnPlane(view, 17);
        double shadowed = 0;
        double wrong = 0;
        for (const glm::ivec2 pixel : pixels) {
            const bool isLit = relief.isLit(relief.hit(rayThrough(view, pixel)), toLight);
            shadowed += isLit ? 0 : 1;
            wrong += std::abs(image.at(pixel).r - (isLit ? 1 : 0));
        }
        QVERIFY(shadowed > 0.15 * static_cast<double>(pixels.size()));
        VERIFY_NEAR(wrong / static_cast<double>(pixels.size()), 0, 0.02);
    }

    /// A cliff 0.1 high at x = 0, under a light whose hard shadow ends at x = 0.3.
    void aPenumbraLiesAroundTheHardEdge() {
        m_rig.scratch().write("cliff.png", paintHeights(512, [](glm::dvec2 uv) { return uv.x < 0.5 ? 1 : 0; }));
        View view = viewFrom({0, 0, 100}, glm::degrees(2 * std::atan(0.01F)), 600);
        view.keyLight = Lamp{{-3, 0, 1}};
        const LinearImage image = visibility(view, R"({"texture": "cliff.png"})", 0.6);
        const auto at = [&](int hundredths) {
            return image.at({300 + 3 * hundredths, 300}).r;
        };
        QCOMPARE(at(-10), 1.0);
        QCOMPARE(at(20), 0.0);
        VERIFY_NEAR(at(30), 0.5, 0.15);
        QVERIFY(at(26) > 0 && at(26) < at(30) && at(30) < at(35) && at(35) < 1);
        QCOMPARE(at(45), 1.0);
    }

    void aSlabIsClippedWhereTheRayLeavesIt() {
        const LinearImage image =
            m_rig.linear(showingUv(parallax("relief", hillsMap, R"("silhouette": "clip")")), m_view);
        int clipped = 0;
        for (const glm::ivec2 pixel : pixelsOnPlane(m_view, 3)) {
            const glm::dvec3 hit = glm::abs(Relief{m_hills}.hit(rayThrough(m_view, pixel)));
            const double outside = std::max(hit.x, hit.y) - 1;
            QVERIFY(std::abs(outside) < 0.002 || (outside < 0) == (image.at(pixel).a > 0));
            clipped += image.at(pixel).a > 0 ? 0 : 1;
        }
        QVERIFY(clipped > 20);
    }

    /// At the equator, the sphere's UV square has a side of pi.
    void aClippedSphereShrinksByItsDepth() {
        const View view = viewFrom({0, 0, 100}, glm::degrees(2 * std::atan(0.01F)), viewSide);
        for (const double height : {0.0, 0.5, 1.0}) {
            const std::string features = parallax("relief", fmt::format("{}", height), R"("silhouette": "clip")");
            const LinearImage image = m_rig.linear(showingUv(features, "sphere"), view);
            double radius = 0;
            for (int x = 0; x < viewSide; ++x) {
                radius += image.at({x, viewSide / 2}).a / viewSide;
            }
            VERIFY_NEAR(radius, 1 - (1 - height) * 0.05 * glm::radians(180.0), 0.01);
        }
    }

    /// With no scatter, a quarter of a second after it starts over, one phase of a long period has all the weight.
    void theHeightFlows() {
        const std::string flow = R"(, "flow": {"map": [1, 0], "strength": 0.4, "period": 1000, "scatter": 0})";
        View view = m_view;
        view.timeSeconds = 0.25;
        const Truth truth(view, uvOn({[&](glm::dvec2 uv) { return m_hills(uv - glm::dvec2(0.1, 0)); }}));
        for (const char* mode : {"relief", "accelerated"}) {
            const Scene scene = m_rig.scene(
                nmat(parallax(mode) + flow + ',' + showUv, R"("uv": {"type": "uv", "set": "uv1", "offset": [8, 8]})"));
            VERIFY_NEAR(truth.errorsOf(m_rig.linear(scene, view)).mean, 0, 0.2);
        }
    }

    void onlyClippingReachesTheDepthPass() {
        const auto depthCode = [](const std::string& features) {
            const Schema& schema = *Schema::builtIn();
            const ShaderGraph graph = lower(parseMaterial(nmat(features), "wall.nmat"), schema);
            return emitProgram(graph, {schema.find(DefinitionKind::Pass, "depth")}).source.fragment;
        };
        QCOMPARE(depthCode(parallax("accelerated")), depthCode(""));
        QVERIFY(depthCode(parallax("accelerated", hillsMap, R"("silhouette": "clip")")) != depthCode(""));
    }

    void aShortcutMustNameADeferredNumber() {
        const std::string_view definition = R"({"inputs": [{"id": "height", "type": "float", "default": 1}],
            "steps": [{"hook": "coordinates", "call": "slow", "with": ["height"],
                       "shortcut": {"ceilingsOf": "height", "call": "fast"}}]})";
        VERIFY_CONTAINS(errorFrom([&] { parseDefinition(DefinitionKind::Feature, "carve.json", definition); }),
                        "expected a deferred number");
    }

    void thePackDrawsTheSame() {
        const std::string material = nmat(parallax("accelerated", hillsMap, R"("silhouette": "clip")") +
                                          R"(, "surface": {"baseColor": {"texture": "hills.png"}})");
        const Scene direct = m_rig.scene(material);
        const Path pack = m_rig.scratch() / "hills.npack";
        const Project project = loadProject(m_rig.scratch().write("hills.nmat", material));
        QCOMPARE(describeAll(exportPack(project, pack, {{}, {}}).problems), "");
        Scene packed = direct;
        packed.materials = {orThrow(orThrow(Pack::open(pack)).shading("hills", {}))};
        View view = slantedView(60, SurfaceView::Shaded, viewSide);
        view.keyLight = Lamp{{-1, 0.5, 0.2}};
        QCOMPARE(m_rig.picture(packed, view), m_rig.picture(direct, view));
    }
};

QTEST_GUILESS_MAIN(ParallaxTest)
#include "parallax_test.moc"
