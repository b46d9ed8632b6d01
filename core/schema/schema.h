// All the definitions that a project can use: the built-in ones and its own.
#pragma once

#include "core/base/diagnostic.h"
#include "core/schema/definition.h"

#include <memory>

namespace nacre {

class Schema {
public:
    static std::shared_ptr<const Schema> builtIn();

    /// The built-in definitions and those in `folder`/shaders/features and `folder`/shaders/nodes.
    /// One that cannot be read is left out, with an error in `problems`. A project's own takes the place of a built-in
    /// one of its id, so that a release which adds definitions changes no project.
    static std::shared_ptr<Schema> forProject(const Path& folder, Diagnostics& problems);

    /// Sorted by `order`, then by id.
    const std::vector<Definition>& all(DefinitionKind kind) const { return m_byKind[static_cast<std::size_t>(kind)]; }
    const std::vector<Definition>& features() const { return all(DefinitionKind::Feature); }

    const Definition* find(DefinitionKind kind, std::string_view id) const;

    /// Replaces the one of its id.
    void add(Definition definition);
    void remove(DefinitionKind kind, const std::string& id);

private:
    void addProjectFile(DefinitionKind kind, const Path& file, const Path& folder);

    std::array<std::vector<Definition>, definitionFolders.all.size()> m_byKind;
};

/// A GLSL file of Nacre's own, such as "lib/frame" for shaders/lib/frame.glsl.
SourceFile builtInSource(std::string_view name);

} // namespace nacre
