// A model of a million triangles in the real window: opening it, and picking its parts.
#include "core/models/part_map.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/stalls.h"
#include "tests/benchmarks/wavy_sheet.h"
#include "widgets/parts/shown_model.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/viewport.h"

#include <QWindow>
#include <glm/gtc/matrix_transform.hpp>
#include <spdlog/stopwatch.h>

namespace nacre::bench {
namespace {

constexpr std::uint32_t verticesOnASide = 709;
constexpr std::uint32_t partCount = 8;

/// The time from `action` until `signal` comes with `isDone`.
template <typename Sender, typename Signal>
void reportWait(const std::string& what, std::string_view target, test::EditorRig& editor, Sender& sender,
                Signal signal, const std::function<bool()>& isDone, const std::function<void()>& action) {
    const spdlog::stopwatch clock;
    const double processorStart = secondsOn(CLOCK_PROCESS_CPUTIME_ID);
    std::string figure;
    const QObject listener;
    QObject::connect(&sender, signal, &listener, [&] {
        if (figure.empty() && isDone()) {
            figure = fmt::format("{} (CPU {})", milliseconds(clock.elapsed().count()),
                                 milliseconds(secondsOn(CLOCK_PROCESS_CPUTIME_ID) - processorStart));
        }
    });
    reportStall(what, editor, action);
    if (figure.empty()) {
        throw std::runtime_error(what + " had no effect");
    }
    report(what, figure, target);
}

void measure(const Path& file) {
    const test::Scratch project;
    test::EditorRig editor(project.folder());
    auto& viewport = editor.find<Viewport>();
    auto& area = editor.find<PictureArea>();
    const auto showsModel = [&] {
        return viewport.preview().scene()->materials.size() == partCount && !viewport.preview().drawing();
    };
    const std::string kind = toUtf8(file.extension());
    reportWait("a dropped " + kind + ", to its picture", "3000 ms", editor, viewport, &Viewport::pictureChanged,
               showsModel, [&] { editor.drop(area, {file}); });
    const auto isSelected = [&] {
        return !viewport.model().selectedPart().empty();
    };
    reportWait("a first click, to its part", {}, editor, viewport.model(), &ShownModel::selectionChanged, isSelected,
               [&] { editor.click(area); });

    const std::shared_ptr<const Model> model = viewport.model().model();
    const PartView view{{model, &model->mesh},
                        std::vector(partCount, Cull::None),
                        glm::perspective(0.8F, 16.0F / 9, 0.1F, 10.0F) *
                            glm::lookAt(glm::vec3(0.5, 0.5, 1), glm::vec3(0.5, 0.5, 0), glm::vec3(0, 1, 0)),
                        {1920, 1080}};
    report("mapping the parts at 1920x1080", milliseconds(timeSideBySide({[&] { const PartMap map(view); }}).front()));
}

void run() {
    const WindowApplication application;
    const test::Scratch scratch;
    for (const Path& file : writeWavySheet(scratch, verticesOnASide, partCount)) {
        measure(file);
    }
}

const Benchmark registration("models", run, Application::ItsOwn);

} // namespace
} // namespace nacre::bench
