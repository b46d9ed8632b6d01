#include "tests/language/window_tour.h"

#include "core/document/relink.h"
#include "core/interchange/import.h"
#include "core/mesh/model_report.h"
#include "tests/gui/editor_rig.h"
#include "widgets/controls/color_swatch.h"
#include "widgets/controls/fold.h"
#include "widgets/graph/graph_view.h"
#include "widgets/import/clash_dialog.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/model_report_dialog.h"
#include "widgets/variants/export_dialog.h"
#include "widgets/window/relink_dialog.h"

#include <QMenuBar>
#include <QTabBar>
#include <QToolButton>

namespace nacre::test {
namespace {

using Visit = std::function<void(QWidget&)>;

/// It has each kind of editor: for a texture, a wire, a parameter, a ramp and code.
void writeProject(const Scratch& scratch) {
    const QImage grey = paint(8, 8, [](int, int) { return qRgb(128, 128, 128); });
    scratch.write("wall_basecolor.png", grey);
    scratch.write("wall_roughness.png", grey);
    scratch.write("wall_normal.png", paint(8, 8, [](int, int) { return qRgb(128, 128, 255); }));
    scratch.write("a.nmat", nmat(R"("surface": {"baseColor": {"texture": "wall_basecolor.png"},
                                                "roughness": {"node": "amount"}},
                                    "flow": {"map": {"texture": "wall_normal.png"}})",
                                 R"("amount": {"type": "parameter"}, "ramp": {"type": "gradient"},
                                    "bend": {"type": "curve"}, "code": {"type": "custom"})"));
}

class Tour {
public:
    Tour(const Scratch& scratch, const Visit& visit)
        : m_scratch(scratch), m_editor(scratch.folder(), smallPicture), m_visit(visit) {
        m_editor.press(Qt::Key_Space); // The flow would keep the viewport drawing.
    }

    /// A tab may show further bars, so each is looked for anew.
    void tabs() {
        QList<QTabBar*> bars = m_editor.window.findChildren<QTabBar*>();
        bars.removeIf([&](QTabBar* bar) {
            return m_toured.contains(bar) || !bar->isVisible() || bar->visibleRegion().isEmpty();
        });
        m_toured += bars;
        for (QTabBar* bar : bars) {
            const int first = bar->currentIndex();
            for (int index = 0; index < bar->count(); ++index) {
                bar->setCurrentIndex(index);
                m_editor.settle();
                m_visit(m_editor.window);
                sections();
                tabs();
            }
            bar->setCurrentIndex(first);
        }
    }

    void nodes() {
        for (const char* node : {"amount", "code", "bend", "ramp"}) {
            m_editor.find<GraphView>().reveal(BlockId{DefinitionKind::Node, node});
            m_editor.settle();
            sections();
        }
        for (QAction* action : m_editor.find<GraphView>().actions()) {
            openIfItAsks(*action);
        }
    }

    void menus() {
        for (const QAction* menu : m_editor.window.menuBar()->actions()) {
            for (QAction* action : menu->menu<QMenu*>()->actions()) {
                openIfItAsks(*action);
            }
        }
        open([&] { m_editor.press(Qt::Key_F1); });
    }

    /// Those that no menu opens by itself.
    void otherDialogs() {
        MainWindow& window = m_editor.window;
        const Path folder = m_scratch.folder();
        const std::array clashes{ImportClash{"wall"}, ImportClash{"floor"}};
        open([&] { m_editor.find<ColorSwatch>("nodes.ramp").click(); });
        open([&] { (new ImportDialog(window, {folder}, folder))->open(); });
        open([&] { (new ClashDialog(window, m_editor.document, clashes))->open(); });
        open([&] { (new ModelReportDialog(window, "wall.obj", {}))->open(); });
        open([&] { (new RelinkDialog(window, {MissingTexture{folder / "gone.png"}}, folder))->open(); });
        open([&] { (new ExportDialog(folder / "game.npack", &window))->open(); });
    }

    void tools() {
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_P}) {
            m_editor.press(key, Qt::ControlModifier);
            m_visit(m_editor.window);
        }
        m_editor.window.findChild<QToolButton*>("keyLight")->click();
        m_editor.settle();
        m_visit(m_editor.window);
    }

private:
    void sections() {
        for (Fold* fold : m_editor.window.findChildren<Fold*>()) {
            // Such as the clouds', which is hidden with no sky.
            if (fold->inherits("nacre::SceneSection")) {
                fold->show();
            }
            if (!fold->isVisible() || m_opened.contains(fold)) {
                continue;
            }
            m_opened.push_back(fold);
            auto& arrow = *fold->findChild<QToolButton*>();
            const bool wasOpen = fold->isOpen();
            if (!wasOpen) {
                arrow.click();
            }
            QCoreApplication::processEvents();
            m_visit(*fold);
            if (!wasOpen) {
                arrow.click();
            }
        }
    }

    void openIfItAsks(QAction& action) {
        if (action.text().contains("…")) {
            open([&] { action.trigger(); });
        }
    }

    QWidget* opened() const {
        const QList<QDialog*> dialogs = m_editor.window.findChildren<QDialog*>();
        const auto shown = std::ranges::find_if(dialogs, &QWidget::isVisible);
        return shown == dialogs.end() ? QApplication::activePopupWidget() : *shown;
    }

    /// `action` may wait for the dialog to close, or not.
    void open(const std::function<void()>& action) {
        constexpr int fillingMilliseconds = 300;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (QWidget* shown = opened()) {
                watch.stop();
                if (!shown->inherits("QFileDialog")) {
                    QTest::qWait(fillingMilliseconds);
                    m_visit(*shown);
                }
                shown->close();
            }
        });
        watch.start(10);
        action();
        m_editor.settle();
    }

    const Scratch& m_scratch;
    EditorRig m_editor;
    const Visit& m_visit;
    QList<QTabBar*> m_toured;
    QList<QPointer<Fold>> m_opened;
};

} // namespace

void tourTheWindow(const Visit& visit) {
    const Scratch scratch;
    writeProject(scratch);
    Tour tour(scratch, visit);
    tour.tabs();
    tour.nodes();
    tour.menus();
    tour.otherDialogs();
    tour.tools();
}

} // namespace nacre::test
