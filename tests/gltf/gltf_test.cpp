// Exports glTF, and holds it against the specification, Khronos's validator and a picture of its import.
#include "core/gltf/gltf_export.h"
#include "core/interchange/import.h"
#include "tests/gltf/exported.h"
#include "tests/mesh/gltf_builder.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

#include <future>
#include <numbers>

using namespace nacre;
using namespace nacre::test;
using Tree = nlohmann::json;

namespace {

constexpr int bakeSide = 256;
constexpr double exactDecibels = 50;
constexpr double bakedDecibels = 38;
constexpr const char* baseColorTexture = "/pbrMetallicRoughness/baseColorTexture";
constexpr const char* metalRoughTexture = "/pbrMetallicRoughness/metallicRoughnessTexture";

constexpr const char* everyLobe = R"(
    "surface": {"baseColor": [0.1, 0.2, 0.3], "metallic": 0.25, "roughness": 0.75},
    "alpha": {"mode": "mask", "opacity": 0.5, "cutoff": 0.25},
    "emissive": {"color": [4, 2, 1], "intensity": 2},
    "specular": {"strength": 0.5, "color": [2, 1, 0.5], "ior": 1.75},
    "clearcoat": {"strength": 0.5, "roughness": 0.25, "bump": 2},
    "sheen": {"color": [0.5, 0.25, 0], "roughness": 0.75},
    "anisotropy": {"strength": 0.5, "rotation": 180},
    "iridescence": {"strength": 0.5, "ior": 2, "thinnest": 50, "thickest": 600},
    "transmission": {"strength": 0.75, "body": "solid", "thickness": 2, "attenuationColor": [1, 0.5, 0.25],
                     "attenuationDistance": 3},
    "diffuseTransmission": {"strength": 0.25, "color": [0, 0.5, 1]})";

constexpr const char* everyLobeInGltf = R"({
    "name": "subject", "alphaMode": "MASK", "alphaCutoff": 0.25, "emissiveFactor": [1, 0.5, 0.25],
    "pbrMetallicRoughness": {"baseColorFactor": [0.1, 0.2, 0.3, 0.5], "metallicFactor": 0.25, "roughnessFactor": 0.75},
    "extensions": {
        "KHR_materials_emissive_strength": {"emissiveStrength": 8},
        "KHR_materials_specular": {"specularFactor": 0.5, "specularColorFactor": [2, 1, 0.5]},
        "KHR_materials_ior": {"ior": 1.75},
        "KHR_materials_clearcoat": {"clearcoatFactor": 0.5, "clearcoatRoughnessFactor": 0.25},
        "KHR_materials_sheen": {"sheenColorFactor": [0.5, 0.25, 0], "sheenRoughnessFactor": 0.75},
        "KHR_materials_anisotropy": {"anisotropyStrength": 0.5, "anisotropyRotation": 3.141592653589793},
        "KHR_materials_iridescence": {"iridescenceFactor": 0.5, "iridescenceIor": 2,
                                      "iridescenceThicknessMinimum": 50, "iridescenceThicknessMaximum": 600},
        "KHR_materials_transmission": {"transmissionFactor": 0.75},
        "KHR_materials_volume": {"thicknessFactor": 2, "attenuationColor": [1, 0.5, 0.25], "attenuationDistance": 3},
        "KHR_materials_diffuse_transmission": {"diffuseTransmissionFactor": 0.25,
                                               "diffuseTransmissionColorFactor": [0, 0.5, 1]}}})";

constexpr const char* nodes = R"(
    "cloud": {"type": "noise", "scale": 3, "detail": 1},
    "tint": {"type": "mix", "a": "#d02010", "b": "#20c0f0", "amount": {"node": "cloud"}},
    "glow": {"type": "multiply", "a": {"node": "tint"}, "b": 6},
    "bumps": {"type": "heightToNormal", "height": {"node": "cloud"}},
    "place": {"type": "worldPosition"},
    "rise": {"type": "absolute", "value": {"node": "place"}},
    "clock": {"type": "time"},
    "edge": {"type": "fresnel"})";

/// On another thread, since this one has the rig's OpenGL context.
GltfReport exportAside(const Path& material, const std::string& mesh, const Path& output) {
    return std::async(std::launch::async, exportGltf, GltfRequest{loadProject(material), material, mesh, bakeSide},
                      output)
        .get();
}

/// 0 to 255, smooth, and repeating every 64 texels.
int wave(int place) {
    return static_cast<int>(std::lround(127.5 + 120 * std::sin(place * std::numbers::pi / 32)));
}

