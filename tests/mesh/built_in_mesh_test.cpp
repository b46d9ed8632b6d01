#include "core/mesh/drape.h"
#include "tests/mesh/mesh_view.h"

#include <glm/gtc/constants.hpp>

#include <set>

using namespace nacre;
using namespace nacre::test;

namespace {

/// The share of the surface on whose triangles `holds` is true of the UV axes.
float shareOfArea(const MeshView& view, const std::function<bool(const glm::mat2x3&)>& holds) {
    float whole = 0;
    float part = 0;
    for (std::size_t first = 0; first < view.indices.size(); first += 3) {
        const float area = glm::length(view.areaAt(first));
        whole += area;
        part += holds(view.uvAxesAt(first)) ? area : 0;
    }
    return part / whole;
}

} // namespace

class BuiltInMeshTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsSound_data() {
        QTest::addColumn<QString>("name");
        for (const std::string_view name : builtInMeshNames()) {
            QTest::newRow(std::string(name).c_str()) << QString::fromStdString(std::string(name));
        }
    }

    void eachIsSound() {
        QFETCH(QString, name);
        const MeshView view(name.toStdString());
        verifyWellFormed(view);
        QCOMPARE(view.mesh.name, name.toStdString());
        QCOMPARE(view.mesh.parts.size(), 1);
        QCOMPARE(view.mesh.parts[0].materialSlot, 0);
        QVERIFY(view.indices.size() / 3 <= 30'000);
        QCOMPARE(view.stream(Attribute::Uv3).data, view.stream(Attribute::Uv0).data);
        QCOMPARE(std::ranges::count(view.colors, glm::vec4(1)), view.positions.size());
        QCOMPARE(MeshView(name.toStdString()).stream(Attribute::Position).hash, view.stream(Attribute::Position).hash);
        for (const glm::vec3& position : view.positions) {
            QVERIFY(name == "plane" || glm::length(position) < 1.1F);
        }

        for (std::size_t first = 0; first < view.indices.size(); first += 3) {
            const glm::mat2x3 axes = view.uvAxesAt(first);
            for (const std::uint32_t vertex : view.indices.subspan(first, 3)) {
                QVERIFY(glm::dot(glm::normalize(view.areaAt(first)), view.normals[vertex]) > 0.7F);
                QVERIFY(glm::dot(axes[0], glm::vec3(view.tangents[vertex])) > 0);
                QVERIFY(glm::dot(axes[1], view.bitangent(vertex)) < 0);
                QVERIFY2(name == "cloth" || view.tangents[vertex].w == 1, "the image is mirrored");
            }
        }
    }

    void thePlaneHasItsImageOriginAtTheTopLeft() {
        const MeshView plane("plane");
        QCOMPARE(plane.positions.size(), 4);
        for (std::size_t vertex = 0; vertex < 4; ++vertex) {
            const glm::vec2 uv = plane.uvs[vertex];
            QVERIFY(isNear(plane.positions[vertex], {2 * uv.x - 1, 1 - 2 * uv.y, 0}));
            QVERIFY(isNear(plane.tangents[vertex], {1, 0, 0, 1}));
        }
    }

    void theSphereShowsTwoUprightSquaresWithItsSeamAtTheBack() {
        const MeshView sphere("sphere");
        VERIFY_NEAR(sphere.mesh.radius, 1, 1e-5);
        for (std::size_t vertex = 0; vertex < sphere.positions.size(); ++vertex) {
            const glm::vec2 angles = (sphere.uvs[vertex] - glm::vec2(1, 0)) * glm::pi<float>();
            const glm::vec3 expected(std::sin(angles.y) * std::sin(angles.x), std::cos(angles.y),
                                     std::sin(angles.y) * std::cos(angles.x));
            QVERIFY(isNear(sphere.positions[vertex], expected));
            QVERIFY(isNear(sphere.normals[vertex], expected));
        }
    }

    void solidsHaveNoCracks() {
        for (const std::string name : {"sphere", "cube", "cylinder"}) {
            const MeshView view(name);
            using Point = std::array<float, 3>;
            const auto pointAt = [&](std::size_t corner) {
                const glm::vec3 position = view.positions[view.indices[corner]];
                return Point{position.x, position.y, position.z};
            };
            std::set<std::pair<Point, Point>> edges;
            for (std::size_t corner = 0; corner < view.indices.size(); ++corner) {
                edges.emplace(pointAt(corner), pointAt(corner / 3 * 3 + (corner + 1) % 3));
            }
            for (const auto& [from, to] : edges) {
                QVERIFY2(edges.contains({to, from}), name.c_str());
            }
        }
    }

    void eachFaceOfTheCubeIsAWholeSquare() {
        const MeshView cube("cube");
        for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 0), glm::vec2(1, 1)}) {
            QCOMPARE(std::ranges::count_if(cube.uvs, [&](const glm::vec2& uv) { return isNear(uv, corner); }), 6);
        }
    }

    void theBallHasAnEvenTexelDensity() {
        const auto isEven = [](const glm::mat2x3& axes) {
            return std::abs(std::sqrt(glm::length(glm::cross(axes[0], axes[1]))) - 1.5F) < 0.35F;
        };
        QVERIFY(shareOfArea(MeshView("ball"), isEven) > 0.95F);
    }

    void theClothHasTwoSidesAndBarelyStretches() {
        const MeshView cloth("cloth");
        QCOMPARE(std::ranges::count(cloth.tangents, -1.0F, [](const glm::vec4& tangent) { return tangent.w; }) * 2,
                 cloth.tangents.size());
        const auto keepsItsLength = [](const glm::mat2x3& axes) {
            const glm::vec2 lengths(glm::length(axes[0]), glm::length(axes[1]));
            return glm::all(glm::lessThan(glm::abs(lengths / (Drape::width / 2) - 1.0F), glm::vec2(0.1F)));
        };
        QVERIFY(shareOfArea(cloth, keepsItsLength) > 0.95F);
    }

    void theClothDoesNotPassThroughItself() {
        const std::vector<glm::vec3> particles = drapeOverSphere().particles;
        const int count = Drape::size * Drape::size;
        float closest = Drape::width;
        for (int first = 0; first < count; ++first) {
            for (int second = 0; second < first; ++second) {
                const int rows = first / Drape::size - second / Drape::size;
                const int columns = std::abs(first % Drape::size - second % Drape::size);
                if (std::max(rows, columns) >= 4) {
                    closest = std::min(closest, glm::distance(particles[first], particles[second]));
                }
            }
        }
        QVERIFY(closest > Drape::width / (Drape::size - 1));
    }

    void anUnknownNameListsTheKnownOnes() {
        VERIFY_CONTAINS(
            errorFrom([] { loadMesh("shpere"); }),
            "shpere: is neither a model file nor a built-in mesh (sphere, ball, cloth, cube, cylinder, plane)");
    }
};

QTEST_GUILESS_MAIN(BuiltInMeshTest)
#include "built_in_mesh_test.moc"
