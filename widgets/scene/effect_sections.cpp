#include "widgets/scene/effect_sections.h"

#include "core/stage/camera.h"
#include "core/stage/effect_ranges.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/scene_section.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/viewport.h"

#include <QCoreApplication>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(EffectSections)
};

ScrubField::Format formatOf(const EffectRange& range, double softHighest) {
    return {{range.lowest, softHighest}, {range.lowest, range.highest}};
}

void edit(Viewport& viewport, const std::function<void(Effects&)>& change, Gesture gesture = noGesture) {
    Effects effects = viewport.settings().effects;
    change(effects);
    viewport.history().record([&] { viewport.setEffects(effects); }, gesture);
}

/// Calls `show` now, and whenever the effects change.
void follow(Viewport& viewport, QWidget& control, const std::function<void()>& show) {
    QObject::connect(&viewport, &Viewport::effectsChanged, &control, show);
    show();
}

/// The section of an effect that may be off. Its values then stay in sight, and editing one switches it on.
template <typename Effect>
class SwitchedSection : public QObject {
public:
    SwitchedSection(SceneSection& section, Viewport& viewport, std::optional<Effect> Effects::* member)
        : QObject(&section), m_section(section), m_viewport(viewport), m_member(member) {
        ToggleSwitch* toggle = &section.addSwitch();
        connect(toggle, &ToggleSwitch::clicked, this,
                [this](bool on) { set(on ? std::optional(m_last) : std::nullopt); });
        follow(viewport, section, [this, toggle] {
            const std::optional<Effect>& effect = m_viewport.settings().effects.*m_member;
            m_last = effect.value_or(m_last);
            toggle->setChecked(effect.has_value());
        });
    }

    const Effect& values() const { return m_last; }

    template <typename Field, typename Value>
    void change(Field Effect::* field, const Value& value, Gesture gesture = noGesture) {
        Effect effect = m_last;
        effect.*field = value;
        set(effect, gesture);
    }

    void addNumber(const QString& label, const QString& help, const ScrubField::Format& format, float Effect::* field) {
        ScrubField* number = &m_section.addNumber(label, help, format);
        connect(number, &ScrubField::edited, this,
                [this, field](double value, Gesture gesture) { change(field, static_cast<float>(value), gesture); });
        follow(m_viewport, *number, [this, number, field] { number->setValue(m_last.*field); });
    }

private:
    void set(const std::optional<Effect>& effect, Gesture gesture = noGesture) {
        edit(m_viewport, [&](Effects& effects) { effects.*m_member = effect; }, gesture);
    }

    SceneSection& m_section;
    Viewport& m_viewport;
    std::optional<Effect> Effects::* m_member;
    Effect m_last;
};

void addAntiAliasing(ScenePanel& panel, Viewport& viewport) {
    constexpr double usualMostSteps = 128;
    SceneSection& section = panel.addSection(Words::tr("Anti-aliasing"), Words::tr("How edges are smoothed."));
    auto* method = new SegmentedControl({"MSAA", "FXAA", Words::tr("Temporal"), Words::tr("None")});
    method->setAccessibleName(Words::tr("Anti-aliasing: Method"));
    method->setToolTip(Words::tr("<p>MSAA smooths outlines. FXAA is cheaper, and softens every edge. Temporal "
                                 "refines a still view until textures and highlights are smooth too.</p>"));
    section.addWide(*method);
    ScrubField::Format format = formatOf(temporalStepsRange, usualMostSteps);
    format.wholeSteps = true;
    ScrubField* steps = &section.addNumber(Words::tr("Frames"), Words::tr("How many a still view averages."), format);
    QObject::connect(method, &SegmentedControl::chosen, &viewport, [&viewport](int index) {
        edit(viewport, [&](Effects& effects) { effects.antiAliasing = static_cast<AntiAliasing>(index); });
    });
    QObject::connect(steps, &ScrubField::edited, &viewport, [&viewport](double value, Gesture gesture) {
        edit(
            viewport, [&](Effects& effects) { effects.temporalSteps = static_cast<int>(std::lround(value)); }, gesture);
    });
    follow(viewport, section, [&viewport, method, steps] {
        const Effects& effects = viewport.settings().effects;
        method->setCurrent(static_cast<int>(effects.antiAliasing));
        steps->setValue(effects.temporalSteps);
        steps->parentWidget()->setVisible(effects.antiAliasing == AntiAliasing::Temporal);
    });
}

