/* The binding for OpenGL 3.3 core and OpenGL ES 3.0, for C99. Each call stands for one of nacre/gl.h, which says more,
 * and needs the device's context to be current. */
#ifndef NACRE_NACRE_GL_H
#define NACRE_NACRE_GL_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <nacre/nacre.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct NacreGlDevice NacreGlDevice;

/** The target whose programs the current context runs. */
NacreTarget nacreGlTarget(void);
/** `format` is VkFormat's number. */
bool nacreGlSupports(uint32_t format);

NacreGlDevice* nacreGlCreateDevice(void);
void nacreGlFreeDevice(NacreGlDevice* device);

/** Supplies the block "Frame" and the lighting's textures to all later draws. */
bool nacreGlShareFrame(NacreGlDevice* device, const NacreLighting* lighting, const NacreFrame* frame);
/** Likewise "Object" (a matrix), "Skin" (up to 128 of them) or "Probes". A size that is too small is refused. */
bool nacreGlShareBlock(NacreGlDevice* device, const char* name, const void* bytes, size_t size);
/** Likewise a texture that the game owns, such as "shadowMap". */
void nacreGlShareTexture(NacreGlDevice* device, const char* name, uint32_t glTarget, uint32_t glTexture);

bool nacreGlWarmProgram(NacreGlDevice* device, const NacreProgram* program);
bool nacreGlWarmMaterial(NacreGlDevice* device, const NacreMaterial* material, const NacrePipeline* pipeline);
void nacreGlTrim(NacreGlDevice* device);

/** Sets program, render state, blocks and textures, for a game that draws its own vertex arrays. */
bool nacreGlBind(NacreGlDevice* device, const NacreMaterial* material, const NacrePipeline* pipeline);
/** Binds, and draws one part of a mesh from nacreLoadMesh. */
bool nacreGlDraw(NacreGlDevice* device, const NacreMaterial* material, const NacrePipeline* pipeline,
                 const NacreMesh* mesh, size_t part);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
