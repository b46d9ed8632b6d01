#include "core/interchange/normal_handedness.h"

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

constexpr GreenEvidence enoughFromAll{0.25, 4};
/// A strip may hold little but padding, so it has to be clearer.
constexpr GreenEvidence enoughFromAStrip{0.4, 20};
constexpr int stripRows = 128;

bool reaches(const GreenEvidence& evidence, const GreenEvidence& enough) {
    return std::abs(evidence.correlation) > enough.correlation && evidence.significance > enough.significance;
}

std::vector<glm::vec2> slopesOfRow(const Image& normalMap, int row) {
    constexpr float leastZ = 0.2F; // Keeps a few steep texels from outweighing all the rest.
    std::vector<glm::vec2> slopes(normalMap.width);
    for (int column = 0; column < normalMap.width; ++column) {
        const glm::vec3 normal = glm::vec3(normalMap.at(column, row)) * 2.0F - 1.0F;
        slopes[column] = glm::vec2(normal) / std::max(normal.z, leastZ);
    }
    return slopes;
}

} // namespace

std::string describe(const Handedness& handedness) {
    static constexpr Names<GreenClue, 5> clues{{"as is usual for its name", "as its name says", "judging by its pixels",
                                                "as is usual for its name: its pixels leave it undecided",
                                                "by your choice"}};
    return (handedness.isGreenDown ? "green-down (DirectX), " : "green-up (OpenGL), ") + clues[handedness.clue];
}

GreenEvidence greenDownEvidence(const Image& normalMap) {
    constexpr double sampledTexels = 1 << 18;
    double products = 0;
    double squaredProducts = 0;
    glm::dvec2 squares(0);
    // An odd step does not fall into line with patterns that repeat at a power of two.
    const int rowStep = static_cast<int>(normalMap.width * (normalMap.height / sampledTexels)) | 1;
    for (int row = 1; row + 1 < normalMap.height; row += rowStep) {
        const std::vector<glm::vec2> above = slopesOfRow(normalMap, row - 1);
        const std::vector<glm::vec2> level = slopesOfRow(normalMap, row);
        const std::vector<glm::vec2> below = slopesOfRow(normalMap, row + 1);
        for (int column = 1; column + 1 < normalMap.width; ++column) {
            const glm::dvec2 crossed(below[column].x - above[column].x, level[column + 1].y - level[column - 1].y);
            const double product = crossed.x * crossed.y;
            products += product;
            squaredProducts += product * product;
            squares += crossed * crossed;
        }
    }
    if (!std::isnormal(squaredProducts)) {
        return {};
    }
    return {products / std::sqrt(squares.x * squares.y), std::abs(products) / std::sqrt(squaredProducts)};
}

Handedness judgeHandedness(const Path& normalMap, Handedness guess) {
    if (guess.clue != GreenClue::Unread) {
        return guess;
    }
    const Image top = loadTopOfImage(normalMap, stripRows);
    GreenEvidence evidence = greenDownEvidence(top);
    if (top.height == stripRows && !reaches(evidence, enoughFromAStrip)) {
        evidence = greenDownEvidence(loadImage(normalMap));
    }
    return reaches(evidence, enoughFromAll) ? Handedness{evidence.correlation > 0, GreenClue::Pixels}
                                            : Handedness{guess.isGreenDown, GreenClue::Undecided};
}

} // namespace nacre
