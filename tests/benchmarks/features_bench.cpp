// Each feature of the real window, called as an artist calls it: the wait for its result, and the longest stall.
#include "core/base/folders.h"
#include "tests/benchmarks/long_graph.h"
#include "tests/benchmarks/stalls.h"
#include "tests/benchmarks/wavy_sheet.h"
#include "tests/gui/named_widget.h"
#include "widgets/code/code_view.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/import/import_dialog.h"
#include "widgets/inspect/probe_card.h"
#include "widgets/inspect/texture_viewer.h"
#include "widgets/library/library_panel.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"
#include "widgets/window/file_drop.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStatusBar>
#include <spdlog/stopwatch.h>

namespace nacre::bench {
namespace {

using namespace std::chrono_literals;
using test::named;

/// The inputs, at a usual size or at `times` that.
struct Studio {
    explicit Studio(int times)
        : materials(200 * times), stretch(std::sqrt(times)), side(qRound(10 * stretch) * 128),
          model(writeWavySheet(scratch, qRound(160 * stretch), 8 * times).front()) {
        writeSet("game/textures/wall", side);
        for (int set = 0; set < 10 * times; ++set) {
            writeSet(fmt::format("download/set{}", set), 256);
        }
        scratch.write("game/nacre.json", "{}");
        scratch.write("game/a-parent.nmat", test::nmat(R"(
            "surface": {"baseColor": {"texture": "textures/wall_color.jpg"}, "metallic": 0.1,
                        "roughness": {"texture": "textures/wall_rough.jpg"}},
            "normal": {"map": {"texture": "textures/wall_normal.jpg"}})"));
        writeLongGraph(scratch / "game/z-graph.nmat", 100 * times);
        for (int index = 0; index < materials / 2 - 1; ++index) {
            writeChild(index, "#080604");
            std::mt19937 random(7000 + index % 6);
            Material prop = test::randomMaterial(random, scratch / "download/set0_color.jpg", 3);
            prop.features.erase("layers");
            saveMaterial(prop, scratch / fmt::format("game/props/{}/prop{}.nmat", index % 20, index));
        }
    }

    void writeSet(const std::string& stem, int mapSide) const {
        const QImage map = test::paint(mapSide, mapSide, [](int x, int y) {
            return qRgb(128 + qRound(50 * std::sin(x / 9.0)), 128 + qRound(50 * std::sin(y / 7.0)), 200 + (x ^ y) % 40);
        });
        for (const char* role : {"_color.jpg", "_rough.jpg", "_normal.jpg"}) {
            scratch.write(stem + role, map);
        }
    }

    /// Each is too dark to be real, and so is listed among the problems.
    void writeChild(int index, std::string_view color) const {
        scratch.write(
            fmt::format("game/children/child{}.nmat", index),
            fmt::format(R"({{"parent": "../a-parent", "features": {{"surface": {{"baseColor": "{}"}}}}}})", color));
    }

    test::Scratch scratch;
    int materials;
    double stretch; ///< Of a side, where the area grows.
    int side;
    Path model;
};

struct Step {
    std::string name;
    std::function<void()> act;
    std::function<bool()> isShown;
    std::function<void()> prepare; ///< Is not timed.
};

class Tour {
public:
    explicit Tour(int times) : m_studio(times) {
        QObject::connect(&m_viewport.preview(), &Preview::pictureReady, &m_viewport, [this] { ++m_pictures; });
        for (const auto& steps : {projectSteps(), editSteps(), inspectSteps(), exportSteps(), importSteps()}) {
            for (const Step& step : steps) {
                take(step);
            }
        }
    }

private:
    std::vector<Step> projectSteps() {
        auto& search = named<QLineEdit>(m_editor.window, "Search the library");
        const auto hasThumbnail = [this] {
            return !m_list.itemAt(m_list.viewport()->rect().center())->data(Qt::DecorationRole).isNull();
        };
        const auto pageDown = [this] {
            m_list.scrollToItem(m_list.item(m_studio.materials / 4));
        };
        return {
            {fmt::format("open {} materials", m_studio.materials), drop(m_studio.scratch / "game"), m_hasPicture},
            {"scroll the library, to a thumbnail", pageDown, hasThumbnail},
            {"search the library", [&] { QTest::keyClicks(&search, "b"); }, m_atOnce},
            {"    to a few rows", [&] { QTest::keyClicks(&search, " child7"); }, m_atOnce},
            {"    clear the search", [&] { search.clear(); }, m_atOnce},
            {"choose a material", choose(1), m_hasPicture},
            {"duplicate", trigger("Duplicate"), m_hasPicture},
            {"rename", answering("Rename…", [](QWidget& dialog) { dialog.findChild<QLineEdit*>()->setText("child"); }),
             m_hasPicture},
            {"move to the trash", answering("Move to Trash…"), m_hasPicture},
            {"show the problems", trigger("Problems"), m_atOnce},
        };
    }

