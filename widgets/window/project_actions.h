// The commands that open, save and export a project.
#pragma once

#include "core/document/document.h"

#include <atomic>

class QMenu;

namespace nacre {

class HeaderChoice;
class JobRunner;
class Viewport;
struct ExportOptions;

class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(QWidget& window, Document& document, const Viewport& viewport, JobRunner& jobs);
    ~ProjectActions() override;

    void addOpenActions(QMenu& menu);
    void addSaveActions(QMenu& menu);
    QAction* exportAction() const { return m_export; }
    /// Asks where a pack is to go. Empty if the artist cancels.
    Path choosePack(const QString& title);
    /// With the viewport's mesh and environment, and the header that was chosen.
    ExportOptions exportOptions() const;

    /// A project's folder, or a material, which opens with its project if that has a nacre.json.
    /// Asks about unsaved edits first.
    void open(const Path& path);
    /// True if no unsaved edit is left that the artist wants kept.
    bool settleUnsavedEdits();
    /// The same for one material, whose edits are then saved or gone.
    bool settleEditsOf(const Path& file);

Q_SIGNALS:
    /// To see why the project is over a budget.
    void variantsWanted();

private:
    enum class Wait { ForFlowMaps, No };

    void fillRecentMenu(QMenu& menu);
    bool settle(std::vector<Path> files);
    bool save(const std::vector<Path>& files, Wait wait);
    bool finishSaving();
    /// Asks first. True if every flow map is as in its file.
    bool savePaint();
    /// Goes on to `exportProject` unless one is exceeded.
    void checkBudgets();
    void refuseOverBudget(const Diagnostics& problems);
    void exportProject();

    QWidget& m_window;
    Document& m_document;
    const Viewport& m_viewport;
    JobRunner& m_jobs;
    QAction* m_export;
    HeaderChoice* m_header;
    Path m_lastPack;
    /// Ends the latest check of the budgets.
    std::shared_ptr<std::atomic<bool>> m_cancelCheck = std::make_shared<std::atomic<bool>>();
};

} // namespace nacre
