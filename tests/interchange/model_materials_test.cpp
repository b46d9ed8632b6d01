#include "core/mesh/mesh.h"
#include "tests/interchange/fbx_crate.h"
#include "tests/interchange/import_checks.h"
#include "tests/mesh/gltf_builder.h"

using namespace nacre;
using namespace nacre::test;
using Json = GltfBuilder::Json;

class ModelMaterialsTest : public QObject {
    Q_OBJECT

    /// `members` are laid over a model with one triangle in material 0, and the textures a.png and "b+ c.png".
    Import importGltf(const std::string& members, GltfBuilder gltf = {}) const {
        gltf.primitive()["material"] = 0;
        gltf.json.update(Json::parse(R"({"textures": [{"source": 0}, {"source": 1}],
                                         "images": [{"uri": "a.png"}, {"uri": "maps/b+%20c.png"}]})"));
        gltf.json.update(Json::parse(members));
        Import import = importSource(gltf.writeGlb(m_scratch));
        verifyFitsSchema(import);
        return import;
    }

    Material importMaterial(const std::string& material) const {
        return importGltf(R"({"materials": [)" + material + "]}").materials.at(0).material;
    }

    Scratch m_scratch;

private Q_SLOTS:
    void gltfsOwnDefaultsApplyAndTheDefaultMaterialComesLast() {
        GltfBuilder gltf;
        gltf.json["meshes"][0]["primitives"].push_back(Json(gltf.primitive()));
        const Import import = importGltf(R"({"materials": [{}]})", gltf);
        QCOMPARE(import.materials.size(), 2);
        QCOMPARE(import.materials[0].name, "model");
        QCOMPARE(import.materials[1].name, "default");
        Material expected;
        expected.features["surface"].inputs = {
            {"baseColor", Constant(1, 1, 1)}, {"metallic", Constant(1)}, {"roughness", Constant(1)}};
        expected.features["selfShadow"] = {};
        QCOMPARE(import.materials[0].material, expected);
        QCOMPARE(import.materials[1].material, expected);
    }

