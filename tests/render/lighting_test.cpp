#include "core/base/parallel.h"
#include "tests/render/reflectance.h"
#include "tests/render/sphere_checks.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr glm::dvec3 copper{0.95, 0.64, 0.54};
constexpr glm::dvec3 clay{0.5, 0.2, 0.1};

std::string list(glm::dvec3 values) {
    return fmt::format("[{}, {}, {}]", values.x, values.y, values.z);
}

/// `more` is further features, each after a comma.
std::string textOf(const SurfaceValues& surface, const std::string& more = "") {
    if (surface.specular == SurfaceValues().specular) {
        return nmat(fmt::format(R"("surface": {{"baseColor": {}, "metallic": {}, "roughness": {}}}{})",
                                list(surface.baseColor), surface.metallic, surface.roughness, more));
    }
    return nmat(
        fmt::format(R"("surface": {{"workflow": "spec-gloss", "diffuse": {}, "specular": {}, "glossiness": {}}}{})",
                    list(surface.baseColor), list(surface.specular), 1 - surface.roughness, more));
}

/// Normals on the `plane` mesh, which lean all ways by up to 65 degrees.
std::vector<glm::dvec3> leaningNormals() {
    constexpr int count = 12;
    std::vector<glm::dvec3> normals(count);
    for (int index = 0; index < count; ++index) {
        const double lean = glm::radians(65.0 * (index + 1) / count);
        const double turn = 2.4 * index;
        normals[index] = {std::sin(lean) * std::cos(turn), std::sin(lean) * std::sin(turn), std::cos(lean)};
    }
    return normals;
}

/// What a speck sees that stands on an endless ground at z = 0: `sky` above, and below it the ground, lit by that sky.
RadianceField overGround(const Reflectance& ground, const RadianceField& sky) {
    constexpr int side = 24;
    std::vector<glm::dvec3> seen(std::size_t{side} * side);
    parallelFor(seen.size(), [&](std::size_t index) {
        const glm::dvec2 across = (glm::dvec2(index % side, index / side) + 0.5) * (2.0 / side) - 1.0;
        const double height = std::sqrt(std::max(1 - glm::dot(across, across), 0.01));
        seen[index] = ground.under(sky, {0, 0, 1}, glm::normalize(glm::dvec3(-across, height)));
    });
    return [seen, sky](glm::dvec3 way) {
        const glm::ivec2 cell = glm::min(glm::ivec2((glm::dvec2(way) + 1.0) * (side / 2.0)), side - 1);
        return way.z > 0 ? sky(way) : seen[cell.y * side + cell.x];
    };
}

/// The reference code of the Khronos PBR Neutral specification.
glm::dvec3 neutral(glm::dvec3 color) {
    constexpr double start = 0.76;
    const double darkest = std::min({color.r, color.g, color.b});
    color -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;
    const double peak = std::max({color.r, color.g, color.b});
    if (peak < start) {
        return color;
    }
    const double newPeak = 1 - (1 - start) * (1 - start) / (peak + (1 - start) - start);
    return glm::mix(color * newPeak / peak, glm::dvec3(newPeak), 1 - 1 / (0.15 * (peak - newPeak) + 1));
}

/// Stephen Hill's fit. The matrices are given by columns.
glm::dvec3 aces(glm::dvec3 color) {
    const glm::dmat3 input(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
    const glm::dmat3 output(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);
    const glm::dvec3 x = input * color / 0.6;
    return output * ((x * x + 0.0245786 * x - 0.000090537) / (0.983729 * x * x + 0.432951 * x + 0.238081));
}

/// Benjamin Wrensch's "Minimal AgX Implementation".
glm::dvec3 agx(glm::dvec3 color) {
    const glm::dmat3 inset(0.8424791, 0.0423282, 0.0423757, 0.0784336, 0.8784686, 0.0784336, 0.0792237, 0.0791661,
                           0.8791430);
    const glm::dmat3 outset(1.1968790, -0.0528969, -0.0529716, -0.0980209, 1.1519031, -0.0980435, -0.0990297,
                            -0.0989612, 1.1510737);
    const glm::dvec3 x = (glm::clamp(glm::log2(inset * color), -12.47393, 4.026069) + 12.47393) / 16.5;
    glm::dvec3 curved(0);
    for (int power = 0; const double factor : {-0.00232, 0.1191, 0.4298, -6.868, 31.96, -40.14, 15.5}) {
        curved += factor * glm::pow(x, glm::dvec3(power++));
    }
    return glm::pow(glm::max(outset * curved, 0.0), glm::dvec3(2.2));
}

} // namespace

class LightingTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Environment m_courtyard = environmentOf(courtyard);

