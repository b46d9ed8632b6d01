#include "core/document/document.h"
#include "core/document/starter_project.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "tests/document/roughness.h"

#include <QSignalSpy>

using namespace nacre;
using namespace nacre::test;

namespace {

void setAllRoughness(Document& document, double value, Gesture gesture = noGesture) {
    document.editSelected(
        "Roughness", [&](MaterialEditor& editor) { editor.setInput(roughness(), Constant(value)); }, gesture);
}

/// Materials a, b and c, of roughness 0.1, 0.2 and 0.3, all selected.
struct Three {
    Three() {
        document.open(scratch.folder());
        document.select({a, b, c});
    }

    std::vector<double> values() const {
        const Project& project = document.project();
        return {roughnessOf(project.own(a)), roughnessOf(project.own(b)), roughnessOf(project.own(c))};
    }

    Scratch scratch;
    Path a = scratch.write("a.nmat", nmat(R"("surface": {"roughness": 0.1})"));
    Path b = scratch.write("b.nmat", nmat(R"("surface": {"roughness": 0.2})"));
    Path c = scratch.write("c.nmat", nmat(R"("surface": {"roughness": 0.3})"));
    Document document;
};

template <typename Map>
std::string anyKey(const Map& map, std::mt19937& random) {
    return map.empty() ? "none" : std::next(map.begin(), pick(random, map.size()))->first;
}

/// Any one of MaterialEditor's operations.
void editAtRandom(MaterialEditor& editor, std::mt19937& random) {
    const std::vector<Definition>& features = editor.schema().features();
    const Definition& feature = features[pick(random, features.size())];
    if (feature.inputs.empty()) {
        editor.setEnabled(feature.id, pick(random, 2) == 0);
        return;
    }
    const InputAddress input{{DefinitionKind::Feature, feature.id},
                             feature.inputs[pick(random, feature.inputs.size())].id};
    const Material resolved = editor.resolved();
    const std::string node = anyKey(resolved.nodes, random);
    const glm::dvec2 place(pick(random, 500), pick(random, 500));
    const std::vector<std::function<void()>> operations{
        [&] { editor.setEnabled(feature.id, pick(random, 2) == 0); },
        [&] { editor.setInput(input, Constant(pick(random, 100) / 100.0)); },
        [&] { editor.setInput(input, Wire{editor.addNode("noise", place)}); },
        [&] { editor.revertInput(input); },
        [&] { editor.disconnect(input); },
        [&] { editor.setSwitchKind(feature.id, static_cast<SwitchKind>(pick(random, 3))); },
        [&] { editor.adoptFeatures(randomMaterial(random, "/image.png", 0)); },
        [&] { editor.addNode(Node{{}, "parameter"}); },
        [&] { editor.removeNode(node); },
        [&] { editor.move(input.block, place); },
        [&] { editor.setMuted(resolved.nodes.empty() ? editor.addNode("mix", place) : node, pick(random, 2) == 0); },
        [&] { editor.addFrame({"Title", place, place}); },
        [&] { editor.setFrame(anyKey(resolved.frames, random), {"Moved", place, place}); },
        [&] { editor.removeFrame(anyKey(resolved.frames, random)); }};
    operations[pick(random, operations.size())]();
}

/// Selects some materials, and then edits, drags, cancels a drag, or undoes.
void actAtRandom(Document& document, const std::vector<Path>& files, std::mt19937& random) {
    document.setCurrent(files[pick(random, files.size())]);
    document.select({document.current().file, files[pick(random, files.size())], files[pick(random, files.size())]});
    const int action = pick(random, 8);
    if (action == 0) {
        document.undoGroup().undo();
        return;
    }
    const Gesture gesture = action < 4 ? newGesture() : noGesture;
    const auto edit = pick(random, 2) == 0 ? &Document::edit : &Document::editSelected;
    for (int move = gesture == noGesture ? 1 : 3; move > 0; --move) {
        (document.*edit)("Edit", [&](MaterialEditor& editor) { editAtRandom(editor, random); }, gesture);
    }
    if (action == 1) {
        document.abandon(gesture);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomEditsUndoToTheSameBytesAndRedoToTheEditedOnes() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Scratch scratch;
            std::mt19937 random(seed);
            const std::vector files{scratch / "a.nmat", scratch / "b.nmat", scratch / "instance.nmat"};
            saveMaterial(randomMaterial(random, scratch / "image.png", 5), files[0]);
            saveMaterial(randomMaterial(random, scratch / "image.png", 5), files[1]);
            saveMaterial({files[0]}, files[2]);
            const std::vector original{readText(files[0]), readText(files[1]), readText(files[2])};
            Document document;
            document.open(scratch.folder());
            const auto savedAfterMoving = [&](bool forward) {
                for (const Path& file : files) {
                    document.setCurrent(file);
                    QUndoStack& stack = *document.undoGroup().activeStack();
                    stack.setIndex(forward ? stack.count() : 0);
                }
                std::ranges::for_each(document.modifiedFiles(), [&](const Path& file) { document.save(file); });
                return std::vector{readText(files[0]), readText(files[1]), readText(files[2])};
            };
            for (int step = 0; step < 60; ++step) {
                actAtRandom(document, files, random);
                QVERIFY(document.current().resolved == document.project().resolved(document.current().file));
                for (const Document::Current& other : document.alsoSelected()) {
                    QVERIFY(other.resolved == document.project().resolved(other.file));
                }
            }
            const std::vector edited = savedAfterMoving(true);
            QVERIFY(edited[0] != original[0] && edited[1] != original[1] && edited[2] != original[2]);
            QCOMPARE(savedAfterMoving(false), original);
            QCOMPARE(savedAfterMoving(true), edited);
        }
    }

