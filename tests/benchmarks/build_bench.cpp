// Shader builds, cold and warm, beside the stock tools and Filament's compiler.
#include "core/compile/spirv/survey.h"
#include "core/compile/stage_compiler.h"
#include "core/material/material_file.h"
#include "core/shadergen/emit.h"
#include "core/shadergen/lower.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/measured_run.h"
#include "tests/support/materials.h"

#include <QRegularExpression>
#include <QThread>
#include <fmt/format.h>

#include <cstring>

namespace nacre::bench {
namespace {

using namespace nacre::test;
namespace fs = std::filesystem;

/// For one stage, with the options that Nacre uses.
constexpr std::string_view stockChain = R"sh(set -e
out=peer/${1##*/}
glslangValidator -V --quiet "$1" -o "$out.raw"
spirv-opt -O "$out.raw" -o "$out.spv"
spirv-cross "$out.spv" --version 330 --no-es --no-420pack-extension --output "$out.gl"
spirv-cross "$out.spv" --version 300 --es --output "$out.es"
spirv-cross "$out.spv" --hlsl --shader-model 50 --hlsl-flatten-matrix-vertex-input-semantics --output "$out.hlsl"
spirv-cross "$out.spv" --msl --msl-version 20100 --output "$out.metal"
)sh";

constexpr std::string_view filamentMaterial = R"(
material { name: Lit, shadingModel: lit, requires: [uv0], parameters: [{type: sampler2d, name: map}] }
fragment {
    void material(inout MaterialInputs material) {
        prepareMaterial(material);
        material.baseColor = texture(materialParams_map, getUV0());
    }
})";

constexpr std::string_view allTargets = "--targets gl33,gles30,vulkan,hlsl,metal";

std::string timesOf(const Usage& usage) {
    return fmt::format("{:.2f} s, CPU {:.2f} s", usage.seconds, usage.processorSeconds);
}

/// Both with their names stripped.
double spirvSizeRatio(const Scratch& scratch) {
    double own = 0;
    double stock = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(scratch / "stages")) {
        const Stage stage = entry.path().extension() == ".vert" ? Stage::Vertex : Stage::Fragment;
        own += static_cast<double>(orThrow(compileStage(stage, readText(entry.path()), {})).cost.codeBytes);
        const Bytes bytes = readFile((scratch / "peer" / entry.path().filename()) += ".spv");
        spirv::Words words(bytes.size() / sizeof(spirv::Word));
        std::memcpy(words.data(), bytes.data(), bytes.size());
        stock += static_cast<double>(bytesOf(spirv::withoutNames(words, spirv::decode(words))).size());
    }
    return own / stock;
}

/// Nacre's side is the whole export, with its textures, its pack and its writes to the cache.
void compareCold(const std::string& name, const Scratch& scratch) {
    const auto stages = measure(scratch, "nacre shaders project -o stages").output.count('\n');
    scratch.write("chain.sh", stockChain);
    const auto exportCold = [&] {
        fs::remove_all(scratch / "cache");
        return measure(scratch,
                       fmt::format("nacre export project -o game.npack {} --mesh none --env none", allTargets));
    };
    // The short run is the middle of three, around the long one.
    std::array own{exportCold(), Usage(), Usage()};
    const Usage stock = measure(
        scratch, fmt::format("mkdir peer && ls stages/* | xargs -n 1 -P {} sh chain.sh", QThread::idealThreadCount()));
    std::generate(own.begin() + 1, own.end(), exportCold);
    std::ranges::sort(own, {}, &Usage::seconds);
    report(fmt::format("{}: cold export of {} stages", name, stages), timesOf(own[1]));
    report("  peer: glslangValidator, spirv-opt -O, spirv-cross", timesOf(stock));
    report("  times as fast",
           fmt::format("{:.1f}, CPU {:.1f}", stock.seconds / own[1].seconds,
                       stock.processorSeconds / own[1].processorSeconds),
           "10");
    report("  SPIR-V size against the peer's", fmt::format("{:.3f}", spirvSizeRatio(scratch)), "at most 1.1");
    report("  CPU time for one shader in one target",
           milliseconds(own[1].processorSeconds / static_cast<double>(stages * std::ssize(targetNames.all))));
}

