#include "core/shadergen/emit.h"

#include "core/shadergen/glsl_types.h"
#include "core/shadergen/material_interface.h"

#include <fmt/format.h>

namespace nacre {
namespace {

struct StageCalls {
    std::vector<StepCall> vertex;
    std::vector<StepCall> fragment;
};

/// The steps of the graph, the keywords and the pass that run in this pipeline, in order.
StageCalls selectSteps(const ShaderGraph& graph, const Pipeline& pipeline) {
    std::vector<StepCall> calls = graph.steps;
    std::vector<const Definition*> chosen = pipeline.keywords;
    chosen.push_back(pipeline.pass);
    for (const Definition* definition : chosen) {
        for (const Step& step : definition->steps) {
            calls.push_back({.definition = definition, .step = &step, .inVertexStage = step.hook <= Hook::World});
        }
    }
    std::erase_if(calls, [&](const StepCall& call) { return !pipeline.pass->runs(*call.step); });
    StageCalls stages;
    for (StepCall& call : inHookOrder(calls)) {
        (call.inVertexStage ? stages.vertex : stages.fragment).push_back(std::move(call));
    }
    // Moving the pixel matters only if something looks at it afterwards.
    for (std::vector<StepCall>* stage : {&stages.vertex, &stages.fragment}) {
        while (!stage->empty() && stage->back().step->hook == Hook::Coordinates) {
            stage->pop_back();
        }
    }
    return stages;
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

    std::string assemble(std::string defines, const Varyings& reads, std::string generated) {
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

std::vector<SourceFile> withLibraries(std::vector<SourceFile> files, std::initializer_list<std::string_view> names) {
    std::ranges::transform(names, std::back_inserter(files), builtInSource);
    return files;
}

/// What steps, nodes and the generator's own calls can count on.
std::vector<SourceFile> withInputLibraries(std::vector<SourceFile> files) {
    return withLibraries(std::move(files), {"lib/lamps", "lib/fragment", "lib/uv", "lib/flow_phases", "lib/neighbours",
                                            "lib/bumps", "lib/inputs"});
}

/// With `readsInputs`, a vertex can be taken for a fragment, so that textures and nodes work on it.
const std::vector<SourceFile>& vertexPrelude(bool readsInputs) {
    static const std::vector plain = withLibraries({}, {"lib/frame", "lib/varyings", "lib/vertex"});
    static const std::vector whole =
        withLibraries(withInputLibraries(withLibraries(plain, {"lib/no_pixels"})), {"lib/vertex_fragment"});
    return readsInputs ? whole : plain;
}

const std::vector<SourceFile>& fragmentPrelude() {
    static const std::vector files = withInputLibraries(withLibraries({}, {"lib/frame", "lib/varyings"}));
    return files;
}

/// Writes the main function of one stage, and gathers what that needs.
class StageWriter {
public:
    StageWriter(const ShaderGraph& graph, MaterialInterface& material, const std::vector<SourceFile>& prelude)
        : m_graph(graph), m_material(material), m_files(prelude), m_resultNames(graph.operations.size()) {}

    void write(std::string_view statement) { m_body += fmt::format("    {}\n", statement); }

    void write(const StepCall& call) {
        for (const DeferredInput& input : call.deferred) {
            if (m_functionNames.insert(input.function).second) {
                emitDeferred(input);
            }
        }
        for (const std::size_t index : pendingOperations(call.arguments)) {
            emitOperation(index);
        }
        m_files.add(*call.definition);
        m_reads |= call.step->reads;
        const char* const subjects = call.step->hook == Hook::Vertex  ? "vertex"
                                     : call.step->hook == Hook::World ? "fragment, vertex"
                                                                      : "fragment, surface";
        const std::string statement =
            fmt::format("{}({});", call.function(), fmt::join(spellAll({subjects}, call.arguments), ", "));
        write(call.guard ? fmt::format("if ({} != 0.0) {{\n        {}\n    }}", spell(*call.guard), statement)
                         : statement);
    }

    const Varyings& reads() const { return m_reads; }

    /// Both stages must have been written by now, since they declare one block alike.
    std::string finish(std::string defines, const Varyings& varyings) {
        return m_files.assemble(std::move(defines), varyings,
                                fmt::format("{}{}\nvoid main() {{\n{}}}\n",
                                            m_readsMaterial ? m_material.declarations() : "", m_functions, m_body));
    }

private:
    void emitDeferred(const DeferredInput& input) {
        const std::string outer = std::exchange(m_body, {});
        for (const std::size_t index : pendingOperations({input.result})) {
            emitOperation(index);
        }
        const std::string result = spellAll({}, {input.result}).front();
        m_functions += fmt::format("\n{} {}(Fragment fragment) {{\n{}    return {};\n}}\n",
                                   glslType(input.result.wanted), input.function, std::exchange(m_body, outer), result);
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
            m_files.add(*operation.node, &operation);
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
            leading.push_back(glslConversion(spell(operand), operand.type, operand.wanted));
        }
        return leading;
    }

    std::string spell(const Operand& operand) {
        if (operand.source == OperandSource::Uniform || operand.source == OperandSource::Texture) {
            m_readsMaterial = true;
            return operand.source == OperandSource::Uniform ? m_material.uniform(operand.index)
                                                            : m_material.texture(operand.index);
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

    const ShaderGraph& m_graph;
    MaterialInterface& m_material;
    StageFiles m_files;
    Varyings m_reads;
    bool m_readsMaterial = false;
    std::string m_functions;
    std::set<std::string> m_functionNames;
    std::string m_body;
    std::vector<std::vector<std::string>> m_resultNames;
    int m_valueCount = 0;
};

StageWriter writeVertexStage(const ShaderGraph& graph, MaterialInterface& material,
                             const std::vector<StepCall>& calls) {
    const auto inWorld =
        std::ranges::find_if(calls, [](const StepCall& call) { return call.step->hook != Hook::Vertex; });
    StageWriter stage(graph, material, vertexPrelude(inWorld != calls.end()));
    const auto write = [&](const StepCall& call) {
        stage.write(call);
    };
    stage.write("Vertex vertex = beginVertex();");
    std::for_each(calls.begin(), inWorld, write);
    stage.write("transformVertex(vertex, object.objectToWorld);");
    if (inWorld != calls.end()) {
        stage.write("Fragment fragment = fragmentAt(vertex);");
        stage.write("Surface surface = beginSurface();");
    }
    std::for_each(inWorld, calls.end(), write);
    stage.write("endVertex(vertex);");
    return stage;
}

StageWriter writeFragmentStage(const ShaderGraph& graph, MaterialInterface& material,
                               const std::vector<StepCall>& calls) {
    StageWriter stage(graph, material, fragmentPrelude());
    stage.write("Fragment fragment = beginFragment();");
    stage.write("Surface surface = beginSurface();");
    for (const StepCall& call : calls) {
        stage.write(call);
    }
    if (std::ranges::any_of(calls, [](const StepCall& call) { return call.step->hook == Hook::Coverage; })) {
        stage.write("if (surface.opacity == 0.0) {\n        discard;\n    }");
    }
    return stage;
}

} // namespace

GeneratedProgram emitProgram(const ShaderGraph& graph, const Pipeline& pipeline) {
    const StageCalls calls = selectSteps(graph, pipeline);
    MaterialInterface material(graph);
    StageWriter vertex = writeVertexStage(graph, material, calls.vertex);
    StageWriter fragment = writeFragmentStage(graph, material, calls.fragment);
    ProgramSource source{vertex.finish("#define VERTEX_STAGE\n#define VARYING out\n", fragment.reads()),
                         fragment.finish("#define VARYING in\n", fragment.reads())};
    return {std::move(source), material.takeLayout()};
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
