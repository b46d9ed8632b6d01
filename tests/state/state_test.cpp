// Blending, order, depth, stencil, X-ray and fog, each against its equations worked out on the CPU.
#include "core/pack/export.h"
#include "core/runtime/pack_format.h"
#include "core/variants/ledger.h"
#include "tests/state/stagehand.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <numeric>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr glm::dvec3 behind(0.8, 0.4, 0.1);
constexpr glm::dvec3 inFront(0.2, 0.5, 0.9);

std::string alpha(std::string_view mode, double opacity, std::string_view more = {}) {
    return fmt::format(R"("alpha": {{"mode": "{}", "opacity": {}{}}})", mode, opacity, more);
}

/// Red inside and green outside.
std::string twoFaced(std::string_view more) {
    return nmat(
        fmt::format(R"("surface": {{"baseColor": {{"node": "side"}}, "doubleSided": true}}, "unlit": {{}}, {})", more),
        R"("back": {"type": "backFace"},
                   "side": {"type": "mix", "a": [0, 1, 0], "b": [1, 0, 0], "amount": {"node": "back"}})");
}

const std::map<std::string, std::function<bool(int, int)>> comparisons{{"never", [](int, int) { return false; }},
                                                                       {"less", std::less()},
                                                                       {"equal", std::equal_to()},
                                                                       {"less-or-equal", std::less_equal()},
                                                                       {"greater", std::greater()},
                                                                       {"not-equal", std::not_equal_to()},
                                                                       {"greater-or-equal", std::greater_equal()},
                                                                       {"always", [](int, int) { return true; }}};

const std::map<std::string, std::function<int(int held, int reference)>> actions{
    {"keep", [](int held, int) { return held; }},
    {"zero", [](int, int) { return 0; }},
    {"replace", [](int, int reference) { return reference; }},
    {"increment", [](int held, int) { return std::min(held + 1, 255); }},
    {"decrement", [](int held, int) { return std::max(held - 1, 0); }},
    {"invert", [](int held, int) { return 255 - held; }}};

struct PixelState {
    double shade = 0;
    int depth = 100;
    int stencil = 0;
};

/// An opaque square with random state, and what OpenGL's specification says that it does to a pixel.
struct Layer {
    explicit Layer(std::mt19937& random) {
        const auto oneOf = [&](const auto& table) {
            return std::next(table.begin(), pick(random, table.size()))->first;
        };
        const auto mask = [&] {
            return pick(random, 2) == 0 ? 255 : pick(random, 8);
        };
        depth = pick(random, 3);
        depthTest = pick(random, 2) == 0 ? "always" : oneOf(comparisons);
        stencilTest = pick(random, 3) == 0 ? "always" : oneOf(comparisons);
        std::ranges::generate(onOutcome, [&] { return oneOf(actions); });
        reference = pick(random, 4);
        readMask = mask();
        writeMask = mask();
        writesDepth = pick(random, 3) > 0;
        writesColor = pick(random, 5) > 0;
        facesAway = pick(random, 3) == 0;
        cull = std::array{"none", "none", "back", "front"}[pick(random, 4)];
    }

    Square square(int queue, double shade) const {
        const std::string features = fmt::format(
            R"("drawing": {{"queue": {}, "cull": "{}", "depthTest": "{}", "depthWrite": "{}", "colorWrite": {}}},
               "stencil": {{"test": "{}", "reference": {}, "readMask": {}, "writeMask": {}, "fail": "{}",
                            "depthFail": "{}", "pass": "{}"}})",
            queue, cull, depthTest, writesDepth ? "on" : "off", writesColor, stencilTest, reference, readMask,
            writeMask, onOutcome[0], onOutcome[1], onOutcome[2]);
        return {flat(glm::dvec3(shade), features), {0, 0, -0.1 * depth}, 1, facesAway};
    }

    void apply(PixelState& pixel, double shade) const {
        if (cull == (facesAway ? "back" : "front")) {
            return;
        }
        const bool passesStencil = comparisons.at(stencilTest)(reference & readMask, pixel.stencil & readMask);
        const bool isDrawn = passesStencil && comparisons.at(depthTest)(depth, pixel.depth);
        const int written = actions.at(onOutcome[isDrawn ? 2 : passesStencil ? 1 : 0])(pixel.stencil, reference);
        pixel.stencil = (written & writeMask) | (pixel.stencil & ~writeMask);
        pixel.depth = isDrawn && writesDepth ? depth : pixel.depth;
        pixel.shade = isDrawn && writesColor ? shade : pixel.shade;
    }

    int depth = 0;
    std::string depthTest;
    std::string stencilTest;
    std::array<std::string, 3> onOutcome; ///< Refused by the stencil, refused by depth, drawn.
    int reference = 0;
    int readMask = 0;
    int writeMask = 0;
    bool writesDepth = false;
    bool writesColor = false;
    bool facesAway = false;
    std::string cull;
};

} // namespace

