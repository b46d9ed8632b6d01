#include "core/environment/environment.h"
#include "tests/lobes/specification.h"
#include "tests/render/sphere_checks.h"
#include "tests/texture/texels.h"

#include <fmt/format.h>

#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

using glm::dvec3;
using std::numbers::pi;

constexpr dvec3 black{0};
constexpr dvec3 clay{0.5, 0.2, 0.1};
constexpr dvec3 steel{0.2, 0.25, 0.3};
constexpr dvec3 frontLamp{-0.48, 0.6, 0.64};
constexpr dvec3 backLamp{-0.36, -0.48, -0.8};

FrameBlock lampAlone(glm::vec3 toLight) {
    return {.toLight = {toLight.x, toLight.y, toLight.z}, .lightColor = {1, 1, 1}, .environmentScale = 0};
}

/// Even over the sphere, along a golden spiral.
dvec3 spiralDirection(int index, int count) {
    const double height = 1 - (2 * index + 1.0) / count;
    const double turn = 2 * pi * std::numbers::phi * index;
    return {std::sqrt(1 - height * height) * glm::dvec2(std::cos(turn), std::sin(turn)), height};
}

/// The least and the most in any channel, of the pixels that the mesh covers. A NaN spoils both.
glm::dvec2 spanOf(const LinearImage& image) {
    glm::dvec2 span(1e9, -1e9);
    for (const glm::dvec4 pixel : image.bottomUp) {
        for (int channel = 0; channel < 3 && pixel.a != 0; ++channel) {
            const double value = pixel[channel] / pixel.a;
            span = std::isnan(value) ? glm::dvec2(-1e9, 1e9)
                                     : glm::dvec2(std::min(span.x, value), std::max(span.y, value));
        }
    }
    return span;
}

} // namespace

class LobesTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Environment m_courtyard = environmentOf(courtyard);

    Scene inCourtyard(const std::string& features, const std::string& mesh = "sphere") {
        Scene scene = m_rig.scene(nmat(features), mesh);
        scene.environment = m_courtyard;
        return scene;
    }

    LinearImage fullyLit(const std::string& features) {
        View view = sphereView(48);
        view.keyLight = Lamp{};
        return m_rig.linear(inCourtyard(features), view);
    }

    /// The plane, from head on to 84 degrees, under lamps all around that add up to a radiance of 1.
    LinearImage underLampsAllAround(const Scene& scene) {
        constexpr int lamps = 800;
        View view = viewFrom({-0.9, -0.7, 0.25}, 110, 8);
        view.target = glm::vec3(-0.6, -0.5, 0);
        LinearImage sum{view.size, std::vector(view.size.x * view.size.y, glm::vec4(0))};
        for (int lamp = 0; lamp < lamps; ++lamp) {
            const LinearImage one = m_rig.linear(composeFrame(scene, view, lampAlone(spiralDirection(lamp, lamps))));
            for (std::size_t index = 0; index < sum.bottomUp.size(); ++index) {
                sum.bottomUp[index] += one.bottomUp[index] * glm::vec4(glm::dvec4(dvec3(4 * pi), 1));
            }
        }
        return sum;
    }

