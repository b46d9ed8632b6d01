#include "widgets/theme/focus_ring.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>

namespace nacre::theme {
namespace {

constexpr const char* ringName = "focusRing";

/// It lies over its parent, so it moves, hides and ends with that.
class FocusRing final : public QWidget {
public:
    FocusRing(QWidget& control, Qt::FocusReason reason) : QWidget(&control), m_reason(reason) {
        setObjectName(ringName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(control.rect());
        show();
    }

    Qt::FocusReason reason() const { return m_reason; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // The dark line keeps the ring apart from a control of its own colour.
        for (const auto& [color, inset] : {std::pair(canvas, 1.5), std::pair(accent, 0.5)}) {
            painter.setPen(color);
            painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), cornerRadius, cornerRadius);
        }
    }

private:
    Qt::FocusReason m_reason;
};

bool isWorkedBy(const QObject& control, const QKeyEvent& key) {
    return key.keyCombination() == QKeyCombination(Qt::Key_Space) &&
           (control.inherits("QAbstractButton") || control.inherits("QComboBox"));
}

class FocusWatcher final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
            follow(*static_cast<QWidget*>(watched), static_cast<QFocusEvent*>(event)->reason());
        } else if (event->type() == QEvent::MouseButtonPress) {
            delete m_ring;
        } else if (event->type() == QEvent::Resize && m_ring && watched == m_ring->parent()) {
            m_ring->setGeometry(m_ring->parentWidget()->rect());
        } else if (event->type() == QEvent::ShortcutOverride && m_ring && watched == m_ring->parent() &&
                   isWorkedBy(*watched, *static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        return false;
    }

private:
    void follow(QWidget& control, Qt::FocusReason reason) {
        if (!control.hasFocus() || reason == Qt::PopupFocusReason || (m_ring && m_ring->parent() == &control)) {
            return;
        }
        delete m_ring;
        // A dialog that opens gives Tab as the reason too, but has not set the attribute.
        const bool isByKey =
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::ShortcutFocusReason;
        if (isByKey && control.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            m_ring = new FocusRing(control, reason);
        }
    }

    QPointer<FocusRing> m_ring;
};

} // namespace

void outlineKeyboardFocus(QApplication& application) {
    application.installEventFilter(new FocusWatcher(&application));
}

bool wasTabbedTo(const QWidget& widget) {
    const auto* ring = dynamic_cast<FocusRing*>(widget.findChild<QWidget*>(ringName, Qt::FindDirectChildrenOnly));
    return ring != nullptr && ring->reason() != Qt::ShortcutFocusReason;
}

} // namespace nacre::theme
