// A model of a million triangles in the real window: opening it, and picking its parts.
#include "core/models/part_map.h"
#include "tests/benchmarks/bench.h"
#include "tests/benchmarks/stalls.h"
#include "tests/benchmarks/wavy_sheet.h"
#include "widgets/viewport/picture_area.h"
#include "widgets/viewport/shown_model.h"
#include "widgets/viewport/viewport.h"

#include <QWindow>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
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

void measureDrop(test::EditorRig& editor, const Path& file, std::size_t fewestMaterials) {
    auto& viewport = editor.find<Viewport>();
    const auto showsModel = [&] {
        const std::shared_ptr<const Scene> scene = viewport.preview().scene();
        return scene->mesh->name == toUtf8(file.stem()) && scene->materials.size() >= fewestMaterials &&
               !viewport.preview().drawing();
    };
    const std::string kind = toUtf8(file.extension());
    reportWait("a dropped " + kind + ", to its picture", "3000 ms", editor, viewport, &Viewport::pictureChanged,
               showsModel, [&] { editor.drop(editor.find<PictureArea>(), {file}); });
}

void measure(const Path& file) {
    const test::Scratch project;
    test::EditorRig editor(project.folder());
    measureDrop(editor, file, partCount);
    auto& viewport = editor.find<Viewport>();
    auto& area = editor.find<PictureArea>();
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

/// The sheet in one piece, as Assimp writes it.
void runOtherFormats() {
    const WindowApplication application;
    const test::Scratch scratch;
    Assimp::Importer importer;
    const aiScene* sheet = importer.ReadFile(toUtf8(writeWavySheet(scratch, verticesOnASide).front()), 0);
    for (const auto& [format, name] :
         {std::pair("plyb", "model.ply"), std::pair("stlb", "model.stl"), std::pair("collada", "model.dae")}) {
        if (sheet == nullptr || Assimp::Exporter().Export(sheet, format, toUtf8(scratch / name)) != aiReturn_SUCCESS) {
            throw std::runtime_error(fmt::format("Assimp did not write {}", name));
        }
        const test::Scratch project;
        test::EditorRig editor(project.folder());
        measureDrop(editor, scratch / name, 1);
    }
}

const Benchmark registration("models", run, Application::ItsOwn);
const Benchmark otherRegistration("model-formats", runOtherFormats, Application::ItsOwn);

} // namespace
} // namespace nacre::bench
