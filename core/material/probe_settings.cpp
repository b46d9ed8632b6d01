#include "core/material/probe_settings.h"

#include "core/schema/json_floats.h"
#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

using Color = std::array<float, 3>;

float within(const Range& limits, double number, const JsonCursor& source) {
    if (number < limits.lowest || number > limits.highest) {
        source.fail(fmt::format("{} is not between {} and {}", number, limits.lowest, limits.highest));
    }
    return static_cast<float>(number);
}

void readNumber(const JsonCursor& owner, const std::string& key, const Range& limits, float& number) {
    if (const std::optional<JsonCursor> member = owner.find(key)) {
        number = within(limits, member->number(), *member);
    }
}

void readColor(const JsonCursor& owner, const std::string& key, Color& color) {
    if (const std::optional<JsonCursor> member = owner.find(key)) {
        const Constant constant = readConstant(*member);
        if (constant.size == 2) {
            member->fail("a colour needs one number or three");
        }
        for (int channel = 0; channel < 3; ++channel) {
            color[channel] = within(probeLightLimits, constant.value[channel], *member);
        }
    }
}

ProbeLamp readLamp(const JsonCursor& source) {
    source.allowOnly({"angle", "distance", "height", "color", "intensity"});
    ProbeLamp lamp;
    readNumber(source, "angle", probeCoordinateLimits, lamp.angleDegrees);
    readNumber(source, "distance", probeDistanceLimits, lamp.distance);
    readNumber(source, "height", probeCoordinateLimits, lamp.height);
    readColor(source, "color", lamp.color);
    readNumber(source, "intensity", probeLightLimits, lamp.intensity);
    return lamp;
}

} // namespace

ProbeColumn readProbes(const JsonCursor& probes) {
    probes.allowOnly({"bottom", "top", "bottomTint", "topTint", "lamps"});
    ProbeColumn column;
    readNumber(probes, "bottom", probeCoordinateLimits, column.bottom);
    readNumber(probes, "top", probeCoordinateLimits, column.top);
    if (!hasHeight(column)) {
        probes.fail(fmt::format("the top, at {}, is not above the bottom, at {}", column.top, column.bottom));
    }
    readColor(probes, "bottomTint", column.bottomTint);
    readColor(probes, "topTint", column.topTint);
    const std::vector<JsonCursor> lamps = probes.elementsOf("lamps");
    if (lamps.size() > mostProbeLamps) {
        probes["lamps"].fail(fmt::format("there may be at most {} lamps", mostProbeLamps));
    }
    std::ranges::transform(lamps, std::back_inserter(column.lamps), readLamp);
    return column;
}

OrderedJson probesToJson(const ProbeColumn& column) {
    if (column == ProbeColumn()) {
        return {};
    }
    OrderedJson lamps = OrderedJson::array();
    for (const ProbeLamp& lamp : column.lamps) {
        lamps.push_back({{"angle", shortest(lamp.angleDegrees)},
                         {"distance", shortest(lamp.distance)},
                         {"height", shortest(lamp.height)},
                         {"color", shortest(lamp.color)},
                         {"intensity", shortest(lamp.intensity)}});
    }
    return {{"bottom", shortest(column.bottom)},
            {"top", shortest(column.top)},
            {"bottomTint", shortest(column.bottomTint)},
            {"topTint", shortest(column.topTint)},
            {"lamps", lamps}};
}

} // namespace nacre
