// The nodes that the generator treats specially: ramps, parameters, code, projections, subgraphs and muted nodes.
#include "core/bake/baked_file.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "core/pack/export.h"
#include "core/schema/ramp.h"
#include "core/shadergen/lower.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr std::string_view showOut = R"("surface": {"baseColor": {"node": "out"}})";
const std::string placeNodes =
    R"("at": {"type": "uv"}, "u": {"type": "custom", "result": "float", "code": {"text": "return uv.x;"}}, )";

ProgramSource sourceOf(std::string_view nodes) {
    const Schema& schema = *Schema::builtIn();
    return emitProgram(lower(parseMaterial(nmat(showOut, nodes), "a.nmat"), schema), forwardPipeline(schema)).source;
}

QString problemsOf(const Scratch& scratch, std::string_view nodes) {
    scratch.write("a.nmat", nmat(showOut, nodes));
    return describeAll(checkProject(loadProject(scratch.folder())));
}

std::string subgraphOf(std::string_view nodes) {
    return fmt::format(R"({{"inputs": [{{"id": "x", "type": "float", "default": 0.25}}],
        "outputs": [{{"id": "value", "type": "float"}}],
        "graph": {{"nodes": {{{}}}, "outputs": {{"value": {{"node": "last"}}}}}}}})",
                       nodes);
}

/// The cubic with those values and slopes at its ends, from the Hermite basis.
double hermite(double x, glm::dvec3 from, glm::dvec3 to) {
    const double width = to.x - from.x;
    const double t = (x - from.x) / width;
    return (2 * t * t * t - 3 * t * t + 1) * from.y + (t * t * t - 2 * t * t + t) * width * from.z +
           (3 * t * t - 2 * t * t * t) * to.y + (t * t * t - t * t) * width * to.z;
}

} // namespace

class GraphNodesTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

    double errorOf(const std::string& nodes, const std::function<glm::dvec3(glm::dvec2)>& expected) {
        const View view = planeView(SurfaceView::BaseColor);
        return errorOnPlane(m_rig.linear(m_rig.scene(nmat(showOut, nodes)), view), view, expected);
    }

