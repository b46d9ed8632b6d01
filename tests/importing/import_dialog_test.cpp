#include "core/material/material_file.h"
#include "tests/gui/label_texts.h"
#include "tests/gui/named_widget.h"
#include "tests/importing/dialog_rig.h"
#include "tests/interchange/set_checks.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/import/clash_dialog.h"
#include "widgets/import/map_row.h"
#include "widgets/import/model_report_dialog.h"
#include "widgets/import/set_list.h"
#include "widgets/viewport/picture_area.h"

#include <QLineEdit>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

void chooseRole(const MapRow& row, const QString& role) {
    const auto& box = *row.findChild<QComboBox*>();
    clickOn(box);
    clickItem(box, box.findText(role));
    EVENTUALLY_EQUAL(box.currentText(), role);
}

void typeName(const QWidget& dialog, const QString& name) {
    auto& field = shown<QLineEdit>(dialog, "Material name");
    clickOn(field);
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, name);
}

void answer(EditorRig& editor, const std::map<QString, QString>& answers, const QString& button) {
    auto& question = editor.find<ClashDialog>();
    QVERIFY(QTest::qWaitForWindowExposed(&question, patienceMilliseconds));
    for (const auto& [material, choice] : answers) {
        clickOn(shown<QAbstractButton>(shown<SegmentedControl>(question, material), choice));
    }
    clickOn(shown<QAbstractButton>(question, button));
    editor.settle();
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void guessesAreShownAndChanged() {
        const Scratch source;
        const Scratch project;
        writeNamed(source, "bark_color.png, bark_rough.png, bark_pak.png, bark_Normal.png, moss_color.png, "
                           "wall_color.png, wall_color.jpg");
        source.write("wall_Normal.png", wavyNormals(1, true));
        EditorRig editor(project.folder(), smallPicture);
        editor.drop(editor.find<PictureArea>(), {source.folder()});
        const DialogRig rig(editor);
        const ImportDialog& dialog = *rig.dialog;
        QVERIFY(QApplication::activeModalWidget() == nullptr && fs::is_empty(project.folder()));
        QCOMPARE(rig.importButton().text(), "Import 3 Materials");
        VERIFY_CONTAINS(textOf(dialog), "1 set has a guess to check");

        const auto& normal = shown<MapRow>(dialog, "bark_Normal.png");
        VERIFY_CONTAINS(textOf(normal), "Undecided");
        clickOn(shown<QAbstractButton>(normal, "DirectX"));
        VERIFY_CONTAINS(textOf(normal), "Green down, by your choice");
        const auto& packed = shown<MapRow>(dialog, "bark_pak.png");
        VERIFY_CONTAINS(textOf(packed), "Left out: its name does not say");
        chooseRole(packed, "Roughness");
        rig.settle();
        clickOn(shown<QAbstractButton>(packed, "B"));
        VERIFY_CONTAINS(textOf(shown<MapRow>(dialog, "bark_rough.png")), "bark_pak.png took its place");
        // Its thumbnail comes to show that channel, which is white.
        EVENTUALLY(shown<MapRow>(dialog, "bark_pak.png").grab().toImage().pixelColor(30, 30) == QColor(Qt::white));
        clickOn(*packed.findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly).at(0));
        rig.settle();
        chooseRole(*dialog.findChildren<MapRow*>().back(), "Opacity");

        auto& list = *dialog.findChild<SetList*>();
        clickOn(*list.viewport(), list.tickRect(1).center());
        clickOn(*list.viewport(), list.visualItemRect(list.item(2)).center());
        rig.settle();
        VERIFY_CONTAINS(textOf(dialog), "Green down, judging by its pixels");
        VERIFY_CONTAINS(textOf(dialog), "Left out: another file serves: wall_color.png, which is not a JPEG");
        typeName(dialog, "BARK");
        VERIFY_CONTAINS(textOf(dialog), "Two materials are named BARK");
        QVERIFY(!rig.importButton().isEnabled());
        typeName(dialog, "Old wall");
        rig.import();

        EVENTUALLY(rig.dialog.isNull());
        QCOMPARE(editor.document.project().members, std::set({project / "bark.nmat", project / "Old wall.nmat"}));
        QCOMPARE(texturesIn(loadMaterial(project / "bark.nmat")),
                 "alpha.opacity=bark_pak.png:a normal.map=bark_Normal.png(flipped) surface.baseColor=bark_color.png "
                 "surface.roughness=bark_pak.png:b");
        QCOMPARE(texturesIn(loadMaterial(project / "Old wall.nmat")),
                 "normal.map=wall_Normal.png(flipped) surface.baseColor=wall_color.png");
    }

    void anEditedMaterialIsNotOverwrittenUnasked() {
        const Scratch source;
        const Scratch project;
        writeNamed(source, "a_color.png, b_color.png, c_color.png");
        const std::string mine = nmat(R"("surface": {"metallic": 0.25})");
        for (const char* name : {"a.nmat", "b.nmat", "c.nmat"}) {
            project.write(name, mine);
        }
        EditorRig editor(project.folder(), smallPicture);
        editor.document.edit("Glow", [](MaterialEditor& edit) { edit.setEnabled("emissive", true); });
        const Material unsaved = editor.document.current().own;
        editor.drop(editor.find<PictureArea>(), {source.folder()});
        const DialogRig rig(editor);
        rig.import();
        VERIFY_CONTAINS(textOf(editor.find<ClashDialog>()), "Has unsaved edits. Differs in a.nmat");
        answer(editor, {{"All of them", "Replace"}}, "Cancel");
        QVERIFY(!fs::exists(project / "textures"));

        rig.import();
        answer(editor, {{"a", "Replace"}, {"b", "Keep mine"}}, "Import");
        QCOMPARE(texturesIn(editor.document.project().own(project / "a.nmat")), "surface.baseColor=a_color.png");
        QVERIFY(editor.document.modifiedFiles().empty());
        QCOMPARE(readText(project / "b.nmat"), mine);
        QCOMPARE(readText(project / "c.nmat"), mine);
        QCOMPARE(editor.document.project().members.size(), 4);
        QVERIFY(editor.document.project().members.contains(project / "c-2.nmat"));
        editor.undo();
        QCOMPARE(editor.document.current().own, unsaved);
    }

    void otherDropsAreAnswered() {
        const Scratch source;
        const Scratch project;
        project.write("texture-names.json", R"({"maps": [{"names": ["farbe"], "gives": {"baseColor": "rgb"}}]})");
        writeNamed(source, "a_farbe.png, a_ao.png");
        EditorRig editor(project.write("plain.nmat", "{}"), smallPicture);
        auto& area = editor.find<PictureArea>();
        editor.drop(area, {source / "a_farbe.png", source / "a_ao.png", source.write("a_rough.psd", "8BPS")});
        const DialogRig loose(editor);
        VERIFY_CONTAINS(textOf(shown<MapRow>(*loose.dialog, "a_rough.psd")), "Left out");
        clickOn(shown<QAbstractButton>(*loose.dialog, "Add to plain"));
        editor.settle();
        QCOMPARE(texturesIn(editor.document.current().own), "occlusion.map=a_ao.png:r surface.baseColor=a_farbe.png");

        fs::create_directory(source / "empty");
        editor.drop(area, {source / "empty"});
        const DialogRig empty(editor);
        VERIFY_CONTAINS(textOf(*empty.dialog), "No images were found");
        QVERIFY(!empty.importButton().isEnabled());
        clickOn(shown<QAbstractButton>(*empty.dialog, "Cancel"));
        EVENTUALLY(empty.dialog.isNull());

        editor.drop(area, {source.write("card.obj", "v 0 0 0\nv 180 0 0\nv 0 9 0\nvn 0 0 1\nf 1//1 2//1 3//1\n")});
        const QString report = textOf(editor.find<ModelReportDialog>());
        for (const char* line : {"1 triangle in 1 object, 180 × 9 × 0 m", "No UVs", "They agree", "It is 180 m long"}) {
            VERIFY_CONTAINS(report, line);
        }
        QCOMPARE(editor.document.project().members.size(), 1);
        source.write("coin.mtl", "newmtl gold\nKd 1 0.77 0.34\n");
        editor.drop(area,
                    {source.write("coin.obj", "mtllib coin.mtl\nusemtl gold\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")});
        QVERIFY(editor.document.project().members.contains(project / "gold.nmat"));
    }
};

QTEST_MAIN(ImportDialogTest)
#include "import_dialog_test.moc"
