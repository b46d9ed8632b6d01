// Where the window's panels are: the docks, the centre, and the layout that is remembered.
#pragma once

#include <QObject>
#include <QWidgetList>

class QAction;
class QBoxLayout;
class QDockWidget;
class QMainWindow;
class QMenu;

namespace nacre {

class Viewport;

class DockLayout : public QObject {
    Q_OBJECT

public:
    /// `window` owns it.
    DockLayout(QMainWindow& window, Viewport& viewport);

    /// Above the viewport, below those added before.
    void addStrip(QWidget* strip);
    QDockWidget* addSide(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea side);
    /// The same with a tab for each page, which its accessible name labels.
    void addPages(const QString& name, const QString& title, const QWidgetList& pages, Qt::DockWidgetArea side);
    /// A tab under the viewport. The first is the graph's.
    QDockWidget* addBelow(const QString& name, const QString& title, QWidget* content);
    /// The same for a tool's panel, which shows only while the tool is in hand.
    void addTool(const QString& name, const QString& title, QWidget* content);
    void showTool(bool inHand);
    static void reveal(QDockWidget& dock);

    /// These two follow the last of the docks.
    void addActions(QMenu& menu);
    void restore();
    void remember();

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    /// Gives the graph the centre and the viewport a corner, or undoes that.
    void enlargeGraph(bool enlarged);

    QMainWindow& m_window;
    Viewport& m_viewport;
    QBoxLayout* m_centre;
    QAction* m_enlarge;
    QDockWidget* m_corner = nullptr;
    QDockWidget* m_tool = nullptr;
    bool m_toolInHand = false;
    QList<QDockWidget*> m_sides;
    QList<QDockWidget*> m_below;
    QByteArray m_defaultLayout;
    QByteArray m_layoutBeforeEnlarging;
};

} // namespace nacre
