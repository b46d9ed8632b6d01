// The current material as a column of features, generated from their definitions, under the selected node.
#pragma once

#include "core/document/document.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace nacre {

class BlockSection;
class ElidedLabel;
class TextureThumbnails;

class FeaturePanel : public QWidget {
    Q_OBJECT

public:
    FeaturePanel(Document& document, TextureThumbnails& thumbnails);

    /// Scrolls to a feature, or shows a node on top. Nothing puts the node away.
    void showBlock(const std::optional<BlockId>& block);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The artist wants to see this block in the graph too; or none.
    void blockWanted(const std::optional<nacre::BlockId>& block);

private:
    BlockSection* makeSection(const BlockId& block, const Definition& definition);
    void rebuild();
    void refresh();
    void closeNode();

    Document& m_document;
    TextureThumbnails& m_thumbnails;
    ElidedLabel* m_name;
    ElidedLabel* m_detail;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    std::vector<BlockSection*> m_features;
    BlockSection* m_node = nullptr;
};

} // namespace nacre
