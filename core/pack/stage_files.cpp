#include "core/pack/stage_files.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/compile/prune.h"

#include <fmt/format.h>

#include <unordered_set>

namespace nacre {

std::vector<Path> writeStageFiles(const VariantPlan& plan, const Path& folder) {
    std::unordered_set<std::uint64_t> seen;
    std::vector<Path> files;
    std::vector<std::function<void()>> jobs;
    for (std::size_t program = 0; program < plan.programs.size(); ++program) {
        const std::string& pass = plan.pipelines[plan.programs[program].pipeline].pass->id;
        const ProgramSource source = plan.sourceOf(program);
        for (const auto stage : {&ProgramSource::vertex, &ProgramSource::fragment}) {
            if (const std::uint64_t hash = hashBytes(bytesOf(source.*stage)); seen.insert(hash).second) {
                const char* extension = stage == &ProgramSource::vertex ? "vert" : "frag";
                files.push_back(folder / fromUtf8(fmt::format("{}-{:016x}.{}", pass, hash, extension)));
                jobs.emplace_back([&plan, program, stage, file = files.back()] {
                    writeFile(file, bytesOf(pruneSource(plan.sourceOf(program).*stage)));
                });
            }
        }
    }
    inParallel(jobs);
    std::ranges::sort(files);
    return files;
}

} // namespace nacre
