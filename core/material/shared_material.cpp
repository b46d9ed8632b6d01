#include "core/material/shared_material.h"

namespace nacre {

std::shared_ptr<const Material> sharedResolved(const Project& project, const Path& file) {
    const auto* own = std::get_if<std::shared_ptr<const Material>>(&project.files.at(file));
    const bool standsAlone = own != nullptr && !(*own)->parent && (*own)->extras.empty();
    return standsAlone ? *own : std::make_shared<const Material>(project.resolved(file));
}

} // namespace nacre
