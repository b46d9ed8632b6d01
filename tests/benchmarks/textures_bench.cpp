// From an artist's JPEG files to packs of each family, as whole processes with no cache.
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/measured_run.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

using namespace nacre::test;
namespace fs = std::filesystem;

constexpr std::array maps{"diff", "nor_gl", "rough", "ao", "disp"};

/// Returns the peak memory in mebibytes.
double runNacre(const Scratch& scratch, const std::string& line) {
    return measure(scratch, "NACRE_CACHE_MB=0 nacre " + line).peakMegabytes * 1000 / 1024;
}

/// Waves with grain, which JPEG and the block encoders find about as hard as a photograph.
void writeSet(const Scratch& scratch, const std::string& folder, int side) {
    std::mt19937 random(side);
    for (const std::string map : maps) {
        const QImage image = paint(side, side, [&](int x, int y) {
            const int across = static_cast<int>(50 * std::sin(x * 0.05 + map[0])) + pick(random, 12);
            const int down = static_cast<int>(40 * std::sin(y * 0.03)) + pick(random, 12);
            const int grey = 120 + across + down;
            return map == "nor_gl" ? qRgb(122 + across, 122 + down, 240)
                   : map == "diff" ? qRgb(grey, 100 + across, 80 + down)
                                   : qRgb(grey, grey, grey);
        });
        fs::create_directories(scratch / folder);
        image.save(toQString(scratch / fmt::format("{}/wall_{}.jpg", folder, map)), nullptr, 90);
    }
}

void timeFamilies(const Scratch& scratch, const std::string& what, const std::string& folder) {
    runNacre(scratch, fmt::format("import {0} -o {0}-game", folder));
    for (const std::string family : {"raw", "desktop", "etc2", "astc"}) {
        const auto job = [&] {
            runNacre(scratch, fmt::format("export {}-game --textures {} -o out.npack", folder, family));
        };
        const double seconds = timeSideBySide({job}, family == "astc" ? 1 : 3).front();
        report(fmt::format("export, {}, {}", what, family),
               fmt::format("{}, {:.1f} MB", milliseconds(seconds),
                           static_cast<double>(fs::file_size(scratch / "out.npack")) / 1e6),
               family == "desktop" ? "1000 ms" : "");
    }
}

void run() {
    const Scratch scratch;
    writeSet(scratch, "made", 2048);
    timeFamilies(scratch, "five generated 2K maps", "made");
    if (!qEnvironmentVariableIsEmpty("NACRE_CORPUS")) {
        fs::create_directories(scratch / "bricks");
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(corpus("."))) {
            if (const std::string name = toUtf8(entry.path().filename());
                name.starts_with("red_bricks_04") && name.ends_with("2k.jpg")) {
                fs::copy_file(entry.path(), scratch / ("bricks/" + name), fs::copy_options::skip_existing);
            }
        }
        timeFamilies(scratch, "red_bricks_04 at 2K", "bricks");
    }
}

/// Each set has paths of its own, so each is decoded and compressed anew.
void runLarge() {
    const Scratch scratch;
    writeSet(scratch, "game/set0", 4096);
    runNacre(scratch, "import game/set0 -o game/set0");
    int sets = 1;
    for (const int count : {10, 100}) {
        for (; sets < count; ++sets) {
            fs::copy(scratch / "game/set0", scratch / fmt::format("game/set{}", sets),
                     fs::copy_options::recursive | fs::copy_options::create_hard_links);
        }
        double peak = 0;
        const double seconds =
            timeSideBySide({[&] { peak = runNacre(scratch, "export game --textures desktop -o out.npack"); }}, 1)
                .front();
        report(fmt::format("export, {} sets of five 4K maps, desktop", count),
               fmt::format("{:.0f} s, {:.0f} MiB at most", seconds, peak), "2048 MiB");
    }
}

const Benchmark registration("textures", run);
const Benchmark largeRegistration("many-sets", runLarge);

} // namespace
} // namespace nacre::bench
