#include "core/review/review.h"

#include "core/base/color.h"
#include "core/convert/presets.h"
#include "core/review/heat_map.h"
#include "tests/support/render_rig.h"

#include <QRegularExpression>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

QString reviewed(const Project& project) {
    ImageSamples samples;
    return describeAll(reviewProject(project, samples).problems);
}

std::string surface(const std::string& inputs) {
    return R"("surface": {)" + inputs + "}";
}

std::string grey(const char* input, int level) {
    return fmt::format(R"("{0}": "#{1:02x}{1:02x}{1:02x}")", input, level);
}

/// Its left `share` has the first colour.
QImage split(int side, double share, QRgb left, QRgb right) {
    return paint(side, side, [=](int x, int) { return x < share * side ? left : right; });
}

/// A project of one material.
class Folder : public Scratch {
public:
    void setChecks(const std::string& checks) const {
        write("nacre.json", R"({"nacre": 1, "checks": {)" + checks + "}}");
    }

    QString review(const std::string& features, const std::string& nodes = {}) const {
        return reviewed(loadProject(write("a.nmat", nmat(features, nodes))));
    }
};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    LinearImage heatMap(const Path& file) {
        const BuiltScene built =
            m_builder.build({withHeatMap(loadProject(file)), {file}, "plane", "studio", ToneMap::None});
        if (!built.problems.empty()) {
            throw Error(built.problems.front());
        }
        View view = planeView(SurfaceView::Shaded, 8);
        view.exposureStops = 2;
        return m_rig.linear(built.scene, view);
    }

    /// The fault whose colour a pixel has, however hot, or "none" for grey.
    static std::string faultShown(const glm::dvec3& pixel) {
        const auto hasHue = [&](const glm::dvec3& color) {
            return largestDifference(glm::normalize(pixel), glm::normalize(color)) < 0.01;
        };
        for (const PbrFault fault : pbrFaultNames.values()) {
            if (hasHue(parseHexColor(heatColorOf(fault)).value_or(Constant()).value)) {
                return pbrFaultNames[fault];
            }
        }
        return hasHue(glm::dvec3(1)) ? "none" : "another colour";
    }

    RenderRig m_rig;
    SceneBuilder m_builder;

private Q_SLOTS:
    void warningsAndHeatMapKeepToTheRanges_data() {
        QTest::addColumn<QString>("features");
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("warning");
        const auto row = [](const std::string& features, const char* fault = "none", const char* warning = "",
                            const char* level = "lenient") {
            QTest::addRow("%s %s", level, features.c_str()) << features.c_str() << level << fault << warning;
        };
        const auto metal = [](const std::string& color) {
            return surface(color + R"(, "metallic": 1)");
        };
        const auto specGloss = [](int diffuse, int specular) {
            return surface(R"("workflow": "spec-gloss", )" + grey("diffuse", diffuse) + ", " +
                           grey("specular", specular));
        };
        row(surface(grey("baseColor", 29)), "darkColor",
            "baseColor: the surface is too dark for a non-metal: below sRGB 30");
        row(surface(grey("baseColor", 30)));
        row(surface(grey("baseColor", 49)), "darkColor", "below sRGB 50", "strict");
        row(surface(grey("baseColor", 50)), "none", "", "strict");
        row(surface(grey("baseColor", 240)));
        row(surface(grey("baseColor", 241)), "brightColor", "too bright for a non-metal: above sRGB 240");
        row(surface(R"("baseColor": [0, 0, 0.05])"));
        row(surface(R"("baseColor": [1, 0.12, 0])"));
        row(metal(grey("baseColor", 179)), "darkMetal", "too dark for a metal: below sRGB 180");
        row(metal(grey("baseColor", 180)));
        row(metal(grey("baseColor", 255)));
        row(metal(R"("baseColor": [1, 0.766, 0.336])"));
        row(surface(R"("metallic": 0.1)"));
        row(surface(R"("metallic": 0.11)"), "halfMetal", "metallic: the surface is neither metal nor non-metal");
        row(surface(R"("metallic": 0.89)"), "halfMetal", "metallic 0.1 to 0.9");
        row(surface(R"("metallic": 0.9)"));
        row(specGloss(128, 39), "weakSpecular", "specular below sRGB 40");
        row(specGloss(128, 40));
        row(specGloss(240, 75));
        row(specGloss(128, 76), "halfMetal", "specular: the surface is neither metal nor non-metal");
        row(specGloss(0, 179), "halfMetal", "specular sRGB 76 to 179");
        row(specGloss(0, 180));
        row(specGloss(0, 255));
        row(specGloss(29, 56), "darkColor", "diffuse: the surface is too dark");
        row(specGloss(255, 56), "brightColor", "diffuse: the surface is too bright");
        row(specGloss(187, 188));
        row(specGloss(190, 190), "excessLight", "diffuse plus specular above 1");
        row(surface(grey("baseColor", 0)) + R"(, "unlit": {})");
        row(surface(grey("baseColor", 255)) + R"(, "transmission": {})");
    }

    void warningsAndHeatMapKeepToTheRanges() {
        QFETCH(QString, features);
        QFETCH(QString, level);
        QFETCH(QString, fault);
        QFETCH(QString, warning);
        const Folder folder;
        folder.setChecks(fmt::format(R"("pbr": "{}")", level.toStdString()));
        const QString said = folder.review(features.toStdString());
        VERIFY_CONTAINS(said, warning);
        QCOMPARE(said.count("a.nmat"), warning.isEmpty() ? 0 : 1);
        QCOMPARE(faultShown(heatMap(folder / "a.nmat").center()), fault.toStdString());
        folder.setChecks(R"("pbr": "off")");
        QCOMPARE(folder.review(features.toStdString()), "");
    }

    void theHeatMapShowsWhereAndHowFarAlsoBehindWiresAndLayers() {
        const Folder folder;
        folder.write("steps.png", paint(8, 8, [](int x, int) {
                         return x < 2 ? qRgb(0, 0, 0) : x < 4 ? qRgb(28, 28, 28) : qRgb(99, 99, 99);
                     }));
        const std::string wired = surface(R"("baseColor": {"node": "n"})");
        const std::string layered =
            surface(grey("baseColor", 255)) + R"(, "layers": {"blend1": "cover", "color1": {"node": "n"}})";
        for (const std::string& features : {wired, layered}) {
            QCOMPARE(folder.review(features, R"("n": {"type": "image", "image": {"texture": "steps.png"}})"), "");
            const LinearImage image = heatMap(folder / "a.nmat");
            VERIFY_COLOR(image.at({0, 4}), glm::dvec3(srgbToLinear(47 / 255.0F), srgbToLinear(107 / 255.0F), 1), 0.002);
            QCOMPARE(faultShown(image.at({3, 4})), "darkColor");
            QVERIFY(image.at({3, 4}).b < 0.6);
            QCOMPARE(faultShown(image.at({6, 4})), "none");
        }
    }

    void imagesAreJudgedTexelByTexel() {
        const Folder folder;
        const std::string plate =
            surface(R"("baseColor": {"texture": "color.png"}, "metallic": {"texture": "orm.png", "channel": "b"})");
        folder.write("color.png", split(256, 0.25, qRgb(250, 250, 250), qRgb(90, 60, 40)));
        folder.write("orm.png", split(32, 0.25, qRgb(128, 128, 255), qRgb(128, 128, 0)));
        QCOMPARE(folder.review(plate), "");
        folder.write("orm.png", split(32, 0.5, qRgb(128, 128, 255), qRgb(128, 128, 0)));
        VERIFY_CONTAINS(folder.review(plate), "baseColor: 25% of the surface is too dark for a metal");
        VERIFY_CONTAINS(folder.review(surface(R"("baseColor": {"texture": "color.png", "factor": 0.1})")),
                        "75% of the surface is too dark for a non-metal");
        // They do not lie on each other, so neither says anything of the other.
        QCOMPARE(
            folder.review(surface(
                R"("baseColor": {"texture": "color.png", "uv": 1}, "metallic": {"texture": "orm.png", "channel": "b"})")),
            "");
    }

    void aFinePatternCannotHideAndATraceIsTolerated() {
        const Folder folder;
        const std::string features = surface(R"("baseColor": {"texture": "color.png"})");
        folder.write("color.png",
                     paint(512, 512, [](int x, int) { return x % 4 == 1 ? qRgb(0, 0, 0) : qRgb(200, 200, 200); }));
        VERIFY_CONTAINS(folder.review(features), QRegularExpression(" 2[4-6]% of the surface"));
        folder.write("color.png", split(256, 0.03, qRgb(0, 0, 0), qRgb(200, 200, 200)));
        QCOMPARE(folder.review(features), "");
        folder.setChecks(R"("pbr": "strict")");
        VERIFY_CONTAINS(folder.review(features), "3.1% of the surface");
    }

    void whatIsCutAwayDoesNotCount() {
        const Folder folder;
        folder.write("leaf.png", split(64, 0.5, qRgba(0, 0, 0, 0), qRgb(60, 120, 40)));
        const std::string leaf = surface(R"("baseColor": {"texture": "leaf.png"})");
        VERIFY_CONTAINS(folder.review(leaf), "50% of the surface");
        QCOMPARE(folder.review(leaf + R"(, "alpha": {"opacity": {"texture": "leaf.png", "channel": "a"}})"), "");
    }

    void aParentsFaultIsSaidOnceAndBrokenFilesAreLeftToValidation() {
        const Folder folder;
        folder.write("same.nmat", R"({"nacre": 1, "parent": "a.nmat"})");
        folder.write("metal.nmat", R"({"nacre": 1, "parent": "a.nmat", "features": {"surface": {"metallic": 1}}})");
        folder.write("loop.nmat", R"({"nacre": 1, "parent": "loop.nmat"})");
        folder.write("cut.nmat", "{");
        folder.write("lost.nmat", nmat(surface(R"("baseColor": {"texture": "gone.png"}, "metallic": "much")")));
        folder.write("a.nmat", nmat(surface(grey("baseColor", 5))));
        folder.setChecks(R"("textureNames": "{Name}")");
        const QString said = reviewed(loadProject(folder.folder()));
        VERIFY_CONTAINS(said, QRegularExpression("a.nmat.*for a non-metal.*\n.*metal.nmat.*for a metal"));
        QCOMPARE(said.count(".nmat"), 2);
        VERIFY_CONTAINS(reviewed(loadProject(folder / "same.nmat")), "same.nmat");
    }

    void samplesFollowTheirFilesAndComeInTurns() {
        const Scratch scratch;
        const BuildCache cache(scratch / "cache");
        const Path first = scratch.write("a.png", solid(qRgb(51, 0, 0)));
        const Path second = scratch.write("b.png", solid(qRgb(102, 0, 0)));
        ImageSamples samples(cache);
        const std::chrono::milliseconds none(0);
        QVERIFY(!samples.update({first, second}, none));
        QVERIFY(samples.find(first) != nullptr && samples.find(second) == nullptr);
        QVERIFY(samples.update({first, second}, none));
        scratch.write("a.png", split(32, 0, 0, qRgb(204, 0, 0)));
        ImageSamples later(cache);
        for (ImageSamples* each : {&samples, &later}) {
            each->update({first, second}, {});
            VERIFY_NEAR(each->find(first)->at(9, 9).r, 0.8, 1e-6);
            VERIFY_NEAR(each->find(second)->at(9, 9).r, 0.4, 1e-6);
        }
    }

    void whatNacreShipsIsPlausible() {
        for (const char* folder : {"/examples/starter", "/templates"}) {
            const Project project = loadProject(fromUtf8(RESOURCE_FOLDER) += folder);
            QVERIFY(project.members.size() > 10);
            QCOMPARE(reviewed(project), "");
        }
        Project presets;
        const Material noParent;
        for (const SurfacePreset& preset : surfacePresets().all) {
            Material material;
            MaterialEditor editor(material, noParent, *presets.schema);
            applyPreset(editor, preset);
            presets.put(preset.label, material);
        }
        QCOMPARE(reviewed(presets), "");
    }

    void namesFollowThePattern_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("features");
        QTest::addColumn<QString>("problem");
        const auto row = [](const QString& input, const QString& name, const char* problem = "",
                            const char* channel = "r", const char* pattern = "T_{Owner}_{Part}_{Map}") {
            const QString features = QString(R"("%1": {"%2": {"texture": "maps/%3.png", "channel": "%4"}})")
                                         .arg(input.section('.', 0, 0), input.section('.', 1), name, channel);
            QTest::addRow("%s %s", pattern, qPrintable(features)) << pattern << features << problem;
        };
        row("surface.baseColor", "T_Nina_Skirt01_D");
        row("surface.baseColor", "T_暖暖_裙子_BaseColor");
        row("surface.baseColor", "T_Nina_D", "baseColor: T_Nina_D.png is not named as T_{Owner}_{Part}_{Map}");
        row("surface.baseColor", "t_Nina_Skirt_D", "is not named as");
        row("surface.baseColor", "T_Nina_Skirt_D copy", "is not named as");
        row("surface.baseColor", "T_Nina_Skirt_Final", R"("Final", which is no known map)");
        row("surface.baseColor", "T_Nina_Skirt_N", "which is no baseColor map");
        row("occlusion.map", "T_Nina_Skirt_R", "which is no occlusion map");
        row("occlusion.map", "T_Nina_Skirt_Cavity");
        row("surface.roughness", "T_Nina_Skirt_Gloss");
        row("surface.roughness", "T_Nina_Skirt_ORM", "", "g");
        row("surface.roughness", "T_Nina_Skirt_ORM", "has roughness in channel g, but b is read", "b");
        row("alpha.opacity", "T_Nina_Skirt_D", "", "a");
        row("glitter.density", "T_Nina_Skirt_Sparkle");
        row("surface.metallic", "env.a_b (M)", "", "r", "{char|env}.{*} ({Map})");
        row("surface.metallic", "prop.a (M)", "is not named as", "r", "{char|env}.{*} ({Map})");
        row("surface.metallic", "envxa (M)", "is not named as", "r", "{char|env}.{*} ({Map})");
        row("surface.metallic", "a", "nacre.json: checks.textureNames: a pattern needs fields", "r", "T_Owner_Map");
        row("surface.metallic", "a", "each pair of braces", "r", "T_{Owner_{Map}");
        row("surface.metallic", "anything at all", "", "r", "");
    }

    void namesFollowThePattern() {
        QFETCH(QString, pattern);
        QFETCH(QString, features);
        QFETCH(QString, problem);
        const Folder folder;
        folder.setChecks(fmt::format(R"("textureNames": "{}")", pattern.toStdString()));
        const QString said = folder.review(features.toStdString());
        VERIFY_CONTAINS(said, problem);
        QCOMPARE(said.isEmpty(), problem.isEmpty());
    }

    void aStudioAddsItsOwnMapNames() {
        const Folder folder;
        folder.setChecks(R"("textureNames": "{Name}_{Map}")");
        const std::string features = surface(R"("baseColor": {"texture": "Wall_Farbe.png"})");
        VERIFY_CONTAINS(folder.review(features), "texture-names.json can add it");
        folder.write("texture-names.json", R"({"maps": [{"names": ["farbe"], "gives": {"baseColor": "rgb"}}]})");
        QCOMPARE(folder.review(features), "");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
