#include "core/pack/export.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/paths.h"
#include "core/base/runs.h"
#include "core/material/validation.h"
#include "core/pack/depfile.h"
#include "core/pack/export_files.h"
#include "core/pack/index_writer.h"
#include "core/pack/loose_export.h"
#include "core/pack/name_header.h"
#include "core/pack/pack_models.h"
#include "core/pack/pack_textures.h"
#include "core/shading/baked_mesh.h"
#include "core/shading/cached_lighting.h"
#include "core/shading/problems.h"
#include "core/shading/viewer_programs.h"
#include "core/variants/budgets.h"
#include "core/variants/texture_budgets.h"

#include <fmt/format.h>

#include <utility>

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

/// Two files give one name where their extensions differ only in case.
void requireDistinctNames(const VariantPlan& plan) {
    const auto first = std::ranges::adjacent_find(plan.materials, {}, &VariantPlan::PlannedMaterial::name);
    if (first != plan.materials.end()) {
        const auto [one, other] = std::minmax(first[0].file, first[1].file);
        throw Error(one, fmt::format("would be named \"{}\" in the pack, and so would {}: rename one of them",
                                     first->name, toUtf8(other.filename())));
    }
}

/// Unwinds an export.
struct Cancelled {};

/// GLSL ES 300 cannot read a multisampled texture, as the viewer's tone maps do. It gets its own.
std::vector<Target> withoutEs(std::vector<Target> targets) {
    std::erase(targets, Target::Gles30);
    return targets;
}

/// The runs of programs that were first needed by one setting of one material.
std::vector<Run> familiesOf(const VariantPlan& plan) {
    return runsOf(plan.programs,
                  [](const VariantPlan::Origin& origin) { return std::pair(origin.material, origin.setting); });
}

/// Each thread takes the next job when it is free. They are too uneven to be dealt out in runs, and a thread that has
/// run out cannot help with a loop inside another's job. Once a job has thrown, no other is begun.
void asQueue(const std::vector<std::function<void()>>& jobs) {
    std::atomic<std::size_t> next = 0;
    parallelFor(jobs.size(), [&](std::size_t) {
        for (std::size_t index = next++; index < jobs.size(); index = next++) {
            try {
                jobs[index]();
            } catch (...) {
                next = jobs.size();
                throw;
            }
        }
    });
}

class Exporter {
public:
    Exporter(const Project& project, const ExportOptions& options)
        : m_project(project), m_options(options), m_cache(project.settings.targets, options.cache),
          m_viewerCache(withoutEs(project.settings.targets), options.cache) {
        m_parts.settings = project.settings;
    }

