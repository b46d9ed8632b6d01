// The C interface to the OpenGL binding.
#include "bridge.h"

#include <nacre/gl.h>
#include <nacre/nacre_gl.h>

using namespace nacre;
using namespace nacre::c;

struct NacreGlDevice : gl::Device {};

NacreTarget nacreGlTarget() {
    return static_cast<NacreTarget>(gl::currentTarget());
}

bool nacreGlSupports(uint32_t format) {
    return gl::supports(static_cast<TextureFormat>(format));
}

NacreGlDevice* nacreGlCreateDevice() {
    return new NacreGlDevice;
}

void nacreGlFreeDevice(NacreGlDevice* device) {
    delete device;
}

bool nacreGlShareFrame(NacreGlDevice* device, const NacreLighting* lighting, const NacreFrame* frame) {
    return succeeded(device->share(frameBindingsOf(*lighting, *frame)));
}

bool nacreGlShareBlock(NacreGlDevice* device, const char* name, const void* bytes, size_t size) {
    const auto* const first = static_cast<const std::uint8_t*>(bytes);
    return succeeded(device->share({{UniformBlock{name, {first, first + size}}}, {}}));
}

void nacreGlShareTexture(NacreGlDevice* device, const char* name, uint32_t glTarget, uint32_t glTexture) {
    device->shareTexture(name, glTarget, glTexture);
}

bool nacreGlWarmProgram(NacreGlDevice* device, const NacreProgram* program) {
    return succeeded(device->warm(static_cast<const OwnedProgram*>(program)->program));
}

bool nacreGlWarmMaterial(NacreGlDevice* device, const NacreMaterial* material, const NacrePipeline* pipeline) {
    return succeeded(device->warm(material->instance, twin<PipelineKey>(*pipeline)));
}

void nacreGlTrim(NacreGlDevice* device) {
    device->trim();
}

bool nacreGlBind(NacreGlDevice* device, const NacreMaterial* material, const NacrePipeline* pipeline) {
    return succeeded(device->bind(material->instance, twin<PipelineKey>(*pipeline)));
}

bool nacreGlDraw(NacreGlDevice* device, const NacreMaterial* material, const NacrePipeline* pipeline,
                 const NacreMesh* mesh, size_t part) {
    const Mesh& loaded = static_cast<const OwnedMesh*>(mesh)->mesh;
    if (part >= loaded.parts.size()) {
        return fail({"the mesh \"" + loaded.name + "\" has no part " + std::to_string(part)});
    }
    return succeeded(device->draw(material->instance, twin<PipelineKey>(*pipeline), loaded, loaded.parts[part]));
}
