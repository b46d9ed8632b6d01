#include "app/nacre/protect_images.h"

#include "core/document/disk.h"

#include <fmt/format.h>

#include <filesystem>

namespace nacre {

void protectImages(const Project& project, const Path& output) {
    for (const auto& [file, content] : project.files) {
        const auto* material = std::get_if<std::shared_ptr<const Material>>(&content);
        if (material == nullptr) {
            continue;
        }
        for (const auto& [address, texture] : texturesOf(**material)) {
            if (std::error_code absent; std::filesystem::equivalent(texture.file, output, absent)) {
                throw Error(output, fmt::format("is a texture of {}: write another file", project.nameOf(file)));
            }
        }
    }
}

} // namespace nacre
