#include <nacre/gl.h>
#include <nacre/gl_state.h>

#include "gl_objects.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace nacre::gl {
namespace {

template <typename Item>
const Item* findByName(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

constexpr auto visibilityLocation = static_cast<GLuint>(Attribute::Visibility);
constexpr GLuint attributeLocations = visibilityLocation + 1;

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): GL takes offsets as pointers.
}

} // namespace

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

struct Device::Objects {
    float anisotropy = usefulAnisotropy();
    GLuint vertexArray = 0;
    RenderState lastState;
    std::map<std::pair<std::uint64_t, std::uint64_t>, GLuint> programs;
    std::map<std::uint64_t, BoundTexture> textures;
    std::map<std::tuple<Wrap, Wrap, Filter>, GLuint> samplers;
    std::map<std::uint64_t, GLuint> meshBuffers;
    std::map<std::string, GLuint> materialBlocks;
    std::map<std::string, GLuint> sharedBlocks;
    std::map<std::string, BoundTexture> sharedTextures;

    Result<GLuint> program(const Program& source) {
        const std::pair key(source.vertex.hash, source.fragment.hash);
        if (const auto known = programs.find(key); known != programs.end()) {
            return known->second;
        }
        Result<GLuint> made = createProgram(source);
        if (made) {
            programs.emplace(key, *made);
        }
        return made;
    }

    Result<BoundTexture> texture(const TextureBinding& binding) {
        auto known = textures.find(binding.ktx2.hash);
        if (known == textures.end()) {
            const Result<BoundTexture> made = createTexture(binding.ktx2);
            if (!made) {
                return made.failure();
            }
            known = textures.emplace(binding.ktx2.hash, *made).first;
        }
        GLuint& sampler = samplers[{binding.sampler.wrapU, binding.sampler.wrapV, binding.sampler.filter}];
        if (sampler == 0) {
            sampler = createSampler(binding.sampler, anisotropy);
        }
        return BoundTexture{known->second.target, known->second.texture, sampler};
    }

    static GLuint upload(const UniformBlock& block, std::map<std::string, GLuint>& buffers) {
        GLuint& buffer = buffers[block.name];
        if (buffer == 0) {
            glGenBuffers(1, &buffer);
        }
        glBindBuffer(GL_UNIFORM_BUFFER, buffer);
        glBufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(block.bytes.size()), block.bytes.data(),
                     GL_STREAM_DRAW);
        return buffer;
    }

    void bindMeshBuffer(GLenum target, const Blob& blob) {
        GLuint& buffer = meshBuffers[blob.hash];
        const bool isNew = buffer == 0;
        if (isNew) {
            glGenBuffers(1, &buffer);
        }
        glBindBuffer(target, buffer);
        if (isNew) {
            glBufferData(target, static_cast<GLsizeiptr>(blob.size), blob.data.get(), GL_STATIC_DRAW);
        }
    }

    Status bindTexture(const std::string& name, const Bindings& own, GLuint unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        Result<BoundTexture> bound = Failure{"the program reads the texture \"" + name + "\", which was not supplied"};
        if (const TextureBinding* binding = findByName(own.textures, name)) {
            bound = texture(*binding);
        } else if (const auto shared = sharedTextures.find(name); shared != sharedTextures.end()) {
            bound = shared->second;
        }
        if (!bound) {
            return bound.failure();
        }
        glBindTexture(bound->target, bound->texture);
        glBindSampler(unit, bound->sampler);
        return {};
    }

    Status bindBlock(const std::string& name, const Bindings& own, GLuint bindingPoint) {
        const UniformBlock* block = findByName(own.blocks, name);
        const auto shared = sharedBlocks.find(name);
        if (block == nullptr && shared == sharedBlocks.end()) {
            return Failure{"the program reads the block \"" + name + "\", which was not supplied"};
        }
        glBindBufferBase(GL_UNIFORM_BUFFER, bindingPoint,
                         block == nullptr ? shared->second : upload(*block, materialBlocks));
        return {};
    }
};

