#include "widgets/scene/camera_sections.h"

#include "core/setups/setup_limits.h"
#include "widgets/scene/saved_chooser.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/staging_rows.h"

namespace nacre {
namespace {

StagingRows<OrbitCamera> cameraRows(SceneSection& section, Viewport& viewport) {
    return {&section, &viewport, [&viewport] { return viewport.camera(); },
            [&viewport](const OrbitCamera& camera) { viewport.setCamera(camera); }};
}

SavedChooser::Kind bookmarksOf(Viewport& viewport) {
    return {ScenePanel::tr("Bookmark"),
            [](const Setups& setups) { return namesOf(setups.cameras); },
            [&viewport](const Setups& setups, const std::string& name) {
                return setups.cameras.at(name) == viewport.camera();
            },
            [&viewport](const Setups& setups, const std::string& name) { viewport.setCamera(setups.cameras.at(name)); },
            [&viewport](Setups& setups, const std::string& name) { setups.cameras[name] = viewport.camera(); },
            [](Setups& setups, const std::string& name) { setups.cameras.erase(name); }};
}

void addTurntableSection(ScenePanel& panel, Viewport& viewport) {
    SceneSection& section =
        panel.addSection(ScenePanel::tr("Turntable"), ScenePanel::tr("Turns the model, while the light stays still."));
    Playback& turntable = viewport.turntable();
    ToggleSwitch& toggle = section.addSwitch();
    ScrubField& period = section.addNumber(ScenePanel::tr("One turn"), ScenePanel::tr("How long it takes."),
                                           {{2, 60}, {0.5, 3600}, {}, " s"});
    const StagingRows<OrbitCamera> rows = cameraRows(section, viewport);
    rows.addNumber(ScenePanel::tr("Angle"), ScenePanel::tr("Anticlockwise, seen from above."),
                   {{0, 360}, limits::turnDegrees, {}, "°"}, &OrbitCamera::turntableDegrees);
    QObject::connect(&toggle, &ToggleSwitch::clicked, &turntable, &Playback::setPlaying);
    QObject::connect(&period, &ScrubField::edited, &turntable, &Playback::setPeriod);
    rows.follow([&toggle, &period, &turntable](const OrbitCamera&) {
        toggle.setChecked(turntable.playing());
        period.setValue(turntable.periodSeconds());
    });
}

} // namespace

void addCameraSections(ScenePanel& panel, const Document& document, Viewport& viewport) {
    SceneSection& section = panel.addSection(ScenePanel::tr("Camera"), ScenePanel::tr("From where the model is seen."));
    auto* chooser = new SavedChooser(document, viewport.history(), bookmarksOf(viewport));
    section.addRow(ScenePanel::tr("Bookmark"), ScenePanel::tr("nacre render takes its name as --camera."), *chooser);
    QObject::connect(&viewport, &Viewport::stagingChanged, chooser, &SavedChooser::refresh);
    cameraRows(section, viewport)
        .addNumber(ScenePanel::tr("Field of view"),
                   ScenePanel::tr("Vertical. The camera moves so that the model keeps its size."),
                   {{5, 90}, limits::fovDegrees, {}, "°"}, &OrbitCamera::fovDegrees);
    section.setOpen(true);
    addTurntableSection(panel, viewport);
}

} // namespace nacre
