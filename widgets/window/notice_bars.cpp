#include "widgets/window/notice_bars.h"

#include "core/document/autosave.h"
#include "widgets/controls/elided_label.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nacre {

NoticeBar::NoticeBar() : m_message(new ElidedLabel), m_keep(new QPushButton), m_giveUp(new QPushButton) {
    constexpr int iconSide = 16;
    setObjectName("noticeBar");
    setAttribute(Qt::WA_StyledBackground);
    auto* icon = new QLabel;
    icon->setPixmap(theme::icon("warning").pixmap(iconSide));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(icon);
    row->addWidget(m_message, 1);
    for (QPushButton* button : {m_keep, m_giveUp}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    hide();
}

ConflictBar::ConflictBar(Document& document) {
    m_keep->setText(tr("Keep Mine"));
    m_keep->setToolTip(tr("The file stays as it is until you save"));
    connect(m_keep, &QPushButton::clicked, &document, [&document] { document.keepMine(document.current().file); });
    connect(m_giveUp, &QPushButton::clicked, &document,
            [&document] { document.takeTheirs(Path(document.current().file)); });
    for (const auto signal : {&Document::conflictsChanged, &Document::currentChanged}) {
        connect(&document, signal, this, [this, &document] { follow(document); });
    }
}

void ConflictBar::follow(const Document& document) {
    const DiskMaterial* theirs = document.conflictOf(document.current().file);
    if (theirs != nullptr) {
        const QString name = toQt(theirs->file.filename());
        const bool isUnreadable = theirs->stamp.exists && !theirs->material;
        m_message->setText(theirs->material ? tr("%1 was changed outside Nacre, and has unsaved edits here.").arg(name)
                           : isUnreadable ? tr("%1 was changed outside Nacre, and cannot be read now.").arg(name)
                                          : tr("%1 was removed outside Nacre, and has unsaved edits here.").arg(name));
        m_message->setToolTip(isUnreadable ? plainToolTip(toQt(describe(theirs->failure))) : QString());
        m_giveUp->setText(theirs->material ? tr("Load Theirs") : tr("Discard Mine"));
        m_giveUp->setToolTip(theirs->material ? tr("Undo brings your edits back") : QString());
        m_giveUp->setVisible(!isUnreadable);
    }
    setVisible(theirs != nullptr);
}

RecoveryBar::RecoveryBar(Autosave& autosave, const Document& document) {
    m_keep->setText(tr("Recover"));
    m_keep->setToolTip(tr("They come back as unsaved edits, which you can undo"));
    m_giveUp->setText(tr("Discard"));
    connect(m_keep, &QPushButton::clicked, this, [this, &autosave, &document] {
        const std::vector<Path> files = autosave.recoverable();
        const auto edited = std::ranges::find_if(files, [&](const Path& file) { return document.isModified(file); });
        const QString question = tr("You have edited %1 since. Put the recovered edits in the place of those?");
        if (edited == files.end() ||
            ask(*window(), m_keep->text(), question.arg(toQt(edited->stem())), QMessageBox::Yes) == QMessageBox::Yes) {
            autosave.recover();
        }
    });
    connect(m_giveUp, &QPushButton::clicked, &autosave, &Autosave::discardRecoverable);
    connect(&autosave, &Autosave::recoverableChanged, this, [this, &autosave] {
        QStringList names;
        for (const Path& file : autosave.recoverable()) {
            names.push_back(toQt(file.stem()));
        }
        const QString what = names.size() == 1 ? names.front() : tr("%1 materials").arg(names.size());
        m_message->setText(tr("Nacre stopped with unsaved edits to %1.").arg(what));
        m_message->setToolTip(plainToolTip(names.join(", ")));
        setVisible(!names.empty());
    });
}

} // namespace nacre
