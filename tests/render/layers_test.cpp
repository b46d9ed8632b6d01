#include "core/base/color.h"
#include "tests/support/render_rig.h"
#include "tests/support/scene_streams.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

using UvMap = std::function<glm::dvec2(glm::dvec2)>;

/// Four UV sets that differ: as it is, mirrored, turned a quarter, and halved.
const std::array<UvMap, 4> uvSets{
    [](glm::dvec2 uv) { return uv; }, [](glm::dvec2 uv) { return glm::dvec2(1 - uv.x, uv.y); },
    [](glm::dvec2 uv) { return glm::dvec2(uv.y, 1 - uv.x); }, [](glm::dvec2 uv) { return uv / 2.0; }};

void giveFourUvSets(Scene& scene) {
    for (std::size_t set = 1; set < uvSets.size(); ++set) {
        std::vector<glm::vec2> mapped;
        std::ranges::transform(streamOf<glm::vec2>(*scene.mesh, Attribute::Uv0), std::back_inserter(mapped),
                               [&](glm::vec2 uv) { return glm::vec2(uvSets[set](uv)); });
        const auto attribute = static_cast<Attribute>(static_cast<std::size_t>(Attribute::Uv0) + set);
        setStream(scene, attribute, makeBlob(mapped));
    }
}

/// A smooth, tiling pattern in 0.2..0.8 that is different for each `seed`.
double wave(glm::dvec2 uv, int seed) {
    return 0.5 + 0.2 * std::sin(glm::radians(360.0) * uv.x + seed) +
           0.1 * std::cos(glm::radians(360.0) * uv.y + 2 * seed);
}

glm::dvec3 waves(glm::dvec2 uv, int seed) {
    return {wave(uv, seed), wave(uv, seed + 1), wave(uv, seed + 2)};
}

QImage paintWaves(int side, int seed) {
    return paint(side, side, [&](int x, int y) {
        const glm::ivec3 bytes(waves((glm::dvec2(x, y) + 0.5) / static_cast<double>(side), seed) * 255.0 + 0.5);
        return qRgb(bytes.r, bytes.g, bytes.b);
    });
}

glm::dvec3 decoded(glm::dvec3 encoded) {
    const glm::vec3 color(encoded);
    return {srgbToLinear(color.r), srgbToLinear(color.g), srgbToLinear(color.b)};
}

constexpr std::array blends{"cover", "multiply", "overlay", "add"};

glm::dvec2 layerUv(glm::dvec2 uv, int layer) {
    return uvSets[layer](uv) * glm::dvec2(layer + 1, 2) + glm::dvec2(0.1 * layer, 0);
}

/// All four maps on each of four layers, over three maps of the surface's own.
std::string fullMaterial() {
    std::vector<std::string> layers;
    layers.reserve(blends.size());
    for (int layer = 0; layer < 4; ++layer) {
        layers.push_back(fmt::format(
            R"("blend{0}": "{1}", "set{0}": "uv{2}", "tiling{0}": [{0}, 2], "offset{0}": [{3}, 0],
               "color{0}": {{"texture": "color{2}.png"}}, "mask{0}": {{"texture": "data{2}.png", "channel": "g"}},
               "normal{0}": {{"texture": "flat.png"}}, "roughness{0}": {{"texture": "data{2}.png", "invert": true}})",
            layer + 1, blends[layer], layer, 0.1 * layer));
    }
    return nmat(
        fmt::format(R"("surface": {{"baseColor": {{"texture": "color3.png"}}, "roughness": {{"texture": "data3.png"}}}},
                               "normal": {{"map": {{"texture": "flat.png"}}}}, "layers": {{{}}})",
                    fmt::join(layers, ", ")));
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;

