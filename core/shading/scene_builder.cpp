#include "core/shading/scene_builder.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/environment/environment.h"
#include "core/material/quality.h"
#include "core/mesh/mesh.h"
#include "core/shadergen/lower.h"
#include "core/shadergen/texture_shipping.h"
#include "core/shading/material_block.h"
#include "core/shading/problems.h"
#include "core/shading/viewer_programs.h"
#include "core/texture/texture_builder.h"

namespace nacre {

/// One material on its way to a Shading.
struct SceneBuilder::Subject {
    Path file;
    ShaderGraph graph;
    GeneratedProgram generated;
    Shading shading;
    std::optional<Diagnostic> failure; ///< If there is one, the rest is the placeholder's.

    void generate(const Material& material, const Schema& schema) {
        const Pipeline pipeline = forwardPipeline(schema);
        graph = lower(material, schema);
        generated = emitProgram(graph, pipeline);
        MaterialBlock block = fillBlock(graph, generated.layout);
        shading = {{},
                   renderState(graph, *pipeline.pass),
                   {{{materialBlockName, std::move(block.bytes)}}},
                   std::move(block.parameters)};
    }

    /// A material whose base colour is a texture with no file, which shows as the placeholder texture.
    void generatePlaceholder(Diagnostic cause, const Schema& schema) {
        failure = std::move(cause);
        Material placeholder;
        placeholder.features["surface"].inputs["baseColor"] = TextureInput{};
        generate(placeholder, schema);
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
    const Schema& schema = *request.project.schema;
    const QualityTier* tier = findTier(request.project.settings, request.quality);
    std::vector<Subject> subjects(std::max<std::size_t>(request.materials.size(), 1));
    parallelFor(subjects.size(), [&](std::size_t index) {
        Subject& subject = subjects[index];
        try {
            subject.file = request.materials.empty() ? Path() : request.materials[index];
            const Material material = subject.file.empty() ? Material() : request.project.resolved(subject.file);
            const Material shown = tier == nullptr ? material : atQuality(material, *tier, schema);
            subject.generate(shown, schema);
            if (request.textures) {
                shipTextures(subject.graph, shown, schema, request.project.settings, *request.textures);
            }
        } catch (const Error& error) {
            subject.generatePlaceholder(error.diagnostic(), schema);
        }
    });

    BuiltScene built;
    std::vector<TextureCache::Outcome> textures;
    inParallel({
        [&] { m_environment.update(request.environment, [&] { return loadEnvironment(request.environment); }); },
        [&] { m_mesh.update(request.mesh, [&] { return std::make_shared<const Mesh>(loadMesh(request.mesh)); }); },
        [&] { m_dfgTable = m_dfgTable.data ? m_dfgTable : buildDfgTable(); },
        [&] {
            for (const std::string& name : {std::string(backgroundProgramName), resolveProgramName(request.toneMap)}) {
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
        for (const ProgramLayout::TextureSlot& slot : subject.generated.layout.textures) {
            const TextureValue& texture = subject.graph.textures[slot.texture];
            const Blob* ktx2 = std::get_if<Blob>(&*outcome);
            if (ktx2 == nullptr && !subject.failure) {
                built.problems.push_back(textureProblem(subject.file, texture, std::get<Diagnostic>(*outcome)));
            }
            subject.shading.bindings.textures.push_back(
                {slot.name, ktx2 == nullptr ? placeholderTexture() : *ktx2, texture.sampler});
            ++outcome;
        }
        if (const std::optional<Diagnostic> failure = subject.failure) {
            built.problems.push_back(*failure);
        }
        built.scene.materials.push_back(std::move(subject.shading));
    }
    built.textures = m_compressed.endScene();
    built.scene.mesh = m_mesh.value;
    built.scene.environment = m_environment.value;
    built.scene.dfgTable = m_dfgTable;
    built.scene.probes = request.project.settings.probes;
    return built;
}

void SceneBuilder::compile(Subject& subject, const SceneRequest& request) {
    Result<CompiledProgram> program = m_programs.compile(subject.generated.source);
    if (std::optional<Diagnostic> problem =
            programProblem(subject.file, subject.graph, program, request.project.settings)) {
        subject.generatePlaceholder(std::move(*problem), *request.project.schema);
        program = m_programs.compile(subject.generated.source);
    }
    subject.shading.program = orThrow(program).forTarget(Target::Gl33);
}

std::vector<TextureCache::Outcome> SceneBuilder::buildTextures(const std::vector<Subject>& subjects,
                                                               const SceneRequest& request) {
    std::vector<TextureRecipe> recipes;
    for (const Subject& subject : subjects) {
        for (const ProgramLayout::TextureSlot& slot : subject.generated.layout.textures) {
            recipes.push_back(subject.graph.textures[slot.texture].recipe);
        }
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
