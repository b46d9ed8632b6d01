// The rim light, and the bake that keeps it out of folds. The rays that judge it are not Embree's.
#include "core/character/visibility.h"
#include "core/mesh/mesh.h"
#include "core/shading/baked_mesh.h"
#include "tests/character/playing.h"
#include "tests/character/ray_casts.h"
#include "tests/texture/thread_count.h"

#include <fmt/format.h>
#include <glm/gtx/rotate_vector.hpp>

using namespace nacre;
using namespace nacre::test;

namespace {

glm::vec3 lampAt(float angleDegrees, float elevationDegrees) {
    const glm::vec3 raised = glm::rotateX(glm::vec3(0, 0, 1), -glm::radians(elevationDegrees));
    return glm::rotateY(raised, glm::radians(angleDegrees));
}

/// Whether a ray cast finds the lamp hidden from what a pixel shows.
bool isInShadow(const TriangleTree& tree, const Ray& sight, const glm::vec3& toLamp) {
    const std::optional<Landing> seen = land(tree, sight);
    return seen && land(tree, {seen->point, toLamp});
}

bool hasVisibility(const Mesh& mesh) {
    return std::ranges::count(mesh.streams, Attribute::Visibility, &VertexStream::attribute) > 0;
}

Scene withoutBake(Scene scene) {
    Mesh mesh = *scene.mesh;
    std::erase_if(mesh.streams, [](const VertexStream& stream) { return stream.attribute == Attribute::Visibility; });
    scene.mesh = std::make_shared<const Mesh>(std::move(mesh));
    return scene;
}

/// A floor, and a wall that rises from its edge at x = 0. Vertex 0 is the floor's, at the foot of the wall.
struct Corner {
    std::vector<glm::vec3> positions{{0, 0, 0}, {1, 0, -1}, {1, 0, 1}, {0, -9, -99}, {0, 99, 0}, {0, -9, 99}};
    std::vector<glm::vec3> normals{{0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {1, 0, 0}, {1, 0, 0}, {1, 0, 0}};
    std::vector<glm::vec4> tangents = std::vector(6, glm::vec4(0, 0, 1, 1));
    std::vector<std::uint32_t> indices{0, 2, 1, 3, 4, 5};

    std::vector<glm::vec4> bake() const { return bakeVisibility({positions, normals, tangents, indices}); }
};

} // namespace

class RimTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

    /// With no other light.
    Scene rimOn(const std::string& mesh, const std::string& inputs) {
        Scene scene = m_rig.scene(nmat(R"("surface": {"baseColor": [1, 0.5, 0]}, "rim": {)" + inputs + "}"), mesh);
        scene.environment.scale = 0;
        return scene;
    }

private Q_SLOTS:
    void theRimOfASphereFollowsItsFormula_data() {
        QTest::addColumn<bool>("followsCamera");
        QTest::newRow("with the camera") << true;
        QTest::newRow("in the world") << false;
    }

