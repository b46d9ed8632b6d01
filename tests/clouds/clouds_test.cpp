// The cache of clouds, against plain marches through the same field.
#include "core/sky/cloud_light.h"
#include "core/sky/hemi_octahedral.h"
#include "tests/support/fixtures.h"
#include "tests/texture/thread_count.h"

#include <numbers>
#include <numeric>
#include <random>

using namespace nacre;

namespace {

const glm::vec3 toSun = glm::normalize(glm::vec3(0.6F, 0.7F, 0.2F));

glm::vec3 directionOf(double elevationDegrees, double headingDegrees) {
    const double elevation = glm::radians(elevationDegrees);
    const double heading = glm::radians(headingDegrees);
    return {std::cos(elevation) * std::sin(heading), std::sin(elevation), -std::cos(elevation) * std::cos(heading)};
}

/// Spread evenly over the headings, and between two elevations.
std::vector<glm::vec3> fanOf(int count, double lowestDegrees, double highestDegrees) {
    std::vector<glm::vec3> directions;
    directions.reserve(count);
    for (int index = 0; index < count; ++index) {
        directions.push_back(
            directionOf(glm::mix(lowestDegrees, highestDegrees, (index + 0.5) / count), 137.5 * index));
    }
    return directions;
}

/// By even steps over a true sphere, from the ground to the layer's ceiling.
double fineTransmittance(const CloudField& field, glm::dvec3 direction, double stepKm, glm::dvec3 foot = {}) {
    std::vector<glm::vec3> places;
    for (int step = 0; places.empty() || places.back().y < field.shape.base + field.shape.thickness; ++step) {
        const glm::dvec3 along = direction * ((step + 0.5) * stepKm);
        const double altitude = glm::length(along + glm::dvec3(0, cloudEarthRadius, 0)) - cloudEarthRadius;
        places.emplace_back(foot.x + along.x, altitude, foot.z + along.z);
    }
    const std::vector<float> extinctions = cloudExtinctionsAt(field, places);
    return std::exp(-std::accumulate(extinctions.begin(), extinctions.end(), 0.0) * stepKm);
}

double meanOver(const std::vector<glm::vec3>& directions, const std::function<double(glm::vec3)>& value) {
    double sum = 0;
    for (const glm::vec3& direction : directions) {
        sum += value(direction);
    }
    return sum / static_cast<double>(directions.size());
}

void addTypes() {
    QTest::addColumn<float>("type");
    QTest::newRow("stratus") << 0.0F;
    QTest::newRow("cumulus") << 0.5F;
    QTest::newRow("between") << 0.7F;
    QTest::newRow("storm") << 1.0F;
}

} // namespace

class CloudsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slicesAddUpToTheFullUpdate() {
        // An odd side leaves a short band, and vectors that are not full.
        constexpr int side = 131;
        const CloudMoment moment{{.coverage = 1}, toSun, 7};
        const CloudCache whole = test::onThreads(1, [&] { return marchClouds(moment, side); });
        QVERIFY(std::ranges::count(whole.texels.texels, CloudTexel()) == 0);

