#include "core/live/linked_scene.h"

#include "core/base/files.h"
#include "core/setups/sky_numbers.h"

#include <QSettings>

namespace nacre {
namespace {

QStringList toList(const std::vector<std::string>& names) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), &QString::fromStdString);
    return list;
}

std::vector<std::string> fromList(const QStringList& list) {
    std::vector<std::string> names;
    std::ranges::transform(list, std::back_inserter(names), &QString::toStdString);
    return names;
}

} // namespace

LinkedScene LinkedScene::of(const ExportOptions& options) {
    const bool hasSky = std::ranges::count(options.environments, skyEnvironment) > 0;
    return {options.meshes, options.environments, hasSky ? options.sky : SkySettings()};
}

void LinkedScene::applyTo(ExportOptions& options) const {
    options.meshes = meshes;
    options.environments = environments;
    options.sky = sky;
}

std::set<Path> LinkedScene::files() const {
    std::set<Path> found;
    for (const std::vector<std::string>* names : {&meshes, &environments}) {
        for (const std::string& name : *names) {
            if (const Path file = fromUtf8(name); file.is_absolute()) {
                found.insert(file);
            }
        }
    }
    return found;
}

std::optional<LinkedScene> LinkedScene::recall(const QString& group) {
    QSettings settings;
    settings.beginGroup(group);
    if (!settings.contains("environments")) {
        return std::nullopt;
    }
    LinkedScene scene{fromList(settings.value("meshes").toStringList()),
                      fromList(settings.value("environments").toStringList())};
    for (const SkyNumber& number : skyNumbers()) {
        const double value = settings.value(number.name, number.of(scene.sky)).toDouble();
        if (value >= number.limits.lowest && value <= number.limits.highest) {
            number.set(scene.sky, static_cast<float>(value));
        }
    }
    return scene;
}

void LinkedScene::remember(const QString& group) const {
    QSettings settings;
    settings.beginGroup(group);
    settings.setValue("meshes", toList(meshes));
    settings.setValue("environments", toList(environments));
    for (const SkyNumber& number : skyNumbers()) {
        settings.setValue(number.name, double{number.of(sky)});
    }
}

} // namespace nacre
