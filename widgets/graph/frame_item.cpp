#include "widgets/graph/frame_item.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr double titleHeight = 32;
constexpr double gripSide = 16;
constexpr double cornerRadius = 8;
constexpr int commentFlags = Qt::TextWordWrap | Qt::AlignTop;

QString commentOf(const std::string& text) {
    return toQt(text).section('\n', 1).trimmed();
}

} // namespace

FrameItem::FrameItem(std::string id, const QFont& font) : m_id(std::move(id)), m_font(font) {
    setFlag(ItemIsSelectable);
}

void FrameItem::present(const GraphFrame& frame) {
    prepareGeometryChange();
    m_frame = frame;
    m_frame.size = glm::max(frame.size, {leastSize.width(), leastSize.height()});
    m_headingHeight = headingHeight(frame.text, m_frame.size.x, m_font);
    setPos(frame.position.x, frame.position.y);
    // Behind the wires, and a small frame before a large one around it.
    setZValue(-2 - m_frame.size.x * m_frame.size.y);
    update();
}

GraphFrame FrameItem::frame() const {
    return {m_frame.text, {x(), y()}, m_frame.size, m_frame.color};
}

QColor FrameItem::color() const {
    return m_frame.color ? displayColor(m_frame.color->value) : theme::dimText;
}

double FrameItem::headingHeight(const std::string& text, double width, const QFont& font) {
    const QString comment = commentOf(text);
    const QRectF room(0, 0, width - 2 * margin, 0);
    return titleHeight + (comment.isEmpty()
                              ? 0
                              : std::ceil(QFontMetricsF(font).boundingRect(room, commentFlags, comment).height()) + 6);
}

QRectF FrameItem::grip() const {
    return {box().bottomRight() - QPointF(gripSide, gripSide), box().bottomRight()};
}

QPainterPath FrameItem::shape() const {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRect(heading().translated(-pos()));
    path.addRect(grip().translated(-pos()));
    return path;
}

void FrameItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setPen(isSelected() ? QPen(theme::accent, 1.6) : QPen(theme::withAlpha(color(), 80), 1));
    painter->setBrush(theme::withAlpha(color(), 22));
    painter->drawRoundedRect(area(), cornerRadius, cornerRadius);

    painter->setPen(QPen(theme::withAlpha(color(), 140), 1.2, Qt::SolidLine, Qt::RoundCap));
    for (const double reach : {8.0, 12.5}) {
        painter->drawLine(area().bottomRight() - QPointF(reach, 4), area().bottomRight() - QPointF(4, reach));
    }

    const QRectF text = area().adjusted(margin, 0, -margin, 0);
    painter->setFont(m_font);
    painter->setPen(theme::dimText);
    painter->drawText(text.adjusted(0, titleHeight - 2, 0, 0), commentFlags, commentOf(m_frame.text));
    QFont bold = m_font;
    bold.setPixelSize(15);
    bold.setWeight(QFont::DemiBold);
    painter->setFont(bold);
    painter->setPen(color().lighter(130));
    painter->drawText(
        QRectF(text.topLeft(), QSizeF(text.width(), titleHeight)), Qt::AlignVCenter,
        QFontMetricsF(bold).elidedText(toQt(m_frame.text).section('\n', 0, 0), Qt::ElideRight, text.width()));
}

} // namespace nacre
