// What a game pays: opening a large pack, a look-up, the library's size, and each feature's share of a frame.
#include "core/material/material_file.h"
#include "core/pack/export.h"
#include "core/runtime/pack_format.h"
#include "tests/benchmarks/bench.h"
#include "tests/cli/programs.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

#include <cstring>

namespace nacre::bench {
namespace {

using namespace nacre::test;

constexpr int materialCount = 10'000;

Path exportAll(const Project& project, const ExportOptions& options) {
    const Path file = project.folder / "game.npack";
    const Diagnostics problems = exportPack(project, file, options).problems;
    if (hasErrors(problems)) {
        throw Error({}, describeAll(problems).toStdString());
    }
    return file;
}

void writeMaps(const Scratch& scratch) {
    std::mt19937 random(1);
    scratch.write("map.png", paint(256, 256, [&](int x, int y) {
                      return qRgb(96 + x / 4 % 64 + pick(random, 8), 96 + y / 4 % 64, 232);
                  }));
}

std::string nameOf(int number) {
    return fmt::format("level{}/material{}", number % 50, number);
}

/// With all passes and keywords. Each has a texture, a runtime switch and values of its own, in eight feature sets.
Project largeProject(const Scratch& scratch) {
    writeMaps(scratch);
    scratch.write("nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward", "depth", "shadow"],
                                    "keywords": ["shadows", "fog", "skinning", "instancing"]}})");
    Project project = loadProject(scratch.folder());
    for (int number = 0; number < materialCount; ++number) {
        std::string features = fmt::format(R"("surface": {{"baseColor": {{"texture": "../map.png"}}, "roughness": {}}},
            "emissive": {{"intensity": {}, "switch": "runtime"}})",
                                           static_cast<double>(number) / materialCount, number % 7);
        int bit = 0;
        for (const char* feature : {"uv", "alpha", "clearcoat"}) {
            features += (number >> bit++ & 1) == 0 ? "" : fmt::format(R"(, "{}": {{}})", feature);
        }
        const Path file = project.folder / (nameOf(number) + ".nmat");
        project.put(file, parseMaterial(nmat(features), file));
    }
    return project;
}

std::string nanoseconds(double seconds) {
    return fmt::format("{:.0f} ns", seconds * 1e9);
}

void timeInstances(const Pack& pack) {
    std::vector<std::string> names;
    names.reserve(materialCount);
    for (int number = 0; number < materialCount; ++number) {
        names.push_back(nameOf(number));
    }
    std::ranges::shuffle(names, std::mt19937(2));
    std::vector<MaterialInstance> instances;
    const auto load = [&] {
        instances.clear();
        std::ranges::transform(names, std::back_inserter(instances),
                               [&](const std::string& name) { return orThrow(pack.material(name)); });
    };
    report("finding a material by name, the first time", nanoseconds(timeSideBySide({load}, 1)[0] / materialCount));
    report("  and again", nanoseconds(timeSideBySide({load})[0] / materialCount));

    const std::array keys{orThrow(pack.pipeline({.keywords = {"shadows", "fog"}})),
                          orThrow(pack.pipeline({.pass = "shadow"})),
                          orThrow(pack.pipeline({.keywords = {"skinning"}}))};
    const ParameterHandle intensity = orThrow(instances[0].parameter("features.emissive.intensity"));
    std::size_t done = 0;
    const auto onEach = [&](auto call, std::size_t among = materialCount) -> std::function<void()> {
        return [&, call, among] {
            for (std::size_t round = 0; round < materialCount / among; ++round) {
                for (MaterialInstance& instance : std::span(instances).first(among)) {
                    done += call(instance, keys[done % keys.size()]) ? 1 : throw Error({}, "a call failed");
                }
            }
        };
    };
    const auto lookUp = [](MaterialInstance& instance, const PipelineKey& key) {
        return instance.variant(key);
    };
    std::array<float, 256> block{};
    const std::vector<double> seconds = timeSideBySide({
        onEach(lookUp),
        onEach([&](MaterialInstance& instance, const PipelineKey&) { return instance.set(intensity, 2); }),
        onEach([](MaterialInstance& instance, const PipelineKey&) {
            return instance.set("features.emissive.intensity", 2);
        }),
        onEach([&](MaterialInstance& instance, const PipelineKey& key) {
            Result<MaterialVariant> variant = instance.variant(key);
            instance.writeUniforms(*variant, block.data());
            return variant;
        }),
        onEach(lookUp, 100),
    });
    report("a variant look-up, over all materials in random order", nanoseconds(seconds[0] / materialCount), "100 ns");
    report("  and writing its uniforms", nanoseconds(seconds[3] / materialCount));
    report("a look-up among a hundred, which stay in the cache", nanoseconds(seconds[4] / materialCount));
    report("setting a parameter by handle", nanoseconds(seconds[1] / materialCount));
    report("  by name", nanoseconds(seconds[2] / materialCount));
}

