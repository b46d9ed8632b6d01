// The category Pattern. Lines are summed one by one, and shapes are measured against each of their edges.
#include "tests/cloth/weave_reference.h"
#include "tests/nodes/formula.h"

#include <algorithm>

namespace nacre::test {
namespace {

/// A count of lines, which goes up by `rate` across and down one UV square.
struct Phase {
    double place;
    double pixel;

    Phase(const Sample& in, dvec2 rate, double shift = 0)
        : place(glm::dot(in.uv, rate) + shift),
          pixel(std::max(std::hypot(glm::dot(in.steps[0], rate), glm::dot(in.steps[1], rate)), 1e-4)) {}

    /// The share of the pixel that lies between `from` and `to` past any multiple of `period`.
    double within(double from, double to, double period = 1) const {
        double sum = 0;
        const double home = place - wrapped(place, period);
        const int reach = static_cast<int>(pixel) + 2;
        for (int line = -reach; line <= reach; ++line) {
            sum += overlap(place, pixel, home + line * period + from, home + line * period + to);
        }
        return sum;
    }
    double onLines(double width) const { return within(-width / 2, width / 2); }
};

Phase across(const Sample& in, double shift = 0) {
    return {in, {in.pair("count").x, 0}, shift};
}

Phase down(const Sample& in, double shift = 0) {
    return {in, {0, in.pair("count").y}, shift};
}

double either(double first, double second) {
    return first + second - first * second;
}

/// How far `point` is inside a box around the origin, whose corners are rounded by `radius`.
double insideBox(dvec2 point, dvec2 size, double radius) {
    const dvec2 core = size / 2.0 - radius;
    const dvec2 nearest = glm::clamp(point, -core, core);
    return radius + (nearest == point ? std::min(core.x - std::abs(point.x), core.y - std::abs(point.y))
                                      : -glm::distance(point, nearest));
}

Values tiles(const Sample& in) {
    const Grid grid(in, in.pair("count"));
    const double densest = std::max(grid.count.x, grid.count.y);
    const dvec2 place = grid.place + dvec2(wrapped(grid.place.y, 2) < 1 ? 0 : in.number("stagger"), 0);
    const dvec2 cell = glm::floor(place);
    const dvec2 pitch = densest / grid.count;
    const dvec2 size = pitch - in.number("gap");
    const double radius = in.number("rounding") * std::min(size.x, size.y) / 2;
    const auto inside = [&](dvec2 point) {
        return insideBox(point, size, radius);
    };
    const dvec2 point = (place - cell - 0.5) * pitch;
    const double pixel = Grid(in, dvec2(densest)).pixel;
    const double mask = overlap(inside(point), pixel, 0, 1000);

    const double bevel = in.number("bevel");
    const double sine = 0.8 * bevel / (bevel + pixel) * mask * ramp(bevel + pixel, 0, inside(point));
    const double blur = ease(ramp(0.5, 1.5, pixel));
    const double area = (size.x * size.y - (4 - pi) * radius * radius) / (pitch.x * pitch.y);
    const double random = cellDice(glm::mod(cell, glm::ceil(grid.count)), 0).x;
    return {std::lerp(mask, area, blur), std::lerp(random, 0.5, blur),
            normalOf(slopeOf(inside, point) * std::tan(std::asin(sine)))};
}

Values planks(const Sample& in) {
    const Grid grid(in, in.pair("count"));
    const double shift = in.number("stagger") * grid.dice({0, std::floor(grid.place.y)}, 1).x;
    const dvec2 place = grid.place + dvec2(shift, 0);
    const dvec2 size = 1.0 / grid.count;
    const double shorter = std::min(size.x, size.y);
    const dvec2 gaps = in.number("gap") * shorter / size;
    const double inside = 2 * insideBox((glm::fract(place) - 0.5) * size, size, 0) / shorter;
    return {1 - either(across(in, shift).onLines(gaps.x), down(in).onLines(gaps.y)),
            grid.faded(inside, 0.5 - shorter / std::max(size.x, size.y) / 6),
            grid.faded(grid.dice(glm::floor(place), 0).x, 0.5)};
}

Values hexagons(const Sample& in) {
    const dvec2 spacing(1, std::numbers::sqrt3 / 2);
    const Grid grid(in, in.pair("count"));
    const Grid even(in, grid.count * spacing);
    const auto toCenter = [&](dvec2 cell) {
        return (cell + dvec2(wrapped(cell.y, 2) / 2, 0)) * spacing - even.place;
    };
    const dvec2 cell = std::ranges::min(grid.around(2), {}, [&](dvec2 other) { return glm::length(toCenter(other)); });
    double toEdge = 1;
    for (int side = 0; side < 6; ++side) {
        toEdge = std::min(toEdge, 0.5 - turnedClockwise(toCenter(cell), 60 * side).x);
    }
    const double gap = in.number("gap");
    return {even.faded(1 - overlap(toEdge, even.pixel, -gap / 2, gap / 2), std::pow(1 - gap, 2)),
            even.faded(2 * toEdge, 1.0 / 3), even.faded(grid.dice(cell, 0).x, 0.5)};
}

Values checker(const Sample& in) {
    return {across(in).within(1, 2, 2) * down(in).within(0, 1, 2) +
            across(in).within(0, 1, 2) * down(in).within(1, 2, 2)};
}

Values gridLines(const Sample& in) {
    return {either(across(in).onLines(in.number("width")), down(in).onLines(in.number("width")))};
}

Values bands(const Sample& in) {
    return {Phase(in, in.pair("count"), in.number("shift")).onLines(in.number("width"))};
}

Values waves(const Sample& in) {
    const Phase phase(in, in.pair("count"), in.number("shift"));
    if (in.option == "saw") {
        const auto integral = [](double place) {
            return (std::floor(place) + std::pow(wrapped(place), 2)) / 2;
        };
        return {(integral(phase.place + phase.pixel / 2) - integral(phase.place - phase.pixel / 2)) / phase.pixel};
    }
    const double sine = std::abs(std::sin(pi * phase.place));
    Grid grid(in, dvec2(0));
    grid.pixel = phase.pixel;
    return {grid.faded(in.option == "sine" ? sine * sine : std::asin(sine) * 2 / pi, 0.5, 2)};
}

Values weave(const Sample& in) {
    const Grid grid(in, in.pair("count"));
    const double width = in.number("width");
    // A thread is highest over the middle of every other crossing thread, and its neighbours over the rest.
    const auto thread = [&](double sideways, double along, int first) {
        const double profile = std::max(1 - std::pow((wrapped(sideways) - 0.5) / (width / 2), 2), 0.0);
        return profile * (0.6 + 0.4 * std::cos(pi * (along - 0.5 + std::floor(sideways) + first)));
    };
    const double height = std::max(thread(grid.place.x, grid.place.y, 0), thread(grid.place.y, grid.place.x, 1));
    return {grid.faded(height, 0.8 * width - 0.17 * width * width, 1.5),
            either(across(in, 0.5).onLines(width), down(in, 0.5).onLines(width))};
}

Values shape(const Sample& in, double inside) {
    const double blur = Grid(in, dvec2(1)).pixel + in.number("softness");
    const double outline = in.number("outline");
    return {overlap(inside, blur, 0, outline > 0 ? outline : 1000), inside};
}

Values circle(const Sample& in) {
    return shape(in, in.number("radius") - glm::length(in.uv - in.pair("center")));
}

Values rectangle(const Sample& in) {
    const dvec2 size = in.pair("size");
    return shape(in, insideBox(in.uv - in.pair("center"), size, in.number("rounding") * std::min(size.x, size.y) / 2));
}

Values polygon(const Sample& in) {
    const int corners = static_cast<int>(std::lround(in.number("corners")));
    const auto tip = [&](int index) {
        return turnedClockwise({0, -in.number("radius")}, 360.0 * index / corners);
    };
    const auto vertex = [&](int index) {
        return index % 2 == 0 ? tip(index / 2) : (tip(index / 2) + tip(index / 2 + 1)) * (1 - in.number("inset")) / 2.0;
    };
    const dvec2 point = in.uv - in.pair("center");
    double nearest = 1000;
    bool isInside = false;
    for (int index = 0; index < 2 * corners; ++index) {
        const dvec2 from = vertex(index);
        const dvec2 to = vertex(index + 1);
        const double share = saturate(glm::dot(point - from, to - from) / glm::dot(to - from, to - from));
        nearest = std::min(nearest, glm::distance(point, glm::mix(from, to, share)));
        if ((from.y > point.y) != (to.y > point.y) && point.x < std::lerp(from.x, to.x, ramp(from.y, to.y, point.y))) {
            isInside = !isInside;
        }
    }
    return shape(in, isInside ? nearest : -nearest);
}

/// Its default draft, while threads are several pixels wide. tests/cloth has other drafts, and the distance.
Values fabric(const Sample& in) {
    const Loom loom{[](int column, int row) { return wrapped(column + row, 4) < 2; }, in.number("width")};
    const WovenPixel seen = loom.at(in.uv * in.pair("count"), {across(in).pixel, down(in).pixel});
    return {seen.height,
            seen.color(in.triple("warp"), in.triple("weft")),
            normalOf(seen.slope * in.number("depth")),
            std::lerp(1.0, seen.height, in.number("creases")),
            seen.warp + seen.weft,
            seen.warp > seen.weft ? dvec2(seen.warp - seen.weft, 0) : dvec2(0, seen.weft - seen.warp)};
}

Values linearGradient(const Sample& in) {
    const dvec2 along = in.pair("end") - in.pair("start");
    return {ramp(glm::dot(in.pair("start"), along), glm::dot(in.pair("end"), along), glm::dot(in.uv, along))};
}

Values radialGradient(const Sample& in) {
    const dvec2 away = in.uv - in.pair("center");
    return {ramp(in.number("radius"), 0, glm::length(away)), clockTurns(away)};
}

} // namespace

Formulas patternFormulas() {
    // Half of the shapes are filled, and many pixels fall near them.
    const Spans shapes{{"outline", {-0.2, 0.2}}, {"softness", {0, 0.1}}, {"uv", {0, 1}}, {"center", {0.3, 0.7}}};
    return {{"tiles", {tiles}},
            {"planks", {planks}},
            {"hexagons", {hexagons}},
            {"checker", {checker}},
            {"grid", {gridLines}},
            {"bands", {bands}},
            {"waves", {waves}},
            {"weave", {weave, {{"width", {0.01, 1}}}}},
            {"fabric", {fabric, {{"uv", {-3, 3}}, {"count", {1, 2.4}}}}},
            {"circle", {circle, shapes}},
            {"rectangle", {rectangle, shapes}},
            {"polygon", {polygon, shapes}},
            {"linearGradient", {linearGradient}},
            {"radialGradient", {radialGradient}}};
}

} // namespace nacre::test
