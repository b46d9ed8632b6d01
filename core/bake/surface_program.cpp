#include "core/bake/surface_program.h"

#include "core/shadergen/glsl_types.h"
#include "core/shadergen/input_lowering.h"
#include "core/shadergen/lower.h"

#include <fmt/format.h>

namespace nacre {
namespace {

SourceFile writerOf(const std::vector<BakedValue>& values) {
    std::string parameters;
    std::string body;
    for (const BakedValue& value : values) {
        const int count = componentCount(value.input->type);
        const std::string name = fmt::format("input{}", value.firstChannel);
        parameters += fmt::format(", {} {}", glslType(value.input->type), name);
        body += fmt::format("    texel.{} = {};\n", std::string_view("rgba").substr(value.firstChannel, count),
                            value.function.empty() ? name : fmt::format("{}(surface, turn, {})", value.function, name));
    }
    return {"generated bake",
            fmt::format("void writeBake(Fragment fragment, inout Surface surface, float turns{}) {{\n"
                        "    mat3 turn = towardMeshFrame(fragment, turns);\n    vec4 texel = vec4(1.0);\n"
                        "{}    writeTexel(surface, texel);\n}}\n",
                        parameters, body)};
}

/// A coat's step calls the lighting. Nothing reads what that gives, so the compiler drops it.
std::vector<SourceFile> librariesFor(const BakeSubject& subject) {
    std::vector<SourceFile> files = subject.schema->find(DefinitionKind::Pass, "forward")->libraries;
    files.push_back(builtInSource("post/bake"));
    return files;
}

std::string unfolded(std::string vertex) {
    constexpr std::string_view entry = "void main()";
    const SourceFile unfold = builtInSource("post/unfold");
    return vertex.replace(vertex.rfind(entry), entry.size(), "void placeVertex()") +
           fmt::format("\n#line 1 \"{}\"\n{}", unfold.name, unfold.text);
}

} // namespace

std::string bakeSwitchOf(const std::string& feature) {
    return "bake.switches." + feature;
}

bool fillsSurface(const Step& step) {
    return step.hook >= Hook::Coordinates && step.hook <= Hook::Surface;
}

SurfaceProgram::SurfaceProgram(const BakeSubject& subject, const std::vector<BakedValue>& values)
    // Under that name, it runs the steps that a lit picture runs.
    : pass{.kind = DefinitionKind::Pass,
           .id = "forward",
           .hooks = {Hook::Coordinates, Hook::Coverage, Hook::Surface, Hook::Coat, Hook::Output},
           .libraries = librariesFor(subject),
           .source = writerOf(values)},
      graph(lower(subject.material, subject.running, *subject.schema)) {
    static const Step prepare{.hook = Hook::Coordinates, .function = "prepareBake"};
    static const Step write{.hook = Hook::Output, .function = "writeBake"};

    std::erase_if(graph.steps, [&](const StepCall& call) {
        return call.inVertexStage || !(fillsSurface(*call.step) || subject.switched.contains(call.definition->id));
    });
    GraphBuilder builder(graph);
    for (StepCall& call : graph.steps) {
        const std::string& id = call.definition->id;
        if (subject.switched.contains(id) || id == tilingFeature) {
            call.guard = builder.uniform({"bake_" + id, bakeSwitchOf(id)}, ValueType::Number, 1);
        }
    }
    graph.steps.insert(graph.steps.begin(),
                       {&pass,
                        &prepare,
                        {builder.uniform({"bake_eye", bakeEye}, ValueType::Vector3, {0, 0, 1}),
                         builder.uniform({"bake_footprintScale", bakeFootprintScale}, ValueType::Number, 1)}});

    StepCall last{&pass, &write, {builder.uniform({"bake_turns", bakeTurns}, ValueType::Number, 1)}};
    InputLowering inputs(subject.material, *subject.schema, builder);
    for (const BakedValue& value : values) {
        const Site site{{DefinitionKind::Feature, value.feature->id}, *value.feature, value.block};
        last.arguments.push_back(inputs.lowerFeatureInput(site, *value.input));
    }
    graph.steps.push_back(std::move(last));
    program = emitProgram(graph, {&pass});
    program.source.vertex = unfolded(std::move(program.source.vertex));
}

} // namespace nacre
