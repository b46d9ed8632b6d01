// The clouds' shadows and their drift, as they are drawn.
#include "core/shading/effect_programs.h"
#include "core/sky/cloud_sheet.h"
#include "core/sky/hemi_octahedral.h"
#include "core/sky/sky_bake.h"
#include "core/stage/cloud_shadow.h"
#include "tests/support/render_rig.h"

#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/rotate_vector.hpp>

using namespace nacre;
using namespace nacre::test;
using glm::dvec3;

namespace {

constexpr SkySettings brokenSky{.hour = 13, .clouds = {.coverage = 0.4F, .type = 0.2F, .windSpeed = 20, .seed = 2}};
constexpr FrameBlock lampsAlone{.environmentScale = 0};

/// What a sheet of known shape lets through at a place on it, in kilometres.
double waves(dvec3 place) {
    return 0.5 + 0.25 * std::sin(9 * place.x) + 0.25 * std::sin(7 * place.z + 1);
}

CloudSheet wavySheet() {
    constexpr int side = 512;
    CloudSheet sheet{{side, side}, 10, 1.5F, {0.02F, 0, -0.01F}, 0.2F, glm::vec3(2)};
    forEachTexel(side, side, [&](int x, int y) {
        const dvec3 direction = hemiOctahedralTexelDirection({x, y}, side);
        sheet.transmittance.row(y)[x] = static_cast<float>(waves(direction * (1.5 / std::max(direction.y, 1e-3))));
    });
    return sheet;
}

double meanDifference(const LinearImage& first, const LinearImage& second) {
    double sum = 0;
    for (const glm::ivec2 pixel : pixelsOf(first.size)) {
        sum += std::abs(first.at(pixel).g - second.at(pixel).g);
    }
    return sum / (first.size.x * first.size.y);
}

} // namespace

class CloudShadowsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    SceneBuilder m_builder;

    Scene sceneUnder(const SkySettings& sky, const std::string& environment = skyEnvironment) {
        const Path file = m_rig.scratch().write("a.nmat", nmat(R"("surface": {"baseColor": 1, "roughness": 1})"));
        return m_builder
            .build({.project = loadProject(file),
                    .materials = {file},
                    .mesh = "plane",
                    .environment = environment,
                    .toneMap = ToneMap::None,
                    .sky = sky})
            .scene;
    }

    static Sky& skyOf(Scene& scene) {
        return scene.environment.sky ? *scene.environment.sky : throw std::logic_error("the scene has no sky");
    }

    /// The share of the sun that reaches a point, `seconds` after the wavy sheet's own moment.
    static double underWaves(dvec3 point, Scene& scene, const View& view, double seconds) {
        const dvec3 inSky = glm::rotateY(point, -glm::radians(double{view.environmentTurnDegrees}));
        const dvec3 start = inSky * (0.2 / scene.mesh->radius);
        const dvec3 toSun = glm::make_vec3(skyOf(scene).toSun.data());
        return waves(start + toSun * ((1.5 - start.y) / toSun.y) - dvec3(0.02, 0, -0.01) * seconds);
    }

