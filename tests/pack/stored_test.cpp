// What earlier releases wrote. Each folder of stored/ holds a project, and a pack of each format.
#include "core/material/validation.h"
#include "core/models/assignment_checks.h"
#include "core/setups/setups.h"
#include "tests/support/render_rig.h"

#include <nacre/models.h>
#include <nacre/pack.h>
#include <nacre/reflection.h>

using namespace nacre;
using namespace nacre::test;

class StoredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPackOfRelease01DrawsAsItsProjectDoesNow() {
        const Path folder = fromUtf8(STORED_FOLDER) / "0.1";
        const Project project = loadProject(folder);
        QCOMPARE(describeAll(validateProject(project)), "");
        const Pack pack = orThrow(Pack::open(folder / "project.npack"));
        QVERIFY(pack.verify());
        QCOMPARE(pack.contents().qualities, std::vector<std::string>{"full"});

        RenderRig rig;
        const Scene now =
            SceneBuilder().build({project, {folder / "lamp.nmat"}, "plane", defaultEnvironment, ToneMap::None}).scene;
        Scene then = now;
        then.materials = {orThrow(pack.shading("lamp"))};
        then.mesh = std::make_shared<const Mesh>(orThrow(pack.mesh()));
        VERIFY_NEAR(largestDifference(rig.linear(then, planeView()), rig.linear(now, planeView())), 0, 1e-4);

