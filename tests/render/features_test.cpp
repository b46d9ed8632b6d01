#include "tests/support/render_rig.h"
#include "tests/support/scene_streams.h"

#include <fmt/format.h>

#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr const char* showUv = R"("emissive": {"color": {"node": "uv"}})";
constexpr const char* uvNode = R"("uv": {"type": "uv"})";

/// The matrices of KHR_texture_transform, multiplied out.
glm::dvec2 transformed(glm::dvec2 uv, const UvTransform& transform) {
    const double cosine = std::cos(glm::radians(transform.rotationDegrees));
    const double sine = std::sin(glm::radians(transform.rotationDegrees));
    const glm::dvec2 tiled = uv * transform.tiling;
    return glm::dvec2(cosine * tiled.x + sine * tiled.y, cosine * tiled.y - sine * tiled.x) + transform.offset;
}

std::string membersOf(const UvTransform& transform) {
    return fmt::format(R"("tiling": [{}, {}], "offset": [{}, {}], "rotation": {})", transform.tiling.x,
                       transform.tiling.y, transform.offset.x, transform.offset.y, transform.rotationDegrees);
}

/// A dome's normal at `offset` from its top, with y up.
glm::dvec3 domeNormal(glm::dvec2 offset) {
    return glm::normalize(glm::dvec3(offset, 1));
}

