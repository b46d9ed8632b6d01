// The current material as boxes and wires, and the gestures that edit it.
#pragma once

#include "core/document/document.h"
#include "widgets/graph/block_item.h"

#include <QGraphicsScene>

namespace nacre {

class GraphScene : public QGraphicsScene {
    Q_OBJECT

public:
    GraphScene(Document& document, TextureThumbnails& thumbnails);
    ~GraphScene() override;

    /// Null if the block is not shown.
    BlockItem* itemOf(const BlockId& block) const;
    std::optional<BlockId> selectedBlock() const;
    void select(const std::optional<BlockId>& block);

    void addNode(const Definition& type, const QPointF& position);
    /// Removes nodes, and switches features off.
    void deleteSelection();

Q_SIGNALS:
    /// Why a gesture did nothing.
    void refused(const QString& reason);

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;

private:
    /// A wire with one end under the pointer.
    struct LooseWire {
        std::optional<Wire> source;
        std::optional<InputAddress> target;
        std::optional<InputAddress> takenFrom; ///< The input that it was pulled off.
        QPointF anchor;
        QPointF pointer;
        ValueType type = ValueType::Number;
    };

    void synchronize();
    void redrawWires();
    BlockItem* blockAt(const QPointF& position) const;
    void pickUpWire(const BlockItem& item, const BlockItem::Port& port);
    void dropWire(LooseWire wire);
    /// An edit that also stores where the nodes stand, so that it does not rearrange them.
    void editInPlace(const QString& label, const std::function<void(MaterialEditor&)>& change);

    Document& m_document;
    TextureThumbnails& m_thumbnails;
    std::map<BlockId, BlockItem*> m_items;
    std::vector<QGraphicsPathItem*> m_wires;
    std::optional<LooseWire> m_loose;
    bool m_moved = false;
};

} // namespace nacre
