#include "tests/gui/editor_rig.h"

#include "core/preview/qt3d_renderer.h"
#include "core/shading/effect_programs.h"
#include "core/stage/headless_context.h"
#include "core/stage/picture_image.h"
#include "core/stage/screenshot.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/counts_label.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QWindow>

#include <future>

namespace nacre::test {

EditorRig::EditorRig(const Path& path, std::optional<QSize> largestPicture) {
    if (largestPicture) {
        find<PictureArea>().setMaximumSize(*largestPicture);
    }
    document.open(path);
    window.show();
    takeFocus();
    settle();
}

EditorRig::~EditorRig() {
    if (m_awaitedDialogs > 0) {
        QTest::qFail("a dialog that was expected never opened", __FILE__, __LINE__);
    }
}

/// With no window manager, nothing gives it, or hands it back after a dialog.
void EditorRig::takeFocus() {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, patienceMilliseconds)) {
        throw std::runtime_error("the window did not get the focus");
    }
}

void EditorRig::settle() {
    // Twice, since a delivery may start more work through an event.
    for (int round = 0; round < 2; ++round) {
        QTest::qWait(20);
        if (!QTest::qWaitFor([&] { return !window.busy(); }, patienceMilliseconds)) {
            throw std::runtime_error("the window never came to rest");
        }
    }
    if (window.isVisible() && QApplication::activeWindow() == nullptr && QApplication::activeModalWidget() == nullptr) {
        takeFocus();
    }
}

QPoint EditorRig::inWindow(QWidget& widget, QPoint point) {
    for (QWidget* ancestor = widget.parentWidget(); ancestor != nullptr; ancestor = ancestor->parentWidget()) {
        if (auto* scroll = qobject_cast<QScrollArea*>(ancestor)) {
            scroll->ensureWidgetVisible(&widget);
        }
    }
    return widget.mapTo(&window, point);
}

void EditorRig::click(QWidget& widget, std::optional<QPoint> point, Qt::MouseButton button) {
    QTest::mouseClick(window.windowHandle(), button, {}, inWindow(widget, point.value_or(widget.rect().center())));
    settle();
}

void EditorRig::drag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    constexpr int steps = 8;
    const QPoint start = inWindow(widget, from);
    QTest::mousePress(window.windowHandle(), button, {}, start);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(window.windowHandle(), start + (to - from) * step / steps);
        QTest::qWait(10);
    }
    QTest::mouseRelease(window.windowHandle(), button, {}, start + to - from);
    settle();
}

void EditorRig::drawWithPen(QWidget& widget, QLine line, double pressure, QPointingDevice::PointerType end) {
    constexpr int steps = 8;
    const QPointingDevice pen("Pen", 1, QInputDevice::DeviceType::Stylus, end,
                              QInputDevice::Capability::Position | QInputDevice::Capability::Pressure, 1, 3);
    const auto send = [&](QEvent::Type type, int step) {
        const QPointF point = inWindow(widget, line.p1() + (line.p2() - line.p1()) * step / steps);
        const bool lifts = type == QEvent::TabletRelease;
        QTabletEvent event(type, &pen, point, window.mapToGlobal(point), lifts ? 0 : pressure, 0, 0, 0, 0, 0, {},
                           type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                           lifts ? Qt::NoButton : Qt::LeftButton);
        QApplication::sendEvent(window.windowHandle(), &event);
    };
    send(QEvent::TabletPress, 0);
    for (int step = 1; step <= steps; ++step) {
        send(QEvent::TabletMove, step);
    }
    send(QEvent::TabletRelease, steps);
    settle();
}

void EditorRig::turnWheel(QWidget& widget, int notches) {
    const QPoint point = inWindow(widget, widget.rect().center());
    QWheelEvent event(point, window.mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(window.windowHandle(), &event);
    settle();
}

void EditorRig::drop(QWidget& widget, const std::vector<Path>& files) {
    QList<QUrl> urls;
    for (const Path& file : files) {
        urls.push_back(QUrl::fromLocalFile(toQString(file)));
    }
    QMimeData data;
    data.setUrls(urls);
    const QPoint point = inWindow(widget, widget.rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &release);
    settle();
}

void EditorRig::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    takeFocus();
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void EditorRig::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
    press(Qt::Key_Return);
}

void EditorRig::enter(QWidget& field, const QString& text) {
    click(field);
    type(text);
}

void EditorRig::showPage(int index) {
    auto& tabs = *window.findChild<QTabBar*>("materialPages");
    click(tabs, tabs.tabRect(index).center());
}

void EditorRig::onNextDialog(const std::function<void(QWidget&)>& answer) {
    ++m_awaitedDialogs;
    auto* watch = new QTimer(&window);
    QObject::connect(watch, &QTimer::timeout, [this, watch, answer] {
        if (QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr && dialog->windowHandle()->isExposed()) {
            watch->stop();
            --m_awaitedDialogs;
            answer(*dialog);
        }
    });
    watch->start(10);
}

void EditorRig::answerNextBox(QMessageBox::StandardButton button) {
    onNextDialog([button](QWidget& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

void EditorRig::answerFileDialog(const Path& file) {
    onNextDialog([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (!file.empty()) {
            name->setText(toQString(file));
        }
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QImage EditorRig::picture() {
    return find<PictureArea>().picture();
}

QImage EditorRig::pictureThroughRuntime() {
    const Viewport& viewport = find<Viewport>();
    Scene scene = *viewport.preview().scene();
    const View view = viewport.viewWithEffects();
    addEffectPrograms(scene, view);
    const auto draw = [&] {
        const HeadlessContext context;
        gl::Device device;
        return imageOf(renderPicture(device, scene, view));
    };
    // The UI thread may hold a GLX context, beside which no EGL one can be current.
    return std::async(std::launch::async, draw).get();
}

QString EditorRig::counts() {
    return QTextDocumentFragment::fromHtml(find<CountsLabel>().text()).toPlainText().simplified();
}

void prepareGuiTest() {
    static const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.path()));
    QCoreApplication::setOrganizationName("Nacre");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("QT_QPA_PLATFORM", "xcb");
    configureQt3d();
}

void applyTheme() {
    theme::apply(*qApp);
}

} // namespace nacre::test
