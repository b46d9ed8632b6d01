#include "widgets/library/library_delegate.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr int pictureSide = 52;
constexpr int margin = 5;

} // namespace

void LibraryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(Qt::NoPen);
    const QRect card = option.rect.adjusted(6, 1, -6, -1);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
        painter->setBrush(selected ? theme::hover : theme::raised);
        painter->drawRoundedRect(card, 6, 6);
    }

    const QRect picture(card.left() + margin, card.top() + (card.height() - pictureSide) / 2, pictureSide, pictureSide);
    if (const auto image = index.data(Qt::DecorationRole).value<QImage>(); image.isNull()) {
        painter->setBrush(theme::field);
        painter->drawEllipse(picture.adjusted(1, 1, -1, -1));
    } else {
        const QSize pixels = picture.size() * painter->device()->devicePixelRatio();
        painter->drawImage(picture, image.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    }
    if (index.data(ModifiedRole).toBool()) {
        painter->setBrush(theme::accent);
        painter->drawEllipse(QPointF(card.right() - 9, card.center().y() + 1), 3, 3);
    }

    const QString detail = index.data(DetailRole).toString();
    const int lineHeight = option.fontMetrics.height() + 2;
    QRect line(picture.right() + 10, card.center().y() + 1 - (detail.isEmpty() ? lineHeight / 2 : lineHeight), 0,
               lineHeight);
    line.setRight(card.right() - 16);
    painter->setPen(theme::text);
    painter->drawText(line, Qt::AlignVCenter,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, line.width()));
    painter->setPen(theme::dimText.darker(115));
    painter->drawText(line.translated(0, lineHeight), Qt::AlignVCenter,
                      option.fontMetrics.elidedText(detail, Qt::ElideRight, line.width()));
    painter->restore();
    Q_EMIT painted(index.data(FileRole).value<Path>());
}

QSize LibraryDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    return {2 * pictureSide, pictureSide + 2 * margin};
}

} // namespace nacre
