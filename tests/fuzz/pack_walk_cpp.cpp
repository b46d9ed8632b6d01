#include "tests/fuzz/pack_walk.h"

#include <nacre/models.h>
#include <nacre/probes.h>
#include <nacre/reflection.h>

#include <algorithm>

namespace nacre::test {
namespace {

template <typename Item>
std::span<const Item> firstFew(const std::vector<Item>& items) {
    return std::span(items).first(std::min(items.size(), few));
}

void walkTexture(const Blob& ktx2) {
    // In memory of its own, a read past its end is one that AddressSanitizer sees.
    const auto copy = std::make_shared<const std::vector<std::uint8_t>>(ktx2.data.get(), ktx2.data.get() + ktx2.size);
    const Blob alone{{copy, copy->data()}, copy->size()};
    if (const Result<Texture> texture = readKtx2(alone)) {
        require(!texture->levels.empty());
        for (const TextureLevel& level : texture->levels) {
            require(level.bytesPerFace == texture->format->bytesFor(level.width, level.height));
            touch(level.texels, level.bytesPerFace * texture->faces);
        }
    }
}

void walk(const Program& program) {
    touch(program.vertex.data.get(), program.vertex.size);
    touch(program.fragment.data.get(), program.fragment.size);
    for (const Resource& resource : program.resources) {
        require(resource.kind <= ResourceKind::Texture);
    }
}

void walk(const Program* program) {
    walk(*program);
}

/// A game indexes its tables with these.
void walk(const Reflection& reflection) {
    for (const StageReflection* stage : {&reflection.vertex, &reflection.fragment}) {
        require(std::ranges::all_of(stage->slots, [](const Slot& slot) { return slot.kind <= ResourceKind::Texture; }));
    }
    for (const VertexInput& input : reflection.inputs) {
        require(input.components >= 1 && input.components <= 4 && input.columns >= 1 && input.columns <= 4);
    }
}

void walk(const std::vector<TextureBinding>* textures) {
    for (const TextureBinding& texture : firstFew(*textures)) {
        require(std::max(texture.sampler.wrapU, texture.sampler.wrapV) <= Wrap::Mirror);
        walkTexture(texture.ktx2);
    }
}

void walk(Shading shading) {
    require(shading.state.blend <= Blend::Multiply && shading.state.stencil.onPass <= StencilAction::Invert);
    for (const Parameter& parameter : firstFew(shading.parameters)) {
        shading.set(parameter.name, {1});
        shading.set(parameter.name, {1, 2, 3});
    }
}

void walk(const Mesh& mesh) {
    const auto* indices = reinterpret_cast<const std::uint32_t*>(mesh.indices.data.get());
    for (const MeshPart& part : firstFew(mesh.parts)) {
        require(std::size_t{part.firstIndex} + part.indexCount <= mesh.indices.size / sizeof *indices);
        for (const VertexStream& stream : mesh.streams) {
            const std::size_t vertices = stream.floats.size / (floatCount(stream.attribute) * sizeof(float));
            touch(stream.floats.data.get(), stream.floats.size);
            require(std::ranges::all_of(std::span(indices + part.firstIndex, part.indexCount),
                                        [&](std::uint32_t index) { return index < vertices; }));
        }
    }
}

template <typename Value>
void walk(const Result<Value>& result) {
    if (result) {
        walk(*result);
    } else {
        require(!result.failure().message.empty());
    }
}

std::vector<PipelineKey> pipelinesOf(const Pack& pack, const PackContents& contents) {
    std::vector<PipelineKey> keys;
    const auto add = [&](const PipelineRequest& request) {
        if (const Result<PipelineKey> key = pack.pipeline(request)) {
            keys.push_back(*key);
        }
    };
    add({});
    for (const std::string& pass : firstFew(contents.passes)) {
        add({contents.targets.empty() ? Target::Metal : contents.targets.back(), pass, contents.keywords,
             contents.qualities.back()});
    }
    return keys;
}

void walkMaterial(const Pack& pack, MaterialInstance material, const std::vector<PipelineKey>& pipelines) {
    for (const MaterialParameter& parameter : material.parameters()) {
        require(parameter.value.count <= parameter.value.floats.size());
        require(material.set(parameter.name, parameter.value) && material.get(parameter.handle));
    }
    for (const FeatureSwitch& feature : material.features()) {
        std::ignore = material.enable(feature.id, !feature.enabled);
    }
    for (const PipelineKey& pipeline : pipelines) {
        walk(material.shading(pipeline));
        const Result<std::vector<MaterialVariant>> variants = material.variants(pipeline);
        for (const MaterialVariant& variant : variants ? firstFew(*variants) : std::span<const MaterialVariant>()) {
            std::vector<std::uint8_t> block(variant.uniformBytes);
            material.writeUniforms(variant, block.data());
            walk(material.program(variant));
            walk(material.textures(variant));
        }
    }
    std::ignore = material.movedTo(pack);
}

void walkPrograms(const Pack& pack, Target target) {
    const PackReflection reflections(pack);
    const Result<std::vector<ProgramHandle>> handles = pack.programs(target);
    for (const ProgramHandle handle : handles ? firstFew(*handles) : std::span<const ProgramHandle>()) {
        walk(pack.program(handle));
        walk(reflections.program(handle));
    }
    for (const char* name : {"", "resolve-agx"}) {
        walk(pack.viewerProgram(name, target));
        walk(reflections.viewerProgram(name, target));
    }
}

void walkLighting(const Pack& pack, const Environment& environment) {
    const Result<Blob> table = pack.dfgTable();
    for (const TextureBinding& texture : frameBindings({}, environment, table ? *table : Blob()).textures) {
        walkTexture(texture.ktx2);
    }
    if (const std::optional<Sky>& sky = environment.sky) {
        walkTexture(sky->backdrop);
        walkTexture(sky->stars);
    }
    if (const Result<ProbeColumn> column = pack.probeColumn()) {
        std::ignore = projectProbes(*column, environment, {});
    }
}

void walk(const Pack& pack) {
    const PackContents contents = pack.contents();
    const std::vector<PipelineKey> pipelines = pipelinesOf(pack, contents);
    for (const PackedMaterial& listed : firstFew(contents.materials)) {
        if (const Result<MaterialInstance> material = pack.material(listed.name)) {
            walkMaterial(pack, *material, pipelines);
        }
        walk(pack.shading(listed.name));
        walk(PackReflection(pack).program(listed.name));
    }
    for (const Target target : firstFew(contents.targets)) {
        walkPrograms(pack, target);
    }
    for (const std::string& name : firstFew(contents.environments)) {
        if (const Result<Environment> environment = pack.environment(name)) {
            walkLighting(pack, *environment);
        }
    }
    for (const std::string& name : firstFew(contents.meshes)) {
        walk(pack.mesh(name));
    }
    walk(pack.mesh("absent"));
    const PackModels models(pack);
    const std::vector<PackedModel> all = models.all();
    require(all.empty() || models.find(all.back().name));
    std::ignore = pack.verify();
}

} // namespace

void walkThroughCpp(std::span<const std::uint8_t> bytes) {
    if (const Result<Pack> pack = Pack::copyOf(bytes.data(), bytes.size())) {
        walk(*pack);
    }
}

} // namespace nacre::test
