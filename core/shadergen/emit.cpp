#include "core/shadergen/emit.h"

#include "core/base/bytes.h"
#include "core/shadergen/call_order.h"
#include "core/shadergen/emit_alike.h"
#include "core/shadergen/glsl_types.h"
#include "core/shadergen/program_digest.h"
#include "core/shadergen/stage_writer.h"

#include <fmt/format.h>

namespace nacre {
namespace {

using Calls = std::vector<const StepCall*>;

constexpr std::string_view versionLines = "#version 450\n#extension GL_GOOGLE_cpp_style_line_directive : require\n";

template <typename... Parts>
void append(std::string& text, const Parts&... parts) {
    (text.append(parts), ...);
}

template <typename... Parts>
void appendFile(std::string& text, std::string_view name, const Parts&... parts) {
    append(text, "\n#line 1 \"", name, "\"\n", parts...);
}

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

/// Puts one stage's text together. Each file comes once, where it is first needed.
class StageText {
public:
    /// Clears `text`, but keeps its room. `varyings` are what the fragment stage reads.
    StageText(std::string& text, std::string_view defines, const Varyings& varyings,
              const std::vector<SourceFile>& prelude)
        : m_text(text) {
        m_text.assign(versionLines).append(defines);
        for (std::size_t index = 0; index < static_cast<std::size_t>(Varying::Time); ++index) {
            if (varyings[index]) {
                append(m_text, "#define READS_", varyingNames.all[index], "\n");
            }
        }
        for (const SourceFile& file : prelude) {
            appendFile(m_text, file.name, file.text);
        }
    }

    void write(std::string_view statement) { append(m_body, "    ", statement, "\n"); }

    void write(const Passage& passage) {
        for (const Passage::Need& need : passage.needs) {
            include(*need.definition, need.operation);
        }
        m_functions += passage.functions;
        m_body += passage.statements;
        m_readsMaterial = m_readsMaterial || passage.readsMaterial;
    }

    void finish(std::string_view declarations) {
        appendFile(m_text, "generated", m_readsMaterial ? declarations : "", m_functions, "\nvoid main() {\n", m_body,
                   "}\n");
    }

private:
    void include(const Definition& definition, const Operation* operation) {
        for (const SourceFile& library : definition.libraries) {
            if (m_included.emplace(library.name, "").second) {
                appendFile(m_text, library.name, library.text);
            }
        }
        // A generic node's file is included once for each type; GLSL's overloading picks among them.
        const SourceFile& source =
            operation != nullptr && operation->ownSource ? *operation->ownSource : definition.source;
        const bool isGeneric = operation != nullptr && definition.isGeneric();
        const std::string_view type = isGeneric ? glslType(operation->anyType) : "";
        if (!m_included.emplace(source.name, type).second) {
            return;
        }
        for (const InputDefinition& input : definition.inputs) {
            if (input.deferred) {
                appendFile(m_text, "generated", glslType(input.type), " ", definition.id, "_", input.id,
                           "(Fragment fragment);\n");
            }
        }
        if (isGeneric) {
            appendFile(m_text, source.name, "#define Any ", type, "\n#line 1\n", source.text, "\n#undef Any\n");
        } else {
            appendFile(m_text, source.name, source.text);
        }
    }

    std::string& m_text;
    std::set<std::pair<std::string_view, std::string_view>> m_included; ///< Files' names, with the type of `Any`.
    std::string m_functions;
    std::string m_body;
    bool m_readsMaterial = false;
};

/// Emits one graph for any number of pipelines. Those that run the same calls of the graph share their writing.
class Emitter {
public:
    explicit Emitter(const ShaderGraph& graph) : m_graph(graph) {}

    struct Writing {
        explicit Writing(const ShaderGraph& graph)
            : material(graph), vertex(graph, material), fragment(graph, material) {}

        MaterialInterface material;
        StageWriter vertex;
        StageWriter fragment;
        std::string declarations;
        ProgramLayout layout;
    };

    /// A program whose stages are written, but not yet put together. It refers into the emitter.
    struct Written {
        Writing& writing;
        Calls vertex;
        Calls fragment;
        Varyings varyings;

        /// Overwrites `source`.
        void assemble(ProgramSource& source, std::string_view declarations) const {
            assembleVertexStage(source.vertex, *this, declarations);
            assembleFragmentStage(source.fragment, *this, declarations);
        }
    };

    /// Overwrites `source`.
    const ProgramLayout& emit(const Pipeline& pipeline, ProgramSource& source) {
        const Written program = write(pipeline);
        program.assemble(source, program.writing.declarations);
        return program.writing.layout;
    }

