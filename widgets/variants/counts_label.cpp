#include "widgets/variants/counts_label.h"

#include "widgets/language/figures.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <utility>

namespace nacre {

std::array<CountCaption, 3> captionsOf(const VariantCounts& counts) {
    return {{
        {formatCount(counts.possible), CountsLabel::tr("possible"),
         CountsLabel::tr("Every valid mix of features, maps, passes and keywords")},
        {formatCount(std::to_string(counts.needed)), CountsLabel::tr("needed"),
         CountsLabel::tr("Those that this project's materials can ask for")},
        {formatCount(std::to_string(counts.programs)), CountsLabel::tr("programs"),
         CountsLabel::tr("What ships, once variants with the same code are merged")},
    }};
}

CountsLabel::CountsLabel() {
    setTextFormat(Qt::RichText);
    setContentsMargins(8, 0, 12, 0);
    m_fade.setSingleShot(true);
    m_fade.setInterval(std::chrono::seconds(5));
    connect(&m_fade, &QTimer::timeout, this, [this] { present(0); });
}

void CountsLabel::setCounts(const VariantCounts& counts, int programBudget) {
    const bool isOver = std::cmp_greater(counts.programs, programBudget);
    const auto change = static_cast<std::ptrdiff_t>(m_counts ? counts.programs - m_counts->programs : 0);
    const bool same = m_counts && change == 0 && m_counts->needed == counts.needed;
    m_counts = counts;
    if (std::exchange(m_isOverBudget, isOver) != isOver || !same) {
        present(change);
    }
}

void CountsLabel::present(std::ptrdiff_t change) {
    if (!m_counts) {
        return;
    }
    QStringList parts;
    QStringList meanings;
    for (const CountCaption& caption : captionsOf(*m_counts)) {
        parts << QString("<b>%1</b> <font color=%2>%3</font>").arg(caption.figure, theme::dimText.name(), caption.name);
        meanings << caption.name + ": " + caption.meaning;
    }
    QString text = parts.join(QString("<font color=%1> &nbsp;›&nbsp; </font>").arg(theme::faintText.name()));
    if (m_isOverBudget) {
        text += QString(" <a href=savings><font color=%1>%2</font></a>").arg(theme::warning.name(), tr("over budget"));
    }
    if (change != 0) {
        text += QString(" &nbsp;<b><font color=%1>%2%3</font></b>")
                    .arg(theme::accent.name(), change > 0 ? "+" : "−")
                    .arg(std::abs(change));
        m_fade.start();
    }
    setText(text);
    setToolTip(plainToolTip(meanings.join('\n')));
}

} // namespace nacre
