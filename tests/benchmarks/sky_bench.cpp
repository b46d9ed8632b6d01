// The hemi-octahedral sky view against tables of the whole sphere that are as exact, and what a change of sky costs.
#include "core/base/luminance.h"
#include "core/sky/sky_bake.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/full_sphere_sky.h"

#include <fmt/format.h>
#include <tbb/global_control.h>

#include <ranges>

namespace nacre::bench {
namespace {

/// Relative, over every channel, direction and sun.
struct TableError {
    double rootMeanSquare = 0;
    double worst = 0;
};

/// Holds tables against marching each direction of the upper hemisphere.
class Judge {
public:
    explicit Judge(const Atmosphere& atmosphere) {
        constexpr int count = 3000;
        for (const float degrees : {60.0F, 20.0F, 4.0F}) {
            const glm::vec3 toSun(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0);
            Sun& sun = m_suns.emplace_back(Sun{toSun});
            for (int index = 0; index < count; ++index) {
                const float rise = (static_cast<float>(index) + 0.5F) / count;
                const float heading = 2.399963F * static_cast<float>(index);
                const glm::vec2 level = glm::vec2(std::cos(heading), std::sin(heading)) * std::sqrt(1 - rise * rise);
                const glm::vec3 direction(level.x, rise, level.y);
                sun.samples.emplace_back(direction,
                                         atmosphere.march(direction, toSun).radiance(glm::dot(direction, toSun)));
            }
        }
    }

    template <typename MakeTable>
    TableError errorOf(const MakeTable& make) const {
        TableError error;
        for (const Sun& sun : m_suns) {
            const auto table = make(sun.direction);
            for (const auto& [direction, radiance] : sun.samples) {
                const glm::vec3 off = glm::abs(table.radiance(direction) / radiance - 1.0F);
                error.rootMeanSquare +=
                    glm::dot(off, off) / static_cast<double>(3 * sun.samples.size() * m_suns.size());
                error.worst = std::max<double>(error.worst, largestOf(off));
            }
        }
        error.rootMeanSquare = std::sqrt(error.rootMeanSquare);
        return error;
    }

private:
    struct Sun {
        glm::vec3 direction;
        std::vector<std::pair<glm::vec3, glm::vec3>> samples;
    };

    std::vector<Sun> m_suns;
};

glm::ivec2 sizeOf(int height, double aspect) {
    return {static_cast<int>(std::lround(height * aspect)), height};
}

/// The smallest of those shapes that is no worse than `allowed`.
template <typename Texel>
glm::ivec2 smallestPeer(const Atmosphere& atmosphere, const Judge& judge, std::initializer_list<double> aspects,
                        double TableError::* measure, double allowed) {
    std::vector<glm::ivec2> sizes;
    sizes.reserve(aspects.size());
    for (const double aspect : aspects) {
        const auto isWorse = [&](int half) {
            const auto make = [&](glm::vec3 toSun) {
                return LatitudeLongitudeSky<Texel>(atmosphere, toSun, sizeOf(2 * half + 1, aspect));
            };
            return judge.errorOf(make).*measure > allowed;
        };
        sizes.push_back(sizeOf(2 * *std::ranges::partition_point(std::views::iota(16, 80), isWorse) + 1, aspect));
    }
    return std::ranges::min(sizes, {}, [](glm::ivec2 size) { return size.x * size.y; });
}

void compareTables() {
    constexpr double publishedAspect = 192.0 / 108;
    const Atmosphere atmosphere(SkySettings().haze);
    const Judge judge(atmosphere);
    const TableError own = judge.errorOf([&](glm::vec3 toSun) { return SkyView(atmosphere, toSun); });
    report(fmt::format("hemi-octahedral, {0}x{0}: RMS and worst error", SkyView::usualSide),
           fmt::format("{:.2f}%, {:.1f}%", 100 * own.rootMeanSquare, 100 * own.worst));
    for (const auto& [name, measure] : {std::pair{"RMS", &TableError::rootMeanSquare}, {"worst", &TableError::worst}}) {
        const double allowed = own.*measure;
        const glm::ivec2 published = smallestPeer<glm::vec3>(atmosphere, judge, {publishedAspect}, measure, allowed);
        const glm::ivec2 tuned = smallestPeer<glm::vec3>(atmosphere, judge, {0.35, 0.5, 0.7}, measure, allowed);
        const glm::ivec2 alike = smallestPeer<AirLight>(atmosphere, judge, {0.15, 0.25, 0.35}, measure, allowed);
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        const glm::vec3 toSun(0.8F, 0.6F, 0);
        const std::vector<double> seconds =
            timeSideBySide({[&] { std::ignore = SkyView(atmosphere, toSun); },
                            [&] { std::ignore = LatitudeLongitudeSky<glm::vec3>(atmosphere, toSun, published); },
                            [&] { std::ignore = LatitudeLongitudeSky<glm::vec3>(atmosphere, toSun, tuned); },
                            [&] { std::ignore = LatitudeLongitudeSky<AirLight>(atmosphere, toSun, alike); }});
        const auto compare = [&](std::string_view peer, glm::ivec2 size, double peerSeconds) {
            constexpr double ownRays = SkyView::usualSide * (SkyView::usualSide + 1) / 2.0;
            report(fmt::format("    {}, {}x{}", peer, size.x, size.y),
                   fmt::format("{:.2f}, in rays {:.2f}", seconds[0] / peerSeconds, ownRays / (size.x * size.y)), "0.5");
        };
        report(fmt::format("its cost against a full sphere of equal {} error", name), milliseconds(seconds[0]));
        compare("in Hillaire's proportions", published, seconds[1]);
        compare("in the proportions that suit this sky best", tuned, seconds[2]);
        compare("the same, if it too holds the sun's glow apart", alike, seconds[3]);
    }
}

void run() {
    compareTables();
    const std::vector<double> seconds =
        timeSideBySide({[] { std::ignore = Atmosphere(0.5F); }, [] { draftSky({}); },
                        [] { draftSky({.clouds = {.coverage = 0.4F}}); }, [] { bakeSky({}); }},
                       5);
    report("the tables that both share, after a change of haze", milliseconds(seconds[0]));
    report("a draft of a clear sky", milliseconds(seconds[1]));
    report("a draft with clouds", milliseconds(seconds[2]));
    report("a clear sky in full", milliseconds(seconds[3]));
}

const Benchmark sky("sky", run);

} // namespace
} // namespace nacre::bench
