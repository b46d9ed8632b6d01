// A model's shade on itself, held against a path tracer that shares nothing with the bake.
#include "core/character/refine.h"
#include "core/character/visibility.h"
#include "core/interchange/import.h"
#include "core/mesh/mesh.h"
#include "core/pack/export.h"
#include "core/shading/baked_mesh.h"
#include "tests/character/playing.h"
#include "tests/character/ray_casts.h"

#include <fmt/format.h>

#include <random>

using namespace nacre;
using namespace nacre::test;

namespace {

/// Four triangles: a floor, and a wall that stands across its middle. No vertex lies near the foot of the wall.
constexpr std::string_view wallOnFloor = "v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nf 1 2 3 4\n"
                                         "v -0.6 0 0\nv 0.6 0 0\nv 0.6 1 0\nv -0.6 1 0\nf 5 6 7 8\n";

glm::dvec3 brightAboveAndLeft(glm::dvec3 direction) {
    return glm::dvec3(1 + 0.6 * direction.y - 0.35 * direction.x);
}

/// A floor under a roof, and a lamp that hangs between them.
constexpr double lampHeight = 0.45;
constexpr std::string_view lampUnderRoof =
    "usemtl room\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nf 1 2 3 4\nv -1 0.6 1\nv 1 0.6 1\nv 1 0.6 -1\nv -1 0.6 -1\n"
    "f 8 7 6 5\nusemtl lamp\nv 0 0.45 0.4\nv 0.5 0.45 0.4\nv 0.5 0.45 0\nv 0 0.45 0\nf 9 10 11 12\n";

/// The radiance along `ray` of a matte mesh, by one random path. With a `glow`, all light comes from a black lamp at
/// `lampHeight`.
double tracePath(const TriangleTree& tree, Ray ray, double albedo, std::mt19937& random, double glow = 0) {
    std::normal_distribution<double> gauss;
    double kept = 1;
    while (const std::optional<Landing> landing = land(tree, ray)) {
        if (glow > 0 && std::abs(landing->point.y - lampHeight) < 0.01) {
            return kept * glow;
        }
        kept *= albedo;
        if (kept < 1e-3) {
            return 0;
        }
        const glm::dvec3 onSphere = glm::normalize(glm::dvec3{gauss(random), gauss(random), gauss(random)});
        ray = {landing->point, glm::normalize(landing->normal + onSphere)};
    }
    return glow > 0 ? 0 : kept * brightAboveAndLeft(ray.direction).r;
}

double areaOf(const Mesh& mesh, const MeshPart& part) {
    const MeshArrays arrays = arraysOf(mesh);
    double area = 0;
    for (std::size_t first = part.firstIndex; first < part.firstIndex + part.indexCount; first += 3) {
        const auto corner = [&](int index) {
            return glm::dvec3(arrays.positions[arrays.indices[first + index]]);
        };
        area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
    }
    return area;
}

} // namespace

class SelfShadowTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

    std::string wall() const { return toUtf8(m_rig.scratch().write("wall.obj", wallOnFloor)); }

    LinearImage draw(const std::string& features, const std::string& mesh, const View& view) {
        Scene scene = m_rig.scene(nmat(features), mesh);
        scene.environment = environmentOf(brightAboveAndLeft);
        return m_rig.linear(scene, view);
    }

