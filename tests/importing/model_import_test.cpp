// Whole models in each format, the habits of their exporters, and the report on their geometry.
#include "core/material/material_file.h"
#include "tests/importing/model_files.h"
#include "tests/interchange/set_checks.h"
#include "tests/mesh/mesh_view.h"

using namespace nacre;
using namespace nacre::test;
using Json = GltfBuilder::Json;

namespace {

QuadImages quadImages(bool isGreenDown) {
    const Scratch scratch;
    return {readText(scratch.write("a.png", solid(qRgb(150, 100, 50)))),
            readText(scratch.write("b.png", wavyNormals(1, isGreenDown)))};
}

/// A triangle whose one material has the `statements`.
Import importMtl(const Scratch& scratch, const std::string& statements, const std::string& stem = "crate") {
    scratch.write(stem + ".mtl", "newmtl Lid\n" + statements);
    Import import = importSource(
        scratch.write(stem + ".obj", fmt::format("mtllib {}.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Lid\nf 1 2 3\n",
                                                 toUtf8(fromUtf8(stem).filename()))));
    verifyFitsSchema(import);
    return import;
}

QString findingsOf(const Path& model) {
    QStringList lines;
    for (const ModelFinding& finding : importModel(model).model.value_or(ModelReport()).findings) {
        lines << QString::fromStdString(modelAspectNames[finding.aspect] + ": " + finding.message);
    }
    return lines.join('\n');
}

} // namespace

class ModelImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameModel_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"gltf", "glb", "obj", "fbx", "dae 1.4.1", "dae 1.5.0"}) {
            QTest::newRow(format) << format;
        }
    }

    void everyFormatGivesTheSameModel() {
        QFETCH(const QString, format);
        const Scratch scratch;
        const Scratch project;
        // glTF fixes the handedness. In the others it has to be found.
        const bool isGltf = format.startsWith("gl");
        const QuadImages images = quadImages(!isGltf);
        const Path model = isGltf            ? writeQuadsAsGltf(scratch, images, format == "glb")
                           : format == "obj" ? writeQuadsAsObj(scratch, images)
                           : format == "fbx" ? writeQuadsAsFbx(scratch, images)
                                             : writeQuadsAsDae(scratch, images, format.mid(4).toStdString());
        const Import import = importSource(model);
        verifyFitsSchema(import);
        QCOMPARE(describeSize(import.model.value_or(ModelReport())), "2 × 1 × 0 m");
        const std::vector<Path> stored = storeImport(import, project.folder(), OnClash::Refuse);
        QCOMPARE(stored.size(), 2);

        const MeshView view(toUtf8(model));
        verifyWellFormed(view);
        QCOMPARE(view.mesh.parts.size(), 2);
        for (const MeshPart& part : view.mesh.parts) {
            const bool isLeft = part.center[0] < 0;
            QCOMPARE(stored.at(part.materialSlot), project / (isLeft ? "oak.nmat" : "red.nmat"));
            // A dome is lit from the same side on both: red leans it along U, and green upward.
            for (const std::uint32_t vertex : view.indices.subspan(part.firstIndex, part.indexCount)) {
                QVERIFY(isNear(view.normals[vertex], {0, 0, 1}));
                QVERIFY(isNear(glm::vec3(view.tangents[vertex]), {isLeft ? 1 : -1, 0, 0}));
                QVERIFY(isNear(view.bitangent(vertex), {0, 1, 0}));
            }
        }
        const Material oak = loadMaterial(project / "oak.nmat");
        QCOMPARE(readText(inputOf<TextureInput>(oak, "surface", "baseColor").file), images.color);
        QCOMPARE(readText(inputOf<TextureInput>(oak, "normal", "map").file), images.normal);
        QCOMPARE(inputOf<TextureInput>(oak, "normal", "map").flipGreen, !isGltf);
        QCOMPARE(inputOf<Constant>(loadMaterial(project / "red.nmat"), "surface", "baseColor"), Constant(1, 0, 0));
    }

    void anFbxTexturesTilingIsTurnedForADownwardV() {
        const Scratch scratch;
        const Import import = importSource(writeQuadsAsFbx(scratch, quadImages(false),
                                                           "P: \"Scaling\", \"Vector\", \"\", \"A\",2,0.5,1\n"
                                                           "P: \"Translation\", \"Vector\", \"\", \"A\",0.5,0.125,0"));
        // The quad's bottom, at 1 here and 0 there, must show what is 0.125 above the image's bottom.
        const UvTransform transform = inputOf<TextureInput>(import.materials.at(0).material, "surface", "baseColor")
                                          .transform.value_or(UvTransform());
        QCOMPARE(transform.tiling, glm::dvec2(2, 0.5));
        QCOMPARE(glm::dvec2(0, 1) * transform.tiling + transform.offset, glm::dvec2(0.5, 0.875));
    }

    void thePbrNumbersOf3dsMaxAreRead() {
        const Scratch scratch;
        const Material red = importSource(writeQuadsAsFbx(scratch, quadImages(false))).materials.at(1).material;
        QCOMPARE(inputOf<Constant>(red, "surface", "metallic"), Constant(0.25));
        QCOMPARE(inputOf<Constant>(red, "surface", "roughness"), Constant(0.125));
    }

    void aModelOfLinesSaysSo() {
        const Scratch scratch;
        const Import import = importSource(scratch.write("wire.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"));
        QVERIFY(!import.model);
        VERIFY_CONTAINS(notesOf(import), "holds no triangles");
    }

    void mapsInBorrowedPlacesAreKnownByTheirNames_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("expected");
        QTest::newRow("Blender") << "map_Ns w_Roughness.png\nmap_Ka w_AO.png\n"
                                 << "occlusion.map=w_AO.png surface.roughness=w_Roughness.png";
        QTest::newRow("packed") << "map_Pr w_ORM.png\nmap_Pm w_ORM.png\n"
                                << "surface.metallic=w_ORM.png:b surface.roughness=w_ORM.png:g";
        QTest::newRow("shininess") << "map_Ns photo.png\nmap_Ka photo.png\nrefl photo.png\n"
                                   << "surface.roughness=photo.png(inverted)";
        QTest::newRow("spec-gloss") << "map_Ns w_Gloss.png\nmap_Ks photo.png\n"
                                    << "surface.glossiness=w_Gloss.png surface.specular=photo.png";
    }

    void mapsInBorrowedPlacesAreKnownByTheirNames() {
        QFETCH(const QString, statements);
        QFETCH(const QString, expected);
        const Scratch scratch;
        writeNamed(scratch, "w_Roughness.png, w_AO.png, w_ORM.png, w_Gloss.png, photo.png");
        QCOMPARE(summaryOf(importMtl(scratch, statements.toStdString())), "Lid: " + expected);
    }

    void imagesAreFoundWhereDownloadsPutThem() {
        const Scratch scratch;
        writeNamed(scratch, "Textures/OAK.PNG, source/crate.fbm/glow.jpg, elsewhere/cut.png");
        const Import import =
            importMtl(scratch, "map_Kd D:\\work\\oak.png\nmap_Ke glow.dds\nmap_d cut.png\n", "source/crate");
        QCOMPARE(summaryOf(import), "Lid: emissive.color=glow.jpg surface.baseColor=OAK.PNG");
        VERIFY_CONTAINS(notesOf(import), "glow.jpg: stands in for glow.dds");
        VERIFY_CONTAINS(notesOf(import), "cut.png is left out: it was not found");
    }

    void aMissingMaterialLibraryIsNamed() {
        const Scratch scratch;
        const Path model = scratch.write("a.obj", "mtllib b.mtl\r\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl c\nf 1 2 3\n");
        VERIFY_CONTAINS(notesOf(importSource(model)), "b.mtl was not found");
        scratch.write("b.mtl", "newmtl c\n");
        QCOMPARE(notesOf(importSource(model)), "");
    }

    void aBareMaterialTakesTheSetThatIsNamedAfterIt() {
        const Scratch scratch;
        writeNamed(scratch, "textures/crate_Lid_BaseColor.png, textures/crate_Lid_Metallic.png, barrel_Lid_AO.png");
        const Import import = importMtl(scratch, "Pr 0.25\n");
        QCOMPARE(summaryOf(import),
                 "Lid: surface.baseColor=crate_Lid_BaseColor.png surface.metallic=crate_Lid_Metallic.png:r");
        QCOMPARE(inputOf<Constant>(import.materials.at(0).material, "surface", "roughness"), Constant(0.25));
        VERIFY_CONTAINS(notesOf(import), "takes the texture set \"crate_Lid\"");
        QCOMPARE(summaryOf(importMtl(scratch, "", "chest")), "Lid: ");
    }

    void mapsThatTheModelLeavesOutComeFromItsColoursSet() {
        const Scratch scratch;
        writeNamed(scratch, "w_Color.png, w_Metallic.png, w_ORM.png, w_Opacity.png, v_Normal.png, own_rough.png");
        scratch.write("w_Normal.png", wavyNormals(1, true));
        // Blender names its metallic map so, and Assimp passes over the line.
        const Import import = importMtl(scratch, "map_Kd w_Color.png\nrefl w_Metallic.png\nmap_Pr own_rough.png\n");
        QCOMPARE(summaryOf(import), "Lid: normal.map=w_Normal.png(flipped) occlusion.map=w_ORM.png:r "
                                    "surface.baseColor=w_Color.png surface.metallic=w_Metallic.png:r "
                                    "surface.roughness=own_rough.png");
        VERIFY_CONTAINS(notesOf(import), "w_ORM.png: the model does not name it");
    }

    void aStudiosMaterialsFindTheirSetsPastTheirAffixes() {
        const Scratch scratch;
        writeNamed(scratch, "T_Mei_Skirt_D.png, T_Mei_Hair_D.png, T_Mei_Shoes_D.png, T_Lan_Hair_D.png, T_Mei_D.png");
        std::string materials;
        std::string faces = "mtllib SK_Mei.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n";
        for (const char* name : {"MI_Mei_Skirt", "M_Hair", "shoes_mat", "M_Cape"}) {
            materials += fmt::format("newmtl {}\n", name);
            faces += fmt::format("usemtl {}\nf 1 2 3\n", name);
        }
        scratch.write("SK_Mei.mtl", materials);
        QCOMPARE(summaryOf(importSource(scratch.write("SK_Mei.obj", faces))),
                 "MI_Mei_Skirt: surface.baseColor=T_Mei_Skirt_D.png; M_Hair: surface.baseColor=T_Mei_Hair_D.png; "
                 "shoes_mat: surface.baseColor=T_Mei_Shoes_D.png; M_Cape: ");
    }

    void theReportNamesEachFault_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* pointer, const char* value, const char* finding) {
            QTest::newRow(finding) << pointer << value << finding;
        };
        const char* attributes = "/meshes/0/primitives/0/attributes";
        row(attributes, R"({"POSITION": 0, "NORMAL": 2})", "UVs: no UVs on \"lid\"");
        row(attributes, R"({"POSITION": 0, "NORMAL": 2, "TEXCOORD_0": 5})", "UVs: UVs that cover no area");
        row("/materials/0/occlusionTexture", R"({"index": 0, "texCoord": 1})", "UVs: no UV set 1");
        row(attributes, R"({"POSITION": 0, "TEXCOORD_0": 1})", "normals: no normals");
        row("/meshes/0/primitives/0/attributes/NORMAL", "3", "normals: normals that point against");
        row("/meshes/0/primitives/0/attributes/NORMAL", "4", "normals: normals with no direction");
        row("/nodes/0/scale", "[1, 3, 1]", "scale: an uneven scale");
        row("/nodes/0/scale", "[-180, 180, 180]", "scale: it is 180 m long");
        row("/nodes/0/scale", "[0.001, 0.001, 0.001]", "scale: it is only 1 mm long");
    }

    void theReportNamesEachFault() {
        QFETCH(const QString, pointer);
        QFETCH(const QString, value);
        QFETCH(const QString, finding);
        const Scratch scratch;
        GltfBuilder gltf;
        gltf.attribute("NORMAL") = gltf.addFloats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1});
        gltf.addFloats("VEC3", {0, 0, -1, 0, 0, -1, 0, 0, -1});
        gltf.addFloats("VEC3", {0, 0, 1, 0, std::nanf(""), 1, 0, 0, 1});
        gltf.addFloats("VEC2", {0, 0, 0.5, 0.5, 1, 1});
        gltf.primitive()["material"] = 0;
        gltf.json.update(Json::parse(R"({"nodes": [{"mesh": 0, "name": "lid"}], "materials": [{}],
                                         "textures": [{"source": 0}], "images": [{"uri": "a.png"}]})"));
        QCOMPARE(findingsOf(gltf.writeGlb(scratch)), "");
        gltf.json[Json::json_pointer(pointer.toStdString())] = Json::parse(value.toStdString());
        const QString found = findingsOf(gltf.writeGlb(scratch));
        QVERIFY2(found.startsWith(finding) && !found.contains('\n'), qPrintable(found));
    }

    void manyPartsWithOneFaultAreOneFinding() {
        const Scratch scratch;
        std::string text = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 1\n";
        for (const char name : std::string("abcde")) {
            text += fmt::format("o {}\nf 1//1 2//1 3//1\n", name);
        }
        QCOMPARE(findingsOf(scratch.write("five.obj", text)),
                 R"(UVs: no UVs on 5 objects, such as "a", "b", "c": a texture shows as one flat colour)");
    }

    void soundRealModelsHaveNoFindings() {
        REQUIRE_CORPUS();
        for (const char* model : {"BoomBox/BoomBox.gltf", "SheenCloth/SheenCloth.glb",
                                  "NormalTangentMirrorTest/NormalTangentMirrorTest.gltf"}) {
            QCOMPARE(findingsOf(corpus("models") / model), "");
        }
    }
};

QTEST_GUILESS_MAIN(ModelImportTest)
#include "model_import_test.moc"
