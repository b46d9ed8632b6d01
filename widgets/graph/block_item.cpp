#include "widgets/graph/block_item.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace nacre {
namespace {

constexpr double headerHeight = 24;
constexpr double rowHeight = 21;
constexpr double padding = 4;
constexpr double textInset = 11;
constexpr double cornerRadius = 6;
constexpr double portRadius = 4;
constexpr double portReach = 10;
constexpr QRectF switchTrack(BlockItem::width - 31, 5.5, 24, 13);

void drawElided(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text) {
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, static_cast<int>(area.width())));
}

void paintConstant(QPainter& painter, const QRectF& area, const Constant& constant, ValueType type) {
    if (type == ValueType::Color || (type == ValueType::Any && constant.size == 3)) {
        painter.setPen(theme::outline);
        painter.setBrush(displayColor(constant.value));
        painter.drawRoundedRect(QRectF(area.right() - 30, area.center().y() - 6, 30, 12), 3, 3);
    } else if (type != ValueType::Normal) {
        QStringList numbers;
        for (int index = 0; index < constant.size; ++index) {
            numbers.push_back(QString::number(constant.value[index], 'g', 3));
        }
        painter.setPen(theme::faintText);
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, numbers.join(", "));
    }
}

} // namespace

BlockItem::BlockItem(BlockId block) : m_block(std::move(block)) {
    setFlags(ItemIsMovable | ItemIsSelectable);
}

void BlockItem::present(const Material& material, const Definition* definition, TextureThumbnails& thumbnails) {
    prepareGeometryChange();
    m_ports.clear();
    const bool isFeature = m_block.kind == DefinitionKind::Feature;
    m_hasSwitch = isFeature && definition != nullptr && !definition->alwaysOn;
    m_enabled = !m_hasSwitch || nacre::isEnabled(material, *definition);
    if (definition == nullptr) {
        m_title = QObject::tr("Unknown: %1").arg(toQt(m_block.id));
        m_color = theme::error.darker(220);
        return;
    }
    m_title = toQt(definition->label);
    m_color = m_enabled ? theme::colorOfCategory(definition->category) : theme::raised;
    setToolTip(plainToolTip(toQt(definition->help)));
    for (const OutputDefinition& output : definition->outputs) {
        m_ports.push_back({output.id, toQt(output.label), output.type, true});
    }
    const Block* block = material.find(m_block);
    QString group;
    for (const InputDefinition& input : definition->inputs) {
        group = input.heading ? toQt(input.label) + " · " : group;
        if (!input.takesWires() || !holds(input.when, block, *definition)) {
            continue;
        }
        Port& port = m_ports.emplace_back(Port{input.id, group + toQt(input.label), input.type});
        const Input value = effectiveInput(block, input);
        if (const auto* texture = std::get_if<TextureInput>(&value)) {
            port.thumbnail = thumbnails.find(*texture);
        }
        if (input.type != ValueType::Uv || std::holds_alternative<Wire>(value)) {
            port.value = value;
        }
    }
}

double BlockItem::height() const {
    return headerHeight + 2 * padding + rowHeight * static_cast<double>(m_ports.size());
}

bool BlockItem::hasTextures() const {
    return std::ranges::any_of(
        m_ports, [](const Port& port) { return port.value && std::holds_alternative<TextureInput>(*port.value); });
}

QRectF BlockItem::rowOf(const Port& port) const {
    return {0, headerHeight + padding + rowHeight * static_cast<double>(&port - m_ports.data()), width, rowHeight};
}

QPointF BlockItem::portPosition(const Port& port) const {
    return pos() + QPointF(port.isOutput ? width : 0, rowOf(port).center().y());
}

const BlockItem::Port* BlockItem::findPort(const std::string& id, bool isOutput) const {
    const auto found = std::ranges::find_if(
        m_ports, [&](const Port& port) { return port.isOutput == isOutput && (id.empty() || port.id == id); });
    return found == m_ports.end() ? nullptr : &*found;
}

const BlockItem::Port* BlockItem::portNear(const QPointF& position) const {
    const auto found = std::ranges::find_if(
        m_ports, [&](const Port& port) { return QLineF(position, portPosition(port)).length() <= portReach; });
    return found == m_ports.end() ? nullptr : &*found;
}

