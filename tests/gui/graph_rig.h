// The real window with a large graph, and the material that the graph's tests start from.
#pragma once

#include "tests/gui/editor_rig.h"
#include "widgets/graph/graph_view.h"

#include <QDockWidget>
#include <QMenu>
#include <QStatusBar>

namespace nacre::test {

inline const BlockId surface{DefinitionKind::Feature, "surface"};
inline const InputAddress roughness{surface, "roughness"};
inline constexpr std::string_view wiredSurface = R"("surface": {"roughness": {"node": "m"}})";
inline constexpr std::string_view twoNodes = R"("n": {"type": "noise", "position": [-640, 0]},
    "m": {"type": "mix", "amount": {"node": "n"}, "position": [-400, 0]})";

inline QMenu& openMenu() {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        throw std::logic_error("no menu is open");
    }
    return *menu;
}

inline BlockId node(const std::string& id) {
    return {DefinitionKind::Node, id};
}

/// An editor whose graph has most of the window, at a zoom of 1.
class GraphRig : public EditorRig {
public:
    explicit GraphRig(const Path& path) : EditorRig(path, QSize(240, 140)) {
        window.resizeDocks({window.findChild<QDockWidget*>("graph")}, {720}, Qt::Vertical);
        settle();
        click(canvas, empty());
    }

    GraphView& view = find<GraphView>();
    QWidget& canvas = *view.viewport();

    const Material& material() const { return document.current().own; }
    const BlockItem& item(const BlockId& block) { return *view.graph().itemOf(block); }
    QPoint empty() const { return {canvas.width() / 2, canvas.height() - 60}; }
    QPoint header(const BlockId& block) { return view.mapFromScene(item(block).pos() + QPointF(50, 8)); }
    QPoint port(const BlockId& block, const std::string& id, bool isOutput) {
        return view.mapFromScene(item(block).portPosition(*item(block).findPort(id, isOutput)));
    }
    QPoint middleOfWire(const InputAddress& target) {
        const auto& wires = view.graph().wires().wires();
        return view.mapFromScene(std::ranges::find(wires, target, [](const DrawnWire& wire) {
                                     return wire.link.target;
                                 })->path.pointAt(0.5));
    }
    std::string sourceOf(const InputAddress& address) const {
        const auto* wire = std::get_if<Wire>(material().find(address));
        return wire == nullptr ? "" : wire->node;
    }
    QString status() const { return window.statusBar()->currentMessage(); }
    bool boxesOverlap() const {
        const std::vector<BlockItem*>& items = view.graph().blocks();
        return std::ranges::any_of(items, [&](const BlockItem* one) {
            return std::ranges::any_of(items, [one](const BlockItem* other) {
                return other != one && other->footprint().intersects(one->footprint());
            });
        });
    }

    void selectInBox(std::initializer_list<BlockId> blocks) {
        QRectF area;
        for (const BlockId& block : blocks) {
            area |= item(block).box();
        }
        drag(canvas, view.mapFromScene(area.topLeft()) - QPoint(16, 16), view.mapFromScene(area.bottomRight()));
    }
    void doubleClick(QPoint point) {
        QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, canvas.mapTo(&window, point));
        settle();
    }
    /// Into the popup that is open, and then Enter.
    void answerPopup(const QString& text) {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup == nullptr) {
            throw std::logic_error("no popup is open");
        }
        QWidget* field = popup->focusWidget() != nullptr ? popup->focusWidget() : popup;
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        settle();
    }
    /// Through the open menu and its submenus. False, with all closed, where the keys cannot reach an entry.
    bool chooseByKeys(const QStringList& path) {
        for (const QString& entry : path) {
            QMenu& menu = openMenu();
            const auto isReached = [&] {
                return menu.activeAction() != nullptr && menu.activeAction()->text() == entry &&
                       menu.activeAction()->isEnabled();
            };
            for (qsizetype left = menu.actions().size(); left > 0 && !isReached(); --left) {
                QTest::keyClick(&menu, Qt::Key_Down);
            }
            if (!isReached()) {
                while (QWidget* popup = QApplication::activePopupWidget()) {
                    QTest::keyClick(popup, Qt::Key_Escape);
                }
                return false;
            }
            QTest::keyClick(&menu, Qt::Key_Return);
        }
        settle();
        return true;
    }
};

} // namespace nacre::test
