// The switch for "export on change", and the button in the status bar that shows how it is going.
#pragma once

#include "core/live/export_on_change.h"

#include <QAction>
#include <QToolButton>

namespace nacre {

class ProjectActions;

class LiveLinkButton : public QToolButton {
    Q_OBJECT

public:
    LiveLinkButton(Document& document, ProjectActions& actions);

    /// For a menu. Switching it on asks for the pack's file.
    QAction& switchAction() { return m_switch; }
    ExportOnChange& link() { return m_link; }

private:
    void toggle();
    void showState();

    ProjectActions& m_actions;
    ExportOnChange m_link;
    QAction m_switch;
};

} // namespace nacre
