// Holds each target's code against a reader of that language, where there is one here.
#include "core/base/parallel.h"
#include "core/compile/optimizer.h"
#include "core/compile/prune.h"
#include "core/compile/stage_family.h"
#include "core/compile/translator.h"
#include "core/material/material_file.h"
#include "core/pack/export.h"
#include "core/shadergen/lower.h"
#include "core/shadergen/variant_plan.h"
#include "tests/compile/spirv_checks.h"
#include "tests/support/render_rig.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

using namespace nacre;
using namespace nacre::test;

namespace {

const std::vector<Target> allTargets{Target::Gl33, Target::Vulkan, Target::Gles30, Target::Hlsl, Target::Metal};

QString textOf(const Blob& blob) {
    return QString::fromStdString(std::string(blob.text()));
}

/// GLSL of the version that it names, or HLSL.
std::string syntaxFaults(Stage stage, const Blob& code, bool isHlsl) {
    [[maybe_unused]] static const bool initialized = glslang::InitializeProcess();
    const EShLanguage language = stage == Stage::Vertex ? EShLangVertex : EShLangFragment;
    const std::string text(code.text());
    const char* const start = text.c_str();
    glslang::TShader shader(language);
    shader.setStrings(&start, 1);
    if (isHlsl) {
        shader.setEntryPoint("main");
        shader.setEnvInput(glslang::EShSourceHlsl, language, glslang::EShClientVulkan, 100);
    }
    const auto messages =
        isHlsl ? static_cast<EShMessages>(EShMsgReadHlsl | EShMsgSpvRules | EShMsgVulkanRules) : EShMsgDefault;
    return shader.parse(GetDefaultResources(), 100, false, messages) ? ""
                                                                     : std::string("refused: ") + shader.getInfoLog();
}

/// That the text binds each thing just where the reflection says, and nothing else.
std::string bindingFaults(const CompiledStage& stage) {
    std::string faults;
    const auto require = [&](Target target, const std::string& pattern) {
        if (!textOf(stage[target]).contains(QRegularExpression(QString::fromStdString(pattern)))) {
            faults += fmt::format("{} lacks {}\n", targetNames[target], pattern);
        }
    };
    for (const auto& [name, kind, index] : stage.slots()) {
        if (kind == ResourceKind::UniformBlock) {
            require(Target::Hlsl, fmt::format(R"(cbuffer {} : register\(b{}\))", name, index));
            require(Target::Metal, fmt::format(R"(constant {}& \w+ \[\[buffer\({}\))", name, index));
        } else {
            require(Target::Hlsl, fmt::format(R"( {} : register\(t{}\))", name, index));
            require(Target::Hlsl, fmt::format(R"({}_sampler : register\(s{}\))", name, index));
            require(Target::Metal, fmt::format(R"( {} \[\[texture\({}\))", name, index));
            require(Target::Metal, fmt::format(R"( {}Smplr \[\[sampler\({}\))", name, index));
        }
    }
    std::size_t locations = 0;
    for (const auto& [name, first, components, columns] : stage.inputs) {
        for (std::uint32_t location = first; location < first + columns; ++location, ++locations) {
            require(Target::Hlsl, fmt::format(R"(float{} {}\w* : TEXCOORD{};)", components, name, location));
            require(Target::Metal, fmt::format(R"(float{} {}\w* \[\[attribute\({}\))", components, name, location));
        }
    }
    const QString metal = textOf(stage[Target::Metal]);
    if (std::cmp_not_equal(metal.count("[[buffer(") + metal.count("[[texture("), stage.resources.size()) ||
        std::cmp_not_equal(metal.count("[[attribute("), locations)) {
        faults += "metal binds more than is reflected\n";
    }
    return faults;
}

std::string faultsOf(Stage stage, const Result<CompiledStage>& compiled) {
    if (!compiled) {
        return compiled.failure().message;
    }
    const QString es = textOf((*compiled)[Target::Gles30]);
    const bool isPrecise = es.startsWith("#version 300 es\nprecision highp float;\nprecision highp int;") &&
                           !es.contains("mediump") && !es.contains("lowp") &&
                           (!es.contains("uniform sampler2D ") || es.contains("precision highp sampler2D;"));
    const bool hasEntry =
        textOf((*compiled)[Target::Metal]).contains(stage == Stage::Vertex ? "vertexMain(" : "fragmentMain(");
    return spirvFaults((*compiled)[Target::Vulkan]) + syntaxFaults(stage, (*compiled)[Target::Gl33], false) +
           syntaxFaults(stage, (*compiled)[Target::Gles30], false) +
           syntaxFaults(stage, (*compiled)[Target::Hlsl], true) + bindingFaults(*compiled) +
           (isPrecise ? "" : "gles30 is not all highp\n") + (hasEntry ? "" : "metal lacks its entry point\n");
}

/// Of each distinct stage, with the name of a material that has it.
QString faultsOf(const VariantPlan& plan) {
    std::map<std::pair<Stage, std::string>, std::string> owners;
    for (std::size_t program = 0; program < plan.programs.size(); ++program) {
        const ProgramSource source = plan.sourceOf(program);
        const std::string& owner = plan.materials[plan.programs[program].material].name;
        owners.insert({{{Stage::Vertex, source.vertex}, owner}, {{Stage::Fragment, source.fragment}, owner}});
    }
    const std::vector stages(owners.begin(), owners.end());
    std::vector<std::string> faults(stages.size());
    parallelFor(stages.size(), [&](std::size_t index) {
        const auto& [stage, source] = stages[index].first;
        const std::string found = faultsOf(stage, compileStage(stage, source, allTargets));
        faults[index] = found.empty() ? "" : fmt::format("{}: {}\n", stages[index].second, found);
    });
    return QString::fromStdString(stages.empty() ? "there are no stages" : fmt::format("{}", fmt::join(faults, "")));
}

Project starterProject() {
    return loadProject(fromUtf8(EXAMPLE_FOLDER "/starter"));
}

Project randomProject(const Scratch& scratch, unsigned count) {
    const Path image = scratch.write("map.png", paint(16, 16, [](int x, int y) { return qRgb(x * 16, y * 16, 200); }));
    for (unsigned seed = 0; seed < count; ++seed) {
        std::mt19937 random(seed);
        Material material = randomMaterial(random, image, 6);
        for (auto& [id, feature] : material.features) {
            feature.switchKind = feature.switchKind == SwitchKind::Runtime ? std::nullopt : feature.switchKind;
        }
        saveMaterial(material, scratch / fmt::format("random{}.nmat", seed));
    }
    Project project = loadProject(scratch.folder());
    // Those with more textures than Direct3D and Metal have samplers are refused, as another test shows.
    std::erase_if(project.members, [&](const Path& file) {
        const ShaderGraph graph = lower(project.resolved(file), *project.schema);
        return emitProgram(graph, forwardPipeline(*project.schema)).layout.textures.size() > 12;
    });
    return project;
}

/// The share of pixels that differ by more than rounding could explain.
double shareThatDiffers(const LinearImage& first, const LinearImage& second) {
    const std::vector<glm::ivec2> pixels = pixelsOf(first.size);
    const auto differs = [&](glm::ivec2 pixel) {
        return !(largestDifference(first.at(pixel), second.at(pixel)) <= 0.01 * (1 + glm::length(second.at(pixel))));
    };
    return static_cast<double>(std::ranges::count_if(pixels, differs)) / static_cast<double>(pixels.size());
}

} // namespace

class TargetsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    SceneBuilder m_builder;

    /// Both dialects, and the code as glslang wrote it, with no pruning and no optimiser.
    void compareDrawings(const Project& project, const Path& file) {
        BuiltScene built = m_builder.build(
            {.project = project, .materials = {file}, .toneMap = ToneMap::None, .largestTextureSide = 64});
        QCOMPARE(describeAll(built.problems), "");
        const ProgramSource source =
            emitProgram(lower(project.resolved(file), *project.schema), forwardPipeline(*project.schema)).source;
        Program& program = built.scene.materials.front().program;
        const auto draw = [&] {
            return m_rig.linear(built.scene, viewFrom({1, 1, 3}, 40, 48));
        };
        const LinearImage desktop = draw();
        program = orThrow(ProgramCache({Target::Gles30}).compile(source)).forTarget(Target::Gles30);
        VERIFY_NEAR(largestDifference(draw(), desktop), 0, 1e-5);

        const Spirv plain = orThrow(parseStage(Stage::Fragment, source.fragment));
        program.vertex = orThrow(compileStage(Stage::Vertex, source.vertex, {Target::Gl33}))[Target::Gl33];
        program.fragment = orThrow(translate(plain, {Target::Gl33}))[Target::Gl33];
        const double share = shareThatDiffers(draw(), desktop);
        QVERIFY2(share < 0.002, qPrintable(toQString(file) + ": " + QString::number(share)));
    }

