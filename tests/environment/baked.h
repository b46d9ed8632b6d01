// Runs `nacre bake-env`, and reads its file as another engine would: by the KTX 2.0 specification.
#pragma once

#include "tests/support/fixtures.h"
#include "tests/texture/texels.h"

#include <QProcess>

#include <map>

namespace nacre::test {

struct BakeOutcome {
    int status = -1;
    QString output;
    QString messages;
    double peakMebibytes = 0;
};

/// In `scratch`, whose folder "cache" is the build cache.
inline BakeOutcome runBake(const Scratch& scratch, const QStringList& words) {
    const QString program = PROGRAM_FOLDER "/nacre";
    QProcess process;
    process.setWorkingDirectory(toQString(scratch.folder()));
    process.start("env", QStringList{"NACRE_CACHE_DIR=cache", "NACRE_CACHE_MB=1000", "time", "-q", "-f", "%M", "-o",
                                     "peak", program, "bake-env"} +
                             words);
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError(),
            std::stod(readText(scratch / "peak")) / 1024};
}

struct BakedFile {
    explicit BakedFile(const Path& path) : specular(makeBlob(readFile(path))) {
        constexpr std::size_t keyValueIndex = 56;
        const std::string file = readText(path);
        const auto wordAt = [&](std::size_t place) -> std::size_t {
            return qFromLittleEndian<quint32>(&file.at(place));
        };
        const std::size_t end = wordAt(keyValueIndex) + wordAt(keyValueIndex + 4);
        for (std::size_t place = wordAt(keyValueIndex); place < end; place += 4 + (wordAt(place) + 3) / 4 * 4) {
            const std::string entry = file.substr(place + 4, wordAt(place));
            values[entry.substr(0, entry.find('\0'))] = entry.substr(entry.find('\0') + 1);
        }
    }

    Texels irradiance() const { return Texels(makeBlob(values.at("nacre.irradiance"))); }
    double scale() const { return std::stod(values.at("nacre.scale")); }
    double roughness(int level) const {
        return QString::fromUtf8(values.at("nacre.roughness").c_str()).section(' ', level, level).toDouble();
    }

    Texels specular;
    std::map<std::string, std::string> values;
};

} // namespace nacre::test
