#include "core/compile/optimizer.h"

#include "core/compile/spirv/dead_code.h"
#include "core/compile/spirv/flatten.h"
#include "core/compile/spirv/writer.h"

#include <spdlog/spdlog.h>
#include <spirv-tools/optimizer.hpp>

namespace nacre {

Result<Spirv> optimize(const Spirv& parsed) {
    std::optional<Spirv> optimized = optimizeInOneWalk(parsed);
    return optimized ? std::move(*optimized) : optimizeWithSpirvTools(parsed);
}

std::optional<Spirv> optimizeInOneWalk(const Spirv& parsed, std::optional<std::uint32_t> value) {
    try {
        spirv::Module module(parsed, value);
        spirv::Sequence body = spirv::flatten(module);
        spirv::removeDeadCode(module, body);
        return spirv::write(module, body);
    } catch (const spirv::Unsupported& reason) {
        spdlog::debug("a stage takes the slower optimiser, for {}", reason.what());
        return std::nullopt;
    }
}

Result<Spirv> optimizeWithSpirvTools(const Spirv& parsed) {
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
    Failure failure;
    optimizer.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* text) { failure.message += text; });
    // The passes of `spirv-opt -O` would drop a fragment stage's unread inputs, which Direct3D counts on.
    const auto dropDeadCode = [] {
        return spvtools::CreateAggressiveDCEPass(true);
    };
    optimizer.RegisterPass(spvtools::CreateWrapOpKillPass())
        .RegisterPass(spvtools::CreateDeadBranchElimPass())
        .RegisterPass(spvtools::CreateMergeReturnPass())
        .RegisterPass(spvtools::CreateInlineExhaustivePass())
        .RegisterPass(spvtools::CreateEliminateDeadFunctionsPass())
        .RegisterPass(spvtools::CreatePrivateToLocalPass())
        .RegisterPass(spvtools::CreateScalarReplacementPass(0))
        .RegisterPass(spvtools::CreateLocalAccessChainConvertPass())
        .RegisterPass(spvtools::CreateSSARewritePass())
        .RegisterPass(spvtools::CreateCCPPass())
        .RegisterPass(spvtools::CreateSimplificationPass())
        .RegisterPass(spvtools::CreateDeadBranchElimPass())
        .RegisterPass(dropDeadCode())
        .RegisterPass(spvtools::CreateRedundancyEliminationPass())
        .RegisterPass(spvtools::CreateBlockMergePass())
        .RegisterPass(spvtools::CreateSimplificationPass())
        .RegisterPass(dropDeadCode())
        .RegisterPass(spvtools::CreateCompactIdsPass());
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    Spirv optimized;
    if (!optimizer.Run(parsed.data(), parsed.size(), &optimized, options)) {
        return failure;
    }
    return optimized;
}

} // namespace nacre
