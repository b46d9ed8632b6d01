#include "core/compile/program_cache.h"

#include "core/compile/stage_entry.h"
#include "core/compile/stage_family.h"

#include <spdlog/spdlog.h>

#include <ranges>
#include <utility>

namespace nacre {

std::vector<Resource> CompiledProgram::resources() const {
    std::vector<Resource> all = vertex.resources;
    all.insert(all.end(), fragment.resources.begin(), fragment.resources.end());
    const auto slot = [](const Resource& resource) {
        return std::pair(resource.set, resource.binding);
    };
    std::ranges::sort(all, {}, slot);
    all.erase(std::ranges::unique(all, {}, slot).begin(), all.end());
    return all;
}

ShaderCost CompiledProgram::cost() const {
    return {vertex.cost.instructions + fragment.cost.instructions,
            vertex.cost.textureFetches + fragment.cost.textureFetches, vertex.cost.loops + fragment.cost.loops,
            static_cast<std::size_t>(std::ranges::count(resources(), ResourceKind::Texture, &Resource::kind)),
            vertex.cost.codeBytes + fragment.cost.codeBytes};
}

Program CompiledProgram::forTarget(Target target) const {
    return {vertex[target], fragment[target], resources()};
}

ProgramCache::ProgramCache(std::vector<Target> targets, BuildCache disk)
    : m_targets(std::move(targets)), m_disk(std::move(disk)) {}

Result<CompiledProgram> ProgramCache::compile(const ProgramSource& source) {
    return std::move(compileTogether({&source, 1}).front());
}

std::vector<Result<CompiledProgram>> ProgramCache::compileTogether(std::span<const ProgramSource> sources) {
    std::vector<std::string_view> fragments(sources.size());
    std::ranges::copy(sources | std::views::transform(&ProgramSource::fragment), fragments.begin());
    StageFamily family(Stage::Fragment, std::move(fragments));
    std::vector<Result<CompiledProgram>> programs;
    programs.reserve(sources.size());
    for (const ProgramSource& source : sources) {
        // The fragment stage goes first: other threads are more likely to be waiting for the same vertex stage.
        const Result<CompiledStage>& fragment = compile(Stage::Fragment, source.fragment, &family);
        const Result<CompiledStage>& vertex = compile(Stage::Vertex, source.vertex);
        if (vertex && fragment) {
            programs.emplace_back(CompiledProgram{*vertex, *fragment});
        } else {
            programs.emplace_back((vertex ? fragment : vertex).failure());
        }
    }
    return programs;
}

void ProgramCache::trim(std::size_t mostKept) {
    const std::scoped_lock lock(m_mutex);
    if (m_entries.size() > mostKept) {
        m_forgotten += std::exchange(m_entries, {}).size();
    }
}

std::size_t ProgramCache::compiledStages() const {
    const std::scoped_lock lock(m_mutex);
    return m_forgotten + m_entries.size();
}

const Result<CompiledStage>& ProgramCache::compile(Stage stage, const std::string& source, StageFamily* family) {
    const CacheKey key = stageKey(stage, source);
    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[key];
    lock.unlock();
    std::call_once(entry.once, [&] { entry.result = loadOrCompile(stage, source, key, family); });
    return entry.result;
}

/// An entry on disk gathers the targets that anyone has asked for.
Result<CompiledStage> ProgramCache::loadOrCompile(Stage stage, const std::string& source, const CacheKey& key,
                                                  StageFamily* family) {
    std::optional<CompiledStage> known = loadStage(m_disk, key);
    std::vector<Target> missing = m_targets;
    std::erase_if(missing, [&](Target target) { return known && (*known)[target].size > 0; });
    if (!known || !missing.empty()) {
        ++m_compilerRuns;
        Result<CompiledStage> compiled = compileStage(stage, source, missing, family);
        spdlog::debug("compiled stage {:016x}", key[0]);
        if (!compiled) {
            return compiled;
        }
        known = known.value_or(*compiled);
        for (const Target target : missing) {
            (*known)[target] = (*compiled)[target];
        }
        storeStage(m_disk, key, *known);
    }
    for (const Target target : targetNames.values()) {
        if (std::ranges::count(m_targets, target) == 0) {
            (*known)[target] = {};
        }
    }
    return std::move(*known);
}

} // namespace nacre
