// Projects as studios keep them: behind links, inside other projects, and with the line ends of a checkout.
#include "core/material/material_file.h"
#include "tests/cli/programs.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

const QString lean = " --targets gl33 --env none --mesh none";

/// The project is drive/studio/art, and home/art leads to it.
void writeLinkedProject(const Scratch& scratch) {
    scratch.write("drive/studio/art/a.nmat", nmat(R"("surface": {"baseColor": {"texture": "../shared/map.png"}})"));
    fs::create_directory(scratch / "home");
    fs::create_directory_symlink("../drive/studio/art", scratch / "home/art");
}

Path textureOf(const Path& material) {
    return texturesOf(loadMaterial(material)).begin()->second.file;
}

void giveCrlf(const Path& file) {
    writeFile(file, bytesOf(QString::fromStdString(readText(file)).replace("\n", "\r\n").toStdString()));
}

} // namespace

class FoldersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectGivesTheSamePackThroughALink() {
        const Scratch scratch;
        writeLinkedProject(scratch);
        scratch.write("drive/studio/shared/map.png", solid(qRgb(200, 0, 0)));
        scratch.write("home/shared/map.png", solid(qRgb(0, 0, 200)));
        succeed(scratch, "nacre export drive/studio/art -o direct.npack" + lean);
        succeed(scratch, "nacre export home/art -o home/art/../linked.npack" + lean);
        QVERIFY(readFile(scratch / "drive/studio/linked.npack") == readFile(scratch / "direct.npack"));
    }

    void aMaterialThatIsSavedThroughALinkOpensWithoutIt() {
        const Scratch scratch;
        writeLinkedProject(scratch);
        const Path shared = scratch.write("drive/studio/shared/map.png", solid(qRgb(200, 0, 0)));
        saveMaterial(loadMaterial(scratch / "home/art/a.nmat"), scratch / "home/art/walls/b.nmat");
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "home/art/walls/b.nmat")), "\"../../shared/map.png");
        QCOMPARE(textureOf(scratch / "drive/studio/art/walls/b.nmat"), shared);
    }

    void aStoredPathThatLeavesALinkByItsNameIsFoundAndMendedBySaving() {
        const Scratch scratch;
        writeLinkedProject(scratch);
        const Path beside = scratch.write("home/shared/map.png", solid(qRgb(0, 0, 200)));
        const Path file = scratch / "home/art/a.nmat";
        QCOMPARE(textureOf(file), beside);
        saveMaterial(loadMaterial(file), file);
        QCOMPARE(textureOf(scratch / "drive/studio/art/a.nmat"), beside);
    }

    void materialsBehindALinkAreNotLeftOutInSilence() {
        const Scratch scratch;
        scratch.write("art/own/a.nmat", "{}");
        scratch.write("library/walls/b.nmat", "{}");
        scratch.write("images/map.png", solid(qRgb(1, 2, 3)));
        fs::create_directory_symlink("../library", scratch / "art/common");
        fs::create_directory_symlink("../images", scratch / "art/textures");
        fs::create_directory_symlink("own", scratch / "art/alias");
        for (const QString& command : {QString("nacre check art"), "nacre export art -o a.npack" + lean}) {
            const QString messages = succeed(scratch, command).messages;
            QCOMPARE(messages.count("warning"), 1);
            VERIFY_CONTAINS(messages, "art/common: is a link to a folder, so its materials are left out");
        }
        scratch.write("art/own/b.nmat", R"({"parent": "../common/walls/b.nmat"})");
        QCOMPARE(succeed(scratch, "nacre check art").messages, "");
    }

    void aSubfolderSaysThatItLacksItsProjectsSettings() {
        const Scratch scratch;
        scratch.write("art/nacre.json", "{}");
        scratch.write("art/walls/a.nmat", "{}");
        VERIFY_CONTAINS(succeed(scratch, "nacre check art/walls").messages,
                        "without the settings of " + toQString(scratch / "art/nacre.json"));
        QCOMPARE(succeed(scratch, "nacre check art/walls/a.nmat").messages, "");
        scratch.write("art/walls/nacre.json", "{}");
        QCOMPARE(succeed(scratch, "nacre check art/walls").messages, "");
    }

    void aCheckoutsLineEndsAreNoChange() {
        const Scratch scratch;
        scratch.write("download/oak_color.png", solid(qRgb(120, 90, 40)));
        const auto importAndExport = [&] {
            succeed(scratch, "nacre import download -o art");
            succeed(scratch, "nacre export art -o a.npack --header art.h" + lean);
            return readText(scratch / "art/oak.nmat") + readText(scratch / "art.h");
        };
        importAndExport();
        giveCrlf(scratch / "art/oak.nmat");
        giveCrlf(scratch / "art.h");
        const QString after = QString::fromStdString(importAndExport());
        QCOMPARE(after.count("\r\n"), after.count('\n'));
    }
};

QTEST_GUILESS_MAIN(FoldersTest)
#include "folders_test.moc"
