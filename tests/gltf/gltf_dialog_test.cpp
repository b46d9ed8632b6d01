// Exports glTF from the window.
#include "tests/gltf/exported.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/note.h"
#include "widgets/problems/problems_panel.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>

using namespace nacre;
using namespace nacre::test;

namespace {

void press(QWidget& dialog, QDialogButtonBox::StandardButton button) {
    QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
}

} // namespace

class GltfDialogTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void unsavedEditsAreExportedAndLossesAreShown() {
        const Scratch scratch;
        EditorRig rig(scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"node": "n"}}, "stencil": {})",
                                                   R"("n": {"type": "noise"})")),
                      smallPicture);
        rig.document.edit("Roughen", [](MaterialEditor& editor) {
            editor.setInput({{DefinitionKind::Feature, "surface"}, "roughness"}, Constant(0.75));
        });
        QString foreseen;
        rig.onNextDialog([&](QWidget& dialog) {
            foreseen = dialog.findChild<Note*>()->content().text;
            dialog.findChild<QComboBox*>("mesh")->setCurrentText("Cube");
            dialog.findChild<QComboBox*>("size")->setCurrentText("256 × 256");
            rig.answerFileDialog(scratch / "out");
            press(dialog, QDialogButtonBox::Ok);
        });
        command(rig.window, "Export as glTF…").trigger();
        rig.settle();
        VERIFY_CONTAINS(foreseen, "Stencil is left out");
        VERIFY_CONTAINS(describeAll(rig.find<ProblemsPanel>().problems()), "Stencil is left out");
        const Glb glb(scratch / "out.glb");
        COMPARE_JSON(glb.json()["meshes"][0]["name"], "cube");
        COMPARE_JSON(glb.material("/pbrMetallicRoughness/roughnessFactor"), 0.75);
        QCOMPARE(glb.image("/pbrMetallicRoughness/baseColorTexture").width(), 256);
    }
};

QTEST_MAIN(GltfDialogTest)
#include "gltf_dialog_test.moc"
