// What the game draws into before the window: plain OpenGL, with nothing of Nacre's.
#pragma once

#include <epoxy/gl.h>
#include <glm/glm.hpp>

#include <utility>

namespace hockey {

/// A framebuffer with a depth texture, and for the scene a colour texture too.
class Target {
public:
    enum Kind {
        ShadowMap, ///< Depth that compares.
        Scene,     ///< Four samples of half floats, as the pack's tone maps read them.
    };

    Target(Kind kind, glm::ivec2 pixels) : size(pixels) {
        glGenFramebuffers(1, &m_framebuffer);
        glGenTextures(1, &depth);
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        if (kind == Scene) {
            glGenTextures(1, &color);
            for (const auto& [texture, format] : {std::pair(color, GL_RGBA16F), {depth, GL_DEPTH24_STENCIL8}}) {
                glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
                glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, 4, format, size.x, size.y, GL_TRUE);
            }
            glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, color, 0);
            glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, depth, 0);
        } else {
            glBindTexture(GL_TEXTURE_2D, depth);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_FLOAT, {});
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
            glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth, 0);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
    }
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target() {
        glDeleteFramebuffers(1, &m_framebuffer);
        glDeleteTextures(1, &color);
        glDeleteTextures(1, &depth);
    }

    void bindAndClear() const {
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        glViewport(0, 0, size.x, size.y);
        // The last material may have masked them.
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glDepthMask(GL_TRUE);
        glStencilMask(0xFF);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    const glm::ivec2 size;
    GLuint color = 0;
    GLuint depth = 0;

private:
    GLuint m_framebuffer = 0;
};

} // namespace hockey
