#include "tests/mesh/gltf_builder.h"
#include "tests/mesh/mesh_view.h"

#include <fmt/format.h>

#include <fstream>
#include <numbers>
#include <random>

using namespace nacre;
using namespace nacre::test;
using Json = GltfBuilder::Json;

class ModelMeshTest : public QObject {
    Q_OBJECT

    MeshView load(GltfBuilder& gltf) const { return MeshView(toUtf8(gltf.writeGlb(m_scratch))); }
    static QString errorOf(const Path& file) {
        return errorFrom([&] { loadMesh(toUtf8(file)); });
    }

    /// Without waiting for the disk, for tests that write hundreds of files.
    Path writeQuickly(std::string_view name, const std::string& content) const {
        Path path = m_scratch / name;
        std::filesystem::remove(path);
        std::ofstream(path, std::ios::binary) << content;
        return path;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void whatAFileLacksIsFilledIn() {
        const MeshView view(toUtf8(GltfBuilder().writeGltf(m_scratch)));
        verifyWellFormed(view);
        QCOMPARE(view.mesh.name, "model");
        QVERIFY(isNear(view.normals[0], {0, 0, 1}));
        QVERIFY(isNear(view.tangents[0], {1, 0, 0, 1}));
        QCOMPARE(view.colors[0], glm::vec4(1));
        QCOMPARE(view.stream(Attribute::Uv1).data, view.stream(Attribute::Uv0).data);
    }

    void transformsAreBakedAndMirrorsKeepTheirFront() {
        GltfBuilder gltf;
        gltf.json["nodes"] = Json::parse(R"([{"translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678],
            "children": [1]}, {"mesh": 0, "matrix": [-2,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}])");
        const MeshView view = load(gltf);
        QVERIFY(isNear(view.positions[1], {10, 5, 2}));
        QVERIFY(isNear(view.normals[0], {1, 0, 0}));
        QVERIFY(isNear(view.areaAt(0), {2, 0, 0}));
        QVERIFY(isNear(view.tangents[0], {0, 0, 1, -1}));
        QVERIFY(isNear(view.bitangent(0), {0, 1, 0}));
        QVERIFY(
            isNear(glm::vec3(view.mesh.parts[0].center[0], view.mesh.parts[0].center[1], view.mesh.parts[0].center[2]),
                   {10, 5.5, 1}));
    }

    void slotsAreTheFilesOwnMaterialIndices() {
        GltfBuilder gltf;
        gltf.json["materials"] = Json::parse(R"([{"name": "unused"}, {"name": "used"}])");
        const Json plain = gltf.primitive();
        gltf.primitive()["material"] = 1;
        gltf.attribute("TEXCOORD_1") = gltf.addFloats("VEC2", {7, 7, 7, 7, 7, 7});
        gltf.json["meshes"][0]["primitives"].push_back(plain);
        const MeshView view = load(gltf);
        verifyWellFormed(view);
        QCOMPARE(view.mesh.parts.at(0).materialSlot, 1);
        QCOMPARE(view.mesh.parts.at(1).materialSlot, 2);
        QCOMPARE(valuesOf<glm::vec2>(view.stream(Attribute::Uv1))[0], glm::vec2(7));
        QCOMPARE(valuesOf<glm::vec2>(view.stream(Attribute::Uv1))[3], view.uvs[3]);
    }

    void stripsAndFansFaceOneWay() {
        const std::map<int, std::vector<std::uint8_t>> orders{{5, {0, 1, 2, 3}}, {6, {0, 1, 3, 2}}};
        for (const auto& [mode, order] : orders) {
            GltfBuilder gltf;
            gltf.primitive() = {{"mode", mode}, {"indices", gltf.addAccessor("SCALAR", gltf.unsignedByte, order)}};
            gltf.attribute("POSITION") = gltf.addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
            const MeshView view = load(gltf);
            QCOMPARE(view.indices.size(), 6);
            QVERIFY(isNear(view.areaAt(0) + view.areaAt(3), {0, 0, 2}));
        }
    }

    void sparseStridedAndNormalisedAccessorsAreRead() {
        GltfBuilder gltf;
        gltf.attribute("NORMAL") = gltf.addFloats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
        gltf.attribute("TANGENT") =
            gltf.addAccessor<std::int8_t>("VEC4", gltf.signedByte, {0, 127, 0, -128, 0, 127, 0, -127, 0, 0, 0, 127});
        gltf.json["accessors"].back()["normalized"] = true;
        gltf.attribute("COLOR_0") =
            gltf.addAccessor<std::uint8_t>("VEC4", gltf.unsignedByte, {0, 0, 0, 9, 255, 51, 0, 9, 0, 0, 0, 9});
        gltf.json["accessors"].back().update({{"normalized", true}, {"type", "VEC3"}});
        gltf.json["bufferViews"].back()["byteStride"] = 4;
        const std::size_t places = gltf.addView(bytesOf(std::array<std::uint16_t, 1>{2}));
        const std::size_t values = gltf.addView(bytesOf(std::array<float, 3>{0, 8, 0}));
        gltf.json["accessors"][0]["sparse"] = {
            {"count", 1},
            {"indices", {{"bufferView", places}, {"componentType", gltf.unsignedShort}}},
            {"values", {{"bufferView", values}}}};
        const MeshView view = load(gltf);
        verifyWellFormed(view);
        QVERIFY(isNear(view.positions[2], {0, 8, 0}));
        QVERIFY(isNear(view.tangents[0], {0, 1, 0, -1}));
        QVERIFY(isNear(view.colors[1], {1, 0.2, 0, 1}));
    }

    void theBoundingSphereIsTight() {
        // Points inside the unit sphere, four of which span it from one lopsided side.
        std::mt19937 random(3);
        std::uniform_real_distribution<float> inside(0, 0.57F);
        const float diagonal = std::numbers::inv_sqrt3_v<float>;
        std::vector<float> numbers{0, 1, 0, 0.8660254F, -0.5F, 0, -0.8660254F, -0.5F, 0, diagonal, diagonal, diagonal};
        std::generate_n(std::back_inserter(numbers), 3 * 296, [&] { return inside(random); });
        GltfBuilder gltf;
        gltf.primitive()["attributes"] = {{"POSITION", gltf.addFloats("VEC3", numbers)}};
        const MeshView view = load(gltf);
        verifyWellFormed(view);
        VERIFY_NEAR(view.mesh.radius, 1, 0.01);
    }

    void badGltfIsRefused_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* pointer, const QString& value, const char* message) {
            QTest::newRow(message) << pointer << value << message;
        };
        row("/accessors/0/count", "300", "reaches past the end of buffer view 0");
        row("/accessors/0/count", "60000003", "limit of 20 million triangles");
        row("/accessors/1/count", "2", "gives 2 values of an attribute for 3 vertices");
        row("/accessors/0/type", R"("SCALAR")", "too few components");
        row("/bufferViews/0/byteOffset", "18446744073709551608", "reaches past the end of its buffer");
        row("/meshes/0/primitives/0/indices", "2", "vertex index 3 is out of range");
        row("/meshes/0/primitives/0/attributes/POSITION", "3", "not a finite number");
        row("/meshes/0/primitives/0/material", "4", "material 4, which does not exist");
        row("/meshes/0/primitives/0/mode", "1", "holds no triangles");
        row("/nodes/0/children", "[0]", "node 0 is its own ancestor");
        row("/nodes/0/scale", "[1e300, 1, 1]", "position that is not a finite");
        row("/extensionsRequired", R"(["KHR_draco_mesh_compression"])",
            "needs the extension KHR_draco_mesh_compression");
        row("/asset/version", R"("1.0")", "is not glTF 2.0");
        row("/extras", QString(80, '[') + QString(80, ']'), "nested more than 64 deep");
    }

    void badGltfIsRefused() {
        QFETCH(QString, pointer);
        QFETCH(QString, value);
        QFETCH(QString, message);
        GltfBuilder gltf;
        gltf.addAccessor<std::uint8_t>("SCALAR", gltf.unsignedByte, {0, 1, 3});
        gltf.addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, std::nanf(""), 0});
        gltf.json[Json::json_pointer(pointer.toStdString())] = Json::parse(value.toStdString());
        const Path file = gltf.writeGlb(m_scratch);
        VERIFY_CONTAINS(errorOf(file), "model.glb: ");
        VERIFY_CONTAINS(errorOf(file), message);
    }

    void missingFilesAreNamed() {
        const Path model = GltfBuilder().writeGltf(m_scratch);
        std::filesystem::remove(m_scratch / "the a+b.bin");
        VERIFY_CONTAINS(errorOf(model), "the a+b.bin: cannot be read");
        VERIFY_CONTAINS(errorOf(m_scratch / "gone.obj"), "gone.obj: cannot be read");
    }

    void aDamagedGlbIsAnErrorOrASoundMesh() {
        const std::string intact = readText(GltfBuilder().writeGlb(m_scratch));
        for (std::size_t size = 0; size < intact.size(); size += 5) {
            VERIFY_CONTAINS(errorOf(writeQuickly("short.glb", intact.substr(0, size))), "short.glb: ");
        }
        std::mt19937 random(11);
        for (int round = 0; round < 400; ++round) {
            std::string damaged = intact;
            damaged[random() % damaged.size()] = static_cast<char>(round % 2 == 0 ? '0' + random() % 10 : random());
            const Path file = writeQuickly("damaged.glb", damaged);
            if (errorOf(file).isEmpty()) {
                verifyWellFormed(MeshView(toUtf8(file)));
            }
        }
    }

    void anObjFileFollowsTheSameConventions() {
        const MeshView view(toUtf8(m_scratch.write("quad.OBJ", "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n"
                                                               "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n")));
        verifyWellFormed(view);
        QCOMPARE(view.indices.size(), 6);
        for (std::size_t vertex = 0; vertex < view.positions.size(); ++vertex) {
            QVERIFY(isNear(view.positions[vertex], {2 * view.uvs[vertex].x, 2 - 2 * view.uvs[vertex].y, 0}));
            QVERIFY(isNear(view.normals[vertex], {0, 0, 1}));
            QVERIFY(isNear(view.tangents[vertex], {1, 0, 0, 1}));
        }
    }

    void aLargeObjFileIsWeldedWholeAndInOrder() {
        // Far more corners than one thread takes at a time. Each quad has vertices of its own, counted from the end.
        constexpr std::size_t side = 128;
        std::string lines = "\xEF\xBB\xBF# A grid\r\ng floor\r\ns 1\r\n";
        for (std::size_t quad = 0; quad < side * side; ++quad) {
            lines += fmt::format("v {0} {1} 0\r\nv {2} {1} 0\r\nv {2} {3} 0\r\nv {0} {3} 0\r\nf -4 -3 -2 -1\r\n",
                                 quad % side, quad / side, quad % side + 1, quad / side + 1);
        }
        const MeshView view(toUtf8(writeQuickly("grid.obj", lines)));
        verifyWellFormed(view);
        QCOMPARE(view.positions.size(), (side + 1) * (side + 1));
        QCOMPARE(view.indices.size(), 6 * side * side);
        std::uint32_t unseen = 0;
        for (std::size_t corner = 0; corner < view.indices.size(); ++corner) {
            const std::uint32_t vertex = view.indices[corner];
            const std::size_t quad = corner / 6;
            const glm::vec2 offset = glm::vec2(view.positions[vertex]) - glm::vec2(quad % side, quad / side);
            QCOMPARE(offset, glm::clamp(offset, 0.0F, 1.0F));
            QCOMPARE(view.areaAt(corner - corner % 3), glm::vec3(0, 0, 1));
            QCOMPARE(view.normals[vertex], glm::vec3(0, 0, 1));
            QVERIFY(vertex <= unseen);
            unseen = std::max(unseen, vertex + 1);
        }
    }

    void badFilesOfOtherFormatsAreRefused() {
        const std::string corners = "v 0 0 0\nv 1 0 0\n";
        VERIFY_CONTAINS(errorOf(m_scratch.write("a.obj", corners + "v 0 1 0\nf 1 2 9\n")), "out of range");
        VERIFY_CONTAINS(errorOf(m_scratch.write("b.obj", corners + "v 0 nan 0\nf 1 2 3\n")), "not a finite number");
        VERIFY_CONTAINS(errorOf(m_scratch.write("c.obj", corners + "v 0 1 0\nl 1 2 3\n")), "c.obj: holds no triangles");
        VERIFY_CONTAINS(errorOf(m_scratch.write("d.fbx", "Kaydara FBX Binary  ")), "d.fbx: cannot be read as a model");
    }

    void aPlyFileThatIsCutShortIsRefused() {
        const std::string elements = " 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\n"
                                     "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
        std::string binary = "ply\nformat binary_little_endian" + elements;
        binary += textOf(bytesOf(std::array<float, 9>{0, 0, 0, 1, 0, 0, 0, 1, 0}));
        binary += '\3';
        binary += textOf(bytesOf(std::array{0, 1, 2}));
        for (const std::string& intact : {binary, "ply\nformat ascii" + elements + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"}) {
            QCOMPARE(MeshView(toUtf8(writeQuickly("a.ply", intact))).indices.size(), 3);
            for (std::size_t size = 0; size + 1 < intact.size(); ++size) {
                VERIFY_CONTAINS(errorOf(writeQuickly("a.ply", intact.substr(0, size))), "a.ply: is cut short");
            }
        }
    }

    void tooManyTrianglesAreRefusedFromTheHeader() {
        const auto ply = [&](const std::string& faces) {
            return errorOf(m_scratch.write("big.ply", "ply\nformat ascii 1.0\nelement face " + faces +
                                                          "\nproperty list uchar int vertex_indices\nend_header\n"));
        };
        VERIFY_CONTAINS(ply("20000000"), "is cut short");
        VERIFY_CONTAINS(ply("20000001"), "limit of 20 million triangles");
        const std::array<std::uint32_t, 1> count{20'000'001};
        const Path stl = m_scratch.write("big.stl", std::string(80, ' ') += textOf(bytesOf(count)));
        // A hole, which takes no room on disk.
        std::filesystem::resize_file(stl, 84 + std::uintmax_t{50} * count[0]);
        VERIFY_CONTAINS(errorOf(stl), "limit of 20 million triangles");
    }

    void modelFilesAreKnownByTheirExtension() {
        for (const char* name : {"a.glb", "a.GLTF", "a.fbx", "a.obj", "a.dae", "a.ply"}) {
            QVERIFY2(isModelFile(name), name);
        }
        for (const char* name : {"a.png", "a.nmat", "a.xml", "a.", "obj"}) {
            QVERIFY2(!isModelFile(name), name);
        }
    }

    void realModelsLoad() {
        REQUIRE_CORPUS();
        int count = 0;
        for (const auto& file : std::filesystem::recursive_directory_iterator(corpus("models"))) {
            if (isModelFile(file)) {
                verifyWellFormed(MeshView(toUtf8(file)));
                ++count;
            }
        }
        QVERIFY(count > 0);
        const MeshView quantised(toUtf8(corpus("models/SheenCloth/SheenCloth.glb")));
        QCOMPARE(quantised.indices.size(), 345'600);
        VERIFY_NEAR(quantised.mesh.radius, 0.043, 0.002);
    }
};

QTEST_GUILESS_MAIN(ModelMeshTest)
#include "model_mesh_test.moc"
