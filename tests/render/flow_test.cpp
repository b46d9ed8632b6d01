#include "tests/support/render_rig.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr int side = 128;

/// The standard deviation of red.
double contrastOf(const LinearImage& image) {
    double sum = 0;
    double squares = 0;
    for (const glm::vec4& pixel : image.bottomUp) {
        sum += pixel.r;
        squares += pixel.r * pixel.r;
    }
    const auto count = static_cast<double>(image.bottomUp.size());
    return std::sqrt(squares / count - sum * sum / (count * count));
}

/// Of what is nearly as bright as the brightest pixel, in UV.
glm::dvec2 markerIn(const LinearImage& image) {
    const float peak = std::ranges::max(image.bottomUp, {}, [](const glm::vec4& pixel) { return pixel.r; }).r;
    glm::dvec3 sum(0);
    for (const glm::ivec2 pixel : pixelsOf(image.size)) {
        sum += image.at(pixel).r > 0.6 * peak ? glm::dvec3(glm::dvec2(pixel) + 0.5, 1) : glm::dvec3(0);
    }
    return glm::dvec2(sum) / sum.z / static_cast<double>(side);
}

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

    Scene flowing(const std::string& flow, const std::string& color, const std::string& more = {}) {
        return m_rig.scene(nmat(fmt::format(R"("flow": {{{}}}, "surface": {{"baseColor": {}}}{})", flow, color, more),
                                R"("n": {"type": "noise", "scale": 24, "detail": 1})"));
    }

    LinearImage at(const Scene& scene, double seconds) {
        View view = planeView(SurfaceView::BaseColor, side);
        view.timeSeconds = static_cast<float>(seconds);
        return m_rig.linear(scene, view);
    }

    RenderRig m_rig;
    const std::string m_grain = R"({"texture": "grain.png", "colorSpace": "linear"})";

private Q_SLOTS:
    void initTestCase() {
        std::mt19937 random(1);
        const Scratch& scratch = m_rig.scratch();
        scratch.write("grain.png", paint(64, 64, [&](int, int) { return qRgb(78 + pick(random, 100), 0, 0); }));
        scratch.write("dot.png", paint(side, side, [](int x, int y) {
                          return std::hypot(x - 63.5, y - 63.5) < 3 ? 0xFFFFFFFF : 0xFF000000;
                      }));
        scratch.write("rest.png", solid(qRgb(128, 128, 0)));
        scratch.write("right.png", solid(qRgb(255, 128, 0)));
        scratch.write("up-left.png", solid(qRgb(64, 1, 0)));
        scratch.write("swirl.png", paint(32, 32, [](int x, int y) { return qRgb(y * 8, 255 - x * 8, 0); }));
    }

    void thePictureRepeatsAfterOnePeriodAndNotBefore() {
        const Scene scene = flowing(R"("map": {"texture": "swirl.png"}, "period": 1.5)", m_grain);
        for (const double time : {0.0, 0.375, 1.25}) {
            VERIFY_NEAR(largestDifference(at(scene, time), at(scene, time + 1.5)), 0, 1.0 / 255);
            VERIFY_NEAR(largestDifference(at(scene, time), at(scene, time + 3000)), 0, 0.01);
            QVERIFY(largestDifference(at(scene, time), at(scene, time + 0.3)) > 0.1);
        }
    }

    void midGreyAndAMaskOfZeroAreExactlyAtRest() {
        const LinearImage plain = at(m_rig.scene(nmat(R"("surface": {"baseColor": )" + m_grain + "}")), 0);
        for (const char* flow : {R"("map": {"texture": "rest.png"}, "strength": 5)", R"("mask": 0)"}) {
            const Scene scene = flowing(flow, m_grain);
            for (const double time : {0.0, 0.3, 0.5, 1.7}) {
                VERIFY_NEAR(largestDifference(at(scene, time), plain), 0, 1e-3);
            }
        }
    }

    void aMarkerMovesThePaintedWay_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("others");
        QTest::addColumn<QPointF>("velocity");
        const QString upLeft = R"("map": {"texture": "up-left.png"})";
        QTest::newRow("right") << R"("map": {"texture": "right.png"})" << "" << QPointF(1, 0);
        QTest::newRow("up and left") << upLeft << "" << QPointF(-64.0 / 127, -1);
        QTest::newRow("red flipped") << upLeft + R"(, "flipU": true)" << "" << QPointF(64.0 / 127, -1);
        QTest::newRow("green flipped") << upLeft + R"(, "flipV": true)" << "" << QPointF(-64.0 / 127, 1);
        QTest::newRow("masked and fast") << R"("map": [0, 1], "mask": 0.5, "speed": 1.5)" << "" << QPointF(0, 0.75);
        QTest::newRow("whatever the UV transform")
            << upLeft << R"(, "uv": {"rotation": 90, "tiling": [-1, 1]})" << QPointF(-64.0 / 127, -1);
    }

    void aMarkerMovesThePaintedWay() {
        QFETCH(const QString, settings);
        QFETCH(const QString, others);
        QFETCH(const QPointF, velocity);
        constexpr double strength = 0.25;
        constexpr double seconds = 0.25;
        const Scene scene = flowing(R"("strength": 0.25, "period": 4, "scatter": 0, )" + settings.toStdString(),
                                    R"({"texture": "dot.png"})", others.toStdString());
        const glm::dvec2 moved = markerIn(at(scene, seconds)) - markerIn(at(scene, 0));
        VERIFY_NEAR(moved.x, velocity.x() * strength * seconds, 0.5 / side);
        VERIFY_NEAR(moved.y, velocity.y() * strength * seconds, 0.5 / side);
    }

    /// With no scatter, every pixel is at the same phase: the worst case. A plain cross-fade varies by 29%.
    void contrastDoesNotPulse_data() {
        QTest::addColumn<QString>("color");
        QTest::addColumn<QString>("settings");
        for (const char* strength : {"0.005", "0.01", "0.015", "0.02", "0.04", "0.1", "0.4"}) {
            for (const char* scatter : {"0", "0.4"}) {
                const QString settings = QString(R"("strength": %1, "scatter": %2)").arg(strength, scatter);
                QTest::addRow("texture, %s, %s", strength, scatter) << QString::fromStdString(m_grain) << settings;
                QTest::addRow("node, %s, %s", strength, scatter) << R"({"node": "n"})" << settings;
            }
        }
    }

    void contrastDoesNotPulse() {
        QFETCH(const QString, color);
        QFETCH(const QString, settings);
        const Scene scene =
            flowing(R"("map": {"texture": "right.png"}, )" + settings.toStdString(), color.toStdString());
        std::array<double, 16> contrasts{};
        for (int step = 0; double& contrast : contrasts) {
            contrast = contrastOf(at(scene, step++ / 8.0));
        }
        const auto [least, most] = std::ranges::minmax(contrasts);
        QVERIFY(least > 0.03);
        VERIFY_NEAR(1 - least / most, 0, 0.1);
    }

    void otherUvSetsStandStill() {
        const Scene scene = flowing(R"("map": [1, 0])", R"({"texture": "grain.png", "uv": 1})");
        QCOMPARE(largestDifference(at(scene, 0), at(scene, 0.6)), 0);
    }
};

QTEST_GUILESS_MAIN(FlowTest)
#include "flow_test.moc"
