#include "core/compile/stage_compiler.h"

#include "core/compile/front_end.h"
#include "core/compile/optimizer.h"
#include "core/compile/prune.h"
#include "core/compile/stage_family.h"
#include "core/compile/translator.h"

namespace nacre {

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
    if (const std::optional<Spirv> shared = family != nullptr ? family->optimized(source) : std::nullopt) {
        return translate(*shared, targets);
    }
    const Result<Spirv> parsed = parseStage(stage, pruneSource(source));
    const Result<Spirv> optimized = parsed ? optimize(*parsed) : parsed;
    return optimized ? translate(*optimized, targets) : optimized.failure();
}

} // namespace nacre
