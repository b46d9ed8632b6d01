#include "core/mesh/foreign_file.h"
#include "core/mesh/foreign_wire.h"
#include "core/mesh/model.h"
#include "core/mesh/model_geometry.h"
#include "core/mesh/reader/obj_outline.h"
#include "core/mesh/reader/ply_check.h"
#include "tests/mesh/gltf_builder.h"
#include "tests/mesh/mesh_view.h"

#include <QBuffer>
#include <fmt/format.h>

#include <fstream>
#include <numbers>
#include <random>
#include <sys/stat.h>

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

    static Path damaged(const char* name) { return fromUtf8(DAMAGED_FOLDER) / name; }

    /// The ids of this thread's child processes.
    static std::string children() {
        std::string ids;
        std::getline(std::ifstream("/proc/thread-self/children"), ids);
        return ids;
    }

    /// All that a model holds, with its streams as their hashes.
    static QString summaryOf(const Model& model) {
        std::string text = fmt::format("{} {}", fmt::join(model.partNames, ","), model.mesh.indices.hash);
        for (const MeshPart& part : model.mesh.parts) {
            text += fmt::format(" {}x{}", part.materialSlot, part.indexCount);
        }
        for (const VertexStream& stream : model.mesh.streams) {
            text += fmt::format(" {}", stream.floats.hash);
        }
        return QString::fromStdString(text);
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
        row("/accessors/0", R"({"count": 6000000, "type": "VEC3", "componentType": 5126})", "no data for them");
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
            std::string changed = intact;
            changed[random() % changed.size()] = static_cast<char>(round % 2 == 0 ? '0' + random() % 10 : random());
            const Path file = writeQuickly("damaged.glb", changed);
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

    void objFacesComeOutAsAssimpAloneReadsThem_data() {
        QTest::addColumn<QString>("text");
        const QString points = "v 0 0 0\nv 2 0 0\nv 2 2 0.5\nv 1 0.5 0\nv 0 2 0\n";
        const QString all = points + "vt 0 0\nvt 1 0 0\nvt 0.25 1\nvn 0 0 1\nvn 0 3 4\n";
        QTest::newRow("concave polygons") << points + "f 1 2 3 4 5\nf 2 3 4 1\nf 1 2 5";
        QTest::newRow("each form of corner") << all + "f 1 2 3\nf 1/1 2/2 4/3\nf 1//2 3//1 5//1\nf 1/3/1 2/1/2 5/2/2\n";
        QTest::newRow("from the end") << all + "f -1/-1/-1 -2/-2/-2 -5/-3/-1\nv 5 5 5\nf -1/1/1 1/2/1 2/3/1\n";
        QTest::newRow("spaces") << "v  0\t0 -1e1 \r\n\r\nv 1 0 0\r\n# f 1\r\nv 0 1 0\r\ns off\r\nf 1  2\t3 \r\n";
        QTest::newRow("colours") << "v 0 0 0 1 0 0\nv 1 0 0 0 0.5 0\nv 0 1 0 0 0 1\nf 1 2 3\n";
        QTest::newRow("groups and materials")
            << "mtllib two.mtl\n" + all +
                   "f 1 2 3\no seat\nusemtl b\nf 1/1 2/2 5/3\ng leg\nf 2 3 5\nusemtl a\nusemtl new one\nf 1 3 5\n"
                   "g empty\ng leg\nusemtl b\nf 1//1 2//1 4//2\no seat\nf 3 4 5\n";
        QString strip = "v 0 0 0\nv 0 1 0\n";
        for (int step = 1; step < 20'000; ++step) {
            strip += QString("v %1 0 0\nv %1 1 0\nvt %1 0\nf -4/1 -2/-1 -1/%1 -3/1\n").arg(step);
            strip += step % 7000 == 0 ? QString("usemtl m%1\n").arg(step) : "";
        }
        QTest::newRow("several threads' worth") << strip;
    }

    void objFacesComeOutAsAssimpAloneReadsThem() {
        QFETCH(QString, text);
        writeQuickly("two.mtl", "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\n");
        // Assimp passes over this statement, and Nacre leaves a file that has it to Assimp.
        const std::string unusual = text.toStdString() + "\nbevel off\n";
        QVERIFY(outlineObj(readFile(writeQuickly("a.obj", text.toStdString()))));
        const QString quick = summaryOf(*loadModel(m_scratch / "a.obj"));
        QVERIFY(!outlineObj(readFile(writeQuickly("a.obj", unusual))));
        QCOMPARE(quick, summaryOf(*loadModel(m_scratch / "a.obj")));
    }

    void cornersWithZeroNormalsAreShadedFlat() {
        const MeshView view(toUtf8(writeQuickly(
            "fold.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvn 0 0 0\nf 1//1 2//1 3//1\nf 1//1 3//1 4//1\n")));
        for (std::size_t corner = 0; corner < view.indices.size(); ++corner) {
            QCOMPARE(view.normals[view.indices[corner]], view.areaAt(corner - corner % 3));
        }
    }

    void aModelIsReadAgainWhenItsSideFileComesOrChanges() {
        const Path file =
            writeQuickly("sided.obj", "mtllib sides/a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
        const std::shared_ptr<const Model> bare = loadModel(file);
        QVERIFY(bare->files().contains(m_scratch / "sides/a.mtl"));
        QCOMPARE(loadModel(file), bare);
        const Path library = m_scratch.write("sides/a.mtl", "newmtl first\nKd 1 1 1\nnewmtl a\nKd 1 1 1\n");
        const std::shared_ptr<const Model> dressed = loadModel(file);
        QCOMPARE(dressed->files(), (std::set{file, library}));
        QCOMPARE(dressed->partNames, (std::vector<std::string>{"", "a"}));
        std::filesystem::last_write_time(library, writtenTime(library) - std::chrono::hours(1));
        QVERIFY(!dressed->isCurrent());
    }

    void aSideFileThatIsAPipeIsNotOpened() {
        QCOMPARE(mkfifo((m_scratch / "pipe.mtl").c_str(), S_IRWXU), 0);
        QCOMPARE(errorOf(writeQuickly("piped.obj", "mtllib pipe.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")), "");
    }

    /// Each of the damaged files brings down a process in which Assimp 5.2 reads it.
    void aFileThatCrashesAssimpIsAnError() {
        for (const char* name : {"own-parent.fbx", "negative-count.dae", "joined-lines.ply"}) {
            VERIFY_CONTAINS(errorOf(damaged(name)),
                            name + QString(": cannot be read as a model: it crashed the reader"));
        }
    }

    void aReaderThatHangsOrSwellsIsStopped() {
        const auto errorWithin = [](const char* name, const ReaderLimits& limits) {
            return errorFrom([&] { readForeignModel(damaged(name), {}, limits); });
        };
        VERIFY_CONTAINS(errorWithin("endless.ply", {0.5, 1'000'000'000}),
                        "endless.ply: cannot be read as a model: reading it had not ended");
        VERIFY_CONTAINS(errorWithin("greedy.off", {60, 200'000'000}),
                        "greedy.off: cannot be read as a model: it took more than 200 MB");
        QCOMPARE(children(), "");
    }

    void readingCanBeCancelled() {
        std::string reader;
        int looks = 0;
        const auto isCancelled = [&] {
            reader = children();
            return ++looks == 5;
        };
        VERIFY_CONTAINS(errorFrom([&] { loadModel(damaged("endless.ply"), isCancelled); }), "cancelled");
        QCOMPARE(looks, 5);
        QVERIFY(!reader.empty());
        QCOMPARE(children(), "");
    }

    /// A reader whose memory has been overwritten may send anything.
    void aDamagedAnswerIsRefusedOrSound() {
        m_scratch.write("sent.mtl", "newmtl a\nKd 1 0 0\nmap_Kd a.png\n");
        const Path file = writeQuickly("sent.obj", "mtllib sent.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
        QBuffer sent;
        sent.open(QIODevice::WriteOnly);
        sendModel(readForeignModel(file), sent);
        const auto receive = [](QByteArray bytes) {
            QBuffer buffer(&bytes);
            buffer.open(QIODevice::ReadOnly);
            return receiveModel(buffer);
        };
        QVERIFY(receive(sent.data()));
        for (qsizetype place = 0; place < sent.size(); ++place) {
            QVERIFY(!receive(sent.data().left(place)));
            QByteArray changed = sent.data();
            changed[place] = '\x7F';
            if (const std::optional<ForeignModel> model = receive(changed)) {
                errorFrom([&] {
                    const Geometry part = finishParts(partsOf(*model, file), file).at(0);
                    QVERIFY(std::ranges::max(part.indices) < part.positions.size());
                    QVERIFY(part.materialSlot < model->materials.size());
                });
            }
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
            VERIFY_CONTAINS(errorOf(writeQuickly("a.ply", intact.substr(0, intact.size() - 2))), "a.ply: is cut short");
            for (std::size_t size = 0; size + 1 < intact.size(); ++size) {
                VERIFY_CONTAINS(errorFrom([&] { checkPlyIsWhole(writeQuickly("a.ply", intact.substr(0, size))); }),
                                "a.ply: is cut short");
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
