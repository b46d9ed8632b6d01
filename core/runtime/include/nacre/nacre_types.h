/* The types of nacre/nacre.h. Each stands for a C++ type, whose header says more, and has the same numbers in its
 * enums. */
#ifndef NACRE_NACRE_TYPES_H
#define NACRE_NACRE_TYPES_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct NacrePack NacrePack;
typedef struct NacreLivePack NacreLivePack;
typedef struct NacreMaterial NacreMaterial;
typedef uint64_t NacreParameter; /**< It serves every material that has the parameter, in any pack. */

typedef enum NacrePoll { NacrePollUnchanged, NacrePollReplaced, NacrePollRefused } NacrePoll;

/* nacre/pipeline.h */

typedef uint8_t NacreTarget;
enum { NacreTargetGl33, NacreTargetVulkan, NacreTargetGles30, NacreTargetHlsl, NacreTargetMetal };

/** All zeroes ask for the forward pass at full quality, for OpenGL 3.3. */
typedef struct NacrePipelineRequest {
    NacreTarget target;
    const char* pass;            /**< Or NULL. */
    const char* const* keywords; /**< Or NULL. */
    size_t keywordCount;
    const char* quality; /**< Or NULL. */
} NacrePipelineRequest;

typedef struct NacrePipeline {
    uint64_t numbering;
    uint32_t pipeline;
    uint32_t quality;
    NacreTarget target;
} NacrePipeline;

/* nacre/render_state.h */

enum { NacreBlendOpaque, NacreBlendPremultiplied, NacreBlendAdditive, NacreBlendMultiply };
enum { NacreCullBack, NacreCullNone, NacreCullFront };

/** Comparisons are VkCompareOp's numbers, and actions VkStencilOp's. */
typedef struct NacreStencil {
    uint8_t test, reference, readMask, writeMask, onPass, onFail, onDepthFail;
} NacreStencil;

typedef struct NacreRenderState {
    uint8_t blend, cull;
    bool depthWrite, colorWrite;
    uint8_t depthTest; /**< VkCompareOp's number. */
    NacreStencil stencil;
    float depthBias, slopeBias;
    int32_t queue;
    bool depthPrepass, xray;
    float reach;
} NacreRenderState;

/* nacre/material_instance.h */

typedef struct NacreVariant {
    uint32_t program; /**< Its number in the pack. */
    NacreRenderState state;
    uint32_t uniformBytes; /**< The size of the block "Material"; 0 where the program has none. */
    uint32_t textureCount;
    const void* bindings; /**< Variants that agree in it have the same textures and the same layout of the block. */
} NacreVariant;

/* nacre/shading.h and nacre/reflection.h */

typedef struct NacreBytes {
    const void* data;
    size_t size;   /**< Text has no zero at its end. */
    uint64_t hash; /**< Equal bytes have equal hashes, in any pack. */
} NacreBytes;

typedef struct NacreResource {
    const char* name;                 /**< For OpenGL. */
    bool isTexture;                   /**< Or else a uniform block. */
    uint32_t set, binding;            /**< For Vulkan. */
    int32_t vertexSlot, fragmentSlot; /**< For HLSL and Metal. -1 where that stage does not read it. */
} NacreResource;

typedef struct NacreVertexInput {
    const char* name;
    uint32_t location, components, columns;
} NacreVertexInput;

/** The packs of release 0.1 name no slots and no inputs. */
typedef struct NacreProgram {
    NacreBytes vertex, fragment;
    const char *vertexEntryPoint, *fragmentEntryPoint;
    const NacreResource* resources;
    size_t resourceCount;
    const NacreVertexInput* inputs;
    size_t inputCount;
} NacreProgram;

/* nacre/texture.h */

enum { NacreWrapRepeat, NacreWrapClamp, NacreWrapMirror };
enum { NacreFilterLinear, NacreFilterNearest };
enum { NacreMostLevels = 15 };

typedef struct NacreTextureLevel {
    uint32_t width, height;
    const void* texels; /**< Rows from the top, unpadded. Cube faces follow each other: +X, -X, +Y, -Y, +Z, -Z. */
    size_t bytesPerFace;
} NacreTextureLevel;

typedef struct NacreTexture {
    const char* name; /**< Of the resource that reads it. */
    NacreBytes ktx2;  /**< The whole file, for a loader of the game's own. */
    uint8_t wrapU, wrapV, filter;
    uint32_t format; /**< VkFormat's number. */
    const char* formatName;
    uint32_t blockSide, bytesPerBlock; /**< A block is one texel, unless the format is compressed. */
    uint32_t glInternalFormat, glFormat, glType;
    uint32_t faces, levelCount;
    NacreTextureLevel levels[NacreMostLevels]; /**< The largest first. */
} NacreTexture;

/* nacre/lamp.h, nacre/frame.h and nacre/probes.h */

typedef enum NacreLampRole { NacreLampKey, NacreLampFill, NacreLampRim } NacreLampRole;
typedef enum NacreLampKind { NacreLampDirectional, NacreLampPoint, NacreLampSpot } NacreLampKind;

typedef struct NacreLamp {
    NacreLampKind kind;
    float color[3];
    float direction[3];
    float position[3];
    float range; /**< 0 for no limit. */
    float innerConeRadians, outerConeRadians;
} NacreLamp;

/** Laid out as the std140 block "Frame". Start from nacreDefaultFrame. Matrices go by columns. */
typedef struct NacreFrame {
    float viewProjection[16];
    float worldToShadowMap[16];
    float eye[3];
    float time;
    float toLight[3];
    float exposure;
    float lightColor[3];
    float environmentScale;
    float fogColor[3];
    float fogDensity;
    float environmentTurn[2];
    float environmentLastLevel;
    int32_t view;
    float mistDensity;
    float mistLevel;
    float mistFalloff;
    float wetness;
    float lamps[40]; /**< For nacreSetLamp alone. */
} NacreFrame;

typedef struct NacreProbeBlock {
    float floats[228];
} NacreProbeBlock;

typedef struct NacreLighting {
    const char* name;
    const NacreTexture* textures; /**< Those that every lit program reads. */
    size_t textureCount;
    bool isSky;
    float fogColor[3]; /**< Of a sky. */
} NacreLighting;

/* nacre/mesh.h and nacre/models.h */

typedef struct NacreVertexStream {
    uint32_t location, floatsPerVertex;
    NacreBytes floats;
} NacreVertexStream;

typedef struct NacreMeshPart {
    uint32_t firstIndex, indexCount, materialSlot;
    float center[3];
} NacreMeshPart;

typedef struct NacreMesh {
    const char* name;
    const NacreVertexStream* streams;
    size_t streamCount;
    NacreBytes indices; /**< 32 bits each. */
    const NacreMeshPart* parts;
    size_t partCount;
    float center[3];
    float radius;
} NacreMesh;

typedef struct NacreModelPart {
    const char *name, *material;
} NacreModelPart;

typedef struct NacreModel {
    const char *name, *mesh;
    const NacreModelPart* parts; /**< By material slot. */
    size_t partCount;
} NacreModel;
/* NOLINTEND(modernize-*) */

#endif
