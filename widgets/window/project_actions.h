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
    /// Asks about unsaved edits first, and then reads it in the background.
    void open(const Path& path);
    /// True if no unsaved edit is left that the artist wants kept.
    bool settleUnsavedEdits();
    /// The same for one material, whose edits are then saved or gone.
    bool settleEditsOf(const Path& file);
    /// Whether materials wait for their turn to be saved.
    bool busy() const { return m_saving != nullptr; }

Q_SIGNALS:
    /// To see why the project is over a budget.
    void variantsWanted();

private:
    enum class Wait { ForAll, No };
    struct Saving;

    void fillRecentMenu(QMenu& menu);
    bool settle(std::vector<Path> files);
    bool save(const std::vector<Path>& files, Wait wait);
    /// Without waiting, it saves for a moment, and goes on after the window has had its turn.
    bool continueSaving(Wait wait);
    bool saveOne(const Path& file);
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
    std::unique_ptr<Saving> m_saving;
    int m_openings = 0; ///< Counts requests, since only the last is followed.
    int m_edits = 0;    ///< Counts them, to tell whether one was made while a project was read.
};

} // namespace nacre