private Q_SLOTS:
    void aGradientRunsThroughItsStopsInOrderOfPlace() {
        const Ramp ramp{{{0.75, {0, 0, 1}}, {0.25, {1, 0, 0}}, {0.5, {0, 1, 0}}}};
        const std::map<std::string, std::function<double(double)>> easings{
            {"linear", [](double t) { return t; }},
            {"smooth", [](double t) { return 3 * t * t - 2 * t * t * t; }},
            {"steps", [](double t) { return std::floor(t); }}};
        for (const auto& [blend, ease] : easings) {
            const auto expected = [&ease = ease](glm::dvec2 uv) {
                const double first = ease(std::clamp(uv.x * 4 - 1, 0.0, 1.0));
                const double second = ease(std::clamp(uv.x * 4 - 2, 0.0, 1.0));
                return glm::dvec3(1 - first, first - second, second);
            };
            VERIFY_NEAR(errorOf(placeNodes +
                                    fmt::format(R"("out": {{"type": "gradient", "value": {{"node": "u"}}, "blend": "{}",
                "gradient": {{"stops": [[0.75, [0, 0, 1]], [0.25, [1, 0, 0]], [0.5, [0, 1, 0]]]}}}})",
                                                blend),
                                expected),
                        0, 1e-4);
            if (blend == "linear") {
                for (const double place : {0.0, 0.3, 0.5, 0.7, 1.0}) {
                    VERIFY_COLOR(gradientAt(ramp, place), expected({place, 0}), 1e-12);
                }
            }
        }
        VERIFY_NEAR(errorOf(R"("out": {"type": "gradient", "gradient": {"stops": [[0.9, [0.1, 0.2, 0.3]]]}})",
                            [](glm::dvec2) { return glm::dvec3(0.1, 0.2, 0.3); }),
                    0, 1e-6);
    }

    void aCurveIsAMonotoneCubicOnEachComponentAndInItsEditor() {
        // The chords are 3, 0.5 and -2; the slope between two that agree in sign is their harmonic mean.
        const std::array<glm::dvec3, 4> knots{{{0.1, 0.1, 3}, {0.3, 0.7, 6.0 / 7}, {0.7, 0.9, 0}, {0.9, 0.5, -2}}};
        const auto curve = [&](double x) {
            x = std::clamp(x, 0.1, 0.9);
            const int span = x < 0.3 ? 0 : x < 0.7 ? 1 : 2;
            return hermite(x, knots[span], knots[span + 1]);
        };
        VERIFY_NEAR(errorOf(placeNodes + R"("out": {"type": "curve", "value": {"node": "at"},
                                "curve": {"stops": [[0.1, 0.1], [0.3, 0.7], [0.7, 0.9], [0.9, 0.5]]}})",
                            [&](glm::dvec2 uv) { return glm::dvec3(curve(uv.x), curve(uv.y), 0); }),
                    0, 1e-4);
        const Ramp ramp{{{0.1, 0.1}, {0.3, 0.7}, {0.7, 0.9}, {0.9, 0.5}}};
        for (int step = 0; step <= 50; ++step) {
            VERIFY_NEAR(curveAt(ramp, step / 50.0), curve(step / 50.0), 1e-9);
            QVERIFY(curveAt(ramp, step / 50.0) <= 0.9 + 1e-9);
        }
    }

    void movingStopsAndLeadingWiresRoundChangesNoProgram() {
        QCOMPARE(
            sourceOf(R"("out": {"type": "gradient", "gradient": {"stops": [[0.6, [1, 0, 0]], [0.1, 0.5]]}})").fragment,
            sourceOf(R"("out": {"type": "gradient"})").fragment);
        QCOMPARE(sourceOf(R"("n": {"type": "noise"}, "r": {"type": "reroute", "value": {"node": "n"}},
                             "out": {"type": "reroute", "value": {"node": "r"}})")
                     .fragment,
                 sourceOf(R"("out": {"type": "noise"})").fragment);
    }

    void aMutedNodeHandsItsFirstInputOnOrCountsAsNotWired() {
        VERIFY_NEAR(errorOf(placeNodes + R"("out": {"type": "multiply", "enabled": false, "a": {"node": "u"}, "b": 0})",
                            [](glm::dvec2 uv) { return glm::dvec3(uv.x); }),
                    0, 1e-5);
        VERIFY_NEAR(
            errorOf(
                R"("n": {"type": "noise", "enabled": false}, "out": {"type": "mix", "b": 0.8, "amount": {"node": "n"}})",
                [](glm::dvec2) { return glm::dvec3(0.4); }),
            0, 1e-6);
    }

    void aMutedValueCountsAsNotWired() {
        for (const char* nodes : {R"("out": {"type": "color", "enabled": false, "color": [1, 0, 0]})",
                                  R"("out": {"type": "parameter", "enabled": false, "value": [1, 0, 0]})"}) {
            VERIFY_NEAR(errorOf(nodes, [](glm::dvec2) { return glm::dvec3(0.5); }), 0, 1e-6);
        }
    }

    void anInstanceOutlivesANodeThatItOnlyPlaced() {
        const Scratch scratch;
        scratch.write("b.nmat", R"({"parent": "a.nmat", "nodes": {"gone": {"position": [1, 2]}}})");
        QCOMPARE(problemsOf(scratch, R"("out": {"type": "mix"})"), "");
    }

    void theGameSetsAParameterByItsNameWhichNeverReachesTheShader() {
        const Scratch scratch;
        const std::string nodes =
            R"("out": {"type": "parameter", "name": {"text": "色 */ tint"}, "value": [0.2, 0.4, 0.6]})";
        scratch.write("a.nmat", nmat(showOut, nodes));
        QCOMPARE(describeAll(
                     exportPack(loadProject(scratch.folder()), scratch / "a.npack", {{"plane"}, {"studio"}}).problems),
                 "");
        Scene scene = loadScene(scratch / "a.npack", {.materials = {"a"}});
        const View view = planeView(SurfaceView::BaseColor);
        VERIFY_COLOR(m_rig.linear(scene, view).center(), glm::dvec3(0.2, 0.4, 0.6), 1e-6);
        QVERIFY(scene.materials.front().set("parameters.色 */ tint", {0.9F, 0.1F, 0.5F}));
        VERIFY_COLOR(m_rig.linear(scene, view).center(), glm::dvec3(0.9, 0.1, 0.5), 1e-6);
        QVERIFY(sourceOf(nodes).fragment.find("*/ tint") == std::string::npos);
        VERIFY_CONTAINS(
            problemsOf(scratch, nodes + R"(, "twin": {"type": "parameter", "name": {"text": "色 */ tint"}})"),
            "nodes.twin.name: another parameter is also named");
    }

    void customCodeRunsBesideOtherCustomCode() {
        VERIFY_NEAR(errorOf(placeNodes + R"("out": {"type": "custom", "x": {"node": "u"}, "b": [0.5, 0.25, 0.4], "z": 2,
                                "code": {"text": "// 注释 }\nfloat v = uv.y / z;\nreturn b * x + v; // the end"}})",
                            [](glm::dvec2 uv) { return glm::dvec3(0.5, 0.25, 0.4) * uv.x + uv.y / 2; }),
                    0, 1e-5);
    }

    void aFaultInCustomCodeIsBlamedOnItsOwnLine_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        QTest::newRow("unknown name") << R"(float k = 1.0;\n\nreturn a * nothing;)" << "line 3: 'nothing' : undeclared";
        QTest::newRow("first line") << R"(return oops;)" << "line 1: 'oops'";
        QTest::newRow("windows lines") << R"(float k;\r\nreturn oops;)" << "line 2: 'oops'";
        QTest::newRow("wrong type") << R"(\nreturn uv;)" << "line 2: 'return'";
        QTest::newRow("open brace") << R"(\nif (x > 0.0) {\nreturn a;)" << "line 2: this brace is never closed";
        QTest::newRow("breaks out") << R"(return a; }} void more() {{)" << "line 1: this brace closes nothing";
        QTest::newRow("open comment") << R"(return a;\n/* why)" << "line 2: this comment is never closed";
        QTest::newRow("directive") << "\\n#define mix max\\nreturn a;" << "line 2: a preprocessor directive";
    }

    void aFaultInCustomCodeIsBlamedOnItsOwnLine() {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(
            problemsOf(Scratch(),
                       placeNodes +
                           fmt::format(R"("out": {{"type": "custom", "x": {{"node": "u"}}, "code": {{"text": "{}"}}}})",
                                       code.toStdString())),
            "nodes.out.code: " + expected);
    }

    void triplanarProjectsOneImageAlongThreeAxes() {
        m_rig.scratch().write("ramp.png", paint(64, 64, [](int x, int y) { return qRgb(x * 4 + 2, y * 4 + 2, 0); }));
        const Scene scene = m_rig.scene(nmat(showOut, R"("out": {"type": "triplanar", "sharpness": 3, "scale": 0.5,
            "image": {"texture": "ramp.png", "colorSpace": "linear"}})"),
                                        "sphere");
        const auto texel = [](double u, double v) {
            return glm::dvec3(glm::fract(glm::dvec2(u, v) / 2.0) * 256.0 / 255.0, 0);
        };
        int compared = 0;
        for (const glm::vec3 eye : {glm::vec3(2, 2, 2), glm::vec3(-2, -2, -2)}) {
            View view = viewFrom(eye, 35, 64);
            view.surfaceView = SurfaceView::BaseColor;
            const LinearImage image = m_rig.linear(scene, view);
            for (const glm::ivec2 pixel : pixelsOf(image.size, 2)) {
                const glm::dvec3 at = rayThrough(view, pixel).onSphere().value_or(glm::dvec3(0));
                // Away from the image's edges, which lie on the three planes.
                if (glm::all(glm::greaterThan(at * glm::dvec3(eye), glm::dvec3(0.3)))) {
                    const glm::dvec3 weights = glm::pow(glm::abs(at), glm::dvec3(3));
                    const double side = eye.x / 2;
                    const glm::dvec3 sum = weights.x * texel(-side * at.z, -at.y) +
                                           weights.y * texel(at.x, side * at.z) + weights.z * texel(side * at.x, -at.y);
                    VERIFY_COLOR(image.at(pixel), sum / (weights.x + weights.y + weights.z), 0.012);
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 200);
    }

    void aTriplanarNormalLeansAlongItsProjectionWhateverTheMeshsUvs() {
        m_rig.scratch().write("lean.png", solid(qRgb(204, 128, 230)));
        const Scene scene = m_rig.scene(nmat(R"("normal": {"map": {"node": "out"}})",
                                             R"("out": {"type": "triplanarNormal", "map": {"texture": "lean.png"}})"),
                                        "cube");
        // The image's right, as each face is seen from outside.
        const std::array<std::pair<glm::vec3, glm::dvec3>, 4> faces{
            {{{0, 0, 1}, {1, 0, 0}}, {{0, 0, -1}, {-1, 0, 0}}, {{1, 0, 0}, {0, 0, -1}}, {{-1, 0, 0}, {0, 0, 1}}}};
        for (const auto& [outward, right] : faces) {
            View view = viewFrom(outward * 5.0F, 30, 32);
            view.surfaceView = SurfaceView::Normal;
            VERIFY_COLOR(shownNormal(m_rig.linear(scene, view).center()), right * 0.6 + glm::dvec3(outward) * 0.8,
                         0.02);
        }
    }

    void subgraphsNestAndEachUseHasItsOwnValues() {
        writeDefinition(
            m_rig.scratch(), "nodes/square",
            subgraphOf(
                R"("last": {"type": "multiply", "a": {"node": "inputs", "output": "x"}, "b": {"node": "inputs", "output": "x"}})"));
        writeDefinition(
            m_rig.scratch(), "nodes/fourth",
            subgraphOf(
                R"("first": {"type": "square", "x": {"node": "inputs", "output": "x"}}, "last": {"type": "square", "x": {"node": "first"}})"));
        VERIFY_NEAR(
            errorOf(placeNodes + R"("f": {"type": "fourth", "x": {"node": "u"}}, "s": {"type": "square", "x": 0.5},
                                "t": {"type": "square"}, "out": {"type": "mix", "a": {"node": "f"}, "b": {"node": "s"}, "amount": {"node": "t"}})",
                    [](glm::dvec2 uv) { return glm::dvec3(std::lerp(std::pow(uv.x, 4), 0.25, 0.0625)); }),
            0, 1e-5);
    }

    void aSubgraphThatCannotBeUsedSaysWhy() {
        const auto faultOf = [](const std::map<std::string, std::string>& definitions) {
            const Scratch scratch;
            for (const auto& [id, nodes] : definitions) {
                writeDefinition(scratch, "nodes/" + id, subgraphOf(nodes));
            }
            return problemsOf(scratch, R"("out": {"type": "g0"})");
        };
        VERIFY_CONTAINS(faultOf({{"g0", R"("last": {"type": "g1"})"}, {"g1", R"("last": {"type": "g0"})"}}),
                        "cycle: g0 -> g1 -> g0");
        VERIFY_CONTAINS(faultOf({{"g0", R"("last": {"type": "mix", "a": {"node": "inputs", "output": "y"}})"}}),
                        "g0.json: graph.nodes.last.a: unknown input");
        VERIFY_CONTAINS(faultOf({{"g0", R"("other": {"type": "mix"})"}}), "graph.outputs.value: unknown node");
        VERIFY_CONTAINS(faultOf({{"g0", R"("last": {"type": "parameter"})"}}), "cannot hold a parameter");
        std::map<std::string, std::string> deep{{"g33", R"("last": {"type": "mix"})"}};
        std::map<std::string, std::string> doubling{{"g30", R"("last": {"type": "mix"})"}};
        for (int level = 0; level < 33; ++level) {
            deep.emplace(fmt::format("g{}", level), fmt::format(R"("last": {{"type": "g{}"}})", level + 1));
            if (level < 30) {
                doubling.emplace(
                    fmt::format("g{}", level),
                    fmt::format(R"("first": {{"type": "g{0}"}}, "last": {{"type": "g{0}", "x": {{"node": "first"}}}})",
                                level + 1));
            }
        }
        VERIFY_CONTAINS(faultOf(deep), "g0.json: there are more than 32 levels of subgraphs");
        QVERIFY(!faultOf(deep).contains("g32.json"));
        VERIFY_CONTAINS(faultOf(doubling), "more than the limit of 10000");
    }

    void aProjectsOwnNodeOutlivesABuiltInOneOfItsName() {
        writeDefinition(m_rig.scratch(), "nodes/worley",
                        R"({"outputs": [{"id": "value", "type": "float"}], "steps": [{"call": "mine"}]})",
                        "float mine(Fragment fragment) { return 0.125; }");
        VERIFY_NEAR(errorOf(R"("out": {"type": "worley"})", [](glm::dvec2) { return glm::dvec3(0.125); }), 0, 1e-6);
    }

    void anImageKeepsItsSharpnessWhereAUvNodeWraps() {
        m_rig.scratch().write("halves.png",
                              paint(64, 64, [](int, int y) { return y < 32 ? qRgb(255, 255, 255) : qRgb(0, 0, 0); }));
        // The wrap falls inside a block of four pixels, whose derivatives would then span the whole image.
        VERIFY_NEAR(errorOf(R"("at": {"type": "uv", "tiling": [1, 0], "offset": [0.484375, 0.25]},
                               "wrapped": {"type": "repeatUv", "uv": {"node": "at"}, "count": [1, 1]},
                               "out": {"type": "image", "uv": {"node": "wrapped"}, "image": {"texture": "halves.png"}})",
                            [](glm::dvec2) { return glm::dvec3(1); }),
                    0, 1e-3);
    }
};

QTEST_GUILESS_MAIN(GraphNodesTest)
#include "graph_nodes_test.moc"
