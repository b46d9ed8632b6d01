// The panel's editors: numbers, colours, textures, ramps and code.
#include "tests/gui/panel_test.h"

#include "tests/gui/code_colors.h"
#include "widgets/code/code_view.h"
#include "widgets/code/glsl_highlighter.h"
#include "widgets/controls/color_area.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/ramp_canvas.h"
#include "widgets/controls/revert_button.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QWindow>

using namespace nacre;
using namespace nacre::test;

void PanelTest::aBadValueSaysWhyAndIsReset() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("surface": {"roughness": 3})")));
    QCOMPARE(noteAt(rig, roughness).text, "3 is above the highest valid value, 1");
    click(rig.find<RevertButton>(roughness));
    QCOMPARE(rig.stored(roughness), "");
    QCOMPARE(noteAt(rig, roughness).text, "");
}

void PanelTest::numbersAreTypedAsArithmetic() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("uv": {})")));
    auto& field = rig.find<ScrubField>(roughness);
    for (const auto& [text, result] : {std::pair{"1/10", "0.1"}, {"+=0,2", "0.3"}, {"*2", "0.6"}, {"2*pi", "1"}}) {
        enter(field, text);
        QCOMPARE(rig.stored(roughness), result);
    }
    enter(field, "1/soft");
    QVERIFY(theme::isRefused(rig.find<QLineEdit>(roughness)));
    press(Qt::Key_Escape);
    QCOMPARE(rig.undoSteps(), 4);
    type("/4");
    press(Qt::Key_Return);
    press(Qt::Key_Right);
    QCOMPARE(field.text(), "0.260");

    auto& rotation = rig.find<ScrubField>("features.uv.rotation");
    drag(rotation, {20, 10}, {37, 10});
    const double degrees = rotation.value();
    QVERIFY(degrees > 20 && degrees == std::round(degrees));
    drag(rotation, {20, 10}, {37, 10}, Qt::ShiftModifier);
    VERIFY_NEAR(rotation.value(), degrees * 1.1, 0.2);
    enter(rotation, "22.5");
    QCOMPARE(rotation.text(), "22.50°");
}

void PanelTest::backspaceResetsWhatIsUnderThePointer() {
    const Scratch scratch;
    PanelRig rig(scratch.write(
        "a.nmat", nmat(R"("surface": {"roughness": 0.2, "metallic": 1}, "uv": {"tiling": [3, 4], "rotation": 9})")));
    click(find<QLineEdit>(rig.panel, "Filter"));
    hover(rig.find<ScrubField>(roughness));
    press(Qt::Key_Backspace);
    QCOMPARE(rig.undoSteps(), 0);

    rig.find<ScrubField>("features.uv.rotation").setFocus();
    press(Qt::Key_Backspace);
    QCOMPARE(rig.stored("features.surface"), "{metallic:1}");
    hover(rig.find<ScrubField>(tiling, "Tiling V"));
    press(Qt::Key_Backspace);
    QCOMPARE(rig.stored("features.uv"), "{rotation:9,tiling:[3,1]}");
    hover(find<QLineEdit>(rig.panel, "Filter"));
    press(Qt::Key_Backspace);
    QCOMPARE(rig.stored("features.uv"), "{tiling:[3,1]}");
    rig.chooseAt("features.surface.metallic", "Reset to Default");
    rig.chooseAt("features.uv", "Reset All Inputs");
    QCOMPARE(rig.stored("features"), "{uv:{}}");
}

void PanelTest::anAnyConstantTakesEachShape() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat("", R"("m": {"type": "mix", "a": 0.25})")));
    const QString from = "nodes.m.a";
    rig.showNode("m");
    rig.chooseAt(from, "Vector XYZ");
    drag(rig.find<ScrubField>(from, "From Z"), {40, 10}, {-90, 10});
    QCOMPARE(rig.stored(from), "[0.25,0.25,-1]");
    rig.chooseAt(from, "Vector XY");
    enter(rig.find<ScrubField>(from, "From X"), "-2");
    QCOMPARE(rig.stored(from), "[-2,0.25]");
    rig.chooseAt(from, "Colour");
    QCOMPARE(rig.find<ColorSwatch>(from).text(), "#008900");
    QVERIFY(lookFor<ScrubField>(rig.at(from)) == nullptr);
    rig.chooseAt(from, "Number");
    QCOMPARE(rig.stored(from), "0");

    click(rig.find<ToggleSwitch>("nodes.m"));
    QVERIFY(rig.document.current().own.nodes.at("m").isMuted());
}

