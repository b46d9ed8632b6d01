// A number that is dragged sideways, or clicked and typed, as arithmetic if need be.
#pragma once

#include "core/document/document.h"
#include "widgets/controls/arithmetic.h"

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
        bool wholeSteps = false; ///< Dragging and the arrow keys land on whole numbers. A fraction can still be typed.
    };

    explicit ScrubField(Format format);

    double value() const { return m_value; }
    /// `mixed` says that it stands for several numbers that differ, of which `value` is one.
    void setValue(double value, bool mixed = false);
    void setRanges(const Range& soft, const Range& hard);
    /// As it is shown.
    QString text() const;
    /// What `change` makes of `current`, within the valid range.
    double changed(double current, const NumberChange& change) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(double value, nacre::Gesture gesture);
    /// The same edit, for one who applies it to several numbers.
    void changeWanted(const nacre::NumberChange& change, nacre::Gesture gesture);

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
    void propose(const NumberChange& change, Gesture gesture);
    void step(int direction, bool fine);
    /// With no `text`, on the present value.
    void beginTyping(const QString& text = {});
    /// False, and no edit, if the text makes no sense.
    bool applyTyped();
    void endTyping();
    void refuseTyped();

    Format m_format;
    double m_value = 0;
    bool m_mixed = false;
    bool m_showsRefusal = false;
    std::optional<Drag> m_drag;
    QLineEdit* m_editor = nullptr; ///< Made when it is first needed.
};

} // namespace nacre
