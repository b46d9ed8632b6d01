// Picks parts and drops materials on them, in the real window.
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "tests/models/flag_model.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"

#include <QListWidget>
#include <QSettings>
#include <QTreeWidget>
#include <QWindow>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

Path emptyProject(const Scratch& scratch) {
    return scratch.write("game/nacre.json", "{}").parent_path();
}

QPoint bandOf(EditorRig& editor, int band) {
    return middleOfBand(editor.find<PictureArea>().size(), band);
}

/// The bands that lie between the first and the last pixel of an outline, as their numbers.
QString outlinedBands(EditorRig& editor) {
    const QImage shown = editor.find<PictureArea>().grab().toImage();
    std::vector<int> columns;
    for (int x = 0; x < shown.width(); ++x) {
        if (shown.pixelColor(x, shown.height() / 2) == theme::accent) {
            columns.push_back(x);
        }
    }
    QString bands;
    for (int band = 0; band < 3 && !columns.empty(); ++band) {
        if (const int x = bandOf(editor, band).x(); columns.front() < x && x < columns.back()) {
            bands += QString::number(band);
        }
    }
    return bands;
}

/// Returns the bands that were outlined just before the release. A drag has an event loop of its own, so a timer
/// moves the mouse.
QString dragMaterial(EditorRig& editor, const QString& material, QPoint target) {
    constexpr int moves = 6;
    auto& list = named<QListWidget>(editor.window, "Materials");
    const QRect row = list.visualItemRect(list.findItems(material, Qt::MatchExactly).at(0));
    const QPoint from = list.viewport()->mapTo(&editor.window, row.center());
    const QPoint to = editor.find<PictureArea>().mapTo(&editor.window, target);
    QWindow* window = editor.window.windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    QString outlined;
    QEventLoop loop;
    int move = 0;
    std::function<void()> step = [&] {
        ++move;
        if (move <= moves + 1 || editor.window.busy()) {
            QTimer::singleShot(20, &loop, step);
            const int along = std::clamp(move - 2, 0, moves - 2);
            QTest::mouseMove(window, from + QPoint(along == 0 ? 15 * move : 0, 0) + (to - from) * along / (moves - 2));
        } else {
            outlined = outlinedBands(editor);
            QTest::mouseRelease(window, Qt::LeftButton, {}, to);
            loop.quit();
        }
    };
    QTimer::singleShot(0, &loop, step);
    loop.exec();
    editor.settle();
    return outlined;
}

QString problemsOf(EditorRig& editor) {
    return describeAll(editor.find<ProblemsPanel>().problems());
}

} // namespace

class PartsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aModelThatShadesItselfIsPickedToo() {
        const Scratch scratch;
        const Path project = emptyProject(scratch);
        // A floor before the flag, so that the picture is of a mesh with more vertices than the model's.
        const std::string floor = "v -1.5 -1 1\nv 1.5 -1 1\nv 0 -1 0\nf -3/1/1 -2/2/1 -1/3/1\n";
        const Path model = scratch.write("art/flag.obj", readText(writeFlag(scratch)) + floor);
        EditorRig editor(project, mediumPicture);
        auto& area = editor.find<PictureArea>();
        editor.drop(area, {model});
        QCOMPARE(editor.document.current().file, project / "Left.nmat");
        editor.click(area);
        QCOMPARE(editor.document.current().file, project / "Middle.nmat");
    }

    void aClickSelectsAndADropAssigns() {
        const Scratch scratch;
        const Path project = emptyProject(scratch);
        EditorRig editor(project, mediumPicture);
        auto& area = editor.find<PictureArea>();
        editor.drop(area, {writeFlag(scratch)});
        QCOMPARE(bandsIn(editor.picture()), "rgb");
        QCOMPARE(outlinedBands(editor), "");

        editor.click(area, bandOf(editor, 2));
        QCOMPARE(editor.document.current().file, project / "Right.nmat");
        QCOMPARE(outlinedBands(editor), "2");
        editor.drag(area, bandOf(editor, 0), bandOf(editor, 0) + QPoint(12, 0));
        QCOMPARE(editor.document.current().file, project / "Right.nmat");
        EVENTUALLY_EQUAL(outlinedBands(editor), "2");
        editor.click(area, QPoint(5, 5));
        QCOMPARE(outlinedBands(editor), "");

        QCOMPARE(dragMaterial(editor, "Left", bandOf(editor, 1)), "1");
        QCOMPARE(bandsIn(editor.picture()), "rrb");
        QCOMPARE(loadAssignment(project / "flag.nmodel").materials.at("Middle"), project / "Left.nmat");
        QCOMPARE(dragMaterial(editor, "Left", {5, 5}), "");
        QCOMPARE(editor.document.undoGroup().activeStack()->count(), 1);

        editor.document.rename(project / "Middle.nmat", "green");
        editor.document.setCurrent(project / "Left.nmat");
        editor.undo();
        QCOMPARE(bandsIn(editor.picture()), "rgb");
        editor.redo();
        editor.document.rename(project / "Right.nmat", "blue");
        QCOMPARE(loadAssignment(project / "flag.nmodel").materials.at("Right"), project / "blue.nmat");

        editor.find<Viewport>().setSettings({});
        editor.drop(area, {project / "flag.nmodel"});
        QCOMPARE(bandsIn(editor.picture()), "rrb");
        editor.find<Viewport>().setSettings({});
        editor.document.open(project);
        QCOMPARE(editor.find<Viewport>().settings().mesh, "ball");
        editor.document.open(project / "Left.nmat");
        editor.settle();
        QCOMPARE(bandsIn(editor.picture()), "rrb");
        QSettings().clear();
        QCOMPARE(bandsIn(EditorRig(project, mediumPicture).picture()), "rrb");
    }

    void aMaterialThatNoFileCanNameIsRefusedUntilItIsRenamed() {
        const Scratch scratch;
        const Path project = emptyProject(scratch);
        const Path legacy = project / "caf\xe9.nmat";
        writeFile(legacy, bytesOf(nmat("")));
        EditorRig editor(project, mediumPicture);
        editor.drop(editor.find<PictureArea>(), {writeFlag(scratch)});
        QString said;
        editor.onNextDialog([&](QWidget& box) {
            said = dynamic_cast<QMessageBox&>(box).text();
            box.close();
        });
        dragMaterial(editor, toQString(legacy.stem()), bandOf(editor, 1));
        EVENTUALLY(said.contains("its path is not UTF-8: rename it"));
        QCOMPARE(loadAssignment(project / "flag.nmodel").materials.at("Middle"), project / "Middle.nmat");

        editor.document.rename(legacy, "cafe");
        editor.settle();
        dragMaterial(editor, "cafe", bandOf(editor, 1));
        QCOMPARE(loadAssignment(project / "flag.nmodel").materials.at("Middle"), project / "cafe.nmat");
    }

    void theShownModelFollowsItsMaterialLibrary() {
        const Scratch scratch;
        EditorRig editor(emptyProject(scratch), mediumPicture);
        editor.drop(editor.find<PictureArea>(), {writeFlag(scratch)});
        scratch.write("art/flag.mtl", "newmtl Right\nKd 0 0 0\nnewmtl Left\nKd 0 0 0\nnewmtl Middle\nKd 0 0 0\n");
        EVENTUALLY_EQUAL(editor.find<Viewport>().model().model()->partNames.at(0), "Right");
        editor.settle();
        QCOMPARE(bandsIn(editor.picture()), "rgb");
    }

    void aDamagedModelCostsNoWork() {
        const Scratch scratch;
        const Path damaged = fromUtf8(DAMAGED_FOLDER);
        EditorRig editor(emptyProject(scratch), mediumPicture);
        const Path flag = writeFlag(scratch);
        editor.drop(editor.find<PictureArea>(), {flag});
        QString said;
        editor.onNextDialog([&](QWidget& box) {
            said = dynamic_cast<QMessageBox&>(box).text();
            box.close();
        });
        editor.drop(editor.find<PictureArea>(), {damaged / "own-parent.fbx"});
        EVENTUALLY(said.contains("own-parent.fbx: cannot be read as a model: it crashed the reader"));

        // Had the reading gone on to its limit, the file would now be known to hang.
        auto& viewport = editor.find<Viewport>();
        viewport.showModel(damaged / "endless.ply");
        QTest::qWait(100);
        viewport.showModel(flag);
        editor.settle();
        QCOMPARE(bandsIn(editor.picture()), "rgb");
        VERIFY_CONTAINS(errorFrom([&] { loadModel(damaged / "endless.ply", [] { return true; }); }), "cancelled");
    }

    void theListAssignsAndFollowsTheDisk() {
        const Scratch scratch;
        const Path project = emptyProject(scratch);
        EditorRig editor(project, mediumPicture);
        editor.drop(editor.find<PictureArea>(), {writeFlag(scratch)});
        editor.showPage(1);
        auto& parts = named<QTreeWidget>(editor.window, "Model: Parts");
        editor.click(*parts.viewport(), parts.visualItemRect(parts.topLevelItem(1)).center());
        QCOMPARE(editor.document.current().file, project / "Middle.nmat");
        QCOMPARE(outlinedBands(editor), "1");
        editor.click(named<QWidget>(editor.window, "Model: Clear"));
        QCOMPARE(bandsIn(editor.picture()), "r-b");
        editor.document.setCurrent(project / "Right.nmat");
        editor.click(named<ToggleSwitch>(editor.window, "Model: Try on all"));
        QCOMPARE(bandsIn(editor.picture()), "bbb");
        editor.click(named<QWidget>(editor.window, "Model: Assign"));
        QCOMPARE(bandsIn(editor.picture()), "rbb");

        writeFlag(scratch, {2, 0, 1});
        EVENTUALLY_EQUAL(parts.topLevelItem(0)->text(0), "Right");
        editor.settle();
        QCOMPARE(bandsIn(editor.picture()), "rbb");
        Assignment theirs = loadAssignment(project / "flag.nmodel");
        theirs.materials["Right"] = project / "Middle.nmat";
        saveAssignment(theirs);
        fs::remove(project / "Left.nmat");
        EVENTUALLY_EQUAL(bandsIn(editor.picture()), "-bg");
        editor.settle();
        VERIFY_CONTAINS(problemsOf(editor), R"(the project has no material "Left.nmat")");
    }
};

QTEST_MAIN(PartsTest)
#include "parts_test.moc"
