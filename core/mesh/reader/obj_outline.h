// Reads the numbers of an OBJ file on all cores, several times as fast as Assimp, and leaves the rest to Assimp.
#pragma once

#include "core/base/bytes.h"

#include <glm/glm.hpp>

#include <optional>
#include <string>

namespace nacre {

/// Indices from 1, which exist. A UV or a normal that is not given is 0.
struct ObjCorner {
    std::uint32_t position = 0;
    std::uint32_t uv = 0;
    std::uint32_t normal = 0;

    bool operator==(const ObjCorner&) const = default;
};

/// Faces that follow each other in one group, with one material.
struct ObjRun {
    std::vector<ObjCorner> corners;
    std::vector<std::uint32_t> cornerCounts; ///< Of each face: at least 3.
};

struct ObjOutline {
    /// An OBJ file with the same objects, groups and materials, and one triangle for each run. Its X is the run's
    /// index.
    std::string text;
    std::vector<ObjRun> runs;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> colors; ///< Empty, or one for each position.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;
};

/// Nothing for a file that holds anything but well-formed polygons, such as lines, curves or a fault. Assimp then reads
/// it all.
std::optional<ObjOutline> outlineObj(Bytes file);

} // namespace nacre