    Written write(const Pipeline& pipeline) {
        auto [vertex, fragment] = select(pipeline);
        Calls own = vertex;
        own.insert(own.end(), fragment.begin(), fragment.end());
        std::erase_if(own, [&](const StepCall* call) { return m_chosenCalls.contains(call->step); });
        const auto [known, isNew] = m_writings.try_emplace(std::move(own), m_graph);
        Writing& writing = known->second;
        // Both stages are written before either is put together, since they declare one block alike.
        for (const StepCall* call : vertex) {
            writing.vertex.passageOf(*call);
        }
        Varyings varyings;
        for (const StepCall* call : fragment) {
            varyings |= writing.fragment.passageOf(*call).reads;
        }
        if (isNew) {
            writing.declarations = writing.material.declarations();
            writing.layout = writing.material.takeLayout();
        }
        return {writing, std::move(vertex), std::move(fragment), varyings};
    }

private:
    /// The steps of the graph, the keywords and the pass that run in this pipeline, in order and by stage.
    std::pair<Calls, Calls> select(const Pipeline& pipeline) {
        Calls calls;
        std::ranges::transform(m_graph.steps, std::back_inserter(calls), [](const StepCall& call) { return &call; });
        std::vector<const Definition*> chosen = pipeline.keywords;
        chosen.push_back(pipeline.pass);
        for (const Definition* definition : chosen) {
            for (const Step& step : definition->steps) {
                const StepCall call{.definition = definition, .step = &step, .inVertexStage = step.hook <= Hook::World};
                calls.push_back(&m_chosenCalls.try_emplace(&step, call).first->second);
            }
        }
        std::erase_if(calls, [&](const StepCall* call) { return !pipeline.pass->runs(*call->step); });
        std::ranges::stable_sort(calls, {}, [](const StepCall* call) { return rankOf(*call); });
        const auto border = std::ranges::partition_point(calls, &StepCall::inVertexStage);
        std::pair stages{Calls(calls.begin(), border), Calls(border, calls.end())};
        // Moving the pixel matters only if something looks at it afterwards.
        for (Calls* stage : {&stages.first, &stages.second}) {
            while (!stage->empty() && stage->back()->step->hook == Hook::Coordinates) {
                stage->pop_back();
            }
        }
        return stages;
    }

    static void assembleVertexStage(std::string& text, const Written& program, std::string_view declarations) {
        const Calls& calls = program.vertex;
        const auto inWorld =
            std::ranges::find_if(calls, [](const StepCall* call) { return call->step->hook != Hook::Vertex; });
        StageText stage(text, "#define VERTEX_STAGE\n#define VARYING out\n", program.varyings,
                        vertexPrelude(inWorld != calls.end()));
        const auto write = [&](const StepCall* call) {
            stage.write(program.writing.vertex.passageOf(*call));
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
        stage.finish(declarations);
    }

    static void assembleFragmentStage(std::string& text, const Written& program, std::string_view declarations) {
        const Calls& calls = program.fragment;
        StageText stage(text, "#define VARYING in\n", program.varyings, fragmentPrelude());
        stage.write("Fragment fragment = beginFragment();");
        stage.write("Surface surface = beginSurface();");
        for (const StepCall* call : calls) {
            stage.write(program.writing.fragment.passageOf(*call));
        }
        if (std::ranges::any_of(calls, [](const StepCall* call) { return call->step->hook == Hook::Coverage; })) {
            stage.write("if (surface.opacity == 0.0) {\n        discard;\n    }");
        }
        stage.finish(declarations);
    }

    const ShaderGraph& m_graph;
    std::map<const Step*, StepCall> m_chosenCalls; ///< Of keywords and passes. They have no arguments.
    std::map<Calls, Writing> m_writings;           ///< By the graph's calls that run.
};

} // namespace

GeneratedProgram emitProgram(const ShaderGraph& graph, const Pipeline& pipeline) {
    GeneratedProgram program;
    program.layout = Emitter(graph).emit(pipeline, program.source);
    return program;
}

std::array<ProgramSource, 2> emitAlike(const ShaderGraph& first, const ShaderGraph& second, const Pipeline& pipeline) {
    std::array emitters{Emitter(first), Emitter(second)};
    const std::array programs{emitters[0].write(pipeline), emitters[1].write(pipeline)};
    std::array<ProgramSource, 2> sources;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        // Both ask in one order, so that two sets that include each other are declared in one way.
        const auto wider = std::ranges::find_if(programs, [&](const Emitter::Written& other) {
            return other.writing.material.includes(programs[index].writing.material);
        });
        programs[index].assemble(sources[index], wider->writing.declarations);
    }
    return sources;
}

std::vector<ProgramDigest> digestPrograms(const ShaderGraph& graph, const std::vector<Pipeline>& pipelines) {
    Emitter emitter(graph);
    ProgramSource source;
    std::vector<ProgramDigest> digests(countServing(pipelines, graph.features));
    for (std::size_t index = 0; index < digests.size(); ++index) {
        digests[index].layout = emitter.emit(pipelines[index], source);
        digests[index].hash = {hashBytes(bytesOf(source.vertex)), hashBytes(bytesOf(source.fragment))};
    }
    return digests;
}

std::string assembleStage(const std::string& defines, const std::vector<SourceFile>& files) {
    std::string text = std::string(versionLines) + defines;
    for (const SourceFile& file : files) {
        appendFile(text, file.name, file.text);
    }
    return text;
}

} // namespace nacre
