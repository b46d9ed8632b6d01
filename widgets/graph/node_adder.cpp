#include "widgets/graph/node_adder.h"

#include "widgets/graph/block_metrics.h"
#include "widgets/graph/node_search.h"
#include "widgets/language/data_text.h"

#include <QGraphicsView>

namespace nacre {
namespace {

/// From a new box's top to about the height of its ports.
constexpr double portsDown = 56;

auto wiringInto(const DrawnWire& wire) {
    return [wire](MaterialEditor& editor, const Definition&, const Node& node) {
        std::string id = editor.addNode(node);
        insertOnLink(editor, wire.link, wire.carried, id);
        return id;
    };
}

} // namespace

void NodeAdder::search(const QPointF& position) {
    std::vector<const Definition*> offered = nodesWhere([](const Definition&) { return true; });
    for (const Definition& feature : m_scene.document().schema().features()) {
        if (!isEnabled(m_scene.material(), feature)) {
            offered.push_back(&feature);
        }
    }
    popUp(offered, tr("Add a node or a feature"), position, position, {});
}

void NodeAdder::searchFor(const LooseEnd& end, const QPointF& position) {
    const auto suits = [&](const Definition& node) {
        return end.source ? bestInput(node, nullptr, end.type) != nullptr : bestOutput(node, end.type) != nullptr;
    };
    const auto wiring = [end](MaterialEditor& editor, const Definition& type, Node node) {
        if (end.target) {
            return addFeeder(editor, std::move(node), *end.target);
        }
        if (const InputDefinition* input = bestInput(type, &node, end.type); input && end.source) {
            node.inputs[input->id] = *end.source;
        }
        return editor.addNode(std::move(node));
    };
    const QPointF corner = position - QPointF(end.source ? 0 : BlockItem::boxWidth, portsDown);
    popUp(nodesWhere(suits), end.source ? tr("Lead the wire into…") : tr("Feed the input from…"), corner, position,
          wiring);
}

void NodeAdder::searchInto(const DrawnWire& wire, const QPointF& position) {
    const auto suits = [&](const Definition& node) {
        return bestInput(node, nullptr, wire.carried) != nullptr && bestOutput(node, wire.wanted) != nullptr;
    };
    popUp(nodesWhere(suits), tr("Insert into the wire"), position - QPointF(BlockItem::boxWidth / 2, portsDown),
          position, wiringInto(wire));
}

void NodeAdder::addReroute(const DrawnWire& wire, const QPointF& position) {
    constexpr QPointF toMiddle(block_metrics::dotSide / 2, block_metrics::dotSide / 2);
    if (const std::vector<const Definition*> reroutes = nodesWhere(isReroute); !reroutes.empty()) {
        add(*reroutes.front(), {}, position - toMiddle, wiringInto(wire));
    }
}

std::vector<const Definition*> NodeAdder::nodesWhere(const std::function<bool(const Definition&)>& suits) const {
    std::vector<const Definition*> nodes;
    for (const Definition& node : m_scene.document().schema().all(DefinitionKind::Node)) {
        if (suits(node)) {
            nodes.push_back(&node);
        }
    }
    return nodes;
}

void NodeAdder::popUp(const std::vector<const Definition*>& offered, const QString& prompt, const QPointF& corner,
                      const QPointF& pointer, const Wiring& wiring) {
    auto* search = new NodeSearch(offered, prompt, &m_view);
    QObject::connect(&m_scene, &GraphScene::synchronized, search, &QWidget::close);
    QObject::connect(search, &NodeSearch::chosen, &m_scene, [this, corner, wiring](const NodeSearch::Entry& entry) {
        add(*entry.definition, entry.preset, corner, wiring);
    });
    search->popUp(m_view.viewport()->mapToGlobal(m_view.mapFromScene(pointer)));
}

void NodeAdder::add(const Definition& type, const Inputs& preset, const QPointF& corner, const Wiring& wiring) {
    if (type.kind == DefinitionKind::Feature) {
        Q_EMIT m_scene.switchWanted(type, true);
        m_scene.select({{{type.kind, type.id}}});
    } else {
        m_scene.editAndMakeRoom(tr("Add %1").arg(shownLabel(type)), [&](MaterialEditor& editor) {
            const Node node{{preset, toStored(corner)}, type.id};
            return GraphSelection{{{DefinitionKind::Node, wiring ? wiring(editor, type, node) : editor.addNode(node)}}};
        });
    }
    for (const QGraphicsItem* item : m_scene.selectedItems()) {
        m_view.ensureVisible(item, 0, 0);
    }
}

} // namespace nacre
