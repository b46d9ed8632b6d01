// Views, the probe, the wipe and the texture viewer in the real window.
#include "tests/gui/clicks.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/inspect/histogram_chart.h"
#include "widgets/inspect/image_canvas.h"
#include "widgets/inspect/legend_card.h"
#include "widgets/inspect/probe_card.h"
#include "widgets/inspect/texture_viewer.h"
#include "widgets/inspect/wipe_handle.h"
#include "widgets/viewport/inspector.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/view_chooser.h"
#include "widgets/viewport/viewport.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QWheelEvent>
#include <QWindow>

using namespace nacre;
using namespace nacre::test;

namespace {

/// No card covers its middle, and the wipe moves by less than 0.3% a pixel.
constexpr QSize pictureSize(720, 400);

/// Clicks through the Inspect menu.
void choose(EditorRig& editor, const QStringList& path) {
    QMenu* menu = &editor.find<Viewport>().inspector().menu();
    menu->popup({20, 20});
    for (const QString& label : path) {
        const QList<QAction*> actions = menu->actions();
        QAction* action = actions.at(std::ranges::find(actions, label, &QAction::iconText) - actions.begin());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        menu = action->menu<QMenu*>();
        if (menu != nullptr && !QTest::qWaitFor([&] { return menu->isVisible(); }, patienceMilliseconds)) {
            throw std::runtime_error("the submenu did not open");
        }
    }
    editor.settle();
}

/// As the window shows it, at a share of the width and at half the height.
QString colorAt(EditorRig& editor, double share) {
    auto& area = editor.find<PictureArea>();
    return area.grab().toImage().pixelColor(qRound(share * area.width()), area.height() / 2).name();
}

QString probed(EditorRig& editor, double share, const QString& label) {
    auto& area = editor.find<PictureArea>();
    QTest::mouseMove(editor.window.windowHandle(),
                     area.mapTo(&editor.window, QPoint(qRound(share * area.width()), area.height() / 2)));
    editor.settle();
    const std::vector<ProbeCard::Row>& rows = editor.find<ProbeCard>().rows();
    const auto row = std::ranges::find(rows, label, &ProbeCard::Row::label);
    return row == rows.end() ? "nothing" : row->numbers.join(' ');
}

void showBaseColor(EditorRig& editor) {
    editor.find<Viewport>().setSettings({.mesh = "sphere", .surfaceView = SurfaceView::BaseColor});
    editor.settle();
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aViewIsChosenExplainedAndProbed() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": [0.25, 0.5, 1]}, "clearcoat": {"roughness": 0.2})"));
        scratch.write("b.nmat", nmat(""));
        EditorRig editor(scratch.folder(), pictureSize);
        const QString counts = editor.counts();
        auto& legend = editor.find<LegendCard>();
        auto& chooser = editor.find<ViewChooser>();
        QVERIFY(!legend.isVisible() && chooser.findData("sheen.color") < 0);

        editor.click(chooser);
        clickItem(chooser, chooser.findData("clearcoat.roughness"));
        editor.settle();
        QCOMPARE(colorAt(editor, 0.5), "#333333");
        QVERIFY(legend.isVisible());
        QCOMPARE(legend.legend().title, "Clear coat: Roughness");
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
        QCOMPARE(editor.counts(), counts);

        editor.press(Qt::Key_P, Qt::AltModifier);
        QCOMPARE(probed(editor, 0.5, "Base colour"), "0.250 0.500 1.000");
        QCOMPARE(probed(editor, 0.51, "Clear coat: Roughness"), "0.200");
        QCOMPARE(probed(editor, 0.05, "Base colour"), "nothing");

        editor.document.setCurrent(scratch / "b.nmat");
        editor.settle();
        QCOMPARE(chooser.currentText(), "Clear coat: Roughness");
        QCOMPARE(probed(editor, 0.5, "Clear coat: Roughness"), "nothing");
        QCOMPARE(probed(editor, 0.51, "Occlusion"), "1.000");
        editor.press(Qt::Key_P, Qt::AltModifier);
        QVERIFY(!editor.find<ProbeCard>().isVisible());
    }

    void theWipeIsDraggedBetweenTwoMaterials() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": [1, 0, 0]})"));
        scratch.write("b.nmat", nmat(R"("surface": {"baseColor": [0, 0, 1]})"));
        EditorRig editor(scratch.folder(), pictureSize);
        showBaseColor(editor);
        choose(editor, {"Compare with Material", "b"});
        QCOMPARE(colorAt(editor, 0.45) + colorAt(editor, 0.55), "#0000ff#ff0000");

        auto& area = editor.find<PictureArea>();
        auto& wipe = editor.find<WipeHandle>();
        const View before = editor.find<Viewport>().view();
        const QPoint grip = wipe.rect().center();
        editor.drag(wipe, grip, grip + QPoint(area.width() * 8 / 100, 20));
        VERIFY_NEAR(wipe.share(), 0.58, 0.003);
        QCOMPARE(colorAt(editor, 0.55) + colorAt(editor, 0.61), "#0000ff#ff0000");
        QVERIFY(editor.find<Viewport>().view() == before);
        editor.press(Qt::Key_Left);
        VERIFY_NEAR(wipe.share(), 0.56, 0.003);

        editor.press(Qt::Key_P, Qt::AltModifier);
        QCOMPARE(probed(editor, 0.5, "Base colour"), "0.000 0.000 1.000");
        QCOMPARE(probed(editor, 0.6, "Base colour"), "1.000 0.000 0.000");

        // Both sides follow the camera.
        editor.drag(area, {area.width() / 3, area.height() / 2}, {area.width() / 3 + 60, area.height() / 2});
        QVERIFY(editor.find<Viewport>().view() != before);
        QCOMPARE(area.otherPicture().pixel(5, 5), area.picture().pixel(5, 5));

        editor.document.remove({scratch / "b.nmat"});
        editor.settle();
        QVERIFY(!wipe.isVisible());
        QCOMPARE(colorAt(editor, 0.45), "#ff0000");
    }

    void theSavedSideIgnoresEditsUntilTheyAreSaved() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": [1, 0, 0]})"));
        EditorRig editor(scratch.folder(), pictureSize);
        showBaseColor(editor);
        editor.press(Qt::Key_S, Qt::AltModifier);
        editor.document.edit("Green", [](MaterialEditor& material) {
            material.setInput({{DefinitionKind::Feature, "surface"}, "baseColor"}, Constant(0, 1, 0));
        });
        editor.settle();
        QCOMPARE(colorAt(editor, 0.45) + colorAt(editor, 0.55), "#ff0000#00ff00");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(colorAt(editor, 0.45), "#00ff00");
        choose(editor, {"Stop Comparing"});
        QVERIFY(editor.find<PictureArea>().otherPicture().isNull());
    }

    void tiersAndCompressionAreComparedWithWhatEachShowsAlone() {
        const Scratch scratch;
        std::mt19937 random(1);
        scratch.write("grit.png",
                      paint(64, 64, [&](int, int) { return qRgb(pick(random, 256), pick(random, 256), 99); }));
        scratch.write("a.nmat",
                      nmat(R"("surface": {"baseColor": {"texture": "grit.png"}}, "sheen": {"color": [1, 1, 1]})"));
        scratch.write("nacre.json", R"({"nacre": 1, "pipeline": {"quality": [{"name": "low", "drop": ["sheen"]}]}})");
        EditorRig editor(scratch.folder(), pictureSize);
        auto& viewport = editor.find<Viewport>();
        const auto& area = editor.find<PictureArea>();
        const QImage full = editor.picture();
        viewport.setSettings({.quality = "low"});
        editor.settle();
        const QImage low = editor.picture();
        QVERIFY(low != full);

        choose(editor, {"Compare with Quality", "Full"});
        QCOMPARE(area.otherPicture(), full);
        QCOMPARE(area.picture(), low);
        choose(editor, {"Compare Source and Compressed"});
        QCOMPARE(viewport.settings().textures, TextureFamily::Desktop);
        QCOMPARE(area.otherPicture(), low);
        QVERIFY(area.picture() != low);
    }

    void manyMaterialsAreOfferedInRanges() {
        const Scratch scratch;
        for (int number = 10; number < 50; ++number) {
            const int blue = number == 45 ? 1 : 0;
            scratch.write(fmt::format("m{}.nmat", number),
                          nmat(fmt::format(R"("surface": {{"baseColor": [1, 0, {}]}})", blue)));
        }
        EditorRig editor(scratch.folder(), pictureSize);
        showBaseColor(editor);
        choose(editor, {"Compare with Material", "m43 – m49", "m45"});
        QCOMPARE(colorAt(editor, 0.45) + colorAt(editor, 0.55), "#ff00ff#ff0000");
    }

    void theTextureViewerShowsChannelsAndTexels() {
        const Scratch scratch;
        scratch.write("map.png", paint(4, 2, [](int x, int y) { return qRgba(60 * x, 200 * y, 7, 100); }));
        scratch.write("a.nmat", nmat(R"("surface": {"roughness": {"texture": "map.png", "channel": "g"}})"));
        scratch.write("b.nmat", nmat(R"("surface": {"baseColor": {"texture": "gone.png"}})"));
        EditorRig editor(scratch.folder(), pictureSize);
        choose(editor, {"Textures…"});
        auto& viewer = editor.find<TextureViewer>();
        auto& canvas = editor.find<ImageCanvas>();
        const auto cell = [&](const QString& name) {
            return named<QLabel>(viewer, name).text();
        };
        const auto placeOf = [&](int x, int y) {
            const QRectF area = canvas.imageArea();
            return (area.topLeft() + QPointF(x + 0.5, y + 0.5) * area.width() / 4).toPoint();
        };
        const auto shownAt = [&](int x, int y) {
            return canvas.grab().toImage().pixelColor(placeOf(x, y));
        };
        EVENTUALLY(!viewer.busy());
        QCOMPARE(shownAt(2, 1), QColor(200, 200, 200));
        QCOMPARE(cell("Mean R") + cell("Highest G") + cell("Lowest A"), "90.0200100");
        const QImage chart = editor.find<HistogramChart>().grab().toImage();
        QVERIFY(chart.pixel(200, 5) == chart.pixel(0, 5) && chart.pixel(200, 5) != chart.pixel(199, 5));

        QTest::mouseClick(&named<QAbstractButton>(viewer, "RGB"), Qt::LeftButton);
        EVENTUALLY_EQUAL(shownAt(2, 1), QColor(120, 200, 7));
        QTest::mouseClick(&named<QAbstractButton>(viewer, "A"), Qt::LeftButton);
        EVENTUALLY_EQUAL(shownAt(2, 1), QColor(100, 100, 100));

        // The wheel keeps the texel under the pointer, and a drag takes it along.
        const QPoint pointer = placeOf(3, 0);
        const double fitted = canvas.imageArea().width();
        QWheelEvent wheel(pointer, canvas.mapToGlobal(pointer), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.imageArea().width() > 1.5 * fitted);
        const QPoint start = canvas.mapTo(&viewer, pointer);
        QTest::mousePress(viewer.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(viewer.windowHandle(), start - QPoint(150, 0));
        QTest::mouseRelease(viewer.windowHandle(), Qt::LeftButton, {}, start - QPoint(150, 0));
        QVERIFY((placeOf(3, 0) - pointer + QPoint(150, 0)).manhattanLength() <= 2);
        QCOMPARE(cell("Texel R") + ' ' + cell("Texel G") + ' ' + cell("Texel B"), "180 0 7");

        editor.document.setCurrent(scratch / "b.nmat");
        EVENTUALLY(!viewer.busy());
        QCOMPARE(cell("Mean R"), "");
    }

    void aComparisonCanEndAtAnyMoment() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"), smallPicture);
        Inspector& inspector = editor.find<Viewport>().inspector();
        QTest::failOnWarning(QRegularExpression("OpenGL resources will not be destroyed"));
        for (int milliseconds = 0; milliseconds < 200; milliseconds += 15) {
            inspector.compareWith(Counterpart{Counterpart::Kind::Saved});
            QTest::qWait(milliseconds);
            inspector.compareWith({});
            editor.settle();
        }
        QVERIFY(!editor.picture().isNull());
    }

    /// Qt3D finishes making an engine on the UI thread, so one that is made and destroyed at once must not crash there.
    void aPreviewCanGoDuringItsFirstPicture() {
        const Scratch scratch;
        const Path file = scratch.write("a.nmat", "{}");
        QTest::failOnWarning(QRegularExpression("OpenGL resources will not be destroyed"));
        int pictures = 0;
        // The second is still going when the application ends.
        for (int round = 0; round < 2; ++round) {
            Preview preview;
            connect(&preview, &Preview::pictureReady, this, [&] { ++pictures; });
            preview.show({loadProject(file), {file}});
            EVENTUALLY(preview.scene() != nullptr);
            preview.draw({.size = {32, 32}}, {});
            preview.draw({.size = {48, 48}}, {});
            QVERIFY(preview.drawing());
        }
        QCOMPARE(pictures, 0);
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