    void theRimOfASphereFollowsItsFormula() {
        QFETCH(bool, followsCamera);
        const Scene scene = rimOn("sphere", fmt::format(R"("color": [0.5, 1, 1], "intensity": 2, "tint": 0.5,
            "width": 0.9, "softness": 0.7, "angle": 110, "elevation": 25, "mirror": 0.25, "followsCamera": {})",
                                                        followsCamera));
        const View view = viewFrom(4.0F * lampAt(40, 15), 32, 96);
        const LinearImage image = m_rig.linear(scene, view);
        const float front = followsCamera ? 40 : 0;
        double brightest = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            const Ray ray = rayThrough(view, pixel);
            const glm::dvec3 normal = ray.onSphere().value_or(glm::dvec3(0));
            if (const double facing = -glm::dot(normal, ray.direction); facing > 0.25) {
                const auto from = [&](float angle) {
                    return std::max(glm::dot(normal, glm::dvec3(lampAt(front + angle, 25))), 0.0);
                };
                const double light = (from(110) + from(-110) / 4) * (1 - glm::smoothstep(0.27, 0.9, facing));
                VERIFY_COLOR(image.at(pixel), glm::dvec3(1, 1.5, 1) * light, 0.02);
                brightest = std::max(brightest, light);
            }
        }
        QVERIFY(brightest > 0.5);
    }

    void theBakeRemovesLeakedLightAndKeepsTheRest_data() {
        QTest::addColumn<QString>("mesh");
        QTest::newRow("cloth") << "cloth";
        QTest::newRow("ball") << "ball";
    }

    void theBakeRemovesLeakedLightAndKeepsTheRest() {
        QFETCH(QString, mesh);
        const TriangleTree tree = treeOf(loadMesh(mesh.toStdString()));
        glm::dvec2 leaked(0); // Without the bake, and with it.
        glm::dvec2 rightful(0);
        for (const glm::vec3 setUp : {glm::vec3(0, 120, 20), {75, -135, 10}, {160, 150, 35}, {250, -105, 0}}) {
            const Scene scene =
                rimOn(mesh.toStdString(), fmt::format(R"("angle": {}, "elevation": {})", setUp.y, setUp.z));
            const View view = viewFrom(3.5F * lampAt(setUp.x, 12), 40, 160);
            const LinearImage plain = m_rig.linear(withoutBake(scene), view);
            const LinearImage baked = m_rig.linear(scene, view);
            for (const glm::ivec2 pixel : pixelsOf(view.size)) {
                if (const glm::dvec2 light(plain.at(pixel).r, baked.at(pixel).r); light.x > 0) {
                    const bool isLeak = isInShadow(tree, rayThrough(view, pixel), lampAt(setUp.x + setUp.y, setUp.z));
                    (isLeak ? leaked : rightful) += light;
                }
            }
        }
        const double removed = 1 - leaked.y / leaked.x;
        const double lost = 1 - rightful.y / rightful.x;
        qInfo("%.1f%% of the light leaks; the bake removes %.1f%% of that, and %.1f%% of the rest",
              100 * leaked.x / (leaked.x + rightful.x), 100 * removed, 100 * lost);
        QVERIFY(leaked.x > rightful.x / 10);
        QVERIFY(removed >= 0.8);
        QVERIFY(lost <= 0.15);
    }

    void aMeshThatIsNotBakedHidesNothing() {
        const View view = viewFrom({0, 1, 3}, 45, 64);
        const Scene scene = rimOn("cloth", "");
        const LinearImage baked = m_rig.linear(scene, view);
        const LinearImage plain = m_rig.linear(withoutBake(scene), view);
        QVERIFY(largestDifference(plain, baked) > 0.3);
        VERIFY_NEAR(largestDifference(plain, m_rig.linear(rimOn("cloth", R"("shadowing": 0)"), view)), 0, 1e-6);
    }

    void aConvexMeshHidesNothing() {
        for (const char* name : {"sphere", "cube", "cylinder", "plane"}) {
            const Mesh mesh = loadMesh(name);
            const std::vector<glm::vec4> baked = bakeVisibility(arraysOf(mesh));
            QCOMPARE(std::ranges::count(baked, nothingHidden), std::ssize(arraysOf(mesh).positions));
        }
    }

    void aWallHidesHalfOfTheSkyAtAnySizeAndOnMirroredUvs() {
        for (const float scale : {1e-6F, 1.0F, 1e6F}) {
            for (const float handedness : {1.0F, -1.0F}) {
                Corner corner;
                std::ranges::for_each(corner.positions,
                                      [&](glm::vec3& position) { position = (position + 50.0F) * scale; });
                corner.tangents[0].w = handedness;
                // A step from 0 to 1 along the bitangent has the best line 1/2 + 3y/4.
                const glm::vec4 fit = corner.bake().front();
                VERIFY_NEAR(glm::distance(fit, glm::vec4(0, 0.75F * handedness, 0, 0.5F)), 0, 0.08);
            }
        }
    }

    void brokenMeshesAreRefusedOrSurvived() {
        Corner corner;
        corner.normals[1] = {};
        corner.positions[2].x = std::numeric_limits<float>::quiet_NaN();
        for (const glm::vec4& fit : corner.bake()) {
            QVERIFY(std::isfinite(glm::length(fit)));
        }
        std::ranges::fill(corner.positions, glm::vec3(1));
        QCOMPARE(std::ranges::count(corner.bake(), nothingHidden), 6);
        QVERIFY(bakeVisibility({}).empty());
        corner.indices.back() = 6;
        VERIFY_CONTAINS(errorFrom([&] { corner.bake(); }), "three of the mesh's vertices");
        corner.tangents.clear();
        VERIFY_CONTAINS(errorFrom([&] { corner.bake(); }), "a tangent");
    }

    void theBytesAreTheSameOnAnyNumberOfThreads() {
        const Mesh mesh = loadMesh("cloth");
        const auto bake = [&] {
            return hashBytes(bytesOf(bakeVisibility(arraysOf(mesh))));
        };
        QCOMPARE(onThreads(1, bake), onThreads(5, bake));
    }

    void theBakeRunsOnlyWhenNeededAndIsRemembered() {
        QVERIFY(!hasVisibility(*m_rig.scene(nmat(R"("rim": {"enabled": false})"), "cube").mesh));
        QVERIFY(!hasVisibility(*loadScene(exportSubject(m_rig, "cube"), {{"subject"}}).mesh));
        const Scene first = rimOn("cube", "");
        QVERIFY(hasVisibility(*first.mesh));
        QCOMPARE(rimOn("cube", R"("width": 0.2)").mesh, first.mesh);
        // The game may switch it on.
        m_rig.build(nmat(R"("rim": {"enabled": false, "switch": "runtime"})"), "cube");
        QVERIFY(hasVisibility(*loadScene(exportSubject(m_rig, "cube"), {{"subject"}}).mesh));
    }

    void theCacheKnowsAMeshByItsShape() {
        const Scratch scratch;
        const BuildCache cache(scratch.folder());
        const auto entriesAfter = [&](const char* shape, const char* name) {
            Mesh mesh = loadMesh(shape);
            mesh.name = name;
            withVisibility(mesh, cache);
            return std::ranges::count_if(std::filesystem::recursive_directory_iterator(scratch.folder()),
                                         [](const auto& entry) { return entry.is_regular_file(); });
        };
        const auto entries = entriesAfter("cube", "a");
        QVERIFY(entries > 0);
        QCOMPARE(entriesAfter("cube", "b"), entries);
        QVERIFY(entriesAfter("plane", "a") > entries);
    }

    void thePlayerDrawsItFromThePackWithoutEmbree() {
        const Scene scene = m_rig.build(nmat(R"("surface": {"baseColor": 0.1}, "rim": {})"), "cloth").scene;
        const Path pack = exportSubject(m_rig, "cloth");
        QVERIFY(agreementWithPlayer(m_rig, scene, pack) > 60);
        QVERIFY(agreementWithPlayer(m_rig, withoutBake(scene), pack) < 40);
        QVERIFY(readText(playerFile()).find("libembree") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(RimTest)
#include "rim_test.moc"
