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
            glTexImage2D(target, 0, static_cast<GLint>(format), m_size.x, m_size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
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
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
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
    orThrow(device.share(frame.shared));

    RenderTarget scene(frame.size);
    const GLuint sceneColor = scene.attach(GL_COLOR_ATTACHMENT0, GL_RGBA16F, sceneSamples);
    scene.attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, sceneSamples);
    clearTarget();
    for (const Draw& draw : frame.draws) {
        carryOut(device, draw);
    }

    RenderTarget output(frame.size);
    output.attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, 1);
    device.shareTexture(sceneColorName, GL_TEXTURE_2D_MULTISAMPLE, sceneColor);
    carryOut(device, frame.resolve);
    Picture picture = readPicture(frame.size);
    throwIfFailed();
    return picture;
}

std::vector<glm::vec4> renderValues(gl::Device& device, const Bindings& shared, const Draw& draw, glm::ivec2 size) {
    orThrow(device.share(shared));
    RenderTarget target(size);
    target.attach(GL_COLOR_ATTACHMENT0, GL_RGBA32F, 1);
    clearTarget();
    carryOut(device, draw);
    std::vector<glm::vec4> values(static_cast<std::size_t>(size.x) * size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_FLOAT, values.data());
    throwIfFailed();
    return values;
}

} // namespace nacre
