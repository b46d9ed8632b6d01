#include "core/schema/resources.h"

#include "core/base/files.h"

#include <QDirIterator>
#include <QFile>

namespace nacre {

std::string readResource(const std::string& name) {
    QFile file(QString::fromStdString(":/" + name));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(fromUtf8(name), "is not one of Nacre's built-in files");
    }
    return file.readAll().toStdString();
}

std::vector<std::string> listResources(const std::string& folder) {
    std::vector<std::string> names;
    QDirIterator files(QString::fromStdString(":/" + folder), QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        names.push_back(files.next().mid(2).toStdString());
    }
    std::ranges::sort(names);
    return names;
}

} // namespace nacre