void PanelTest::thePickerEditsLiveAsOneStepAndEscapeTakesItBack() {
    QSettings().setValue("colors/recent", QStringList{"#112233"});
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("glitter": {})")));
    click(rig.find<ColorSwatch>(baseColor));
    auto& square = find<ColorArea>(openPopup(), "Saturation");
    drag(square, {50, 50}, {square.width() + 5, -5});
    QCOMPARE(rig.stored(baseColor), "#ff0000");
    auto& strip = find<ColorArea>(openPopup(), "Hue");
    click(strip, QPoint(5, strip.height() / 3));
    QCOMPARE(rig.stored(baseColor), "#00ff00");
    enter(find<ScrubField>(openPopup(), "Blue"), "128");
    QCOMPARE(find<ScrubField>(openPopup(), "Hue").text(), "150°");
    enter(find<ScrubField>(openPopup(), "Value"), "50");
    QCOMPARE(rig.stored(baseColor), "#008040");
    press(Qt::Key_Escape);
    QCOMPARE(rig.stored(baseColor), "");
    QCOMPARE(rig.undoSteps(), 0);

    click(rig.find<ColorSwatch>(baseColor));
    enter(find<QLineEdit>(openPopup(), "Hex"), "ff80zz");
    QVERIFY(theme::isRefused(find<QLineEdit>(openPopup(), "Hex")));
    enter(find<ScrubField>(openPopup(), "Intensity"), "2");
    enter(find<QLineEdit>(openPopup(), "Hex"), "f00");
    QCOMPARE(QApplication::activePopupWidget(), nullptr);
    QCOMPARE(rig.stored(baseColor), "[4,0,0]");
    QCOMPARE(rig.find<ColorSwatch>(baseColor).text(), "#FF0000  +2.0");
    QCOMPARE(rig.undoSteps(), 1);

    // A tint cannot exceed 1.
    const QString tint = "features.glitter.tint";
    click(rig.find<ColorSwatch>(tint));
    QVERIFY(lookFor<ScrubField>(openPopup(), "Intensity") == nullptr);
    click(find<ColorChip>(openPopup(), "Recent"));
    QCOMPARE(rig.stored(tint), "#ff0000");
    click(find<ColorChip>(openPopup(), "Back to the old"));
    press(Qt::Key_Return);
    QCOMPARE(rig.stored(tint), "");
}

void PanelTest::aTextureIsDroppedAndDraggedToAnotherSlot() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", "{}"));
    dropFile(rig.at(roughness), writeGrey(scratch, "wall_arm.png"));
    QCOMPARE(rig.stored(roughness), "{channel:g,texture:wall_arm.png}");
    enter(rig.find<ScrubField>(roughness), "0.5");

    const auto carryTo = [&](const QString& place) {
        QWindow* window = rig.panel.windowHandle();
        const QPoint start = rig.find<QAbstractButton>(roughness, "Choose").mapTo(&rig.panel, QPoint(10, 10));
        const QPoint end = rig.at(place).mapTo(&rig.panel, QPoint(150, 10));
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        // The drag runs an event loop of its own.
        QTimer::singleShot(100, window, [=] {
            QTest::mouseMove(window, end + QPoint(1, 0));
            QTest::mouseMove(window, end);
            QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        });
        QTest::mouseMove(window, start + QPoint(20, 0));
    };
    carryTo("features.surface.metallic");
    EVENTUALLY_EQUAL(rig.stored("features.surface.metallic"), "{channel:g,factor:0.5,texture:wall_arm.png}");
    carryTo(baseColor);
    EVENTUALLY_EQUAL(rig.stored(baseColor), "{texture:wall_arm.png}");
    QCOMPARE(rig.stored(roughness), rig.stored("features.surface.metallic"));
}

void PanelTest::aNormalMapsGreenIsJudgedInTheBackground() {
    const Scratch scratch;
    // The slopes of sin x sin y, with green pointing down the image.
    const Path map = scratch.write("wall_normal.png", paint(64, 64, [](int x, int y) {
                                       const double across = std::cos(x * 0.3927) * std::sin(y * 0.3927);
                                       const double down = std::sin(x * 0.3927) * std::cos(y * 0.3927);
                                       return qRgb(qRound(128 - 50 * across), qRound(128 - 50 * down), 240);
                                   }));
    PanelRig rig(scratch.write("a.nmat", nmat(R"("normal": {})")));
    dropFile(rig.at("features.normal.map"), map);
    QVERIFY(!rig.valueAt<TextureInput>("features.normal.map").flipGreen);
    EVENTUALLY(rig.find<QCheckBox>("features.normal.map").isChecked());
    QCOMPARE(rig.undoSteps(), 1);

    // The artist may have gone on to another material by then.
    const Path first = rig.document.current().file;
    rig.document.undoGroup().undo();
    dropFile(rig.at("features.normal.map"), map);
    rig.document.create("b", {});
    EVENTUALLY(texturesOf(rig.document.project().own(first)).begin()->second.flipGreen);
}

