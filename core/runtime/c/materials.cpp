// The C interface to packs, material instances and programs.
#include "../ktx2_format.h"
#include "../pack_file.h"
#include "bridge.h"

#include <nacre/live_pack.h>
#include <nacre/reflection.h>

#include <algorithm>
#include <utility>

using namespace nacre;
using namespace nacre::c;

struct NacreLivePack {
    LivePack live;
    std::unique_ptr<NacrePack> current{new NacrePack{live.pack()}};
};

namespace {

thread_local std::string lastError;

static_assert(offsetof(NacreRenderState, stencil) == offsetof(RenderState, stencil) &&
              offsetof(NacreRenderState, depthBias) == offsetof(RenderState, depthBias) &&
              offsetof(NacreRenderState, xray) == offsetof(RenderState, xray));

const PackContents& contentsOf(const NacrePack* pack) {
    return **pack->contents.get([&] { return pack->pack.contents(); });
}

NacreVariant toC(const MaterialVariant& variant) {
    return {variant.program.number, twin<NacreRenderState>(variant.state), variant.uniformBytes,
            static_cast<std::uint32_t>(variant.bindings->textures.size()), variant.bindings};
}

/// Enough of it for its values and its textures.
MaterialVariant bindingsOf(const NacreVariant& variant) {
    return {{}, {}, variant.uniformBytes, static_cast<const LoadedBindings*>(variant.bindings)};
}

std::int32_t slotOf(const Resource& resource, const StageReflection& stage) {
    for (const Slot& slot : stage.slots) {
        if (slot.name == resource.name && slot.kind == resource.kind) {
            return static_cast<std::int32_t>(slot.index);
        }
    }
    return -1;
}

/// `found` fails for a sound program only in the packs of release 0.1.
const NacreProgram* toC(const Program& program, const Result<Reflection>& found, Target target) {
    const Reflection reflection = found ? *found : Reflection();
    auto owned = std::make_unique<OwnedProgram>();
    owned->program = program;
    owned->resourceList.reserve(program.resources.size());
    for (const Resource& resource : owned->program.resources) {
        owned->resourceList.push_back({resource.name.c_str(), resource.kind == ResourceKind::Texture, resource.set,
                                       resource.binding, slotOf(resource, reflection.vertex),
                                       slotOf(resource, reflection.fragment)});
    }
    // The names must not move.
    owned->inputNames.reserve(reflection.inputs.size());
    owned->inputList.reserve(reflection.inputs.size());
    for (const VertexInput& input : reflection.inputs) {
        owned->inputList.push_back(
            {owned->inputNames.emplace_back(input.name).c_str(), input.location, input.components, input.columns});
    }
    static_cast<NacreProgram&>(*owned) = {
        bytesOf(program.vertex),    bytesOf(program.fragment),  vertexEntryPoint(target), fragmentEntryPoint(target),
        owned->resourceList.data(), owned->resourceList.size(), owned->inputList.data(),  owned->inputList.size()};
    return owned.release();
}

} // namespace

bool nacre::c::fail(const Failure& failure) {
    lastError = failure.message;
    return false;
}

Result<NacreTexture> nacre::c::describe(const TextureBinding& binding) {
    const Result<Texture> read = readKtx2(binding.ktx2);
    if (!read) {
        return Failure{"the texture " + inQuotes(binding.name) + " cannot be read: " + read.failure().message};
    }
    const TextureFormatInfo& format = *read->format;
    NacreTexture texture{binding.name.c_str(),
                         bytesOf(binding.ktx2),
                         static_cast<std::uint8_t>(binding.sampler.wrapU),
                         static_cast<std::uint8_t>(binding.sampler.wrapV),
                         static_cast<std::uint8_t>(binding.sampler.filter),
                         static_cast<std::uint32_t>(format.format),
                         format.name,
                         format.blockSide,
                         format.bytesPerBlock,
                         format.glInternalFormat,
                         format.glFormat,
                         format.glType,
                         read->faces};
    static_assert(NacreMostLevels == ktx2MostLevels);
    for (const TextureLevel& level : read->levels) {
        texture.levels[texture.levelCount++] = twin<NacreTextureLevel>(level);
    }
    return texture;
}

