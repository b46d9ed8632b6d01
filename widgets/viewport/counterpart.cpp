#include "widgets/viewport/counterpart.h"

#include "widgets/theme/text.h"
#include "widgets/viewport/texture_card.h"

namespace nacre {

QString labelOfQuality(const std::string& tier) {
    return tier.empty() ? QObject::tr("Full") : toQt(tier);
}

bool Counterpart::existsIn(const Project& project) const {
    return (kind != Kind::Material || project.members.contains(material)) &&
           (quality.empty() || std::ranges::count(project.settings.tiers, quality, &QualityTier::name) > 0);
}

SceneRequest Counterpart::requestBeside(SceneRequest shown, const Document& document) const {
    Project& project = shown.project;
    switch (kind) {
    case Kind::Saved:
        for (const Path& file : document.modifiedFiles()) {
            if (project.files.erase(file) > 0) {
                project.read(file);
            }
        }
        break;
    case Kind::Material:
        std::ranges::replace(shown.materials, document.current().file, material);
        project.members.insert(material);
        project.files.merge(document.project().only({material}).files);
        break;
    case Kind::Quality:
        shown.quality = quality;
        break;
    case Kind::SourceTextures:
        shown.textures.reset();
        break;
    }
    return shown;
}

std::pair<QString, QString> Counterpart::namesBeside(const SceneRequest& shown, const Document& document) const {
    const Project& project = document.project();
    switch (kind) {
    case Kind::Saved:
        return {QObject::tr("Saved"), QObject::tr("Edited")};
    case Kind::Material:
        return {toQt(project.nameOf(material)), toQt(project.nameOf(document.current().file))};
    case Kind::Quality:
        return {labelOfQuality(quality), labelOfQuality(shown.quality)};
    case Kind::SourceTextures:
        break;
    }
    return {QObject::tr("Source"), shown.textures ? labelOf(*shown.textures) : QObject::tr("Source")};
}

} // namespace nacre
