// The variant counts of the project, and of each material.
#pragma once

#include "core/shadergen/variant_plan.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace nacre {

class VariantsPanel : public QWidget {
    Q_OBJECT

public:
    VariantsPanel();

    void setCounts(const VariantCounts& counts);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillTable();

    VariantCounts m_counts;
    std::vector<QLabel*> m_figures;
    QTreeWidget* m_table;
};

} // namespace nacre