/// Without the self-shadow that an import adds, which glTF cannot carry.
Import importUnshaded(const Path& model) {
    Import import = importModel(model);
    for (ImportedMaterial& imported : import.materials) {
        imported.material.features.erase("selfShadow");
    }
    return import;
}

} // namespace

Q_DECLARE_METATYPE(std::string)

class GltfTest : public QObject {
    Q_OBJECT

    struct Exported {
        Path file;
        GltfReport report;
    };

    /// The validator sees each of these at the end.
    Exported exportFile(const Path& material, const std::string& mesh) {
        const Path output = m_rig.scratch() / fmt::format("out/{}.glb", m_written.size());
        GltfReport report = exportAside(material, mesh, output);
        m_written.push_back(output);
        return {output, std::move(report)};
    }

    Exported exportFeatures(const std::string& features, const std::string& mesh = "plane") {
        return exportFile(m_rig.scratch().write("subject.nmat", nmat(features, nodes)), mesh);
    }

    QImage picture(const std::string& material, const std::string& mesh) {
        const BuiltScene built = m_rig.build(material, mesh, ToneMap::Neutral);
        if (hasErrors(built.problems)) {
            throw Error(built.problems.front());
        }
        View view{{96, 96}};
        view.backdropBlur = 1;
        view.keyLight = Lamp();
        return m_rig.picture(built.scene, view);
    }

    /// Of the model's first material, on its own mesh.
    QImage pictureOfImport(const Path& model) {
        const Path stored = storeImport(importUnshaded(model), m_rig.scratch().folder(), OnClash::Rename).front();
        return picture(readText(stored), toUtf8(model));
    }

    static void addTrip(const char* name, const std::string& features, double decibels,
                        const std::string& mesh = "sphere") {
        QTest::newRow(name) << features << mesh << decibels;
    }

    static void addTripsOfLobes();
    static void addTripsOfImages();
    static void addTripsOfBakes();

    RenderRig m_rig;
    std::vector<Path> m_written;

private Q_SLOTS:
    void initTestCase() {
        const Scratch& scratch = m_rig.scratch();
        const QImage waves =
            paint(64, 64, [](int x, int y) { return qRgba(wave(x), wave(y), wave(x + y), wave(x - y)); });
        scratch.write("waves.png", waves);
        scratch.write("waves.jpg", waves);
        scratch.write("waves.bmp", waves);
        scratch.write("gold.png", paint(64, 64, [](int x, int) { return qRgb(250, 200, wave(x)); }));
        scratch.write("bumps.png",
                      paint(64, 64, [](int x, int y) { return qRgb(64 + wave(x) / 2, 64 + wave(y) / 2, 230); }));
    }

    void everyFactorIsWhereTheSpecificationPutsIt() {
        const Exported exported = exportFeatures(everyLobe);
        QCOMPARE(describeAll(exported.report.losses), "");
        COMPARE_JSON(Glb(exported.file).material(), Tree::parse(everyLobeInGltf));
    }

    void anImportExportsAsItCame() {
        GltfBuilder gltf;
        gltf.primitive()["material"] = 0;
        gltf.json["materials"] = Tree::array({Tree::parse(everyLobeInGltf)});
        const Scratch scratch;
        const Import import = importUnshaded(gltf.writeGlb(scratch));
        QCOMPARE(describeAll(import.notes), "");
        const Path file = exportFile(storeImport(import, scratch.folder(), OnClash::Refuse).front(), "plane").file;
        COMPARE_JSON(Glb(file).material(), Tree::parse(everyLobeInGltf));
    }

    void imagesThatFitAreCopiedAndStoredOnce() {
        const Glb glb(exportFeatures(R"(
            "surface": {"baseColor": {"texture": "waves.jpg", "factor": 0.5},
                        "roughness": {"texture": "waves.png", "channel": "g"},
                        "metallic": {"texture": "waves.png", "channel": "b"}},
            "occlusion": {"map": {"texture": "waves.png"}})")
                          .file);
        QVERIFY(glb.imageFile(baseColorTexture) == readText(m_rig.scratch() / "waves.jpg"));
        QVERIFY(glb.imageFile(metalRoughTexture) == readText(m_rig.scratch() / "waves.png"));
        COMPARE_JSON(glb.material("/occlusionTexture"), glb.material(metalRoughTexture));
        QCOMPARE(glb.json()["images"].size(), 2);
        COMPARE_JSON(glb.material("/pbrMetallicRoughness/baseColorFactor"), Tree::parse("[0.5, 0.5, 0.5, 1]"));
    }

