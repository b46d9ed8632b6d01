// Shadows, against rays cast toward the light.
#include "tests/state/stagehand.h"

#include <fmt/format.h>

#include <cstring>
#include <span>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr glm::dvec3 toLight(-1, 0.25, 1);
/// Its shadow lies about the origin, and it does not hide that from the camera.
constexpr glm::dvec3 casterCenter = 1.5 * toLight;
constexpr float casterHalfSide = 0.4F;

View lit(View view, glm::vec3 direction = toLight) {
    view.keyLight = Lamp{direction};
    view.shadows = true;
    return view;
}

std::vector<Square> casterOverGround(std::string_view features, std::string_view nodes = {}) {
    return {{nmat("")}, {nmat(features, nodes), casterCenter, casterHalfSide}};
}

} // namespace

class ShadowsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Stagehand m_stagehand;
    const View m_view = lit(planeView());

    /// In green, the share of the key light that arrives. In alpha, how much would without shadows.
    LinearImage visibility(const Scene& scene, View view) {
        LinearImage image = m_rig.linear(composeFrame(scene, view, {.environmentScale = 0}));
        view.shadows = false;
        const LinearImage open = m_rig.linear(composeFrame(scene, view, {.environmentScale = 0}));
        for (std::size_t index = 0; index < open.bottomUp.size(); ++index) {
            image.bottomUp[index] /= open.bottomUp[index];
            image.bottomUp[index].a = open.bottomUp[index].g;
        }
        return image;
    }

    LinearImage visibility(const std::vector<Square>& squares, const View& view) {
        return visibility(m_stagehand.squares(squares, view), view);
    }

    /// Where `isShadowed` gives the same all around a point of the ground, the picture must agree with it.
    void compareWithRays(const LinearImage& image, const std::function<bool(glm::dvec2)>& isShadowed) {
        constexpr double penumbra = 0.04;
        int shadowed = 0;
        for (const glm::ivec2 pixel : pixelsOf(m_view.size)) {
            const glm::dvec2 point(rayThrough(m_view, pixel).onPlane());
            const auto around = std::ranges::count_if(pixelsOf({2, 2}), [&](glm::ivec2 corner) {
                return isShadowed(point + (2.0 * glm::dvec2(corner) - 1.0) * penumbra);
            });
            if (around % 4 == 0) {
                VERIFY_NEAR(image.at(pixel).g, around == 0 ? 1 : 0, 1e-4);
                shadowed += around == 0 ? 0 : 1;
            }
        }
        QVERIFY(shadowed > 100);
    }

