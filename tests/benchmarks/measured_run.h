// Runs the programs as whole processes, and takes their time and memory. The source needs PROGRAM_FOLDER.
#pragma once

#include "tests/support/fixtures.h"

#include <QProcess>
#include <spdlog/stopwatch.h>

namespace nacre::bench {

struct Usage {
    double seconds = 0;
    double processorSeconds = 0;
    double peakMegabytes = 0;
    QString output;
};

/// Of a shell line in `scratch`, in which `nacre` is the program that was built, and keeps its cache in `cache`.
inline Usage measure(const test::Scratch& scratch, const std::string& line) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", PROGRAM_FOLDER ":" + environment.value("PATH"));
    environment.insert("NACRE_CACHE_DIR", "cache");
    environment.remove("NACRE_CACHE_MB");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(test::toQString(scratch.folder()));
    const spdlog::stopwatch stopwatch;
    process.start("time", {"-f", "%U %S %M", "-o", "usage", "sh", "-c", QString::fromStdString(line)});
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw Error({}, line + " failed: " + process.readAllStandardError().toStdString());
    }
    const double seconds = stopwatch.elapsed().count();
    const QStringList figures = QString::fromStdString(test::readText(scratch / "usage")).split(' ');
    return {seconds, figures.at(0).toDouble() + figures.at(1).toDouble(), figures.at(2).toDouble() / 1000,
            process.readAllStandardOutput()};
}

} // namespace nacre::bench
