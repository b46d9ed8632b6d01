#include "widgets/graph/graph_drag.h"

#include "core/material/parameters.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

namespace nacre {
namespace {

class SelectionDrag final : public GraphDrag {
public:
    SelectionDrag(GraphScene& scene, const QPointF& start)
        : m_scene(scene), m_selection(scene.selectionWithContents()), m_start(start) {
        for (const BlockId& block : m_selection.blocks) {
            m_origins.emplace(scene.itemOf(block), scene.itemOf(block)->pos());
        }
        for (const std::string& frame : m_selection.frames) {
            m_origins.emplace(scene.frameOf(frame), scene.frameOf(frame)->pos());
        }
        if (m_origins.size() == 1 && m_selection.nodes().size() == 1 && !isWired(*m_selection.blocks.begin())) {
            m_loneNode = scene.itemOf(*m_selection.blocks.begin());
        }
    }

    Hint moveTo(const QPointF& position, Qt::KeyboardModifiers) override {
        m_moved = true;
        for (const auto& [item, origin] : m_origins) {
            item->setPos(origin + (position - m_start).toPoint());
        }
        const DrawnWire* wire = m_loneNode == nullptr ? nullptr : m_scene.wires().wireAcross(m_loneNode->box());
        m_crossed = wire != nullptr && fits(*wire) ? std::optional(*wire) : std::nullopt;
        m_scene.redrawWires({.lit = m_crossed ? std::optional(m_crossed->link.target) : std::nullopt});
        return {m_crossed ? GraphDrag::tr("Drop to insert") : QString()};
    }

    void finish() override {
        if (!m_moved) {
            return;
        }
        m_scene.redrawWires();
        m_scene.editInPlace(m_crossed ? GraphDrag::tr("Insert on Wire") : GraphDrag::tr("Move"),
                            [&](MaterialEditor& editor) {
                                for (const BlockId& block : m_selection.blocks) {
                                    editor.move(block, toStored(m_scene.itemOf(block)->pos()));
                                }
                                for (const std::string& frame : m_selection.frames) {
                                    editor.setFrame(frame, m_scene.frameOf(frame)->frame());
                                }
                                if (m_crossed) {
                                    insertOnLink(editor, m_crossed->link, m_crossed->carried, m_loneNode->block().id);
                                }
                            });
    }

    void cancel() override { m_scene.synchronize(ChangeKind::Layout); }

private:
    bool isWired(const BlockId& node) const {
        return std::ranges::any_of(m_scene.wires().wires(), [&](const DrawnWire& wire) {
            return wire.link.source.node == node.id || wire.link.target.block == node;
        });
    }

    bool fits(const DrawnWire& wire) const {
        const Definition* node = m_loneNode->definition();
        return node != nullptr && bestInput(*node, m_scene.material().find(m_loneNode->block()), wire.carried) &&
               bestOutput(*node, wire.wanted);
    }

    GraphScene& m_scene;
    GraphSelection m_selection;
    QPointF m_start;
    std::map<QGraphicsItem*, QPointF> m_origins;
    const BlockItem* m_loneNode = nullptr;
    std::optional<DrawnWire> m_crossed;
    bool m_moved = false;
};

class CornerDrag final : public GraphDrag {
public:
    CornerDrag(GraphScene& scene, FrameItem& item, const QPointF& start)
        : m_scene(scene), m_item(item), m_original(item.frame()), m_start(start) {}

    Hint moveTo(const QPointF& position, Qt::KeyboardModifiers) override {
        GraphFrame frame = m_original;
        frame.size += toStored(position - m_start);
        m_item.present(frame);
        return {};
    }

    void finish() override {
        m_scene.editInPlace(GraphDrag::tr("Resize Frame"),
                            [&](MaterialEditor& editor) { editor.setFrame(m_item.id(), m_item.frame()); });
    }

    void cancel() override { m_scene.synchronize(ChangeKind::Layout); }

private:
    GraphScene& m_scene;
    FrameItem& m_item;
    GraphFrame m_original;
    QPointF m_start;
};

/// It holds no item, because its own edits present them again.
class NumberDrag final : public GraphDrag {
public:
    NumberDrag(Document& document, InputAddress address, InputDefinition input, double value, double startX)
        : m_document(document), m_address(std::move(address)), m_input(std::move(input)), m_value(value),
          m_lastX(startX), m_lowest(std::min(m_input.softRange.lowest, value)),
          m_highest(std::max(m_input.softRange.highest, value)) {}

    Hint moveTo(const QPointF& position, Qt::KeyboardModifiers modifiers) override {
        if (definitionOf(m_document.current().resolved, m_address.block, m_document.schema()) == nullptr) {
            return {}; // The file was reloaded without the node.
        }
        constexpr double unitsAcrossRange = 200;
        const double span = m_input.softRange.highest - m_input.softRange.lowest;
        const double pace = span / unitsAcrossRange * (modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1);
        m_value =
            std::clamp(m_value + (position.x() - std::exchange(m_lastX, position.x())) * pace, m_lowest, m_highest);
        const double perUnit = std::pow(10.0, 3 - std::floor(std::log10(span)));
        const double rounded =
            std::clamp(std::round(m_value * perUnit) / perUnit, m_input.hardRange.lowest, m_input.hardRange.highest);
        m_document.edit(
            GraphDrag::tr("Change %1").arg(toQt(m_input.label)),
            [&](MaterialEditor& editor) { editor.setInput(m_address, Constant(rounded)); }, m_gesture);
        return {};
    }

    void finish() override {}
    void cancel() override { m_document.abandon(m_gesture); }
    bool holdsItems() const override { return false; }

private:
    Document& m_document;
    InputAddress m_address;
    InputDefinition m_input;
    double m_value;
    double m_lastX;
    double m_lowest;
    double m_highest;
    Gesture m_gesture = newGesture();
};

} // namespace

std::unique_ptr<GraphDrag> dragSelection(GraphScene& scene, const QPointF& start) {
    return std::make_unique<SelectionDrag>(scene, start);
}

std::unique_ptr<GraphDrag> dragFrameCorner(GraphScene& scene, FrameItem& frame, const QPointF& start) {
    return std::make_unique<CornerDrag>(scene, frame, start);
}

std::unique_ptr<GraphDrag> dragNumber(GraphScene& scene, const BlockItem& item, const BlockItem::Port& port,
                                      const QPointF& start) {
    const InputAddress address{item.block(), port.id};
    InputDefinition input = translated(*item.definition(), *item.definition()->findInput(port.id));
    for (const NamedParameter& parameter : parametersOf(scene.material(), scene.document().schema())) {
        input = parameter.address == address ? parameter.definition : input;
    }
    const double value = std::get<Constant>(effectiveInput(scene.material().find(item.block()), input)).value.x;
    return std::make_unique<NumberDrag>(scene.document(), address, std::move(input), value, start.x());
}

} // namespace nacre
