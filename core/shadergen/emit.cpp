#include "core/shadergen/emit.h"

#include <fmt/format.h>

#include <unordered_map>

namespace nacre {
namespace {

std::string_view glslType(ValueType type) {
    constexpr std::array<std::string_view, 4> bySize{"float", "vec2", "vec3", "vec4"};
    if (type == ValueType::Draft) {
        return "Draft";
    }
    const bool holdsFour = type == ValueType::Normal || type == ValueType::Texel;
    return type == ValueType::Uv ? "Uv" : bySize[holdsFour ? 3 : componentCount(type) - 1];
}

std::string convert(const std::string& value, ValueType from, ValueType to) {
    if (glslType(from) == glslType(to)) {
        return value;
    }
    if (from == ValueType::Uv) {
        return convert(value + ".place", ValueType::Vector2, to);
    }
    if (to == ValueType::Normal) {
        return fmt::format("vec4({}, 0.0)", convert(value, from, ValueType::Vector3));
    }
    if (from == ValueType::Color && to == ValueType::Number) {
        return fmt::format("luminance({})", value);
    }
    // A constructor spreads a number, and drops a vector's last components.
    const bool padded = from == ValueType::Vector2 && componentCount(to) == 3;
    return fmt::format("{}({}{})", glslType(to), value, padded ? ", 0.0" : "");
}

/// The steps of the graph, the keywords and the pass that run in this pipeline, in order.
std::vector<StepCall> selectSteps(const ShaderGraph& graph, const Pipeline& pipeline) {
    std::vector<StepCall> calls = graph.steps;
    std::vector<const Definition*> chosen = pipeline.keywords;
    chosen.push_back(pipeline.pass);
    for (const Definition* definition : chosen) {
        for (const Step& step : definition->steps) {
            calls.push_back({definition, &step});
        }
    }
    std::erase_if(calls, [&](const StepCall& call) { return !pipeline.pass->runs(*call.step); });
    calls = inHookOrder(calls);
    // Moving the pixel matters only if something looks at it afterwards.
    while (!calls.empty() && calls.back().step->hook == Hook::Coordinates) {
        calls.pop_back();
    }
    return calls;
}

/// The files of one stage, each once, in the order in which they were first needed.
class StageFiles {
public:
    explicit StageFiles(const std::vector<SourceFile>& prelude) : m_files(prelude) {}

    void add(const Definition& definition, const Operation* operation = nullptr) {
        for (const SourceFile& library : definition.libraries) {
            if (m_added.insert(library.name).second) {
                m_files.push_back(library);
            }
        }
        // A generic node's file is included once for each type; GLSL's overloading picks among them.
        const SourceFile& source =
            operation != nullptr && operation->ownSource ? *operation->ownSource : definition.source;
        const bool isGeneric = operation != nullptr && definition.isGeneric();
        const std::string_view type = isGeneric ? glslType(operation->anyType) : "";
        if (m_added.insert(source.name + std::string(type)).second) {
            declareDeferredInputs(definition);
            m_files.push_back(source);
            if (isGeneric) {
                m_files.back().text =
                    fmt::format("#define Any {}\n#line 1\n{}\n#undef Any\n", type, m_files.back().text);
            }
        }
    }

    std::string assemble(std::string_view varyingDirection, const Varyings& reads, std::string generated) {
        std::string defines = fmt::format("#define VARYING {}\n", varyingDirection);
        for (std::size_t index = 0; index < static_cast<std::size_t>(Varying::Time); ++index) {
            defines += reads[index] ? fmt::format("#define READS_{}\n", varyingNames.all[index]) : "";
        }
        m_files.push_back({"generated", std::move(generated)});
        return assembleStage(defines, m_files);
    }

private:
    void declareDeferredInputs(const Definition& definition) {
        for (const InputDefinition& input : definition.inputs) {
            if (input.deferred) {
                m_files.push_back({"generated", fmt::format("{} {}_{}(Fragment fragment);\n", glslType(input.type),
                                                            definition.id, input.id)});
            }
        }
    }

