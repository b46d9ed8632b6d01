#include "core/setups/sky_numbers.h"

#include "core/setups/setup_limits.h"

namespace nacre {
namespace {

float& fieldOf(SkySettings& settings, float SkySettings::* member) {
    return settings.*member;
}

template <typename Number>
Number& fieldOf(SkySettings& settings, Number Clouds::* member) {
    return settings.clouds.*member;
}

} // namespace

float SkyNumber::of(SkySettings settings) const {
    return std::visit([&](auto field) { return static_cast<float>(fieldOf(settings, field)); }, member);
}

void SkyNumber::set(SkySettings& settings, float value) const {
    const auto assign = [&]<typename Number>(Number& field) {
        field = static_cast<Number>(isWhole() ? std::round(value) : value);
    };
    std::visit([&](auto field) { assign(fieldOf(settings, field)); }, member);
}

const std::vector<SkyNumber>& skyNumbers() {
    static const std::vector<SkyNumber> numbers{
        {"hour", "The time of day: the sun rises at 6 and sets at 18", {0, 24}, &SkySettings::hour},
        {"latitude", "In degrees north of the equator", limits::elevationDegrees, &SkySettings::latitudeDegrees},
        {"haze", "From 0, mountain air, to 1", limits::share, &SkySettings::haze},
        {"north", "Turns north from -Z, in degrees about +Y", limits::turnDegrees, &SkySettings::northDegrees},
        {"clouds", "The share of the ground that they cover", limits::share, &Clouds::coverage},
        {"cloud-type", "0 is stratus, 0.5 cumulus and 1 storm cloud", limits::share, &Clouds::type},
        {"cloud-seed", "Each gives other clouds of the same kind", {0, 9999}, &Clouds::seed},
        {"wind", "The clouds' speed, in metres per second", {0, 100}, &Clouds::windSpeed},
        {"wind-heading", "Where they go, in degrees from +Z toward +X", limits::turnDegrees, &Clouds::windDegrees},
        {"cloud-time", "For how many seconds the wind has blown", limits::cloudSeconds, &SkySettings::cloudSeconds},
        {"cloud-shadow-scale", "The mesh's radius in metres, to their shadows", {0, 2000}, &Clouds::shadowScale},
    };
    return numbers;
}

} // namespace nacre
