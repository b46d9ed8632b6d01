// The reference is the shader, which shades each workflow as it is and knows nothing of the conversion.
#include "core/convert/comparison.h"
#include "core/convert/instances.h"
#include "core/convert/presets.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "core/schema/json.h"
#include "core/texture/image.h"
#include "tests/support/render_rig.h"

#include <fmt/format.h>

#include <future>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

struct Converted {
    Conversion conversion;
    Material stored;

    const Input& operator[](const std::string& input) const { return stored.features.at("surface").inputs.at(input); }
    glm::dvec3 value(const std::string& input) const { return std::get<Constant>((*this)[input]).value; }
    const TextureInput& texture(const std::string& input) const { return std::get<TextureInput>((*this)[input]); }
    QImage image(const std::string& input) const { return QImage(toQString(texture(input).file)); }
};

/// To the workflow that it does not have.
Converted convertFile(const Path& file, TextureMeans means = TextureMeans::NewImages) {
    const Project project = loadProject(file);
    Conversion conversion = convertSurface(project, file, otherThan(workflowOf(project.resolved(file))), means);
    Material stored = storeImages(conversion, file.parent_path() / "out");
    return {std::move(conversion), std::move(stored)};
}

std::string surface(const std::string& inputs, const std::string& nodes = {}) {
    return nmat(R"("surface": {)" + inputs + "}", nodes);
}

std::string specGloss(const std::string& inputs) {
    return surface(R"("workflow": "spec-gloss", )" + inputs);
}

QImage halves(int side, QRgb left, QRgb right) {
    return paint(side, side, [=](int x, int) { return 2 * x < side ? left : right; });
}

} // namespace

class ConvertTest : public QObject {
    Q_OBJECT

    Converted convert(const std::string& text, TextureMeans means = TextureMeans::NewImages) {
        return convertFile(m_rig.scratch().write("in.nmat", text), means);
    }

    std::string textOf(const Material& material) { return formatMaterial(material, m_rig.scratch() / "in.nmat"); }

    /// In linear light, under a sky whose channels come from different sides. No texel is blended with another.
    double largestChange(const std::string& text, const Material& converted) {
        static const Environment sky = environmentOf([](glm::dvec3 direction) { return 0.5 + 0.5 * direction; });
        const auto draw = [&](const std::string& material) {
            Scene scene = m_rig.scene(material);
            scene.environment = sky;
            return m_rig.linear(scene, planeView(SurfaceView::Shaded, 32));
        };
        return largestDifference(draw(text), draw(textOf(converted)));
    }

    RenderRig m_rig;

private Q_SLOTS:
    void initTestCase() {
        std::mt19937 random(1);
        const auto level = [&](int lowest, int count) {
            return lowest + pick(random, count);
        };
        const Scratch& scratch = m_rig.scratch();
        scratch.write("color.png",
                      paint(32, 32, [&](int, int) { return qRgb(level(150, 100), level(90, 160), level(40, 200)); }));
        scratch.write("orm.png",
                      paint(32, 32, [&](int, int) { return qRgb(255, level(30, 200), 255 * pick(random, 2)); }));
        scratch.write("small.png", paint(8, 4, [&](int, int) { return qRgb(level(0, 256), 0, 0); }));
    }

    void blackDiffuseUnderAGoldSpecularIsGold() {
        const Converted gold =
            convert(specGloss(R"("diffuse": [0, 0, 0], "specular": [1, 0.766, 0.336], "glossiness": 0.9)"));
        const Json saved = Json::parse(textOf(gold.stored))["features"]["surface"];
        QCOMPARE(QString::fromStdString(saved.dump()),
                 R"({"baseColor":[1,0.766,0.336],"metallic":1,"roughness":0.1,"workflow":"metal-rough"})");
        QCOMPARE(describeAll(gold.conversion.notes), "");
    }

