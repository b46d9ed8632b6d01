#include "widgets/graph/graph_scene.h"

#include "core/material/graph.h"
#include "widgets/features/block_section.h"
#include "widgets/graph/graph_layout.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QGraphicsPathItem>
#include <QGraphicsSceneMouseEvent>

namespace nacre {
namespace {

QPainterPath wirePath(const QPointF& from, const QPointF& to) {
    const QPointF reach(std::max(std::abs(to.x() - from.x()) / 2, 30.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + reach, to - reach, to);
    return path;
}

glm::dvec2 toStored(const QPointF& position) {
    return {std::round(position.x()), std::round(position.y())};
}

/// The features that are on or that the material says something about, in the schema's order; then the nodes.
std::vector<BlockId> blocksShown(const Material& material, const Schema& schema) {
    std::vector<BlockId> blocks;
    for (const Definition& feature : schema.features()) {
        if (feature.alwaysOn || material.features.contains(feature.id)) {
            blocks.push_back({DefinitionKind::Feature, feature.id});
        }
    }
    for (const auto& [id, node] : material.nodes) {
        blocks.push_back({DefinitionKind::Node, id});
    }
    return blocks;
}

} // namespace

GraphScene::GraphScene(Document& document, TextureThumbnails& thumbnails)
    : m_document(document), m_thumbnails(thumbnails) {
    setItemIndexMethod(NoIndex);
    connect(&document, &Document::materialChanged, this, &GraphScene::synchronize);
    connect(&thumbnails, &TextureThumbnails::ready, this, [this] {
        if (mouseGrabberItem() == nullptr) {
            synchronize();
        }
    });
    connect(&document, &Document::currentChanged, this, [this] {
        clearSelection();
        synchronize();
    });
}

GraphScene::~GraphScene() {
    // Deleting a selected item signals.
    blockSignals(true);
}

BlockItem* GraphScene::itemOf(const BlockId& block) const {
    const auto found = m_items.find(block);
    return found == m_items.end() ? nullptr : found->second;
}

std::optional<BlockId> GraphScene::selectedBlock() const {
    const QList<QGraphicsItem*> selection = selectedItems();
    return selection.size() == 1 ? std::optional(static_cast<BlockItem*>(selection.front())->block()) : std::nullopt;
}

void GraphScene::select(const std::optional<BlockId>& block) {
    clearSelection();
    if (BlockItem* item = block ? itemOf(*block) : nullptr) {
        item->setSelected(true);
    }
}

void GraphScene::synchronize() {
    const Document::Current& current = m_document.current();
    std::map<BlockId, BlockItem*> previous = std::exchange(m_items, {});
    std::vector<BlockItem*> inOrder;
    for (const BlockId& block :
         current.readable ? blocksShown(current.resolved, m_document.schema()) : std::vector<BlockId>()) {
        auto kept = previous.extract(block);
        BlockItem* item = m_items[block] = kept ? kept.mapped() : new BlockItem(block);
        item->present(current.resolved, definitionOf(current.resolved, block, m_document.schema()), m_thumbnails);
        if (!kept) {
            addItem(item);
        }
        inOrder.push_back(item);
    }
    for (const auto& [block, item] : previous) {
        item->setSelected(false);
        delete item;
    }
    layOutGraph(current.resolved, inOrder);
    redrawWires();
}

void GraphScene::redrawWires() {
    std::size_t used = 0;
    const auto draw = [&](const QPointF& from, const QPointF& to, ValueType type) {
        if (used == m_wires.size()) {
            m_wires.push_back(addPath({}));
            m_wires.back()->setZValue(-1);
        }
        m_wires[used]->setPath(wirePath(from, to));
        m_wires[used++]->setPen(QPen(theme::withAlpha(theme::colorOf(type), 220), 1.8));
    };
    for (const auto& [block, item] : m_items) {
        for (const BlockItem::Port& port : item->ports()) {
            const auto* wire = port.value ? std::get_if<Wire>(&*port.value) : nullptr;
            const BlockItem* source = wire == nullptr ? nullptr : itemOf({DefinitionKind::Node, wire->node});
            const BlockItem::Port* output = source == nullptr ? nullptr : source->findPort(wire->output, true);
            if (output != nullptr && !(m_loose && m_loose->takenFrom == InputAddress{block, port.id})) {
                draw(source->portPosition(*output), item->portPosition(port),
                     output->type == ValueType::Any ? port.type : output->type);
            }
        }
    }
    if (m_loose) {
        const bool fromSource = m_loose->source.has_value();
        draw(fromSource ? m_loose->anchor : m_loose->pointer, fromSource ? m_loose->pointer : m_loose->anchor,
             m_loose->type);
    }
    for (; m_wires.size() > used; m_wires.pop_back()) {
        delete m_wires.back();
    }
}

BlockItem* GraphScene::blockAt(const QPointF& position) const {
    for (QGraphicsItem* item : items(position)) {
        if (auto* block = dynamic_cast<BlockItem*>(item)) {
            return block;
        }
    }
    return nullptr;
}

void GraphScene::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    const BlockItem* item = event->button() == Qt::LeftButton ? blockAt(event->scenePos()) : nullptr;
    m_moved = false;
    if (item == nullptr) {
        QGraphicsScene::mousePressEvent(event);
        return;
    }
    if (const BlockItem::Port* port = item->portNear(event->scenePos())) {
        pickUpWire(*item, *port);
        event->accept();
    } else if (item->switchArea().value_or(QRectF()).contains(event->scenePos())) {
        const Definition& feature = *m_document.schema().find(DefinitionKind::Feature, item->block().id);
        switchFeature(m_document, feature, !isEnabled(m_document.current().resolved, feature));
        event->accept();
    } else {
        QGraphicsScene::mousePressEvent(event);
    }
}

void GraphScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) {
    mousePressEvent(event);
}

