#include "tests/fuzz/pack_walk.h"

#include <nacre/nacre.h>

#include <array>
#include <cstring>

namespace nacre::test {
namespace {

void walk(const char* text) {
    touch(text, std::strlen(text));
}

void walk(const NacreBytes& bytes) {
    touch(bytes.data, bytes.size);
}

void walk(const NacreTexture& texture) {
    walk(texture.name);
    walk(texture.ktx2);
    for (const NacreTextureLevel& level : std::span(texture.levels).first(texture.levelCount)) {
        touch(level.texels, level.bytesPerFace * texture.faces);
    }
}

void walk(const NacreProgram& program) {
    walk(program.vertex);
    walk(program.fragment);
    for (const NacreResource& resource : std::span(program.resources, program.resourceCount)) {
        walk(resource.name);
    }
    for (const NacreVertexInput& input : std::span(program.inputs, program.inputCount)) {
        walk(input.name);
    }
}

void walk(const NacreLighting& lighting) {
    for (const NacreTexture& texture : std::span(lighting.textures, lighting.textureCount)) {
        walk(texture);
    }
    const NacreFrame frame = nacreDefaultFrame();
    nacreSun(&lighting, &frame);
    nacreFrameBlock(&lighting, &frame);
    NacreProbeBlock probes{};
    nacreProbeBlock(&lighting, &frame, &probes);
}

void walk(const NacreMesh& mesh) {
    walk(mesh.indices);
    touch(mesh.parts, mesh.partCount * sizeof *mesh.parts);
    for (const NacreVertexStream& stream : std::span(mesh.streams, mesh.streamCount)) {
        require(stream.floatsPerVertex > 0);
        walk(stream.floats);
    }
}

void walk(const NacreModel& model) {
    walk(model.mesh);
    for (const NacreModelPart& part : std::span(model.parts, model.partCount)) {
        walk(part.name);
        walk(part.material);
    }
}

void walk(NacreMaterial& material, const NacrePipeline& pipeline) {
    for (std::size_t index = 0; index < few && nacreParameterName(&material, index) != nullptr; ++index) {
        const char* const name = nacreParameterName(&material, index);
        NacreParameter parameter = 0;
        std::array<float, 4> values{};
        std::uint32_t count = 0;
        if (nacreFindParameter(&material, name, &parameter)) {
            require(nacreGetParameter(&material, parameter, values.data(), &count) && count <= values.size());
            require(nacreSetParameterByName(&material, name, values.data(), count));
        }
    }
    nacreEnableFeature(&material, "emissive", true);
    std::array<NacreVariant, few> variants{};
    std::size_t count = 0;
    nacreListVariants(&material, &pipeline, variants.data(), variants.size(), &count);
    if (NacreVariant variant{}; nacreFindVariant(&material, &pipeline, &variant)) {
        std::vector<std::uint8_t> block(variant.uniformBytes);
        nacreWriteUniforms(&material, &variant, block.data());
        for (std::uint32_t index = 0; index < few; ++index) {
            if (NacreTexture texture{}; nacreVariantTexture(&material, &variant, index, &texture)) {
                walk(texture);
            }
        }
    }
    nacreResetMaterial(&material);
}

template <typename Loaded>
void walkAndFree(const Loaded* loaded, void (*free)(const Loaded*)) {
    if (loaded == nullptr) {
        walk(nacreLastError());
    } else {
        walk(*loaded);
    }
    free(loaded);
}

} // namespace

void walkThroughC(std::span<const std::uint8_t> bytes) {
    NacrePack* const pack = nacreBorrowPack(bytes.data(), bytes.size());
    if (pack == nullptr) {
        return;
    }
    const NacrePipelineRequest request{};
    NacrePipeline pipeline{};
    // If this fails, the calls below must refuse the empty key.
    nacreFindPipeline(pack, &request, &pipeline);
    for (std::size_t index = 0; index < few && index < nacreMaterialCount(pack); ++index) {
        if (NacreMaterial* const material = nacreLoadMaterial(pack, nacreMaterialName(pack, index))) {
            walk(*material, pipeline);
            nacreFreeMaterial(nacreMoveMaterial(material, pack));
            nacreFreeMaterial(material);
        }
    }
    walkAndFree(nacreLoadProgram(pack, NacreTargetGl33, nacreProgramCount(pack) - 1), nacreFreeProgram);
    walkAndFree(nacreLoadViewerProgram(pack, NacreTargetGl33, "background"), nacreFreeProgram);
    walkAndFree(nacreLoadMesh(pack, nullptr), nacreFreeMesh);
    walkAndFree(nacreLoadModel(pack, nullptr), nacreFreeModel);
    const NacreLighting* const lighting = nacreLoadLighting(pack, nullptr);
    nacreVerifyPack(pack);
    // What is loaded may outlive its pack.
    nacreClosePack(pack);
    walkAndFree(lighting, nacreFreeLighting);
}

} // namespace nacre::test
