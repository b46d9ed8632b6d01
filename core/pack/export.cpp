#include "core/pack/export.h"

#include "core/base/parallel.h"
#include "core/environment/environment.h"
#include "core/material/validation.h"
#include "core/mesh/mesh.h"
#include "core/pack/index_writer.h"
#include "core/shading/problems.h"
#include "core/shading/viewer_programs.h"

#include <fmt/format.h>

#include <thread>

namespace nacre {
namespace {

template <typename Item>
void requireDistinctNames(const std::vector<Item>& items, const Path& file) {
    for (const Item& item : items) {
        if (std::ranges::count(items, item.name, &Item::name) > 1) {
            throw Error(file, fmt::format("two meshes or two environments would both be named \"{}\"", item.name));
        }
    }
}

class Exporter {
public:
    explicit Exporter(const Project& project) : m_project(project) { m_parts.settings = project.settings; }

    /// With no `options`, nothing is written.
    ExportReport run(const Path& file, const ExportOptions* options) {
        try {
            m_report.problems = validateProject(m_project);
            if (m_project.members.empty()) {
                throw Error(m_project.folder, "there is no .nmat file in this folder");
            }
            m_parts.plan = planVariants(m_project, m_project.settings.programBudget);
            std::vector<std::function<void()>> jobs{[&] { buildTextures(); }, [&] { compilePrograms(); }};
            if (options != nullptr && !hasErrors(m_report.problems)) {
                m_stream.emplace(file);
                jobs.emplace_back([&] { buildViewerParts(*options, file); });
            }
            inParallel(jobs);
            appendNew(m_report.problems, m_programProblems);
            appendNew(m_report.problems, m_textureProblems);
            if (m_stream && !hasErrors(m_report.problems)) {
                m_report.bytes = m_stream->finish(writeIndex(m_parts, *m_stream));
            }
        } catch (const Error& error) {
            m_report.problems.push_back(error.diagnostic());
        }
        m_report.materials = m_parts.plan.materials.size();
        m_report.programs = m_parts.plan.programs.size();
        m_report.textures = m_parts.textureBlobs.size();
        return std::move(m_report);
    }

private:
    void compilePrograms() {
        const std::size_t count = m_parts.plan.programs.size();
        std::vector<Result<CompiledProgram>> programs(count);
        m_parts.programs.resize(count);
        parallelFor(count, [&](std::size_t index) {
            programs[index] = m_cache.compile(m_parts.plan.sourceOf(index));
            if (programs[index]) {
                m_parts.programs[index] = *programs[index];
            }
        });
        m_parts.plan.forEachVariant([&](const Path& material, const ShaderGraph& graph, const VariantPlan::Key& key) {
            if (auto problem = programProblem(material, graph, programs[key.program], m_project.settings)) {
                m_programProblems.push_back(std::move(*problem));
            }
        });
    }

    /// A few files at a time, so that memory does not grow with the project. Files go in the order of their first
    /// use: that of their absolute paths would depend on where the project lies.
    void buildTextures() {
        std::map<Path, std::size_t> firstUse;
        std::map<std::size_t, std::set<TextureRecipe>> recipesByFile;
        m_parts.plan.forEachTexture([&](const Path&, const TextureValue& texture) {
            recipesByFile[firstUse.emplace(texture.recipe.file, firstUse.size()).first->second].insert(texture.recipe);
        });
        const std::size_t batchSize = std::clamp(3 * std::thread::hardware_concurrency(), 6U, 16U);
        std::map<TextureRecipe, Diagnostic> failures;
        std::vector<TextureRecipe> batch;
        for (const auto& [order, recipes] : recipesByFile) {
            batch.insert(batch.end(), recipes.begin(), recipes.end());
            if (batch.size() >= batchSize || order + 1 == recipesByFile.size()) {
                buildBatch(std::exchange(batch, {}), failures);
            }
        }
        m_parts.plan.forEachTexture([&](const Path& material, const TextureValue& texture) {
            if (const auto failure = failures.find(texture.recipe); failure != failures.end()) {
                m_textureProblems.push_back(textureProblem(material, texture, failure->second));
            }
        });
    }

    void buildBatch(const std::vector<TextureRecipe>& batch, std::map<TextureRecipe, Diagnostic>& failures) {
        const std::vector<TextureCache::Outcome> outcomes = TextureCache(0).build(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            if (const auto* failure = std::get_if<Diagnostic>(&outcomes[index])) {
                failures.emplace(batch[index], *failure);
            } else if (m_stream) {
                m_parts.textureBlobs.emplace(batch[index], m_stream->add(std::get<Blob>(outcomes[index])));
            }
        }
    }

    void buildViewerParts(const ExportOptions& options, const Path& file) {
        for (const std::string& mesh : options.meshes) {
            m_parts.meshes.push_back(loadMesh(mesh));
        }
        for (const std::string& environment : options.environments) {
            m_parts.environments.push_back(loadEnvironment(environment));
        }
        requireDistinctNames(m_parts.meshes, file);
        requireDistinctNames(m_parts.environments, file);
        for (const auto& [name, source] : viewerProgramSources()) {
            m_parts.viewerPrograms.emplace(name, orThrow(m_cache.compile(source)));
        }
        m_parts.dfgTable = buildDfgTable();
    }

    const Project& m_project;
    ProgramCache m_cache;
    PackParts m_parts;
    std::optional<PackStream> m_stream;
    Diagnostics m_programProblems;
    Diagnostics m_textureProblems;
    ExportReport m_report;
};

} // namespace

ExportReport exportPack(const Project& project, const Path& file, const ExportOptions& options) {
    return Exporter(project).run(file, &options);
}

Diagnostics checkProject(const Project& project) {
    return Exporter(project).run({}, nullptr).problems;
}

} // namespace nacre
