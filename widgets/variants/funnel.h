// From the variants that are possible to the programs that ship, with the budget for those.
#pragma once

#include "core/variants/ledger.h"

#include <QWidget>

namespace nacre {

class Funnel : public QWidget {
    Q_OBJECT

public:
    Funnel();

    void setCounts(const VariantCounts& counts, int programBudget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    VariantCounts m_counts;
    int m_budget = 0;
};

} // namespace nacre
