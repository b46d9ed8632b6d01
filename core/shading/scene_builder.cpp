#include "core/shading/scene_builder.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/inspect/inspected_graph.h"
#include "core/material/quality.h"
#include "core/mesh/mesh.h"
#include "core/mesh/model.h"
#include "core/shadergen/lower.h"
#include "core/shadergen/texture_shipping.h"
#include "core/shading/baked_mesh.h"
#include "core/shading/cached_lighting.h"
#include "core/shading/chart_materials.h"
#include "core/shading/cloud_keyword.h"
#include "core/shading/material_block.h"
#include "core/shading/problems.h"
#include "core/shading/viewer_programs.h"
#include "core/sky/sky_bake.h"
#include "core/texture/texture_builder.h"

namespace nacre {

/// One material on its way to a Shading for each pass that it needs.
struct SceneBuilder::Subject {
    struct Variant {
        GeneratedProgram generated;
        Shading* shading = nullptr;
    };

    Path file;
    ShaderGraph graph;
    Shading forward;
    OtherPasses otherPasses;
    std::vector<Variant> variants;     ///< They point at those.
    std::optional<Diagnostic> failure; ///< If there is one, the rest is the placeholder's.
    bool readsVisibility = false;
    PartLight light;

    void generate(const Material& material, const SceneRequest& request) {
        const Schema& schema = *request.project.schema;
        const auto add = [&](const std::string& id, Shading& shading) {
            const Definition& pass = *schema.find(DefinitionKind::Pass, id);
            const Pipeline pipeline = withCloudShadows(pipelineFor(pass, request.keywords, schema), request);
            variants.push_back({emitProgram(graph, pipeline), &shading});
            MaterialBlock block = fillBlock(graph, variants.back().generated.layout);
            shading = {{},
                       renderState(graph, pass),
                       {{{materialBlockName, std::move(block.bytes)}}},
                       std::move(block.parameters)};
        };
        graph = lower(material, schema);
        light = partLightOf(material, schema);
        compileInspection(graph, request.inspection, schema);
        variants.clear();
        otherPasses = {};
        add("forward", forward);
        for (const auto& [pass, shading] : neededPasses(otherPasses, forward.state, request.keywords)) {
            add(pass, shading->emplace());
        }
    }

    /// In the same order each time.
    void
    forEachTexture(const std::function<void(Shading&, const std::string& name, const TextureValue&)>& visit) const {
        for (const Variant& variant : variants) {
            for (const ProgramLayout::TextureSlot& slot : variant.generated.layout.textures) {
                visit(*variant.shading, slot.name, graph.textures[slot.texture]);
            }
        }
    }

