// What a constant or a texture gives a surface, a row at a time, as the shader would see it.
#pragma once

#include "core/convert/surface_inputs.h"
#include "core/texture/image_rows.h"

namespace nacre {

/// Linear and within 0..1, after channel, colour space, inversion and factor. A number is in all three components.
class InputTexels {
public:
    /// `image` stands for the input's file, and must outlive this. It is null for a constant.
    InputTexels(const SurfaceInput& input, const Image* image);

    /// 1 by 1 for a constant.
    glm::ivec2 size() const { return m_size; }
    /// Row `y` of a grid that is as wide as `row`, and `height` high. A smaller image is enlarged by its own sampler.
    void read(int y, int height, std::span<glm::vec3> row) const;

    /// Stops at the first texel that fails `test`.
    template <typename Test>
    bool all(const Test& test) const {
        std::vector<glm::vec3> row(m_size.x);
        for (int y = 0; y < m_size.y; ++y) {
            read(y, m_size.y, row);
            if (!std::ranges::all_of(row, test)) {
                return false;
            }
        }
        return true;
    }

private:
    void readEnlarged(int y, int height, std::span<glm::vec3> row) const;
    void readOwnRow(int y, std::span<glm::vec3> row) const;

    glm::ivec2 m_size{1};
    glm::vec3 m_factor{1}; ///< Or the constant.
    Sampler m_sampler;
    std::optional<ImageRows> m_rows;
};

/// The two colours of a surface, on the grid of the larger.
struct ColorTexels {
    Workflow workflow;
    InputTexels color;
    InputTexels reflection;

    glm::ivec2 size() const { return glm::max(color.size(), reflection.size()); }
};

/// Whether a texel of the one lies on the same part of a mesh as that of the other, and is blended as it is.
bool coincide(const TextureInput& first, const TextureInput& second);

} // namespace nacre