        CloudUpdate update(moment, side);
        int slices = 0;
        for (; !update.isDone(); ++slices) {
            test::onThreads(3, [&] { update.marchSlice(); });
        }
        QCOMPARE(slices, CloudUpdate::slices);
        QVERIFY(std::move(update).finish().texels.texels == whole.texels.texels);
        QVERIFY(test::onThreads(5, [&] { return marchClouds(moment, side); }).texels.texels == whole.texels.texels);
    }

    void noCloudsNeedNoWorkAndLeaveTheSkyAlone() {
        CloudUpdate update({{.coverage = 0}, toSun});
        QVERIFY(update.isDone());
        const CloudCache cache = std::move(update).finish();
        const CloudLayer layer(cache, {glm::vec3(5), glm::vec3(1)});
        const glm::vec3 blue(0.1F, 0.2F, 0.7F);
        QCOMPARE(layer.meanTransmittance(), 1.0F);
        for (const glm::vec3& direction : fanOf(50, 0, 90)) {
            VERIFY_NEAR(glm::distance(layer.over(direction, blue), blue), 0, 1e-6);
        }
    }

    void coverageIsTheShareOfGroundUnderCloud_data() { addTypes(); }
    void coverageIsTheShareOfGroundUnderCloud() {
        QFETCH(float, type);
        constexpr int columns = 3000;
        for (const float coverage : {0.05F, 0.3F, 0.6F, 0.9F, 1.0F}) {
            const CloudField field = cloudFieldAt({.coverage = coverage, .type = type, .seed = 11}, 40);
            std::mt19937 random(columns); // NOLINT(bugprone-random-generator-seed)
            std::uniform_real_distribution<double> anywhere(-200, 200);
            double covered = 0;
            for (int column = 0; column < columns; ++column) {
                const glm::dvec3 foot{anywhere(random), 0, anywhere(random)};
                covered += 1 - fineTransmittance(field, {0, 1, 0}, field.shape.thickness / 100, foot);
            }
            VERIFY_NEAR(covered / columns, coverage, coverage < 1 ? 0.04 : 0.002);
        }
    }

    void aLevelDoesNotDependOnWhatWasSurveyedBefore() {
        const Clouds clouds{.coverage = 0.3F, .type = 0.5F};
        const float level = cloudFieldAt(clouds, 0).level;
        for (const Clouds& other : {Clouds{.coverage = 0.6F, .type = 0.5F}, Clouds{.coverage = 0.3F, .type = 1}}) {
            QVERIFY(cloudFieldAt(other, 0).level != level);
            QCOMPARE(cloudFieldAt({.coverage = 0.3F, .type = 0.5F, .windSpeed = 70, .seed = 5}, 90).level, level);
        }
    }

    void transmittanceMatchesAFineMarch_data() { addTypes(); }
    void transmittanceMatchesAFineMarch() {
        QFETCH(float, type);
        const CloudField field = cloudFieldAt({.coverage = 0.3F, .type = type, .seed = 3}, 0);
        const std::vector<glm::vec3> directions = fanOf(1500, 5, 90);
        const std::vector<CloudTexel> texels = marchCloudRays(field, toSun, directions);
        double error = 0;
        int fringeRays = 0;
        int strayRays = 0;
        for (std::size_t ray = 0; ray < directions.size(); ++ray) {
            const double expected = fineTransmittance(field, directions[ray], 0.004);
            strayRays += std::abs(texels[ray].transmittance - expected) > 0.15 ? 1 : 0;
            if (expected > 0.05 && expected < 0.95) {
                error += std::abs(texels[ray].transmittance - expected);
                ++fringeRays;
            }
        }
        // A step is as long as a texel is wide, so now and then one passes over a distant wisp.
        VERIFY_NEAR(strayRays, 0, 7);
        QVERIFY(fringeRays > 30);
        VERIFY_NEAR(error / fringeRays, 0, 0.04);
    }

    void theCacheHoldsEachDirectionsRay() {
        const CloudMoment moment{{.coverage = 0.3F, .seed = 3}, toSun};
        const CloudCache cache = marchClouds(moment, 256);
        const CloudLayer layer(cache, {});
        const CloudField field = cloudFieldAt(moment.clouds, 0);
        const auto error = [&](glm::vec3 direction) {
            return std::abs(layer.transmittance(direction) - fineTransmittance(field, direction, 0.01));
        };
        VERIFY_NEAR(meanOver(fanOf(600, 10, 90), error), 0, 0.03);
    }

    void windCarriesThemItsWay_data() {
        QTest::addColumn<float>("degrees");
        QTest::addColumn<float>("x");
        QTest::addColumn<float>("z");
        QTest::newRow("to +Z") << 0.0F << 0.0F << 1.0F;
        QTest::newRow("to +X") << 90.0F << 1.0F << 0.0F;
        QTest::newRow("to -X and +Z") << 315.0F << -std::sqrt(0.5F) << std::sqrt(0.5F);
    }
    void windCarriesThemItsWay() {
        QFETCH(float, degrees);
        QFETCH(float, x);
        QFETCH(float, z);
        // 20 m/s for 50 s is a kilometre. So it looks then as it does now from a kilometre upwind.
        const Clouds clouds{.coverage = 0.4F, .windSpeed = 20, .windDegrees = degrees, .seed = 3};
        const CloudField now = cloudFieldAt(clouds, 0);
        const CloudCache later = marchClouds({clouds, toSun, 50}, 128);
        const auto errorFrom = [&](glm::dvec3 foot) {
            return meanOver(fanOf(300, 15, 90), [&](glm::vec3 direction) {
                return std::abs(sampleHemisphere(later.texels, direction).transmittance -
                                fineTransmittance(now, direction, 0.02, foot));
            });
        };
        VERIFY_NEAR(errorFrom({-x, 0, -z}), 0, 0.06);
        QVERIFY(errorFrom({0, 0, 0}) > 0.2);
        QVERIFY(errorFrom({x, 0, z}) > 0.2);
    }

    /// A slab that absorbs nothing passes 1 / (1 + 0.75 (1 - g) tau) of the light, by the two-stream approximation.
    void anOvercastSkyPassesAsMuchLightAsASlabOfItsDepth() {
        const CloudMoment moment{{.coverage = 1, .type = 0}, toSun};
        const CloudCache cache = marchClouds(moment, 64);
        const CloudField field = cloudFieldAt(moment.clouds, 0);
        const CloudLayer layer(cache, {.sun = glm::vec3(1), .groundAlbedo = glm::vec3(0)});
        const std::vector<glm::vec3> directions = fanOf(500, 0, 90);
        const double irradiance =
            std::numbers::pi * std::numbers::pi * meanOver(directions, [&](glm::vec3 direction) {
                return layer.over(direction, glm::vec3(0)).g * direction.y * std::hypot(direction.x, direction.z);
            });
        const double passed = meanOver(directions, [&](glm::vec3 direction) {
            return 1 / (1 - 0.75 * 0.15 * std::log(fineTransmittance(field, {0, 1, 0}, 0.01, direction * 3.0F)));
        });
        VERIFY_NEAR(irradiance / (passed * toSun.y), 1, 0.2);
    }

    void edgesShineTowardTheSunAndStormsAreDark() {
        const std::vector<glm::vec3> directions = fanOf(1500, 15, 60);
        const auto brightness = [&](const Clouds& clouds, float side, float leastTransmittance) {
            const CloudField field = cloudFieldAt(clouds, 0);
            CloudTexel sum;
            float opacity = 0;
            for (const glm::vec3& direction : directions) {
                const glm::vec3 light = glm::normalize(direction * side + glm::vec3(0, 0.1F, 0));
                const CloudTexel texel = marchCloudRays(field, side == 0 ? toSun : light, {&direction, 1}).front();
                if (texel.transmittance >= leastTransmittance) {
                    sum = sum + texel;
                    opacity += 1 - texel.transmittance;
                }
            }
            return sum.sunlit / opacity;
        };
        const Clouds cumulus{.coverage = 0.3F, .seed = 3};
        QVERIFY(brightness(cumulus, 1, 0.2F) > 5 * brightness(cumulus, -1, 0.2F));
        QVERIFY(brightness({.coverage = 1, .type = 0}, 0, 0) > 3 * brightness({.coverage = 1, .type = 1}, 0, 0));
    }

    void distantCloudsFadeIntoTheHaze() {
        const CloudCache cache = marchClouds({{.coverage = 0.3F}, toSun}, 128);
        const glm::vec3 air(0.3F, 0.5F, 0.9F);
        const auto contrast = [&](float hazePerKm, double lowestDegrees, double highestDegrees) {
            const CloudLayer layer(cache, {.sun = glm::vec3(12), .sky = air / 3.0F, .hazePerKm = hazePerKm});
            return meanOver(fanOf(400, lowestDegrees, highestDegrees),
                            [&](glm::vec3 direction) { return glm::distance(layer.over(direction, air), air); });
        };
        QVERIFY(contrast(0.03F, 0, 0.3) < 0.1 * contrast(0.03F, 5, 10));
        QVERIFY(contrast(0.3F, 5, 10) < 0.5 * contrast(0.03F, 5, 10));
    }
};

QTEST_GUILESS_MAIN(CloudsTest)
#include "clouds_test.moc"