class StateTest : public QObject {
    Q_OBJECT

    RenderRig m_rig;
    Stagehand m_stagehand;
    const View m_view = planeView(SurfaceView::Shaded, 16);

    LinearImage draw(const std::vector<Square>& squares, const View& view) {
        return m_rig.linear(m_stagehand.squares(squares, view), view);
    }

    glm::dvec4 overBackdrop(const std::string& features, const View& view) {
        return draw({{flat(inFront, features), {0, 0, 0.5}}, {flat(behind)}}, view).center();
    }

    glm::dvec4 ballCenter(const std::string& material) {
        return m_rig.linear(m_stagehand.onMesh("sphere", material, m_view), m_view).center();
    }

private Q_SLOTS:
    void eachModeFollowsItsEquation() {
        View view = m_view;
        view.exposureStops = 1;
        for (const double opacity : {0.0, 0.3, 1.0}) {
            const std::map<std::string, glm::dvec3> expected{
                {"mask", opacity >= 0.5 ? inFront : behind},
                {"blend", inFront * opacity + behind * (1 - opacity)},
                {"premultiplied", inFront + behind * (1 - opacity)},
                {"additive", inFront * opacity + behind},
                {"multiply", behind * (inFront * opacity + 1.0 - opacity)}};
            for (const auto& [mode, color] : expected) {
                const glm::dvec4 drawn = overBackdrop(alpha(mode, opacity), view);
                VERIFY_COLOR(drawn, 2.0 * color, 0.002);
                VERIFY_NEAR(drawn.a, 1, 1e-6);
            }
        }
    }

    void ditherKeepsItsShareOfAnyFourByFourPixels() {
        for (int sixteenths = 0; sixteenths <= 16; ++sixteenths) {
            const LinearImage image = draw({{flat(inFront, alpha("dither", sixteenths / 16.0))}}, m_view);
            for (const glm::ivec2 corner : pixelsOf({12, 12}, 3)) {
                int kept = 0;
                for (const glm::ivec2 offset : pixelsOf({4, 4})) {
                    kept += image.at(corner + offset).a == 1 ? 1 : 0;
                }
                QCOMPARE(kept, sixteenths);
            }
        }
    }

