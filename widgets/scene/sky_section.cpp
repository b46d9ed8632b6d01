#include "widgets/scene/sky_section.h"

#include "core/setups/sky_numbers.h"
#include "core/sky/sky_presets.h"
#include "widgets/controls/still_combo_box.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/staging_rows.h"
#include "widgets/sky/sky_actions.h"
#include "widgets/viewport/sky_staging.h"

#include <QComboBox>

namespace nacre {
namespace {

bool showsSky(const Viewport& viewport) {
    return viewport.settings().environment == skyEnvironment;
}

struct SkyRow {
    std::string name; ///< One of `skyNumbers`.
    QString label;
    QString help;
    QString unit;
    std::optional<Range> softRange;
};

void addRows(const StagingRows<Lighting>& rows, const std::vector<SkyRow>& wanted) {
    for (const SkyRow& row : wanted) {
        const SkyNumber& number = *std::ranges::find(skyNumbers(), row.name, &SkyNumber::name);
        ScrubField& field = rows.section->addNumber(
            row.label, row.help,
            {row.softRange.value_or(number.limits), number.limits, {}, row.unit, number.isWhole()});
        QObject::connect(&field, &ScrubField::edited, rows.section, [rows, &number](double value, Gesture gesture) {
            rows.edit([&](Lighting& lighting) { number.set(lighting.sky, static_cast<float>(value)); }, gesture);
        });
        rows.follow([&field, &number](const Lighting& lighting) { field.setValue(number.of(lighting.sky)); });
    }
}

void goOutdoors(Viewport& viewport, const Lighting& lighting) {
    ViewportSettings settings = viewport.settings();
    settings.environment = skyEnvironment;
    settings.lighting = lighting;
    viewport.setSettings(restaged(settings, viewport.settings()));
}

void addPresetRow(const StagingRows<Lighting>& rows) {
    auto* list = new StillComboBox;
    for (const SkyPreset preset : skyPresetNames.values()) {
        list->addItem(labelOf(preset));
    }
    list->setPlaceholderText(ScenePanel::tr("Custom"));
    rows.section->addRow(ScenePanel::tr("Preset"),
                         ScenePanel::tr("A sky with its wetness and rain. nacre render takes it as --sky."), *list);
    QObject::connect(list, &QComboBox::activated, list, [rows](int index) {
        Viewport& viewport = *rows.viewport;
        viewport.history().record(
            [&] { viewport.setSettings(underPreset(viewport.settings(), static_cast<SkyPreset>(index))); });
    });
    rows.follow([list, viewport = rows.viewport](const Lighting& lighting) {
        const std::optional<SkyPreset> preset = presetOf(lighting.sky);
        list->setCurrentIndex(preset && showsSky(*viewport) ? static_cast<int>(*preset) : -1);
    });
}

void addSkySwitch(const StagingRows<Lighting>& rows) {
    ToggleSwitch& toggle = rows.section->addSwitch();
    Viewport& viewport = *rows.viewport;
    const auto indoors = std::make_shared<std::string>(defaultEnvironment);
    QObject::connect(&toggle, &ToggleSwitch::clicked, &viewport,
                     [&viewport, indoors](bool on) { viewport.chooseEnvironment(on ? skyEnvironment : *indoors); });
    rows.follow([&toggle, &viewport, indoors, section = rows.section](const Lighting&) {
        if (toggle.isChecked() != showsSky(viewport)) {
            section->setOpen(showsSky(viewport));
        }
        toggle.setChecked(showsSky(viewport));
        *indoors = showsSky(viewport) ? *indoors : viewport.settings().environment;
    });
}

void addCloudSection(ScenePanel& panel, Viewport& viewport) {
    SceneSection& section = panel.addSection(ScenePanel::tr("Clouds"), ScenePanel::tr("Those of the sky."));
    section.setOpen(true);
    const StagingRows<Lighting> rows = lightingRows(section, viewport);
    addRows(rows,
            {{"clouds", ScenePanel::tr("Coverage"), ScenePanel::tr("The share of the ground that they cover.")},
             {"cloud-type", ScenePanel::tr("Type"),
              ScenePanel::tr("0 is a low sheet, 0.5 fair-weather heaps, and 1 towering storm cloud.")},
             {"cloud-seed",
              ScenePanel::tr("Seed"),
              ScenePanel::tr("Each gives other clouds of the same kind."),
              {},
              Range{0, 100}},
             {"wind", ScenePanel::tr("Wind"), ScenePanel::tr("How fast they drift."), " m/s"},
             {"wind-heading", ScenePanel::tr("Heading"),
              ScenePanel::tr("Where they drift: 0 is to the front, and 90 to the right."), "°", Range{-180, 180}},
             {"cloud-time", ScenePanel::tr("Time"), ScenePanel::tr("For how long the wind has blown."), " s",
              Range{0, 600}},
             {"cloud-shadow-scale", ScenePanel::tr("Shadow scale"),
              ScenePanel::tr("The model's radius, as their shadows see it. At 0 a shadow covers all of it or none."),
              " m"}});
    ToggleSwitch& blowing = section.addSwitchRow(
        ScenePanel::tr("Blowing"), ScenePanel::tr("Lets the time run, so that the clouds and their shadows drift."));
    QObject::connect(&blowing, &ToggleSwitch::clicked, &viewport.wind(), &Playback::setPlaying);
    const QList<ScrubField*> afterCoverage = section.findChildren<ScrubField*>().mid(1);
    rows.follow([&section, &blowing, &viewport, afterCoverage](const Lighting& lighting) {
        section.setHidden(!showsSky(viewport));
        const bool cloudy = lighting.sky.clouds.coverage > 0;
        for (const ScrubField* field : afterCoverage) {
            field->parentWidget()->setVisible(cloudy);
        }
        blowing.parentWidget()->parentWidget()->setVisible(cloudy || viewport.wind().playing());
        blowing.setChecked(viewport.wind().playing());
    });
}

} // namespace

void addSkySections(ScenePanel& panel, Viewport& viewport) {
    SceneSection& section = panel.addSection(ScenePanel::tr("Sky"),
                                             ScenePanel::tr("Daylight or night at any hour, in place of a panorama."));
    const StagingRows<Lighting> rows = lightingRows(section, viewport);
    addSkySwitch(rows);
    addPresetRow(rows);
    // A change to the sky shows it.
    const StagingRows<Lighting> shown{&section, &viewport, rows.get, [&viewport](const Lighting& lighting) {
                                          showsSky(viewport) ? viewport.setLighting(lighting)
                                                             : goOutdoors(viewport, lighting);
                                      }};
    addRows(
        shown,
        {{"hour", ScenePanel::tr("Time of day"), ScenePanel::tr("The sun rises at 6 and sets at 18."), " h"},
         {"latitude", ScenePanel::tr("Latitude"), ScenePanel::tr("The nearer a pole, the lower the sun stays."), "°"},
         {"haze", ScenePanel::tr("Haze"), ScenePanel::tr("0 is mountain air, and 1 a hazy summer's day.")},
         {"north", ScenePanel::tr("North"),
          ScenePanel::tr("Turns the sun's path. A pack and a saved panorama keep it."), "°", Range{-180, 180}}});
    rows.connectSwitch(section.addSwitchRow(ScenePanel::tr("Shadows"),
                                            ScenePanel::tr("The sun casts them while the key light is off.")),
                       &Lighting::sunShadows);
    addCloudSection(panel, viewport);
}

} // namespace nacre
