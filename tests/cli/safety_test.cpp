// What the commands promise of users' files: none is lost, none is taken in unreported, none is written astray.
#include "tests/cli/programs.h"
#include "tests/support/hardships.h"
#include "tests/support/materials.h"

#include <QScopeGuard>
#include <fmt/format.h>

#include <map>
#include <set>
#include <sys/inotify.h>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

const QString quickly = " --mesh none --env none --targets gl33";

QImage noise(int side) {
    std::mt19937 random(1);
    return paint(side, side, [&](int, int) { return qRgb(pick(random, 256), pick(random, 256), pick(random, 256)); });
}

/// A glTF file of one triangle, whose 36 bytes are in the file `buffer`.
std::string triangle(const std::string& buffer, const std::string& material = "{}", const std::string& image = "a") {
    return fmt::format(R"({{"asset": {{"version": "2.0"}}, "buffers": [{{"uri": "{}", "byteLength": 36}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 36}}], "materials": [{}],
        "images": [{{"uri": "{}"}}], "textures": [{{"source": 0}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 0}}]}}],
        "nodes": [{{"mesh": 0}}], "scenes": [{{"nodes": [0]}}]}})",
                       buffer, material, image);
}

std::string corners() {
    return std::string(textOf(bytesOf(std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 1, 0})));
}

std::string paintedMaterial(const std::string& name) {
    return fmt::format(R"({{"name": "{}", "pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0}}}}}})", name);
}

std::map<Path, std::string> contentsOf(const Path& folder) {
    std::map<Path, std::string> contents;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            contents.emplace(entry.path(), readText(entry.path()));
        }
    }
    return contents;
}

/// The files under `folder` that any process reads during `action`, as the kernel tells.
std::set<Path> filesReadUnder(const Path& folder, const std::function<void()>& action) {
    const int events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    const auto closing = qScopeGuard([&] { close(events); });
    std::map<int, Path> watched;
    for (const auto& [file, content] : contentsOf(folder)) {
        watched.emplace(inotify_add_watch(events, file.c_str(), IN_OPEN), fs::canonical(file));
    }
    action();
    std::set<Path> files;
    for (inotify_event event{}; read(events, &event, sizeof(event)) > 0;) {
        files.insert(watched.at(event.wd));
    }
    return files;
}

std::set<Path> filesListedBy(const Outcome& outcome) {
    std::set<Path> files;
    for (const QString& line : outcome.output.split('\n').filter(QRegularExpression("^    /"))) {
        files.insert(fs::canonical(fromUtf8(line.trimmed().toStdString())));
    }
    return files;
}

/// A line for each command that writes, and in "out" the files that they would replace.
struct Writers {
    Writers() {
        scratch.write("set/wall_color.png", noise(32));
        scratch.write("wall.nmat", nmat(R"("surface": {"baseColor": {"texture": "set/wall_color.png"}})",
                                        R"("spots": {"type": "noise"})"));
        for (const char* name : {"a.npack", "a.glb", "a.png", "a.ktx2", "a.nmat", "wall.nmat"}) {
            scratch.write(std::string("out/") + name, "yesterday's work");
        }
    }

