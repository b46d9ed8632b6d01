// The procedural sky: its physics, its light on a model, its changes through the day, and its files.
#include "core/environment/environment.h"
#include "core/sky/exposed_sky.h"
#include "core/sky/sky_bake.h"
#include "core/sky/sky_presets.h"
#include "core/texture/float_image_file.h"
#include "tests/cli/programs.h"
#include "tests/environment/reference.h"
#include "tests/sky/air_reference.h"
#include "tests/support/render_rig.h"

#include <glm/gtc/type_ptr.hpp>

#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr glm::dvec3 luminance(0.2126, 0.7152, 0.0722);
const std::string whiteMatte = nmat(R"("surface": {"baseColor": 1, "metallic": 0, "roughness": 1})");

glm::dvec3 directionAt(double headingDegrees, double elevationDegrees) {
    const double heading = glm::radians(headingDegrees);
    const double elevation = glm::radians(elevationDegrees);
    return {std::cos(heading) * std::cos(elevation), std::sin(elevation), std::sin(heading) * std::cos(elevation)};
}

double relativeError(glm::dvec3 actual, glm::dvec3 expected) {
    return largestDifference(actual / expected, glm::dvec3(1));
}

glm::dvec3 meanOf(const LinearImage& image) {
    glm::dvec4 sum(0);
    for (const glm::vec4& pixel : image.bottomUp) {
        sum += pixel;
    }
    return glm::dvec3(sum) / sum.a;
}

/// The radiance of white matte that faces the sun or the moon, roughly, and that of the horizon.
glm::dvec2 brightnessAt(const SkySettings& settings) {
    const CloudCache clouds = marchClouds(cloudMomentOf(settings), 48);
    const ExposedSky sky(settings, clouds);
    const glm::dvec3 around = (sky.radiance({0, 1, 0}) + sky.fogColor()) / 2.0F;
    return {glm::dot(glm::dvec3(sky.directLight()) / std::numbers::pi + around, luminance),
            glm::dot(glm::dvec3(sky.fogColor()), luminance)};
}

} // namespace

class SkyTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

    Scene sceneUnder(const Environment& environment, const std::string& material = whiteMatte) {
        const Path file = m_rig.scratch().write("outdoors.nmat", material);
        return m_builder
            .build({.project = loadProject(file),
                    .materials = {file},
                    .environment = skyEnvironment,
                    .toneMap = ToneMap::None,
                    .keywords = {"fog"},
                    .bakedSky = environment})
            .scene;
    }

    SceneBuilder m_builder;

