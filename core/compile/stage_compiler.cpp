#include "core/compile/stage_compiler.h"

#include "core/base/bytes.h"

#include <fmt/format.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spirv-tools/optimizer.hpp>
#include <spirv_cross/spirv_glsl.hpp>

namespace nacre {
namespace {

using Spirv = std::vector<std::uint32_t>;

/// The least that OpenGL 3.3 and Vulkan promise.
constexpr std::size_t largestUniformBlockBytes = 16384;

std::string firstError(std::string_view log) {
    constexpr std::string_view mark = "ERROR: ";
    if (const std::size_t start = log.find(mark); start != std::string_view::npos) {
        log.remove_prefix(start + mark.size());
    }
    log = log.substr(0, log.find('\n'));
    return std::string(log.substr(0, log.find_last_not_of(' ') + 1));
}

Result<Spirv> parse(Stage stage, const std::string& source) {
    [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
    const EShLanguage language = stage == Stage::Vertex ? EShLangVertex : EShLangFragment;
    const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    constexpr int vulkanDialect = 100;
    const char* const text = source.c_str();

    glslang::TShader shader(language);
    shader.setStrings(&text, 1);
    shader.setEnvInput(glslang::EShSourceGlsl, language, glslang::EShClientVulkan, vulkanDialect);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    if (!shader.parse(GetDefaultResources(), vulkanDialect, false, messages)) {
        return Failure{firstError(shader.getInfoLog())};
    }
    glslang::TProgram program;
    program.addShader(&shader);
    if (!program.link(messages)) {
        return Failure{firstError(program.getInfoLog())};
    }
    Spirv spirv;
    glslang::GlslangToSpv(*program.getIntermediate(language), spirv);
    return spirv;
}

template <typename PassList>
Result<Spirv> optimize(const Spirv& spirv, PassList registerPasses) {
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
    Failure failure;
    optimizer.SetMessageConsumer(
        [&](spv_message_level_t, const char*, const spv_position_t&, const char* text) { failure.message += text; });
    registerPasses(optimizer);
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    Spirv optimized;
    if (!optimizer.Run(spirv.data(), spirv.size(), &optimized, options)) {
        return failure;
    }
    return optimized;
}

void forSpeed(spvtools::Optimizer& optimizer) {
    optimizer.RegisterPerformancePasses()
        .RegisterPass(spvtools::CreateRemoveUnusedInterfaceVariablesPass())
        .RegisterPass(spvtools::CreateAggressiveDCEPass());
}

void forShipping(spvtools::Optimizer& optimizer) {
    optimizer.RegisterPass(spvtools::CreateStripDebugInfoPass()).RegisterPass(spvtools::CreateCompactIdsPass());
}

Result<CompiledStage> crossCompile(const Spirv& spirv) {
    spirv_cross::CompilerGLSL compiler(spirv);
    CompiledStage stage;
    const auto reflect = [&](const spirv_cross::Resource& resource, ResourceKind kind) {
        stage.resources.push_back({resource.name, kind,
                                   compiler.get_decoration(resource.id, spv::DecorationDescriptorSet),
                                   compiler.get_decoration(resource.id, spv::DecorationBinding)});
    };
    const spirv_cross::ShaderResources resources = compiler.get_shader_resources();
    for (const spirv_cross::Resource& block : resources.uniform_buffers) {
        if (compiler.get_declared_struct_size(compiler.get_type(block.base_type_id)) > largestUniformBlockBytes) {
            return Failure{
                fmt::format("its values fill more than the {} bytes of a uniform block", largestUniformBlockBytes)};
        }
        reflect(block, ResourceKind::UniformBlock);
    }
    for (const spirv_cross::Resource& texture : resources.sampled_images) {
        reflect(texture, ResourceKind::Texture);
    }

    spirv_cross::CompilerGLSL::Options options;
    options.version = 330;
    options.enable_420pack_extension = false;
    compiler.set_common_options(options);
    try {
        stage.code[static_cast<std::size_t>(Target::Gl33)] = makeBlob(compiler.compile());
    } catch (const spirv_cross::CompilerError& error) {
        return Failure{fmt::format("it cannot be written as GLSL 330: {}", error.what())};
    }
    return stage;
}

} // namespace

Result<CompiledStage> compileStage(Stage stage, const std::string& source) {
    const Result<Spirv> parsed = parse(stage, source);
    const Result<Spirv> optimized = parsed ? optimize(*parsed, forSpeed) : parsed;
    // OpenGL binds by name, so the names are stripped only from what ships as SPIR-V.
    const Result<Spirv> stripped = optimized ? optimize(*optimized, forShipping) : optimized;
    if (!stripped) {
        return stripped.failure();
    }
    Result<CompiledStage> compiled = crossCompile(*optimized);
    if (compiled) {
        compiled->code[static_cast<std::size_t>(Target::Vulkan)] = makeBlob(*stripped);
    }
    return compiled;
}

} // namespace nacre
