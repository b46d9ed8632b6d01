// Sizes a feature's pattern, which is counted by the tile, for the tiles that the model in the viewport shows.
#pragma once

#include "core/material/edits.h"

#include <nacre/mesh.h>

namespace nacre {

/// How many squares of the first UV set would span the mesh, as they lie on that slot's parts, or else on all.
/// It is 1 where the UVs cover nothing.
double uvSquaresAcross(const Mesh& mesh, std::optional<std::size_t> materialSlot);

class TileFit {
public:
    /// `material` is resolved, and `squaresAcross` that of the mesh that it is seen on.
    TileFit(const Material& material, const Definition& feature, const Schema& schema, double squaresAcross);

    /// How many of the pattern span the model, where the tiles make that far more or fewer than its default means.
    std::optional<double> misfit() const;
    /// Makes the pattern as large as its default is on an untiled mesh.
    void apply(MaterialEditor& editor) const;

private:
    bool hasUsualTiles() const;
    double fittedCount() const;

    const Definition& m_feature;
    const InputDefinition* m_count = nullptr; ///< Null for a feature with no such pattern.
    const Block* m_block;
    glm::dvec2 m_tiling{1};
    double m_tilesAcross = 1;
};

} // namespace nacre