    std::vector<SourceFile> m_files;
    std::set<std::string> m_added;
};

const std::vector<SourceFile>& vertexPrelude() {
    static const std::vector files{builtInSource("lib/frame"), builtInSource("lib/varyings"),
                                   builtInSource("lib/vertex")};
    return files;
}

const std::vector<SourceFile>& fragmentPrelude() {
    static const std::vector files{builtInSource("lib/frame"), builtInSource("lib/varyings"),
                                   builtInSource("lib/fragment"), builtInSource("lib/uv"), builtInSource("lib/inputs")};
    return files;
}

class Emitter {
public:
    explicit Emitter(const ShaderGraph& graph)
        : m_graph(graph), m_uniformNames(graph.uniforms.size()), m_textureNames(graph.textures.size()),
          m_resultNames(graph.operations.size()) {}

    GeneratedProgram run(const std::vector<StepCall>& calls) {
        std::string vertexBody;
        bool discards = false;
        for (const StepCall& call : calls) {
            if (call.step->hook == Hook::Vertex) {
                m_vertexFiles.add(*call.definition);
                vertexBody += fmt::format("    {}(vertex);\n", call.step->function);
            } else {
                emitStep(call);
            }
            discards = discards || call.step->hook == Hook::Coverage;
        }
        m_body += discards ? "    if (surface.opacity == 0.0) {\n        discard;\n    }\n" : "";
        const std::string vertex =
            "void main() {\n    Vertex vertex = beginVertex();\n" + vertexBody + "    endVertex(vertex);\n}\n";
        const std::string block =
            m_members.empty() ? ""
                              : fmt::format("layout(std140, set = 1, binding = 0) uniform {} {{\n{}}} material;\n",
                                            materialBlockName, m_members);
        const std::string fragment = block + m_samplers + m_functions +
                                     "\nvoid main() {\n    Fragment fragment = beginFragment();\n"
                                     "    Surface surface = beginSurface();\n" +
                                     m_body + "}\n";
        m_layout.blockSize = alignUp(m_layout.blockSize, sizeof(glm::vec4));
        return {{m_vertexFiles.assemble("out", m_reads, vertex), m_fragmentFiles.assemble("in", m_reads, fragment)},
                std::move(m_layout)};
    }

private:
    static std::uint32_t alignUp(std::uint32_t offset, std::uint32_t alignment) {
        return (offset + alignment - 1) / alignment * alignment;
    }

    void emitDeferred(const DeferredInput& input) {
        const std::string outer = std::exchange(m_body, {});
        for (const std::size_t index : pendingOperations({input.result})) {
            emitOperation(index);
        }
        const std::string result = spellAll({}, {input.result}).front();
        m_functions += fmt::format("\n{} {}(Fragment fragment) {{\n{}    return {};\n}}\n",
                                   glslType(input.result.wanted), input.function, std::exchange(m_body, outer), result);
    }

    void emitStep(const StepCall& call) {
        for (const DeferredInput& input : call.deferred) {
            if (m_functionNames.insert(input.function).second) {
                emitDeferred(input);
            }
        }
        for (const std::size_t index : pendingOperations(call.arguments)) {
            emitOperation(index);
        }
        m_fragmentFiles.add(*call.definition);
        m_reads |= call.step->reads;
        const std::string statement =
            fmt::format("{}({});", call.function(), fmt::join(spellAll({"fragment", "surface"}, call.arguments), ", "));
        m_body += call.guard ? fmt::format("    if ({} != 0.0) {{\n        {}\n    }}\n", spell(*call.guard), statement)
                             : fmt::format("    {}\n", statement);
    }

    /// The operations behind `operands` that are not emitted yet, earliest first.
    std::set<std::size_t> pendingOperations(std::vector<Operand> operands) const {
        std::set<std::size_t> pending;
        while (!operands.empty()) {
            const Operand operand = operands.back();
            operands.pop_back();
            if (operand.source == OperandSource::Result && m_resultNames[operand.index].empty() &&
                pending.insert(operand.index).second) {
                std::ranges::copy(m_graph.operations[operand.index].arguments, std::back_inserter(operands));
            }
        }
        return pending;
    }

