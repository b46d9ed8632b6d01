// The sample game: its physics against closed forms, a scripted rally in the real picture, and its live link.
#include "app/hockey/opponent.h"
#include "tests/cli/programs.h"
#include "tests/live/live_rig.h"
#include "tests/support/pictures.h"

#include <fmt/format.h>

using namespace hockey;
using namespace nacre::test;

namespace {

constexpr glm::ivec2 pictureSize(330, 204);
constexpr std::array<glm::vec2, 2> outOfTheWay{glm::vec2(-0.75F, 1), glm::vec2(-0.75F, -1)};

Match withPuck(const Disc& puck) {
    return {puck, {Disc{outOfTheWay[Home]}, Disc{outOfTheWay[Away]}}};
}

/// False if `isDone` is not met within `seconds`.
bool playUntil(Match& match, const std::array<glm::vec2, 2>& aims, float seconds, const std::function<bool()>& isDone) {
    for (int step = 0; static_cast<float>(step) * stepSeconds < seconds && !isDone(); ++step) {
        match.step(aims);
    }
    return isDone();
}

/// For each unit of mass. A disc's moment of inertia is half its radius squared.
float energyOf(const Disc& puck) {
    return glm::dot(puck.velocity, puck.velocity) / 2 + glm::pow(puck.spin * puckRadius, 2.0F) / 4;
}

int brightnessAt(const QImage& picture, QPoint pixel) {
    return qGray(picture.pixel(pixel));
}

struct GlObjects {
    int programs = 0;
    int textures = 0;
    int buffers = 0;
};

GlObjects countGlObjects() {
    constexpr GLuint highestName = 2000;
    GlObjects count;
    for (GLuint name = 1; name < highestName; ++name) {
        count.programs += glIsProgram(name);
        count.textures += glIsTexture(name);
        count.buffers += glIsBuffer(name);
    }
    return count;
}

} // namespace

class HockeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePuckSlowsAsItGlides() {
        Match match = withPuck({{0.3F, 1}, {0, -1}});
        playUntil(match, outOfTheWay, 2, [] { return false; });
        VERIFY_NEAR(match.puck.velocity.y, -std::exp(-0.3 * 2), 0.002);
        VERIFY_NEAR(match.puck.position.y, 1 - (1 - std::exp(-0.3 * 2)) / 0.3, 0.005);
    }

    void aBounceLosesSpeedAndGivesSpin() {
        Match match = withPuck({{0.84F, 0}, {2, -3}});
        const Disc before = match.puck;
        QVERIFY(playUntil(match, outOfTheWay, 1, [&] { return match.puck.velocity.x < 0; }));
        // It slides throughout, so friction takes a tenth of the push.
        const double push = (1 + 0.88) * 2;
        VERIFY_NEAR(match.puck.velocity.x, 2 - push, 0.02);
        VERIFY_NEAR(match.puck.velocity.y, -3 + 0.1 * push, 0.02);
        // Its angular momentum about the point of contact is kept.
        VERIFY_NEAR(match.puck.spin * puckRadius / 2 - match.puck.velocity.y, -before.velocity.y, 0.02);
        QVERIFY(energyOf(match.puck) < 0.9F * energyOf(before));
    }

    void thePuckLeavesOnlyThroughAGoal() {
        std::mt19937 random(1);
        Match match;
        glm::vec2 aim{};
        int goals = 0;
        for (int step = 0; step < 200'000; ++step) {
            // A wild player, who rams the puck into rails and corners.
            if (step % 40 == 0) {
                aim = match.puck.position + glm::vec2(pick(random, 101) - 50, pick(random, 101) - 50) / 100.0F;
            }
            const bool wasInPlay = !match.conceded;
            match.step({aim, opponentAim(match)});
            const glm::vec2 place = glm::abs(match.puck.position);
            QVERIFY(place.x < halfTable.x - railRadius - puckRadius + 1e-4F);
            QVERIFY(place.y < halfTable.y - railRadius - puckRadius + 1e-4F || place.x < halfGoal);
            goals += wasInPlay && match.conceded ? 1 : 0;
        }
        QVERIFY(goals > 20);
    }

    void theComputerReturnsAPuckFromAnywhere() {
        for (int column = -4; column <= 4; ++column) {
            for (int row = 0; row <= 6; ++row) {
                Match match = withPuck({glm::vec2(column, -row) * 0.21F});
                match.mallets[Away] = Match().mallets[Away];
                for (int step = 0; step < 2400 && match.puck.position.y < 0.2F && !match.conceded; ++step) {
                    match.step({outOfTheWay[Home], opponentAim(match)});
                }
                QVERIFY2(match.puck.position.y >= 0.2F, qPrintable(QString("from %1, %2").arg(column).arg(row)));
            }
        }
    }

    void theSeventhGoalEndsTheMatch() {
        Match match = withPuck({{0, 1}, {0, 3}});
        match.score = {2, 6};
        QVERIFY(playUntil(match, outOfTheWay, 1, [&] { return match.isOver(); }));
        QCOMPARE(match.score, (std::array{2, 7}));
        QVERIFY(playUntil(match, outOfTheWay, 5, [&] { return !match.conceded; }));
        QCOMPARE(match.score, (std::array{0, 0}));
    }

    void aScriptedRallyEndsInALitGoal() {
        GameRig game(hockeyPack(), pictureSize);
        Match& match = game.match;
        const QImage start = game.picture();
        const QPoint awayGoal = game.pixelOf({halfGoal, 0.11F, -halfTable.y});
        const QPoint homeGoal = game.pixelOf({0, 0.11F, halfTable.y});
        const QRect homeScore(0, 0, 60, 60);
        const QRect awayScore(pictureSize.x - 60, 0, 60, 60);

        // The player serves, the computer's mallet blocks, and then steps aside for the second shot.
        const glm::vec2 block(0, -1);
        QVERIFY(playUntil(match, {glm::vec2(0, 0.7F), block}, 1, [&] { return match.puck.velocity.y < -2; }));
        QVERIFY(playUntil(match, {glm::vec2(0, 1.2F), block}, 1, [&] { return match.puck.velocity.y > 0; }));
        QVERIFY(
            playUntil(match, {glm::vec2(0, 1.2F), outOfTheWay[Away]}, 1, [&] { return match.puck.position.y > 0.5F; }));
        const QPoint puck = game.pixelOf({0, 0.04F, match.puck.position.y + 0.05F});
        const QColor yellow = game.picture().pixelColor(puck);
        QVERIFY2(yellow.red() > 180 && yellow.blue() < 120, qPrintable(yellow.name()));
        QVERIFY(
            playUntil(match, {glm::vec2(0, 0.3F), outOfTheWay[Away]}, 2, [&] { return match.conceded.has_value(); }));
        QCOMPARE(match.score, (std::array{1, 0}));

        const QImage scored = game.picture();
        QVERIFY(brightnessAt(scored, awayGoal) > brightnessAt(start, awayGoal) + 60);
        VERIFY_NEAR(brightnessAt(scored, homeGoal), brightnessAt(start, homeGoal), 10);
        QVERIFY(psnr(scored.copy(homeScore), start.copy(homeScore)) < 25);
        QCOMPARE(scored.copy(awayScore), start.copy(awayScore));

        QVERIFY(playUntil(match, outOfTheWay, 2, [&] { return !match.conceded; }));
        QVERIFY(match.puck.position.y < 0);
        VERIFY_NEAR(brightnessAt(game.picture(), awayGoal), brightnessAt(start, awayGoal), 10);

        const QRect ring(game.pixelOf({-0.5F, 0, -0.2F}), game.pixelOf({0.5F, 0, 0.2F}));
        QVERIFY(psnr(game.picture(0).copy(ring), game.picture(0.4F).copy(ring)) < 35);

        for (const bool isFirstPerson : {false, true}) {
            game.camera.isFirstPerson = isFirstPerson;
            game.camera.turn({0.7F, 0.2F});
            const QPoint pixel = game.pixelOf({0.4F, 0, 0.9F});
            const glm::vec2 pointer = (glm::vec2(pixel.x(), pixel.y()) + 0.5F) / glm::vec2(pictureSize);
            QVERIFY(glm::distance(game.camera.view(match, pictureSize).placeUnder(pointer), {0.4F, 0.9F}) < 0.02F);
        }
    }

    void theGameFollowsItsPackAndFreesTheOldOne() {
        const Scratch scratch;
        copyHockeyProject(scratch);
        WatchingExport watch(scratch, "hockey -o game.npack");
        watch.waitFor("11 materials");
        GameRig game(scratch / "game.npack", pictureSize);
        const auto reloads = [&] {
            return eventually([&] { return nacre::orThrow(game.renderer.followPack()); });
        };
        const QPoint floor = game.pixelOf({1.5F, -0.3F, 0});
        const std::string original = readText(scratch / "hockey/floor.nmat");
        const QImage start = game.picture();
        const GlObjects before = countGlObjects();

        for (const QRgb color : {qRgb(0, 200, 0), qRgb(200, 0, 0)}) {
            const std::string name = std::to_string(color) + ".png";
            scratch.write("hockey/" + name, solid(color));
            scratch.write("hockey/floor.nmat",
                          nmat(fmt::format(R"("unlit": {{}}, "surface": {{"baseColor": {{"texture": "{}"}}}})", name)));
            QVERIFY(reloads());
            QCOMPARE(game.picture().pixel(floor) & 0x808080, color & 0x808080);
            QCOMPARE(countGlObjects().textures, before.textures + 1);
        }
        scratch.write("hockey/floor.nmat", original);
        QVERIFY(reloads());
        QCOMPARE(game.picture(), start);
        const GlObjects after = countGlObjects();
        QCOMPARE(after.programs, before.programs);
        QCOMPARE(after.textures, before.textures);
        QCOMPARE(after.buffers, before.buffers);

        // A sound pack, but the game could no longer light its goals.
        replaceInFile(scratch / "hockey/home-goal.nmat", R"("runtime")", R"("static")");
        VERIFY_CONTAINS(errorFrom(reloads), "emissive");
        QCOMPARE(game.picture(), start);
    }

    void theProgramSaysWhatItLacks() {
        const Scratch scratch;
        VERIFY_CONTAINS(succeed(scratch, "nacre-hockey --help").output, "PACK");
        QCOMPARE(run(scratch, "nacre-hockey one two").status, 2);
        const Outcome withoutDisplay = run(scratch, "nacre-hockey");
        QCOMPARE(withoutDisplay.status, 1);
        QVERIFY(!withoutDisplay.messages.isEmpty());
    }
};

QTEST_GUILESS_MAIN(HockeyTest)
#include "hockey_test.moc"
