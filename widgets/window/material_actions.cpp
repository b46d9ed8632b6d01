#include "widgets/window/material_actions.h"

#include "core/document/assignments.h"
#include "core/material/material_file.h"
#include "widgets/jobs/job_runner.h"
#include "widgets/jobs/prompts.h"
#include "widgets/library/template_dialog.h"
#include "widgets/theme/text.h"

#include <QAction>
#include <QInputDialog>

namespace nacre {

MaterialActions::MaterialActions(QWidget& window, Document& document, const Assignments& assignments, JobRunner& jobs)
    : QObject(&window), m_window(window), m_document(document), m_assignments(assignments), m_jobs(jobs) {
    add(tr("&New Material…"), QKeySequence::New, [this] { createFromTemplate(); });
    add(tr("New &Instance"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { createBeside("-instance", {m_document.current().file}); });
    add(tr("&Duplicate"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
        [this] { createBeside("-copy", m_document.current().own); });
    add(tr("Save as Te&mplate"), {}, [this] { saveAsTemplate(); });
    add(tr("&Rename…"), {Qt::Key_F2}, [this] { rename(); });
    add(tr("Move to &Trash…"), {}, [this] { remove(); });
    const auto followSelection = [this] {
        for (QAction* action : m_actions.mid(1)) {
            action->setEnabled(m_document.current().readable && m_document.alsoSelected().empty());
        }
        m_actions.back()->setEnabled(!m_document.current().file.empty());
    };
    connect(&document, &Document::currentChanged, this, followSelection);
    connect(&document, &Document::selectionChanged, this, followSelection);
}

void MaterialActions::add(const QString& text, const QKeySequence& shortcut, const std::function<void()>& action) {
    auto* item = m_actions.emplace_back(new QAction(text, this));
    item->setShortcut(shortcut);
    connect(item, &QAction::triggered, this, [this, item, action] { attempt(m_window, item->toolTip(), action); });
}

void MaterialActions::createFromTemplate() {
    if (m_templates == nullptr) {
        m_templates = new TemplateDialog(m_window);
    }
    Diagnostics problems;
    m_templates->offer(loadTemplates(m_document.project().folder, problems), m_document.project());
    if (!problems.empty()) {
        m_jobs.report(tr("A template could not be read. Problems says why."), problems);
    }
    if (m_templates->exec() == QDialog::Accepted) {
        m_document.create(m_templates->name(), m_templates->chosen().material);
    }
}

void MaterialActions::createBeside(const std::string& suffix, const Material& material) {
    m_document.create(m_document.project().nameOf(m_document.current().file) + suffix, Material(material));
}

void MaterialActions::saveAsTemplate() {
    const Path file = templateFolderOf(m_document.project().folder) / m_document.current().file.filename();
    const Material material = m_document.current().resolved;
    const QString name = toQt(file.stem());
    if (!isTaken(file) || ask(m_window, tr("Save as Template"), tr("Replace the template %1?").arg(name),
                              QMessageBox::Yes) == QMessageBox::Yes) {
        saveMaterial(material, file);
        m_jobs.report(tr("New Material now offers %1").arg(name));
    }
}

void MaterialActions::rename() {
    const Path file = m_document.current().file;
    const QString name =
        QInputDialog::getText(&m_window, tr("Rename"), tr("The game asks for a material by this name:"),
                              QLineEdit::Normal, toQt(file.stem()))
            .trimmed();
    // It may have gone from disk while the question was open.
    if (!name.isEmpty() && name != toQt(file.stem()) && m_document.project().members.contains(file)) {
        m_document.rename(file, name.toStdString());
    }
}

void MaterialActions::remove() {
    std::vector<Path> files{m_document.current().file};
    std::ranges::transform(m_document.alsoSelected(), std::back_inserter(files), &Document::Current::file);
    m_document.requireNoOtherInstances(files);
    QString question = files.size() == 1
                           ? tr("Move %1 to the trash? Its textures stay.").arg(toQt(files.front().filename()))
                           : tr("Move the %1 selected materials to the trash? Their textures stay.").arg(files.size());
    const std::set<Path> leaving(files.begin(), files.end());
    QStringList models;
    for (const Assignment& assignment : m_assignments.all()) {
        if (std::ranges::any_of(assignment.materials,
                                [&](const auto& part) { return leaving.contains(part.second); })) {
            models.push_back(toQt(assignment.model.filename()));
        }
    }
    if (!models.empty()) {
        question +=
            "\n\n" + tr("Parts of %1 will then need another material.").arg(QLocale().createSeparatedList(models));
    }
    if (ask(m_window, tr("Move to Trash"), question, QMessageBox::Yes) == QMessageBox::Yes) {
        // Some may have gone from disk while the question was open.
        std::erase_if(files, [this](const Path& file) { return !m_document.project().members.contains(file); });
        m_document.remove(files);
    }
}

} // namespace nacre
