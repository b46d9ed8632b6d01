// Starts the real editor, for what only a whole process shows.
#pragma once

#include "core/base/diagnostic.h"
#include "tests/support/patience.h"

#include <QProcess>

namespace nacre::test {

/// Returns when `editor`, which has its program and its environment, has drawn its first picture. Throws Error.
inline void startUntilPicture(QProcess& editor, const QStringList& operands = {}) {
    editor.setProcessChannelMode(QProcess::MergedChannels);
    editor.setArguments(QStringList("--verbose") + operands);
    editor.start();
    for (QByteArray said; !said.contains("the first picture is ready"); said += editor.readAll()) {
        if (!editor.waitForReadyRead(patienceMilliseconds)) {
            throw Error({}, "the editor showed no picture: " + said.toStdString());
        }
    }
}

} // namespace nacre::test
