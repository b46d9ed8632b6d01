// The Scene tab and the lamps' handles, worked with the mouse.
#include "core/preview/sky_preview.h"
#include "core/setups/setups.h"
#include "core/sky/cloud_sheet.h"
#include "core/sky/sky_bake.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/note.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/features/feature_panel.h"
#include "widgets/scene/scene_section.h"
#include "widgets/viewport/lamp_handle.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>

using namespace nacre;
using namespace nacre::test;

namespace {

class SceneRig : public EditorRig {
public:
    explicit SceneRig(const Scratch& scratch, std::string_view surface = R"("baseColor": 0.4, "roughness": 0.6)")
        : EditorRig(scratch.write("a.nmat", nmat(R"("surface": {)" + std::string(surface) + '}'))) {
        viewport.setSettings({.mesh = "sphere"});
        showPage(1);
    }

    Viewport& viewport = find<Viewport>();

    const Lighting& lighting() const { return viewport.settings().lighting; }

    void showPage(int index) {
        auto& tabs = *window.findChild<QTabBar*>("materialPages");
        click(tabs, tabs.tabRect(index).center());
    }

    template <typename Widget>
    Widget& named(const QString& name) {
        return test::named<Widget>(window, name);
    }

    void flip(const QString& name) { click(named<ToggleSwitch>(name)); }

    void enter(const QString& field, const QString& text) {
        click(named<ScrubField>(field));
        type(text);
    }

    void choose(const QString& listName, const QString& item) {
        auto& list = named<QComboBox>(listName);
        click(list);
        const QRect row = list.view()->visualRect(list.model()->index(list.findText(item), 0));
        QTest::mouseMove(list.view()->viewport(), row.center());
        QTest::qWait(QApplication::doubleClickInterval());
        QTest::mouseClick(list.view()->viewport(), Qt::LeftButton, {}, row.center());
        settle();
    }

    void saveAs(const QString& noun, const QString& name) {
        onNextDialog([name](QWidget& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue(name);
            static_cast<QInputDialog&>(dialog).accept();
        });
        click(named<QAbstractButton>("Save " + noun));
    }
};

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
};

QTEST_MAIN(SceneTabTest)
#include "scene_tab_test.moc"
