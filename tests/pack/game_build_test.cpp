// What a game's own build uses, with the real programs: the installed runtime, the CMake function, its depfile, the
// header of names, and `nacre shaders`.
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

using NamesAndIdentifiers = std::vector<std::pair<std::string, std::string>>;

/// Materials, with the identifiers that docs/pack-names.md promises for them.
NamesAndIdentifiers awkwardNames() {
    const auto twin = [](const std::string& name) {
        return std::pair(name, fmt::format("old_oak_x{:08x}", hashBytes(bytesOf(name)) & 0xFFFFFFFF));
    };
    return {{"walls/brick", "walls_brick"},
            {R"(say "hi"; back\)", "say_hi_back"},
            {"what?\?/a?\?=%s{}", "what_a_s"},
            {"end */ two\nthree", "end_two_three"},
            {"红砖", "红砖"},
            {"café\u202E1", "café_u202E_1"},
            {"🔥", "u1F525"},
            {"switch", "switch_"},
            {"errno", "errno_"},
            {"EOF", "EOF_"},
            {"linux", "linux_"},
            {"2k", "_2k"},
            {"__-__", "unnamed"},
            twin("old oak"),
            twin("old-oak"),
            twin("old_oak")};
}

/// A program that prints each of `materials`, and then two parameters and a switch. It is C and C++ alike.
std::string printerOf(const NamesAndIdentifiers& materials) {
    std::string text = "#include <errno.h>\n#include <stdio.h>\n#include <art.h>\n"
                       "#ifdef __cplusplus\n"
                       "#define MATERIAL(name) art::materials::name\n"
                       "#define OF_BRICK(kind, name) art::kind::walls_brick::name\n"
                       "#else\n"
                       "#define MATERIAL(name) art_materials_##name\n"
                       "#define OF_BRICK(kind, name) art_##kind##_walls_brick__##name\n"
                       "#endif\nint main(void) {\n";
    for (const auto& [name, identifier] : materials) {
        text += fmt::format("    puts(MATERIAL({}));\n", identifier);
    }
    return text + "    puts(OF_BRICK(parameters, surface_roughness));\n    puts(OF_BRICK(parameters, Glow_色));\n"
                  "    puts(OF_BRICK(switches, emissive));\n    return 0;\n}\n";
}

void writeBrick(const Scratch& scratch, double glow) {
    const std::string node = fmt::format(
        "\"it\": {{\"type\": \"parameter\", \"name\": {{\"text\": \"Glow \\\"色\\\"\"}}, \"value\": {}}}", glow);
    scratch.write("art/walls/brick.nmat", nmat(R"("emissive": {"color": {"node": "it"}, "switch": "runtime"})", node));
}

/// Into a prefix that is then moved, with the program where a whole installation has it.
void installRuntime(const Scratch& scratch) {
    run(scratch, CMAKE_PROGRAM, {"--install", BUILD_FOLDER, "--component", "runtime", "--prefix", "first"});
    fs::rename(scratch / "first", scratch / "sdk");
    fs::create_directory(scratch / "sdk/bin");
    fs::create_symlink(NACRE_PROGRAM, scratch / "sdk/bin/nacre");
}

/// Each prints the name of a material.
void writeGames(const Scratch& scratch) {
    scratch.write("art/nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward"], "keywords": []}})");
    scratch.write("art/wall.nmat", nmat(""));
    scratch.write("c/game.c", "#include <nacre/nacre.h>\n#include <stdio.h>\n"
                              "int main(int count, char** words) {\n"
                              "    NacrePack* pack = nacreOpenPack(words[count - 1]);\n"
                              "    puts(pack ? nacreMaterialName(pack, 0) : nacreLastError());\n"
                              "    nacreClosePack(pack);\n}\n");
    scratch.write("c/CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(Game C)\n"
                                      "find_package(NacreRuntime 0.3 REQUIRED)\nadd_executable(game game.c)\n"
                                      "target_link_libraries(game PRIVATE Nacre::Runtime)\n"
                                      "nacre_add_pack(art PROJECT ../art OUTPUT game.npack)\n");
    scratch.write("cpp/game.cpp",
                  "#include <nacre/gl.h>\n#include <nacre/pack.h>\n#include <cstdio>\n"
                  "int main(int count, char** words) {\n"
                  "    if (count < 2) { nacre::gl::Device device; }\n"
                  "    std::puts(nacre::Pack::open(words[1])->material(\"wall\")->name().c_str());\n}\n");
    scratch.write("cpp/CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(Game CXX)\n"
                                        "find_package(NacreRuntime REQUIRED COMPONENTS GL)\n"
                                        "add_executable(game game.cpp)\n"
                                        "target_compile_options(game PRIVATE -fno-exceptions -fno-rtti)\n"
                                        "target_link_libraries(game PRIVATE Nacre::RuntimeGL)\n");
}

} // namespace

class GameBuildTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gamesBuildOnTheInstalledRuntime() {
        const Scratch scratch;
        installRuntime(scratch);
        writeGames(scratch);
        // The flags of this build, since a library with sanitizers needs them to link.
        const auto build = [&](const QString& game, const QString& withoutPkgConfig) {
            run(scratch, CMAKE_PROGRAM,
                {"-G", "Ninja", "-S", game, "-B", game + "/build", "-DCMAKE_PREFIX_PATH=" + toQString(scratch / "sdk"),
                 QString("-DCMAKE_EXE_LINKER_FLAGS=") + BUILD_FLAGS,
                 "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=" + withoutPkgConfig});
            return run(scratch, CMAKE_PROGRAM, {"--build", game + "/build", "--verbose"});
        };
        const auto play = [&](const char* program) {
            return run(scratch, toQString(scratch / program), {"c/build/game.npack"});
        };
        const QString log = build("c", "ON");
        VERIFY_CONTAINS(log, "sdk/bin/nacre");
        QVERIFY(!log.contains("epoxy"));
        QCOMPARE(play("c/build/game"), "wall\n");
        VERIFY_CONTAINS(errorFrom([&] { build("cpp", "ON"); }).simplified(), "component GL needs libepoxy");
        build("cpp", "OFF");
        QCOMPARE(play("cpp/build/game"), "wall\n");

