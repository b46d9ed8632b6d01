// How the Scene tab lights and frames the model: lamps and their handles, the camera, and the saved set-ups of both.
#include "tests/scene/scene_tab_test.h"

#include "core/setups/setups.h"
#include "tests/scene/scene_rig.h"
#include "widgets/viewport/lamp_handle.h"
#include "widgets/viewport/picture_area.h"

#include <QLabel>

using namespace nacre;
using namespace nacre::test;

namespace {

/// The mean place of the pixels that are clearly red.
QPointF middleOfRed(const QImage& picture) {
    QPointF sum;
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (const QRgb color = picture.pixel(x, y); qRed(color) > 200 && qBlue(color) < qRed(color) - 30) {
                sum += QPointF(x, y);
                ++count;
            }
        }
    }
    return sum / std::max(count, 1);
}

} // namespace

void SceneTabTest::initMain() {
    prepareGuiTest();
}

void SceneTabTest::initTestCase() {
    applyTheme();
}

void SceneTabTest::aLampsHighlightFollowsItsHandle() {
    const Scratch scratch;
    SceneRig editor(scratch, R"("baseColor": 0, "roughness": 0.2)");
    auto& area = editor.find<PictureArea>();
    auto& handle = editor.named<LampHandle>("Fill light handle");
    QVERIFY(!handle.isVisible());
    editor.flip("Fill light");
    editor.enter("Fill light: Temperature", "1900");
    editor.enter("Fill light: Intensity", "4");
    editor.enter("Environment: Exposure", "-8");
    const OrbitCamera camera = editor.viewport.camera();
    const int radius = area.height() * 45 / 100;
    for (const QPoint place : {QPoint(-radius / 3, radius / 4), QPoint(radius / 5, -radius / 2)}) {
        const QPoint goal = area.rect().center() + place;
        editor.drag(area, handle.geometry().center(), goal);
        QVERIFY((handle.geometry().center() - goal).manhattanLength() <= 2);
        QVERIFY((middleOfRed(editor.picture()) - goal).manhattanLength() < radius / 8.0);
    }
    QVERIFY(editor.viewport.camera() == camera);
    const Lamp& lamp = editor.lighting().lamp(LampRole::Fill).value;
    QVERIFY(lamp.kelvin == 1900 && lamp.intensity == 4);
    VERIFY_NEAR(editor.named<ScrubField>("Fill light: Elevation").value(), glm::degrees(std::asin(lamp.toLight.y)),
                0.01);

    // Past the rim it is behind the mesh.
    editor.drag(area, handle.geometry().center(), area.rect().center() + QPoint(radius + 30, 0));
    QVERIFY(glm::dot(lamp.toLight, camera.axes()[2]) < -0.9);

    const glm::vec3 before = lamp.toLight;
    const QPoint shown = handle.pos();
    editor.drag(area, {20, 60}, {120, 60});
    QVERIFY(lamp.toLight == before && handle.pos() != shown);
    editor.showPage(0);
    QVERIFY(!handle.isVisible());
}

void SceneTabTest::aSpotShowsItsOwnRowsAndLightsLess() {
    const Scratch scratch;
    SceneRig editor(scratch);
    editor.flip("Key light");
    const QImage sunlit = editor.picture();
    const auto& cone = editor.named<ScrubField>("Key light: Cone");
    QVERIFY(!cone.isVisible());
    editor.click(*editor.named<QWidget>("Key light: Type").findChildren<QAbstractButton*>().back());
    QVERIFY(cone.isVisible());
    editor.enter("Key light: Cone", "15");
    QVERIFY(psnr(editor.picture(), sunlit) < 35);
    QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
}

void SceneTabTest::theGroundIsDrawnAsRenderDrawsIt() {
    const Scratch scratch;
    SceneRig editor(scratch);
    editor.flip("Key light");
    for (const QString& name : {QString("Ground"), QString("Key light: Shadows on")}) {
        const QImage before = editor.picture();
        editor.flip(name);
        QVERIFY(psnr(editor.picture(), before) < samePictureDecibels);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
    }
}

