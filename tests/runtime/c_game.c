/* A game in C99. runtime_test runs it in a folder with game.npack and next.npack, whose projects it describes. */
#include <epoxy/egl.h>
#include <nacre/nacre_gl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(bool holds, const char* what, int line) {
    if (!holds) {
        printf("line %d: %s\nlast error: %s\n", line, what, nacreLastError());
        exit(1);
    }
}

#define CHECK(condition) check((condition), #condition, __LINE__)
#define CHECK_REFUSED(call, words) CHECK(!(call) && strstr(nacreLastError(), words) != NULL)

static const char* const glow = "features.emissive.color";

static NacrePipeline pipelineOf(const NacrePack* pack, NacreTarget target) {
    const NacrePipelineRequest request = {.target = target};
    NacrePipeline pipeline;
    CHECK(nacreFindPipeline(pack, &request, &pipeline));
    return pipeline;
}

static void readFromMemory(void) {
    enum { Room = 1 << 24 };
    char* bytes = malloc(Room);
    FILE* file = fopen("game.npack", "rb");
    if (bytes == NULL || file == NULL) {
        exit(1);
    }
    const size_t size = fread(bytes, 1, Room, file);
    fclose(file);
    NacrePack* borrowed = nacreBorrowPack(bytes, size);
    CHECK(borrowed != NULL && nacreVerifyPack(borrowed));
    nacreClosePack(borrowed);
    CHECK_REFUSED(nacreCopyPack(bytes, size / 2), "cut short");
    NacrePack* copy = nacreCopyPack(bytes, size);
    memset(bytes, 0, size);
    free(bytes);
    CHECK(copy != NULL && nacreVerifyPack(copy) && nacreMaterialCount(copy) == 3);
    CHECK(strcmp(nacreMaterialName(copy, 1), "lamp") == 0 && nacreMaterialName(copy, 3) == NULL);
    nacreClosePack(copy);
}

static void nameWhatIsMissing(const NacrePack* pack) {
    const char* const keywords[] = {"fog", "skinning"};
    const NacrePipelineRequest request = {.keywords = keywords, .keywordCount = 2};
    NacrePipeline pipeline;
    CHECK_REFUSED(nacreFindPipeline(pack, &request, &pipeline), "keyword \"skinning\"");
    CHECK_REFUSED(nacreOpenPack("nowhere.npack"), "cannot be read");
    CHECK_REFUSED(nacreLoadMaterial(pack, "floor"), "no material \"floor\"");
    CHECK_REFUSED(nacreLoadProgram(pack, NacreTargetMetal, 0), "target metal");
    CHECK_REFUSED(nacreLoadProgram(pack, NacreTargetGl33, nacreProgramCount(pack)), "no program");
    CHECK_REFUSED(nacreLoadLighting(pack, "moon"), "no environment \"moon\"");
    CHECK_REFUSED(nacreLoadModel(pack, "hero"), "no models");
}

static void setParameters(const NacrePack* pack) {
    NacreMaterial* lamp = nacreLoadMaterial(pack, "lamp");
    NacreParameter color = 0;
    const float given[5] = {1, 2, 3, 4, 5};
    float values[4];
    uint32_t count = 0;
    CHECK(lamp != NULL && nacreFindParameter(lamp, glow, &color) && nacreSetParameter(lamp, color, given, 3));
    CHECK_REFUSED(nacreSetParameter(lamp, color, given, 5), "takes 3 numbers");
    CHECK_REFUSED(nacreSetParameterByName(lamp, "tint", given, 3), "no parameter \"tint\"");
    CHECK_REFUSED(nacreEnableFeature(lamp, "glitter", true), "feature \"glitter\"");
    CHECK(strcmp(nacreParameterName(lamp, 0), glow) == 0 && nacreParameterName(lamp, 1000) == NULL);

    NacreMaterial* copy = nacreCopyMaterial(lamp);
    nacreResetMaterial(lamp);
    CHECK(nacreGetParameter(copy, color, values, &count) && count == 3 && values[2] == 3);
    CHECK(nacreGetParameter(lamp, color, values, &count) && values[2] == 0.75F);

    const NacrePipeline pipeline = pipelineOf(pack, NacreTargetVulkan);
    NacreVariant both[2];
    NacreVariant lit;
    size_t listed = 0;
    CHECK(nacreListVariants(copy, &pipeline, NULL, 0, &listed) && listed == 2);
    CHECK(nacreListVariants(copy, &pipeline, both, 2, &listed) && both[0].program != both[1].program);
    CHECK(nacreEnableFeature(copy, "emissive", true) && nacreFindVariant(copy, &pipeline, &lit));
    float block[64] = {0};
    CHECK(lit.program == both[1].program && lit.uniformBytes <= sizeof block);
    nacreWriteUniforms(copy, &lit, block);
    int found = 0;
    for (size_t place = 0; place < 61; ++place) {
        found += block[place] == 1 && block[place + 1] == 2 && block[place + 2] == 3;
    }
    CHECK(found == 1);
    nacreFreeMaterial(lamp);
    nacreFreeMaterial(copy);
}