void addBloom(ScenePanel& panel, Viewport& viewport) {
    auto* bloom = new SwitchedSection(
        panel.addSection(Words::tr("Bloom"), Words::tr("Bright light glows, as in a lens or an eye.")), viewport,
        &Effects::bloom);
    bloom->addNumber(Words::tr("Strength"), Words::tr("The share of the light that is spread. None is added."),
                     formatOf(shareRange, 0.5), &Bloom::strength);
    bloom->addNumber(Words::tr("Spread"), Words::tr("From a tight halo to a veil over the picture."),
                     formatOf(shareRange, 1), &Bloom::spread);
}

void addOcclusion(ScenePanel& panel, Viewport& viewport) {
    auto* occlusion = new SwitchedSection(
        panel.addSection(Words::tr("Ambient occlusion"),
                         Words::tr("Dims the environment's light in creases. Lamps and glow are left alone.")),
        viewport, &Effects::occlusion);
    occlusion->addNumber(Words::tr("Radius"), Words::tr("How far away things still shade, in radii of the model."),
                         formatOf(occlusionRadiusRange, 1), &AmbientOcclusion::radius);
    occlusion->addNumber(Words::tr("Strength"), Words::tr("1 is true to life. More exaggerates."),
                         formatOf(occlusionStrengthRange, 3), &AmbientOcclusion::strength);
}

/// From the near side of the mesh's bounds to the far side.
Range distancesOfMesh(const Viewport& viewport) {
    const std::shared_ptr<const Scene> scene = viewport.preview().scene();
    if (!scene) {
        return {focusRange.lowest, 1};
    }
    const Mesh& mesh = *scene->mesh;
    const float middle =
        -(placeCamera(viewport.view(), mesh).worldToView * glm::vec4(glm::make_vec3(mesh.center.data()), 1)).z;
    const float nearest = std::max(middle - mesh.radius, 0.01F * mesh.radius);
    return {nearest, std::max(middle, nearest) + mesh.radius};
}

void addDepthOfField(ScenePanel& panel, Viewport& viewport) {
    SceneSection& section = panel.addSection(Words::tr("Depth of field"), Words::tr("Blurs what is out of focus."));
    auto* lens = new SwitchedSection(section, viewport, &Effects::depthOfField);
    lens->addNumber(Words::tr("Aperture"), Words::tr("The lens's diameter, in radii of the model. Wider blurs more."),
                    formatOf(shareRange, 0.5), &DepthOfField::aperture);
    auto* focus = new SegmentedControl({Words::tr("Auto"), Words::tr("Manual")});
    section.addRow(Words::tr("Focus"), Words::tr("Auto keeps sharp what is in the middle of the picture."), *focus);
    ScrubField* distance = &section.addNumber(Words::tr("Distance"), Words::tr("From the camera to what is sharp."),
                                              formatOf(focusRange, 1));
    QObject::connect(focus, &SegmentedControl::chosen, lens, [lens, &viewport](int index) {
        const Range range = distancesOfMesh(viewport);
        const auto onFront = static_cast<float>(std::lerp(range.lowest, range.highest, 0.25));
        lens->change(&DepthOfField::focusDistance,
                     index == 0 ? std::nullopt : std::optional(lens->values().focusDistance.value_or(onFront)));
    });
    QObject::connect(distance, &ScrubField::edited, lens, [lens](double value, Gesture gesture) {
        lens->change(&DepthOfField::focusDistance, static_cast<float>(value), gesture);
    });
    const auto show = [lens, &viewport, focus, distance] {
        const std::optional<float> manual = lens->values().focusDistance;
        focus->setCurrent(manual ? 1 : 0);
        distance->parentWidget()->setVisible(manual.has_value());
        if (manual) {
            distance->setRanges(distancesOfMesh(viewport), {focusRange.lowest, focusRange.highest});
            distance->setValue(*manual);
        }
    };
    follow(viewport, section, show);
    QObject::connect(&viewport, &Viewport::pictureChanged, &section, show);
}

} // namespace

void addEffectSections(ScenePanel& panel, Viewport& viewport) {
    addAntiAliasing(panel, viewport);
    addBloom(panel, viewport);
    addOcclusion(panel, viewport);
    addDepthOfField(panel, viewport);
}

} // namespace nacre
