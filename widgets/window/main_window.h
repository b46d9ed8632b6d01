// The editor's window: it arranges the panels around one document, and connects them.
#pragma once

#include "core/document/analysis.h"
#include "core/document/autosave.h"
#include "core/document/disk_watcher.h"
#include "widgets/controls/texture_thumbnail.h"
#include "widgets/jobs/job_runner.h"

#include <QMainWindow>

namespace nacre {

class DockLayout;
class FeaturePanel;
class FileDrop;
class FlowPainter;
class GraphView;
class LibraryPanel;
class LiveLinkButton;
class MaterialActions;
class MaterialTabs;
class ModelCanvas;
class ProblemsPanel;
class ProjectActions;
class VariantsPanel;
class Viewport;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `document` has no project yet, and outlives the window.
    explicit MainWindow(Document& document);

    /// Whether a picture, a count or a job is still to come.
    bool busy() const;

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeDocks();
    QWidget* makeScenePanel();
    void makeFlowPainter();
    void makeStrips();
    void makeMenus();
    void makeStatusBar();
    void showSavings();
    void connectProblems();
    void connectDisk();
    void connectLiveLink();
    void updateTitle();

    Document& m_document;
    Analysis m_analysis;
    Autosave m_autosave;
    DiskWatcher m_watcher;
    TextureThumbnails m_thumbnails;
    JobRunner m_jobs;
    Viewport* m_viewport;
    ProjectActions* m_actions;
    MaterialActions* m_materialActions;
    MaterialTabs* m_tabs;
    DockLayout* m_docks;
    FileDrop* m_drop;
    LibraryPanel* m_library;
    FeaturePanel* m_features;
    GraphView* m_graph;
    VariantsPanel* m_variants;
    ProblemsPanel* m_problems;
    FlowPainter* m_painter;
    ModelCanvas* m_modelCanvas;
    LiveLinkButton* m_liveLink;
    QDockWidget* m_problemsDock = nullptr;
};

} // namespace nacre
