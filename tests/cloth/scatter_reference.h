// Ornaments, fibres and brush strokes on the CPU, by the plain method: all of them, one by one, over the UV square.
#pragma once

#include "tests/nodes/formula.h"

#include <cstdint>
#include <optional>

namespace nacre::test {

struct Ornament {
    dvec2 middle;           ///< In UV.
    dvec2 offset;           ///< Of the place that was asked about, in radii, to the right and up.
    std::uint32_t dice = 0; ///< What is left of its random word.
};

struct OrnamentRows {
    int columns = 1;
    int rows = 2;
    double size = 1;
    std::function<double(dvec2 uv)> density;

    /// The uppermost one, if `uv` lies on any.
    std::optional<Ornament> at(dvec2 uv) const;
    /// From `uv` to the nearest outline, in the ornaments' spacing.
    double toOutline(dvec2 uv) const;

private:
    std::vector<Ornament> around(dvec2 uv) const;
};

/// The slope of a cut stone's top at `offset`, from a list of all its facets. None near an edge between two.
std::optional<dvec2> crownSlope(dvec2 offset, int facets, double table, double margin);

struct Marks {
    int count = 1;
    double seed = 0;
    double degrees = 0;
    double scatterDegrees = 0;

    /// In the order in which they are laid: `uv` in the mark's own axes, in cells, and its two random numbers.
    void forEachNear(dvec2 uv, const std::function<void(dvec2 place, dvec2 dice)>& visit) const;
};

} // namespace nacre::test
