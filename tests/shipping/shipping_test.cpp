// Textures on their way into a pack: packing, formats, sizes, atlases and budgets. Mesa decodes what is drawn.
#include "core/material/material_file.h"
#include "core/pack/export.h"
#include "core/variants/ledger.h"
#include "tests/support/render_rig.h"
#include "tests/texture/texels.h"

#include <fmt/format.h>
#include <nacre/pack.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr std::array compressedFamilies{TextureFamily::Desktop, TextureFamily::Astc, TextureFamily::Etc2};

ExportReport exportAs(const Scratch& scratch, TextureFamily family) {
    Project project = loadProject(scratch.folder());
    project.settings.textures = family;
    project.settings.targets = {Target::Gl33};
    project.settings.passes = {"forward"};
    return exportPack(project, scratch / "game.npack", {{}, {}, {}});
}

Pack packAs(const Scratch& scratch, TextureFamily family) {
    if (const Diagnostics problems = exportAs(scratch, family).problems; hasErrors(problems)) {
        throw Error(problems.front());
    }
    return orThrow(Pack::open(scratch / "game.npack"));
}

/// Such as "bc4 64, bc7 32", in the order of the names.
QString formatsOf(const Shading& shading) {
    QStringList names;
    for (const TextureBinding& binding : shading.bindings.textures) {
        const Texture texture = orThrow(readKtx2(binding.ktx2));
        names << QString("%1 %2").arg(texture.format->name).arg(texture.levels.front().width);
    }
    names.sort();
    return names.join(", ");
}

int wave(double phase, double amplitude = 100) {
    return static_cast<int>(std::lround(127.5 + amplitude * std::sin(phase)));
}

void writeWall(const Scratch& scratch) {
    scratch.write("color.png", paint(64, 64, [](int x, int y) { return qRgb(wave(x * 0.1), wave(y * 0.1, 40), 90); }));
    scratch.write("rough.png", paint(64, 64, [](int x, int) { return qRgb(wave(x * 0.1, 60), 0, 0); }));
    scratch.write("ao.png", paint(32, 32, [](int, int y) { return qRgb(wave(y * 0.2), 0, 0); }));
    scratch.write("normal.png", paint(64, 64, [](int x, int y) {
                      const glm::ivec3 code = glm::round(
                          glm::normalize(glm::dvec3(std::sin(x * 0.2), std::cos(y * 0.1), 3)) * 127.5 + 127.5);
                      return qRgb(code.x, code.y, code.z);
                  }));
    scratch.write("wall.nmat",
                  nmat(R"("surface": {"baseColor": {"texture": "color.png"}, "roughness": {"texture": "rough.png"}},
        "occlusion": {"map": {"texture": "ao.png"}}, "normal": {"map": {"texture": "normal.png"}},
        "parallax": {"mode": "accelerated", "shadows": "off", "height": {"texture": "rough.png"}})"));
}

} // namespace

class ShippingTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

    Scene sceneOf(const Shading& shading) {
        Scene scene = m_rig.scene(nmat(""));
        scene.materials = {shading};
        return scene;
    }

    double shown(const Shading& shading, SurfaceView view, int side = 64) {
        return shownData(m_rig.linear(sceneOf(shading), planeView(view, side)).center()).x;
    }

    static Shading preview(const Scratch& scratch, const std::string& name, std::optional<TextureFamily> family) {
        return SceneBuilder()
            .build({.project = loadProject(scratch.folder()),
                    .materials = {scratch / name},
                    .mesh = "plane",
                    .textures = family})
            .scene.materials.front();
    }

