// The panel's sections, switches and notes, and the keyboard's way through it.
#include "tests/gui/panel_test.h"

#include "tests/gui/editor_rig.h"
#include "widgets/controls/fold.h"
#include "widgets/controls/ramp_canvas.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

using namespace nacre;
using namespace nacre::test;

namespace {

void writeRuledFeatures(const Scratch& scratch) {
    writeDefinition(scratch, "features/wetness", R"({"label": "Wet look", "order": 1})");
    writeDefinition(scratch, "features/frost", R"({"label": "Hoar frost", "order": 2, "requires": ["wetness"]})");
    writeDefinition(scratch, "features/dust", R"({"label": "Dry dust", "order": 3, "conflicts": ["wetness"]})");
}

FeatureSet switchedOn(const PanelRig& rig) {
    FeatureSet features = enabledFeatures(rig.document.current().resolved, rig.document.schema());
    features.erase("surface");
    return features;
}

} // namespace

void PanelTest::initMain() {
    prepareGuiTest();
}

void PanelTest::initTestCase() {
    applyTheme();
}

void PanelTest::featuresThatAreOnComeFirstButNoneMovesWhenSwitched() {
    const Scratch scratch;
    const Path other = scratch.write("b.nmat", nmat(R"("occlusion": {})"));
    scratch.write("a.nmat", nmat(R"("sequins": {})"));
    PanelRig rig(scratch.folder());
    const auto isAbove = [&](const QString& upper, const QString& lower) {
        return rig.at("features." + upper).y() < rig.at("features." + lower).y();
    };
    QVERIFY(isAbove("surface", "sequins") && isAbove("sequins", "uv") && isAbove("uv", "occlusion"));
    click(rig.find<ToggleSwitch>("features.sequins"));
    QCOMPARE(switchedOn(rig), FeatureSet());
    QVERIFY(isAbove("sequins", "uv"));
    rig.document.setCurrent(other);
    QVERIFY(isAbove("occlusion", "uv") && isAbove("uv", "sequins"));
}

void PanelTest::thePanelKeepsItsPlaceOnlyBetweenMaterialsOfTheSameFeatures() {
    const Scratch scratch;
    scratch.write("a.nmat", nmat(R"("sequins": {})"));
    const Path alike = scratch.write("b.nmat", nmat(R"("sequins": {})"));
    const Path plain = scratch.write("c.nmat", "{}");
    PanelRig rig(scratch.folder());
    QScrollBar& place = *find<QScrollArea>(rig.panel).verticalScrollBar();
    place.setValue(200);
    rig.document.setCurrent(alike);
    QCoreApplication::processEvents();
    QCOMPARE(place.value(), 200);
    rig.document.setCurrent(plain);
    QCoreApplication::processEvents();
    QVERIFY(place.maximum() > 200);
    QCOMPARE(place.value(), 0);
}

void PanelTest::sectionsFollowTheSwitchesAndTheFilter() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", "{}"));
    QVERIFY(!rig.at("features.emissive.color").isVisible());
    click(rig.find<ToggleSwitch>("features.emissive"));
    QVERIFY(rig.at("features.emissive.color").isVisible());
    click(rig.find<QToolButton>("features.emissive", "Fold"));
    QVERIFY(!rig.at("features.emissive.color").isVisible());

    click(find<QLineEdit>(rig.panel, "Filter"));
    type("COLOR");
    QVERIFY(rig.at(baseColor).isVisible() && rig.at("features.emissive.color").isVisible());
    QVERIFY(!rig.at(roughness).isVisible() && !rig.at("features.glitter").isVisible());
    press(Qt::Key_Escape);
    QVERIFY(rig.at(roughness).isVisible() && !rig.at("features.emissive.color").isVisible());
    type("glit size");
    QVERIFY(rig.at("features.glitter.size").isVisible() && !rig.at("features.glitter.tint").isVisible());
    type("zzz");
    QVERIFY(!rig.at("features.glitter").isVisible());
}

