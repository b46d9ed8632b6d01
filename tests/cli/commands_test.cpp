// Runs the real programs, with no display.
#include "core/texture/compression.h"
#include "tests/cli/programs.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"
#include "tests/texture/texels.h"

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

constexpr double sameFrameDecibels = 45;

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

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void renderShowsViewsThatNoPackHolds() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("clearcoat": {"roughness": 0.2})"));
        const QString render = "nacre render a.nmat --size 16x16 --exposure 2 --view ";
        QCOMPARE(draw(scratch, render + "clearcoat.roughness").pixelColor(8, 8), QColor(51, 51, 51));
        QCOMPARE(draw(scratch, render + "overdraw").pixelColor(0, 0), QColor(Qt::black));
        QCOMPARE(draw(scratch, render + "base-color --mesh chart").pixelColor(7, 3), QColor(118, 118, 118));
        const Outcome misspelt = run(scratch, render + "clearcoat.roughnes -o a.png");
        QCOMPARE(misspelt.status, 2);
        VERIFY_CONTAINS(misspelt.messages, R"(the nearest known is "clearcoat.roughness")");
        const Outcome played = run(scratch, "nacre-player a.npack --material a --view tangent -o a.png");
        QCOMPARE(played.status, 2);
        VERIFY_CONTAINS(played.messages, "a pack holds no other view");
    }

    void initTestCase() {
        m_scratch.write("good/nacre.json", R"({"pipeline": {"keywords": ["skinning"]}})");
        m_scratch.write("good/walls/lamp.nmat",
                        nmat(R"("emissive": {"color": [1, 0.4, 0], "enabled": false, "switch": "runtime"})"));
        m_scratch.write("good/lit.nmat", R"({"parent": "walls/lamp", "features": {"emissive": {}}})");
        m_scratch.write("bad/typo.nmat", nmat(R"("surface": {"roughnes": 1})"));
        m_scratch.write("bad/lost.nmat", nmat(R"("normal": {"map": {"texture": "gone.png"}})"));
        m_scratch.write("empty/notes.txt", "");
        succeed(m_scratch, "nacre export good -o good.npack");
        m_scratch.write("cut.npack", readText(m_scratch / "good.npack").substr(0, 5000));
    }

    void parallaxFlowGlitterAndLayersCombineInEachWorkflowAndInThePlayer() {
        const Scratch scratch;
        scratch.write("waves.png", paint(64, 64, [](int x, int y) {
                          return qRgb(std::abs(x - 32) * 7, std::abs(y - 32) * 7, 200);
                      }));
        const std::map<std::string, std::string> features{
            {"parallax", R"("height": {"texture": "waves.png"}, "depth": 0.08)"},
            {"flow", R"("map": {"texture": "waves.png"}, "strength": 0.3)"},
            {"glitter", R"("count": 16, "density": {"texture": "waves.png", "channel": "g"})"},
            {"layers", R"("blend1": "multiply", "set1": "uv1", "tiling1": 3, "color1": {"texture": "waves.png"})"}};
        const QString view = " --size 128x128 --eye 1.5,1,2.5 --time 0.7 --light 1,1,1";
        for (const char* workflow : {"metal-rough", "spec-gloss"}) {
            std::string members = fmt::format(R"("surface": {{"workflow": "{}"}})", workflow);
            for (const auto& [id, inputs] : features) {
                members += fmt::format(R"(, "{}": {{"switch": "dynamic", {}}})", id, inputs);
            }
            scratch.write("all.nmat", nmat(members));
            succeed(scratch, "nacre export all.nmat -o all.npack --mesh plane");
            const QImage rendered = draw(scratch, "nacre render all.nmat --mesh plane" + view);
            const QString player = "nacre-player all.npack --material all" + view;
            QVERIFY(psnr(rendered, draw(scratch, player)) >= sameFrameDecibels);
            for (const auto& [id, inputs] : features) {
                QVERIFY2(psnr(rendered, draw(scratch, player + " --disable " + id.c_str())) < 40, id.c_str());
            }
        }
    }

    void effectsAreOffUntilAskedFor() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.2})"));
        const QString line = "nacre render a.nmat --mesh ball --size 64x48 ";
        const QImage plain = draw(scratch, line);
        QCOMPARE(draw(scratch, line + "--aa msaa"), plain);
        for (const char* flags : {"--bloom", "--ssao", "--focus 2", "--aa fxaa", "--aa temporal --aa-steps 4"}) {
            QVERIFY2(draw(scratch, line + flags) != plain, flags);
        }
        succeed(scratch, line + "--turntable 2 -o turn/a.png");
        QVERIFY(psnr(QImage(toQString(scratch / "turn/a-0001.png")), plain) > sameFrameDecibels);
        QVERIFY(psnr(QImage(toQString(scratch / "turn/a-0002.png")), plain) < sameFrameDecibels);
    }

    void failuresSayWhyAndWriteNothing_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, int status, const QString& cause) {
            QTest::newRow(line) << status << cause;
        };
        row("nacre rendr", 2, R"(the nearest known is "render")");
        row("nacre render good/lit.nmat", 2, "--output is missing");
        row("nacre render -o out/a.png", 2, "INPUT is missing");
        row("nacre render good/lit.nmat -o out/a.nmat", 2, "must end in .png");
        row("nacre render good/lit.nmat -o out/a.png --size 0x9", 2, "--size");
        row("nacre render good/lit.nmat -o out/a.png --size 30000x30000", 2, "at most 268435456 pixels");
        row("nacre render good/lit.nmat -o out/a.png --turntable 0", 2, "--turntable");
        row("nacre render good/lit.nmat -o out/a.png --bloom-strength 2", 2, "--bloom-strength");
        row("nacre render good/lit.nmat -o out/a.png --aa-steps 8", 2, "goes with --aa temporal");
        row("nacre render good/lit.nmat -o out/a.png --fov nan", 2, "--fov");
        row("nacre render good/lit.nmat -o out/a.png --tonemap filmic", 2, "filmic");
        row("nacre variants good --colour", 2, "colour");
        row("nacre check good bad", 2, "one argument too many");
        row("nacre export good -o out/a.npack --targets gl33,glide", 2, "glide");
        row("nacre-player good.npack -o out/a.png", 2, "--material is missing");
        row("nacre convert good/lit.nmat -o out/a.nmat", 2, "--to is missing");
        row("nacre convert good/lit.nmat --to phong -o out/a.nmat", 2, "phong");
        row("nacre convert good --to spec-gloss -o out/a.nmat", 1, "is a folder");
        row("nacre convert bad/typo.nmat --to spec-gloss -o out/a.nmat", 1, "features.surface.roughnes");
        row("nacre import empty -o out", 1, "empty");
        row("nacre render gone.nmat -o out/a.png", 1, "gone.nmat: cannot be read");
        row("nacre render bad/typo.nmat -o out/a.png", 1, "typo.nmat: features.surface.roughnes");
        row("nacre render bad/lost.nmat -o out/a.png", 1, "gone.png");
        row("nacre render good/lit.nmat -o out/a.png --env gone.hdr", 1, "gone.hdr");
        row("nacre render good/lit.nmat -o out/a.png --mesh gone.glb", 1, "gone.glb");
        row("nacre variants bad --json", 1, "typo.nmat");
        row("nacre export bad/lost.nmat -o out/a.npack", 1, "gone.png");
        row("nacre export empty -o out/a.npack", 1, "no .nmat file");
        row("nacre inspect cut.npack --json", 1, "cut.npack: the pack is damaged");
        row("nacre inspect good/lit.nmat", 1, "not a Nacre pack");
        row("nacre-player cut.npack --material lit -o out/a.png", 1, "cut.npack: the pack is damaged");
        row("nacre-player good.npack --material lit --enable normal -o out/a.png", 1,
            R"("lit" was shipped without the feature "normal")");
        row("nacre-player good.npack --material lit --mesh cube -o out/a.png", 1, R"(no mesh "cube")");
    }

    void failuresSayWhyAndWriteNothing() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Outcome outcome = run(m_scratch, QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.messages, cause);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.output, "");
        QVERIFY(!fs::exists(m_scratch / "out") || fs::is_empty(m_scratch / "out"));
    }

    void helpGoesToStandardOutput() {
        VERIFY_CONTAINS(succeed(m_scratch, "nacre --help").output, "nacre variants");
        VERIFY_CONTAINS(succeed(m_scratch, "nacre render --help").output, "--tonemap");
        VERIFY_CONTAINS(succeed(m_scratch, "nacre-player --help").output, "--enable");
    }

    void variantsAndInspectAgree() {
        const Outcome variants = succeed(m_scratch, "nacre variants good --json");
        QCOMPARE(variants.messages, "");
        QVERIFY(QRegularExpression("^[1-9][0-9]+$").match(variants.json()["possible"].toString()).hasMatch());
        QCOMPARE(variants.json()["needed"].toInt(), 2 * 3 * 2); // The switch, the passes, the keyword.
        QCOMPARE(variants.json()["programs"].toInt(), (2 + 1) * 2);
        const QJsonDocument pack = succeed(m_scratch, "nacre inspect good.npack --json").json();
        QCOMPARE(pack["programs"], variants.json()["programs"]);
        QCOMPARE(pack["materials"][0]["name"].toString(), "lit");
        QCOMPARE(pack["materials"][1]["name"].toString(), "walls/lamp");
        succeed(m_scratch, "nacre export good/lit.nmat -o one.npack --targets vulkan --env none");
        QCOMPARE(succeed(m_scratch, "nacre inspect one.npack --json").json()["targets"].toArray(),
                 QJsonArray{"vulkan"});
    }

    void checkListsEveryProblem() {
        QCOMPARE(succeed(m_scratch, "nacre check good --json").json()["problems"], QJsonValue(QJsonArray()));
        const Outcome outcome = run(m_scratch, "nacre check bad --json");
        QCOMPARE(outcome.status, 1);
        const QJsonValue problems = outcome.json()["problems"];
        QCOMPARE(problems.toArray().size(), 2);
        QCOMPARE(problems[0]["severity"].toString(), "error");
        VERIFY_CONTAINS(problems[0]["file"].toString(), "typo.nmat");
        VERIFY_CONTAINS(problems[0]["message"].toString(), "roughness");
        VERIFY_CONTAINS(problems[1]["message"].toString(), "gone.png");
    }

    void checkWarnsOfWhatNoRealMaterialHas() {
        const Scratch scratch;
        scratch.write("soot.png", solid(qRgb(9, 9, 9)));
        scratch.write("soot.nmat", nmat(R"("surface": {"baseColor": {"texture": "soot.png"}})"));
        const QJsonValue problems = succeed(scratch, "nacre check . --json").json()["problems"];
        QCOMPARE(problems.toArray().size(), 1);
        QCOMPARE(problems[0]["severity"].toString(), "warning");
        VERIFY_CONTAINS(problems[0]["message"].toString(), "baseColor: the surface is too dark for a non-metal");
        QCOMPARE(run(scratch, "nacre check . --fail-on-warnings").status, 1);
    }

    void convertWritesAMaterialThatLooksTheSameAndSparesItsKin() {
        const Scratch scratch;
        scratch.write("mask.png", paint(64, 64, [](int x, int) { return x < 32 ? qRgb(0, 0, 0) : qRgb(255, 0, 0); }));
        const std::string plate =
            nmat(R"("surface": {"baseColor": [0.63, 0.28, 0.12], "metallic": {"texture": "mask.png"}})");
        scratch.write("plate.nmat", plate);
        const Outcome outcome = succeed(scratch, "nacre convert plate.nmat --to spec-gloss -o new/plate.nmat");
        VERIFY_CONTAINS(outcome.output, "Specular: a new image, 64 by 64");
        VERIFY_CONTAINS(outcome.output, "Pictures differ by 0.");
        QCOMPARE(outcome.messages, "");
        QVERIFY(psnr(draw(scratch, "nacre render --size 96x96 plate.nmat"),
                     draw(scratch, "nacre render --size 96x96 new/plate.nmat")) > 40);

        scratch.write("dull.nmat",
                      R"({"nacre": 1, "parent": "plate.nmat", "features": {"surface": {"roughness": 1}}})");
        VERIFY_CONTAINS(run(scratch, "nacre convert plate.nmat --to spec-gloss -o plate.nmat").messages,
                        "instance dull");
        VERIFY_CONTAINS(run(scratch, "nacre convert dull.nmat --to spec-gloss -o plate.nmat").messages, "is a parent");
        QCOMPARE(readText(scratch / "plate.nmat"), plate);
    }

    void schemaListsEveryDefinition() {
        const QJsonDocument json = succeed(m_scratch, "nacre schema --json").json();
        for (const DefinitionKind kind : {DefinitionKind::Feature, DefinitionKind::Node}) {
            const QJsonValue list = json[QString::fromStdString(definitionFolders[kind])];
            for (int index = 0; const Definition& definition : Schema::builtIn()->all(kind)) {
                const QJsonValue listed = list[index++];
                QCOMPARE(listed["id"].toString().toStdString(), definition.id);
                const auto compare = [&](const char* key, const auto& ports) {
                    QVERIFY(listed[key].isArray());
                    for (int number = 0; const auto& port : ports) {
                        const QJsonValue listedPort = listed[key][number++];
                        QCOMPARE(listedPort["id"].toString().toStdString(), port.id);
                        QCOMPARE(listedPort["type"].toString().toStdString(), valueTypeNames[port.type]);
                    }
                };
                compare("inputs", definition.inputs);
                compare("outputs", definition.outputs);
            }
        }
    }

    void thePlayerFlipsARuntimeSwitch() {
        const QImage lit = draw(m_scratch, "nacre render good/lit.nmat --size 64x64");
        const QString lamp = "nacre-player good.npack --material walls/lamp --size 64x64";
        QVERIFY(psnr(lit, draw(m_scratch, lamp + " --enable emissive")) >= sameFrameDecibels);
        const QImage dark = draw(m_scratch, lamp);
        QVERIFY(psnr(lit, dark) < 20);
        QVERIFY(psnr(dark, draw(m_scratch, "nacre-player good.npack --material lit --size 64x64 --disable emissive")) >=
                sameFrameDecibels);
    }

    void thePlayerLinksNoQt() {
#ifdef Q_OS_LINUX
        QProcess linker;
        linker.start("ldd", {PROGRAM_FOLDER "/nacre-player"});
        QVERIFY(linker.waitForFinished());
        const QString libraries = linker.readAllStandardOutput();
        VERIFY_CONTAINS(libraries, "libepoxy");
        QVERIFY2(!libraries.contains("libQt") && !libraries.contains("libassimp"), qPrintable(libraries));
#else
        QSKIP("The libraries are listed with ldd");
#endif
    }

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
        for (const char* name : {"set/a_Farbe.png", "set/a_Normal.png", "set/a_ORM.png", "set/a_cavity.png"}) {
            scratch.write(name, flat);
        }
        scratch.write("game/nacre.json", "{}");
        scratch.write("game/texture-names.json", R"({"maps": [{"names": ["Farbe"], "gives": {"baseColor": "rgb"}}]})");
        const QString line = "nacre import set -o game/walls ";
        const Outcome trial = succeed(scratch, line + "--dry-run");
        for (const char* guess : {"Base colour  a_Farbe.png", "Roughness    a_ORM.png: green", "undecided",
                                  "Left out     a_cavity.png: import has no role"}) {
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
        for (const char* finding : {"1 triangle in 1 part", "no UVs", "no normals", "180 m long"}) {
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
            "emissive": {{"color": {{"texture": "{0}_emissive.png"}}}})",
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

    void textureWritesAFullChainInEveryFormat() {
        const Scratch scratch;
        const auto make = [&](const QString& line) {
            succeed(scratch, "nacre texture -o new/out.ktx2 " + line);
            return makeBlob(readFile(scratch / "new/out.ktx2"));
        };
        for (const auto& [width, height, levels] : {std::array{2048, 1572, 12}, {8, 2, 4}, {1, 1, 1}}) {
            scratch.write("flat.png", paint(width, height, [](int, int) { return qRgb(200, 100, 50); }));
            for (const QString format :
                 {"rgba8", "bc1", "bc2", "bc3", "bc4", "bc5", "bc7", "etc2", "astc4x4", "astc6x6", "astc8x8"}) {
                const Blob file = make("flat.png --role data --format " + format);
                QVERIFY(QString(orThrow(readKtx2(file)).format->name).startsWith(format));
                const Texels texels(decompressTexture(file));
                QCOMPARE(texels.levels(), levels);
                for (int level = 0; level < levels; ++level) {
                    VERIFY_NEAR(texels.at(level, texels.width(level) - 1, texels.height(level) - 1).r, 200, 3);
                }
            }
        }
        scratch.write("bars.png",
                      paint(8, 8, [](int x, int) { return x % 2 == 0 ? qRgba(0, 0, 0, 0) : qRgba(255, 255, 255, 0); }));
        QVERIFY(Texels(make("bars.png --role color --format rgba8")).at(1, 0, 0) == glm::dvec4(188, 188, 188, 0));
        VERIFY_NEAR(Texels(make("bars.png --role data --format rgba8")).at(1, 0, 0).r, 127.5, 0.5);
        QCOMPARE(Texels(make("bars.png --format etc2 --no-mips")).levels(), 1);
        QCOMPARE(Texels(make("bars.png --format etc2")).format(), TextureFormat::Etc2RgbaSrgb);
        VERIFY_CONTAINS(succeed(scratch, "nacre texture bars.png --format bc1 -o a.ktx2").messages,
                        "alpha is left out");
        QCOMPARE(run(scratch, "nacre texture bars.png --format bc6 -o a.ktx2").status, 2);
        QCOMPARE(run(scratch, "nacre texture gone.png -o a.ktx2").status, 1);
    }

    void textureSaysWhatItCannotDo() {
        const Scratch scratch;
        const std::string header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n";
        scratch.write("sixteen.hdr", header + "\x80\x80\x80\x85");
        scratch.write("half.hdr", header + "\x80\x80\x80\x80");
        VERIFY_CONTAINS(succeed(scratch, "nacre texture sixteen.hdr -o a.ktx2").messages, "are clipped");
        QCOMPARE(succeed(scratch, "nacre texture half.hdr -o a.ktx2").messages, "");
        QCOMPARE(run(scratch, "nacre texture half.hdr --flip-green -o a.ktx2").status, 2);
    }

    void aPictureNeverReplacesATextureThatItShows() {
        const Scratch scratch;
        const Path image = scratch.write("wall.png", solid(qRgb(200, 100, 50)));
        const Bytes before = readFile(image);
        scratch.write("base.nmat", nmat(R"("surface": {"baseColor": {"texture": "wall.png"}})"));
        scratch.write("wall.nmat", R"({"parent": "base.nmat"})");
        for (const QString command : {"render wall.nmat", "sheet ."}) {
            const Outcome refused = run(scratch, "nacre " + command + " --size 32x32 -o wall.png");
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.messages, "is a texture of base");
            QVERIFY(readFile(image) == before);
        }
    }

    void bakeDrawsAnOutputOrSaysWhyNot() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat("", R"("s": {"type": "split", "value": [0.25, 0.75, 3]})"));
        const QImage image = draw(scratch, "nacre bake a.nmat --node s --port y --size 20");
        QCOMPARE(image.size(), QSize(20, 20));
        VERIFY_NEAR(image.pixelColor(3, 17).redF(), 0.75, 1e-4);
        VERIFY_CONTAINS(run(scratch, "nacre bake a.nmat --node s --port z -o z.png").messages, "write an .exr");
        QVERIFY(!fs::exists(scratch / "z.png"));
        succeed(scratch, "nacre bake a.nmat --node s --port z --size 4 -o z.exr");
        VERIFY_CONTAINS(run(scratch, "nacre bake a.nmat --node t -o t.png").messages, "a.nmat: unknown node");
        QCOMPARE(run(scratch, "nacre bake a.nmat --node s --size 9000 -o t.png").status, 2);
    }

    void variantsReportsWhatTheTabShowsAndATierReachesThePlayer() {
        const Scratch scratch;
        scratch.write("p/nacre.json", R"({"pipeline": {"quality": [{"name": "low", "drop": ["emissive"]}]}})");
        scratch.write("p/lamp.nmat", nmat(R"("emissive": {}, "occlusion": {"strength": 0})"));
        const QJsonDocument report = succeed(scratch, "nacre variants p --json").json();
        QCOMPARE(report["programList"].toArray().size(), report["programs"].toInt(-1));
        QCOMPARE(report["programList"][0]["users"][0].toString(), "lamp");
        QVERIFY(report["programList"][0]["instructions"].toInt() > 100);
        QCOMPARE(report["materials"][0]["features"]["emissive"].toString(), "on");
        QCOMPARE(report["suggestions"][0]["title"].toString(), "Switch off Occlusion in lamp");

        succeed(scratch, "nacre export p -o p.npack");
        QCOMPARE(succeed(scratch, "nacre inspect p.npack --json").json()["qualities"][1].toString(), "low");
        const QImage low = draw(scratch, "nacre-player p.npack --material lamp --size 32x32 --quality low");
        QCOMPARE(low, draw(scratch, "nacre render p/lamp.nmat --size 32x32 --quality low"));
        QVERIFY(low != draw(scratch, "nacre-player p.npack --material lamp --size 32x32"));
    }

    void aMaterialLeavesAsGltf() {
        const Scratch scratch;
        scratch.write("p/a.nmat", nmat(R"("surface": {"baseColor": {"node": "n"}}, "stencil": {})",
                                       R"("n": {"type": "noise", "scale": 2, "detail": 1})"));
        const Outcome done = succeed(scratch, "nacre export p/a.nmat -o new/a.glb --mesh cube --size 128");
        VERIFY_CONTAINS(done.output, "128x128, baked as a tile");
        VERIFY_CONTAINS(done.messages, "Stencil is left out");
        const QString view = " --size 64x64 --eye 2,2,3";
        QVERIFY(psnr(draw(scratch, "nacre render new/a.glb" + view),
                     draw(scratch, "nacre render p/a.nmat --mesh cube" + view)) > sameFrameDecibels);

        QCOMPARE(run(scratch, "nacre export p -o b.glb").status, 1);
        QCOMPARE(run(scratch, "nacre export p/a.nmat -o b.glb --targets gl33").status, 2);
        QCOMPARE(run(scratch, "nacre export p/a.nmat -o b.glb --size 0").status, 2);
        QVERIFY(!fs::exists(scratch / "b.glb"));
    }

    void aSheetShowsEachMaterialAndTurnsPages() {
        const Scratch scratch;
        const auto colored = [](const char* color) {
            return nmat(fmt::format(R"("surface": {{"baseColor": "{}"}})", color));
        };
        for (int index = 10; index < 40; ++index) {
            scratch.write(fmt::format("p/{}.nmat", index), colored("#ff0000"));
        }
        scratch.write("p/z.nmat", colored("#0000ff"));
        const auto countOf = [&](const char* page, QRgb color) {
            const QImage image = QImage(toQString(scratch / page)).convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.sizeInBytes() / sizeof(QRgb), color);
        };
        const QString flags = " --size 32x32 --mesh cube --view base-color -o s.png";
        const Outcome drawn = succeed(scratch, "nacre sheet p" + flags);
        QCOMPARE(drawn.output, "s.png\ns-2.png\n");
        QCOMPARE(drawn.messages, "");
        const auto ofOne = countOf("s-2.png", qRgb(0, 0, 255));
        QVERIFY(ofOne > 32 * 32);
        QCOMPARE(countOf("s.png", qRgb(255, 0, 0)), 30 * ofOne);
        QCOMPARE(countOf("s.png", qRgb(0, 0, 255)), 0);

        // Only their labels tell these two sheets apart.
        const QImage first = draw(scratch, "nacre sheet p/10.nmat --size 32x32");
        QVERIFY(first != draw(scratch, "nacre sheet p/11.nmat --size 32x32"));

        scratch.write("bad/lost.nmat", nmat(R"("normal": {"map": {"texture": "gone.png"}})"));
        const Outcome faulty = run(scratch, "nacre sheet bad" + flags);
        QCOMPARE(faulty.status, 1);
        QCOMPARE(faulty.output, "s.png\n");
        VERIFY_CONTAINS(faulty.messages, "gone.png");
        QCOMPARE(run(scratch, "nacre sheet p --size 4096x4096 -o s.png").status, 2);
        VERIFY_CONTAINS(run(m_scratch, "nacre sheet empty -o s.png").messages, "holds no materials");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
