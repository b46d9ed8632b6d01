// Runs the real programs, with no display.
#include "tests/cli/programs.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <fmt/format.h>

#include <numbers>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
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

    void weatherIsDrawnByItsFlagsAndWetnessShips() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("wetness": {})"));
        succeed(scratch, "nacre export a.nmat -o a.npack --mesh cube");
        const QString view = " --size 96x64 --eye 3,3,3 --time 1 ";
        const QString render = "nacre render a.nmat --mesh cube" + view;
        const QImage dry = draw(scratch, render);
        const QImage wet = draw(scratch, render + "--wetness 1");
        QVERIFY(psnr(wet, dry) < 35);
        QVERIFY(psnr(wet, draw(scratch, "nacre-player a.npack --material a --wetness 1" + view)) >= sameFrameDecibels);
        for (const char* flags : {"--rain 1", "--lightning"}) {
            QVERIFY2(draw(scratch, render + flags) != dry, flags);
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
        row("nacre render good/lit.nmat -o out/a.png --wetness 1.5", 2, "--wetness");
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
        const std::string unrelated = readText(scratch.write("oak.nmat", nmat(R"("surface": {"roughness": 0.9})")));
        const QString slip = "nacre convert dull.nmat --to spec-gloss -o oak.nmat --no-pictures --no-images";
        VERIFY_CONTAINS(succeed(scratch, slip).output, "kept as oak.nmat.bak");
        QVERIFY(!succeed(scratch, slip).output.contains(".bak"));
        QCOMPARE(readText(scratch / "oak.nmat.bak"), unrelated);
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

    void theManualsNodeWorksAsWritten() {
        const Scratch scratch;
        const QString page = QString::fromStdString(readText(fromUtf8(MANUAL_FOLDER "/definitions.md")));
        const auto blocks = [&](const QString& pattern) {
            return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(page);
        };
        for (const QRegularExpressionMatch& file : blocks(R"(`(\S+)`:\n\n```\w+\n(.*?)```)")) {
            scratch.write(file.captured(1).toStdString(), file.captured(2).toStdString());
        }
        QCOMPARE(succeed(scratch, blocks(R"(```sh\n(.*?)\n)").next().captured(1)).messages, "");
        QVERIFY(fs::exists(scratch / "log.png"));
        const QImage rings = draw(scratch, "nacre bake wood/log.nmat --node years --size 400");
        for (int x = 0; x < rings.width(); ++x) {
            const double radius = std::hypot(x - 199.5, 120 - 199.5) / 400;
            VERIFY_NEAR(rings.pixelColor(x, 120).redF(), 0.5 + 0.5 * std::cos(2 * std::numbers::pi * radius * 12),
                        0.002);
        }
        QCOMPARE(succeed(scratch, "nacre check wood").messages, "");

        for (const char* head : {"float ring(Fragment f, Uv uv, float n)", "float rings(Uv uv, float n)",
                                 "vec2 rings(Fragment f, Uv uv, float n)"}) {
            const std::string type(head, std::strchr(head, ' '));
            scratch.write("wood/shaders/nodes/rings.glsl", head + (" { return " + type + "(n); }"));
            VERIFY_CONTAINS(run(scratch, "nacre check wood/log.nmat").messages,
                            "nodes.years: its shader does not compile: shaders/nodes/rings.glsl must define float "
                            "rings(Fragment, Uv, float)");
        }
        scratch.write("wood/shaders/features/dust.glsl", "void addDust(inout Surface surface) {}");
        VERIFY_CONTAINS(run(scratch, "nacre check wood/shelf.nmat").messages,
                        "dust.glsl must define void addDust(inout Fragment, inout Surface, vec3, float)");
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
