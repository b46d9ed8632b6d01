// The import dialog that is open over an editor, driven through the window system's events.
#pragma once

#include "tests/gui/editor_rig.h"
#include "widgets/import/import_dialog.h"

#include <QPointer>
#include <QPushButton>
#include <QWindow>

namespace nacre::test {

/// In whatever window the widget has.
inline void clickOn(const QWidget& widget, std::optional<QPoint> point = {}) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), point.value_or(widget.rect().center())));
}

/// The first visible one with that text, or that accessible name.
template <typename Widget = QAbstractButton>
Widget& named(const QWidget& scope, const QString& name) {
    for (Widget* widget : scope.findChildren<Widget*>()) {
        if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name)) {
            return *widget;
        }
    }
    throw std::logic_error("no widget is named " + name.toStdString());
}

class DialogRig {
public:
    explicit DialogRig(EditorRig& editor) : dialog(&editor.find<ImportDialog>()), m_editor(editor) { settle(); }

    void settle() const {
        constexpr int patienceMilliseconds = 120'000;
        if (!QTest::qWaitFor([&] { return !dialog->busy(); }, patienceMilliseconds) ||
            !QTest::qWaitForWindowExposed(dialog.data())) {
            throw std::runtime_error("the import dialog never came to rest");
        }
        QTest::qWait(20);
    }

    QPushButton& importButton() const { return *dialog->findChild<QPushButton*>("primary"); }

    void import() const {
        clickOn(importButton());
        m_editor.settle();
    }

    QPointer<ImportDialog> dialog;

private:
    EditorRig& m_editor;
};

} // namespace nacre::test
