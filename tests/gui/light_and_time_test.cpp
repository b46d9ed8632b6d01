#include "app/options/view_options.h"
#include "tests/gui/editor_rig.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/viewport/light_gizmo.h"
#include "widgets/viewport/time_bar.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QSignalSpy>
#include <QSlider>
#include <QToolButton>

using namespace nacre;
using namespace nacre::test;

namespace {

/// How much brighter the picture is to the right of its middle than to the left.
int rightMinusLeft(const QImage& picture) {
    const QPoint aside(picture.height() / 4, 0);
    return qGray(picture.pixel(picture.rect().center() + aside)) -
           qGray(picture.pixel(picture.rect().center() - aside));
}

void setEnabled(EditorRig& editor, const std::string& feature, bool enabled) {
    editor.document.edit("Switch", [&](MaterialEditor& material) { material.setEnabled(feature, enabled); });
    editor.settle();
}

} // namespace

class LightAndTimeTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void theCommandLineHasAKeyLightOnlyWhenAsked() {
        QVERIFY(!readView({}).keyLight);
        const Arguments both{{}, {{"light", {"0,2,0"}}, {"light-intensity", {"5"}}}};
        QVERIFY(readView(both).keyLight == Lamp({0, 2, 0}, 5));
        const Arguments nowhere{{}, {{"light", {"0,0,0"}}}};
        QVERIFY_THROWS_EXCEPTION(UsageError, readView(nowhere));
    }

    void theKeyLightIsSwitchedOnDraggedAndDimmed() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", nmat(R"("surface": {"baseColor": [0.2, 0.2, 0.2], "roughness": 1})")),
                         mediumPicture);
        editor.find<Viewport>().setSettings({.mesh = "sphere"});
        editor.settle();
        const QImage unlit = editor.picture();
        auto& gizmo = editor.find<LightGizmo>();
        QVERIFY(!gizmo.isVisible());
        editor.click(*editor.window.findChild<QToolButton*>("keyLight"));
        QVERIFY(gizmo.isVisible());

        const QPoint middle = gizmo.ballCenter().toPoint();
        editor.drag(gizmo, middle, middle + QPoint(22, 0));
        QVERIFY(rightMinusLeft(editor.picture()) > rightMinusLeft(unlit) + 20);
        editor.drag(gizmo, middle, middle - QPoint(22, 0));
        QVERIFY(rightMinusLeft(editor.picture()) < rightMinusLeft(unlit) - 20);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);

        editor.enter(*gizmo.findChild<ScrubField*>(), "0");
        QCOMPARE(editor.picture(), unlit);
    }

    void shadowsAreSwitchedOnAndOff() {
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", nmat(R"("surface": {"roughness": 1})")), mediumPicture);
        ViewportSettings settings{.mesh = "cloth", .keyLightFollowsMaterial = false};
        settings.lighting.lamp(LampRole::Key) = {{{-1, 0.3, 0.3}, 6}, true};
        editor.find<Viewport>().setSettings(settings);
        editor.settle();
        const QImage without = editor.picture();
        auto& box = *editor.find<LightGizmo>().findChild<QCheckBox*>();
        QVERIFY(box.width() >= box.sizeHint().width());
        editor.click(box);
        QVERIFY(psnr(editor.picture(), without) < samePictureDecibels);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
        editor.click(box);
        QCOMPARE(editor.picture(), without);
    }

    void theKeyLightComesWithAFeatureThatNeedsItUntilItIsRefused() {
        const Scratch scratch;
        scratch.write("a.nmat", "{}");
        EditorRig editor(scratch.folder(), smallPicture);
        const Viewport& viewport = editor.find<Viewport>();
        for (const char* feature : {"parallax", "glitter"}) {
            setEnabled(editor, feature, true);
            QVERIFY(viewport.view().keyLight);
            setEnabled(editor, feature, false);
            QVERIFY(!viewport.view().keyLight);
        }
        setEnabled(editor, "glitter", true);
        editor.click(*editor.window.findChild<QToolButton*>("keyLight"));
        setEnabled(editor, "parallax", true);
        QVERIFY(!viewport.view().keyLight);
    }

    /// At the whole size, where a machine with no GPU plays in drafts.
    void flowPlaysPausesAndScrubs() {
        const Scratch scratch;
        EditorRig editor(scratch.write(
            "a.nmat",
            nmat(R"("surface": {"baseColor": {"node": "grain"}}, "flow": {"enabled": false, "period": 6, "speed": 2})",
                 R"("grain": {"type": "noise"})")));
        const Viewport& viewport = editor.find<Viewport>();
        QVERIFY(!editor.find<TimeBar>().isVisible());
        setEnabled(editor, "flow", true);
        QVERIFY(editor.find<TimeBar>().isVisible());
        QSignalSpy pictures(&viewport.preview(), &Preview::pictureReady);
        EVENTUALLY(pictures.size() >= 4);
        QVERIFY(pictures.at(2).front() != pictures.at(3).front());

        editor.press(Qt::Key_Space);
        QCOMPARE(editor.picture().width(), viewport.view().size.x);
        pictures.clear();
        const QSignalSpy ticks(&viewport.playback(), &Playback::advanced);
        editor.settle();
        QVERIFY(pictures.empty() && ticks.empty());

        auto& scrubber = editor.find<QSlider>("timeBar");
        editor.press(Qt::Key_Space);
        QVERIFY(viewport.playback().playing());
        editor.drag(scrubber, {scrubber.width() / 4, 5}, {-10, 5});
        QVERIFY(!viewport.playback().playing());
        const QImage atStart = editor.picture();
        editor.click(scrubber, QPoint(scrubber.width() / 3, 5));
        VERIFY_NEAR(viewport.view().timeSeconds, 1, 0.02);
        QVERIFY(editor.picture() != atStart);
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels);
        editor.drag(scrubber, {scrubber.width() / 2, 5}, {scrubber.width() + 10, 5});
        QVERIFY(psnr(editor.picture(), atStart) > samePictureDecibels);

        editor.press(Qt::Key_Space);
        setEnabled(editor, "flow", false);
        QVERIFY(!viewport.playback().playing() && !editor.find<TimeBar>().isVisible());
    }
};

QTEST_MAIN(LightAndTimeTest)
#include "light_and_time_test.moc"
