// The real window with its Scene tab open, on a sphere.
#pragma once

#include "tests/gui/clicks.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/viewport.h"

#include <QAbstractButton>
#include <QInputDialog>

namespace nacre::test {

class SceneRig : public EditorRig {
public:
    explicit SceneRig(const Scratch& scratch, std::string_view surface = R"("baseColor": 0.4, "roughness": 0.6)")
        : EditorRig(scratch.write("a.nmat", nmat(R"("surface": {)" + std::string(surface) + '}')), smallPicture) {
        viewport.setSettings({.mesh = "sphere"});
        showPage(1);
    }

    Viewport& viewport = find<Viewport>();

    const Lighting& lighting() const { return viewport.settings().lighting; }

    int steps() { return viewport.history().stack().count(); }

    template <typename Widget>
    Widget& named(const QString& name) {
        return test::named<Widget>(window, name);
    }

    void flip(const QString& name) { click(named<ToggleSwitch>(name)); }

    void enter(const QString& field, const QString& text) { EditorRig::enter(named<ScrubField>(field), text); }

    void scrub(const QString& field) { drag(named<ScrubField>(field), {20, 8}, {60, 8}); }

    void choose(const QString& listName, const QString& item) {
        auto& list = named<QComboBox>(listName);
        click(list);
        clickItem(list, list.findText(item));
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

} // namespace nacre::test
