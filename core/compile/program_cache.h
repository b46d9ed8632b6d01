// Compiles programs, each distinct stage once.
#pragma once

#include "core/compile/stage_compiler.h"
#include "core/shadergen/emit.h"

#include <mutex>
#include <unordered_map>

namespace nacre {

struct CompiledProgram {
    CompiledStage vertex;
    CompiledStage fragment;

    /// Those of both stages, by set and binding.
    std::vector<Resource> resources() const;
    Program forTarget(Target target) const;
};

/// Stages are known by their text. Safe on any thread.
class ProgramCache {
public:
    Result<CompiledProgram> compile(const ProgramSource& source);

    /// How many stages went through the compiler.
    std::size_t compiledStages() const;

private:
    struct Entry {
        std::once_flag once;
        Result<CompiledStage> result;
    };

    const Result<CompiledStage>& compile(Stage stage, const std::string& source);

    mutable std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Entry> m_entries;
};

} // namespace nacre