    void emitOperation(std::size_t index) {
        const Operation& operation = m_graph.operations[index];
        std::vector<std::string> arguments;
        if (operation.node != nullptr) {
            m_fragmentFiles.add(*operation.node, &operation);
            arguments.emplace_back("fragment");
        }
        m_reads |= operation.reads;
        arguments = spellAll(std::move(arguments), operation.arguments);
        std::vector<std::string>& names = m_resultNames[index];
        for (const ValueType type : operation.results) {
            names.push_back(fmt::format("value{}", ++m_valueCount));
            // The first result is returned, and the others come through `out` parameters.
            if (names.size() > 1) {
                m_body += fmt::format("    {} {};\n", glslType(type), names.back());
                arguments.push_back(names.back());
            }
        }
        m_body += fmt::format("    {} {} = {}({});\n", glslType(operation.results.front()), names.front(),
                              operation.function, fmt::join(arguments, ", "));
    }

    std::vector<std::string> spellAll(std::vector<std::string> leading, const std::vector<Operand>& operands) {
        for (const Operand& operand : operands) {
            leading.push_back(convert(spell(operand), operand.type, operand.wanted));
        }
        return leading;
    }

    std::string spell(const Operand& operand) {
        if (operand.source == OperandSource::Uniform) {
            return "material." + declareUniform(operand.index);
        }
        if (operand.source == OperandSource::Texture) {
            return declareTexture(operand.index);
        }
        if (operand.source == OperandSource::Fragment) {
            return "fragment";
        }
        if (operand.source == OperandSource::UvSet) {
            m_reads.set(operand.index);
            return fmt::format("fragment.uv{}", operand.index);
        }
        return m_resultNames[operand.index][operand.output];
    }

    std::string uniqueName(const std::string& stem) {
        const int uses = ++m_stemUses[stem];
        return uses == 1 ? stem : fmt::format("{}_{}", stem, uses);
    }

    const std::string& declareUniform(std::size_t index) {
        std::string& name = m_uniformNames[index];
        if (name.empty()) {
            const UniformValue& uniform = m_graph.uniforms[index];
            name = uniqueName(uniform.stem);
            m_members += fmt::format("    {} {};\n", glslType(uniform.type), name);
            // The rules of std140.
            const std::uint32_t floats = uniform.type == ValueType::Normal ? 4 : componentCount(uniform.type);
            const std::uint32_t offset = alignUp(m_layout.blockSize, (floats == 3 ? 4 : floats) * sizeof(float));
            m_layout.uniforms.push_back({index, offset});
            m_layout.blockSize = offset + floats * std::uint32_t{sizeof(float)};
        }
        return name;
    }

    const std::string& declareTexture(std::size_t index) {
        std::string& name = m_textureNames[index];
        if (name.empty()) {
            name = uniqueName(m_graph.textures[index].stem + "_texture");
            m_layout.textures.push_back({index, name});
            m_samplers +=
                fmt::format("layout(set = 1, binding = {}) uniform sampler2D {};\n", m_layout.textures.size(), name);
        }
        return name;
    }

    const ShaderGraph& m_graph;
    StageFiles m_vertexFiles{vertexPrelude()};
    StageFiles m_fragmentFiles{fragmentPrelude()};
    Varyings m_reads;
    ProgramLayout m_layout;
    std::string m_members;
    std::string m_samplers;
    std::string m_functions;
    std::set<std::string> m_functionNames;
    std::string m_body;
    std::vector<std::string> m_uniformNames;
    std::vector<std::string> m_textureNames;
    std::vector<std::vector<std::string>> m_resultNames;
    std::unordered_map<std::string, int> m_stemUses;
    int m_valueCount = 0;
};

} // namespace

GeneratedProgram emitProgram(const ShaderGraph& graph, const Pipeline& pipeline) {
    return Emitter(graph).run(selectSteps(graph, pipeline));
}

std::string assembleStage(const std::string& defines, const std::vector<SourceFile>& files) {
    std::string text = "#version 450\n#extension GL_GOOGLE_cpp_style_line_directive : require\n" + defines;
    for (const SourceFile& file : files) {
        text += fmt::format("\n#line 1 \"{}\"\n", file.name);
        text += file.text;
    }
    return text;
}

} // namespace nacre
