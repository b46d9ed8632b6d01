// How long the real window keeps an artist waiting: stalls of its UI thread, its cost at rest, and its start.
#include "core/document/starter_project.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/long_graph.h"
#include "tests/benchmarks/stalls.h"
#include "tests/cli/editor_process.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/scene/scene_section.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"

#include <QProcess>
#include <QTabBar>
#include <QWindow>
#include <fmt/format.h>
#include <spdlog/stopwatch.h>

#include <ctime>

namespace nacre::bench {
namespace {

using namespace std::chrono_literals;
using test::EditorRig;
using test::Scratch;

constexpr int movesPerDrag = 120;
constexpr auto moveInterval = 16ms;

/// To and fro, at the pace of a mouse.
void dragAbout(EditorRig& editor, QWidget& widget) {
    constexpr double reachPixels = 50;
    constexpr double radiansPerMove = 0.1;
    QWindow* window = editor.window.windowHandle();
    const QPoint start = widget.mapTo(&editor.window, widget.rect().center());
    QPoint point = start;
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    for (int move = 1; move <= movesPerDrag; ++move) {
        point = start + QPoint(qRound(reachPixels * std::sin(move * radiansPerMove)), 0);
        QTest::mouseMove(window, point);
        runEventsFor(moveInterval);
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, point);
}

void reportSliderDrag(std::string_view what, EditorRig& editor, const QString& input) {
    const Material before = editor.document.current().own;
    reportStall(what, editor, [&] { dragAbout(editor, editor.find<ScrubField>(input)); });
    if (editor.document.current().own == before) {
        throw std::runtime_error("the drag missed its slider");
    }
}

void measureWindow(const Path& example, const Scratch& scratch) {
    constexpr int largeSide = 4096;
    const Path large = scratch.write("large.png", test::paint(largeSide, largeSide, [](int x, int y) {
                                         return qRgb(x / 16, y / 16, (x ^ y) % 256);
                                     }));
    const Path longGraph = writeLongGraph(scratch / "long.nmat", 1000);
    EditorRig editor(example);
    runEventsFor(2s);
    const double processorBefore = secondsOn(CLOCK_PROCESS_CPUTIME_ID);
    const spdlog::stopwatch idle;
    runEventsFor(5s);
    const double share = (secondsOn(CLOCK_PROCESS_CPUTIME_ID) - processorBefore) / idle.elapsed().count();
    report("processor use at rest, all threads", fmt::format("{:.2f}%", 100 * share), "under 1%");

    reportSliderDrag("a slider drag", editor, "features.normal.strength");
    reportStall("a camera drag", editor, [&] { dragAbout(editor, editor.find<PictureArea>()); });
    const std::size_t compiled = editor.find<Viewport>().preview().compiledStages();
    reportStall("a switch that recompiles", editor,
                [&] { editor.click(editor.find<ToggleSwitch>("features.emissive")); });
    const std::size_t uploaded = editor.find<Viewport>().preview().uploadedBytes();
    reportStall("a dropped 4K texture, with its thumbnails", editor,
                [&] { editor.drop(*editor.window.findChild<QWidget*>("features.surface.baseColor"), {large}); });
    const Preview& preview = editor.find<Viewport>().preview();
    if (preview.compiledStages() == compiled || preview.uploadedBytes() - uploaded < largeSide * largeSide) {
        throw std::runtime_error("the switch or the drop had no effect");
    }
    editor.document.open(longGraph);
    editor.settle();
    reportSliderDrag("a slider drag beside 1,000 nodes", editor, "features.surface.metallic");
}

void measureSky(const Path& example) {
    EditorRig editor(example);
    auto& viewport = editor.find<Viewport>();
    viewport.setSettings(
        {.environment = skyEnvironment, .lighting = {.backdropBlur = 0, .sky = {.clouds = {.coverage = 0.3F}}}});
    auto& tabs = *editor.window.findChild<QTabBar*>("materialPages");
    editor.click(tabs, tabs.tabRect(1).center());
    test::named<SceneSection>(editor.window, "Sky").setOpen(true);
    editor.settle();
    int pictures = 0;
    const auto counting = QObject::connect(&viewport.preview(), &Preview::pictureReady, [&] { ++pictures; });
    reportStall("a drag of the time of day, under clouds", editor,
                [&] { dragAbout(editor, test::named<ScrubField>(editor.window, "Sky: Time of day")); });
    QObject::disconnect(counting);
    if (viewport.settings().lighting.sky.hour == SkySettings().hour) {
        throw std::runtime_error("the drag missed the time of day");
    }
    report(fmt::format("    pictures in its {} moves", movesPerDrag), std::to_string(pictures));
}

/// From starting the real program until it says that it has its first picture.
void measureStart(const Path& example, const Scratch& scratch) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", test::toQString(scratch / "settings"));
    const auto start = [&] {
        QProcess editor;
        editor.setProcessEnvironment(environment);
        editor.setProgram(PROGRAM_FOLDER "/nacre");
        const spdlog::stopwatch clock;
        test::startUntilPicture(editor, {test::toQString(example)});
        const double seconds = clock.elapsed().count();
        editor.kill();
        editor.waitForFinished();
        return seconds;
    };
    start();
    std::array seconds{start(), start(), start(), start(), start()};
    std::ranges::sort(seconds);
    report("a warm start, to the example's picture (median of 5)", milliseconds(seconds[2]), "1500 ms");
}

void run() {
    const WindowApplication application;
    const Scratch scratch;
    installStarterProject(scratch / "starter");
    measureStart(scratch / "starter", scratch);
    measureWindow(scratch / "starter", scratch);
}

void runSky() {
    const WindowApplication application;
    const Scratch scratch;
    installStarterProject(scratch / "starter");
    measureSky(scratch / "starter");
}

const Benchmark window("window", run, Application::ItsOwn);
const Benchmark skyDrag("sky-drag", runSky, Application::ItsOwn);

} // namespace
} // namespace nacre::bench
