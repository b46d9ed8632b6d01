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
    /// Gives the game the viewport's mesh and environment.
    QAction& sendAction() { return m_send; }
    /// For the status bar. It shows while there is something to send.
    QToolButton& sendButton() { return *m_sendButton; }
    ExportOnChange& link() { return m_link; }
    /// For when the viewport may have changed.
    void compareScenes();

private:
    void toggle();
    void showState();

    ProjectActions& m_actions;
    ExportOnChange m_link;
    QAction m_switch;
    QAction m_send;
    QToolButton* m_sendButton;
};

} // namespace nacre
