// Character lighting in the real window.
#include "core/material/probe_settings.h"
#include "tests/gui/clicks.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/note.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/probes/probes_dialog.h"
#include "widgets/viewport/viewport.h"

#include <QAbstractButton>

using namespace nacre;
using namespace nacre::test;

namespace {

ProbesDialog& openDialog(EditorRig& editor) {
    command(editor.window, "Light Probes…").trigger();
    auto& dialog = editor.find<ProbesDialog>();
    if (!QTest::qWaitForWindowExposed(&dialog, patienceMilliseconds)) {
        throw std::logic_error("the dialog does not show");
    }
    return dialog;
}

/// Clicks the visible control of that text or accessible name.
template <typename Control = QAbstractButton>
Control& click(EditorRig& editor, QWidget& dialog, const QString& name) {
    auto& control = shown<Control>(dialog, name);
    clickOn(control);
    editor.settle();
    return control;
}

void type(EditorRig& editor, QWidget& dialog, const QString& name, const QString& text) {
    QWidget* field = click<ScrubField>(editor, dialog, name).focusWidget();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    editor.settle();
}

} // namespace

class ProbesDialogTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void lampsShowAtOnceAndAreKeptOnlyBySaving() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", nmat(R"("surface": {"baseColor": 0.2}, "rim": {})")), smallPicture);
        editor.find<Viewport>().setSettings({.mesh = "cloth"});
        ProbesDialog* dialog = &openDialog(editor);
        click(editor, *dialog, "Switch On");
        QVERIFY(!dialog->findChild<Note*>()->isVisible());
        const QImage unlit = editor.picture();
        click(editor, *dialog, "Add Lamp");
        QVERIFY(psnr(editor.picture(), unlit) < 40);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
        click(editor, *dialog, "Cancel");
        QCOMPARE(editor.picture(), unlit);
        QVERIFY(!std::filesystem::exists(scratch / "nacre.json"));

        dialog = &openDialog(editor);
        click(editor, *dialog, "Add Lamp");
        click(editor, *dialog, "Add Lamp");
        click(editor, *dialog, "Remove the lamp");
        type(editor, *dialog, "Intensity", "5");
        type(editor, *dialog, "Bottom", "3");
        const QImage lit = editor.picture();
        click(editor, *dialog, "Save");
        const ProbeColumn expected{3, 4, {1, 1, 1}, {1, 1, 1}, {{-45, 1, -0.5F, {1, 1, 1}, 5}}};
        QVERIFY(loadProject(scratch.folder()).settings.probes == expected);
        QCOMPARE(editor.picture(), lit);
    }

    void itStaysBesideTheModelWithEveryLamp() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"), smallPicture);
        editor.window.setGeometry(0, 0, 1366, 730);
        editor.settle();
        ProbesDialog& dialog = openDialog(editor);
        for (std::size_t lamp = 0; lamp < mostProbeLamps; ++lamp) {
            QCOMPARE(click(editor, dialog, "Add Lamp").isEnabled(), lamp + 1 < mostProbeLamps);
        }
        const auto& viewport = editor.find<Viewport>();
        QVERIFY(editor.window.geometry().contains(dialog.geometry()));
        QVERIFY(dialog.x() > viewport.mapToGlobal(QPoint(viewport.width() * 2 / 3, 0)).x());
    }

    void theColumnIsFittedToTheMesh() {
        const Scratch scratch;
        scratch.write("a.nmat", "{}");
        scratch.write("nacre.json", R"({"probes": {"bottom": 5, "top": 9}})");
        const Path model = scratch.write("tall.obj", "v 0 0 0\nv 1 0 0\nv 0 1.75 0\nf 1 2 3\n");
        EditorRig editor(scratch.folder(), smallPicture);
        editor.find<Viewport>().setSettings({.mesh = toUtf8(model)});
        editor.settle();
        ProbesDialog& dialog = openDialog(editor);
        click(editor, dialog, "Fit to Mesh");
        click(editor, dialog, "Save");
        QVERIFY(editor.document.project().settings.probes == ProbeColumn({0, 1.75F}));
    }

    void probesThatCannotBeReadAreNotReplaced() {
        const Scratch scratch;
        scratch.write("a.nmat", "{}");
        const std::string settings = R"({"probes": {"lamps": [{"colour": 1}]}})";
        const Path file = scratch.write("nacre.json", settings);
        EditorRig editor(scratch.folder(), smallPicture);
        ProbesDialog& dialog = openDialog(editor);
        click(editor, dialog, "Add Lamp");
        editor.answerNextBox(QMessageBox::Ok);
        click(editor, dialog, "Save");
        QVERIFY(dialog.isVisible());
        QCOMPARE(readText(file), settings);
    }
};

QTEST_MAIN(ProbesDialogTest)
#include "probes_dialog_test.moc"
