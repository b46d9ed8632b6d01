#include "core/stage/scene.h"

#include "core/base/files.h"
#include "core/stage/background.h"

namespace nacre {
namespace {

constexpr std::string_view shadowsKeyword = "shadows";

/// A file is packed under its stem.
std::string packedName(const std::string& nameOrFile, const std::vector<std::string>& packed) {
    return std::ranges::count(packed, nameOrFile) > 0 ? nameOrFile : toUtf8(fromUtf8(nameOrFile).stem());
}

/// The shaders of format 1 leave all bias to whoever draws the shadow map.
void addBiasForFormat1(std::vector<OtherPasses>& materials) {
    for (OtherPasses& passes : materials) {
        if (std::optional<Shading>& shadow = passes.shadow) {
            shadow->state.depthBias = 0.002F;
            shadow->state.slopeBias = 3;
        }
    }
}

} // namespace

std::string resolveProgramName(ToneMap toneMap) {
    return "resolve-" + toneMapNames[toneMap];
}

std::vector<std::string> keywordsFor(const View& view) {
    std::vector<std::string> keywords;
    if (view.shadows) {
        keywords.emplace_back(shadowsKeyword);
    }
    if (view.fog) {
        keywords.emplace_back("fog");
    }
    return keywords;
}

std::map<std::string, std::optional<Shading>*> neededPasses(OtherPasses& passes, const RenderState& forward,
                                                            const std::vector<std::string>& keywords) {
    std::map<std::string, std::optional<Shading>*> needed;
    if (forward.depthPrepass) {
        needed["depth"] = &passes.depth;
    }
    if (forward.xray) {
        needed["xray"] = &passes.xray;
    }
    if (std::ranges::count(keywords, shadowsKeyword) > 0) {
        needed["shadow"] = &passes.shadow;
    }
    return needed;
}

Scene loadScene(const Path& packFile, const PackSelection& selection) {
    const Pack pack = orThrow(Pack::open(packFile));
    const PackContents contents = pack.contents();
    Scene scene;
    for (const std::string& material : selection.materials) {
        VariantRequest request = selection.variant;
        const RenderState state =
            scene.materials.emplace_back(orThrow(pack.shading(material, request), packFile)).state;
        for (const auto& [pass, shading] : neededPasses(scene.otherPasses.emplace_back(), state, request.keywords)) {
            request.pass = pass;
            *shading = orThrow(pack.shading(material, request), packFile);
        }
    }
    if (contents.version == 1) {
        addBiasForFormat1(scene.otherPasses);
    }
    scene.mesh =
        std::make_shared<const Mesh>(orThrow(pack.mesh(packedName(selection.mesh, contents.meshes)), packFile));
    scene.environment = orThrow(pack.environment(packedName(selection.environment, contents.environments)), packFile);
    scene.dfgTable = orThrow(pack.dfgTable(), packFile);
    scene.probes = orThrow(pack.probeColumn(), packFile);
    const auto load = [&](const std::string& name) {
        scene.viewerPrograms[name] = orThrow(pack.viewerProgram(name, selection.variant.target), packFile);
    };
    load(backgroundProgramFor(scene.environment));
    for (const ToneMap toneMap : toneMapNames.values()) {
        load(resolveProgramName(toneMap));
    }
    return scene;
}

} // namespace nacre
