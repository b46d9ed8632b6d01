// The post effects against sums of light, ray casts and supersampled pictures.
#include "core/base/bytes.h"
#include "core/base/color.h"
#include "core/shading/effect_programs.h"
#include "core/stage/screenshot.h"
#include "tests/state/stagehand.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <cmath>
#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr double pi = std::numbers::pi;
const std::string whiteMatte = nmat(R"("surface": {"baseColor": [0.8, 0.8, 0.8], "roughness": 1})");

std::string glowing(double radiance) {
    return nmat(fmt::format(R"("surface": {{"baseColor": [0, 0, 0], "metallic": 1, "roughness": 0}},
                               "emissive": {{"color": [{0}, {0}, {0}]}})",
                            radiance));
}

/// The light of a picture over black. `pixel.y` counts from the top.
double lightAt(const Picture& picture, glm::ivec2 pixel) {
    const std::size_t first = 4 * (static_cast<std::size_t>(pixel.y) * picture.size.x + pixel.x);
    const auto share = [&](std::size_t channel) {
        return static_cast<float>(picture.rgba.at(first + channel)) / 255;
    };
    return srgbToLinear(share(1)) * share(3);
}

int alphaAt(const Picture& picture, glm::ivec2 pixel) {
    return picture.rgba.at(4 * (static_cast<std::size_t>(pixel.y) * picture.size.x + pixel.x) + 3);
}

struct Spot {
    double light = 0;
    glm::dvec2 center{0};
    double variance = 0; ///< Of the distance from the centre, in square pixels.
};

Spot measureSpot(const Picture& picture) {
    Spot spot;
    for (const glm::ivec2 pixel : pixelsOf(picture.size)) {
        const double light = lightAt(picture, pixel);
        spot.light += light;
        spot.center += light * glm::dvec2(pixel);
        spot.variance += light * glm::dot(glm::dvec2(pixel), glm::dvec2(pixel));
    }
    spot.center /= spot.light;
    spot.variance = spot.variance / spot.light - glm::dot(spot.center, spot.center);
    return spot;
}

double rmsError(const Picture& picture, const std::function<double(glm::ivec2)>& expected) {
    double sum = 0;
    for (const glm::ivec2 pixel : pixelsOf(picture.size)) {
        sum += std::pow(lightAt(picture, pixel) - expected(pixel), 2);
    }
    return std::sqrt(sum / picture.size.x / picture.size.y);
}

int largestStep(const Picture& first, const Picture& second) {
    int largest = first.size == second.size ? 0 : 255;
    for (std::size_t index = 0; index < std::min(first.rgba.size(), second.rgba.size()); ++index) {
        largest = std::max(largest, std::abs(first.rgba[index] - second.rgba[index]));
    }
    return largest;
}

/// Evenly spread over the disc of radius 1.
glm::dvec2 discPoint(int index, int count) {
    const double angle = index * pi * (3 - std::sqrt(5));
    return std::sqrt((index + 0.5) / count) * glm::dvec2(std::cos(angle), std::sin(angle));
}

double hillHeight(glm::dvec2 place) {
    return 0.16 * std::sin(9 * place.x) * std::sin(7 * place.y);
}

glm::dvec3 hillNormal(glm::dvec2 place) {
    constexpr double step = 1e-5;
    const double here = hillHeight(place);
    return glm::normalize(glm::dvec3(here - hillHeight(place + glm::dvec2(step, 0)),
                                     here - hillHeight(place + glm::dvec2(0, step)), step));
}

std::shared_ptr<const Mesh> hills() {
    constexpr int side = 160;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<std::uint32_t> indices;
    for (const glm::ivec2 corner : pixelsOf(glm::ivec2(side))) {
        const glm::dvec2 place = glm::dvec2(corner) / (side - 1.0) * 2.0 - 1.0;
        positions.emplace_back(place, hillHeight(place));
        normals.emplace_back(hillNormal(place));
        if (const std::uint32_t at = corner.y * side + corner.x; std::max(corner.x, corner.y) < side - 1) {
            indices.insert(indices.end(), {at, at + 1, at + side + 1, at, at + side + 1, at + side});
        }
    }
    return std::make_shared<const Mesh>(
        Mesh{.streams = {{Attribute::Position, makeBlob(positions)},
                         {Attribute::Normal, makeBlob(normals)},
                         {Attribute::Tangent, makeBlob(std::vector(positions.size(), glm::vec4(1, 0, 0, 1)))}},
             .indices = makeBlob(indices),
             .parts = {{0, static_cast<std::uint32_t>(indices.size())}},
             .radius = 1.5F});
}

