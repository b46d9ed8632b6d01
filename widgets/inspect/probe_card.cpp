#include "widgets/inspect/probe_card.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace nacre {
namespace {

constexpr int margin = 9;
constexpr int rowHeight = 15;
constexpr int labelWidth = 92;
constexpr int numberWidth = 42;
constexpr int contentWidth = labelWidth + 3 * numberWidth;
constexpr int swatchSide = 8;

/// In at most five digits, so that the columns hold. What rounds to zero has no sign.
QString formatValue(float value) {
    constexpr float leastShown = 0.0005F;
    const float size = std::abs(value);
    const int decimals = size < 10 ? 3 : size < 100 ? 2 : size < 1000 ? 1 : 0;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(size < leastShown ? 0 : value, 'f', decimals);
}

} // namespace

ProbeCard::ProbeCard() {
    setObjectName("inspectCard");
    setAccessibleName(tr("Pixel probe"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont small = font();
    small.setPixelSize(11);
    setFont(small);
    setReadings({});
}

void ProbeCard::setReadings(const std::vector<Reading>& readings) {
    std::vector<Row> rows;
    for (const Reading& reading : readings) {
        Row& row = rows.emplace_back(toQt(reading.of.label));
        for (int index = 0; index < reading.of.numbers; ++index) {
            row.numbers << formatValue(reading.value[index]);
        }
        if (reading.of.look == Inspection::Look::Color) {
            row.swatch = QColor(toQt(formatHexColor(reading.value)));
        }
    }
    showRows(std::move(rows), readings.empty() ? tr("Point at the model to read it") : tr("Colours are linear"));
}

void ProbeCard::setProblem(const Diagnostic& problem) {
    showRows({}, toQt(problem.message));
}

void ProbeCard::showRows(std::vector<Row> rows, const QString& note) {
    m_rows = std::move(rows);
    m_note = note;
    const int noteHeight = fontMetrics().boundingRect(0, 0, contentWidth, 0, Qt::TextWordWrap, note).height();
    setFixedSize(contentWidth + 2 * margin, static_cast<int>(m_rows.size()) * rowHeight + noteHeight + 2 * margin);
    update();
}

void ProbeCard::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    int top = margin;
    for (const Row& row : m_rows) {
        // A label may run into the columns that its numbers leave empty.
        const int numbersLeft = margin + contentWidth - static_cast<int>(row.numbers.size()) * numberWidth;
        const QRect label(margin, top, numbersLeft - margin, rowHeight);
        painter.setPen(theme::dimText);
        painter.drawText(label, Qt::AlignVCenter, fontMetrics().elidedText(row.label, Qt::ElideMiddle, label.width()));
        if (row.swatch.isValid()) {
            painter.setPen(theme::outline);
            painter.setBrush(row.swatch);
            painter.drawRect(numbersLeft - swatchSide / 2, top + 3, swatchSide, swatchSide);
        }
        painter.setPen(theme::text);
        for (QRect cell(numbersLeft, top, numberWidth, rowHeight); const QString& number : row.numbers) {
            painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter, number);
            cell.translate(numberWidth, 0);
        }
        top += rowHeight;
    }
    painter.setPen(m_rows.empty() ? theme::dimText : theme::faintText);
    painter.drawText(QRect(margin, top, contentWidth, height() - top), Qt::TextWordWrap, m_note);
}

} // namespace nacre
