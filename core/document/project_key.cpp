#include "core/document/project_key.h"

#include "core/base/files.h"
#include "core/document/document.h"

namespace nacre {

QString projectKey(const QString& group, const Document& document) {
    const Path& project = document.holdsWholeFolder() ? document.project().folder : document.openedPath();
    return group + '/' + QString::number(hashBytes(bytesOf(toUtf8(project))), 16);
}

} // namespace nacre
