#include "core/mesh/test_chart.h"

#include "core/mesh/assemble.h"
#include "core/mesh/built_in.h"

#include <glm/gtc/matrix_transform.hpp>

namespace nacre {

Mesh makeTestChart() {
    constexpr double middleRadius = 0.37;
    constexpr double outerRadius = 0.29;
    constexpr double ringRadius = 0.71;
    const Geometry sphere = makeSphere();
    std::vector<Geometry> balls;
    const auto add = [&](const glm::dvec3& center, double radius) {
        Geometry& ball = balls.emplace_back(sphere);
        transform(ball, glm::scale(glm::translate(glm::dmat4(1), center), glm::dvec3(radius)));
        ball.materialSlot = static_cast<std::uint32_t>(balls.size() - 1);
    };
    add({}, middleRadius);
    for (const double degrees : {150, 90, 30, 210, 270, 330}) {
        const double angle = glm::radians(degrees);
        add(ringRadius * glm::dvec3(std::cos(angle), std::sin(angle), 0), outerRadius);
    }
    return assembleMesh(testChartName, std::move(balls));
}

} // namespace nacre
