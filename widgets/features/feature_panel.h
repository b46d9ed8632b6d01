// The selected materials as a column of features, generated from their definitions, under the selected node.
#pragma once

#include "core/shadergen/switch_cost.h"
#include "widgets/features/panel_context.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QBoxLayout;

namespace nacre {

class ElidedLabel;
class FeatureSection;
class FoldColumn;
class NodeSection;
class ParameterSection;
class UnknownFeaturesNote;

class FeaturePanel : public QWidget {
    Q_OBJECT

public:
    FeaturePanel(Document& document, TextureThumbnails& thumbnails);
    ~FeaturePanel() override;

    /// Scrolls to a feature, or shows a node on top. Nothing puts the node away.
    void showBlock(const std::optional<BlockId>& block);
    /// Those that are about an input, a feature or a node of the current material are shown there.
    void setProblems(const Diagnostics& problems);
    /// For the current material. They are forgotten when another becomes current.
    void setSwitchCosts(const SwitchCosts& costs);
    void setHint(const std::string& feature, const FeatureHint& hint);
    /// Of the mesh that the current material is seen on: see tile_fit.h.
    void setUvSquaresAcross(double squares);
    void switchFeature(const Definition& feature, bool on) const { nacre::switchFeature(m_context, feature, on); }
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The artist wants to see this block in the graph too; or none.
    void blockWanted(const std::optional<nacre::BlockId>& block);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QLayout* makeHeading();
    void rebuild();
    /// Not at each switch, which would move a section from under the pointer. A new order is shown from its top.
    void putEnabledFeaturesFirst();
    void refresh();
    void refreshHeading();
    void closeNode();

    PanelContext m_context;
    std::shared_ptr<const Schema> m_schema; ///< That the sections were made for.
    ElidedLabel* m_name;
    ElidedLabel* m_detail;
    QLineEdit* m_filter;
    QLabel* m_noMatch;
    FoldColumn* m_scroll;
    QBoxLayout* m_column;
    UnknownFeaturesNote* m_unknownFeatures;
    NodeSection* m_node = nullptr;
    ParameterSection* m_parameters = nullptr;
    std::vector<FeatureSection*> m_features;
    FeatureSet m_firstFeatures;
    QTimer m_refreshSoon;
};

} // namespace nacre