    void blendedPartsGoByQueueAndThenFromFarToNear() {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            std::vector<int> depths(5);
            std::iota(depths.begin(), depths.end(), 0);
            std::ranges::shuffle(depths, random);
            std::vector<Square> squares;
            std::map<std::pair<int, int>, glm::dvec3> colorsInOrder;
            for (const int depth : depths) {
                const int queue = pick(random, 3) - 1;
                const glm::dvec3 color = glm::dvec3{pick(random, 9), pick(random, 9), pick(random, 9)} / 8.0;
                colorsInOrder[{queue, -depth}] = color;
                squares.push_back(
                    {flat(color, alpha("blend", 0.5) + fmt::format(R"(, "drawing": {{"queue": {}}})", queue)),
                     {0, 0, -0.1 * depth}});
            }
            // However late its queue, an opaque part comes first.
            squares.push_back({flat(behind, R"("drawing": {"queue": 50})"), {0, 0, -1}});
            glm::dvec3 expected = behind;
            for (const auto& [rank, color] : colorsInOrder) {
                expected = (expected + color) / 2.0;
            }
            VERIFY_COLOR(draw(squares, m_view).center(), expected, 1e-5);
        }
    }

    void theInsideComesBeforeTheOutsideUnlessAPrepassHidesIt() {
        VERIFY_COLOR(ballCenter(twoFaced(alpha("blend", 0.5))), glm::dvec3(0.25, 0.5, 0), 1e-5);
        VERIFY_COLOR(ballCenter(twoFaced(alpha("blend", 0.5, R"(, "prepass": true, "solidFrom": 0.6)"))),
                     glm::dvec3(0.25, 0.5, 0), 1e-5);
        for (const char* mode : {"blend", "additive"}) {
            VERIFY_COLOR(ballCenter(twoFaced(alpha(mode, 0.5, R"(, "prepass": true, "solidFrom": 0.4)"))),
                         glm::dvec3(0, 0.5, 0), 1e-5);
        }
    }

    void depthStencilAndCullingFollowTheSpecification() {
        constexpr int layerCount = 6;
        std::mt19937 random(2);
        std::set<double> outcomes;
        for (int round = 0; round < 120; ++round) {
            PixelState expected;
            std::vector<Square> squares;
            for (int queue = 1; queue <= layerCount; ++queue) {
                const Layer layer(random);
                layer.apply(expected, queue / 8.0);
                squares.push_back(layer.square(queue, queue / 8.0));
            }
            // It shows, in a corner, if the stencil ended as it should.
            const std::string witness = fmt::format(R"("drawing": {{"queue": 99, "depthTest": "always"}},
                "stencil": {{"test": "equal", "reference": {}}})",
                                                    expected.stencil);
            squares.push_back({flat(glm::dvec3(1), witness), {0.5, 0.5, 0}, 0.2F});
            std::ranges::shuffle(squares, random);
            const LinearImage image = draw(squares, m_view);
            VERIFY_NEAR(image.center().g, expected.shade, 1e-6);
            VERIFY_NEAR(image.at(pixelAt(m_view, {0.5, 0.5, 0})).g, 1, 1e-6);
            outcomes.insert(expected.shade);
        }
        QCOMPARE(outcomes.size(), layerCount + 1U);
    }

    void aBiasSettlesWhichOfTwoLevelSurfacesShows() {
        for (const double bias : {-0.001, 0.001}) {
            const std::string decal = flat(inFront, fmt::format(R"("drawing": {{"depthBias": {}}})", bias));
            VERIFY_COLOR(draw({{decal}, {flat(behind)}}, m_view).center(), bias < 0 ? inFront : behind, 1e-6);
            VERIFY_COLOR(draw({{flat(behind)}, {decal}}, m_view).center(), bias < 0 ? inFront : behind, 1e-6);
        }
    }

    void theBackgroundNeitherCoversNorLeavesOutWhatHasOnlyColourOrOnlyDepth() {
        View view = m_view;
        view.backdrop = Backdrop::Environment;
        VERIFY_COLOR(draw({{flat(inFront, R"("drawing": {"depthWrite": "off"})")}}, view).center(), inFront, 1e-6);
        VERIFY_COLOR(draw({{flat(inFront, R"("drawing": {"colorWrite": false})")}}, view).center(), glm::dvec3(1),
                     0.01);
    }

    void xrayShowsOnlyWhereSomethingElseHidesTheObject() {
        const std::string xray = R"("xray": {"color": [0, 0, 2], "opacity": 0.25, "outline": 0)";
        for (const std::string& blending : {std::string("}"), "}, " + alpha("blend", 1)}) {
            const LinearImage image =
                draw({{flat(inFront, xray + blending), {0, 0, -0.5}, 0.5}, {flat(behind), {-1, 0, 0}}}, m_view);
            VERIFY_COLOR(image.at(pixelAt(m_view, {-0.3, 0, -0.5})), 0.75 * behind + glm::dvec3(0, 0, 0.5), 1e-5);
            VERIFY_COLOR(image.at(pixelAt(m_view, {0.3, 0, -0.5})), inFront, 1e-5);
            VERIFY_COLOR(image.at(pixelAt(m_view, {-0.8, 0, -0.5})), behind, 1e-5);
        }
        VERIFY_COLOR(ballCenter(twoFaced(xray + '}')), glm::dvec3(0, 1, 0), 1e-5);
        for (const std::string& blending : {std::string(), ", " + alpha("blend", 1, R"(, "prepass": true)")}) {
            const std::string features = fmt::format(R"({}, "throughItself": true}}{})", xray, blending);
            VERIFY_COLOR(ballCenter(twoFaced(features)), glm::dvec3(0, 0.75, 0.5), 1e-5);
        }
    }

    void mistMatchesAMarchAlongTheRay() {
        for (const float falloff : {0.0F, 0.5F, 6.0F}) {
            View view = viewFrom({0, 0.75, 3}, 20, 16);
            view.fog = Fog{glm::vec3(0.1, 0.9, 2), 0.05F, 0.4F, -0.2F, falloff};
            const LinearImage image = draw({{flat(behind)}}, view);
            for (const glm::ivec2 pixel : pixelsOf(view.size, 3)) {
                constexpr int steps = 1000;
                const Ray ray = rayThrough(view, pixel);
                const double stride = glm::distance(ray.origin, ray.onPlane()) / steps;
                double thickness = 0;
                for (int step = 0; step < steps; ++step) {
                    const double height = ray.origin.y + ray.direction.y * stride * (step + 0.5);
                    thickness += stride * (0.05 + 0.4 * std::exp(-falloff * (height + 0.2)));
                }
                VERIFY_COLOR(image.at(pixel), glm::mix(glm::dvec3(0.1, 0.9, 2), behind, std::exp(-thickness)), 0.001);
            }
        }
    }

    void everyModeVanishesInThickFog() {
        View view = m_view;
        view.fog = Fog{glm::vec3(0.3, 0.6, 0.9), 10};
        for (const char* mode : {"blend", "premultiplied", "additive", "multiply"}) {
            VERIFY_COLOR(overBackdrop(alpha(mode, 0.4), view), glm::dvec3(0.3, 0.6, 0.9), 1e-4);
        }
    }

    void stateCostsNoProgramAndXrayCostsItsPass() {
        const Scratch project;
        const auto counts = [&] {
            return VariantLedger(loadProject(project.folder())).counts();
        };
        project.write("nacre.json", R"({"targets": ["gl33"], "pipeline": {"keywords": ["fog", "skinning"]}})");
        project.write("plain.nmat", nmat(""));
        const std::size_t plain = counts().programs;
        project.write("state.nmat", nmat(R"("drawing": {"queue": -7, "depthTest": "greater", "slopeBias": 2},
            "stencil": {"reference": 200, "readMask": 3, "pass": "invert"})"));
        QCOMPARE(counts().programs, plain);
        const std::size_t needed = counts().needed;
        project.write("hero.nmat", nmat(R"("xray": {"switch": "runtime"})"));
        QCOMPARE(counts().programs, plain + 2);
        QCOMPARE(counts().needed, needed + needed / 2 + 2);

        QCOMPARE(describeAll(exportPack(loadProject(project.folder()), project / "a.npack", {{}, {}}).problems), "");
        const Pack pack = orThrow(Pack::open(project / "a.npack"));
        QCOMPARE(pack.contents().programs, plain + 2);
        const RenderState state = orThrow(pack.shading("state")).state;
        RenderState expected{.depthTest = Compare::Greater, .slopeBias = 2};
        expected.stencil = {.reference = 200, .readMask = 3, .onPass = StencilAction::Invert};
        QVERIFY(drawsAlike(state, expected));
        QCOMPARE(state.queue, -7);
        QCOMPARE(orThrow(pack.shading("state", {.pass = "shadow"})).state.slopeBias, 0.0F);
        QVERIFY(orThrow(pack.shading("hero")).state.xray);
        QVERIFY(!orThrow(pack.shading("hero", {.disable = {"xray"}})).state.xray);
        QCOMPARE(orThrow(pack.shading("hero", {.pass = "xray"})).state.depthTest, Compare::Greater);
        VERIFY_CONTAINS(errorFrom([&] { orThrow(pack.shading("plain", {.pass = "xray"})); }),
                        R"(no feature on that draws the pass "xray")");

        // Releases before this state refuse any format but 1.
        Bytes bytes = readFile(project / "a.npack");
        QCOMPARE(bytes[offsetof(PackHeader, version)]++, 3);
        const Blob newer = makeBlob(bytes);
        VERIFY_CONTAINS(errorFrom([&] { orThrow(Pack::fromMemory(newer.data, newer.size)); }),
                        "the pack has format 4, and this runtime reads formats 1 to 3");
    }

    void aGamesOwnStencilAndOffsetOutliveAMaterialThatHasNone() {
        Shading shading = m_stagehand.squares({{flat(behind)}}, m_view).materials.front();
        shading.program.resources.clear();
        gl::Device device;
        for (const GLenum capability : {GL_STENCIL_TEST, GL_POLYGON_OFFSET_FILL}) {
            glEnable(capability);
            orThrow(device.bind(shading));
            QVERIFY(glIsEnabled(capability));
            glDisable(capability);
        }
    }

    void aRuleThatCannotWorkIsRefused() {
        const std::map<std::string, QString> faults{
            {R"("queue": {"input": "wired"})", "expected a constant input of the type float"},
            {R"("cull": {"input": "side"})", R"(unknown value "left")"},
            {R"("queue": {"input": "wire"})", R"(unknown input "wire")"},
            {R"("stencilTset": "equal")", "stencilTest"}};
        for (const auto& [rule, message] : faults) {
            const Scratch project;
            writeDefinition(project, "features/own", R"({"inputs": [{"id": "wired", "type": "float", "default": 0},
                {"id": "side", "type": "choice", "default": "left", "options": [{"id": "left", "label": "Left"}]}],
                "state": [{)" + rule + "}]}");
            VERIFY_CONTAINS(describeAll(loadProject(project.folder()).problems), message);
        }
    }
};

QTEST_GUILESS_MAIN(StateTest)
#include "state_test.moc"
