// The reference for parallax: rays in world space, marched in tiny steps against a height field under the plane mesh.
#pragma once

#include "tests/support/render_rig.h"

namespace nacre::test {

/// A height in 0..1 for each UV.
using HeightField = std::function<double(glm::dvec2 uv)>;

/// A square, 16-bit grey image of `field` at the texels' centres.
QImage paintHeights(int side, const HeightField& field);
/// The red channel of a file, repeating and filtered bilinearly.
HeightField loadHeights(const Path& file);

/// The solid that parallax stands in for.
struct Relief {
    HeightField height; ///< By the mesh's own UV.
    double worldDepth = 0.1;

    /// Where a ray from above first meets it.
    glm::dvec3 hit(const Ray& ray) const;
    bool isLit(glm::dvec3 point, glm::dvec3 toLight) const;
};

/// A feature and its node, which emit the first UV set. Emission is never negative, so 8 is added.
inline constexpr const char* showUv = R"("emissive": {"color": {"node": "uv"}})";
inline constexpr const char* uvNode = R"("uv": {"type": "uv", "offset": [8, 8]})";

inline glm::dvec2 shownUv(glm::dvec2 emission) {
    return emission - 8.0;
}

/// A view of the plane from `degrees` off its normal, on a heading that lies along neither U nor V.
View slantedView(double degrees, SurfaceView shown, int side);

/// Those of every `step`th pixel whose rays meet the plane mesh, clear of its edge.
std::vector<glm::ivec2> pixelsOnPlane(const View& view, int step);

} // namespace nacre::test
