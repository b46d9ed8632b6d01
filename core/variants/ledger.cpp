#include "core/variants/ledger.h"

#include "core/base/parallel.h"
#include "core/material/validation.h"
#include "core/shadergen/material_settings.h"
#include "core/shadergen/possible.h"

#include <mutex>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace nacre {

/// Generates the code of each structure once. Safe on any thread.
class VariantLedger::Structures {
public:
    explicit Structures(const Project& project)
        : pipelines(allPipelinesOf(project.settings, *project.schema)),
          possible(countPossible(project.settings, *project.schema)) {}

    const Structure& of(const ShaderGraph& graph) {
        const std::uint64_t key = structureKey(graph);
        std::unique_lock lock(m_mutex);
        Slot& slot = m_slots[key];
        lock.unlock();
        std::call_once(slot.once, [&] {
            slot.structure.features = graph.features;
            for (const Pipeline& pipeline : std::span(pipelines).first(countServing(pipelines, graph.features))) {
                const GeneratedProgram program = emitProgram(graph, pipeline);
                slot.structure.programs.push_back(hashOf(program.source));
                for (const ProgramLayout::TextureSlot& texture : program.layout.textures) {
                    slot.structure.texturesRead.insert(texture.texture);
                }
            }
        });
        return slot.structure;
    }

    const std::vector<Pipeline> pipelines;
    const std::string possible;

private:
    struct Slot {
        std::once_flag once;
        Structure structure;
    };

    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Slot> m_slots;
};

VariantLedger::VariantLedger(Project project, const VariantLedger* previous) : m_project(std::move(project)) {
    const bool continues = previous != nullptr && previous->m_project.schema == m_project.schema &&
                           previous->m_project.settings == m_project.settings &&
                           previous->m_project.folder == m_project.folder;
    m_structures = continues ? previous->m_structures : std::make_shared<Structures>(m_project);

    // Paths are compared as strings here, which is many times as fast as by their parts.
    std::unordered_map<Path::string_type, std::shared_ptr<const LedgerEntry>> kept;
    if (continues) {
        std::unordered_map<Path::string_type, const decltype(Project::files)::mapped_type*> unchanged;
        for (const auto& [file, content] : previous->m_project.files) {
            unchanged.emplace(file.native(), &content);
        }
        std::unordered_set<Path::string_type> same;
        for (const auto& [file, content] : m_project.files) {
            if (const auto old = unchanged.find(file.native()); old != unchanged.end() && *old->second == content) {
                same.insert(file.native());
            }
        }
        for (const auto& entry : previous->m_entries) {
            if (std::ranges::all_of(entry->ancestry, [&](const Path& file) { return same.contains(file.native()); })) {
                kept.emplace(entry->file.native(), entry);
            }
        }
    }
    std::vector<std::pair<std::size_t, const Path*>> missing;
    for (const Path& file : m_project.members) {
        if (const auto old = kept.find(file.native());
            !m_entries.emplace_back(old == kept.end() ? nullptr : old->second)) {
            missing.emplace_back(m_entries.size() - 1, &file);
        }
    }
    parallelFor(missing.size(), [&](std::size_t index) {
        const auto [place, file] = missing[index];
        LedgerEntry entry = enter(m_project, *file);
        Project alone = m_project.only({*file});
        alone.problems.clear();
        entry.problems = validateProject(alone);
        m_entries[place] = std::make_shared<const LedgerEntry>(std::move(entry));
    });

    std::unordered_set<const Structure*> structures;
    std::size_t needed = 0;
    for (const auto& entry : m_entries) {
        for (const Structure* structure : entry->structures) {
            needed += structures.insert(structure).second ? structure->programs.size() : 0;
        }
        for (const ProgramHash& program : entry->programs) {
            ++m_users[program];
        }
    }
    m_counts = {m_structures->possible, needed, m_users.size()};
}

