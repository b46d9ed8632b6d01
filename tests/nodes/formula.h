// What each built-in node means, as a function in double precision that its shader is held against.
#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <map>
#include <numbers>
#include <string>
#include <vector>

namespace nacre::test {

using glm::dvec2;
using glm::dvec3;
using glm::dvec4;

inline constexpr double pi = std::numbers::pi;

/// All that a node can see at one pixel.
struct Sample {
    std::map<std::string, dvec4, std::less<>> inputs; ///< Components that the type lacks are 0.
    std::string option;                               ///< Of the node's choice.

    dvec2 uv{0}; ///< The input of that name.
    glm::dmat2 steps{0};
    dvec2 drift{0};

    dvec2 meshUv{0};
    dvec3 position{0};
    glm::dmat2x3 positionSteps{0};
    glm::dmat3 tangentToWorld{1};
    dvec3 eye{0};
    dvec3 toEye{0};
    double seconds = 0;

    double number(const std::string& id) const { return inputs.at(id).x; }
    bool flag(const std::string& id) const { return number(id) != 0; }
    dvec2 pair(const std::string& id) const { return inputs.at(id); }
    dvec3 triple(const std::string& id) const { return inputs.at(id); }
    dvec4 whole(const std::string& id) const { return inputs.at(id); }
    double spread(const std::string& id) const { return inputs.at(id).w; }
};

/// One output. For coordinates it is the place alone: their steps and drift are found by differentiating it.
struct Value {
    dvec4 numbers;

    Value(double number) : numbers(number, 0, 0, 0) {}
    Value(dvec2 pair) : numbers(pair, 0, 0) {}
    Value(dvec3 triple, double spread = 0) : numbers(triple, spread) {}
    Value(dvec4 whole) : numbers(whole) {}
};
using Values = std::vector<Value>;

/// An input takes random values between `low` and `high`, plus `incline` times the mesh's UV.
struct Span {
    dvec3 low;
    dvec3 high;
    dvec2 incline{0};

    Span(double from, double to) : low(from), high(to) {}
    Span(dvec3 from, dvec3 to, dvec2 rise = dvec2(0)) : low(from), high(to), incline(rise) {}
};
using Spans = std::map<std::string, Span>;

struct Formula {
    std::function<Values(const Sample&)> outputs;
    Spans spans{};           ///< For inputs that should vary otherwise than over their slider.
    double tolerance = 5e-4; ///< Absolute up to 1, and relative above.
};
using Formulas = std::map<std::string, Formula>;

/// One component of a generic node's inputs. A normal's spread is its fourth.
struct Component {
    const Sample* sample;
    int index;

    double operator[](const std::string& id) const { return sample->inputs.at(id)[index]; }
    const Sample* operator->() const { return sample; }
};
dvec4 perComponent(const Sample& sample, double (*function)(Component));
/// For a node with one output, whose components do not affect each other.
Formula componentwise(double (*function)(Component), Spans spans = {});

/// By node id.
const Formulas& allFormulas();

Formulas inputFormulas();
Formulas noiseFormulas();
Formulas patternFormulas();
Formulas mathsFormulas();
Formulas vectorFormulas();
Formulas colorFormulas();
Formulas uvFormulas();
Formulas normalFormulas();

double saturate(double value);
/// From 0 at `from` to 1 at `to`, and level beyond.
double ramp(double from, double to, double value);
/// The cubic that is level at 0 and at 1.
double ease(double share);
/// From 0 up to `period`, also for a negative value.
double wrapped(double value, double period = 1);
/// `point` turned about the origin, as seen in a picture whose V runs down.
dvec2 turnedClockwise(dvec2 point, double degrees);
/// From 0 to 1, starting at the top of the picture.
double clockTurns(dvec2 direction);
/// By central differences.
dvec2 slopeOf(const std::function<double(dvec2)>& height, dvec2 place);
/// Of a surface that rises by `slope` across and down the picture.
dvec3 normalOf(dvec2 slope);

/// The two random numbers of a cell: pcg3d.
dvec2 cellDice(dvec2 cell, double seed);

/// The cells of a pattern, as one pixel sees them.
struct Grid {
    dvec2 count;
    double seed;
    dvec2 place;  ///< In cells.
    double pixel; ///< Its longer side, in cells.

    Grid(const Sample& sample, dvec2 cells);

    /// They repeat with the UV square. Each stream gives other ones.
    dvec2 dice(dvec2 cell, int stream) const;
    /// `sharp` while pixels are small, and `average` once `fineness` pixels' worth of cells is well over one.
    double faded(double sharp, double average, double fineness = 1) const;
    /// The cells up to `reach` away from the pixel's own.
    std::vector<dvec2> around(int reach) const;
};

/// The share of a pixel's span around `place` that lies between `from` and `to`.
double overlap(double place, double pixel, double from, double to);

/// Layers of gradient or value noise, for the nodes that share them.
struct Fractal {
    std::string style = "clouds";
    double detail = 1;
    double roughness = 0.5;
    int firstStream = 0;

    /// At `uv`, as sharp as the pixel of `grid` allows.
    double at(const Grid& grid, dvec2 uv) const;
};

} // namespace nacre::test
