// The Variants tab, the project's settings and the export, in the real window.
#include "tests/document/roughness.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/code/code_view.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/variants/advice_page.h"
#include "widgets/variants/bar_chart.h"
#include "widgets/variants/counts_label.h"
#include "widgets/variants/export_dialog.h"
#include "widgets/variants/settings_dialog.h"
#include "widgets/variants/table_view.h"
#include "widgets/variants/variants_panel.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/header_choice.h"
#include "widgets/window/live_link_button.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>

using namespace nacre;
using namespace nacre::test;

namespace {

void openTab(EditorRig& editor, const QString& start) {
    for (QTabBar* bar : editor.window.findChildren<QTabBar*>()) {
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index) {
            if (bar->tabText(index).startsWith(start)) {
                editor.click(*bar, bar->tabRect(index).center());
                return;
            }
        }
    }
    throw std::logic_error("no tab starts with " + start.toStdString());
}

void check(QWidget& dialog, const QString& name) {
    QTest::mouseClick(dialog.findChild<QCheckBox*>(name), Qt::LeftButton, {}, QPoint(8, 8));
}

void writeProject(const Scratch& scratch) {
    scratch.write("dark.nmat", nmat(R"("emissive": {"intensity": 0}, "uv": {"tiling": [2, 2]})"));
    scratch.write("lamp.nmat", nmat(R"("glitter": {"switch": "runtime"})"));
}

} // namespace

class VariantsTabTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void theTabShowsCausesMaterialsAndPrograms() {
        const Scratch scratch;
        writeProject(scratch);
        EditorRig editor(scratch.folder(), smallPicture);
        openTab(editor, "Variants");
        VERIFY_CONTAINS(editor.find<BarChart>("variants").accessibleDescription(), "Glitter at runtime: 1");

