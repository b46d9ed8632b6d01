/* The runtime for C99, and for any language that can call C. Each call stands for one of nacre/pack.h, which says more.
 *
 * A call that fails returns false or NULL, and leaves its results alone; nacreLastError then says why. Text is UTF-8.
 * A pointer may be NULL only where a comment says so, and in the calls that close or free. Whatever is loaded from a
 * pack keeps its bytes alive, so things may be freed in any order. */
#ifndef NACRE_NACRE_H
#define NACRE_NACRE_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <nacre/nacre_types.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Of the last call that failed on this thread. It lasts until the next one that does. */
const char* nacreLastError(void);

/* Packs */

/** Maps the file into memory. */
NacrePack* nacreOpenPack(const char* file);
/** Takes a copy of the bytes. */
NacrePack* nacreCopyPack(const void* bytes, size_t size);
/** Takes none: the bytes must be aligned to 8, and outlive the pack and all that is loaded from it. */
NacrePack* nacreBorrowPack(const void* bytes, size_t size);
void nacreClosePack(NacrePack* pack);
bool nacreVerifyPack(const NacrePack* pack);
size_t nacreMaterialCount(const NacrePack* pack);
/** In the order of their names. NULL past the last. */
const char* nacreMaterialName(const NacrePack* pack, size_t index);
bool nacreFindPipeline(const NacrePack* pack, const NacrePipelineRequest* request, NacrePipeline* pipeline);

/* A pack that follows its file */

NacreLivePack* nacreOpenLivePack(const char* file);
void nacreCloseLivePack(NacreLivePack* live);
/** The last good one. It belongs to `live`, and lasts until a poll replaces it. */
const NacrePack* nacreCurrentPack(const NacreLivePack* live);
/** Call it once a frame. `adopt`, which may be NULL, is shown a new pack first, and may turn it down. */
NacrePoll nacrePollLivePack(NacreLivePack* live, bool (*adopt)(const NacrePack* pack, void* user), void* user);

/* Material instances */

NacreMaterial* nacreLoadMaterial(const NacrePack* pack, const char* name);
NacreMaterial* nacreCopyMaterial(const NacreMaterial* material);
/** A copy for another pack, with the values and switches that the game has changed. */
NacreMaterial* nacreMoveMaterial(const NacreMaterial* material, const NacrePack* pack);
void nacreFreeMaterial(NacreMaterial* material);
void nacreResetMaterial(NacreMaterial* material);
bool nacreEnableFeature(NacreMaterial* material, const char* feature, bool isOn);

/** In the order of their names. NULL past the last. */
const char* nacreParameterName(const NacreMaterial* material, size_t index);
bool nacreFindParameter(const NacreMaterial* material, const char* name, NacreParameter* parameter);
bool nacreSetParameter(NacreMaterial* material, NacreParameter parameter, const float* values, uint32_t count);
bool nacreSetParameterByName(NacreMaterial* material, const char* name, const float* values, uint32_t count);
bool nacreGetParameter(const NacreMaterial* material, NacreParameter parameter, float values[4], uint32_t* count);

/* Variants, and their bytes for any graphics API */

/** The look-up for each draw. It allocates nothing, unless it fails. */
bool nacreFindVariant(const NacreMaterial* material, const NacrePipeline* pipeline, NacreVariant* variant);
/** For warm-up: one for each setting of the runtime switches. `count` gets how many there are, even past `capacity`. */
bool nacreListVariants(const NacreMaterial* material, const NacrePipeline* pipeline, NacreVariant* variants,
                       size_t capacity, size_t* count);
/** Fills `variant->uniformBytes` bytes. */
void nacreWriteUniforms(const NacreMaterial* material, const NacreVariant* variant, void* block);
/** `index` is below `variant->textureCount`. The texture's pointers last as long as the material. */
bool nacreVariantTexture(const NacreMaterial* material, const NacreVariant* variant, uint32_t index,
                         NacreTexture* texture);

/** Programs are numbered from 0, with no gaps. */
uint32_t nacreProgramCount(const NacrePack* pack);
const NacreProgram* nacreLoadProgram(const NacrePack* pack, NacreTarget target, uint32_t number);
const NacreProgram* nacreLoadViewerProgram(const NacrePack* pack, NacreTarget target, const char* name);
void nacreFreeProgram(const NacreProgram* program);

/* The frame and its light */

/** With the identity for its matrices, an exposure of 1, and no lamp. */
NacreFrame nacreDefaultFrame(void);
void nacreSetLamp(NacreFrame* frame, NacreLampRole role, const NacreLamp* lamp);

/** An environment and the lighting table. A NULL name means the pack's first environment. */
const NacreLighting* nacreLoadLighting(const NacrePack* pack, const char* environment);
void nacreFreeLighting(const NacreLighting* lighting);
/** Turned and scaled as `frame` says. Black unless the environment is a sky. */
NacreLamp nacreSun(const NacreLighting* lighting, const NacreFrame* frame);
/** The bytes of the block "Frame": `frame`, with what the environment adds to it. */
NacreFrame nacreFrameBlock(const NacreLighting* lighting, const NacreFrame* frame);
/** The bytes of the block "Probes", from the project's light probes. Keep them until the environment changes. */
bool nacreProbeBlock(const NacreLighting* lighting, const NacreFrame* frame, NacreProbeBlock* block);

/* Meshes and models. A NULL name means the pack's first. */

const NacreMesh* nacreLoadMesh(const NacrePack* pack, const char* name);
void nacreFreeMesh(const NacreMesh* mesh);
const NacreModel* nacreLoadModel(const NacrePack* pack, const char* name);
void nacreFreeModel(const NacreModel* model);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