    void otherImagesAreRepackedTexelForTexel() {
        m_rig.scratch().write("down.png", solid(qRgb(128, 204, 230)));
        m_rig.scratch().write("red.png", solid(qRgb(200, 100, 50)));
        const Glb glb(exportFeatures(R"(
            "surface": {"baseColor": {"texture": "red.png"}, "metallic": 0.5,
                        "roughness": {"texture": "red.png", "invert": true, "factor": 0.25}},
            "alpha": {"mode": "blend", "opacity": {"texture": "waves.png", "channel": "g"}},
            "normal": {"map": {"texture": "down.png", "flipGreen": true}})")
                          .file);
        QCOMPARE(glb.image("/normalTexture").pixel(0, 0), qRgb(128, 51, 230));
        QCOMPARE(glb.image(baseColorTexture).pixel(5, 48), qRgba(200, 100, 50, wave(48)));
        QCOMPARE(glb.image(metalRoughTexture).pixel(0, 0), qRgb(255, 55, 255));
        COMPARE_JSON(glb.material("/pbrMetallicRoughness/roughnessFactor"), 0.25);
        COMPARE_JSON(glb.material("/pbrMetallicRoughness/metallicFactor"), 0.5);
    }

    void tilingBecomesATextureTransform() {
        const Exported exported = exportFeatures(R"(
            "uv": {"tiling": [4, 2], "offset": [0.5, 0]},
            "surface": {"roughness": {"node": "cloud"}, "baseColor": {"texture": "waves.png"}})");
        const Glb glb(exported.file);
        const Tree expected = Tree::parse(R"({"scale": [4, 2], "offset": [0.5, 0], "rotation": 0})");
        for (const std::string texture : {baseColorTexture, metalRoughTexture}) {
            COMPARE_JSON(glb.material(texture + "/extensions/KHR_texture_transform"), expected);
        }
        QCOMPARE(exported.report.textures.at(0).origin, TextureOrigin::Copied);
        QCOMPARE(exported.report.textures.at(1).origin, TextureOrigin::BakedTile);
    }

    void aPatternInSpaceIsBakedAlongTheMesh() {
        const Exported exported = exportFeatures(R"("surface": {"baseColor": {"node": "place"}})");
        QCOMPARE(exported.report.textures.at(0).origin, TextureOrigin::BakedOnMesh);
        // The plane's x is 0.5 there, which is sRGB 188, and its y is below 0.
        const QRgb texel = Glb(exported.file).image(baseColorTexture).pixel(bakeSide * 3 / 4, bakeSide * 3 / 4);
        VERIFY_NEAR(qRed(texel), 188, 1);
        QCOMPARE(qGreen(texel), 0);
    }

    void vertexColorsStayOnTheVertices() {
        GltfBuilder gltf;
        gltf.primitive()["attributes"].erase("TEXCOORD_0");
        gltf.attribute("COLOR_0") = gltf.addFloats("VEC4", {1, 0, 0, 1, 0, 1, 0, 0.5F, 0, 0, 1, 0});
        gltf.primitive()["material"] = 0;
        gltf.json["materials"] =
            Tree::parse(R"([{"alphaMode": "BLEND", "pbrMetallicRoughness": {"metallicFactor": 0}}])");
        const Scratch scratch;
        const Path model = gltf.writeGlb(scratch);
        const Path material = storeImport(importUnshaded(model), scratch.folder(), OnClash::Refuse).front();
        const Exported exported = exportFile(material, toUtf8(model));
        QVERIFY(exported.report.textures.empty());
        QVERIFY(Glb(exported.file).json()["meshes"][0]["primitives"][0]["attributes"].contains("COLOR_0"));
        QVERIFY(psnr(pictureOfImport(exported.file), pictureOfImport(model)) > exactDecibels);
    }

    void importingTheResultLooksTheSame_data() {
        QTest::addColumn<std::string>("features");
        QTest::addColumn<std::string>("mesh");
        QTest::addColumn<double>("decibels");
        addTripsOfLobes();
        addTripsOfImages();
        addTripsOfBakes();
    }

