#include "core/compile/translator.h"

#include "core/base/bytes.h"
#include "core/compile/spirv/survey.h"

#include <fmt/format.h>
#include <spirv_cross/spirv_hlsl.hpp>
#include <spirv_cross/spirv_msl.hpp>
#include <spirv_cross/spirv_parser.hpp>

namespace nacre {
namespace {

namespace cross = spirv_cross;

/// The least that OpenGL 3.3 and Vulkan promise.
constexpr std::size_t largestUniformBlockBytes = 16384;
/// In one stage, in Direct3D 11 and in Metal.
constexpr std::size_t mostSamplerSlots = 16;

constexpr Names<Target, 5> languageNames{{"GLSL 330", "SPIR-V", "GLSL ES 300", "HLSL", "Metal"}};

/// Lighting, parallax and the hashes all need 32 bits, and a sampler's default is lowp or none.
std::string esHeader(std::string_view code) {
    std::string header = "#version 300 es\nprecision highp float;\nprecision highp int;\n";
    for (const std::string_view texel : {"", "i", "u"}) {
        for (const std::string_view shape :
             {"2D", "3D", "Cube", "2DArray", "2DShadow", "CubeShadow", "2DArrayShadow"}) {
            const std::string type = fmt::format("{}sampler{}", texel, shape);
            if (code.find(fmt::format("uniform {} ", type)) != std::string_view::npos) {
                header += fmt::format("precision highp {};\n", type);
            }
        }
    }
    return header;
}

/// SPIRV-Cross writes the whole shader again whenever it finds that a result needed a variable. This one is told first.
template <typename Compiler>
class Forewarned : public Compiler {
public:
    Forewarned(const cross::ParsedIR& parsed, const std::vector<spirv::Id>& shared) : Compiler(parsed) {
        this->forced_temporaries.insert(shared.begin(), shared.end());
    }
};

class Translator {
public:
    explicit Translator(const Spirv& binary) : m_binary(binary), m_code(spirv::decode(binary)), m_parser(binary) {}

    Result<CompiledStage> run(const std::vector<Target>& targets) {
        const Blob shipped = makeBlob(spirv::withoutNames(m_binary, m_code));
        m_shared = spirv::sharedResults(m_binary, m_code);
        Target current = Target::Vulkan;
        try {
            m_parser.parse();
            if (Status status = reflect(); !status) {
                return status.failure();
            }
            const spirv::OperationCounts counts = spirv::countOperations(m_code);
            const std::size_t samplers = std::ranges::count(m_stage.resources, ResourceKind::Texture, &Resource::kind);
            m_stage.cost = {counts.operations, counts.textureFetches, counts.loops, samplers, shipped.size};
            for (const Target target : targets) {
                current = target;
                m_stage[target] = target == Target::Vulkan ? shipped : makeBlob(write(target));
            }
        } catch (const cross::CompilerError& error) {
            return Failure{fmt::format("it cannot be written as {}: {}", languageNames[current], error.what())};
        }
        return std::move(m_stage);
    }

private:
    Status reflect() {
        const cross::Compiler reader(m_parser.get_parsed_ir());
        const cross::ShaderResources used = reader.get_shader_resources(reader.get_active_interface_variables());
        std::multimap<std::pair<std::uint32_t, std::uint32_t>, std::pair<const cross::Resource*, ResourceKind>> sorted;
        const auto add = [&](const cross::Resource& resource, ResourceKind kind) {
            sorted.insert({{reader.get_decoration(resource.id, spv::DecorationDescriptorSet),
                            reader.get_decoration(resource.id, spv::DecorationBinding)},
                           {&resource, kind}});
        };
        for (const cross::Resource& block : used.uniform_buffers) {
            if (reader.get_declared_struct_size(reader.get_type(block.base_type_id)) > largestUniformBlockBytes) {
                return Failure{
                    fmt::format("its values fill more than the {} bytes of a uniform block", largestUniformBlockBytes)};
            }
            add(block, ResourceKind::UniformBlock);
        }
        for (const cross::Resource& texture : used.sampled_images) {
            add(texture, ResourceKind::Texture);
        }
        for (const auto& [place, found] : sorted) {
            m_stage.resources.push_back({found.first->name, found.second, place.first, place.second});
            m_resourceIds.push_back(found.first->id);
        }
        m_model = reader.get_execution_model();
        if (m_model == spv::ExecutionModelVertex) {
            for (const cross::Resource& input : used.stage_inputs) {
                const cross::SPIRType& type = reader.get_type(input.base_type_id);
                m_stage.inputs.push_back(
                    {input.name, reader.get_decoration(input.id, spv::DecorationLocation), type.vecsize, type.columns});
            }
            std::ranges::sort(m_stage.inputs, {}, &VertexInput::location);
        }
        return {};
    }

