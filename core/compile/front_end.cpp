#include "core/compile/front_end.h"

#include "core/compile/depth_guard.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

namespace nacre {
namespace {

std::string firstError(std::string_view log) {
    constexpr std::string_view mark = "ERROR: ";
    if (const std::size_t start = log.find(mark); start != std::string_view::npos) {
        log.remove_prefix(start + mark.size());
    }
    log = log.substr(0, log.find('\n'));
    return std::string(log.substr(0, log.find_last_not_of(' ') + 1));
}

} // namespace

Result<Spirv> parseStage(Stage stage, const std::string& source) {
    [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
    if (const std::optional<Failure> fault = depthFault(source)) {
        return *fault;
    }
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
    if (const std::optional<Failure> fault = depthFault(spirv)) {
        return *fault;
    }
    return spirv;
}

} // namespace nacre