    std::vector<Step> editSteps() {
        const auto toggle = [this](const QString& feature) {
            return [this, feature] {
                m_editor.find<ToggleSwitch>(feature).click();
            };
        };
        const auto editParent = [this] {
            m_document.edit({}, [](MaterialEditor& editor) {
                editor.setInput({{DefinitionKind::Feature, "surface"}, "metallic"}, Constant(1));
            });
        };
        const auto checkOut = [this] {
            for (int index = 0; index < m_studio.materials / 2 - 1; ++index) {
                m_studio.writeChild(index, "#a08060");
            }
            restart();
        };
        const auto isAutosaved = [] {
            return std::ranges::count(listFolder(Autosave::usualFolder()).files, ".recovery", &Path::extension) > 0;
        };
        const auto selectChildren = [this] {
            const auto& model = *m_list.model();
            m_list.selectionModel()->select({model.index(1, 0), model.index(m_studio.materials / 2 - 1, 0)},
                                            QItemSelectionModel::ClearAndSelect);
        };
        return {
            {"edit the parent of half of them", editParent, m_hasPicture, choose(0)},
            {"undo", [this] { m_document.undoGroup().undo(); }, m_hasPicture},
            {"switch a feature on", toggle("features.clearcoat"), m_hasPicture},
            {"save", trigger("Save"), says("Saved")},
            {"select half of them", selectChildren, m_hasPicture},
            {"    switch a feature on, to the autosave", toggle("features.rim"), isAutosaved},
            {"    undo", [this] { m_document.undoGroup().undo(); }, m_hasPicture},
            {"    save all, and let the watcher find them", trigger("Save All"), says("Saved"),
             [this] { m_document.undoGroup().redo(); }},
            {"another program rewrites half of them", checkOut, m_hasPicture, choose(1)},
        };
    }

    std::vector<Step> inspectSteps() {
        const auto view = [this](const QString& id) {
            return [this, id] {
                auto& chooser = named<QComboBox>(m_viewport, "View");
                chooser.setCurrentIndex(chooser.findData(id));
                Q_EMIT chooser.activated(chooser.currentIndex());
            };
        };
        const auto probe = [this] {
            trigger("Pixel Probe")();
            QHoverEvent hover(QEvent::HoverMove, m_area.rect().center(), QPointF(), QPointF());
            QApplication::sendEvent(&m_area, &hover);
        };
        const auto listOthers = [this] {
            QMenu& menu = *action("Compare with Material").menu();
            menu.popup({});
            runEventsFor(1ms);
            menu.hide();
        };
        const auto isIdle = [this] {
            return !m_viewport.busy();
        };
        return {
            {"PBR check", view("pbr-check"), m_hasPicture, choose(0)},
            {"a view: mip level", view("mip-level"), m_hasPicture},
            {"pixel probe", probe, [card = &m_editor.find<ProbeCard>()] { return !card->rows().empty(); },
             view("shaded")},
            {"    off", trigger("Pixel Probe"), m_atOnce},
            {"list the materials to compare with", listOthers, m_atOnce},
            {"wipe against the saved material", trigger("Compare with Saved"), isIdle},
            {"    off", trigger("Stop Comparing"), m_atOnce},
            {fmt::format("texture view of {0}x{0}", m_studio.side), trigger("Textures…"),
             [this] { return !m_editor.find<TextureViewer>().busy(); }},
            {fmt::format("choose a graph of {} nodes", m_studio.materials / 2), choose(m_studio.materials - 1),
             m_hasPicture,
             [this] {
                 closeDialogs();
                 trigger("Graph")();
             }},
            {"    its code", trigger("Code"), [this] { return m_editor.find<CodeView>("code").blockCount() > 1; }},
        };
    }

    std::vector<Step> exportSteps() {
        const auto saveAs = [this](std::string_view name) {
            return [file = test::toQString(m_studio.scratch / name)](QWidget& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
            };
        };
        const auto thenSaveAs = [=, this](std::string_view name) {
            return [=, this](QWidget& dialog) {
                for (QSpinBox* length : dialog.findChildren<QSpinBox*>()) {
                    length->setValue(qRound(length->value() * m_studio.stretch));
                }
                answerNext(saveAs(name));
            };
        };
        const auto compare = [this](QWidget& dialog) {
            finish("convert, to the comparison",
                   [&] { return dialog.findChild<QPushButton*>("primary")->isEnabled(); });
        };
        return {
            {"screenshot", answering("Save Screenshot…", thenSaveAs("shot")), says("Saved"), choose(0)},
            {"export glTF", answering("Export as glTF…", thenSaveAs("wall")), says("Exported")},
            {"export a pack", answering("Export Pack…", saveAs("game.npack")), says("Exported")},
            {"    accept it", answering("Convert to Spec-gloss…", compare), m_hasPicture, [this] { closeDialogs(); }},
        };
    }

