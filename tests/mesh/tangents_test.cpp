#include "core/mesh/model_geometry.h"
#include "core/mesh/tangents.h"
#include "core/mesh/topology.h"
#include "tests/mesh/mesh_view.h"
#include "tests/mesh/mikktspace_patch.h"

#include <random>

using namespace nacre;
using namespace nacre::test;

namespace {

/// Two quads that face +Z and share an edge. The right one has its U mirrored.
Geometry mirroredQuads() {
    Geometry quads;
    quads.positions = {{-1, 1, 0}, {0, 1, 0}, {1, 1, 0}, {-1, 0, 0}, {0, 0, 0}, {1, 0, 0}};
    quads.normals.assign(6, {0, 0, 1});
    quads.uvSets[0] = {{0, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {0, 1}};
    quads.indices = {0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2};
    return quads;
}

} // namespace

class TangentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDomeIsLitFromTheSameSideOnMirroredQuads() {
        Geometry quads = mirroredQuads();
        generateTangents(quads);
        QCOMPARE(quads.positions.size(), 8);
        for (std::size_t corner = 0; corner < quads.indices.size(); ++corner) {
            const std::uint32_t vertex = quads.indices[corner];
            // What a green-up map of a dome holds here, and where a dome on this quad really leans.
            const glm::vec2 texel = (quads.uvSets[0][vertex] - 0.5F) * glm::vec2(1, -1);
            const glm::vec3 lean = quads.positions[vertex] - glm::vec3(corner < 6 ? -0.5 : 0.5, 0.5, 0);
            const glm::vec3 tangent = quads.tangents[vertex];
            const glm::vec3 bitangent = glm::cross(quads.normals[vertex], tangent) * quads.tangents[vertex].w;
            QVERIFY(isNear(tangent * texel.x + bitangent * texel.y, lean));
        }
    }

    void theyAreThoseOfMikkTSpace() {
        Geometry patch{.indices = {patchIndices.begin(), patchIndices.end()}};
        for (const PatchVertex& vertex : patchVertices) {
            patch.positions.push_back(vertex.position);
            patch.normals.push_back(glm::normalize(vertex.normal));
            patch.uvSets[0].emplace_back(vertex.uv.x, 1 - vertex.uv.y);
        }
        generateTangents(patch);
        for (std::size_t corner = 0; corner < patchTangents.size(); ++corner) {
            VERIFY_NEAR(glm::distance(patch.tangents[patch.indices[corner]], patchTangents[corner]), 0, 1e-4);
        }
    }

