// Commands that belong to one widget.
#pragma once

#include <QAction>
#include <QWidget>

namespace nacre {

/// The keys work while `widget` itself has the focus, so controls that lie on it keep theirs. The window lists them.
inline QAction* addKeyAction(QWidget& widget, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& run = {}) {
    QAction* action = run ? widget.addAction(text, &widget, run) : widget.addAction(text);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

} // namespace nacre