        then.materials = {orThrow(pack.shading("lamp", {.enable = {"emissive"}}))};
        VERIFY_COLOR(rig.linear(then, planeView(SurfaceView::Emissive)).center(), glm::dvec3(0.25, 0.5, 0.75), 1e-6);
    }

    /// It has a tier, reflection, keywords and every pass, and its material is blended and two-sided. It is drawn flat,
    /// since a pack keeps the shaders that it was made with, and 0.3 filters curved reflections differently.
    void aPackOfRelease02DrawsAsItsProjectDoesNow() {
        const Path folder = fromUtf8(STORED_FOLDER) / "0.2";
        const Project project = loadProject(folder);
        QCOMPARE(describeAll(validateProject(project)), "");
        const Pack pack = orThrow(Pack::open(folder / "project.npack"));
        QVERIFY(pack.verify());
        QCOMPARE(pack.contents().version, 1U);
        QCOMPARE(pack.contents().qualities, (std::vector<std::string>{"full", "low"}));

        RenderRig rig;
        SceneBuilder builder;
        View view = viewFrom({1, 1, 4}, 35, 48);
        view.backdrop = Backdrop::Environment;
        view.keyLight.emplace();
        view.fog = Fog{.density = 0.1F};
        for (const std::string& quality : pack.contents().qualities) {
            SceneRequest request{project, {folder / "veil.nmat"}, "plane", defaultEnvironment, ToneMap::None};
            request.quality = quality;
            request.keywords = keywordsFor(view);
            const Scene now = builder.build(request).scene;
            Scene then = now;
            then.materials = {orThrow(pack.shading("veil", {.keywords = request.keywords, .quality = quality}))};
            VERIFY_NEAR(largestDifference(rig.linear(then, view), rig.linear(now, view)), 0, 1e-4);
        }
        for (const char* pass : {"depth", "shadow"}) {
            QVERIFY(drawsAlike(orThrow(pack.shading("veil", {.pass = pass})).state,
                               {.cull = Cull::None, .colorWrite = false}));
        }
        const PackReflection reflections = orThrow(PackReflection::open(folder / "project.npack"));
        QCOMPARE(orThrow(reflections.program("veil", {.quality = "low"})).inputs.at(0).name, "vertexPosition");
    }

    void theFilesOfRelease03OpenWhole() {
        const Path folder = fromUtf8(STORED_FOLDER) / "0.3";
        const Project project = loadProject(folder);
        QCOMPARE(describeAll(validateProject(project)), "");
        QCOMPARE(project.members.size(), 2U);

        const Assignment roof = loadAssignment(folder / "roof.nmodel");
        QCOMPARE(roof.model, folder / "roof.obj");
        QCOMPARE(roof.materials,
                 (std::map<std::string, Path>{{"brass", folder / "brass.nmat"}, {"tile", folder / "tile.nmat"}}));
        QCOMPARE(describeAll(missingMaterials(roof, project)), "");

        const Setups setups = loadSetups(folder);
        QCOMPARE(setups.cameras.at("eaves"), (OrbitCamera{15, 10, 0.8F, {0, 0.1F, 0}, 35, 5}));
        const LightingSetup& setup = setups.lighting.at("shop window");
        QCOMPARE(fromUtf8(setup.environment), folder / "white.png");
        QCOMPARE(setup.lighting.environmentStops, -2.0F);
        QCOMPARE(setup.lighting.lamp(LampRole::Key).value.kind, LampKind::Spot);
        QVERIFY(setup.lighting.lamp(LampRole::Fill).on && !setup.lighting.lamp(LampRole::Rim).on);

        const Pack pack = orThrow(Pack::open(folder / "project.npack"));
        QVERIFY(pack.verify());
        QCOMPARE(pack.contents().version, 2U);
        QCOMPARE(orThrow(pack.probeColumn()), project.settings.probes);
        QCOMPARE(orThrow(pack.shading("tile")).state.queue, 2);
    }

    /// It has a model, a BC7 texture, probes, a named parameter and a dynamic switch. picture.png is that release's
    /// `render roof.nmodel --lighting "shop window" --camera eaves --textures desktop --background transparent`.
    void aPackOfRelease03DrawsAsThatReleaseDid() {
        const Path folder = fromUtf8(STORED_FOLDER) / "0.3";
        const Pack pack = orThrow(Pack::open(folder / "project.npack"));
        const PackedModel roof = orThrow(orThrow(PackModels::open(folder / "project.npack")).find("roof"));
        Scene scene{std::make_shared<const Mesh>(orThrow(pack.mesh(roof.mesh)))};
        for (const PackedPart& part : roof.parts) {
            scene.materials.push_back(orThrow(pack.shading(part.material.empty() ? "tile" : part.material)));
        }
        scene.environment = uniformEnvironment(1);
        scene.dfgTable = orThrow(pack.dfgTable());
        scene.probes = orThrow(pack.probeColumn());
        for (const std::string& name : {resolveProgramName(ToneMap::Neutral), resolveProgramName(ToneMap::None)}) {
            scene.viewerPrograms[name] = orThrow(pack.viewerProgram(name, Target::Gl33));
        }

        const QImage then(toQString(folder / "picture.png"));
        View view{{then.width(), then.height()}};
        view.backdrop = Backdrop::Transparent;
        const Setups setups = loadSetups(folder);
        setups.lighting.at("shop window").lighting.applyTo(view);
        setups.cameras.at("eaves").aim(view, *scene.mesh);
        RenderRig rig;
        const double decibels = psnr(rig.picture(scene, view), then);
        QVERIFY2(decibels > 50, qPrintable(QString::number(decibels)));

        scene.materials = {orThrow(pack.shading("brass", {.enable = {"emissive"}}))};
        QVERIFY(scene.materials[0].set("parameters.Tint", {0.125F, 0.25F, 0.5F}));
        view.surfaceView = SurfaceView::Emissive;
        VERIFY_COLOR(rig.linear(scene, view).center(), glm::dvec3(0.25, 0.5, 0.75), 1e-6);
        view.surfaceView = SurfaceView::BaseColor;
        VERIFY_COLOR(rig.linear(scene, view).center(), glm::dvec3(0.125, 0.25, 0.5), 1e-6);
    }

    void theFilesOfRelease04OpenWhole() {
        const Path folder = fromUtf8(STORED_FOLDER) / "0.4";
        QCOMPARE(describeAll(validateProject(loadProject(folder))), "");
        const LightingSetup setup = loadSetups(folder).lighting.at("after rain");
        QCOMPARE(setup.environment, skyEnvironment);
        QCOMPARE(setup.lighting.sky, (SkySettings{.hour = 16.5F, .haze = 0.3F, .clouds = {.coverage = 0.25F}}));
        QCOMPARE(setup.lighting.weather, (Weather{0.65F, 0.2F, 20, 45, true}));
    }

    /// It has a sky, wetness, and a mesh with its own shade baked in. It was exported with `--mesh step.obj --hour 12
    /// --latitude 0 --haze 1`, and picture.png is what that release's player drew of this view.
    void aPackOfRelease04DrawsAsThatReleaseDid() {
        const Path file = fromUtf8(UNPACKED_FOLDER) / "project.npack";
        const Pack pack = orThrow(Pack::open(file));
        QVERIFY(pack.verify());
        QCOMPARE(pack.contents().version, 3U);
        const Scene scene = loadScene(file, {.materials = {"stone"}});
        VERIFY_NEAR(scene.environment.sky.value_or(Sky{.toSun = {}}).toSun[1], 1, 1e-6);

        const QImage then(toQString(fromUtf8(STORED_FOLDER) / "0.4/picture.png"));
        View view{{then.width(), then.height()}, glm::vec3(1.5, 1.2, 3), glm::vec3(0, 0.3, 0)};
        view.timeSeconds = 1;
        view.weather.wetness = 0.65F;
        RenderRig rig;
        const double decibels = psnr(rig.picture(scene, view), then);
        QVERIFY2(decibels > 50, qPrintable(QString::number(decibels)));
        view.weather.wetness = 0;
        QVERIFY(psnr(rig.picture(scene, view), then) < 30);
    }

    /// Its packs have the format of 0.4.
    void theFilesOfRelease05OpenWhole() {
        const Path folder = fromUtf8(STORED_FOLDER) / "0.5";
        const Project project = loadProject(folder);
        QCOMPARE(describeAll(validateProject(project)), "");
        QVERIFY(project.own(folder / "gown.nmat").features.at("glitter").inputs.at("period") == Input(Constant(4, 8)));
        const Effects effects{AntiAliasing::Temporal, 16, Bloom{0.25F, 0.5F}, AmbientOcclusion{0.125F, 2},
                              DepthOfField{0.0625F, 1.5F}};
        QVERIFY(loadSetups(folder).lighting.at("close-up").effects == effects);
    }
};

QTEST_GUILESS_MAIN(StoredTest)
#include "stored_test.moc"
