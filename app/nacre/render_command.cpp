#include "app/nacre/commands.h"
#include "app/nacre/protect_images.h"
#include "app/nacre/setup_options.h"
#include "app/nacre/sky_options.h"
#include "app/options/view_options.h"
#include "core/inspect/inspection.h"
#include "core/interchange/import.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "core/mesh/mesh.h"
#include "core/mesh/model.h"
#include "core/models/assignment_checks.h"
#include "core/shading/effect_programs.h"
#include "core/shading/scene_builder.h"
#include "core/stage/frame.h"
#include "core/stage/headless_context.h"
#include "core/stage/screenshot.h"

#include <QTemporaryDir>
#include <fmt/format.h>

#include <future>

namespace nacre {
namespace {

/// The model's materials live in memory, named after it so that problems point at the model. While the result is held,
/// the scene need not read the model again.
std::shared_ptr<const Model> useModel(const Path& model, const Path& scratch, SceneRequest& request) {
    Import import = importModel(model, builtInNamingRules(), ModelUse::Draw);
    extractEmbeddedImages(import, scratch);
    report(import.notes);
    request.mesh = toUtf8(model);
    for (ImportedMaterial& imported : import.materials) {
        request.materials.push_back(absolutePath(model) += fromUtf8('#' + imported.name));
        request.project.put(request.materials.back(), std::move(imported.material));
    }
    return import.loaded;
}

/// Likewise.
std::shared_ptr<const Model> useAssignment(const Path& file, SceneRequest& request) {
    const Assignment assignment = loadAssignment(file);
    std::shared_ptr<const Model> model = loadModel(assignment.model);
    request.mesh = toUtf8(model->file);
    request.materials = assignment.materialsOn(model->partNames);
    request.project = loadProject(projectFolderOf(assignment.file)).only({});
    for (const Path& material : request.materials) {
        if (!material.empty()) {
            request.project.members.insert(material);
            request.project.read(material);
        }
    }
    appendNew(request.project.problems, mismatchedParts(assignment, model->partNames));
    return model;
}

/// A project may add features, and so views.
void useInspection(const std::string& name, View& view, SceneRequest& request) {
    const Schema& schema = *request.project.schema;
    if (const std::optional<Inspection> inspection = findInspection(name, schema)) {
        view = inspectedView(view, *inspection);
        request.inspection = ships(*inspection) ? "" : name;
        request.toneMap = effectiveToneMap(view);
    } else if (name != surfaceViewNames[SurfaceView::Shaded]) {
        throw UsageError(fmt::format("{}. --view takes shaded, {}, or FEATURE.INPUT",
                                     unknownName("view", name, idsOf(allInspections(schema))),
                                     fmt::join(idsOf(declaredInspections()), ", ")));
    }
}

ExitStatus render(const Arguments& arguments) {
    Arguments shaded = arguments;
    shaded.options.erase("view");
    View view = readView(shaded);
    view.effects = chosenEffects(arguments);
    const std::vector<Path> outputs = readOutputs(arguments);
    const Path input = fromUtf8(arguments.operand);
    SceneRequest request;
    request.mesh = arguments.text("mesh", defaultMesh);
    request.quality = arguments.text("quality", "");
    request.toneMap = effectiveToneMap(view);
    request.keywords = keywordsFor(view);

    if (arguments.has("textures")) {
        request.textures = optionValue("textures", arguments.text("textures"), textureFamilyNames);
    }

    std::optional<QTemporaryDir> scratch;
    std::shared_ptr<const Model> model;
    if (lowerCaseExtension(input) == materialExtension) {
        request.project = loadProject(input);
        request.materials = {absolutePath(input)};
    } else if (!isModelFile(input) && !isAssignmentFile(input)) {
        throw Error(input, "is neither a .nmat file nor a model");
    } else if (arguments.has("mesh")) {
        throw UsageError("--mesh goes with a .nmat: a model is drawn on its own mesh");
    } else if (isAssignmentFile(input)) {
        model = useAssignment(input, request);
    } else if (scratch.emplace().isValid()) {
        model = useModel(input, fromUtf8(scratch->path().toStdString()), request);
    } else {
        throw Error({}, "no temporary folder can be made: " + scratch->errorString().toStdString());
    }
    const std::optional<OrbitCamera> camera = useSetups(arguments, view, request);
    useInspection(arguments.text("view", surfaceViewNames[SurfaceView::Shaded]), view, request);
    if (reportFindsErrors(validateProject(request.project))) {
        return BadInput;
    }
    for (const Path& output : outputs) {
        protectImages(request.project, request.environment, output);
    }

    // Starting the driver takes about as long as building a scene.
    std::future<BuiltScene> building = std::async(std::launch::async, [&] { return SceneBuilder(0).build(request); });
    const HeadlessContext context;
    BuiltScene built = building.get();
    if (reportFindsErrors(built.problems)) {
        return BadInput;
    }
    if (camera) {
        camera->aim(view, *built.scene.mesh);
    }
    gl::Device device;
    addEffectPrograms(built.scene, view);
    saveScreenshots(device, built.scene, view, outputs);
    return Done;
}

} // namespace

Command renderCommand() {
    return {"render", "INPUT", "Draws a .nmat on a mesh, a .nmodel, or a model with its own materials.",
            withEffectOptions(withSetupOptions(withSkyOptions(withViewOptions({
                {"mesh", "MESH", fmt::format("{}, chart, or a model file", fmt::join(builtInMeshNames(), ", "))},
                {"env", "FILE", "studio, sky, or an equirectangular .hdr or .exr"},
                {"textures", "FAMILY", "As a pack for desktop, astc, etc2 or raw holds them"},
            })))),
            render};
}

} // namespace nacre