    void anUndoStepSharesItsMaterialWithTheProject() {
        Three three;
        const SharedMaterial before = findMaterial(three.document.project(), three.a);
        setRoughness(three.document, 0.9);
        three.document.undoGroup().undo();
        QVERIFY(findMaterial(three.document.project(), three.a) == before);
    }

    void aDragOnSeveralMaterialsIsOneStep() {
        Three three;
        const Gesture drag = newGesture();
        setAllRoughness(three.document, 0.6, drag);
        // It ends on the current material's own value, and must still be undoable from there.
        setAllRoughness(three.document, 0.1, drag);
        QCOMPARE(three.values(), (std::vector{0.1, 0.1, 0.1}));
        QCOMPARE(roughnessOf(three.document.alsoSelected().back().resolved), 0.1);
        QCOMPARE(three.document.modifiedFiles(), (std::vector{three.b, three.c}));
        QCOMPARE(three.document.undoGroup().activeStack()->count(), 1);
        three.document.undoGroup().undo();
        QCOMPARE(three.values(), (std::vector{0.1, 0.2, 0.3}));
        QVERIFY(three.document.modifiedFiles().empty());
        three.document.undoGroup().redo();
        QCOMPARE(three.values(), (std::vector{0.1, 0.1, 0.1}));

        const Gesture picker = newGesture();
        setAllRoughness(three.document, 0.8, picker);
        three.document.abandon(picker);
        QCOMPARE(three.values(), (std::vector{0.1, 0.1, 0.1}));
        QCOMPARE(three.document.undoGroup().activeStack()->count(), 1);
    }

    void aStepOverManyMaterialsIsAnnouncedOnceAndWhole() {
        const Scratch scratch;
        std::set<Path> files;
        for (int number = 0; number < 100; ++number) {
            files.insert(scratch.write(fmt::format("{}.nmat", number), withRoughness(0.5)));
        }
        Document document;
        document.open(scratch.folder());
        document.select({files.begin(), files.end()});
        std::vector<double> heard;
        std::set<Path> named;
        connect(&document, &Document::materialChanged,
                [&] { heard.push_back(roughnessOf(document.alsoSelected().back().resolved)); });
        connect(&document, &Document::filesChanged, [&](const std::set<Path>& changed) { named = changed; });
        setAllRoughness(document, 0.9);
        QCOMPARE(document.modifiedFiles().size(), files.size());
        document.undoGroup().undo();
        QCOMPARE(heard, (std::vector{0.9, 0.5}));
        QVERIFY(named == files && document.modifiedFiles().empty());
    }

    void undoingASharedStepLosesNoLaterEdit() {
        Three three;
        setAllRoughness(three.document, 0.6);
        three.document.setCurrent(three.b);
        setRoughness(three.document, 0.9);
        three.document.setCurrent(three.a);
        three.document.undoGroup().undo();
        QCOMPARE(three.values(), (std::vector{0.1, 0.9, 0.3}));
        QCOMPARE(three.document.modifiedFiles(), std::vector{three.b});

        three.document.setCurrent(three.c);
        setRoughness(three.document, 0.7);
        three.document.setCurrent(three.a);
        three.document.undoGroup().redo();
        QCOMPARE(three.values(), (std::vector{0.6, 0.9, 0.7}));
    }

    void definitionsAreReadAgainAndTheOldOnesStayAlive() {
        Three three;
        const std::weak_ptr<const Schema> old = three.document.project().schema;
        const QSignalSpy changes(&three.document, &Document::definitionsChanged);
        writeDefinition(three.scratch, "features/tint", "{}");
        three.scratch.write("nacre.json", R"({"budgets": {"programs": 7}})");
        three.document.reloadChangedDefinitions();
        three.document.reloadChangedDefinitions();
        QCOMPARE(changes.size(), 1);
        QVERIFY(three.document.schema().find(DefinitionKind::Feature, "tint") != nullptr);
        QCOMPARE(three.document.project().settings.programBudget, 7);
        QVERIFY(!old.expired());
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
        VERIFY_CONTAINS(errorFrom([&] { document.remove({parent}); }), "\"b\" inherits from it");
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
        const Path unseen = scratch.write("unseen.nmat", "{}");
        VERIFY_CONTAINS(errorFrom([&] { document.rename(file, "unseen"); }), "cannot be renamed");
        QCOMPARE(readText(other) + readText(unseen), "{}{}");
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
