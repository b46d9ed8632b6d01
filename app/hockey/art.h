// All that the game takes from its pack.
#pragma once

#include <nacre/gl.h>
#include <nacre/pack.h>

#include <stdexcept>

namespace hockey {

/// The runtime returns its failures. This game throws them.
template <typename Value>
Value must(nacre::Result<Value> result) {
    if (!result) {
        throw std::runtime_error(result.failure().message);
    }
    return std::move(*result);
}

struct TeamArt {
    nacre::MaterialInstance mallet;
    nacre::MaterialInstance goal;
    nacre::MaterialInstance score;

    void lightGoal(bool isLit);
    void showScore(int goals);
    /// As the artist chose it.
    std::array<float, 3> goalColor() const;
};

struct Art {
    /// Throws if the pack lacks anything that the game will ask for.
    explicit Art(const nacre::Pack& pack);

    void flashRail(float strength);
    /// Links every program and uploads every texture, so that the first goal does not stutter.
    void warm(nacre::gl::Device& device) const;

    nacre::PipelineKey forward;
    nacre::PipelineKey shadow;
    nacre::MaterialInstance table;
    nacre::MaterialInstance ring;
    nacre::MaterialInstance rail;
    nacre::MaterialInstance floor;
    nacre::MaterialInstance puck;
    std::array<TeamArt, 2> teams; ///< By Side.
    nacre::Environment environment;
    nacre::Blob dfgTable;
    nacre::Shading toneMap;
};

} // namespace hockey
