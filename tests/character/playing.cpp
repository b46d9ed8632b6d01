#include "tests/character/playing.h"

#include "core/pack/export.h"

#include <QProcess>

namespace nacre::test {

Path playerFile() {
    return fromUtf8(PLAYER);
}

Path exportSubject(const RenderRig& rig, const std::string& mesh, const BuildCache& cache) {
    Project project = loadProject(rig.scratch().folder());
    const auto targets = targetNames.values();
    project.settings.targets = {targets.begin(), targets.end()};
    Path pack = rig.scratch() / "game.npack";
    const ExportReport report = exportPack(project, pack, {.meshes = {mesh}, .cache = cache});
    if (hasErrors(report.problems)) {
        throw Error(report.problems.front());
    }
    return pack;
}

double agreementWithPlayer(RenderRig& rig, const Scene& scene, const Path& pack) {
    const QString picture = toQString(rig.scratch() / "played.png");
    const QStringList arguments = QProcess::splitCommand(
        u"--material subject --size 128x128 --eye 1,1,3 --target 0,0,0 --tonemap none --env-rotation 70 -o");
    if (QProcess::execute(toQString(playerFile()), arguments + QStringList{picture, toQString(pack)}) != 0) {
        throw Error(pack, "the player failed");
    }
    View view{{128, 128}, glm::vec3(1, 1, 3), glm::vec3(0)};
    view.toneMap = ToneMap::None;
    view.environmentTurnDegrees = 70;
    return psnr(QImage(picture), rig.picture(scene, view));
}

} // namespace nacre::test
