#include "core/variants/ledger.h"

#include "core/base/once_map.h"
#include "core/base/parallel.h"
#include "core/material/shared_material.h"
#include "core/material/validation.h"
#include "core/shadergen/material_form.h"
#include "core/shadergen/material_settings.h"
#include "core/shadergen/possible.h"

#include <unordered_set>
#include <utility>

namespace nacre {
namespace {

/// What the entries of all materials with one `formKey` have in common.
struct Form {
    std::vector<LedgerEntry::Setting> settings;
    std::set<const Structure*> structures;
    std::vector<ProgramHash> programs;
    std::vector<LedgerEntry::Setting> givingMaps; ///< The settings that read a texture which no earlier one does.
};

/// Returns whether any was new.
bool addMaps(LedgerEntry& entry, const ShaderGraph& graph, const Structure& structure) {
    const std::size_t before = entry.maps.size();
    for (const std::size_t index : structure.texturesRead) {
        entry.maps.try_emplace(graph.textures[index].place, graph.textures[index]);
    }
    return entry.maps.size() > before;
}

} // namespace

/// Lowers the settings of each form once, and generates the code of each structure once. Safe on any thread.
class VariantLedger::Structures {
public:
    explicit Structures(const Project& project)
        : pipelines(allPipelinesOf(project.settings, *project.schema)),
          possible(countPossible(project.settings, *project.schema)) {}

    /// From its resolved material.
    void fill(LedgerEntry& entry, const Project& project) {
        const MaterialSettings settings(*entry.resolved, *project.schema, project.settings);
        const Form& form =
            m_forms.of(formKey(*entry.resolved, *project.schema), [&] { return learnForm(entry, settings); });
        entry.settings = form.settings;
        entry.structures = form.structures;
        entry.programs = form.programs;
        if (entry.maps.empty()) {
            for (const auto& [number, structure] : form.givingMaps) {
                addMaps(entry, settings.lower(number).value_or(ShaderGraph()), *structure);
            }
        }
    }

    const std::vector<Pipeline> pipelines;
    const std::string possible;

private:
    /// It gives `entry` its maps on the way.
    Form learnForm(LedgerEntry& entry, const MaterialSettings& settings) {
        Form form;
        std::set<ProgramHash> programs;
        for (std::size_t number = 0; number < settings.count(); ++number) {
            if (const std::optional<ShaderGraph> graph = settings.lower(number)) {
                const Structure& structure = m_structures.of(structureKey(*graph), [&] { return structureOf(*graph); });
                form.settings.push_back({number, &structure});
                form.structures.insert(&structure);
                programs.insert(structure.programs.begin(), structure.programs.end());
                if (addMaps(entry, *graph, structure)) {
                    form.givingMaps.push_back(form.settings.back());
                }
            }
        }
        form.programs.assign(programs.begin(), programs.end());
        return form;
    }

    Structure structureOf(const ShaderGraph& graph) const {
        Structure structure{graph.features};
        for (const ProgramDigest& program : digestPrograms(graph, pipelines)) {
            structure.programs.push_back(program.hash);
            for (const ProgramLayout::TextureSlot& texture : program.layout.textures) {
                structure.texturesRead.insert(texture.texture);
            }
        }
        return structure;
    }

    OnceMap<std::uint64_t, Form> m_forms;
    OnceMap<std::uint64_t, Structure> m_structures;
};

VariantLedger::VariantLedger(Project project, const VariantLedger* previous)
    : m_project(std::move(project)), m_entries(m_project.members.size()) {
    const bool continues = previous != nullptr && previous->m_project.schema == m_project.schema &&
                           previous->m_project.settings == m_project.settings &&
                           previous->m_project.folder == m_project.folder;
    m_structures = continues ? previous->m_structures : std::make_shared<Structures>(m_project);
    if (continues) {
        takeUnchanged(*previous);
    }
    std::vector<std::pair<std::size_t, const Path*>> missing;
    for (std::size_t index = 0; const Path& file : m_project.members) {
        if (!m_entries[index]) {
            missing.emplace_back(index, &file);
        }
        ++index;
    }
    parallelFor(missing.size(), [&](std::size_t index) {
        const auto [place, file] = missing[index];
        Project alone = m_project.only({*file});
        alone.problems.clear();
        LedgerEntry entry = enter(alone, *file);
        entry.problems = validateProject(alone);
        m_entries[place] = std::make_shared<const LedgerEntry>(std::move(entry));
    });
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        for (const Path& ancestor : std::span(m_entries[index]->ancestry).subspan(1)) {
            m_heirs[ancestor.native()].push_back(index);
        }
    }
    count(continues ? previous : nullptr);
}

