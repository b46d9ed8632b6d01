// Carries out frames with Qt3D, off screen.
#pragma once

#include "core/flow/flow_texture.h"
#include "core/stage/frame.h"

#include <QImage>

class QOffscreenSurface;

namespace nacre {

/// Call before the application object is made: Qt3D must use OpenGL 3.3 core.
void configureQt3d();

/// Lives on one thread, which need not be the UI's, and which needs an event loop.
class Qt3dRenderer {
public:
    /// `surface` was created on the UI thread. Throws Error where OpenGL 3.3 is not to be had.
    explicit Qt3dRenderer(QOffscreenSurface& surface);
    Qt3dRenderer(const Qt3dRenderer&) = delete;
    Qt3dRenderer& operator=(const Qt3dRenderer&) = delete;
    ~Qt3dRenderer();

    struct Drawn {
        QImage picture;
        double seconds = 0;            ///< For the last frame alone.
        std::size_t uploadedBytes = 0; ///< Of textures, for all frames so far.
    };

    /// Blocks until the picture is whole. A frame that is like the last is not drawn again. Throws Error.
    Drawn render(const Frame& frame, LiveTextures live = {});

private:
    struct Engine;
    QOffscreenSurface& m_surface;
    float m_anisotropy;
    std::size_t m_earlierBytes = 0; ///< Uploaded by engines that are gone.
    std::unique_ptr<Engine> m_engine;
};

} // namespace nacre
