// The views, the probe and the chart, against values that are worked out here.
#include "core/inspect/histogram.h"
#include "core/inspect/inspected_graph.h"
#include "core/inspect/legend.h"
#include "core/inspect/pixel_probe.h"
#include "core/shadergen/lower.h"
#include "core/shading/chart_materials.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

Inspection named(const std::string& id) {
    if (const std::optional<Inspection> found = findInspection(id, *Schema::builtIn())) {
        return *found;
    }
    throw std::logic_error("no view is named " + id);
}

double levelsBetween(const QColor& first, const QColor& second) {
    return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                     std::abs(first.blue() - second.blue())});
}

QColor legendColor(const std::string& id, const std::string& label) {
    const std::vector<Legend::Entry> entries = legendOf(named(id)).entries;
    return QString::fromStdString(
        entries.at(std::ranges::find(entries, label, &Legend::Entry::label) - entries.begin()).color);
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    SceneBuilder m_builder;
    Environment m_white = uniformEnvironment(1);

    Scene build(const std::string& features, const std::string& inspection, const std::string& mesh = "plane") {
        const Path file = m_rig.scratch().write("inspected.nmat", nmat(features));
        SceneRequest request{loadProject(file), {file}, mesh, "studio", ToneMap::None};
        request.inspection = inspection;
        BuiltScene built = m_builder.build(request);
        if (!built.problems.empty()) {
            throw Error(built.problems.front());
        }
        built.scene.environment = m_white;
        return built.scene;
    }

    LinearImage shown(const std::string& features, const std::string& id, const View& view = planeView(),
                      const std::string& mesh = "plane") {
        return m_rig.linear(build(features, id, mesh), inspectedView(view, named(id)));
    }

    QColor middle(const std::string& features, const std::string& id, const std::string& mesh = "plane") {
        return m_rig.picture(build(features, id, mesh), inspectedView(planeView(), named(id))).pixelColor(33, 30);
    }

    std::map<std::string, glm::dvec3> probe(const std::string& features, const std::string& id, const View& view,
                                            glm::ivec2 pixel, const std::string& mesh = "plane") {
        std::map<std::string, glm::dvec3> values;
        for (const Reading& reading : readPixel(m_rig.device(), build(features, probing(id), mesh), view,
                                                probeReadings(id, *Schema::builtIn()), pixel)) {
            values[reading.of.id] = reading.value;
        }
        return values;
    }

    /// A square like `plane`, with half of another behind it. The front one is magenta, and its UVs are mirrored.
    std::string twoSheets() {
        return toUtf8(m_rig.scratch().write("sheets.ply", R"(ply
format ascii 1.0
element vertex 8
property float x
property float y
property float z
property float s
property float t
property float red
property float green
property float blue
element face 2
property list uchar int vertex_indices
end_header
-1 -1 0 1 0 1 0 1
1 -1 0 0 0 1 0 1
1 1 0 0 1 1 0 1
-1 1 0 1 1 1 0 1
0 -1 -0.1 0 0 0 0 0
1 -1 -0.1 1 0 0 0 0
1 1 -0.1 1 1 0 0 0
0 1 -0.1 0 1 0 0 0
4 0 1 2 3
4 4 5 6 7
)"));
    }

private Q_SLOTS:
    void initTestCase() {
        m_rig.scratch().write("ramp.png", paint(64, 64, [](int x, int y) { return qRgb(4 * x, 4 * y, 255); }));
        m_rig.scratch().write("wide.png", paint(256, 64, [](int, int) { return qRgb(90, 90, 90); }));
    }

    void anInputIsShownAsItsFeatureGetsIt_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("features");
        const auto add = [](const std::string& feature, const std::string& input, const std::string& more = {}) {
            QTest::newRow((feature + input + more).c_str())
                << QString::fromStdString(feature + '.' + input)
                << QString::fromStdString(
                       fmt::format(R"("{}": {{{} "{}": {{"texture": "ramp.png", "channel": "g", "factor": 0.5}}}})",
                                   feature, more, input));
        };
        add("clearcoat", "roughness");
        add("iridescence", "strength");
        add("alpha", "opacity", R"("mode": "mask",)");
        add("layers", "region2", R"("blend1": "cover", "blend2": "add",)");
        add("glitter", "size");
        add("parallax", "height", R"("depth": 0,)");
        add("parallax", "height", R"("depth": 0, "mode": "accelerated",)");
        add("displacement", "height", R"("distance": 0, "normals": "keep",)");
    }

    void anInputIsShownAsItsFeatureGetsIt() {
        QFETCH(QString, id);
        QFETCH(QString, features);
        const LinearImage image = shown(features.toStdString(), id.toStdString());
        for (const glm::ivec2 pixel : pixelsOf(image.size, 9)) {
            VERIFY_COLOR(shownData(image.at(pixel)), glm::dvec3(0.5 * 4 * pixel.y / 255), 1e-3);
        }
    }

    void everyListedInputIsRead() {
        const Schema& schema = *Schema::builtIn();
        std::set<std::pair<ValueType, bool>> compiled;
        for (const Definition& feature : schema.features()) {
            Material material;
            material.features[feature.id];
            for (const Inspection& view : inputInspections(material, schema)) {
                ShaderGraph graph = lower(material, schema);
                compileInspection(graph, view.id, schema);
                QVERIFY2(std::ranges::count(graph.steps, "readInput", &StepCall::function) == 1, view.id.c_str());
                const InputDefinition& input =
                    *schema.find(DefinitionKind::Feature, view.feature)->findInput(view.input);
                if (compiled.emplace(input.type, input.deferred).second) {
                    build(fmt::format(R"("{}": {{}})", feature.id), view.id);
                }
            }
        }
    }

    void inputsKeepToTheirKindAndRange() {
        VERIFY_COLOR(shown(R"("sheen": {"color": [0.1, 0.2, 0.7]})", "sheen.color").center(), glm::dvec3(0.1, 0.2, 0.7),
                     1e-6);
        VERIFY_COLOR(shownData(shown(R"("emissive": {"intensity": 4})", "emissive.intensity").center()),
                     glm::dvec3(0.4), 1e-4);
        QCOMPARE(legendOf(named("emissive.intensity")).entries.back().label, "10");
        VERIFY_COLOR(shownNormal(shown(R"("clearcoat": {"normal": [0.6, 0, 0.8]})", "clearcoat.normal").center()),
                     glm::dvec3(0.6, 0, 0.8), 1e-4);
        QCOMPARE(named("layers.mask3").label, "Layer 3: Mask");
    }

    void whatIsNotThereIsHatched() {
        for (const auto& [features, id] :
             {std::pair{"", "sheen.color"}, {"", "mip-level"}, {R"("unlit": {})", "diffuse-light"}}) {
            const LinearImage image = shown(features, id);
            VERIFY_COLOR(image.at({20, 20}), image.at({26, 14}), 1e-6);
            QVERIFY(largestDifference(image.at({20, 20}), image.at({26, 20})) > 0.03);
        }
    }

    void thePartsOfTheLightAddUpToTheShading() {
        const std::string features = R"("surface": {"baseColor": [0.8, 0.3, 0.1], "roughness": 0.4, "metallic": 0.2},
            "clearcoat": {}, "sheen": {"color": [0.2, 0.2, 0.5]}, "diffuseTransmission": {"strength": 0.4},
            "emissive": {"color": [0, 0.25, 0]})";
        View view = viewFrom({0, 0, 4}, 35, 24);
        view.keyLight.emplace();
        view.fillLight.emplace().toLight = {1, -0.3F, 0.5F};
        const std::string dark = features.substr(0, features.rfind(",\n"));
        const LinearImage whole = m_rig.linear(build(dark, "", "sphere"), view);
        LinearImage sum{view.size, std::vector<glm::vec4>(whole.bottomUp.size())};
        for (const char* id : {"diffuse-light", "specular-light", "transmitted-light"}) {
            const LinearImage part = shown(features, id, view, "sphere");
            QVERIFY(part.center().r > 0.02);
            std::ranges::transform(sum.bottomUp, part.bottomUp, sum.bottomUp.begin(), std::plus());
        }
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            VERIFY_COLOR(sum.at(pixel), whole.at(pixel), 1e-3);
        }
    }

    void diffuseAndSpecularAreWhatPhysicsSays() {
        // Head on, smooth glass mirrors 4% of a white sky, and lets the rest through to its colour.
        const std::string plastic = R"("surface": {"baseColor": [0.8, 0.4, 0], "roughness": 0, "metallic": 0})";
        VERIFY_COLOR(shown(plastic, "specular-light").center(), glm::dvec3(0.04), 2e-3);
        VERIFY_COLOR(shown(plastic, "diffuse-light").center(), glm::dvec3(0.8, 0.4, 0) * 0.96, 2e-3);
        const std::string coated = plastic + R"(, "clearcoat": {"strength": 1, "roughness": 0})";
        VERIFY_COLOR(shown(coated, "specular-light").center(), glm::dvec3(0.04 + 0.96 * 0.04), 3e-3);
        VERIFY_COLOR(shown(coated, "diffuse-light").center(), glm::dvec3(0.8, 0.4, 0) * 0.96 * 0.96, 3e-3);
        VERIFY_COLOR(shown(R"("surface": {"metallic": 1})", "diffuse-light").center(), glm::dvec3(0), 1e-6);
    }

    void theMeshIsShownAsItIsWhateverTheMaterialDoes() {
        const std::string features = R"("uv": {"tiling": [3, 5], "rotation": 30}, "normal": {"map": [0.6, 0, 0.8]})";
        for (const char* id : {"uv0", "uv1", "uv2", "uv3"}) {
            const LinearImage image = shown(features, id);
            for (const glm::ivec2 pixel : pixelsOf(image.size, 7)) {
                const double square = (pixel.x / 8 + pixel.y / 8) % 2 == 0 ? 0.2 : 0.6;
                VERIFY_COLOR(shownData(image.at(pixel)), glm::dvec3((glm::dvec2(pixel) + 0.5) / 64.0, square), 1e-3);
            }
        }
        const View view = viewFrom({1, 2, 3}, 30, 32);
        const LinearImage normals = shown(features, "mesh-normal", view, "sphere");
        const LinearImage tangents = shown(features, "tangent", view, "sphere");
        const LinearImage bitangents = shown(features, "bitangent", view, "sphere");
        for (const glm::ivec2 pixel : {glm::ivec2(16, 16), {8, 20}, {23, 12}}) {
            const glm::dvec3 normal = rayThrough(view, pixel).onSphere().value_or(glm::dvec3(0));
            const glm::dvec3 east = glm::normalize(glm::cross(glm::dvec3(0, 1, 0), normal));
            VERIFY_COLOR(shownNormal(normals.at(pixel)), normal, 5e-3);
            VERIFY_COLOR(shownNormal(tangents.at(pixel)), east, 5e-3);
            VERIFY_COLOR(shownNormal(bitangents.at(pixel)), glm::cross(normal, east), 5e-3);
        }
        // Its U runs to the left.
        QVERIFY(levelsBetween(middle("", "tangent", twoSheets()), legendColor("tangent", "−X")) <= 1);
        QVERIFY(levelsBetween(middle("", "bitangent", twoSheets()), legendColor("tangent", "+Y")) <= 1);
        QCOMPARE(middle("", "vertex-color", twoSheets()), QColor(255, 0, 255));
    }

    void mipLevelAndDensityFollowTheTextureItsTilingAndTheView() {
        const auto tiled = [](const std::string& tiling) {
            return fmt::format(R"("uv": {{"tiling": {}}}, "surface": {{"baseColor": {{"texture": "wide.png"}}}},
                "parallax": {{"depth": 0, "height": {{"texture": "ramp.png"}}}}, "normal": {{"map": {{"texture": "ramp.png"}}}})",
                               tiling);
        };
        // 256 texels on 64 pixels, and 256×64 of them on a square of 2 by 2.
        QVERIFY(levelsBetween(middle(tiled("[1, 1]"), "mip-level"), legendColor("mip-level", "2")) <= 1);
        QVERIFY(levelsBetween(middle(tiled("[8, 8]"), "texel-density"), legendColor("texel-density", "512")) <= 1);
        VERIFY_NEAR(probe(tiled("[1, 12]"), "mip-level", planeView(), {9, 9}).at("mip-level").x, std::log2(12), 1e-3);
        VERIFY_NEAR(probe(tiled("[1, 1]"), "mip-level", planeView({}, 512), {9, 9}).at("mip-level").x, -1, 1e-3);
        VERIFY_NEAR(
            probe(tiled("[3, 3]"), "texel-density", viewFrom({3, 1, 3}, 20, 64), {30, 30}).at("texel-density").x,
            3 * 128 / 2.0, 0.2);
    }

    void overdrawCountsHiddenAndCutOutLayers() {
        const std::string clear = R"("alpha": {"mode": "mask", "opacity": 0})";
        const QImage picture =
            m_rig.picture(build(clear, "overdraw", twoSheets()), inspectedView(planeView(), named("overdraw")));
        QVERIFY(levelsBetween(picture.pixelColor(10, 30), legendColor("overdraw", "1")) <= 1);
        QVERIFY(levelsBetween(picture.pixelColor(50, 30), legendColor("overdraw", "2")) <= 1);
        QCOMPARE(probe(clear, "overdraw", planeView(), {50, 30}, twoSheets()).at("overdraw").x, 2);
        QCOMPARE(probe("", "overdraw", planeView(), {30, 30}, "sphere").at("overdraw").x, 1);
        QCOMPARE(probe(R"("alpha": {"mode": "blend", "opacity": 0.3}, "surface": {"doubleSided": true})", "overdraw",
                       planeView(), {30, 30}, "sphere")
                     .at("overdraw")
                     .x,
                 2);
    }

    void parallaxStepsAreCounted() {
        const auto fetches = [&](const std::string& mode, double height) {
            const std::string features = fmt::format(
                R"("parallax": {{"mode": "{}", "height": {}, "depth": 0.2, "steps": 20, "shadows": "off"}})", mode,
                height);
            return probe(features, "parallax-steps", viewFrom({3, 0, 3}, 10, 256), {128, 128}).at("parallax-steps").x;
        };
        // A floor 0.42 down lies between steps 8 and 9 of 20, and the search starts with step 0.
        QCOMPARE(fetches("steep", 0.58), 10);
        QCOMPARE(fetches("relief", 0.58), 15);
        QCOMPARE(fetches("steep", 1), 1);
        QCOMPARE(fetches("offset", 0.3), 1);
        QVERIFY(levelsBetween(middle("", "parallax-steps"), legendColor("parallax-steps", "0")) <= 1);
    }

    void theProbeReadsTrueValuesOfTheNearestSurface() {
        const std::string features = R"("surface": {"baseColor": [0.123, 0.5, 0.9], "metallic": 0.25,
            "roughness": {"texture": "ramp.png", "channel": "g"}}, "alpha": {"mode": "blend", "opacity": 0.3},
            "emissive": {"color": [1, 0.5, 0], "intensity": 40}, "normal": {"map": [-0.6, 0, 0.8]}, "sheen": {"roughness": 0.7})";
        View view = planeView();
        view.exposureStops = 3;
        view.backdrop = Backdrop::Environment;
        const auto values = probe(features, "sheen.roughness", view, {41, 6});
        VERIFY_COLOR(values.at("base-color"), glm::dvec3(0.123, 0.5, 0.9), 1e-6);
        VERIFY_COLOR(values.at("emissive"), glm::dvec3(40, 20, 0), 1e-5);
        VERIFY_COLOR(values.at("normal"), glm::dvec3(-0.6, 0, 0.8), 1e-5);
        VERIFY_COLOR(values.at("uv0"), glm::dvec3(41.5, 6.5, 0) / 64.0, 1e-4);
        VERIFY_NEAR(values.at("roughness").x, 24.0 / 255, 1e-4);
        VERIFY_NEAR(values.at("metallic").x, 0.25, 1e-6);
        VERIFY_NEAR(values.at("opacity").x, 0.3, 1e-6);
        VERIFY_NEAR(values.at("sheen.roughness").x, 0.7, 1e-6);
        VERIFY_COLOR(values.at("radiance") * 8.0 * 0.3,
                     glm::dvec3(m_rig.linear(build(features, ""), planeView()).at({41, 6})) * 8.0, 1e-2);

        QVERIFY(!probe("", "sheen.roughness", view, {41, 6}).contains("sheen.roughness"));
        QVERIFY(probe("", "", view, {0, 0}, "sphere").empty());
        QVERIFY(probe(R"("alpha": {"mode": "mask", "opacity": 0})", "", view, {41, 6}).empty());
    }

    void theProbeSeesTheRimOfTheWholePicture() {
        const std::string features = R"("rim": {"intensity": 8, "width": 1, "shadowing": 0})";
        const View view = viewFrom({0, 0, 4}, 30, 64);
        VERIFY_COLOR(probe(features, "", view, {58, 30}, "sphere").at("radiance"),
                     m_rig.linear(build(features, "", "sphere"), view).at({58, 30}), 1e-2);
    }

    void theChartSurroundsTheMaterialWithItsReferences() {
        const std::string own = R"("surface": {"baseColor": [1, 0, 0], "roughness": 0.5})";
        const Scene scene = build(own, "", "chart");
        const LinearImage colors = m_rig.linear(scene, planeView(SurfaceView::BaseColor));
        const LinearImage roughness = m_rig.linear(scene, planeView(SurfaceView::Roughness));
        VERIFY_COLOR(colors.center(), glm::dvec3(1, 0, 0), 1e-6);
        for (const auto& [x, albedo] : {std::pair{12, 0.04}, {32, 0.18}, {52, 0.85}}) {
            for (const auto& [y, rough] : {std::pair{x == 32 ? 9 : 20, 0.8}, {x == 32 ? 55 : 44, 0.1}}) {
                VERIFY_COLOR(colors.at({x, y}), glm::dvec3(albedo), 1e-6);
                VERIFY_NEAR(shownData(roughness.at({x, y})).x, rough, 1e-4);
            }
        }
        QCOMPARE(chartLegend().entries.at(1).color, "#767676");
    }

    void aHistogramCountsEveryStoredValue() {
        const Histogram bytes = histogramOf(loadImage(m_rig.scratch() / "ramp.png"));
        for (std::size_t bin = 0; bin < ChannelHistogram::binCount; ++bin) {
            QCOMPARE(bytes[0].counts[bin], bin % 4 == 0 ? 64U : 0U);
            QCOMPARE(bytes[2].counts[bin], bin == 255 ? 4096U : 0U);
        }
        VERIFY_NEAR(bytes[1].mean, 126.0 / 255, 1e-6);
        const ChannelHistogram floats = histogramOf({4, 1, 1, std::vector<float>{-1, 0.5F, 8, std::nanf("")}})[0];
        QVERIFY(floats.counts[0] == 1 && floats.counts[128] == 1 && floats.counts[255] == 1);
        QVERIFY(floats.lowest == -1 && floats.highest == 8 && floats.mean == 2.5);
    }
};

QTEST_GUILESS_MAIN(ViewsTest)
#include "views_test.moc"
