// Makes single OpenGL objects from Nacre's resources, as far as the context can. The caller owns them.
#pragma once

#include <nacre/shading.h>

#include <epoxy/gl.h>

namespace nacre::gl {

struct BoundTexture {
    GLenum target = GL_TEXTURE_2D;
    GLuint texture = 0;
    GLuint sampler = 0; ///< 0 leaves the texture's own settings in force.
};

/// The program's nth texture is on unit n, and its nth block on binding point n.
Result<GLuint> createProgram(const Program& program);
Result<BoundTexture> createTexture(const Blob& ktx2);
GLuint createSampler(const Sampler& sampler, float anisotropy);

} // namespace nacre::gl
