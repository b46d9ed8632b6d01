#include "widgets/controls/note.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace nacre {
namespace {

constexpr QSize iconSize{14, 14};

} // namespace

Note::Content Note::about(const Diagnostics& problems) {
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        lines.push_back(capitalised(toQt(problem.message)));
    }
    lines.removeDuplicates();
    return lines.empty() ? Content() : Content{lines.join('\n'), hasErrors(problems) ? Tone::Error : Tone::Warning};
}

Note::Note(QWidget* parent) : QWidget(parent) {
    hide();
}

void Note::makeParts() {
    m_icon = new QLabel;
    m_icon->setFixedSize(iconSize);
    m_text = plainLabel({}, "note");
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word, such as a path, must not widen the panel.
    m_text->setMinimumWidth(1);
    m_action = new QPushButton;
    m_action->setObjectName("remedy");
    m_action->setFocusPolicy(Qt::TabFocus);
    m_action->setMinimumWidth(1);
    connect(m_action, &QPushButton::clicked, this, &Note::actionClicked);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(5, 4, 6, 3);
    layout->setSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_icon, 0, 0, Qt::AlignTop);
    layout->addWidget(m_text, 0, 1);
    layout->addWidget(m_action, 1, 1, Qt::AlignLeft);
}

void Note::setContent(const Content& content) {
    if (std::exchange(m_content, content) == content) {
        return;
    }
    if (m_text == nullptr) {
        makeParts();
    }
    const char* icon = content.tone == Tone::Error ? "error" : content.tone == Tone::Warning ? "warning" : "remark";
    m_icon->setPixmap(theme::icon(icon).pixmap(iconSize, devicePixelRatio()));
    m_text->setText(content.text);
    m_text->setEnabled(content.tone != Tone::Quiet);
    m_action->setText(plainMenuText(content.action));
    m_action->setAccessibleName(content.action);
    m_action->setVisible(!content.action.isEmpty());
    setAccessibleName(content.text);
    setVisible(!content.text.isEmpty());
}

} // namespace nacre
