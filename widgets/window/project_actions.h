// The commands that open, save and export a project, and that manage its materials.
#pragma once

#include "core/document/document.h"

class QMenu;

namespace nacre {

class JobRunner;
class Viewport;

class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(QWidget& window, Document& document, const Viewport& viewport, JobRunner& jobs);

    void addOpenActions(QMenu& menu);
    void addSaveActions(QMenu& menu);
    /// New, instance, duplicate, rename and delete.
    const QList<QAction*>& materialActions() const { return m_materialActions; }
    QAction* exportAction() const { return m_export; }

    /// A project's folder, or a material, which opens with its project if that has a nacre.json.
    /// Asks about unsaved edits first.
    void open(const Path& path);
    /// True if no unsaved edit is left that the artist wants kept.
    bool settleUnsavedEdits();

private:
    /// False, after a message, if `action` threw.
    bool attempt(const QString& title, const std::function<void()>& action);
    void addMaterialAction(const QString& text, const QKeySequence& shortcut, const std::function<void()>& action);

    bool save(const std::vector<Path>& files);
    /// Asks first. True if every flow map is as in its file.
    bool savePaint();
    void createBeside(const std::string& suffix, const Material& material);
    void rename();
    void remove();
    void exportProject();

    QWidget& m_window;
    Document& m_document;
    const Viewport& m_viewport;
    JobRunner& m_jobs;
    QList<QAction*> m_materialActions;
    QAction* m_export;
    Path m_lastPack;
};

} // namespace nacre
