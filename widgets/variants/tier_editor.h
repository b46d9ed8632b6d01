// Edits a project's quality tiers: which features each keeps, and how far it limits them.
#pragma once

#include "core/material/project_settings.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QScrollArea;
class QToolButton;

namespace nacre {

class TierEditor : public QWidget {
    Q_OBJECT

public:
    /// It changes `tiers` in place.
    TierEditor(std::vector<QualityTier>& tiers, const Schema& schema);

Q_SIGNALS:
    void changed();

private:
    QualityTier& tier();
    void addTier();
    void showTier();
    void addFeature(QFormLayout& form, const Definition& feature);
    QWidget* makeLimit(const Definition& feature, const InputDefinition& input);
    void setLimit(const Definition& feature, const InputDefinition& input, const std::optional<Literal>& limit);

    std::vector<QualityTier>& m_tiers;
    const Schema& m_schema;
    QComboBox* m_chooser;
    QToolButton* m_add;
    QToolButton* m_remove;
    QScrollArea* m_scroll;
};

} // namespace nacre