void GraphScene::pickUpWire(const BlockItem& item, const BlockItem::Port& port) {
    LooseWire loose{.anchor = item.portPosition(port), .pointer = item.portPosition(port), .type = port.type};
    const auto* wire = port.value ? std::get_if<Wire>(&*port.value) : nullptr;
    const BlockItem* source = wire == nullptr ? nullptr : itemOf({DefinitionKind::Node, wire->node});
    const BlockItem::Port* output = source == nullptr ? nullptr : source->findPort(wire->output, true);
    if (port.isOutput) {
        loose.source = Wire{item.block().id, port.id};
    } else if (output != nullptr) {
        loose.source = *wire;
        loose.takenFrom = InputAddress{item.block(), port.id};
        loose.anchor = source->portPosition(*output);
    } else {
        loose.target = InputAddress{item.block(), port.id};
    }
    m_loose = loose;
}

void GraphScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (m_loose) {
        m_loose->pointer = event->scenePos();
    } else {
        QGraphicsScene::mouseMoveEvent(event);
        m_moved = m_moved || (mouseGrabberItem() != nullptr && event->buttons() == Qt::LeftButton);
    }
    if (m_loose || m_moved) {
        redrawWires();
    }
}

void GraphScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (std::optional<LooseWire> loose = std::exchange(m_loose, std::nullopt)) {
        loose->pointer = event->scenePos();
        dropWire(std::move(*loose));
        redrawWires();
        return;
    }
    QGraphicsScene::mouseReleaseEvent(event);
    if (std::exchange(m_moved, false)) {
        m_document.edit(tr("Move"), [&](MaterialEditor& editor) {
            for (const QGraphicsItem* item : selectedItems()) {
                editor.move(static_cast<const BlockItem*>(item)->block(), toStored(item->pos()));
            }
        });
    }
}

void GraphScene::dropWire(LooseWire wire) {
    if (const BlockItem* item = blockAt(wire.pointer)) {
        const BlockItem::Port* near = item->portNear(wire.pointer);
        const BlockItem::Port* output = near != nullptr && near->isOutput ? near : item->findPort({}, true);
        if (const BlockItem::Port* input = item->inputAt(wire.pointer); wire.source && input != nullptr) {
            wire.target = InputAddress{item->block(), input->id};
        } else if (!wire.source && output != nullptr && wire.target && wire.target->block != item->block()) {
            wire.source = Wire{item->block().id, output->id};
        }
    }
    if (!wire.source || wire.target == wire.takenFrom) {
        return;
    }
    if (wire.target && wouldCloseCycle(m_document.current().resolved, wire.source->node, wire.target->block)) {
        Q_EMIT refused(tr("That wire would make a node depend on its own result."));
        return;
    }
    editInPlace(wire.target ? tr("Connect") : tr("Disconnect"), [&](MaterialEditor& editor) {
        if (wire.takenFrom) {
            editor.disconnect(*wire.takenFrom);
        }
        if (wire.target) {
            editor.setInput(*wire.target, *wire.source);
        }
    });
}

void GraphScene::addNode(const Definition& type, const QPointF& position) {
    std::string id;
    editInPlace(tr("Add %1").arg(toQt(type.label)),
                [&](MaterialEditor& editor) { id = editor.addNode(type.id, toStored(position)); });
    select(BlockId{DefinitionKind::Node, id});
}

void GraphScene::deleteSelection() {
    const QList<QGraphicsItem*> selection = selectedItems();
    if (selection.empty()) {
        return;
    }
    editInPlace(tr("Delete"), [&](MaterialEditor& editor) {
        for (const QGraphicsItem* selected : selection) {
            const auto& item = *static_cast<const BlockItem*>(selected);
            if (item.block().kind == DefinitionKind::Node &&
                m_document.current().inherited.find(item.block()) == nullptr) {
                editor.removeNode(item.block().id);
            } else if (item.switchArea()) {
                editor.setEnabled(item.block().id, false);
            } else {
                Q_EMIT refused(item.block().kind == DefinitionKind::Node
                                   ? tr("That node belongs to the parent material. Pull its wires off instead.")
                                   : tr("Every material has that feature."));
            }
        }
    });
}

void GraphScene::editInPlace(const QString& label, const std::function<void(MaterialEditor&)>& change) {
    m_document.edit(label, [&](MaterialEditor& editor) {
        const Material before = editor.resolved();
        change(editor);
        const Material after = editor.resolved();
        if (after == before) {
            return;
        }
        for (const auto& [id, node] : after.nodes) {
            if (const BlockItem* item = itemOf({DefinitionKind::Node, id}); item != nullptr && !node.position) {
                editor.move(item->block(), toStored(item->pos()));
            }
        }
    });
}

} // namespace nacre
