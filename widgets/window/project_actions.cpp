#include "widgets/window/project_actions.h"

#include "core/base/files.h"
#include "core/pack/export.h"
#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/job_runner.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>

namespace nacre {
namespace {

QMessageBox::StandardButton ask(QWidget& window, const QString& title, const QString& question,
                                QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::NoIcon, title, question, answers | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

ProjectActions::ProjectActions(QWidget& window, Document& document, const Viewport& viewport, JobRunner& jobs)
    : m_window(window), m_document(document), m_viewport(viewport), m_jobs(jobs),
      m_export(new QAction(tr("&Export Pack…"), this)) {
    addMaterialAction(tr("&New Material"), QKeySequence::New, [this] { m_document.create("material", {}); });
    addMaterialAction(tr("New &Instance"), {}, [this] { createBeside("-instance", {m_document.current().file}); });
    addMaterialAction(tr("&Duplicate"), {Qt::CTRL | Qt::Key_D},
                      [this] { createBeside("-copy", m_document.current().own); });
    addMaterialAction(tr("&Rename…"), {Qt::Key_F2}, [this] { rename(); });
    addMaterialAction(tr("Move to &Trash…"), {}, [this] { remove(); });
    m_export->setShortcut({Qt::CTRL | Qt::Key_E});
    connect(m_export, &QAction::triggered, this, &ProjectActions::exportProject);
    connect(&document, &Document::opened, this, [this] { m_lastPack.clear(); });
    connect(&document, &Document::currentChanged, this, [this] {
        for (QAction* action : m_materialActions.mid(1)) {
            action->setEnabled(m_document.current().readable);
        }
        m_materialActions.back()->setEnabled(!m_document.current().file.empty());
        m_export->setEnabled(!m_document.current().file.empty());
    });
}

void ProjectActions::addMaterialAction(const QString& text, const QKeySequence& shortcut,
                                       const std::function<void()>& action) {
    auto* item = m_materialActions.emplace_back(new QAction(text, this));
    item->setShortcut(shortcut);
    connect(item, &QAction::triggered, this, [this, item, action] { attempt(item->toolTip(), action); });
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
    menu.addAction(tr("Open &Material…"), this, [this, openChosen] {
        openChosen(QFileDialog::getOpenFileName(&m_window, tr("Open a material"), toQt(m_document.project().folder),
                                                tr("Materials (*.nmat)")));
    });
}

void ProjectActions::addSaveActions(QMenu& menu) {
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] {
        if (const Path file = m_document.current().file; m_document.isModified(file)) {
            save({file});
        }
    });
    menu.addAction(tr("Save &All"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, this,
                   [this] { save(m_document.modifiedFiles()); });
    menu.addSeparator();
    menu.addAction(m_export);
}

bool ProjectActions::attempt(const QString& title, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        showError(&m_window, title, error.diagnostic());
        return false;
    }
}

void ProjectActions::open(const Path& path) {
    const Path target = absolutePath(path);
    if (m_document.project().members.contains(target)) {
        m_document.setCurrent(target);
    } else if (settleUnsavedEdits()) {
        attempt(tr("Cannot Open That"), [&] { m_document.open(target); });
    }
}

bool ProjectActions::settleUnsavedEdits() {
    const std::vector<Path> files = m_document.modifiedFiles();
    if (files.empty()) {
        return true;
    }
    const QString question = files.size() == 1 ? tr("Save the changes to %1?").arg(toQt(files.front().stem()))
                                               : tr("Save the changes to %1 materials?").arg(files.size());
    const auto answer = ask(m_window, tr("Unsaved Changes"), question, QMessageBox::Save | QMessageBox::Discard);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(files));
}

bool ProjectActions::save(const std::vector<Path>& files) {
    for (const Path& file : files) {
        const QString question = tr("%1 has been changed outside Nacre. Replace those changes with yours?");
        if (const std::optional<Path> changed = m_document.changedOnDisk(file);
            changed &&
            ask(m_window, tr("Changed on Disk"), question.arg(toQt(*changed)), QMessageBox::Yes) != QMessageBox::Yes) {
            return false;
        }
        if (!attempt(tr("Cannot Save"), [&] { m_document.save(file); })) {
            return false;
        }
        m_jobs.report(tr("Saved %1").arg(toQt(file.filename())));
    }
    return true;
}

void ProjectActions::createBeside(const std::string& suffix, const Material& material) {
    m_document.create(m_document.project().nameOf(m_document.current().file) + suffix, Material(material));
}

void ProjectActions::rename() {
    const Path file = m_document.current().file;
    const QString name =
        QInputDialog::getText(&m_window, tr("Rename"), tr("The game asks for a material by this name:"),
                              QLineEdit::Normal, toQt(file.stem()))
            .trimmed();
    if (!name.isEmpty() && name != toQt(file.stem())) {
        m_document.rename(file, name.toStdString());
    }
}

void ProjectActions::remove() {
    const Path file = m_document.current().file;
    const QString question = tr("Move %1 to the trash? Its textures stay.").arg(toQt(file.filename()));
    if (ask(m_window, tr("Move to Trash"), question, QMessageBox::Yes) == QMessageBox::Yes) {
        m_document.remove(file);
    }
}

bool ProjectActions::savePaint() {
    std::vector<Path> files = m_document.modifiedFiles();
    std::erase_if(files, [&](const Path& file) { return !m_document.hasUnsavedPaint(file); });
    const QString question = tr("A pack is made from the saved flow maps. Save the materials that you have painted?");
    return files.empty() ||
           (ask(m_window, tr("Unsaved Strokes"), question, QMessageBox::Save) == QMessageBox::Save && save(files));
}

void ProjectActions::exportProject() {
    if (!savePaint()) {
        return;
    }
    const Path& folder = m_document.project().folder;
    QFileDialog dialog(&m_window, tr("Export a pack"), {}, tr("Packs (*.npack)"));
    const Path suggested = m_lastPack.empty() ? (folder / folder.filename()).concat(packExtension) : m_lastPack;
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("npack");
    dialog.setDirectory(toQt(suggested.parent_path()));
    dialog.selectFile(toQt(suggested.filename()));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_lastPack = toPath(dialog.selectedFiles().front());
    const ExportOptions options{{m_viewport.settings().mesh}, {m_viewport.settings().environment}};
    m_jobs.run(tr("Exporting…"), tr("Cannot Export"),
               [this, project = m_document.project(), file = m_lastPack, options] {
                   return [this, file, result = exportPack(project, file, options)] {
                       const QString done = tr("Exported %1: %2 programs, %3")
                                                .arg(toQt(file.filename()), QString::number(result.programs),
                                                     QLocale().formattedDataSize(static_cast<qint64>(result.bytes), 1,
                                                                                 QLocale::DataSizeSIFormat));
                       m_jobs.report(hasErrors(result.problems) ? tr("Nothing was exported. Problems says why.") : done,
                                     result.problems);
                   };
               });
}

} // namespace nacre