    void missingNormalsAreSmoothButForSharpEdges() {
        // Three quads in a row: level, rising at 30 degrees, and then upright, which is 60 more.
        const glm::vec2 bend(std::sqrt(0.75F), 0.5F);
        Geometry strip;
        for (const glm::vec2 point : {glm::vec2(-1, 0), glm::vec2(0), bend, bend + glm::vec2(0, 1)}) {
            strip.positions.insert(strip.positions.end(), {{point.x, 0, point.y}, {point.x, 1, point.y}});
        }
        strip.indices = {0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3, 4, 6, 7, 4, 7, 5};
        generateNormals(strip, 50);
        weldVertices(strip);
        const auto leaning = [](float degrees) {
            return glm::vec3(-std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees)));
        };
        QCOMPARE(strip.positions.size(), 10);
        QVERIFY(isNear(strip.normals[strip.indices[0]], leaning(0)));
        QVERIFY(isNear(strip.normals[strip.indices[1]], leaning(15)));
        QVERIFY(isNear(strip.normals[strip.indices[2]], leaning(15)));
        QVERIFY(isNear(strip.normals[strip.indices[7]], leaning(30)));
        QVERIFY(isNear(strip.normals[strip.indices[12]], leaning(90)));
    }

    void trianglesCountByTheirAngleAndNotByTheirSize() {
        // At the origin, a right angle with U along +X meets a large half right angle with U along (1, 1).
        Geometry fan;
        fan.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-9, 9, 0}};
        fan.normals.assign(4, {0, 0, 1});
        fan.uvSets[0] = {{0, 0}, {1, 0}, {0, -1}, {-9, -18}};
        fan.indices = {0, 1, 2, 0, 2, 3};
        generateTangents(fan);
        const glm::vec3 expected = glm::normalize(2.0F * glm::vec3(1, 0, 0) + glm::normalize(glm::vec3(1, 1, 0)));
        QVERIFY(isNear(fan.tangents[0], glm::vec4(expected, 1)));
    }

    void unsharedVerticesGetTheSameTangentsAsSharedOnes() {
        const MeshView sphere("sphere");
        Geometry shared{.positions = {sphere.positions.begin(), sphere.positions.end()},
                        .normals = {sphere.normals.begin(), sphere.normals.end()},
                        .uvSets = {{{sphere.uvs.begin(), sphere.uvs.end()}}},
                        .indices = {sphere.indices.begin(), sphere.indices.end()}};
        Geometry loose = shared;
        gatherVertices(loose, shared.indices);
        std::iota(loose.indices.begin(), loose.indices.end(), 0);
        generateTangents(shared);
        generateTangents(loose);
        for (std::size_t corner = 0; corner < loose.indices.size(); ++corner) {
            QVERIFY(isNear(loose.tangents[loose.indices[corner]], shared.tangents[shared.indices[corner]]));
            QVERIFY(glm::dot(loose.tangents[corner], sphere.tangents[sphere.indices[corner]]) > 1.99F);
        }
    }

    void degenerateTrianglesAndUvsStillGiveAFrame() {
        std::mt19937 random(7);
        const auto few = [&] {
            return static_cast<float>(random() % 3) - 1;
        };
        const auto fewValues = [&] {
            return glm::vec3{few(), few(), few()};
        };
        for (int round = 0; round < 300; ++round) {
            Geometry soup;
            for (int vertex = 0; vertex < 8; ++vertex) {
                soup.positions.push_back(fewValues());
                soup.normals.push_back(directionOr(fewValues(), {0, 0, -1}));
                soup.uvSets[round % 2].emplace_back(fewValues());
            }
            std::generate_n(std::back_inserter(soup.indices), 30, [&] { return random() % 8; });
            const Geometry before = soup;
            generateTangents(soup);
            for (std::size_t corner = 0; corner < soup.indices.size(); ++corner) {
                const std::uint32_t vertex = soup.indices[corner];
                QCOMPARE(soup.positions[vertex], before.positions[before.indices[corner]]);
                VERIFY_NEAR(glm::length(glm::cross(glm::vec3(soup.tangents[vertex]), soup.normals[vertex])), 1, 1e-3);
                QCOMPARE(std::abs(soup.tangents[vertex].w), 1.0F);
            }
        }
    }

    void theyAgreeWithThoseOfRealFiles_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<double>("meanDegrees");
        QTest::newRow("mirror test") << "NormalTangentMirrorTest/NormalTangentMirrorTest.gltf" << 0.1;
        // Its tangents are not quite those of MikkTSpace.
        QTest::newRow("boom box") << "BoomBox/BoomBox.gltf" << 1.0;
    }

    void theyAgreeWithThoseOfRealFiles() {
        REQUIRE_CORPUS();
        QFETCH(QString, model);
        QFETCH(double, meanDegrees);
        const Path file = corpus("models/" + model.toStdString());
        const Geometry original = finishParts(readModelParts(file), file).at(0);
        Geometry regenerated = original;
        generateTangents(regenerated);
        std::vector<double> degrees;
        int wrongSigns = 0;
        for (std::size_t corner = 0; corner < original.indices.size(); ++corner) {
            const glm::dvec4 theirs = original.tangents[original.indices[corner]];
            const glm::dvec4 ours = regenerated.tangents[regenerated.indices[corner]];
            degrees.push_back(glm::degrees(2 * std::asin(std::min(glm::length(glm::dvec3(theirs - ours)) / 2, 1.0))));
            wrongSigns += theirs.w != ours.w ? 1 : 0;
        }
        std::ranges::sort(degrees);
        const double mean = std::reduce(degrees.begin(), degrees.end()) / static_cast<double>(degrees.size());
        qInfo("%zu corners: mean %.4f, 99th percentile %.4f, worst %.4f degrees; %d signs differ", degrees.size(), mean,
              degrees[degrees.size() * 99 / 100], degrees.back(), wrongSigns);
        VERIFY_NEAR(mean, 0, meanDegrees);
        QCOMPARE(wrongSigns, 0);
    }
};

QTEST_GUILESS_MAIN(TangentsTest)
#include "tangents_test.moc"