private Q_SLOTS:
    void shadowsFallAlongTheSunsRays_data() {
        QTest::addColumn<float>("turnDegrees");
        QTest::addColumn<float>("seconds");
        QTest::addColumn<bool>("hasKeyLight");
        QTest::newRow("as baked") << 0.0F << 0.0F << false;
        QTest::newRow("turned and blown on") << 35.0F << 8.0F << false;
        QTest::newRow("beside a key light") << 0.0F << 0.0F << true;
    }
    void shadowsFallAlongTheSunsRays() {
        QFETCH(float, turnDegrees);
        QFETCH(float, seconds);
        QFETCH(bool, hasKeyLight);
        Scene scene = sceneUnder(brokenSky);
        View view = planeView();
        view.environmentTurnDegrees = turnDegrees;
        view.cloudSeconds = 10 + seconds;
        view.keyLight = hasKeyLight ? std::optional(Lamp()) : std::nullopt;
        const auto drawn = [&](const std::optional<float>& even) {
            CloudSheet sheet = wavySheet();
            for (float& share : sheet.transmittance.texels) {
                share = even.value_or(share);
            }
            skyOf(scene).clouds = std::make_shared<const CloudSheet>(sheet);
            return m_rig.linear(composeFrame(scene, view, lampsAlone));
        };
        const LinearImage dark = drawn(0);
        const LinearImage clear = drawn(1);
        const LinearImage shaded = drawn({});
        QCOMPARE(dark.center().g > 0.01, hasKeyLight);
        for (const glm::ivec2 pixel : pixelsOf(view.size, 3)) {
            const double share = (shaded.at(pixel).g - dark.at(pixel).g) / (clear.at(pixel).g - dark.at(pixel).g);
            VERIFY_NEAR(share, underWaves(rayThrough(view, pixel).onPlane(), scene, view, seconds), 0.02);
        }
    }

    void theGroundCatchesThem() {
        Scene scene = sceneUnder(brokenSky);
        CloudSheet sheet = wavySheet();
        sheet.meanTransmittance = 0.8F;
        skyOf(scene).clouds = std::make_shared<const CloudSheet>(sheet);
        // From above the plane is seen edge on, and the ground is whole out to two radii.
        View view = viewFrom({0, 9, 1e-3F}, 20, 64);
        view.ground = Ground{1};
        addEffectPrograms(scene, view);
        const LinearImage image = m_rig.linear(composeFrame(scene, view, lampsAlone));
        for (const glm::ivec2 pixel : pixelsOf(view.size, 3)) {
            const Ray ray = rayThrough(view, pixel);
            const dvec3 point = ray.origin - ray.direction * ((ray.origin.y + 1) / ray.direction.y);
            VERIFY_NEAR(1 - image.at(pixel).a, std::min(underWaves(point, scene, view, 0) / 0.8, 1.0), 0.03);
        }
    }

    void rainInTheirShadowDoesNotGlint() {
        Scene scene = sceneUnder(brokenSky);
        View view = viewFrom({0, 0, 4}, 45, 64);
        view.weather.rain = 1;
        addEffectPrograms(scene, view);
        const auto brightest = [&](float overMesh) {
            // The sun shines on far parts of the map either way.
            CloudSheet sheet = wavySheet();
            forEachTexel(sheet.transmittance.width, sheet.transmittance.height, [&](int x, int y) {
                const bool isLow = hemiOctahedralTexelDirection({x, y}, sheet.transmittance.width).y < 0.1F;
                sheet.transmittance.row(y)[x] = isLow ? 1 : overMesh;
            });
            skyOf(scene).clouds = std::make_shared<const CloudSheet>(sheet);
            Frame frame = composeFrame(scene, view, lampsAlone);
            std::erase_if(frame.draws, [&](const Draw& draw) { return draw.mesh == scene.mesh; });
            return std::ranges::max(m_rig.linear(frame).bottomUp, {}, [](glm::vec4 color) { return color.g; }).g;
        };
        QVERIFY(brightest(1) > 1e-3F);
        QCOMPARE(brightest(0), 0.0F);
    }

    void onlyASkyWithShadowsToCastChangesThePrograms() {
        const auto programUnder = [&](const Clouds& clouds, const std::string& environment) {
            return sceneUnder({.clouds = clouds}, environment).materials.front().program.fragment.hash;
        };
        const std::uint64_t shipped = programUnder({.coverage = 0.4F}, defaultEnvironment);
        QCOMPARE(programUnder({}, skyEnvironment), shipped);
        QCOMPARE(programUnder({.coverage = 0.4F, .shadowScale = 0}, skyEnvironment), shipped);
        QVERIFY(sceneUnder(brokenSky).materials.front().program.fragment.hash != shipped);
    }

    /// That is why the next cache can take over unseen.
    void aSkySlidOnLooksLikeTheSkyOfThatMoment() {
        constexpr float seconds = 5;
        SkySettings later = brokenSky;
        later.cloudSeconds = seconds;
        Scene first = sceneUnder(brokenSky);
        Scene second = sceneUnder(later);
        View view = viewFrom({0, 0, -2}, 60, 96);
        view.target = {0, 0.8F, -3};
        view.backdrop = Backdrop::Environment;
        const LinearImage unmoved = m_rig.linear(first, view);
        const LinearImage exact = m_rig.linear(second, view);
        view.cloudSeconds = seconds;
        const LinearImage slid = m_rig.linear(first, view);
        QVERIFY(meanDifference(unmoved, exact) > 0.01);
        VERIFY_NEAR(meanDifference(slid, exact) / meanDifference(unmoved, exact), 0, 0.3);

        // A fade starts with the old picture, and ends with the new.
        Scene fading = second;
        fadeFrom(skyOf(first), skyOf(fading), seconds, 1);
        VERIFY_NEAR(largestDifference(m_rig.linear(fading, view), slid), 0, 1e-3);
        QCOMPARE(cloudedSun(fading, view, LampRole::Key).blocks.at(0).bytes,
                 cloudedSun(first, view, LampRole::Key).blocks.at(0).bytes);
        view.cloudSeconds = seconds + 1;
        VERIFY_NEAR(largestDifference(m_rig.linear(fading, view), m_rig.linear(second, view)), 0, 1e-3);
    }
};

QTEST_GUILESS_MAIN(CloudShadowsTest)
#include "cloud_shadows_test.moc"
