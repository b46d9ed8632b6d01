#include "gl_objects.h"

#include <array>

namespace nacre::gl {
namespace {

using InfoLog = std::array<char, 2048>;

void attachStage(GLuint program, GLenum type, const Blob& source, std::string& errors) {
    const GLuint shader = glCreateShader(type);
    const char* const text = source.text().data();
    const auto length = static_cast<GLint>(source.size);
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    InfoLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    errors += log.data();
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLint toGl(Wrap wrap) {
    return wrap == Wrap::Clamp ? GL_CLAMP_TO_EDGE : wrap == Wrap::Mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

void uploadLevel(GLenum target, GLint number, const TextureFormatInfo& format, const TextureLevel& level,
                 const std::uint8_t* texels) {
    const auto width = static_cast<GLsizei>(level.width);
    const auto height = static_cast<GLsizei>(level.height);
    if (format.isCompressed()) {
        glCompressedTexImage2D(target, number, format.glInternalFormat, width, height, 0,
                               static_cast<GLsizei>(level.bytesPerFace), texels);
    } else {
        glTexImage2D(target, number, static_cast<GLint>(format.glInternalFormat), width, height, 0, format.glFormat,
                     format.glType, texels);
    }
}

} // namespace

Result<GLuint> createProgram(const Program& program) {
    const GLuint id = glCreateProgram();
    std::string errors;
    attachStage(id, GL_VERTEX_SHADER, program.vertex, errors);
    attachStage(id, GL_FRAGMENT_SHADER, program.fragment, errors);
    glLinkProgram(id);
    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        InfoLog log{};
        glGetProgramInfoLog(id, log.size(), nullptr, log.data());
        glDeleteProgram(id);
        return Failure{"the OpenGL driver refused a program: " + errors + log.data()};
    }
    glUseProgram(id);
    GLint unit = 0;
    GLuint bindingPoint = 0;
    for (const Resource& resource : program.resources) {
        if (resource.kind == ResourceKind::Texture) {
            glUniform1i(glGetUniformLocation(id, resource.name.c_str()), unit++);
            continue;
        }
        if (const GLuint block = glGetUniformBlockIndex(id, resource.name.c_str()); block != GL_INVALID_INDEX) {
            glUniformBlockBinding(id, block, bindingPoint);
        }
        ++bindingPoint;
    }
    return id;
}

Result<BoundTexture> createTexture(const Blob& ktx2) {
    const Result<Texture> texture = readKtx2(ktx2);
    if (!texture) {
        return texture.failure();
    }
    const bool isCube = texture->faces > 1;
    GLint largestSide = 0;
    glGetIntegerv(isCube ? GL_MAX_CUBE_MAP_TEXTURE_SIZE : GL_MAX_TEXTURE_SIZE, &largestSide);
    if (std::max(texture->levels[0].width, texture->levels[0].height) > static_cast<GLuint>(largestSide)) {
        return Failure{"a texture is larger than the " + std::to_string(largestSide) + " that this driver allows"};
    }
    BoundTexture bound{isCube ? GLenum{GL_TEXTURE_CUBE_MAP} : GLenum{GL_TEXTURE_2D}};
    glGenTextures(1, &bound.texture);
    glBindTexture(bound.target, bound.texture);
    GLint alignment = 0;
    glGetIntegerv(GL_UNPACK_ALIGNMENT, &alignment);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    GLint number = 0;
    for (const TextureLevel& level : texture->levels) {
        for (std::uint32_t face = 0; face < texture->faces; ++face) {
            uploadLevel(isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D, number, *texture->format, level,
                        level.texels + face * level.bytesPerFace);
        }
        ++number;
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
    if (texture->format->isCompressed() && glGetError() == GL_INVALID_ENUM) {
        glDeleteTextures(1, &bound.texture);
        return Failure{std::string("this OpenGL driver cannot read the texture format ") + texture->format->name};
    }
    glTexParameteri(bound.target, GL_TEXTURE_MAX_LEVEL, number - 1);
    return bound;
}

GLuint createSampler(const Sampler& sampler, float anisotropy) {
    GLuint id = 0;
    glGenSamplers(1, &id);
    glSamplerParameteri(id, GL_TEXTURE_WRAP_S, toGl(sampler.wrapU));
    glSamplerParameteri(id, GL_TEXTURE_WRAP_T, toGl(sampler.wrapV));
    glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, sampler.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
    // Some drivers let anisotropy override a nearest filter.
    if (anisotropy > 1 && sampler.filter == Filter::Linear) {
        glSamplerParameterf(id, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
    }
    return id;
}

} // namespace nacre::gl
