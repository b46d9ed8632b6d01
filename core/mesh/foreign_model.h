// A model in any format but glTF, as the reader program hands it over: plain values, with nothing of Assimp's.
#pragma once

#include "core/base/bytes.h"
#include "core/mesh/geometry.h"

#include <map>
#include <optional>
#include <string>

namespace nacre {

/// The places that these formats have for a map.
enum class ForeignMap : std::uint8_t {
    BaseColor,
    Diffuse,
    Specular,
    Ambient,
    AmbientOcclusion,
    Lightmap,
    Emissive,
    EmissionColor,
    Height,
    Displacement,
    Normals,
    NormalCamera,
    Shininess,
    Roughness,
    Metalness,
    Reflection,
    Opacity,
};

enum class ForeignWrap : std::uint8_t { Repeat, Mirror, Clamp };

/// Its V runs up.
struct ForeignTexture {
    std::string name;                   ///< A path as its author's machine had it, or "*" and a number.
    std::optional<std::uint32_t> image; ///< Among the model's, if it is embedded.
    std::uint32_t uvSet = 0;
    ForeignWrap wrapU = ForeignWrap::Repeat;
    ForeignWrap wrapV = ForeignWrap::Repeat;
    glm::vec2 scaling{1};
    glm::vec2 translation{0};
    float rotation = 0;
};

struct ForeignMaterial {
    std::string name;
    bool isDefault = false; ///< Parts get it where the file gives them none.
    std::optional<glm::vec3> baseColor;
    std::optional<glm::vec3> diffuse;
    std::optional<glm::vec3> emissive;
    std::optional<float> metallic;
    std::optional<float> roughness;
    std::optional<float> shininess; ///< A Phong exponent.
    std::optional<float> opacity;
    bool isTwoSided = false;
    bool hasVertexColors = false; ///< On any mesh that wears it.
    std::map<ForeignMap, ForeignTexture> textures;
};

struct ForeignImage {
    std::string name;   ///< May be empty.
    std::string format; ///< An extension with no dot. May be empty.
    Bytes file;
};

struct ForeignInstance {
    std::string name;
    std::uint32_t mesh = 0;
    glm::dmat4 toWorld{1};
};

struct ForeignModel {
    std::string refusal;         ///< Why the file cannot be read, if so. The rest is then empty.
    std::string geometryRefusal; ///< The same for its meshes alone.
    std::string generator;       ///< The program that wrote it, if it says.
    double metresPerUnit = 1;
    std::vector<ForeignMaterial> materials; ///< By slot.
    std::vector<ForeignImage> images;
    std::vector<Geometry> meshes; ///< Each has triangles, and no two vertices alike.
    std::vector<ForeignInstance> instances;
    std::vector<std::string> sideFiles; ///< As in ModelParts, in UTF-8.
};

} // namespace nacre
