#include "widgets/viewport/scene_memory.h"

#include "core/base/files.h"
#include "core/document/project_key.h"
#include "core/setups/setups_json.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"

#include <QSettings>
#include <spdlog/spdlog.h>

namespace nacre {
namespace {

constexpr const char* settingsGroup = "scene";
/// The light and the camera are kept as a set-up and a bookmark of this name.
constexpr const char* entryName = "last";

std::string unlessGone(const std::string& source, const std::string& usual) {
    return source.empty() || (fromUtf8(source).is_absolute() && !isTaken(fromUtf8(source))) ? usual : source;
}

} // namespace

void rememberScene(const Viewport& viewport, const Document& document) {
    if (document.openedPath().empty()) {
        return;
    }
    const ViewportSettings& shown = viewport.settings();
    const Setups setups{{{entryName, {shown.lighting, shown.environment, shown.effects}}},
                        {{entryName, viewport.camera()}}};
    QSettings settings;
    settings.beginGroup(projectKey(settingsGroup, document));
    settings.setValue("setups", toQt(formatSetups(setups, document.project().folder)));
    settings.setValue("mesh", QByteArray::fromStdString(shown.mesh));
    settings.setValue("toneMap", toQt(toneMapNames[shown.toneMap]));
    settings.setValue("exposure", double{shown.exposureStops});
    settings.setValue("keyLightFollowsMaterial", shown.keyLightFollowsMaterial);
    settings.setValue("wetnessFollowsMaterial", shown.automaticWetness == shown.lighting.weather.wetness);
}

void recallScene(Viewport& viewport, const Document& document) {
    QSettings settings;
    settings.beginGroup(projectKey(settingsGroup, document));
    if (!settings.contains("setups")) {
        return;
    }
    Setups setups;
    try {
        setups =
            parseSetups(settings.value("setups").toString().toStdString(), document.project().folder / setupsFileName);
    } catch (const Error& error) {
        spdlog::warn("the last scene cannot be shown again: {}", error.diagnostic().message);
        return;
    }
    const LightingSetup& setup = setups.lighting[entryName];
    const std::string mesh = settings.value("mesh").toByteArray().toStdString();
    ViewportSettings scene;
    scene.mesh = unlessGone(mesh, scene.mesh);
    scene.environment = unlessGone(setup.environment, scene.environment);
    scene.lighting = setup.lighting;
    scene.effects = setup.effects.value_or(Effects());
    scene.toneMap = toneMapNames.find(settings.value("toneMap").toString().toStdString()).value_or(scene.toneMap);
    scene.exposureStops = settings.value("exposure").toFloat();
    scene.keyLightFollowsMaterial = settings.value("keyLightFollowsMaterial").toBool();
    scene.automaticWetness = settings.value("wetnessFollowsMaterial").toBool()
                                 ? std::optional(scene.lighting.weather.wetness)
                                 : std::nullopt;
    viewport.setSettings(scene);
    if (scene.mesh == mesh) {
        viewport.setCamera(setups.cameras[entryName]);
        // A material that was asked for by name is better shown on its own model.
        if (!document.project().members.contains(document.openedPath())) {
            viewport.model().keepMesh();
        }
    }
}

} // namespace nacre