    void importingTheResultLooksTheSame() {
        QFETCH(std::string, features);
        QFETCH(std::string, mesh);
        QFETCH(double, decibels);
        const QImage before = picture(nmat(features, nodes), mesh);
        const Exported exported = exportFeatures(features, mesh);
        QCOMPARE(describeAll(exported.report.losses), "");
        const double same = psnr(before, pictureOfImport(exported.file));
        QVERIFY2(same > decibels, qPrintable(QString::number(same)));
        // An export that dropped the features would fail.
        const double bare = psnr(before, picture(nmat(""), mesh));
        QVERIFY2(bare < decibels - 3, qPrintable(QString::number(bare)));
    }

    void whatGltfCannotCarryIsListed_data() {
        QTest::addColumn<QString>("features");
        QTest::addColumn<QString>("loss");
        const auto add = [](const char* features, const char* loss) {
            QTest::newRow(loss) << features << loss;
        };
        add(R"("parallax": {"height": {"texture": "waves.png"}})", "Parallax is left out");
        add(R"("rim": {})", "Rim light is left out");
        add(R"("stencil": {"test": "equal"})", "Stencil is left out");
        add(R"("alpha": {"mode": "additive"})", "no additive blending");
        add(R"("alpha": {"mode": "blend", "prepass": true})", "features.alpha.prepass");
        add(R"("emissive": {"enabled": false, "switch": "runtime"})", "switched off");
        add(R"("sheen": {"color": [2, 1, 1]})", "within the range that glTF allows");
        add(R"("surface": {"roughness": {"node": "clock"}})", "no longer moves");
        add(R"("surface": {"roughness": {"node": "edge"}})", "no longer follows the view");
        add(R"("surface": {"baseColor": {"node": "place"}})", "UVs overlap");
    }

