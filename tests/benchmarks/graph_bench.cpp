// A graph of 1,000 nodes: how fast it becomes code, and how fast it pans and takes edits in the real window.
#include "core/material/material_file.h"
#include "core/shadergen/emit.h"
#include "core/shadergen/lower.h"
#include "tests/benchmarks/bench.h"
#include "tests/gui/editor_rig.h"
#include "widgets/graph/graph_view.h"

#include <QElapsedTimer>
#include <QWindow>
#include <fmt/format.h>

namespace nacre::bench {
namespace {

/// A sheet of 40 columns of 25 nodes. Each is fed by two of the column before, and every one reaches the surface.
Material wideGraph() {
    constexpr int columns = 40;
    constexpr int rows = 25;
    const auto idOf = [](int column, int row) {
        return fmt::format("n{}x{}", column, (row + rows) % rows);
    };
    const std::array<std::string, 4> types{"mix", "add", "multiply", "maximum"};
    Material material;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            Node& node = material.nodes[idOf(column, row)];
            node.type = column == 0 ? "noise" : types[(column * 7 + row) % types.size()];
            node.position = glm::dvec2((column - columns) * 230, row * 200);
            if (column == columns - 1 && row > 0) {
                node.inputs = {{"a", Wire{idOf(column - 1, row)}}, {"b", Wire{idOf(column, row - 1)}}};
            } else if (column > 0) {
                node.inputs = {{"a", Wire{idOf(column - 1, row)}},
                               {"b", Wire{idOf(column - 1, row == 0 ? 1 : row - 1)}}};
            }
        }
    }
    material.features["surface"].inputs["roughness"] = Wire{idOf(columns - 1, rows - 1)};
    return material;
}

/// Sends each step's events and waits until the canvas is painted. Returns the mean and the longest time.
std::pair<double, double> timeSteps(const std::function<void(int)>& step) {
    constexpr int steps = 120;
    double total = 0;
    double longest = 0;
    for (int index = 0; index < steps; ++index) {
        QElapsedTimer timer;
        timer.start();
        step(index);
        QCoreApplication::processEvents();
        const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
        total += seconds;
        longest = std::max(longest, seconds);
    }
    return {total / steps, longest};
}

void timeCanvas(const Path& file) {
    Document document;
    TextureThumbnails thumbnails;
    GraphView view(document, thumbnails);
    document.open(file);
    view.resize(1600, 900);
    view.show();
    view.activateWindow();
    if (!QTest::qWaitForWindowActive(&view)) {
        throw std::runtime_error("the graph did not open");
    }
    QWindow* window = view.windowHandle();
    const auto timeDrag = [&](std::string_view what, Qt::MouseButton button, QPoint from, std::string_view target) {
        QTest::mousePress(window, button, {}, from);
        const auto [mean, longest] = timeSteps([&](int index) {
            QTest::mouseMove(window, from + (QPointF(std::sin(index * 0.1), 1 - std::cos(index * 0.1)) * 90).toPoint());
        });
        QTest::mouseRelease(window, button, {}, from);
        report(what, fmt::format("{:.0f} frames a second, the longest {}", 1 / mean, milliseconds(longest)), target);
    };
    const QPoint middle = view.rect().center();
    timeDrag("pan, all 1,000 in sight", Qt::MiddleButton, middle, "60 frames a second");
    const BlockItem& node = *view.graph().itemOf({DefinitionKind::Node, "n4x12"});
    for (const double zoom : {0.35, 0.7, 1.0}) {
        view.setTransform(QTransform::fromScale(zoom, zoom));
        view.centerOn(&node);
        timeDrag(fmt::format("pan at a zoom of {}", zoom), Qt::MiddleButton, middle, "60 frames a second");
    }
    timeDrag("move a node", Qt::LeftButton, view.mapFromScene(node.pos() + QPointF(50, 8)), "no stall over 50 ms");
    const BlockItem& noise = *view.graph().itemOf({DefinitionKind::Node, "n0x12"});
    view.centerOn(&noise);
    timeDrag("scrub a number", Qt::LeftButton,
             view.mapFromScene(noise.portPosition(*noise.findPort("bump", false)) + QPointF(130, 0)),
             "no stall over 50 ms");
    view.graph().select({{node.block()}});
    view.setFocus();
    const int stepsBefore = document.undoGroup().activeStack()->count();
    const auto [mean, longest] = timeSteps([&](int) { QTest::keyClick(window, Qt::Key_M); });
    report(fmt::format("mute a node, {} times", document.undoGroup().activeStack()->count() - stepsBefore),
           fmt::format("{}, the longest {}", milliseconds(mean), milliseconds(longest)), "no stall over 50 ms");
}

void run() {
    const Material material = wideGraph();
    const Schema& schema = *Schema::builtIn();
    const auto generate = [&] {
        emitProgram(lower(material, schema), forwardPipeline(schema));
    };
    report(fmt::format("code for {} nodes", lower(material, schema).operations.size()),
           milliseconds(timeSideBySide({generate}).front()), "under 20 ms");

    test::prepareGuiTest();
    int count = 1;
    std::string name = "nacre-bench";
    std::array<char*, 1> line{name.data()};
    const QApplication application(count, line.data());
    test::applyTheme();
    const test::Scratch scratch;
    saveMaterial(material, scratch / "wide.nmat");
    timeCanvas(scratch / "wide.nmat");
}

const Benchmark graph("graph", run, Application::ItsOwn);

} // namespace
} // namespace nacre::bench