const std::vector<Pipeline>& VariantLedger::pipelines() const {
    return m_structures->pipelines;
}

LedgerEntry VariantLedger::enter(const Project& project, const Path& file) const {
    LedgerEntry entry{file, project.nameOf(file), project.ancestry(file)};
    try {
        entry.resolved = project.resolved(file);
    } catch (const Error&) {
        // Validation says why.
        return entry;
    }
    const MaterialSettings settings(entry.resolved, *project.schema, project.settings);
    std::set<ProgramHash> programs;
    for (std::size_t number = 0; number < settings.count(); ++number) {
        if (const std::optional<ShaderGraph> graph = settings.lower(number)) {
            const Structure& structure = m_structures->of(*graph);
            entry.settings.push_back({number, &structure});
            entry.structures.insert(&structure);
            programs.insert(structure.programs.begin(), structure.programs.end());
            for (const std::size_t index : structure.texturesRead) {
                entry.maps.emplace(graph->textures[index].place, graph->textures[index]);
            }
        }
    }
    entry.programs.assign(programs.begin(), programs.end());
    return entry;
}

Diagnostics VariantLedger::problems() const {
    Diagnostics all = m_project.problems;
    std::set<std::tuple<Path, std::string, std::string>> seen;
    for (const auto& entry : m_entries) {
        std::ranges::copy_if(entry->problems, std::back_inserter(all), [&](const Diagnostic& problem) {
            return seen.emplace(problem.file, problem.place, problem.message).second;
        });
    }
    return all;
}

std::vector<VariantLedger::ProgramUse> VariantLedger::programs() const {
    std::vector<ProgramUse> uses;
    std::map<ProgramHash, std::size_t> numbers;
    for (const auto& entry : m_entries) {
        for (const auto& [setting, structure] : entry->settings) {
            for (std::size_t pipeline = 0; pipeline < structure->programs.size(); ++pipeline) {
                const auto [number, isNew] = numbers.emplace(structure->programs[pipeline], uses.size());
                if (isNew) {
                    uses.push_back({number->first, setting, pipeline});
                }
                if (auto& users = uses[number->second].users; isNew || users.back() != entry.get()) {
                    users.push_back(entry.get());
                }
            }
        }
    }
    return uses;
}

ShaderGraph VariantLedger::graphOf(const ProgramUse& program) const {
    const MaterialSettings settings(program.users.front()->resolved, *m_project.schema, m_project.settings);
    return settings.lower(program.setting).value_or(ShaderGraph());
}

ProgramSource VariantLedger::sourceOf(const ProgramUse& program) const {
    return emitProgram(graphOf(program), pipelines()[program.pipeline]).source;
}

VariantLedger::Trial VariantLedger::tryOut(const std::map<Path, Material>& edited) const {
    Trial trial;
    std::ranges::copy_if(m_entries, std::back_inserter(trial.before), [&](const auto& entry) {
        return std::ranges::any_of(entry->ancestry, [&](const Path& file) { return edited.contains(file); });
    });
    std::vector<Path> family;
    std::ranges::transform(trial.before, std::back_inserter(family), &LedgerEntry::file);
    Project project = m_project.only(family);
    for (const auto& [file, material] : edited) {
        project.put(file, material);
    }
    std::map<ProgramHash, std::ptrdiff_t> moreUsers;
    for (const auto& old : trial.before) {
        trial.after.push_back(std::make_shared<const LedgerEntry>(enter(project, old->file)));
        for (const ProgramHash& program : old->programs) {
            --moreUsers[program];
        }
        for (const ProgramHash& program : trial.after.back()->programs) {
            ++moreUsers[program];
        }
    }
    for (const auto& [program, more] : moreUsers) {
        const auto users = m_users.find(program);
        trial.programs += users == m_users.end() ? 1 : std::cmp_equal(users->second, -more) ? -1 : 0;
    }
    return trial;
}

} // namespace nacre