private Q_SLOTS:
    /// `least` is what white must keep in the even environment. A film keeps less: the base gets only what its
    /// strongest channel lets through.
    void noLobeAddsEnergy_data() {
        QTest::addColumn<QString>("lobes");
        QTest::addColumn<double>("least");
        QTest::newRow("specular") << R"("specular": {"strength": 0.6, "ior": 2.4})" << 0.99;
        QTest::newRow("anisotropy") << R"("anisotropy": {"strength": 0.8, "rotation": 30})" << 0.99;
        QTest::newRow("iridescence") << R"("iridescence": {"strength": 1, "ior": 1.8})" << 0.7;
        QTest::newRow("diffuse transmission") << R"("diffuseTransmission": {"strength": 0.6})" << 0.99;
        QTest::newRow("sheet") << R"("transmission": {"strength": 1, "body": "sheet"})" << 0.99;
        QTest::newRow("solid") << R"("transmission": {"strength": 1, "body": "solid", "thickness": 1})" << 0.99;
        QTest::newRow("sheen") << R"("sheen": {"color": 1, "roughness": 0.4})" << 0.99;
        QTest::newRow("clear coat") << R"("clearcoat": {"strength": 1, "roughness": 0.6})" << 0.99;
        QTest::newRow("unlit") << R"("unlit": {})" << 0.99;
        QTest::newRow("all") << R"("specular": {"ior": 2}, "anisotropy": {"strength": 0.5},
            "iridescence": {"strength": 0.5}, "diffuseTransmission": {"strength": 0.5},
            "transmission": {"strength": 0.5, "body": "sheet"}, "sheen": {"color": 1, "roughness": 0.8},
            "clearcoat": {"strength": 1, "roughness": 0.6})"
                             << 0.9;
    }

    void noLobeAddsEnergy() {
        QFETCH(QString, lobes);
        QFETCH(double, least);
        const auto white = [&](double metallic, double roughness, const char* mesh) {
            return m_rig.scene(nmat(fmt::format(R"("surface": {{"baseColor": 1, "metallic": {}, "roughness": {}}}, {})",
                                                metallic, roughness, lobes.toStdString())),
                               mesh);
        };
        for (const double metallic : {0.0, 0.5, 1.0}) {
            for (const double roughness : {0.0, 0.2, 0.5, 1.0}) {
                const glm::dvec2 span = spanOf(m_rig.linear(white(metallic, roughness, "sphere"), sphereView(48)));
                QVERIFY2(span.x >= least && span.y <= 1.002, qPrintable(QString("%1..%2").arg(span.x).arg(span.y)));
            }
        }
        if (!lobes.contains("unlit")) {
            const glm::dvec2 span = spanOf(underLampsAllAround(white(lobes.contains("aniso") ? 1 : 0, 0.7, "plane")));
            qInfo("under lamps, %.3f to %.3f", span.x, span.y);
            QVERIFY(span.x >= least - 0.1 && span.y <= 1.02);
        }
    }

    void aLobeShowsAsSoonAsItIsSwitchedOn() {
        const LinearImage plain = fullyLit("");
        for (const char* id :
             {"anisotropy", "iridescence", "diffuseTransmission", "transmission", "sheen", "clearcoat", "unlit"}) {
            QVERIFY2(largestDifference(fullyLit(fmt::format(R"("{}": {{}})", id)), plain) > 0.05, id);
        }
    }

    void extremeValuesStayFinite() {
        for (const char* features :
             {R"("anisotropy": {"strength": 1, "direction": [0, 0], "samples": 1})", R"("sheen": {"color": 9})",
              R"("specular": {"ior": 1, "strength": 0}, "iridescence": {"strength": 1, "ior": 1, "thickest": 0})",
              R"("specular": {"ior": 1000, "color": 50}, "iridescence": {"strength": 1, "thickest": 1e5})",
              R"("specular": {"ior": 1}, "transmission": {"strength": 1, "body": "solid", "attenuationColor": 0,
                 "attenuationDistance": 0})",
              R"("specular": {"strength": 0}, "transmission": {"strength": 1})",
              R"("clearcoat": {"strength": 1, "normal": [1, 0, 0]})"}) {
            const glm::dvec2 span =
                spanOf(fullyLit(fmt::format(R"("surface": {{"baseColor": 1, "roughness": 0}}, {})", features)));
            QVERIFY2(span.x >= 0 && span.y <= 65504, features);
        }
    }

    /// On black, a lobe is all that shows. The bounds lie just above what was measured: docs/lobes.md says why.
    void lobesMatchTheirSpecifications_data() {
        QTest::addColumn<LobeValues>("values");
        QTest::addColumn<double>("environmentBound");
        QTest::addColumn<double>("lampBound");
        const auto row = [](const char* name, const LobeValues& values, double environment, double lamp) {
            QTest::newRow(name) << values << environment << lamp;
        };
        row("no lobe", {.baseColor = black, .roughness = 0.3}, 0.075, 0.005);
        row("specular", {black, 0, 0.3, 0.5, {2, 1, 0.2}, 1.8}, 0.065, 0.005);
        row("anisotropy", {steel, 1, 0.3, 1, dvec3(1), 1.5, 0.5, 30}, 0.06, 0.005);
        row("full anisotropy", {steel, 1, 0.5, 1, dvec3(1), 1.5, 1, -70}, 0.1, 0.005);
        row("film on metal", {.baseColor = steel, .metallic = 1, .roughness = 0.3, .iridescence = 1}, 0.075, 0.005);
        row("film on non-metal",
            {.baseColor = black, .roughness = 0.3, .iridescence = 0.7, .filmIor = 2, .filmNanometres = 250}, 0.065,
            0.005);
        row("diffuse transmission",
            {.baseColor = clay, .roughness = 0.5, .diffuseTransmission = 0.6, .diffuseTransmissionColor = steel}, 0.03,
            0.015);
        row("transmission", {.baseColor = clay, .roughness = 0.35, .transmission = 0.8}, 0.04, 0.025);
        row("sheen", {.baseColor = black, .specular = 0, .sheenColor = clay, .sheenRoughness = 0.5}, 0.145, 0.005);
        row("rough sheen", {.baseColor = black, .specular = 0, .sheenColor = clay, .sheenRoughness = 0.9}, 0.095,
            0.005);
        row("sheen on clay", {.baseColor = clay, .specular = 0, .sheenColor = dvec3(1), .sheenRoughness = 0.5}, 0.06,
            0.005);
        row("clear coat", {.baseColor = black, .specular = 0, .clearcoat = 0.8, .clearcoatRoughness = 0.25}, 0.11,
            0.03);
        row("clear coat on clay", {.baseColor = clay, .specular = 0, .clearcoat = 1, .clearcoatRoughness = 0.25}, 0.02,
            0.01);
        row("all", {clay, 0.3, 0.4, 0.8, {1, 2, 1}, 1.7, 0.3, 45, 0.6, 1.4, 300, 0.4, clay, 0.3, steel, 0.6, 0.7, 0.3},
            0.05, 0.03);
    }

    void lobesMatchTheirSpecifications() {
        QFETCH(LobeValues, values);
        QFETCH(double, environmentBound);
        QFETCH(double, lampBound);
        // The specifications stop at the first bounce. The furnace holds the further ones.
        writeDefinition(m_rig.scratch(), "features/oneBounce",
                        R"({"order": 1000, "steps": [{"hook": "lobes", "call": "bounceOnce"}]})",
                        R"(void bounceOnce(Fragment fragment, inout Surface surface) {
                               surface.lobes.specular.multiple = vec3(0.0);
                           })");
        const Scene scene = inCourtyard(featuresOf(values) + R"(, "oneBounce": {})");
        const View view = sphereView(256);
        const double environmentError =
            errorOnSphere(m_rig.linear(scene, view), view, 24, [&](auto normal, auto toEye) {
                return SpecifiedPoint(values, normal, toEye).under(courtyard);
            });
        const bool transmits = values.transmission + values.diffuseTransmission > 0;
        double lampError = 0;
        for (const dvec3 lamp : transmits ? std::vector{frontLamp, backLamp} : std::vector{frontLamp}) {
            const LinearImage image = m_rig.linear(composeFrame(scene, view, lampAlone(lamp)));
            lampError = std::max(lampError, errorOnSphere(image, view, 7, [&](auto normal, auto toEye) {
                                     return SpecifiedPoint(values, normal, toEye).toward(lamp);
                                 }));
        }
        qInfo("environment %.2f%%, lamp %.2f%%", 100 * environmentError, 100 * lampError);
        VERIFY_NEAR(environmentError, 0, environmentBound);
        VERIFY_NEAR(lampError, 0, lampBound);
    }

    void theTableHoldsSheensAlbedo() {
        const Texels table(buildDfgTable());
        for (const int y : {8, 16, 32, 63}) {
            for (const int x : {12, 20, 40, 63}) {
                VERIFY_NEAR(table.at(0, x, y).b, specifiedSheenAlbedo(std::pow(x / 63.0, 2), y / 63.0), 0.003);
            }
        }
    }

    void aSolidRefractsAsABallDoesAndAbsorbs() {
        const dvec3 absorbed{0.9 * 0.9 * 0.9, 0.5 * 0.5 * 0.5, 0.7 * 0.7 * 0.7};
        const View view = sphereView(256);
        for (const glm::dvec2 roughnessAndBound : {glm::dvec2(0, 0.02), {0.45, 0.21}}) {
            const Scene scene = inCourtyard(fmt::format(
                R"("surface": {{"baseColor": 1, "roughness": {}}}, "specular": {{"strength": 0, "ior": 1.66}},
                   "transmission": {{"strength": 1, "body": "solid", "thickness": 1.5,
                                     "attenuationColor": [0.9, 0.5, 0.7], "attenuationDistance": 0.5}})",
                roughnessAndBound.x));
            const double error = errorOnSphere(m_rig.linear(scene, view), view, 20, [&](auto normal, auto toEye) {
                return absorbed * throughBall(courtyard, normal, toEye, 1.66, roughnessAndBound.x);
            });
            qInfo("%.2f%%", 100 * error);
            VERIFY_NEAR(error, 0, roughnessAndBound.y);
        }
    }

    void aWindowShowsTheObjectBehindIt() {
        const auto redThrough = [&](const std::string& features) {
            const Scene wall = m_rig.scene(nmat(R"("surface": {"baseColor": [1, 0, 0]}, "unlit": {})"));
            Scene pane = m_rig.scene(nmat(features));
            pane.environment.scale = 0;
            Frame frame = composeFrame(pane, planeView());
            frame.draws.insert(frame.draws.begin(), composeFrame(wall, planeView()).draws.front());
            return m_rig.linear(frame).center().r;
        };
        const std::string glass = R"("surface": {"baseColor": 0.5, "roughness": 0}, "transmission": {"strength": 1})";
        VERIFY_NEAR(redThrough(glass), 0.5 * 0.96, 0.002);
        VERIFY_NEAR(redThrough(glass + R"(, "clearcoat": {"strength": 1})"), 0.5 * 0.96 * 0.96, 0.002);
        VERIFY_NEAR(redThrough(glass + R"(, "alpha": {"mode": "blend", "opacity": 0.5})"), 0.5 + 0.25 * 0.96, 0.002);
        VERIFY_NEAR(redThrough(R"("surface": {"metallic": 1, "roughness": 0}, "transmission": {"strength": 1})"), 0, 0);
    }

    void againstTheEnvironmentAWindowIsASheet() {
        View view = sphereView(96);
        view.backdrop = Backdrop::Environment;
        const auto picture = [&](const char* body) {
            return m_rig.linear(inCourtyard(fmt::format(R"("surface": {{"baseColor": [0.9, 0.4, 0.6], "roughness": 0}},
                "transmission": {{"strength": 1, "body": "{}"}})",
                                                        body),
                                            "plane"),
                                view);
        };
        VERIFY_NEAR(largestDifference(picture("window"), picture("sheet")), 0, 0.005);
    }

    void aClearCoatHasItsOwnNormalAndDimsGlow() {
        const std::string matte = R"("surface": {"baseColor": 0}, "specular": {"strength": 0}, )";
        const std::string coated = matte + R"("normal": {"map": [-0.6, 0, 0.8]},
            "clearcoat": {"strength": 1, "roughness": 0.3, "normal": [0, 0.6, 0.8], "bump": 0.5})";
        const std::string bare =
            R"("surface": {"baseColor": 0, "roughness": 0.3}, "normal": {"map": [0, 0.6, 0.8], "strength": 0.5})";
        const auto lampLit = [&](const std::string& features) {
            return m_rig.linear(composeFrame(inCourtyard(features), sphereView(48), lampAlone(frontLamp)));
        };
        VERIFY_NEAR(largestDifference(lampLit(coated), lampLit(bare)), 0, 1e-4);
        // To save a fetch, the varnish's faint further bounces take the base's ambient light.
        VERIFY_NEAR(largestDifference(fullyLit(coated), fullyLit(bare)), 0, 1e-3);
        Scene glowing = m_rig.scene(nmat(R"("emissive": {}, "sheen": {"color": 1, "roughness": 1},
                                            "clearcoat": {"strength": 1})"));
        glowing.environment.scale = 0;
        VERIFY_COLOR(m_rig.linear(glowing, planeView()).center(), dvec3(0.96), 0.001);
    }

    void aRoughStretchedLobeTakesNoMoreSamplesThanItNeeds() {
        const auto gainFromMore = [&](double roughness) {
            const auto with = [&](int samples) {
                return fullyLit(
                    fmt::format(R"("surface": {{"metallic": 1, "roughness": {}}}, "anisotropy": {{"samples": {}}})",
                                roughness, samples));
            };
            return largestDifference(with(9), with(64));
        };
        QCOMPARE(gainFromMore(0.55), 0);
        QVERIFY(gainFromMore(0.1) > 0.02);
    }

    void theDirectionAndTheGrainTurnTheStretch() {
        writeDefinition(m_rig.scratch(), "features/combed", R"({"steps": [{"hook": "surface", "call": "comb"}]})",
                        "void comb(Fragment fragment, inout Surface surface) { surface.grain = vec2(0.0, 0.5); }");
        const std::string metal = R"("surface": {"metallic": 1, "roughness": 0.4}, )";
        const LinearImage turned = fullyLit(metal + R"("anisotropy": {"strength": 0.4, "rotation": 135})");
        const LinearImage combed =
            fullyLit(metal + R"("combed": {}, "anisotropy": {"strength": 0.8, "direction": [0.5, 0.5]})");
        VERIFY_NEAR(largestDifference(turned, combed), 0, 0.002);
    }

    void lobesWorkInBothWorkflowsAndUnderLayers() {
        const std::string lobes = R"("specular": {"ior": 1.8}, "anisotropy": {"strength": 0.5},
            "iridescence": {"strength": 1}, "transmission": {"strength": 0.5, "body": "solid"},
            "sheen": {"color": 0.3, "roughness": 0.5}, "clearcoat": {"strength": 1}, "glitter": {"varnish": 1}, )";
        const LinearImage metalRough = fullyLit(lobes + R"("surface": {"baseColor": 0.3, "roughness": 0.25})");
        for (const char* same : {R"("surface": {"workflow": "spec-gloss", "diffuse": 0.3, "glossiness": 0.75})",
                                 R"("layers": {"blend1": "cover", "color1": 0.3, "roughness1": 0.25})"}) {
            VERIFY_NEAR(largestDifference(fullyLit(lobes + same), metalRough), 0, 1e-3);
        }
    }

    void unlitShowsTheBaseColour() {
        const glm::dvec4 pixel = fullyLit(R"("surface": {"baseColor": [0.5, 0.2, 0.1]}, "unlit": {}, "emissive": {},
            "transmission": {"strength": 1}, "clearcoat": {"strength": 1})")
                                     .center();
        VERIFY_COLOR(pixel, clay, 1e-6);
        QCOMPARE(pixel.a, 1);
    }

    /// A project's own coat, written against the library as release 0.2 had it.
    void aCoatMayStillLightAPixelOfItsOwn() {
        writeDefinition(m_rig.scratch(), "features/polish", R"({"steps": [{"hook": "coat", "call": "polish"}]})",
                        R"(void polish(Fragment fragment, inout Surface surface) {
                               Pixel pixel = preparePixel(fragment, surface);
                               pixel.normal = normalize(fragment.tangentToWorld[2]);
                               pixel.specular = Albedo(vec3(1.0), vec3(0.0));
                               pixel.roughness = 0.0;
                               surface.radiance = glossyLight(fragment, surface, pixel);
                           })");
        const View view = sphereView(64);
        const LinearImage image = m_rig.linear(inCourtyard(R"("polish": {}, "normal": {"map": [0.6, 0, 0.8]})"), view);
        const auto mirrored = [](dvec3 normal, dvec3 toEye) {
            return courtyard(glm::reflect(-toEye, normal));
        };
        VERIFY_NEAR(errorOnSphere(image, view, 2, mirrored), 0, 0.02);
    }
};

QTEST_GUILESS_MAIN(LobesTest)
#include "lobes_test.moc"