void measureFilament() {
    const Scratch scratch;
    scratch.write("lit.mat", filamentMaterial);
    const Usage usage = measure(scratch, "matc -a all -p all -o lit.filamat lit.mat");
    const auto shaders = measure(scratch, "matinfo lit.filamat").output.count(QRegularExpression(R"(\n +#\d+ )"));
    report(fmt::format("peer: Filament's matc, one lit material's {} shaders", shaders), timesOf(usage));
    report("  CPU time for one shader in one target",
           milliseconds(usage.processorSeconds / static_cast<double>(shaders)));
}

/// With static switches, and few enough textures for every target.
std::vector<Material> randomMaterials(const Scratch& scratch, std::size_t count, unsigned seed) {
    constexpr std::size_t mostTextures = 12;
    const Path image = scratch.write("map.png", paint(64, 64, [](int x, int y) { return qRgb(x * 4, y * 4, 200); }));
    const Schema& schema = *Schema::builtIn();
    std::vector<Material> materials;
    for (std::mt19937 random(seed); materials.size() < count;) {
        Material material = randomMaterial(random, image, 8);
        for (auto& [id, feature] : material.features) {
            feature.switchKind.reset();
        }
        if (emitProgram(lower(material, schema), forwardPipeline(schema)).layout.textures.size() <= mostTextures) {
            materials.push_back(std::move(material));
        }
    }
    return materials;
}

void runCold() {
    const Scratch starter;
    fs::copy(fromUtf8(EXAMPLE_FOLDER "/starter"), starter / "project", fs::copy_options::recursive);
    compareCold("the starter project", starter);

    const auto compareRandom = [](const std::string& name, std::size_t count, unsigned seed,
                                  std::string_view settings) {
        const Scratch scratch;
        for (int index = 0; const Material& material : randomMaterials(scratch, count, seed)) {
            saveMaterial(material, scratch / fmt::format("project/{}.nmat", index++));
        }
        scratch.write("project/nacre.json", settings);
        compareCold(fmt::format("{} random materials, {}", count, name), scratch);
    };
    compareRandom("4 keywords", 16, 6000,
                  R"({"pipeline": {"keywords": ["shadows", "fog", "skinning", "instancing"]}})");
    compareRandom("no keywords", 48, 7000, "{}");
    measureFilament();
}

/// The materials differ in their values, and fall into forty feature sets.
void runWarm() {
    const Scratch scratch;
    const std::vector<Material> kinds = randomMaterials(scratch, 40, 5000);
    scratch.write("project/nacre.json", R"({"pipeline": {"keywords": ["shadows", "fog"]}})");
    const auto write = [&](std::size_t index, double tiling) {
        Material material = kinds[index % kinds.size()];
        material.features["uv"].enabled = true;
        material.features["uv"].inputs["tiling"] = Constant(tiling, 1);
        saveMaterial(material, scratch / fmt::format("project/{}.nmat", index));
    };
    const std::string line = fmt::format("nacre export project -o game.npack {}", allTargets);
    for (std::size_t written = 0; const std::size_t count : {1000, 10000}) {
        for (; written < count; ++written) {
            write(written, static_cast<double>(written + 1));
        }
        fs::remove_all(scratch / "cache");
        const Usage cold = measure(scratch, line);
        write(0, 0.5 + static_cast<double>(count));
        const Usage warm = measure(scratch, line);
        const auto compiled = [](const Usage& usage) {
            return QRegularExpression(R"((\d+) compiled)").match(usage.output).captured(1).toStdString();
        };
        report(fmt::format("{} materials: cold export, {} stages compiled", count, compiled(cold)), timesOf(cold));
        report(fmt::format("  after one value changed, {} stages compiled", compiled(warm)), timesOf(warm),
               count == 1000 ? "none, under 1 s" : "linear");
        report("  its peak memory", fmt::format("{:.0f} MB", warm.peakMegabytes));
    }
}

/// It links each material's program, so the driver's cache starts empty too.
void runSheet() {
    const Scratch scratch;
    fs::copy(fromUtf8(EXAMPLE_FOLDER "/starter"), scratch / "project", fs::copy_options::recursive);
    for (const char* state : {"cold", "warm"}) {
        const Usage usage = measure(scratch, "MESA_SHADER_CACHE_DIR=$PWD/driver nacre sheet project -o sheet.png");
        report(fmt::format("a contact sheet of the starter project, {}", state), timesOf(usage));
        report("  its peak memory", fmt::format("{:.0f} MB", usage.peakMegabytes));
    }
}

const Benchmark cold("build", runCold);
const Benchmark warm("rebuild", runWarm);
const Benchmark sheet("sheet", runSheet);

} // namespace
} // namespace nacre::bench
