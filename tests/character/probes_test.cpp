// The column of light probes, against integrals that use no spherical harmonics.
#include "core/material/probe_settings.h"
#include "core/material/subgraph.h"
#include "tests/character/playing.h"

#include <nacre/probes.h>

#include <glm/gtc/constants.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/gtx/rotate_vector.hpp>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr double halfTurn = glm::pi<double>();
constexpr float turnDegrees = 50;

/// With no gloss, its radiance is that of the probes.
const std::string chalk =
    nmat(R"("surface": {"workflow": "spec-gloss", "diffuse": 1, "specular": 0}, "specular": {"strength": 0},
            "probes": {})");

const ProbeColumn stageLights{-0.7F,
                              0.7F,
                              {0.2F, 0.3F, 0.4F},
                              {1, 1, 0.8F},
                              {{50, 1.5F, 1.2F, {1, 0.6F, 0.2F}, 2}, {-70, 1, -0.4F, {0, 0.5F, 1}, 1}}};

/// Each term of the first three bands has a share in it.
glm::dvec3 unevenSky(glm::dvec3 direction) {
    const auto glow = [&](glm::dvec3 toward) {
        return std::pow(1 + glm::dot(direction, glm::normalize(toward)), 2) / 4;
    };
    return {glow({1, 2, 3}), 0.2 + glow({-3, 1, 1}), glow({1, -2, 1}) + glow({-1, 2, -1})};
}

glm::dvec3 toColor(const std::array<float, 3>& color) {
    return glm::make_vec3(color.data());
}

/// The radiance of white chalk under the turned sky: the mean over directions that are spread by the cosine.
glm::dvec3 skyIntegral(glm::dvec3 normal) {
    constexpr int steps = 16;
    const glm::dvec3 across = glm::normalize(glm::cross(normal, glm::dvec3(0.3, 0.9, 0.1)));
    glm::dvec3 sum(0);
    for (const glm::ivec2 cell : pixelsOf({steps, steps})) {
        const glm::dvec2 place = (glm::dvec2(cell) + 0.5) / double{steps};
        const glm::dvec3 direction =
            glm::rotate(across, 2 * halfTurn * place.x, normal) * std::sqrt(place.y) + normal * std::sqrt(1 - place.y);
        sum += unevenSky(glm::rotateY(direction, -glm::radians(double{turnDegrees})));
    }
    return sum / double{steps * steps};
}

using Falloff = std::function<double(double cosine)>;

glm::dvec3 lampSum(const ProbeColumn& column, double height, glm::dvec3 normal, const Falloff& falloff) {
    glm::dvec3 sum(0);
    for (const ProbeLamp& lamp : column.lamps) {
        const glm::dvec3 place =
            glm::rotateY(glm::dvec3(0, lamp.height, lamp.distance), glm::radians(double{lamp.angleDegrees}));
        const double nearest = glm::distance(place, {0, std::clamp(lamp.height, column.bottom, column.top), 0});
        const glm::dvec3 toLamp = place - glm::dvec3(0, height, 0);
        sum += toColor(lamp.color) * (lamp.intensity * nearest * nearest / glm::dot(toLamp, toLamp)) *
               falloff(glm::dot(glm::normalize(toLamp), normal));
    }
    return sum / halfTurn;
}

ProjectSettings settingsFrom(const Path& file, Diagnostics& problems) {
    return loadProjectSettings(file, *loadSchema(file.parent_path(), problems), problems);
}

} // namespace

class ProbesTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    const Environment m_sky = environmentOf(unevenSky);

    /// The largest error on the sphere, whose poles reach past the column's ends.
    double errorOnSphere(const ProbeColumn& column, const Falloff& falloff) {
        Scene scene = m_rig.scene(chalk, "sphere");
        scene.environment = m_sky;
        scene.probes = column;
        double largest = 0;
        for (const glm::vec3 eye : {glm::vec3(1, 2, 3), glm::vec3(-2, -2, -2)}) {
            View view = viewFrom(eye, 32, 48);
            view.environmentTurnDegrees = turnDegrees;
            const LinearImage image = m_rig.linear(scene, view);
            for (const glm::ivec2 pixel : pixelsOf(view.size, 3)) {
                const Ray ray = rayThrough(view, pixel);
                if (const glm::dvec3 normal = ray.onSphere().value_or(glm::dvec3(0));
                    glm::dot(normal, ray.direction) < -0.3) {
                    const double height = std::clamp<double>(normal.y, column.bottom, column.top);
                    const glm::dvec3 tint = glm::mix(toColor(column.bottomTint), toColor(column.topTint),
                                                     (height - column.bottom) / (column.top - column.bottom));
                    const glm::dvec3 expected = skyIntegral(normal) * tint + lampSum(column, height, normal, falloff);
                    largest = std::max(largest, largestDifference(image.at(pixel), glm::max(expected, 0.0)));
                }
            }
        }
        qInfo("the largest error is %.4f", largest);
        return largest;
    }

