// Importing texture sets and models, small and large.
#include "core/interchange/import.h"
#include "core/mesh/mesh.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/wavy_sheet.h"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <random>

namespace nacre::bench {
namespace {

using namespace nacre::test;
namespace fs = std::filesystem;

/// Once: a second import would find its files in place.
void timeOnce(const std::string& what, const std::function<void()>& job, std::string_view target = {}) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t processorStart = std::clock();
    job();
    const double processorSeconds = static_cast<double>(std::clock() - processorStart) / CLOCKS_PER_SEC;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    report(what, fmt::format("{} (CPU {})", milliseconds(taken.count()), milliseconds(processorSeconds)), target);
}

/// The normal map of grainy waves. It serves for every map of a set.
QImage grainyWaves(int side) {
    std::minstd_rand random(1);
    std::array<int, 64> wave{};
    for (std::size_t step = 0; step < wave.size(); ++step) {
        wave[step] = static_cast<int>(40 * std::sin(static_cast<double>(step) * 0.3927));
    }
    return paint(side, side, [&](int x, int y) {
        const int slope = wave[(x + y) % wave.size()];
        return qRgb(126 - slope + static_cast<int>(random() % 4), 126 + slope + static_cast<int>(random() % 4), 240);
    });
}

/// The sets are hard links to two files, so their images are read from memory. The copies go to the disk.
void timeSets(const Scratch& scratch, int count) {
    const Path folder = scratch / fmt::format("sets{}", count);
    for (int set = 0; set < count; ++set) {
        const Path home = folder / std::to_string(set);
        fs::create_directories(home);
        fs::create_hard_link(scratch / "map.png", home / fmt::format("rock{}_4K_Normal.png", set));
        for (const char* map : {"Albedo", "Roughness", "AO", "Displacement"}) {
            fs::create_hard_link(scratch / "map.jpg", home / fmt::format("rock{}_4K_{}.jpg", set, map));
        }
    }
    const std::uintmax_t bytes = count * (fileSize(scratch / "map.png") + 4 * fileSize(scratch / "map.jpg"));
    const std::string what = fmt::format("{} x five 4K maps, {} MB: ", count, bytes / 1'000'000);
    SetSurvey survey;
    Import import;
    timeOnce(what + "until the dialog lists them", [&] { survey = surveyTextureSets({&folder, 1}); });
    timeOnce(what + "handedness from pixels", [&] { import = importSets(survey); });
    timeOnce(what + "writing the project", [&] { storeImport(import, scratch / "game", OnClash::Refuse); });
    timeOnce(what + "comparing, on a second import", [&] { findClashes(import, scratch / "game"); });
    fs::remove_all(scratch / "game");
    timeOnce(what + "peer: a plain copy, not flushed",
             [&] { fs::copy(folder, scratch / "copy", fs::copy_options::recursive); });
    fs::remove_all(scratch / "copy");
}

void run() {
    const Scratch scratch;
    const QImage map = grainyWaves(4096).convertToFormat(QImage::Format_RGB888);
    scratch.write("map.png", map);
    scratch.write("map.jpg", map);
    timeOnce("decoding one 4K PNG in full", [&] { loadImage(scratch / "map.png"); });
    for (const int count : {1, 100}) {
        timeSets(scratch, count);
    }
    for (const std::uint32_t side : {72U, 709U}) {
        for (const Path& model : writeWavySheet(scratch, side)) {
            const std::string what =
                fmt::format("{} triangles, {}: ", 2 * (side - 1) * (side - 1), toUtf8(model.extension()));
            timeOnce(what + "materials and report", [&] { importModel(model); });
            timeOnce(what + "mesh with tangents", [&] { loadMesh(toUtf8(model)); });
        }
    }
}

const Benchmark registration("import", run);

} // namespace
} // namespace nacre::bench