        // With every object of the reader, to show that none needs another library.
        run(scratch, "sh",
            {"-ec",
             "export PKG_CONFIG_PATH=sdk/" LIBRARY_FOLDER "/pkgconfig\n"
             "cc " BUILD_FLAGS " -std=c99 -pedantic-errors c/game.c -o plain -Wl,--whole-archive sdk/" LIBRARY_FOLDER
             "/libnacre-runtime.a -Wl,--no-whole-archive $(pkg-config --cflags --libs nacre-runtime)\n"
             "c++ " BUILD_FLAGS " cpp/build/CMakeFiles/game.dir/game.cpp.o -o drawing "
             "$(pkg-config --libs nacre-runtime-gl)"});
        QCOMPARE(play("plain") + play("drawing"), "wall\nwall\n");
    }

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

        scratch.write("art/models/crate.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl lid\nf 1 2 3\n");
        const std::string crate = R"({"model": "crate.obj", "parts": {"lid": "../empty/new.nmat"}})";
        const std::vector<std::pair<const char*, std::function<void()>>> changes{
            {"an image", [&] { scratch.write("outside/my map.png", solid(qRgb(4, 5, 6))); }},
            {"a definition", [&] { writeTint(scratch, 2); }},
            {"a parent", [&] { scratch.write("outside/base.nmat", nmat("")); }},
            {"a new material", [&] { scratch.write("art/empty/new.nmat", nmat("")); }},
            {"a material", [&] { scratch.write("art/empty/new.nmat", nmat(R"("surface": {"metallic": 0.5})")); }},
            {"new settings", [&] { scratch.write("art/nacre.json", R"({"pipeline": {"keywords": ["fog"]}})"); }},
            {"a new assignment", [&] { scratch.write("art/models/crate.nmodel", crate); }},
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

    void aLoneMaterialFollowsNewSettingsAboveIt() {
        const Scratch scratch;
        scratch.write("art/walls/brick.nmat", nmat(""));
        scratch.write("CMakeLists.txt",
                      "cmake_minimum_required(VERSION 3.21)\nproject(Game NONE)\n"
                      "include(\"" SOURCE_FOLDER "/cmake/NacrePack.cmake\")\n"
                      "nacre_add_pack(art PROJECT art/walls/brick.nmat OUTPUT a.npack TARGETS gl33)\n");
        run(scratch, CMAKE_PROGRAM, {"-G", "Ninja", "-B", "build", QString("-DNACRE_EXECUTABLE=") + NACRE_PROGRAM});
        const auto nameInPack = [&] {
            run(scratch, CMAKE_PROGRAM, {"--build", "build"});
            return orThrow(Pack::open(scratch / "build/a.npack")).contents().materials.front().name;
        };
        QCOMPARE(nameInPack(), "brick");
        scratch.write("art/nacre.json", "{}");
        QCOMPARE(nameInPack(), "walls/brick");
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
        for (const char* name : {"50%.nmat", "a=b.nmat", "a:b.nmat", "a;b.nmat", "a|b.nmat", "old (2)/a.nmat"}) {
            const Path file = scratch.write(std::string("art/") + name, nmat(""));
            QVERIFY2(exports(), name);
            exports();
            fs::remove_all(file.parent_path().filename() == "art" ? file : file.parent_path());
            QVERIFY2(exports(), name);
            QVERIFY2(!exports(), name);
        }
    }

    void aSideFileThatCannotBeWrittenLeavesTheOldPackAndTheUsersFiles() {
        const Scratch scratch;
        writeArt(scratch);
        scratch.write("Makefile", "all:\n");
        const auto refusal = [&](const QString& option, const QString& file) {
            return errorFrom([&] {
                run(scratch, NACRE_PROGRAM, {"export", "art", "-o", "a.npack", "--env", "none", option, file});
            });
        };
        QCOMPARE(refusal("--header", "art.h"), "");
        const Bytes before = readFile(scratch / "a.npack");
        scratch.write("art/new.nmat", nmat(""));
        fs::permissions(scratch / "art.h", fs::perms::owner_read);
        VERIFY_CONTAINS(refusal("--header", "art.h"), "read-only");
        VERIFY_CONTAINS(refusal("--loose", "Makefile/loose"), "cannot be written");
        VERIFY_CONTAINS(refusal("--loose", "--watch"), "--loose lacks its value");
        VERIFY_CONTAINS(refusal("--depfile", "outside/base.nmat"), "one of its inputs");
        VERIFY_CONTAINS(refusal("--depfile", "Makefile"), "is not a depfile that an export wrote");
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "outside/base.nmat")), "baseColor");
        QCOMPARE(readText(scratch / "Makefile"), "all:\n");
        QVERIFY(readFile(scratch / "a.npack") == before);
    }

    void aDepfileNamesTheBuffersOfAModel() {
        const Scratch scratch;
        scratch.write("art/plain.nmat", nmat(""));
        scratch.write("mesh/the corners.bin", textOf(bytesOf(std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 1, 0})));
        scratch.write("mesh/tile.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
            "scenes": [{"nodes": [0]}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"uri": "the%20corners.bin", "byteLength": 36},
                        {"uri": "data:application/octet-stream;base64,AAAA", "byteLength": 3}]})");
        run(scratch, NACRE_PROGRAM,
            {"export", "art", "-o", "a.npack", "--env", "none", "--mesh", "mesh/tile.gltf", "--depfile", "a.d"});
        const QString rule = QString::fromStdString(readText(scratch / "a.d"));
        VERIFY_CONTAINS(rule, "/mesh/tile.gltf");
        VERIFY_CONTAINS(rule, "/mesh/the\\ corners.bin");
    }

    void anyNameStaysTextInTheHeader() {
        const Scratch scratch;
        std::string names;
        for (const auto& [name, identifier] : awkwardNames()) {
            scratch.write("art/" + name + ".nmat", nmat(""));
            names += name + '\n';
        }
        writeBrick(scratch, 1);
        run(scratch, NACRE_PROGRAM, {"export", "art", "-o", "a.npack", "--env", "none", "--header", "art.h"});
        scratch.write("game.txt", printerOf(awkwardNames()));
        for (const auto& [language, standard] : {std::pair("c", "-std=c99"), {"c++", "-std=gnu++17"}}) {
            run(scratch, COMPILER,
                {"-x", language, standard, "-Wall", "-Wpedantic", "-Werror", "-trigraphs", "-I.", "game.txt",
                 "-ogame"});
            QCOMPARE(run(scratch, toQString(scratch / "game"), {}).toStdString(),
                     names + "features.surface.roughness\nparameters.Glow \"色\"\nemissive\n");
        }
    }

    void aTypoInANameFailsTheGamesBuild_data() { thePackIsExportedJustWhenItMust_data(); }

    void aTypoInANameFailsTheGamesBuild() {
        QFETCH(QString, generator);
        const Scratch scratch;
        writeBrick(scratch, 1);
        scratch.write("art/oak.nmat", nmat(""));
        scratch.write("game.c", printerOf({{"oak", "oak"}}));
        scratch.write("game.cpp", printerOf({{"oak", "oak"}}));
        scratch.write("CMakeLists.txt",
                      "cmake_minimum_required(VERSION 3.21)\nproject(Game C CXX)\n"
                      "include(\"" SOURCE_FOLDER "/cmake/NacrePack.cmake\")\n"
                      "nacre_add_pack(art PROJECT art OUTPUT game.npack HEADER names/art.h TARGETS gl33)\n"
                      "include_directories(${CMAKE_BINARY_DIR}/names)\n"
                      "add_executable(in-c game.c)\nadd_dependencies(in-c art)\n"
                      "add_executable(in-cpp game.cpp)\nadd_dependencies(in-cpp art)\n"
                      "target_compile_features(in-cpp PRIVATE cxx_std_17)\n");
        run(scratch, CMAKE_PROGRAM, {"-G", generator, "-B", "build", QString("-DNACRE_EXECUTABLE=") + NACRE_PROGRAM});
        const auto build = [&](const QString& target) {
            return run(scratch, CMAKE_PROGRAM, {"--build", "build", "--target", target});
        };
        QCOMPARE(build("all").count("Building"), 2);

        QTest::qSleep(20);
        writeBrick(scratch, 2);
        const QString rebuilt = build("all");
        VERIFY_CONTAINS(rebuilt, "Exporting art");
        QCOMPARE(rebuilt.count("Building"), 0);
        fs::remove(scratch / "build/names/art.h");
        QCOMPARE(build("all").count("Building"), 2);

        scratch.write("game.cpp", printerOf({{"oak", "oka"}}));
        VERIFY_CONTAINS(errorFrom([&] { build("in-cpp"); }), "oka");
        fs::rename(scratch / "art/oak.nmat", scratch / "art/ash.nmat");
        VERIFY_CONTAINS(errorFrom([&] { build("in-c"); }), "art_materials_oak");

        scratch.write("art/4\" nail.nmat", nmat(""));
        VERIFY_CONTAINS(errorFrom([&] { build("art"); }).simplified(), "CMake cannot watch");
    }

    void aHeaderNeverReplacesTheUsersFile() {
        const Scratch scratch;
        scratch.write("art/plain.nmat", nmat(""));
        scratch.write("game.h", "int lives;");
        const auto refusal = [&](const QString& header) {
            return errorFrom(
                [&] { run(scratch, NACRE_PROGRAM, {"export", "art", "-o", "a.npack", "--header", header}); });
        };
        VERIFY_CONTAINS(refusal("game.h"), "game.h: is not a header that an export wrote");
        VERIFY_CONTAINS(refusal("./a.npack"), "is the pack itself");
        QCOMPARE(readText(scratch / "game.h"), "int lives;");
        QVERIFY(!fs::exists(scratch / "a.npack"));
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
