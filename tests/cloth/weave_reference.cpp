#include "tests/cloth/weave_reference.h"

#include "tests/nodes/formula.h"

#include <algorithm>
#include <cmath>

namespace nacre::test {
namespace {

/// Of the thread that runs down the column that `place` is in. It eases from each crossing's level to the next one's.
double threadHeight(dvec2 place, double width, const std::function<bool(int column, int row)>& isUp) {
    const glm::ivec2 before(glm::floor(place - dvec2(0, 0.5)));
    const auto levelAt = [&](int row) {
        return isUp(before.x, row) ? 1.0 : 0.0;
    };
    const double lift = std::lerp(levelAt(before.y), levelAt(before.y + 1), ease(wrapped(place.y - 0.5)));
    const double aside = (wrapped(place.x) - 0.5) / (width / 2);
    return (lift + 1 - aside * aside) / 2;
}

/// A pixel beside the thread sees its edge.
dvec2 onThread(dvec2 place, double width) {
    const double reach = width / 2 - 1e-8;
    return {std::floor(place.x) + 0.5 + std::clamp(wrapped(place.x) - 0.5, -reach, reach), place.y};
}

} // namespace

dvec3 WovenPixel::color(dvec3 warpColor, dvec3 weftColor) const {
    return warpColor * warp + weftColor * weft + (warpColor + weftColor) / 2.0 * (1 - warp - weft);
}

WovenPixel Loom::at(dvec2 place, dvec2 pixel) const {
    const auto shareOf = [&](int axis, int index, double wide) {
        return overlap(place[axis], pixel[axis], index + (1 - wide) / 2, index + (1 + wide) / 2);
    };
    WovenPixel seen;
    const glm::ivec2 first(glm::floor(place - pixel));
    const glm::ivec2 last(glm::floor(place + pixel));
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const double both = shareOf(0, column, width) * shareOf(1, row, width);
            seen.warp += shareOf(0, column, width) * shareOf(1, row, 1) - (isWarpUp(column, row) ? 0 : both);
            seen.weft += shareOf(0, column, 1) * shareOf(1, row, width) - (isWarpUp(column, row) ? both : 0);
        }
    }
    const auto warpHeight = [&](dvec2 where) {
        return threadHeight(where, width, isWarpUp);
    };
    const auto weftHeight = [&](dvec2 swapped) {
        return threadHeight(swapped, width, [&](int row, int column) { return !isWarpUp(column, row); });
    };
    const dvec2 onWarp = onThread(place, width);
    const dvec2 onWeft = onThread({place.y, place.x}, width);
    const dvec2 weftSlope = slopeOf(weftHeight, onWeft);
    seen.height = seen.warp * warpHeight(onWarp) + seen.weft * weftHeight(onWeft);
    seen.slope = seen.warp * slopeOf(warpHeight, onWarp) + seen.weft * dvec2(weftSlope.y, weftSlope.x);
    return seen;
}

} // namespace nacre::test
