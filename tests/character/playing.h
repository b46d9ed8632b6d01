// Sends the rig's last material through a pack to the real player.
#pragma once

#include "tests/support/render_rig.h"

namespace nacre::test {

Path playerFile();

/// Exports the rig's project for all targets, with `mesh`. Throws Error if it has any problem.
Path exportSubject(const RenderRig& rig, const std::string& mesh, const BuildCache& cache = {});

/// In decibels, how well the player draws `pack` as the rig draws `scene`.
double agreementWithPlayer(RenderRig& rig, const Scene& scene, const Path& pack);

} // namespace nacre::test
