#include "core/compile/stage_compiler.h"

#include "core/compile/depth_guard.h"
#include "core/compile/front_end.h"
#include "core/compile/optimizer.h"
#include "core/compile/prune.h"
#include "core/compile/stage_family.h"
#include "core/compile/translator.h"

namespace nacre {
namespace {

Result<Spirv> optimizedStage(Stage stage, const std::string& source, StageFamily* family) {
    if (std::optional<Spirv> shared = family != nullptr ? family->optimized(source) : std::nullopt) {
        return std::move(*shared);
    }
    const Result<Spirv> parsed = parseStage(stage, pruneSource(source));
    return parsed ? optimize(*parsed) : parsed;
}

} // namespace

std::vector<Slot> CompiledStage::slots() const {
    std::vector<Slot> all;
    all.reserve(resources.size());
    for (const Resource& resource : resources) {
        const auto earlier = std::ranges::count(all, resource.kind, &Slot::kind);
        all.push_back({resource.name, resource.kind, static_cast<std::uint32_t>(earlier)});
    }
    return all;
}

Result<CompiledStage> compileStage(Stage stage, const std::string& source, const std::vector<Target>& targets,
                                   StageFamily* family) {
    Result<CompiledStage> compiled = Failure();
    withDeepStack([&] {
        const Result<Spirv> optimized = optimizedStage(stage, source, family);
        // Inlining multiplies the branches.
        const std::optional<Failure> fault = optimized ? depthFault(*optimized) : optimized.failure();
        compiled = fault ? *fault : translate(*optimized, targets);
    });
    return compiled;
}

} // namespace nacre
