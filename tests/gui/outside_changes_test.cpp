// How the window meets what happened outside it: changed and missing files, and work from before a kill.
#include "core/material/material_file.h"
#include "tests/gui/named_widget.h"
#include "tests/gui/window_gestures.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/notice_bars.h"

#include <QComboBox>
#include <QPushButton>

using namespace nacre;
using namespace nacre::test;

class OutsideChangesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aLibraryPictureFollowsATextureInsideASubgraph() {
        const Scratch scratch;
        writeDefinition(scratch, "nodes/moss", R"({"outputs": [{"id": "value", "type": "color"}], "graph": {
            "nodes": {"c": {"type": "color", "color": {"texture": "../../moss.png"}}}, "outputs": {"value": {"node": "c"}}}})");
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"node": "m"}})", R"("m": {"type": "moss"})"));
        scratch.write("moss.png", solid(qRgb(200, 0, 0)));
        EditorRig editor(scratch.folder(), smallPicture);
        const auto picture = [&] {
            return library(editor).item(0)->data(Qt::DecorationRole).value<QImage>();
        };
        EVENTUALLY(!picture().isNull() && !isGreen(picture()));
        scratch.write("moss.png", solid(qRgb(0, 200, 0)));
        EVENTUALLY(isGreen(picture()));
    }

    void whatChangesOnDiskIsShown() {
        const Scratch scratch;
        scratch.write("a.nmat", withTexture("wall.png"));
        scratch.write("wall.png", solid(qRgb(200, 0, 0)));
        EditorRig editor(scratch.folder(), smallPicture);
        QVERIFY(!isGreen(editor.picture()));
        scratch.write("wall.png", solid(qRgb(0, 200, 0)));
        scratch.write("b.nmat", "{}");
        EVENTUALLY(isGreen(editor.picture()));
        EVENTUALLY(isGreen(library(editor).item(0)->data(Qt::DecorationRole).value<QImage>()));
        QCOMPARE(shownRows(editor), (QStringList{"a", "b"}));

        // A model that is half written is no reason to forget it.
        const std::string corners = "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 9 9 0\n";
        const Path model = scratch.write("card.obj", corners + "f 1 2 3\n");
        editor.drop(editor.find<PictureArea>(), {model});
        const auto mesh = [&] {
            return editor.find<Viewport>().preview().scene()->mesh;
        };
        const std::shared_ptr<const Mesh> triangle = mesh();
        scratch.write("card.obj", "");
        EVENTUALLY(describeAll(editor.find<ProblemsPanel>().problems()).contains("card.obj"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        scratch.write("card.obj", corners + "f 1 2 3\nf 2 4 3\n");
        EVENTUALLY(mesh()->name == "card" && mesh() != triangle && editor.find<ProblemsPanel>().problems().empty());
    }

    void aChangeUnderUnsavedEditsOffersBothChoices() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", withRoughness(0.5));
        EditorRig editor(file, smallPicture);
        auto& bar = editor.find<ConflictBar>();
        typeRoughness(editor, "0.9");
        scratch.write("a.nmat", withRoughness(0.25));
        EVENTUALLY(bar.isVisible());
        editor.settle();
        editor.click(shown<QPushButton>(bar, "Load Theirs"));
        QVERIFY(!bar.isVisible() && roughnessOf(editor.document.current().own) == 0.25);

        editor.undo();
        scratch.write("a.nmat", withRoughness(0.75));
        EVENTUALLY(bar.isVisible());
        editor.settle();
        editor.click(shown<QPushButton>(bar, "Keep Mine"));
        QCOMPARE(readText(file), withRoughness(0.75));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(roughnessOf(loadMaterial(file)), 0.9);
    }

    void aMissingTextureIsRelinkedFromProblems() {
        const Scratch scratch;
        scratch.write("a.nmat", withTexture("old/wall.png"));
        scratch.write("first/wall.png", solid(qRgb(200, 0, 0)));
        scratch.write("second/wall.png", solid(qRgb(0, 200, 0)));
        EditorRig editor(scratch.folder(), smallPicture);
        auto& problems = editor.find<ProblemsPanel>();
        editor.press(Qt::Key_F7);
        bool asked = false;
        editor.onNextDialog([&](QWidget& folderDialog) {
            QTest::mouseClick(&shown<QPushButton>(folderDialog, "Choose"), Qt::LeftButton);
            editor.onNextDialog([&](QWidget& dialog) {
                asked = !shown<QPushButton>(dialog, "Relink 0 of 1").isEnabled();
                QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_End);
                QTest::mouseClick(&shown<QPushButton>(dialog, "Relink 1 of 1"), Qt::LeftButton);
            });
        });
        editor.click(*problems.viewport(), problems.visualRect(problems.model()->index(0, 3)).center());
        EVENTUALLY(isGreen(editor.picture()) && problems.problems().empty());
        QVERIFY(asked);
        editor.undo();
        QCOMPARE(problems.problems().size(), 1U);
    }

    void soIsOneInsideASubgraph() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"node": "m"}})", R"("m": {"type": "moss"})"));
        scratch.write("shaders/nodes/moss.json", subgraphWithTexture("../../old/moss.png"));
        scratch.write("new/moss.png", solid(qRgb(0, 200, 0)));
        EditorRig editor(scratch.folder(), smallPicture);
        auto& problems = editor.find<ProblemsPanel>();
        editor.press(Qt::Key_F7);
        editor.onNextDialog([&](QWidget& folderDialog) {
            QTest::mouseClick(&shown<QPushButton>(folderDialog, "Choose"), Qt::LeftButton);
            editor.onNextDialog([&](QWidget& dialog) {
                QTest::mouseClick(&shown<QPushButton>(dialog, "Relink 1 of 1"), Qt::LeftButton);
            });
        });
        editor.click(*problems.viewport(), problems.visualRect(problems.model()->index(0, 3)).center());
        EVENTUALLY(isGreen(editor.picture()) && problems.problems().empty());
    }

    void workThatWasNeverSettledIsOfferedAgain() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", withRoughness(0.5));
        {
            EditorRig editor(file, smallPicture);
            typeRoughness(editor, "0.9");
        }
        {
            EditorRig editor(file, smallPicture);
            typeRoughness(editor, "0.1");
            editor.answerNextBox(QMessageBox::Cancel);
            editor.click(shown<QPushButton>(editor.find<RecoveryBar>(), "Recover"));
            QCOMPARE(roughnessOf(editor.document.current().own), 0.1);
            editor.document.undoGroup().undo();
            editor.click(shown<QPushButton>(editor.find<RecoveryBar>(), "Recover"));
            QVERIFY(roughnessOf(editor.document.current().own) == 0.9 && editor.window.isWindowModified());
            editor.answerNextBox(QMessageBox::Discard);
            QVERIFY(editor.window.close());
        }
        EditorRig editor(file, smallPicture);
        QVERIFY(!editor.find<RecoveryBar>().isVisible());
    }
};

QTEST_MAIN(OutsideChangesTest)
#include "outside_changes_test.moc"
