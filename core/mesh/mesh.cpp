#include "core/mesh/mesh.h"

#include "core/base/files.h"
#include "core/mesh/assemble.h"
#include "core/mesh/built_in.h"
#include "core/mesh/foreign_file.h"
#include "core/mesh/gltf_file.h"
#include "core/mesh/model.h"
#include "core/mesh/tangents.h"
#include "core/mesh/test_chart.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

struct BuiltIn {
    std::string_view name;
    Geometry (*make)();
};

constexpr std::array<BuiltIn, 6> builtIns{{{"sphere", makeSphere},
                                           {"ball", makeShaderBall},
                                           {"cloth", makeCloth},
                                           {"cube", makeCube},
                                           {"cylinder", makeCylinder},
                                           {"plane", makePlane}}};

Mesh loadBuiltIn(const BuiltIn& builtIn) {
    Geometry geometry = builtIn.make();
    if (geometry.tangents.empty()) {
        generateTangents(geometry);
    }
    return assembleMesh(std::string(builtIn.name), {std::move(geometry)});
}

Mesh loadFile(const Path& path) {
    if (!isModelFile(path)) {
        throw Error(
            path, fmt::format("is neither a model file nor a built-in mesh ({})", fmt::join(builtInMeshNames(), ", ")));
    }
    return loadModel(path)->mesh;
}

} // namespace

std::span<const std::string_view> builtInMeshNames() {
    static constexpr auto names = [] {
        std::array<std::string_view, builtIns.size()> result;
        std::ranges::transform(builtIns, result.begin(), &BuiltIn::name);
        return result;
    }();
    return names;
}

Mesh loadMesh(const std::string& nameOrFile) {
    if (nameOrFile == testChartName) {
        return makeTestChart();
    }
    const auto* builtIn = std::ranges::find(builtIns, nameOrFile, &BuiltIn::name);
    return builtIn != builtIns.end() ? loadBuiltIn(*builtIn) : loadFile(fromUtf8(nameOrFile));
}

bool isModelFile(const Path& path) {
    return isGltfFile(path) || isForeignModelFile(path);
}

} // namespace nacre