private Q_SLOTS:
    void whiteVanishesInAFurnace() {
        double worst = 0;
        for (SurfaceValues surface : {SurfaceValues{.metallic = 0},
                                      {.metallic = 0.5},
                                      {.metallic = 1},
                                      {.specular = glm::dvec3(0.3)},
                                      {.baseColor = glm::dvec3(0), .specular = glm::dvec3(1)}}) {
            for (int tenths = 0; tenths <= 10; ++tenths) {
                surface.roughness = tenths / 10.0;
                const LinearImage image = m_rig.linear(m_rig.scene(textOf(surface), "sphere"), sphereView(64));
                QCOMPARE(image.center().a, 1);
                for (const glm::dvec4 pixel : image.bottomUp) {
                    worst = std::max(worst, largestDifference(pixel, glm::dvec3(pixel.a)));
                }
            }
        }
        qInfo("largest error %.3f%%", 100 * worst);
        VERIFY_NEAR(worst, 0, 0.02);
    }

    /// The bounds lie just above what was measured. Under an environment most of the error is the split sum's, whose
    /// lobe is round where the true one is stretched. Under the key light, the shader's matte lobes are even where the
    /// reference's follow the light's angle.
    void spheresMatchTheIntegral_data() {
        QTest::addColumn<SurfaceValues>("surface");
        QTest::addColumn<double>("environmentBound");
        QTest::addColumn<double>("keyLightBound");
        const glm::dvec3 tinted{0.4, 0.3, 0.1};
        QTest::newRow("metal 0.15") << SurfaceValues{copper, 1, 0.15} << 0.027 << 0.023;
        QTest::newRow("metal 0.3") << SurfaceValues{copper, 1, 0.3} << 0.044 << 0.022;
        QTest::newRow("metal 0.5") << SurfaceValues{copper, 1, 0.5} << 0.079 << 0.028;
        QTest::newRow("metal 0.75") << SurfaceValues{copper, 1, 0.75} << 0.067 << 0.033;
        QTest::newRow("metal 1") << SurfaceValues{copper, 1, 1} << 0.043 << 0.074;
        QTest::newRow("non-metal 0.3") << SurfaceValues{clay, 0, 0.3} << 0.022 << 0.04;
        QTest::newRow("non-metal 0.75") << SurfaceValues{clay, 0, 0.75} << 0.013 << 0.011;
        QTest::newRow("half-metal 0.5") << SurfaceValues{clay, 0.5, 0.5} << 0.043 << 0.011;
        QTest::newRow("spec-gloss 0.5") << SurfaceValues{clay, 0, 0.5, tinted} << 0.049 << 0.01;
    }

    void spheresMatchTheIntegral() {
        QFETCH(SurfaceValues, surface);
        QFETCH(double, environmentBound);
        QFETCH(double, keyLightBound);
        const Reflectance reference(surface);
        const View view = sphereView(384);
        Scene scene = m_rig.scene(textOf(surface), "sphere");
        scene.environment = m_courtyard;
        const double environmentError =
            errorOnSphere(m_rig.linear(scene, view), view, 18,
                          [&](auto normal, auto toEye) { return reference.under(courtyard, normal, toEye); });

        const FrameBlock lamp{.toLight = {-0.48F, 0.6F, 0.64F}, .lightColor = {3, 2, 1}, .environmentScale = 0};
        const double keyLightError =
            errorOnSphere(m_rig.linear(composeFrame(scene, view, lamp)), view, 2, [&](auto normal, auto toEye) {
                return reference.toward(normal, toEye, {-0.48, 0.6, 0.64}) * glm::dvec3(3, 2, 1);
            });
        qInfo("environment %.2f%%, key light %.2f%%", 100 * environmentError, 100 * keyLightError);
        VERIFY_NEAR(environmentError, 0, environmentBound);
        VERIFY_NEAR(keyLightError, 0, keyLightBound);
    }

    void bumpsVanishInAFurnace() {
        double worst = 0;
        for (const std::string bumps :
             {R"(, "normal": {"map": [0.8, 0.3, 0.5]})", R"(, "clearcoat": {"normal": [0.8, 0.3, 0.5]})"}) {
            for (const double metallic : {0.0, 0.5, 1.0}) {
                for (const double roughness : {0.0, 0.4, 1.0}) {
                    const Scene scene =
                        m_rig.scene(textOf({.metallic = metallic, .roughness = roughness}, bumps), "sphere");
                    for (const glm::dvec4 pixel : m_rig.linear(scene, sphereView(64)).bottomUp) {
                        worst = std::max(worst, largestDifference(pixel, glm::dvec3(pixel.a)));
                    }
                }
            }
        }
        qInfo("largest error %.3f%%", 100 * worst);
        VERIFY_NEAR(worst, 0, 0.02);
    }

    void bumpsSeeTheGroundBelowTheirHorizon_data() {
        QTest::addColumn<SurfaceValues>("surface");
        QTest::addColumn<double>("bound");
        QTest::newRow("metal 0.2") << SurfaceValues{copper, 1, 0.2} << 0.1;
        QTest::newRow("metal 0.6") << SurfaceValues{copper, 1, 0.6} << 0.142;
        QTest::newRow("non-metal 0.3") << SurfaceValues{clay, 0, 0.3} << 0.07;
        QTest::newRow("non-metal 1") << SurfaceValues{clay, 0, 1} << 0.054;
    }

    /// Under the courtyard, with a lamp added behind the plane. The bounds lie just above what was
    /// measured. Even an exact integral is further off than they allow if it leaves out the ground.
    void bumpsSeeTheGroundBelowTheirHorizon() {
        QFETCH(SurfaceValues, surface);
        QFETCH(double, bound);
        const auto sky = [](glm::dvec3 way) {
            return courtyard(way) + 6 * std::exp(8 * (glm::dot(way, glm::dvec3(0, 0.6, -0.8)) - 1));
        };
        const Environment environment = environmentOf(sky);
        const Reflectance reference(surface);
        const RadianceField surroundings = overGround(reference, sky);
        double error = 0;
        double errorWithNoGround = 0;
        double total = 0;
        for (const glm::dvec3 normal : leaningNormals()) {
            Scene scene = m_rig.scene(textOf(surface, fmt::format(R"(, "normal": {{"map": {}}})", list(normal))));
            scene.environment = environment;
            for (const glm::dvec3 eye : {glm::dvec3(0, 0, 4), {2, -1, 3}, {-1, -2, 3}}) {
                const glm::dvec3 toEye = glm::normalize(eye);
                if (glm::dot(normal, toEye) > 0.1) {
                    const glm::dvec3 actual = m_rig.linear(scene, viewFrom(eye, 5, 5)).center();
                    const glm::dvec3 expected = reference.under(surroundings, normal, toEye);
                    error += glm::distance(actual, expected);
                    errorWithNoGround += glm::distance(reference.under(sky, normal, toEye), expected);
                    total += glm::length(expected);
                }
            }
        }
        qInfo("%.1f%%, and %.1f%% with no ground", 100 * error / total, 100 * errorWithNoGround / total);
        VERIFY_NEAR(error / total, 0, bound);
        QVERIFY(errorWithNoGround / total > bound);
    }

    /// All light comes from behind the plane, where these normals send the eye's ray. It would show as 0.07.
    void aSteepBumpMirrorsNothingFromBehind() {
        const Environment behind = environmentOf([](glm::dvec3 way) { return glm::dvec3(way.z < -0.3); });
        for (const std::string bumps :
             {R"(, "normal": {"map": [0.87, 0, 0.5]})", R"(, "clearcoat": {"normal": [0.87, 0, 0.5]})"}) {
            Scene scene = m_rig.scene(textOf({.baseColor = glm::dvec3(0), .roughness = 0}, bumps));
            scene.environment = behind;
            VERIFY_COLOR(m_rig.linear(scene, viewFrom({0, 0, 4}, 5, 5)).center(), glm::dvec3(0), 0.001);
        }
    }

    void aFlatNormalMapChangesNothing() {
        for (const double roughness : {0.0, 0.5, 1.0}) {
            const auto draw = [&](const std::string& more) {
                Scene scene = m_rig.scene(textOf({clay, 0.5, roughness}, more), "sphere");
                scene.environment = m_courtyard;
                return m_rig.linear(scene, sphereView(64));
            };
            VERIFY_NEAR(largestDifference(draw(R"(, "normal": {"map": [0.6, 0, 0.8], "strength": 0})"), draw("")), 0,
                        0.002);
        }
    }

    /// Against a picture that is 16 times as fine. One wide sample a pixel would be off by 49%.
    void aSmallBeadMirrorsWhatItsPixelsCover() {
        constexpr int side = 26;
        constexpr int fineness = 16;
        Scene scene = m_rig.scene(textOf({.metallic = 1, .roughness = 0.1}), "sphere");
        scene.environment = environmentOf([](glm::dvec3 way) {
            return glm::dvec3(glm::all(glm::greaterThan(glm::abs(way), glm::dvec3(0.45))) ? 10 : 0.1);
        });
        const LinearImage coarse = m_rig.linear(scene, sphereView(side));
        const LinearImage fine = m_rig.linear(scene, sphereView(side * fineness));
        double difference = 0;
        double total = 0;
        for (const glm::ivec2 pixel : pixelsOf(coarse.size)) {
            glm::dvec4 mean(0);
            for (const glm::ivec2 part : pixelsOf(glm::ivec2(fineness))) {
                mean += fine.at(pixel * fineness + part) / double{fineness * fineness};
            }
            if (mean.a == 1) {
                difference += std::abs(coarse.at(pixel).g - mean.g);
                total += mean.g;
            }
        }
        qInfo("%.1f%%", 100 * difference / total);
        VERIFY_NEAR(difference / total, 0, 0.29);
    }

    /// A bead of 24 pixels slides across one of them. Its highlights are far smaller than a pixel. A kernel
    /// of half the variance would swing by 54% and 23%.
    void aSmallHighlightHoldsItsEnergyAsItMoves() {
        constexpr int side = 26;
        constexpr int shifts = 12;
        const auto swing = [&](const Scene& scene, const FrameBlock& lighting) {
            std::vector<double> energies(shifts);
            for (int shift = 0; shift < shifts; ++shift) {
                View view = viewFrom({0, 0, 8}, 15.6F, side);
                view.target = glm::vec3(shift, 5 * shift % shifts, 0) / (12.0F * shifts);
                for (const glm::vec4 pixel : m_rig.linear(composeFrame(scene, view, lighting)).bottomUp) {
                    energies[shift] += pixel.g;
                }
            }
            const auto [least, most] = std::ranges::minmax(energies);
            return (most - least) / (most + least);
        };
        Scene scene = m_rig.scene(textOf({.metallic = 1, .roughness = 0.1}), "sphere");
        const glm::dvec3 toSun{-0.48, 0.6, 0.64};
        scene.environment = environmentOf([&](glm::dvec3 way) { return glm::dvec3(glm::dot(way, toSun) > 0.9998); });
        const double underSun = swing(scene, {});
        const double underLamp =
            swing(scene, {.toLight = {-0.48F, 0.6F, 0.64F}, .lightColor = {1, 1, 1}, .environmentScale = 0});
        qInfo("sun %.1f%%, key light %.1f%%", 100 * underSun, 100 * underLamp);
        VERIFY_NEAR(underSun, 0, 0.25);
        VERIFY_NEAR(underLamp, 0, 0.08);
    }

    void theEnvironmentLiesAndTurnsAsDocumented() {
        const auto compass = [](glm::dvec3 direction) {
            return 0.5 + 0.5 * direction;
        };
        Scene scene = m_rig.scene(textOf({.metallic = 1, .roughness = 0}), "sphere");
        scene.environment = environmentOf(compass);
        View view = viewFrom({1, 1, 2}, 70, 256);
        view.backdrop = Backdrop::Environment;
        for (const float degrees : {0.0F, 90.0F, -35.0F}) {
            view.environmentTurnDegrees = degrees;
            const glm::dmat3 turnBack = glm::rotate(glm::dmat4(1), glm::radians(-double{degrees}), {0, 1, 0});
            const LinearImage image = m_rig.linear(scene, view);
            for (const glm::ivec2 pixel :
                 {glm::ivec2(2, 2), {250, 30}, {128, 252}, {128, 128}, {100, 150}, {160, 110}}) {
                const Ray ray = rayThrough(view, pixel);
                const std::optional<glm::dvec3> normal = ray.onSphere();
                const glm::dvec3 seen = normal ? glm::reflect(ray.direction, *normal) : ray.direction;
                VERIFY_COLOR(image.at(pixel), compass(turnBack * seen), 0.01);
            }
        }
    }

    void toneMapsFollowTheirFormulas() {
        const std::map<ToneMap, glm::dvec3 (*)(glm::dvec3)> formulas{
            {ToneMap::Neutral, neutral},
            {ToneMap::Aces, aces},
            {ToneMap::Agx, agx},
            {ToneMap::None, [](glm::dvec3 color) { return color; }}};
        for (const auto& [toneMap, formula] : formulas) {
            for (const glm::dvec3 color : {glm::dvec3(0.18), {0.02, 0.05, 0.3}, {1, 0.4, 0.1}, {0.9, 6, 2}}) {
                Scene scene = m_rig.scene(
                    nmat(fmt::format(R"("emissive": {{"color": [{}, {}, {}]}})", color.r, color.g, color.b)), "plane",
                    toneMap);
                scene.environment.scale = 0;
                View view = planeView(SurfaceView::Shaded, 4);
                view.toneMap = toneMap;
                for (const float stops : {-3.0F, 0.0F, 4.0F}) {
                    view.exposureStops = stops;
                    const QRgb actual = m_rig.picture(scene, view).pixel(2, 2);
                    const glm::dvec3 expected = glm::clamp(formula(color * double{std::exp2(stops)}), 0.0, 1.0);
                    VERIFY_COLOR(glm::dvec3(qRed(actual), qGreen(actual), qBlue(actual)), 255.0 * shownData(expected),
                                 1);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(LightingTest)
#include "lighting_test.moc"
