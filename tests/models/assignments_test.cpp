// Materials on the parts of models, through the real programs; and the map of parts, against ray casts.
#include "core/flow/triangle_tree.h"
#include "core/mesh/mesh.h"
#include "core/mesh/model.h"
#include "core/models/assignment.h"
#include "core/models/part_map.h"
#include "tests/cli/programs.h"
#include "tests/mesh/gltf_builder.h"
#include "tests/models/flag_model.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <glm/gtc/matrix_transform.hpp>
#include <nacre/models.h>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* importFlag = "nacre import art/flag.obj -o game";
constexpr const char* renderFlag = "nacre render game/flag.nmodel --size 64x64";

void assign(const Scratch& scratch, const std::string& part, const Path& material) {
    Assignment assignment = loadAssignment(scratch / "game/flag.nmodel");
    assignment.materials[part] = material;
    saveAssignment(assignment);
}

std::vector<Triangle> trianglesOf(const Mesh& mesh) {
    const auto* positions = reinterpret_cast<const glm::vec3*>(mesh.streams.front().floats.data.get());
    const auto* indices = reinterpret_cast<const std::uint32_t*>(mesh.indices.data.get());
    std::vector<Triangle> triangles(mesh.indices.size / (3 * sizeof(std::uint32_t)));
    for (std::size_t corner = 0; corner < 3 * triangles.size(); ++corner) {
        triangles[corner / 3][corner % 3] = positions[indices[corner]];
    }
    return triangles;
}

PartView viewFrom(const glm::vec3& eye, const glm::vec3& target, const Mesh& mesh, Cull cull) {
    return {std::make_shared<const Mesh>(mesh),
            std::vector(mesh.parts.size(), cull),
            glm::perspective(1.2F, 1.5F, 0.01F, 10.0F) * glm::lookAt(eye, target, {0, 1, 0}),
            {150, 100}};
}

} // namespace

class AssignmentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportIsDrawnPackedAndPlayed() {
        const Scratch scratch;
        writeFlag(scratch);
        QCOMPARE(succeed(scratch, importFlag).output.count('\n'), 3);
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "game/flag.nmodel")),
                        R"("model": "../art/flag.obj")");
        fs::create_directory(scratch / "game/paint");
        fs::rename(scratch / "game/Right.nmat", scratch / "game/paint/蓝.nmat");
        assign(scratch, "Left", scratch / "game/paint/蓝.nmat");
        assign(scratch, "Right", scratch / "game/Left.nmat");
        const QImage rendered = draw(scratch, renderFlag);
        QCOMPARE(bandsIn(rendered), "bgr");

        succeed(scratch, "nacre export game -o a.npack --targets gl33 --mesh game/flag.nmodel --depfile a.d");
        VERIFY_CONTAINS(QString::fromStdString(readText(scratch / "a.d")), "art/flag.obj");
        VERIFY_CONTAINS(succeed(scratch, "nacre inspect a.npack").output,
                        "model flag, on flag\n  Left:       paint/蓝\n");
        const QJsonValue listed = succeed(scratch, "nacre inspect a.npack --json").json()["models"][0];
        QCOMPARE(listed["parts"][2]["material"].toString(), "Left");
        QVERIFY(psnr(rendered, draw(scratch, "nacre-player a.npack --model flag --size 64x64")) > 45);
        VERIFY_CONTAINS(run(scratch, "nacre-player a.npack --model banner -o a.png").messages,
                        R"(no model "banner"; it has "flag")");

        // A game that brings its own geometry needs no model at the export.
        fs::remove_all(scratch / "art");
        succeed(scratch, "nacre export game -o b.npack --targets gl33 --env none");
        const PackedModel model = orThrow(orThrow(PackModels::open(scratch / "b.npack")).find("flag"));
        QCOMPARE(model.mesh, "");
        QCOMPARE(model.parts.at(0).name, "Left");
        QCOMPARE(model.parts.at(0).material, "paint/蓝");
        VERIFY_CONTAINS(run(scratch, "nacre-player b.npack --model flag -o a.png").messages, "export it with --mesh");
    }

    void anAssignmentSurvivesAnotherExportOfTheModel() {
        const Scratch scratch;
        writeFlag(scratch, {0, 1});
        succeed(scratch, importFlag);
        assign(scratch, "Middle", scratch / "game/Left.nmat");
        writeFlag(scratch, {2, 1, 0});
        QCOMPARE(bandsIn(draw(scratch, renderFlag)), "rr-");
        fs::rename(scratch / "art", scratch / "moved");
        succeed(scratch, "nacre import moved/flag.obj -o game");
        QCOMPARE(bandsIn(draw(scratch, renderFlag)), "rrb");

        writeFlag(scratch);
        succeed(scratch, importFlag);
        QCOMPARE(loadAssignment(scratch / "game/flag-2.nmodel").model, scratch / "art/flag.obj");
    }

    void checkSaysWhatHasGone() {
        const Scratch scratch;
        writeFlag(scratch);
        succeed(scratch, importFlag);
        QVERIFY(!succeed(scratch, "nacre check game").messages.contains(".nmodel"));
        writeFlag(scratch, {0, 1});
        VERIFY_CONTAINS(succeed(scratch, "nacre check game").messages, R"(parts.Right: unknown part "Right")");
        fs::remove(scratch / "art/flag.obj");
        VERIFY_CONTAINS(succeed(scratch, "nacre check game").messages, "flag.nmodel: model: ");

        fs::remove(scratch / "game/Middle.nmat");
        scratch.write("game/torn.nmodel", R"({"model": "a.obj", "parts": {"Top": 3}})");
        for (const char* line : {"nacre check game", "nacre export game -o a.npack"}) {
            const Outcome outcome = run(scratch, line);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.messages, R"(parts.Middle: the project has no material "Middle.nmat")");
            VERIFY_CONTAINS(outcome.messages, "torn.nmodel: parts.Top: ");
        }
        QVERIFY(!fs::exists(scratch / "a.npack"));
        succeed(scratch, "nacre check game/Left.nmat");
    }

    void aFileFromWindowsReadsTheSame() {
        const Scratch scratch;
        const Assignment expected{
            scratch / "a.nmodel", scratch.write("Art/Flag.OBJ", ""), {{"top", scratch.write("Cloth/Red.nmat", "")}}};
        scratch.write("a.nmodel", "\xEF\xBB\xBF{\r\n"
                                  R"("model": "art\\flag.obj", "parts": {"top": "cloth\\red.nmat"}})");
        QVERIFY(loadAssignment(expected.file) == expected);
    }

    void everyPartHasANameOfItsOwn() {
        const Scratch scratch;
        GltfBuilder gltf;
        gltf.json["nodes"][0]["name"] = "Hull";
        gltf.json["materials"] = GltfBuilder::Json::parse(R"([{"name": "Tin"}, {"name": "Unused"}, {"name": "Tin"}])");
        for (const int material : {2, 0}) {
            GltfBuilder::Json primitive = gltf.primitive();
            primitive["material"] = material;
            gltf.json["meshes"][0]["primitives"].push_back(primitive);
        }
        const std::shared_ptr<const Model> model = loadModel(gltf.writeGlb(scratch));
        QCOMPARE(model->partNames, (std::vector<std::string>{"Tin", "", "Tin (2)", "Hull"}));
        QCOMPARE(loadModel(model->file), model);
        // So the probe and the wipe, which build scenes of their own, hold no second copy.
        QCOMPARE(loadMesh(toUtf8(model->file)).indices.data, model->mesh.indices.data);
        succeed(scratch, "nacre import model.glb -o game");
        succeed(scratch, "nacre export game -o a.npack --targets gl33 --mesh model.glb");
        QVERIFY(psnr(draw(scratch, "nacre render model.glb --size 32x32"),
                     draw(scratch, "nacre-player a.npack --model model --size 32x32")) > 45);
    }

    void theMapAgreesWithRayCasts() {
        // Each triangle is a part. Some of the eyes are inside the mesh, with triangles that pass them.
        for (const char* shape : {"ball", "cube"}) {
            Mesh mesh = loadMesh(shape);
            const std::vector<Triangle> triangles = trianglesOf(mesh);
            mesh.parts.resize(triangles.size());
            for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle) {
                mesh.parts[triangle] = {3 * triangle, 3, triangle};
            }
            const TriangleTree tree(triangles);
            for (const glm::vec3 eye :
                 {glm::vec3(1.3, 0.7, 2), glm::vec3(0.45, 0.1, 0.3), glm::vec3(-0.1, 0.5, -0.2)}) {
                const PartMap map(viewFrom(eye, {0.2, 0, 0}, mesh, Cull::None));
                const glm::dmat4 toWorld = glm::inverse(glm::dmat4(map.view().worldToClip));
                int hits = 0;
                int differences = 0;
                for (int pixel = 0; pixel < 150 * 100; ++pixel) {
                    const glm::ivec2 at(pixel % 150, pixel / 150);
                    const glm::dvec4 ahead = toWorld * glm::dvec4((at.x + 0.5) / 75 - 1, 1 - (at.y + 0.5) / 50, 1, 1);
                    const auto hit = tree.cast({eye, glm::vec3(ahead / ahead.w) - eye});
                    hits += hit ? 1 : 0;
                    differences += map.slotAt(at) != (hit ? std::optional(hit->triangle) : std::nullopt) ? 1 : 0;
                }
                QVERIFY2(hits > 2000 && differences < 15, qPrintable(QString("%1 of %2").arg(differences).arg(hits)));
            }
        }
    }

    void aFaceThatIsNotDrawnIsNotPicked() {
        const Mesh plane = loadMesh("plane");
        for (const float z : {3.0F, -3.0F}) {
            QCOMPARE(PartMap(viewFrom({0, 0, z}, {}, plane, Cull::Back)).slotAt({70, 52}).has_value(), z > 0);
            QCOMPARE(PartMap(viewFrom({0, 0, z}, {}, plane, Cull::Front)).slotAt({70, 52}).has_value(), z < 0);
        }
    }
};

QTEST_GUILESS_MAIN(AssignmentsTest)
#include "assignments_test.moc"
