// The two ends of the live link: a running `nacre export --watch`, and the game drawing with no window.
#pragma once

#include "app/hockey/renderer.h"
#include "core/stage/headless_context.h"
#include "tests/support/materials.h"

#include <QProcess>

namespace nacre::test {

/// Asks again and again. False if `condition` is still not met after a minute.
bool eventually(const std::function<bool()>& condition);

class WatchingExport {
public:
    /// Runs `nacre export ARGUMENTS --watch` in `scratch`.
    WatchingExport(const Scratch& scratch, const QString& arguments);
    ~WatchingExport();

    /// Waits for `text` among its results and messages, and gives all that came since the last call. Throws Error if
    /// it never comes.
    QString waitFor(const QString& text);
    /// The exit status after a SIGTERM, or -1 if that killed it.
    int stop();

private:
    QProcess m_process;
};

/// As the build exported it.
Path hockeyPack();
/// Into the folder "hockey" of `scratch`.
void copyHockeyProject(const Scratch& scratch);
/// Throws Error unless the file holds `from`.
void replaceInFile(const Path& file, const std::string& from, const std::string& to);

class GameRig {
public:
    GameRig(const Path& pack, glm::ivec2 size);

    QImage picture(float seconds = 0);
    /// Where a point of the world is in the picture.
    QPoint pixelOf(glm::vec3 point) const;

private:
    HeadlessContext m_context;
    glm::ivec2 m_size;
    GLuint m_framebuffer = 0;

public:
    hockey::Renderer renderer;
    hockey::Match match;
    hockey::Camera camera;
};

} // namespace nacre::test