    std::vector<Step> importSteps() {
        const auto isSurveyed = [this] {
            return !m_editor.find<ImportDialog>().busy();
        };
        const auto import = [this] {
            m_editor.find<ImportDialog>().findChild<QPushButton*>("primary")->click();
        };
        const auto showsModel = [this] {
            return m_hasPicture() && m_viewport.preview().scene()->materials.size() > 1;
        };
        return {
            {fmt::format("drop {} texture sets", m_studio.materials / 20), drop(m_studio.scratch / "download"),
             isSurveyed},
            {"    import them", import, m_hasPicture},
            {fmt::format("drop a model of {} parts", m_studio.materials / 25), drop(m_studio.model), showsModel},
            {"    pick a part", [this] { QTest::mouseClick(&m_area, Qt::LeftButton); },
             [this] { return !m_viewport.model().selectedPart().empty(); }},
        };
    }

    QAction& action(const QString& text) const {
        for (QAction* found : m_editor.window.findChildren<QAction*>()) {
            if (found->text().remove('&') == text && qobject_cast<QDockWidget*>(found->parent()) == nullptr) {
                return *found;
            }
        }
        throw std::logic_error("no action is named " + text.toStdString());
    }

    std::function<void()> trigger(const QString& text) const {
        return [this, text] {
            action(text).trigger();
        };
    }

    /// Fills in the next dialog and accepts it. The clocks start again there.
    void answerNext(const std::function<void(QWidget&)>& fill) {
        m_editor.onNextDialog([this, fill](QWidget& dialog) {
            fill(dialog);
            restart();
            if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) {
                box->button(QMessageBox::Yes)->click();
            } else {
                QMetaObject::invokeMethod(&dialog, "accept");
            }
        });
    }

    std::function<void()> answering(const QString& text, const std::function<void(QWidget&)>& fill = [](QWidget&) {}) {
        return [this, text, fill] {
            answerNext(fill);
            action(text).trigger();
        };
    }

    std::function<void()> drop(const Path& file) const {
        return [this, file] {
            m_editor.window.findChild<FileDrop*>()->take({file});
        };
    }

    std::function<void()> choose(int row) const {
        return [this, row] {
            m_list.setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
        };
    }

    std::function<bool()> says(const QString& start) const {
        return [this, start] {
            return m_editor.window.statusBar()->currentMessage().startsWith(start);
        };
    }

    void closeDialogs() const { std::ranges::for_each(m_editor.window.findChildren<QDialog*>(), &QDialog::close); }

    void restart() {
        m_pictures = 0;
        m_clock.reset();
        m_processorStart = secondsOn(CLOCK_PROCESS_CPUTIME_ID);
        m_meter.restart();
    }

    void take(const Step& step) {
        if (step.prepare) {
            step.prepare();
            runEventsUntilRest(m_editor);
        }
        m_editor.window.statusBar()->clearMessage();
        restart();
        step.act();
        finish(step.name, step.isShown);
    }

    void finish(const std::string& name, const std::function<bool()>& isShown) {
        do {
            runEventsFor(5ms);
            if (m_clock.elapsed() > 3min) {
                throw std::runtime_error(name + " had no effect");
            }
        } while (!isShown());
        const double seconds = m_clock.elapsed().count();
        const double processorSeconds = secondsOn(CLOCK_PROCESS_CPUTIME_ID) - m_processorStart;
        runEventsUntilRest(m_editor);
        report(name, fmt::format("{:6.0f} ms (CPU {:5.0f}); stall {:4.0f} ms (CPU {:4.0f})", 1000 * seconds,
                                 1000 * processorSeconds, 1000 * m_meter.longestSeconds(),
                                 1000 * m_meter.longestProcessorSeconds()));
    }

    Studio m_studio;
    test::EditorRig m_editor{m_studio.scratch.write("first/plain.nmat", "{}")};
    Document& m_document = m_editor.document;
    Viewport& m_viewport = m_editor.find<Viewport>();
    PictureArea& m_area = m_editor.find<PictureArea>();
    QListWidget& m_list = *m_editor.find<LibraryPanel>().findChild<QListWidget*>();
    int m_pictures = 0;
    std::function<bool()> m_hasPicture = [this] {
        return m_pictures > 0 && !m_viewport.preview().building();
    };
    std::function<bool()> m_atOnce = [] {
        return true;
    };
    spdlog::stopwatch m_clock;
    double m_processorStart = 0;
    StallMeter m_meter;
};

void run(int times) {
    const WindowApplication application;
    report("to the result; the longest stall until the window rests", {}, "50 ms");
    const Tour tour(times);
}

const Benchmark usual("features", [] { run(1); }, Application::ItsOwn);
const Benchmark tenfold("features-tenfold", [] { run(10); }, Application::ItsOwn);

} // namespace
} // namespace nacre::bench