    /// With no `file`, nothing is written.
    ExportReport run(const std::optional<Path>& file) {
        try {
            build(file);
        } catch (const Error& error) {
            m_report.cancelled = isCancelled();
            if (!m_report.cancelled) {
                m_report.problems.push_back(error.diagnostic());
            }
        } catch (const Cancelled&) {
            m_report.cancelled = true;
        }
        m_report.materials = m_parts.plan.materials.size();
        m_report.programs = m_parts.plan.programs.size();
        m_report.textures = m_parts.textureBlobs.size();
        m_report.stages = m_cache.compiledStages() + m_viewerCache.compiledStages();
        m_report.compiledStages = m_cache.compilerRuns() + m_viewerCache.compilerRuns();
        return std::move(m_report);
    }

private:
    void build(const std::optional<Path>& file) {
        m_report.problems = validateProject(m_project);
        if (m_project.members.empty()) {
            throw Error(m_project.folder, "there is no .nmat file in this folder");
        }
        if (file) {
            requireReplaceableOutputs(*file);
        }
        if (m_options.packsModels) {
            m_assignments = PackAssignments(m_project, m_report.problems);
        }
        m_parts.plan =
            planVariants(m_project, std::max(m_project.settings.programBudget, ProjectSettings().programBudget));
        requireDistinctNames(m_parts.plan);
        if (std::cmp_greater(m_parts.plan.programs.size(), m_project.settings.programBudget)) {
            explainBudgets();
            return;
        }
        if (m_project.settings.textureMegabyteBudget || m_project.settings.textureSideBudget) {
            appendNew(m_report.problems, textureBudgetProblems(VariantLedger(m_project)));
        }
        PackTextures textures(m_parts, m_project.folder);
        m_report.images = textures.images();
        advance([&] { m_progress = {.programs = m_parts.plan.programs.size(), .textures = textures.count()}; });

        std::vector<std::function<void()>> jobs{[&] { buildTextures(textures); }};
        if (file && !hasErrors(m_report.problems)) {
            m_stream.emplace(*file);
            jobs.emplace_back([&] { buildViewerParts(*file); });
        }
        m_parts.programs.resize(m_parts.plan.programs.size());
        for (const Run family : familiesOf(m_parts.plan)) {
            jobs.emplace_back([this, family] { compileFamily(family); });
        }
        asQueue(jobs);
        appendNew(m_report.problems, programProblems());
        appendNew(m_report.problems, m_textureProblems);
        if (const std::optional<int> budget = m_project.settings.instructionBudget;
            budget && std::ranges::any_of(m_parts.programs, [&](const Result<CompiledProgram>& program) {
                return program && std::cmp_greater(program->cost().instructions, *budget);
            })) {
            explainBudgets();
        }
        if (file && m_stream && !hasErrors(m_report.problems)) {
            auto& stream = *m_stream;
            textures.placeTiles();
            m_report.textureFormats = textures.formats();
            bakeMeshes();
            m_parts.models = m_assignments.models(m_project, m_report.problems);
            m_report.models = m_assignments.inputs();
            appendNew(m_report.problems, outsideWarnings(m_project, m_options, m_report));
            finish(stream, *file);
        }
    }

    void requireReplaceableOutputs(const Path& file) const {
        for (const Path& output : {m_options.header, m_options.looseFolder}) {
            if (!output.empty() && isSameFile(output, file)) {
                throw Error(output, "is the pack itself: give the header and the loose files names of their own");
            }
        }
        if (!m_options.header.empty()) {
            requireReplaceableHeader(m_options.header);
        }
        if (!m_options.looseFolder.empty()) {
            requireReplaceableLooseFiles(m_options.looseFolder);
        }
    }

    void bakeMeshes() {
        if (std::ranges::any_of(m_parts.programs, [](const auto& program) { return readsVisibility(*program); })) {
            for (Mesh& mesh : m_parts.meshes) {
                stopIfCancelled();
                mesh = withVisibility(mesh, m_options.cache, m_assignments.lightsOn(mesh, m_project));
            }
        }
    }

    void finish(PackStream& stream, const Path& file) {
        advance([&] { m_progress.isWriting = true; });
        const Bytes index = writeIndex(m_parts, stream);
        stopIfCancelled();
        const Path& draft = stream.finish(index);
        if (!m_options.depfile.empty()) {
            writeDepfile(m_options.depfile, file, exportInputs(m_project, m_options, m_report));
        }
        if (!m_options.header.empty()) {
            writeNameHeader(index, m_options.header);
        }
        if (!m_options.looseFolder.empty()) {
            writeLooseFiles(draft, m_options.looseFolder);
        }
        m_report.bytes = stream.commit();
        m_report.sizes = stream.sizes();
    }

    /// Finding the causes takes longer than finding that a budget is exceeded.
    void explainBudgets() { appendNew(m_report.problems, budgetProblems(VariantLedger(m_project), m_cache)); }

    bool isCancelled() const { return m_options.cancel && *m_options.cancel; }

    void stopIfCancelled() const {
        if (isCancelled()) {
            throw Cancelled();
        }
    }

    void advance(const std::function<void()>& change) {
        const std::scoped_lock lock(m_progressMutex);
        change();
        if (m_options.progress) {
            m_options.progress(m_progress);
        }
        stopIfCancelled();
    }