std::optional<glm::dvec3> castOnHills(const Ray& ray, double from, double to, double step) {
    for (int index = 1; from + index * step < to; ++index) {
        if (const glm::dvec3 point = ray.origin + ray.direction * (from + index * step); point.z < hillHeight(point)) {
            return glm::dvec3(point.x, point.y, hillHeight(point));
        }
    }
    return std::nullopt;
}

/// The share of cosine-weighted rays that meet nothing within `radius`.
double castOpenness(glm::dvec3 point, double radius) {
    constexpr int rays = 128;
    const glm::dvec3 normal = hillNormal(point);
    const glm::dvec3 tangent = glm::normalize(glm::cross(normal, {0, 1, 0}));
    int open = 0;
    for (int index = 0; index < rays; ++index) {
        const glm::dvec2 disc = discPoint(index, rays);
        const glm::dvec3 way =
            disc.x * tangent + disc.y * glm::cross(normal, tangent) + std::sqrt(1 - glm::dot(disc, disc)) * normal;
        open += castOnHills({point, way}, 0, radius, radius / 40) ? 0 : 1;
    }
    return static_cast<double>(open) / rays;
}

/// Grey squares that face the camera, from near to far.
struct Card {
    glm::vec3 center;
    float halfSide;
    double light;
};

/// The mean over rays through a lens on the +Z axis, which is focused on z = 0.
double castThroughLens(const std::vector<Card>& cards, const View& view, glm::ivec2 pixel, double lensRadius) {
    constexpr int rays = 256;
    const Ray middle = rayThrough(view, pixel);
    const double pixelWidth = rayThrough(view, pixel + glm::ivec2(1, 0)).onPlane().x - middle.onPlane().x;
    double sum = 0;
    for (int index = 0; index < rays; ++index) {
        const glm::dvec3 origin = middle.origin + glm::dvec3(lensRadius * discPoint(index, rays), 0);
        const glm::dvec2 inPixel = (glm::dvec2(index % 4, index / 4 % 4) - 1.5) / 4.0 * pixelWidth;
        const glm::dvec3 aim = middle.onPlane() + glm::dvec3(inPixel, 0);
        const auto met = std::ranges::find_if(cards, [&](const Card& card) {
            const glm::dvec3 off = glm::mix(aim, origin, card.center.z / origin.z) - glm::dvec3(card.center);
            return std::max(std::abs(off.x), std::abs(off.y)) < card.halfSide;
        });
        sum += met == cards.end() ? 0 : met->light;
    }
    return sum / rays;
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Stagehand m_stagehand;

    Picture draw(Scene scene, View view, const Effects& effects = {}, int tileSide = 2048) {
        view.effects = effects;
        addEffectPrograms(scene, view);
        return renderPicture(m_rig.device(), scene, view, {}, tileSide);
    }

    Scene inTheDark(const std::vector<Square>& squares, const View& view) {
        Scene scene = m_stagehand.squares(squares, view);
        scene.environment.scale = 0;
        return scene;
    }

    Scene onHills(const std::string& material, const View& view) {
        Scene scene = m_stagehand.onMesh("plane", material, view);
        scene.mesh = hills();
        return scene;
    }

private Q_SLOTS:
    void bloomKeepsTheLight_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<float>("aside");
        QTest::addColumn<float>("spread");
        QTest::newRow("in the middle") << QSize(128, 128) << 0.0F << 0.6F;
        QTest::newRow("in a corner") << QSize(128, 128) << 0.9F << 0.6F;
        QTest::newRow("larger than the pyramid") << QSize(531, 277) << 0.3F << 0.8F;
    }

    void bloomKeepsTheLight() {
        QFETCH(QSize, size);
        QFETCH(float, aside);
        QFETCH(float, spread);
        View view = viewFrom({0, 0, 4}, 30, 0);
        view.size = {size.width(), size.height()};
        view.backdrop = Backdrop::Environment;
        const Scene scene = inTheDark({{glowing(0.9), {aside, aside, 0}, 0.15F}}, view);
        const Spot plain = measureSpot(draw(scene, view));
        const Spot bloomed = measureSpot(draw(scene, view, {.bloom = Bloom{0.7F, spread}}));
        qInfo("light kept: %.4f", bloomed.light / plain.light);
        VERIFY_NEAR(bloomed.light / plain.light, 1, 0.015);
        QVERIFY(bloomed.variance > 1.5 * plain.variance);
        if (aside == 0) {
            VERIFY_NEAR(glm::distance(bloomed.center, plain.center), 0, 0.1);
        }
    }

    void bloomSpreadsLightThatThePictureWouldClip() {
        View view = viewFrom({0, 0, 4}, 30, 128);
        const Scene scene = inTheDark({{glowing(40), {}, 0.04F}}, view);
        View dimmed = view;
        dimmed.exposureStops = -6;
        const Picture bloomed = draw(scene, view, {.bloom = Bloom{1, 1}});
        VERIFY_NEAR(measureSpot(bloomed).light / (64 * measureSpot(draw(scene, dimmed)).light), 1, 0.03);
        QVERIFY(alphaAt(bloomed, {64, 40}) > 0 && alphaAt(bloomed, {64, 40}) < 128);
    }

    void bloomLeavesAnEvenPictureAlone() {
        const View view = planeView(SurfaceView::Shaded, 77);
        const Scene scene = m_stagehand.squares({{flat({0.2, 0.5, 0.7}), {}, 2}}, view);
        QVERIFY(largestStep(draw(scene, view, {.bloom = Bloom{1, 0.6F}}), draw(scene, view)) <= 1);
    }

    void occlusionMatchesARayCast_data() {
        QTest::addColumn<float>("aside");
        QTest::newRow("head on") << 0.0F;
        QTest::newRow("at 30 degrees") << 2.3F;
    }

    void occlusionMatchesARayCast() {
        QFETCH(float, aside);
        const View view = viewFrom({aside, 0, 4}, 26, 192);
        const Scene scene = onHills(whiteMatte, view);
        const AmbientOcclusion occlusion{.radius = 0.35F};
        const Picture plain = draw(scene, view);
        const Picture occluded = draw(scene, view, {.occlusion = occlusion});
        glm::dvec3 sums(0); // Of errors, of errors with no occlusion, and of pixels.
        for (const glm::ivec2 pixel : pixelsOf(view.size, 3)) {
            const std::optional<glm::dvec3> point = castOnHills(rayThrough(view, pixel), 3, 6, 0.002);
            if (point && std::max(std::abs(point->x), std::abs(point->y)) < 0.45) {
                const double expected = castOpenness(*point, occlusion.radius * scene.mesh->radius);
                sums +=
                    glm::dvec3(std::abs(lightAt(occluded, pixel) / lightAt(plain, pixel) - expected), 1 - expected, 1);
            }
        }
        qInfo("mean error %.4f, against %.4f with none", sums.x / sums.z, sums.y / sums.z);
        QVERIFY(sums.y / sums.z > 0.15);
        VERIFY_NEAR(sums.x / sums.z, 0, 0.04);
    }

    void occlusionSparesConvexShapes() {
        const View view = viewFrom({2, 1.5, 3}, 45, 128);
        for (const char* mesh : {"plane", "sphere", "cube"}) {
            const Scene scene = m_stagehand.onMesh(mesh, whiteMatte, view);
            const Picture plain = draw(scene, view);
            const Picture occluded = draw(scene, view, {.occlusion = AmbientOcclusion()});
            VERIFY_NEAR(rmsError(occluded, [&](glm::ivec2 pixel) { return lightAt(plain, pixel); }), 0, 0.003);
        }
    }

    void occlusionDimsOnlyTheEnvironmentsLight() {
        View view = viewFrom({0, 0, 4}, 20, 96);
        view.exposureStops = -1;
        const Effects effects{.occlusion = AmbientOcclusion()};
        const Scene matte = onHills(whiteMatte, view);
        const Picture open = draw(matte, view);
        const Picture occluded = draw(matte, view, effects);
        QVERIFY(largestStep(open, occluded) > 20);

        // A lamp and emission add the same light, with the occlusion as without.
        view.keyLight.emplace().intensity = 1.5F;
        const Scene lit = onHills(nmat(R"("surface": {"baseColor": [0.8, 0.8, 0.8], "roughness": 1},
                                          "emissive": {"color": [0.3, 0.3, 0.3]})"),
                                  view);
        const Picture openAndLit = draw(lit, view);
        const auto expected = [&](glm::ivec2 pixel) {
            return lightAt(openAndLit, pixel) - lightAt(open, pixel) + lightAt(occluded, pixel);
        };
        VERIFY_NEAR(rmsError(draw(lit, view, effects), expected), 0, 0.004);
    }

    void occlusionSparesWhatIsBlendedInFront() {
        const View view = viewFrom({0, 0, 4}, 20, 64);
        const Effects effects{.occlusion = AmbientOcclusion()};
        std::vector<Square> squares{{whiteMatte}, {whiteMatte, {0, 0, 0.2}, 0.3F}};
        const Scene bare = m_stagehand.squares(squares, view);
        QVERIFY(largestStep(draw(bare, view, effects), draw(bare, view)) > 20);
        squares.push_back(
            {nmat(R"("surface": {"baseColor": [0.7, 0.7, 0.7]}, "alpha": {"mode": "blend"})"), {0, 0, 0.5}});
        const Scene covered = m_stagehand.squares(squares, view);
        QVERIFY(largestStep(draw(covered, view, effects), draw(covered, view)) <= 1);
    }

    void aPointBlursIntoTheThinLensCircle_data() {
        QTest::addColumn<float>("focus");
        QTest::newRow("just behind the focus") << 3.5F;
        QTest::newRow("far behind it") << 2.8F;
        QTest::newRow("in front of it") << 6.0F;
    }

    void aPointBlursIntoTheThinLensCircle() {
        QFETCH(float, focus);
        constexpr double distance = 4;
        constexpr double lensDiameter = 0.3;
        const View view = viewFrom({0, 0, distance}, 30, 256);
        const Scene scene = inTheDark({{glowing(0), {0, 0, -0.01}, 2}, {glowing(0.9), {}, 0.03F}}, view);
        const Spot sharp = measureSpot(draw(scene, view));
        const DepthOfField lens{static_cast<float>(lensDiameter) / scene.mesh->radius, focus};
        const Spot blurred = measureSpot(draw(scene, view, {.depthOfField = lens}));

        const double onFocusPlane = lensDiameter * std::abs(distance - focus) / distance;
        const double expected = onFocusPlane * view.size.y / (2 * focus * std::tan(glm::radians(15.0)));
        // The mean square distance within a disc is an eighth of its diameter squared.
        const double diameter = std::sqrt(8 * (blurred.variance - sharp.variance));
        qInfo("diameter %.2f for %.2f, light kept %.4f", diameter, expected, blurred.light / sharp.light);
        VERIFY_NEAR(diameter, expected, 0.6);
        VERIFY_NEAR(blurred.light / sharp.light, 1, 0.02);
    }

    void depthOfFieldMatchesRaysThroughALens() {
        const std::vector<Card> cards{
            {{-0.4, -0.3, 1}, 0.2F, 0.9}, {{0, 0, 0}, 0.4F, 0.05}, {{0.6, 0.5, -2}, 0.6F, 0.7}, {{0, 0, -2.1}, 2, 0.3}};
        std::vector<Square> squares;
        std::ranges::transform(cards, std::back_inserter(squares), [](const Card& card) {
            return Square{flat(glm::dvec3(card.light)), card.center, card.halfSide};
        });
        const View view = viewFrom({0, 0, 4}, 30, 160);
        const Scene scene = m_stagehand.squares(squares, view);
        constexpr float lensDiameter = 0.45F;
        const auto expected = [&](glm::ivec2 pixel) {
            return castThroughLens(cards, view, pixel, lensDiameter / 2);
        };
        // With no distance given, it focuses on the square in the middle.
        const Effects effects{.depthOfField = DepthOfField{lensDiameter / scene.mesh->radius}};
        const double error = rmsError(draw(scene, view, effects), expected);
        const double withNone = rmsError(draw(scene, view), expected);
        qInfo("error %.4f, against %.4f with none", error, withNone);
        QVERIFY(error < 0.3 * withNone);
    }

    void aBlendedPartCanBeInFocus() {
        const View view = viewFrom({0, 0, 4}, 30, 96);
        const Scene scene =
            m_stagehand.squares({{flat({1, 1, 1}, R"("alpha": {"mode": "blend", "opacity": 0.6})"), {}, 0.5}}, view);
        QVERIFY(largestStep(draw(scene, view, {.depthOfField = DepthOfField{0.5F, 4}}), draw(scene, view)) <= 1);
    }

    void antiAliasingApproachesASupersampledPicture() {
        constexpr int fineness = 12;
        const View view = viewFrom({1, 0.6, 3.5}, 50, 96);
        View fine = view;
        fine.size *= fineness;
        // The texture's edges lie inside triangles, where multisampling does nothing.
        const std::string checked = nmat(R"("surface": {"baseColor": {"node": "cut"}}, "unlit": {})",
                                         R"("cut": {"type": "round", "value": {"node": "noise"}},
                                            "noise": {"type": "valueNoise", "scale": 4})");
        for (const bool isPatterned : {false, true}) {
            const Scene scene = m_stagehand.onMesh("plane", isPatterned ? checked : flat({1, 1, 1}), view);
            const Picture reference = draw(scene, fine, {AntiAliasing::None});
            const auto errorOf = [&](AntiAliasing method) {
                return rmsError(draw(scene, view, {method}), [&](glm::ivec2 pixel) {
                    double sum = 0;
                    for (const glm::ivec2 part : pixelsOf(glm::ivec2(fineness))) {
                        sum += lightAt(reference, pixel * fineness + part);
                    }
                    return sum / (fineness * fineness);
                });
            };
            const double none = errorOf(AntiAliasing::None);
            const double msaa = errorOf(AntiAliasing::Msaa) / none;
            const double fxaa = errorOf(AntiAliasing::Fxaa) / none;
            const double temporal = errorOf(AntiAliasing::Temporal) / none;
            qInfo("of the error with none: MSAA %.2f, FXAA %.2f, temporal %.2f", msaa, fxaa, temporal);
            QVERIFY(isPatterned || msaa < 0.4);
            QVERIFY(fxaa < (isPatterned ? 0.8 : 0.5)); // Tight curves have no long stairs to measure.
            QVERIFY(temporal < 0.2);
        }
    }

    void viewsOfTheSurfaceTakeNoEffects() {
        View view = viewFrom({0, 0, 4}, 30, 48);
        view.surfaceView = SurfaceView::Normal;
        const Scene scene = onHills(whiteMatte, view);
        const Effects all{AntiAliasing::Fxaa, 2, Bloom(), AmbientOcclusion(), DepthOfField()};
        QCOMPARE(largestStep(draw(scene, view, all), draw(scene, view)), 0);
    }

    void tilesLeaveNoSeams() {
        View view = viewFrom({1, 1.5, 3}, 45, 0);
        view.size = {150, 110};
        view.backdrop = Backdrop::Environment;
        view.keyLight.emplace();
        view.shadows = true;
        Scene scene = onHills(whiteMatte, view);
        scene.environment = environmentOf([](glm::dvec3 way) { return 0.5 + 0.5 * way; });
        const Picture plain = draw(scene, view);
        for (const Effects& effects :
             {Effects(), Effects{AntiAliasing::Fxaa}, Effects{AntiAliasing::Temporal, 3},
              Effects{AntiAliasing::Msaa, 0, Bloom{0.5}, AmbientOcclusion(), DepthOfField{0.3F}}}) {
            const Picture whole = draw(scene, view, effects);
            const double error =
                rmsError(draw(scene, view, effects, 60), [&](glm::ivec2 pixel) { return lightAt(whole, pixel); });
            VERIFY_NEAR(error, 0, 0.002);
            QVERIFY(effects == Effects() || largestStep(whole, plain) > 20);
        }
    }

    void aPictureMayBeWiderThanOpenGlAllows() {
        GLint limit = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
        View view = viewFrom({0, 0, 4}, 0.02F, 0);
        view.size = {std::min(limit + 1000, largestPictureSide), 8};
        const Picture picture = draw(m_stagehand.onMesh("plane", flat({1, 1, 1}), view), view);
        QCOMPARE(picture.size, view.size);
        const int left = pixelAt(view, {-1, 0, 0}).x;
        const int right = pixelAt(view, {1, 0, 0}).x;
        for (int x = 0; x < view.size.x; ++x) {
            if (x != left && x != right) {
                QCOMPARE(alphaAt(picture, {x, 3}), x > left && x < right ? 255 : 0);
            }
        }
    }

    void aTurntableTurnsTheModelInItsLight() {
        View view = viewFrom({0, 0, 4}, 40, 32);
        view.keyLight.emplace();
        const Scratch scratch;
        const std::vector<Path> files = screenshotFiles(scratch / "new/turn.png", 4);
        QCOMPARE(files.back(), scratch / "new/turn-0004.png");
        const auto frame = [&](std::size_t index) {
            return QImage(toQString(files[index]));
        };
        saveScreenshots(m_rig.device(), m_stagehand.onMesh("plane", whiteMatte, view), view, files);
        QCOMPARE(qAlpha(frame(0).pixel(16, 16)), 255);
        QCOMPARE(qAlpha(frame(2).pixel(16, 16)), 0);
        saveScreenshots(m_rig.device(), m_stagehand.onMesh("sphere", whiteMatte, view), view, files);
        QVERIFY(psnr(frame(0), frame(1)) > 40);
    }
};

QTEST_GUILESS_MAIN(EffectsTest)
#include "effects_test.moc"
