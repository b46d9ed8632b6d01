// Takes the input for the code of a Custom GLSL node. Whatever glslang accepts of it reaches Nacre's own optimiser.
#include "core/compile/front_end.h"
#include "core/compile/optimizer.h"
#include "core/compile/prune.h"
#include "core/compile/translator.h"
#include "core/material/custom_code.h"
#include "core/shadergen/emit.h"
#include "core/shadergen/lower.h"
#include "tests/fuzz/workbench.h"

#include <spirv-tools/libspirv.hpp>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace nacre;
    const std::string code(textOf({data, size}));
    if (codeFault(code)) {
        return 0;
    }
    const Schema& schema = *Schema::builtIn();
    Material material;
    material.nodes["own"] = {{{{"code", Text{code}}}}, "custom"};
    material.features["surface"].inputs["baseColor"] = Wire{"own"};
    // With no lighting there is least to compile beside the code.
    material.features["unlit"] = {};
    const std::string source = emitProgram(lower(material, schema), forwardPipeline(schema)).source.fragment;
    const Result<Spirv> parsed = parseStage(Stage::Fragment, pruneSource(source));
    const spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_0);
    if (const Result<Spirv> optimized = parsed ? optimize(*parsed) : parsed) {
        fuzz::require(tools.Validate(*optimized) || !tools.Validate(*parsed), "valid code stays valid");
        const Result<CompiledStage> stage = translate(*optimized, {Target::Gl33, Target::Vulkan});
        fuzz::require(stage || !stage.failure().message.empty(), "a failure says why");
    }
    return 0;
}