void PanelTest::rulesExplainThemselvesAndOneClickResolvesThem() {
    const Scratch scratch;
    writeRuledFeatures(scratch);
    scratch.write("a.nmat", nmat(R"("dust": {})"));
    PanelRig rig(scratch.folder());
    using Tone = Note::Tone;
    QCOMPARE(noteAt(rig, "features.frost"),
             (Note::Content{"Needs Wet look.", Tone::Quiet, "Switch Wet look and Hoar frost on, and Dry dust off"}));
    QCOMPARE(noteAt(rig, "features.wetness").text, "Cannot be on together with Dry dust.");
    click(rig.find<QPushButton>("features.frost"));
    QCOMPARE(switchedOn(rig), (FeatureSet{"frost", "wetness"}));
    QCOMPARE(rig.undoSteps(), 1);
    QCOMPARE(noteAt(rig, "features.frost").text, "");
    QCOMPARE(noteAt(rig, "features.wetness").text, "Needed by Hoar frost.");

    click(rig.find<ToggleSwitch>("features.dust"));
    QCOMPARE(noteAt(rig, "features.dust"), (Note::Content{"Cannot be on together with Wet look.", Tone::Error,
                                                          "Switch off Wet look and Hoar frost"}));
    click(rig.find<QPushButton>("features.dust"));
    QCOMPARE(switchedOn(rig), FeatureSet{"dust"});

    writeDefinition(scratch, "features/dust", R"({"label": "Dry dust", "conflicts": ["surface"]})");
    rig.document.reloadDefinitions();
    QCOMPARE(noteAt(rig, "features.dust").action, "Switch off Dry dust");
}

void PanelTest::anInputThatAnotherFeatureReplacesSaysSo() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("wetness": {})")));
    const QString height = "features.wetness.height";
    const auto isEditable = [&] {
        return rig.find<ScrubField>(height).isEnabled();
    };
    QVERIFY(isEditable());
    click(rig.find<ToggleSwitch>("features.parallax"));
    QVERIFY(!isEditable());
    VERIFY_CONTAINS(noteAt(rig, height).text, "Parallax");

    // The game may switch parallax off, and so may a tier.
    rig.chooseAt("features.parallax", "Runtime: the game flips it; both sides ship");
    QVERIFY(isEditable());
    QCOMPARE(noteAt(rig, height).text, "");
    rig.document.undoGroup().undo();
    QVERIFY(!isEditable());
    scratch.write("nacre.json", R"({"pipeline": {"quality": [{"name": "low", "drop": ["parallax"]}]}})");
    rig.document.reloadDefinitions();
    EVENTUALLY(lookFor<ScrubField>(rig.at(height)) != nullptr && isEditable());
}

void PanelTest::aNewPatternIsFittedToTheTiles() {
    const Scratch scratch;
    PanelRig rig(scratch.write("a.nmat", nmat(R"("uv": {"tiling": [24, -24]})")));
    click(rig.find<ToggleSwitch>("features.glitter"));
    QCOMPARE(rig.stored("features.glitter.count"), "[5,5]");
    QCOMPARE(rig.stored("features.glitter.period"), "[24,24]");
    QCOMPARE(rig.undoSteps(), 1);
    QVERIFY(lookFor<QPushButton>(rig.at("features.glitter"), "Fit") == nullptr);

    enter(rig.find<ScrubField>("features.uv.tiling"), "600");
    VERIFY_CONTAINS(noteAt(rig, "features.glitter").text, "about 600 of these");
    click(rig.find<ToggleSwitch>("features.glitter"));
    click(rig.find<ToggleSwitch>("features.glitter"));
    QCOMPARE(rig.stored("features.glitter.count"), "[5,5]");
    click(rig.find<QPushButton>("features.glitter", "Fit"));
    QCOMPARE(rig.stored("features.glitter.count"), "[1,1]");
    QCOMPARE(noteAt(rig, "features.glitter").text, "");
}

void PanelTest::aPatternIsFittedToTheUvsOfTheModel() {
    const Scratch scratch;
    // A tenth of the UV square lies along each side, so 300 × 0.1 × √2 tiles span the diagonal.
    const Path model = scratch.write("square.obj", "v 0 0 0\nv 5 0 0\nv 5 5 0\nv 0 5 0\n"
                                                   "vt 0 0\nvt 0.1 0\nvt 0.1 0.1\nvt 0 0.1\nf 1/1 2/2 3/3 4/4\n");
    EditorRig editor(scratch.write("a.nmat", nmat(R"("uv": {"tiling": [300, 300]})")), smallPicture);
    editor.find<Viewport>().showModel(model);
    editor.settle();
    auto& toggle = editor.find<ToggleSwitch>("features.glitter");
    editor.find<FeaturePanel>().showBlock(BlockId{DefinitionKind::Feature, "glitter"});
    editor.click(toggle);
    QVERIFY(editor.document.current().own.features.at("glitter").inputs.at("count") == Input(Constant(3, 3)));
}

