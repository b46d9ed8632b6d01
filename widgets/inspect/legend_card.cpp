#include "widgets/inspect/legend_card.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace nacre {
namespace {

constexpr int contentWidth = 184;
constexpr int stripHeight = 10;

} // namespace

LegendCard::LegendCard() : m_title(plainLabel()), m_colors(new QWidget), m_help(plainLabel({}, "dim")) {
    setObjectName("inspectCard");
    setAccessibleName(tr("What the view's colours mean"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_help->setWordWrap(true);
    m_help->setFixedWidth(contentWidth);
    m_title->setFixedWidth(contentWidth);
    m_colors->setFixedSize(contentWidth, stripHeight + 16);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 7, 10, 7);
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_colors);
    column->addWidget(m_help);
}

void LegendCard::setLegend(const Legend& legend) {
    m_legend = legend;
    m_title->setText(toQt(legend.title));
    m_colors->setVisible(!legend.entries.empty());
    m_help->setText(toQt(legend.help + (legend.absence.empty() ? "" : '\n' + legend.absence)));
    m_help->ensurePolished();
    m_help->setMinimumHeight(0);
    m_help->setFixedHeight(m_help->heightForWidth(contentWidth));
    update();
}

void LegendCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    if (m_legend.entries.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(m_help->font());
    painter.setPen(theme::dimText);
    const QRectF strip(m_colors->pos(), QSizeF(contentWidth, stripHeight));
    QRectF cell(strip.topLeft(), QSizeF(strip.width() / static_cast<double>(m_legend.entries.size()), stripHeight));
    // A gradient's marks lie in the middle of their cells, over their labels.
    QLinearGradient gradient(strip.topLeft(), strip.topRight());
    for (const Legend::Entry& entry : m_legend.entries) {
        const QColor color(toQt(entry.color));
        gradient.setColorAt((cell.center().x() - strip.left()) / strip.width(), color);
        painter.fillRect(cell.adjusted(1, 0, -1, 0), color);
        painter.drawText(cell.translated(0, stripHeight + 2), Qt::AlignHCenter | Qt::TextDontClip, toQt(entry.label));
        cell.translate(cell.width(), 0);
    }
    if (m_legend.blends) {
        painter.fillRect(strip, gradient);
    }
}

} // namespace nacre
