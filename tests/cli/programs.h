// Runs the real programs, with no display. The source that includes this defines PROGRAM_FOLDER.
#pragma once

#include "tests/support/fixtures.h"

#include <QJsonDocument>
#include <QProcess>

namespace nacre::test {

inline constexpr double sameFrameDecibels = 45;

struct Outcome {
    int status = -1; ///< Also after a crash.
    QString output;
    QString messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(output.toUtf8()); }
};

/// In `scratch`. The line starts with the program's name.
inline Outcome run(const Scratch& scratch, const QString& line) {
    constexpr int longestRunMilliseconds = 300'000;
    QStringList words = QProcess::splitCommand(line);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(toQString(scratch.folder()));
    const QString program = PROGRAM_FOLDER "/" + words.takeFirst();
    process.start(program, words);
    const bool exited = process.waitForFinished(longestRunMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Outcome succeed(const Scratch& scratch, const QString& line) {
    Outcome outcome = run(scratch, line);
    if (outcome.status != 0) {
        throw Error({}, (line + " failed: " + outcome.messages).toStdString());
    }
    return outcome;
}

inline QImage draw(const Scratch& scratch, const QString& line) {
    std::filesystem::remove_all(scratch / "pictures");
    succeed(scratch, line + " -o pictures/new/out.png");
    return QImage(toQString(scratch / "pictures/new/out.png"));
}

} // namespace nacre::test
