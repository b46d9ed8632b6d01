// The editor's window: it arranges the panels around one document, and connects them.
#pragma once

#include "core/document/analysis.h"
#include "widgets/controls/texture_thumbnail.h"
#include "widgets/window/job_runner.h"

#include <QMainWindow>

namespace nacre {

class FeaturePanel;
class FileDrop;
class FlowPainter;
class GraphView;
class LibraryPanel;
class ModelCanvas;
class ProblemsPanel;
class ProjectActions;
class Viewport;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `document` has no project yet, and outlives the window.
    explicit MainWindow(Document& document);

    /// The project that was open when the window was last closed, or an empty path.
    static Path lastProject();

    /// Whether a picture, a count or a job is still to come.
    bool busy() const;

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void makeDocks();
    void makeFlowPainter();
    void showFlowDock();
    void makeMenus();
    void makeStatusBar();
    void connectProblems();
    void updateTitle();

    Document& m_document;
    Analysis m_analysis;
    TextureThumbnails m_thumbnails;
    JobRunner m_jobs;
    Viewport* m_viewport;
    ProjectActions* m_actions;
    FileDrop* m_drop;
    LibraryPanel* m_library;
    FeaturePanel* m_features;
    GraphView* m_graph;
    ProblemsPanel* m_problems;
    FlowPainter* m_painter;
    ModelCanvas* m_modelCanvas;
    QDockWidget* m_problemsDock = nullptr;
    QDockWidget* m_flowDock = nullptr;
    QByteArray m_defaultLayout;
};

} // namespace nacre
