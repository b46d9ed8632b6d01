#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "app/nacre/sky_options.h"
#include "core/environment/baked_file.h"
#include "core/shading/cached_lighting.h"
#include "core/sky/sky_bake.h"

#include <nacre/texture.h>

namespace nacre {
namespace {

/// By how often the smallest is doubled.
constexpr Names<int, 7> sizeNames{{"16", "32", "64", "128", "256", "512", "1024"}};
static_assert(smallestEnvironmentSize << (sizeNames.all.size() - 1) == largestEnvironmentSize);

ExitStatus bakeEnvironment(const Arguments& arguments) {
    const Path output = arguments.output(".ktx2");
    const int doublings =
        optionValue("size", arguments.text("size", std::to_string(defaultEnvironmentSize)), sizeNames);
    const int size = smallestEnvironmentSize << doublings;
    requireSkyAmong(arguments, {arguments.operand});
    // The file has no lamp, so a sky keeps its sun in the maps.
    const Environment environment =
        arguments.operand == skyEnvironment
            ? prefilter(skyPanorama(readSky(arguments), std::max(4 * size, usualSkyWidth)), size)
            : cachedEnvironment(BuildCache::fromEnvironment(), arguments.operand, size);
    writeBakedEnvironment(output, environment);
    printResult(fmt::format("{0}: {1}x{1} cube, {2}, scale {3:.0f}\n", toUtf8(output), size,
                            counted(orThrow(readKtx2(environment.specular)).levels.size(), "level"),
                            environment.scale));
    return Done;
}

} // namespace

Command bakeEnvCommand() {
    return {"bake-env", "IN", "Prefilters a panorama, studio or sky into a KTX2 cube map, with its irradiance.",
            withSkyOptions(
                {{"output", "OUT.ktx2", "The cube map to write", 'o'},
                 {"size", "N",
                  fmt::format("The side of a face: {} ({})", fmt::join(sizeNames.all, ", "), defaultEnvironmentSize)}}),
            bakeEnvironment};
}

} // namespace nacre
