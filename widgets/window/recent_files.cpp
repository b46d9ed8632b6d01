#include "widgets/window/recent_files.h"

#include "widgets/theme/text.h"

#include <QSettings>

namespace nacre {
namespace {

/// An earlier release kept one path here, which reads as a list of one.
constexpr const char* recentKey = "project/last";
constexpr int mostRecentFiles = 10;

} // namespace

std::vector<Path> recentFiles() {
    std::vector<Path> paths;
    std::ranges::transform(QSettings().value(recentKey).toStringList(), std::back_inserter(paths), toPath);
    return paths;
}

void rememberRecentFile(const Path& path) {
    QSettings settings;
    QStringList paths = settings.value(recentKey).toStringList();
    paths.removeAll(toQt(path));
    paths.prepend(toQt(path));
    settings.setValue(recentKey, paths.mid(0, mostRecentFiles));
}

void forgetRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace nacre
