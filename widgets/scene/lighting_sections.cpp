#include "widgets/scene/lighting_sections.h"

#include "core/setups/setup_limits.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/scene/saved_chooser.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/sky_section.h"
#include "widgets/scene/staging_rows.h"
#include "widgets/viewport/lamp_handle.h"
#include "widgets/viewport/sky_staging.h"

namespace nacre {
namespace {

SavedChooser::Kind setupsOf(Viewport& viewport) {
    return {ScenePanel::tr("Set-up"),
            [](const Setups& setups) { return namesOf(setups.lighting); },
            [&viewport](const Setups& setups, const std::string& name) {
                const LightingSetup& setup = setups.lighting.at(name);
                const ViewportSettings& shown = viewport.settings();
                return setup.lighting == shown.lighting && setup.effects.value_or(shown.effects) == shown.effects &&
                       (setup.environment.empty() || setup.environment == shown.environment);
            },
            [&viewport](const Setups& setups, const std::string& name) {
                const LightingSetup& setup = setups.lighting.at(name);
                ViewportSettings settings = viewport.settings();
                settings.environment = setup.environment.empty() ? settings.environment : setup.environment;
                settings = restaged(settings, viewport.settings());
                settings.lighting = setup.lighting;
                settings.effects = setup.effects.value_or(settings.effects);
                settings.keyLightFollowsMaterial = false;
                viewport.setSettings(settings);
            },
            [&viewport](Setups& setups, const std::string& name) {
                const ViewportSettings& shown = viewport.settings();
                setups.lighting[name] = {shown.lighting, shown.environment, shown.effects};
            },
            [](Setups& setups, const std::string& name) { setups.lighting.erase(name); }};
}

void addColorRows(const StagingRows<Lamp>& rows) {
    constexpr float daylightKelvin = 6500;
    auto* kelvin = new ScrubField({{1800, 12000}, limits::kelvin, {}, " K", true});
    ToggleSwitch& usesKelvin = rows.section->addSwitchRow(
        ScenePanel::tr("Temperature"),
        ScenePanel::tr("A candle is 1900 K, a bulb 2800 K, the sun 5500 K and shade 8000 K."), kelvin);
    QObject::connect(kelvin, &ScrubField::edited, kelvin, [rows](double number, Gesture gesture) {
        rows.edit([&](Lamp& lamp) { lamp.kelvin = static_cast<float>(number); }, gesture);
    });
    QObject::connect(&usesKelvin, &ToggleSwitch::clicked, kelvin, [rows, kelvin](bool on) {
        rows.edit(
            [&](Lamp& lamp) { lamp.kelvin = on ? std::optional(static_cast<float>(kelvin->value())) : std::nullopt; });
    });
    kelvin->setValue(daylightKelvin);

    auto* swatch = new ColorSwatch;
    rows.section->addRow(ScenePanel::tr("Colour"), ScenePanel::tr("A filter in front of the lamp."), *swatch);
    const auto setColor = [rows](const Constant& color, Gesture gesture) {
        rows.edit([&](Lamp& lamp) { lamp.color = color.value; }, gesture);
    };
    QObject::connect(swatch, &ColorSwatch::edited, swatch, setColor);
    QObject::connect(swatch, &ColorSwatch::cancelled, swatch,
                     [setColor](Gesture gesture, const Constant& original) { setColor(original, gesture); });
    rows.follow([kelvin, swatch, &usesKelvin](const Lamp& lamp) {
        usesKelvin.setChecked(lamp.kelvin.has_value());
        kelvin->setValue(lamp.kelvin.value_or(kelvin->value()));
        swatch->showColors({Constant(lamp.color.r, lamp.color.g, lamp.color.b)});
    });
}

void addPlaceRows(const StagingRows<Lamp>& rows) {
    const auto shownBearing = [rows] {
        const Bearing exact = Bearing::of(rows.get().toLight);
        return Bearing{std::round(exact.azimuthDegrees * 100) / 100, std::round(exact.elevationDegrees * 100) / 100};
    };
    const StagingRows<Bearing> bearing{rows.section, rows.viewport, shownBearing, [rows](const Bearing& wanted) {
                                           rows.apply([&](Lamp& lamp) { lamp.toLight = wanted.direction(); });
                                       }};
    bearing.addNumber(ScenePanel::tr("Azimuth"),
                      ScenePanel::tr("0 is in front of the model, and 90 to its right as seen from there."),
                      {{-180, 180}, limits::turnDegrees, {}, "°"}, &Bearing::azimuthDegrees);
    bearing.addNumber(ScenePanel::tr("Elevation"), ScenePanel::tr("Above the horizon."),
                      {limits::elevationDegrees, limits::elevationDegrees, {}, "°"}, &Bearing::elevationDegrees);
    const ScrubField& distance =
        rows.addNumber(ScenePanel::tr("Distance"),
                       ScenePanel::tr("In radii of the model. The nearer, the faster its light falls off."),
                       {{limits::lampDistance.lowest, 10}, limits::lampDistance}, &Lamp::distance);
    const ScrubField& cone = rows.addNumber(ScenePanel::tr("Cone"), ScenePanel::tr("The whole width of the beam."),
                                            {{1, 120}, limits::coneDegrees, {}, "°"}, &Lamp::coneDegrees);
    const ScrubField& softness =
        rows.addNumber(ScenePanel::tr("Softness"), ScenePanel::tr("The share of the beam over which it fades."),
                       {limits::share, limits::share}, &Lamp::softness);
    rows.follow([&distance, &cone, &softness](const Lamp& lamp) {
        distance.parentWidget()->setVisible(lamp.kind != LampKind::Directional);
        cone.parentWidget()->setVisible(lamp.kind == LampKind::Spot);
        softness.parentWidget()->setVisible(lamp.kind == LampKind::Spot);
    });
}

void addLampSection(ScenePanel& panel, Viewport& viewport, LampRole role, const QString& help) {
    SceneSection& section = panel.addSection(LampHandle::titleOf(role), help);
    const StagingRows<Lighting> lighting = lightingRows(section, viewport);
    const auto slot = lighting.within<Switched<Lamp>>([role](Lighting& whole) -> auto& { return whole.lamp(role); });
    slot.connectSwitch(section.addSwitch(), &Switched<Lamp>::on);
    const StagingRows<Lamp> rows = slot.within<Lamp>(std::mem_fn(&Switched<Lamp>::value));

    auto* kind = new SegmentedControl({ScenePanel::tr("Directional"), ScenePanel::tr("Point"), ScenePanel::tr("Spot")});
    section.addWide(*kind);
    kind->setAccessibleName(ScenePanel::tr("%1: Type").arg(section.accessibleName()));
    QObject::connect(kind, &SegmentedControl::chosen, kind,
                     [rows](int index) { rows.edit([&](Lamp& lamp) { lamp.kind = static_cast<LampKind>(index); }); });
    rows.follow([kind](const Lamp& lamp) { kind->setCurrent(static_cast<int>(lamp.kind)); });
    rows.addNumber(ScenePanel::tr("Intensity"),
                   ScenePanel::tr("At the model's centre. At 3.14, matte white that faces the lamp shows as white."),
                   {{0, 10}, limits::intensity}, &Lamp::intensity);
    addColorRows(rows);
    addPlaceRows(rows);
    if (role == LampRole::Key) {
        lighting.connectSwitch(
            section.addSwitchRow(ScenePanel::tr("Shadows"), ScenePanel::tr("Only the key light casts them.")),
            &Lighting::shadows);
    }
}

void addEnvironmentSection(ScenePanel& panel, Viewport& viewport) {
    SceneSection& section = panel.addSection(ScenePanel::tr("Environment"),
                                             ScenePanel::tr("The panorama that the viewport's bar chooses."));
    const StagingRows<Lighting> rows = lightingRows(section, viewport);
    rows.addNumber(ScenePanel::tr("Rotation"),
                   ScenePanel::tr("A drag with the right button in the viewport turns it too."),
                   {{-180, 180}, limits::turnDegrees, {}, "°"}, &Lighting::environmentTurnDegrees);
    rows.addNumber(ScenePanel::tr("Exposure"), ScenePanel::tr("In stops. The lamps stay as they are."),
                   {{-6, 4}, limits::stops}, &Lighting::environmentStops);
    rows.addNumber(ScenePanel::tr("Blur"), ScenePanel::tr("Of the backdrop. Reflections stay sharp."),
                   {limits::share, limits::share}, &Lighting::backdropBlur);
    rows.addNumber(ScenePanel::tr("Backdrop"), ScenePanel::tr("Its brightness. The light on the model stays as it is."),
                   {{0, 8}, limits::backdropBrightness}, &Lighting::backdropBrightness);
    rows.addNumber(ScenePanel::tr("Fog"),
                   ScenePanel::tr("Its density, per radius of the model. Under the sky it has the horizon's colour."),
                   {{0, 0.3}, limits::fogDensity}, &Lighting::fogDensity);
    section.setOpen(true);
}

void addGroundSection(ScenePanel& panel, Viewport& viewport) {
    SceneSection& section = panel.addSection(
        ScenePanel::tr("Ground"), ScenePanel::tr("A floor under the model, of which only the shadows show."));
    const auto slot = lightingRows(section, viewport).within<Switched<Ground>>(std::mem_fn(&Lighting::ground));
    slot.connectSwitch(section.addSwitch(), &Switched<Ground>::on);
    slot.within<Ground>(std::mem_fn(&Switched<Ground>::value))
        .addNumber(ScenePanel::tr("Opacity"), ScenePanel::tr("Of a shadow that no light reaches."),
                   {limits::share, limits::share}, &Ground::opacity);
}

} // namespace

void addLightingSections(ScenePanel& panel, const Document& document, Viewport& viewport) {
    SceneSection& section = panel.addSection(
        ScenePanel::tr("Lighting"), ScenePanel::tr("The environment, the lamps, the ground and the effects together."));
    auto* chooser = new SavedChooser(document, viewport.history(), setupsOf(viewport));
    section.addRow(ScenePanel::tr("Set-up"),
                   ScenePanel::tr("nacre render takes its name as --lighting, and as --effects."), *chooser);
    section.setOpen(true);
    QObject::connect(&viewport, &Viewport::stagingChanged, chooser, &SavedChooser::refresh);
    QObject::connect(&panel, &ScenePanel::shownChanged, &viewport, &Viewport::showLampHandles);

    addEnvironmentSection(panel, viewport);
    addLampSection(panel, viewport, LampRole::Key,
                   ScenePanel::tr("The main lamp, which gives the form and the shadows."));
    addLampSection(panel, viewport, LampRole::Fill,
                   ScenePanel::tr("A weaker lamp, which lifts what the key light leaves dark."));
    addLampSection(panel, viewport, LampRole::Rim, ScenePanel::tr("A lamp behind the model, which draws its outline."));
    addGroundSection(panel, viewport);
    addSkySections(panel, viewport);
}

} // namespace nacre
