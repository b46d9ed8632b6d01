// A number that is dragged sideways, or clicked and typed.
#pragma once

#include "core/document/document.h"

#include <QWidget>

class QLineEdit;

namespace nacre {

/// It holds no value of its own: it asks for one with `edited`, and shows what `setValue` gives it.
class ScrubField : public QWidget {
    Q_OBJECT

public:
    struct Format {
        Range softRange{0, 1}; ///< The width of the field spans it. Dragging stops at its ends, unless it began beyond.
        Range hardRange;
        QString prefix;
        QString unit;
    };

    explicit ScrubField(Format format);

    double value() const { return m_value; }
    void setValue(double value);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(double value, nacre::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        double lastX = 0;
        double value = 0;
        Range range;
        Gesture gesture = noGesture; ///< Until the pointer has really moved.
    };

    double span() const { return m_format.softRange.highest - m_format.softRange.lowest; }
    int decimals() const;
    void propose(double value, Gesture gesture);
    void beginTyping(const QString& text);
    void finishTyping(bool accept);

    Format m_format;
    double m_value = 0;
    std::optional<Drag> m_drag;
    QLineEdit* m_editor;
};

} // namespace nacre