    void whatGltfCannotCarryIsListed() {
        QFETCH(QString, features);
        QFETCH(QString, loss);
        // One island, which winds over itself.
        GltfBuilder gltf;
        gltf.attribute("POSITION") = gltf.addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, -1, 0, 0, 0, -1, 0});
        gltf.attribute("NORMAL") = gltf.addFloats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
        gltf.attribute("TANGENT") =
            gltf.addFloats("VEC4", {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
        gltf.attribute("TEXCOORD_0") = gltf.addFloats("VEC2", {0, 1, 1, 1, 0, 0, 1, 1, 0, 0});
        gltf.primitive()["indices"] =
            gltf.addAccessor<std::uint8_t>("SCALAR", GltfBuilder::unsignedByte, {0, 1, 2, 0, 3, 4});
        const Diagnostics losses =
            exportFeatures(features.toStdString(), toUtf8(gltf.writeGlb(m_rig.scratch()))).report.losses;
        VERIFY_CONTAINS(describeAll(losses), loss);
        QCOMPARE(losses.size(), 1);
    }

    void ornamentsAreBakedAsMetalWithTilts_data() {
        QTest::addColumn<QString>("feature");
        for (const char* feature : {"glitter", "sequins", "pearls", "gems"}) {
            QTest::newRow(feature) << feature;
        }
    }

    void ornamentsAreBakedAsMetalWithTilts() {
        QFETCH(QString, feature);
        const Exported exported = exportFeatures(fmt::format(R"("{}": {{"count": [8, 8]}})", feature.toStdString()));
        VERIFY_CONTAINS(describeAll(exported.report.losses), "baked as");
        const Glb glb(exported.file);
        const QImage metal = glb.image(metalRoughTexture);
        const QImage normals = glb.image("/normalTexture");
        double tiltedMetal = 0;
        for (const glm::ivec2 texel : pixelsOf(glm::ivec2(bakeSide))) {
            const bool isTilted = std::abs(qRed(normals.pixel(texel.x, texel.y)) - 128) > 4;
            tiltedMetal += isTilted && qBlue(metal.pixel(texel.x, texel.y)) > 64 ? 1 : 0;
        }
        QVERIFY(tiltedMetal / (bakeSide * bakeSide) > 0.05);
    }

    void glittersVarnishBecomesAClearCoat() {
        const Glb glb(exportFeatures(R"("surface": {"roughness": 0.125}, "glitter": {"varnish": 0.5})").file);
        COMPARE_JSON(glb.material("/extensions/KHR_materials_clearcoat"),
                     Tree::parse(R"({"clearcoatFactor": 0.5, "clearcoatRoughnessFactor": 0.125})"));
    }

    void aProjectsOwnFeatureIsBakedEvenUnderAKnownName() {
        const Scratch scratch;
        writeDefinition(
            scratch, "features/sheen",
            R"({"label": "Soot", "help": "Darkens.", "order": 900, "steps": [{"hook": "surface", "call": "soot"}]})",
            "void soot(Fragment fragment, inout Surface surface) { surface.baseColor *= 0.5; }");
        const Glb glb(exportFile(scratch.write("a.nmat", nmat(R"("sheen": {})")), "plane").file);
        COMPARE_JSON(glb.material("/pbrMetallicRoughness/baseColorFactor"), Tree::parse("[0.25, 0.25, 0.25, 1]"));
        QVERIFY(!glb.json().contains("images"));
        QVERIFY(!glb.json().contains("extensionsUsed"));
    }

    void theSameMaterialGivesTheSameBytes() {
        const std::string features = R"("surface": {"baseColor": {"node": "tint"}})";
        const Path first = exportFeatures(features).file;
        QVERIFY(readText(first) == readText(exportFeatures(features).file));
    }

    void badInputIsNamedAndLeavesTheOldFile() {
        const Scratch scratch;
        const Path output = scratch.write("old.glb", "old");
        scratch.write("cut.png", readText(m_rig.scratch() / "waves.png").substr(0, 200));
        GltfBuilder bare;
        bare.primitive()["attributes"].erase("TEXCOORD_0");
        const std::string model = toUtf8(bare.writeGlb(scratch));
        const auto errorOf = [&](const std::string& color, const std::string& mesh) {
            const Path file = scratch.write("a.nmat", nmat(R"("surface": {"baseColor": )" + color + "}", nodes));
            return errorFrom([&] { exportAside(file, mesh, output); });
        };
        VERIFY_CONTAINS(errorOf(R"({"texture": "gone.png"})", "plane"), "gone.png");
        VERIFY_CONTAINS(errorOf(R"({"texture": "cut.png"})", "plane"), "cut.png");
        VERIFY_CONTAINS(errorOf(R"({"node": "nowhere"})", "plane"), "nowhere");
        VERIFY_CONTAINS(errorOf(R"({"node": "place"})", model), "UVs");
        VERIFY_CONTAINS(errorOf("1", toUtf8(output)), "is the mesh");
        QCOMPARE(readText(output), "old");
    }

    void corpusModelsComeBackAsTheyWent_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<double>("decibels");
        for (const char* folder : {"MultiUVTest", "NormalTangentMirrorTest", "SheenCloth"}) {
            QTest::newRow(folder) << folder << exactDecibels;
        }
        QTest::newRow("BoomBox, which is spec-gloss") << "BoomBox" << bakedDecibels;
    }

    void corpusModelsComeBackAsTheyWent() {
        REQUIRE_CORPUS();
        QFETCH(QString, folder);
        QFETCH(double, decibels);
        const QFileInfoList models =
            QDir(toQString(corpus("models/" + folder.toStdString()))).entryInfoList({"*.gltf", "*.glb"});
        const Path model = fromUtf8(models.at(0).filePath().toStdString());
        const Scratch scratch;
        const Exported exported =
            exportFile(storeImport(importUnshaded(model), scratch.folder(), OnClash::Refuse).front(), toUtf8(model));
        QCOMPARE(describeAll(exported.report.losses), "");
        const double same = psnr(pictureOfImport(exported.file), pictureOfImport(model));
        QVERIFY2(same > decibels, qPrintable(QString::number(same)));
    }

    void theValidatorAcceptsAllOfThemAndEachBuiltInMesh() {
        for (const char* mesh : {"sphere", "plane", "cube", "cylinder", "ball", "cloth"}) {
            exportFeatures(R"("normal": {"map": {"texture": "bumps.png", "uv": 2}})", mesh);
        }
        const QString issues = validate(m_written);
        QVERIFY2(issues.isEmpty(), qPrintable(issues));

        GltfBuilder unbounded;
        VERIFY_CONTAINS(validate({unbounded.writeGlb(m_rig.scratch())}), "POSITION_ACCESSOR_WITHOUT_BOUNDS");
    }
};

