// What edits to a parent, and to its file, mean for its instances.
#include "core/material/material_file.h"
#include "core/material/parameters.h"
#include "core/material/validation.h"
#include "tests/document/roughness.h"
#include "tests/support/materials.h"

using namespace nacre;
using namespace nacre::test;

namespace {

struct Family {
    Scratch scratch;
    Path base = scratch.write("base.nmat", withRoughness(0.2));
    Path child = scratch.write("walls/child.nmat", R"({"parent": "../base.nmat"})");
    Path other = scratch.write("walls/other.nmat", R"({"parent": "../base.nmat"})");
    Path grandchild = scratch.write("grandchild.nmat", R"({"parent": "walls/child.nmat"})");
    Document document;

    Family() { document.open(scratch.folder()); }
};

} // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatAParentGainsStaysApartFromWhatItsInstancesHave() {
        Family family;
        Document& document = family.document;
        for (const Path& file : {family.grandchild, family.base}) {
            document.setCurrent(file);
            document.edit("Add", [](MaterialEditor& editor) {
                editor.addNode("parameter", std::nullopt);
                editor.addFrame({});
            });
        }
        const Material resolved = document.project().resolved(family.grandchild);
        QCOMPARE(parametersOf(resolved, document.schema()).size(), 2U);
        QCOMPARE(resolved.frames.size(), 2U);
        QCOMPARE(describeAll(validateProject(document.project())), "");
    }

    void anOverrideOfANodeThatHasGoneSaysSo() {
        const Scratch scratch;
        scratch.write("base.nmat", "{}");
        scratch.write("child.nmat", R"({"parent": "base.nmat", "nodes": {"n": {"scale": 3}}})");
        VERIFY_CONTAINS(describeAll(validateProject(loadProject(scratch.folder()))), "the parent has no such node");
    }

    void instancesFollowARenamedParentWithTheirEditsAndTheirHistory() {
        Family family;
        Document& document = family.document;
        document.setCurrent(family.child);
        setRoughness(document, 0.7);
        setRoughness(document, 0.9);
        document.undoGroup().undo();
        document.rename(family.base, "stone");
        const Project onDisk = loadProject(family.scratch.folder());
        QCOMPARE(describeAll(validateProject(onDisk)), "");
        QCOMPARE(roughnessOf(onDisk.resolved(family.grandchild)), 0.2);
        QCOMPARE(document.modifiedFiles(), std::vector{family.child});
        QVERIFY(!document.changedOnDisk(family.child));

        document.setCurrent(family.child);
        QCOMPARE(roughnessOf(document.current().resolved), 0.7);
        document.undoGroup().redo();
        QCOMPARE(document.current().own.parent, family.scratch / "stone.nmat");
        document.undoGroup().activeStack()->setIndex(0);
        QCOMPARE(roughnessOf(document.current().resolved), 0.2);
        QVERIFY(document.modifiedFiles().empty());
    }

    void aReadOnlyInstanceLeavesEveryFileAsItWas() {
        for (const bool isFirst : {true, false}) {
            Family family;
            const std::string before = readText(family.child);
            const Path& locked = isFirst ? family.child : family.other;
            std::filesystem::permissions(locked, std::filesystem::perms::owner_read);
            VERIFY_CONTAINS(errorFrom([&] { family.document.rename(family.base, "stone"); }), toQString(locked));
            QVERIFY(isTaken(family.base) && !isTaken(family.scratch / "stone.nmat"));
            QCOMPARE(readText(family.child), before);
            QCOMPARE(readText(family.other), before);
            QCOMPARE(family.document.project().own(family.child).parent, family.base);
        }
    }

    void aParentGoesToTheTrashOnlyWithItsInstances() {
        Family family;
        qputenv("XDG_DATA_HOME", QFile::encodeName(toQString(family.scratch / ".data")));
        std::filesystem::create_directory(family.scratch / ".data");
        VERIFY_CONTAINS(errorFrom([&] { family.document.remove({family.other, family.child}); }),
                        R"("grandchild" inherits from it)");
        QVERIFY(isTaken(family.other));
        family.document.remove({family.base, family.child, family.grandchild, family.other});
        QVERIFY(family.document.project().members.empty());
        QVERIFY(loadProject(family.scratch.folder()).members.empty());
    }
};

QTEST_GUILESS_MAIN(FamilyTest)
#include "family_test.moc"