private Q_SLOTS:
    void itComesNearerToAPathTracer_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("albedo");
        QTest::newRow("dark cloth") << "cloth" << 0.2;
        QTest::newRow("pale cloth") << "cloth" << 0.7;
        QTest::newRow("ball") << "ball" << 0.4;
        QTest::newRow("four triangles") << "" << 0.3;
    }

    void itComesNearerToAPathTracer() {
        QFETCH(QString, name);
        QFETCH(double, albedo);
        constexpr int paths = 300;
        const std::string mesh = name.isEmpty() ? wall() : name.toStdString();
        const std::string matte =
            fmt::format(R"("surface": {{"baseColor": {}}}, "specular": {{"strength": 0}})", albedo);
        const View view = viewFrom({0.8, 1.5, 3}, 40, 128);
        const LinearImage plain = draw(matte, mesh, view);
        const LinearImage shaded = draw(matte + R"(, "selfShadow": {})", mesh, view);
        const TriangleTree tree = treeOf(loadMesh(mesh));
        std::mt19937 random(1);
        glm::dvec2 errors(0); // Without the feature, and with it.
        double light = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size, 5)) {
            if (plain.at(pixel).a == 1) {
                double truth = 0;
                for (int path = 0; path < paths; ++path) {
                    truth += tracePath(tree, rayThrough(view, pixel), albedo, random) / paths;
                }
                errors += glm::abs(glm::dvec2(plain.at(pixel).r, shaded.at(pixel).r) - truth);
                light += truth;
            }
        }
        qInfo("%.1f%% from the path tracer, and %.1f%% without", 100 * errors.y / light, 100 * errors.x / light);
        QVERIFY(light > 10);
        QVERIFY(errors.y < errors.x / 2);
    }

    void aGlowingPartLightsTheShadeAroundIt() {
        constexpr double albedo = 0.3;
        constexpr double glow = 2;
        constexpr int paths = 2000;
        const Scratch scratch;
        const Path model = scratch.write("room.obj", lampUnderRoof);
        scratch.write("room.nmodel",
                      R"({"nacre": 1, "model": "room.obj", "parts": {"room": "room.nmat", "lamp": "lamp.nmat"}})");
        const Path room = scratch.write(
            "room.nmat", nmat(R"("surface": {"baseColor": 0.3}, "specular": {"strength": 0}, "selfShadow": {})"));
        Project project;
        const auto sceneWith = [&](double intensity) {
            const Path lamp =
                scratch.write("lamp.nmat", nmat(fmt::format(R"("emissive": {{"intensity": {}}})", intensity)));
            project = loadProject(scratch.folder());
            const SceneRequest request{project, {room, lamp}, toUtf8(model), defaultEnvironment, ToneMap::None};
            Scene scene = SceneBuilder().build(request).scene;
            scene.environment = uniformEnvironment(1);
            return scene;
        };
        const View view = viewFrom({0, 0.55, 2.2}, 45, 160);
        const LinearImage dark = m_rig.linear(sceneWith(0), view);
        const LinearImage flooded = m_rig.linear(sceneWith(4096), view);
        const Scene scene = sceneWith(glow);
        const LinearImage lit = m_rig.linear(scene, view);

        const TriangleTree tree = treeOf(loadMesh(toUtf8(model)));
        std::mt19937 random(1);
        double error = 0;
        double light = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size, 6)) {
            const std::optional<Landing> landing = land(tree, rayThrough(view, pixel));
            if (landing && landing->point.y < 0.01 && lit.at(pixel).a == 1) {
                double truth = 0;
                for (int path = 0; path < paths; ++path) {
                    truth += tracePath(tree, rayThrough(view, pixel), albedo, random, glow) / paths;
                }
                error += std::abs(lit.at(pixel).r - dark.at(pixel).r - truth);
                light += truth;
                VERIFY_NEAR(flooded.at(pixel).r, albedo, 0.005);
            }
        }
        qInfo("The lamp's light is %.1f%% from the path tracer's", 100 * error / light);
        QVERIFY(light > 1);
        QVERIFY(error < light / 4);

        const Path pack = scratch.folder() / "room.npack";
        QVERIFY(!hasErrors(exportPack(project, pack, {.meshes = {toUtf8(model)}, .packsModels = true}).problems));
        QCOMPARE(loadScene(pack, {{"room"}}).mesh->streams.back().floats.hash, scene.mesh->streams.back().floats.hash);
    }

    void aMeshThatGlowsAllOverIsBakedAsAnyOther() {
        const auto bakeOf = [&](const std::string& more) {
            return m_rig.scene(nmat(R"("selfShadow": {})" + more), wall()).mesh->streams.back().floats.hash;
        };
        QCOMPARE(bakeOf(R"(, "emissive": {"intensity": 4})"), bakeOf(""));
    }

    void eachSlotIsAskedForItsLightOnce() {
        Mesh mesh;
        mesh.parts = {{.materialSlot = 1}, {.materialSlot = 0}, {.materialSlot = 1}};
        int asked = 0;
        const std::vector<PartLight> lights = partLightsOf(mesh, [&](std::size_t slot) {
            ++asked;
            return PartLight{.isClear = slot == 1};
        });
        QCOMPARE(lights, (std::vector<PartLight>{{.isClear = true}, {}, {.isClear = true}}));
        QCOMPARE(asked, 2);
    }

    void plainPartsShareTheBakeOfAMeshWithNoLights() {
        const Scratch scratch;
        const BuildCache cache(scratch.folder());
        const auto entriesAfter = [&](const std::vector<PartLight>& lights) {
            withVisibility(loadMesh("cube"), cache, lights);
            return std::ranges::count_if(std::filesystem::recursive_directory_iterator(scratch.folder()),
                                         [](const auto& entry) { return entry.is_regular_file(); });
        };
        const auto entries = entriesAfter({});
        QCOMPARE(entriesAfter({PartLight()}), entries);
        QVERIFY(entriesAfter({{.glow = 1}}) > entries);
    }

    void whiteStillVanishesInAFurnace() {
        for (const char* surface : {R"("metallic": 0)", R"("metallic": 1, "roughness": 0.3)"}) {
            const Scene scene = m_rig.scene(
                nmat(fmt::format(R"("surface": {{"baseColor": 1, {}}}, "selfShadow": {{}})", surface)), "cloth");
            const LinearImage image = m_rig.linear(scene, viewFrom({0, 1, 3}, 45, 64));
            QCOMPARE(image.center().a, 1);
            for (const glm::ivec2 pixel : pixelsOf(image.size)) {
                VERIFY_COLOR(glm::dvec3(image.at(pixel)), glm::dvec3(image.at(pixel).a), 0.01);
            }
        }
    }

    void aConvexMeshIsLeftAsItIs() {
        const std::string smoothedFacet = toUtf8(m_rig.scratch().write(
            "smooth.obj", "v 1 0 0\nv 0 1 0\nv 0 0 1\nvn 1 0 0\nvn 0 1 0\nvn 0 0 1\nf 1//1 2//2 3//3\n"));
        const std::string look = R"("surface": {"baseColor": 0.2, "roughness": 0.4}, "clearcoat": {})";
        const View view = viewFrom({1, 2, 3}, 45, 64);
        for (const std::string& mesh : {std::string("sphere"), std::string("cube"), smoothedFacet}) {
            VERIFY_NEAR(largestDifference(draw(look, mesh, view), draw(look + R"(, "selfShadow": {})", mesh, view)), 0,
                        2e-3);
            QCOMPARE(withVisibility(loadMesh(mesh), {}).indices.hash, loadMesh(mesh).indices.hash);
        }
    }

    void anOcclusionMapIsNotCountedTwice() {
        const std::string black = R"("surface": {"baseColor": 0.05}, "specular": {"strength": 0}, "selfShadow": {})";
        const View view = viewFrom({0, 1.5, 3}, 40, 64);
        const LinearImage baked = m_rig.linear(m_rig.scene(nmat(black), wall()), view);
        const LinearImage both =
            m_rig.linear(m_rig.scene(nmat(black + R"(, "occlusion": {"map": 0.75})"), wall()), view);
        int darkerThanTheMap = 0;
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            VERIFY_NEAR(both.at(pixel).r, std::min(baked.at(pixel).r, 0.05 * 0.75), 5e-4);
            darkerThanTheMap += baked.at(pixel).a == 1 && baked.at(pixel).r < 0.05 * 0.7 ? 1 : 0;
        }
        QVERIFY(darkerThanTheMap > 20);
    }

    void aVarnishOverGlitterIsShadedOnce() {
        const std::string black = R"("surface": {"baseColor": 0, "roughness": 0.7}, "selfShadow": {})";
        const View view = viewFrom({0, 1.5, 3}, 40, 64);
        const LinearImage bare = draw(black, "cloth", view);
        const LinearImage varnished =
            draw(black + R"(, "glitter": {"density": 1, "tint": 0, "tintVariation": 0, "varnish": 1})", "cloth", view);
        // The flakes may add glints, and hide only the little that the black base scatters more than once.
        for (const glm::ivec2 pixel : pixelsOf(view.size)) {
            QVERIFY(varnished.at(pixel).r >= 0.9 * bare.at(pixel).r);
        }
    }

    void refiningKeepsThePartsAndThePicture() {
        const Mesh coarse = loadMesh(toUtf8(m_rig.scratch().write(
            "parts.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 0.3 0\nvt 0 0\nvt 1 0\nvt 1 1\nvn 0 0 1\nvn 0.6 0 0.8\n"
                         "usemtl a\nf 1/1/1 2/2/2 3/3/1\nusemtl b\nf 1/1/1 3/3/1 4/2/2\n")));
        const Mesh fine = refineMesh(coarse);
        QCOMPARE(fine.parts.size(), 2);
        for (std::size_t part = 0; part < 2; ++part) {
            VERIFY_NEAR(areaOf(fine, fine.parts[part]), areaOf(coarse, coarse.parts[part]), 1e-5);
        }
        const MeshArrays arrays = arraysOf(fine);
        for (std::size_t corner = 0; corner < arrays.indices.size(); ++corner) {
            const std::uint32_t next = arrays.indices[corner % 3 == 2 ? corner - 2 : corner + 1];
            QVERIFY(glm::distance(arrays.positions[arrays.indices[corner]], arrays.positions[next]) <=
                    longestEdgeInRadii * coarse.radius);
        }
        Scene scene = m_rig.scene(nmat(""));
        const auto normalsOf = [&](const Mesh& mesh) {
            scene.mesh = std::make_shared<const Mesh>(mesh);
            return m_rig.linear(scene, planeView(SurfaceView::Normal, 61));
        };
        VERIFY_NEAR(largestDifference(normalsOf(fine), normalsOf(coarse)), 0, 0.01);
    }

    void refiningStopsAtItsBudget() {
        std::string layers;
        for (int layer = 0; layer < 500; ++layer) {
            layers += fmt::format("v -1 -1 {0}\nv 1 -1 {0}\nv 0 1 {0}\nf -3 -2 -1\n", layer * 0.001);
        }
        const Mesh fine = refineMesh(loadMesh(toUtf8(m_rig.scratch().write("layers.obj", layers))));
        const std::size_t triangles = arraysOf(fine).indices.size() / 3;
        QVERIFY(triangles > mostAddedTriangles / 5 && triangles <= mostAddedTriangles + 500);
        QCOMPARE(std::ranges::max(arraysOf(fine).indices) + 1, arraysOf(fine).positions.size());
    }

    void aBuriedVertexSmearsNoBlack() {
        const Mesh mesh = loadMesh(toUtf8(m_rig.scratch().write(
            "buried.obj", "v 0 0 0\nv 9 0 1\nv 9 0 -1\nf 1 2 3\n"
                          "v -1 -1 -1\nv 1 -1 -1\nv 0 -1 1\nv 0 1 0\nf 4 7 5\nf 5 7 6\nf 6 7 4\n")));
        const MeshArrays arrays = arraysOf(mesh);
        const auto buried = std::ranges::find(arrays.positions, glm::vec3(0)) - arrays.positions.begin();
        QVERIFY(bakeVisibility(arrays).at(buried).w > 0.9F);
    }

    void aSeeThroughPartCastsNoShadeInPreviewOrPack() {
        for (const bool isGlass : {false, true}) {
            const Scratch scratch;
            scratch.write("room.mtl", fmt::format("newmtl floor\nnewmtl roof\nd {}\n", isGlass ? 0.5 : 1));
            const Path model =
                scratch.write("room.obj", "mtllib room.mtl\nv -1 0 1\nv 1 0 1\nv 0 0 -1\nv -1 0.1 1\nv 1 0.1 1\n"
                                          "v 0 0.1 -1\nusemtl floor\nf 1 2 3\nusemtl roof\nf 4 5 6\n");
            const Import import = importModel(model);
            SceneRequest request{.materials = storeImport(import, scratch.folder(), OnClash::Refuse),
                                 .mesh = toUtf8(model)};
            scratch.write("room.nmodel", R"({"nacre": 1, "model": "room.obj",
                                             "parts": {"floor": "floor.nmat", "roof": "roof.nmat"}})");
            request.project = loadProject(scratch.folder());
            const Scene scene = SceneBuilder().build(request).scene;
            const Blob baked = scene.mesh->streams.back().floats;
            QCOMPARE(scene.mesh->streams.back().attribute, Attribute::Visibility);
            QCOMPARE(
                std::ranges::all_of(valuesOf<glm::vec4>(baked), [](glm::vec4 fit) { return fit == nothingHidden; }),
                isGlass);

            const Path pack = scratch.folder() / "room.npack";
            QVERIFY(!hasErrors(
                exportPack(request.project, pack, {.meshes = {request.mesh}, .packsModels = true}).problems));
            QCOMPARE(loadScene(pack, {{"floor"}}).mesh->streams.back().floats.hash, baked.hash);
        }
    }

    void thePlayerDrawsItFromThePack() {
        const std::string dark = R"("surface": {"baseColor": 0.3})";
        const Scene plain = m_rig.build(nmat(dark), "cloth").scene;
        const Scene shaded = m_rig.build(nmat(dark + R"(, "selfShadow": {})"), "cloth").scene;
        const Path pack = exportSubject(m_rig, "cloth");
        QVERIFY(agreementWithPlayer(m_rig, shaded, pack) > 60);
        QVERIFY(agreementWithPlayer(m_rig, plain, pack) < 40);
    }
};

QTEST_GUILESS_MAIN(SelfShadowTest)
#include "self_shadow_test.moc"
