#include "core/stage/scene.h"

#include "core/base/files.h"

namespace nacre {
namespace {

/// A file is packed under its stem.
std::string packedName(const std::string& nameOrFile, const std::vector<std::string>& packed) {
    return std::ranges::count(packed, nameOrFile) > 0 ? nameOrFile : toUtf8(fromUtf8(nameOrFile).stem());
}

} // namespace

std::string resolveProgramName(ToneMap toneMap) {
    return "resolve-" + toneMapNames[toneMap];
}

Scene loadScene(const Path& packFile, const PackSelection& selection) {
    const Pack pack = orThrow(Pack::open(packFile), packFile);
    const PackContents contents = pack.contents();
    Scene scene;
    scene.materials = {orThrow(pack.shading(selection.materials.front(), selection.variant), packFile)};
    scene.mesh =
        std::make_shared<const Mesh>(orThrow(pack.mesh(packedName(selection.mesh, contents.meshes)), packFile));
    scene.environment = orThrow(pack.environment(packedName(selection.environment, contents.environments)), packFile);
    scene.dfgTable = orThrow(pack.dfgTable(), packFile);
    scene.probes = orThrow(pack.probeColumn(), packFile);
    const auto load = [&](const std::string& name) {
        scene.viewerPrograms[name] = orThrow(pack.viewerProgram(name, selection.variant.target), packFile);
    };
    load(backgroundProgramName);
    for (const ToneMap toneMap : toneMapNames.values()) {
        load(resolveProgramName(toneMap));
    }
    return scene;
}

} // namespace nacre
