// The real window on a scratch project, driven through the window system's events as a hand would drive it.
#pragma once

#include "tests/support/materials.h"
#include "tests/support/patience.h"
#include "tests/support/pictures.h"
#include "widgets/window/main_window.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointingDevice>

namespace nacre::test {

inline constexpr double samePictureDecibels = 45;

/// Software OpenGL pays for each pixel, and the viewport of a whole window has over half a million.
inline constexpr QSize smallPicture(240, 180);
/// With room for the cards and the tools that lie on the picture.
inline constexpr QSize mediumPicture(560, 320);

class EditorRig {
public:
    /// The rest of the window keeps its layout, whatever the picture's size.
    explicit EditorRig(const Path& path, std::optional<QSize> largestPicture = {});
    /// Fails the test if a dialog that it was to answer never came.
    ~EditorRig();

    Document document;
    MainWindow window{document};

    /// Waits until no picture, count or job is still to come.
    void settle();

    /// The first widget of that type. With an object name, the first visible one within the widget of that name.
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

    /// Points are in the widget's coordinates. This scrolls to the widget, as the gestures do.
    QPoint inWindow(QWidget& widget, QPoint point);
    void click(QWidget& widget, std::optional<QPoint> point = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    /// With a tablet's pen.
    void drawWithPen(QWidget& widget, QLine line, double pressure,
                     QPointingDevice::PointerType end = QPointingDevice::PointerType::Pen);
    void turnWheel(QWidget& widget, int notches);
    void drop(QWidget& widget, const std::vector<Path>& files);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    void redo() { press(Qt::Key_Y, Qt::ControlModifier); }
    /// Clicks a field, and types.
    void enter(QWidget& field, const QString& text);
    /// On the right: 0 is the material's, and 1 the scene's.
    void showPage(int index);
    /// Calls `answer` on the dialog that the next action opens.
    void onNextDialog(const std::function<void(QWidget& dialog)>& answer);
    void answerNextBox(QMessageBox::StandardButton button);
    /// With no file, takes the one that the dialog offers.
    void answerFileDialog(const Path& file = {});

    QImage picture();
    /// The viewport's scene and view, drawn as `nacre render` and the player draw.
    QImage pictureThroughRuntime();
    /// The status bar's counts, without markup.
    QString counts();

private:
    void takeFocus();

    int m_awaitedDialogs = 0;
};

/// Before the application object: OpenGL for Qt3D, and settings that are not the user's.
void prepareGuiTest();
/// After it.
void applyTheme();

} // namespace nacre::test
