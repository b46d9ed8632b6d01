// The process's memory over a thousand shader swaps in the viewport's preview.
#include "core/preview/preview.h"
#include "core/preview/qt3d_renderer.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/materials.h"

#include <QApplication>
#include <QEventLoop>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <set>

#include <unistd.h>

namespace nacre::bench {
namespace {

constexpr int swaps = 1000;
constexpr int swapsPerLine = 100;

double residentMebibytes() {
    double total = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> total >> resident;
    return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void run() {
    configureQt3d();
    int count = 1;
    std::string name = "nacre-bench";
    std::array<char*, 1> line{name.data()};
    const QApplication application(count, line.data());
    const test::Scratch scratch;
    qputenv("NACRE_CACHE_DIR", test::toQString(scratch / "cache").toUtf8());
    Preview preview;
    QEventLoop loop;
    QObject::connect(&preview, &Preview::sceneBuilt, &loop, [&](const SceneRequest&, const Diagnostics& problems) {
        if (problems.empty()) {
            preview.draw({.size = {64, 64}}, {});
        } else {
            loop.exit(1);
        }
    });
    QObject::connect(&preview, &Preview::pictureReady, &loop, &QEventLoop::quit);
    QObject::connect(&preview, &Preview::sceneFailed, &loop, [&] { loop.exit(1); });
    QObject::connect(&preview, &Preview::drawingFailed, &loop, [&] { loop.exit(1); });
    std::vector<double> sizes;
    std::set<std::uint64_t> programs;
    for (int swap = 1; swap <= swaps; ++swap) {
        const Path file = scratch.write(
            "project/a.nmat",
            test::nmat(
                R"("surface": {"roughness": {"node": "own"}})",
                fmt::format(
                    R"("own": {{"type": "custom", "result": "float", "code": {{"text": "return {} / 1001.0;"}}}})",
                    swap)));
        preview.show({loadProject(file), {file}});
        if (loop.exec() != 0 || !programs.insert(preview.scene()->materials.front().program.fragment.hash).second) {
            throw Error({}, "the preview did not draw a new shader");
        }
        sizes.push_back(residentMebibytes());
        if (swap % swapsPerLine == 0) {
            const auto [least, most] = std::ranges::minmax(sizes);
            report(fmt::format("resident memory over swaps {} to {}", swap - swapsPerLine + 1, swap),
                   fmt::format("{:.0f} to {:.0f} MiB", least, most), swap == swaps ? "level" : "");
            sizes.clear();
        }
    }
}

const Benchmark swapping("swaps", run, Application::ItsOwn);

} // namespace
} // namespace nacre::bench
