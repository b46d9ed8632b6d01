#include "widgets/graph/block_painter.h"
#include "widgets/controls/draft_presets.h"

#include "core/schema/ramp.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/graph/block_metrics.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QGraphicsScene>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace nacre {
namespace {

using namespace block_metrics;

constexpr double cornerRadius = 6;
constexpr double portRadius = 4;
constexpr double offOpacity = 0.45;

QColor colorOfProblems(const Diagnostics& problems) {
    return hasErrors(problems) ? theme::error : theme::warning;
}

} // namespace

void BlockPainter::paint() {
    m_painter.setFont(m_item.scene()->font());
    if (m_item.isDot()) {
        paintDot();
        return;
    }
    const double zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(m_painter.worldTransform());
    if (zoom >= BlockItem::leastLegibleZoom && zoom < BlockItem::leastDetailedZoom) {
        paintOverview(zoom);
        return;
    }
    paintBody(headerHeight);
    if (zoom < BlockItem::leastLegibleZoom) {
        return;
    }
    paintHeader();
    paintBadge();
    if (m_item.m_hasSwitch && !m_item.isFolded()) {
        const QRectF footer(textInset, m_item.size().height() - footerHeight - 2, BlockItem::boxWidth - 2 * textInset,
                            footerHeight);
        const QFont plain = m_painter.font();
        QFont small = plain;
        small.setPixelSize(10);
        m_painter.setFont(small);
        paintText(footer, Qt::AlignRight, theme::dimText, m_item.footer());
        m_painter.setFont(plain);
    }
    m_painter.setOpacity(m_item.isOn() ? 1 : offOpacity);
    if (m_item.wantsPicture()) {
        paintPicture(m_item.m_pictureArea);
    }
    for (const Port& port : m_item.ports()) {
        m_painter.setOpacity(port.dimmed ? 0.25 : m_item.isOn() ? 1 : offOpacity);
        if (!port.folded) {
            paintPort(port);
            paintSocket(port);
        }
    }
}

void BlockPainter::paintOverview(double zoom) {
    constexpr double titlePixels = 11;
    constexpr double lineSpacing = 1.25;
    const QRectF room = QRectF({}, m_item.size()).adjusted(2 * padding, 0, -2 * padding, 0);
    QFont large = m_painter.font();
    large.setWeight(QFont::DemiBold);
    large.setPixelSize(qRound(std::min(titlePixels / zoom, room.height() / lineSpacing)));
    // A word is never cut: it shrinks until it fits, or is as small as in the details.
    const auto neededBy = [&](const QFont& font) {
        return QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, m_item.title()).size();
    };
    while (large.pixelSize() > m_painter.font().pixelSize() &&
           (neededBy(large).width() > room.width() || neededBy(large).height() > room.height())) {
        large.setPixelSize(large.pixelSize() - 1);
    }
    const double titleHeight = std::clamp(neededBy(large).height() + padding, headerHeight, room.height());
    paintBody(titleHeight);
    m_painter.setFont(large);
    m_painter.setPen(m_item.isOn() ? theme::text : theme::dimText);
    m_painter.drawText(QRectF(room.topLeft(), QSizeF(room.width(), titleHeight)), Qt::AlignCenter | Qt::TextWordWrap,
                       m_item.title());
    paintBadge();
    m_painter.setOpacity(m_item.isOn() ? 1 : offOpacity);
    const QRectF below = room.adjusted(padding, titleHeight + 2 * padding, -padding, -2 * padding);
    if (const double side = std::min(below.width(), below.height()); m_item.wantsPicture() && side > 0) {
        paintPicture({below.center() - QPointF(side, side) / 2, QSizeF(side, side)});
    }
    for (const Port& port : m_item.ports()) {
        m_painter.setOpacity(port.dimmed ? 0.25 : m_item.isOn() ? 1 : offOpacity);
        if (port.hasTexture()) {
            const QRectF chip(-rowHeight - portReach, port.row.top() + 1, rowHeight - 2, rowHeight - 2);
            TextureThumbnails::paint(m_painter, chip, port.thumbnail);
        }
        if (!port.folded) {
            paintSocket(port);
        }
    }
}

void BlockPainter::paintDot() {
    const QRectF area({}, m_item.size());
    const QColor color = theme::colorOf(m_item.ports().front().type);
    m_painter.setPen(QPen(color, 1.8));
    m_painter.drawLine(QLineF(0, area.center().y(), area.right(), area.center().y()));
    m_painter.setPen(m_item.isSelected() ? QPen(theme::accent, 2) : QPen(theme::canvas, 2));
    m_painter.setBrush(color);
    m_painter.drawEllipse(area.adjusted(1.5, 1.5, -1.5, -1.5));
}

