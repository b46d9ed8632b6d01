#include "widgets/window/project_actions.h"

#include "core/base/files.h"
#include "core/pack/export.h"
#include "core/variants/budgets.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/jobs/prompts.h"
#include "widgets/theme/text.h"
#include "widgets/variants/export_dialog.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/header_choice.h"
#include "widgets/window/recent_files.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QTimer>

namespace nacre {

struct ProjectActions::Saving {
    explicit Saving(Document& document) : pause(document) {}

    Document::ModifiedPause pause;
    std::set<Path> waiting;
    std::vector<Path> saved;
};

ProjectActions::ProjectActions(QWidget& window, Document& document, const Viewport& viewport, JobRunner& jobs)
    : m_window(window), m_document(document), m_viewport(viewport), m_jobs(jobs),
      m_export(new QAction(tr("&Export Pack…"), this)), m_header(new HeaderChoice(window, document, this)) {
    m_export->setShortcut({Qt::CTRL | Qt::Key_E});
    connect(m_export, &QAction::triggered, this, &ProjectActions::checkBudgets);
    connect(&document, &Document::closing, this, [this] { *m_cancelCheck = true; });
    connect(&document, &Document::opened, this, [this] {
        m_lastPack.clear();
        rememberRecentFile(m_document.openedPath());
    });
    connect(&document, &Document::currentChanged, this,
            [this] { m_export->setEnabled(!m_document.current().file.empty()); });
    connect(&document, &Document::materialChanged, this, [this] { ++m_edits; });
    connect(&document, &Document::flowPainted, this, [this] { ++m_edits; });
    connect(&document, &Document::saveFailed, this, [this](const Diagnostic& problem) {
        m_jobs.report({});
        showError(&m_window, tr("Cannot Save"), problem);
    });
}

ProjectActions::~ProjectActions() {
    *m_cancelCheck = true;
    // The window is going, and can hear nothing more.
    const QSignalBlocker quiet(m_document);
    m_saving.reset();
}

void ProjectActions::addOpenActions(QMenu& menu) {
    const auto openChosen = [this](const QString& chosen) {
        if (!chosen.isEmpty()) {
            open(toPath(chosen));
        }
    };
    menu.addAction(tr("&Open Project Folder…"), QKeySequence::Open, this, [this, openChosen] {
        openChosen(QFileDialog::getExistingDirectory(&m_window, tr("Open a folder of materials, or an empty one"),
                                                     toQt(m_document.project().folder.parent_path())));
    });
    menu.addAction(tr("Open &Material…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, this, [this, openChosen] {
        openChosen(QFileDialog::getOpenFileName(&m_window, tr("Open a material"), toQt(m_document.project().folder),
                                                tr("Materials (*.nmat)")));
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
}

void ProjectActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const Path& path : recentFiles()) {
        if (path != m_document.openedPath() && isTaken(path)) {
            const QString text = QDir::toNativeSeparators(toQt(path));
            menu.addAction(plainMenuText(text), this, [this, path] { open(path); });
        }
    }
    const bool hasAny = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(hasAny ? tr("&Clear This List") : tr("Nothing else yet"), this,
                   [this] {
                       forgetRecentFiles();
                       rememberRecentFile(m_document.openedPath());
                   })
        ->setEnabled(hasAny);
}

void ProjectActions::addSaveActions(QMenu& menu) {
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] {
        std::vector<Path> files{m_document.current().file};
        std::ranges::transform(m_document.alsoSelected(), std::back_inserter(files), &Document::Current::file);
        std::erase_if(files, [&](const Path& file) { return !m_document.isModified(file); });
        save(files, Wait::No);
    });
    menu.addAction(tr("Save &All"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, this,
                   [this] { save(m_document.modifiedFiles(), Wait::No); });
    menu.addSeparator();
    menu.addAction(m_export);
    menu.addAction(m_header);
}

void ProjectActions::open(const Path& path) {
    const Path target = absolutePath(path);
    const int request = ++m_openings;
    if (m_document.project().members.contains(target)) {
        m_document.setCurrent(target);
        return;
    }
    if (!settleUnsavedEdits()) {
        return;
    }
    const QString status = tr("Opening %1…").arg(toQt(target.filename()));
    m_jobs.run(status, tr("Cannot Open That"), [this, target, request, edits = m_edits] {
        return [this, request, edits, read = std::make_shared<Document::Opening>(Document::readOpening(target))] {
            m_jobs.report({});
            // A dialog that has been opened meanwhile is about the project that is there.
            if (request != m_openings || QApplication::activeModalWidget() != nullptr) {
                return;
            }
            if (edits == m_edits && !busy()) {
                // A menu that is up may hold the old project's definitions.
                for (QWidget* popup = QApplication::activePopupWidget(); popup != nullptr && popup->close();) {
                    popup = QApplication::activePopupWidget();
                }
                m_document.open(std::move(*read));
            } else {
                open(read->path);
            }
        };
    });
}

bool ProjectActions::settleUnsavedEdits() {
    return settle(m_document.modifiedFiles());
}

bool ProjectActions::settleEditsOf(const Path& file) {
    if (!settle({file})) {
        return false;
    }
    if (m_document.isModified(file)) {
        m_document.discardEdits(file);
    }
    return true;
}

bool ProjectActions::settle(std::vector<Path> files) {
    if (!continueSaving(Wait::ForAll)) {
        return false;
    }
    std::erase_if(files, [&](const Path& file) { return !m_document.isModified(file); });
    if (files.empty()) {
        return true;
    }
    const QString question = files.size() == 1 ? tr("Save the changes to %1?").arg(toQt(files.front().stem()))
                                               : tr("Save the changes to %1 materials?").arg(files.size());
    const auto answer = ask(m_window, tr("Unsaved Changes"), question, QMessageBox::Save | QMessageBox::Discard);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(files, Wait::ForAll));
}