static void takeBytesForVulkan(const NacrePack* pack) {
    NacreMaterial* glass = nacreLoadMaterial(pack, "glass");
    const NacrePipeline pipeline = pipelineOf(pack, NacreTargetVulkan);
    NacreVariant variant;
    NacreTexture texture;
    CHECK(nacreFindVariant(glass, &pipeline, &variant) && variant.textureCount == 1);
    CHECK(variant.state.blend == NacreBlendPremultiplied && !variant.state.depthWrite && variant.state.queue == 7);
    CHECK_REFUSED(nacreVariantTexture(glass, &variant, 1, &texture), "no texture 1");
    CHECK(nacreVariantTexture(glass, &variant, 0, &texture) && texture.levelCount == 6 && texture.faces == 1);
    CHECK(strstr(texture.formatName, "etc2") != NULL && texture.blockSide == 4 && texture.wrapU == NacreWrapRepeat);
    CHECK(texture.levels[1].width == 16 && texture.levels[1].height == 8);
    CHECK(texture.levels[1].bytesPerFace == (size_t)8 * texture.bytesPerBlock);

    const NacreProgram* program = nacreLoadProgram(pack, NacreTargetVulkan, variant.program);
    const uint32_t spirvMagic = 0x07230203;
    CHECK(program != NULL && memcmp(program->fragment.data, &spirvMagic, 4) == 0);
    CHECK(strcmp(program->vertexEntryPoint, "main") == 0 && strcmp(program->inputs[0].name, "vertexPosition") == 0);
    int readers = 0;
    for (size_t index = 0; index < program->resourceCount; ++index) {
        const NacreResource* resource = &program->resources[index];
        readers += strcmp(resource->name, texture.name) == 0 && resource->isTexture && resource->set == 1 &&
                   resource->vertexSlot == -1 && resource->fragmentSlot >= 0;
    }
    CHECK(readers == 1);
    nacreFreeProgram(program);
    nacreFreeMaterial(glass);
}

static void describeTheFrame(const NacrePack* pack) {
    const NacreLighting* lighting = nacreLoadLighting(pack, NULL);
    CHECK(lighting != NULL && !lighting->isSky && lighting->textureCount == 3 && lighting->textures[0].faces == 6);
    NacreFrame frame = nacreDefaultFrame();
    const NacreLamp sun = {.kind = NacreLampDirectional, .color = {1, 2, 3}, .direction = {0, 0, -1}};
    nacreSetLamp(&frame, NacreLampKey, &sun);
    const NacreFrame block = nacreFrameBlock(lighting, &frame);
    CHECK(block.exposure == 1 && block.lightColor[1] == 2 && block.toLight[2] == 1);
    CHECK(block.environmentLastLevel == (float)(lighting->textures[0].levelCount - 1));
    CHECK(nacreSun(lighting, &frame).color[0] == 0);
    NacreProbeBlock probes;
    CHECK(nacreProbeBlock(lighting, &frame, &probes) && probes.floats[3] > 0);

    const NacreLighting* sky = nacreLoadLighting(pack, "sky");
    frame = nacreDefaultFrame();
    CHECK(sky != NULL && sky->isSky && sky->fogColor[2] > 0);
    const NacreLamp daylight = nacreSun(sky, &frame);
    CHECK(daylight.direction[1] < 0 && daylight.color[0] > 0);
    CHECK(nacreFrameBlock(sky, &frame).lightColor[0] == daylight.color[0]);
    nacreFreeLighting(sky);
    nacreFreeLighting(lighting);
}