const char* nacreLastError() {
    return lastError.c_str();
}

NacrePack* nacreOpenPack(const char* file) {
    return boxed<NacrePack>(Pack::open(std::filesystem::u8path(file)));
}

NacrePack* nacreCopyPack(const void* bytes, size_t size) {
    return boxed<NacrePack>(Pack::copyOf(bytes, size));
}

NacrePack* nacreBorrowPack(const void* bytes, size_t size) {
    const std::shared_ptr<const void> noOwner;
    return boxed<NacrePack>(Pack::fromMemory({noOwner, static_cast<const std::uint8_t*>(bytes)}, size));
}

void nacreClosePack(NacrePack* pack) {
    delete pack;
}

bool nacreVerifyPack(const NacrePack* pack) {
    return succeeded(pack->pack.verify());
}

size_t nacreMaterialCount(const NacrePack* pack) {
    return contentsOf(pack).materials.size();
}

const char* nacreMaterialName(const NacrePack* pack, size_t index) {
    const std::vector<PackedMaterial>& materials = contentsOf(pack).materials;
    return index < materials.size() ? materials[index].name.c_str() : nullptr;
}

bool nacreFindPipeline(const NacrePack* pack, const NacrePipelineRequest* request, NacrePipeline* pipeline) {
    PipelineRequest asked{static_cast<Target>(request->target)};
    asked.pass = std::string(orElse(request->pass, asked.pass.c_str()));
    asked.keywords.assign(request->keywords, request->keywords + request->keywordCount);
    asked.quality = std::string(orElse(request->quality, asked.quality.c_str()));
    const Result<PipelineKey> key = pack->pack.pipeline(asked);
    if (key) {
        *pipeline = twin<NacrePipeline>(*key);
    }
    return succeeded(key);
}

NacreLivePack* nacreOpenLivePack(const char* file) {
    return boxed<NacreLivePack>(LivePack::open(std::filesystem::u8path(file)));
}

void nacreCloseLivePack(NacreLivePack* live) {
    delete live;
}

const NacrePack* nacreCurrentPack(const NacreLivePack* live) {
    return live->current.get();
}

NacrePoll nacrePollLivePack(NacreLivePack* live, bool (*adopt)(const NacrePack* pack, void* user), void* user) {
    const Result<bool> isReplaced = live->live.poll([adopt, user](const Pack& pack) -> Status {
        const NacrePack offered{pack};
        const std::string earlier = std::exchange(lastError, "the game turned the pack down");
        if (adopt != nullptr && !adopt(&offered, user)) {
            return Failure{lastError};
        }
        lastError = earlier;
        return {};
    });
    if (!succeeded(isReplaced)) {
        return NacrePollRefused;
    }
    if (!*isReplaced) {
        return NacrePollUnchanged;
    }
    live->current.reset(boxed<NacrePack, Pack>(live->live.pack()));
    return NacrePollReplaced;
}

NacreMaterial* nacreLoadMaterial(const NacrePack* pack, const char* name) {
    return boxed<NacreMaterial>(pack->pack.material(name));
}

NacreMaterial* nacreCopyMaterial(const NacreMaterial* material) {
    return new NacreMaterial(*material);
}

NacreMaterial* nacreMoveMaterial(const NacreMaterial* material, const NacrePack* pack) {
    return boxed<NacreMaterial>(material->instance.movedTo(pack->pack));
}

void nacreFreeMaterial(NacreMaterial* material) {
    delete material;
}

void nacreResetMaterial(NacreMaterial* material) {
    material->instance.reset();
}

bool nacreEnableFeature(NacreMaterial* material, const char* feature, bool isOn) {
    return succeeded(material->instance.enable(feature, isOn));
}

