// What earlier releases wrote. Each folder of stored/ holds a project, and the pack that that release exported from it.
#include "core/material/validation.h"
#include "tests/support/render_rig.h"

#include <nacre/pack.h>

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
};

QTEST_GUILESS_MAIN(StoredTest)
#include "stored_test.moc"