void replaceStream(Scene& scene, Attribute attribute, const std::function<glm::vec4(glm::vec3 position)>& value) {
    std::vector<float> floats;
    for (const glm::vec3 position : streamOf<glm::vec3>(*scene.mesh, Attribute::Position)) {
        for (int index = 0; index < static_cast<int>(floatCount(attribute)); ++index) {
            floats.push_back(value(position)[index]);
        }
    }
    setStream(scene, attribute, makeBlob(floats));
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    const View m_emissiveView = planeView(SurfaceView::Emissive);

    /// One output of the node "it", as the emissive colour.
    Scene showing(std::string_view nodes, std::string_view output = {}) {
        return m_rig.scene(
            nmat(fmt::format(R"("emissive": {{"color": {{"node": "it", "output": "{}"}}}})", output), nodes));
    }

    double emissiveError(const Scene& scene, const std::function<glm::dvec3(glm::dvec2)>& expected) {
        return errorOnPlane(m_rig.linear(scene, m_emissiveView), m_emissiveView, expected);
    }

    LinearImage normalsOf(std::string_view nodes, int side) {
        return m_rig.linear(m_rig.scene(nmat(R"("normal": {"map": {"node": "it", "output": "normal"}})", nodes)),
                            planeView(SurfaceView::Normal, side));
    }

private Q_SLOTS:
    void initTestCase() {
        const Scratch& scratch = m_rig.scratch();
        scratch.write("grey.png", solid(qRgba(128, 128, 128, 64)));
        scratch.write("ramp.png", paint(256, 256, [](int x, int y) { return qRgb(x, y, 0); }));
        scratch.write("dome.png", paint(128, 128, [](int x, int y) {
                          const glm::ivec3 code =
                              glm::round(127.5 + 127.5 * domeNormal(glm::dvec2(x - 63.5, 63.5 - y) / 128.0));
                          return qRgb(code.r, code.g, code.b);
                      }));
    }

    void aFactorMultipliesTheLinearValue() {
        const Scene scene = m_rig.scene(nmat(R"("surface": {"baseColor": {"texture": "grey.png", "factor": 0.5},
            "roughness": {"texture": "grey.png", "invert": true}, "metallic": {"texture": "grey.png", "channel": "a"}})"));
        // Drivers decode sRGB only roughly: Mesa's software renderer gives 92.52, which rounds the other way.
        VERIFY_NEAR(255 * shownData(m_rig.linear(scene, planeView(SurfaceView::BaseColor)).center()).r, 92.37, 0.25);
        QCOMPARE(qRed(m_rig.picture(scene, planeView(SurfaceView::Roughness)).pixel(9, 9)), 127);
        QCOMPARE(qRed(m_rig.picture(scene, planeView(SurfaceView::Metallic)).pixel(9, 9)), 64);
    }

    void tilingRotationAndOffsetFollowGltf() {
        const UvTransform transform{{0.4, -0.25}, {0.2, 0.7}, 30};
        const auto expected = [&](glm::dvec2 uv) {
            return glm::dvec3(transformed(uv, transform), 0);
        };
        const std::string feature = fmt::format(R"("uv": {{{}}}, )", membersOf(transform));
        VERIFY_NEAR(emissiveError(m_rig.scene(nmat(feature + showUv, uvNode)), expected), 0, 1e-4);
        const auto ramp = [](const std::string& members) {
            return fmt::format(R"("emissive": {{"color": {{"texture": "ramp.png", "colorSpace": "linear"{}}}}})",
                               members);
        };
        VERIFY_NEAR(emissiveError(m_rig.scene(nmat(feature + ramp(""))), expected), 0, 0.006);
        VERIFY_NEAR(emissiveError(m_rig.scene(nmat(ramp(", " + membersOf(transform)))), expected), 0, 0.006);
    }

    /// However a dome is turned or mirrored about the plane's centre, it must stay the same dome. Tiling stretches
    /// it, and changes no slope.
    void normalMapsTurnWithTheirImage() {
        for (UvTransform transform : {UvTransform{},
                                      {{1, 1}, {}, 90},
                                      {{1, 1}, {}, -30},
                                      {{-1, 1}, {}, 0},
                                      {{1, -1}, {}, 50},
                                      {{1, 0.3}, {}, 40},
                                      {{-0.4, 1}, {}, -65}}) {
            transform.offset = 0.5 - transformed({0.5, 0.5}, {transform.tiling, {0, 0}, transform.rotationDegrees});
            const std::string members = membersOf(transform);
            for (const std::string& features :
                 {fmt::format(R"("uv": {{{}}}, "normal": {{"map": {{"texture": "dome.png"}}}})", members),
                  fmt::format(R"("normal": {{"map": {{"texture": "dome.png", {}}}}})", members)}) {
                const View view = planeView(SurfaceView::Normal);
                const LinearImage image = m_rig.linear(m_rig.scene(nmat(features)), view);
                for (const glm::ivec2 pixel : {glm::ivec2(12, 30), {50, 20}, {36, 54}}) {
                    VERIFY_COLOR(
                        shownNormal(image.at(pixel)),
                        domeNormal(glm::abs(transform.tiling) * glm::dvec2(rayThrough(view, pixel).onPlane()) / 2.0),
                        0.01);
                }
            }
        }
    }

    void aGreenDownMapIsFlippedOnceAndStrengthScalesSlopes() {
        m_rig.scratch().write("down.png", solid(qRgb(128, 204, 230)));
        const auto normalAt = [&](double strength) {
            const std::string features = fmt::format(
                R"("normal": {{"map": {{"texture": "down.png", "flipGreen": true}}, "strength": {}}})", strength);
            return shownNormal(m_rig.linear(m_rig.scene(nmat(features)), planeView(SurfaceView::Normal)).center());
        };
        VERIFY_COLOR(normalAt(1), glm::dvec3(0, -0.6, 0.8), 0.006);
        VERIFY_COLOR(normalAt(0.5), glm::normalize(glm::dvec3(0, -0.3, 0.8)), 0.006);
    }

    void aMirroredQuadShowsTheSameDome() {
        const Path quads =
            m_rig.scratch().write("quads.obj", "v -1 -0.5 0\nv 0 -0.5 0\nv 1 -0.5 0\nv -1 0.5 0\nv 0 0.5 0\nv 1 0.5 0\n"
                                               "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n"
                                               "f 1/1/1 2/2/1 5/3/1 4/4/1\nf 2/2/1 3/1/1 6/4/1 5/3/1\n");
        const Scene scene = m_rig.scene(nmat(R"("normal": {"map": {"texture": "dome.png"}})"), toUtf8(quads));
        const View view = planeView(SurfaceView::Normal);
        const LinearImage image = m_rig.linear(scene, view);
        for (const glm::ivec2 pixel : {glm::ivec2(5, 22), {27, 42}, {37, 22}, {59, 42}}) {
            const glm::dvec2 point = rayThrough(view, pixel).onPlane();
            VERIFY_COLOR(shownNormal(image.at(pixel)), domeNormal(point - glm::dvec2(std::copysign(0.5, point.x), 0)),
                         0.01);
        }
    }

    /// From the front, the projection's right and up are the world's.
    void aProjectedNormalMapNeedsNoUsableUvs() {
        m_rig.scratch().write("leaning.png", solid(qRgb(189, 173, 230)));
        Scene scene = m_rig.scene(nmat(R"("normal": {"map": {"node": "it"}})",
                                       R"("it": {"type": "triplanarNormal", "map": {"texture": "leaning.png"}})"));
        for (const glm::mat2& layout : {glm::mat2(0), glm::mat2(1, 0, 2, -0.2F)}) {
            replaceStream(scene, Attribute::Uv0,
                          [&](glm::vec3 point) { return glm::vec4(layout * glm::vec2(point), 0, 0); });
            VERIFY_COLOR(shownNormal(m_rig.linear(scene, planeView(SurfaceView::Normal)).center()),
                         glm::dvec3(0.48, 0.36, 0.8), 0.01);
        }
    }

    /// Nacre mends its own meshes as it loads them, but a game draws what it has.
    void brokenMeshesAreLitFinitely_data() {
        QTest::addColumn<QString>("features");
        QTest::newRow("bumps") << R"("normal": {"map": {"texture": "dome.png"}}, "anisotropy": {"strength": 1},
            "parallax": {"height": {"texture": "ramp.png"}}, "glitter": {"smoothness": 1, "spread": 0}, "rim": {})";
        QTest::newRow("coats") << R"("displacement": {"height": {"texture": "ramp.png"}}, "weave": {}, "sheen": {},
            "gems": {"roughness": 0}, "wetness": {})";
    }

    void brokenMeshesAreLitFinitely() {
        QFETCH(QString, features);
        const Scene whole =
            m_rig.scene(nmat(R"("surface": {"roughness": 0, "doubleSided": true}, )" + features.toStdString()));
        const std::vector<std::pair<Attribute, glm::vec4>> faults{{Attribute::Tangent, glm::vec4(0)},
                                                                  {Attribute::Tangent, {0, 0, 1, 1}},
                                                                  {Attribute::Tangent, {1, 0, 0, 0}},
                                                                  {Attribute::Normal, glm::vec4(0)},
                                                                  {Attribute::Uv0, glm::vec4(0)}};
        for (const auto& fault : faults) {
            Scene scene = whole;
            replaceStream(scene, fault.first, [&](glm::vec3) { return fault.second; });
            for (const glm::vec3 eye : {glm::vec3(0, 0, 4), {1, 1, -3}, {0, -1.1, 0.06}}) {
                View view = viewFrom(eye, 40, 17);
                view.keyLight = Lamp{};
                view.weather.wetness = 1;
                const LinearImage image = m_rig.linear(scene, view);
                QVERIFY(std::ranges::any_of(image.bottomUp, [](glm::vec4 pixel) { return pixel.a > 0; }));
                // The pass writes a NaN as the largest half float.
                QVERIFY(
                    std::ranges::all_of(image.bottomUp, [](glm::vec4 pixel) { return pixel.g >= 0 && pixel.g < 6e4; }));
            }
        }
    }

    void aMeshThatIsScaledFlatFacesAlongThatAxis() {
        Frame frame = composeFrame(m_rig.scene(nmat(""), "cube"), planeView(SurfaceView::Normal));
        *std::ranges::find(frame.shared.blocks, ObjectBlock::name, &UniformBlock::name) =
            toUniformBlock(ObjectBlock{{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}});
        VERIFY_COLOR(shownNormal(m_rig.linear(frame).center()), glm::dvec3(0, 0, 1), 1e-3);
    }

    void aClearPremultipliedSurfaceKeepsAllItsGlow() {
        const Scene scene = m_rig.scene(nmat(R"("emissive": {"color": 1, "intensity": 1000},
                                                "alpha": {"mode": "premultiplied", "opacity": 0})"));
        VERIFY_NEAR(m_rig.linear(composeFrame(scene, planeView(), {.environmentScale = 0})).center().g, 1000, 0.1);
    }

    void onlyADoubleSidedSurfaceHasABack() {
        View view = viewFrom({0, 0, -4}, 20, 8);
        view.surfaceView = SurfaceView::Normal;
        QCOMPARE(m_rig.linear(m_rig.scene(nmat("")), view).center().a, 0);
        const Scene scene = m_rig.scene(nmat(R"("surface": {"doubleSided": true})"));
        VERIFY_COLOR(shownNormal(m_rig.linear(scene, view).center()), glm::dvec3(0, 0, -1), 1e-3);
    }

    void aMaskCutsAtItsCutoff() {
        const Scene scene = m_rig.scene(nmat(R"("alpha": {"opacity": {"node": "uv"}, "cutoff": 0.25})", uvNode));
        const QImage picture = m_rig.picture(scene, planeView());
        for (int x = 0; x < 64; ++x) {
            QCOMPARE(qAlpha(picture.pixel(x, 20)), x < 16 ? 0 : 255);
        }
    }

    void blendingGivesStraightAlpha() {
        const Scene scene = m_rig.scene(nmat(fmt::format(
            R"("surface": {{"baseColor": "{}"}}, "alpha": {{"mode": "blend", "opacity": 0.25}})", "#c86432")));
        View view = planeView(SurfaceView::BaseColor);
        QCOMPARE(m_rig.picture(scene, view).pixel(9, 9), qRgba(200, 100, 50, 64));
        const glm::dvec3 premultiplied = m_rig.linear(scene, view).center();
        view.backdrop = Backdrop::Environment;
        VERIFY_COLOR(m_rig.linear(scene, view).center(), premultiplied + 0.75, 2e-3);
    }

    void blendedPartsAreDrawnFarFirst() {
        const Path panes =
            m_rig.scratch().write("panes.obj", "v -1 -1 0.5\nv 1 -1 0.5\nv 0 1 0.5\nv -1 -1 0\nv 1 -1 0\nv 0 1 0\n"
                                               "usemtl near\nf 1 2 3\nusemtl far\nf 4 5 6\n");
        const auto tinted = [&](const char* color) {
            return m_rig.scene(
                nmat(fmt::format(R"("surface": {{"baseColor": {}}}, "alpha": {{"mode": "blend", "opacity": 0.5}})",
                                 color)),
                toUtf8(panes));
        };
        Scene scene = tinted("[0, 0, 1]");
        QCOMPARE(scene.mesh->parts.size(), 2U);
        const MeshPart& nearPart =
            *std::ranges::max_element(scene.mesh->parts, {}, [](const MeshPart& part) { return part.center[2]; });
        scene.materials.resize(nearPart.materialSlot + 2, Shading(scene.materials.front()));
        scene.materials[nearPart.materialSlot] = tinted("[1, 0, 0]").materials.front();
        VERIFY_COLOR(m_rig.linear(scene, planeView(SurfaceView::BaseColor)).center(), glm::dvec3(0.5, 0, 0.25), 1e-5);
    }

    void occlusionDarkensTheEnvironmentAlone() {
        const auto ratio = [&](const FrameBlock& lighting) {
            const auto brightness = [&](const std::string& more) {
                const Scene scene = m_rig.scene(nmat(R"("surface": {"baseColor": 1, "roughness": 1})" + more));
                return m_rig.linear(composeFrame(scene, planeView(), lighting)).center().g;
            };
            return brightness(R"(, "occlusion": {"map": 0.2, "strength": 0.5})") / brightness("");
        };
        VERIFY_NEAR(ratio({}), 0.6, 1e-3);
        VERIFY_NEAR(ratio({.toLight = {0, 0, 1}, .lightColor = {1, 1, 1}, .environmentScale = 0}), 1, 1e-5);
    }

    void emissionAddsToTheLight() {
        const auto shaded = [&](std::string_view features) {
            return m_rig.linear(m_rig.scene(nmat(features)), planeView()).center();
        };
        VERIFY_COLOR(shaded(R"("emissive": {"color": [1, 0.4, 0], "intensity": 5})") - shaded(""), glm::dvec3(5, 2, 0),
                     1e-4);
    }

    void mathsNodesGiveTheirValues() {
        const auto error = [&](const std::string& node, const std::function<glm::dvec3(glm::dvec2)>& expected) {
            return emissiveError(showing(fmt::format(R"({}, "it": {{{}}})", uvNode, node)), expected);
        };
        VERIFY_NEAR(error(R"("type": "mix", "a": [1, 0, 0.5], "b": 2, "amount": {"node": "uv"})",
                          [](glm::dvec2 uv) { return glm::dvec3(1 + uv.x, 2 * uv.x, 0.5 + 1.5 * uv.x); }),
                    0, 1e-4);
        VERIFY_NEAR(error(R"("type": "multiply", "a": {"node": "uv"}, "b": [2, 3])",
                          [](glm::dvec2 uv) { return glm::dvec3(2 * uv.x, 3 * uv.y, 0); }),
                    0, 1e-4);
        VERIFY_NEAR(error(R"("type": "threshold", "value": {"node": "uv"}, "level": 0.4, "softness": 0.2)",
                          [](glm::dvec2 uv) { return glm::dvec3(glm::smoothstep(0.3, 0.5, uv.x)); }),
                    0, 1e-3);
    }

    void anImageIsReadWhereItsWireSays() {
        const Scene scene = showing(R"("place": {"type": "uv", "tiling": [0.5, -0.5], "offset": [0.25, 0.75]},
            "it": {"type": "image", "uv": {"node": "place"}, "image": {"texture": "ramp.png", "colorSpace": "linear"}})");
        VERIFY_NEAR(emissiveError(scene, [](glm::dvec2 uv) { return glm::dvec3(0.25 + uv.x / 2, 0.75 - uv.y / 2, 0); }),
                    0, 0.006);
    }

    void vertexColoursComeThrough() {
        const auto error = [&](const char* output, const std::function<glm::dvec3(glm::dvec2)>& expected) {
            Scene scene = showing(R"("it": {"type": "vertexColor"})", output);
            replaceStream(scene, Attribute::Color,
                          [](glm::vec3 point) { return glm::vec4(planeUv(point), 0.5, 0.25); });
            return emissiveError(scene, expected);
        };
        VERIFY_NEAR(error("color", [](glm::dvec2 uv) { return glm::dvec3(uv, 0.5); }), 0, 1e-4);
        VERIFY_NEAR(error("alpha", [](glm::dvec2) { return glm::dvec3(0.25); }), 0, 1e-4);
    }

    void eachUvSetIsItsOwn() {
        for (int set = 0; set < 4; ++set) {
            for (
                const std::string& node :
                {fmt::format(R"("it": {{"type": "uv", "set": "uv{}"}})", set),
                 fmt::format(
                     R"("it": {{"type": "image", "image": {{"texture": "ramp.png", "colorSpace": "linear", "uv": {}}}}})",
                     set)}) {
                Scene scene = showing(node);
                for (int each = 0;
                     const Attribute attribute : {Attribute::Uv0, Attribute::Uv1, Attribute::Uv2, Attribute::Uv3}) {
                    replaceStream(scene, attribute, [&](glm::vec3) { return glm::vec4(0.2 + 0.2 * each, 0.5, 0, 0); });
                    ++each;
                }
                VERIFY_COLOR(m_rig.linear(scene, m_emissiveView).center(), glm::dvec3(0.2 + 0.2 * set, 0.5, 0), 0.006);
            }
        }
    }

    void noiseTilesAndItsNormalIsItsSlope() {
        constexpr int side = 256;
        const auto noise = [](int seed, int shift) {
            return fmt::format(R"("uv": {{"type": "uv", "offset": {}}},
                "it": {{"type": "noise", "uv": {{"node": "uv"}}, "scale": 4, "detail": 2, "bump": 1, "seed": {}}})",
                               shift, seed);
        };
        const auto values = [&](int seed, int shift) {
            return m_rig.linear(showing(noise(seed, shift)), planeView(SurfaceView::Emissive, side));
        };
        const LinearImage value = values(0, 0);
        const LinearImage shifted = values(0, -1);
        const LinearImage reseeded = values(1, 0);
        const LinearImage normals = normalsOf(noise(0, 0), side);
        const std::vector<glm::ivec2> pixels = pixelsOf(value.size, 8);
        glm::dvec2 sums(0);
        for (const glm::ivec2 pixel : pixels) {
            VERIFY_COLOR(shifted.at(pixel), value.at(pixel), 1e-3);
            sums += glm::dvec2(value.at(pixel).r, std::abs(value.at(pixel).r - reseeded.at(pixel).r));
            // The value is the height times a contrast of 0.7, and heights are in cells.
            const auto slope = [&](glm::ivec2 step) {
                return (value.at(pixel + step).r - value.at(pixel - step).r) / 2 * (side / 4.0) / 0.7;
            };
            VERIFY_COLOR(shownNormal(normals.at(pixel)), domeNormal({-slope({1, 0}), -slope({0, -1})}), 0.02);
        }
        VERIFY_NEAR(sums.x / static_cast<double>(pixels.size()), 0.5, 0.05);
        QVERIFY(sums.y / static_cast<double>(pixels.size()) > 0.05);
    }

    void tilesHaveTheirAreaAndBevel() {
        constexpr int side = 256;
        const auto tiles = [](double rounding) {
            return fmt::format(
                R"("it": {{"type": "tiles", "count": 2, "stagger": 0.5, "gap": 0.2, "bevel": 0.2, "rounding": {}}})",
                rounding);
        };
        const View view = planeView(SurfaceView::Emissive, side);
        for (const auto& [rounding, area] : {std::pair(0.0, 0.8 * 0.8), {1.0, std::numbers::pi * 0.4 * 0.4}}) {
            double covered = 0;
            for (const glm::vec4& pixel : m_rig.linear(showing(tiles(rounding), "mask"), view).bottomUp) {
                covered += pixel.r;
            }
            VERIFY_NEAR(covered / (side * side), area, 0.005);
        }
        const LinearImage random = m_rig.linear(showing(tiles(0), "random"), view);
        QCOMPARE(random.at({20, 20}).r, random.at({100, 100}).r);
        QVERIFY(random.at({20, 20}).r != random.at({150, 20}).r);
        QCOMPARE(random.at({20, 200}).r, random.at({230, 200}).r); // A staggered tile wraps around.
        const LinearImage normals = normalsOf(tiles(0), side);
        VERIFY_COLOR(shownNormal(normals.at({64, 64})), glm::dvec3(0, 0, 1), 1e-3);
        QVERIFY(shownNormal(normals.at({16, 64})).x < -0.5);
        QVERIFY(shownNormal(normals.at({64, 16})).y > 0.5);
    }

    void aPlaceholderStandsInForWhatIsMissing() {
        for (const std::string& text :
             {nmat(R"("surface": {"baseColor": {"texture": "gone.png"}})"), std::string(R"({"parent": "gone"})")}) {
            const BuiltScene built = m_rig.build(text);
            VERIFY_CONTAINS(describeAll(built.problems), "subject.nmat: ");
            VERIFY_CONTAINS(describeAll(built.problems), "/gone.");
            const LinearImage image = m_rig.linear(built.scene, planeView(SurfaceView::BaseColor));
            const auto magenta = std::ranges::count_if(
                image.bottomUp, [](glm::vec4 pixel) { return std::min(pixel.r, pixel.b) > pixel.g + 0.4F; });
            VERIFY_NEAR(static_cast<double>(magenta) / (64 * 64), 0.5, 0.15);
        }
    }
};

QTEST_GUILESS_MAIN(FeaturesTest)
#include "features_test.moc"
