// The Scene tab's sky and weather.
#include "tests/scene/scene_tab_test.h"

#include "core/preview/sky_preview.h"
#include "core/setups/setups.h"
#include "core/sky/cloud_sheet.h"
#include "core/sky/sky_bake.h"
#include "core/texture/float_image_file.h"
#include "tests/scene/scene_rig.h"
#include "widgets/controls/note.h"
#include "widgets/features/feature_panel.h"
#include "widgets/viewport/picture_area.h"

#include <QSignalSpy>

using namespace nacre;
using namespace nacre::test;

void SceneTabTest::theSkyIsChosenChangedAndSaved() {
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

    editor.answerFileDialog(scratch / "evening");
    command(editor.window, "Save Sky as Panorama…").trigger();
    editor.settle();
    QVERIFY(loadImage(scratch / "evening.exr").samples == skyPanorama(sky).samples);
}

void SceneTabTest::theSkyStaysInViewAndLeavesNothingBehind() {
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

void SceneTabTest::theSkyAndAPanoramaEachKeepTheirBackdropAndGround() {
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

void SceneTabTest::aPresetDriesOnlyWhatAnotherWetted() {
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

void SceneTabTest::switchingWetnessOnShowsItOrSaysHow() {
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

void SceneTabTest::theClockRunsOnlyWhileWeatherMoves() {
    const Scratch scratch;
    SceneRig editor(scratch);
    const QImage calm = editor.picture();
    const Playback& clock = editor.viewport.playback();
    editor.click(editor.named<QAbstractButton>("Fold or unfold Weather"));
    editor.enter("Weather: Wetness", "1");
    QVERIFY(!clock.playing());
    editor.enter("Weather: Rain", "1");
    QVERIFY(clock.playing() && !editor.lighting().weather.lightning);
    EVENTUALLY(editor.find<PictureArea>().picture() != calm);
    editor.enter("Weather: Rain", "0");
    QVERIFY(!clock.playing());
    QCOMPARE(editor.picture(), calm);
    editor.flip("Weather: Lightning on");
    QVERIFY(clock.playing());
}

void SceneTabTest::theWindBlowsASliceAFrameAndRestsWhenItStops() {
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
    EVENTUALLY(shownSky().clouds->former.has_value());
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