Device::Device() : m_objects(std::make_unique<Objects>()) {
    glGenVertexArrays(1, &m_objects->vertexArray);
}

Device::~Device() {
    const auto deleteBuffers = [](const auto& buffers) {
        for (const auto& [key, buffer] : buffers) {
            glDeleteBuffers(1, &buffer);
        }
    };
    deleteBuffers(m_objects->meshBuffers);
    deleteBuffers(m_objects->materialBlocks);
    deleteBuffers(m_objects->sharedBlocks);
    for (const auto& [key, program] : m_objects->programs) {
        glDeleteProgram(program);
    }
    for (const auto& [key, bound] : m_objects->textures) {
        glDeleteTextures(1, &bound.texture);
    }
    for (const auto& [key, sampler] : m_objects->samplers) {
        glDeleteSamplers(1, &sampler);
    }
    glDeleteVertexArrays(1, &m_objects->vertexArray);
}

Status Device::share(const Bindings& bindings) {
    for (const UniformBlock& block : bindings.blocks) {
        Objects::upload(block, m_objects->sharedBlocks);
    }
    for (const TextureBinding& binding : bindings.textures) {
        const Result<BoundTexture> bound = m_objects->texture(binding);
        if (!bound) {
            return bound.failure();
        }
        m_objects->sharedTextures[binding.name] = *bound;
    }
    return {};
}

void Device::shareTexture(const std::string& name, std::uint32_t glTarget, std::uint32_t glTexture) {
    m_objects->sharedTextures[name] = {glTarget, glTexture};
}

Status Device::bind(const Shading& shading) {
    const Result<GLuint> program = m_objects->program(shading.program);
    if (!program) {
        return program.failure();
    }
    glUseProgram(*program);
    applyState(shading.state, std::exchange(m_objects->lastState, shading.state));
    GLuint unit = 0;
    GLuint bindingPoint = 0;
    for (const Resource& resource : shading.program.resources) {
        Status status = resource.kind == ResourceKind::Texture
                            ? m_objects->bindTexture(resource.name, shading.bindings, unit++)
                            : m_objects->bindBlock(resource.name, shading.bindings, bindingPoint++);
        if (!status) {
            return status;
        }
    }
    return {};
}

Status Device::draw(const Shading& shading, const Mesh& mesh, const MeshPart& part) {
    if (Status status = bind(shading); !status) {
        return status;
    }
    glBindVertexArray(m_objects->vertexArray);
    for (GLuint location = 0; location < attributeLocations; ++location) {
        glDisableVertexAttribArray(location);
    }
    glVertexAttrib4f(visibilityLocation, 0, 0, 0, 1); // For a mesh that was not baked.
    std::size_t instances = 1;
    for (const VertexStream& stream : mesh.streams) {
        m_objects->bindMeshBuffer(GL_ARRAY_BUFFER, stream.floats);
        const GLuint floats = floatCount(stream.attribute);
        const auto stride = static_cast<GLsizei>(floats * sizeof(float));
        const bool perInstance = stream.attribute == Attribute::Instance;
        // A matrix takes one location for each column.
        for (GLuint column = 0; column * 4 < floats; ++column) {
            const GLuint location = static_cast<GLuint>(stream.attribute) + column;
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, static_cast<GLint>(std::min(floats, 4U)), GL_FLOAT, GL_FALSE, stride,
                                  bufferOffset(column * 4 * sizeof(float)));
            glVertexAttribDivisor(location, perInstance ? 1 : 0);
        }
        instances = perInstance ? stream.floats.size / stride : instances;
    }
    m_objects->bindMeshBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(part.indexCount), GL_UNSIGNED_INT,
                            bufferOffset(part.firstIndex * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
    return {};
}

} // namespace nacre::gl
