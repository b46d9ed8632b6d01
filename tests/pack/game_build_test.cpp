// What a game's own build uses, with the real programs: the CMake function, its depfile, and `nacre shaders`.
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <QProcess>
#include <fmt/format.h>
#include <nacre/pack.h>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

/// Standard output and error together. Throws Error if the program fails.
QString run(const Scratch& scratch, const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(toQString(scratch.folder()));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool succeeded = process.waitForFinished(-1) && process.exitCode() == 0;
    const QByteArray output = process.readAll();
    if (!succeeded) {
        throw Error({}, program.toStdString() + " failed: " + output.toStdString());
    }
    return output;
}

void writeTint(const Scratch& scratch, int brightness) {
    scratch.write("art/shaders/nodes/tint.glsl",
                  fmt::format("float tint(Fragment fragment) {{ return {}.0; }}", brightness));
}

void writeArt(const Scratch& scratch) {
    scratch.write("art/shaders/nodes/tint.json",
                  R"({"outputs": [{"id": "value", "type": "float"}], "steps": [{"call": "tint"}]})");
    writeTint(scratch, 1);
    scratch.write("outside/base.nmat", nmat(R"("surface": {"baseColor": {"texture": "my map.png"}})"));
    scratch.write("outside/my map.png", solid(qRgb(1, 2, 3)));
    scratch.write("art/walls/brick.nmat", R"({"parent": "../../outside/base.nmat", "nodes": {"it": {"type": "tint"}},
                                              "features": {"emissive": {"color": {"node": "it"}}}})");
    fs::create_directories(scratch / "art/empty");
}

} // namespace

class GameBuildTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePackIsExportedJustWhenItMust_data() {
        QTest::addColumn<QString>("generator");
        QTest::newRow("ninja") << "Ninja";
        QTest::newRow("make") << "Unix Makefiles";
    }

    void thePackIsExportedJustWhenItMust() {
        QFETCH(QString, generator);
        const Scratch scratch;
        writeArt(scratch);
        scratch.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(Game NONE)\n"
                                        "include(\"" SOURCE_FOLDER "/cmake/NacrePack.cmake\")\n"
                                        "nacre_add_pack(art PROJECT art OUTPUT data/game.npack TARGETS gl33 metal)\n");
        const Path pack = scratch / "build/data/game.npack";
        const auto exports = [&] {
            return run(scratch, CMAKE_PROGRAM, {"--build", "build"}).contains("Exporting art");
        };
        const QString program = "-DNACRE_EXECUTABLE=" NACRE_PROGRAM;
        run(scratch, CMAKE_PROGRAM, {"-G", generator, "-B", "build", program});
        QVERIFY(exports());
        QCOMPARE(orThrow(Pack::open(pack)).contents().targets, (std::vector{Target::Gl33, Target::Metal}));
        QVERIFY(!exports());

        const std::vector<std::pair<const char*, std::function<void()>>> changes{
            {"an image", [&] { scratch.write("outside/my map.png", solid(qRgb(4, 5, 6))); }},
            {"a definition", [&] { writeTint(scratch, 2); }},
            {"a parent", [&] { scratch.write("outside/base.nmat", nmat("")); }},
            {"a new material", [&] { scratch.write("art/empty/new.nmat", nmat("")); }},
            {"a material", [&] { scratch.write("art/empty/new.nmat", nmat(R"("surface": {"metallic": 0.5})")); }},
            {"new settings", [&] { scratch.write("art/nacre.json", R"({"pipeline": {"keywords": ["fog"]}})"); }},
            {"a material that is gone", [&] { fs::remove(scratch / "art/walls/brick.nmat"); }},
        };
        for (const auto& [what, change] : changes) {
            const Bytes before = readFile(pack);
            // File times may be as coarse as a tick of the kernel's clock.
            QTest::qSleep(20);
            change();
            QVERIFY2(exports(), what);
            QVERIFY2(readFile(pack) != before, what);
            QVERIFY2(!exports(), what);
        }
    }

    void aDepfileServesPlainMake() {
        const Scratch scratch;
        writeArt(scratch);
        scratch.write("Makefile",
                      "out/game.npack:\n\t'" NACRE_PROGRAM "' export art -o $@ --depfile out/game.d --env none\n"
                      "-include out/game.d\n");
        const auto exports = [&] {
            QTest::qSleep(20);
            return run(scratch, "make", {}).contains("game.npack: ");
        };
        QVERIFY(exports());
        QVERIFY(!exports());
        scratch.write("art/walls/$1 new.nmat", nmat(""));
        QVERIFY(exports());
        QVERIFY(!exports());
        fs::remove(scratch / "art/walls/$1 new.nmat");
        QVERIFY(exports());

        const QStringList slip{"export", "art", "-o", "a.npack", "--env", "none", "--depfile", "outside/base.nmat"};
        VERIFY_CONTAINS(errorFrom([&] { run(scratch, NACRE_PROGRAM, slip); }), "one of its inputs");
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "outside/base.nmat")), "baseColor");
    }

    void theStagesAreWhatGlslangValidatorTakes() {
        const Scratch scratch;
        writeArt(scratch);
        scratch.write("art/twin.nmat", R"({"parent": "walls/brick.nmat", "features": {"surface": {"metallic": 1}}})");
        const QStringList files =
            run(scratch, NACRE_PROGRAM, {"shaders", "art", "-o", "new/stages"}).trimmed().split('\n');
        // Both materials share a forward program, and the other two passes share another.
        QCOMPARE(files.size(), 4);
        QCOMPARE(files.filter(".vert").size(), 2);
        QCOMPARE(std::distance(fs::directory_iterator(scratch / "new/stages"), {}), 4);
        for (const QString& file : files) {
            QCOMPARE(errorFrom([&] { run(scratch, "glslangValidator", {"-V", file, "-o", "stage.spv"}); }), "");
        }
    }
};

QTEST_GUILESS_MAIN(GameBuildTest)
#include "game_build_test.moc"