void SceneTabTest::aSetupIsSavedRecalledAndDeleted() {
    const Scratch scratch;
    SceneRig editor(scratch);
    const auto& list = editor.named<QComboBox>("Set-up");
    auto& erase = editor.named<QAbstractButton>("Delete Set-up");
    editor.choose("Set-up", "Sunset");
    QCOMPARE(editor.viewport.settings().environment, "sky");
    QVERIFY(editor.named<ToggleSwitch>("Fill light").isChecked() && !erase.isEnabled());

    editor.drag(editor.find<PictureArea>(), {20, 60}, {70, 60}, Qt::RightButton);
    QVERIFY(editor.named<ScrubField>("Environment: Rotation").value() > 10);
    QCOMPARE(list.currentIndex(), -1);
    editor.saveAs("Set-up", "Dusk & <i>");
    QCOMPARE(list.currentText(), "Dusk & <i>");
    QVERIFY(loadSetups(scratch.folder()).lighting.at("Dusk & <i>").lighting == editor.lighting());
    const QImage saved = editor.picture();

    editor.choose("Set-up", "Raking");
    QVERIFY(psnr(editor.picture(), saved) < 30);
    editor.choose("Set-up", "Dusk & <i>");
    QCOMPARE(editor.picture(), saved);
    editor.answerNextBox(QMessageBox::Yes);
    editor.click(erase);
    QVERIFY(loadSetups(scratch.folder()) == Setups());
    QCOMPARE(list.findText("Dusk & <i>"), -1);
}

void SceneTabTest::aSetupBringsItsEffectsBackAndAnOlderOneLeavesThem() {
    const Scratch scratch;
    SceneRig editor(scratch);
    editor.saveAs("Set-up", "Plain");
    editor.flip("Bloom");
    editor.enter("Bloom: Strength", "0.4");
    QVERIFY(editor.named<QComboBox>("Set-up").currentText() != "Plain");
    editor.saveAs("Set-up", "Glow");
    const QImage glow = editor.picture();
    editor.choose("Set-up", "Key");
    QVERIFY(editor.viewport.settings().effects == Effects{.bloom = Bloom{0.4F}});
    editor.choose("Set-up", "Plain");
    QVERIFY(editor.viewport.settings().effects == Effects());
    editor.choose("Set-up", "Glow");
    QCOMPARE(editor.picture(), glow);
}

