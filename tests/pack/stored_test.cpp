// What earlier releases wrote. Each folder of stored/ holds a project, and the pack that that release exported from it.
#include "core/material/validation.h"
#include "tests/support/render_rig.h"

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
};

QTEST_GUILESS_MAIN(StoredTest)
#include "stored_test.moc"
