// Every state through Qt3D and through a pack, against the OpenGL renderer that the other tests hold to the equations.
#include "core/pack/export.h"
#include "core/preview/qt3d_renderer.h"
#include "tests/state/stagehand.h"

#include <QOffscreenSurface>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr double alikeDecibels = 45;
constexpr double unlikeDecibels = 40;

struct Case {
    std::string features; ///< Of the middle one of three squares that overlap.
    std::string nearFeatures;
};

/// Each draws another picture than the one before, so that state which lingers or fails to arrive shows.
const std::vector<Case> cases{
    {""},
    {R"("alpha": {"mode": "additive", "opacity": 0.6})"},
    {R"("alpha": {"mode": "multiply", "opacity": 0.9})"},
    {R"("alpha": {"mode": "premultiplied", "opacity": 0.3})"},
    {R"("alpha": {"mode": "dither", "opacity": 0.4})"},
    {R"("alpha": {"mode": "blend", "opacity": 0.5, "prepass": true, "solidFrom": 0})",
     R"("alpha": {"mode": "blend", "opacity": 0.5}, "drawing": {"queue": -1})"},
    {R"("drawing": {"queue": 1, "depthTest": "greater"})"},
    {R"("drawing": {"queue": -1, "colorWrite": false})"},
    {R"("drawing": {"queue": -1, "depthWrite": "off"})"},
    {R"("drawing": {"depthBias": -0.3})"},
    {R"("drawing": {"cull": "front"}, "shadow": {"bias": 1.5, "slopeBias": 2})"},
    {R"("drawing": {"queue": -1}, "stencil": {"reference": 7, "writeMask": 5, "pass": "replace"})",
     R"("stencil": {"reference": 13, "readMask": 7, "test": "equal"})"},
    {R"("drawing": {"queue": -1}, "stencil": {"pass": "increment"})", R"("stencil": {"test": "not-equal"})"},
    {R"("drawing": {"queue": 1}, "stencil": {"test": "equal"})", R"("stencil": {"test": "never", "fail": "replace"})"},
    {R"("xray": {"outline": 0})"},
    {R"("displacement": {"height": {"texture": "map.png"}, "distance": 0.8}, "uv": {"tiling": 0.6})"},
    {""},
};

std::vector<Square> squaresOf(const Case& shown) {
    const auto painted = [](const char* color, const std::string& more) {
        return nmat(fmt::format(R"("surface": {{"baseColor": "{}"}}{}{})", color, more.empty() ? "" : ", ", more));
    };
    return {{painted("#c04030", ""), {0, 0, -0.5}, 0.9F},
            {painted("#30b060", shown.features), {0.3, 0.1, 0}, 0.5},
            {painted("#4060e0", shown.nearFeatures), {-0.2, -0.2, 0.5}, 0.4F}};
}

} // namespace

class DrawnAlikeTest : public QObject {
    Q_OBJECT

    std::vector<Frame> m_frames;
    std::vector<Frame> m_packedFrames;
    std::vector<QImage> m_expected;

    void compare(const QImage& picture, std::size_t index) {
        const double decibels = psnr(picture, m_expected[index]);
        QVERIFY2(decibels > alikeDecibels, fmt::format("{} dB in case {}", decibels, index).c_str());
    }

public:
    static void initMain() { configureQt3d(); }

private Q_SLOTS:
    void initTestCase() {
        Stagehand stagehand;
        const Scratch& project = stagehand.scratch();
        project.write("map.png", paint(4, 4, [](int x, int y) { return qRgb(80 * x, 80 * y, 0); }));
        project.write("nacre.json", R"({"targets": ["gl33"], "pipeline": {"keywords": ["shadows", "fog"]}})");
        View view = viewFrom({0.5, 0.5, 4}, 30, 96);
        view.backdrop = Backdrop::Environment;
        view.keyLight.emplace();
        view.fog = Fog{.density = 0.02F, .mistDensity = 0.05F};
        for (const Case& shown : cases) {
            view.shadows = &shown != &cases.front() && &shown != &cases.back();
            const Scene scene = stagehand.squares(squaresOf(shown), view);
            m_frames.push_back(composeFrame(scene, view));

            QCOMPARE(describeAll(exportPack(loadProject(project.folder()), project / "a.npack").problems), "");
            Scene packed = loadScene(project / "a.npack", {{"0", "1", "2"}, {.keywords = keywordsFor(view)}});
            packed.mesh = scene.mesh;
            packed.environment = scene.environment;
            m_packedFrames.push_back(composeFrame(packed, view));
        }
        m_expected = throughOpenGl(m_frames);
        for (std::size_t index = 1; index < cases.size(); ++index) {
            QVERIFY2(psnr(m_expected[index], m_expected[index - 1]) < unlikeDecibels, cases[index].features.c_str());
        }
    }

    void aPackDrawsTheSame() {
        const std::vector<QImage> pictures = throughOpenGl(m_packedFrames);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            compare(pictures[index], index);
        }
    }

    void qt3dDrawsTheSameInEitherOrder() {
        QOffscreenSurface surface;
        surface.create();
        Qt3dRenderer renderer(surface);
        for (std::size_t step = 0; step < 2 * cases.size(); ++step) {
            const std::size_t index = std::min(step, 2 * cases.size() - 1 - step);
            compare(renderer.render(m_frames[index]).picture, index);
        }
    }

    void qt3dDrawsAgainOnlyWhatHasChanged() {
        QOffscreenSurface surface;
        surface.create();
        Qt3dRenderer renderer(surface);
        Frame frame = m_frames.front();
        const QImage first = renderer.render(frame).picture;
        QCOMPARE(renderer.render(frame).picture.cacheKey(), first.cacheKey());

        // Half of one square: no node and no block changes.
        std::ranges::find(frame.draws, 6U, [](const Draw& draw) { return draw.part.indexCount; })->part.indexCount = 3;
        const QImage halved = renderer.render(frame).picture;
        QVERIFY(psnr(halved, first) < unlikeDecibels);
        QVERIFY(psnr(halved, throughOpenGl({frame}).front()) > alikeDecibels);
    }
};

QTEST_MAIN(DrawnAlikeTest)
#include "drawn_alike_test.moc"