private Q_SLOTS:
    void mapsShareATextureAndAFactorIsAppliedOnce() {
        const Scratch scratch;
        scratch.write("orm.png", solid(qRgb(51, 204, 255)));
        scratch.write("a.nmat", nmat(R"("surface": {"roughness": {"texture": "orm.png", "channel": "g", "factor": 0.5}},
                                        "occlusion": {"map": {"texture": "orm.png"}})"));
        for (const TextureFamily family : textureFamilyNames.values()) {
            const Shading shading = orThrow(packAs(scratch, family).shading("a"));
            QCOMPARE(shading.bindings.textures.size(), 1U);
            VERIFY_NEAR(shown(shading, SurfaceView::Metallic), 0, 1e-3);
            VERIFY_NEAR(shown(shading, SurfaceView::Roughness), 0.4, 0.004);
            VERIFY_NEAR(shown(shading, SurfaceView::Occlusion), 0.2, 0.004);
        }
    }

    void theLayoutOfTheFilesMakesNoProgram() {
        const Scratch scratch;
        for (const char* name : {"a.png", "b.png", "c.png"}) {
            scratch.write(name, solid(qRgb(10, 20, 30)));
        }
        const std::string maps = R"("surface": {{"metallic": {{"texture": {}}}, "roughness": {{"texture": {}}}}},
                                    "occlusion": {{"map": {{"texture": {}}}}})";
        scratch.write("loose.nmat", nmat(fmt::format(fmt::runtime(maps), R"("a.png")", R"("b.png")", R"("c.png")")));
        const std::size_t alone = VariantLedger(loadProject(scratch.folder())).counts().programs;
        scratch.write("mask.nmat",
                      nmat(fmt::format(fmt::runtime(maps), R"("a.png")", R"("a.png", "channel": "a", "invert": true)",
                                       R"("a.png", "channel": "g", "compression": "none")")));
        for (const std::string& family : textureFamilyNames.list()) {
            scratch.write("nacre.json", fmt::format(R"({{"textures": "{}"}})", family));
            QCOMPARE(VariantLedger(loadProject(scratch.folder())).counts().programs, alone);
        }
    }

    void aRuntimeSwitchShipsOneTextureAndASwitchedOffMapIsNotRead() {
        const Scratch scratch;
        scratch.write("a.png", solid(qRgb(51, 204, 0)));
        const std::string rough = R"("surface": {"roughness": {"texture": "a.png"}}, )";
        scratch.write(
            "a.nmat",
            nmat(rough + R"("occlusion": {"map": {"texture": "a.png", "channel": "g"}, "switch": "runtime"})"));
        QCOMPARE(exportAs(scratch, TextureFamily::Raw).textures, 1U);
        scratch.write("a.nmat", nmat(rough + R"("occlusion": {"map": {"texture": "gone.png"}, "enabled": false})"));
        QCOMPARE(describeAll(exportAs(scratch, TextureFamily::Raw).problems), "");
        scratch.write("a.nmat", nmat(rough + R"("occlusion": {"map": {"texture": "gone.png"}})"));
        VERIFY_CONTAINS(describeAll(exportAs(scratch, TextureFamily::Raw).problems), "features.occlusion.map");
    }

    void aSmallMapLooksTheSameBesideALargeOne_data() {
        QTest::addColumn<std::string>("reading");
        QTest::newRow("repeat") << std::string(R"("wrap": "repeat")");
        QTest::newRow("clamp") << std::string(R"("wrap": "clamp")");
        QTest::newRow("mirror") << std::string(R"("wrap": "mirror")");
        QTest::newRow("nearest") << std::string(R"("filter": "nearest")");
    }

    void aSmallMapLooksTheSameBesideALargeOne() {
        QFETCH(std::string, reading);
        const Scratch scratch;
        scratch.write("small.png", paint(4, 4, [](int x, int) { return qRgb(85 * x, 0, 0); }));
        scratch.write("large.png", paint(64, 64, [](int, int) { return qRgb(128, 128, 255); }));
        const auto map = [&](const char* file) {
            return fmt::format(R"({{"texture": "{}", {}}})", file, reading);
        };
        const auto drawn = [&](const std::string& features, SurfaceView view, TextureFamily family) {
            scratch.write("a.nmat", nmat(features));
            return m_rig.picture(sceneOf(preview(scratch, "a.nmat", family)), planeView(view));
        };
        const std::string alone = R"("surface": {"roughness": )" + map("small.png") + "}";
        const QImage expected = drawn(alone, SurfaceView::Roughness, TextureFamily::Raw);
        const std::string packed = alone + R"(, "occlusion": {"map": )" + map("large.png") + "}";
        QVERIFY(psnr(drawn(packed, SurfaceView::Roughness, TextureFamily::Raw), expected) > 45);
        const std::string roughened = alone + R"(, "normal": {"map": )" + map("large.png") + "}";
        QVERIFY(psnr(drawn(roughened, SurfaceView::Roughness, TextureFamily::Desktop), expected) > 30);
    }

    void eachBadImageIsBlamedOnceOnItsOwnInput() {
        const Scratch scratch;
        scratch.write("good.png", solid(qRgb(51, 0, 0)));
        const auto blamed = [&](const char* metallic, const char* occlusion) {
            scratch.write("a.nmat", nmat(fmt::format(R"("normal": {{"map": {{"texture": "n.png"}}}},
                "surface": {{"metallic": {{"texture": "{}"}}, "roughness": {{"texture": "good.png"}}}},
                "occlusion": {{"map": {{"texture": "{}"}}}})",
                                                     metallic, occlusion)));
            QStringList places;
            for (const Diagnostic& problem : exportAs(scratch, TextureFamily::Desktop).problems) {
                places << QString::fromStdString(problem.place).remove("features.");
            }
            places.sort();
            return places.join(' ');
        };
        QCOMPARE(blamed("good.png", "good.png"), "normal.map");
        QCOMPARE(blamed("m.png", "ao.png"), "normal.map occlusion.map surface.metallic");
    }

    void aNormalMapWithNoBlueKeepsItsSlopeInEveryLevelAndFamily() {
        const Scratch scratch;
        scratch.write("n.png", paint(64, 64, [](int, int) { return qRgb(204, 128, 0); }));
        scratch.write("a.nmat", nmat(R"("normal": {"map": {"texture": "n.png"}})"));
        for (const TextureFamily family : textureFamilyNames.values()) {
            const Scene scene = sceneOf(preview(scratch, "a.nmat", family));
            for (const int side : {64, 8}) {
                VERIFY_NEAR(shownNormal(m_rig.linear(scene, planeView(SurfaceView::Normal, side)).center()).x, 0.6,
                            0.01);
            }
        }
    }

    void formatsGoByRoleAndLookLikeTheSource() {
        const Scratch scratch;
        writeWall(scratch);
        const std::array<QString, 3> expected{"bc5 64, bc5 64, bc5 64, bc7-srgb 64",
                                              "astc4x4 64, astc4x4 64, astc6x6 64, astc6x6-srgb 64",
                                              "eac-rg 64, eac-rg 64, eac-rg 64, etc2-rgb-srgb 64"};
        const auto picture = [&](const Shading& shading, SurfaceView shown) {
            View view = viewFrom({1, 0.5, 2.5}, 40, 96);
            view.surfaceView = shown;
            return m_rig.picture(sceneOf(shading), view);
        };
        const Shading source = preview(scratch, "wall.nmat", {});
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const Shading packed = orThrow(packAs(scratch, compressedFamilies[index]).shading("wall"));
            QCOMPARE(formatsOf(packed), expected[index]);
            const Shading previewed = preview(scratch, "wall.nmat", compressedFamilies[index]);
            for (const SurfaceView view : {SurfaceView::Shaded, SurfaceView::Normal, SurfaceView::Roughness}) {
                const double nearSource = psnr(picture(packed, view), picture(source, view));
                const double nearPreview = psnr(picture(packed, view), picture(previewed, view));
                qInfo("%.1f dB from the source, %.1f from the preview", nearSource, nearPreview);
                QVERIFY(nearSource > 35 && std::isfinite(nearSource));
                QVERIFY(nearPreview > 48);
            }
        }
    }

    void aTextureMayAskForLessOrMoreAndAFamilyMayCapSizes() {
        const Scratch scratch;
        writeWall(scratch);
        scratch.write("deep.png", QImage(toQString(scratch / "rough.png")).convertToFormat(QImage::Format_Grayscale16));
        scratch.write("wall.nmat", nmat(R"("surface": {"baseColor": {"texture": "color.png", "compression": "small"},
            "metallic": {"texture": "deep.png"}}, "normal": {"map": {"texture": "normal.png"}},
            "emissive": {"color": {"texture": "color.png", "compression": "none"}, "intensity": {"texture": "deep.png"}})"));
        scratch.write("nacre.json", R"({"textureSizes": {"desktop": 40, "astc": 8}})");
        QCOMPARE(formatsOf(orThrow(packAs(scratch, TextureFamily::Desktop).shading("wall"))),
                 "bc1-srgb 32, bc4 32, bc7 32, r16 32, rgba8-srgb 32");
        QCOMPARE(formatsOf(orThrow(packAs(scratch, TextureFamily::Raw).shading("wall"))),
                 "r16 64, r16 64, rgba8 64, rgba8-srgb 64, rgba8-srgb 64");
    }

    void greenIsFlippedOnceAndAFactorScalesLinearLight() {
        const Scratch scratch;
        scratch.write("n.png", solid(qRgb(128, 204, 230)));
        scratch.write("grey.png", solid(qRgb(128, 128, 128)));
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"texture": "grey.png", "factor": 0.5}},
                                        "normal": {"map": {"texture": "n.png", "flipGreen": true}})"));
        for (const TextureFamily family : textureFamilyNames.values()) {
            const Scene scene = sceneOf(orThrow(packAs(scratch, family).shading("a")));
            const glm::dvec3 normal = shownNormal(m_rig.linear(scene, planeView(SurfaceView::Normal)).center());
            VERIFY_NEAR(normal.y * 127.5 + 127.5, 51, 1);
            VERIFY_NEAR(qRed(m_rig.picture(scene, planeView(SurfaceView::BaseColor)).pixel(32, 32)), 92, 1);
        }
    }

    void distantBumpsAreAsRoughInEveryFamily() {
        const Scratch scratch;
        scratch.write("n.png", paint(256, 256, [](int x, int) { return qRgb(x % 2 == 0 ? 102 : 153, 128, 252); }));
        scratch.write("rough.png", solid(qRgb(51, 0, 0)));
        scratch.write("a.nmat", nmat(R"("surface": {"metallic": 1, "roughness": {"texture": "rough.png"}},
                                        "normal": {"map": {"texture": "n.png"}})"));
        scratch.write("flat.nmat", nmat(R"("surface": {"metallic": 1, "roughness": 0.2})"));
        View view = planeView(SurfaceView::Shaded, 16);
        view.keyLight = Lamp{{0, 0, 1}, 3};
        const auto highlight = [&](const Pack& pack, const char* name) {
            return m_rig.linear(sceneOf(orThrow(pack.shading(name))), view).center().x;
        };
        const Pack raw = packAs(scratch, TextureFamily::Raw);
        QVERIFY(std::abs(highlight(raw, "flat") / highlight(raw, "a") - 1) > 0.3);
        const double expected = highlight(raw, "a");
        for (const TextureFamily family : compressedFamilies) {
            VERIFY_NEAR(highlight(packAs(scratch, family), "a") / expected, 1, 0.08);
        }
    }

    void thinBladesKeepTheirCoverage() {
        const Scratch scratch;
        std::mt19937 random(3);
        std::array<int, 64> starts{};
        std::ranges::generate(starts, [&] { return pick(random, 8); });
        scratch.write("grass.png", paint(512, 512, [&](int x, int y) {
                          return qRgba(0, 200, 0, (x + starts.at(x / 8) + y / 20) % 8 < 2 ? 255 : 0);
                      }));
        scratch.write("a.nmat", nmat(R"("alpha": {"opacity": {"texture": "grass.png", "channel": "a"}})"));
        for (const TextureFamily family : textureFamilyNames.values()) {
            const Scene scene = sceneOf(orThrow(packAs(scratch, family).shading("a")));
            for (const int side : {128, 64, 32, 16}) {
                const LinearImage image = m_rig.linear(scene, planeView(SurfaceView::BaseColor, side));
                const auto covered =
                    std::ranges::count_if(image.bottomUp, [](glm::vec4 pixel) { return pixel.a > 0.5F; });
                VERIFY_NEAR(static_cast<double>(covered) / side / side, 0.25, 0.03);
            }
        }
    }

    void aDeepHeightRampGivesNormalsWithNoTerraces() {
        const Scratch scratch;
        QImage ramp(4096, 1, QImage::Format_Grayscale16);
        for (int x = 0; x < ramp.width(); ++x) {
            reinterpret_cast<std::uint16_t*>(ramp.bits())[x] = static_cast<std::uint16_t>(16 * x);
        }
        // A pixel spans one texel.
        scratch.write("a.nmat",
                      nmat(R"("normal": {"map": {"node": "slope"}}, "uv": {"tiling": 0.015625, "offset": 0.25})",
                           R"("slope": {"type": "heightToNormal", "height": {"texture": "h.png"}, "depth": 1})"));
        const auto largestError = [&](const QImage& height, TextureFamily family) {
            scratch.write("h.png", height);
            const Scene scene = sceneOf(orThrow(packAs(scratch, family).shading("a")));
            double largest = 0;
            for (const glm::vec4 pixel : m_rig.linear(scene, planeView(SurfaceView::Normal, 64)).bottomUp) {
                largest = std::max(largest, std::abs(shownNormal(pixel).x + std::sqrt(0.5)));
            }
            return largest;
        };
        for (const TextureFamily family : textureFamilyNames.values()) {
            VERIFY_NEAR(largestError(ramp, family), 0, 0.01);
        }
        QVERIFY(largestError(ramp.convertToFormat(QImage::Format_Grayscale8), TextureFamily::Raw) > 0.5);
    }

    void aFlowMapAtRestMovesNothingInAnyFamily() {
        const Scratch scratch;
        writeWall(scratch);
        scratch.write("still.png", solid(qRgb(128, 128, 128)));
        scratch.write("wall.nmat", nmat(R"("surface": {"baseColor": {"texture": "color.png"}},
                                           "flow": {"map": {"texture": "still.png"}, "strength": 1})"));
        for (const TextureFamily family : compressedFamilies) {
            const Scene scene = sceneOf(orThrow(packAs(scratch, family).shading("wall")));
            View later = planeView(SurfaceView::BaseColor);
            later.timeSeconds = 0.37F;
            VERIFY_NEAR(
                largestDifference(m_rig.linear(scene, planeView(SurfaceView::BaseColor)), m_rig.linear(scene, later)),
                0, 1e-3);
        }
    }

    void tilesShareAnAtlasAndNeverBleed() {
        const Scratch scratch;
        constexpr int count = 5;
        for (int index = 0; index < count; ++index) {
            scratch.write(fmt::format("{}.png", index), paint(60, 30, [&](int x, int y) {
                              return qRgb(index % 2 * 255, index * 50, 2 * x + 4 * y);
                          }));
            scratch.write(
                fmt::format("{}.nmat", index),
                nmat(fmt::format(
                    R"("surface": {{"baseColor": {{"texture": "{}.png", "atlas": true}}}}, "uv": {{"tiling": 1.2}})",
                    index)));
        }
        for (const TextureFamily family : textureFamilyNames.values()) {
            const Pack pack = packAs(scratch, family);
            std::set<std::uint64_t> sheets;
            for (int index = 0; index < count; ++index) {
                const Shading packed = orThrow(pack.shading(std::to_string(index)));
                sheets.insert(packed.bindings.textures.at(0).ktx2.hash);
                const Scene alone = sceneOf(preview(scratch, fmt::format("{}.nmat", index), family));
                for (const int side : {100, 11, 2}) {
                    const View view = planeView(SurfaceView::BaseColor, side);
                    VERIFY_NEAR(largestDifference(m_rig.linear(sceneOf(packed), view), m_rig.linear(alone, view)), 0,
                                0.02);
                }
            }
            QCOMPARE(sheets.size(), 1U);
        }
    }

    void anAtlasKeepsToItsFamilysLargestSide() {
        const Scratch scratch;
        scratch.write("nacre.json", R"({"textureSizes": {"desktop": 40}})");
        constexpr int count = 6;
        for (int index = 0; index < count; ++index) {
            scratch.write(fmt::format("{}.png", index),
                          paint(16, 16, [&](int, int) { return qRgb(40 * index, 0, 0); }));
            scratch.write(
                fmt::format("{}.nmat", index),
                nmat(fmt::format(R"("surface": {{"baseColor": {{"texture": "{}.png", "atlas": true}}}})", index)));
        }
        const Pack pack = packAs(scratch, TextureFamily::Desktop);
        for (int index = 0; index < count; ++index) {
            const Shading shading = orThrow(pack.shading(std::to_string(index)));
            QCOMPARE(formatsOf(shading), "bc7-srgb 32");
            VERIFY_NEAR(qRed(m_rig.picture(sceneOf(shading), planeView(SurfaceView::BaseColor)).pixel(32, 32)),
                        40 * index, 1);
        }
    }

    void settingsSurviveASaveAndAnAtlasCannotRepeat() {
        const Scratch scratch;
        scratch.write("a.png", solid(qRgb(100, 100, 100)));
        const Path file = scratch.write(
            "a.nmat", nmat(R"("surface": {"baseColor": {"texture": "a.png", "atlas": true, "compression": "small"}})"));
        const Material material = loadProject(file).resolved(file);
        saveMaterial(material, file);
        QVERIFY(loadProject(file).resolved(file) == material);
        VERIFY_CONTAINS(QString::fromStdString(readText(file)), R"("compression": "small", "atlas": true)");
        scratch.write("a.nmat",
                      nmat(R"("surface": {"baseColor": {"texture": "a.png", "atlas": true, "wrap": "repeat"}})"));
        VERIFY_CONTAINS(describeAll(exportAs(scratch, TextureFamily::Raw).problems), "cannot repeat");
    }

    void budgetsGoByWhatShips() {
        const Scratch scratch;
        scratch.write("big.png", paint(600, 600, [](int, int) { return qRgb(100, 100, 100); }));
        scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"texture": "big.png"}})"));
        scratch.write("nacre.json",
                      R"({"budgets": {"textureMegabytes": 1, "textureSide": 512}, "textureSizes": {"etc2": 512}})");
        const QString raw = describeAll(exportAs(scratch, TextureFamily::Raw).problems);
        VERIFY_CONTAINS(raw, "its textures take 1.9 MB; the budget is 1 MB. The largest is features.surface.baseColor");
        VERIFY_CONTAINS(raw, "the budget is 512 on a side");
        QVERIFY(!std::filesystem::exists(scratch / "game.npack"));
        QCOMPARE(exportAs(scratch, TextureFamily::Desktop).problems.size(), 1U);
        QCOMPARE(describeAll(exportAs(scratch, TextureFamily::Etc2).problems), "");
    }
};

QTEST_GUILESS_MAIN(ShippingTest)
#include "shipping_test.moc"