    void allOfCoreGltfIsRead() {
        const Import import = importGltf(R"({
            "textures": [{"source": 0, "sampler": 0}, {"source": 1}],
            "samplers": [{"wrapS": 33071, "wrapT": 33648, "magFilter": 9728}],
            "materials": [{"doubleSided": true, "alphaMode": "MASK", "alphaCutoff": 0.3,
                "pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.2, 0.3, 0.4], "baseColorTexture": {"index": 0},
                    "metallicFactor": 0.5, "roughnessFactor": 0.6, "metallicRoughnessTexture": {"index": 1}},
                "normalTexture": {"index": 1, "scale": 2}, "occlusionTexture": {"index": 1, "strength": 0.7, "texCoord": 1},
                "emissiveFactor": [1, 0.5, 0], "emissiveTexture": {"index": 0},
                "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 8}, "KHR_materials_dispersion": {}}}]})");
        const Material& material = import.materials.at(0).material;
        QCOMPARE(texturesIn(material), "alpha.opacity=a.png:a emissive.color=a.png normal.map=b+ c.png "
                                       "occlusion.map=b+ c.png:r surface.baseColor=a.png surface.metallic=b+ c.png:b "
                                       "surface.roughness=b+ c.png:g");
        const TextureInput color{.file = m_scratch / "a.png",
                                 .factor = {0.1, 0.2, 0.3},
                                 .wrapU = Wrap::Clamp,
                                 .wrapV = Wrap::Mirror,
                                 .filter = Filter::Nearest};
        QCOMPARE(inputOf<TextureInput>(material, "surface", "baseColor"), color);
        QCOMPARE(inputOf<TextureInput>(material, "surface", "metallic").factor, Constant(0.5));
        QCOMPARE(inputOf<TextureInput>(material, "surface", "roughness").factor, Constant(0.6));
        QVERIFY(inputOf<bool>(material, "surface", "doubleSided"));
        QCOMPARE(inputOf<TextureInput>(material, "alpha", "opacity").factor, Constant(0.4));
        QCOMPARE(inputOf<Constant>(material, "alpha", "cutoff"), Constant(0.3));
        QCOMPARE(inputOf<Constant>(material, "normal", "strength"), Constant(2));
        QCOMPARE(inputOf<TextureInput>(material, "occlusion", "map").uvSet, 1);
        QCOMPARE(inputOf<Constant>(material, "occlusion", "strength"), Constant(0.7));
        QCOMPARE(inputOf<TextureInput>(material, "emissive", "color").factor, Constant(1, 0.5, 0));
        QCOMPARE(inputOf<Constant>(material, "emissive", "intensity"), Constant(8));
        QCOMPARE(import.notes.size(), 1);
        VERIFY_CONTAINS(notesOf(import), "KHR_materials_dispersion is left out");
    }

    void specGlossWinsWhereBothAreGiven() {
        const Material material = importMaterial(R"({"alphaMode": "BLEND",
            "pbrMetallicRoughness": {"baseColorTexture": {"index": 1}},
            "extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0.5, 1, 0.25],
                "glossinessFactor": 0.9, "specularGlossinessTexture": {"index": 0, "texCoord": 2}}}})");
        QCOMPARE(texturesIn(material), "surface.glossiness=a.png:a surface.specular=a.png");
        QCOMPARE(inputOf<Choice>(material, "surface", "workflow").option, "spec-gloss");
        QCOMPARE(inputOf<Constant>(material, "surface", "diffuse"), Constant(0, 0.5, 1));
        QCOMPARE(inputOf<TextureInput>(material, "surface", "glossiness").factor, Constant(0.9));
        QCOMPARE(inputOf<TextureInput>(material, "surface", "specular").uvSet, 2);
        QCOMPARE(inputOf<Choice>(material, "alpha", "mode").option, "blend");
        QCOMPARE(inputOf<Constant>(material, "alpha", "opacity"), Constant(0.25));
    }

    void onlyATransformThatAllShareGoesToTheUvFeature() {
        const auto twoTextures = [&](const std::string& moreInSecond) {
            const std::string texture = R"({"index": 0, "extensions": {"KHR_texture_transform":
                {"scale": [2, 3], "offset": [0.5, 0], "rotation": 1.5707963267948966)";
            return importMaterial(R"({"normalTexture": )" + texture + R"(}}}, "occlusionTexture": )" + texture +
                                  moreInSecond + "}}}}");
        };
        const Material shared = twoTextures("");
        QCOMPARE(inputOf<Constant>(shared, "uv", "tiling"), Constant(2, 3));
        QCOMPARE(inputOf<Constant>(shared, "uv", "offset"), Constant(0.5, 0));
        QCOMPARE(inputOf<Constant>(shared, "uv", "rotation").value.x, 90.0);
        QVERIFY(!inputOf<TextureInput>(shared, "normal", "map").transform);

        const Material apart = twoTextures(R"(, "texCoord": 1)");
        QVERIFY(!apart.features.contains("uv"));
        QCOMPARE(inputOf<TextureInput>(apart, "occlusion", "map").uvSet, 1);
        QCOMPARE(inputOf<TextureInput>(apart, "normal", "map").transform.value_or(UvTransform{}).tiling,
                 glm::dvec2(2, 3));
    }

    void vertexColoursMultiplyColourAndOpacity() {
        GltfBuilder gltf;
        gltf.attribute("COLOR_0") = 0;
        const Import import = importGltf(R"({"materials": [{"alphaMode": "BLEND",
            "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.5]}}, {}]})",
                                         gltf);
        const Material& material = import.materials.at(0).material;
        const Node& color = material.nodes.at(inputOf<Wire>(material, "surface", "baseColor").node);
        QCOMPARE(color.type, "multiply");
        QCOMPARE(color.inputs, Inputs({{"a", Constant(1, 0, 0)}, {"b", Wire{"vertexColor", "color"}}}));
        QCOMPARE(material.nodes.at(inputOf<Wire>(material, "alpha", "opacity").node).inputs,
                 Inputs({{"a", Constant(0.5)}, {"b", Wire{"vertexColor", "alpha"}}}));
        QVERIFY(import.materials.at(1).material.nodes.empty());
    }

    void embeddedImagesKeepTheirBytes() {
        GltfBuilder gltf;
        QCOMPARE(gltf.addView(bytesOf(std::string("view"))), 2);
        Import import = importGltf(
            R"({"textures": [{"source": 0}, {"source": 1}, {"extensions": {"EXT_texture_webp": {"source": 2}}}],
            "images": [{"bufferView": 2, "mimeType": "image/jpeg", "name": "../up.jpg"},
                       {"uri": "data:image/png;base64,cG5n"}, {"uri": "data:image/webp;base64,d2VicA=="}],
            "materials": [{"normalTexture": {"index": 0}, "occlusionTexture": {"index": 1},
                           "pbrMetallicRoughness": {"baseColorTexture": {"index": 2}}}]})",
            gltf);
        const Material& material = import.materials.at(0).material;
        QCOMPARE(texturesIn(material), "normal.map=up.jpg occlusion.map=image1.png:r surface.baseColor=image2.webp");
        extractEmbeddedImages(import, m_scratch / "out");
        QVERIFY(import.embeddedImages.empty());
        QCOMPARE(readText(inputOf<TextureInput>(material, "normal", "map").file), "view");
        QCOMPARE(readText(inputOf<TextureInput>(material, "occlusion", "map").file), "png");
        QCOMPARE(readText(inputOf<TextureInput>(material, "surface", "baseColor").file), "webp");
    }

    void namesAreSafeAndUnique() {
        Json materials;
        for (const char* name : {"../../x", "a/b:c", "Wood", "wood", "木 头", "..", "NUL"}) {
            materials.push_back({{"name", name}});
        }
        QStringList names;
        for (const ImportedMaterial& imported : importGltf(Json{{"materials", materials}}.dump()).materials) {
            names += QString::fromStdString(imported.name);
        }
        QCOMPARE(names.join('|'), "x|a_b_c|Wood|wood-2|木 头|unnamed|NUL_");
    }

    void brokenReferencesAreErrors() {
        VERIFY_CONTAINS(errorFrom([&] { importMaterial(R"({"normalTexture": {"index": 9}})"); }),
                        "texture 9, which does not exist");
        const Import import = importGltf(R"({"materials": [{"normalTexture": {"index": 1}}]})");
        VERIFY_CONTAINS(errorFrom([&] { storeImport(import, m_scratch.folder(), OnClash::Refuse); }),
                        "maps/b+ c.png: cannot be read");
    }

    void aBumpOrDisplacementMapWaitsOnAParallaxThatIsOff() {
        m_scratch.write("pits.png", solid(0));
        for (const std::string statement : {"bump", "disp"}) {
            m_scratch.write("pitted.mtl", "newmtl pitted\n" + statement + " pits.png\n");
            const Import import = importSource(m_scratch.write(
                "pitted.obj", "mtllib pitted.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl pitted\nf 1 2 3\n"));
            const Material& material = import.materials.at(0).material;
            QCOMPARE(texturesIn(material), "parallax.height=pits.png");
            QVERIFY(!material.features.at("parallax").enabled);
        }
    }

    void objMaterialsLineUpWithTheMeshsSlots() {
        m_scratch.write("textures/oak.png", solid(0));
        m_scratch.write("oak_NormalDX.png", solid(0));
        m_scratch.write("two.mtl",
                        "newmtl glass\nKd 0.1 0.2 0.3\nd 0.25\nNs 30\nKe 1 0 0\n"
                        "newmtl oak\nmap_Kd C:\\art\\oak.png\nmap_Bump oak_NormalDX.png\nmap_Ke gone.png\nPr 0.8\n");
        const Path model = m_scratch.write("two.obj", "mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"
                                                      "usemtl oak\nf 1 2 3\nusemtl glass\nf 3 2 1\n");
        const Import import = importSource(model);
        verifyFitsSchema(import);
        QCOMPARE(import.materials.size(), 2);
        const Mesh mesh = loadMesh(toUtf8(model));
        const ImportedMaterial& oak = import.materials.at(mesh.parts.at(0).materialSlot);
        QCOMPARE(oak.name, "oak");
        QCOMPARE(texturesIn(oak.material), "normal.map=oak_NormalDX.png(flipped) surface.baseColor=oak.png");
        QCOMPARE(inputOf<Constant>(oak.material, "surface", "roughness"), Constant(0.8));
        VERIFY_CONTAINS(notesOf(import), "gone.png is left out: it was not found");
        const Material& glass = import.materials.at(mesh.parts.at(1).materialSlot).material;
        QCOMPARE(inputOf<Constant>(glass, "surface", "baseColor"), Constant(0.1, 0.2, 0.3));
        QCOMPARE(inputOf<Constant>(glass, "surface", "metallic"), Constant(0));
        QCOMPARE(inputOf<Constant>(glass, "surface", "roughness"), Constant(0.5));
        QCOMPARE(inputOf<Constant>(glass, "alpha", "opacity"), Constant(0.25));
        QCOMPARE(inputOf<Constant>(glass, "emissive", "color"), Constant(1, 0, 0));
    }

    void anFbxFileGivesItsEmbeddedImageAndItsTransform() {
        const Path model = m_scratch.write("crate.fbx", fbxCrate);
        const MeshPart part = loadMesh(toUtf8(model)).parts.at(0);
        QCOMPARE(part.center, (std::array<float, 3>{6, 1, 0}));
        const Import import = importSource(model);
        const auto& [name, material] = import.materials.at(part.materialSlot);
        QCOMPARE(name, "pine");
        QCOMPARE(textOf(import.embeddedImages.at(inputOf<TextureInput>(material, "surface", "baseColor").file)), "abc");
    }

    void realModelsHaveAMaterialForEverySlot() {
        REQUIRE_CORPUS();
        for (const auto& file : std::filesystem::recursive_directory_iterator(corpus("models"))) {
            if (isModelFile(file)) {
                const Import import = importSource(file);
                verifyFitsSchema(import);
                for (const MeshPart& part : loadMesh(toUtf8(file)).parts) {
                    QVERIFY(part.materialSlot < import.materials.size());
                }
            }
        }
        QCOMPARE(
            texturesIn(importSource(corpus("models/BoomBox/BoomBox.gltf")).materials.at(0).material),
            "emissive.color=BoomBox_emissive.png normal.map=BoomBox_normal.png occlusion.map=BoomBox_occlusion.png:r "
            "surface.diffuse=BoomBox_diffuse.png surface.glossiness=BoomBox_specularGlossiness.png:a "
            "surface.specular=BoomBox_specularGlossiness.png");
    }
};

QTEST_GUILESS_MAIN(ModelMaterialsTest)
#include "model_materials_test.moc"
