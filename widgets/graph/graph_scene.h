// The current material as boxes, frames and wires, kept in step with the document.
#pragma once

#include "core/document/document.h"
#include "core/graph/clip.h"
#include "widgets/graph/frame_item.h"
#include "widgets/graph/graph_layout.h"
#include "widgets/graph/wire_layer.h"

#include <QGraphicsScene>

namespace nacre {

/// A material holds whole numbers, so that its diffs stay small.
glm::dvec2 toStored(const QPointF& position);

class GraphScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// What a gesture lays over the material's wires.
    struct WireOverlay {
        std::optional<DrawnWire> loose;
        std::optional<InputAddress> hidden; ///< The wire into it is not drawn.
        std::optional<InputAddress> lit;
    };

    GraphScene(Document& document, TextureThumbnails& thumbnails);
    ~GraphScene() override;

    Document& document() const { return m_document; }
    const Material& material() const { return m_document.current().resolved; }
    /// With each node's position as it is shown.
    Material placedMaterial() const;

    /// The materials that inherit from this one, and override or are wired to one of those nodes.
    std::vector<Path> instancesThatUse(const std::set<std::string>& nodes) const;
    /// The name of the first.
    std::optional<QString> instanceThatUses(const std::set<std::string>& nodes) const;

    /// Null if there is none.
    BlockItem* itemOf(const BlockId& block) const;
    FrameItem* frameOf(const std::string& id) const;
    BlockItem* blockAt(const QPointF& position) const;
    /// The features in the schema's order, then the nodes.
    const std::vector<BlockItem*>& blocks() const { return m_blocksInOrder; }
    const std::map<std::string, FrameItem*>& frames() const { return m_frames; }
    const WireLayer& wires() const { return *m_wires; }
    /// Around all boxes and frames.
    QRectF bounds() const;

    GraphSelection selection() const;
    /// With the boxes and frames that lie in the selected frames.
    GraphSelection selectionWithContents() const;
    std::optional<BlockId> selectedBlock() const;
    void select(const GraphSelection& selection);

    void setProblems(const Diagnostics& problems);
    void setSwitchCosts(const SwitchCosts& costs);
    void setShowsPictures(bool shows);
    /// Unfolds them all if any is folded. This is no edit, and lasts while the material is the current one.
    void toggleFolds(const std::vector<BlockItem*>& items);

    /// After items were moved, or for another overlay.
    void redrawWires(WireOverlay overlay = {});
    /// Puts all items back as the material has them.
    void synchronize(ChangeKind kind);

    /// An edit that first stores where the nodes stand, so that it does not rearrange them. What it throws is shown as
    /// a refusal.
    void editInPlace(const QString& label, const std::function<void(MaterialEditor&)>& change,
                     Gesture gesture = noGesture);
    /// The same for an edit that returns new nodes, which are then moved off other boxes, and selected.
    void editAndMakeRoom(const QString& label, const std::function<GraphSelection(MaterialEditor&)>& add);
    /// `takenFrom` is the input that the wire led to before.
    void lay(const Link& link, const std::optional<InputAddress>& takenFrom);
    void removeWire(const InputAddress& target);

Q_SIGNALS:
    /// Items may have come or gone, or moved.
    void synchronized(nacre::ChangeKind kind);
    /// Once for each change, unlike `selectionChanged`.
    void selectionSettled();
    void switchWanted(const nacre::Definition& feature, bool on);
    /// Why a gesture did nothing.
    void refused(const QString& reason);

private:
    std::vector<Path> lineage() const;
    void startAfresh();
    void synchronizeBlocks();
    void synchronizeFrames();
    void placeBlocks();
    void presentWhere(const std::function<bool(const BlockItem&)>& isOutdated);

    Document& m_document;
    TextureThumbnails& m_thumbnails;
    NodeTypes m_types;
    Places m_stored;
    std::map<BlockId, BlockItem*> m_blocks;
    std::vector<BlockItem*> m_blocksInOrder;
    std::map<std::string, FrameItem*> m_frames;
    WireLayer* m_wires;
    WireOverlay m_overlay;
    Diagnostics m_problems;
    bool m_showsPictures = true;
    bool m_changingSelection = false;
};

} // namespace nacre
