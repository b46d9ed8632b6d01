#include "core/compile/stage_entry.h"

#include <compiler_fingerprint.h>
#include <stage_entry_generated.h>

namespace nacre {

CacheKey stageKey(Stage stage, const std::string& source) {
    return cacheKey({bytesOf(compilerFingerprint), bytesOf(std::array{stage}), bytesOf(source)});
}

std::optional<CompiledStage> loadStage(const BuildCache& cache, const CacheKey& key) {
    const std::optional<Blob> blob = cache.load(BuildCache::Shelf::Shaders, key);
    if (!blob) {
        return std::nullopt;
    }
    CompiledStage stage;
    flatbuffers::Verifier verifier(blob->data.get(), blob->size);
    if (!entry::VerifyStageBuffer(verifier) || entry::GetStage(blob->data.get())->code()->size() != stage.code.size()) {
        return std::nullopt;
    }
    const entry::Stage& record = *entry::GetStage(blob->data.get());
    std::ranges::transform(*record.code(), stage.code.begin(), [](const entry::Code* code) {
        const ByteView bytes = bytesOf(*code->bytes());
        return bytes.empty() ? Blob() : makeBlob(Bytes(bytes.begin(), bytes.end()));
    });
    for (const entry::Resource* resource : *record.resources()) {
        stage.resources.push_back({resource->name()->str(), static_cast<ResourceKind>(resource->kind()),
                                   resource->set(), resource->binding()});
    }
    for (const entry::VertexInput* input : *record.inputs()) {
        stage.inputs.push_back({input->name()->str(), input->location(), input->components(), input->columns()});
    }
    const entry::Cost& cost = *record.cost();
    stage.cost = {cost.instructions(), cost.textureFetches(), cost.loops(), cost.samplers(), cost.codeBytes()};
    return stage;
}

void storeStage(const BuildCache& cache, const CacheKey& key, const CompiledStage& stage) {
    if (!cache.isEnabled()) {
        return;
    }
    flatbuffers::FlatBufferBuilder builder;
    const auto list = [&](const auto& items, auto write) {
        std::vector<decltype(write(items.front()))> tables;
        std::ranges::transform(items, std::back_inserter(tables), write);
        return builder.CreateVector(tables);
    };
    const auto code = list(stage.code, [&](const Blob& blob) {
        return entry::CreateCode(builder, builder.CreateVector(Bytes(bytesOf(blob).begin(), bytesOf(blob).end())));
    });
    const auto resources = list(stage.resources, [&](const Resource& resource) {
        return entry::CreateResourceDirect(builder, resource.name.c_str(), static_cast<std::uint8_t>(resource.kind),
                                           resource.set, resource.binding);
    });
    const auto inputs = list(stage.inputs, [&](const VertexInput& input) {
        return entry::CreateVertexInputDirect(builder, input.name.c_str(), input.location, input.components,
                                              input.columns);
    });
    const auto& [instructions, textureFetches, loops, samplers, codeBytes] = stage.cost;
    const entry::Cost cost(instructions, textureFetches, loops, samplers, codeBytes);
    builder.Finish(entry::CreateStage(builder, code, resources, inputs, &cost));
    const ByteView bytes(builder.GetBufferPointer(), builder.GetSize());
    cache.store(BuildCache::Shelf::Shaders, key, makeBlob(Bytes(bytes.begin(), bytes.end())));
}

} // namespace nacre
