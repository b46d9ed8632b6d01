#include "core/stage/gl_renderer.h"

#include <epoxy/gl.h>
#include <fmt/format.h>

namespace nacre {
namespace {

/// The channels and the type that OpenGL ES insists on for a format, even with no texels to read.
std::pair<GLenum, GLenum> texelsOf(GLenum format) {
    if (format == GL_DEPTH24_STENCIL8) {
        return {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};
    }
    return {format == GL_R32F ? GL_RED : GL_RGBA, format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_FLOAT};
}

/// A framebuffer with its textures. It is bound from construction on.
class RenderTarget {
public:
    explicit RenderTarget(glm::ivec2 size) : m_size(size) {
        glGenFramebuffers(1, &m_framebuffer);
        bind();
    }
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;

    ~RenderTarget() {
        glDeleteFramebuffers(1, &m_framebuffer);
        glDeleteTextures(static_cast<GLsizei>(m_textures.size()), m_textures.data());
        glDeleteRenderbuffers(static_cast<GLsizei>(m_renderbuffers.size()), m_renderbuffers.data());
    }

    void bind() const {
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        glViewport(0, 0, m_size.x, m_size.y);
    }

    GLuint attach(GLenum attachment, GLenum format, int samples) {
        GLuint& texture = m_textures.emplace_back();
        const GLenum target = samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
        glGenTextures(1, &texture);
        glBindTexture(target, texture);
        if (samples > 1) {
            glTexImage2DMultisample(target, samples, format, m_size.x, m_size.y, GL_TRUE);
        } else {
            const auto [channels, type] = texelsOf(format);
            glTexImage2D(target, 0, static_cast<GLint>(format), m_size.x, m_size.y, 0, channels, type, nullptr);
            glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        }
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, target, texture, 0);
        requireComplete();
        return texture;
    }

    /// Samples that no shader can read, which are all that OpenGL ES 3.0 has.
    void attachRenderbuffer(GLenum attachment, GLenum format, int samples) {
        GLuint& buffer = m_renderbuffers.emplace_back();
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, m_size.x, m_size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        requireComplete();
    }

    /// Each pixel gets the average of its samples in `other`.
    void average(const RenderTarget& other) const {
        bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, other.m_framebuffer);
        glBlitFramebuffer(0, 0, m_size.x, m_size.y, 0, 0, m_size.x, m_size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        bind();
    }

private:
    void requireComplete() const {
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error({}, fmt::format("the OpenGL driver cannot draw a picture of {}x{}", m_size.x, m_size.y));
        }
    }

    glm::ivec2 m_size;
    GLuint m_framebuffer = 0;
    std::vector<GLuint> m_textures;
    std::vector<GLuint> m_renderbuffers;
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

void carryOut(gl::Device& device, const Bindings& shared, const std::vector<Draw>& draws) {
    orThrow(device.share(shared));
    for (const Draw& draw : draws) {
        orThrow(device.draw(draw.shading, *draw.mesh, draw.part));
    }
}

/// A frame's shadow map, if it has one, its scene, and then the images of its passes. The last target stays bound.
class DrawnImages {
public:
    DrawnImages(gl::Device& device, const Frame& frame, GLenum format, int samples) : m_device(device) {
        if (const std::optional<ShadowPass>& shadow = frame.shadow) {
            drawShadows(*shadow);
        }
        if (samples > 1 && gl::currentTarget() == Target::Gles30) {
            drawAveraged(frame, format, samples);
            return;
        }
        add(sceneColorName, {.size = frame.size, .samples = samples, .hasDepth = true}, format);
        carryOut(device, frame.shared, frame.draws);
    }

    void drawPasses(const Frame& frame) {
        for (const FramePass& pass : frame.passes) {
            if (!m_targets.contains(pass.image)) {
                const FrameImage& image = frame.images.at(pass.image);
                add(pass.image, image, image.texels == FrameImage::Texels::HalfColor ? GL_RGBA16F : GL_R32F);
            }
            m_targets.at(pass.image).bind();
            share(pass.reads);
            carryOut(m_device, pass.shared, pass.draws);
        }
    }

    void share(const ImageReads& reads) {
        for (const auto& [sampler, image] : reads) {
            const auto [target, texture] = m_textures.at(image);
            m_device.shareTexture(sampler, target, texture);
        }
    }

private:
    void add(const std::string& name, const FrameImage& image, GLenum format) {
        RenderTarget& target = m_targets.try_emplace(name, image.size).first->second;
        const GLenum kind = image.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
        m_textures[name] = {kind, target.attach(GL_COLOR_ATTACHMENT0, format, image.samples)};
        if (image.hasDepth) {
            m_textures[name + depthSuffix] = {
                kind, target.attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, image.samples)};
        }
        clearTarget();
    }

    void drawAveraged(const Frame& frame, GLenum format, int samples) {
        RenderTarget sampled(frame.size);
        sampled.attachRenderbuffer(GL_COLOR_ATTACHMENT0, format, samples);
        sampled.attachRenderbuffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
        clearTarget();
        carryOut(m_device, frame.shared, frame.draws);
        add(sceneColorName, {.size = frame.size, .samples = 1}, format);
        m_targets.at(sceneColorName).average(sampled);
    }

    void drawShadows(const ShadowPass& shadow) {
        RenderTarget& target = m_targets.try_emplace(shadowMapName, glm::ivec2(shadow.side)).first->second;
        constexpr GLenum noColor = GL_NONE;
        glDrawBuffers(1, &noColor);
        glReadBuffer(GL_NONE);
        m_device.shareTexture(shadowMapName, GL_TEXTURE_2D, target.attach(GL_DEPTH_ATTACHMENT, GL_DEPTH24_STENCIL8, 1));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        clearTarget();
        carryOut(m_device, shadow.shared, shadow.draws);
    }

    gl::Device& m_device;
    std::map<std::string, RenderTarget> m_targets;
    std::map<std::string, std::pair<GLenum, GLuint>> m_textures;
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
    DrawnImages images(device, frame, GL_RGBA16F, frame.samples);
    images.drawPasses(frame);
    RenderTarget output(frame.size);
    output.attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, 1);
    images.share(frame.resolveReads);
    carryOut(device, {}, {frame.resolve});
    Picture picture = readPicture(frame.size);
    throwIfFailed();
    return picture;
}

std::vector<glm::vec4> renderValues(gl::Device& device, const Frame& frame) {
    const DrawnImages scene(device, frame, GL_RGBA32F, 1);
    return readValues(frame.size);
}

std::vector<glm::vec4> renderValues(gl::Device& device, const Bindings& shared, const Draw& draw, glm::ivec2 size) {
    RenderTarget target(size);
    target.attach(GL_COLOR_ATTACHMENT0, GL_RGBA32F, 1);
    clearTarget();
    carryOut(device, shared, {draw});
    return readValues(size);
}

} // namespace nacre
