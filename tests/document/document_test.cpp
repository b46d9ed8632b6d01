#include "core/document/document.h"
#include "core/document/starter_project.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "tests/support/materials.h"

using namespace nacre;
using namespace nacre::test;

namespace {

InputAddress roughness() {
    return {{DefinitionKind::Feature, "surface"}, "roughness"};
}

void setRoughness(Document& document, double value, Gesture gesture = noGesture) {
    document.edit("Roughness", [&](MaterialEditor& editor) { editor.setInput(roughness(), Constant(value)); }, gesture);
}

double roughnessOf(const Material& material) {
    return std::get<Constant>(*material.find(roughness())).value.x;
}

void editAtRandom(MaterialEditor& editor, std::mt19937& random, const Schema& schema) {
    const Definition& feature = schema.features()[pick(random, schema.features().size())];
    const InputAddress input{{DefinitionKind::Feature, feature.id},
                             feature.inputs[pick(random, feature.inputs.size())].id};
    const Material resolved = editor.resolved();
    switch (pick(random, 6)) {
    case 0:
        editor.setEnabled(feature.id, pick(random, 2) == 0);
        break;
    case 1:
        editor.setInput(input, Constant(pick(random, 100) / 100.0));
        break;
    case 2:
        editor.setInput(input, Wire{editor.addNode("noise", glm::dvec2(pick(random, 500), 0))});
        break;
    case 3:
        editor.disconnect(input);
        break;
    case 4:
        editor.setSwitchKind(feature.id, static_cast<SwitchKind>(pick(random, 3)));
        break;
    default:
        editor.removeNode(resolved.nodes.empty() ? "none" : resolved.nodes.begin()->first);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomEditsUndoToTheStartAndRedoToTheEnd() {
        const Scratch scratch;
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const Path file = scratch / "random.nmat";
            saveMaterial(randomMaterial(random, scratch / "image.png", 5), file);
            const std::string original = readText(file);
            Document document;
            document.open(file);
            for (int step = 0; step < 40; ++step) {
                document.edit("Edit", [&](MaterialEditor& editor) { editAtRandom(editor, random, document.schema()); });
            }
            const Material edited = document.current().own;
            QUndoStack& stack = *document.undoGroup().activeStack();
            QVERIFY(document.isModified(file));
            stack.setIndex(0);
            QVERIFY(!document.isModified(file));
            QCOMPARE(formatMaterial(document.current().own, file), original);
            stack.setIndex(stack.count());
            QVERIFY(document.current().own == edited);
        }
    }

    void aGestureIsOneStepAndAnAbandonedOneIsNone() {
        const Scratch scratch;
        Document document;
        document.open(scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.5})")));
        const Gesture drag = newGesture();
        setRoughness(document, 0.6, drag);
        setRoughness(document, 0.7, drag);
        const Gesture picker = newGesture();
        setRoughness(document, 0.1, picker);
        document.abandon(picker);
        QCOMPARE(roughnessOf(document.current().own), 0.7);
        QCOMPARE(document.undoGroup().activeStack()->count(), 1);
    }

    void eachMaterialHasItsOwnHistoryAndChildrenFollowTheirParent() {
        const Scratch scratch;
        const Path parent = scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.5})"));
        const Path child = scratch.write("b.nmat", R"({"parent": "a.nmat"})");
        Document document;
        document.open(scratch.folder());
        setRoughness(document, 0.9);
        document.setCurrent(child);
        QCOMPARE(roughnessOf(document.current().resolved), 0.9);
        QVERIFY(!document.undoGroup().canUndo());
        QCOMPARE(document.modifiedFiles(), std::vector{parent});
        VERIFY_CONTAINS(errorFrom([&] { document.rename(parent, "c"); }), "\"b\" inherits from it");
    }

    void renamingKeepsUnsavedEditsAndNeverReplacesAFile() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.5})"));
        const Path other = scratch.write("b.nmat", "{}");
        Document document;
        document.open(scratch.folder());
        setRoughness(document, 0.9);
        VERIFY_CONTAINS(errorFrom([&] { document.rename(file, "b"); }), "cannot be renamed");
        VERIFY_CONTAINS(errorFrom([&] { document.rename(file, "../outside"); }), "a name cannot");
        QCOMPARE(readText(other), "{}");
        document.rename(file, "c");
        QCOMPARE(document.modifiedFiles(), std::vector{scratch / "c.nmat"});
        document.undoGroup().undo();
        QCOMPARE(roughnessOf(document.current().own), 0.5);
        document.create("b", {});
        QCOMPARE(document.current().file, scratch / "b-2.nmat");
    }

    void aChangeOnDiskIsNoticed() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.5})"));
        Document document;
        document.open(file);
        setRoughness(document, 0.9);
        document.save(file);
        QVERIFY(!document.changedOnDisk(file));
        scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.2})"));
        QVERIFY(document.changedOnDisk(file));
    }

    void aMaterialThatCannotBeReadIsNeverEdited() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", "{ half");
        Document document;
        document.open(file);
        setRoughness(document, 0.9);
        QVERIFY(!document.current().readable);
        QVERIFY(document.modifiedFiles().empty());
    }

    void theStarterProjectIsValidAndIsNotInstalledOverEdits() {
        const Scratch scratch;
        installStarterProject(scratch.folder());
        const Project project = loadProject(scratch.folder());
        QVERIFY(project.members.size() >= 7);
        QCOMPARE(describeAll(validateProject(project)), QString());
        const Path edited = scratch.write("gold.nmat", "{}");
        installStarterProject(scratch.folder());
        QCOMPARE(readText(edited), "{}");
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
