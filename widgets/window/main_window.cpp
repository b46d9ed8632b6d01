#include "widgets/window/main_window.h"

#include "widgets/features/feature_panel.h"
#include "widgets/flowpaint/flow_panel.h"
#include "widgets/flowpaint/model_canvas.h"
#include "widgets/graph/graph_view.h"
#include "widgets/library/library_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/counts_label.h"
#include "widgets/variants/variants_panel.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/file_drop.h"
#include "widgets/window/project_actions.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace nacre {
namespace {

constexpr int statusMilliseconds = 8000;
constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";
constexpr const char* projectKey = "project/last";

} // namespace

MainWindow::MainWindow(Document& document)
    : m_document(document), m_analysis(document), m_jobs(*this), m_viewport(new Viewport(document)),
      m_actions(new ProjectActions(*this, document, *m_viewport, m_jobs)),
      m_drop(new FileDrop(document, *m_viewport, m_jobs)),
      m_library(new LibraryPanel(document, m_actions->materialActions())),
      m_features(new FeaturePanel(document, m_thumbnails)), m_graph(new GraphView(document, m_thumbnails)),
      m_problems(new ProblemsPanel(document.project())), m_painter(new FlowPainter(document, *this, m_jobs)),
      m_modelCanvas(new ModelCanvas(*m_painter, *m_viewport)) {
    m_actions->setParent(this);
    m_drop->setParent(this);
    setAcceptDrops(true);
    setCentralWidget(m_viewport);
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize()));
    makeDocks();
    makeFlowPainter();
    makeMenus();
    makeStatusBar();
    connectProblems();

    connect(m_drop, &FileDrop::openWanted, m_actions, &ProjectActions::open);
    connect(m_features, &FeaturePanel::blockWanted, m_graph, &GraphView::reveal);
    connect(&m_graph->graph(), &GraphScene::selectionChanged, m_features,
            [this] { m_features->showBlock(m_graph->graph().selectedBlock()); });
    connect(&document, &Document::definitionsChanged, &m_analysis, &Analysis::refresh);
    connect(&document, &Document::filesChanged, &m_analysis, &Analysis::refresh);
    connect(&document, &Document::currentChanged, this, &MainWindow::updateTitle);
    connect(&document, &Document::modifiedChanged, this, &MainWindow::updateTitle);

    m_defaultLayout = saveState();
    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(layoutKey).toByteArray());
    showFlowDock();
    m_viewport->setFocus();
}

Path MainWindow::lastProject() {
    return toPath(QSettings().value(projectKey).toString());
}

bool MainWindow::busy() const {
    return m_jobs.busy() || m_analysis.busy() || m_viewport->busy() || m_library->busy() || m_modelCanvas->busy();
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    // The docks below are tabs, and are dragged by those. The others are dragged by their titles.
    dock->setTitleBarWidget(area == Qt::BottomDockWidgetArea ? new QWidget : plainLabel(title.toUpper(), "dockTitle"));
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::makeDocks() {
    setDockOptions(AllowNestedDocks | AllowTabbedDocks | GroupedDragging);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* variants = new VariantsPanel;
    connect(&m_analysis, &Analysis::updated, variants, [this, variants] { variants->setCounts(m_analysis.counts()); });

    addDock("library", tr("Library"), m_library, Qt::LeftDockWidgetArea);
    addDock("material", tr("Material"), m_features, Qt::RightDockWidgetArea);
    QDockWidget* graph = addDock("graph", tr("Graph"), m_graph, Qt::BottomDockWidgetArea);
    tabifyDockWidget(graph, addDock("variants", tr("Variants"), variants, Qt::BottomDockWidgetArea));
    m_problemsDock = addDock("problems", tr("Problems"), m_problems, Qt::BottomDockWidgetArea);
    tabifyDockWidget(graph, m_problemsDock);
    graph->raise();
    resizeDocks({graph}, {height() * 34 / 100}, Qt::Vertical);
}

void MainWindow::makeFlowPainter() {
    m_flowDock = addDock("flowMap", tr("Flow Map"), new FlowPanel(*m_painter), Qt::BottomDockWidgetArea);
    m_flowDock->setFeatures(QDockWidget::DockWidgetMovable);
    m_flowDock->toggleViewAction()->setVisible(false);
    tabifyDockWidget(m_problemsDock, m_flowDock);
    m_flowDock->hide();
    m_viewport->addTool(m_painter->paintAction(), *m_modelCanvas);
    m_modelCanvas->hide();
    connect(m_painter, &FlowPainter::paintingChanged, this, [this](bool painting) {
        m_viewport->setPainting(painting);
        m_modelCanvas->setVisible(painting);
        showFlowDock();
    });
}

void MainWindow::showFlowDock() {
    m_flowDock->setVisible(m_painter->painting());
    (m_painter->painting() ? m_flowDock : m_graph->parentWidget())->raise();
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_actions->addOpenActions(*file);
    file->addSeparator();
    m_drop->addImportActions(*file);
    file->addSeparator();
    m_actions->addSaveActions(*file);
    file->addSeparator();
    file->addAction(tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.undoGroup().createUndoAction(this);
    QAction* redo = m_document.undoGroup().createRedoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo});

    QMenu* material = menuBar()->addMenu(tr("&Material"));
    material->addActions(m_actions->materialActions());
    material->addSeparator();
    material->addActions({&m_painter->paintAction(), &m_painter->newMapAction()});

    QMenu* window = menuBar()->addMenu(tr("&Window"));
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        window->addAction(dock->toggleViewAction());
    }
    window->addSeparator();
    window->addAction(tr("&Reset Layout"), this, [this] {
        restoreState(m_defaultLayout);
        showFlowDock();
    });
}

