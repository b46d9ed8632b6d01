#include "core/material/probe_settings.h"

#include "core/schema/json_floats.h"
#include "core/schema/ranged_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

using Color = std::array<float, 3>;

void readNumber(const JsonCursor& owner, const std::string& key, const Range& limits, float& number) {
    if (const std::optional<JsonCursor> member = owner.find(key)) {
        number = within(limits, member->number(), *member);
    }
}

ProbeLamp readLamp(const JsonCursor& source) {
    source.allowOnly({"angle", "distance", "height", "color", "intensity"});
    ProbeLamp lamp;
    readNumber(source, "angle", probeCoordinateLimits, lamp.angleDegrees);
    readNumber(source, "distance", probeDistanceLimits, lamp.distance);
    readNumber(source, "height", probeCoordinateLimits, lamp.height);
    readVector(source, "color", probeLightLimits, lamp.color);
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
    readVector(probes, "bottomTint", probeLightLimits, column.bottomTint);
    readVector(probes, "topTint", probeLightLimits, column.topTint);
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
