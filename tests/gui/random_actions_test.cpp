// Thousands of random actions in the real window. NACRE_SEEDS, such as "4 5 6", names other runs than the usual.
#include "core/material/material_file.h"
#include "core/setups/setups.h"
#include "tests/gui/monkey.h"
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
        EditorRig editor(scratch.folder());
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

        QUndoStack& sceneSteps = viewport.history().stack();
        qInfo("%d steps are undone in the scene", sceneSteps.index());
        sceneSteps.setIndex(0);
        // The key light and the wetness follow the material, and the wind is no edit.
        document.setCurrent(firstMaterial);
        ViewportSettings scene = viewport.settings();
        scene.lighting.sky.cloudSeconds = 0;
        QVERIFY(scene.lighting == firstScene.lighting && scene.effects == firstScene.effects);
        QVERIFY(scene.toneMap == firstScene.toneMap && scene.exposureStops == firstScene.exposureStops);
        QCOMPARE(scene.environment, firstScene.environment);
        QVERIFY(loadSetups(scratch.folder()) == Setups());
    }
};

QTEST_MAIN(RandomActionsTest)
#include "random_actions_test.moc"
