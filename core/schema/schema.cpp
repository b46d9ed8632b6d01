#include "core/schema/schema.h"

#include "core/base/files.h"
#include "core/schema/definition_file.h"
#include "core/schema/file_text.h"
#include "core/schema/resources.h"

#include <fmt/format.h>

#include <set>

namespace nacre {
namespace {

/// Hidden files, such as macOS's "._" twins, are passed over.
std::set<Path> jsonFilesIn(const Path& folder) {
    std::set<Path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        if (entry.path().extension() == ".json" && !toUtf8(entry.path().filename()).starts_with('.')) {
            files.insert(entry.path());
        }
    }
    return files;
}

/// A step or a rule for a misspelt pass would silently never apply.
template <typename Items>
void checkPassNames(const Items& items, const Schema& schema, const Path& file) {
    for (const auto& item : items) {
        for (const std::string& pass : item.passes) {
            if (schema.find(DefinitionKind::Pass, pass) == nullptr) {
                throw Error(file, unknownName("pass", pass, idsOf(schema.all(DefinitionKind::Pass))));
            }
        }
    }
}

void checkFeatureNames(const Schema& schema, const Path& folder, Diagnostics& problems) {
    for (const Definition& feature : schema.features()) {
        std::vector<std::string> names = feature.requiredFeatures;
        std::ranges::copy(feature.conflictingFeatures, std::back_inserter(names));
        for (const InputDefinition& input : feature.inputs) {
            if (!input.replacedBy.empty()) {
                names.push_back(input.replacedBy);
            }
        }
        for (const std::string& name : names) {
            if (schema.find(DefinitionKind::Feature, name) == nullptr) {
                problems.push_back({Severity::Error, folder / "shaders" / "features" / (feature.id + ".json"), "",
                                    unknownName("feature", name, idsOf(schema.features()))});
            }
        }
    }
}

} // namespace

std::shared_ptr<const Schema> Schema::builtIn() {
    static const auto instance = [] {
        auto schema = std::make_shared<Schema>();
        for (const std::string& name : listResources("shaders")) {
            const Path file = fromUtf8(name);
            const std::string folder = toUtf8(file.parent_path().filename());
            if (const auto kind = definitionFolders.find(folder); kind && file.extension() == ".json") {
                Definition definition = parseDefinition(*kind, file, readResource(name));
                if (!definition.steps.empty()) {
                    definition.source = builtInSource(folder + '/' + definition.id);
                }
                schema->add(std::move(definition));
            }
        }
        return schema;
    }();
    return instance;
}

std::shared_ptr<Schema> Schema::forProject(const Path& folder, Diagnostics& problems) {
    auto schema = std::make_shared<Schema>(*builtIn());
    for (const DefinitionKind kind : {DefinitionKind::Feature, DefinitionKind::Node}) {
        for (const Path& file : jsonFilesIn(folder / "shaders" / definitionFolders[kind])) {
            try {
                schema->addProjectFile(kind, file, folder);
            } catch (const Error& error) {
                problems.push_back(error.diagnostic());
            }
        }
    }
    checkFeatureNames(*schema, folder, problems);
    return schema;
}

const Definition* Schema::find(DefinitionKind kind, std::string_view id) const {
    const auto found = std::ranges::find(all(kind), id, &Definition::id);
    return found == all(kind).end() ? nullptr : &*found;
}

void Schema::remove(DefinitionKind kind, const std::string& id) {
    std::erase_if(m_byKind[static_cast<std::size_t>(kind)], [&](const Definition& item) { return item.id == id; });
}

void Schema::add(Definition definition) {
    remove(definition.kind, definition.id);
    const auto rank = [](const Definition& item) {
        return std::tie(item.order, item.id);
    };
    std::vector<Definition>& list = m_byKind[static_cast<std::size_t>(definition.kind)];
    const auto place = std::ranges::upper_bound(list, rank(definition), {}, rank);
    list.insert(place, std::move(definition));
}

void Schema::addProjectFile(DefinitionKind kind, const Path& file, const Path& folder) {
    Definition definition = parseDefinition(kind, file, textOf(readFile(file)));
    if (const Definition* known = find(kind, definition.id); known != nullptr && known->alwaysOn) {
        throw Error(file, fmt::format("\"{}\" is built in: give this one another name", definition.id));
    }
    checkPassNames(definition.steps, *this, file);
    checkPassNames(definition.state, *this, file);
    if (!definition.steps.empty()) {
        const Path glsl = Path(file).replace_extension(".glsl");
        definition.source = {toUtf8(glsl.lexically_relative(folder)), decodeText(textOf(readFile(glsl)))};
    }
    add(std::move(definition));
}

SourceFile builtInSource(std::string_view name) {
    const std::string resource = fmt::format("shaders/{}.glsl", name);
    return {resource, readResource(resource)};
}

} // namespace nacre
