#include "app/nacre/commands.h"
#include "app/nacre/output.h"
#include "app/nacre/sky_options.h"
#include "core/sky/sky_bake.h"
#include "core/texture/float_image_file.h"

namespace nacre {
namespace {

/// By how often the narrowest is doubled.
constexpr Names<int, 6> widthNames{{"256", "512", "1024", "2048", "4096", "8192"}};
constexpr int narrowest = 256;

ExitStatus saveSky(const Arguments& arguments) {
    const Path output = fromUtf8(arguments.text("output"));
    if (!isFloatImageName(output)) {
        throw UsageError(fmt::format("-o takes a name that ends in .hdr or .exr, not \"{}\"", toUtf8(output)));
    }
    const int width =
        narrowest << optionValue("size", arguments.text("size", std::to_string(usualSkyWidth)), widthNames);
    saveFloatImage(skyPanorama(readSky(arguments), width), output);
    printResult(fmt::format("{}: {}x{}\n", toUtf8(output), width, width / 2));
    return Done;
}

} // namespace

Command skyCommand() {
    return {"sky", "", "Saves the procedural sky as an equirectangular .hdr or .exr, with its sun.",
            withSkyOptions({
                {"output", "OUT.hdr", "The panorama to write: .hdr or .exr", 'o'},
                {"size", "N", fmt::format("Its width: {} ({})", fmt::join(widthNames.all, ", "), usualSkyWidth)},
            }),
            saveSky};
}

} // namespace nacre