void GltfTest::addTripsOfLobes() {
    addTrip("clear coat", R"("clearcoat": {"strength": {"texture": "waves.png"}, "normal": {"texture": "bumps.png"},
                                           "bump": 0.5, "roughness": {"texture": "waves.png", "factor": 0.4}})",
            exactDecibels);
    addTrip("sheen", R"("sheen": {"color": {"texture": "waves.png"}, "roughness": {"texture": "waves.png"}})",
            exactDecibels);
    addTrip("anisotropy", R"("surface": {"metallic": 1, "roughness": 0.3},
                             "anisotropy": {"direction": {"texture": "waves.png"}, "strength": 0.8, "rotation": 30})",
            exactDecibels);
    addTrip("iridescence", R"("surface": {"metallic": 1}, "iridescence": {"thickness": {"texture": "waves.png"}})",
            exactDecibels);
    addTrip("specular", R"("specular": {"ior": 2.2, "color": {"texture": "waves.png", "factor": 2},
                                        "strength": {"texture": "waves.png", "channel": "b"}})",
            exactDecibels);
    addTrip("window", R"("surface": {"baseColor": 1, "roughness": 0}, "transmission": {"strength": 0.9})",
            exactDecibels);
    addTrip("volume", R"("transmission": {"body": "solid", "attenuationColor": "#40c080",
                                          "thickness": {"texture": "waves.png", "factor": 3}})",
            exactDecibels);
    addTrip("diffuse transmission", R"("diffuseTransmission": {"color": {"texture": "waves.png"}})", exactDecibels);
    addTrip("unlit", R"("surface": {"baseColor": {"texture": "waves.png"}}, "unlit": {}, "emissive": {"intensity": 3})",
            exactDecibels);
}

void GltfTest::addTripsOfImages() {
    addTrip("a format that glTF lacks",
            R"("surface": {"baseColor": {"texture": "waves.bmp", "factor": 1.5}},
               "emissive": {"color": {"texture": "waves.png", "factor": [3, 0, 1]}, "intensity": 0.2})",
            exactDecibels);
    addTrip("a cut-out",
            R"("surface": {"doubleSided": true}, "alpha": {"opacity": {"texture": "waves.png"}, "cutoff": 0.3})",
            exactDecibels);
    addTrip("two transforms",
            R"("uv": {"tiling": [2, 3], "rotation": 20, "offset": [0.1, 0.2]},
               "surface": {"baseColor": {"texture": "waves.png", "wrap": "mirror",
                                         "tiling": [2, 2], "rotation": 35, "offset": [0.3, 0]}})",
            exactDecibels);
    addTrip("a turned normal map",
            R"("uv": {"tiling": [2, 3], "rotation": 20}, "normal": {"map": {"texture": "bumps.png"}, "strength": 2})",
            exactDecibels);
    addTrip("a normal map with a turned, uneven transform of its own",
            R"("normal": {"map": {"texture": "bumps.png", "tiling": [1, 3], "rotation": 20}, "strength": 2})",
            exactDecibels);
    addTrip("transforms that shear",
            R"("uv": {"rotation": 20},
               "surface": {"baseColor": {"texture": "waves.png", "tiling": [3, 1]}})",
            bakedDecibels);
    addTrip("spec-gloss", R"("surface": {"workflow": "spec-gloss", "diffuse": 0, "specular": {"texture": "gold.png"},
                                         "glossiness": {"texture": "waves.png"}})",
            bakedDecibels);
}

void GltfTest::addTripsOfBakes() {
    addTrip("nodes", R"("surface": {"baseColor": {"node": "tint"}, "metallic": {"node": "cloud"}},
                        "normal": {"map": {"node": "bumps"}, "strength": 2}, "uv": {"tiling": [2, 1], "rotation": 40})",
            bakedDecibels);
    addTrip("a bright glow", R"("emissive": {"color": {"node": "glow"}, "intensity": {"node": "cloud"}})",
            bakedDecibels);
    addTrip("a pattern in space, on overlapping UVs",
            R"("surface": {"baseColor": {"node": "rise"}, "roughness": {"texture": "waves.png", "uv": 1}})",
            bakedDecibels, "ball");
    addTrip("a warp",
            R"("uv": {"offset": {"node": "cloud"}, "rotation": 70}, "normal": {"map": {"texture": "bumps.png"}},
                         "sheen": {"color": {"texture": "waves.png"}})",
            bakedDecibels);
    addTrip("a layer", R"("layers": {"blend1": "cover", "color1": {"texture": "waves.png"}, "tiling1": [1.5, 1],
                                     "normal1": {"texture": "bumps.png"}})",
            bakedDecibels);
    addTrip("a turned grain", R"("surface": {"metallic": 1, "roughness": 0.3}, "uv": {"rotation": 50},
                                 "anisotropy": {"strength": 0.8, "direction": [1, 0.5]})",
            bakedDecibels);
    addTrip("a weave", R"("weave": {"count": [4, 4], "weft": "#c03020", "twist": 0}, "anisotropy": {})", bakedDecibels,
            "plane");
}

QTEST_GUILESS_MAIN(GltfTest)
#include "gltf_test.moc"