const BlockItem::Port* BlockItem::inputAt(const QPointF& position) const {
    const auto found = std::ranges::find_if(m_ports, [&](const Port& port) {
        return !port.isOutput && rowOf(port).adjusted(-portReach, 0, 0, 0).contains(position - pos());
    });
    return found == m_ports.end() ? nullptr : &*found;
}

std::optional<QRectF> BlockItem::switchArea() const {
    return m_hasSwitch ? std::optional(switchTrack.adjusted(-4, -4, 4, 4).translated(pos())) : std::nullopt;
}

QRectF BlockItem::boundingRect() const {
    return QRectF(0, 0, width, height()).adjusted(hasTextures() ? -textureReach : -portReach, -2, portReach, 2);
}

QPainterPath BlockItem::shape() const {
    QPainterPath path;
    path.addRect(QRectF(-portReach, 0, width + 2 * portReach, height()));
    return path;
}

void BlockItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    QPainterPath body;
    body.addRoundedRect(QRectF(0, 0, width, height()), cornerRadius, cornerRadius);
    QPainterPath header;
    header.addRect(QRectF(0, 0, width, headerHeight));
    painter->fillPath(body, theme::panel.lighter(112));
    painter->fillPath(body.intersected(header), m_color);
    painter->strokePath(body, isSelected() ? QPen(theme::accent, 1.6) : QPen(theme::outline, 0.8));

    const QFont plain = painter->font();
    QFont bold = plain;
    bold.setWeight(QFont::DemiBold);
    painter->setFont(bold);
    painter->setPen(m_enabled ? theme::text : theme::dimText);
    drawElided(*painter, QRectF(textInset, 0, switchTrack.left() - textInset - padding, headerHeight), {}, m_title);
    painter->setFont(plain);
    if (m_hasSwitch) {
        ToggleSwitch::paintSwitch(*painter, switchTrack, m_enabled, false);
    }
    painter->setOpacity(m_enabled ? 1 : 0.45);
    for (const Port& port : m_ports) {
        paintPort(*painter, port);
    }
}

void BlockItem::paintPort(QPainter& painter, const Port& port) const {
    const QRectF textArea = rowOf(port).adjusted(textInset, 0, -textInset, 0);
    painter.setPen(port.isOutput ? theme::text : theme::dimText);
    drawElided(painter, textArea, port.isOutput ? Qt::AlignRight : Qt::AlignLeft, port.label);
    const Input* value = port.value ? &*port.value : nullptr;
    const auto* constant = std::get_if<Constant>(value);
    if (constant != nullptr) {
        paintConstant(painter, textArea, *constant, port.type);
    } else if (const auto* texture = std::get_if<TextureInput>(value)) {
        paintTexture(painter, port, *texture);
    }
    const bool fed = port.isOutput || (value != nullptr && constant == nullptr);
    painter.setPen(QPen(theme::colorOf(port.type), 1.4));
    painter.setBrush(fed ? theme::colorOf(port.type) : theme::canvas);
    painter.drawEllipse(portPosition(port) - pos(), portRadius, portRadius);
}

void BlockItem::paintTexture(QPainter& painter, const Port& port, const TextureInput& texture) const {
    constexpr double lead = 16;
    const QRectF row = rowOf(port);
    const QRectF chip(-textureReach + 1, row.top() + 1, textureReach - lead, row.height() - 2);
    painter.setPen(QPen(theme::colorOf(port.type), 1.8));
    painter.drawLine(QPointF(chip.right(), row.center().y()), QPointF(0, row.center().y()));
    painter.setPen(QPen(theme::outline, 0.8));
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(chip, theme::cornerRadius, theme::cornerRadius);
    TextureThumbnails::paint(painter, QRectF(chip.topLeft(), QSizeF(chip.height(), chip.height())), port.thumbnail);
    painter.setPen(port.thumbnail.failed ? theme::error : theme::dimText);
    const QString channel = texture.channel ? " · " + toQt(channelNames[*texture.channel]).toUpper() : "";
    drawElided(painter, chip.adjusted(chip.height() + 5, 0, -5, 0), {}, toQt(texture.file.stem()) + channel);
}

} // namespace nacre