private Q_SLOTS:
    void initTestCase() {
        for (int layer = 0; layer < 4; ++layer) {
            // Unequal sizes, so that sharing a texture has to enlarge the one or the other.
            m_rig.scratch().write(fmt::format("color{}.png", layer), paintWaves(layer % 2 == 0 ? 64 : 32, layer));
            m_rig.scratch().write(fmt::format("data{}.png", layer), paintWaves(48, layer + 10));
        }
        m_rig.scratch().write("flat.png", solid(qRgb(128, 128, 255)));
        m_rig.scratch().write("tilted.png", solid(qRgb(204, 128, 230)));
    }

    void fourFullLayersOnFourUvSetsBlendAsStatedWithinSixteenSamplers() {
        Scene scene = m_rig.scene(fullMaterial());
        giveFourUvSets(scene);
        // One is kept free for the game's shadow map.
        QVERIFY(std::ranges::count(scene.materials.front().program.resources, ResourceKind::Texture, &Resource::kind) <=
                15);

        const auto expected = [](glm::dvec2 uv) {
            glm::dvec4 below(decoded(waves(uv, 3)), wave(uv, 13));
            for (int layer = 0; layer < 4; ++layer) {
                const glm::dvec3 color = decoded(waves(layerUv(uv, layer), layer));
                const glm::dvec3 data = waves(layerUv(uv, layer), layer + 10);
                const glm::dvec3 base(below);
                const std::array blended{color, base * color, base * color / decoded(glm::dvec3(128 / 255.0)),
                                         base + color};
                const double roughness = layer == 0 ? 1 - data.r : below.a + 0.5 - data.r;
                below = glm::mix(below, glm::dvec4(glm::min(blended[layer], 1.0), roughness), data.g);
                below.a = std::clamp(below.a, 0.0, 1.0);
            }
            return below;
        };
        const View colors = planeView(SurfaceView::BaseColor, 256);
        VERIFY_NEAR(
            errorOnPlane(m_rig.linear(scene, colors), colors, [&](glm::dvec2 uv) { return glm::dvec3(expected(uv)); }),
            0, 0.015);
        const View roughness = planeView(SurfaceView::Roughness, 256);
        VERIFY_NEAR(errorOnPlane(m_rig.linear(scene, roughness), roughness,
                                 [&](glm::dvec2 uv) { return decoded(glm::dvec3(expected(uv).a)); }),
                    0, 0.015);
    }

    /// The map leans toward its own +U, which lies another way on the plane for each set.
    void aNormalMapLeansAlongItsOwnUvSet() {
        const std::array<glm::dvec2, 4> leans{{{1, 0}, {-1, 0}, {0, -1}, {1, 0}}};
        for (int set = 0; set < 4; ++set) {
            for (const char* more : {"", R"(, "roughness1": {"texture": "data0.png"})"}) {
                Scene scene = m_rig.scene(nmat(fmt::format(
                    R"("uv": {{"rotation": {}}}, "layers": {{"blend1": "multiply", "set1": "uv{}", "normal1": {{"texture": "tilted.png"}}{}}})",
                    set == 0 ? 0 : 30, set, more)));
                giveFourUvSets(scene);
                VERIFY_COLOR(shownNormal(m_rig.linear(scene, planeView(SurfaceView::Normal)).center()),
                             glm::dvec3(0.6 * leans[set], 0.8), 0.015);
            }
        }
    }

    void theFirstSetsUnevenTilingLeavesAnotherSetsNormalsAlone() {
        Scene scene = m_rig.scene(nmat(R"("uv": {"tiling": [5, 1]},
            "layers": {"blend1": "cover", "set1": "uv3", "normal1": {"texture": "tilted.png", "rotation": 45}})"));
        giveFourUvSets(scene);
        VERIFY_COLOR(shownNormal(m_rig.linear(scene, planeView(SurfaceView::Normal)).center()),
                     glm::dvec3(glm::dvec2(1, -1) * 0.6 * std::sqrt(0.5), 0.8), 0.015);
    }

    void withoutBumpEvenANormalThatLiesFlatStandsUpright() {
        const Scene scene = m_rig.scene(nmat(R"("layers": {"blend1": "cover", "normal1": [1, 0, 0], "bump1": 0})"));
        VERIFY_COLOR(shownNormal(m_rig.linear(scene, planeView(SurfaceView::Normal)).center()), glm::dvec3(0, 0, 1),
                     1e-3);
    }

    void aRegionIsNotTiledAndTheOtherWorkflowIsLayeredToo() {
        const Scene scene = m_rig.scene(nmat(R"("surface": {"workflow": "spec-gloss", "diffuse": 0},
            "layers": {"blend3": "cover", "tiling3": 9, "region3": {"texture": "data0.png"}})"));
        const View view = planeView(SurfaceView::BaseColor);
        VERIFY_NEAR(
            errorOnPlane(m_rig.linear(scene, view), view, [](glm::dvec2 uv) { return glm::dvec3(wave(uv, 10)); }), 0,
            0.01);
    }

    void aMissingMaskIsNamed() {
        const BuiltScene built = m_rig.build(nmat(
            R"("layers": {"blend1": "cover", "color1": {"texture": "color0.png"}, "mask1": {"texture": "gone.png"}})"));
        VERIFY_CONTAINS(describeAll(built.problems), "gone.png");
    }
};

QTEST_GUILESS_MAIN(LayersTest)
#include "layers_test.moc"
