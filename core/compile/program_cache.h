// Compiles programs, each distinct stage once.
#pragma once

#include "core/compile/build_cache.h"
#include "core/compile/stage_compiler.h"
#include "core/shadergen/emit.h"

#include <atomic>
#include <map>
#include <mutex>

namespace nacre {

struct CompiledProgram {
    CompiledStage vertex;
    CompiledStage fragment;

    /// Those of both stages, by set and binding.
    std::vector<Resource> resources() const;
    /// Both stages added up. A texture that both read is one sampler.
    ShaderCost cost() const;
    /// With empty code, if the target was not asked for.
    Program forTarget(Target target) const;
};

/// Stages are known by their text: first in memory, then on disk. Safe on any thread.
class ProgramCache {
public:
    ProgramCache() : ProgramCache({Target::Gl33, Target::Vulkan}) {}
    /// With no targets it gives only costs and reflection, which takes about half as long as with all.
    explicit ProgramCache(std::vector<Target> targets, BuildCache disk = BuildCache::fromEnvironment());

    Result<CompiledProgram> compile(const ProgramSource& source);
    /// The same results, but sooner where the sources are one material's pipelines. It uses one thread.
    std::vector<Result<CompiledProgram>> compileTogether(std::span<const ProgramSource> sources);
    /// The result lives as long as this does, or until `trim`.
    const Result<CompiledStage>& compile(Stage stage, const std::string& source, StageFamily* family = nullptr);

    /// If memory holds more stages than that, it forgets them all: the disk still has them. No other thread may be
    /// compiling.
    void trim(std::size_t mostKept);

    /// How many distinct stages it was asked for,
    std::size_t compiledStages() const;
    /// and how many of those were not on disk, and went through the compiler.
    std::size_t compilerRuns() const { return m_compilerRuns; }

private:
    struct Entry {
        std::once_flag once;
        Result<CompiledStage> result;
    };

    Result<CompiledStage> loadOrCompile(Stage stage, const std::string& source, const CacheKey& key,
                                        StageFamily* family);

    const std::vector<Target> m_targets;
    const BuildCache m_disk;
    mutable std::mutex m_mutex;
    std::map<CacheKey, Entry> m_entries;
    std::size_t m_forgotten = 0;
    std::atomic<std::size_t> m_compilerRuns = 0;
};

} // namespace nacre
