// The effects' sections and the screenshot command, in the real window.
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/scene/scene_section.h"
#include "widgets/screenshot/screenshot_dialog.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

using namespace nacre;
using namespace nacre::test;

namespace {

const std::string shiny = nmat(R"("surface": {"baseColor": [0.5, 0.2, 0.03], "roughness": 0.2})");

void takeScreenshot(EditorRig& editor, const Path& file, const std::function<void(QWidget&)>& choose) {
    editor.onNextDialog([&](QWidget& dialog) {
        choose(dialog);
        editor.answerFileDialog(file);
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save)->click();
    });
    editor.press(Qt::Key_F12);
    editor.settle();
}

} // namespace

class EffectsWindowTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<EditorRig> m_editor;

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() {
        applyTheme();
        m_editor = std::make_unique<EditorRig>(m_scratch.write("a.nmat", shiny), smallPicture);
        m_editor->showPage(1);
    }

    void cleanupTestCase() { m_editor.reset(); }

    void cleanup() {
        m_editor->find<Viewport>().setEffects({});
        m_editor->settle();
    }

    void eachSwitchChangesThePictureAsRenderDoes() {
        EditorRig& editor = *m_editor;
        const QImage plain = editor.picture();
        for (const char* title : {"Bloom", "Ambient occlusion", "Depth of field"}) {
            const QImage before = editor.picture();
            editor.click(named<ToggleSwitch>(editor.window, title));
            QVERIFY2(editor.picture() != before, title);
            QVERIFY2(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels, title);
        }
        QVERIFY(psnr(editor.picture(), plain) < samePictureDecibels - 5);
    }

    void anEffectKeepsItsValuesWhileOff() {
        EditorRig& editor = *m_editor;
        const Effects& effects = editor.find<Viewport>().settings().effects;
        auto& toggle = named<ToggleSwitch>(editor.window, "Bloom");
        editor.click(toggle);
        editor.enter(named<ScrubField>(editor.window, "Bloom: Strength"), "0.25");
        editor.click(toggle);
        QVERIFY(!effects.bloom);
        editor.click(toggle);
        QVERIFY(effects.bloom == Bloom{0.25F});
    }

    void aStillViewIsRefinedAndThenRests() {
        EditorRig& editor = *m_editor;
        auto& viewport = editor.find<Viewport>();
        named<SceneSection>(editor.window, "Anti-aliasing").setOpen(true);
        editor.settle();
        auto& method = named<SegmentedControl>(editor.window, "Anti-aliasing: Method");
        const QSignalSpy pictures(&viewport.preview(), &Preview::pictureReady);
        editor.click(*method.findChildren<QAbstractButton*>().at(2));
        QVERIFY(pictures.size() >= 5);
        const QImage expected = editor.pictureThroughRuntime();
        QVERIFY(psnr(editor.picture(), expected) > samePictureDecibels + 10);
        QVERIFY(psnr(pictures.at(pictures.size() - 5).front().value<QImage>(), expected) < samePictureDecibels);

        const qsizetype drawn = pictures.size();
        QTest::qWait(400);
        QVERIFY(!viewport.preview().busy());
        QCOMPARE(pictures.size(), drawn);

        // What was averaged before a move leaves no ghost.
        editor.drag(editor.find<PictureArea>(), {60, 60}, {120, 80});
        QVERIFY(psnr(editor.picture(), editor.pictureThroughRuntime()) > samePictureDecibels + 10);
    }

    void aScreenshotIsTheViewportsPicture() {
        EditorRig& editor = *m_editor;
        editor.find<Viewport>().setEffects({.bloom = Bloom{0.5F}});
        editor.settle();
        takeScreenshot(editor, m_scratch / "shot.png", [](QWidget&) {});
        QVERIFY(psnr(QImage(toQString(m_scratch / "shot.png")), editor.picture()) > samePictureDecibels);
    }

    void aScreenshotRightAfterASkyDragTakesTheRefinedSky() {
        EditorRig& editor = *m_editor;
        auto& viewport = editor.find<Viewport>();
        const auto restore = qScopeGuard([&] { viewport.setSettings({}); });
        viewport.setSettings({.environment = skyEnvironment, .lighting = {.backdropBlur = 0}});
        editor.settle();
        auto& coverage = named<ScrubField>(editor.window, "Clouds: Coverage");
        QWindow* window = editor.window.windowHandle();
        const QPoint start = editor.inWindow(coverage, {5, 8});
        const QPoint end = start + QPoint(coverage.width() / 3, 0);
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, end);
        QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        QVERIFY(viewport.settings().lighting.sky.clouds.coverage > 0.2F);
        takeScreenshot(editor, m_scratch / "sky.png", [](QWidget&) {});
        QVERIFY(psnr(QImage(toQString(m_scratch / "sky.png")), editor.picture()) > samePictureDecibels);
    }

    void aTurntableIsSavedAtAnySizeWithTransparency() {
        takeScreenshot(*m_editor, m_scratch / "turn.png", [](QWidget& dialog) {
            const QPushButton* save = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
            named<QSpinBox>(dialog, "Width").setValue(30000);
            named<QSpinBox>(dialog, "Height").setValue(30000);
            QVERIFY(!save->isEnabled());
            named<QSpinBox>(dialog, "Width").setValue(90);
            named<QSpinBox>(dialog, "Height").setValue(50);
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
                box->setChecked(true);
            }
            named<QSpinBox>(dialog, "Frames").setValue(3);
        });
        const QImage last(toQString(m_scratch / "turn-0003.png"));
        QCOMPARE(last.size(), QSize(90, 50));
        QCOMPARE(qAlpha(last.pixel(0, 0)), 0);
        QCOMPARE(qAlpha(last.pixel(45, 25)), 255);
        QVERIFY(psnr(last, QImage(toQString(m_scratch / "turn-0001.png"))) < samePictureDecibels);
        QVERIFY(!QFile::exists(toQString(m_scratch / "turn-0004.png")));
    }
};

QTEST_MAIN(EffectsWindowTest)
#include "effects_window_test.moc"
