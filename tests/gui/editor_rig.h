// The real window on a scratch project, driven through the window system's events as a hand would drive it.
#pragma once

#include "tests/support/materials.h"
#include "tests/support/pictures.h"
#include "widgets/window/main_window.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointingDevice>

namespace nacre::test {

inline constexpr double samePictureDecibels = 45;

class EditorRig {
public:
    explicit EditorRig(const Path& path);

    Document document;
    MainWindow window{document};

    /// Waits until no picture, count or job is still to come.
    void settle();

    /// The first visible widget of that type, within the widget of that object name if one is given.
    template <typename Widget>
    Widget& find(const QString& within = {}) {
        const QWidget* scope = within.isEmpty() ? &window : window.findChild<QWidget*>(within);
        for (Widget* widget : scope == nullptr ? QList<Widget*>() : scope->findChildren<Widget*>()) {
            if (widget->isVisible() || within.isEmpty()) {
                return *widget;
            }
        }
        throw std::logic_error("no such widget in " + within.toStdString());
    }

    /// Points are in the widget's coordinates.
    void click(QWidget& widget, std::optional<QPoint> point = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    /// With a tablet's pen.
    void drawWithPen(QWidget& widget, QLine line, double pressure,
                     QPointingDevice::PointerType end = QPointingDevice::PointerType::Pen);
    void turnWheel(QWidget& widget, int notches);
    void drop(QWidget& widget, const std::vector<Path>& files);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Calls `answer` on the dialog that the next action opens.
    void onNextDialog(const std::function<void(QWidget& dialog)>& answer);
    void answerNextBox(QMessageBox::StandardButton button);

    QImage picture();
    /// The viewport's scene and view, drawn as `nacre render` and the player draw.
    QImage pictureThroughRuntime();
    /// The status bar's counts, without markup.
    QString counts();

private:
    QPoint inWindow(QWidget& widget, QPoint point);
};

/// Before the application object: OpenGL for Qt3D, and settings that are not the user's.
void prepareGuiTest();
/// After it.
void applyTheme();

} // namespace nacre::test
