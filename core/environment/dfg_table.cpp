// The second half of the split sum (Karis 2013), for GGX with height-correlated Smith (Heitz 2014, "Understanding the
// Masking-Shadowing Function"). The half vectors that reflect above the horizon are bounded exactly, which leaves a
// smooth integrand that Gauss-Legendre quadrature settles in few points.
#include "core/environment/environment.h"

#include "core/texture/ktx2_writer.h"
#include "core/texture/raster.h"
#include "core/texture/texel_encoding.h"

#include <numbers>
#include <utility>

namespace nacre {
namespace {

using std::numbers::pi;

constexpr int tableSide = 64;
constexpr double leastViewCosine = 1e-4;
constexpr double leastAlpha = 1e-7;

/// A point of a quadrature rule over 0..1.
struct Node {
    double position;
    double weight;
};

/// Finds the roots of the Legendre polynomial by Newton's method.
std::vector<Node> gaussLegendre(int count) {
    constexpr int newtonSteps = 6;
    std::vector<Node> nodes;
    for (int root = 0; root < count; ++root) {
        double x = std::cos(pi * (root + 0.75) / (count + 0.5));
        double derivative = 0;
        for (int step = 0; step < newtonSteps; ++step) {
            double value = 1;
            double previous = 0;
            for (int degree = 1; degree <= count; ++degree) {
                previous = std::exchange(value, ((2 * degree - 1) * x * value - (degree - 1) * previous) / degree);
            }
            derivative = count * (x * value - previous) / (x * x - 1);
            x -= value / derivative;
        }
        nodes.push_back({(1 + x) / 2, 1 / ((1 - x * x) * derivative * derivative)});
    }
    return nodes;
}

const std::vector<Node> tiltRule = gaussLegendre(12);
const std::vector<Node> azimuthRule = gaussLegendre(6);

class AlbedoIntegral {
public:
    AlbedoIntegral(double viewCosine, double alpha)
        : m_viewCosine(viewCosine), m_viewSine(std::sqrt(1 - viewCosine * viewCosine)), m_alpha(alpha),
          m_viewMasking(maskingRoot(viewCosine)) {}

    /// The parts that f0 and f90 multiply.
    glm::dvec2 evaluate() const {
        // Up to the first tilt every azimuth reflects above the horizon; past the second none does.
        const double viewAngle = std::acos(m_viewCosine);
        const double wholeRings = stretch(pi / 4 - viewAngle / 2);
        const double lastRing = stretch(pi / 4 + viewAngle / 2);
        return overTilts(0, wholeRings) + overTilts(wholeRings, lastRing);
    }

private:
    /// In this angle the half vectors of any roughness have the density sin(2 angle).
    double stretch(double tilt) const { return std::atan2(std::tan(tilt), m_alpha); }

    double maskingRoot(double cosine) const {
        return std::sqrt(m_alpha * m_alpha + (1 - m_alpha * m_alpha) * cosine * cosine);
    }

    glm::dvec2 overTilts(double from, double to) const {
        glm::dvec2 sum(0);
        for (const Node& node : tiltRule) {
            const double tangent = std::tan(from + (to - from) * node.position);
            const double density = 2 * tangent / (1 + tangent * tangent);
            sum += node.weight * density * overRing(m_alpha * tangent);
        }
        return sum * (to - from);
    }

    /// The mean over the half vectors of one tilt.
    glm::dvec2 overRing(double tiltTangent) const {
        const double halfCosine = 1 / std::sqrt(1 + tiltTangent * tiltTangent);
        // V.H = along + across * cos(azimuth), and N.L is above 0 while V.H is above `least`.
        const double along = m_viewCosine * halfCosine;
        const double across = m_viewSine * tiltTangent * halfCosine;
        const double least = m_viewCosine / (2 * halfCosine);
        if (along + across <= least) {
            return glm::dvec2(0);
        }
        const double arc = along - across >= least ? pi : std::acos((least - along) / across);

        glm::dvec2 sum(0);
        for (const Node& node : azimuthRule) {
            const double viewDotHalf = along + across * std::cos(static_cast<float>(arc * node.position));
            const double lightCosine = 2 * viewDotHalf * halfCosine - m_viewCosine;
            const double visibility = 0.5 / (lightCosine * m_viewMasking + m_viewCosine * maskingRoot(lightCosine));
            const double grazing = 1 - viewDotHalf;
            const double fresnel = grazing * grazing * grazing * grazing * grazing;
            sum += node.weight * visibility * lightCosine * viewDotHalf * glm::dvec2(1 - fresnel, fresnel);
        }
        return sum * (4 / halfCosine * arc / pi);
    }