bool ProjectActions::save(const std::vector<Path>& files, Wait wait) {
    if (!m_saving) {
        m_saving = std::make_unique<Saving>(m_document);
    }
    m_saving->waiting.insert(files.begin(), files.end());
    return continueSaving(wait);
}

bool ProjectActions::continueSaving(Wait wait) {
    const QDeadlineTimer turn(std::chrono::milliseconds(15));
    // Events go on while a question is open, and must find nothing to continue.
    std::unique_ptr<Saving> saving = std::move(m_saving);
    while (saving && !saving->waiting.empty()) {
        if (wait == Wait::No && turn.hasExpired()) {
            m_jobs.report(tr("Saving: %1 to go…").arg(saving->waiting.size()));
            m_saving = std::move(saving);
            QTimer::singleShot(1, this, [this] { continueSaving(Wait::No); });
            return true;
        }
        const Path file = saving->waiting.extract(saving->waiting.begin()).value();
        if (!saveOne(file)) {
            m_jobs.report({});
            return false;
        }
        saving->saved.push_back(file);
    }
    if (wait == Wait::ForAll && !attempt(m_window, tr("Cannot Save"), [this] { m_document.finishSaving(); })) {
        return false;
    }
    if (saving && !saving->saved.empty()) {
        m_jobs.report(saving->saved.size() == 1 ? tr("Saved %1").arg(toQt(saving->saved.front().filename()))
                                                : tr("Saved %1 materials").arg(saving->saved.size()));
    }
    return true;
}

bool ProjectActions::saveOne(const Path& file) {
    const QString question = tr("%1 has been changed outside Nacre. Replace those changes with yours?");
    if (const std::optional<Path> changed = m_document.changedOnDisk(file);
        changed &&
        ask(m_window, tr("Changed on Disk"), question.arg(toQt(*changed)), QMessageBox::Yes) != QMessageBox::Yes) {
        return false;
    }
    // The watcher may have taken it out of the project meanwhile.
    return !m_document.isModified(file) || attempt(m_window, tr("Cannot Save"), [&] { m_document.beginSaving(file); });
}

bool ProjectActions::savePaint() {
    if (!continueSaving(Wait::ForAll)) {
        return false;
    }
    std::vector<Path> files = m_document.modifiedFiles();
    std::erase_if(files, [&](const Path& file) { return !m_document.hasUnsavedPaint(file); });
    const QString question = tr("A pack is made from the saved flow maps. Save the materials that you have painted?");
    return files.empty() || (ask(m_window, tr("Unsaved Strokes"), question, QMessageBox::Save) == QMessageBox::Save &&
                             save(files, Wait::ForAll));
}

Path ProjectActions::choosePack(const QString& title) {
    const Path& folder = m_document.project().folder;
    const Path suggested = m_lastPack.empty() ? (folder / folder.filename()).concat(packExtension) : m_lastPack;
    std::optional<Path> chosen;
    attempt(m_window, tr("Cannot Export"),
            [&] { chosen = askWhereToSave(m_window, title, suggested, tr("Packs (*.npack)")); });
    m_lastPack = chosen.value_or(m_lastPack);
    return chosen.value_or(Path());
}

ExportOptions ProjectActions::exportOptions() const {
    ExportOptions options{{m_viewport.settings().mesh}, {m_viewport.settings().environment}};
    options.sky = m_viewport.settings().lighting.sky;
    options.packsModels = m_document.holdsWholeFolder();
    options.header = m_header->file();
    return options;
}

void ProjectActions::checkBudgets() {
    if (!savePaint()) {
        return;
    }
    *std::exchange(m_cancelCheck, std::make_shared<Cancel>()) = true;
    m_jobs.run(tr("Checking the budgets…"), tr("Cannot Export"),
               [this, project = m_document.project(), cancel = m_cancelCheck] {
                   ProgramCache compiler{std::vector<Target>()};
                   return [this, cancel, problems = budgetProblems(VariantLedger(project), compiler, *cancel)] {
                       m_jobs.report({});
                       if (!*cancel) {
                           hasErrors(problems) ? refuseOverBudget(problems) : exportProject();
                       }
                   };
               });
}

void ProjectActions::refuseOverBudget(const Diagnostics& problems) {
    const Diagnostic& first = *std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    const QString advice = tr("The project is over its budget, so it cannot be exported. "
                              "The Variants tab shows the causes, and what could be saved.");
    const QString cause = toQt(describe({first.severity, first.file.filename(), {}, first.message}));
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("Over Budget"), advice + "\n\n" + cause, QMessageBox::Close, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* show = box->addButton(tr("Show &Variants"), QMessageBox::AcceptRole);
    box->setDefaultButton(show);
    connect(show, &QPushButton::clicked, this, &ProjectActions::variantsWanted);
    box->open();
}

void ProjectActions::exportProject() {
    if (choosePack(tr("Export a pack")).empty()) {
        return;
    }
    const QPointer progress = new ExportDialog(m_lastPack, &m_window);
    progress->show();
    const ExportOptions options = progress->following(exportOptions());
    m_jobs.run(tr("Exporting…"), tr("Cannot Export"),
               [this, project = m_document.project(), file = m_lastPack, options, progress] {
                   return [this, file, progress, header = options.header, result = exportPack(project, file, options)] {
                       m_jobs.report(ExportDialog::summaryOf(file, result), result.problems);
                       if (progress) {
                           progress->showReport(result, header);
                       }
                   };
               });
}

} // namespace nacre
