#include "gl_objects.h"

#include <nacre/gl.h>

#include <algorithm>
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

/// Whatever the game has set, texels come tightly packed and from memory while this lives.
class PlainUnpacking {
public:
    PlainUnpacking() {
        glGetIntegerv(GL_PIXEL_UNPACK_BUFFER_BINDING, &m_buffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        for (auto& [name, value] : m_settings) {
            glGetIntegerv(name, &value);
            glPixelStorei(name, name == GL_UNPACK_ALIGNMENT ? 1 : 0);
        }
    }
    PlainUnpacking(const PlainUnpacking&) = delete;
    PlainUnpacking& operator=(const PlainUnpacking&) = delete;

    ~PlainUnpacking() {
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, static_cast<GLuint>(m_buffer));
        for (const auto& [name, value] : m_settings) {
            glPixelStorei(name, value);
        }
    }

private:
    GLint m_buffer = 0;
    std::array<std::pair<GLenum, GLint>, 4> m_settings{
        {{GL_UNPACK_ALIGNMENT, 0}, {GL_UNPACK_ROW_LENGTH, 0}, {GL_UNPACK_SKIP_ROWS, 0}, {GL_UNPACK_SKIP_PIXELS, 0}}};
};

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

Target currentTarget() {
    return epoxy_is_desktop_gl() ? Target::Gl33 : Target::Gles30;
}

bool supports(TextureFormat format) {
    const TextureFormatInfo* const info = findTextureFormat(format);
    if (info == nullptr) {
        return false;
    }
    const bool isEs = currentTarget() == Target::Gles30;
    const int version = epoxy_gl_version();
    const auto has = epoxy_has_gl_extension;
    if (!info->isCompressed()) {
        return !isEs || info->glType != GL_UNSIGNED_SHORT || has("GL_EXT_texture_norm16");
    }
    if (format <= TextureFormat::Bc3Srgb) {
        return has("GL_EXT_texture_compression_s3tc") &&
               (!info->srgb || has(isEs ? "GL_EXT_texture_compression_s3tc_srgb" : "GL_EXT_texture_sRGB"));
    }
    if (format <= TextureFormat::Bc5) {
        return !isEs || has("GL_EXT_texture_compression_rgtc");
    }
    if (format <= TextureFormat::Bc7Srgb) {
        return isEs ? has("GL_EXT_texture_compression_bptc") : version >= 42 || has("GL_ARB_texture_compression_bptc");
    }
    if (format <= TextureFormat::EacRg) {
        return isEs || version >= 43 || has("GL_ARB_ES3_compatibility");
    }
    return (isEs && version >= 32) || has("GL_KHR_texture_compression_astc_ldr");
}

float usefulAnisotropy() {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (renderer.find("llvmpipe") != std::string_view::npos ||
        !epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        return 1;
    }
    constexpr float enough = 8;
    GLfloat highest = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &highest);
    return std::min(highest, enough);
}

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
    if (!supports(texture->format->format)) {
        return Failure{std::string("this OpenGL driver cannot read the texture format ") + texture->format->name};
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
    const PlainUnpacking unpacking;
    GLint number = 0;
    for (const TextureLevel& level : texture->levels) {
        for (std::uint32_t face = 0; face < texture->faces; ++face) {
            uploadLevel(isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D, number, *texture->format, level,
                        level.texels + face * level.bytesPerFace);
        }
        ++number;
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
