#include "app/nacre/protect_images.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/disk.h"
#include "core/material/subgraph.h"

#include <fmt/format.h>

namespace nacre {

void protectImage(const Path& image, const std::string& role, const Path& output) {
    if (std::error_code absent; std::filesystem::exists(output, absent) && isSameFile(image, output)) {
        throw Error(output, fmt::format("is {}: write another file", role));
    }
}

void protectImages(const Project& project, const std::string& environment, const Path& output) {
    const auto protect = [&](const Material& material, const std::string& name) {
        for (const auto& [address, texture] : texturesOf(material)) {
            protectImage(texture.file, "a texture of " + name, output);
        }
    };
    for (const auto& [file, content] : project.files) {
        if (const SharedMaterial material = findMaterial(project, file)) {
            protect(*material, project.nameOf(file));
        }
    }
    for (const Definition& node : project.schema->all(DefinitionKind::Node)) {
        if (node.subgraph) {
            protect(node.subgraph->graph, "the node " + node.id);
        }
    }
    protectImage(fromUtf8(environment), "the environment", output);
}

} // namespace nacre