void VariantLedger::takeUnchanged(const VariantLedger& previous) {
    using PathText = std::basic_string_view<Path::value_type>;
    std::unordered_set<PathText> same(m_project.files.size());
    for (const auto& [file, content] : m_project.files) {
        const auto old = previous.m_project.files.find(file);
        if (old != previous.m_project.files.end() && old->second == content) {
            same.insert(file.native());
        }
    }
    const auto isSame = [&](const Path& file) {
        return same.contains(file.native());
    };
    std::unordered_map<PathText, std::shared_ptr<const LedgerEntry>> unchanged(previous.m_entries.size());
    for (const auto& entry : previous.m_entries) {
        if (std::ranges::all_of(entry->ancestry, isSame)) {
            unchanged.emplace(entry->file.native(), entry);
        }
    }
    std::ranges::transform(m_project.members, m_entries.begin(), [&](const Path& file) {
        const auto entry = unchanged.find(file.native());
        return entry == unchanged.end() ? nullptr : entry->second;
    });
}

void VariantLedger::count(const VariantLedger* previous) {
    std::span<const std::shared_ptr<const LedgerEntry>> before;
    if (previous != nullptr) {
        m_users = previous->m_users;
        before = previous->m_entries;
    }
    std::unordered_set<const LedgerEntry*> gone(before.size());
    for (const auto& entry : before) {
        gone.insert(entry.get());
    }
    std::unordered_set<const Structure*> structures;
    std::size_t needed = 0;
    for (const auto& entry : m_entries) {
        for (const auto& [number, structure] : entry->settings) {
            needed += structures.insert(structure).second ? structure->programs.size() : 0;
        }
        if (gone.erase(entry.get()) == 0) {
            for (const ProgramHash& program : entry->programs) {
                ++m_users[program];
            }
        }
    }
    for (const auto& entry : before) {
        if (!gone.contains(entry.get())) {
            continue;
        }
        for (const ProgramHash& program : entry->programs) {
            if (--m_users[program] == 0) {
                m_users.erase(program);
            }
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
        entry.resolved = sharedResolved(project, file);
    } catch (const Error&) {
        // Validation says why.
        entry.resolved = std::make_shared<const Material>();
        return entry;
    }
    m_structures->fill(entry, project);
    return entry;
}

Diagnostics VariantLedger::problems() const {
    Diagnostics all = m_project.ownProblems();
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
    const MaterialSettings settings(*program.users.front()->resolved, *m_project.schema, m_project.settings);
    return settings.lower(program.setting).value_or(ShaderGraph());
}

ProgramSource VariantLedger::sourceOf(const ProgramUse& program) const {
    return emitProgram(graphOf(program), pipelines()[program.pipeline]).source;
}

VariantLedger::Trial VariantLedger::tryOut(const std::map<Path, Material>& edited) const {
    std::set<std::size_t> reached;
    for (const auto& [file, material] : edited) {
        const auto own = std::ranges::lower_bound(m_entries, file, {}, &LedgerEntry::file);
        if (own != m_entries.end() && (*own)->file == file) {
            reached.insert(own - m_entries.begin());
        }
        if (const auto heirs = m_heirs.find(file.native()); heirs != m_heirs.end()) {
            reached.insert(heirs->second.begin(), heirs->second.end());
        }
    }
    Trial trial{.after = Entries(reached.size())};
    std::ranges::transform(reached, std::back_inserter(trial.before),
                           [&](std::size_t index) { return m_entries[index]; });
    std::vector<Path> family;
    std::ranges::transform(trial.before, std::back_inserter(family), &LedgerEntry::file);
    Project project = m_project.only(family);
    for (const auto& [file, material] : edited) {
        project.put(file, material);
    }
    parallelFor(family.size(), [&](std::size_t index) {
        trial.after[index] = std::make_shared<const LedgerEntry>(enter(project, family[index]));
    });
    std::map<ProgramHash, std::ptrdiff_t> moreUsers;
    for (std::size_t index = 0; index < family.size(); ++index) {
        for (const ProgramHash& program : trial.before[index]->programs) {
            --moreUsers[program];
        }
        for (const ProgramHash& program : trial.after[index]->programs) {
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