void PanelTest::aMissingTextureIsLocated() {
    const Scratch scratch;
    const Path found = writeGrey(scratch, "moved/wall_arm.png");
    PanelRig rig(
        scratch.write("a.nmat", nmat(R"("surface": {"roughness": {"texture": "old/wall_arm.png", "channel": "b"}})")));
    EVENTUALLY(lookFor<QPushButton>(rig.at(roughness), "Locate"));
    click(rig.find<QPushButton>(roughness, "Locate"));
    auto& name = find<QLineEdit>(dynamic_cast<QFileDialog&>(*QApplication::activeModalWidget()));
    name.setText(toQString(found));
    QTest::keyClick(&name, Qt::Key_Return);
    QCOMPARE(rig.stored(roughness), "{channel:b,texture:moved/wall_arm.png}");
    QVERIFY(!lookFor<QPushButton>(rig.at(roughness), "Locate"));
}

void PanelTest::aGradientIsEditedOnItsBar() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat("", R"("g": {"type": "gradient"})")));
    const QString place = "nodes.g.gradient";
    rig.showNode("g");
    auto& bar = rig.find<RampCanvas>(place);
    const auto handle = [&](double at) {
        return bar.handleOf({at}).toPoint();
    };
    const auto stops = [&] {
        return rig.valueAt<Ramp>(place).stops;
    };
    drag(bar, handle(0.5), handle(0.25));
    VERIFY_NEAR(stops().at(2).place, 0.25, 0.005);
    VERIFY_NEAR(stops().at(2).value.value.g, 0.5, 0.01);
    QCOMPARE(rig.undoSteps(), 1);
    enter(rig.find<ScrubField>(place), "0.4");
    doubleClick(bar, handle(0.4));
    enter(find<QLineEdit>(openPopup(), "Hex"), "ff0000");
    QCOMPARE(rig.stored(place + ".stops"), "[[0,#000000],[1,#ffffff],[0.4,#ff0000]]");

    drag(bar, handle(0), handle(0) + QPoint(5, 80));
    QCOMPARE(rig.stored(place + ".stops"), "[[1,#ffffff],[0.4,#ff0000]]");
    click(bar, handle(1));
    press(Qt::Key_Delete);
    press(Qt::Key_Delete);
    QCOMPARE(rig.stored(place + ".stops"), "[[0.4,#ff0000]]");
    for (std::size_t count = 0; count < mostStops + 2; ++count) {
        press(Qt::Key_Insert);
    }
    QCOMPARE(stops().size(), mostStops);
}

void PanelTest::aCurveIsEditedOnItsGrid() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat("", R"("c": {"type": "curve"})")));
    const QString place = "nodes.c.curve";
    rig.showNode("c");
    auto& grid = rig.find<RampCanvas>(place);
    const auto handle = [&](double at, double value) {
        return grid.handleOf({at, value}).toPoint();
    };
    const auto stop = [&](std::size_t index) {
        return rig.valueAt<Ramp>(place).stops.at(index);
    };
    click(grid, handle(0.3, 0.8));
    drag(grid, handle(0.3, 0.8), handle(0.6, 0.2));
    VERIFY_NEAR(stop(2).place, 0.6, 0.01);
    VERIFY_NEAR(stop(2).value.value.x, 0.2, 0.01);
    press(Qt::Key_PageDown);
    press(Qt::Key_Down);
    VERIFY_NEAR(stop(1).value.value.x, 0.98, 0.01);
    enter(rig.find<ScrubField>(place, "Value"), "3");
    QCOMPARE(stop(1), (Stop{1, 3}));
    QVERIFY(grid.rect().contains(handle(1, 3)));
}

