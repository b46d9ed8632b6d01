#include "widgets/variants/variants_panel.h"

#include "widgets/theme/text.h"
#include "widgets/variants/counts_label.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace nacre {

VariantsPanel::VariantsPanel() : m_table(new QTreeWidget) {
    auto* funnel = new QVBoxLayout;
    funnel->setContentsMargins(18, 10, 18, 8);
    funnel->setSpacing(0);
    for (const CountCaption& caption : captionsOf({})) {
        m_figures.push_back(plainLabel({}, "figure"));
        funnel->addWidget(m_figures.back());
        funnel->addWidget(plainLabel(caption.meaning, "dim"));
        funnel->addSpacing(10);
    }
    funnel->addStretch();

    m_table->setHeaderLabels({tr("Material"), tr("Needed"), tr("Programs")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setAccessibleName(tr("Variants by material"));
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(2, Qt::DescendingOrder);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(funnel);
    layout->addWidget(m_table, 1);
}

void VariantsPanel::setCounts(const VariantCounts& counts) {
    m_counts = counts;
    if (isVisible()) {
        fillTable();
    }
}

void VariantsPanel::showEvent(QShowEvent*) {
    fillTable();
}

void VariantsPanel::fillTable() {
    auto figure = m_figures.begin();
    for (const CountCaption& caption : captionsOf(m_counts)) {
        (*figure++)->setText(caption.figure + ' ' + caption.name);
    }
    QList<QTreeWidgetItem*> rows;
    for (const VariantCounts::PerMaterial& material : m_counts.materials) {
        auto* row = rows.emplace_back(new QTreeWidgetItem({toQt(material.name)}));
        row->setData(1, Qt::DisplayRole, static_cast<qulonglong>(material.needed));
        row->setData(2, Qt::DisplayRole, static_cast<qulonglong>(material.programs));
    }
    m_table->clear();
    m_table->addTopLevelItems(rows);
}

} // namespace nacre
