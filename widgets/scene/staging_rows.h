// Rows of the Scene tab that edit a value of the viewport, and follow it.
#pragma once

#include "widgets/controls/toggle_switch.h"
#include "widgets/scene/scene_section.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/viewport.h"

namespace nacre {

template <typename Value>
struct StagingRows {
    SceneSection* section;
    Viewport* viewport;
    std::function<Value()> get;
    std::function<void(const Value&)> set;

    /// With no undo step, for the `set` of a part.
    void apply(const std::function<void(Value&)>& change) const {
        Value value = get();
        change(value);
        set(value);
    }

    void edit(const std::function<void(Value&)>& change, Gesture gesture = noGesture) const {
        viewport->history().record([&] { apply(change); }, gesture);
    }

    /// Calls `show` now, and whenever the value may have changed.
    void follow(const std::function<void(const Value&)>& show) const {
        show(get());
        QObject::connect(viewport, &Viewport::stagingChanged, section, [show, get = get] { show(get()); });
    }

    /// The same section's rows for a part of the value, which `partOf` picks from it.
    template <typename Part>
    StagingRows<Part> within(const std::function<Part&(Value&)>& partOf) const {
        return {
            section, viewport,
            [partOf, get = get] {
                Value value = get();
                return Part(partOf(value));
            },
            [partOf, whole = *this](const Part& part) { whole.apply([&](Value& value) { partOf(value) = part; }); }};
    }

    ScrubField& addNumber(const QString& label, const QString& help, const ScrubField::Format& format,
                          float Value::* member) const {
        ScrubField& field = section->addNumber(label, help, format);
        QObject::connect(&field, &ScrubField::edited, section, [rows = *this, member](double number, Gesture gesture) {
            rows.edit([&](Value& value) { value.*member = static_cast<float>(number); }, gesture);
        });
        follow([&field, member](const Value& value) { field.setValue(value.*member); });
        return field;
    }

    void connectSwitch(ToggleSwitch& toggle, bool Value::* member) const {
        QObject::connect(&toggle, &ToggleSwitch::clicked, section,
                         [rows = *this, member](bool on) { rows.edit([&](Value& value) { value.*member = on; }); });
        follow([&toggle, member](const Value& value) { toggle.setChecked(value.*member); });
    }
};

inline StagingRows<Lighting> lightingRows(SceneSection& section, Viewport& viewport) {
    return {&section, &viewport, [&viewport] { return viewport.settings().lighting; },
            [&viewport](const Lighting& lighting) { viewport.setLighting(lighting); }};
}

} // namespace nacre