void timeReader() {
    const Scratch scratch;
    const Path file = exportAll(largeProject(scratch), {{}, {}});
    PackHeader header;
    std::memcpy(&header, readFile(file).data(), sizeof header);
    const std::vector<double> seconds =
        timeSideBySide({[&] { orThrow(Pack::open(file)); }, [&] { orThrow(orThrow(Pack::open(file)).verify()); }}, 9);
    report("opening and closing a pack of 10,000 materials", milliseconds(seconds[0]), "5 ms");
    report("  its index", fmt::format("{} KB", header.indexSize / 1000));
    report("  with verify(), which checks all that is otherwise put off", milliseconds(seconds[1]));
    timeInstances(orThrow(Pack::open(file)));
    report("both libraries whole, as a stripped shared object",
           fmt::format("{} KB", std::filesystem::file_size(fromUtf8(WHOLE_RUNTIME)) / 1000), "300 KB");
}

/// Each feature with a map where it needs one to do any work, and otherwise as it is when switched on.
void timeFeatures() {
    const std::vector<std::pair<std::string, std::string>> features{
        {"surface", ""},
        {"normal", R"("map": {"texture": "map.png"})"},
        {"emissive", ""},
        {"parallax", R"("height": {"texture": "map.png"})"},
        {"alpha", R"("mode": "blend", "opacity": 0.5)"},
        {"flow", R"("map": {"texture": "map.png"})"},
        {"clearcoat", ""},
        {"sheen", ""},
        {"anisotropy", ""},
        {"iridescence", ""},
        {"transmission", ""},
        {"glitter", ""},
        {"sequins", ""},
        {"weave", ""},
        {"rim", ""},
        {"wetness", ""},
        {"unlit", ""},
    };
    const Scratch scratch;
    writeMaps(scratch);
    scratch.write("nacre.json", R"({"targets": ["gl33"], "pipeline": {"passes": ["forward"], "keywords": []}})");
    for (const auto& [id, inputs] : features) {
        const std::string own = id == "surface" ? "" : fmt::format(R"(, "{}": {{{}}})", id, inputs);
        scratch.write(id + ".nmat", nmat(R"("surface": {"baseColor": {"texture": "map.png"}})" + own));
    }
    exportAll(loadProject(scratch.folder()), {{"plane"}, {"studio"}});
    for (const auto& [id, inputs] : features) {
        const std::string line =
            fmt::format("nacre-player game.npack --material {} --size 256x256 --eye 0,0,2 --fov 50 "
                        "--light 1,1,1 --wetness 1 --measure 9 -o out.png",
                        id);
        const double fastest = succeed(scratch, QString::fromStdString(line)).output.section(' ', 0, 0).toDouble();
        report(id == "surface" ? "the player's frame, 256 x 256, filled by a textured surface" : "  with " + id,
               milliseconds(fastest / 1000));
    }
}

const Benchmark reader("runtime", timeReader);
const Benchmark player("player", timeFeatures);

} // namespace
} // namespace nacre::bench
