// The window on a machine with no usable OpenGL, and with a disk that refuses a save.
#include "core/material/material_file.h"
#include "tests/document/roughness.h"
#include "tests/gui/editor_rig.h"
#include "tests/support/hardships.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/viewport/picture_area.h"

#include <QAbstractButton>

using namespace nacre;
using namespace nacre::test;

class HardshipsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        prepareGuiTest();
        qputenv("MESA_GL_VERSION_OVERRIDE", "2.1");
        qputenv("__EGL_VENDOR_LIBRARY_FILENAMES", "no-driver.json");
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void withNoOpenGlItEditsSavesAndSaysWhyThereIsNoPicture() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", nmat("", R"("spots": {"type": "noise"})"));
        EditorRig editor(file);
        editor.enter(editor.find<ScrubField>("features.surface.roughness"), "0.25");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(roughnessOf(loadMaterial(file)), 0.25);
        QVERIFY(editor.picture().isNull());
        VERIFY_CONTAINS(editor.find<PictureArea>().accessibleDescription(), "lacks OpenGL 3.3");
        VERIFY_CONTAINS(editor.counts(), "programs");
    }

    void theWindowStaysOpenWhenItsLastSaveFails() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", withRoughness(0.5));
        EditorRig editor(file);
        editor.enter(editor.find<ScrubField>("features.surface.roughness"), "0.25");
        {
            const ReadOnlyFolder locked(scratch.folder());
            editor.answerNextBox(QMessageBox::Save);
            editor.press(Qt::Key_Q, Qt::ControlModifier);
        }
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());
        QCOMPARE(readText(file), withRoughness(0.5));
        auto& complaint = editor.find<QMessageBox>();
        VERIFY_CONTAINS(complaint.text(), "a.nmat: cannot be written: Permission denied");
        QTest::mouseClick(complaint.button(QMessageBox::Ok), Qt::LeftButton);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(roughnessOf(loadMaterial(file)), 0.25);
    }
};

QTEST_MAIN(HardshipsTest)
#include "hardships_test.moc"
