// One line of plain text that shortens itself instead of widening its layout.
#pragma once

#include <QLabel>

namespace nacre {

class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const QString& text = {}, Qt::TextElideMode elision = Qt::ElideMiddle);

    QString shownText() const;
    /// An invalid colour leaves it to the theme.
    void setColor(const QColor& color);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_elision;
    QColor m_color;
};

} // namespace nacre
