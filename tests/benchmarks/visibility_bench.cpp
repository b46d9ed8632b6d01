// Bakes 100,000 vertices of folded cloth.
#include "core/character/visibility.h"
#include "core/mesh/mesh.h"
#include "tests/benchmarks/bench.h"
#include "tests/texture/thread_count.h"

#include <fmt/format.h>

#include <ctime>

namespace nacre::bench {
namespace {

/// Copies of the draped cloth, each a little larger and lower than the last, like the tiers of a skirt.
struct Skirt {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::vector<std::uint32_t> indices;

    explicit Skirt(std::size_t leastVertices) {
        const Mesh cloth = loadMesh("cloth");
        const MeshArrays tier = arraysOf(cloth);
        for (int count = 0; positions.size() < leastVertices; ++count) {
            const auto first = static_cast<std::uint32_t>(positions.size());
            const auto depth = static_cast<float>(count);
            std::ranges::transform(tier.indices, std::back_inserter(indices),
                                   [&](std::uint32_t index) { return first + index; });
            std::ranges::transform(tier.positions, std::back_inserter(positions), [&](const glm::vec3& position) {
                return position * (1 + 0.1F * depth) - glm::vec3(0, 0.4F * depth, 0);
            });
            std::ranges::copy(tier.normals, std::back_inserter(normals));
            std::ranges::copy(tier.tangents, std::back_inserter(tangents));
        }
    }
};

void run() {
    constexpr int rounds = 3;
    const Skirt skirt(100'000);
    const auto bake = [&] {
        test::onThreads(2, [&] { bakeVisibility({skirt.positions, skirt.normals, skirt.tangents, skirt.indices}); });
    };
    const std::clock_t start = std::clock();
    const double seconds = timeSideBySide({bake}, rounds).front();
    report(
        fmt::format("{} vertices and {} triangles, on two threads", skirt.positions.size(), skirt.indices.size() / 3),
        milliseconds(seconds), "under 2000 ms");
    report("the same in processor time",
           milliseconds(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / rounds));
}

const Benchmark visibility("visibility", run);

} // namespace
} // namespace nacre::bench
