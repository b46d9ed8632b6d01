#include "core/flow/flow_file.h"
#include "tests/gui/editor_rig.h"
#include "widgets/flowpaint/map_canvas.h"
#include "widgets/flowpaint/model_canvas.h"
#include "widgets/viewport/viewport.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>
#include <QWindow>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

/// A black plane with a white spot in its middle, paused, with the painter in hand on a new map.
class PainterRig : public EditorRig {
public:
    explicit PainterRig(const Scratch& scratch, std::string_view flowInputs = "", const QString& side = "256")
        : EditorRig(writeMaterial(scratch, flowInputs), mediumPicture) {
        find<Viewport>().setSettings({.mesh = "plane", .surfaceView = SurfaceView::BaseColor});
        onNextDialog([side](QWidget& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText(QString("%1 × %1").arg(side));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        click(*window.findChild<QToolButton*>("tool"));
        scrubTo(0.1);
    }

    const FlowMap& map() { return *window.findChild<FlowPainter*>()->map(); }

    QPoint onMap(double u, double v) {
        const QRectF area = find<MapCanvas>().mapArea();
        return QPointF(area.x() + u * area.width(), area.y() + v * area.height()).toPoint();
    }

    void combMap(QPointF fromUv, QPointF toUv) {
        drag(find<MapCanvas>(), onMap(fromUv.x(), fromUv.y()), onMap(toUv.x(), toUv.y()));
    }

    void scrubTo(double phase) {
        auto& scrubber = find<QSlider>("timeBar");
        drag(scrubber, {1, 5}, {qRound(phase * scrubber.width()), 5});
    }

    /// In pixels, between two moments at which one phase of the flow shows almost alone.
    QPointF spotMove() {
        scrubTo(0.45);
        const QPointF before = spot();
        scrubTo(0.55);
        return spot() - before;
    }

private:
    static Path writeMaterial(const Scratch& scratch, std::string_view flowInputs) {
        scratch.write("spot.png", paint(64, 64, [](int x, int y) {
                          return std::hypot(x - 31.5, y - 31.5) < 3 ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
                      }));
        return scratch.write("river.nmat", nmat(fmt::format(R"("surface": {{"baseColor": {{"texture": "spot.png"}}}},
            "flow": {{"enabled": false, "scatter": 0, "strength": 0.2{}}})",
                                                            flowInputs)));
    }

    QPointF spot() {
        const QImage image = picture();
        const int reach = image.height() / 6;
        QPointF sum;
        int count = 0;
        for (int y = -reach; y < reach; ++y) {
            for (int x = -reach; x < reach; ++x) {
                if (qGray(image.pixel(image.rect().center() + QPoint(x, y))) > 200) {
                    sum += QPointF(x, y);
                    ++count;
                }
            }
        }
        return count > 0 ? sum / count : throw std::logic_error("the spot is not in the picture");
    }
};

} // namespace

class FlowPainterTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void thePictureMovesThePaintedWay_data() {
        QTest::addColumn<bool>("onModel");
        QTest::addColumn<QPoint>("way");
        QTest::addColumn<QString>("flowInputs");
        QTest::newRow("rightward on the model") << true << QPoint(1, 0) << "";
        QTest::newRow("upward on the model, green flipped") << true << QPoint(0, -1) << R"(, "flipV": true)";
        QTest::newRow("down and right on the map, red flipped") << false << QPoint(1, 1) << R"(, "flipU": true)";
    }

    void thePictureMovesThePaintedWay() {
        QFETCH(const bool, onModel);
        QFETCH(const QPoint, way);
        QFETCH(const QString, flowInputs);
        const Scratch scratch;
        PainterRig editor(scratch, flowInputs.toStdString());
        QCOMPARE(editor.spotMove(), QPointF());
        for (int press = 0; press < 5; ++press) {
            editor.press(Qt::Key_BracketRight);
        }
        QWidget& canvas = onModel ? static_cast<QWidget&>(editor.find<ModelCanvas>()) : editor.find<MapCanvas>();
        const QPoint reach = way * (canvas.height() / 5);
        editor.drag(canvas, canvas.rect().center() - reach, canvas.rect().center() + reach);
        const QPointF move = editor.spotMove();
        const double pixels = std::hypot(move.x(), move.y());
        QVERIFY(pixels > 5);
        VERIFY_NEAR(QPointF::dotProduct(move, way) / pixels / std::hypot(way.x(), way.y()), 1, 0.02);
    }

    void aStrokeIsLiveUndoesAsOneStepAndIsSaved() {
        const Scratch scratch;
        PainterRig editor(scratch);
        const QImage atRest = editor.picture();
        auto& canvas = editor.find<MapCanvas>();
        QWindow* window = editor.window.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, canvas.mapTo(&editor.window, editor.onMap(0.3, 0.5)));
        QTest::mouseMove(window, canvas.mapTo(&editor.window, editor.onMap(0.55, 0.5)));
        editor.settle();
        QVERIFY(editor.picture() != atRest);
        QTest::mouseMove(window, canvas.mapTo(&editor.window, editor.onMap(1.2, 0.5)));
        QTest::mouseRelease(window, Qt::LeftButton, {}, canvas.mapTo(&editor.window, editor.onMap(1.2, 0.5)));
        editor.settle();
        QVERIFY(editor.map().velocityAt({0.1, 0.5}).x > 0.5);
        const QImage painted = editor.picture();

        editor.undo();
        QCOMPARE(editor.picture(), atRest);
        QVERIFY(editor.map().rgba() == FlowMap({256, 256}).rgba());
        editor.redo();
        QCOMPARE(editor.picture(), painted);

        QVERIFY(psnr(painted, editor.pictureThroughRuntime()) < samePictureDecibels);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        QVERIFY(loadFlowMap(scratch / "river-flow.png").rgba() == editor.map().rgba());
        QVERIFY(psnr(painted, editor.pictureThroughRuntime()) > samePictureDecibels);
    }

    void aStrokeOnALargeMapUploadsOnlyItsRectangle() {
        const Scratch scratch;
        PainterRig editor(scratch, "", "2048");
        const Preview& preview = editor.find<Viewport>().preview();
        const std::size_t before = preview.uploadedBytes();
        // All of a pen's events arrive within one frame.
        editor.drawWithPen(editor.find<MapCanvas>(), {editor.onMap(0.4, 0.5), editor.onMap(0.6, 0.5)}, 1);
        const double rectangleBytes = (0.35 * 2048) * (0.15 * 2048) * 4 * 4 / 3;
        const auto uploaded = static_cast<double>(preview.uploadedBytes() - before);
        // The first dabs are drawn at once, and the rest in a second frame that overlaps them.
        VERIFY_NEAR(uploaded / rectangleBytes, 1.1, 0.5);
        // The model is far smaller than the map, so it shows the mip levels.
        const QImage painted = editor.picture();
        QVERIFY(psnr(painted, editor.pictureThroughRuntime()) < samePictureDecibels);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(psnr(painted, editor.pictureThroughRuntime()) > samePictureDecibels);
    }

    void aPensPressureCountsAndItsOtherEndErases() {
        const Scratch scratch;
        PainterRig editor(scratch);
        auto& model = editor.find<ModelCanvas>();
        const QPoint reach(model.height() / 6, 0);
        const std::array<std::pair<QWidget*, QLine>, 2> strokes{
            {{&editor.find<MapCanvas>(), {editor.onMap(0.3, 0.5), editor.onMap(0.7, 0.5)}},
             {&model, {model.rect().center() - reach, model.rect().center() + reach}}}};
        for (const auto& [canvas, line] : strokes) {
            editor.drawWithPen(*canvas, line, 0.1);
            VERIFY_NEAR(editor.map().velocityAt({0.5, 0.5}).x, 0.16, 0.02);
            editor.undo();
            editor.drawWithPen(*canvas, line, 1);
            VERIFY_NEAR(editor.map().velocityAt({0.5, 0.5}).x, 0.87, 0.03);
            editor.drawWithPen(*canvas, line, 1, QPointingDevice::PointerType::Eraser);
            VERIFY_NEAR(editor.map().velocityAt({0.5, 0.5}).x, 0.11, 0.03);
            editor.undo();
            editor.undo();
        }
    }

    void eachClickOfTheVortexAddsToAnEddy() {
        const Scratch scratch;
        PainterRig editor(scratch);
        editor.press(Qt::Key_2);
        const auto& canvas = editor.find<ModelCanvas>();
        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {},
                           canvas.mapTo(&editor.window, canvas.rect().center()));
        // One dab would give 0.28.
        VERIFY_NEAR(editor.map().velocityAt({0.53, 0.5}).y, -0.48, 0.08);
        VERIFY_NEAR(editor.map().velocityAt({0.47, 0.5}).y, 0.48, 0.08);
    }

    void theKeysAlonePaint_data() {
        QTest::addColumn<bool>("onModel");
        QTest::newRow("model") << true;
        QTest::newRow("map") << false;
    }

    void theKeysAlonePaint() {
        QFETCH(const bool, onModel);
        const Scratch scratch;
        PainterRig editor(scratch);
        QWidget& canvas = onModel ? static_cast<QWidget&>(editor.find<ModelCanvas>()) : editor.find<MapCanvas>();
        canvas.setFocus(Qt::TabFocusReason);
        const auto isAtRest = [&] {
            return editor.map().rgba() == FlowMap({256, 256}).rgba();
        };
        const auto tap = [&](Qt::Key key, int times, Qt::KeyboardModifiers modifiers) {
            for (int time = 0; time < times; ++time) {
                // Qt Test's own keys would lift Shift each time.
                for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
                    QKeyEvent event(type, key, modifiers);
                    QApplication::sendEvent(&canvas, &event);
                }
            }
        };
        const OrbitCamera& camera = editor.find<Viewport>().camera();
        for (int press = 0; press < 3; ++press) {
            editor.press(Qt::Key_Left);
        }
        QVERIFY(isAtRest() && camera == OrbitCamera());
        tap(Qt::Key_Right, 6, Qt::ShiftModifier);
        const glm::vec2 combed = editor.map().velocityAt({0.5, 0.5});
        QVERIFY(combed.x > 0.5 && std::abs(combed.y) < 0.15);
        editor.undo();
        QVERIFY(isAtRest());

        // Two arrows together go diagonally.
        tap(Qt::Key_Left, 3, {});
        QTest::keyPress(&canvas, Qt::Key_Up);
        tap(Qt::Key_Left, 3, Qt::ShiftModifier);
        QTest::keyRelease(&canvas, Qt::Key_Up);
        const glm::vec2 diagonal = editor.map().velocityAt({0.48, 0.45});
        QVERIFY(diagonal.x < -0.2 && diagonal.y < -0.2);
        editor.undo();
        editor.press(Qt::Key_2);
        editor.press(Qt::Key_Return);
        QVERIFY(!isAtRest());

        const QRectF mapArea = editor.find<MapCanvas>().mapArea();
        editor.press(Qt::Key_Plus);
        editor.press(Qt::Key_Right, Qt::ControlModifier);
        editor.press(Qt::Key_Right, Qt::AltModifier);
        const OrbitCamera start;
        QCOMPARE(camera.distance < start.distance && camera.offset != start.offset &&
                     camera.yawDegrees < start.yawDegrees,
                 onModel);
        QCOMPARE(editor.find<MapCanvas>().mapArea().width() > mapArea.width(), !onModel);
    }

    void theCameraIsStillWithinReach() {
        const Scratch scratch;
        PainterRig editor(scratch);
        const Viewport& viewport = editor.find<Viewport>();
        auto& canvas = editor.find<ModelCanvas>();
        const FlowMap untouched = editor.map();
        const QPoint middle = canvas.rect().center();
        View last = viewport.view();
        const auto cameraMoved = [&] {
            return std::exchange(last, viewport.view()).eye != viewport.view().eye;
        };
        editor.drag(canvas, {10, middle.y()}, {60, middle.y()});
        QVERIFY(cameraMoved());
        editor.drag(canvas, middle, middle + QPoint(15, 0), Qt::MiddleButton);
        QVERIFY(cameraMoved());
        QVERIFY(editor.map() == untouched);
        editor.drag(canvas, middle, middle + QPoint(30, 0));
        QVERIFY(!cameraMoved() && editor.map() != untouched);

        editor.press(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(!canvas.isVisible() && !editor.find<MapCanvas>().isVisible());
    }

    void unsavedStrokesAreNeitherLostNorLeftOutOfAPack() {
        const Scratch scratch;
        PainterRig editor(scratch);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.combMap({0.3, 0.5}, {0.7, 0.5});
        QVERIFY(editor.window.isWindowModified());
        editor.answerNextBox(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        editor.answerNextBox(QMessageBox::Cancel);
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(QDir(scratch.folder()).entryList({"*.npack"}).empty());

        editor.onNextDialog([&](QWidget& question) {
            QTest::mouseClick(dynamic_cast<QMessageBox&>(question).button(QMessageBox::Save), Qt::LeftButton);
            editor.answerFileDialog("river.npack");
        });
        editor.press(Qt::Key_E, Qt::ControlModifier);
        const Shading packed = orThrow(orThrow(Pack::open(scratch / "river.npack")).shading("river", {}));
        const auto binding = std::ranges::find(packed.bindings.textures, flowMapSampler, &TextureBinding::name);
        QVERIFY(binding != packed.bindings.textures.end());
        const TextureLevel level = orThrow(readKtx2(binding->ktx2)).levels.front();
        QVERIFY(Bytes(level.texels, level.texels + level.bytesPerFace) == editor.map().rgba());
    }
};

QTEST_MAIN(FlowPainterTest)
#include "flow_painter_test.moc"
