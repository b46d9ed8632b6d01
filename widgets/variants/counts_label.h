// The three variant counts, for the status bar. After an edit it says how many programs that added or saved.
// Over the budget, it has a link.
#pragma once

#include "core/variants/ledger.h"

#include <QLabel>
#include <QTimer>

namespace nacre {

/// The name and the meaning of possible, needed and programs, with their figures.
struct CountCaption {
    QString figure;
    QString name;
    QString meaning;
};
std::array<CountCaption, 3> captionsOf(const VariantCounts& counts);

class CountsLabel : public QLabel {
    Q_OBJECT

public:
    CountsLabel();

    void setCounts(const VariantCounts& counts, int programBudget);
    /// The next counts are of another project, so they are no change.
    void forget() { m_counts.reset(); }

private:
    void present(std::ptrdiff_t change);

    std::optional<VariantCounts> m_counts;
    bool m_isOverBudget = false;
    QTimer m_fade;
};

} // namespace nacre