private Q_SLOTS:
    void theAirMatchesABruteForceMarch_data() {
        QTest::addColumn<double>("sunDegrees");
        for (const double degrees : {60, 20, 4}) {
            QTest::addRow("%g", degrees) << degrees;
        }
    }

    void theAirMatchesABruteForceMarch() {
        QFETCH(double, sunDegrees);
        constexpr double sunHeading = 130;
        constexpr int paths = 5000;
        const float haze = SkySettings().haze;
        const Atmosphere atmosphere(haze);
        const glm::dvec3 toSun = directionAt(sunHeading, sunDegrees);
        const SkyView table(atmosphere, toSun);
        std::vector directions{directionAt(sunHeading, sunDegrees + 5)};
        for (const double elevation : {2, 12, 40, 85}) {
            for (const double fromSun : {25, -90, 170}) {
                directions.push_back(directionAt(sunHeading + fromSun, elevation));
            }
        }
        std::vector<double> errors(directions.size());
        parallelFor(directions.size(), [&](std::size_t index) {
            errors[index] = relativeError(table.radiance(directions[index]),
                                          referenceSkyRadiance(directions[index], toSun, haze, paths));
        });
        qInfo("worst channel of any direction: %.1f%%", 100 * std::ranges::max(errors));
        VERIFY_NEAR(std::ranges::max(errors), 0, 0.05);
        VERIFY_NEAR(relativeError(atmosphere.sunlight(Atmosphere::eyeAltitude, static_cast<float>(toSun.y)),
                                  referenceSunlight(toSun, haze)),
                    0, 0.01);
    }

    /// On other skies than those that its rings were spaced for.
    void theTableFollowsTheMarchInEveryDirection() {
        for (const auto& [haze, sunDegrees] : {std::pair{0.0F, 90}, {0.0F, 1}, {1.0F, 35}, {0.6F, -5}}) {
            const Atmosphere atmosphere(haze);
            const glm::vec3 toSun = directionAt(-70, sunDegrees);
            const SkyView table(atmosphere, toSun);
            double sum = 0;
            constexpr int count = 500;
            for (int index = 0; index <= count; ++index) {
                const glm::vec3 direction = directionAt(137.5 * index, 90.0 * index / count);
                const double error = relativeError(
                    table.radiance(direction), atmosphere.march(direction, toSun).radiance(glm::dot(direction, toSun)));
                VERIFY_NEAR(error, 0, 0.05);
                sum += error;
            }
            VERIFY_NEAR(sum / count, 0, 0.005);
        }
    }

    void theSunKeepsTheHoursOfAnEquinox() {
        VERIFY_COLOR(toSunAt({.hour = 6, .latitudeDegrees = 55}), glm::dvec3(1, 0, 0), 1e-5);
        VERIFY_COLOR(toSunAt({.hour = 12, .latitudeDegrees = 55}), directionAt(90, 35), 1e-5);
        VERIFY_COLOR(toSunAt({.hour = 12, .latitudeDegrees = -20}), directionAt(-90, 70), 1e-5);
        VERIFY_COLOR(toSunAt({.hour = 18, .northDegrees = 90}), glm::dvec3(0, 0, 1), 1e-5);
        VERIFY_NEAR(toSunAt({.hour = 9, .latitudeDegrees = 60}).y, std::sqrt(0.125), 1e-5);
    }

    void everyHourIsWellExposed() {
        std::vector<SkySettings> skies{{.latitudeDegrees = 90}, {.hour = 12, .latitudeDegrees = 0}};
        for (const SkyPreset preset : skyPresetNames.values()) {
            skies.push_back(outdoorsOf(preset).sky);
        }
        for (const float haze : {0.0F, 1.0F}) {
            for (const float hour : {0.0F, 5.0F, 5.5F, 5.8F, 6.0F, 6.3F, 8.0F, 12.0F}) {
                skies.push_back({.hour = hour, .haze = haze});
                skies.push_back({.hour = hour, .haze = haze, .clouds = {.coverage = 1, .type = haze}});
            }
        }
        for (const SkySettings& settings : skies) {
            const double white = brightnessAt(settings).x;
            const bool isDay = toSunAt(settings).y > 0.3;
            QVERIFY2(white > (isDay ? 0.2 : 0.05) && white < (toSunAt(settings).y > -0.2 ? 1.5 : 0.5),
                     qPrintable(QString("white is %1 at %2 h").arg(white).arg(settings.hour)));
        }
    }

    /// Wet brick is dark enough without a dark exposure on top.
    void aStormLightsAWallAsWellAsAnOvercastDay() {
        const auto lightOnWall = [](SkyPreset preset) {
            const SkySettings settings = outdoorsOf(preset).sky;
            const CloudCache clouds = marchClouds(cloudMomentOf(settings), 48);
            const ExposedSky sky(settings, clouds);
            double sum = 0;
            for (int heading = 5; heading < 180; heading += 10) {
                for (int elevation = -85; elevation < 90; elevation += 10) {
                    const glm::dvec3 direction = directionAt(heading, elevation);
                    sum += glm::dot(glm::dvec3(sky.radiance(direction)), luminance) * direction.z *
                           std::cos(glm::radians(static_cast<double>(elevation)));
                }
            }
            return sum;
        };
        const double ratio = lightOnWall(SkyPreset::Storm) / lightOnWall(SkyPreset::Overcast);
        QVERIFY2(ratio > 0.9 && ratio < 2, qPrintable(QString::number(ratio)));
    }

    /// Against the saved panorama, which has the sun in it and no lamp.
    void theSunIsCountedOnce() {
        const SkySettings settings{.hour = 16};
        Scene scene = sceneUnder(bakeSky(settings));
        Scene withoutLamp = scene;
        withoutLamp.environment = prefilter(skyPanorama(settings, 512), 64);
        View view = viewFrom({-1, 1, 4}, 35, 32);
        view.environmentTurnDegrees = 50;
        view.environmentStops = -1;
        for (const std::optional<Lamp>& key : {std::optional<Lamp>(), {{.intensity = 0.5F}}, {{.intensity = 0}}}) {
            view.keyLight = key;
            const LinearImage expected = m_rig.linear(withoutLamp, view);
            VERIFY_NEAR(relativeError(meanOf(m_rig.linear(scene, view)), meanOf(expected)), 0, 0.03);
            VERIFY_NEAR(largestDifference(m_rig.linear(scene, view), expected), 0, 0.08);
        }
    }

    void aGameGetsTheSunUnlessItBringsAKeyLight() {
        const Environment environment = draftSky({.hour = 6.5F, .latitudeDegrees = 0});
        const auto bound = [&](const FrameBlock& frame) {
            FrameBlock block;
            std::memcpy(static_cast<void*>(&block), frameBindings(frame, environment, {}).blocks.front().bytes.data(),
                        sizeof block);
            return block;
        };
        const FrameBlock turned = bound({.environmentTurn = {0, 1}});
        VERIFY_COLOR(glm::make_vec3(turned.toLight.data()), directionAt(-90, 7.5), 1e-5);
        QVERIFY(turned.lightColor[0] > 1.5F * turned.lightColor[2] && turned.lightColor[2] > 0);
        QVERIFY(bound({.lightColor = {1, 2, 3}}).lightColor == (Float3{1, 2, 3}));
    }

    void fogTakesTheColourOfTheHorizon() {
        for (const float hour : {12.0F, 17.8F, 23.0F}) {
            const SkySettings settings{.hour = hour};
            const Image panorama = skyPanorama(settings, 256);
            glm::dvec3 horizon(0);
            for (const glm::ivec2 texel : pixelsOf({panorama.width, 4})) {
                // Leaves out the sun and the stars, each of which is far brighter than the texel opposite.
                const glm::dvec3 here(panorama.at(texel.x, 60 + texel.y));
                const glm::dvec3 near(panorama.at((texel.x + 4) % panorama.width, 60 + texel.y));
                horizon += (here.r > 3 * near.r ? near : here) / (4.0 * panorama.width);
            }
            View view = viewFrom({0, 0, 4}, 35, 8);
            view.fog = Fog{.density = 20, .inRadii = true};
            VERIFY_NEAR(relativeError(m_rig.linear(sceneUnder(draftSky(settings)), view).center(), horizon), 0, 0.05);
        }
    }

    void theSunTheMoonAndTheStarsShowBehindTheModel() {
        const auto lookToward = [&](const SkySettings& settings, glm::vec3 direction) {
            View view = viewFrom(direction * 3.0F, 20, 128);
            view.target = direction * 6.0F;
            view.backdrop = Backdrop::Environment;
            return m_rig.linear(sceneUnder(draftSky(settings)), view);
        };
        const auto pointsIn = [](const LinearImage& image) {
            return std::ranges::count_if(pixelsOf(image.size - 2), [&](glm::ivec2 pixel) {
                return image.at(pixel).g > 1.3 * image.at(pixel + 2).g;
            });
        };
        const SkySettings day{.hour = 15};
        const SkySettings night{.hour = 3};
        const LinearImage sun = lookToward(day, toSunAt(day));
        QVERIFY(sun.center().g > 1000 && sun.at({0, 0}).g < 1);
        const LinearImage moon = lookToward(night, toSunAt(day));
        QVERIFY(moon.center().g > 10 * moon.at({0, 0}).g && moon.center().g < 3);
        const glm::vec3 elsewhere = directionAt(-60, 50);
        QVERIFY(pointsIn(lookToward(night, elsewhere)) > 10);
        QCOMPARE(pointsIn(lookToward(day, elsewhere)), 0);
        QCOMPARE(pointsIn(lookToward({.hour = 3, .clouds = {.coverage = 1, .type = 0}}, elsewhere)), 0);
    }

    /// Minute by minute, from the afternoon into the night. A flicker is a step that its neighbours do not foretell.
    void duskFallsSmoothly() {
        for (const float coverage : {0.0F, 1.0F}) {
            std::vector<glm::dvec2> stops(120);
            parallelFor(stops.size(), [&](std::size_t minute) {
                stops[minute] = glm::log2(
                    brightnessAt({.hour = 17.5F + static_cast<float>(minute) / 60, .clouds = {.coverage = coverage}}));
            });
            double worst = 0;
            for (std::size_t minute = 1; minute + 1 < stops.size(); ++minute) {
                const glm::dvec2 surprise = glm::abs(stops[minute] - (stops[minute - 1] + stops[minute + 1]) / 2.0);
                QVERIFY(std::isfinite(surprise.x + surprise.y));
                worst = std::max({worst, surprise.x, surprise.y});
            }
            qInfo("the largest surprise: %.3f stops", worst);
            VERIFY_NEAR(worst, 0, 0.05);
        }
    }

    void draftsAndTheirRefinementLookAlike() {
        const std::string glossy = nmat(R"("surface": {"baseColor": 0.5, "metallic": 0, "roughness": 0.35})");
        View view = viewFrom({0, 0.2, 4}, 45, 64);
        view.backdrop = Backdrop::Environment;
        const auto pictureUnder = [&](const Environment& sky) {
            return m_rig.picture(sceneUnder(sky, glossy), view);
        };
        for (SkySettings settings : {SkySettings{.hour = 18.3F}, outdoorsOf(SkyPreset::GoldenHour).sky}) {
            const QImage draft = pictureUnder(draftSky(settings));
            const QImage whole = pictureUnder(bakeSky(settings));
            // Clouds gain their detail, but no part of the picture gains or loses light.
            const auto blurred = [](const QImage& picture) {
                return picture.scaled(8, 8, {}, Qt::SmoothTransformation);
            };
            const QRect model(20, 20, 24, 24);
            const double refined =
                std::min(psnr(blurred(draft), blurred(whole)), psnr(draft.copy(model), whole.copy(model)));
            settings.hour += 1 / 120.0F;
            const double later = psnr(draft, pictureUnder(draftSky(settings)));
            qInfo("refined: %.1f dB; half a minute later: %.1f dB", refined, later);
            QVERIFY(refined > 32 && later > 38);
        }
    }

    void aSavedSkyReadsBack() {
        const Scratch scratch;
        const Image panorama = skyPanorama({}, 256);
        const glm::dvec3 energy = ReferenceLight(panorama).energy();
        for (const auto& [name, tolerance] : {std::pair{"天空.exr", 0.0}, {"天空.HDR", 0.01}}) {
            saveFloatImage(panorama, scratch / name);
            VERIFY_NEAR(relativeError(ReferenceLight(loadImage(scratch / name)).energy(), energy), 0, tolerance);
        }
        VERIFY_NEAR(relativeError(ReferenceLight(skyPanorama({}, 1024)).energy(), energy), 0, 0.01);
        VERIFY_CONTAINS(errorFrom([&] { saveFloatImage(panorama, scratch / "sky.png"); }), ".hdr or .exr");
    }

    void thePlayerShowsWhatRenderShows() {
        const Scratch scratch;
        scratch.write(
            "nacre.json",
            R"({"targets": ["gl33"], "pipeline": {"passes": ["forward", "shadow"], "keywords": ["shadows", "fog"]}})");
        scratch.write("a.nmat", whiteMatte);
        const QString view = " --size 96x64 --eye 0,0.3,4 --env-rotation 30 --fog 0.02";
        std::vector<QImage> pictures;
        for (const auto& [sky, shadows] :
             {std::pair{"--sky night --cloud-shadow-scale 0", " --shadows"}, {"--clouds 0.4", ""}}) {
            pictures.push_back(draw(scratch, QString("nacre render a.nmat --mesh ball ") + sky + view + shadows));
            succeed(scratch, QString("nacre export . -o a.npack --mesh ball ") + sky);
            QVERIFY(psnr(pictures.back(), draw(scratch, "nacre-player a.npack --material a" + view + shadows)) >=
                    sameFrameDecibels);
        }
        QVERIFY(psnr(pictures.front(), pictures.back()) < 20);
    }

    void theCommandsTakeTheSkysFlags() {
        const Scratch scratch;
        scratch.write("a.nmat", whiteMatte);
        succeed(scratch, "nacre sky -o dusk.exr --hour 17.9 --haze 0.5");
        succeed(scratch, "nacre bake-env dusk.exr -o file.ktx2 --size 16");
        succeed(scratch, "nacre bake-env sky -o direct.ktx2 --size 16 --hour 17.9 --haze 0.5");
        QVERIFY(readFile(scratch / "file.ktx2") == readFile(scratch / "direct.ktx2"));

        const QImage night = draw(scratch, "nacre sheet a.nmat --size 32x32 --mesh sphere --sky night");
        QVERIFY(psnr(night, draw(scratch, "nacre sheet a.nmat --size 32x32 --mesh sphere --env sky")) < 30);
        QVERIFY(draw(scratch, "nacre sheet a.nmat --size 32x32 --mesh sphere --skies") != night);

        for (const auto& [line, message] : {std::pair{"render a.nmat -o a.png --hour 25", "from 0 to 24"},
                                            {"render a.nmat -o a.png --haze nan", "--haze"},
                                            {"render a.nmat -o a.png --sky drizzle", "golden-hour"},
                                            {"render a.nmat -o a.png --env studio --hour 9", "--hour goes with"},
                                            {"export a.nmat -o a.npack --env none --clouds 1", "--clouds goes with"},
                                            {"bake-env dusk.exr -o a.ktx2 --haze 1", "--haze goes with"},
                                            {"sheet a.nmat -o a.png --skies --hour 9", "takes the place"},
                                            {"sky -o a.png", ".hdr or .exr"}}) {
            const Outcome outcome = run(scratch, QString("nacre ") + line);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, message);
        }
    }
};

QTEST_GUILESS_MAIN(SkyTest)
#include "sky_test.moc"
