#include "core/stage/gl_renderer.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

namespace nacre {
namespace {

/// A framebuffer with its textures. It is bound from construction on.
class RenderTarget {
public:
    explicit RenderTarget(glm::ivec2 size) : m_size(size) {
        glGenFramebuffers(1, &m_framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        glViewport(0, 0, size.x, size.y);
    }
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;

    ~RenderTarget() {
        glDeleteFramebuffers(1, &m_framebuffer);
        glDeleteTextures(static_cast<GLsizei>(m_textures.size()), m_textures.data());
    }

    GLuint attach(GLenum attachment, GLenum format, int samples) {
        GLuint& texture = m_textures.emplace_back();
        const GLenum target = samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
        glGenTextures(1, &texture);
        glBindTexture(target, texture);
        if (samples > 1) {
            glTexImage2DMultisample(target, samples, format, m_size.x, m_size.y, GL_TRUE);
        } else {
            const bool isColor = attachment == GL_COLOR_ATTACHMENT0;
            glTexImage2D(target, 0, static_cast<GLint>(format), m_size.x, m_size.y, 0,
                         isColor ? GL_RGBA : GL_DEPTH_STENCIL, isColor ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT_24_8,
                         nullptr);
        }
        glFramebufferTexture(GL_FRAMEBUFFER, attachment, texture, 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error({}, fmt::format("the OpenGL driver cannot draw a picture of {}x{}", m_size.x, m_size.y));
        }
        return texture;
    }

private:
    glm::ivec2 m_size;
    GLuint m_framebuffer = 0;
    std::vector<GLuint> m_textures;
};

void clearTarget() {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glStencilMask(~0U);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void throwIfFailed() {
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw Error({}, error == GL_OUT_OF_MEMORY ? "the OpenGL driver ran out of memory"
                                                  : fmt::format("the OpenGL driver reported error {:#06x}", error));
    }
}

void carryOut(gl::Device& device, const Draw& draw) {
    orThrow(device.draw(draw.shading, *draw.mesh, draw.part));
}

void carryOut(gl::Device& device, const Bindings& shared, const std::vector<Draw>& draws) {
    orThrow(device.share(shared));
    clearTarget();
    for (const Draw& draw : draws) {
        carryOut(device, draw);
    }
}

/// A frame's shadow map, if it has one, and its scene. The scene's target stays bound.
class DrawnScene {
public:
    DrawnScene(gl::Device& device, const Frame& frame, GLenum format, int samples) {
        if (const std::optional<ShadowPass>& shadow = frame.shadow) {
            drawShadows(device, *shadow);
        }
        RenderTarget& scene = m_scene.emplace(frame.size);
        m_color = scene.attach(GL_COLOR_ATTACHMENT0, format, samples);
        scene.attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
        carryOut(device, frame.shared, frame.draws);
    }

    GLuint color() const { return m_color; }

private:
    void drawShadows(gl::Device& device, const ShadowPass& shadow) {
        RenderTarget& target = m_shadow.emplace(glm::ivec2(shadow.side));
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        device.shareTexture(shadowMapName, GL_TEXTURE_2D, target.attach(GL_DEPTH_ATTACHMENT, GL_DEPTH24_STENCIL8, 1));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        carryOut(device, shadow.shared, shadow.draws);
    }

    std::optional<RenderTarget> m_shadow;
    std::optional<RenderTarget> m_scene;
    GLuint m_color = 0;
};

std::vector<glm::vec4> readValues(glm::ivec2 size) {
    std::vector<glm::vec4> values(static_cast<std::size_t>(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, values.data());
    throwIfFailed();
    return values;
}

Picture readPicture(glm::ivec2 size) {
    const std::ptrdiff_t rowBytes = std::ptrdiff_t{size.x} * 4;
    Picture picture{size, Bytes(rowBytes * size.y)};
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.rgba.data());
    // OpenGL starts at the bottom.
    for (int row = 0; row < size.y / 2; ++row) {
        const auto top = picture.rgba.begin() + row * rowBytes;
        std::swap_ranges(top, top + rowBytes, picture.rgba.end() - (row + 1) * rowBytes);
    }
    return picture;
}

} // namespace

Picture renderFrame(gl::Device& device, const Frame& frame) {
    const DrawnScene scene(device, frame, GL_RGBA16F, sceneSamples);
    RenderTarget output(frame.size);
    output.attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, 1);
    device.shareTexture(sceneColorName, GL_TEXTURE_2D_MULTISAMPLE, scene.color());
    carryOut(device, frame.resolve);
    Picture picture = readPicture(frame.size);
    throwIfFailed();
    return picture;
}

std::vector<glm::vec4> renderValues(gl::Device& device, const Frame& frame) {
    const DrawnScene scene(device, frame, GL_RGBA32F, 1);
    return readValues(frame.size);
}

std::vector<glm::vec4> renderValues(gl::Device& device, const Bindings& shared, const Draw& draw, glm::ivec2 size) {
    RenderTarget target(size);
    target.attach(GL_COLOR_ATTACHMENT0, GL_RGBA32F, 1);
    carryOut(device, shared, {draw});
    return readValues(size);
}

} // namespace nacre