void MainWindow::makeStatusBar() {
    auto* counts = new CountsLabel;
    auto* exportButton = new QPushButton(theme::icon("export"), tr("Export"));
    exportButton->setObjectName("primary");
    exportButton->setToolTip(tr("Compile every variant into a pack for the game (Ctrl+E)"));
    exportButton->setFocusPolicy(Qt::TabFocus);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(counts);
    statusBar()->addPermanentWidget(exportButton);

    connect(exportButton, &QPushButton::clicked, m_actions->exportAction(), &QAction::trigger);
    connect(m_actions->exportAction(), &QAction::enabledChanged, exportButton, &QWidget::setEnabled);
    connect(&m_document, &Document::opened, counts, &CountsLabel::forget);
    connect(&m_analysis, &Analysis::updated, counts, [this, counts] { counts->setCounts(m_analysis.counts()); });
    connect(&m_graph->graph(), &GraphScene::refused, &m_jobs, [this](const QString& reason) { m_jobs.report(reason); });
    connect(&m_jobs, &JobRunner::statusChanged, this, [this](const QString& status, bool lasting) {
        statusBar()->showMessage(status, lasting ? 0 : statusMilliseconds);
    });
}

void MainWindow::connectProblems() {
    using Source = ProblemsPanel::Source;
    connect(&m_analysis, &Analysis::updated, m_problems,
            [this] { m_problems->setProblems(Source::Analysis, m_analysis.problems()); });
    connect(m_viewport, &Viewport::problemsFound, m_problems,
            [this](const Diagnostics& problems) { m_problems->setProblems(Source::Preview, problems); });
    connect(m_viewport, &Viewport::drawingFailed, m_problems,
            [this](const Diagnostic& problem) { m_problems->setProblems(Source::Drawing, {problem}); });
    connect(&m_jobs, &JobRunner::problemsFound, m_problems, [this](const Diagnostics& problems) {
        m_problems->setProblems(Source::LastJob, problems);
        if (hasErrors(problems)) {
            m_problemsDock->show();
            m_problemsDock->raise();
        }
    });
    // What a job said was about the project as it was then.
    const auto forgetLastJob = [this] {
        m_problems->setProblems(Source::LastJob, {});
    };
    connect(&m_document, &Document::opened, m_problems, forgetLastJob);
    connect(&m_document, &Document::materialChanged, m_problems, forgetLastJob);

    connect(m_problems, &ProblemsPanel::problemsChanged, this, [this] {
        const std::size_t count = m_problems->problems().size();
        m_problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(m_problems, &ProblemsPanel::causeWanted, this, [this](const Diagnostic& problem) {
        if (!m_document.project().members.contains(problem.file)) {
            return;
        }
        m_document.setCurrent(problem.file);
        forEachBlock(m_document.current().resolved, [&](const BlockId& block, const Block&) {
            if ((problem.place + '.').starts_with(placeOf(block) + '.')) {
                m_graph->reveal(block);
            }
        });
    });
}

void MainWindow::updateTitle() {
    const Path& file = m_document.current().file;
    QString title = toQt(m_document.project().folder.filename());
    if (!file.empty()) {
        title = toQt(file.stem()) + " – " + title;
    }
    // Qt reads a doubled placeholder as plain text.
    setWindowTitle(title.replace("[*]", "[*][*]") + " [*]– Nacre");
    setWindowModified(!m_document.modifiedFiles().empty());
}

void MainWindow::changeEvent(QEvent* event) {
    // The artist may be back from painting a texture.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_document.closeOutdatedFlowMaps();
        m_viewport->requestScene();
        m_analysis.refresh();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_actions->settleUnsavedEdits()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
    settings.setValue(projectKey, toQt(m_document.openedPath()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesOf(*event->mimeData()).empty()) {
        // Never a move: the source would delete the files.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The source waits for this event to end, so no dialog may open within it.
    QMetaObject::invokeMethod(
        m_drop, [this, files = localFilesOf(*event->mimeData())] { m_drop->take(files); }, Qt::QueuedConnection);
}

} // namespace nacre
