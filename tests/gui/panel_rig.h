// The feature panel alone in a window, driven through the window system's events. It draws no model, and so is quick.
#pragma once

#include "tests/support/materials.h"
#include "tests/support/patience.h"
#include "widgets/controls/texture_thumbnail.h"
#include "widgets/features/feature_panel.h"

#include <QApplication>

namespace nacre::test {

/// Points are in the widget's coordinates.
void hover(QWidget& widget);
void click(QWidget& widget, std::optional<QPoint> point = {});
void doubleClick(QWidget& widget, QPoint point);
void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
void dropFile(QWidget& widget, const Path& file);
/// These go to the popup or the window that has the focus.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
void type(const QString& text);
/// Clicks a field, types and presses Enter.
void enter(QWidget& field, const QString& text);
/// In the menu that is open.
void choose(const QString& label);
void showAndActivate(QWidget& window);

/// The first visible widget of that type in `scope` whose accessible name starts with `name`, or null.
template <typename Widget>
Widget* lookFor(const QWidget& scope, const QString& name = {}) {
    for (QWidget* widget : scope.findChildren<QWidget*>()) {
        auto* found = dynamic_cast<Widget*>(widget);
        if (found != nullptr && widget->isVisible() && widget->accessibleName().startsWith(name)) {
            return found;
        }
    }
    return nullptr;
}

template <typename Widget>
Widget& find(const QWidget& scope, const QString& name = {}) {
    auto* found = lookFor<Widget>(scope, name);
    if (found == nullptr) {
        throw std::logic_error("no such widget in " + scope.objectName().toStdString() + ": " + name.toStdString());
    }
    return *found;
}

QWidget& openPopup();

class PanelRig {
public:
    explicit PanelRig(const Path& path);

    Document document;
    TextureThumbnails thumbnails;
    FeaturePanel panel{document, thumbnails};

    /// A section or a row, such as "features.surface.roughness".
    QWidget& at(const QString& place);
    template <typename Widget>
    Widget& find(const QString& place, const QString& name = {}) {
        return test::find<Widget>(at(place), name);
    }
    void showNode(const std::string& id);
    /// Opens the menu of a row or a section, and chooses in it.
    void chooseAt(const QString& place, const QString& label);

    /// What the material's own file would say there, as compact JSON; empty where it says nothing.
    QString stored(const QString& place, const Path& material = {}) const;
    /// With the parents resolved.
    template <typename Value>
    Value valueAt(const QString& place) const {
        const auto* value = std::get_if<Value>(document.current().resolved.find(addressOf(place)));
        if (value == nullptr) {
            throw std::logic_error(place.toStdString() + " does not hold that kind of value");
        }
        return *value;
    }
    int undoSteps() { return document.undoGroup().activeStack()->index(); }

private:
    static InputAddress addressOf(const QString& place);
};

} // namespace nacre::test
