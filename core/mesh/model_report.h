// What an artist should know about a model before judging a material on it.
#pragma once

#include "core/base/names.h"
#include "core/mesh/model_geometry.h"

namespace nacre {

enum class ModelAspect { Uvs, Normals, Scale };
inline constexpr Names<ModelAspect, 3> modelAspectNames{{"UVs", "normals", "scale"}};

struct ModelFinding {
    ModelAspect aspect;
    std::string message;
};

struct ModelReport {
    std::size_t objectCount = 0;
    std::size_t triangleCount = 0;
    glm::dvec3 sizeMetres{0};
    std::vector<ModelFinding> findings;
};

/// `uvSetsRead[i]` are the UV sets that the material in slot `i` reads.
ModelReport inspectModel(const ModelParts& model, const std::vector<std::vector<std::size_t>>& uvSetsRead = {});

/// Such as "1.2 × 0.45 × 0.3 m".
std::string describeSize(const ModelReport& report);

} // namespace nacre
