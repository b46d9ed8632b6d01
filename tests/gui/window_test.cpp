// The window around the panels: tabs, the library, templates and docks.
#include "core/material/material_file.h"
#include "tests/gui/named_widget.h"
#include "tests/gui/window_gestures.h"
#include "widgets/graph/graph_view.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/time_bar.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/material_tabs.h"
#include "widgets/window/project_actions.h"
#include "widgets/window/recent_files.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoView>

using namespace nacre;
using namespace nacre::test;

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void allTheSelectedMaterialsGoToTheTrashAndTheQuestionNamesTheirModels() {
        const Scratch scratch;
        const std::vector<Path> files = writeMaterials(scratch, 3);
        scratch.write("flag.nmodel", R"({"nacre": 1, "model": "flag.glb", "parts": {"Pole": "m002.nmat"}})");
        EditorRig editor(scratch.folder(), smallPicture);
        clickRow(editor, 2, Qt::ControlModifier);
        QString said;
        editor.onNextDialog([&](QWidget& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            said = box.text();
            box.button(QMessageBox::Yes)->click();
        });
        const QList<QAction*> actions = library(editor).actions();
        QCOMPARE(std::ranges::count_if(actions, &QAction::isEnabled), 2);
        actions.back()->trigger();
        VERIFY_CONTAINS(said, "the 2 selected materials");
        VERIFY_CONTAINS(said, "flag.glb");
        QCOMPARE(loadProject(scratch.folder()).members, std::set{files[1]});
    }

    void aQualityTierLeavesTheDocksTheirRoomOnASmallScreen() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"pipeline": {"quality": [{"name": "low", "drop": ["emissive"]}]}})");
        writeMaterials(scratch, 1);
        EditorRig editor(scratch.folder(), smallPicture);
        const auto widths = [&] {
            return std::pair(editor.find<LibraryPanel>().width(),
                             editor.window.findChild<QDockWidget*>("material")->width());
        };
        const auto before = widths();
        editor.window.resize(1280, 720);
        editor.settle();
        QCOMPARE(editor.window.width(), 1280);
        QCOMPARE(widths(), before);
        const auto* paint = editor.window.findChild<QToolButton*>("tool");
        for (int width = 1280; width <= 1600; width += 40) {
            editor.window.resize(width, 720);
            editor.settle();
            QVERIFY(paint->toolButtonStyle() == Qt::ToolButtonIconOnly || paint->width() >= paint->sizeHint().width());
        }
        QCOMPARE(paint->toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
    }

    void tabsOpenMoveCloseAndAreRemembered() {
        const Scratch scratch;
        const std::vector<Path> files = writeMaterials(scratch, 5);
        {
            EditorRig editor(scratch.folder(), smallPicture);
            auto& tabs = editor.find<MaterialTabs>();
            clickRow(editor, 1);
            clickRow(editor, 2);
            QCOMPARE(tabs.files(), (std::vector{files[0], files[2]}));
            typeRoughness(editor, "0.9");
            QVERIFY(!tabs.tabIcon(1).isNull() && tabs.tabIcon(0).isNull());
            openRow(editor, 3);
            openRow(editor, 4);
            QCOMPARE(tabs.files(), (std::vector{files[0], files[2], files[3], files[4]}));

            editor.press(Qt::Key_Tab, Qt::ControlModifier);
            QCOMPARE(editor.document.current().file, files[0]);
            const QPoint grip(-15, 0);
            editor.drag(tabs, tabs.tabRect(0).center() + grip, tabs.tabRect(1).center() + grip + QPoint(8, 0));
            QCOMPARE(tabs.files(), (std::vector{files[2], files[0], files[3], files[4]}));
            QTest::qWait(400); // The tab slides into its place, and tells no one when it is there.
            editor.click(tabs, tabs.tabRect(2).center() + grip, Qt::MiddleButton);
            QCOMPARE(tabs.files(), (std::vector{files[2], files[0], files[4]}));

            editor.answerNextBox(QMessageBox::Cancel);
            editor.click(*tabs.tabButton(0, QTabBar::RightSide));
            QVERIFY(tabs.count() == 3 && editor.document.isModified(files[2]));
            editor.click(tabs, tabs.tabRect(0).center() + grip);
            editor.answerNextBox(QMessageBox::Discard);
            editor.press(Qt::Key_W, Qt::ControlModifier);
            QCOMPARE(roughnessOf(editor.document.project().own(files[2])), 0.5);
            QCOMPARE(editor.document.current().file, files[0]);
            editor.press(Qt::Key_Tab, Qt::ControlModifier);
            QVERIFY(editor.window.close());
        }
        EditorRig editor(scratch.folder(), smallPicture);
        QCOMPARE(editor.find<MaterialTabs>().files(), (std::vector{files[0], files[4]}));
        QCOMPARE(editor.document.current().file, files[4]);
        QVERIFY(library(editor).item(4)->isSelected());
    }

    void theLibrarySelectsAndSearchesAmongAThousand() {
        const Scratch scratch;
        const std::vector<Path> files = writeMaterials(scratch, 1000);
        scratch.write("m002.nmat", nmat(R"("emissive": {})"));
        scratch.write("m004.nmat", R"({"parent": "m002"})");
        scratch.write("m900.nmat", withTexture("mossy-bark.png"));
        scratch.write("mossy-bark.png", solid(qRgb(0, 200, 0)));
        EditorRig editor(scratch.folder(), smallPicture);
        const auto pictureOf = [&](int row) {
            return library(editor).item(row)->data(Qt::DecorationRole).value<QImage>();
        };
        QVERIFY(!pictureOf(0).isNull() && pictureOf(900).isNull());
        clickRow(editor, 2, Qt::ShiftModifier);
        clickRow(editor, 1, Qt::ControlModifier);
        QCOMPARE(editor.document.current().file, files[0]);
        QVERIFY(editor.document.alsoSelected().size() == 1 && editor.document.alsoSelected()[0].file == files[2]);
        editor.document.editSelected("Glitter", [](MaterialEditor& material) { material.setEnabled("glitter", true); });
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(loadMaterial(files[2]).features.contains("glitter") && !editor.window.isWindowModified());

        const auto search = [&](const QString& words) {
            editor.press(Qt::Key_L, Qt::ControlModifier);
            editor.type(words);
            return shownRows(editor);
        };
        QCOMPARE(search("EMISS"), (QStringList{"m002", "m004"}));
        clickRow(editor, 2);
        clickRow(editor, 4, Qt::ShiftModifier);
        QVERIFY(editor.document.alsoSelected().size() == 1 && editor.document.alsoSelected()[0].file == files[4]);
        QCOMPARE(search("bark m9"), QStringList{"m900"});
        QCOMPARE(editor.document.current().file, files[900]);
        EVENTUALLY(isGreen(pictureOf(900)));
        QVERIFY(!library(editor).findChild<QLabel*>()->isVisible());
        QCOMPARE(search("velvet"), QStringList());
        QVERIFY(library(editor).findChild<QLabel*>()->isVisible());
    }

    void theLibrarysCurrentRowStaysInSightUnlessItWasScrolledAway() {
        const Scratch scratch;
        const std::vector<Path> files = writeMaterials(scratch, 40);
        EditorRig editor(scratch.folder(), smallPicture);
        QListWidget& list = library(editor);
        const auto shrink = [&] {
            list.setMaximumHeight(list.height() - 150);
            editor.settle();
        };
        editor.document.setCurrent(files[30]);
        shrink();
        QVERIFY(list.viewport()->rect().contains(list.visualItemRect(list.item(30))));
        list.scrollToTop();
        shrink();
        QCOMPARE(list.visualItemRect(list.item(0)).top(), 0);
    }

    void aNewMaterialComesFromATemplateAndItsHistoryIsClickable() {
        const Scratch scratch;
        EditorRig editor(scratch.folder(), smallPicture);
        VERIFY_CONTAINS(library(editor).findChild<QLabel*>()->text(), "No materials yet");
        bool refusedBadName = false;
        editor.onNextDialog([&](QWidget& dialog) {
            auto& list = *dialog.findChild<QListWidget*>();
            auto& name = *dialog.findChild<QLineEdit*>();
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                              list.visualItemRect(list.findItems("Metal", Qt::MatchExactly).front()).center());
            QTest::keyClicks(&name, "steel/");
            refusedBadName = !shown<QPushButton>(dialog, "Create").isEnabled();
            QTest::keyClick(&name, Qt::Key_Backspace);
            QTest::keyClick(&name, Qt::Key_Return);
        });
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(refusedBadName);
        QCOMPARE(roughnessOf(loadMaterial(scratch / "steel.nmat")), 0.25);

        for (const char* value : {"0.6", "0.7", "0.8"}) {
            typeRoughness(editor, value);
        }
        editor.press(Qt::Key_F9);
        auto& history = editor.find<QUndoView>("history");
        editor.click(*history.viewport(), history.visualRect(history.model()->index(1, 0)).center());
        QCOMPARE(roughnessOf(editor.document.current().own), 0.6);

        editor.press(Qt::Key_M, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_M);
        editor.onNextDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_End);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(roughnessOf(loadMaterial(scratch / "steel-2.nmat")), 0.6);
        QCOMPARE(shownRows(editor), (QStringList{"steel", "steel-2"}));
    }

    void theLibrarySortsAsPeopleDo() {
        const Scratch scratch;
        for (const char* name : {"Wall.nmat", "brick10.nmat", "brick2.nmat", "tile.nmat"}) {
            scratch.write(name, withRoughness(0.5));
        }
        EditorRig editor(scratch.folder(), smallPicture);
        editor.document.create("Cloth", {});
        QCOMPARE(shownRows(editor), (QStringList{"brick2", "brick10", "Cloth", "tile", "Wall"}));
    }

    void aMaterialWithALegacyEncodedNameIsListedAndChosen() {
        const Scratch scratch;
        scratch.write("a.nmat", withRoughness(0.5));
        const Path legacy = scratch.folder() / "caf\xe9.nmat";
        writeFile(legacy, bytesOf(withRoughness(0.25)));
        EditorRig editor(scratch.folder(), smallPicture);
        clickRow(editor, 1);
        QCOMPARE(editor.document.current().file, legacy);
        typeRoughness(editor, "0.75");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(roughnessOf(loadMaterial(legacy)), 0.75);
        const QString refusal = errorFrom([&] { editor.document.create("child", Material{legacy}); });
        VERIFY_CONTAINS(refusal, "its path is not UTF-8");
        QVERIFY(!std::filesystem::exists(scratch / "child.nmat"));
        // Qt, which clears the scratch folder, cannot name it.
        std::filesystem::remove(legacy);
    }

    void anEarlierProjectOpensFromTheMenu() {
        const Scratch scratch;
        const Path earlier = scratch.write("earlier/a.nmat", "{}");
        EditorRig editor(earlier, smallPicture);
        editor.drop(editor.find<PictureArea>(), {scratch.write("later/b.nmat", "{}")});
        QCOMPARE(recentFiles().front(), scratch / "later/b.nmat");
        editor.press(Qt::Key_F, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_R);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        editor.settle();
        QCOMPARE(editor.document.current().file, earlier);
    }

    void anEditWhileAProjectIsReadIsAskedAbout() {
        const Scratch scratch;
        const Path earlier = scratch.write("earlier/a.nmat", withRoughness(0.5));
        const Path later = scratch.write("later/b.nmat", "{}");
        EditorRig editor(earlier, smallPicture);
        editor.window.findChild<ProjectActions*>()->open(later);
        setRoughness(editor.document, 0.9);
        editor.answerNextBox(QMessageBox::Save);
        editor.settle();
        QCOMPARE(roughnessOf(loadMaterial(earlier)), 0.9);
        QCOMPARE(editor.document.current().file, later);
    }

    void savingManyLeavesTheWindowFreeAndClosingFinishesIt() {
        const Scratch scratch;
        const std::vector<Path> files = writeMaterials(scratch, 600);
        EditorRig editor(scratch.folder(), smallPicture);
        editor.document.editTogether("Roughen", files, [](const Path&, MaterialEditor& material) {
            material.setInput(roughness(), Constant(0.75));
        });
        const QSignalSpy announcements(&editor.document, &Document::modifiedChanged);
        command(editor.window, "Save All").trigger();
        QVERIFY(!editor.document.isModified(files.front()) && editor.document.isModified(files.back()));
        QVERIFY(editor.window.close());
        QVERIFY(std::ranges::all_of(files, [](const Path& file) { return roughnessOf(loadMaterial(file)) == 0.75; }));
        QCOMPARE(announcements.size(), 1);
    }

    void shortcutsAreListedAndTheGraphCanTakeTheCentre() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"));
        auto& graph = editor.find<GraphView>();
        graph.addAction("Added Late", Qt::Key_F12);
        QStringList listed;
        editor.onNextDialog([&](QWidget& dialog) {
            for (QTreeWidgetItemIterator row(dialog.findChild<QTreeWidget*>()); *row != nullptr; ++row) {
                listed.push_back((*row)->text(0) + ": " + (*row)->text(1));
            }
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.press(Qt::Key_F1);
        for (const char* line : {"Save: Ctrl+S", "Added Late: F12", "Play or Pause: Space", "Larger Brush: ]",
                                 "Filter the Inputs: Ctrl+F", "Find: Ctrl+F"}) {
            QVERIFY2(listed.count(line) == 1, line);
        }
        // On the model, and on the flat map.
        QCOMPARE(listed.count("Paint: Shift+Left,  Shift+Right,  Shift+Up,  Shift+Down"), 2);
        QCOMPARE(listed.count("Dab Once: Return,  Enter"), 2);

        const QSize graphBefore = graph.size();
        const QImage pictureBefore = editor.picture();
        editor.press(Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(graph.height() > editor.window.height() * 4 / 5);
        QVERIFY(editor.find<PictureArea>().isVisible() && editor.picture().width() < pictureBefore.width() / 3);
        editor.press(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(graph.size(), graphBefore);
        QVERIFY(graph.hasFocus());
        QCOMPARE(editor.picture(), pictureBefore);
    }

    void editsAreDrawnWhileJobsTakeEveryThread() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", withRoughness(0.5)));
        const QImage before = editor.picture();
        const int jobs = QThread::idealThreadCount();
        QSemaphore gate;
        std::atomic<int> gaveUp = 0;
        for (int job = 0; job < jobs; ++job) {
            runInBackground(&editor.window, [&]() -> Delivery {
                gaveUp += gate.tryAcquire(1, patienceMilliseconds) ? 0 : 1;
                return [] {
                };
            });
        }
        typeRoughness(editor, "0.1");
        const QImage after = editor.picture();
        gate.release(jobs);
        finishBackgroundJobs();
        QCOMPARE(gaveUp.load(), 0);
        QVERIFY(after != before);
    }

    void aNodeThatReadsTheTimeBringsThePlayControls() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat("", R"("clock": {"type": "time"})"));
        scratch.write("b.nmat", nmat(R"("surface": {"roughness": {"node": "clock"}})", R"("clock": {"type": "time"})"));
        EditorRig editor(scratch.folder(), smallPicture);
        QVERIFY(!editor.find<TimeBar>().isVisible());
        clickRow(editor, 1);
        QVERIFY(editor.find<TimeBar>().isVisible());
        EVENTUALLY(editor.find<Viewport>().view().timeSeconds > 0);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
