// The C interface to the frame, its light, and meshes.
#include "bridge.h"

#include <nacre/models.h>
#include <nacre/probes.h>

using namespace nacre;
using namespace nacre::c;

namespace {

static_assert(offsetof(NacreFrame, view) == offsetof(FrameBlock, view) &&
              offsetof(NacreFrame, wetness) == offsetof(FrameBlock, wetness) &&
              offsetof(NacreFrame, lamps) == offsetof(FrameBlock, keyShape));

struct OwnedModel : NacreModel {
    PackedModel model;
    std::vector<NacreModelPart> partList;
};

const OwnedLighting& owned(const NacreLighting* lighting) {
    return *static_cast<const OwnedLighting*>(lighting);
}

} // namespace

Bindings nacre::c::frameBindingsOf(const NacreLighting& lighting, const NacreFrame& frame) {
    return frameBindings(twin<FrameBlock>(frame), owned(&lighting).environment, owned(&lighting).dfgTable);
}

NacreFrame nacreDefaultFrame() {
    return twin<NacreFrame>(FrameBlock());
}

void nacreSetLamp(NacreFrame* frame, NacreLampRole role, const NacreLamp* lamp) {
    auto block = twin<FrameBlock>(*frame);
    setLamp(block, static_cast<LampRole>(role), twin<PunctualLamp>(*lamp));
    *frame = twin<NacreFrame>(block);
}

const NacreLighting* nacreLoadLighting(const NacrePack* pack, const char* environment) {
    const Result<Environment> found = pack->pack.environment(orElse(environment));
    const Result<Blob> dfgTable = pack->pack.dfgTable();
    const Result<ProbeColumn> probes = pack->pack.probeColumn();
    if (!succeeded(found) || !succeeded(dfgTable) || !succeeded(probes)) {
        return nullptr;
    }
    auto lighting = std::make_unique<OwnedLighting>(
        OwnedLighting{{}, *found, *dfgTable, *probes, frameBindings({}, *found, *dfgTable).textures});
    lighting->textureList.reserve(lighting->bindings.size());
    for (const TextureBinding& binding : lighting->bindings) {
        const Result<NacreTexture> texture = describe(binding);
        if (!succeeded(texture)) {
            return nullptr;
        }
        lighting->textureList.push_back(*texture);
    }
    const std::optional<Sky>& sky = found->sky;
    const auto [red, green, blue] = sky ? sky->fogColor : Float3{};
    static_cast<NacreLighting&>(*lighting) = {lighting->environment.name.c_str(),
                                              lighting->textureList.data(),
                                              lighting->textureList.size(),
                                              sky.has_value(),
                                              {red, green, blue}};
    return lighting.release();
}

void nacreFreeLighting(const NacreLighting* lighting) {
    delete static_cast<const OwnedLighting*>(lighting);
}

NacreLamp nacreSun(const NacreLighting* lighting, const NacreFrame* frame) {
    return twin<NacreLamp>(sunOf(owned(lighting).environment, twin<FrameBlock>(*frame)));
}

NacreFrame nacreFrameBlock(const NacreLighting* lighting, const NacreFrame* frame) {
    NacreFrame block{};
    std::memcpy(&block, frameBindingsOf(*lighting, *frame).blocks.front().bytes.data(), sizeof block);
    return block;
}

bool nacreProbeBlock(const NacreLighting* lighting, const NacreFrame* frame, NacreProbeBlock* block) {
    const Result<ProbeBlock> probes =
        projectProbes(owned(lighting).probes, owned(lighting).environment, twin<FrameBlock>(*frame));
    if (probes) {
        *block = twin<NacreProbeBlock>(*probes);
    }
    return succeeded(probes);
}

const NacreMesh* nacreLoadMesh(const NacrePack* pack, const char* name) {
    const Result<Mesh> found = pack->pack.mesh(orElse(name));
    if (!succeeded(found)) {
        return nullptr;
    }
    auto result = std::make_unique<OwnedMesh>(OwnedMesh{{}, *found});
    const Mesh& mesh = result->mesh;
    result->streamList.reserve(mesh.streams.size());
    for (const VertexStream& stream : mesh.streams) {
        result->streamList.push_back(
            {static_cast<std::uint32_t>(stream.attribute), floatCount(stream.attribute), bytesOf(stream.floats)});
    }
    result->partList.reserve(mesh.parts.size());
    for (const MeshPart& part : mesh.parts) {
        result->partList.push_back(twin<NacreMeshPart>(part));
    }
    const auto [x, y, z] = mesh.center;
    static_cast<NacreMesh&>(*result) = {
        mesh.name.c_str(),       result->streamList.data(), mesh.streams.size(), bytesOf(mesh.indices),
        result->partList.data(), mesh.parts.size(),         {x, y, z},           mesh.radius};
    return result.release();
}

void nacreFreeMesh(const NacreMesh* mesh) {
    delete static_cast<const OwnedMesh*>(mesh);
}

const NacreModel* nacreLoadModel(const NacrePack* pack, const char* name) {
    const Result<PackedModel> found = PackModels(pack->pack).find(orElse(name));
    if (!succeeded(found)) {
        return nullptr;
    }
    auto result = std::make_unique<OwnedModel>(OwnedModel{{}, *found});
    const PackedModel& model = result->model;
    result->partList.reserve(model.parts.size());
    for (const PackedPart& part : model.parts) {
        result->partList.push_back({part.name.c_str(), part.material.c_str()});
    }
    static_cast<NacreModel&>(*result) = {model.name.c_str(), model.mesh.c_str(), result->partList.data(),
                                         model.parts.size()};
    return result.release();
}

void nacreFreeModel(const NacreModel* model) {
    delete static_cast<const OwnedModel*>(model);
}