private Q_SLOTS:
    void theExamplesAreSound() { QCOMPARE(faultsOf(planVariants(starterProject())), ""); }

    void randomMaterialsAreSound() {
        const Scratch scratch;
        const Project project = randomProject(scratch, 20);
        QVERIFY(project.members.size() >= 8);
        QCOMPARE(faultsOf(planVariants(project)), "");
    }

    /// In the depth pass, where a node is nearly all the code.
    void everyNodeIsSound() {
        Project project;
        project.settings.passes = {"depth"};
        for (const Definition& node : project.schema->all(DefinitionKind::Node)) {
            for (const OutputDefinition& output : node.outputs) {
                Material material;
                material.nodes["it"].type = node.id;
                material.features["alpha"].inputs["opacity"] = Wire{"it", output.id};
                project.put(node.id + '-' + output.id + ".nmat", material);
            }
        }
        const VariantPlan plan = planVariants(project);
        QCOMPARE(plan.materials.size(), project.members.size());
        QCOMPARE(faultsOf(plan), "");
    }

    void everyPipelineIsSoundAndLinks() {
        Project project = starterProject();
        project = project.only({project.folder / "perforated-steel.nmat"});
        project.settings.keywords = idsOf(project.schema->all(DefinitionKind::Keyword));
        const VariantPlan plan = planVariants(project);
        QCOMPARE(faultsOf(plan), "");
        ProgramCache cache({Target::Gl33, Target::Gles30});
        for (std::size_t program = 0; program < plan.programs.size(); ++program) {
            for (const Target target : {Target::Gl33, Target::Gles30}) {
                Program linked = orThrow(cache.compile(plan.sourceOf(program))).forTarget(target);
                linked.resources.clear();
                QCOMPARE(errorFrom([&] { orThrow(m_rig.device().bind({linked})); }), "");
            }
        }
    }

    void bothDialectsDrawWhatTheSourceSays() {
        const Project starter = starterProject();
        for (const char* name : {"cobblestones", "glitter-gown", "glazed-tiles", "river"}) {
            compareDrawings(starter, starter.folder / (std::string(name) + ".nmat"));
        }
        const Scratch scratch;
        const Project random = randomProject(scratch, 5);
        QVERIFY(!random.members.empty());
        for (const Path& file : random.members) {
            compareDrawings(random, file);
        }
    }

    /// A cache may hold either, and a pack must not show which.
    void variantsParsedTogetherAreAsIfAlone() {
        const Scratch scratch;
        for (Project project : {starterProject(), randomProject(scratch, 8)}) {
            QVERIFY(!project.members.empty());
            project.settings.keywords = {"shadows", "fog"};
            const VariantPlan plan = planVariants(project);
            for (const Path& file : project.members) {
                const ShaderGraph graph = lower(project.resolved(file), *project.schema);
                std::set<std::string> sources;
                for (const Pipeline& pipeline : plan.pipelines) {
                    sources.insert(emitProgram(graph, pipeline).source.fragment);
                }
                StageFamily family(Stage::Fragment, {sources.begin(), sources.end()});
                int shared = 0;
                for (const std::string& source : sources) {
                    if (const std::optional<Spirv> together = family.optimized(source)) {
                        const Spirv alone =
                            orThrow(optimize(orThrow(parseStage(Stage::Fragment, pruneSource(source)))));
                        QVERIFY2(*together == alone, qPrintable(toQString(file)));
                        ++shared;
                    }
                }
                QVERIFY2(shared >= 4, qPrintable(toQString(file)));
            }
        }
    }

    void onlyWhatIsAskedForIsMadeAndAlwaysAlike() {
        const ProgramSource source = planVariants(starterProject()).sourceOf(0);
        const CompiledStage all = orThrow(compileStage(Stage::Fragment, source.fragment, allTargets));
        for (const Target asked : allTargets) {
            const CompiledStage one = orThrow(compileStage(Stage::Fragment, source.fragment, {asked}));
            QCOMPARE(one.cost, all.cost);
            for (const Target target : allTargets) {
                QCOMPARE(one[target].text(), target == asked ? all[target].text() : "");
            }
        }
        QCOMPARE(all.cost.codeBytes, all[Target::Vulkan].size);
    }

    void whatATargetLacksIsNamed() {
        const auto refusal = [](const std::string& code, Target target) {
            const std::string source = "#version 450\nlayout(location = 0) out vec4 color;\n" + code;
            return errorFrom([&] { orThrow(compileStage(Stage::Fragment, source, {target})); });
        };
        std::string samplers;
        std::string sum;
        for (int index = 0; index < 17; ++index) {
            samplers += fmt::format("layout(binding = {0}) uniform sampler2D map{0};", index);
            sum += fmt::format(" + texture(map{}, gl_FragCoord.xy)", index);
        }
        const std::string many = fmt::format("{} void main() {{ color = {}; }}", samplers, sum);
        QCOMPARE(refusal(many, Target::Vulkan), "");
        VERIFY_CONTAINS(refusal(many, Target::Hlsl), "cannot be written as HLSL: it reads 17 textures");
        const std::string gather = samplers + "void main() { color = textureGather(map0, gl_FragCoord.xy); }";
        VERIFY_CONTAINS(refusal(gather, Target::Gles30), "cannot be written as GLSL ES 300");
    }

    void aPackTellsWhereToBind() {
        const Scratch scratch;
        scratch.write("nacre.json",
                      R"({"targets": ["hlsl", "metal", "gles30"], "pipeline": {"keywords": ["instancing"]}})");
        scratch.write("map.png", solid(qRgb(9, 9, 9)));
        scratch.write("wall.nmat", nmat(R"("alpha": {"opacity": {"texture": "map.png"}})"));
        const Path file = scratch / "game.npack";
        QCOMPARE(describeAll(exportPack(loadProject(scratch.folder()), file, {{}, {}}).problems), "");
        const Pack pack = orThrow(Pack::open(file));
        QCOMPARE(pack.contents().targets, (std::vector{Target::Gles30, Target::Hlsl, Target::Metal}));

        const VariantRequest request{Target::Metal, "depth", {"instancing"}};
        const Reflection reflection = orThrow(orThrow(PackReflection::open(file)).program("wall", request));
        const Shading shading = orThrow(pack.shading("wall", request));
        VERIFY_CONTAINS(textOf(shading.program.fragment), QString::fromStdString(reflection.fragment.entryPoint));
        QCOMPARE(reflection.vertex.slots, (std::vector<Slot>{{"Frame", ResourceKind::UniformBlock, 0},
                                                             {"Object", ResourceKind::UniformBlock, 1}}));
        QCOMPARE(reflection.fragment.slots,
                 (std::vector<Slot>{{"Material", ResourceKind::UniformBlock, 0},
                                    {shading.bindings.textures.at(0).name, ResourceKind::Texture, 0}}));
        std::vector<Attribute> attributes;
        for (const VertexInput& input : reflection.inputs) {
            attributes.push_back(static_cast<Attribute>(input.location));
            QCOMPARE(input.components * input.columns, floatCount(attributes.back()));
        }
        QCOMPARE(attributes, (std::vector{Attribute::Position, Attribute::Uv0, Attribute::Instance}));
        QVERIFY(pack.viewerProgram("background", Target::Hlsl));
        VERIFY_CONTAINS(textOf(orThrow(pack.viewerProgram("resolve-aces", Target::Gles30)).fragment), "sampler2D ");
    }
};

QTEST_GUILESS_MAIN(TargetsTest)
#include "targets_test.moc"
