// Conversion, presets and the PBR check in the real window.
#include "core/convert/surface_inputs.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/label_texts.h"
#include "tests/gui/named_widget.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/viewport/pbr_legend.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

void choose(EditorRig& editor, const QString& text) {
    command(editor.window, text).trigger();
    editor.settle();
}

void click(const QWidget& dialog, const QString& button) {
    QTest::mouseClick(&shown<QAbstractButton>(dialog, button), Qt::LeftButton);
}

/// What the dialog says once it has worked the conversion out, or has failed to.
QString outcomeOf(const QWidget& dialog) {
    const auto isDone = [&] {
        return shown<QPushButton>(dialog, "Convert").isEnabled() || textOf(dialog).contains("cannot");
    };
    if (!QTest::qWaitFor(isDone, patienceMilliseconds)) {
        throw std::runtime_error("the conversion never ended");
    }
    QCoreApplication::processEvents(); // New labels are shown by an event.
    return textOf(dialog);
}

std::ptrdiff_t countFiles(const Scratch& scratch) {
    return std::distance(fs::directory_iterator(scratch.folder()), {});
}

} // namespace

class SurfaceToolsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void convertingIsShownFirstAndUndoneInOneStep() {
        const Scratch scratch;
        scratch.write("mask.png",
                      paint(256, 256, [](int x, int) { return x < 128 ? qRgb(0, 0, 0) : qRgb(255, 0, 0); }));
        const Path plate = scratch.write(
            "a.nmat", nmat(R"("surface": {"baseColor": [0.63, 0.28, 0.12], "metallic": {"texture": "mask.png"}})"));
        const Path dull = scratch.write(
            "dull.nmat", R"({"nacre": 1, "parent": "a.nmat", "features": {"surface": {"roughness": 1}}})");
        EditorRig editor(scratch.folder(), mediumPicture);
        const QImage before = editor.picture();
        const Project original = editor.document.project();

        QString byImages;
        QString byNode;
        editor.onNextDialog([&](QWidget& dialog) {
            byImages = outcomeOf(dialog);
            click(dialog, "Use a node");
            byNode = outcomeOf(dialog);
            click(dialog, "Cancel");
        });
        choose(editor, "Convert to Spec-gloss…");
        VERIFY_CONTAINS(byImages, "a new image, 256 by 256");
        VERIFY_CONTAINS(byImages, "levels of 255 on average");
        VERIFY_CONTAINS(byImages, "The two look the same");
        VERIFY_CONTAINS(byImages, "stay metal-rough");
        VERIFY_CONTAINS(byNode, "a new node");
        QCOMPARE(countFiles(scratch), 3);
        QVERIFY(editor.document.modifiedFiles().empty());

        bool writesInTheBackground = false;
        editor.onNextDialog([&](QWidget& dialog) {
            outcomeOf(dialog);
            QTest::keyClick(&dialog, Qt::Key_Return);
            writesInTheBackground = dialog.isVisible() && editor.document.modifiedFiles().empty();
        });
        choose(editor, "Convert to Spec-gloss…");
        QVERIFY(writesInTheBackground);
        const Project& project = editor.document.project();
        QCOMPARE(workflowOf(project.resolved(plate)), Workflow::SpecGloss);
        QCOMPARE(workflowOf(project.resolved(dull)), Workflow::MetalRough);
        QVERIFY(fs::exists(scratch / "a-specular.png"));
        QVERIFY(psnr(editor.picture(), before) > samePictureDecibels);
        QCOMPARE(describeAll(editor.find<ProblemsPanel>().problems()), "");

        editor.undo();
        QVERIFY(project.own(plate) == original.own(plate) && project.own(dull) == original.own(dull));

        fs::remove(scratch / "mask.png");
        QString failure;
        editor.onNextDialog([&](QWidget& dialog) {
            failure = outcomeOf(dialog);
            click(dialog, "Convert");
            click(dialog, "Cancel");
        });
        choose(editor, "Convert to Spec-gloss…");
        VERIFY_CONTAINS(failure, "mask.png: cannot be read");
        QVERIFY(editor.document.modifiedFiles().empty());
    }

    void aPresetMendsWhatProblemsAndTheHeatMapShow() {
        const Scratch scratch;
        scratch.write("soot.png", solid(qRgb(5, 5, 5)));
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"texture": "soot.png"}})"));
        EditorRig editor(scratch.folder(), mediumPicture);
        const auto problems = [&] {
            return describeAll(editor.find<ProblemsPanel>().problems());
        };
        const auto middle = [&] {
            return editor.picture().pixelColor(editor.picture().rect().center());
        };
        VERIFY_CONTAINS(problems(), "too dark for a non-metal");

        auto& view = named<QComboBox>(editor.window, "View");
        QTest::keyClick(&view, Qt::Key_End);
        editor.settle();
        QCOMPARE(view.currentText(), "PBR check");
        QCOMPARE(middle().name(), "#2f6bff");
        QVERIFY(editor.find<PbrLegend>().isVisible());
        VERIFY_CONTAINS(textOf(editor.find<PbrLegend>()), "Too dark for a non-metal|below sRGB 30");

        choose(editor, "Gold");
        QVERIFY(surfaceInputs(editor.document.current().resolved).reflection.value == Input(Constant(1)));
        QCOMPARE(problems(), "");
        QCOMPARE(middle().saturation(), 0);
        editor.undo();
        QCOMPARE(middle().name(), "#2f6bff");

        QTest::keyClick(&view, Qt::Key_Home);
        editor.settle();
        QVERIFY(!editor.find<PbrLegend>().isVisible() && middle().saturation() < 128);
    }
};

QTEST_MAIN(SurfaceToolsTest)
#include "surface_tools_test.moc"
