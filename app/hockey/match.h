// The physics and the rules of air hockey. A place on the table is the world's (x, z), and the player's end is at +z.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <optional>

namespace hockey {

inline constexpr glm::vec2 halfTable(1, 1.7F); ///< To the middle of the rail, like the next two.
inline constexpr float cornerRadius = 0.42F;
inline constexpr float halfGoal = 0.5F;
inline constexpr float railRadius = 0.06F;
inline constexpr float puckRadius = 0.09F;
inline constexpr float malletRadius = 0.14F;

inline constexpr float stepSeconds = 1.0F / 240;
inline constexpr int winningScore = 7;

/// The player, and the computer.
enum Side { Home, Away };

/// The sign of z at that side's end.
constexpr float endOf(Side side) {
    return side == Home ? 1 : -1;
}

struct Disc {
    glm::vec2 position{};
    glm::vec2 velocity{};
    float angle = 0; ///< In radians, from x toward z.
    float spin = 0;
};

struct Match {
    Disc puck{{0, 0.6F}};
    std::array<Disc, 2> mallets{Disc{{0, 1.3F}}, Disc{{0, -1.3F}}};
    std::array<int, 2> score{};
    std::optional<Side> conceded; ///< From a goal until the next serve, which is that side's.
    float secondsSinceGoal = 0;
    float railImpact = 0; ///< From 0 to 1: how hard the puck has just hit the rail.

    /// Plays for `stepSeconds`, while each mallet chases its aim.
    void step(const std::array<glm::vec2, 2>& aims);
    bool isOver() const { return score[Home] == winningScore || score[Away] == winningScore; }
};

/// The nearest place to `aim` where that side's mallet may be.
glm::vec2 withinReach(glm::vec2 aim, Side side);

} // namespace hockey
