#include "core/document/relink.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/document/templates.h"
#include "core/material/material_file.h"
#include "core/material/path_spelling.h"
#include "core/material/subgraph.h"

#include <ranges>

namespace nacre {
namespace {

/// How many names, from the file's own upward, the two paths share.
std::ptrdiff_t likeness(const Path& first, const Path& second) {
    const QStringList left = QString::fromStdString(folded(first)).split('/');
    const QStringList right = QString::fromStdString(folded(second)).split('/');
    return std::ranges::mismatch(std::views::reverse(left), std::views::reverse(right)).in1 - left.rbegin();
}

/// The files that name textures and are no members.
struct OtherUser {
    Path file;
    Material material;
    bool isSubgraph = false;
};

std::vector<OtherUser> otherUsers(const Project& project) {
    std::vector<OtherUser> users;
    for (const Definition& node : project.schema->all(DefinitionKind::Node)) {
        if (node.subgraph) {
            users.push_back({nodeFile(project.folder, node.id), node.subgraph->graph, true});
        }
    }
    Diagnostics unreadable;
    for (MaterialTemplate& entry : loadTemplates(project.folder, unreadable)) {
        if (stampOf(entry.file).exists) {
            users.push_back({entry.file, std::move(entry.material)});
        }
    }
    return users;
}

/// The files that name each texture.
std::map<Path, std::set<Path>> textureUsers(const Project& project) {
    std::map<Path, std::set<Path>> users;
    for (const Path& member : project.members) {
        if (const SharedMaterial material = findMaterial(project, member)) {
            for (const auto& [address, texture] : texturesOf(*material)) {
                users[texture.file].insert(member);
            }
        }
    }
    for (const OtherUser& user : otherUsers(project)) {
        for (const auto& [address, texture] : texturesOf(user.material)) {
            users[texture.file].insert(user.file);
        }
    }
    return users;
}

/// Those of the material's textures that move, as they will be.
std::map<InputAddress, TextureInput> movedTextures(const Material& material, const std::map<Path, Path>& moves) {
    std::map<InputAddress, TextureInput> moved;
    for (auto& [address, texture] : texturesOf(material)) {
        if (const auto move = moves.find(texture.file); move != moves.end()) {
            texture.file = move->second;
            moved.emplace(address, texture);
        }
    }
    return moved;
}

void setTextures(MaterialEditor& editor, const std::map<InputAddress, TextureInput>& textures) {
    for (const auto& [address, texture] : textures) {
        editor.setInput(address, texture);
    }
}

} // namespace

std::vector<MissingTexture> findMissingTextures(const Project& project, const Path& folder) {
    std::vector<MissingTexture> missing;
    for (const auto& [file, users] : textureUsers(project)) {
        if (!file.empty() && !stampOf(file).exists) {
            missing.push_back({file, {users.begin(), users.end()}});
        }
    }
    std::map<std::string, std::set<Path>> byName;
    for (const Path& file : missing.empty() ? std::vector<Path>() : listFolder(absolutePath(folder)).files) {
        byName[folded(file.filename())].insert(file);
    }
    for (MissingTexture& texture : missing) {
        const auto score = [&](const Path& candidate) {
            return likeness(candidate, texture.file);
        };
        std::vector<Path>& candidates = texture.candidates;
        std::ranges::copy_if(byName[folded(texture.file.filename())], std::back_inserter(candidates),
                             [](const Path& file) { return stampOf(file).exists; });
        std::ranges::stable_sort(candidates, std::ranges::greater(), score);
        texture.isDecided =
            candidates.size() == 1 || (candidates.size() > 1 && score(candidates[0]) > score(candidates[1]));
    }
    return missing;
}

void relinkTextures(Document& document, const std::map<Path, Path>& moves) {
    const Project& project = document.project();
    document.editTogether(Document::tr("Relink Textures"), {project.members.begin(), project.members.end()},
                          [&](const Path& file, MaterialEditor& editor) {
                              setTextures(editor, movedTextures(project.own(file), moves));
                          });
    for (OtherUser& user : otherUsers(project)) {
        const std::map<InputAddress, TextureInput> moved = movedTextures(user.material, moves);
        if (moved.empty()) {
            continue;
        }
        if (user.isSubgraph) {
            saveSubgraphTextures(user.file, moved);
        } else {
            const Material noParent;
            MaterialEditor editor(user.material, noParent, *project.schema);
            setTextures(editor, moved);
            saveMaterial(user.material, user.file);
        }
    }
    document.reloadChangedDefinitions();
}

} // namespace nacre