private Q_SLOTS:
    void theEnvironmentMatchesItsIntegralAtEachHeight() {
        ProbeColumn column = stageLights;
        column.lamps.clear();
        VERIFY_NEAR(errorOnSphere(column, {}), 0, 0.01);
    }

    void lampsMatchTheCosineAsFarAsThreeBandsCan() {
        // The first three terms of the clamped cosine's Legendre series miss it by at most 3/32.
        const Falloff series = [](double cosine) {
            return 0.25 + cosine / 2 + 5 * (3 * cosine * cosine - 1) / 32;
        };
        VERIFY_NEAR(errorOnSphere(stageLights, series), 0, 0.01);
        const double brightestLamps = 2 / halfTurn;
        VERIFY_NEAR(errorOnSphere(stageLights, [](double cosine) { return std::max(cosine, 0.0); }), 0,
                    brightestLamps * 3 / 32 + 0.01);
    }

    void theHeightIsTheWorlds() {
        Scene scene = m_rig.scene(chalk, "plane");
        scene.probes = {-4, 4, {0, 0, 0}, {1, 1, 1}};
        View view = planeView();
        view.eye = glm::vec3(0, 2, 4);
        view.target = glm::vec3(0, 2, 0);
        Frame frame = composeFrame(scene, view);
        ObjectBlock raised;
        raised.objectToWorld[13] = 2;
        frame.shared.blocks.push_back(toUniformBlock(raised));
        VERIFY_COLOR(m_rig.linear(frame).center(), glm::dvec3(0.75), 0.01);
    }

    void theBackOfASheetIsLitFromItsOwnSide() {
        Scene scene = m_rig.scene(chalk, "plane");
        scene.materials.front().state.cull = Cull::None;
        scene.environment = m_sky;
        for (const float side : {1.0F, -1.0F}) {
            View view = viewFrom({0, 0, 4 * side}, 20, 8);
            view.environmentTurnDegrees = turnDegrees;
            VERIFY_COLOR(m_rig.linear(scene, view).center(), skyIntegral({0, 0, side}), 0.01);
        }
    }

    void theRuntimeRefusesWhatItCannotProject() {
        QVERIFY(projectProbes({}, m_sky, {}));
        QVERIFY(!projectProbes({1, 1}, m_sky, {}));
        QVERIFY(!projectProbes({.lamps = {{.distance = 0}}}, m_sky, {}));
        QVERIFY(!projectProbes({}, {}, {}));
    }

    void settingsAreSavedAsTheyWereTyped() {
        const Scratch scratch;
        const Path file = scratch.write("nacre.json", R"({"targets": ["metal"]})");
        Diagnostics problems;
        const ProjectSettings plain = settingsFrom(file, problems);
        ProjectSettings lit = plain;
        lit.probes = stageLights;
        saveProjectSettings(plain, lit, file);
        QVERIFY(settingsFrom(file, problems) == lit);
        VERIFY_CONTAINS(QString::fromStdString(readText(file)), R"("bottom": -0.7,)");
        saveProjectSettings(lit, plain, file);
        QVERIFY(settingsFrom(file, problems) == plain);
        QVERIFY(readText(file).find("probes") == std::string::npos);
        QCOMPARE(describeAll(problems), "");
    }

    void badSettingsAreNamed_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        QTest::newRow("upside down") << R"("bottom": 2)" << "probes: the top, at 1, is not above the bottom";
        QTest::newRow("on the column") << R"("lamps": [{"distance": 0}])" << "distance: 0 is not between";
        QTest::newRow("dark light") << R"("topTint": [1, -1, 1])" << "probes.topTint: -1 is not between";
        QTest::newRow("misspelt") << R"("lamps": [{"colour": 1}])" << "\"color\"";
        QTest::newRow("crowded") << R"("lamps": [{})" + QString(",{}").repeated(mostProbeLamps) + "]" << "at most 12";
    }

    void badSettingsAreNamed() {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const Scratch scratch;
        Diagnostics problems;
        const Path file = scratch.write("nacre.json", R"({"probes": {)" + members.toStdString() + "}}");
        QVERIFY(settingsFrom(file, problems).probes == ProbeColumn());
        VERIFY_CONTAINS(describeAll(problems), message);
    }

    void thePlayerDrawsThemFromThePack() {
        saveProjectSettings({}, {.probes = stageLights}, m_rig.scratch() / "nacre.json");
        Scene scene = m_rig.build(chalk, "cylinder").scene;
        const Path pack = exportSubject(m_rig, "cylinder");
        QVERIFY(loadScene(pack, {{"subject"}}).probes == stageLights);
        QVERIFY(agreementWithPlayer(m_rig, scene, pack) > 60);
        scene.probes = {};
        QVERIFY(agreementWithPlayer(m_rig, scene, pack) < 40);
    }
};

QTEST_GUILESS_MAIN(ProbesTest)
#include "probes_test.moc"
