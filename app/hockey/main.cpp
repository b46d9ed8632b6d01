// nacre-hockey [PACK]: air hockey against the computer. This file is the window, the mouse and the loop.
#include "opponent.h"
#include "renderer.h"

#include <GLFW/glfw3.h>

#include <iostream>

namespace hockey {
namespace {

namespace fs = std::filesystem;

constexpr const char* title =
    "Nacre Hockey  |  Mouse: play   Right drag, wheel: orbit   C: camera   R: restart   Esc: quit";
constexpr const char* usage = "Usage: nacre-hockey [PACK.npack]\n"
                              "Air hockey against the computer. The game follows the pack's file as it changes.\n";

struct Game {
    Match match;
    Camera camera;
    glm::vec2 aim = match.mallets[Home].position;
    std::optional<glm::vec2> pointer; ///< From 0 to 1 across the window, once the mouse has moved.
};

Game& gameOf(GLFWwindow* window) {
    return *static_cast<Game*>(glfwGetWindowUserPointer(window));
}

bool isOrbiting(GLFWwindow* window) {
    return glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS;
}

void onKey(GLFWwindow* window, int key, int /*scanCode*/, int action, int /*modifiers*/) {
    Game& game = gameOf(window);
    if (action == GLFW_PRESS && key == GLFW_KEY_C) {
        game.camera.isFirstPerson = !game.camera.isFirstPerson;
    } else if (action == GLFW_PRESS && key == GLFW_KEY_R) {
        game.match = {};
    } else if (key == GLFW_KEY_ESCAPE) {
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    }
}

void onPointer(GLFWwindow* window, double x, double y) {
    constexpr glm::vec2 radiansPerWindow(-5, 2.5F);
    Game& game = gameOf(window);
    glm::ivec2 size;
    glfwGetWindowSize(window, &size.x, &size.y);
    const glm::vec2 pointer = glm::vec2(x, y) / glm::vec2(glm::max(size, 1));
    if (game.pointer && isOrbiting(window)) {
        game.camera.isFirstPerson = false;
        game.camera.turn((pointer - *game.pointer) * radiansPerWindow);
    }
    game.pointer = pointer;
}

void onWheel(GLFWwindow* window, double /*across*/, double notches) {
    gameOf(window).camera.zoom(glm::pow(0.92F, static_cast<float>(notches)));
}

void play(GLFWwindow* window, const fs::path& pack) {
    constexpr double longestFrameSeconds = 0.25; // After a stall the match goes on from where it was.
    Renderer renderer(pack);
    Game game;
    glfwSetWindowUserPointer(window, &game);
    glfwSetKeyCallback(window, onKey);
    glfwSetCursorPosCallback(window, onPointer);
    glfwSetScrollCallback(window, onWheel);
    std::cout << "Following " << pack.string() << '\n' << std::flush;

    for (double played = glfwGetTime(); glfwWindowShouldClose(window) == GLFW_FALSE; glfwPollEvents()) {
        if (const nacre::Result<bool> replaced = renderer.followPack(); !replaced) {
            std::cerr << pack.string() << ": " << replaced.failure().message << " (keeping the old pack)\n";
        } else if (*replaced) {
            std::cout << "Reloaded " << pack.string() << '\n' << std::flush;
        }
        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        const View view = game.camera.view(game.match, glm::max(size, 1));
        if (game.pointer && !isOrbiting(window)) {
            game.aim = view.placeUnder(*game.pointer);
        }
        const double now = glfwGetTime();
        played = glm::max(played, now - longestFrameSeconds);
        while (played + stepSeconds <= now) {
            game.match.step({game.aim, opponentAim(game.match)});
            played += stepSeconds;
        }
        renderer.draw(game.match, view, static_cast<float>(now), 0);
        glfwSwapBuffers(window);
    }
}

/// The build folder is laid out as an installation is.
fs::path usualPack(const char* program) {
    const fs::path self = "/proc/self/exe";
    std::error_code absent;
    const fs::path file = fs::weakly_canonical(fs::exists(self, absent) ? self : program, absent);
    return (file.parent_path() / HOCKEY_PACK).lexically_normal();
}

GLFWwindow* openWindow() {
    glfwSetErrorCallback([](int, const char* message) { std::cerr << "nacre-hockey: " << message << '\n'; });
    if (glfwInit() == GLFW_FALSE) {
        return nullptr;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    return glfwCreateWindow(1100, 680, title, nullptr, nullptr);
}

int run(const fs::path& pack) {
    GLFWwindow* window = openWindow();
    if (window == nullptr) {
        return 1;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    try {
        play(window, pack);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << pack.string() << ": " << error.what() << '\n';
        return 1;
    }
}

} // namespace
} // namespace hockey

int main(int argc, char** argv) {
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (argc > 2 || first.starts_with('-')) {
        const bool asksForHelp = first == "--help" || first == "-h";
        (asksForHelp ? std::cout : std::cerr) << hockey::usage;
        return asksForHelp ? 0 : 2;
    }
    const int status = hockey::run(argc > 1 ? first : hockey::usualPack(argv[0]));
    glfwTerminate();
    return status;
}
