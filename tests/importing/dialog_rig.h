// The import dialog that is open over an editor, driven through the window system's events.
#pragma once

#include "tests/gui/clicks.h"
#include "tests/gui/editor_rig.h"
#include "widgets/import/import_dialog.h"

#include <QPointer>
#include <QPushButton>

namespace nacre::test {

class DialogRig {
public:
    explicit DialogRig(EditorRig& editor) : dialog(&editor.find<ImportDialog>()), m_editor(editor) { settle(); }

    void settle() const {
        if (!QTest::qWaitFor([&] { return !dialog->busy(); }, patienceMilliseconds) ||
            !QTest::qWaitForWindowExposed(dialog.data(), patienceMilliseconds)) {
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
