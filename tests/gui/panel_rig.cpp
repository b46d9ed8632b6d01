#include "tests/gui/panel_rig.h"

#include "core/material/material_file.h"

#include <QDropEvent>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QToolButton>
#include <QWindow>

namespace nacre::test {
namespace {

/// Lets layouts and deferred deletions happen.
void settle() {
    QTest::qWait(5);
}

QWindow* windowOf(const QWidget& widget) {
    return widget.window()->windowHandle();
}

QPoint inWindow(QWidget& widget, std::optional<QPoint> point = {}) {
    settle();
    for (QWidget* ancestor = &widget; !ancestor->isWindow(); ancestor = ancestor->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(ancestor)) {
            scroll->ensureWidgetVisible(&widget);
        }
    }
    return widget.mapTo(widget.window(), point.value_or(widget.rect().center()));
}

QWindow* keyboardWindow() {
    const QWidget* popup = QApplication::activePopupWidget();
    return popup == nullptr ? QGuiApplication::focusWindow() : popup->windowHandle();
}

} // namespace

void hover(QWidget& widget) {
    QTest::mouseMove(windowOf(widget), inWindow(widget));
    settle();
}

void click(QWidget& widget, std::optional<QPoint> point) {
    QTest::mouseClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, point));
    settle();
}

void doubleClick(QWidget& widget, QPoint point) {
    QTest::mouseDClick(windowOf(widget), Qt::LeftButton, {}, inWindow(widget, point));
    settle();
}

void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 6;
    QWindow* window = windowOf(widget);
    const QPoint start = inWindow(widget, from);
    QTest::mousePress(window, Qt::LeftButton, modifiers, start);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, start + (to - from) * step / steps);
    }
    QTest::mouseRelease(window, Qt::LeftButton, modifiers, start + to - from);
    settle();
}

void dropFile(QWidget& widget, const Path& file) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(toQString(file))});
    const QPoint point = inWindow(widget);
    QDragEnterEvent arrive(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(windowOf(widget), &arrive);
    QApplication::sendEvent(windowOf(widget), &release);
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboardWindow(), key, modifiers);
    settle();
}

void type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(keyboardWindow(), letter.toLatin1());
    }
}

void enter(QWidget& field, const QString& text) {
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
    press(Qt::Key_Return);
}

QWidget& openPopup() {
    QWidget* popup = QApplication::activePopupWidget();
    if (popup == nullptr || !QTest::qWaitForWindowExposed(popup, patienceMilliseconds)) {
        throw std::logic_error("no popup is open");
    }
    return *popup;
}

void choose(const QString& label) {
    auto& menu = dynamic_cast<QMenu&>(openPopup());
    for (QAction* action : menu.actions()) {
        if (action->text() == label) {
            click(menu, menu.actionGeometry(action).center());
            return;
        }
    }
    throw std::logic_error("the menu lacks " + label.toStdString());
}

void showAndActivate(QWidget& window) {
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, patienceMilliseconds)) {
        throw std::runtime_error("the window did not open");
    }
}

PanelRig::PanelRig(const Path& path) {
    document.open(path);
    panel.setGeometry(40, 40, 350, 900);
    showAndActivate(panel);
}

QWidget& PanelRig::at(const QString& place) {
    settle();
    auto* found = panel.findChild<QWidget*>(place);
    if (found == nullptr) {
        throw std::logic_error("the panel lacks " + place.toStdString());
    }
    return *found;
}

void PanelRig::showNode(const std::string& id) {
    panel.showBlock(BlockId{DefinitionKind::Node, id});
}

void PanelRig::chooseAt(const QString& place, const QString& label) {
    click(find<QToolButton>(place, "Menu of"));
    choose(label);
}

QString PanelRig::stored(const QString& place, const Path& material) const {
    const Path file = material.empty() ? document.current().file : material;
    const std::string text = formatMaterial(document.project().own(file), file);
    QJsonValue value = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    for (const QString& key : place.split('.')) {
        value = value.toObject().value(key);
    }
    const QString wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return value.isUndefined() ? QString() : wrapped.sliced(1, wrapped.size() - 2).remove('"');
}

InputAddress PanelRig::addressOf(const QString& place) {
    const QStringList parts = place.split('.');
    return {{parts[0] == "nodes" ? DefinitionKind::Node : DefinitionKind::Feature, parts[1].toStdString()},
            parts[2].toStdString()};
}

} // namespace nacre::test
