// How the texels of a file become those of the first level, and how they are averaged for the rest.
#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace nacre {

/// Values that are averaged just as they are stored.
template <typename Value>
struct PlainFilter {
    using Texel = Value;
    static Texel storedFromFile(Texel texel) { return texel; }
    static Texel meanFromFile(Texel texel) { return texel; }
    static Texel storedFromMean(Texel texel) { return texel; }
};

/// Normals are averaged as unit vectors; the shorter their mean, the wider they are spread (Toksvig 2005,
/// "Mipmapping Normal Maps"). The fourth value is averaged beside them.
struct NormalFilter {
    using Texel = glm::vec4;
    static constexpr float shortestSquared = 1e-8F;

    bool storesZ = true; ///< If not, the fourth value takes its place, and the shader works it out again.
    bool storesLostDetail = true;

    Texel storedFromFile(Texel texel) const {
        return storesZ ? Texel(glm::vec3(texel), 1) : stored(meanFromFile(texel), 1);
    }

    /// A map of two channels has no z, and its blue is 0. As in normalFromXyz of shaders/lib/inputs.glsl.
    static Texel meanFromFile(Texel texel) {
        constexpr float leastBlue = 0.25F;
        glm::vec3 vector = glm::vec3(texel) * 2.0F - 1.0F;
        if (texel.z < leastBlue) {
            vector.z = std::sqrt(std::max(1 - vector.x * vector.x - vector.y * vector.y, 0.0F));
        }
        return {directionOf(vector), texel.w};
    }

    Texel storedFromMean(Texel mean) const {
        return stored({directionOf(mean), mean.w}, storesLostDetail ? 1 - std::sqrt(lostAlphaSquared(mean)) : 1);
    }

    /// Fits a von Mises-Fisher lobe (Banerjee et al. 2005), whose sharpness is 2 / alpha^2.
    static float lostAlphaSquared(glm::vec3 mean) {
        const float lengthSquared = std::clamp(glm::dot(mean, mean), shortestSquared, 1.0F);
        return std::min(2 * (1 - lengthSquared) / (std::sqrt(lengthSquared) * (3 - lengthSquared)), 1.0F);
    }

    static glm::vec3 directionOf(glm::vec3 vector) {
        const float lengthSquared = glm::dot(vector, vector);
        return lengthSquared < shortestSquared ? glm::vec3(0, 0, 1) : vector * (1 / std::sqrt(lengthSquared));
    }

    Texel stored(Texel unit, float alpha) const {
        const glm::vec3 codes = glm::vec3(unit) * 0.5F + 0.5F;
        return {codes.x, codes.y, storesZ ? codes.z : unit.w, alpha};
    }
};

} // namespace nacre