        openTab(editor, "Materials");
        auto& matrix = editor.find<TableView>("variants");
        const QModelIndex lampsGlitter = matrix.model()->index(1, matrix.model()->columnCount() - 1);
        QCOMPARE(lampsGlitter.data().toString(), "R");
        QCOMPARE(matrix.model()->headerData(2, Qt::Horizontal).toString(), "UV\ntransform");
        editor.click(*matrix.viewport(), matrix.visualRect(lampsGlitter).center());
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.document.current().file, scratch / "lamp.nmat");

        openTab(editor, "Programs");
        auto& programs = editor.find<TableView>("variants");
        QCOMPARE(programs.model()->rowCount(), 4);
        programs.sortByColumn(2, Qt::DescendingOrder);
        QCOMPARE(programs.model()->index(0, 0).data().toString(), "lamp");
        editor.click(*programs.viewport(), programs.visualRect(programs.model()->index(0, 0)).center());
        EVENTUALLY(editor.find<CodeView>("variants").toPlainText().contains("discGlitter(fragment"));

        const std::optional<std::size_t> chosen = programs.currentRow();
        programs.sortByColumn(2, Qt::AscendingOrder);
        QVERIFY(programs.currentRow() == chosen && programs.currentIndex().row() == 3);
        auto& close = named<QToolButton>(editor.window, "Close the code");
        editor.click(close);
        QVERIFY(!close.isVisible());
    }

    void aSavingIsOneClickAndOneUndo() {
        const Scratch scratch;
        writeProject(scratch);
        EditorRig editor(scratch.folder(), smallPicture);
        const QImage picture = editor.picture();
        openTab(editor, "Variants");
        openTab(editor, "Savings (2)");
        editor.click(named<QPushButton>(editor.find<AdvicePage>(), "Apply: Make Glitter dynamic in lamp"));
        VERIFY_CONTAINS(editor.counts(), "3 programs");
        QVERIFY(editor.document.isModified(scratch / "lamp.nmat"));
        editor.undo();
        VERIFY_CONTAINS(editor.counts(), "4 programs");
        QVERIFY(editor.document.modifiedFiles().empty());

        editor.click(named<QPushButton>(editor.find<AdvicePage>(), "Apply: Switch off Emissive in dark"));
        QVERIFY(!editor.find<ToggleSwitch>("features.emissive").isChecked());
        QCOMPARE(editor.picture(), picture);
    }

    void twoHundredMaterialsAreBroughtUnderTheBudgetAndBack() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"pipeline": {"keywords": ["fog"]}, "budgets": {"programs": 3}})");
        const std::array features{R"("surface": {})", R"("emissive": {})", R"("rim": {"switch": "runtime"})"};
        for (std::size_t index = 0; index < 200; ++index) {
            scratch.write("m" + std::to_string(index) + ".nmat", nmat(features[index % features.size()]));
        }
        EditorRig editor(scratch / "m0.nmat", smallPicture);
        VERIFY_CONTAINS(editor.counts(), "7 programs over budget");
        auto& counts = editor.find<CountsLabel>();
        editor.click(counts, QPoint(counts.width() - 40, counts.height() / 2));
        auto& page = editor.find<AdvicePage>();
        QVERIFY(!page.visibleRegion().isEmpty());
        QCOMPARE(editor.window.findChild<QLabel*>("excess")->text(), "4 too many");
        const auto apply = [&](const QString& list, const QString& title, const QString& promise) {
            openTab(editor, list);
            auto& button = named<QPushButton>(page, "Apply: " + title);
            VERIFY_CONTAINS(button.accessibleDescription(), promise);
            editor.click(button);
        };
        apply("Less for the game", "Leave out the Fog keyword", "−3 programs\nstill 1 too many");
        VERIFY_CONTAINS(editor.counts(), "4 programs over budget");
        QVERIFY(loadProject(scratch.folder()).settings.keywords.empty());
        apply("Changed look", "Switch off Emissive in all 67 materials", "67 materials change their look.");
        VERIFY_CONTAINS(editor.counts(), "3 programs");
        QVERIFY(!editor.counts().contains("over budget"));

        editor.undo();
        editor.undo();
        VERIFY_CONTAINS(editor.counts(), "7 programs over budget");
        apply("Less for the game", "Leave out the Fog keyword", "still 1 too many");
        editor.undo();
        QVERIFY(editor.document.modifiedFiles().empty());
        QCOMPARE(loadProject(scratch.folder()).settings.keywords, std::vector<std::string>{"fog"});
    }

    void withNoCutLeftSavingsSaysWhyAndNamesWhatIsTooDear() {
        const Scratch scratch;
        scratch.write("nacre.json",
                      R"({"pipeline": {"passes": ["forward"]}, "budgets": {"programs": 1, "instructions": 10}})");
        scratch.write("plain.nmat", "{}");
        scratch.write("worn.nmat", nmat(R"("surface": {"roughness": {"node": "n"}})", R"("n": {"type": "noise"})"));
        EditorRig editor(scratch.folder(), smallPicture);
        openTab(editor, "Variants");
        openTab(editor, "Savings");
        auto& page = editor.find<AdvicePage>();
        auto& open = named<QPushButton>(page, "Open: worn");
        editor.click(open);
        QCOMPARE(editor.document.current().file, scratch / "worn.nmat");

        openTab(editor, "Same look");
        auto& raise = named<QPushButton>(page, "Apply: Raise the budget to 2");
        VERIFY_CONTAINS(raise.accessibleDescription(), "plain (1), worn (1)");
        editor.click(raise);
        QCOMPARE(loadProject(scratch.folder()).settings.programBudget, 2);
        editor.undo();
        QCOMPARE(loadProject(scratch.folder()).settings.programBudget, 1);
    }

    void texturesThatAreTooLargeAreHalvedInOneStep() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"budgets": {"textureSide": 2}, "textureSizes": {"raw": 64}})");
        scratch.write("wall.png", solid(qRgb(90, 90, 90)).scaled(16, 16));
        for (int index = 0; index < 50; ++index) {
            scratch.write(
                "m" + std::to_string(index) + ".nmat",
                nmat(R"("surface": {"baseColor": {"texture": "wall.png"}, "roughness": {"texture": "wall.png"}})"));
        }
        EditorRig editor(scratch.folder(), smallPicture);
        openTab(editor, "Variants");
        openTab(editor, "Savings");
        openTab(editor, "Too dear (50)");
        auto& page = editor.find<AdvicePage>();
        QVERIFY(page.findChild<QScrollArea*>()->widget()->findChildren<QPushButton*>().size() < 50);
        const auto problems = [&] {
            return describeAll(editor.find<ProblemsPanel>().problems());
        };
        editor.click(named<QPushButton>(page, "Apply: Ship no texture larger than 2 on a side"));
        QVERIFY(!problems().contains("on a side"));
        editor.undo();
        VERIFY_CONTAINS(problems(), "the budget is 2 on a side");
        QCOMPARE(loadProject(scratch.folder()).settings.textureSizes.at(TextureFamily::Raw), 64);
    }

    void settingsAreCountedBeforeTheyAreSavedAndABudgetWarns() {
        const Scratch scratch;
        writeProject(scratch);
        EditorRig editor(scratch.folder(), smallPicture);
        QString foretold;
        editor.onNextDialog([&](QWidget& dialog) {
            check(dialog, "fog");
            check(dialog, "metal");
            QTest::mouseClick(&named<QToolButton>(dialog, "Add a tier"), Qt::LeftButton);
            QCoreApplication::processEvents();
            check(dialog, "keep.uv");
            QTest::keyClicks(&named<QLineEdit>(dialog, "Programs in the pack"), "8");
            if (QTest::qWaitFor([&] { return !static_cast<SettingsDialog&>(dialog).busy(); }, patienceMilliseconds)) {
                foretold = dialog.findChild<QLabel*>("outcome")->text();
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press(Qt::Key_Comma, Qt::ControlModifier);
        QCOMPARE(foretold, "9 programs, which is over the budget");
        VERIFY_CONTAINS(editor.counts(), "9 programs over budget");
        const ProjectSettings saved = loadProject(scratch.folder()).settings;
        QCOMPARE(saved.targets.back(), Target::Metal);
        QVERIFY(saved.tiers == std::vector<QualityTier>({{"low", {"uv"}}}));
        const Diagnostics problems = editor.find<ProblemsPanel>().problems();
        QVERIFY(!hasErrors(problems));
        VERIFY_CONTAINS(describeAll(problems), "Fog keyword (4)");
    }

    void theViewportShowsATier() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"pipeline": {"quality": [{"name": "low", "drop": ["emissive"]}]}})");
        scratch.write("a.nmat", nmat(R"("emissive": {})"));
        EditorRig editor(scratch.folder(), smallPicture);
        const QImage full = editor.picture();
        QTest::keyClick(&named<QComboBox>(editor.window, "Quality"), Qt::Key_Down);
        editor.settle();
        const QImage low = editor.picture();
        QVERIFY(low != full);
        editor.click(editor.find<ToggleSwitch>("features.emissive"));
        QCOMPARE(editor.picture(), low);
    }

    void anExportReportsItsSizesAndCanBeCancelled() {
        const Scratch scratch;
        writeProject(scratch);
        EditorRig editor(scratch.folder(), smallPicture);
        editor.answerFileDialog(scratch / "a.npack");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        auto* dialog = editor.window.findChild<ExportDialog*>();
        VERIFY_CONTAINS(named<BarChart>(*dialog, "Sizes by kind").accessibleDescription(), "Programs for Vulkan: ");
        QCOMPARE(orThrow(Pack::open(scratch / "a.npack")).contents().programs, 4U);
        QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);

        ExportDialog cancelled(scratch / "b.npack", &editor.window);
        cancelled.setAttribute(Qt::WA_DeleteOnClose, false);
        cancelled.show();
        const ExportOptions options = cancelled.following({});
        QTest::mouseClick(cancelled.findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(exportPack(editor.document.project(), scratch / "b.npack", options).cancelled);
        QVERIFY(!std::filesystem::exists(scratch / "b.npack"));
    }

    void aPackUnderAnotherExtensionIsRefused() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"), smallPicture);
        editor.answerFileDialog(scratch / "wall.png");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(editor.find<QMessageBox>().text(), "wall.png: its name must end in .npack");
        QVERIFY(!std::filesystem::exists(scratch / "wall.png"));
    }

    void anExportOverBudgetAsksForNoFileAndLeadsToTheVariants() {
        const Scratch scratch;
        writeProject(scratch);
        scratch.write("nacre.json", R"({"budgets": {"programs": 3}})");
        EditorRig editor(scratch.folder(), smallPicture);
        const auto& variants = editor.find<VariantsPanel>();
        QVERIFY(variants.visibleRegion().isEmpty());
        QString said;
        editor.onNextDialog([&](QWidget& dialog) {
            const auto* box = qobject_cast<QMessageBox*>(&dialog);
            said = box == nullptr ? "Which file?" : box->text();
            QTest::keyClick(&dialog, box == nullptr ? Qt::Key_Escape : Qt::Key_Return);
        });
        editor.press(Qt::Key_E, Qt::ControlModifier);
        EVENTUALLY(!said.isEmpty());
        VERIFY_CONTAINS(said, "needs 4 programs, more than its budget of 3");
        EVENTUALLY(!variants.visibleRegion().isEmpty());
    }

    void anExportWritesTheHeaderThatWasChosenForItsProject() {
        const Scratch scratch;
        scratch.write("art/old wall.nmat", "{}");
        scratch.write("art/nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward"]}})");
        scratch.write("other/a.nmat", "{}");
        EditorRig editor(scratch / "art", smallPicture);
        auto& choice = *editor.window.findChild<HeaderChoice*>();

        const Path theirs = scratch.write("game.h", "int main();");
        editor.answerFileDialog(theirs);
        choice.trigger();
        QVERIFY(!choice.isChecked());
        VERIFY_CONTAINS(editor.find<QMessageBox>().text(), "game.h");
        editor.find<QMessageBox>().close();

        editor.answerFileDialog(scratch / "names");
        choice.trigger();
        editor.document.open(scratch / "other");
        QVERIFY(!choice.isChecked());
        editor.document.open(scratch / "art");
        QVERIFY(choice.isChecked());
        editor.answerFileDialog(scratch / "a.npack");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "names.h")), "names_materials_old_wall");
        editor.find<ExportDialog>().close();

        choice.trigger();
        std::filesystem::remove(scratch / "names.h");
        editor.answerFileDialog(scratch / "b.npack");
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(std::filesystem::exists(scratch / "b.npack") && !std::filesystem::exists(scratch / "names.h"));
    }

    void exportOnChangeFollowsEditsAndIsRemembered() {
        using State = ExportOnChange::State;
        const Scratch scratch;
        scratch.write("art/wall.nmat", withRoughness(0.25));
        const Path pack = scratch / "game.npack";
        const auto packedRoughness = [&] {
            const MaterialInstance wall = orThrow(orThrow(Pack::open(pack)).material("wall"));
            return orThrow(wall.get(orThrow(wall.parameter("features.surface.roughness")))).floats[0];
        };
        EditorRig editor(scratch / "art", smallPicture);
        auto& button = editor.find<LiveLinkButton>();
        editor.answerFileDialog(pack);
        editor.click(button);
        EVENTUALLY_EQUAL(button.link().state(), State::UpToDate);
        QVERIFY(button.isChecked());

        // A drag, with steps that come while an export runs. Nothing is saved.
        for (const double roughness : {0.3, 0.4, 0.5, 0.6, 0.75}) {
            setRoughness(editor.document, roughness);
            QCOMPARE(button.link().state(), State::Exporting);
            QTest::qWait(30);
        }
        EVENTUALLY_EQUAL(button.link().state(), State::UpToDate);
        QCOMPARE(packedRoughness(), 0.75F);

        scratch.write("art/sign.nmat", nmat(R"("surface": {"baseColor": {"texture": "sign.png"}})"));
        EVENTUALLY_EQUAL(button.link().state(), State::Failed);
        QCOMPARE(button.text(), "Live link failed");
        VERIFY_CONTAINS(button.toolTip(), "sign.png");
        QCOMPARE(orThrow(Pack::open(pack)).contents().materials.size(), 1U);
        scratch.write("art/sign.png", solid(qRgb(0, 255, 0)));
        EVENTUALLY_EQUAL(button.link().state(), State::UpToDate);
        QCOMPARE(orThrow(Pack::open(pack)).contents().materials.size(), 2U);

        editor.document.open(scratch / "art/sign.nmat");
        QCOMPARE(button.link().state(), State::Off);
        editor.document.open(scratch / "art");
        EVENTUALLY_EQUAL(button.link().state(), State::UpToDate);
        QCOMPARE(packedRoughness(), 0.25F);

        // Only the export can find this one.
        std::filesystem::remove(pack);
        std::filesystem::create_directory(pack);
        setRoughness(editor.document, 0.5);
        EVENTUALLY_EQUAL(button.link().state(), State::Failed);
        VERIFY_CONTAINS(describeAll(editor.find<ProblemsPanel>().problems()), "game.npack");
        editor.press(Qt::Key_E, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(!button.isChecked());
        QVERIFY(!describeAll(editor.find<ProblemsPanel>().problems()).contains("game.npack"));
        editor.document.open(scratch / "art");
        QCOMPARE(button.link().state(), State::Off);
    }

    void theGameKeepsItsSceneUntilAnotherIsSent() {
        const Scratch scratch;
        scratch.write("art/wall.nmat", "{}");
        scratch.write("art/nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward"]}})");
        const Path pack = scratch / "game.npack";
        EditorRig editor(scratch / "art", smallPicture);
        auto& viewport = editor.find<Viewport>();
        ExportOnChange& link = editor.find<LiveLinkButton>().link();
        auto& send = *editor.window.findChild<QToolButton*>("sendScene");
        const auto sunsHeight = [&] {
            const bool isUpToDate =
                QTest::qWaitFor([&] { return link.state() == ExportOnChange::State::UpToDate; }, patienceMilliseconds);
            return isUpToDate ? orThrow(orThrow(Pack::open(pack)).environment()).sky.value_or(Sky()).toSun[1] : -1;
        };
        const auto preview = [&](const std::string& environment, float hour) {
            viewport.setSettings({.environment = environment, .lighting = {.sky = {hour, 60}}});
            editor.settle();
        };
        preview(skyEnvironment, 12);
        link.setPack(pack);
        VERIFY_NEAR(sunsHeight(), 0.5, 0.01);
        QVERIFY(!send.isVisible());

        // Not even the export that an edit brings takes the light along.
        preview(skyEnvironment, 16);
        setRoughness(editor.document, 0.3);
        VERIFY_NEAR(sunsHeight(), 0.5, 0.01);
        editor.click(send);
        VERIFY_NEAR(sunsHeight(), 0.25, 0.01);
        QVERIFY(!send.isVisible());

        preview("studio", 12);
        editor.document.open(scratch / "art");
        VERIFY_NEAR(sunsHeight(), 0.25, 0.01);
        editor.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        EVENTUALLY_EQUAL(link.state(), ExportOnChange::State::UpToDate);
        QCOMPARE(orThrow(orThrow(Pack::open(pack)).environment()).name, "studio");
        link.setPack({});
    }
};

QTEST_MAIN(VariantsTabTest)
#include "variants_tab_test.moc"
