#include "core/pack/pack_textures.h"

#include "core/pack/cached_assets.h"
#include "core/shading/problems.h"
#include "core/texture/atlas.h"
#include "core/texture/texture_shape.h"

#include <fmt/format.h>

#include <utility>

namespace nacre {

PackTextures::PackTextures(PackParts& parts, Path folder) : m_parts(parts), m_folder(std::move(folder)) {
    // In the order of first use: that of the paths would depend on where the project lies. One material's textures
    // share images, so they stay together where they can.
    constexpr std::size_t enough = 4;
    constexpr std::size_t most = 8;
    std::set<TextureRecipe> seen;
    const Path* lastMaterial = nullptr;
    parts.plan.forEachTexture([&](const Path& material, const TextureValue& texture) {
        if (seen.insert(texture.recipe).second) {
            const bool isNext = std::exchange(lastMaterial, &material) != &material;
            if (m_batches.empty() || m_batches.back().size() >= (isNext ? enough : most)) {
                m_batches.emplace_back();
            }
            m_batches.back().push_back(texture.recipe);
        }
    });
}

std::size_t PackTextures::count() const {
    std::size_t recipes = 0;
    for (const std::vector<TextureRecipe>& batch : m_batches) {
        recipes += batch.size();
    }
    return recipes;
}

std::set<Path> PackTextures::images() const {
    std::set<Path> files;
    for (const std::vector<TextureRecipe>& batch : m_batches) {
        for (const TextureRecipe& recipe : batch) {
            std::ranges::move(recipe.files(), std::inserter(files, files.end()));
        }
    }
    return files;
}

Diagnostics PackTextures::build(const BuildCache& cache, PackStream* stream,
                                const std::function<void(std::size_t)>& advance) {
    std::map<TextureRecipe, Diagnostic> failures;
    for (const std::vector<TextureRecipe>& batch : m_batches) {
        const std::vector<TextureCache::Outcome> outcomes = cachedTextures(cache, batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            if (const auto* failure = std::get_if<Diagnostic>(&outcomes[index])) {
                failures.emplace(batch[index], *failure);
            } else if (stream != nullptr) {
                add(batch[index], std::get<Blob>(outcomes[index]), *stream);
            }
        }
        advance(batch.size());
    }
    if (stream != nullptr) {
        for (const auto& [shape, sheet] : std::exchange(m_sheets, {})) {
            write(sheet, *stream);
        }
    }
    Diagnostics problems;
    m_parts.plan.forEachTexture([&](const Path& material, const TextureValue& texture) {
        if (const auto failure = failures.find(texture.recipe); failure != failures.end()) {
            std::ranges::move(textureProblems(material, texture, failure->second), std::back_inserter(problems));
        }
    });
    return problems;
}

void PackTextures::add(const TextureRecipe& recipe, const Blob& ktx2, PackStream& stream) {
    const std::string name = toUtf8(recipe.file.lexically_proximate(m_folder));
    if (!recipe.isTile) {
        write({{ktx2}, {{recipe, 0}}, name}, stream);
        return;
    }
    const TextureShape shape = shapeOf(orThrow(readKtx2(ktx2)));
    const auto sheet = m_sheets.try_emplace({shape.format, shape.width, shape.height}, Sheet{.name = name}).first;
    std::vector<Blob>& tiles = sheet->second.tiles;
    const auto cell = static_cast<int>(std::ranges::find(tiles, ktx2.hash, &Blob::hash) - tiles.begin());
    sheet->second.cells.emplace(recipe, cell);
    if (cell == std::ssize(tiles)) {
        tiles.push_back(ktx2);
    }
    if (tiles.size() == atlasCapacity(shape, recipe.largestSide)) {
        write(m_sheets.extract(sheet).mapped(), stream);
    }
}

void PackTextures::write(const Sheet& sheet, PackStream& stream) {
    const Atlas atlas = joinTiles(sheet.tiles);
    const std::size_t others = sheet.tiles.size() - 1;
    const std::size_t stored = stream.records().size();
    const std::uint32_t blob =
        stream.add(atlas.ktx2, {PackItem::Kind::Texture,
                                others == 0 ? sheet.name : fmt::format("{} and {} more", sheet.name, others)});
    m_formats[orThrow(readKtx2(atlas.ktx2)).format->format] += stream.records().size() - stored;
    for (const auto& [recipe, cell] : sheet.cells) {
        m_parts.textureBlobs.emplace(recipe, blob);
        if (recipe.isTile) {
            m_cornersAndSizes[recipe] = {atlas.cornerOf(cell), atlas.tileSize()};
        }
    }
}

void PackTextures::placeTiles() {
    const auto place = [&](VariantPlan::Setting& setting, const std::vector<TextureValue>& textures) {
        for (const std::size_t index : setting.textures) {
            if (const std::optional<std::size_t> corner = textures[index].cornerUniform) {
                if (const auto tile = m_cornersAndSizes.find(textures[index].recipe); tile != m_cornersAndSizes.end()) {
                    setting.values[*corner] = {tile->second.first, 0};
                    setting.values[*corner + 1] = {tile->second.second, 0};
                }
            }
        }
    };
    for (VariantPlan::PlannedMaterial& material : m_parts.plan.materials) {
        for (std::optional<VariantPlan::Setting>& setting : material.settings) {
            if (setting) {
                place(*setting, material.textures);
            }
        }
    }
}

} // namespace nacre
