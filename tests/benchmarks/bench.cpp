#include "tests/benchmarks/bench.h"

#include "core/stage/gl_renderer.h"
#include "tests/support/render_rig.h"

#include <QCoreApplication>
#include <spdlog/stopwatch.h>

#include <set>

namespace nacre::bench {
namespace {

struct Entry {
    std::function<void()> run;
    Application application;
};

std::map<std::string, Entry>& registry() {
    static std::map<std::string, Entry> benchmarks;
    return benchmarks;
}

} // namespace

Benchmark::Benchmark(const std::string& name, std::function<void()> run, Application application) {
    registry().emplace(name, Entry{std::move(run), application});
}

void report(std::string_view what, const std::string& figure, std::string_view target) {
    fmt::print("  {:<62}{:>14}{}{}\n", what, figure, target.empty() ? "" : "   target: ", target);
    std::fflush(stdout);
}

std::string milliseconds(double seconds) {
    return fmt::format("{:.2f} ms", seconds * 1000);
}

std::vector<double> timeSideBySide(const std::vector<std::function<void()>>& jobs, int rounds) {
    std::vector<double> least(jobs.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < jobs.size(); ++index) {
            const spdlog::stopwatch stopwatch;
            jobs[index]();
            least[index] = std::min(least[index], stopwatch.elapsed().count());
        }
    }
    return least;
}

std::vector<double> timeFrames(test::RenderRig& rig, const std::vector<Frame>& frames, int rounds) {
    std::vector<std::function<void()>> jobs;
    jobs.reserve(frames.size());
    for (const Frame& frame : frames) {
        jobs.emplace_back([&] { renderFrame(rig.device(), frame); });
        jobs.back()();
    }
    return timeSideBySide(jobs, rounds);
}

} // namespace nacre::bench

int main(int argc, char** argv) {
    const std::set<std::string> wanted(argv + 1, argv + argc);
    try {
        for (const auto& [name, benchmark] : nacre::bench::registry()) {
            if (wanted.empty() || wanted.contains(name)) {
                std::optional<QCoreApplication> application;
                if (benchmark.application == nacre::bench::Application::Provided) {
                    application.emplace(argc, argv);
                }
                std::puts(name.c_str());
                benchmark.run();
            }
        }
    } catch (const std::exception& error) {
        std::puts(error.what());
        return 1;
    }
    return 0;
}
