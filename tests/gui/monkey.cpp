#include "tests/gui/monkey.h"

#include "tests/gui/named_widget.h"
#include "widgets/features/feature_panel.h"
#include "widgets/graph/graph_view.h"
#include "widgets/library/library_panel.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QTabBar>
#include <QThread>
#include <QWindow>

namespace nacre::test {
namespace {

Q_LOGGING_CATEGORY(logged, "monkey", QtInfoMsg)

} // namespace

Monkey::Monkey(EditorRig& editor, unsigned seed) : m_editor(editor), m_random(seed) {}

void Monkey::act(int actions, std::vector<QWidget*> regions) {
    std::vector<QSignalBlocker> spared;
    for (const char* text : {"Save", "Save All", "Quit", "Move to Trash…"}) {
        spared.emplace_back(command(m_editor.window, text));
    }
    m_actionsLeft = actions;
    m_regions = std::move(regions);
    QTimer::singleShot(0, &m_loop, [this] { step(); });
    m_loop.exec();
    // Typed text is taken when its field loses the focus.
    m_editor.window.menuBar()->setFocus();
    m_editor.settle();
}

void Monkey::step() {
    if (m_actionsLeft == 0 && m_events.empty() && m_busyLoops.empty() && &front() == &m_editor.window) {
        m_loop.quit();
        return;
    }
    // An event that opens a dialog or starts a drag returns only when that ends, so the next comes from within it.
    QTimer::singleShot(0, &m_loop, [this] { step(); });
    const int level = QThread::currentThread()->loopLevel();
    if (!m_busyLoops.empty() && m_busyLoops.back() >= level) {
        return;
    }
    m_busyLoops.push_back(level);
    if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        static_cast<QDialog*>(files)->reject();
    } else if (m_events.empty()) {
        plan();
    } else {
        const Event event = std::move(m_events.front());
        m_events.pop_front();
        // With no window manager, nothing hands the focus on.
        if (QWidget& top = front(); top.windowType() != Qt::Popup && !top.isActiveWindow()) {
            top.activateWindow();
        }
        event(*front().windowHandle());
    }
    m_busyLoops.pop_back();
}

QWidget& Monkey::front() const {
    for (QWidget* widget : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (widget != nullptr) {
            return *widget;
        }
    }
    const QList<QDialog*> dialogs = m_editor.window.findChildren<QDialog*>();
    const auto shown = std::ranges::find_if(dialogs, &QWidget::isVisible);
    return shown == dialogs.end() ? static_cast<QWidget&>(m_editor.window) : **shown;
}

void Monkey::plan() {
    QWidget& top = front();
    qCDebug(logged) << m_actionsLeft << "to go, in" << &top << top.windowTitle();
    if (m_actionsLeft == 0) {
        planKey(Qt::Key_Escape);
        return;
    }
    --m_actionsLeft;
    if (&top != &m_editor.window) {
        planIn(top);
    } else if (m_regions.empty()) {
        planInWindow();
    } else {
        planGesture([this, region = oneOf(m_regions)] { return placeIn(*region); });
    }
}

void Monkey::planInWindow() {
    MainWindow& window = m_editor.window;
    auto& panel = m_editor.find<FeaturePanel>();
    auto& library = m_editor.find<LibraryPanel>();
    const bool isAllShown =
        panel.isVisible() && library.isVisible() && !m_editor.find<GraphView>().visibleRegion().isEmpty();
    const int share = pick(m_random, 100);
    if (!isAllShown && oneIn(8)) {
        command(window, "Reset Layout").trigger();
        window.findChild<QTabBar*>("materialPages")->setCurrentIndex(0);
    } else if (share < 36) {
        planGesture([&] { return placeIn(panel); });
    } else if (share < 80) {
        planGesture([&] { return placeInGraph(); });
    } else if (share < 85) {
        planGesture([&] { return placeIn(library); });
    } else if (share < 91) {
        const QMenuBar& bar = *window.menuBar();
        planClick(bar.mapToGlobal(bar.actionGeometry(oneOf(bar.actions())).center()));
    } else {
        planGesture([&] { return placeIn(window); });
    }
}

void Monkey::planIn(QWidget& popupOrDialog) {
    if (const auto* box = qobject_cast<QMessageBox*>(&popupOrDialog)) {
        if (QAbstractButton* button = oneOf(box->buttons()); box->standardButton(button) != QMessageBox::Save) {
            QTest::mouseClick(button, Qt::LeftButton);
        }
    } else if (const auto* menu = qobject_cast<QMenu*>(&popupOrDialog); menu != nullptr && !oneIn(8)) {
        planClick(menu->isEmpty() ? QPoint()
                                  : menu->mapToGlobal(menu->actionGeometry(oneOf(menu->actions())).center()));
    } else if (oneIn(3)) {
        planKey(oneIn(2) ? Qt::Key_Escape : Qt::Key_Return);
    } else {
        planGesture([&] { return placeIn(popupOrDialog); });
    }
}

