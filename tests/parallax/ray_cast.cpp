#include "tests/parallax/ray_cast.h"

#include "core/texture/image.h"

namespace nacre::test {
namespace {

constexpr int marchSteps = 1000;
constexpr int halvings = 12;

double heightAbove(const Relief& relief, glm::dvec3 point) {
    return point.z - (relief.height(planeUv(point)) - 1) * relief.worldDepth;
}

} // namespace

QImage paintHeights(int side, const HeightField& field) {
    QImage image(side, side, QImage::Format_Grayscale16);
    for (const glm::ivec2 texel : pixelsOf({side, side})) {
        const double height = field((glm::dvec2(texel) + 0.5) / static_cast<double>(side));
        reinterpret_cast<quint16*>(image.scanLine(texel.y))[texel.x] =
            static_cast<quint16>(std::lround(height * 65535));
    }
    return image;
}

HeightField loadHeights(const Path& file) {
    const Image image = loadImage(file);
    const glm::ivec2 size(image.width, image.height);
    std::vector<float> reds;
    for (const glm::ivec2 texel : pixelsOf(size)) {
        reds.push_back(image.at(texel.x, texel.y).r);
    }
    return [size, reds = std::move(reds)](glm::dvec2 uv) {
        const double x = (uv.x - std::floor(uv.x) + 1) * size.x - 0.5;
        const double y = (uv.y - std::floor(uv.y) + 1) * size.y - 0.5;
        const auto left = static_cast<int>(x);
        const auto top = static_cast<int>(y);
        const auto alongRow = [&](int row) {
            const float* values = &reds[static_cast<std::size_t>(row % size.y) * size.x];
            return glm::mix(values[left % size.x], values[(left + 1) % size.x], x - left);
        };
        return double{glm::mix(alongRow(top), alongRow(top + 1), y - top)};
    };
}

glm::dvec3 Relief::hit(const Ray& ray) const {
    glm::dvec3 stride = ray.direction * (worldDepth / -ray.direction.z / marchSteps);
    glm::dvec3 point = ray.onPlane();
    while (heightAbove(*this, point + stride) > 0) {
        point += stride;
    }
    for (int halving = 0; halving < halvings; ++halving) {
        stride /= 2;
        point += heightAbove(*this, point + stride) > 0 ? stride : glm::dvec3(0);
    }
    return point;
}

bool Relief::isLit(glm::dvec3 point, glm::dvec3 toLight) const {
    const glm::dvec3 stride = toLight * (worldDepth / toLight.z / marchSteps);
    for (point += stride; point.z < 0; point += stride) {
        if (heightAbove(*this, point) < 0) {
            return false;
        }
    }
    return true;
}

View slantedView(double degrees, SurfaceView shown, int side) {
    constexpr double distance = 6;
    constexpr float fovDegrees = 20;
    const glm::dvec2 heading(0.6, -0.8);
    const double angle = glm::radians(degrees);
    View view = viewFrom(distance * glm::dvec3(heading * std::sin(angle), std::cos(angle)), fovDegrees, side);
    view.surfaceView = shown;
    return view;
}

std::vector<glm::ivec2> pixelsOnPlane(const View& view, int step) {
    constexpr double clearOfEdge = 0.98;
    std::vector<glm::ivec2> pixels = pixelsOf(view.size, step);
    std::erase_if(pixels, [&](glm::ivec2 pixel) {
        const glm::dvec3 point = glm::abs(rayThrough(view, pixel).onPlane());
        return std::max(point.x, point.y) > clearOfEdge;
    });
    return pixels;
}

} // namespace nacre::test