    std::string write(Target target) {
        switch (target) {
        case Target::Gles30:
            return writeEs();
        case Target::Hlsl:
            return writeHlsl();
        case Target::Metal:
            return writeMetal();
        default:
            return desktopGlsl();
        }
    }

    std::string writeGlsl(bool isEs) {
        Forewarned<cross::CompilerGLSL> compiler(m_parser.get_parsed_ir(), m_shared);
        cross::CompilerGLSL::Options options;
        options.version = isEs ? 300 : 330;
        options.es = isEs;
        options.enable_420pack_extension = false;
        options.fragment.default_float_precision = cross::CompilerGLSL::Options::Highp;
        compiler.set_common_options(options);
        return compiler.compile();
    }

    const std::string& desktopGlsl() {
        if (m_desktopGlsl.empty()) {
            m_desktopGlsl = writeGlsl(false);
        }
        return m_desktopGlsl;
    }

    /// Where everything is highp, and no extension is needed, the dialects differ only in their first lines.
    std::string writeEs() {
        if (spirv::staysWithinEs(m_code)) {
            const std::string_view body = std::string_view(desktopGlsl()).substr(desktopGlsl().find('\n'));
            if (body.find('#') == std::string_view::npos) {
                return esHeader(body) += body.substr(1);
            }
        }
        return writeGlsl(true);
    }

    /// Both languages take their slots from the bindings.
    void assignSlots(cross::Compiler& compiler) const {
        if (m_stage.cost.samplers > mostSamplerSlots) {
            throw cross::CompilerError(fmt::format("it reads {} textures, and there are {} samplers",
                                                   m_stage.cost.samplers, mostSamplerSlots));
        }
        for (std::size_t index = 0; const Slot& slot : m_stage.slots()) {
            compiler.set_decoration(m_resourceIds[index], spv::DecorationDescriptorSet, 0);
            compiler.set_decoration(m_resourceIds[index++], spv::DecorationBinding, slot.index);
        }
    }

    std::string writeHlsl() {
        Forewarned<cross::CompilerHLSL> compiler(m_parser.get_parsed_ir(), m_shared);
        cross::CompilerHLSL::Options options;
        options.shader_model = 50;
        options.flatten_matrix_vertex_input_semantics = true;
        compiler.set_hlsl_options(options);
        assignSlots(compiler);
        return compiler.compile();
    }

    std::string writeMetal() {
        Forewarned<cross::CompilerMSL> compiler(m_parser.get_parsed_ir(), m_shared);
        cross::CompilerMSL::Options options;
        // The first with invariant positions.
        options.set_msl_version(2, 1);
        options.enable_decoration_binding = true;
        compiler.set_msl_options(options);
        const bool isVertex = m_model == spv::ExecutionModelVertex;
        compiler.rename_entry_point("main", (isVertex ? vertexEntryPoint : fragmentEntryPoint)(Target::Metal), m_model);
        assignSlots(compiler);
        return compiler.compile();
    }

    const Spirv& m_binary;
    std::vector<spirv::Encoded> m_code;
    std::vector<spirv::Id> m_shared;
    cross::Parser m_parser;
    spv::ExecutionModel m_model = spv::ExecutionModelVertex;
    CompiledStage m_stage;
    std::vector<spirv::Id> m_resourceIds; ///< In the order of the stage's resources.
    std::string m_desktopGlsl;
};

} // namespace

Result<CompiledStage> translate(const Spirv& optimized, const std::vector<Target>& targets) {
    return Translator(optimized).run(targets);
}

} // namespace nacre
