// paint-lace FILE: the opacity of the starter project's lace, roses and leaves on a fine net. It tiles.
#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include <cstdio>
#include <cstdlib>

namespace {

constexpr int side = 512;
constexpr double cordWidth = 0.0075;

/// Its width is in the tile's units, however the painter is scaled.
QPen thread(double width, int opacity = 255) {
    QPen pen(QColor(opacity, opacity, opacity), width * side, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void paintNet(QPainter& painter) {
    constexpr int columns = 28;
    constexpr int rows = 32;
    painter.setPen(thread(0.003, 200));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPointF knot((column + 0.5 * (row % 2)) / columns, static_cast<double>(row) / rows);
            painter.drawLine(knot, knot + QPointF(0, -2.0 / 3 / rows));
            painter.drawLine(knot, knot + QPointF(0.5 / columns, 1.0 / 3 / rows));
            painter.drawLine(knot, knot + QPointF(-0.5 / columns, 1.0 / 3 / rows));
        }
    }
}

/// Cloth stitch inside a cord, with ribs that fan out from the origin.
void paintPanel(QPainter& painter, const QPainterPath& outline, int opacity) {
    painter.fillPath(outline, QColor(opacity, opacity, opacity));
    painter.save();
    painter.setClipPath(outline);
    painter.setPen(thread(0.003, 235));
    for (int rib = -3; rib <= 3; ++rib) {
        painter.drawLine(QPointF(), QPointF(0.16 * rib, -1));
    }
    painter.restore();
    painter.strokePath(outline, thread(cordWidth));
}

void paintRose(QPainter& painter, int petals, int rings) {
    QPainterPath petal;
    petal.cubicTo(-0.5, -0.4, -0.55, -0.88, -0.2, -0.88);
    petal.cubicTo(-0.12, -1.04, 0.12, -1.04, 0.2, -0.88);
    petal.cubicTo(0.55, -0.88, 0.5, -0.4, 0, 0);
    painter.save();
    for (int ring = 0; ring < rings; ++ring) {
        for (int index = 0; index < petals; ++index) {
            painter.rotate(360.0 / petals);
            paintPanel(painter, petal, ring % 2 == 0 ? 150 : 70);
        }
        painter.rotate(180.0 / petals);
        painter.scale(0.62, 0.62);
    }
    painter.setPen(thread(1.4 * cordWidth));
    painter.setBrush(Qt::black);
    painter.drawEllipse(QPointF(), 0.42, 0.42);
    painter.restore();
}

/// A curling stem with leaves on both sides, and a picot at its end.
void paintSpray(QPainter& painter) {
    QPainterPath stem({0.16, 0});
    stem.cubicTo(0.27, -0.03, 0.33, 0.1, 0.42, 0.08);
    stem.cubicTo(0.5, 0.06, 0.48, -0.04, 0.425, -0.025);
    QPainterPath leaf;
    leaf.cubicTo(-0.42, -0.3, -0.25, -0.7, 0, -1);
    leaf.cubicTo(0.25, -0.7, 0.42, -0.3, 0, 0);
    for (int index = 0; index < 5; ++index) {
        const double along = 0.14 + 0.1 * index;
        const double size = 0.125 - 0.009 * index;
        painter.save();
        painter.translate(stem.pointAtPercent(along));
        painter.rotate(90 - stem.angleAtPercent(along) + (index % 2 == 0 ? 55 : -55));
        painter.scale(size, size);
        paintPanel(painter, leaf, 170);
        painter.restore();
    }
    painter.strokePath(stem, thread(cordWidth));
    painter.setPen(thread(cordWidth));
    painter.drawEllipse(stem.currentPosition(), 0.008, 0.008);
}

void paintBouquet(QPainter& painter, int petals, int rings) {
    painter.save();
    for (int quarter = 0; quarter < 4; ++quarter) {
        painter.rotate(90);
        paintSpray(painter);
    }
    painter.scale(0.2, 0.2);
    paintRose(painter, petals, rings);
    painter.restore();
}

void paintMotifs(QPainter& painter) {
    painter.save();
    painter.rotate(33);
    painter.scale(0.8, 0.8);
    paintBouquet(painter, 6, 2);
    painter.restore();
    painter.translate(0.5, 0.5);
    paintBouquet(painter, 7, 3);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: paint-lace FILE\n", stderr);
        return 2;
    }
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto paintLayer : {paintNet, paintMotifs}) {
        for (int tile = 0; tile < 9; ++tile) {
            const std::div_t place = std::div(tile, 3);
            painter.setTransform(QTransform::fromScale(side, side).translate(place.rem - 1, place.quot - 1));
            paintLayer(painter);
        }
    }
    painter.end();
    if (!image.convertToFormat(QImage::Format_Grayscale8).save(QString::fromLocal8Bit(argv[1]))) {
        std::fputs("the file cannot be written\n", stderr);
        return 1;
    }
    return 0;
}
