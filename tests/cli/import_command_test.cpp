// Artists' files through the real programs: imported, drawn, exported and played.
#include "tests/cli/programs.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

QString inQuotes(const Path& path) {
    return '"' + toQString(path) + '"';
}

void importExportAndPlay(const Scratch& scratch, const Path& source) {
    const Path material =
        fromUtf8(succeed(scratch, "nacre import -o new/project " + inQuotes(source)).output.trimmed().toStdString());
    QVERIFY(fs::is_regular_file(material));
    const QString view = " --size 256x192 --eye -1,1.5,3 --tonemap aces --env-rotation 40";
    const QImage rendered = draw(scratch, "nacre render --mesh cube --env sky " + inQuotes(material) + view);
    QCOMPARE(rendered.size(), QSize(256, 192));
    succeed(scratch, "nacre export new/project -o packs/game.npack --mesh cube --env sky");
    QCOMPARE(succeed(scratch, "nacre inspect packs/game.npack --json").json()["programs"].toInt(-1),
             succeed(scratch, "nacre variants new/project --json").json()["programs"].toInt(-2));

    fs::remove_all(scratch / "new");
    const double decibels =
        psnr(rendered, draw(scratch, "nacre-player packs/game.npack --material " + inQuotes(material.stem()) + view));
    qInfo("player against render: %.1f dB", decibels);
    QVERIFY(decibels >= sameFrameDecibels);
    scratch.write("plain.nmat", nmat(""));
    QVERIFY(psnr(rendered, draw(scratch, "nacre render plain.nmat --mesh cube --env sky" + view)) < 30);
}

} // namespace

class ImportCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void generatedTexturesReachThePlayer() {
        const Scratch scratch;
        scratch.write("set/wall_BaseColor.png",
                      paint(64, 64, [](int x, int y) { return qRgb(4 * x, 40, (x ^ y) * 4); }));
        scratch.write("set/wall_Roughness.png", paint(64, 64, [](int, int y) { return qRgb(4 * y, 4 * y, 4 * y); }));
        scratch.write("set/wall_NormalDX.png", paint(64, 64, [](int x, int y) { return qRgb(96 + x, 96 + y, 250); }));
        importExportAndPlay(scratch, scratch / "set");
    }

    void realBricksReachThePlayer() {
        REQUIRE_CORPUS();
        importExportAndPlay(Scratch(), corpus("texture-sets/red_bricks_04_2k"));
    }

    void anImportedGreenDownMapIsFlippedOnceInPreviewAndPack() {
        const Scratch scratch;
        scratch.write("down/a_NormalDX.png", paint(8, 8, [](int, int) { return qRgb(128, 204, 230); }));
        succeed(scratch, "nacre import down -o game");
        succeed(scratch, "nacre export game -o game.npack --mesh plane");
        for (const QString line : {"nacre render game/a.nmat --mesh plane", "nacre-player game.npack --material a"}) {
            VERIFY_NEAR(qGreen(draw(scratch, line + " --view normal --size 16x16 --eye 0,0,3").pixel(8, 8)), 51, 2);
        }
    }

    void importReportsItsGuessesAndSparesEdits() {
        const Scratch scratch;
        const QImage flat = paint(4, 4, [](int, int) { return qRgb(128, 128, 255); });
        for (const char* name : {"set/a_Farbe.png", "set/a_Normal.png", "set/a_ORM.png", "set/a_curvature.png"}) {
            scratch.write(name, flat);
        }
        scratch.write("game/nacre.json", "{}");
        scratch.write("game/texture-names.json", R"({"maps": [{"names": ["Farbe"], "gives": {"baseColor": "rgb"}}]})");
        const QString line = "nacre import set -o game/walls ";
        const Outcome trial = succeed(scratch, line + "--dry-run");
        for (const char* guess : {"Base colour  a_Farbe.png", "Roughness    a_ORM.png: green", "undecided",
                                  "Left out     a_curvature.png: import has no role"}) {
            VERIFY_CONTAINS(trial.messages, guess);
        }
        QVERIFY(!fs::exists(scratch / "game/walls"));
        const QJsonDocument guesses = succeed(scratch, line + "--json").json();
        QCOMPARE(guesses["materials"][0]["maps"][3]["clue"].toString(), "undecided");

        const std::string imported = readText(scratch / "game/walls/a.nmat");
        const Path edited = scratch.write("game/walls/a.nmat", "{}");
        const Outcome refusal = run(scratch, line);
        QCOMPARE(refusal.status, 1);
        VERIFY_CONTAINS(refusal.messages, "--existing");
        VERIFY_CONTAINS(succeed(scratch, line + "--existing keep").messages, "a.nmat: already exists");
        VERIFY_CONTAINS(succeed(scratch, line + "--existing both").output, "a-2.nmat");
        QCOMPARE(run(scratch, line + "--existing keep --force").status, 2);
        QCOMPARE(readText(edited), "{}");
        succeed(scratch, line + "--force");
        QCOMPARE(readText(edited), imported);

        scratch.write("card.obj", "v 0 0 0\nv 180 0 0\nv 0 9 0\nf 1 2 3\n");
        const QString report = succeed(scratch, "nacre import card.obj -o game").messages;
        for (const char* finding : {"1 triangle in 1 object", "no UVs", "no normals", "180 m long"}) {
            VERIFY_CONTAINS(report, finding);
        }
    }

    void boomBoxsTwoWorkflowsAgree() {
        REQUIRE_CORPUS();
        const Scratch scratch;
        const Path model = corpus("models/BoomBox/BoomBox.gltf");
        const QString imported = succeed(scratch, "nacre import -o . " + inQuotes(model)).output.trimmed();
        VERIFY_CONTAINS(QString::fromStdString(readText(fromUtf8(imported.toStdString()))), "spec-gloss");
        scratch.write("metal.nmat", nmat(fmt::format(R"("surface": {{"baseColor": {{"texture": "{0}_baseColor.png"}},
                "roughness": {{"texture": "{0}_roughnessMetallic.png", "channel": "g"}},
                "metallic": {{"texture": "{0}_roughnessMetallic.png", "channel": "b"}}}},
            "normal": {{"map": {{"texture": "{0}_normal.png"}}}}, "occlusion": {{"map": {{"texture": "{0}_occlusion.png"}}}},
            "emissive": {{"color": {{"texture": "{0}_emissive.png"}}}}, "selfShadow": {{}})",
                                                     toUtf8(model.parent_path() / "BoomBox"))));
        // Large, since mips that blend the grille's metal with its holes mean different things in the two workflows.
        const QString view = " --size 768x768 --eye 0.01,0.01,0.028 --background transparent --mesh " + inQuotes(model);
        const double decibels = psnr(draw(scratch, "nacre render \"" + imported + '"' + view),
                                     draw(scratch, "nacre render metal.nmat" + view));
        qInfo("spec-gloss against metal-rough: %.1f dB", decibels);
        QVERIFY(decibels > 39);
    }

    /// The columns of the domes in a picture three units wide: in each group the real one, then the mapped ones.
    void mappedDomesMatchRealOnes_data() {
        QTest::addColumn<QList<QList<int>>>("groups");
        QTest::newRow("NormalTangentTest") << QList<QList<int>>{{108, 172}, {268, 332}, {428, 492}};
        QTest::newRow("NormalTangentMirrorTest") << QList<QList<int>>{{45, 109, 174, 242}, {360, 424, 488, 553}};
    }

    void mappedDomesMatchRealOnes() {
        REQUIRE_CORPUS();
        QFETCH(QList<QList<int>>, groups);
        const QString line = "nacre render --size 600x600 --eye 0,0,100 --target 0,0,0 --fov 1.71877 " +
                             inQuotes(corpus(fmt::format("models/{0}/{0}.gltf", QTest::currentDataTag())));
        for (const auto& [shown, leastDecibels] : {std::pair("normal", 40), {"shaded", 23}}) {
            const QImage picture = draw(m_scratch, line + " --view " + shown);
            const auto dome = [&](int x, int y) {
                return picture.copy(x - 12, y - 12, 24, 24);
            };
            double worst = std::numeric_limits<double>::infinity();
            for (const int row : {140, 220, 300, 380, 460}) {
                for (const QList<int>& columns : groups) {
                    const QImage real = dome(columns.front(), row);
                    // A flipped tangent or bitangent would fall below the bound.
                    QVERIFY(psnr(real, real.mirrored(true, false)) < leastDecibels);
                    QVERIFY(psnr(real, real.mirrored(false, true)) < leastDecibels);
                    for (const int column : columns.mid(1)) {
                        worst = std::min(worst, psnr(real, dome(column, row)));
                    }
                }
            }
            qInfo("worst cell, %s: %.1f dB", shown, worst);
            QVERIFY(worst > leastDecibels);
        }
    }
};

QTEST_GUILESS_MAIN(ImportCommandTest)
#include "import_command_test.moc"
