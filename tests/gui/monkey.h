// Works the window with random mouse and key events, through whatever menus and dialogs they open.
#pragma once

#include "tests/gui/editor_rig.h"

#include <QEventLoop>

#include <deque>

namespace nacre::test {

/// It never saves, quits or trashes, and cancels every file dialog. A seed gives the same choices for as long as the
/// window looks the same, which background work can change: QT_LOGGING_RULES=monkey.debug=true lists the actions.
class Monkey {
public:
    Monkey(EditorRig& editor, unsigned seed);

    /// Returns with every menu and dialog closed. With `regions`, it leaves the rest of the window alone.
    void act(int actions, std::vector<QWidget*> regions = {});

private:
    using Event = std::function<void(QWindow&)>;

    void step();
    void plan();
    void planInWindow();
    void planIn(QWidget& popupOrDialog);
    /// Points are on the screen.
    void planGesture(const std::function<QPoint()>& place);
    void planClick(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void planMouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void planKey(QKeyCombination key);
    void planTyping();

    /// What the user would have to deal with first: a popup, a dialog, or else the window.
    QWidget& front() const;
    QPoint placeIn(QWidget& region);
    QPoint placeInGraph();

    template <typename Items>
    auto oneOf(const Items& items) {
        return items[pick(m_random, items.size())];
    }
    bool oneIn(std::size_t count) { return pick(m_random, count) == 0; }

    EditorRig& m_editor;
    std::mt19937 m_random;
    int m_actionsLeft = 0;
    std::vector<QWidget*> m_regions;
    std::deque<Event> m_events;
    std::vector<int> m_busyLoops; ///< The levels of the event loops in which an event is being delivered.
    QEventLoop m_loop;
};

} // namespace nacre::test
