#include "core/interchange/file_names.h"
#include "core/material/material_file.h"
#include "tests/interchange/import_checks.h"

#include <random>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

/// Every file and empty folder, in order.
QString listing(const Path& folder) {
    QStringList names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_directory() || fs::is_empty(entry)) {
            names += toQString(entry.path().lexically_relative(folder));
        }
    }
    names.sort();
    return names.join(' ');
}

/// The sets "a" and "b", where the colour of "b" is `shade`.
Import twoSets(const Scratch& source, int shade) {
    source.write("a_color.png", solid(qRgb(0, 0, 0)));
    source.write("b_color.png", solid(qRgb(shade, 0, 0)));
    return importSource(source.folder());
}

const QString bothSets = "a.nmat b.nmat textures/a/a_color.png textures/b/b_color.png";

} // namespace

class StoreImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void texturesAreCopiedSoThatTheProjectStandsAlone() {
        const Scratch source;
        const Scratch project;
        const std::vector<Path> stored = storeImport(twoSets(source, 1), project.folder(), OnClash::Refuse);
        QCOMPARE(stored, std::vector({project / "a.nmat", project / "b.nmat"}));
        QCOMPARE(listing(project.folder()), bothSets);
        const Path copy = inputOf<TextureInput>(loadMaterial(stored[1]), "surface", "baseColor").file;
        QCOMPARE(copy, project / "textures/b/b_color.png");
        QCOMPARE(readFile(copy), readFile(source / "b_color.png"));
        QCOMPARE(storeImport(twoSets(source, 1), project.folder(), OnClash::Refuse), stored);
    }

    void texturesInsideTheFolderStayAndThoseBesideItDoNot() {
        const Scratch scratch;
        const std::vector files{scratch.write("game/art/a_color.png", solid(0)),
                                scratch.write("game2/b_color.png", solid(0))};
        storeImport(importTextureFiles(files), scratch / "game/", OnClash::Refuse);
        QCOMPARE(listing(scratch / "game"), "a.nmat art/a_color.png b.nmat textures/b/b_color.png");
    }

    void imagesOfOneNameAreKeptApart() {
        const Scratch scratch;
        Import import{{{"m"}}, {{scratch / "m.glb/x.png", {1, 2, 3}}}};
        import.materials[0].material.features["surface"].inputs = {
            {"baseColor", TextureInput{scratch / "m.glb/x.png"}},
            {"metallic", TextureInput{scratch.write("X.png", solid(0))}},
            {"roughness", TextureInput{scratch / "X.png"}}};
        const Material stored = loadMaterial(storeImport(import, scratch / "out", OnClash::Refuse).at(0));
        QCOMPARE(texturesIn(stored), "surface.baseColor=x.png surface.metallic=X-2.png surface.roughness=X-2.png");
        QCOMPARE(readFile(scratch / "out/textures/m/x.png"), Bytes({1, 2, 3}));
    }

    void refusingWritesNothing() {
        const Scratch source;
        const Scratch project;
        project.write("b.nmat", "mine");
        VERIFY_CONTAINS(errorFrom([&] { storeImport(twoSets(source, 1), project.folder(), OnClash::Refuse); }),
                        "b.nmat: already exists");
        QCOMPARE(listing(project.folder()), "b.nmat");
        QCOMPARE(readText(project / "b.nmat"), "mine");
    }

    void renamingLeavesTheOldMaterialWhole() {
        const Scratch source;
        const Scratch project;
        storeImport(twoSets(source, 1), project.folder(), OnClash::Refuse);
        const Bytes before = readFile(project / "textures/b/b_color.png");
        QCOMPARE(storeImport(twoSets(source, 2), project.folder(), OnClash::Rename),
                 std::vector({project / "a.nmat", project / "b-2.nmat"}));
        QCOMPARE(readFile(project / "textures/b/b_color.png"), before);
        QCOMPARE(readFile(project / "textures/b-2/b_color.png"), readFile(source / "b_color.png"));
    }

    void replacingOverwrites() {
        const Scratch source;
        const Scratch project;
        storeImport(twoSets(source, 1), project.folder(), OnClash::Refuse);
        storeImport(twoSets(source, 2), project.folder(), OnClash::Replace);
        QCOMPARE(listing(project.folder()), bothSets);
        QCOMPARE(readFile(project / "textures/b/b_color.png"), readFile(source / "b_color.png"));
    }

    void aFailureLeavesNoNewFiles() {
        const Scratch source;
        const Scratch project;
        fs::permissions(project.write("b.nmat", "mine"), fs::perms::owner_read);
        VERIFY_CONTAINS(errorFrom([&] { storeImport(twoSets(source, 1), project.folder(), OnClash::Replace); }),
                        "b.nmat: cannot be written");
        QCOMPARE(listing(project.folder()), "b.nmat");
    }

    void anyNameBecomesOneFileName() {
        const std::array<std::string, 12> pieces{".", "..", "/", "\\", " ", "a", "材", "😀", "\xff", "\n", ":", "con"};
        std::mt19937 random(5);
        for (int round = 0; round < 2000; ++round) {
            std::string name;
            for (std::size_t count = random() % (round % 2 == 0 ? 5 : 300); count > 0; --count) {
                name += pieces[random() % pieces.size()];
            }
            const std::string safe = safeFileName(name);
            QVERIFY2(!safe.empty() && safe.size() < 230 && safe.find("..") == std::string::npos &&
                         safe.find_first_of("/\\:\n\xff") == std::string::npos && safe.front() != '.' && safe != "con",
                     safe.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(StoreImportTest)
#include "store_import_test.moc"
