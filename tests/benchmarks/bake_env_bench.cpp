// `nacre bake-env` beside Filament's cmgen: whole processes, and each result against a brute-force GGX integral.
#include "core/base/parallel.h"
#include "tests/benchmarks/bench.h"
#include "tests/environment/baked.h"
#include "tests/environment/panoramas.h"
#include "tests/environment/reference.h"

#include <QStandardPaths>
#include <fmt/format.h>

#include <numeric>
#include <random>

namespace nacre::bench {
namespace {

using namespace nacre::test;
namespace fs = std::filesystem;

constexpr int cubeSize = 256;
constexpr int samplesPerLevel = 48;

/// A texel of a rough level, and what the tool that made it says it stands for.
struct Sample {
    glm::dvec3 normal;
    double roughness;
    glm::dvec3 radiance;
};

/// The same places for both tools. `y` counts through the faces.
std::vector<Sample> sampleLevels(int levels, const std::function<Sample(int level, int x, int y)>& read) {
    std::mt19937 random(cubeSize);
    std::vector<Sample> samples;
    for (int level = 1; level < levels; ++level) {
        const unsigned size = cubeSize >> level;
        for (int index = 0; index < samplesPerLevel; ++index) {
            const auto x = static_cast<int>(random() % size);
            samples.push_back(read(level, x, static_cast<int>(random() % (std::uint_fast32_t{6} * size))));
        }
    }
    return samples;
}

std::vector<Sample> sampleNacre(const BakedFile& baked) {
    return sampleLevels(baked.specular.levels(), [&](int level, int x, int y) {
        return Sample{cubeDirection(x, y, cubeSize >> level), baked.roughness(level),
                      baked.specular.at(level, x, y) * baked.scale()};
    });
}

/// cmgen puts the panorama's middle on +Z and mirrors X, and has its own roughness for each level, which it prints.
std::vector<Sample> sampleCmgen(const Path& folder) {
    constexpr int levels = 5;
    constexpr std::array faces{"px", "nx", "py", "ny", "pz", "nz"};
    return sampleLevels(levels, [&](int level, int x, int y) {
        const int size = cubeSize >> level;
        const glm::dvec3 direction = cubeDirection(x, y, size);
        const Image face = loadImage(folder / fmt::format("m{}_{}.exr", level, faces.at(y / size)));
        return Sample{
            {direction.z, direction.y, -direction.x}, 1 - std::sqrt(1 - level / (levels - 1.0)), face.at(x, y % size)};
    });
}

/// Each as a share of the integral, in rising order.
std::vector<double> errorsOf(const std::vector<Sample>& samples, const ReferenceLight& source) {
    std::vector<double> errors(samples.size());
    parallelFor(samples.size(), [&](std::size_t index) {
        const glm::dvec3 expected = source.underLobe(samples[index].normal, samples[index].roughness);
        errors[index] = glm::distance(samples[index].radiance, expected) / glm::length(expected);
    });
    std::ranges::sort(errors);
    return errors;
}

void reportErrors(std::string_view tool, const std::vector<double>& errors, std::string_view target = {}) {
    const double mean = std::reduce(errors.begin(), errors.end()) / static_cast<double>(errors.size());
    report(fmt::format("  {} against the integral: median, mean, worst", tool),
           fmt::format("{:.2f}%, {:.2f}%, {:.2f}%", 100 * errors[errors.size() / 2], 100 * mean, 100 * errors.back()),
           target);
}

/// Returns the peak memory in mebibytes.
double bakeCold(const Scratch& scratch, const Path& panorama) {
    fs::remove_all(scratch / "cache");
    const BakeOutcome outcome = runBake(scratch, {toQString(panorama), "-o", "out.ktx2", "--size", "256"});
    if (outcome.status != 0) {
        throw Error(panorama, outcome.messages.toStdString());
    }
    return outcome.peakMebibytes;
}

void compare(const Scratch& scratch, const Path& panorama) {
    const double seconds = timeSideBySide({[&] { bakeCold(scratch, panorama); }}, 5).front();
    const BakedFile baked(scratch / "out.ktx2");
    const ReferenceLight source(loadImage(panorama));
    report(fmt::format("{}, cold cache, {} levels", toUtf8(panorama.filename()), baked.specular.levels()),
           milliseconds(seconds));
    reportErrors("nacre", errorsOf(sampleNacre(baked), source), "no more than cmgen");
    if (QStandardPaths::findExecutable("cmgen").isEmpty()) {
        report("  cmgen", "not installed");
        return;
    }
    const auto runCmgen = [&] {
        if (QProcess::execute("cmgen", {"--quiet", "--size=256", "--format=exr",
                                        "--ibl-ld=" + toQString(scratch / "cmgen"), toQString(panorama)}) != 0) {
            throw Error(panorama, "cmgen failed");
        }
    };
    const double peerSeconds = timeSideBySide({runCmgen}, 1).front();
    reportErrors("cmgen", errorsOf(sampleCmgen(scratch / "cmgen" / panorama.stem()), source));
    report("  cmgen --ibl-ld, and how many times as long",
           fmt::format("{}, {:.1f}x", milliseconds(peerSeconds), peerSeconds / seconds), "20x");
}

void timeLarge(const Scratch& scratch) {
    constexpr int enlargement = 8;
    const Image small = lamps(1024, 12);
    std::mt19937 random(enlargement);
    std::uniform_real_distribution<float> grain(0.9F, 1.1F);
    writeDwabPanorama(scratch / "large.exr", enlargement * small.width,
                      [&](int x, int y) { return small.at(x / enlargement, y / enlargement) * grain(random); });
    double peak = 0;
    const double seconds = timeSideBySide({[&] { peak = bakeCold(scratch, scratch / "large.exr"); }}, 1).front();
    report("8192x4096 DWAB, cold cache", fmt::format("{}, {:.0f} MiB at most", milliseconds(seconds), peak));
    const auto again = [&] {
        runBake(scratch, {"large.exr", "-o", "out.ktx2"});
    };
    report("8192x4096 DWAB, from the cache", milliseconds(timeSideBySide({again}, 3).front()));
}

void run() {
    const Scratch scratch;
    if (!qEnvironmentVariableIsEmpty("NACRE_CORPUS")) {
        for (const char* name :
             {"spruit_sunrise_1k_HDR.hdr", "lightroom_14b.hdr", "kloofendal_48d_partly_cloudy_1k.exr"}) {
            compare(scratch, corpus("environments") / name);
        }
    }
    writeRadiancePanorama(scratch / "lamps.hdr", lamps(1024, 11));
    compare(scratch, scratch / "lamps.hdr");
    timeLarge(scratch);
}

const Benchmark registration("bake-env", run);

} // namespace
} // namespace nacre::bench