    Scratch scratch;
    QStringList lines{"nacre export wall.nmat -o out/a.npack" + quickly,
                      "nacre export wall.nmat -o out/a.glb",
                      "nacre render wall.nmat --size 32x32 -o out/a.png",
                      "nacre sheet wall.nmat --size 64x64 --mesh plane -o out/a.png",
                      "nacre bake wall.nmat --node spots --size 32 -o out/a.png",
                      "nacre texture set/wall_color.png -o out/a.ktx2",
                      "nacre bake-env studio --size 16 -o out/a.ktx2",
                      "nacre convert wall.nmat --to spec-gloss --no-pictures -o out/a.nmat",
                      "nacre import set --force -o out",
                      "nacre shaders wall.nmat -o out"};
};

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFullDiskOrAReadOnlyFolderLeavesEveryOutputAsItWas() {
        const Writers writers;
        const Scratch& scratch = writers.scratch;
        const auto before = contentsOf(scratch.folder());
        for (const QString& line : writers.lines) {
            std::optional<FullDisk> full(std::in_place, 100);
            const Outcome noRoom = run(scratch, line);
            full.reset();
            QVERIFY2(noRoom.status == 1, qPrintable(line));
            VERIFY_CONTAINS(noRoom.messages, QRegularExpression("out/.*: cannot be written: File too large"));
            QVERIFY2(contentsOf(scratch.folder()) == before, qPrintable(line));
        }
        const ReadOnlyFolder locked(scratch / "out");
        for (const QString& line : writers.lines) {
            const Outcome noRight = run(scratch, line);
            QVERIFY2(noRight.status == 1, qPrintable(line));
            VERIFY_CONTAINS(noRight.messages, QRegularExpression("out/.*: cannot be written: Permission denied"));
            QVERIFY2(contentsOf(scratch.folder()) == before, qPrintable(line));
        }
    }

    void withNoOpenGlOnlyDrawingFails() {
        const Writers writers;
        const Scratch& scratch = writers.scratch;
        qputenv("__EGL_VENDOR_LIBRARY_FILENAMES", (scratch / "no-driver.json").c_str());
        const auto restore = qScopeGuard([] { qunsetenv("__EGL_VENDOR_LIBRARY_FILENAMES"); });
        for (const QString& line : writers.lines) {
            const Outcome outcome = run(scratch, line);
            const bool draws = line.endsWith("a.png");
            QVERIFY2(outcome.status == (draws ? 1 : 0), qPrintable(line + ": " + outcome.messages));
            QCOMPARE(outcome.messages.contains("no OpenGL 3.3 context could be made"), draws);
        }
        QCOMPARE(readText(scratch / "out/a.png"), "yesterday's work");
    }

    void aKilledExportLeavesTheOldPackAndTheNextTidiesUp() {
        const Scratch scratch;
        scratch.write("quick.nmat", nmat(""));
        // Some hundreds of programs, after a texture that goes into the pack at once.
        scratch.write("a.png", noise(256));
        scratch.write("slow.nmat", nmat(R"("surface": {"baseColor": {"texture": "a.png"}}, "uv": {"switch": "runtime"},
            "sheen": {"switch": "runtime"}, "rim": {"switch": "runtime"}, "clearcoat": {"switch": "runtime"},
            "glitter": {"switch": "runtime"}, "emissive": {"switch": "runtime"}, "normal": {"switch": "runtime"},
            "occlusion": {"switch": "runtime"}, "iridescence": {"switch": "runtime"})"));
        const Path pack = scratch.write("out/a.npack", "the old pack");
        const auto partialFile = [&] {
            for (const fs::directory_entry& entry : fs::directory_iterator(scratch / "out")) {
                if (entry.path() != pack && entry.file_size() > 0) {
                    return entry.path();
                }
            }
            return Path();
        };
        QProcess victim;
        victim.start(PROGRAM_FOLDER "/nacre", {"export", toQString(scratch / "slow.nmat"), "-o", toQString(pack)});
        QTRY_VERIFY_WITH_TIMEOUT(!partialFile().empty(), 120'000);
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);
        QCOMPARE(readText(pack), "the old pack");

        fs::last_write_time(partialFile(), fs::file_time_type::clock::now() - std::chrono::minutes(1));
        succeed(scratch, "nacre export quick.nmat -o out/a.npack" + quickly);
        succeed(scratch, "nacre inspect out/a.npack");
        QCOMPARE(contentsOf(scratch / "out").size(), 1U);
    }

    void anExportListsAllThatItReadsAndWarnsOfWhatIsOutside() {
        const Scratch scratch;
        for (const char* name : {"up", "absolute", "linked", "folder/within", "inherited", "off", "game/a/own"}) {
            scratch.write(std::string(name) + ".png", noise(4));
        }
        scratch.write("key.bin", corners());
        scratch.write("parent.nmat", nmat(R"("occlusion": {"map": {"texture": "inherited.png"}})"));
        scratch.write("game/nacre.json", R"({"pipeline": {"passes": ["forward"]}})");
        scratch.write("game/a/wall.nmat", fmt::format(R"({{"parent": "../../parent", "features": {{
            "surface": {{"baseColor": {{"texture": "../../up.png"}}, "roughness": {{"texture": "{}"}},
                         "metallic": {{"texture": "link.png"}}}},
            "normal": {{"map": {{"texture": "maps/within.png"}}}}, "emissive": {{"color": {{"texture": "own.png"}}}},
            "sheen": {{"enabled": false, "color": {{"texture": "../../off.png"}}}}}}}})",
                                                      toUtf8(scratch / "absolute.png")));
        fs::create_symlink(scratch / "linked.png", scratch / "game/a/link.png");
        fs::create_directory_symlink(scratch / "folder", scratch / "game/a/maps");
        scratch.write("download/model.gltf", triangle("../key.bin"));

        for (const char* rest : {"game -o out/a.npack --env none", "game/a/wall.nmat -o out/a.glb"}) {
            Outcome outcome;
            const std::set<Path> read = filesReadUnder(scratch.folder(), [&] {
                outcome = succeed(scratch, QString("nacre export --list-files --mesh download/model.gltf ") + rest);
            });
            QCOMPARE(read.size(), 11U);
            QVERIFY2(filesListedBy(outcome) == read, qPrintable(outcome.output));
            const QStringList warnings = outcome.messages.split('\n').filter("outside the project");
            QCOMPARE(warnings.size(), 7);
            for (const char* name : {"up.png", "absolute.png", "linked.png", "folder/within.png", "inherited.png",
                                     "parent.nmat", "key.bin"}) {
                VERIFY_CONTAINS(warnings.join('\n'), toQString(scratch / name));
            }
        }
    }

    void anExportListsAModelsMaterialLibraries() {
        const Scratch scratch;
        scratch.write("game/wall.nmat", "{}");
        const Path near = scratch.write("download/near.mtl", "newmtl a\nKd 1 0 0\n");
        const Path far = scratch.write("far.mtl", "newmtl b\nKd 0 1 0\n");
        scratch.write("download/a.obj", "mtllib near.mtl\nmtllib ../far.mtl\nmtllib gone.mtl\n"
                                        "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
        for (const char* rest : {"game -o out/a.npack --env none --depfile out/a.d", "game/wall.nmat -o out/a.glb"}) {
            Outcome outcome;
            const std::set<Path> read = filesReadUnder(scratch.folder(), [&] {
                outcome = succeed(scratch, QString("nacre export --list-files --mesh download/a.obj ") + rest);
            });
            QVERIFY(read.contains(fs::canonical(near)) && read.contains(fs::canonical(far)));
            QVERIFY2(filesListedBy(outcome) == read, qPrintable(outcome.output));
            const QStringList warnings = outcome.messages.split('\n').filter("outside the project");
            QCOMPARE(warnings.size(), 1);
            VERIFY_CONTAINS(warnings.front(), "far.mtl");
        }
        const QString rule = QString::fromStdString(readText(scratch / "out/a.d"));
        QVERIFY2(rule.contains("near.mtl") && rule.contains("far.mtl") && !rule.contains("gone"), qPrintable(rule));
    }

    void anImportWarnsOfImagesThatAreNotTheDownloadsOwn() {
        const Scratch scratch;
        const Path secret = scratch.write("secret.png", noise(4));
        scratch.write("download/textures/Own.png", noise(4));
        scratch.write("download/source/a.bin", corners());
        const auto warningsFor = [&](const std::string& image) {
            scratch.write("download/source/a.gltf", triangle("a.bin", paintedMaterial("wall"), image));
            return succeed(scratch, "nacre import download/source/a.gltf --force -o game").messages;
        };
        const QString warning = toQString(secret) + ": is taken in, though it lies outside";
        VERIFY_CONTAINS(warningsFor("../../secret.png"), warning);
        QVERIFY(!warningsFor(R"(..\\Textures\\OWN.PNG)").contains("outside"));
        QVERIFY(fs::exists(scratch / "game/textures/wall/Own.png"));
        fs::create_symlink(secret, scratch / "download/textures/oak_color.png");
        VERIFY_CONTAINS(warningsFor("../textures/oak_color.png"), warning);
        VERIFY_CONTAINS(succeed(scratch, "nacre import download/textures -o game").messages, warning);
    }

    void noNameWritesOutsideTheOutputFolder() {
        const Scratch scratch;
        scratch.write("a.bin", corners());
        scratch.write("a.png", noise(4));
        scratch.write("private/notes.nmat", "mine");
        const auto outside = [&] {
            auto contents = contentsOf(scratch.folder());
            std::erase_if(contents, [](const auto& entry) {
                return toUtf8(entry.first).find("/deep/out/") != std::string::npos ||
                       entry.first.extension() == ".gltf";
            });
            return contents;
        };
        const auto before = outside();
        const auto import = [&](const std::string& name) {
            scratch.write("a.gltf", triangle("a.bin", paintedMaterial(name), "a.png"));
            return run(scratch, "nacre import a.gltf --force -o deep/out");
        };
        for (const std::string& name : std::vector<std::string>{"../../private/notes", R"(..\\..\\up)", "..", "C:/a",
                                                                toUtf8(scratch / "private/notes"), R"(a\u0000/../b)"}) {
            QCOMPARE(import(name).status, 0);
        }
        succeed(scratch, "nacre shaders deep/out -o deep/out/shaders");
        fs::create_symlink(scratch / "private/notes.nmat", scratch / "deep/out/linked.nmat");
        fs::create_directory_symlink(scratch / "private", scratch / "deep/out/textures/tunnel");
        for (const char* name : {"linked", "tunnel"}) {
            const Outcome outcome = import(name);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, "is not written: it leads out of");
        }
        QVERIFY(outside() == before);
    }

    void noOutputReplacesAnInputUnderAnotherName() {
        const Scratch scratch;
        scratch.write("wall.png", noise(4));
        scratch.write("inner.png", noise(4));
        scratch.write("sky.png", noise(8).scaled(8, 4));
        writeDefinition(scratch, "nodes/inner", R"({"outputs": [{"id": "color", "type": "color"}], "graph": {
            "nodes": {"a": {"type": "mix", "a": {"texture": "../../inner.png"}}}, "outputs": {"color": {"node": "a"}}}})");
        scratch.write("wall.nmat",
                      nmat(R"("surface": {"baseColor": {"node": "b"}})",
                           R"("a": {"type": "mix", "a": {"texture": "wall.png"}}, "b": {"type": "inner"})"));
        fs::create_symlink("wall.png", scratch / "link.png");
        fs::create_symlink("wall.nmat", scratch / "link.d");
        const auto before = contentsOf(scratch.folder());
        for (const auto& [line, cause] : std::vector<std::pair<QString, QString>>{
                 {"render wall.nmat -o link.png", "is a texture of wall"},
                 {"render wall.nmat -o inner.png", "is a texture of the node inner"},
                 {"render wall.nmat --env sky.png -o ./sky.png", "is the environment"},
                 {"sheet wall.nmat --env sky.png -o sky.png", "is the environment"},
                 {"bake wall.nmat --node a -o link.png", "is an image that the node reads"},
                 {"export wall.nmat --depfile a.h --header ./a.h -o a.npack" + quickly, "name the same file"},
                 {"export wall.nmat --depfile link.d -o a.npack" + quickly, "cannot be the depfile"}}) {
            VERIFY_CONTAINS(run(scratch, "nacre " + line).messages, cause);
        }
        fs::remove(scratch / "a.npack");
        QVERIFY(contentsOf(scratch.folder()) == before);
    }

    void longCodeCompilesOrIsRefusedAndNeverOverflowsTheStack() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward"]}})");
        const auto check = [&](const QString& code) {
            scratch.write("a.nmat", nmat(R"("unlit": {}, "surface": {"baseColor": {"node": "a"}})",
                                         fmt::format(R"("a": {{"type": "custom", "code": {{"text": "{}"}}}})",
                                                     code.toStdString())));
            return run(scratch, "nacre check .");
        };
        const auto sum = [](int terms) {
            return "return a * (x" + QString("+y").repeated(terms) + ");";
        };
        const auto branches = [](int count) {
            return QString("if (x++ > y) discard;").repeated(count) + "return a;";
        };
        QCOMPARE(check(sum(20'000)).status, 0);
        QCOMPARE(check(branches(1'500)).status, 0);
        VERIFY_CONTAINS(check(sum(50'001)).messages, "longer than the limit of 100000 characters");
        VERIFY_CONTAINS(check(branches(5'001)).messages, "more branches and loops than the limit of 5000");
    }

    void anExportOverTheUsualBudgetIsRefusedBeforeItCompiles() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"pipeline": {"passes": ["forward"],
                                                     "keywords": ["shadows", "fog", "skinning", "instancing"]}})");
        std::string features = R"("surface": {})";
        for (int number = 0; number < 11; ++number) {
            const std::string id = fmt::format("step{}", number);
            writeDefinition(scratch, "features/" + id,
                            fmt::format(R"({{"steps": [{{"hook": "surface", "call": "{}"}}]}})", id), "never compiled");
            features += fmt::format(R"(, "{}": {{"switch": "runtime"}})", id);
        }
        scratch.write("wall.nmat", nmat(features));
        const Outcome outcome = run(scratch, "nacre export . -o a.npack");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.messages, "wall.nmat: with this material the project needs more than 20000 programs");
        QVERIFY(!fs::exists(scratch / "a.npack"));
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
