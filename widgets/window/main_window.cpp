#include "widgets/window/main_window.h"

#include "widgets/code/code_panel.h"
#include "widgets/controls/dropped_files.h"
#include "widgets/convert/surface_actions.h"
#include "widgets/features/feature_panel.h"
#include "widgets/features/model_wiring.h"
#include "widgets/flowpaint/flow_panel.h"
#include "widgets/flowpaint/model_canvas.h"
#include "widgets/gltf/gltf_action.h"
#include "widgets/graph/graph_view.h"
#include "widgets/language/language.h"
#include "widgets/library/library_panel.h"
#include "widgets/probes/probes_dialog.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/scene/camera_sections.h"
#include "widgets/scene/effect_sections.h"
#include "widgets/scene/history_panel.h"
#include "widgets/scene/lighting_sections.h"
#include "widgets/scene/model_section.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/scene/undo_order.h"
#include "widgets/scene/weather_section.h"
#include "widgets/screenshot/screenshot_action.h"
#include "widgets/sheet/sheet_action.h"
#include "widgets/sky/sky_actions.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/counts_label.h"
#include "widgets/variants/variants_panel.h"
#include "widgets/viewport/inspector.h"
#include "widgets/viewport/scene_history.h"
#include "widgets/viewport/scene_memory.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/dock_layout.h"
#include "widgets/window/file_drop.h"
#include "widgets/window/graph_wiring.h"
#include "widgets/window/live_link_button.h"
#include "widgets/window/material_actions.h"
#include "widgets/window/material_tabs.h"
#include "widgets/window/notice_bars.h"
#include "widgets/window/project_actions.h"
#include "widgets/window/relink_dialog.h"
#include "widgets/window/shortcuts_dialog.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>

