#include "core/document/relink.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/material/path_spelling.h"

#include <ranges>

namespace nacre {
namespace {

/// How many names, from the file's own upward, the two paths share.
std::ptrdiff_t likeness(const Path& first, const Path& second) {
    const QStringList left = QString::fromStdString(folded(first)).split('/');
    const QStringList right = QString::fromStdString(folded(second)).split('/');
    return std::ranges::mismatch(std::views::reverse(left), std::views::reverse(right)).in1 - left.rbegin();
}

/// The members that name each texture.
std::map<Path, std::set<Path>> textureUsers(const Project& project) {
    std::map<Path, std::set<Path>> users;
    for (const Path& member : project.members) {
        if (const SharedMaterial material = findMaterial(project, member)) {
            for (const auto& [address, texture] : texturesOf(*material)) {
                users[texture.file].insert(member);
            }
        }
    }
    return users;
}

} // namespace

std::vector<MissingTexture> findMissingTextures(const Project& project, const Path& folder) {
    std::vector<MissingTexture> missing;
    for (const auto& [file, materials] : textureUsers(project)) {
        if (!file.empty() && !stampOf(file).exists) {
            missing.push_back({file, {materials.begin(), materials.end()}});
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
                              for (auto& [address, texture] : texturesOf(project.own(file))) {
                                  if (const auto move = moves.find(texture.file); move != moves.end()) {
                                      texture.file = move->second;
                                      editor.setInput(address, texture);
                                  }
                              }
                          });
}

} // namespace nacre
