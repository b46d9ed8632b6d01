// Marches the cache of clouds whole, and a slice at a time.
#include "core/sky/cloud_cache.h"
#include "tests/benchmarks/bench.h"
#include "tests/texture/thread_count.h"

#include <fmt/format.h>

#include <ctime>

namespace nacre::bench {
namespace {

constexpr int rounds = 3;

/// On one thread, so that none is spent waiting.
double processorSeconds(const std::function<void()>& job) {
    return test::onThreads(1, [&] {
        const std::clock_t start = std::clock();
        job();
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    });
}

void timeClouds(std::string_view name, const Clouds& clouds) {
    const CloudMoment moment{clouds, glm::normalize(glm::vec3(0.5F, 0.7F, 0.5F))};
    double whole = std::numeric_limits<double>::infinity();
    std::vector<double> slices(CloudUpdate::slices, whole);
    for (int round = 0; round < rounds; ++round) {
        whole = std::min(whole, processorSeconds([&] { marchClouds(moment); }));
        // The first frame also pays for setting the update up.
        std::optional<CloudUpdate> update;
        for (double& least : slices) {
            least =
                std::min(least, processorSeconds([&] { (update ? *update : update.emplace(moment)).marchSlice(); }));
        }
    }
    const double dearest = std::ranges::max(slices);
    report(fmt::format("{}: a full update, in processor time", name), milliseconds(whole), "under 1000 ms");
    report(fmt::format("{}: the dearest frame's slice", name),
           fmt::format("{}, {:.3f} of that", milliseconds(dearest), dearest / whole), "at most 0.05");
}

void run() {
    timeClouds("cumulus", {.coverage = 0.3F, .type = 0.5F});
    timeClouds("overcast", {.coverage = 1, .type = 0});
    timeClouds("storm", {.coverage = 0.95F, .type = 1});
}

const Benchmark clouds("clouds", run);

} // namespace
} // namespace nacre::bench
