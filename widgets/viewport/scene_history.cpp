#include "widgets/viewport/scene_history.h"

#include "core/setups/setups.h"
#include "widgets/viewport/viewport.h"

namespace nacre {
namespace {

/// The part of the viewport's settings that has undo.
struct Look {
    /// What the picture shows of it.
    struct Shown {
        std::string environment;
        Lighting lighting;
        Effects effects;
        ToneMap toneMap;
        float exposureStops;

        bool operator==(const Shown&) const = default;
    };

    Shown shown;
    bool keyLightFollowsMaterial;
    bool wetnessFollowsMaterial;
    std::optional<Surroundings> indoors;
    std::optional<Surroundings> outdoors;

    explicit Look(const ViewportSettings& settings)
        : shown{settings.environment, settings.lighting, settings.effects, settings.toneMap, settings.exposureStops},
          keyLightFollowsMaterial(settings.keyLightFollowsMaterial),
          wetnessFollowsMaterial(settings.automaticWetness == settings.lighting.weather.wetness),
          indoors(settings.indoors), outdoors(settings.outdoors) {}

    void applyTo(ViewportSettings& settings) const {
        settings.environment = shown.environment;
        settings.lighting = shown.lighting;
        settings.effects = shown.effects;
        settings.toneMap = shown.toneMap;
        settings.exposureStops = shown.exposureStops;
        settings.keyLightFollowsMaterial = keyLightFollowsMaterial;
        settings.automaticWetness =
            wetnessFollowsMaterial ? std::optional(shown.lighting.weather.wetness) : std::nullopt;
        settings.indoors = indoors;
        settings.outdoors = outdoors;
    }

    bool operator==(const Look&) const = default;
};

/// Where one edit changes several parts, the first of these is the cause.
QString labelOf(const Look::Shown& before, const Look::Shown& after) {
    const Lighting& was = before.lighting;
    const Lighting& now = after.lighting;
    const auto differs = [&](LampRole role) {
        return was.lamp(role) != now.lamp(role);
    };
    const std::array<std::pair<bool, QString>, 10> parts{{
        {was.sky != now.sky || was.sunShadows != now.sunShadows, SceneHistory::tr("Change the Sky")},
        {before.environment != after.environment, SceneHistory::tr("Choose an Environment")},
        {differs(LampRole::Key) || was.shadows != now.shadows, SceneHistory::tr("Change the Key Light")},
        {differs(LampRole::Fill), SceneHistory::tr("Change the Fill Light")},
        {differs(LampRole::Rim), SceneHistory::tr("Change the Rim Light")},
        {was.ground != now.ground, SceneHistory::tr("Change the Ground")},
        {was.weather != now.weather, SceneHistory::tr("Change the Weather")},
        {before.effects != after.effects, SceneHistory::tr("Change the Effects")},
        {before.toneMap != after.toneMap, SceneHistory::tr("Choose a Tone Map")},
        {before.exposureStops != after.exposureStops, SceneHistory::tr("Change the Exposure")},
    }};
    const auto* const changed = std::ranges::find(parts, true, &std::pair<bool, QString>::first);
    return changed == parts.end() ? SceneHistory::tr("Adjust the Environment") : changed->second;
}

} // namespace

/// It is pushed once its change has been made.
class SceneHistory::Step final : public QUndoCommand {
public:
    Step(SceneHistory& history, Look before, Gesture gesture, std::optional<SetupsChange> saved = {})
        : m_history(history), m_before(std::move(before)), m_after(history.m_viewport.settings()),
          m_gesture(gesture == noGesture ? newGesture() : gesture), m_saved(std::move(saved)),
          m_setsCloudTime(m_before.shown.lighting.sky.cloudSeconds != m_after.shown.lighting.sky.cloudSeconds) {
        setText(labelOf(m_before.shown, m_after.shown));
    }

    int id() const override { return m_gesture; }

    bool choseEnvironment(const std::string& environment) const {
        return m_before.shown.environment != environment && m_after.shown.environment == environment;
    }

    void undo() override {
        if (!m_saved || save({m_saved->after, m_saved->before})) {
            show(m_before);
        }
    }

    void redo() override {
        if (std::exchange(m_isPushed, true) && (!m_saved || save(*m_saved))) {
            show(m_after);
        }
    }

    bool mergeWith(const QUndoCommand* next) override {
        const auto& later = *static_cast<const Step*>(next);
        m_after = later.m_after;
        m_setsCloudTime = m_setsCloudTime || later.m_setsCloudTime;
        setObsolete(!m_saved && m_after.shown == m_before.shown);
        return true;
    }

private:
    bool save(const SetupsChange& change) {
        try {
            repeatChange(m_history.m_document.project().folder, change);
        } catch (const Error& error) {
            setObsolete(true);
            Q_EMIT m_history.savingFailed(error.diagnostic());
        }
        Q_EMIT m_history.setupsChanged();
        return !isObsolete();
    }

    void show(const Look& look) const {
        ViewportSettings settings = m_history.m_viewport.settings();
        const float blownSeconds = settings.lighting.sky.cloudSeconds;
        look.applyTo(settings);
        // The wind is no edit, so the clouds stay where it has blown them.
        if (!m_setsCloudTime) {
            settings.lighting.sky.cloudSeconds = blownSeconds;
        }
        m_history.m_viewport.setSettings(settings);
    }

    SceneHistory& m_history;
    Look m_before;
    Look m_after;
    Gesture m_gesture;
    std::optional<SetupsChange> m_saved;
    bool m_setsCloudTime;
    bool m_isPushed = false;
};

SceneHistory::SceneHistory(const Document& document, Viewport& viewport)
    : QObject(&viewport), m_document(document), m_viewport(viewport) {
    connect(&document, &Document::opened, &m_stack, &QUndoStack::clear);
}

void SceneHistory::record(const Change& change, Gesture gesture, const QString& label) {
    const Look before(m_viewport.settings());
    change();
    if (Look(m_viewport.settings()) == before) {
        return;
    }
    auto* step = new Step(*this, before, gesture);
    if (!label.isEmpty()) {
        step->setText(label);
    }
    m_stack.push(step);
}

void SceneHistory::recordSaving(const QString& label, const std::function<void(Setups&)>& edit, const Change& change) {
    const Look before(m_viewport.settings());
    SetupsChange saved = editSetups(m_document.project().folder, edit);
    Q_EMIT setupsChanged();
    if (change) {
        change();
    }
    auto* step = new Step(*this, before, noGesture, std::move(saved));
    step->setText(label);
    m_stack.push(step);
}

void SceneHistory::amend(const Change& change) {
    const auto* last = static_cast<const Step*>(m_stack.command(m_stack.index() - 1));
    if (last != nullptr && !m_stack.canRedo() && last->choseEnvironment(m_viewport.settings().environment)) {
        record(change, last->id());
    } else {
        change();
    }
}

} // namespace nacre
