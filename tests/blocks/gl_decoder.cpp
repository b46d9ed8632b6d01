#include "tests/blocks/gl_decoder.h"

#include <epoxy/gl.h>

#include <array>
#include <stdexcept>
#include <string>

namespace nacre::test {
namespace {

constexpr const char* coverTarget = R"(#version 330 core
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
})";

// Not texelFetch, which always decodes sRGB.
constexpr const char* fetchTexel = R"(#version 330 core
uniform sampler2D blocks;
out vec4 color;
void main() {
    color = texture(blocks, gl_FragCoord.xy / vec2(textureSize(blocks, 0)));
})";

void attachShader(GLuint program, GLenum stage, const char* source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

} // namespace

// What is made here stays bound, and goes with the context.
GlDecoder::GlDecoder() {
    const GLuint program = glCreateProgram();
    attachShader(program, GL_VERTEX_SHADER, coverTarget);
    attachShader(program, GL_FRAGMENT_SHADER, fetchTexel);
    glLinkProgram(program);
    glUseProgram(program);
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
}

Bytes GlDecoder::decode(const TextureFormatInfo& format, ByteView blocks, int width, int height) const {
    std::array<GLuint, 2> textures{};
    glGenTextures(2, textures.data());
    const auto [target, source] = textures;
    glBindTexture(GL_TEXTURE_2D, target);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target, 0);

    glBindTexture(GL_TEXTURE_2D, source);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SRGB_DECODE_EXT, GL_SKIP_DECODE_EXT);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, format.glInternalFormat, width, height, 0,
                           static_cast<GLsizei>(blocks.size()), blocks.data());
    glViewport(0, 0, width, height);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    Bytes rgba(std::size_t{4} * width * height);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    glDeleteTextures(2, textures.data());
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw std::runtime_error("OpenGL error " + std::to_string(error) + " with " + format.name);
    }
    return rgba;
}

} // namespace nacre::test