private Q_SLOTS:
    void aShadowFallsWhereRaysAreStopped() {
        compareWithRays(visibility(casterOverGround(""), m_view), [](glm::dvec2 point) {
            return std::max(std::abs(point.x), std::abs(point.y)) < casterHalfSide;
        });
    }

    void aDisplacedCasterTakesItsShadowAlong() {
        // It slides along Y by its own U, and rises toward +Z.
        const std::vector<Square> squares =
            casterOverGround(R"("displacement": {"height": 1, "distance": 0.4, "offset": {"node": "slide"}})",
                             R"("uv": {"type": "uv"}, "u": {"type": "split", "value": {"node": "uv"}},
               "slide": {"type": "mix", "a": [0, 0, 0], "b": [0, 0.8, 0], "amount": {"node": "u"}})");
        compareWithRays(visibility(squares, m_view), [](glm::dvec2 point) {
            const glm::dvec3 met = glm::dvec3(point, 0) + toLight * (casterCenter.z + 0.2) - casterCenter;
            const double u = 0.5 + 0.5 * met.x / casterHalfSide;
            return std::max(std::abs(met.x), std::abs(met.y - 0.4 * 0.8 * u)) < casterHalfSide;
        });
    }

    void aCutOutUnderParallaxIsTracedFromTheLight() {
        constexpr double depth = 0.25 * 2 * casterHalfSide;
        const std::vector<Square> squares =
            casterOverGround(R"("parallax": {"height": 0, "depth": 0.25}, "alpha": {"opacity": {"node": "uv"}})",
                             R"("uv": {"type": "uv"})");
        compareWithRays(visibility(squares, m_view), [](glm::dvec2 point) {
            return std::max(std::abs(point.x), std::abs(point.y)) < casterHalfSide && point.x - toLight.x * depth > 0;
        });
    }

    void aHalfTransparentCasterDarkensEvenlyByItsOpacity() {
        double worst = 0;
        for (const char* mode : {"blend", "dither", "premultiplied", "multiply"}) {
            for (const double opacity : {0.1, 0.3, 0.5, 0.8}) {
                const LinearImage image = visibility(
                    casterOverGround(fmt::format(R"("alpha": {{"mode": "{}", "opacity": {}}})", mode, opacity)),
                    m_view);
                for (const glm::ivec2 offset : pixelsOf({16, 16})) {
                    const double darkness = 1 - image.at(m_view.size / 2 - 8 + offset).g;
                    VERIFY_NEAR(darkness, opacity, 0.05);
                    VERIFY_NEAR(darkness, 1 - image.center().g, 0.01);
                    worst = opacity == 0.5 ? std::max(worst, std::abs(darkness - 0.5)) : worst;
                }
            }
        }
        qInfo("at half opacity, no pixel is more than %.2f points from half dark", 100 * worst);
    }

    void someMaterialsCastNone() {
        for (const char* features : {R"("shadow": {"casts": false})", R"("alpha": {"mode": "additive"})"}) {
            VERIFY_NEAR(visibility(casterOverGround(features), m_view).center().g, 1, 1e-4);
        }
    }

    void aBiasIsADistanceBehindTheCaster() {
        const double gap = glm::length(casterCenter);
        for (const double share : {0.98, 1.02}) {
            const std::string features = fmt::format(R"("shadow": {{"bias": {}}})", share * gap);
            VERIFY_NEAR(visibility(casterOverGround(features), m_view).center().g, share < 1 ? 0 : 1, 1e-4);
        }
    }

    void aConvexMeshNeverShadesItself() {
        for (const char* mesh : {"sphere", "cube", "cylinder", "plane"}) {
            for (const glm::vec3 direction : {glm::vec3(-1, 1, 1), glm::vec3(1, 0.1, 0.1), glm::vec3(0, 1, 0.2)}) {
                const View view = lit(viewFrom({1, 1, 4}, 35, 96), direction);
                const LinearImage image = visibility(m_stagehand.onMesh(mesh, nmat(""), view), view);
                int count = 0;
                for (const glm::vec4& pixel : image.bottomUp) {
                    if (pixel.a > 0.01) {
                        VERIFY_NEAR(pixel.g, 1, 0.02);
                        ++count;
                    }
                }
                QVERIFY(count > 300);
            }
        }
    }

    /// The ground's triangles face the light almost edge on, and the caster stands across its way.
    void noLightLeaksOntoASurfaceThatItGrazes() {
        const glm::vec3 grazing(-1, 0, 0.002);
        const View view = lit(planeView(), grazing);
        Scene scene = m_stagehand.squares({{nmat("")}, {nmat(""), {-1.5, 0, 0}}}, view);
        Mesh mesh = *scene.mesh;
        std::vector<glm::vec3> positions(8);
        std::memcpy(positions.data(), mesh.streams.front().floats.data.get(), mesh.streams.front().floats.size);
        for (glm::vec3& corner : std::span(positions).last(4)) {
            corner = {-1.5, corner.y * 1.2, corner.x + 1.5};
        }
        mesh.streams.front().floats = makeBlob(positions);
        scene.mesh = std::make_shared<const Mesh>(mesh);
        const LinearImage image = visibility(scene, view);
        for (const glm::ivec2 pixel : pixelsOf(view.size, 4)) {
            VERIFY_NEAR(image.at(pixel).g, 0, 1e-4);
        }
    }

    /// The caster is far out of view, and the whole picture spans a few texels of a map that covered the model.
    void theMapFollowsAZoom() {
        for (const float degrees : {4.0F, 0.25F}) {
            View view = m_view;
            view.target = glm::vec3(casterHalfSide, 0, 0);
            view.eye = glm::vec3(casterHalfSide, 0, 4);
            view.fovDegrees = degrees;
            const LinearImage image = visibility(casterOverGround(""), view);
            for (const glm::ivec2 pixel : pixelsOf(view.size)) {
                VERIFY_NEAR(image.at(pixel).g, pixel.x < view.size.x / 2 ? 0 : 1, 0.05);
            }
        }
    }

    void aSmallPanMovesNoEdge() {
        const View view = lit(viewFrom({0, 0, 4}, 15, 64));
        const Scene scene = m_stagehand.squares(casterOverGround(""), view);
        const auto texelOfOrigin = [&](float pan) {
            View moved = view;
            moved.eye = glm::vec3(pan, 0, 4);
            moved.target = glm::vec3(pan, 0, 0);
            const ShadowPass shadow = composeFrame(scene, moved).shadow.value_or(ShadowPass());
            FrameBlock block;
            std::ranges::copy(shadow.shared.blocks.at(0).bytes, reinterpret_cast<std::uint8_t*>(&block));
            return block.worldToShadowMap[12] * static_cast<float>(shadow.side);
        };
        QVERIFY(texelOfOrigin(0.1F) != texelOfOrigin(0));
        for (const float pan : {0.003F, 0.017F, 0.1F}) {
            VERIFY_NEAR(std::remainder(texelOfOrigin(pan) - texelOfOrigin(0), 4), 0, 0.01);
        }
    }
};

QTEST_GUILESS_MAIN(ShadowsTest)
#include "shadows_test.moc"
