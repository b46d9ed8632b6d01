#include "core/setups/setups_json.h"

#include "core/base/files.h"
#include "core/material/input_json.h"
#include "core/material/material_file.h"
#include "core/schema/ranged_json.h"
#include "core/setups/setup_limits.h"
#include "core/setups/sky_numbers.h"
#include "core/stage/effect_ranges.h"

#include <fmt/format.h>

namespace nacre {
namespace {

template <typename Owner>
struct Number {
    const char* key;
    float Owner::* member;
    Range limits;
};

template <typename Owner>
using Numbers = std::vector<Number<Owner>>;

const Numbers<Bearing> bearingNumbers{{"azimuth", &Bearing::azimuthDegrees, limits::turnDegrees},
                                      {"elevation", &Bearing::elevationDegrees, limits::elevationDegrees}};
const Numbers<Lamp> lampNumbers{{"intensity", &Lamp::intensity, limits::intensity},
                                {"distance", &Lamp::distance, limits::lampDistance},
                                {"cone", &Lamp::coneDegrees, limits::coneDegrees},
                                {"softness", &Lamp::softness, limits::share}};
const Numbers<Ground> groundNumbers{{"opacity", &Ground::opacity, limits::share}};
const Numbers<Weather> weatherNumbers{{"wetness", &Weather::wetness, limits::share},
                                      {"rain", &Weather::rain, limits::share},
                                      {"slant", &Weather::slantDegrees, limits::slantDegrees},
                                      {"heading", &Weather::windDegrees, limits::turnDegrees}};
const Numbers<Lighting> lightingNumbers{{"rotation", &Lighting::environmentTurnDegrees, limits::turnDegrees},
                                        {"exposure", &Lighting::environmentStops, limits::stops},
                                        {"blur", &Lighting::backdropBlur, limits::share},
                                        {"backdrop", &Lighting::backdropBrightness, limits::backdropBrightness},
                                        {"fog", &Lighting::fogDensity, limits::fogDensity}};
const Numbers<OrbitCamera> cameraNumbers{{"yaw", &OrbitCamera::yawDegrees, limits::turnDegrees},
                                         {"pitch", &OrbitCamera::pitchDegrees, limits::pitchDegrees},
                                         {"distance", &OrbitCamera::distance, limits::cameraDistance},
                                         {"fov", &OrbitCamera::fovDegrees, limits::fovDegrees},
                                         {"turntable", &OrbitCamera::turntableDegrees, limits::turnDegrees}};

constexpr Range limitsOf(const EffectRange& range) {
    return {range.lowest, range.highest};
}

const Numbers<Bloom> bloomNumbers{{"strength", &Bloom::strength, limitsOf(shareRange)},
                                  {"spread", &Bloom::spread, limitsOf(shareRange)}};
const Numbers<AmbientOcclusion> occlusionNumbers{
    {"radius", &AmbientOcclusion::radius, limitsOf(occlusionRadiusRange)},
    {"strength", &AmbientOcclusion::strength, limitsOf(occlusionStrengthRange)}};
const Numbers<DepthOfField> lensNumbers{{"aperture", &DepthOfField::aperture, limitsOf(shareRange)}};

/// Adds their keys to `known`.
template <typename Owner>
void readNumbers(const JsonCursor& source, const Numbers<Owner>& numbers, Owner& owner,
                 std::vector<std::string>& known) {
    for (const Number<Owner>& number : numbers) {
        known.emplace_back(number.key);
        if (const std::optional<JsonCursor> member = source.find(number.key)) {
            owner.*number.member = within(number.limits, member->number(), *member);
        }
    }
}

void readLamp(const JsonCursor& source, Switched<Lamp>& slot) {
    std::vector<std::string> known{"enabled", "type", "temperature", "color"};
    Lamp& lamp = slot.value;
    Bearing bearing = Bearing::of(lamp.toLight);
    readNumbers(source, bearingNumbers, bearing, known);
    readNumbers(source, lampNumbers, lamp, known);
    source.allowOnly(known);
    slot.on = source.flagOr("enabled", true);
    if (source.find("azimuth") || source.find("elevation")) {
        lamp.toLight = bearing.direction();
    }
    if (const std::optional<JsonCursor> type = source.find("type")) {
        lamp.kind = type->oneOf(lampKindNames);
    }
    if (const std::optional<JsonCursor> kelvin = source.find("temperature")) {
        lamp.kelvin = within(limits::kelvin, kelvin->number(), *kelvin);
    }
    readVector(source, "color", limits::share, lamp.color);
}

void readSky(const JsonCursor& source, Lighting& lighting) {
    std::vector<std::string> known{"shadows"};
    for (const SkyNumber& number : skyNumbers()) {
        known.push_back(number.name);
        if (const std::optional<JsonCursor> member = source.find(number.name)) {
            number.set(lighting.sky, within(number.limits, member->number(), *member));
        }
    }
    source.allowOnly(known);
    lighting.sunShadows = source.flagOr("shadows", true);
}

/// One that is listed is on. It may have the `known` keys beside its numbers.
template <typename Effect>
std::optional<Effect> readEffect(const std::optional<JsonCursor>& source, const Numbers<Effect>& numbers,
                                 std::vector<std::string> known = {}) {
    if (!source) {
        return std::nullopt;
    }
    Effect effect;
    readNumbers(*source, numbers, effect, known);
    source->allowOnly(known);
    return effect;
}

Effects readEffects(const JsonCursor& source) {
    source.allowOnly({"aa", "aa-steps", "bloom", "ssao", "dof"});
    Effects effects{.bloom = readEffect(source.find("bloom"), bloomNumbers),
                    .occlusion = readEffect(source.find("ssao"), occlusionNumbers),
                    .depthOfField = readEffect(source.find("dof"), lensNumbers, {"focus"})};
    if (const std::optional<JsonCursor> method = source.find("aa")) {
        effects.antiAliasing = method->oneOf(antiAliasingNames);
    }
    if (const std::optional<JsonCursor> steps = source.find("aa-steps")) {
        effects.temporalSteps =
            steps->integer(static_cast<int>(temporalStepsRange.lowest), static_cast<int>(temporalStepsRange.highest));
    }
    if (effects.depthOfField) {
        if (const std::optional<JsonCursor> focus = source["dof"].find("focus")) {
            effects.depthOfField->focusDistance = within(limitsOf(focusRange), focus->number(), *focus);
        }
    }
    return effects;
}

LightingSetup readLighting(const JsonCursor& source, const Path& folder) {
    LightingSetup setup;
    Lighting& lighting = setup.lighting;
    std::vector<std::string> known{"environment", "key",     "fill", "rim",    "shadows",
                                   "ground",      "weather", "sky",  "effects"};
    readNumbers(source, lightingNumbers, lighting, known);
    source.allowOnly(known);
    for (const LampRole role : lampRoleNames.values()) {
        if (const std::optional<JsonCursor> lamp = source.find(lampRoleNames[role])) {
            readLamp(*lamp, lighting.lamp(role));
        }
    }
    if (const std::optional<JsonCursor> sky = source.find("sky")) {
        readSky(*sky, lighting);
    }
    lighting.shadows = source.flagOr("shadows", false);
    if (const std::optional<JsonCursor> ground = source.find("ground")) {
        known = {"enabled"};
        readNumbers(*ground, groundNumbers, lighting.ground.value, known);
        ground->allowOnly(known);
        lighting.ground.on = ground->flagOr("enabled", true);
    }
    if (const std::optional<JsonCursor> weather = source.find("weather")) {
        known = {"lightning"};
        readNumbers(*weather, weatherNumbers, lighting.weather, known);
        weather->allowOnly(known);
        lighting.weather.lightning = weather->flagOr("lightning", false);
    }
    if (const std::optional<JsonCursor> effects = source.find("effects")) {
        setup.effects = readEffects(*effects);
    }
    const Path environment = fromUtf8(source.textOr("environment", ""));
    setup.environment =
        toUtf8(environment.has_extension() ? readPath(source["environment"], absolutePath(folder)) : environment);
    return setup;
}

OrbitCamera readCamera(const JsonCursor& source) {
    OrbitCamera camera;
    std::vector<std::string> known{"offset"};
    readNumbers(source, cameraNumbers, camera, known);
    source.allowOnly(known);
    readVector(source, "offset", limits::cameraOffset, camera.offset);
    return camera;
}

OrderedJson withFiveDigits(double number) {
    return OrderedJson::parse(fmt::format("{:.5g}", number));
}

/// Finer than the eye can tell, and coarser than the noise of turning angles into a direction and back.
OrderedJson rounded(float number) {
    return withFiveDigits(std::round(number * 1e4) / 1e4 + 0.0);
}

OrderedJson rounded(const glm::vec3& vector) {
    return {rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

template <typename Owner>
void writeNumbers(OrderedJson& json, const Numbers<Owner>& numbers, const Owner& owner, const Owner& usual) {
    for (const Number<Owner>& number : numbers) {
        if (owner.*number.member != usual.*number.member) {
            json[number.key] = rounded(owner.*number.member);
        }
    }
}

template <typename Value>
OrderedJson beginSwitched(const Switched<Value>& slot) {
    return slot.on ? OrderedJson::object() : OrderedJson{{"enabled", false}};
}

OrderedJson lampToJson(const Switched<Lamp>& slot, const Lamp& usual) {
    const Lamp& lamp = slot.value;
    OrderedJson json = beginSwitched(slot);
    if (lamp.kind != usual.kind) {
        json["type"] = lampKindNames[lamp.kind];
    }
    writeNumbers(json, bearingNumbers, Bearing::of(lamp.toLight), Bearing::of(usual.toLight));
    writeNumbers(json, lampNumbers, lamp, usual);
    if (lamp.kelvin) {
        json["temperature"] = rounded(*lamp.kelvin);
    }
    if (lamp.color != usual.color) {
        json["color"] = rounded(lamp.color);
    }
    return json;
}

template <typename Effect>
void writeEffect(OrderedJson& json, const char* key, const Numbers<Effect>& numbers,
                 const std::optional<Effect>& effect) {
    if (effect) {
        writeNumbers(json[key] = OrderedJson::object(), numbers, *effect, Effect());
    }
}

OrderedJson effectsToJson(const Effects& effects) {
    const Effects usual;
    OrderedJson json = OrderedJson::object();
    if (effects.antiAliasing != usual.antiAliasing) {
        json["aa"] = antiAliasingNames[effects.antiAliasing];
    }
    if (effects.temporalSteps != usual.temporalSteps) {
        json["aa-steps"] = effects.temporalSteps;
    }
    writeEffect(json, "bloom", bloomNumbers, effects.bloom);
    writeEffect(json, "ssao", occlusionNumbers, effects.occlusion);
    writeEffect(json, "dof", lensNumbers, effects.depthOfField);
    if (effects.depthOfField && effects.depthOfField->focusDistance) {
        // It is in the model's units, which may be tiny.
        json["dof"]["focus"] = withFiveDigits(*effects.depthOfField->focusDistance);
    }
    return json;
}

OrderedJson lightingToJson(const LightingSetup& setup, const Path& folder) {
    const Lighting& lighting = setup.lighting;
    const Lighting usual;
    OrderedJson json = OrderedJson::object();
    if (const Path environment = fromUtf8(setup.environment); !environment.empty()) {
        json["environment"] = environment.is_absolute() ? relativePath(environment, folder) : toUtf8(environment);
    }
    writeNumbers(json, lightingNumbers, lighting, usual);
    for (const SkyNumber& number : skyNumbers()) {
        if (number.of(lighting.sky) != number.of(usual.sky)) {
            json["sky"][number.name] = rounded(number.of(lighting.sky));
        }
    }
    if (!lighting.sunShadows) {
        json["sky"]["shadows"] = false;
    }
    for (const LampRole role : lampRoleNames.values()) {
        if (lighting.lamp(role) != usual.lamp(role)) {
            json[lampRoleNames[role]] = lampToJson(lighting.lamp(role), usual.lamp(role).value);
        }
    }
    if (lighting.shadows) {
        json["shadows"] = true;
    }
    if (lighting.ground != usual.ground) {
        writeNumbers(json["ground"] = beginSwitched(lighting.ground), groundNumbers, lighting.ground.value, Ground());
    }
    if (lighting.weather != usual.weather) {
        writeNumbers(json["weather"], weatherNumbers, lighting.weather, usual.weather);
    }
    if (lighting.weather.lightning) {
        json["weather"]["lightning"] = true;
    }
    if (setup.effects) {
        json["effects"] = effectsToJson(*setup.effects);
    }
    return json;
}

OrderedJson cameraToJson(const OrbitCamera& camera) {
    OrderedJson json = OrderedJson::object();
    writeNumbers(json, cameraNumbers, camera, OrbitCamera());
    if (camera.offset != glm::vec3(0)) {
        json["offset"] = rounded(camera.offset);
    }
    return json;
}

std::vector<std::pair<std::string, JsonCursor>> membersOf(const JsonCursor& owner, const std::string& key) {
    const std::optional<JsonCursor> member = owner.find(key);
    return member ? member->members() : std::vector<std::pair<std::string, JsonCursor>>();
}

} // namespace

Setups parseSetups(std::string_view text, const Path& file) {
    const Json json = parseJson(text, file);
    const JsonCursor root(json, file);
    checkFormatVersion(root);
    root.allowOnly({"nacre", "lighting", "cameras"});
    Setups setups;
    for (const auto& [name, source] : membersOf(root, "lighting")) {
        setups.lighting[name] = readLighting(source, file.parent_path());
    }
    for (const auto& [name, source] : membersOf(root, "cameras")) {
        setups.cameras[name] = readCamera(source);
    }
    return setups;
}

std::string formatSetups(const Setups& setups, const Path& folder) {
    constexpr int levelsDownToALamp = 3;
    OrderedJson json{{"nacre", fileFormatVersion}};
    for (const auto& [name, setup] : setups.lighting) {
        json["lighting"][name] = lightingToJson(setup, folder);
    }
    for (const auto& [name, camera] : setups.cameras) {
        json["cameras"][name] = cameraToJson(camera);
    }
    return formatJson(json, levelsDownToALamp);
}

} // namespace nacre
