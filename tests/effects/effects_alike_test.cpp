// The effects through Qt3D, against the OpenGL renderer that effects_test holds to the references.
#include "core/preview/qt3d_renderer.h"
#include "core/shading/effect_programs.h"
#include "tests/state/stagehand.h"

#include <QOffscreenSurface>
#include <fmt/format.h>

#include <span>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr double alikeDecibels = 50;

/// Each draws another picture than the one before.
const std::vector<Effects> cases{
    {},
    {AntiAliasing::None},
    {AntiAliasing::Fxaa},
    {.bloom = Bloom{0.4F}},
    {.bloom = Bloom{0.8F}},
    {.occlusion = AmbientOcclusion()},
    {.depthOfField = DepthOfField{0.3F}},
    {AntiAliasing::Fxaa, 0, Bloom(), AmbientOcclusion(), DepthOfField{0.3F}},
    {AntiAliasing::Msaa, 0, Bloom(), AmbientOcclusion(), DepthOfField{0.1F}},
    {},
};

} // namespace

class EffectsAlikeTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureQt3d(); }

private Q_SLOTS:
    void qt3dDrawsTheSame() {
        View view = viewFrom({1, 0.5, 4}, 30, 0);
        view.backdrop = Backdrop::Environment;
        view.exposureStops = -1;
        view.keyLight.emplace();
        view.shadows = true;
        Scene scene =
            Stagehand().squares({{nmat(R"("surface": {"baseColor": [0.5, 0.2, 0.03]})"), {0, 0, -0.5}, 0.9F},
                                 {nmat(R"("emissive": {"color": [1, 4, 1]})"), {0.1, 0.1, -0.3}, 0.4F},
                                 {nmat(R"("alpha": {"mode": "blend", "opacity": 0.5})"), {-0.4, -0.4, 1}, 0.25F}},
                                view);
        std::vector<Frame> frames;
        for (const Effects& effects : cases) {
            view.effects = effects;
            addEffectPrograms(scene, view);
            for (const glm::ivec2 size : {glm::ivec2(120, 90), glm::ivec2(71, 100)}) {
                view.size = size;
                frames.push_back(composeFrame(scene, view));
            }
        }
        // Rain that moves, a leader, two bolts, and rain alone again.
        view.weather = {.rain = 1, .lightning = true};
        addEffectPrograms(scene, view);
        for (const float seconds : {0.2F, 0.9F, 1.0F, 7.02F, 9.0F}) {
            view.timeSeconds = seconds;
            view.size = {120, 90};
            view.backdropBrightness = 0.1F;
            frames.push_back(composeFrame(scene, view));
        }
        const std::vector<QImage> expected = throughOpenGl(frames);

        QOffscreenSurface surface;
        surface.create();
        Qt3dRenderer renderer(surface);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            for (const QImage& earlier : std::span(expected).first(index).last(std::min<std::size_t>(index, 2))) {
                QVERIFY(earlier.size() != expected[index].size() || psnr(expected[index], earlier) < alikeDecibels - 3);
            }
            const double decibels = psnr(renderer.render(frames[index]).picture, expected[index]);
            QVERIFY2(decibels > alikeDecibels, fmt::format("{} dB in frame {}", decibels, index).c_str());
        }
    }
};

QTEST_MAIN(EffectsAlikeTest)
#include "effects_alike_test.moc"