void Monkey::planGesture(const std::function<QPoint()>& place) {
    static const std::array<Qt::KeyboardModifiers, 3> held{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    static const std::vector<QKeySequence> keys = [] {
        const QList<QKeySequence> list = QKeySequence::listFromString(
            "Tab; Tab; Shift+Tab; Space; Return; Esc; Del; Backspace; Up; Down; Left; Right; Home; End; PgDown; M; C; "
            "L; F; B; Shift+A; Ctrl+A; Ctrl+C; Ctrl+X; Ctrl+V; Ctrl+V; Ctrl+D; Ctrl+G; Ctrl+Z; Ctrl+Z; Ctrl+Y; "
            "Ctrl+Tab");
        return std::vector(list.begin(), list.end());
    }();
    const Qt::KeyboardModifiers modifiers = oneIn(6) ? oneOf(held) : Qt::NoModifier;
    const QPoint point = place();
    const int share = pick(m_random, 100);
    qCDebug(logged) << "gesture" << share << "on" << QApplication::widgetAt(point);
    if (share < 34) {
        planClick(point, share < 6 ? Qt::RightButton : Qt::LeftButton, modifiers);
    } else if (share < 38) {
        planMouse(QTest::MouseDClick, point, Qt::LeftButton, modifiers);
    } else if (share < 66) {
        const Qt::MouseButton button = share < 40 ? Qt::MiddleButton : Qt::LeftButton;
        const QPoint end = oneIn(2) ? place() : point + QPoint{pick(m_random, 120) - 60, pick(m_random, 40) - 20};
        planMouse(QTest::MousePress, point, button, modifiers);
        planMouse(QTest::MouseMove, (point + end) / 2, Qt::NoButton, modifiers);
        // A key in the middle of a drag may take away what is being dragged.
        if (oneIn(5)) {
            planKey(oneOf(keys)[0]);
        }
        planMouse(QTest::MouseMove, end, Qt::NoButton, modifiers);
        planMouse(QTest::MouseRelease, end, button, modifiers);
    } else if (share < 74) {
        m_events.emplace_back([point, modifiers, turn = 120 * (pick(m_random, 9) - 4)](QWindow& window) {
            QWheelEvent event(window.mapFromGlobal(point), point, {}, {0, turn}, {}, modifiers, Qt::NoScrollPhase,
                              false);
            QApplication::sendEvent(&window, &event);
        });
    } else if (share < 94) {
        planClick(point);
        planKey(oneOf(keys)[0]);
    } else {
        planClick(point);
        planTyping();
    }
}

void Monkey::planClick(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    planMouse(QTest::MouseMove, point, Qt::NoButton, modifiers);
    planMouse(QTest::MousePress, point, button, modifiers);
    planMouse(QTest::MouseRelease, point, button, modifiers);
}

void Monkey::planMouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button,
                       Qt::KeyboardModifiers modifiers) {
    m_events.emplace_back([=](QWindow& window) {
        // Qt Test warns of a place outside the window. An event that was meant for something else answers no question.
        const QPoint local = window.mapFromGlobal(point);
        const QPoint inside(std::clamp(local.x(), 1, window.width() - 1),
                            std::clamp(local.y(), 1, window.height() - 1));
        const bool asks = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) != nullptr;
        QTest::mouseEvent(action, &window, button, modifiers, asks ? QPoint(1, 1) : inside);
    });
}

void Monkey::planKey(QKeyCombination key) {
    m_events.emplace_back([key](QWindow& window) {
        if (key.key() == Qt::Key_Escape || qobject_cast<QMessageBox*>(QApplication::activeModalWidget()) == nullptr) {
            qCDebug(logged) << key;
            QTest::keyPress(&window, key.key(), key.keyboardModifiers());
        }
    });
    m_events.emplace_back([key](QWindow& window) { QTest::keyRelease(&window, key.key(), key.keyboardModifiers()); });
}

void Monkey::planTyping() {
    static const QStringList words{"0", "-1", "0.25", "1/0", "1E38", "2*(", "#C86432", "NO", "MIX", "../A", "<B>"};
    for (const QChar letter : oneOf(words)) {
        planKey(static_cast<Qt::Key>(letter.unicode()));
    }
    planKey(oneIn(4) ? Qt::Key_Tab : Qt::Key_Return);
}

QPoint Monkey::placeIn(QWidget& region) {
    QList<QWidget*> shown = region.findChildren<QWidget*>();
    shown.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || widget->window() != region.window() || widget->visibleRegion().isEmpty();
    });
    const QWidget& widget = !shown.empty() ? *oneOf(shown) : region.isVisible() ? region : *region.window();
    const QRect area = shown.empty() ? widget.rect() : widget.visibleRegion().boundingRect();
    return widget.mapToGlobal(area.topLeft() + QPoint{pick(m_random, area.width()), pick(m_random, area.height())});
}

QPoint Monkey::placeInGraph() {
    auto& view = m_editor.find<GraphView>();
    const auto& blocks = view.graph().blocks();
    if (!blocks.empty() && !oneIn(5)) {
        const BlockItem& item = *oneOf(blocks);
        const QPointF within{pick(m_random, 100) * item.box().width() / 100,
                             pick(m_random, 100) * item.box().height() / 100};
        const bool atPort = !item.ports().empty() && oneIn(2);
        const QPoint place =
            view.mapFromScene(atPort ? item.portPosition(oneOf(item.ports())) : item.box().topLeft() + within);
        if (view.viewport()->visibleRegion().contains(place)) {
            return view.viewport()->mapToGlobal(place);
        }
    }
    return placeIn(oneIn(6) ? view : *view.viewport());
}

} // namespace nacre::test