    /// A material whose base colour is a texture with no file, which shows as the placeholder texture.
    void generatePlaceholder(Diagnostic cause, const SceneRequest& request) {
        failure = std::move(cause);
        Material placeholder;
        placeholder.features["surface"].inputs["baseColor"] = TextureInput{};
        generate(placeholder, request);
    }
};

template <typename Value>
template <typename Loader>
void SceneBuilder::Loaded<Value>::update(const std::string& wanted, Loader load) {
    std::error_code notAFile;
    const auto time = std::filesystem::last_write_time(fromUtf8(wanted), notAFile);
    if (name.empty() || wanted != name || time != modified) {
        value = load();
        name = wanted;
        modified = time;
    }
}

BuiltScene SceneBuilder::build(const SceneRequest& request) {
    // Each material has up to four passes of two stages.
    constexpr std::size_t spareStages = 128;
    m_programs.trim(spareStages + 8 * request.materials.size());
    if (lacksChartMaterials(request)) {
        return build(withChartMaterials(request));
    }
    const Schema& schema = *request.project.schema;
    const QualityTier* tier = findTier(request.project.settings, request.quality);
    std::vector<Subject> subjects(std::max<std::size_t>(request.materials.size(), 1));
    parallelFor(subjects.size(), [&](std::size_t index) {
        Subject& subject = subjects[index];
        try {
            subject.file = request.materials.empty() ? Path() : request.materials[index];
            const Material material = subject.file.empty() ? Material() : request.project.resolved(subject.file);
            const Material shown = tier == nullptr ? material : atQuality(material, *tier, schema);
            subject.generate(shown, request);
            if (request.textures) {
                shipTextures(subject.graph, shown, schema, request.project.settings, *request.textures);
            }
        } catch (const Error& error) {
            subject.generatePlaceholder(error.diagnostic(), request);
        }
    });

    const BuildCache cache = BuildCache::fromEnvironment();
    BuiltScene built;
    std::vector<TextureCache::Outcome> textures;
    inParallel({
        [&] { built.scene.environment = environmentFor(request, cache); },
        [&] {
            if (isModelFile(fromUtf8(request.mesh))) {
                // While it is held, it is read again only if one of its files changes.
                const std::shared_ptr<const Model> model = loadModel(fromUtf8(request.mesh));
                m_mesh = {.value = {model, &model->mesh}};
            } else {
                m_mesh.update(request.mesh, [&] { return std::make_shared<const Mesh>(loadMesh(request.mesh)); });
            }
        },
        [&] { m_dfgTable = m_dfgTable.data ? m_dfgTable : cachedDfgTable(cache); },
        [&] {
            const std::string background =
                request.environment == skyEnvironment ? skyBackgroundProgramName : backgroundProgramName;
            for (const std::string& name : {background, resolveProgramName(request.toneMap)}) {
                built.scene.viewerPrograms[name] =
                    orThrow(m_programs.compile(viewerProgramSources().at(name))).forTarget(Target::Gl33);
            }
        },
        [&] {
            parallelFor(subjects.size(), [&](std::size_t index) { compile(subjects[index], request); });
            textures = buildTextures(subjects, request);
        },
    });

    auto outcome = textures.begin();
    for (Subject& subject : subjects) {
        subject.forEachTexture([&](Shading& shading, const std::string& name, const TextureValue& texture) {
            const Blob* ktx2 = std::get_if<Blob>(&*outcome);
            if (ktx2 == nullptr && !subject.failure) {
                appendNew(built.problems, textureProblems(subject.file, texture, std::get<Diagnostic>(*outcome)));
            }
            shading.bindings.textures.push_back(
                {name, ktx2 == nullptr ? placeholderTexture() : *ktx2, texture.sampler});
            ++outcome;
        });
        if (const std::optional<Diagnostic> failure = subject.failure) {
            built.problems.push_back(*failure);
        }
        built.scene.materials.push_back(std::move(subject.forward));
        built.scene.otherPasses.push_back(std::move(subject.otherPasses));
    }
    built.textures = m_compressed.endScene();
    built.scene.mesh = meshFor(subjects, cache);
    built.scene.dfgTable = m_dfgTable;
    built.scene.probes = request.project.settings.probes;
    return built;
}

std::shared_ptr<const Mesh> SceneBuilder::meshFor(const std::vector<Subject>& subjects, const BuildCache& cache) {
    if (m_baked.source != m_mesh.value) {
        m_baked = {m_mesh.value};
    }
    if (std::ranges::none_of(subjects, &Subject::readsVisibility)) {
        return m_mesh.value;
    }
    const std::vector<PartLight> lights = partLightsOf(
        *m_mesh.value, [&](std::size_t slot) { return subjects[std::min(slot, subjects.size() - 1)].light; });
    if (!m_baked.mesh || m_baked.lights != lights) {
        m_baked = {m_mesh.value, lights, std::make_shared<const Mesh>(withVisibility(*m_mesh.value, cache, lights))};
    }
    return m_baked.mesh;
}

Environment SceneBuilder::environmentFor(const SceneRequest& request, const BuildCache& cache) {
    const bool isSky = request.environment == skyEnvironment;
    if (isSky && request.bakedSky) {
        return *request.bakedSky;
    }
    if (isSky && std::exchange(m_sky, request.sky) != request.sky) {
        m_environment = {};
    }
    m_environment.update(request.environment,
                         [&] { return isSky ? bakeSky(request.sky) : cachedEnvironment(cache, request.environment); });
    return m_environment.value;
}

void SceneBuilder::compile(Subject& subject, const SceneRequest& request) {
    for (const Subject::Variant& variant : subject.variants) {
        const Result<CompiledProgram> program = m_programs.compile(variant.generated.source);
        if (auto problem = programProblem(subject.file, subject.graph, program, request.project.settings);
            problem && !subject.failure) {
            subject.generatePlaceholder(std::move(*problem), request);
            compile(subject, request);
            return;
        }
        variant.shading->program = orThrow(program).forTarget(Target::Gl33);
        subject.readsVisibility |= readsVisibility(*program);
    }
}

std::vector<TextureCache::Outcome> SceneBuilder::buildTextures(const std::vector<Subject>& subjects,
                                                               const SceneRequest& request) {
    std::vector<TextureRecipe> recipes;
    for (const Subject& subject : subjects) {
        subject.forEachTexture([&](const Shading&, const std::string&, const TextureValue& texture) {
            recipes.push_back(texture.recipe);
        });
    }
    std::vector<TextureRecipe> uncompressed = recipes;
    for (TextureRecipe& recipe : uncompressed) {
        recipe.compression = Compression::None;
        recipe.largestSide = request.textures ? recipe.largestSide : request.largestTextureSide;
    }
    std::vector<TextureCache::Outcome> outcomes = m_textures.build(uncompressed);
    for (std::size_t index = 0; index < outcomes.size() && request.textures; ++index) {
        if (Blob* ktx2 = std::get_if<Blob>(&outcomes[index])) {
            *ktx2 = m_compressed.show(*ktx2, recipes[index]);
        }
    }
    return outcomes;
}

} // namespace nacre
