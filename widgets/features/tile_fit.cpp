#include "widgets/features/tile_fit.h"

#include "core/stage/mesh_elements.h"

namespace nacre {
namespace {

/// Up to this many times more or fewer tiles than one, the defaults look as they were meant to.
constexpr double usualTileFactor = 2;
constexpr double misfitFactor = 4;
constexpr std::size_t mostTrianglesMeasured = 20'000;

double meanOf(const glm::dvec2& pair) {
    return std::sqrt(std::abs(pair.x * pair.y));
}

glm::dvec2 pairAt(const Block* block, const InputDefinition& input) {
    return std::get<Constant>(effectiveInput(block, input)).value;
}

bool isWithin(double ratio, double factor) {
    return ratio <= factor && ratio >= 1 / factor;
}

} // namespace

double uvSquaresAcross(const Mesh& mesh, std::optional<std::size_t> materialSlot) {
    const std::span uvs = streamOf<glm::vec2>(mesh, Attribute::Uv0);
    if (uvs.empty()) {
        return 1;
    }
    const std::span positions = positionsOf(mesh);
    const std::span triangles = trianglesOf(mesh);
    const std::size_t stride = triangles.size() / mostTrianglesMeasured + 1;
    double uvArea = 0;
    double area = 0;
    for (const MeshPart& part : mesh.parts) {
        const std::size_t count =
            materialSlot.value_or(part.materialSlot) == part.materialSlot ? part.indexCount / 3 : 0;
        for (std::size_t index = 0; index < count; index += stride) {
            const glm::uvec3 corners = triangles[part.firstIndex / 3 + index];
            uvArea += std::abs(
                glm::determinant(glm::dmat2(uvs[corners.y] - uvs[corners.x], uvs[corners.z] - uvs[corners.x])));
            area += glm::length(glm::cross(glm::dvec3(positions[corners.y] - positions[corners.x]),
                                           glm::dvec3(positions[corners.z] - positions[corners.x])));
        }
    }
    const double squares = 2 * mesh.radius * std::sqrt(uvArea / area);
    return std::isnormal(squares) ? squares : 1;
}

TileFit::TileFit(const Material& material, const Definition& feature, const Schema& schema, double squaresAcross)
    : m_feature(feature), m_block(material.find(BlockId{DefinitionKind::Feature, feature.id})) {
    const auto count = std::ranges::find(feature.inputs, TileRole::Count, &InputDefinition::tileRole);
    m_count = count == feature.inputs.end() ? nullptr : &*count;
    // A project may have a `uv` of its own.
    const Definition* uv = schema.find(DefinitionKind::Feature, "uv");
    if (const InputDefinition* tiling = isEnabled(material, *uv) ? uv->findInput("tiling") : nullptr;
        tiling != nullptr && tiling->type == ValueType::Vector2 && tiling->constantOnly) {
        m_tiling = pairAt(material.find(BlockId{DefinitionKind::Feature, uv->id}), *tiling);
    }
    m_tilesAcross = squaresAcross * meanOf(m_tiling);
}

bool TileFit::hasUsualTiles() const {
    return m_count == nullptr || !std::isnormal(m_tilesAcross) || isWithin(m_tilesAcross, usualTileFactor);
}

double TileFit::fittedCount() const {
    const double count = std::round(meanOf(pairAt(nullptr, *m_count)) / m_tilesAcross);
    return std::min(std::max(count, m_count->softRange.lowest), m_count->hardRange.highest);
}

std::optional<double> TileFit::misfit() const {
    if (hasUsualTiles()) {
        return std::nullopt;
    }
    const double count = meanOf(pairAt(m_block, *m_count));
    return isWithin(count / fittedCount(), misfitFactor) ? std::nullopt : std::optional(count * m_tilesAcross);
}

void TileFit::apply(MaterialEditor& editor) const {
    const BlockId block{DefinitionKind::Feature, m_feature.id};
    for (const InputDefinition& input : hasUsualTiles() ? std::span<const InputDefinition>() : m_feature.inputs) {
        if (input.tileRole == TileRole::Count) {
            editor.setInput({block, input.id}, Constant(fittedCount(), fittedCount()));
        } else if (input.tileRole == TileRole::Period) {
            // As many as the tiling, it closes around the mesh's seam. Fewer than are in sight, it would show as a
            // grid.
            const glm::dvec2 tiles = glm::max(glm::round(glm::abs(m_tiling)), glm::round(m_tilesAcross));
            const glm::dvec2 period = glm::clamp(tiles, input.hardRange.lowest, input.hardRange.highest);
            editor.setInput({block, input.id}, Constant(period.x, period.y));
        }
    }
}

} // namespace nacre
