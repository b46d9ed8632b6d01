#include "widgets/library/library_search.h"

#include "core/material/inputs.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QStringList>

namespace nacre {

QString searchTextOf(const Project& project, const Path& file) {
    QStringList parts;
    for (const Path& link : project.ancestry(file)) {
        parts.push_back(toQt(project.nameOf(link)));
    }
    try {
        const Material material = project.resolved(file);
        for (const Definition& feature : project.schema->features()) {
            if (isEnabled(material, feature)) {
                parts << shownLabel(feature) << toQt(feature.label) << toQt(feature.id);
            }
        }
        for (const auto& [address, texture] : texturesOf(material)) {
            parts.push_back(toQt(texture.file.filename()));
        }
    } catch (const Error&) {
        // One that cannot be read is known by its name alone.
        return parts.front();
    }
    return parts.join(' ');
}

} // namespace nacre
