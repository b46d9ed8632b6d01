#include "widgets/window/live_link_button.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/window/project_actions.h"

#include <QDir>

namespace nacre {

LiveLinkButton::LiveLinkButton(Document& document, ProjectActions& actions)
    : m_actions(actions), m_link(document, [&actions] { return actions.exportOptions(); }),
      m_switch(tr("Export on &Change")), m_send(tr("Sen&d Scene to Game")), m_sendButton(new QToolButton(this)) {
    setObjectName("liveLink");
    setAccessibleName(tr("Export on change"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    setCheckable(true);
    m_switch.setCheckable(true);
    m_switch.setShortcut({Qt::CTRL | Qt::ALT | Qt::Key_E});
    m_send.setShortcut({Qt::CTRL | Qt::SHIFT | Qt::Key_E});
    m_send.setIconText(tr("Send scene"));
    m_send.setToolTip(tr("The game has another mesh or environment than the viewport. Give it these (Ctrl+Shift+E)"));
    m_sendButton->setObjectName("sendScene");
    m_sendButton->setDefaultAction(&m_send);
    m_sendButton->setFocusPolicy(Qt::TabFocus);
    connect(&m_send, &QAction::triggered, &m_link, &ExportOnChange::sendScene);
    connect(this, &QToolButton::clicked, this, &LiveLinkButton::toggle);
    connect(&m_switch, &QAction::triggered, this, &LiveLinkButton::toggle);
    connect(&m_link, &ExportOnChange::stateChanged, this, &LiveLinkButton::showState);
    showState();
}

void LiveLinkButton::toggle() {
    m_link.setPack(m_link.pack().empty() ? m_actions.choosePack(tr("Choose the pack that the game reads")) : Path());
}

void LiveLinkButton::compareScenes() {
    m_send.setEnabled(m_link.canSendScene());
    m_sendButton->setVisible(m_send.isEnabled());
}

void LiveLinkButton::showState() {
    compareScenes();
    using State = ExportOnChange::State;
    const State state = m_link.state();
    const QString pack = QDir::toNativeSeparators(toQt(m_link.pack()));
    const auto error = std::ranges::find(m_link.problems(), Severity::Error, &Diagnostic::severity);
    // A failure stays in sight until an export succeeds.
    const bool hasFailed = error != m_link.problems().end();
    QString detail;
    if (state == State::Off) {
        detail = tr("Export the pack after every change, so that a running game follows your edits (Ctrl+Alt+E)");
        setIcon(theme::icon("link-off"));
    } else if (hasFailed) {
        detail = tr("The game keeps the last good pack, since the export to %1 failed: %2")
                     .arg(pack, toQt(describe(*error)));
        setIcon(theme::icon("error"));
    } else if (state == State::Exporting) {
        detail = tr("Exporting to %1…").arg(pack);
        setIcon(theme::icon("link-busy"));
    } else {
        detail = tr("%1 is up to date. Strokes on a flow map follow when you save them.").arg(pack);
        setIcon(theme::icon("link-on"));
    }
    setText(hasFailed ? tr("Live link failed") : tr("Live link"));
    setToolTip(plainToolTip(detail));
    setAccessibleDescription(detail);
    setChecked(state != State::Off);
    m_switch.setChecked(state != State::Off);
}

} // namespace nacre
