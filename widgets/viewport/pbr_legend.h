// Lies over the picture while it shows the PBR check, and says what each colour means.
#pragma once

#include "core/review/pbr_ranges.h"

#include <QFrame>

class QGridLayout;

namespace nacre {

class PbrLegend : public QFrame {
    Q_OBJECT

public:
    PbrLegend();

    /// With none, the material is unlit.
    void setRanges(const std::optional<PbrRanges>& ranges);

private:
    /// A colour, what it marks, and the range.
    using Row = std::array<QString, 3>;

    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace nacre
