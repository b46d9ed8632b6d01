// Meshes in the form that Nacre's vertex shaders read.
#pragma once

#include <nacre/blob.h>

#include <array>
#include <string>
#include <vector>

namespace nacre {

/// The values are the shaders' attribute locations.
enum class Attribute : std::uint8_t {
    Position = 0,
    Normal = 1,
    Tangent = 2, ///< As in glTF: the bitangent, toward an image's top, is cross(normal, tangent.xyz) * tangent.w.
    Uv0 = 3,
    Uv1 = 4,
    Uv2 = 5,
    Uv3 = 6,
    Color = 7,
    Joints = 8,    ///< With the `skinning` keyword: four indices, as floats.
    Weights = 9,   ///< With the `skinning` keyword.
    Instance = 10, ///< With the `instancing` keyword: one mat4 for each instance, at locations 10 to 13.
    /// With `rim` or `selfShadow`: toward the unit vector d in tangent space, it sees w + dot(xyz, d) of the sky.
    /// These are the first two bands of spherical harmonics. (0, 0, 0, 1) is a vertex that nothing hides.
    Visibility = 14,
};

/// The number of 32-bit floats that an attribute holds.
constexpr std::uint32_t floatCount(Attribute attribute) {
    constexpr std::array<std::uint32_t, 15> counts{3, 3, 4, 2, 2, 2, 2, 4, 4, 4, 16, 0, 0, 0, 4};
    return counts[static_cast<std::size_t>(attribute)];
}

/// One attribute of every vertex, tightly packed.
struct VertexStream {
    Attribute attribute = Attribute::Position;
    Blob floats;
};

/// A run of counter-clockwise triangles that share a material.
struct MeshPart {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    std::uint32_t materialSlot = 0;
    std::array<float, 3> center{}; ///< Of the part's bounding box, for sorting.
};

struct Mesh {
    std::string name;
    std::vector<VertexStream> streams;
    Blob indices; ///< 32 bits each.
    std::vector<MeshPart> parts;
    std::array<float, 3> center{}; ///< With `radius`, a sphere around every vertex.
    float radius = 1;
};

} // namespace nacre
