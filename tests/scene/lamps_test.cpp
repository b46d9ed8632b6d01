// The three lamps, the ground and the turntable, against references that are computed here.
#include "core/shading/effect_programs.h"
#include "core/stage/lamp_light.h"
#include "core/stage/turntable.h"
#include "tests/render/reflectance.h"
#include "tests/render/sphere_checks.h"
#include "tests/state/stagehand.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <bit>
#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

using glm::dvec3;
using std::numbers::pi;

const std::string matteWhite = nmat(R"("surface": {"baseColor": 1, "roughness": 1}, "specular": {"strength": 0})");

dvec3 vectorOf(const Float3& numbers) {
    return glm::make_vec3(numbers.data());
}

dvec3 towardLamp(const PunctualLamp& lamp, dvec3 point) {
    return lamp.kind == LampKind::Directional ? -vectorOf(lamp.direction)
                                              : glm::normalize(vectorOf(lamp.position) - point);
}

/// As the text of KHR_lights_punctual gives it.
dvec3 irradianceAt(const PunctualLamp& lamp, dvec3 point) {
    dvec3 light = vectorOf(lamp.color);
    if (lamp.kind != LampKind::Directional) {
        const double distance = glm::distance(vectorOf(lamp.position), point);
        light *= std::clamp(1 - std::pow(distance / lamp.range, 4), 0.0, 1.0) / (distance * distance);
    }
    if (lamp.kind == LampKind::Spot) {
        const double cosine = glm::dot(vectorOf(lamp.direction), -towardLamp(lamp, point));
        const double outer = std::cos(lamp.outerConeRadians);
        light *= std::pow(std::clamp((cosine - outer) / (std::cos(lamp.innerConeRadians) - outer), 0.0, 1.0), 2);
    }
    return light;
}

FrameBlock alone(LampRole role, const PunctualLamp& lamp) {
    FrameBlock block{.environmentScale = 0};
    setLamp(block, role, lamp);
    return block;
}

/// The sum of the differences, as a share of the sum of `expected`.
double relativeError(const LinearImage& image, const std::function<dvec3(glm::ivec2)>& expected) {
    double error = 0;
    double sum = 0;
    for (const glm::ivec2 pixel : pixelsOf(image.size)) {
        error += glm::length(dvec3(image.at(pixel)) - expected(pixel));
        sum += glm::length(expected(pixel));
    }
    return error / sum;
}

/// Where a ray meets the ground under the `sphere` mesh.
dvec3 onGround(const Ray& ray) {
    return ray.origin + ray.direction * ((-1 - ray.origin.y) / ray.direction.y);
}

} // namespace

class LampsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Stagehand m_stagehand;

    LinearImage ballOnGround(const View& view, const std::optional<Environment>& environment = {}) {
        Scene scene = m_stagehand.onMesh("sphere", matteWhite, view);
        scene.environment = environment.value_or(scene.environment);
        addEffectPrograms(scene, view);
        return m_rig.linear(scene, view);
    }