    double m_viewCosine;
    double m_viewSine;
    double m_alpha;
    double m_viewMasking;
};

const std::vector<Node> sheenElevationRule = gaussLegendre(16);
const std::vector<Node> sheenAzimuthRule = gaussLegendre(8);

/// Conty and Kulla 2017, "Production Friendly Microfacet Sheen BRDF", as shaders/features/sheen.glsl evaluates it.
class SheenIntegral {
public:
    explicit SheenIntegral(double alpha) : m_alpha(alpha) {
        // The lobe crowds toward the horizon, and so do the squares of the nodes.
        for (const Node& node : sheenElevationRule) {
            const double cosine = node.position * node.position;
            m_rings.push_back({cosine, lambda(cosine), 2 * node.position * node.weight});
        }
        for (const Node& node : sheenAzimuthRule) {
            m_azimuthCosines.push_back({std::cos(pi * node.position), node.weight});
        }
    }

    double evaluate(double viewCosine) const {
        const double viewMasking = 1 + lambda(viewCosine);
        double sum = 0;
        for (const Ring& ring : m_rings) {
            sum += ring.weight * overRing(viewCosine, ring.cosine) / (viewMasking + ring.lambda);
        }
        return sum * (2 + 1 / m_alpha) / (4 * viewCosine);
    }

private:
    struct Ring {
        double cosine;
        double lambda;
        double weight;
    };

    double lambda(double cosine) const {
        const auto fitted = [&](double rough, double smooth) {
            return std::lerp(rough, smooth, (1 - m_alpha) * (1 - m_alpha));
        };
        const auto curve = [&](double x) {
            return fitted(21.5473, 25.3245) / (1 + fitted(3.82987, 3.32435) * std::pow(x, fitted(0.19823, 0.16801))) +
                   fitted(-1.97760, -1.27393) * x + fitted(-4.32054, -4.85967);
        };
        return std::exp(cosine < 0.5 ? curve(cosine) : 2 * curve(0.5) - curve(1 - cosine));
    }

    /// The mean over the lights of one elevation, of the half vector's sine to the power of 1 / alpha.
    double overRing(double viewCosine, double lightCosine) const {
        const double sines = std::sqrt((1 - viewCosine * viewCosine) * (1 - lightCosine * lightCosine));
        const double height = viewCosine + lightCosine;
        double mean = 0;
        for (const Node& azimuth : m_azimuthCosines) {
            const double lengthSquared = 2 + 2 * (viewCosine * lightCosine + sines * azimuth.position);
            const auto sineSquared = static_cast<float>(std::max(1 - height * height / lengthSquared, 0.0));
            mean += azimuth.weight * std::pow(sineSquared, static_cast<float>(0.5 / m_alpha));
        }
        return mean;
    }

    double m_alpha;
    std::vector<Ring> m_rings;
    std::vector<Node> m_azimuthCosines;
};

double squaredPosition(int texel) {
    const double position = texel / (tableSide - 1.0);
    return position * position;
}

} // namespace

Blob buildDfgTable() {
    constexpr TextureFormat format = TextureFormat::Rgba16Float;
    Ktx2Writer writer({format, tableSide, tableSide});
    forEachRow<glm::vec4>(tableSide, tableSide, [&](int y, std::span<glm::vec4> row) {
        const double alpha = std::max(squaredPosition(y), leastAlpha);
        const SheenIntegral sheen(alpha);
        for (int x = 0; x < tableSide; ++x) {
            const double viewCosine = std::max(squaredPosition(x), leastViewCosine);
            row[x] = glm::vec4(AlbedoIntegral(viewCosine, alpha).evaluate(), sheen.evaluate(viewCosine), 1);
        }
        encodeTexels(format, floatsOf(row), writer.row(0, y));
    });
    return std::move(writer).finish();
}

} // namespace nacre