const char* nacreParameterName(const NacreMaterial* material, size_t index) {
    const std::vector<MaterialParameter>& parameters = material->instance.parameters();
    return index < parameters.size() ? parameters[index].name.c_str() : nullptr;
}

bool nacreFindParameter(const NacreMaterial* material, const char* name, NacreParameter* parameter) {
    const Result<ParameterHandle> handle = material->instance.parameter(name);
    if (handle) {
        *parameter = static_cast<NacreParameter>(*handle);
    }
    return succeeded(handle);
}

bool nacreSetParameter(NacreMaterial* material, NacreParameter parameter, const float* values, uint32_t count) {
    ParameterValue value;
    value.count = count;
    std::copy_n(values, std::min<std::size_t>(count, value.floats.size()), value.floats.begin());
    return succeeded(material->instance.set(ParameterHandle{parameter}, value));
}

bool nacreSetParameterByName(NacreMaterial* material, const char* name, const float* values, uint32_t count) {
    NacreParameter parameter = 0;
    return nacreFindParameter(material, name, &parameter) && nacreSetParameter(material, parameter, values, count);
}

bool nacreGetParameter(const NacreMaterial* material, NacreParameter parameter, float values[4], uint32_t* count) {
    const Result<ParameterValue> value = material->instance.get(ParameterHandle{parameter});
    if (value) {
        std::copy(value->floats.begin(), value->floats.end(), values);
        *count = value->count;
    }
    return succeeded(value);
}

bool nacreFindVariant(const NacreMaterial* material, const NacrePipeline* pipeline, NacreVariant* variant) {
    const Result<MaterialVariant> found = material->instance.variant(twin<PipelineKey>(*pipeline));
    if (found) {
        *variant = toC(*found);
    }
    return succeeded(found);
}

bool nacreListVariants(const NacreMaterial* material, const NacrePipeline* pipeline, NacreVariant* variants,
                       size_t capacity, size_t* count) {
    const Result<std::vector<MaterialVariant>> found = material->instance.variants(twin<PipelineKey>(*pipeline));
    if (found) {
        *count = found->size();
        for (std::size_t index = 0; index < std::min(capacity, found->size()); ++index) {
            variants[index] = toC((*found)[index]);
        }
    }
    return succeeded(found);
}

void nacreWriteUniforms(const NacreMaterial* material, const NacreVariant* variant, void* block) {
    material->instance.writeUniforms(bindingsOf(*variant), block);
}

bool nacreVariantTexture(const NacreMaterial* material, const NacreVariant* variant, uint32_t index,
                         NacreTexture* texture) {
    const Result<const std::vector<TextureBinding>*> textures = material->instance.textures(bindingsOf(*variant));
    if (textures && index >= (*textures)->size()) {
        return fail({"the variant has no texture " + std::to_string(index)});
    }
    const Result<NacreTexture> described = textures ? describe((**textures)[index]) : textures.failure();
    if (described) {
        *texture = *described;
    }
    return succeeded(described);
}

uint32_t nacreProgramCount(const NacrePack* pack) {
    return static_cast<std::uint32_t>(contentsOf(pack).programs);
}

const NacreProgram* nacreLoadProgram(const NacrePack* pack, NacreTarget target, uint32_t number) {
    const ProgramHandle handle{number, static_cast<Target>(target)};
    const Result<const Program*> program = pack->pack.program(handle);
    return succeeded(program) ? toC(**program, PackReflection(pack->pack).program(handle), handle.target) : nullptr;
}

const NacreProgram* nacreLoadViewerProgram(const NacrePack* pack, NacreTarget target, const char* name) {
    const auto asked = static_cast<Target>(target);
    const Result<Program> program = pack->pack.viewerProgram(name, asked);
    return succeeded(program) ? toC(*program, PackReflection(pack->pack).viewerProgram(name, asked), asked) : nullptr;
}

void nacreFreeProgram(const NacreProgram* program) {
    delete static_cast<const OwnedProgram*>(program);
}
