#include "widgets/controls/elided_label.h"

#include <QPainter>

namespace nacre {

ElidedLabel::ElidedLabel(const QString& text, Qt::TextElideMode elision) : m_elision(elision) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QString ElidedLabel::shownText() const {
    return fontMetrics().elidedText(text(), m_elision, contentsRect().width());
}

void ElidedLabel::setColor(const QColor& color) {
    if (std::exchange(m_color, color) != color) {
        update();
    }
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(m_color.isValid() ? m_color : palette().color(foregroundRole()));
    painter.drawText(contentsRect(), Qt::AlignVCenter, shownText());
}

} // namespace nacre
