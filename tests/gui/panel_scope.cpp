// Which materials an edit in the panel reaches: instances, parameters, and several at once.
#include "tests/gui/panel_test.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/revert_button.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/toggle_switch.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace nacre;
using namespace nacre::test;

void PanelTest::overridesAreMarkedAndReverted() {
    const Scratch scratch;
    scratch.write("base.nmat", nmat(R"("surface": {"roughness": 0.2}, "uv": {"tiling": 5})"));
    PanelRig rig(scratch.write("child.nmat", R"({"parent": "base.nmat"})"));
    QVERIFY(!lookFor<RevertButton>(rig.panel));
    enter(rig.find<ScrubField>(roughness), "0.5");
    enter(rig.find<ScrubField>("features.surface.metallic"), "1");
    QCOMPARE(rig.find<RevertButton>(roughness).departure(), Departure::Overridden);
    click(rig.find<RevertButton>(roughness));
    QCOMPARE(rig.find<ScrubField>(roughness).value(), 0.2);
    QCOMPARE(rig.stored("features"), "{surface:{metallic:1}}");

    enter(rig.find<ScrubField>(tiling), "2");
    click(rig.find<ToggleSwitch>("features.uv"));
    click(rig.find<RevertButton>("features.uv", "Revert all"));
    click(rig.find<RevertButton>("features.surface", "Revert all"));
    QVERIFY(rig.document.current().own.features.empty());
}

void PanelTest::revertingSparesAParentThatIsSelectedToo() {
    const Scratch scratch;
    const Path base = scratch.write("base.nmat", nmat(R"("surface": {"roughness": 0.2})"));
    const Path child =
        scratch.write("child.nmat", R"({"parent": "base.nmat", "features": {"surface": {"roughness": 1}}})");
    PanelRig rig(scratch.folder());
    rig.document.select({base, child});
    click(rig.find<RevertButton>(roughness));
    QCOMPARE(rig.stored(roughness, base), "0.2");
    QCOMPARE(rig.stored(roughness, child), "");
}

void PanelTest::severalMaterialsAreEditedAtOnce() {
    const Scratch scratch;
    writeGrey(scratch, "one.png");
    writeGrey(scratch, "two.png");
    const Path first = scratch.write("a.nmat", nmat(R"("uv": {"tiling": [2, 3]}, "emissive": {},
        "surface": {"roughness": 0.1, "metallic": {"texture": "one.png"}, "doubleSided": true})"));
    const Path second = scratch.write("b.nmat", nmat(R"("uv": {"tiling": [2, 7]}, "surface": {"roughness": 0.3,
        "baseColor": {"texture": "two.png"}, "metallic": {"texture": "two.png", "channel": "b", "factor": 0.5}})"));
    PanelRig rig(scratch.folder());
    rig.document.select({first, second});
    const auto both = [&](const QString& place) {
        return rig.stored(place, first) + ' ' + rig.stored(place, second);
    };
    QCOMPARE(rig.panel.findChild<QLabel*>("title")->text(), "Editing 2 materials");
    QCOMPARE(rig.find<ScrubField>(tiling, "Tiling U").text(), "2.00");
    QCOMPARE(rig.find<ScrubField>(tiling, "Tiling V").text(), "Mixed");
    enter(rig.find<ScrubField>(tiling, "Tiling U"), "4");
    QCOMPARE(both(tiling), "[4,3] [4,7]");
    enter(rig.find<ScrubField>(roughness), "*2");
    QCOMPARE(both(roughness), "0.2 0.6");
    drag(rig.find<ScrubField>(roughness), {20, 10}, {220, 10});
    QCOMPARE(both(roughness), "1 1");
    rig.document.undoGroup().undo();
    QCOMPARE(both(roughness), "0.2 0.6");

    auto& channel = rig.find<QComboBox>("features.surface.metallic");
    QCOMPARE(channel.currentIndex(), -1);
    channel.setFocus();
    press(Qt::Key_G);
    QCOMPARE(both("features.surface.metallic"), "{channel:g,texture:one.png} {channel:g,factor:0.5,texture:two.png}");

    QVERIFY(rig.find<ToggleSwitch>("features.emissive").isMixed());
    click(rig.find<ToggleSwitch>("features.emissive"));
    QCOMPARE(both("features.emissive"), "{} {}");
    auto& doubleSided = rig.find<QCheckBox>("features.surface.doubleSided");
    QCOMPARE(doubleSided.checkState(), Qt::PartiallyChecked);
    click(doubleSided, QPoint(8, doubleSided.height() / 2));
    QCOMPARE(both("features.surface.doubleSided"), "true true");

    QCOMPARE(rig.find<ColorSwatch>(baseColor).text(), "Mixed");
    click(rig.find<ColorSwatch>(baseColor));
    enter(find<QLineEdit>(openPopup(), "Hex"), "112233");
    QCOMPARE(both(baseColor), "#112233 {texture:two.png}");
}

void PanelTest::parametersHeadThePanelAndInstancesOverrideThem() {
    const Scratch scratch;
    const Path base = scratch.write("base.nmat", nmat("", R"(
        "p": {"type": "parameter", "name": {"text": "Wear"}, "range": [0, 4], "value": 1})"));
    const Path child = scratch.write("child.nmat", R"({"parent": "base.nmat"})");
    scratch.write("a.nmat", "{}");
    PanelRig rig(scratch.folder());
    QVERIFY(!rig.at("parameters").isVisible());
    rig.document.setCurrent(child);
    QVERIFY(rig.at("parameters").y() < rig.at("features.surface").y());
    drag(rig.find<ScrubField>("parameters.Wear"), {20, 10}, {220, 10});
    QCOMPARE(rig.stored("nodes"), "{p:{value:4}}");
    click(rig.find<RevertButton>("parameters", "Revert all"));
    QCOMPARE(rig.stored("nodes"), "");

    rig.document.setCurrent(base);
    rig.showNode("p");
    QCOMPARE(rig.find<ScrubField>("nodes.p.range", "Range Max").value(), 4.0);
    enter(rig.find<QLineEdit>("nodes.p.name"), "Rust & <grime>");
    QCOMPARE(rig.find<ScrubField>("parameters").accessibleName(), "Rust & <grime>");
}
