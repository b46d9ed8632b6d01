// Displaced outlines and normals, against the shapes that they should make.
#include "core/shadergen/lower.h"
#include "tests/state/stagehand.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

/// A height that is the first UV set's U.
constexpr std::string_view rampNodes = R"("uv": {"type": "uv"}, "u": {"type": "split", "value": {"node": "uv"}})";

double passingDistance(const Ray& ray) {
    return glm::length(glm::cross(ray.origin, ray.direction));
}

/// Where a ray meets the plane z = height + slope * x.
glm::dvec3 onRamp(const Ray& ray, double height, double slope) {
    const glm::dvec3 normal(-slope, 0, 1);
    return ray.origin + ray.direction * (height - glm::dot(normal, ray.origin)) / glm::dot(normal, ray.direction);
}

} // namespace

class DisplacementTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Stagehand m_stagehand;

    LinearImage draw(const std::string& mesh, const std::string& material, const View& view) {
        return m_rig.linear(m_stagehand.onMesh(mesh, material, view), view);
    }

    void compareWithRamp(const std::string& material, double height, double slope) {
        const View view = viewFrom({-2, 1, 4}, 50, 64);
        const LinearImage image = draw("plane", material, view);
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            const glm::dvec3 point = onRamp(rayThrough(view, pixel), height, slope);
            if (const double out = std::max(std::abs(point.x), std::abs(point.y)); std::abs(out - 1) > 0.005) {
                QCOMPARE(image.at(pixel).a, out < 1 ? 1 : 0);
            }
        }
    }

private Q_SLOTS:
    /// Far beyond the mesh's own bounds, which the camera's depth range hugs.
    void aConstantSwellsOrShrinksABall() {
        const View view = viewFrom({0, 0, 6}, 45, 64);
        for (const auto& [height, radius] : {std::pair(1.0, 1.8), std::pair(0.25, 0.6)}) {
            const LinearImage image =
                draw("sphere", nmat(fmt::format(R"("displacement": {{"height": {}, "distance": 1.6}})", height)), view);
            for (const glm::ivec2 pixel : pixelsOf(view.size)) {
                if (const double distance = passingDistance(rayThrough(view, pixel));
                    std::abs(distance - radius) > 0.005) {
                    QCOMPARE(image.at(pixel).a, distance < radius ? 1 : 0);
                }
            }
        }
    }

    void noVertexMovesBeyondTheDistance() {
        compareWithRamp(nmat(R"("displacement": {"offset": [0, 0, 50], "distance": 0.5})"), 0.5, 0);
    }

    void aGraphTiltsAPlane() {
        compareWithRamp(nmat(R"("displacement": {"height": {"node": "u"}, "distance": 1})", rampNodes), 0, 0.5);
    }

    void aTextureDoesTooAndFollowsTheUvTransform() {
        m_stagehand.scratch().write("ramp.png",
                                    paint(2, 1, [](int x, int) { return qRgb(255 * x, 255 * x, 255 * x); }));
        const std::string feature =
            R"("displacement": {"height": {"texture": "ramp.png"}, "midLevel": 0, "distance": 1})";
        // From the middle of one texel to the middle of the other, and the other way about.
        compareWithRamp(nmat(feature + R"(, "uv": {"tiling": [0.5, 1], "offset": [0.25, 0]})"), 0.5, 0.5);
        compareWithRamp(nmat(feature + R"(, "uv": {"tiling": [-0.5, 1], "offset": [0.75, 0]})"), 0.5, -0.5);
    }

    void normalsFollowASlopeOnBothSides() {
        for (const float side : {1.0F, -1.0F}) {
            View view = viewFrom({0, 0, 4 * side}, 15, 16);
            view.surfaceView = SurfaceView::Normal;
            for (const std::string normals : {"follow", "keep"}) {
                const std::string features = fmt::format(R"("surface": {{"doubleSided": true}},
                    "displacement": {{"height": {{"node": "u"}}, "distance": 1, "normals": "{}"}})",
                                                         normals);
                const glm::dvec3 expected = glm::normalize(glm::dvec3(normals == "keep" ? 0 : -0.5, 0, 1));
                VERIFY_COLOR(shownNormal(draw("plane", nmat(features, rampNodes), view).center()),
                             expected * double{side}, 0.002);
            }
        }
    }

    /// An offset along Y that grows with Y makes an ellipsoid.
    void normalsFollowAStretchedBall() {
        constexpr double stretch = 1.6;
        View view = viewFrom({0, 0, 8}, 25, 128);
        view.surfaceView = SurfaceView::Normal;
        const LinearImage image = draw(
            "sphere",
            nmat(
                R"("displacement": {"offset": {"node": "up"}, "distance": 0.6})",
                R"("place": {"type": "worldPosition"}, "up": {"type": "multiply", "a": {"node": "place"}, "b": [0, 1, 0]})"),
            view);
        const glm::dvec3 squeeze(1, 1 / stretch, 1);
        int compared = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            const Ray ray = rayThrough(view, pixel);
            const Ray squeezed{ray.origin * squeeze, glm::normalize(ray.direction * squeeze)};
            if (const auto point = squeezed.onSphere(); point && passingDistance(squeezed) < 0.9) {
                VERIFY_COLOR(shownNormal(image.at(pixel)), glm::normalize(*point * squeeze), 0.03);
                ++compared;
            }
        }
        QVERIFY(compared > 4000);
    }

    /// Only at exactly the pre-pass's depth is anything drawn.
    void theDepthPassMovesAlike() {
        const View view = viewFrom({0, 0, 4}, 45, 64);
        const std::string features = R"("displacement": {"height": {"node": "bumps"}, "distance": 0.5},
                                        "alpha": {"mode": "blend", "prepass": true})";
        const std::string nodes = R"("bumps": {"type": "solidNoise"})";
        const LinearImage level =
            draw("sphere", nmat(features + R"(, "drawing": {"depthTest": "equal"})", nodes), view);
        QCOMPARE(level.center().a, 1);
        QCOMPARE(largestDifference(level, draw("sphere", nmat(features, nodes), view)), 0);
    }

    void everyNodeWorksInTheVertexStageOfEveryTarget() {
        const Schema& schema = *Schema::builtIn();
        const auto targets = targetNames.values();
        for (const Definition& node : schema.all(DefinitionKind::Node)) {
            Material material;
            material.nodes["it"].type = node.id;
            material.features["displacement"].inputs["offset"] = Wire{"it"};
            const ProgramSource source =
                emitProgram(lower(material, schema), {schema.find(DefinitionKind::Pass, "shadow")}).source;
            const auto stage = compileStage(Stage::Vertex, source.vertex, {targets.begin(), targets.end()});
            QVERIFY2(stage, (stage ? "" : node.id + ": " + stage.failure().message).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(DisplacementTest)
#include "displacement_test.moc"
