// The commands that create, rename and remove materials.
#pragma once

#include "core/document/document.h"

class QAction;

namespace nacre {

class Assignments;
class JobRunner;
class TemplateDialog;

class MaterialActions : public QObject {
    Q_OBJECT

public:
    /// `window` owns it, and its dialogs.
    MaterialActions(QWidget& window, Document& document, const Assignments& assignments, JobRunner& jobs);

    /// The first makes a new material, the last acts on all the selected ones, and the rest need just one.
    const QList<QAction*>& all() const { return m_actions; }

private:
    void add(const QString& text, const QKeySequence& shortcut, const std::function<void()>& action);
    void createFromTemplate();
    void createBeside(const std::string& suffix, const Material& material);
    void saveAsTemplate();
    void rename();
    void remove();

    QWidget& m_window;
    Document& m_document;
    const Assignments& m_assignments;
    JobRunner& m_jobs;
    QList<QAction*> m_actions;
    TemplateDialog* m_templates = nullptr; ///< Kept once made, with its pictures.
};

} // namespace nacre
