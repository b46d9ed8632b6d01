#include "core/schema/ramp.h"

namespace nacre {
namespace {

constexpr double narrowestSpan = 1e-6;

/// Two neighbouring stops, and how far a place lies from the one to the other.
struct Span {
    std::size_t from = 0;
    std::size_t to = 0;
    double share = 0;
};

Span spanAround(const std::vector<Stop>& sorted, double place) {
    const std::size_t next = std::ranges::upper_bound(sorted, place, {}, &Stop::place) - sorted.begin();
    const std::size_t from = std::max<std::size_t>(next, 1) - 1;
    const std::size_t to = std::min(next, sorted.size() - 1);
    return {from, to, from == to ? 0 : (place - sorted[from].place) / (sorted[to].place - sorted[from].place)};
}

} // namespace

std::vector<Stop> sortedStops(const Ramp& ramp) {
    std::vector<Stop> sorted;
    sorted.reserve(ramp.stops.size());
    for (const Stop& stop : ramp.stops) {
        sorted.insert(std::ranges::upper_bound(sorted, stop.place, {}, &Stop::place), stop);
    }
    return sorted;
}

std::vector<double> slopesAt(const std::vector<Stop>& sorted) {
    const auto chordAfter = [&](std::size_t index) {
        const Stop& from = sorted[index];
        const Stop& to = sorted[index + 1];
        return (to.value.value.x - from.value.value.x) / std::max(to.place - from.place, narrowestSpan);
    };
    std::vector<double> slopes(sorted.size());
    for (std::size_t index = 0; sorted.size() > 1 && index < sorted.size(); ++index) {
        const double before = chordAfter(std::max<std::size_t>(index, 1) - 1);
        const double after = chordAfter(std::min(index, sorted.size() - 2));
        slopes[index] = before * after > 0 ? 2 * before * after / (before + after) : 0;
    }
    return slopes;
}

double curveAt(const Ramp& curve, double place) {
    const std::vector<Stop> sorted = sortedStops(curve);
    const std::vector<double> slopes = slopesAt(sorted);
    const auto [from, to, share] = spanAround(sorted, place);
    const double width = sorted[to].place - sorted[from].place;
    const double eased =
        std::lerp(sorted[from].value.value.x, sorted[to].value.value.x, share * share * (3 - 2 * share));
    return eased + width * share * (1 - share) * std::lerp(slopes[from], -slopes[to], share);
}

glm::dvec3 gradientAt(const Ramp& gradient, double place) {
    const std::vector<Stop> sorted = sortedStops(gradient);
    const auto [from, to, share] = spanAround(sorted, place);
    return glm::mix(sorted[from].value.value, sorted[to].value.value, share);
}

} // namespace nacre
