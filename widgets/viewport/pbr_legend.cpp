#include "widgets/viewport/pbr_legend.h"

#include "core/review/heat_map.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

#include <QGridLayout>
#include <QLabel>

namespace nacre {

PbrLegend::PbrLegend() : m_grid(new QGridLayout(this)) {
    setObjectName("pbrLegend");
    setAccessibleName(tr("What the PBR check's colours mean"));
    m_grid->setContentsMargins(9, 7, 10, 7);
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(1);
}

void PbrLegend::setRanges(const std::optional<PbrRanges>& ranges) {
    constexpr int swatchSide = 10;
    std::vector<Row> rows{{"#a0a0a0", ranges ? tr("Plausible") : tr("Unlit, so any colour is right")}};
    if (ranges) {
        for (const PbrFault fault : possibleFaults(*ranges)) {
            const FaultWords words = wordsFor(fault, *ranges);
            const QString label = capitalised(translated(TextSource::PbrCheck, words.fault));
            rows.push_back(
                {toQt(heatColorOf(fault)), label, NumberedText(words.range).translatedAs(TextSource::PbrCheck)});
        }
    }
    if (std::exchange(m_rows, rows) == rows) {
        return;
    }
    qDeleteAll(findChildren<QLabel*>());
    for (int row = 0; const auto& [color, fault, range] : rows) {
        auto* swatch = new QLabel;
        swatch->setFixedSize(swatchSide, swatchSide);
        swatch->setStyleSheet(QString("background: %1; border-radius: 2px").arg(color));
        m_grid->addWidget(swatch, row, 0);
        m_grid->addWidget(plainLabel(fault), row++, 1);
        if (!range.isEmpty()) {
            m_grid->addWidget(plainLabel(range, "dim"), row++, 1);
        }
    }
}

} // namespace nacre
