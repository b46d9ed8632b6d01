#include "widgets/scene/weather_section.h"

#include "core/setups/setup_limits.h"
#include "widgets/features/feature_panel.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/staging_rows.h"
#include "widgets/viewport/shown_weather.h"

namespace nacre {

void addWeatherSection(ScenePanel& panel, Viewport& viewport, FeaturePanel& features) {
    SceneSection& section = panel.addSection(ScenePanel::tr("Weather"), ScenePanel::tr("Wetness, rain and lightning."));
    const auto rows = lightingRows(section, viewport).within<Weather>(std::mem_fn(&Lighting::weather));
    rows.addNumber(ScenePanel::tr("Wetness"),
                   ScenePanel::tr("The one value that a game sets. It wets the materials that have the Wetness "
                                  "feature. Above 0.7, their puddles ripple and water runs down their walls."),
                   {limits::share, limits::share}, &Weather::wetness);
    rows.addNumber(ScenePanel::tr("Rain"), ScenePanel::tr("How many drops fall through the picture."),
                   {limits::share, limits::share}, &Weather::rain);
    const ScrubField& slant =
        rows.addNumber(ScenePanel::tr("Slant"), ScenePanel::tr("How far the wind tilts the rain."),
                       {limits::slantDegrees, limits::slantDegrees, {}, "°"}, &Weather::slantDegrees);
    const ScrubField& heading =
        rows.addNumber(ScenePanel::tr("Heading"),
                       ScenePanel::tr("Where the wind blows the rain: 0 is to the front, and 90 to the right."),
                       {{-180, 180}, limits::turnDegrees, {}, "°"}, &Weather::windDegrees);
    rows.connectSwitch(section.addSwitchRow(ScenePanel::tr("Lightning"),
                                            ScenePanel::tr("The picture then flashes several times in a second.")),
                       &Weather::lightning);

    const FeatureHint dryHint{ScenePanel::tr("The scene is dry, so this shows nothing. Its wetness is under Weather in "
                                             "the Scene tab."),
                              ScenePanel::tr("Wet the scene"),
                              [rows] { rows.edit([](Weather& weather) { weather.wetness = wettestAtRest; }); }};
    rows.follow([&slant, &heading, &features, dryHint](const Weather& weather) {
        slant.parentWidget()->setVisible(weather.rain > 0);
        heading.parentWidget()->setVisible(weather.rain > 0);
        features.setHint(wetnessFeature, weather.wetness == 0 ? dryHint : FeatureHint());
    });
}

} // namespace nacre