void SceneTabTest::aProjectOpensOnTheSceneThatItWasLeftIn() {
    const Scratch scratch;
    const Path model = scratch.write("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    QImage left;
    {
        SceneRig editor(scratch);
        editor.choose("Mesh", "Cube");
        editor.choose("Set-up", "Three-point");
        editor.choose("Tone map", "AgX");
        editor.scrub("Exposure");
        editor.flip("Bloom");
        editor.drag(editor.find<PictureArea>(), {5, 5}, {30, 10});
        left = editor.picture();
        QVERIFY(editor.window.close());
    }
    EditorRig editor(scratch / "a.nmat", smallPicture);
    QVERIFY(psnr(editor.picture(), left) > samePictureDecibels);

    auto& viewport = editor.find<Viewport>();
    QCOMPARE(viewport.history().stack().count(), 0);
    viewport.showModel(model);
    editor.settle();
    std::filesystem::remove(model);
    editor.document.open(scratch / "a.nmat");
    editor.settle();
    QCOMPARE(viewport.settings().mesh, "ball");
    QCOMPARE(viewport.settings().toneMap, ToneMap::Agx);
}

void SceneTabTest::theKeysMoveTheCameraAsDragsDo() {
    const Scratch scratch;
    SceneRig editor(scratch);
    auto& area = editor.find<PictureArea>();
    const OrbitCamera& camera = editor.viewport.camera();
    const OrbitCamera start = camera;
    const QImage before = editor.picture();
    area.setFocus(Qt::TabFocusReason);
    editor.press(Qt::Key_Right);
    editor.press(Qt::Key_Down);
    VERIFY_NEAR(camera.yawDegrees, start.yawDegrees - 5, 1e-3);
    VERIFY_NEAR(camera.pitchDegrees, start.pitchDegrees + 5, 1e-3);
    editor.press(Qt::Key_Plus);
    QVERIFY(camera.distance < start.distance);
    editor.press(Qt::Key_Minus);
    VERIFY_NEAR(camera.distance, start.distance, 1e-5);
    editor.press(Qt::Key_Right, Qt::ControlModifier);
    QVERIFY(glm::dot(camera.offset, camera.axes()[0]) < 0 && editor.picture() != before);
    QCOMPARE(editor.steps(), 0);
    editor.press(Qt::Key_Right, Qt::ShiftModifier);
    VERIFY_NEAR(editor.lighting().environmentTurnDegrees, 5, 1e-3);
    editor.undo();
    editor.press(Qt::Key_F);
    QCOMPARE(editor.picture(), before);

    // A field on the picture keeps its arrow keys.
    editor.flip("Key light");
    editor.showPage(0);
    editor.named<ScrubField>("Key light intensity").setFocus();
    editor.press(Qt::Key_Right);
    QVERIFY(camera == start && editor.lighting().lamp(LampRole::Key).value.intensity > Lamp().intensity);
}

void SceneTabTest::aBookmarkBringsTheCameraBack() {
    const Scratch scratch;
    SceneRig editor(scratch);
    auto& area = editor.find<PictureArea>();
    editor.drag(area, {20, 60}, {150, 90});
    editor.drag(area, {20, 60}, {50, 70}, Qt::MiddleButton);
    editor.turnWheel(area, 2);
    editor.enter("Camera: Field of view", "50");
    const QImage marked = editor.picture();
    editor.saveAs("Bookmark", "Detail");
    editor.choose("Bookmark", "Top");
    QVERIFY(psnr(editor.picture(), marked) < 30);
    editor.choose("Bookmark", "Detail");
    QVERIFY(psnr(editor.picture(), marked) > samePictureDecibels);
}

void SceneTabTest::aBrokenFileIsExplainedAndTheBuiltInOnesRemain() {
    const Scratch scratch;
    scratch.write(setupsFileName, R"({"lighting": {"mine": {"blur": 7}}})");
    SceneRig editor(scratch);
    const auto& note = *editor.named<QWidget>("Lighting: Set-up").findChild<QLabel*>();
    QVERIFY(note.isVisible());
    VERIFY_CONTAINS(note.text(), "lighting.mine.blur");
    editor.choose("Set-up", "Key");
    QVERIFY(editor.viewport.view().keyLight);
}

void SceneTabTest::theTurntableTurnsTheModelAndNotTheBackdrop() {
    const Scratch scratch;
    SceneRig editor(scratch);
    editor.viewport.setSettings({.mesh = "cube", .lighting = {.backdropBlur = 0}});
    editor.settle();
    const QImage still = editor.picture();
    editor.flip("Turntable");
    EVENTUALLY(editor.viewport.camera().turntableDegrees > 10);
    editor.flip("Turntable");
    QVERIFY(!editor.viewport.turntable().playing());
    editor.enter("Turntable: Angle", "40");
    const QRect corner(0, 0, still.width() / 10, still.height());
    QVERIFY(psnr(editor.picture(), still) < 35);
    QVERIFY(psnr(editor.picture().copy(corner), still.copy(corner)) > samePictureDecibels);
    editor.click(editor.find<PictureArea>(), QPoint(20, 60));
    editor.press(Qt::Key_F);
    QCOMPARE(editor.picture(), still);
}

void SceneTabTest::theWheelChoosesNothingAndSpaceWorksTheSwitchThatTabReached() {
    const Scratch scratch;
    SceneRig editor(scratch);
    editor.turnWheel(editor.named<QComboBox>("Set-up"), -1);
    QCOMPARE(editor.steps(), 0);

    editor.viewport.setSettings({.lighting = {.weather = {.rain = 1}}});
    editor.press(Qt::Key_Space);
    QVERIFY(editor.viewport.playback().periodSeconds() > 0 && !editor.viewport.playback().playing());
    editor.press(Qt::Key_Tab);
    editor.named<ToggleSwitch>("Ground").setFocus(Qt::TabFocusReason);
    editor.press(Qt::Key_Space);
    QVERIFY(editor.lighting().ground.on && !editor.viewport.playback().playing());
}

QTEST_MAIN(SceneTabTest)
