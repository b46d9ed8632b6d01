// The programs as whole processes, on small inputs and on large ones.
#include "tests/benchmarks/bench.h"
#include "tests/support/materials.h"

#include <QProcess>
#include <fmt/format.h>

namespace nacre::bench {
namespace {

using namespace nacre::test;

void timeCommand(const std::string& what, const QString& program, const QStringList& arguments,
                 const Scratch& scratch) {
    const auto job = [&] {
        QProcess process;
        process.setWorkingDirectory(toQString(scratch.folder()));
        QProcessEnvironment cold = QProcessEnvironment::systemEnvironment();
        cold.insert("NACRE_CACHE_MB", "0");
        process.setProcessEnvironment(cold);
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            throw Error({}, what + " failed: " + process.readAllStandardError().toStdString());
        }
    };
    report(what, milliseconds(timeSideBySide({job}, 3).front()));
}

void writeTextureSet(const Scratch& scratch, int side) {
    std::mt19937 random(1);
    const QImage grain = paint(
        side, side, [&](int x, int y) { return qRgb(110 + (x / 16 + pick(random, 8)) % 32, 120 + y / 16 % 16, 240); });
    for (const char* map : {"diff", "nor_gl", "rough", "ao", "metal"}) {
        scratch.write(fmt::format("set{0}/wall_{1}.jpg", side, map), grain);
    }
}

/// They differ in their values, and fall into sixteen feature sets.
void writeProject(const Scratch& scratch, int count) {
    for (int index = 0; index < count; ++index) {
        std::string features = fmt::format(R"("surface": {{"roughness": {}}})", index % 100 / 100.0);
        int bit = 0;
        for (const char* feature : {"uv", "normal", "emissive", "alpha"}) {
            features += (index >> bit++ & 1) == 0 ? "" : fmt::format(R"(, "{}": {{}})", feature);
        }
        scratch.write(fmt::format("project{}/{}.nmat", count, index), nmat(features));
    }
}

/// A noisy sky with a sun, as flat Radiance texels.
void writePanorama(const Scratch& scratch) {
    std::mt19937 random(2);
    std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 512 +X 1024\n";
    for (int texel = 0; texel < 1024 * 512; ++texel) {
        const bool isSun = texel == 1024 * 150 + 300;
        for (const int byte : {128 + pick(random, 64), 160, 255 - texel / 4096, isSun ? 145 : 128}) {
            file += static_cast<char>(byte);
        }
    }
    scratch.write("sky.hdr", file);
}

void run() {
    const Scratch scratch;
    const QString nacre = PROGRAM_FOLDER "/nacre";
    const auto time = [&](const std::string& what, const std::string& line, const char* suffix = "") {
        timeCommand(what, nacre + suffix, QString::fromStdString(line).split(' '), scratch);
    };
    scratch.write("plain.nmat", "{}");
    time("render, no textures", "render plain.nmat -o out.png");
    writePanorama(scratch);
    time("render at 16x16, prefiltering a 1K panorama", "render plain.nmat --env sky.hdr --size 16x16 -o out.png");
    timeCommand("peer: Filament's cmgen, prefiltering it", "cmgen",
                {"--quiet", "--size=256", "--ibl-ld=ibl", "sky.hdr"}, scratch);
    for (const int side : {2048, 4096}) {
        writeTextureSet(scratch, side);
        const std::string set = fmt::format(", five {} JPEG maps", side);
        time("import" + set, fmt::format("import set{0} -o game{0}", side));
        time("render" + set, fmt::format("render game{}/wall.nmat -o out.png", side));
        time("export" + set, fmt::format("export game{} -o out.npack", side));
        time("nacre-player" + set, "out.npack --material wall -o out.png", "-player");
    }
    for (const int count : {100, 1000, 10000}) {
        writeProject(scratch, count);
        time(fmt::format("variants, {} materials", count), fmt::format("variants project{}", count));
        time(fmt::format("export, {} materials", count), fmt::format("export project{} -o out.npack", count));
    }
}

const Benchmark registration("commands", run);

} // namespace
} // namespace nacre::bench