    void compileFamily(Run family) {
        std::vector<ProgramSource> sources(family.count);
        for (std::size_t index = 0; index < family.count; ++index) {
            sources[index] = m_parts.plan.sourceOf(family.first + index);
        }
        std::ranges::move(m_cache.compileTogether(sources), &m_parts.programs[family.first]);
        advance([&] { m_progress.programsDone += family.count; });
    }

    Diagnostics programProblems() const {
        std::vector<bool> isSound(m_parts.programs.size());
        Diagnostics problems;
        m_parts.plan.forEachVariant([&](const VariantPlan::PlannedMaterial& material,
                                        const VariantPlan::Setting& setting, const VariantPlan::Key& key) {
            if (isSound[key.program]) {
                return;
            }
            if (auto problem =
                    programProblem(material.file, *setting.shape, m_parts.programs[key.program], m_project.settings)) {
                problems.push_back(std::move(*problem));
            } else {
                isSound[key.program] = true;
            }
        });
        return problems;
    }

    void buildTextures(PackTextures& textures) {
        m_textureProblems = textures.build(m_options.cache, m_stream ? &*m_stream : nullptr, [&](std::size_t done) {
            advance([&] { m_progress.texturesDone += done; });
        });
    }

    CompiledProgram compileViewerProgram(const std::string& name, const ProgramSource& source) {
        CompiledProgram program = orThrow(m_viewerCache.compile(source));
        if (std::ranges::count(m_project.settings.targets, Target::Gles30) > 0) {
            const auto own = esViewerProgramSources().find(name);
            const CompiledProgram es =
                orThrow(m_cache.compile(own == esViewerProgramSources().end() ? source : own->second));
            program.vertex[Target::Gles30] = es.vertex[Target::Gles30];
            program.fragment[Target::Gles30] = es.fragment[Target::Gles30];
        }
        return program;
    }

    void buildViewerParts(const Path& file) {
        for (const std::string& mesh : m_options.meshes) {
            stopIfCancelled();
            m_parts.meshes.push_back(m_assignments.addMesh(mesh, [this] { return isCancelled(); }));
        }
        for (const std::string& environment : m_options.environments) {
            stopIfCancelled();
            m_parts.environments.push_back(environment == skyEnvironment
                                               ? cachedSky(m_options.cache, m_options.sky)
                                               : cachedEnvironment(m_options.cache, environment));
        }
        requireDistinctNames(m_parts.meshes, file);
        requireDistinctNames(m_parts.environments, file);
        for (const auto& [name, source] : viewerProgramSources()) {
            if (name != skyBackgroundProgramName || std::ranges::count(m_options.environments, skyEnvironment) > 0) {
                m_parts.viewerPrograms.emplace(name, compileViewerProgram(name, source));
            }
        }
        m_parts.dfgTable = cachedDfgTable(m_options.cache);
    }

    const Project& m_project;
    const ExportOptions& m_options;
    ProgramCache m_cache;
    ProgramCache m_viewerCache;
    PackParts m_parts;
    PackAssignments m_assignments;
    std::optional<PackStream> m_stream;
    Diagnostics m_textureProblems;
    ExportReport m_report;
    std::mutex m_progressMutex;
    ExportProgress m_progress;
};

} // namespace

double ExportProgress::fraction() const {
    // About how many programs could be compiled in the time of one texture.
    constexpr std::size_t textureWeight = 5;
    constexpr double shareOfBuilding = 0.95;
    const std::size_t done = programsDone + textureWeight * texturesDone;
    const std::size_t all = std::max<std::size_t>(programs + textureWeight * textures, 1);
    return isWriting ? 1 : shareOfBuilding * static_cast<double>(done) / static_cast<double>(all);
}

ExportReport exportPack(const Project& project, const Path& file, const ExportOptions& options) {
    return Exporter(project, options).run(file);
}

Diagnostics checkProject(const Project& project) {
    return Exporter(project, {}).run({}).problems;
}

} // namespace nacre