void PanelTest::typedCodeIsNeverLostAndItsFaultsAreShown() {
    const Scratch scratch;
    const Path file = scratch.write("a.nmat", nmat("", R"("custom": {"type": "custom", "code": {"text": ""}})"));
    PanelRig rig(file);
    const QString place = "nodes.custom.code";
    const auto code = [&] {
        return toQt(rig.valueAt<Text>(place).text);
    };
    rig.showNode("custom");
    auto& view = rig.find<CodeView>(place);
    click(view);
    type("if (x > 0.5) {");
    QCOMPARE(code(), "");
    EVENTUALLY_EQUAL(code(), "if (x > 0.5) {");
    press(Qt::Key_Return);
    type("return a; }");
    press(Qt::Key_Return, Qt::ControlModifier);
    QCOMPARE(code(), "if (x > 0.5) {\n    return a; }");
    QCOMPARE(rig.undoSteps(), 1);
    QCOMPARE(colorOfWord(view, "return"), GlslHighlighter::keywordColor);
    QCOMPARE(colorOfWord(view, "0.5"), GlslHighlighter::numberColor);

    type("/* if */");
    press(Qt::Key_S, Qt::ControlModifier);
    QVERIFY(code().endsWith("*/"));
    QCOMPARE(colorOfWord(view, "if */"), GlslHighlighter::commentColor);
    type("b");
    press(Qt::Key_Escape);
    QVERIFY(code().endsWith("*/b") && !view.hasFocus());
    rig.document.undoGroup().undo();
    QVERIFY(view.toPlainText().endsWith("a; }"));

    rig.panel.setProblems({{Severity::Error, file, "nodes.custom.code", "line 2: <b> is wrong"},
                           {Severity::Error, scratch / "b.nmat", "nodes.custom.code", "line 1: elsewhere"}});
    QCOMPARE(noteAt(rig, place).text, "Line 2: <b> is wrong");
    QCOMPARE(view.faultyLines(), std::set{2});
    rig.panel.setProblems({});
    QVERIFY(view.faultyLines().empty());

    click(view);
    type("c");
    rig.panel.showBlock(std::nullopt);
    QVERIFY(code().endsWith("c"));
}

void PanelTest::aLongTextureNameKeepsItsEnd() {
    const Scratch scratch;
    writeGrey(scratch, "castle_brick_broken_06_rough_2k.png");
    PanelRig rig(scratch.write(
        "a.nmat", nmat(R"("surface": {"roughness": {"texture": "castle_brick_broken_06_rough_2k.png"}})")));
    rig.panel.window()->resize(rig.panel.sizeHint());
    const ElidedLabel& name = *rig.at(roughness).findChildren<ElidedLabel*>().back();
    QCOMPARE(name.text(), "castle_brick_broken_06_rough_2k");
    EVENTUALLY(name.shownText() != name.text());
    QVERIFY2(name.shownText().endsWith("_rough_2k"), qPrintable(name.shownText()));
}

void PanelTest::aTexturesOwnTransformIsShownAndEdited() {
    const Scratch scratch;
    writeGrey(scratch, "a.png");
    PanelRig rig(scratch.write("a.nmat", nmat(R"("surface": {"roughness": {"texture": "a.png", "tiling": [2, 3]}})")));
    enter(rig.find<ScrubField>(roughness, "Rotation"), "20");
    QVERIFY(rig.valueAt<TextureInput>(roughness).transform == UvTransform({2, 3}, {0, 0}, 20));
    rig.chooseAt(roughness, "Own Tiling and Rotation");
    QVERIFY(!rig.valueAt<TextureInput>(roughness).transform);
    QVERIFY(lookFor<ScrubField>(rig.at(roughness), "Rotation") == nullptr);
}

void PanelTest::aValueForAnInputThatIsGoneIsRemoved() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("surface": {"shine": 3, "roughness": 0.2})")));
    VERIFY_CONTAINS(noteAt(rig, "features.surface").text, "sets shine");
    click(find<QPushButton>(rig.find<Note>("features.surface")));
    QCOMPARE(rig.stored("features.surface.shine") + rig.stored(roughness), "0.2");
    QCOMPARE(noteAt(rig, "features.surface").text, "");
}

void PanelTest::aFeatureThatIsGoneIsRemoved() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("dust": {"amount": 1, "position": [5, 5]}, "sheen": {})")));
    VERIFY_CONTAINS(find<Note>(rig.panel).content().text, "uses dust");
    click(find<QPushButton>(find<Note>(rig.panel)));
    QCOMPARE(rig.document.current().own.features.size(), 1U);
    QVERIFY(lookFor<Note>(rig.panel) == nullptr);
}

void PanelTest::aLayersColourStaysWithoutEffectUnlessItWasChosen() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("layers": {"blend2": "cover", "color2": "#ff0000"})")));
    const auto colourAfterNextBlend = [&](const QString& layer) {
        QTest::keyClick(&rig.find<QComboBox>("features.layers.blend" + layer), Qt::Key_Down);
        return rig.stored("features.layers.color" + layer);
    };
    QCOMPARE(colourAfterNextBlend("1") + colourAfterNextBlend("1"), "");
    QCOMPARE(colourAfterNextBlend("1"), "#808080");
    QCOMPARE(colourAfterNextBlend("1"), "#000000");
    colourAfterNextBlend("2");
    QCOMPARE(colourAfterNextBlend("2"), "#ff0000");
}
