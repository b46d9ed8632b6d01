// Exports materials as glTF: one whose images are copied and repacked, and two that are baked.
#include "core/gltf/gltf_export.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

namespace nacre::bench {
namespace {

Path writeTextureSet(const test::Scratch& scratch) {
    constexpr int side = 2048;
    std::mt19937 random;
    const QImage grain = test::paint(side, side, [&](int x, int y) {
        const int noise = test::pick(random, 16);
        return qRgb(x / 16 + noise, y / 16 + noise, 200 + noise);
    });
    for (const char* name : {"color.jpg", "rough.jpg", "metal.jpg", "normal.jpg"}) {
        scratch.write(name, grain);
    }
    return scratch.write("set.nmat", test::nmat(R"(
        "surface": {"baseColor": {"texture": "color.jpg"}, "roughness": {"texture": "rough.jpg"},
                    "metallic": {"texture": "metal.jpg"}},
        "normal": {"map": {"texture": "normal.jpg"}})"));
}

void run() {
    constexpr int rounds = 3;
    const test::Scratch scratch;
    const Path examples = fromUtf8(EXAMPLE_FOLDER) / "starter";
    for (const auto& [what, file] : {std::pair("four 2K JPEGs, two of them repacked", writeTextureSet(scratch)),
                                     std::pair("oak-planks, baked from nodes", examples / "oak-planks.nmat"),
                                     std::pair("denim, baked from features", examples / "costume/denim.nmat")}) {
        const GltfRequest request{loadProject(file), file, "sphere"};
        GltfReport result;
        const double seconds = timeSideBySide({[&] { result = exportGltf(request, scratch / "out.glb"); }}, rounds)[0];
        report(fmt::format("{}: {} textures, {:.1f} MB", what, result.textures.size(),
                           static_cast<double>(result.bytes) / 1e6),
               milliseconds(seconds));
    }
}

const Benchmark gltf("gltf", run);

} // namespace
} // namespace nacre::bench
