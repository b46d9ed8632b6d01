#include "widgets/window/dock_layout.h"

#include "widgets/theme/text.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/hidden_docks.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace nacre {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";
/// A remembered layout of other docks is passed over.
constexpr int layoutVersion = 1;
constexpr int graphHeightPercent = 36;
constexpr int cornerHeightPixels = 230;

/// It takes no room until something is put in its layout.
QWidget* emptyBox() {
    auto* box = new QWidget;
    (new QVBoxLayout(box))->setContentsMargins({});
    return box;
}

/// On a small screen, a title bar would push the status bar off the lower edge. Only the window manager knows its
/// height.
void sizeForFirstStart(QWidget& window) {
    constexpr QSize usualSize(1600, 1000);
    constexpr QSize roomForFrame(20, 60);
    const QSize room = window.screen()->availableSize();
    window.resize(usualSize.boundedTo(room));
    if (usualSize.boundedTo(room - roomForFrame) != usualSize) {
        window.setWindowState(Qt::WindowMaximized);
    }
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, Viewport& viewport)
    : QObject(&window), m_window(window), m_viewport(viewport), m_centre(new QVBoxLayout(new QWidget)),
      m_enlarge(new QAction(tr("&Enlarge the Graph"), this)) {
    m_centre->setContentsMargins({});
    m_centre->setSpacing(0);
    m_centre->addWidget(&viewport, 1);
    window.setCentralWidget(m_centre->parentWidget());
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    skipHiddenDocks(window);
    m_corner = addDock("corner", tr("Viewport"), emptyBox(), Qt::LeftDockWidgetArea);
    m_corner->setTitleBarWidget(emptyBox());
    m_corner->toggleViewAction()->setVisible(false);
    m_corner->hide();
    m_enlarge->setCheckable(true);
    m_enlarge->setShortcut({Qt::CTRL | Qt::Key_Space});
    connect(m_enlarge, &QAction::toggled, this, &DockLayout::enlargeGraph);
}

void DockLayout::addStrip(QWidget* strip) {
    m_centre->insertWidget(m_centre->indexOf(&m_viewport), strip);
}

QDockWidget* DockLayout::addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    m_window.addDockWidget(area, dock);
    // Qt makes the bars of tabbed docks as it needs them, and overrules the style sheet about their base line.
    const auto finishBars = [this] {
        for (QTabBar* bar : m_window.findChildren<QTabBar*>()) {
            bar->setDrawBase(false);
            if (bar->accessibleName().isEmpty()) {
                bar->setAccessibleName(tr("Panels"));
            }
        }
    };
    connect(dock, &QDockWidget::visibilityChanged, this, finishBars, Qt::QueuedConnection);
    return dock;
}

QDockWidget* DockLayout::addSide(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea side) {
    QDockWidget* dock = m_sides.emplace_back(addDock(name, title, content, side));
    dock->setTitleBarWidget(plainLabel(title.toUpper(), "dockTitle"));
    return dock;
}

void DockLayout::addPages(const QString& name, const QString& title, const QWidgetList& pages,
                          Qt::DockWidgetArea side) {
    auto* tabs = new QTabBar;
    tabs->setObjectName(name + "Pages");
    tabs->setAccessibleName(title);
    tabs->setFocusPolicy(Qt::TabFocus);
    auto* stack = new QStackedWidget;
    for (QWidget* page : pages) {
        tabs->addTab(page->accessibleName());
        stack->addWidget(page);
    }
    connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    // The dock is dragged by the part that the tabs leave free.
    auto* strip = new QWidget;
    strip->setObjectName("tabStrip");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->addWidget(tabs);
    row->addStretch();
    stack->setContentsMargins(0, 6, 0, 0);
    m_sides.emplace_back(addDock(name, title, stack, side))->setTitleBarWidget(strip);
}

QDockWidget* DockLayout::addBelow(const QString& name, const QString& title, QWidget* content) {
    QDockWidget* dock = addDock(name, title, content, Qt::BottomDockWidgetArea);
    // It is dragged by its tab.
    dock->setTitleBarWidget(emptyBox());
    if (!m_below.empty()) {
        m_window.tabifyDockWidget(m_below.back(), dock);
    }
    return m_below.emplace_back(dock);
}

void DockLayout::addTool(const QString& name, const QString& title, QWidget* content) {
    m_tool = addBelow(name, title, content);
    m_below.pop_back();
    m_tool->toggleViewAction()->setVisible(false);
    m_tool->hide();
}

void DockLayout::showTool(bool inHand) {
    m_enlarge->setChecked(m_enlarge->isChecked() && !inHand);
    m_toolInHand = inHand;
    m_tool->setVisible(inHand);
    (inHand ? m_tool : m_below.front())->raise();
}

void DockLayout::reveal(QDockWidget& dock) {
    dock.show();
    dock.raise();
}

void DockLayout::addActions(QMenu& menu) {
    int key = Qt::Key_F5;
    for (QDockWidget* dock : m_below) {
        menu.addAction(dock->windowTitle(), QKeySequence(key++), dock, [dock] {
            reveal(*dock);
            dock->widget()->setFocus(Qt::ShortcutFocusReason);
        });
    }
    menu.addSeparator();
    for (const QDockWidget* dock : m_sides) {
        menu.addAction(dock->toggleViewAction());
    }
    menu.addAction(m_enlarge);
    menu.addAction(tr("&Reset Layout"), this, [this] {
        m_enlarge->setChecked(false);
        m_window.restoreState(m_defaultLayout, layoutVersion);
        showTool(m_toolInHand);
    });
}

void DockLayout::restore() {
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        sizeForFirstStart(m_window);
    }
    m_below.front()->raise();
    m_window.resizeDocks({m_below.front()}, {m_window.height() * graphHeightPercent / 100}, Qt::Vertical);
    m_defaultLayout = m_window.saveState(layoutVersion);
    m_window.restoreState(settings.value(layoutKey).toByteArray(), layoutVersion);
    showTool(false);
}

void DockLayout::remember() {
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(layoutKey, m_enlarge->isChecked() ? m_layoutBeforeEnlarging : m_window.saveState(layoutVersion));
}

void DockLayout::enlargeGraph(bool enlarged) {
    QWidget& centre = *m_centre->parentWidget();
    // The viewport is compact for as long as it is in the corner, or its bar would widen the window.
    if (enlarged) {
        m_layoutBeforeEnlarging = m_window.saveState(layoutVersion);
        m_viewport.setCompact(true);
        m_corner->widget()->layout()->addWidget(&m_viewport);
        m_corner->show();
        centre.setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        reveal(*m_below.front());
        m_below.front()->widget()->setFocus();
        m_centre->activate();
        m_window.resizeDocks({m_corner, m_below.front()}, {cornerHeightPixels, m_window.height()}, Qt::Vertical);
    } else {
        QWidget* focused = m_window.focusWidget();
        centre.setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        m_centre->addWidget(&m_viewport, 1);
        m_viewport.setCompact(false);
        m_window.restoreState(m_layoutBeforeEnlarging, layoutVersion);
        m_tool->setVisible(m_toolInHand);
        if (focused != nullptr) {
            focused->setFocus();
        }
    }
    m_viewport.show();
}

} // namespace nacre