private Q_SLOTS:
    /// CIE 1931 chromaticities of the Planckian locus. That of 2856 K is illuminant A's.
    void temperaturesHaveTheColoursOfBlackBodies() {
        const glm::dmat3 srgbToXyz(0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505);
        for (const dvec3 point :
             {dvec3(0.5267, 0.4133, 2000), dvec3(0.44757, 0.40745, 2856), dvec3(0.3805, 0.3768, 4000),
              dvec3(0.3451, 0.3516, 5000), dvec3(0.3135, 0.3237, 6500), dvec3(0.2807, 0.2884, 10000)}) {
            const dvec3 xyz = srgbToXyz * dvec3(blackBodyColor(static_cast<float>(point.z)));
            VERIFY_NEAR(glm::distance(glm::dvec2(xyz) / (xyz.x + xyz.y + xyz.z), glm::dvec2(point)), 0, 0.0005);
            VERIFY_NEAR(xyz.y, 1, 1e-4);
        }
        QCOMPARE(blackBodyColor(warmestKelvin).b, 0.0F);
    }

    void everyKindFallsOffAsSpecifiedInEveryRole() {
        const Scene scene = m_rig.scene(matteWhite);
        const View view = planeView();
        PunctualLamp lamp{{}, {3, 2, 1}, {0.6F, 0, -0.8F}, {-0.7F, 0.2F, 0.9F}, 1.7F, 0.3F, 0.6F};
        for (const LampKind kind : lampKindNames.values()) {
            lamp.kind = kind;
            const auto expected = [&](glm::ivec2 pixel) {
                const dvec3 point = rayThrough(view, pixel).onPlane();
                return irradianceAt(lamp, point) * towardLamp(lamp, point).z / pi;
            };
            for (const LampRole role : lampRoleNames.values()) {
                VERIFY_NEAR(relativeError(m_rig.linear(composeFrame(scene, view, alone(role, lamp))), expected), 0,
                            1e-4);
            }
        }
    }

    void aPointLampGlossesAsTheReferenceDoes() {
        const Scene scene = m_rig.scene(nmat(R"("surface": {"baseColor": 0, "roughness": 0.4})"));
        const Reflectance reflectance({dvec3(0), 0, 0.4});
        const View view = planeView(SurfaceView::Shaded, 32);
        const PunctualLamp lamp{.kind = LampKind::Point, .color = {1, 1, 1}, .position = {0.4F, -0.3F, 0.8F}};
        const auto expected = [&](glm::ivec2 pixel) {
            const Ray ray = rayThrough(view, pixel);
            return irradianceAt(lamp, ray.onPlane()) *
                   reflectance.toward({0, 0, 1}, -ray.direction, towardLamp(lamp, ray.onPlane()));
        };
        VERIFY_NEAR(relativeError(m_rig.linear(composeFrame(scene, view, alone(LampRole::Rim, lamp))), expected), 0,
                    0.01);
    }

    /// tests/lobes holds each lobe under the key light to its specification. This carries that over to the other lamps.
    void everyLobeTakesEveryLamp_data() {
        QTest::addColumn<QString>("features");
        QTest::newRow("anisotropy, film") << R"("anisotropy": {"strength": 0.8}, "iridescence": {"strength": 1})";
        QTest::newRow("sheen, coat") << R"("sheen": {"color": 1, "roughness": 0.5}, "clearcoat": {"roughness": 0.3})";
        QTest::newRow("sheet") << R"("transmission": {"strength": 0.6, "body": "sheet"}, "diffuseTransmission": {})";
        QTest::newRow("solid") << R"("transmission": {"strength": 1, "body": "solid"})";
        QTest::newRow("glitter") << R"("glitter": {"count": [8, 8], "smoothness": 0.6})";
        QTest::newRow("sequins") << R"("sequins": {})";
    }

    void everyLobeTakesEveryLamp() {
        QFETCH(QString, features);
        const Scene scene = m_rig.scene(
            nmat(R"("surface": {"baseColor": 0.3, "roughness": 0.5}, )" + features.toStdString()), "sphere");
        const View view = sphereView(48);
        const std::array<PunctualLamp, 3> lamps{{{LampKind::Spot, {9, 3, 3}, {0.6F, 0, -0.8F}, {-1.8F, 0.4F, 2.4F}},
                                                 {LampKind::Directional, {0.2F, 1, 0.2F}, {-0.6F, -0.8F, 0}},
                                                 {LampKind::Point, {4, 4, 12}, {}, {2, -2, -1.5F}}}};
        FrameBlock together{.environmentScale = 0};
        std::vector<LinearImage> asKey;
        asKey.reserve(lamps.size());
        for (const LampRole role : lampRoleNames.values()) {
            const PunctualLamp& lamp = lamps.at(asKey.size());
            setLamp(together, role, lamp);
            asKey.push_back(m_rig.linear(composeFrame(scene, view, alone(LampRole::Key, lamp))));
            const auto expected = [&](glm::ivec2 pixel) {
                return dvec3(asKey.back().at(pixel));
            };
            VERIFY_NEAR(relativeError(m_rig.linear(composeFrame(scene, view, alone(role, lamp))), expected), 0, 1e-4);
        }
        const auto sum = [&](glm::ivec2 pixel) {
            return dvec3(asKey[0].at(pixel) + asKey[1].at(pixel) + asKey[2].at(pixel));
        };
        VERIFY_NEAR(relativeError(m_rig.linear(composeFrame(scene, view, together)), sum), 0, 1e-4);

        // From far away, a point is a sun. Its unused axis points elsewhere.
        const PunctualLamp distant{LampKind::Point, {2e7F, 1e8F, 2e7F}, {0, 0, 1}, {6e3F, 8e3F, 0}};
        const auto sun = [&](glm::ivec2 pixel) {
            return dvec3(asKey[1].at(pixel));
        };
        VERIFY_NEAR(relativeError(m_rig.linear(composeFrame(scene, view, alone(LampRole::Key, distant))), sun), 0,
                    0.002);
    }

    void aKeyLightNeedsOnlyItsDirectionAndColour() {
        FrameBlock block{.toLight = {0.6F, 0, 0.8F}, .lightColor = {3, 2, 1}, .environmentScale = 0};
        block.keyShape.coneOffset = 0;
        VERIFY_COLOR(m_rig.linear(composeFrame(m_rig.scene(matteWhite), planeView(), block)).center(),
                     dvec3(3, 2, 1) * 0.8 / pi, 1e-4);
    }

    void anArtistsLampIsAsBrightAtTheCentreWhateverItsKind() {
        const Scene scene = m_rig.scene(matteWhite);
        View view = planeView(SurfaceView::Shaded, 33);
        view.environmentStops = -2;
        for (const LampKind kind : lampKindNames.values()) {
            view.fillLight = Lamp{{3, 0, 4}, 2, kind, 3000, {1, 0.5, 1}, 5};
            VERIFY_COLOR(m_rig.linear(scene, view).center(),
                         0.25 + dvec3(blackBodyColor(3000)) * dvec3(1, 0.5, 1) * 2.0 * 0.8 / pi, 0.002);
        }
    }

    void aPointLampsShadowSpreadsAndSparesTheOtherLamps() {
        View view = planeView(SurfaceView::Shaded, 96);
        view.environmentStops = -32;
        view.shadows = true;
        const dvec3 caster(-1.3, 0, 1);
        constexpr float halfSide = 0.2F;
        const Scene scene = m_stagehand.squares({{matteWhite}, {matteWhite, caster, halfSide}}, view);
        const dvec3 lamp(-3, 0, 2.4);
        FrameBlock block;
        setLamp(block, LampRole::Key, {.kind = LampKind::Point, .color = {30, 0, 0}, .position = {-3, 0, 2.4F}});
        setLamp(block, LampRole::Fill, {.color = {0, 1, 0}, .direction = {0.8F, 0, -0.6F}});
        const LinearImage image = m_rig.linear(composeFrame(scene, view, block));
        int shadowed = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size, 2)) {
            const dvec3 point = rayThrough(view, pixel).onPlane();
            const dvec3 met = glm::abs(glm::mix(point, lamp, caster.z / lamp.z) - caster);
            if (const double outside = std::max(met.x, met.y) - halfSide; std::abs(outside) > 0.03) {
                const double lit = 30 * lamp.z / std::pow(glm::distance(lamp, point), 3) / pi;
                VERIFY_COLOR(image.at(pixel), dvec3(outside > 0 ? lit : 0, 0.6 / pi, 0), 0.002);
                shadowed += outside < 0 ? 1 : 0;
            }
        }
        QVERIFY(shadowed > 100);
    }

    /// A ball that rests on a plane takes the share 1 / distance³ of an even sky's light from it.
    void theGroundIsAsDarkAsTheSkyIsHidden() {
        View view = viewFrom({0, 2, 8}, 35, 48);
        view.ground = Ground{1};
        const LinearImage image = ballOnGround(view);
        double worst = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            const Ray ray = rayThrough(view, pixel);
            const dvec3 point = onGround(ray);
            if (glm::length(glm::cross(ray.origin, ray.direction)) > 1.05 && std::hypot(point.x, point.z) < 2) {
                worst = std::max(worst, std::abs(image.at(pixel).a - std::pow(glm::length(point), -3)));
                QCOMPARE(dvec3(image.at(pixel)), dvec3(0));
            }
        }
        qInfo("off by at most %.3f", worst);
        QVERIFY(worst > 0 && worst < 0.05);

        const glm::ivec2 near = pixelAt(view, {0, -1, 0.9});
        view.ground = Ground{0.5};
        VERIFY_NEAR(ballOnGround(view).at(near).a, image.at(near).a / 2, 1e-4);
        view.surfaceView = SurfaceView::Normal;
        QCOMPARE(ballOnGround(view).at(near).a, 0.0);
    }

    void theGroundsShadowFallsAwayFromTheBrightSideOfTheSky() {
        View view = viewFrom({0, 6, 6}, 35, 48);
        view.ground = Ground{1};
        const Environment brightInTheEast = environmentOf([](dvec3 way) { return dvec3(way.x > 0.3 ? 10 : 0.5); });
        const auto westOverEast = [&] {
            const LinearImage image = ballOnGround(view, brightInTheEast);
            return image.at(pixelAt(view, {-1.4, -1, 0})).a / image.at(pixelAt(view, {1.4, -1, 0})).a;
        };
        QVERIFY(westOverEast() > 3);
        view.environmentTurnDegrees = 180;
        QVERIFY(westOverEast() < 1.0 / 3);
    }

    void theGroundCatchesTheKeyLightsShadow() {
        View view = viewFrom({0, 7, 5}, 35, 64);
        view.ground = Ground{1};
        view.shadows = true;
        view.environmentStops = -32;
        view.fillLight = Lamp{{0, 1, 0}, 1};
        view.keyLight = Lamp{{-0.6, 0.8, 0}, 3.75};
        const LinearImage image = ballOnGround(view);
        // The key light gives the ground three quarters of its light.
        VERIFY_NEAR(image.at(pixelAt(view, {1.8, -1, 0})).a, 0.75, 0.001);
        VERIFY_NEAR(image.at(pixelAt(view, {2.2, -1, 0})).a, 0, 0.001);
        VERIFY_NEAR(image.at(pixelAt(view, {-1.8, -1, 0})).a, 0, 0.001);
        view.keyLight = Lamp{{-0.6, 0.8, 0}, 3.75, LampKind::Point};
        QVERIFY(ballOnGround(view).at(pixelAt(view, {2.2, -1, 0})).a > 0.2);
        view.eye = {0, -7, 5};
        QCOMPARE(ballOnGround(view).at(pixelAt(view, {1.8, -1, 0})).a, 0.0);
    }

    void theTurntableLooksAsIfTheMeshTurned() {
        Scene scene = m_rig.scene(nmat(R"("surface": {"roughness": 0.4})"), "cube");
        scene.environment = environmentOf(courtyard);
        View view = viewFrom({1, 2, 6}, 35, 48);
        view.backdrop = Backdrop::Environment;
        view.rimLight = Lamp{.kind = LampKind::Spot};
        Frame frame = composeFrame(scene, view);
        const glm::mat4 turn = glm::rotate(glm::mat4(1), glm::radians(25.0F), {0, 1, 0});
        *std::ranges::find(frame.shared.blocks, ObjectBlock::name, &UniformBlock::name) =
            toUniformBlock(ObjectBlock{std::bit_cast<Matrix4>(turn)});
        const LinearImage turned = m_rig.linear(frame);
        const auto expected = [&](glm::ivec2 pixel) {
            return dvec3(turned.at(pixel));
        };
        VERIFY_NEAR(relativeError(m_rig.linear(scene, onTurntable(view, *scene.mesh, 25)), expected), 0, 0.002);
    }
};

QTEST_GUILESS_MAIN(LampsTest)
#include "lamps_test.moc"
