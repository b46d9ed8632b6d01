#include "widgets/scene/saved_chooser.h"

#include "core/document/document.h"
#include "widgets/controls/still_combo_box.h"
#include "widgets/jobs/prompts.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/scene_history.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace nacre {

SavedChooser::SavedChooser(const Document& document, SceneHistory& history, Kind kind)
    : m_document(document), m_history(history), m_kind(std::move(kind)), m_list(new StillComboBox),
      m_erase(theme::iconButton("clear", tr("Delete %1").arg(m_kind.noun))), m_problem(plainLabel({}, "dim")) {
    QToolButton* add = theme::iconButton("add", tr("Save %1").arg(m_kind.noun));
    m_list->setAccessibleName(m_kind.noun);
    m_list->setPlaceholderText(tr("Not saved"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setMaxVisibleItems(20);
    m_problem->setWordWrap(true);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout;
    line->addWidget(m_list, 1);
    line->addWidget(add);
    line->addWidget(m_erase);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(line);
    column->addWidget(m_problem);

    connect(m_list, &QComboBox::activated, this, [this] {
        m_history.record([this] { choose(m_list->currentData().toString().toStdString()); }, noGesture,
                         tr("Use “%1”").arg(m_list->currentText()));
    });
    connect(add, &QToolButton::clicked, this, &SavedChooser::save);
    connect(m_erase, &QToolButton::clicked, this, &SavedChooser::erase);
    connect(&document, &Document::opened, this, &SavedChooser::reload);
    connect(&history, &SceneHistory::setupsChanged, this, &SavedChooser::reload);
}

void SavedChooser::showEvent(QShowEvent*) {
    reload();
}

void SavedChooser::reload() {
    m_own = {};
    m_problem->hide();
    try {
        m_own = loadSetups(m_document.project().folder);
    } catch (const Error& error) {
        Diagnostic problem = error.diagnostic();
        problem.file = problem.file.filename();
        m_problem->setText(toQt(describe(problem)));
        m_problem->show();
    }
    m_all = withBuiltIn(m_own);
    m_list->clear();
    for (const std::string& name : m_kind.names(m_own)) {
        m_list->addItem(toQt(name), toQt(name));
    }
    if (m_list->count() > 0) {
        m_list->insertSeparator(m_list->count());
    }
    for (const std::string& name : m_kind.names(builtInSetups())) {
        if (!isOwn(name)) {
            m_list->addItem(capitalised(translated(TextSource::Setups, name)), toQt(name));
        }
    }
    refresh();
}

void SavedChooser::refresh() {
    std::vector<std::string> inUse = m_kind.names(m_all);
    std::erase_if(inUse, [this](const std::string& name) { return !m_kind.isInUse(m_all, name); });
    std::ranges::stable_partition(inUse, [this](const std::string& name) { return name == m_chosen; });
    m_list->setCurrentIndex(inUse.empty() ? -1 : m_list->findData(toQt(inUse.front())));
    m_erase->setEnabled(!inUse.empty() && isOwn(inUse.front()));
}

void SavedChooser::choose(const std::string& name) {
    m_chosen = name;
    m_kind.use(m_all, name);
    refresh();
}

void SavedChooser::save() {
    const QString title = tr("Save %1").arg(m_kind.noun);
    const QString typed = QInputDialog::getText(this, title, tr("Name it. It is saved with the project."),
                                                QLineEdit::Normal, isOwn(m_chosen) ? toQt(m_chosen) : QString());
    const std::string name = typed.simplified().toStdString();
    reload();
    if (name.empty() ||
        (isOwn(name) && ask(*this, title, tr("Replace “%1”?").arg(toQt(name)), QMessageBox::Yes) != QMessageBox::Yes)) {
        return;
    }
    const auto store = [&](Setups& setups) {
        m_kind.storePresent(setups, name);
    };
    // The file's numbers are rounded.
    const auto useStored = [&] {
        if (isOwn(name)) {
            choose(name);
        }
    };
    attempt(*this, title, [&] { m_history.recordSaving(tr("Save “%1”").arg(toQt(name)), store, useStored); });
}

void SavedChooser::erase() {
    const QString title = tr("Delete %1").arg(m_kind.noun);
    const QString name = m_list->currentData().toString();
    const auto drop = [&](Setups& setups) {
        m_kind.erase(setups, name.toStdString());
    };
    if (ask(*this, title, tr("Delete “%1” from the project?").arg(name), QMessageBox::Yes) == QMessageBox::Yes) {
        attempt(*this, title, [&] { m_history.recordSaving(tr("Delete “%1”").arg(name), drop); });
    }
}

bool SavedChooser::isOwn(const std::string& name) const {
    return std::ranges::count(m_kind.names(m_own), name) > 0;
}

} // namespace nacre
