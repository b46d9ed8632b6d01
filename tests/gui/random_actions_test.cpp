// Thousands of random actions in the real window. NACRE_SEEDS, such as "4 5 6", names other runs than the usual.
#include "core/material/material_file.h"
#include "core/setups/setups.h"
#include "tests/gui/monkey.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/viewport.h"

#include <QSettings>

using namespace nacre;
using namespace nacre::test;

namespace {

using Texts = std::map<Path, std::string>;

void writeProject(const Scratch& scratch) {
    scratch.write("nacre.json", R"({"pipeline": {"passes": ["forward"]}})");
    scratch.write("wall.png", paint(8, 8, [](int x, int y) { return qRgb(30 * x, 30 * y, 255); }));
    scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"node": "blend"}, "roughness": {"texture": "wall.png"}},
                                    "emissive": {"color": [1, 0.5, 0]}, "uv": {"tiling": [2, 2]})",
                                 R"("spots": {"type": "noise"}, "tint": {"type": "parameter", "name": {"text": "Tint"}},
                                    "blend": {"type": "mix", "a": {"node": "spots"}, "b": {"node": "tint"}})"));
    scratch.write("b.nmat", R"({"parent": "a", "features": {"surface": {"metallic": 1}}})");
    scratch.write("c.nmat", nmat(R"("normal": {"map": {"texture": "gone.png"}}, "emisive": {"glow": 1})",
                                 R"("ramp": {"type": "gradient"}, "code": {"type": "custom"})"));
}

Texts inMemory(const Document& document) {
    Texts texts;
    for (const Path& file : document.project().members) {
        texts.emplace(file, formatMaterial(document.project().own(file), file));
    }
    return texts;
}

Texts onDisk(const Document& document) {
    Texts texts;
    for (const Path& file : document.project().members) {
        texts.emplace(file, formatMaterial(loadMaterial(file), file));
    }
    return texts;
}

/// Gives the number of steps.
int undoAll(Document& document) {
    int steps = 0;
    for (const Path& file : std::set(document.project().members)) {
        document.setCurrent(file);
        for (; document.undoGroup().canUndo(); ++steps) {
            document.undoGroup().undo();
        }
    }
    return steps;
}

void verifySceneUndoesTo(const ViewportSettings& start, EditorRig& editor) {
    auto& viewport = editor.find<Viewport>();
    QUndoStack& steps = viewport.history().stack();
    qInfo("%d steps are undone in the scene", steps.index());
    steps.setIndex(0);
    ViewportSettings scene = viewport.settings();
    // The wind is no edit.
    scene.lighting.sky.cloudSeconds = start.lighting.sky.cloudSeconds;
    QVERIFY(scene.lighting == start.lighting && scene.effects == start.effects);
    QVERIFY(scene.toneMap == start.toneMap && scene.exposureStops == start.exposureStops);
    QCOMPARE(scene.environment, start.environment);
    QVERIFY(loadSetups(editor.document.project().folder) == Setups());
}

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void theyUndoToTheStart_data() {
        QTest::addColumn<unsigned>("seed");
        for (const QString& seed : qEnvironmentVariable("NACRE_SEEDS", "1").split(' ')) {
            QTest::newRow(qPrintable(seed)) << seed.toUInt();
        }
    }

    void theyUndoToTheStart() {
        QFETCH(unsigned, seed);
        const Scratch scratch;
        writeProject(scratch);
        QSettings().clear();
        EditorRig editor(scratch.folder(), mediumPicture);
        Document& document = editor.document;
        const Texts start = onDisk(document);
        auto& viewport = editor.find<Viewport>();
        const ViewportSettings firstScene = viewport.settings();
        const Path firstMaterial = document.current().file;
        Monkey(editor, seed).act(2000);

        // Materials may have been made or renamed since, and none has been saved.
        const Texts unedited = onDisk(document);
        for (const auto& [file, text] : start) {
            QCOMPARE(unedited.contains(file) ? unedited.at(file) : text, text);
        }
        const Texts edited = inMemory(document);
        QVERIFY(edited != unedited);
        for (const Path& file : document.modifiedFiles()) {
            document.save(file);
        }
        for (const auto& [file, text] : onDisk(document)) {
            QCOMPARE(text, edited.at(file));
        }
        const int steps = undoAll(document);
        qInfo("%d steps were undone, in %zu materials", steps, edited.size());
        QVERIFY(steps >= 50);
        for (const auto& [file, text] : inMemory(document)) {
            QCOMPARE(text, unedited.at(file));
        }
        // The key light and the wetness follow the material.
        document.setCurrent(firstMaterial);
        verifySceneUndoesTo(firstScene, editor);
    }

    void inTheSceneTheyUndoToTheStartAndModifyNoMaterial_data() { theyUndoToTheStart_data(); }

    void inTheSceneTheyUndoToTheStartAndModifyNoMaterial() {
        QFETCH(unsigned, seed);
        const Scratch scratch;
        QSettings().clear();
        EditorRig editor(scratch.write("a.nmat", "{}"), mediumPicture);
        editor.showPage(1);
        auto& viewport = editor.find<Viewport>();
        const ViewportSettings start = viewport.settings();
        auto& panel = editor.find<ScenePanel>();
        Monkey(editor, seed).act(400, {&panel, &panel, &panel, &editor.find<PictureArea>()});
        QVERIFY(viewport.history().stack().count() >= 10 && !editor.window.isWindowModified());
        verifySceneUndoesTo(start, editor);
    }
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
