// Rain and lightning, measured in the pictures that they make.
#include "core/shading/effect_programs.h"
#include "core/stage/bolt.h"
#include "core/stage/picture_image.h"
#include "core/stage/screenshot.h"
#include "tests/state/stagehand.h"

#include <ranges>
#include <set>

using namespace nacre;
using namespace nacre::test;

namespace {

/// The mean opacity.
double coverOf(const LinearImage& image) {
    double sum = 0;
    for (const glm::vec4& pixel : image.bottomUp) {
        sum += pixel.a;
    }
    return sum / static_cast<double>(image.bottomUp.size());
}

/// How well `first` matches `second` so many pixels further right and down.
double overlap(const LinearImage& first, const LinearImage& second, glm::ivec2 shift) {
    constexpr int margin = 16;
    double sum = 0;
    for (const glm::ivec2 pixel : pixelsOf(first.size - 2 * margin)) {
        sum += first.at(pixel + margin).a * second.at(pixel + margin + shift).a;
    }
    return sum;
}

} // namespace

class StormTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void calmWeatherAddsNoDraw() {
        View view = viewWith({.rain = 1, .lightning = true});
        const Scene scene = unseen(view);
        view.timeSeconds = returnStrokeSeconds;
        view.backdrop = Backdrop::Environment;
        QCOMPARE(composeFrame(scene, view).draws.size(), 4);
        view.surfaceView = SurfaceView::Normal;
        QCOMPARE(composeFrame(scene, view).draws.size(), 2);
        view.surfaceView = SurfaceView::Shaded;
        view.weather = {.wetness = 1};
        QCOMPARE(composeFrame(scene, view).draws.size(), 2);
    }

    void rainIsAsDenseAsAskedAtAnySizeOfPicture() {
        const auto cover = [&](float rain, int side) {
            View view = viewWith({.rain = rain});
            view.size = {side, side};
            return coverOf(m_rig.linear(unseen(view), view));
        };
        const double full = cover(1, 200);
        QVERIFY(full > 0.01 && full < 0.2);
        VERIFY_NEAR(cover(0.5F, 200) / full, 0.5, 0.1);
        VERIFY_NEAR(cover(1, 800) / full, 1, 0.1);
    }

    void rainFallsWithTheWind() {
        for (const auto& [weather, aside] :
             {std::pair(Weather{.rain = 0.3F, .slantDegrees = 0}, 0),
              std::pair(Weather{.rain = 0.3F, .slantDegrees = 45}, 1),
              std::pair(Weather{.rain = 0.3F, .slantDegrees = 45, .windDegrees = -90}, -1)}) {
            View view = viewWith(weather);
            const Scene scene = unseen(view);
            const LinearImage before = m_rig.linear(scene, view);
            view.timeSeconds = 0.02F;
            const LinearImage after = m_rig.linear(scene, view);
            const double downwind = overlap(before, after, glm::ivec2(aside, 1) * 12);
            for (const glm::ivec2 way : pixelsOf({3, 3})) {
                QVERIFY(way - 1 == glm::ivec2(aside, 1) || way == glm::ivec2(1) ||
                        overlap(before, after, (way - 1) * 12) < 0.7 * downwind);
            }
        }
    }

    void theMeshHidesTheRainBehindIt() {
        const View view = viewWith({.rain = 1});
        const auto lightBefore = [&](float z) {
            Scene scene = m_stagehand.squares({{flat(glm::dvec3(0)), {0, 0, z}, 3}}, view);
            addEffectPrograms(scene, view);
            const LinearImage image = m_rig.linear(scene, view);
            double sum = 0;
            for (const glm::vec4& pixel : image.bottomUp) {
                sum += pixel.g;
            }
            return sum;
        };
        QCOMPARE(lightBefore(3.9F), 0);
        QVERIFY(lightBefore(0) > 0 && lightBefore(-3.5F) > 1.5 * lightBefore(0));
    }

    void rainIsLitByTheScene() {
        View view = viewWith({.rain = 1});
        Scene scene = unseen(view);
        const auto radiance = [&] {
            glm::dvec4 sum(0);
            for (const glm::vec4& pixel : m_rig.linear(scene, view).bottomUp) {
                sum += pixel;
            }
            return glm::dvec3(sum) / sum.a;
        };
        scene.environment = uniformEnvironment(0.25);
        VERIFY_COLOR(radiance(), glm::dvec3(0.25), 0.01);
        view.environmentStops = -30;
        view.keyLight = Lamp{.toLight = {0, 0, -1}, .color = {1, 0, 0}};
        const glm::dvec3 backlit = radiance();
        view.keyLight = Lamp{.toLight = {0, 0, 1}, .color = {1, 0, 0}};
        QVERIFY(backlit.g < 1e-4 && radiance().r > 0 && backlit.r > 5 * radiance().r);
    }

    void aBoltIsACrookedTreeFromCloudToGround() {
        for (std::uint32_t number = 0; number < 50; ++number) {
            const std::vector<BoltChannel> channels = makeBolt(number);
            const std::vector<glm::vec2>& trunk = channels.front().points;
            QVERIFY(trunk.front() == glm::vec2(0, 1) && trunk.back() == glm::vec2(0, 0));
            QVERIFY(trunk != makeBolt(number + 1).front().points);
            // Like a coast, it is longer the more closely it is measured.
            double coarser = 1;
            for (const std::size_t stride : {16, 4, 1}) {
                double length = 0;
                for (std::size_t index = stride; index < trunk.size(); index += stride) {
                    length += glm::distance(trunk[index - stride], trunk[index]);
                }
                QVERIFY(length > 1.005 * coarser && length < 1.5);
                coarser = length;
            }
            QVERIFY(channels.size() > 5);
            for (auto branch = channels.begin() + 1; branch != channels.end(); ++branch) {
                QVERIFY(std::any_of(channels.begin(), branch, [&](const BoltChannel& parent) {
                    return std::ranges::count(parent.points, branch->points.front()) > 0 &&
                           parent.strength > branch->strength && parent.startsAt < branch->startsAt;
                }));
                QVERIFY(branch->points.back().y < branch->points.front().y);
            }
        }
    }

    void aLeaderIsFollowedByAStrokeAndThreeOrFourWeakerOnes() {
        std::set<std::size_t> counts;
        for (int number = -3; number < 12; ++number) {
            std::vector<float> peaks;
            BoltMoment last;
            bool sawLeader = false;
            for (int millisecond = 0; millisecond < 6000; ++millisecond) {
                const BoltMoment now = boltAt(static_cast<float>(number * 6 + millisecond / 1000.0));
                sawLeader |= peaks.empty() && now.trunk > 0 && now.grown < 0.5F;
                if (now.trunk > last.trunk + 0.1F) {
                    QVERIFY(peaks.empty() ? millisecond == 1000 : now.branches < 0.2F);
                    peaks.push_back(now.trunk);
                }
                last = now;
            }
            QVERIFY(sawLeader && last.trunk == 0 && !peaks.empty());
            QVERIFY(std::all_of(peaks.begin() + 1, peaks.end(), [&](float peak) { return peak < 0.8F * peaks[0]; }));
            counts.insert(peaks.size() - 1);
        }
        QVERIFY(counts == std::set<std::size_t>({3, 4}));
    }

    void aFlashLightsTheMeshFromTheBoltsSide() {
        View view = viewWith({.lightning = true});
        view.backdrop = Backdrop::Environment;
        view.size = {300, 200};
        view.eye = {0, 0, 8};
        Scene scene = m_stagehand.onMesh("sphere", nmat(""), view);
        scene.environment = uniformEnvironment(0.01);
        addEffectPrograms(scene, view);
        View calm = view;
        calm.weather = {};
        const LinearImage unlit = m_rig.linear(scene, calm);
        QCOMPARE(largestDifference(m_rig.linear(scene, view), unlit), 0);
        for (const auto& [seconds, side] : {std::pair(1.0F, 1), std::pair(7.0F, -1)}) {
            view.timeSeconds = calm.timeSeconds = seconds;
            QCOMPARE(largestDifference(m_rig.linear(scene, calm), unlit), 0);
            const LinearImage lit = m_rig.linear(scene, view);
            QVERIFY(lit.center().g > 2 * unlit.center().g);
            QVERIFY(lit.at({150 + side * 25, 62}).g > 1.5 * lit.at({150 - side * 25, 62}).g);
            // The trunk crosses each row from the top to the horizon.
            for (int y = 0; y < 100; ++y) {
                const auto row = std::views::iota(0, 150);
                QVERIFY(std::ranges::any_of(row, [&](int x) { return lit.at({149 + side * x, y}).b > 2; }));
            }
        }
    }

    void tilesFitEachOther() {
        View view = viewWith({.rain = 1, .lightning = true});
        view.backdrop = Backdrop::Environment;
        view.timeSeconds = returnStrokeSeconds;
        Scene scene = unseen(view);
        scene.environment = uniformEnvironment(0.05);
        const auto draw = [&](int tileSide) {
            return imageOf(renderPicture(m_rig.device(), scene, view, {}, tileSide));
        };
        QVERIFY(psnr(draw(64), draw(2048)) > 50);
    }

private:
    static View viewWith(const Weather& weather) {
        View view = viewFrom({0, 0, 4}, 30, 200);
        view.weather = weather;
        return view;
    }

    /// A scene whose mesh covers no pixel.
    Scene unseen(const View& view) {
        Scene scene = m_stagehand.squares({{flat(glm::dvec3(0)), {0, 0, 0}, 1, true}}, view);
        addEffectPrograms(scene, view);
        return scene;
    }

    RenderRig m_rig;
    Stagehand m_stagehand;
};

QTEST_GUILESS_MAIN(StormTest)
#include "storm_test.moc"