namespace nacre {
namespace {

constexpr int statusMilliseconds = 8000;

} // namespace

MainWindow::MainWindow(Document& document)
    : m_document(document), m_analysis(document), m_autosave(document, Autosave::usualFolder()), m_watcher(document),
      m_jobs(*this), m_viewport(new Viewport(document)),
      m_actions(new ProjectActions(*this, document, *m_viewport, m_jobs)),
      m_materialActions(new MaterialActions(*this, document, m_viewport->model().assignments(), m_jobs)),
      m_tabs(new MaterialTabs(document, [this](const Path& file) { return m_actions->settleEditsOf(file); })),
      m_docks(new DockLayout(*this, *m_viewport)), m_drop(new FileDrop(document, *m_viewport, m_jobs)),
      m_library(new LibraryPanel(document, m_materialActions->all())),
      m_features(new FeaturePanel(document, m_thumbnails)), m_graph(new GraphView(document, m_thumbnails)),
      m_variants(new VariantsPanel(document, m_analysis)), m_problems(new ProblemsPanel(document.project())),
      m_painter(new FlowPainter(document, *this, m_jobs)), m_modelCanvas(new ModelCanvas(*m_painter, *m_viewport)),
      m_liveLink(new LiveLinkButton(document, *m_actions)) {
    m_actions->setParent(this);
    m_drop->setParent(this);
    setAcceptDrops(true);
    makeStrips();
    makeDocks();
    makeFlowPainter();
    makeMenus();
    makeStatusBar();
    connectProblems();
    connectDisk();
    connectLiveLink();

    m_library->giveWayTo([this] { return m_viewport->busy(); });
    connect(m_drop, &FileDrop::openWanted, m_actions, &ProjectActions::open);
    followModel(*m_features, m_viewport->model(), document);
    connectGraph(*m_graph, *m_features, *m_problems, m_analysis, m_jobs);
    connect(&document, &Document::closing, this, [this] { rememberScene(*m_viewport, m_document); });
    connect(&document, &Document::opened, this, [this] { recallScene(*m_viewport, m_document); });
    connect(&document, &Document::currentChanged, this, &MainWindow::updateTitle);
    connect(&document, &Document::modifiedChanged, this, &MainWindow::updateTitle);

    m_docks->restore();
    m_viewport->setFocus();
}

bool MainWindow::busy() const {
    return m_document.saving() || m_actions->busy() || m_autosave.searching() || m_jobs.busy() || m_analysis.busy() ||
           m_viewport->busy() || m_library->busy() || m_modelCanvas->busy() || m_graph->pictures().busy();
}

void MainWindow::makeStrips() {
    // The bar's own background ends with its last tab.
    auto* strip = new QWidget;
    strip->setObjectName("tabStrip");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->addWidget(m_tabs);
    m_docks->addStrip(strip);
    m_docks->addStrip(new RecoveryBar(m_autosave, m_document));
    m_docks->addStrip(new ConflictBar(m_document));
    connect(m_library, &LibraryPanel::currentActivated, m_tabs, &MaterialTabs::keepCurrent);
}

void MainWindow::makeDocks() {
    m_docks->addSide("library", tr("Library"), m_library, Qt::LeftDockWidgetArea);
    m_features->setAccessibleName(tr("Material"));
    m_docks->addPages("material", tr("Material and Scene"), {m_features, makeScenePanel()}, Qt::RightDockWidgetArea);
    m_docks->addBelow("graph", tr("Graph"), m_graph);
    QDockWidget* variants = m_docks->addBelow("variants", tr("Variants"), m_variants);
    connect(m_actions, &ProjectActions::variantsWanted, this, [variants] { DockLayout::reveal(*variants); });
    m_problemsDock = m_docks->addBelow("problems", tr("Problems"), m_problems);
    m_docks->addBelow("code", tr("Code"), new CodePanel(m_document));
    m_docks->addBelow("history", tr("History"),
                      makeHistoryPanel(m_document.undoGroup(), m_viewport->history().stack()));
}

QWidget* MainWindow::makeScenePanel() {
    auto* panel = new ScenePanel;
    panel->setAccessibleName(tr("Scene"));
    addModelSection(*panel, m_document, *m_viewport);
    addLightingSections(*panel, m_document, *m_viewport);
    addWeatherSection(*panel, *m_viewport, *m_features);
    addCameraSections(*panel, m_document, *m_viewport);
    addEffectSections(*panel, *m_viewport);
    return panel;
}

void MainWindow::makeFlowPainter() {
    m_docks->addTool("flowMap", tr("Flow Map"), new FlowPanel(*m_painter));
    m_viewport->addTool(m_painter->paintAction(), *m_modelCanvas);
    m_modelCanvas->hide();
    connect(m_painter, &FlowPainter::paintingChanged, this, [this](bool painting) {
        m_viewport->setPainting(painting);
        m_modelCanvas->setVisible(painting);
        m_docks->showTool(painting);
    });
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_actions->addOpenActions(*file);
    file->addSeparator();
    m_drop->addImportActions(*file);
    const QAction* relink = file->addAction(tr("Re&link Missing Textures…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, this,
                                            [this] { relinkMissingTextures(*this, m_document, m_jobs); });
    connect(m_problems, &ProblemsPanel::relinkWanted, relink, &QAction::trigger, Qt::QueuedConnection);
    file->addSeparator();
    m_actions->addSaveActions(*file);
    file->addActions({&m_liveLink->switchAction(), &m_liveLink->sendAction()});
    addGltfAction(*file, *this, m_document, *m_viewport, m_jobs);
    addScreenshotAction(*file, *this, m_document, *m_viewport, m_jobs);
    addSheetAction(*file, *this, m_document, *m_viewport, m_jobs);
    addSaveSkyAction(*file, *this, m_document, *m_viewport, m_jobs);
    file->addSeparator();
    file->addAction(&m_variants->settingsAction());
    file->addSeparator();
    file->addAction(tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, this, &QWidget::close);

    auto* undoOrder = new UndoOrder(m_document.undoGroup(), m_viewport->history().stack());
    menuBar()->addMenu(tr("&Edit"))->addActions(undoOrder->actions());

    QMenu* material = menuBar()->addMenu(tr("&Material"));
    material->addActions(m_materialActions->all());
    material->addSeparator();
    addSurfaceActions(*material, *this, m_document, *m_viewport, m_jobs);
    material->addSeparator();
    material->addAction(tr("&Search the Library"), {Qt::CTRL | Qt::Key_L}, this, [this] {
        m_library->parentWidget()->show();
        m_library->focusSearch();
    });
    material->addActions(m_tabs->tabActions());
    material->addSeparator();
    material->addActions({&m_painter->paintAction(), &m_painter->newMapAction()});
    addProbesAction(*material, *this, m_document, *m_viewport);

    menuBar()->addMenu(&m_viewport->inspector().menu());
    QMenu* window = menuBar()->addMenu(tr("&Window"));
    m_docks->addActions(*window);
    window->addSeparator();
    addLanguageMenu(*window, *this);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&Shortcuts"), {Qt::Key_F1}, this, [this] {
        ShortcutsDialog(*this).exec();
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
    statusBar()->addPermanentWidget(&m_liveLink->sendButton());
    statusBar()->addPermanentWidget(m_liveLink);
    statusBar()->addPermanentWidget(exportButton);

    connect(exportButton, &QPushButton::clicked, m_actions->exportAction(), &QAction::trigger);
    connect(m_actions->exportAction(), &QAction::enabledChanged, exportButton, &QWidget::setEnabled);
    connect(counts, &QLabel::linkActivated, this, &MainWindow::showSavings);
    connect(&m_document, &Document::opened, counts, &CountsLabel::forget);
    connect(&m_analysis, &Analysis::updated, counts,
            [this, counts] { counts->setCounts(m_analysis.counts(), m_document.project().settings.programBudget); });
    connect(&m_jobs, &JobRunner::statusChanged, this, [this](const QString& status, bool lasting) {
        statusBar()->showMessage(status, lasting ? 0 : statusMilliseconds);
    });
}

void MainWindow::showSavings() {
    DockLayout::reveal(*qobject_cast<QDockWidget*>(m_variants->parentWidget()));
    m_variants->showSavings();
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
            DockLayout::reveal(*m_problemsDock);
        }
    });
    // What a job said was about the project as it was then.
    const auto forgetLastJob = [this] {
        m_problems->setProblems(Source::LastJob, {});
    };
    connect(&m_document, &Document::opened, m_problems, forgetLastJob);
    connect(&m_document, &Document::modifiedChanged, m_problems,
            [this] { m_problems->setProblems(Source::Autosave, {}); });
    connect(&m_document, &Document::materialChanged, m_problems, forgetLastJob);

    connect(m_problems, &ProblemsPanel::problemsChanged, this, [this] {
        const std::size_t count = m_problems->problems().size();
        m_problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(m_problems, &ProblemsPanel::causeWanted, this, [this](const Diagnostic& problem) {
        if (problem.place == "budgets.programs") {
            showSavings();
        }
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

void MainWindow::connectDisk() {
    connect(&m_document, &Document::definitionsChanged, &m_analysis, &Analysis::refresh);
    connect(&m_document, &Document::filesChanged, &m_analysis, &Analysis::refresh);
    // Whoever shows a texture's thumbnail then asks for it again, and so finds it outdated.
    connect(&m_document, &Document::filesChanged, &m_thumbnails, &TextureThumbnails::ready);
    const auto watchSources = [this] {
        std::set<Path> files = m_liveLink->link().scene().files();
        files.merge(LinkedScene::of(m_actions->exportOptions()).files());
        files.insert(m_liveLink->link().modelFiles().begin(), m_liveLink->link().modelFiles().end());
        if (const std::shared_ptr<const Model>& model = m_viewport->model().model()) {
            files.merge(model->files());
        }
        m_watcher.watchAlso(files);
    };
    connect(m_viewport, &Viewport::sourcesChanged, &m_watcher, watchSources);
    connect(&m_viewport->model(), &ShownModel::changed, &m_watcher, watchSources);
    connect(&m_liveLink->link(), &ExportOnChange::stateChanged, &m_watcher, watchSources);
    connect(&m_autosave, &Autosave::failed, this, [this](const Diagnostic& problem) {
        m_problems->setProblems(ProblemsPanel::Source::Autosave, {problem});
        m_jobs.report(tr("Autosave has a problem. Problems says what."));
    });
}

void MainWindow::connectLiveLink() {
    ExportOnChange* link = &m_liveLink->link();
    connect(m_viewport, &Viewport::stagingChanged, m_liveLink, &LiveLinkButton::compareScenes);
    connect(&m_viewport->model().assignments(), &Assignments::changed, link, &ExportOnChange::exportSoon);
    connect(link, &ExportOnChange::stateChanged, m_problems,
            [this, link] { m_problems->setProblems(ProblemsPanel::Source::LiveLink, link->problems()); });
}

void MainWindow::updateTitle() {
    const Path& file = m_document.current().file;
    QString title = toQt(m_document.project().folder.filename());
    if (!file.empty()) {
        title = toQt(file.stem()) + " – " + title;
    }
    // Qt reads a doubled placeholder as plain text.
    setWindowTitle(title.replace("[*]", "[*][*]") + "[*] – Nacre");
    setWindowModified(!m_document.modifiedFiles().empty());
}

void MainWindow::changeEvent(QEvent* event) {
    // A network drive tells of no changes, and a project may have more files than are watched.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        m_watcher.lookSoon();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_actions->settleUnsavedEdits()) {
        event->ignore();
        return;
    }
    m_autosave.stop();
    m_docks->remember();
    m_tabs->remember();
    rememberScene(*m_viewport, m_document);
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