void PanelTest::switchesShowTheirCosts() {
    const Scratch scratch;
    scratch.write("a.nmat", nmat(R"("uv": {})"));
    const Path other = scratch.write("b.nmat", "{}");
    PanelRig rig(scratch.folder());
    const auto cost = [&](const QString& place) {
        return rig.at(place).findChild<QLabel*>("cost");
    };
    rig.panel.setSwitchCosts({{"glitter", {12, 340, 1}}, {"uv", {-8}}});
    QCOMPARE(cost("features.glitter")->text(), "+12 prog.  +340 instr.");
    QCOMPARE(cost("features.uv")->text(), "−8 prog.");
    QCOMPARE(cost("features.uv")->toolTip(),
             "Switching it off saves the project 8 programs.\nThis shader: ±0 instructions, ±0 texture fetches.");
    rig.document.setCurrent(other);
    QCOMPARE(cost("features.glitter")->text(), "");
}

void PanelTest::everyLabelFitsAndEveryDefaultIsOnItsSlider() {
    const Scratch scratch;
    const PanelRig rig(scratch.write("a.nmat", "{}"));
    const Schema& schema = rig.document.schema();
    QStringList unfit;
    for (const Definition& feature : schema.features()) {
        for (const InputDefinition& input : feature.inputs) {
            QFont font = rig.panel.font();
            font.setWeight(input.heading ? QFont::DemiBold : QFont::Normal);
            const auto* number = std::get_if<Constant>(&input.defaultValue);
            const bool isOnSlider = input.type != ValueType::Number || (number->value.x >= input.softRange.lowest &&
                                                                        number->value.x <= input.softRange.highest);
            if (!isOnSlider || QFontMetrics(font).horizontalAdvance(toQt(input.label)) > Fold::labelWidthPixels) {
                unfit << toQt(input.label);
            }
        }
    }
    QCOMPARE(unfit.join(", "), "");
}

void PanelTest::tabVisitsNamedControlsFromTopToBottom() {
    const Scratch scratch;
    writeGrey(scratch, "one.png");
    PanelRig rig(scratch.write("a.nmat", nmat(R"("uv": {}, "normal": {"map": {"texture": "one.png"}},
        "surface": {"roughness": {"texture": "one.png"}, "metallic": {"node": "g"}})",
                                              R"("g": {"type": "gradient"})")));
    rig.showNode("g");
    click(rig.find<ToggleSwitch>("features.emissive"));
    auto& filter = find<QLineEdit>(rig.panel, "Filter");
    filter.setFocus();
    const QWidget& page = *rig.at("features.surface").parentWidget();
    std::set<const QWidget*> visited;
    int lastTop = -1;
    for (press(Qt::Key_Tab); !filter.hasFocus(); press(Qt::Key_Tab)) {
        const QWidget* control = QApplication::focusWidget();
        QVERIFY(visited.insert(control).second);
        QVERIFY2(!control->accessibleName().isEmpty(), control->metaObject()->className());
        const int top = control->mapTo(&page, QPoint()).y();
        QVERIFY2(std::exchange(lastTop, top) <= top, qPrintable(control->accessibleName()));
    }
    for (const ScrubField* field : rig.panel.findChildren<ScrubField*>()) {
        QVERIFY2(!field->isVisible() || visited.contains(field), qPrintable(field->accessibleName()));
    }
    QVERIFY(visited.contains(&rig.find<RampCanvas>("nodes.g")));

    rig.panel.addAction("Play", QKeySequence(Qt::Key_Space));
    rig.find<ToggleSwitch>("features.glitter").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Space);
    QVERIFY(switchedOn(rig).contains("glitter"));
}

QTEST_MAIN(PanelTest)
