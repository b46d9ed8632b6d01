#include "widgets/graph/block_item.h"

#include "core/graph/links.h"
#include "core/material/parameters.h"
#include "widgets/features/replaced_inputs.h"
#include "widgets/graph/block_metrics.h"
#include "widgets/graph/block_painter.h"
#include "widgets/language/data_text.h"
#include "widgets/language/figures.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

namespace nacre {
namespace {

using namespace block_metrics;

std::optional<ValueType> typeOfOutput(const BlockItem::Context& context, const Wire& wire) {
    const Definition* node = definitionOf(context.material, {DefinitionKind::Node, wire.node}, *context.project.schema);
    const std::optional<std::size_t> output = node == nullptr ? std::nullopt : node->findOutput(wire.output);
    return output ? context.types.at(wire.node)[*output] : std::nullopt;
}

ValueType shownType(const BlockItem::Context& context, const InputDefinition& input, const Input& value) {
    if (input.type != ValueType::Any) {
        return input.type;
    }
    if (const auto* wire = std::get_if<Wire>(&value)) {
        return typeOfOutput(context, *wire).value_or(ValueType::Any);
    }
    const auto* texture = std::get_if<TextureInput>(&value);
    return texture != nullptr ? fetchedType(*texture, input.type) : naturalType(std::get<Constant>(value));
}

/// A feature's settings are many, and are in the panel. A node's say what it does.
bool hasRow(const InputDefinition& input, const Definition& definition) {
    const bool describesParameter = std::ranges::any_of(definition.inputs, [&](const InputDefinition& other) {
        return other.namedBy == input.id || other.rangedBy == input.id;
    });
    return input.takesWires() || (definition.kind == DefinitionKind::Node && !describesParameter);
}

} // namespace

BlockItem::BlockItem(BlockId block) : m_block(std::move(block)) {
    setFlag(ItemIsSelectable);
    setCacheMode(DeviceCoordinateCache);
}

void BlockItem::present(const Context& context) {
    prepareGeometryChange();
    const Block* block = context.material.find(m_block);
    const bool isFeature = m_block.kind == DefinitionKind::Feature;
    m_definition = definitionOf(context.material, m_block, *context.project.schema);
    m_presented = block == nullptr ? Inputs() : block->inputs;
    m_ports.clear();
    m_pictureArea = {};
    m_size = {boxWidth, headerHeight + padding};
    m_hasSwitch = isFeature && m_definition != nullptr && !m_definition->alwaysOn;
    m_isDot = m_definition != nullptr && isReroute(*m_definition);
    m_on = isFeature ? !m_hasSwitch || nacre::isEnabled(context.material, *m_definition)
                     : !context.material.nodes.at(m_block.id).isMuted();
    if (m_definition == nullptr) {
        m_title = tr("Unknown: %1").arg(toQt(isFeature ? m_block.id : context.material.nodes.at(m_block.id).type));
        m_color = theme::error.darker(220);
    } else {
        m_title = shownLabel(*m_definition);
        m_color = m_on ? theme::colorOfCategory(m_definition->category) : theme::raised;
        addOutputs(context);
        addInputs(context);
    }
    m_size.rheight() += padding + (m_hasSwitch ? footerHeight : 0);
    m_usualHeight = m_size.height();
    m_folded = false;
    if (canFold()) {
        fold(context.foldsFeatures && m_hasSwitch);
    }
    if (m_isDot) {
        m_size = {dotSide, dotSide};
        for (Port& port : m_ports) {
            port.row = {{}, m_size};
        }
    }
    m_bounds = QRectF({}, m_size).adjusted(hasTextures() ? -textureReach : -portReach, -portReach, portReach, 2);
    describeInToolTip();
    update();
}

void BlockItem::addOutputs(const Context& context) {
    const double top = m_size.height();
    const double rows = rowHeight * static_cast<double>(m_definition->outputs.size());
    if (context.showsPictures && m_block.kind == DefinitionKind::Node && !m_definition->passesThrough) {
        m_pictureArea = {padding + 2, top + 2, pictureSide, pictureSide};
    }
    m_size.rheight() += std::max(rows, wantsPicture() ? pictureSide + 5 : 0);
    double y = (top + m_size.height() - rows) / 2;
    for (const OutputDefinition& output : m_definition->outputs) {
        const ValueType type = typeOfOutput(context, {m_block.id, output.id}).value_or(output.type);
        m_ports.push_back(
            {output.id, translated(*m_definition, output.label), type, true, true, {0, y, boxWidth, rowHeight}});
        y += rowHeight;
    }
}

void BlockItem::addInputs(const Context& context) {
    const Block* block = context.material.find(m_block);
    QString group;
    for (const InputDefinition& input : m_definition->inputs) {
        group = input.heading ? translated(*m_definition, input.label) + " · " : group;
        if (!hasRow(input, *m_definition) || !holds(input.when, block, *m_definition)) {
            continue;
        }
        const Input value = effectiveInput(block, input);
        if (!std::holds_alternative<Wire>(value) && isReplaced(input, context.material, context.project)) {
            continue;
        }
        Port port{input.id, (input.heading ? "" : group) + translated(*m_definition, input.label),
                  shownType(context, input, value), false, input.takesWires()};
        port.row = {0, m_size.height(), boxWidth, input.type == ValueType::Curve ? curveRowHeight : rowHeight};
        if (!input.namedBy.empty()) {
            // A parameter is one row: its value, beside its output.
            m_title = toQt(parameterName(block, *m_definition, input));
            port.row = m_ports.front().row;
            m_ports.front().label.clear();
        }
        if (const auto* texture = std::get_if<TextureInput>(&value)) {
            port.thumbnail = context.thumbnails.find(*texture);
        } else if (const auto* choice = std::get_if<Choice>(&value)) {
            port.option =
                translated(*m_definition, std::ranges::find(input.options, choice->option, &Option::id)->label);
        }
        if (input.type != ValueType::Uv || std::holds_alternative<Wire>(value)) {
            port.value = value;
        }
        m_size.setHeight(std::max(m_size.height(), port.row.bottom()));
        m_ports.push_back(std::move(port));
    }
}

void BlockItem::fold(bool usually) {
    m_folded = m_foldedByHand.value_or(usually);
    double bottom = headerHeight + padding;
    for (Port& port : m_ports) {
        const bool isFed = port.wire() != nullptr || port.hasTexture();
        if (m_folded) {
            port.folded = !isFed;
            port.row = isFed ? QRectF(0, bottom, boxWidth, rowHeight) : QRectF(0, 0, boxWidth, headerHeight);
        }
        bottom += isFed ? rowHeight : 0;
    }
    const double height = bottom > headerHeight + padding ? bottom + padding : headerHeight;
    m_usualHeight = usually ? height : m_size.height();
    m_size.setHeight(m_folded ? height : m_size.height());
}

bool BlockItem::shows(const Material& material) const {
    const Block* block = material.find(m_block);
    return block == nullptr ? m_presented.empty() : block->inputs == m_presented;
}

void BlockItem::setPicture(const QImage& picture) {
    m_picture = QPixmap::fromImage(picture);
    update();
}

void BlockItem::setProblems(Diagnostics problems) {
    if (problems != m_problems) {
        m_problems = std::move(problems);
        describeInToolTip();
        update();
    }
}

void BlockItem::setSwitchCost(const std::optional<SwitchCost>& cost) {
    if (std::exchange(m_cost, cost) != cost) {
        describeInToolTip();
        update();
    }
}

void BlockItem::dimPorts(const std::function<bool(const Port&)>& isDimmed) {
    for (Port& port : m_ports) {
        if (const bool dimmed = isDimmed(port); std::exchange(port.dimmed, dimmed) != dimmed) {
            update();
        }
    }
}

void BlockItem::describeInToolTip() {
    QStringList lines;
    for (const Diagnostic& problem : m_problems) {
        lines.push_back(toQt(problem.message));
    }
    if (lines.empty() && m_definition != nullptr) {
        lines.push_back(shownHelp(*m_definition));
    }
    if (m_cost) {
        lines.push_back(tr("Flipping the switch: %1 programs, %2 instructions.")
                            .arg(withSign(m_cost->programs), withSign(m_cost->instructions)));
    }
    setToolTip(plainToolTip(lines.join('\n')));
}

QString BlockItem::footer() const {
    if (!m_cost) {
        return {};
    }
    // A material with a structure of its own only swaps programs. Its shader still gets dearer or cheaper.
    const bool inPrograms = m_cost->programs != 0;
    const int change = inPrograms ? m_cost->programs : m_cost->instructions;
    if (change == 0) {
        return tr("Switching is free");
    }
    const QString unit = std::abs(change) == 1 ? (inPrograms ? tr("program") : tr("instruction"))
                                               : (inPrograms ? tr("programs") : tr("instructions"));
    if (m_on && change < 0) {
        return tr("Costs %1 %2").arg(-change).arg(unit);
    }
    return (m_on ? tr("Off: %1 %2") : tr("On: %1 %2")).arg(withSign(change), unit);
}

bool BlockItem::hasTextures() const {
    return std::ranges::any_of(m_ports, &Port::hasTexture);
}

QPointF BlockItem::portPosition(const Port& port) const {
    return pos() + QPointF(port.isOutput ? m_size.width() : 0, port.row.center().y());
}

const BlockItem::Port* BlockItem::findPort(const std::string& id, bool isOutput) const {
    const auto found = std::ranges::find_if(
        m_ports, [&](const Port& port) { return port.isOutput == isOutput && (id.empty() || port.id == id); });
    return found == m_ports.end() ? nullptr : &*found;
}

const BlockItem::Port* BlockItem::portNear(const QPointF& position) const {
    // A dot is moved by its middle.
    if (m_isDot && box().contains(position)) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(m_ports, [&](const Port& port) {
        return port.takesWires && !port.folded && QLineF(position, portPosition(port)).length() <= portReach;
    });
    return found == m_ports.end() ? nullptr : &*found;
}

const BlockItem::Port* BlockItem::rowAt(const QPointF& position) const {
    const auto found = std::ranges::find_if(m_ports, [&](const Port& port) {
        return !port.folded && port.row.adjusted(-portReach, 0, portReach, 0).contains(position - pos());
    });
    return found == m_ports.end() || m_isDot ? nullptr : &*found;
}

const BlockItem::Port* BlockItem::numberAt(const QPointF& position) const {
    const auto found = std::ranges::find_if(m_ports, [&](const Port& port) {
        return !port.folded && port.type == ValueType::Number && port.value &&
               std::holds_alternative<Constant>(*port.value) &&
               port.row.adjusted(boxWidth - textInset - numberWidth, 0, 0, 0).contains(position - pos());
    });
    return found == m_ports.end() || m_isDot ? nullptr : &*found;
}

std::optional<QRectF> BlockItem::switchArea() const {
    return m_hasSwitch ? std::optional(switchTrack.adjusted(-4, -4, 4, 4).translated(pos())) : std::nullopt;
}

std::optional<QRectF> BlockItem::foldArea() const {
    return canFold() ? std::optional(foldArrow.translated(pos())) : std::nullopt;
}

QPainterPath BlockItem::shape() const {
    QPainterPath path;
    path.addRect(QRectF({}, m_size).adjusted(-portReach, 0, portReach, 0));
    return path;
}

void BlockItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    BlockPainter(*this, *painter).paint();
}

} // namespace nacre
