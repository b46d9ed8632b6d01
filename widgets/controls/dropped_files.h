// The files that a drag from another program carries.
#pragma once

#include "core/base/files.h"
#include "widgets/theme/text.h"

#include <QMimeData>
#include <QUrl>

namespace nacre {

inline std::vector<Path> localFilesOf(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(absolutePath(toPath(url.toLocalFile())));
        }
    }
    return files;
}

} // namespace nacre
