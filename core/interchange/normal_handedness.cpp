#include "core/interchange/normal_handedness.h"

#include <algorithm>
#include <cmath>

namespace nacre {

double greenDownEvidence(const Image& normalMap) {
    constexpr int sampledRows = 256;
    constexpr float leastZ = 0.2F; // Keeps a few steep texels from outweighing all the rest.
    const auto slopeAt = [&](int column, int row) {
        const glm::vec3 normal = glm::vec3(normalMap.at(column, row)) * 2.0F - 1.0F;
        return glm::dvec2(normal) / double{std::max(normal.z, leastZ)};
    };

    double products = 0;
    glm::dvec2 squares(0);
    // An odd step does not fall into line with patterns that repeat at a power of two.
    const int rowStep = (normalMap.height / sampledRows) | 1;
    for (int row = 1; row + 1 < normalMap.height; row += rowStep) {
        for (int column = 1; column + 1 < normalMap.width; ++column) {
            const glm::dvec2 crossed(slopeAt(column, row + 1).x - slopeAt(column, row - 1).x,
                                     slopeAt(column + 1, row).y - slopeAt(column - 1, row).y);
            products += crossed.x * crossed.y;
            squares += crossed * crossed;
        }
    }
    const double scale = std::sqrt(squares.x * squares.y);
    return std::isnormal(scale) ? products / scale : 0;
}

} // namespace nacre
