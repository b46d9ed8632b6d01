// paint-example-textures FOLDER: the images of resources/examples/starter/textures. All of them tile.
#include "tests/support/fixtures.h"

#include <QPainter>
#include <QPainterPath>
#include <glm/glm.hpp>

#include <numbers>

namespace {

using Field = std::function<double(glm::dvec2 uv)>;
using nacre::test::paint;

constexpr double turn = 2 * std::numbers::pi;

QImage paintUv(int side, const std::function<glm::dvec3(glm::dvec2 uv)>& color) {
    const auto texel = [&](int x, int y) {
        const glm::ivec3 bytes(
            glm::round(glm::clamp(color((glm::dvec2(x, y) + 0.5) / static_cast<double>(side)), 0.0, 1.0) * 255.0));
        return qRgb(bytes.r, bytes.g, bytes.b);
    };
    return paint(side, side, texel).convertToFormat(QImage::Format_RGB32);
}

QImage paintGrey(int side, const Field& field) {
    return paintUv(side, [&](glm::dvec2 uv) { return glm::dvec3(field(uv)); })
        .convertToFormat(QImage::Format_Grayscale8);
}

glm::dvec2 slopeOf(const Field& field, glm::dvec2 uv, double step) {
    const glm::dvec2 across(step, 0);
    const glm::dvec2 down(0, step);
    return glm::dvec2(field(uv + across) - field(uv - across), field(uv + down) - field(uv - down)) / (2 * step);
}

/// Currents that run along the contours of a stream function neither pile up nor drain away.
QImage paintFlow(const Field& stream, double scale) {
    return paintUv(256, [&](glm::dvec2 uv) {
        const glm::dvec2 slope = slopeOf(stream, uv, 1e-3) * scale;
        return glm::dvec3((glm::dvec2(slope.y, -slope.x) * 127.0 + 128.0) / 255.0, 0);
    });
}

/// -1 at one bank and 1 at the other.
double acrossRiver(glm::dvec2 uv) {
    const double middle = 0.5 + 0.09 * std::sin(turn * uv.x) + 0.025 * std::sin(2 * turn * uv.x + 1);
    return (uv.y - middle) / (0.27 + 0.035 * std::sin(2 * turn * uv.x + 2.4));
}

/// Fastest in the middle, and still at the banks.
double riverStream(glm::dvec2 uv) {
    const double across = std::clamp(acrossRiver(uv), -1.0, 1.0);
    return across - std::pow(across, 5) / 5;
}

double riverBank(glm::dvec2 uv) {
    const double ragged = 0.035 * std::sin(7 * turn * uv.x + 20 * uv.y) + 0.02 * std::sin(13 * turn * uv.x + 9 * uv.y);
    return glm::smoothstep(0.55, 1.25, std::abs(acrossRiver(uv)) + ragged);
}

double lavaStream(glm::dvec2 uv) {
    return -0.55 * uv.x + 0.05 * std::sin(turn * (uv.x + uv.y)) + 0.028 * std::sin(turn * (2 * uv.x - uv.y) + 2);
}

/// A two-over-two twill of four threads each way.
double twillHeight(glm::dvec2 uv) {
    const glm::dvec2 place = glm::fract(uv) * 4.0;
    const glm::dvec2 roundness = glm::sqrt(glm::abs(glm::sin(glm::fract(place) * std::numbers::pi)));
    const double warpLift = std::cos(turn / 4 * (place.y - std::floor(place.x) - 1));
    const double weftLift = -std::cos(turn / 4 * (std::floor(place.y) - place.x));
    return std::max(roundness.x * (0.6 + 0.4 * warpLift), roundness.y * (0.6 + 0.4 * weftLift));
}

QImage paintNormals(int side, const Field& height, double steepness) {
    return paintUv(side, [&](glm::dvec2 uv) {
        const glm::dvec2 slope = slopeOf(height, uv, 1.0 / side) * steepness;
        return glm::normalize(glm::dvec3(-slope.x, slope.y, 1)) * 0.5 + 0.5;
    });
}

void paintBlossom(QPainter& painter, const QColor& petalColor) {
    QPainterPath petal;
    petal.cubicTo(-0.62, -0.45, -0.4, -1.12, 0, -0.88);
    petal.cubicTo(0.4, -1.12, 0.62, -0.45, 0, 0);
    for (int index = 0; index < 5; ++index) {
        painter.rotate(72);
        painter.fillPath(petal, petalColor);
        painter.setPen(QPen(QColor(0xc2, 0x45, 0x3c), 0.045, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(0, -0.15), QPointF(0, -0.5));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xe3, 0xb0, 0x4b));
    painter.drawEllipse(QPointF(), 0.17, 0.17);
}

QImage paintPrint() {
    constexpr int side = 256;
    const QColor cream(0xf3, 0xe9, 0xd6);
    const QColor pink(0xee, 0xb1, 0xa6);
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        // Position, radius, and turn in degrees.
        for (const glm::dvec4 blossom : {glm::dvec4(0.27, 0.27, 0.21, 10), glm::dvec4(0.75, 0.72, 0.16, 40),
                                         glm::dvec4(0.76, 0.22, 0.09, 25), glm::dvec4(0.27, 0.78, 0.075, 60)}) {
            painter.setTransform(QTransform::fromScale(side, side)
                                     .translate(blossom.x, blossom.y)
                                     .rotate(blossom.w)
                                     .scale(blossom.z, blossom.z));
            paintBlossom(painter, blossom.z > 0.1 ? cream : pink);
        }
    }
    // Clear texels take the ink's colour, or filtering would draw a dark line round it.
    return paint(side, side, [&](int x, int y) {
        return qAlpha(image.pixel(x, y)) == 0 ? cream.rgb() & RGB_MASK : image.pixel(x, y);
    });
}

glm::dvec3 colorBlocks(glm::dvec2 uv) {
    const glm::dvec3 indigo(0.13, 0.2, 0.38);
    const glm::dvec3 madder(0.66, 0.2, 0.17);
    const glm::dvec3 gold(0.85, 0.68, 0.35);
    const double fromEdge = 0.5 - std::max(std::abs(uv.x - 0.5), std::abs(uv.y - 0.5));
    return fromEdge < 1.0 / 16 ? madder : fromEdge < 5.0 / 64 ? gold : indigo;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: paint-example-textures FOLDER\n", stderr);
        return 2;
    }
    const std::map<QString, QImage> images{
        {"river-flow", paintFlow(riverStream, 0.21)},
        {"river-bank", paintGrey(256, riverBank)},
        {"lava-flow", paintFlow(lavaStream, 0.8)},
        {"garment-blocks", paintUv(256, colorBlocks)},
        {"garment-print", paintPrint()},
        {"twill-shade", paintGrey(64, [](glm::dvec2 uv) { return 0.68 + 0.32 * twillHeight(uv); })},
        {"twill-normal", paintNormals(64, twillHeight, 0.07)},
    };
    for (const auto& [name, image] : images) {
        if (!image.save(QString("%1/%2.png").arg(QString::fromLocal8Bit(argv[1]), name))) {
            std::fputs("the folder cannot be written\n", stderr);
            return 1;
        }
    }
    return 0;
}
