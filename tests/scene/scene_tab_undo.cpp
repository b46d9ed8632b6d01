// The scene's undo history, beside the materials'.
#include "tests/scene/scene_tab_test.h"

#include "core/setups/setups.h"
#include "tests/document/roughness.h"
#include "tests/scene/scene_rig.h"
#include "widgets/viewport/lamp_handle.h"
#include "widgets/viewport/picture_area.h"

#include <QLabel>

using namespace nacre;
using namespace nacre::test;

void SceneTabTest::eachEditIsOneStepAndModifiesNoMaterial() {
    const Scratch scratch;
    SceneRig editor(scratch);
    auto& area = editor.find<PictureArea>();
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

void SceneTabTest::undoTakesTheMaterialAndTheSceneInTurn() {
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

void SceneTabTest::undoLeavesTheWindAndWhatFollowsTheMaterial() {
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

void SceneTabTest::savingAndDeletingAreUndoneUnlessTheFileHasMovedOn() {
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
        message = box.findChild<QLabel*>("qt_msgbox_label")->text() + static_cast<QMessageBox&>(box).informativeText();
        box.close();
    });
    editor.redo();
    VERIFY_CONTAINS(message, "has been changed since");
    QCOMPARE(loadSetups(scratch.folder()).cameras.at("low").fovDegrees, 50.0F);
}
