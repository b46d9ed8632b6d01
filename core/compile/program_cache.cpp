#include "core/compile/program_cache.h"

#include "core/base/bytes.h"

#include <spdlog/spdlog.h>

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

Program CompiledProgram::forTarget(Target target) const {
    const auto index = static_cast<std::size_t>(target);
    return {vertex.code[index], fragment.code[index], resources()};
}

Result<CompiledProgram> ProgramCache::compile(const ProgramSource& source) {
    // The fragment stage goes first: other threads are more likely to be waiting for the same vertex stage.
    const Result<CompiledStage>& fragment = compile(Stage::Fragment, source.fragment);
    const Result<CompiledStage>& vertex = compile(Stage::Vertex, source.vertex);
    if (!vertex || !fragment) {
        return (vertex ? fragment : vertex).failure();
    }
    return CompiledProgram{*vertex, *fragment};
}

std::size_t ProgramCache::compiledStages() const {
    const std::scoped_lock lock(m_mutex);
    return m_entries.size();
}

const Result<CompiledStage>& ProgramCache::compile(Stage stage, const std::string& source) {
    const std::uint64_t hash = hashBytes(bytesOf(source));
    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[hash];
    lock.unlock();
    std::call_once(entry.once, [&] {
        entry.result = compileStage(stage, source);
        spdlog::debug("compiled stage {:016x}", hash);
    });
    return entry.result;
}

} // namespace nacre
