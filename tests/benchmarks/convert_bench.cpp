// Converting textures between the workflows, and reviewing a large project.
#include "core/convert/conversion.h"
#include "core/pack/export.h"
#include "core/review/review.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

using namespace nacre::test;

/// Grainy paint with bare stripes, as JPEG files.
void writeMaps(const Scratch& scratch, const std::string& name, int side) {
    std::mt19937 random(std::hash<std::string>()(name));
    const auto isBare = [](int x, int y) {
        return (x + y) / 96 % 3 == 0;
    };
    scratch.write(name + "-color.jpg", paint(side, side, [&](int x, int y) {
                      const int grain = pick(random, 24);
                      return isBare(x, y) ? qRgb(200 + grain, 200 + grain, 205 + grain)
                                          : qRgb(60 + grain, 110 + grain, 80 + grain);
                  }));
    scratch.write(name + "-orm.jpg", paint(side, side, [&](int x, int y) {
                      return qRgb(255, 100 + pick(random, 30), isBare(x, y) ? 255 : 0);
                  }));
}

std::string materialWith(const std::string& maps) {
    return nmat(fmt::format(R"("surface": {{"baseColor": {{"texture": "{0}-color.jpg"}},
        "metallic": {{"texture": "{0}-orm.jpg", "channel": "b"}}, "roughness": {{"texture": "{0}-orm.jpg", "channel": "g"}}}})",
                            maps));
}

void timeConversion() {
    constexpr int quickQuality = 80;
    const Scratch scratch;
    writeMaps(scratch, "plate", 2048);
    const Path file = scratch.write("plate.nmat", materialWith("plate"));
    const Project project = loadProject(file);
    const std::vector<double> seconds = timeSideBySide(
        {[&] { convertSurface(project, file, Workflow::SpecGloss); },
         [&] {
             for (const char* name : {"plate-color.jpg", "plate-orm.jpg"}) {
                 QImage(toQString(scratch / name)).save(toQString(scratch / "copy.png"), "png", quickQuality);
             }
         }},
        3);
    report("two 2K JPEG maps to two spec-gloss PNG files, with the error", milliseconds(seconds[0]));
    report("peer: Qt only saving the same two as quick PNG files", milliseconds(seconds[1]));
}

void timeReview() {
    constexpr int materials = 1000;
    constexpr int sets = 50;
    const Scratch scratch;
    for (int index = 0; index < materials; ++index) {
        const std::string maps = std::to_string(index % sets);
        if (index < sets) {
            writeMaps(scratch, maps, 512);
        }
        scratch.write(fmt::format("m{}.nmat", index), materialWith(maps));
    }
    const Project project = loadProject(scratch.folder());
    const auto reviewWith = [&](const BuildCache& cache) {
        ImageSamples samples(cache);
        reviewProject(project, samples);
    };
    ImageSamples kept;
    const std::vector<double> seconds =
        timeSideBySide({[&] { reviewWith({}); }, [&] { reviewWith(BuildCache(scratch / ".cache")); },
                        [&] { reviewProject(project, kept); }, [&] { checkProject(project); }},
                       3);
    report("PBR check of 1,000 textured materials, 100 images of 512: cold", milliseconds(seconds[0]));
    report("with the build cache", milliseconds(seconds[1]));
    report("again, as after an edit", milliseconds(seconds[2]));
    report("peer: the rest of check", milliseconds(seconds[3]));
}

const Benchmark registration("convert", [] {
    timeConversion();
    timeReview();
});

} // namespace
} // namespace nacre::bench