    void theSameGoldInTexturesKeepsThem() {
        m_rig.scratch().write("black.png", solid(qRgb(0, 0, 0)));
        const Path file = m_rig.scratch().write("gold.png", solid(qRgba(255, 227, 157, 230)));
        const Converted gold = convert(specGloss(R"("diffuse": {"texture": "black.png"},
            "specular": {"texture": "gold.png"}, "glossiness": {"texture": "gold.png", "channel": "a"})"));
        QCOMPARE(gold.value("metallic").x, 1);
        QCOMPARE(gold.texture("baseColor").file, file);
        QVERIFY(gold.conversion.images.empty());
        const LinearImage roughness = m_rig.linear(m_rig.scene(textOf(gold.stored)), planeView(SurfaceView::Roughness));
        VERIFY_NEAR(shownData(roughness.center()).x, 0.1, 0.004);
    }

    void anyValuesLookTheSameAndComeBack() {
        std::mt19937 random(2);
        const auto share = [&] {
            return 0.2 + 0.008 * pick(random, 101);
        };
        for (const double metallic : {0.0, 0.3, 0.5, 0.8, 1.0, 0.0, 0.4, 0.95, 1.0}) {
            const glm::dvec3 color{share(), share(), share()};
            const std::string text =
                surface(fmt::format(R"("baseColor": [{}, {}, {}], "metallic": {}, "roughness": {})", color.r, color.g,
                                    color.b, metallic, share() - 0.2));
            const Converted there = convert(text);
            // A half metal bounces light among its microfacets a little otherwise.
            VERIFY_NEAR(largestChange(text, there.stored), 0, metallic == 0 || metallic == 1 ? 0.001 : 0.05);
            const Converted back = convert(textOf(there.stored));
            VERIFY_COLOR(back.value("baseColor"), color, 0.001);
            VERIFY_NEAR(back.value("metallic").x, metallic, 0.001);
            QCOMPARE(describeAll(there.conversion.notes) + describeAll(back.conversion.notes), "");
        }
    }

    void aDarkHalfMetalComesBackThoughItsSpecularIsThatOfANonMetal() {
        const Converted there = convert(surface(R"("baseColor": [0.1, 0.06, 0.03], "metallic": 0.4)"));
        const Converted back = convert(textOf(there.stored));
        VERIFY_NEAR(back.value("metallic").x, 0.4, 0.001);
        VERIFY_COLOR(back.value("baseColor"), glm::dvec3(0.1, 0.06, 0.03), 0.001);
    }

    void texturesLookTheSameBothWays_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<int>("images");
        const QString color = R"("baseColor": {"texture": "color.png"}, )";
        const QString metallic = R"("metallic": {"texture": "orm.png", "channel": "b"})";
        QTest::newRow("packed") << color + metallic + R"(, "roughness": {"texture": "orm.png", "channel": "g"})" << 2;
        QTest::newRow("no metallic") << color + R"("roughness": {"texture": "orm.png", "channel": "g", "invert": true})"
                                     << 0;
        QTest::newRow("all metal") << color + R"("metallic": {"texture": "orm.png", "channel": "r"})" << 0;
        QTest::newRow("factors") << R"("baseColor": {"texture": "color.png", "factor": [0.9, 0.5, 0.7]},
            "roughness": {"texture": "orm.png", "channel": "g", "factor": 0.5}, )" +
                                        metallic
                                 << 3;
        QTest::newRow("a smaller map") << color + R"("roughness": 0.1, "metallic": {"texture": "small.png"})" << 2;
        QTest::newRow("plain colour") << R"("baseColor": [0.75, 0.35, 0.16], )" + metallic << 2;
    }

    void texturesLookTheSameBothWays() {
        QFETCH(QString, inputs);
        QFETCH(int, images);
        const std::string text = surface(inputs.toStdString());
        const Converted there = convert(text);
        QCOMPARE(std::ssize(there.conversion.images), images);
        QCOMPARE(describeAll(there.conversion.notes), "");
        VERIFY_NEAR(largestChange(text, there.stored), 0, 0.012);
        VERIFY_NEAR(largestChange(text, convert(textOf(there.stored)).stored), 0, 0.02);
    }

    void wiresAndTexturesThatLieApartGoThroughANodeThatLeavesAgain() {
        const std::string wired = surface(R"("baseColor": {"node": "n"}, "roughness": {"node": "n"},
            "metallic": {"texture": "orm.png", "channel": "b"})",
                                          R"("n": {"type": "noise"})");
        const std::string apart = surface(R"("baseColor": {"texture": "color.png", "uv": 1}, "roughness": 0.25,
            "metallic": {"texture": "orm.png", "channel": "b"})");
        for (const std::string& text : {wired, apart}) {
            const Material original = loadMaterial(m_rig.scratch().write("in.nmat", text));
            const Converted there = convert(text);
            QVERIFY(there.conversion.images.empty());
            VERIFY_NEAR(largestChange(text, there.stored), 0, 0.003);
            Material back = convert(textOf(there.stored)).stored;
            back.features.at("surface").inputs.erase("workflow");
            QCOMPARE(textOf(back), textOf(original));
        }
    }

    void theNodeDoesWhatNewImagesDo() {
        const std::string text = specGloss(R"("diffuse": {"texture": "color.png", "factor": 0.5},
            "specular": {"texture": "orm.png", "channel": "g"})");
        const Converted byNode = convert(text, TextureMeans::Node);
        QCOMPARE(byNode.stored.nodes.size(), 1U);
        VERIFY_NEAR(largestChange(textOf(byNode.stored), convert(text).stored), 0, 0.01);
    }

    void aFactorIsAppliedOnceInLinearLightWhateverTheAlpha() {
        m_rig.scratch().write("grey.png", halves(4, qRgba(128, 128, 128, 0), qRgba(200, 100, 50, 0)));
        m_rig.scratch().write("mask.png", halves(4, qRgb(0, 0, 0), qRgb(255, 255, 255)));
        const std::string mask = R"("metallic": {"texture": "mask.png"})";
        const Converted dimmed = convert(surface(R"("baseColor": {"texture": "grey.png", "factor": 0.5}, )" + mask));
        QCOMPARE(dimmed.image("diffuse").pixel(0, 0), qRgb(92, 92, 92));
        QCOMPARE(dimmed.image("specular").pixel(0, 0), qRgb(56, 56, 56));
        QVERIFY(dimmed.texture("diffuse").factor == Constant(1));
        const Converted plain = convert(surface(R"("baseColor": {"texture": "grey.png"}, )" + mask));
        QCOMPARE(plain.image("specular").pixel(3, 0), qRgb(200, 100, 50));
        QCOMPARE(plain.image("diffuse").pixel(3, 0), qRgb(0, 0, 0));
    }

    void aSixteenBitRampKeepsEveryStep() {
        constexpr int steps = 4096;
        QImage ramp(steps, 1, QImage::Format_Grayscale16);
        std::ranges::generate(std::span(reinterpret_cast<std::uint16_t*>(ramp.bits()), steps),
                              [step = 0]() mutable { return static_cast<std::uint16_t>(16 * step++); });
        m_rig.scratch().write("ramp.png", ramp);
        const Converted converted = convert(surface(R"("roughness": {"texture": "ramp.png", "factor": 0.5})"));
        const Image glossiness = loadImage(converted.texture("glossiness").file);
        for (int step = 0; step < steps; ++step) {
            VERIFY_NEAR(65535 * glossiness.at(step, 0).r, 65535 - 8 * step, 0.5);
        }
    }

    void whatCannotBeExactIsSaidAndMeasured() {
        const Converted jewel = convert(specGloss(R"("diffuse": [0.5, 0, 0], "specular": [0.06, 0.06, 0.06])"));
        QCOMPARE(jewel.value("metallic").x, 0);
        VERIFY_CONTAINS(describeAll(jewel.conversion.notes), "features.surface.specular: not exact: every non-metal");
        VERIFY_NEAR(jewel.conversion.deviation.value_or(Deviation()).largest, 0.02, 1e-5);

        m_rig.scratch().write("shot.png", halves(8, qRgb(56, 56, 56), qRgb(200, 40, 40)));
        const Converted silk = convert(specGloss(R"("diffuse": [0, 0, 0.6], "specular": {"texture": "shot.png"})"));
        VERIFY_CONTAINS(describeAll(silk.conversion.notes), "on 50% of the texels: diffuse and specular differ in hue");
    }

    void thePicturesTellWhatTheTexelsCannot() {
        const auto compare = [&](const std::string& features) {
            const Converted converted = convert(nmat(features));
            const Path file = m_rig.scratch() / "in.nmat";
            // The rig's context is current on this thread.
            return std::async(std::launch::async,
                              [&] {
                                  return comparePictures({loadProject(file), {file}}, {.size = {48, 48}},
                                                         converted.conversion, converted.stored);
                              })
                .get();
        };
        const std::string steel = R"("surface": {"baseColor": [0.7, 0.7, 0.7], "metallic": 1})";
        const Comparison bare = compare(steel);
        QVERIFY(bare.largestLevels <= 1 && bare.notes.empty());
        const Comparison dyed = compare(steel + R"(, "layers": {"blend1": "multiply", "color1": [1, 0.1, 0.1]})");
        QVERIFY(dyed.meanLevels > 20);
        VERIFY_CONTAINS(describeAll(dyed.notes), "such as layers");
    }

    void noImageIsReplacedOrWrittenTwice() {
        const Scratch scratch;
        scratch.write("mask.png", halves(4, qRgb(0, 0, 0), qRgb(255, 255, 255)));
        scratch.write("out-diffuse.png", "someone's work");
        const Path file = scratch.write("in.nmat", surface(R"("metallic": {"texture": "mask.png"})"));
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(convertFile(file).texture("diffuse").file, scratch / "out-diffuse-2.png");
        }
        QCOMPARE(readText(scratch / "out-diffuse.png"), "someone's work");
        fs::remove(scratch / "mask.png");
        VERIFY_CONTAINS(errorFrom([&] { convertFile(file); }), "in.nmat: features.surface.metallic: ");
    }

    void instancesKeepTheirLook() {
        const Scratch scratch;
        const auto instance = [&](const std::string& name, const std::string& features) {
            return scratch.write(name, R"({"nacre": 1, "parent": "gold.nmat", "features": {)" + features + "}}");
        };
        const Path gold = scratch.write("gold.nmat", surface(R"("baseColor": [1, 0.7, 0.3], "metallic": 1)"));
        const Path dull = instance("dull.nmat", R"("surface": {"roughness": 0.9})");
        const Path tiled = instance("tiled.nmat", R"("uv": {"tiling": 2})");
        const Project before = loadProject(scratch.folder());
        Project after = before;
        after.put(gold, convertFile(gold).stored);
        const std::map<Path, Material> pinned = instancesToPin(before, gold, after.own(gold));
        QCOMPARE(pinned.size(), 1U);
        after.put(dull, pinned.at(dull));
        QCOMPARE(workflowOf(after.resolved(tiled)), Workflow::SpecGloss);
        QCOMPARE(describeAll(validateProject(after)), "");
        for (const Path& file : {dull, tiled}) {
            VERIFY_NEAR(largestChange(textOf(before.resolved(file)), after.resolved(file)), 0, 0.001);
        }

        const Material alone = convertFile(dull).stored;
        QVERIFY(alone.parent == gold);
        VERIFY_NEAR(largestChange(textOf(before.resolved(dull)), inherit(before.own(gold), alone)), 0, 0.001);
    }

    void aPresetLooksTheSameInBothWorkflows() {
        for (const SurfacePreset& preset : {surfacePresets().all.front(), surfacePresets().all.back()}) {
            const auto applied = [&](const std::string& text) {
                Material material = loadMaterial(m_rig.scratch().write("in.nmat", text));
                const Material noParent;
                MaterialEditor editor(material, noParent, *Schema::builtIn());
                applyPreset(editor, preset);
                return material;
            };
            const std::string metalRough = textOf(applied(surface(R"("metallic": 0.5, "roughness": 0.25)")));
            VERIFY_NEAR(largestChange(metalRough, applied(specGloss(R"("specular": 0.3, "glossiness": 0.75)"))), 0,
                        0.001);
        }
    }

    void presetsAreTheMeasuredValues() {
        REQUIRE_CORPUS();
        const Json measured = Json::parse(readText(corpus("measured/materials-v2.json")))["data"];
        for (const SurfacePreset& preset : surfacePresets().all) {
            const auto isIt = [&](const Json& entry) {
                const auto [red, green, blue] = entry["color"][0]["color"].get<std::array<double, 3>>();
                return (entry["metalness"].get<double>() == 1) == preset.isMetal &&
                       largestDifference(glm::min(glm::dvec3(red, green, blue), 1.0), preset.color) < 0.0005;
            };
            QVERIFY2(std::ranges::any_of(measured, isIt), preset.label.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(ConvertTest)
#include "convert_test.moc"
