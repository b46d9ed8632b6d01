// Bakes parts of a material's surface into textures. What a value depends on is found by small trial draws, so no node
// or feature has to declare it.
#pragma once

#include "core/bake/probe.h"
#include "core/bake/surface_program.h"
#include "core/bake/unfolding.h"
#include "core/texture/image.h"

namespace nacre {

/// An image that stands for some values, and how it must be read.
struct SurfaceBake {
    Image image;        ///< Four linear floats a texel.
    bool tiles = false; ///< It repeats under the subject's tiling, on any mesh. Otherwise it is for this mesh alone.
    int uvSet = 0;
    UvTransform fit; ///< Of one that does not tile: from the mesh's UV set to the image.

    bool overlaps = false;    ///< Parts of the mesh share texels, and should differ.
    bool followsView = false; ///< It is as seen head on,
    bool moves = false;       ///< and at time 0.
};

/// Owns an OpenGL context, so it is made, used and destroyed on one thread. It refers to its arguments. Throws Error.
class SurfaceBaker {
public:
    /// Where the mesh's own UVs overlap, a bake may give it new ones in `spareUvSet`.
    SurfaceBaker(const BakeSubject& subject, const Mesh& mesh, std::optional<int> spareUvSet)
        : m_subject(subject), m_mesh(mesh), m_spareUvSet(spareUvSet), m_fittedMesh(mesh) {}

    /// The mesh that the bakes so far are for.
    const Mesh& fittedMesh() const { return m_fittedMesh; }

    /// Chooses what the following calls are about.
    void select(const std::vector<BakedValue>& values);

    /// Those of the subject's switched features that make a difference.
    FeatureSet featuresAtWork();

    /// `side` is the longer one. Unless it is given, it follows the detail and the images that are read.
    SurfaceBake bake(std::optional<int> side);

private:
    using Texels = std::vector<glm::vec4>;

    /// `corner` and `size` are a window of an image of `whole` texels. Its rows run from the top.
    Texels draw(const Shading& shading, const std::shared_ptr<const Mesh>& flat, glm::ivec2 corner, glm::ivec2 size,
                glm::ivec2 whole, float time = 0);
    Texels trial(const Shading& shading, const std::shared_ptr<const Mesh>& flat, float time = 0);
    bool differs(const Shading& changed, float time = 0);
    bool tiles();
    bool overlaps(int uvSet);
    int chooseUvSet();
    Shading untiled(const Shading& shading) const;
    bool needsFinerTile();
    int usualSide(bool tiles);
    const Unfolding& unfolding(int uvSet);
    Image drawImage(Shading shading, const std::shared_ptr<const Mesh>& flat, glm::ivec2 size);

    const BakeSubject& m_subject;
    const Mesh& m_mesh;
    std::optional<int> m_spareUvSet;
    Mesh m_fittedMesh;
    Prober m_prober;
    std::map<int, Unfolding> m_unfoldings;
    Shading m_shading;
    bool m_holdsDirections = false;
    std::vector<std::pair<std::shared_ptr<const Mesh>, Texels>> m_usualTrials;
};

} // namespace nacre
