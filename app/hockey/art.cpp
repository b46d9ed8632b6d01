#include "art.h"

#include <nacre/frame.h>

#include <rink.h> // Written by the export, so a wrong name does not compile.

namespace hockey {

using namespace rink;

void TeamArt::lightGoal(bool isLit) {
    must(goal.enable(switches::home_goal::emissive, isLit));
}

void TeamArt::showScore(int goals) {
    must(score.set(parameters::home_score::Digit, static_cast<float>(goals)));
}

std::array<float, 3> TeamArt::goalColor() const {
    const nacre::ParameterValue color = must(goal.get(must(goal.parameter(parameters::home_goal::Team))));
    return {color.floats[0], color.floats[1], color.floats[2]};
}

Art::Art(const nacre::Pack& pack)
    : forward(must(pack.pipeline({nacre::Target::Gl33, passes::forward, {keywords::shadows}}))),
      shadow(must(pack.pipeline({nacre::Target::Gl33, passes::shadow}))), table(must(pack.material(materials::table))),
      ring(must(pack.material(materials::ring))), rail(must(pack.material(materials::rail))),
      floor(must(pack.material(materials::floor))), puck(must(pack.material(materials::puck))),
      teams{{{must(pack.material(materials::home_mallet)), must(pack.material(materials::home_goal)),
              must(pack.material(materials::home_score))},
             {must(pack.material(materials::away_mallet)), must(pack.material(materials::away_goal)),
              must(pack.material(materials::away_score))}}},
      environment(must(pack.environment())), dfgTable(must(pack.dfgTable())),
      toneMap{must(pack.viewerProgram("resolve-neutral", nacre::Target::Gl33)), {.depthTest = nacre::Compare::Always}} {
    // Each call is tried now, while a pack that refuses it can still be turned down.
    flashRail(0);
    for (TeamArt& team : teams) {
        team.lightGoal(true);
        team.lightGoal(false);
        team.showScore(0);
        team.goalColor();
    }
}

void Art::flashRail(float strength) {
    must(rail.set(parameters::rail::Flash, strength));
}

void Art::warm(nacre::gl::Device& device) const {
    std::vector materials{&table, &ring, &rail, &floor, &puck};
    for (const TeamArt& team : teams) {
        materials.insert(materials.end(), {&team.mallet, &team.goal, &team.score});
    }
    for (const nacre::MaterialInstance* material : materials) {
        must(device.warm(*material, forward));
        must(device.warm(*material, shadow));
    }
    must(device.warm(toneMap.program));
    must(device.share(nacre::frameBindings({}, environment, dfgTable)));
}

} // namespace hockey
