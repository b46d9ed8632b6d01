#include "core/variants/texture_budgets.h"

#include "core/texture/texture_shape.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr double bytesPerMegabyte = 1e6;

/// An image that cannot be read takes nothing here. It is reported where it is built.
TextureShape shapeOrNothing(const TextureRecipe& recipe) {
    try {
        return shippedShape(recipe);
    } catch (const Error&) {
        return {.levels = 0};
    }
}

std::string describe(const TextureShape& shape) {
    return fmt::format("{}x{} {}, {:.1f} MB", shape.width, shape.height, findTextureFormat(shape.format)->name,
                       static_cast<double>(memoryBytes(shape)) / bytesPerMegabyte);
}

void checkMaterial(const LedgerEntry& entry, const std::map<TextureRecipe, TextureShape>& shapes,
                   const ProjectSettings& settings, Diagnostics& problems) {
    std::set<TextureRecipe> counted;
    std::size_t bytes = 0;
    std::size_t mostBytes = 0;
    std::string largest;
    for (const auto& [place, texture] : entry.maps) {
        const TextureShape& shape = shapes.at(texture.recipe);
        if (const int most = settings.textureSideBudget.value_or(largestImageSide);
            std::max(shape.width, shape.height) > most) {
            problems.push_back(
                {Severity::Error, entry.file, place,
                 fmt::format("its texture ships as {}; the budget is {} on a side", describe(shape), most)});
        }
        bytes += counted.insert(texture.recipe).second ? memoryBytes(shape) : 0;
        if (memoryBytes(shape) > mostBytes) {
            mostBytes = memoryBytes(shape);
            largest = fmt::format("{} ({})", place, describe(shape));
        }
    }
    const double megabytes = static_cast<double>(bytes) / bytesPerMegabyte;
    if (const std::optional<int> budget = settings.textureMegabyteBudget; budget && megabytes > *budget) {
        problems.push_back({Severity::Error, entry.file, "",
                            fmt::format("its textures take {:.1f} MB; the budget is {} MB. The largest is {}",
                                        megabytes, *budget, largest)});
    }
}

} // namespace

Diagnostics textureBudgetProblems(const VariantLedger& ledger) {
    const ProjectSettings& settings = ledger.project().settings;
    Diagnostics problems;
    if (!settings.textureMegabyteBudget && !settings.textureSideBudget) {
        return problems;
    }
    std::map<TextureRecipe, TextureShape> shapes;
    for (const auto& entry : ledger.entries()) {
        for (const auto& [place, texture] : entry->maps) {
            if (!shapes.contains(texture.recipe)) {
                shapes.emplace(texture.recipe, shapeOrNothing(texture.recipe));
            }
        }
        checkMaterial(*entry, shapes, settings, problems);
    }
    return problems;
}

} // namespace nacre