/* The plane fills the view, with no light but its own. */
static void draw(const NacrePack* pack) {
    GLuint framebuffer = 0;
    GLuint pixels = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 4, 4);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
    glViewport(0, 0, 4, 4);

    NacreGlDevice* device = nacreGlCreateDevice();
    const NacrePipeline pipeline = pipelineOf(pack, nacreGlTarget());
    const NacreLighting* lighting = nacreLoadLighting(pack, NULL);
    const NacreMesh* plane = nacreLoadMesh(pack, "plane");
    const NacreProgram* background = nacreLoadViewerProgram(pack, nacreGlTarget(), "background");
    NacreMaterial* lamp = nacreLoadMaterial(pack, "lamp");
    CHECK(plane != NULL && plane->partCount == 1 && plane->streams[0].floatsPerVertex == 3);
    CHECK(nacreGlWarmMaterial(device, lamp, &pipeline) && nacreGlWarmProgram(device, background));
    CHECK_REFUSED(nacreGlBind(device, lamp, &pipeline), "which was not supplied");

    NacreFrame frame = nacreDefaultFrame();
    frame.eye[2] = 3;
    frame.environmentScale = 0;
    const float color[3] = {0.2F, 0.4F, 0.6F};
    CHECK(nacreGlShareFrame(device, lighting, &frame));
    CHECK(nacreGlShareBlock(device, "Object", frame.viewProjection, sizeof frame.viewProjection));
    CHECK_REFUSED(nacreGlShareBlock(device, "Object", frame.viewProjection, 16), "has 16 bytes, and needs 64");
    CHECK(nacreEnableFeature(lamp, "emissive", true) && nacreSetParameterByName(lamp, glow, color, 3));
    CHECK_REFUSED(nacreGlDraw(device, lamp, &pipeline, plane, 1), "no part 1");
    nacreGlTrim(device);
    CHECK(nacreGlDraw(device, lamp, &pipeline, plane, 0));
    unsigned char pixel[4] = {0};
    glReadPixels(2, 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    CHECK(glGetError() == GL_NO_ERROR && pixel[0] == 51 && pixel[1] == 102 && pixel[2] == 153);
    CHECK(nacreGlSupports(37) && !nacreGlSupports(1));

    nacreFreeMaterial(lamp);
    nacreFreeProgram(background);
    nacreFreeMesh(plane);
    nacreFreeLighting(lighting);
    nacreGlFreeDevice(device);
}

static void drawInEs(const NacrePack* pack) {
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    CHECK(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_ES_API));
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    CHECK(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) && nacreGlTarget() == NacreTargetGles30);
    draw(pack);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

static bool moveLamp(const NacrePack* pack, void* user) {
    NacreMaterial** lamp = user;
    NacreMaterial* moved = nacreMoveMaterial(*lamp, pack);
    if (moved != NULL) {
        nacreFreeMaterial(*lamp);
        *lamp = moved;
    }
    return moved != NULL;
}

static void followTheFile(void) {
    NacreLivePack* live = nacreOpenLivePack("game.npack");
    CHECK(live != NULL);
    NacreMaterial* lamp = nacreLoadMaterial(nacreCurrentPack(live), "lamp");
    NacreMaterial* wall = nacreLoadMaterial(nacreCurrentPack(live), "wall");
    CHECK(nacrePollLivePack(live, NULL, NULL) == NacrePollUnchanged);
    CHECK(rename("game.npack", "first.npack") == 0 && rename("next.npack", "game.npack") == 0);
    CHECK(nacrePollLivePack(live, moveLamp, (void*)&lamp) == NacrePollReplaced);
    CHECK(nacreMaterialCount(nacreCurrentPack(live)) == 1);
    CHECK_REFUSED(nacreMoveMaterial(wall, nacreCurrentPack(live)), "no material \"wall\"");

    /* The first pack cannot switch the lamp's sheen on. */
    CHECK(nacreEnableFeature(lamp, "sheen", true) && rename("first.npack", "game.npack") == 0);
    CHECK_REFUSED(nacrePollLivePack(live, moveLamp, (void*)&lamp) != NacrePollRefused, "feature \"sheen\"");
    CHECK(nacreMaterialCount(nacreCurrentPack(live)) == 1);
    nacreCloseLivePack(live);
    nacreFreeMaterial(lamp);
    nacreFreeMaterial(wall);
}

int main(void) {
    NacrePack* pack = nacreOpenPack("game.npack");
    CHECK(pack != NULL);
    readFromMemory();
    nameWhatIsMissing(pack);
    setParameters(pack);
    takeBytesForVulkan(pack);
    describeTheFrame(pack);
    drawInEs(pack);
    nacreClosePack(pack);
    followTheFile();
    puts("played");
    return 0;
}
