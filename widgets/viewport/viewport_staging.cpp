// The part of Viewport that holds the lighting, the camera and the turntable.
#include "widgets/viewport/viewport.h"

#include "core/material/graph.h"
#include "core/preview/sky_preview.h"
#include "core/setups/setup_limits.h"
#include "widgets/viewport/lamp_handle.h"
#include "widgets/viewport/light_gizmo.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/shown_weather.h"
#include "widgets/viewport/viewport_bar.h"

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

constexpr float degreesPerTurn = 360;

} // namespace

void Viewport::connectLighting() {
    connect(m_bar, &ViewportBar::lightingEdited, this, [this](const Lighting& wanted) {
        editLighting([&](Lighting& lighting) { lighting = blownToNow(wanted); });
        m_rest.stop();
        draw();
    });
    connect(m_area, &PictureArea::environmentTurned, this, [this](const glm::vec2& move, Gesture gesture) {
        constexpr float degreesPerHeight = 220;
        const float degrees =
            std::remainder(m_settings.lighting.environmentTurnDegrees + move.x * degreesPerHeight, degreesPerTurn);
        editLighting([&](Lighting& lighting) { lighting.environmentTurnDegrees = degrees; }, gesture);
    });

    const auto takeLamp = [this](LampRole role, Lamp seen, Gesture gesture) {
        seen.toLight = m_camera.axes() * seen.toLight;
        editLighting([&](Lighting& lighting) { lighting.lamp(role).value = seen; }, gesture);
    };
    for (const LampRole role : lampRoleNames.values()) {
        connect(m_lampHandles.emplace_back(new LampHandle(role, *m_area)), &LampHandle::edited, this,
                std::bind_front(takeLamp, role));
    }
    m_area->addCornerControl(*m_lightGizmo);
    m_lightGizmo->hide();
    connect(m_lightGizmo, &LightGizmo::edited, this, std::bind_front(takeLamp, LampRole::Key));
    connect(m_lightGizmo, &LightGizmo::shadowsToggled, this,
            [this](bool on) { editLighting([&](Lighting& lighting) { lighting.shadows = on; }); });
}

void Viewport::editLighting(const std::function<void(Lighting&)>& change, Gesture gesture) {
    Lighting lighting = m_settings.lighting;
    change(lighting);
    m_history->record([&] { setLighting(lighting); }, gesture);
}

void Viewport::connectTurntable() {
    constexpr double usualSecondsPerTurn = 12;
    m_turntable.setPeriod(usualSecondsPerTurn);
    m_turntable.setPlaying(false);
    connect(&m_turntable, &Playback::changed, this, &Viewport::draw);
    connect(&m_turntable, &Playback::advanced, this, [this] {
        m_camera.turntableDegrees = static_cast<float>(m_turntable.phase() * degreesPerTurn);
        if (m_turntable.playing() && !m_preview.drawing()) {
            draw();
        }
    });
}

void Viewport::connectSky() {
    m_sky = new SkyPreview(this);
    connect(m_sky, &SkyPreview::baked, this, &Viewport::requestScene);
    // It never comes round.
    m_wind.setPeriod(std::numeric_limits<float>::max());
    m_wind.setPlaying(false);
    connect(&m_wind, &Playback::changed, this, [this] {
        if (!m_wind.playing()) {
            m_bar->setSettings(m_settings);
            m_sky->settle();
        }
        draw();
    });
    connect(&m_wind, &Playback::advanced, this, [this, drawnSeconds = 0.0]() mutable {
        if (m_settings.environment != skyEnvironment) {
            m_wind.setPlaying(false);
        } else if (!m_preview.drawing()) {
            const double before = std::exchange(drawnSeconds, m_wind.seconds());
            blowOn(drawnSeconds - before);
        }
    });
}

void Viewport::blowOn(double seconds) {
    float& now = m_settings.lighting.sky.cloudSeconds;
    now = static_cast<float>(std::min(now + seconds, limits::cloudSeconds.highest));
    m_sky->blowTo(now);
    draw();
}

Lighting Viewport::blownToNow(Lighting lighting) const {
    if (m_wind.playing()) {
        lighting.sky.cloudSeconds = m_settings.lighting.sky.cloudSeconds;
    }
    return lighting;
}

void Viewport::setLighting(const Lighting& lighting) {
    const std::vector<std::string> keywords = keywordsFor(view());
    if (lighting.lamp(LampRole::Key).on != m_settings.lighting.lamp(LampRole::Key).on) {
        m_settings.keyLightFollowsMaterial = false;
    }
    m_settings.lighting = lighting;
    m_bar->setSettings(m_settings);
    if (m_settings.environment == skyEnvironment) {
        m_sky->show(lighting.sky);
    }
    if (keywordsFor(view()) == keywords) {
        drawWhileMoving();
        m_playback.setPeriod(loopSeconds());
    } else {
        requestScene();
    }
}

void Viewport::showLampHandles(bool shown) {
    m_showsLampHandles = shown;
    showStaging();
}

void Viewport::setCamera(const OrbitCamera& camera) {
    m_rest.start();
    if (camera.turntableDegrees != m_camera.turntableDegrees) {
        m_turntable.scrubTo(glm::fract(double{camera.turntableDegrees} / degreesPerTurn));
    }
    m_camera = camera;
    draw();
}

void Viewport::lightKeyForMaterial() {
    if (m_settings.keyLightFollowsMaterial) {
        const auto wantsLamp = [this](const Definition& feature) {
            return feature.showsUnderLamp && nacre::isEnabled(m_document.current().resolved, feature);
        };
        m_settings.lighting.lamp(LampRole::Key).on =
            m_settings.environment != skyEnvironment && std::ranges::any_of(m_document.schema().features(), wantsLamp);
        m_bar->setSettings(m_settings);
    }
    showStaging();
}

bool Viewport::materialGetsWet() const {
    return enabledFeatures(m_document.current().resolved, m_document.schema()).contains(wetnessFeature);
}

void Viewport::wetForMaterial() {
    float& wetness = m_settings.lighting.weather.wetness;
    if (m_settings.automaticWetness == wetness) {
        m_settings.automaticWetness = wetness = materialGetsWet() ? wettestAtRest : 0;
    } else {
        m_settings.automaticWetness.reset();
    }
    m_bar->setSettings(m_settings);
}

void Viewport::showStaging() {
    const Lighting& lighting = m_settings.lighting;
    const auto asSeen = [&](LampRole role) {
        Lamp lamp = lighting.lamp(role).value;
        lamp.toLight = glm::transpose(m_camera.axes()) * lamp.toLight;
        return lamp;
    };
    for (LampHandle* handle : m_lampHandles) {
        handle->setLamp(asSeen(handle->role()));
        handle->setVisible(lighting.lamp(handle->role()).on && m_showsLampHandles && !m_bar->isHidden());
    }
    m_lightGizmo->setLight(asSeen(LampRole::Key));
    m_lightGizmo->setShadows(lighting.shadows);
    // The handles and the Scene tab do all that it does.
    m_lightGizmo->setVisible(lighting.lamp(LampRole::Key).on && !m_showsLampHandles && !m_bar->isHidden());
    Q_EMIT stagingChanged();
}

} // namespace nacre
