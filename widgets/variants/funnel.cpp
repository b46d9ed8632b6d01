#include "widgets/variants/funnel.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/counts_label.h"

#include <QLocale>
#include <QPainter>

#include <utility>

namespace nacre {
namespace {

constexpr int stageHeight = 44;

} // namespace

Funnel::Funnel() {
    setFixedSize(204, 3 * stageHeight);
    setAccessibleName(tr("Variant counts"));
}

void Funnel::setCounts(const VariantCounts& counts, int programBudget) {
    m_counts = counts;
    m_budget = programBudget;
    QStringList lines;
    for (const CountCaption& caption : captionsOf(counts)) {
        lines << tr("%1 %2: %3").arg(caption.figure, caption.name, caption.meaning);
    }
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainToolTip(lines.join('\n') + '\n' + tr("The bars are on a logarithmic scale.")));
    update();
}

void Funnel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont large = font();
    large.setPixelSize(18);
    large.setWeight(QFont::DemiBold);
    const std::array digits{static_cast<double>(m_counts.possible.size()),
                            std::log10(static_cast<double>(m_counts.needed) + 1),
                            std::log10(static_cast<double>(m_counts.programs) + 1)};
    const std::array captions = captionsOf(m_counts);
    for (int stage = 0; stage < std::ssize(captions); ++stage) {
        const bool ships = stage + 1 == std::ssize(captions);
        const bool isOver = ships && std::cmp_greater(m_counts.programs, m_budget);
        const int baseline = stage * stageHeight + 20;
        painter.setFont(large);
        painter.setPen(isOver ? theme::warning : theme::text);
        painter.drawText(0, baseline, captions[stage].figure);
        const int after = painter.fontMetrics().horizontalAdvance(captions[stage].figure) + 6;
        painter.setFont(font());
        painter.setPen(theme::dimText);
        painter.drawText(after, baseline,
                         ships ? tr("programs (limit %1)").arg(QLocale().toString(m_budget)) : captions[stage].name);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isOver ? theme::warning : ships ? theme::accent : theme::outline);
        painter.drawRoundedRect(QRectF(0, baseline + 7, width() * digits[stage] / std::ranges::max(digits), 6), 2, 2);
    }
}

} // namespace nacre
