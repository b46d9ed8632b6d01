#include "core/sheet/sheet_page.h"

#include "core/base/diagnostic.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace nacre {
namespace {

constexpr QColor paper(0x17, 0x18, 0x1c);
constexpr QColor mount(0x2d, 0x30, 0x37);
constexpr QColor ink(0xdd, 0xe0, 0xe5);
constexpr QColor faintInk(0x9d, 0xa3, 0xae);
constexpr QColor faultInk(0xf0, 0x7a, 0x72);
constexpr int seamPixels = 2;

/// All lengths follow the text's, which follows the pictures'.
struct Layout {
    int textPixels;
    int lineHeight;
    int margin;
    QSize card;
    int columns;
    int rows;

    explicit Layout(const SheetPage& page) {
        QSize strip(-seamPixels, 0);
        for (const QImage& picture : page.cards.front().pictures) {
            strip = {strip.width() + seamPixels + picture.width(), std::max(strip.height(), picture.height())};
        }
        textPixels = std::max(strip.height() / 16, 11);
        lineHeight = textPixels * 7 / 4;
        margin = textPixels;
        card = strip + QSize(0, lineHeight);
        const auto count = static_cast<int>(page.cards.size());
        const double columnsOfASquare = std::sqrt(count * static_cast<double>(card.height()) / card.width());
        columns = std::clamp(qRound(columnsOfASquare), 1, std::min(count, 3));
        rows = (count + columns - 1) / columns;
    }

    QPoint cornerOf(int column, int row) const {
        return {margin + column * (card.width() + margin),
                margin + 2 * lineHeight + row * (card.height() + margin / 2)};
    }
};

void write(QPainter& painter, const QRect& area, const QString& text, const QColor& color,
           Qt::Alignment side = Qt::AlignLeft) {
    painter.setPen(color);
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
}

void paintCaptions(QPainter& painter, const SheetPage& page, const Layout& layout, QPoint corner) {
    corner.ry() -= layout.lineHeight;
    for (qsizetype index = 0; const QImage& picture : page.cards.front().pictures) {
        write(painter, {corner, QSize(picture.width(), layout.lineHeight)}, page.captions[index++], faintInk,
              Qt::AlignHCenter);
        corner.rx() += picture.width() + seamPixels;
    }
}

void paintCard(QPainter& painter, const SheetCard& card, const Layout& layout, QPoint corner) {
    const QRect label(corner + QPoint(0, layout.card.height() - layout.lineHeight),
                      QSize(layout.card.width(), layout.lineHeight));
    write(painter, label, card.isFaulty ? card.name + " (has errors)" : card.name, card.isFaulty ? faultInk : ink);
    for (const QImage& picture : card.pictures) {
        painter.fillRect(QRect(corner, picture.size()), mount);
        painter.drawImage(corner, picture);
        corner.rx() += picture.width() + seamPixels;
    }
}

} // namespace

QImage layOutPage(const SheetPage& page) {
    const Layout layout(page);
    const QPoint end = layout.cornerOf(layout.columns, layout.rows);
    QImage image(end.x(), end.y(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error({}, "there is not enough memory for a page of this size");
    }
    image.fill(paper);
    QPainter painter(&image);
    QFont font;
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(layout.textPixels);
    painter.setFont(font);
    for (int index = 0; const SheetCard& card : page.cards) {
        const QPoint corner = layout.cornerOf(index % layout.columns, index / layout.columns);
        if (index++ < layout.columns) {
            paintCaptions(painter, page, layout, corner);
        }
        paintCard(painter, card, layout, corner);
    }
    const QRect heading(layout.margin, layout.margin / 2, end.x() - 2 * layout.margin, layout.lineHeight);
    write(painter, heading, page.number, faintInk, Qt::AlignRight);
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(layout.textPixels * 5 / 4);
    painter.setFont(font);
    write(painter, heading.adjusted(0, 0, -5 * layout.textPixels, 0), page.title, ink);
    painter.end();
    return image;
}

} // namespace nacre
