// The Scene tab and the lamps' handles, worked with the mouse and the keys.
#include "core/preview/sky_preview.h"
#include "core/setups/setups.h"
#include "core/sky/cloud_sheet.h"
#include "core/sky/sky_bake.h"
#include "core/texture/float_image_file.h"
#include "tests/document/roughness.h"
#include "tests/scene/scene_rig.h"
#include "widgets/controls/note.h"
#include "widgets/features/feature_panel.h"
#include "widgets/scene/scene_section.h"
#include "widgets/viewport/lamp_handle.h"
#include "widgets/viewport/picture_area.h"

#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>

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

class SceneTabTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void aLampsHighlightFollowsItsHandle() {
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

    void aSpotShowsItsOwnRowsAndLightsLess() {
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

    void theGroundIsDrawnAsRenderDrawsIt() {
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

    void aSetupIsSavedRecalledAndDeleted() {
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

    void theSkyIsChosenChangedAndSaved() {
        const Scratch scratch;
        SceneRig editor(scratch);
        editor.flip("Sky");
        QCOMPARE(editor.viewport.settings().environment, skyEnvironment);
        QVERIFY(editor.viewport.view().shadows && !editor.viewport.view().keyLight);
        const QImage day = editor.picture();
        const QRgb overhead = day.pixel(day.width() / 8, 0);
        QVERIFY(qBlue(overhead) > qRed(overhead) + 30);

        editor.choose("Sky: Preset", "Night");
        QVERIFY(psnr(editor.picture(), day) < 20);
        editor.enter("Sky: Time of day", "17.5");
        editor.enter("Environment: Fog", "0.05");
        QCOMPARE(editor.named<QComboBox>("Sky: Preset").currentIndex(), -1);
        const QImage evening = editor.picture();
        QVERIFY(editor.viewport.view().fog && psnr(evening, editor.pictureThroughRuntime()) > samePictureDecibels);
        // What stays up is the whole sky of the last change, and no draft.
        const SkySettings sky = editor.lighting().sky;
        QCOMPARE(editor.viewport.preview().scene()->environment.specular.hash, bakeSky(sky).specular.hash);

        editor.saveAs("Set-up", "Evening");
        editor.flip("Sky");
        QCOMPARE(editor.viewport.settings().environment, "studio");
        editor.choose("Set-up", "Daylight");
        editor.choose("Set-up", "Evening");
        QCOMPARE(editor.picture(), evening);

        editor.onNextDialog([&](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>();
            name->setText(toQString(scratch / "evening"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        for (QAction* action : editor.window.findChildren<QAction*>()) {
            if (action->text().remove('&') == "Save Sky as Panorama…") {
                action->trigger();
            }
        }
        editor.settle();
        QVERIFY(loadImage(scratch / "evening.exr").samples == skyPanorama(sky).samples);
    }

    void theSkyStaysInViewAndLeavesNothingBehind() {
        const Scratch scratch;
        SceneRig editor(scratch);
        const QImage studio = editor.picture();
        const OrbitCamera horizon = builtInSetups().cameras.at("horizon");
        editor.choose("Environment", "Sky");
        QVERIFY(editor.viewport.camera() == horizon && editor.lighting().backdropBlur == 0);
        editor.choose("Mesh", "Cube");
        QVERIFY(editor.viewport.camera() == horizon);
        editor.choose("Mesh", "Sphere");

        editor.choose("Sky: Preset", "Storm");
        const Weather storm = editor.lighting().weather;
        QVERIFY(storm.rain > 0);
        editor.flip("Sky");
        QCOMPARE(editor.picture(), studio);
        editor.flip("Sky");
        QVERIFY(editor.lighting().weather == storm);
    }

    void theSkyAndAPanoramaEachKeepTheirBackdropAndGround() {
        const Scratch scratch;
        const Path panorama = scratch / "grey.hdr";
        saveFloatImage(Image{16, 8, 4, std::vector<float>(512, 0.5F)}, panorama);
        SceneRig editor(scratch);
        editor.flip("Ground");
        editor.enter("Environment: Blur", "0.2");
        editor.enter("Environment: Exposure", "-1");
        const Lighting indoors = editor.lighting();
        editor.flip("Sky");
        QVERIFY(editor.lighting().backdropBlur == 0 && editor.lighting().environmentStops == 0);
        editor.flip("Ground");
        editor.enter("Environment: Backdrop", "2");
        const Lighting outdoors = editor.lighting();
        editor.drop(editor.find<PictureArea>(), {panorama});
        QVERIFY(editor.viewport.settings().environment == toUtf8(panorama) && editor.lighting() == indoors);
        editor.flip("Sky");
        QVERIFY(editor.lighting() == outdoors);

        // A panorama that cannot be read leaves neither a change nor a step.
        const int steps = editor.steps();
        editor.answerNextBox(QMessageBox::Ok);
        editor.drop(editor.find<PictureArea>(), {scratch.write("broken.hdr", "?")});
        QVERIFY(editor.viewport.settings().environment == skyEnvironment && editor.lighting() == outdoors);
        QCOMPARE(editor.steps(), steps);
    }

    void aPresetDriesOnlyWhatAnotherWetted() {
        const Scratch scratch;
        SceneRig editor(scratch);
        editor.document.editSelected("Wet", [](MaterialEditor& material) { material.setEnabled("wetness", true); });
        editor.flip("Sky");
        const Weather usual = editor.lighting().weather;
        editor.choose("Sky: Preset", "Storm");
        QVERIFY(editor.lighting().weather.wetness > usual.wetness);
        editor.choose("Sky: Preset", "Clear noon");
        QVERIFY(usual.wetness > 0 && editor.lighting().weather == usual);
        editor.click(editor.named<QAbstractButton>("Fold or unfold Weather"));
        editor.enter("Weather: Wetness", "0.5");
        editor.choose("Sky: Preset", "Clear noon");
        QCOMPARE(editor.lighting().weather.wetness, 0.5F);
    }

    void eachEditIsOneStepAndModifiesNoMaterial() {
        const Scratch scratch;
        SceneRig editor(scratch);
        auto& area = editor.find<PictureArea>();
        area.setFixedSize(240, 180);
        editor.drag(area, {5, 5}, {30, 10});
        editor.turnWheel(area, 1);
        editor.scrub("Camera: Field of view");
        editor.choose("Mesh", "Cube");
        QCOMPARE(editor.steps(), 0);

        const QWidget& handle = editor.named<LampHandle>("Fill light handle");
        const std::vector<std::function<void()>> edits{
            [&] { editor.flip("Fill light"); },
            [&] { editor.drag(area, handle.geometry().center(), {60, 50}); },
            [&] { editor.scrub("Fill light: Intensity"); },
            [&] { editor.scrub("Fill light: Azimuth"); },
            [&] { editor.drag(area, {5, 5}, {60, 5}, Qt::RightButton); },
            [&] { editor.drag(area, {5, 5}, {60, 5}, Qt::RightButton); },
            [&] { editor.scrub("Exposure"); },
            [&] { editor.flip("Ground"); },
            [&] { editor.flip("Bloom"); },
            [&] { editor.scrub("Bloom: Strength"); },
            [&] { editor.choose("Set-up", "Daylight"); },
            [&] { editor.scrub("Sky: Time of day"); },
        };
        std::vector<QImage> pictures{editor.picture()};
        pictures.reserve(edits.size() + 1);
        for (const std::function<void()>& edit : edits) {
            edit();
            QCOMPARE(editor.steps(), std::ssize(pictures));
            QVERIFY(editor.picture() != pictures.back());
            pictures.push_back(editor.picture());
        }
        QVERIFY(!editor.window.isWindowModified() && !editor.document.undoGroup().canUndo());
        for (std::size_t step = edits.size(); step > 0; --step) {
            editor.undo();
            QCOMPARE(editor.picture(), pictures[step - 1]);
        }
        QVERIFY(!editor.named<ToggleSwitch>("Bloom").isChecked() && !handle.isVisible());
        editor.viewport.history().stack().setIndex(editor.steps());
        editor.settle();
        QCOMPARE(editor.picture(), pictures.back());
    }

    void undoTakesTheMaterialAndTheSceneInTurn() {
        const Scratch scratch;
        SceneRig editor(scratch);
        const Path first = editor.document.current().file;
        const auto state = [&] {
            return std::pair(roughnessOf(editor.document.project().own(first)), editor.lighting().ground.on);
        };
        setRoughness(editor.document, 0.25);
        editor.flip("Ground");
        setRoughness(editor.document, 0.5);
        for (const auto& expected : {std::pair(0.25, true), {0.25, false}, {0.6, false}}) {
            editor.undo();
            QCOMPARE(state(), expected);
        }
        for (const auto& expected : {std::pair(0.25, false), {0.25, true}}) {
            editor.redo();
            QCOMPARE(state(), expected);
        }

        // A look in another light costs the material no redo, and the scene's steps outlast a change of material.
        editor.flip("Ground");
        editor.redo();
        QCOMPARE(state(), std::pair(0.5, false));
        editor.document.create("other", {});
        editor.undo();
        QCOMPARE(state(), std::pair(0.5, true));
        editor.document.open(first);
        QCOMPARE(editor.steps(), 0);
    }

    void undoLeavesTheWindAndWhatFollowsTheMaterial() {
        const Scratch scratch;
        SceneRig editor(scratch);
        editor.flip("Key light");
        editor.click(editor.named<QAbstractButton>("Fold or unfold Weather"));
        editor.scrub("Weather: Wetness");
        Lighting blown = editor.lighting();
        blown.sky.cloudSeconds = 30;
        editor.viewport.setLighting(blown);
        editor.undo();
        editor.undo();
        QVERIFY(editor.lighting() == Lighting{.sky = {.cloudSeconds = 30}});
        editor.document.edit("Both", [](MaterialEditor& material) {
            material.setEnabled("wetness", true);
            material.setEnabled("parallax", true);
        });
        QVERIFY(editor.lighting().lamp(LampRole::Key).on && editor.lighting().weather.wetness > 0);
    }

    void savingAndDeletingAreUndoneUnlessTheFileHasMovedOn() {
        const Scratch scratch;
        scratch.write(setupsFileName, R"({"cameras": {"low": {"pitch": -20.123456}}})");
        SceneRig editor(scratch);
        const auto& bookmarks = editor.named<QComboBox>("Bookmark");
        editor.flip("Bloom");
        editor.saveAs("Set-up", "Glow");
        const Setups saved = loadSetups(scratch.folder());
        editor.choose("Bookmark", "low");
        editor.answerNextBox(QMessageBox::Yes);
        editor.click(editor.named<QAbstractButton>("Delete Bookmark"));
        QCOMPARE(bookmarks.findText("low"), -1);
        editor.undo();
        QVERIFY(loadSetups(scratch.folder()) == saved && bookmarks.currentText() == "low");

        editSetups(scratch.folder(), [](Setups& setups) { setups.lighting["theirs"] = {}; });
        editor.undo();
        QCOMPARE(namesOf(loadSetups(scratch.folder()).lighting), std::vector<std::string>{"theirs"});
        editor.redo();
        QVERIFY(loadSetups(scratch.folder()).lighting.at("Glow") == saved.lighting.at("Glow"));

        editSetups(scratch.folder(), [](Setups& setups) { setups.cameras["low"].fovDegrees = 50; });
        QString message;
        editor.onNextDialog([&](QWidget& box) {
            message =
                box.findChild<QLabel*>("qt_msgbox_label")->text() + static_cast<QMessageBox&>(box).informativeText();
            box.close();
        });
        editor.redo();
        VERIFY_CONTAINS(message, "has been changed since");
        QCOMPARE(loadSetups(scratch.folder()).cameras.at("low").fovDegrees, 50.0F);
    }

    void aSetupBringsItsEffectsBackAndAnOlderOneLeavesThem() {
        const Scratch scratch;
        SceneRig editor(scratch);
        editor.find<PictureArea>().setFixedSize(240, 180);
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

    void theKeysMoveTheCameraAsDragsDo() {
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

    void aBookmarkBringsTheCameraBack() {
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

    void aBrokenFileIsExplainedAndTheBuiltInOnesRemain() {
        const Scratch scratch;
        scratch.write(setupsFileName, R"({"lighting": {"mine": {"blur": 7}}})");
        SceneRig editor(scratch);
        const auto& note = *editor.named<QWidget>("Lighting: Set-up").findChild<QLabel*>();
        QVERIFY(note.isVisible());
        VERIFY_CONTAINS(note.text(), "lighting.mine.blur");
        editor.choose("Set-up", "Key");
        QVERIFY(editor.viewport.view().keyLight);
    }

    void switchingWetnessOnShowsItOrSaysHow() {
        const Scratch scratch;
        SceneRig editor(scratch);
        const QImage dry = editor.picture();
        editor.document.editSelected("Wet", [](MaterialEditor& material) { material.setEnabled("wetness", true); });
        editor.settle();
        const QImage wet = editor.picture();
        QVERIFY(psnr(wet, dry) < 40);
        QVERIFY(psnr(wet, editor.pictureThroughRuntime()) > samePictureDecibels);
        QVERIFY(!editor.viewport.playback().playing());
        const Note& hint = *editor.window.findChild<QWidget*>("features.wetness")->findChild<Note*>("hint");
        QCOMPARE(hint.content().text, "");

        editor.click(editor.named<QAbstractButton>("Fold or unfold Weather"));
        editor.enter("Weather: Wetness", "0");
        QCOMPARE(editor.picture(), dry);
        editor.showPage(0);
        editor.find<FeaturePanel>().showBlock(BlockId{DefinitionKind::Feature, "wetness"});
        VERIFY_CONTAINS(hint.content().text, "The scene is dry");
        editor.click(*hint.findChild<QAbstractButton*>());
        QCOMPARE(editor.picture(), wet);
    }

    void theClockRunsOnlyWhileWeatherMoves() {
        const Scratch scratch;
        SceneRig editor(scratch);
        const QImage calm = editor.picture();
        const Playback& clock = editor.viewport.playback();
        editor.click(editor.named<QAbstractButton>("Fold or unfold Weather"));
        editor.enter("Weather: Wetness", "1");
        QVERIFY(!clock.playing());
        editor.enter("Weather: Rain", "1");
        QVERIFY(clock.playing() && !editor.lighting().weather.lightning);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<PictureArea>().picture() != calm, 20'000);
        editor.enter("Weather: Rain", "0");
        QVERIFY(!clock.playing());
        QCOMPARE(editor.picture(), calm);
        editor.flip("Weather: Lightning on");
        QVERIFY(clock.playing());
    }

    void theWindBlowsASliceAFrameAndRestsWhenItStops() {
        const Scratch scratch;
        SceneRig editor(scratch);
        Lighting cloudy{.backdropBlur = 0};
        cloudy.sky.clouds.coverage = 0.3F;
        cloudy.ground.on = true;
        editor.viewport.setSettings({.mesh = "sphere", .environment = skyEnvironment, .lighting = cloudy});
        editor.viewport.setCamera(builtInSetups().cameras.at("horizon"));
        editor.settle();
        const QImage before = editor.picture();
        const auto shownSky = [&] {
            return editor.viewport.preview().scene()->environment.sky.value_or(Sky());
        };

        QSignalSpy bakes(&editor.viewport.sky(), &SkyPreview::baked);
        QSignalSpy frames(&editor.viewport, &Viewport::pictureChanged);
        editor.flip("Clouds: Blowing on");
        QVERIFY(editor.viewport.wind().playing());
        QTRY_VERIFY_WITH_TIMEOUT(shownSky().clouds->former.has_value(), 120'000);
        QVERIFY(frames.count() >= CloudUpdate::slices * bakes.count());
        QCOMPARE(shownSky().clouds->transmittance.width, cloudCacheSide);

        editor.flip("Clouds: Blowing on");
        VERIFY_NEAR(editor.named<ScrubField>("Clouds: Time").value(), editor.lighting().sky.cloudSeconds, 0.01);
        QCOMPARE(shownSky().backdrop.hash, bakeSky(editor.lighting().sky).sky.value_or(Sky()).backdrop.hash);
        QVERIFY(psnr(editor.picture(), before) < samePictureDecibels);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
        bakes.clear();
        frames.clear();
        QTest::qWait(400);
        QVERIFY(bakes.empty() && frames.empty() && !editor.viewport.busy());
    }

    void theTurntableTurnsTheModelAndNotTheBackdrop() {
        const Scratch scratch;
        SceneRig editor(scratch);
        editor.viewport.setSettings({.mesh = "cube", .lighting = {.backdropBlur = 0}});
        editor.settle();
        const QImage still = editor.picture();
        editor.flip("Turntable");
        QTRY_VERIFY_WITH_TIMEOUT(editor.viewport.camera().turntableDegrees > 10, 20'000);
        editor.flip("Turntable");
        QVERIFY(!editor.viewport.turntable().playing());
        editor.enter("Turntable: Angle", "40");
        const QRect corner(0, 0, 100, still.height());
        QVERIFY(psnr(editor.picture(), still) < 35);
        QVERIFY(psnr(editor.picture().copy(corner), still.copy(corner)) > samePictureDecibels);
        editor.click(editor.find<PictureArea>(), QPoint(20, 60));
        editor.press(Qt::Key_F);
        QCOMPARE(editor.picture(), still);
    }

    void theWheelChoosesNothingAndSpaceWorksTheSwitchThatTabReached() {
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
};

QTEST_MAIN(SceneTabTest)
#include "scene_tab_test.moc"
