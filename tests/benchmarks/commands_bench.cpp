// Every command as a whole process with Nacre's cache off, on a usual input and on one ten times as large.
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/measured_run.h"
#include "tests/benchmarks/wavy_sheet.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

#include <bit>
#include <fstream>

namespace nacre::bench {
namespace {

using namespace nacre::test;

struct Scale {
    int side = 0; ///< Of maps. A panorama is this wide, and a model has a fifth as many vertices along.
    int materials = 0;
};

/// Ten times the texels, the triangles and the materials. The larger side is no power of two.
constexpr std::array sizes{Scale{1024, 1000}, Scale{3240, 10000}};
constexpr int materialsPerSheetCard = 1000;

/// Without a Scratch's wait for the disk, which for thousands of files takes longer than all the commands.
void writeQuickly(const Path& file, const std::string& text) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file) << text;
}

void writeTextureSet(const Scratch& scratch, int side) {
    std::mt19937 random(1);
    const QImage grain = paint(
        side, side, [&](int x, int y) { return qRgb(110 + (x / 16 + pick(random, 8)) % 32, 120 + y / 16 % 16, 240); });
    const Path first = scratch.write("set/wall_diff.jpg", grain);
    for (const char* map : {"nor_gl", "rough", "ao", "metal"}) {
        std::filesystem::copy_file(first, scratch / fmt::format("set/wall_{}.jpg", map));
    }
}

/// Sixteen masters with features of their own, and in folders their instances, which change a value and share a
/// hundred images. Those in "lost" name images that are not there.
void writeProjects(const Scratch& scratch, int count) {
    constexpr int masters = 16;
    constexpr int images = 100;
    for (int index = 0; index < images; ++index) {
        scratch.write(fmt::format("project/maps/{}.png", index),
                      paint(16, 16, [&](int x, int y) { return qRgb(70 + index, 70 + 8 * x, 70 + 8 * y); }));
    }
    for (int index = 0; index < count; ++index) {
        std::string features =
            fmt::format(R"("surface": {{"roughness": {}, "baseColor": {{"texture": "../maps/{}.png"}}}})",
                        (index % 97 + 1) / 100.0, index % images);
        writeQuickly(scratch / fmt::format("lost/{}/{}.nmat", index / 200, index), nmat(features));
        for (int bit = 0; const char* feature : {"uv", "clearcoat", "emissive", "alpha"}) {
            features += index >= masters || (index >> bit++ & 1) == 0 ? "" : fmt::format(R"(, "{}": {{}})", feature);
        }
        const std::string text =
            index < masters ? nmat(features)
                            : fmt::format(R"({{"parent": "../0/{}", "features": {{{}}}}})", index % masters, features);
        writeQuickly(scratch / fmt::format("project/{}/{}.nmat", index / 200, index), text);
    }
    for (int index = 0; index < count / materialsPerSheetCard; ++index) {
        writeQuickly(scratch / fmt::format("few/{}.nmat", index),
                     nmat(fmt::format(R"("surface": {{"roughness": {}}})", (index + 1) / 50.0)));
    }
}

/// A noisy sky with a sun, as flat Radiance texels.
void writePanorama(const Scratch& scratch, int width) {
    std::mt19937 random(2);
    const int texels = width * (width / 2);
    std::string file = fmt::format("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {} +X {}\n", width / 2, width);
    for (int texel = 0; texel < texels; ++texel) {
        const bool isSun = texel == width * 150 + 300;
        for (const int byte : {128 + pick(random, 64), 160, 255 - texel / (texels / 127), isSun ? 145 : 128}) {
            file += static_cast<char>(byte);
        }
    }
    scratch.write("sky.hdr", file);
}

/// Each is what it is called, and its line. Later ones read what earlier ones wrote.
std::vector<std::pair<std::string, std::string>> commandsFor(const Scale& scale) {
    return {
        {"--version", "nacre --version"},
        {"schema", "nacre schema --json"},
        {"import, five maps", "nacre import set -o game"},
        {"texture, one map", "nacre texture set/wall_diff.jpg -o out.ktx2"},
        {"convert, five maps", "nacre convert game/wall.nmat --to spec-gloss -o other/wall.nmat"},
        {"render, five maps", "nacre render game/wall.nmat -o out.png"},
        {"export to glTF, five maps", "nacre export game/wall.nmat -o out.glb"},
        {"export, five maps", "nacre export game --textures desktop -o game.npack"},
        {"nacre-player, five maps", "nacre-player game.npack --material wall -o out.png"},
        {"import, a model", "nacre import model.obj -o models"},
        {"render, a model", "nacre render model.obj --size 256x256 -o out.png"},
        {"bake", fmt::format("nacre bake noise.nmat --node it --size {} -o out.png", scale.side)},
        {"bake-env", "nacre bake-env sky.hdr -o out.ktx2"},
        {"sky, 1024 and 4096 wide", fmt::format("nacre sky --size {} -o out.hdr", std::bit_ceil<unsigned>(scale.side))},
        {"sheet, 1 and 10 materials", "nacre sheet few -o out.png"},
        {"variants", "nacre variants project"},
        {"check", "nacre check project"},
        {"check, with every image missing", "! nacre check lost"},
        {"shaders", "nacre shaders project -o stages"},
        {"export", "nacre export project -o project.npack"},
        {"export, with a header and loose files", "nacre export project -o project.npack --header a.h --loose loose"},
        {"inspect", "nacre inspect project.npack --json"},
    };
}

void run() {
    const std::array<Scratch, sizes.size()> scratches;
    for (std::size_t size = 0; size < sizes.size(); ++size) {
        const Scratch& scratch = scratches[size];
        writeTextureSet(scratch, sizes[size].side);
        writePanorama(scratch, sizes[size].side);
        writeWavySheet(scratch, sizes[size].side / 5);
        writeProjects(scratch, sizes[size].materials);
        scratch.write("noise.nmat", nmat("", R"("it": {"type": "noise"})"));
    }
    fmt::print("  {:<40}{:^30}{:^30}{:>8}\n", "", "1024 texels, 1,000 materials", "3240, and 10,000", "CPU grew");
    for (std::size_t command = 0; command < commandsFor({}).size(); ++command) {
        std::array<Usage, sizes.size()> usages;
        fmt::print("  {:<40}", commandsFor({})[command].first);
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            const Usage& usage = usages[size] =
                measure(scratches[size], "export NACRE_CACHE_MB=0; " + commandsFor(sizes[size])[command].second);
            fmt::print("{:>6.2f} s, CPU {:>5.2f} s, {:>4.0f} MB", usage.seconds, usage.processorSeconds,
                       usage.peakMegabytes);
        }
        fmt::print("{:>7.1f}x\n", usages.back().processorSeconds / usages.front().processorSeconds);
        std::fflush(stdout);
    }
}

const Benchmark registration("commands", run);

} // namespace
} // namespace nacre::bench
