#include "widgets/graph/graph_drag.h"

#include "core/material/graph.h"
#include "widgets/theme/text.h"

namespace nacre {
namespace {

class WireDrag final : public GraphDrag {
public:
    WireDrag(GraphScene& scene, const BlockItem& item, const BlockItem::Port& port, AskForEnd ask)
        : m_scene(scene), m_ask(std::move(ask)), m_anchor(item.portPosition(port)) {
        const BlockItem* source = port.wire() ? scene.itemOf({DefinitionKind::Node, port.wire()->node}) : nullptr;
        const BlockItem::Port* output = source == nullptr ? nullptr : source->findPort(port.wire()->output, true);
        if (port.isOutput) {
            m_end = {Wire{item.block().id, port.id}, {}, port.type};
        } else if (output != nullptr) {
            m_end = {*port.wire(), {}, output->type};
            m_end.takenFrom = InputAddress{item.block(), port.id};
            m_anchor = source->portPosition(*output);
        } else {
            m_end = {{}, InputAddress{item.block(), port.id}, item.definition()->findInput(port.id)->type};
        }
    }

    Hint moveTo(const QPointF& position, Qt::KeyboardModifiers) override {
        if (!m_pointer) {
            dimHopelessPorts();
        }
        m_pointer = position;
        const BlockItem* item = m_scene.blockAt(position);
        m_aim = item == nullptr ? Aim{} : aimAt(*item, position);
        const QPointF tip = m_aim.link && m_aim.verdict.allowed ? m_aim.tip : position;
        const DrawnWire loose{
            {}, {m_end.source ? QPolygonF{m_anchor, tip} : QPolygonF{tip, m_anchor}}, m_end.type, m_end.type, true};
        m_scene.redrawWires({.loose = loose, .hidden = m_end.takenFrom});
        // From afar, the ports have no labels.
        const QString label = m_aim.verdict.allowed ? m_aim.portLabel : QString();
        return {(label + '\n' + toQt(m_aim.verdict.note)).trimmed(), !m_aim.verdict.allowed};
    }

    void finish() override {
        cancel();
        if (!m_aim.verdict.allowed) {
            Q_EMIT m_scene.refused(toQt(m_aim.verdict.note));
        } else if (const std::optional<Link> link = m_aim.link; link && link->target != m_end.takenFrom) {
            m_scene.lay(*link, m_end.takenFrom);
        } else if (m_pointer && m_aim.folded != nullptr) {
            m_ask(m_end, *m_pointer, m_aim.folded);
        } else if (m_pointer && !m_aim.isOnBox && m_end.takenFrom) {
            m_scene.removeWire(*m_end.takenFrom);
        } else if (m_pointer && !m_aim.isOnBox) {
            m_ask(m_end, *m_pointer, nullptr);
        }
    }

    void cancel() override {
        for (BlockItem* item : m_scene.blocks()) {
            item->dimPorts([](const BlockItem::Port&) { return false; });
        }
        m_scene.redrawWires();
    }

private:
    struct Aim {
        bool isOnBox = false;
        LinkVerdict verdict;
        std::optional<Link> link;
        QPointF tip;
        QString portLabel;
        const BlockItem* folded = nullptr; ///< The artist is to choose among its inputs.
    };

    static Aim refusal(const QString& reason) { return {true, {false, reason.toStdString()}}; }

    /// The port under the pointer, or else the box's likeliest.
    const BlockItem::Port* portFor(const BlockItem& item, const QPointF& position) const {
        const BlockItem::Port* port = item.isDot() ? nullptr : item.portNear(position);
        port = port != nullptr ? port : item.rowAt(position);
        const bool suits = port != nullptr && port->isOutput != m_end.source.has_value();
        if (suits || (port != nullptr && !item.isDot() && port == item.portNear(position)) || !item.definition()) {
            return port;
        }
        if (m_end.source) {
            const InputDefinition* input =
                bestInput(*item.definition(), m_scene.material().find(item.block()), m_end.type);
            return input == nullptr ? nullptr : item.findPort(input->id, false);
        }
        const OutputDefinition* output = bestOutput(*item.definition(), m_end.type);
        return output == nullptr ? nullptr : item.findPort(output->id, true);
    }

    Aim aimAt(const BlockItem& item, const QPointF& position) const {
        if (m_end.source && item.rowAt(position) == nullptr &&
            std::ranges::any_of(item.ports(), &BlockItem::Port::folded)) {
            return {.isOnBox = true, .portLabel = GraphDrag::tr("Let go to choose an input."), .folded = &item};
        }
        const BlockItem::Port* port = portFor(item, position);
        if (port == nullptr) {
            return refusal((m_end.source ? GraphDrag::tr("%1 has no input for this.")
                                         : GraphDrag::tr("%1 has no output for this."))
                               .arg(item.title()));
        }
        if (item.portPosition(*port) == m_anchor) {
            return {true};
        }
        if (port->isOutput == m_end.source.has_value()) {
            return refusal(port->isOutput
                               ? GraphDrag::tr("Both ends are outputs. A wire ends at an input, on a box's left.")
                               : GraphDrag::tr("Both ends are inputs. A wire starts at an output, on a box's right."));
        }
        const Link link{m_end.source.value_or(Wire{item.block().id, port->id}),
                        m_end.target.value_or(InputAddress{item.block(), port->id})};
        const ValueType carried = m_end.source ? m_end.type : port->type;
        return {true, judgeLink(m_scene.material(), m_scene.document().schema(), link, carried), link,
                item.portPosition(*port), port->label};
    }

    void dimHopelessPorts() {
        const std::vector<std::string> order =
            m_end.source ? walkUpstream(m_scene.material(), {m_end.source->node}).order : std::vector<std::string>();
        const std::set upstream(order.begin(), order.end());
        for (BlockItem* item : m_scene.blocks()) {
            const bool loops = item->block().kind == DefinitionKind::Node && upstream.contains(item->block().id);
            item->dimPorts([&](const BlockItem::Port& port) {
                if (m_end.source) {
                    return !port.isOutput &&
                           (loops || typeClash(m_end.type, item->definition()->findInput(port.id)->type));
                }
                return port.isOutput && typeClash(port.type, m_end.type);
            });
        }
    }

    GraphScene& m_scene;
    AskForEnd m_ask;
    LooseEnd m_end;
    QPointF m_anchor;
    std::optional<QPointF> m_pointer;
    Aim m_aim;
};

} // namespace

std::unique_ptr<GraphDrag> dragWire(GraphScene& scene, const BlockItem& item, const BlockItem::Port& port,
                                    AskForEnd ask) {
    return std::make_unique<WireDrag>(scene, item, port, std::move(ask));
}

} // namespace nacre
