// The grid editor for drafts, and the contact sheet from the File menu.
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "tests/gui/panel_rig.h"
#include "widgets/controls/draft_canvas.h"
#include "widgets/controls/draft_presets.h"
#include "widgets/controls/scrub_field.h"

#include <QComboBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QToolButton>
#include <QWindow>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr const char* place = "features.weave.draft";

class DraftRig : public PanelRig {
public:
    DraftRig(const Scratch& scratch, const std::vector<std::string>& rows)
        : PanelRig(scratch.write(
              "a.nmat", nmat(fmt::format(R"("weave": {{"draft": {{"rows": ["{}"]}}}})", fmt::join(rows, "\", \""))))) {}

    DraftCanvas& grid() { return find<DraftCanvas>(place); }
    QPoint crossing(int column, int row) { return grid().areaOf({column, row}).center(); }
    QString rows() const { return stored(QString(place) + ".rows"); }
    void undo() { document.undoGroup().undo(); }
};

void askForSheet(EditorRig& rig, const Path& output, const QString& text = "Save Contact Sheet…") {
    rig.answerFileDialog(output);
    command(rig.window, text).trigger();
}

} // namespace

class ClothToolsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void clicksAndDragsPaintTheDraft() {
        const Scratch scratch;
        DraftRig rig(scratch, {"................", "........#......."});
        click(rig.grid(), rig.crossing(1, 0));
        QCOMPARE(rig.rows(), "[.#..............,........#.......]");
        // Its six events are more than two crossings apart, and it paints over what is there.
        drag(rig.grid(), rig.crossing(0, 1), rig.crossing(14, 1));
        QCOMPARE(rig.rows(), "[.#..............,###############.]");
        // This one starts on a raised warp, and in a repeat.
        drag(rig.grid(), rig.crossing(1, 2), rig.crossing(1, 3));
        QCOMPARE(rig.rows(), "[................,#.#############.]");
        QCOMPARE(rig.undoSteps(), 3);
        rig.undo();
        rig.undo();
        QCOMPARE(rig.rows(), "[.#..............,........#.......]");
        QVERIFY(rig.grid().draft() == rig.valueAt<Draft>(place));
    }

    void theKeyboardReachesEveryCrossing() {
        const Scratch scratch;
        DraftRig rig(scratch, {"...", "..."});
        click(rig.grid(), rig.crossing(0, 0));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space}) {
            press(key);
        }
        QCOMPARE(rig.rows(), "[#..,..#]");
    }

    void resizingGoesOnWithThePatternAndOneDragLosesNothing() {
        const Scratch scratch;
        DraftRig rig(scratch, {"##.#", "..#."});
        enter(rig.find<ScrubField>(place, "Wefts"), "3");
        QCOMPARE(rig.rows(), "[##.#,..#.,##.#]");
        enter(rig.find<ScrubField>(place, "Wefts"), "1");

        auto& warps = rig.find<ScrubField>(place, "Warps");
        QWindow* window = rig.panel.windowHandle();
        const QPoint start = warps.mapTo(&rig.panel, warps.rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start - QPoint(10, 0));
        QTest::mouseMove(window, start - QPoint(50, 0));
        QCOMPARE(rig.rows(), "[#]");
        QTest::mouseMove(window, start + QPoint(200, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + QPoint(200, 0));
        QCOMPARE(rig.rows(), "[##.###.###.###.#]");
        rig.undo();
        QCOMPARE(rig.rows(), "[##.#]");
    }

    void presetsAreChosenRecognisedAndInverted() {
        const Scratch scratch;
        DraftRig rig(scratch, {"#.", ".#"});
        auto& presets = rig.find<QComboBox>(place);
        QCOMPARE(presets.currentText(), "Plain");
        presets.setFocus();
        type("Den");
        QCOMPARE(rig.rows(), "[###.,##.#,#.##,.###]");
        click(rig.find<QToolButton>(place, "Invert"));
        QCOMPARE(rig.rows(), "[...#,..#.,.#..,#...]");
        QCOMPARE(presets.currentIndex(), -1);
        QCOMPARE(presets.placeholderText(), "Own, 4 × 4");
    }

    /// A thread that never changes sides is not woven in.
    void everyPresetHoldsTogether() {
        for (const auto& [name, draft] : draftPresets()) {
            int everUp = 0;
            int alwaysUp = (1 << draft.width) - 1;
            for (int row = 0; row < draft.height; ++row) {
                QVERIFY2(draft.rows[row] != 0 && draft.rows[row] != (1 << draft.width) - 1, qPrintable(name));
                everUp |= draft.rows[row];
                alwaysUp &= draft.rows[row];
            }
            QVERIFY2(everUp == (1 << draft.width) - 1 && alwaysUp == 0, qPrintable(name));
        }
    }

    void theSheetIsDrawnInTheBackgroundAndCanBeCancelled() {
        const Scratch scratch;
        for (const char* name : {"p/a.nmat", "p/b.nmat", "p/c.nmat"}) {
            scratch.write(name, nmat(""));
        }
        EditorRig rig(scratch / "p", smallPicture);
        askForSheet(rig, scratch / "cancelled.png");
        QTest::mouseClick(&find<QPushButton>(rig.find<QProgressDialog>()), Qt::LeftButton);
        rig.settle();
        QVERIFY(!std::filesystem::exists(scratch / "cancelled.png"));

        askForSheet(rig, scratch / "sheet");
        QVERIFY(rig.find<QProgressDialog>().isVisible());
        rig.settle();
        QVERIFY(QImage(toQString(scratch / "sheet.png")).height() > 3 * 256);
        EVENTUALLY(rig.window.findChild<QProgressDialog*>() == nullptr);
    }

    void theSheetAcrossSkiesShowsEachPreset() {
        const Scratch scratch;
        scratch.write("p/a.nmat", nmat(R"("surface": {"baseColor": [0.8, 0.02, 0.02], "roughness": 1})"));
        EditorRig rig(scratch / "p", smallPicture);
        askForSheet(rig, scratch / "skies", "Save Contact Sheet across Skies…");
        rig.settle();
        const QImage sheet(toQString(scratch / "skies.png"));
        QCOMPARE(sheet.width() / 256, 5);
        const auto meanOf = [&](int shot, QRect part) {
            const QPoint corner(16 + 258 * shot, 72);
            return sheet.copy(part.translated(corner)).scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0);
        };
        const QRect sky(4, 4, 248, 24);
        const QRect cloth(112, 112, 32, 32);
        const auto [noon, golden, overcast, storm, night] =
            std::array{meanOf(0, sky), meanOf(1, sky), meanOf(2, sky), meanOf(3, sky), meanOf(4, sky)};
        QVERIFY(noon.blue() > noon.red() + 40);
        QVERIFY(golden != noon && overcast.hsvSaturation() < noon.hsvSaturation() / 3);
        QVERIFY(storm.value() < overcast.value() && night.value() < noon.value() / 2);
        for (int shot = 0; shot < 5; ++shot) {
            QVERIFY(meanOf(shot, cloth).red() > meanOf(shot, cloth).blue() + 15);
        }
        // The low sun warms the ground.
        const QRect ground(4, 228, 24, 24);
        const auto warmthOf = [&](int shot) {
            return meanOf(shot, ground).redF() / meanOf(shot, ground).blueF();
        };
        QVERIFY(warmthOf(1) > warmthOf(4));
    }
};

QTEST_MAIN(ClothToolsTest)
#include "cloth_tools_test.moc"