void BlockPainter::paintBody(double titleHeight) {
    const QRectF area({}, m_item.size());
    QPainterPath body;
    body.addRoundedRect(area, cornerRadius, cornerRadius);
    QLinearGradient fill(area.topLeft(), area.bottomLeft());
    const double headerEnd = std::min(titleHeight / area.height(), 0.998);
    fill.setStops({{headerEnd, m_item.color()}, {headerEnd + 0.001, theme::panel.lighter(112)}});
    m_painter.setBrush(fill);
    m_painter.setPen(m_item.isSelected()         ? QPen(theme::accent, 1.8)
                     : m_item.problems().empty() ? QPen(theme::outline, 0.8)
                                                 : QPen(colorOfProblems(m_item.problems()), 1.4));
    m_painter.drawPath(body);
}

void BlockPainter::paintHeader() {
    QRectF area(textInset, 0, BlockItem::boxWidth - 2 * textInset, headerHeight);
    if (m_item.canFold()) {
        const QPolygonF right{QPointF(-2, -4), QPointF(2, 0), QPointF(-2, 4)};
        const QPolygonF arrow = QTransform().rotate(m_item.isFolded() ? 0 : 90).map(right);
        m_painter.setPen(QPen(theme::text, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(arrow.translated(foldArrow.center() + QPointF(1, 0)));
        area.setLeft(foldArrow.right());
    }
    if (m_item.m_hasSwitch) {
        ToggleSwitch::paintSwitch(m_painter, switchTrack, m_item.isOn(), false);
        area.setRight(switchTrack.left() - padding);
    } else if (!m_item.isOn()) {
        area.setWidth(area.width() - padding - paintText(area, Qt::AlignRight, theme::dimText, BlockItem::tr("Muted")));
    }
    const QFont plain = m_painter.font();
    QFont bold = plain;
    bold.setWeight(QFont::DemiBold);
    m_painter.setFont(bold);
    paintText(area, Qt::AlignLeft, m_item.isOn() ? theme::text : theme::dimText, m_item.title());
    m_painter.setFont(plain);
}

void BlockPainter::paintPicture(const QRectF& area) {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::field);
    m_painter.drawRoundedRect(area, theme::cornerRadius, theme::cornerRadius);
    if (const QPixmap& picture = m_item.picture(); !picture.isNull()) {
        QBrush brush(picture);
        const double scale = area.width() / picture.width();
        brush.setTransform(QTransform::fromTranslate(area.left(), area.top()).scale(scale, scale));
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_painter.setBrush(brush);
        m_painter.drawRoundedRect(area, theme::cornerRadius, theme::cornerRadius);
    }
}

void BlockPainter::paintBadge() {
    if (m_item.problems().empty()) {
        return;
    }
    constexpr double radius = 8;
    const QPointF center(BlockItem::boxWidth - 1, -1);
    m_painter.setPen(QPen(theme::canvas, 1.5));
    m_painter.setBrush(colorOfProblems(m_item.problems()));
    m_painter.drawEllipse(center, radius, radius);
    m_painter.setPen(QPen(theme::canvas, 2, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(center - QPointF(0, 3.8), center + QPointF(0, 0.6));
    m_painter.drawPoint(center + QPointF(0, 3.8));
}

void BlockPainter::paintPort(const Port& port) {
    QRectF area = port.row.adjusted(textInset, 0, -textInset, 0);
    if (port.isOutput) {
        area.setLeft(std::max(area.left(), m_item.m_pictureArea.right() + padding));
        paintText(area, Qt::AlignRight, theme::text, port.label);
    } else if (const double taken = port.value ? paintValue(port, area) : 0; taken < area.width()) {
        paintText(area.adjusted(0, 0, -taken - padding, 0), Qt::AlignLeft, theme::dimText, port.label);
    }
}

void BlockPainter::paintSocket(const Port& port) {
    if (port.takesWires) {
        const bool fed = port.isOutput || (port.value && !std::holds_alternative<Constant>(*port.value));
        m_painter.setPen(QPen(theme::colorOf(port.type), 1.4));
        m_painter.setBrush(fed ? theme::colorOf(port.type) : theme::canvas);
        m_painter.drawEllipse(m_item.portPosition(port) - m_item.pos(), portRadius, portRadius);
    }
}

double BlockPainter::paintValue(const Port& port, const QRectF& area) {
    const Input* value = port.value ? &*port.value : nullptr;
    const QRectF rightPart = area.adjusted(area.width() * 0.38, 0, 0, 0);
    if (const auto* constant = std::get_if<Constant>(value)) {
        return paintConstant(*constant, port.type, rightPart);
    }
    if (const auto* flag = std::get_if<bool>(value)) {
        return paintText(area, Qt::AlignRight, theme::text, *flag ? BlockItem::tr("On") : BlockItem::tr("Off"));
    }
    if (const auto* text = std::get_if<Text>(value)) {
        paintText(area, Qt::AlignLeft, theme::faintText, toQt(text->text).trimmed().section('\n', -1));
        return area.width();
    }
    if (const auto* ramp = std::get_if<Ramp>(value)) {
        paintRamp(*ramp, port.type, area.adjusted(0, 3, 0, -3));
        return area.width();
    }
    if (const auto* draft = std::get_if<Draft>(value)) {
        return paintText(area, Qt::AlignRight, theme::text, describeDraft(*draft));
    }
    if (const auto* texture = std::get_if<TextureInput>(value)) {
        paintTexture(port, *texture);
    }
    return paintText(rightPart, Qt::AlignRight, theme::text, port.option);
}

double BlockPainter::paintConstant(const Constant& constant, ValueType type, const QRectF& area) {
    const QRectF field(area.right() - numberWidth + 3, area.center().y() - 8, numberWidth, 16);
    const bool isColor = type == ValueType::Color && glm::all(glm::greaterThanEqual(constant.value, glm::dvec3(0)));
    if (isColor || type == ValueType::Number) {
        m_painter.setPen(isColor ? QPen(theme::outline, 0.8) : QPen(Qt::NoPen));
        m_painter.setBrush(isColor ? displayColor(constant.value) : theme::field);
        m_painter.drawRoundedRect(field, 3, 3);
    }
    if (isColor || type == ValueType::Normal) {
        return isColor ? numberWidth : 0;
    }
    QStringList numbers;
    for (int index = 0; index < constant.size; ++index) {
        numbers.push_back(QString::number(constant.value[index], 'g', std::abs(constant.value[index]) < 1000 ? 3 : 5));
    }
    return std::max(numberWidth, paintText(area, Qt::AlignRight, theme::dimText, numbers.join(", ")));
}

void BlockPainter::paintRamp(const Ramp& ramp, ValueType type, const QRectF& area) {
    constexpr int samples = 48;
    QLinearGradient colors(area.topLeft(), area.topRight());
    QPolygonF line;
    for (int index = 0; index <= samples; ++index) {
        const double place = index / double{samples};
        const double height = std::clamp(curveAt(ramp, place), 0.0, 1.0);
        colors.setColorAt(place, displayColor(gradientAt(ramp, place)));
        line << QPointF(area.left() + 2 + place * (area.width() - 4), area.bottom() - 2 - height * (area.height() - 4));
    }
    m_painter.setPen(QPen(theme::outline, 0.8));
    m_painter.setBrush(type == ValueType::Gradient ? QBrush(colors) : QBrush(theme::field));
    m_painter.drawRoundedRect(area, 3, 3);
    if (type == ValueType::Curve) {
        m_painter.setPen(QPen(theme::text, 1.2));
        m_painter.drawPolyline(line);
    }
}

void BlockPainter::paintTexture(const Port& port, const TextureInput& texture) {
    constexpr double lead = 14;
    const QRectF chip(-BlockItem::textureReach + 1, port.row.top() + 1, BlockItem::textureReach - lead,
                      port.row.height() - 2);
    m_painter.setPen(QPen(theme::colorOf(port.type), 1.8));
    m_painter.drawLine(QPointF(chip.right(), chip.center().y()), QPointF(0, chip.center().y()));
    m_painter.setPen(QPen(theme::outline, 0.8));
    m_painter.setBrush(theme::panel);
    m_painter.drawRoundedRect(chip, theme::cornerRadius, theme::cornerRadius);
    TextureThumbnails::paint(m_painter, QRectF(chip.topLeft(), QSizeF(chip.height(), chip.height())), port.thumbnail);
    const QRectF nameArea = chip.adjusted(chip.height() + 5, 0, -5, 0);
    const QString channel = texture.channel ? " · " + toQt(channelNames[*texture.channel]).toUpper() : "";
    // A texture's name ends with what it is for.
    const QString name = QFontMetricsF(m_painter.font())
                             .elidedText(toQt(texture.file.stem()) + channel, Qt::ElideLeft, nameArea.width());
    paintText(nameArea, Qt::AlignLeft, port.thumbnail.failed ? theme::error : theme::dimText, name);
}

double BlockPainter::paintText(const QRectF& area, Qt::Alignment alignment, const QColor& color, const QString& text) {
    const QFontMetricsF metrics(m_painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, area.width());
    m_painter.setPen(color);
    m_painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter), shown);
    return metrics.horizontalAdvance(shown);
}

} // namespace nacre
