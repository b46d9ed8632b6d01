#include <nacre/gl.h>
#include <nacre/gl_state.h>
#include <nacre/probes.h>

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

/// OpenGL leaves it undefined what a program reads from a block that is too short.
Status checkSize(const UniformBlock& block) {
    const std::size_t needed = block.name == FrameBlock::name    ? sizeof(FrameBlock)
                               : block.name == ObjectBlock::name ? sizeof(ObjectBlock)
                               : block.name == ProbeBlock::name  ? sizeof(ProbeBlock)
                               : block.name == SkinBlock::name   ? sizeof(Matrix4)
                                                                 : 0;
    if (block.bytes.size() < needed) {
        return Failure{"the block \"" + block.name + "\" has " + std::to_string(block.bytes.size()) +
                       " bytes, and needs " + std::to_string(needed)};
    }
    return {};
}

/// OpenGL objects by the hash of their content, with a note of which are in use.
template <typename Key, typename Object>
class ObjectCache {
public:
    /// `make` gives a Result<Object>.
    template <typename Make>
    Result<Object> get(const Key& key, const Make& make) {
        if (const auto known = m_entries.find(key); known != m_entries.end()) {
            known->second.isUsed = true;
            return known->second.object;
        }
        Result<Object> made = make();
        if (made) {
            m_entries.emplace(key, Entry{*made});
        }
        return made;
    }

    /// Offers `release` each object that was not got since the last sweep. It says whether it deleted the object.
    template <typename Release>
    void sweep(const Release& release) {
        for (auto entry = m_entries.begin(); entry != m_entries.end();) {
            const bool isGone = !std::exchange(entry->second.isUsed, false) && release(entry->second.object);
            entry = isGone ? m_entries.erase(entry) : std::next(entry);
        }
    }

private:
    struct Entry {
        Object object;
        bool isUsed = true;
    };

    std::map<Key, Entry> m_entries;
};

struct VariantParts {
    const Program* program = nullptr;
    const std::vector<TextureBinding>* textures = nullptr;
};

} // namespace

struct Device::Objects {
    Target target = currentTarget();
    float anisotropy = usefulAnisotropy();
    GLuint vertexArray = 0;
    RenderState lastState;
    ObjectCache<std::pair<std::uint64_t, std::uint64_t>, GLuint> programs;
    ObjectCache<std::uint64_t, BoundTexture> textures;
    ObjectCache<std::uint64_t, GLuint> meshBuffers;
    std::map<std::tuple<Wrap, Wrap, Filter>, GLuint> samplers;
    std::map<std::string, GLuint> materialBlocks;
    std::map<std::string, GLuint> sharedBlocks;
    std::map<std::string, BoundTexture> sharedTextures;
    std::vector<UniformBlock> instanceBlocks{{materialBlockName, {}}}; ///< Kept, so that a draw allocates nothing.

    Result<GLuint> program(const Program& source) {
        return programs.get({source.vertex.hash, source.fragment.hash}, [&] { return createProgram(source); });
    }

    Result<BoundTexture> texture(const TextureBinding& binding) {
        Result<BoundTexture> bound = textures.get(binding.ktx2.hash, [&] { return createTexture(binding.ktx2); });
        if (!bound) {
            return Failure{"the texture \"" + binding.name + "\" cannot be used: " + bound.failure().message};
        }
        GLuint& sampler = samplers[{binding.sampler.wrapU, binding.sampler.wrapV, binding.sampler.filter}];
        if (sampler == 0) {
            sampler = createSampler(binding.sampler, anisotropy);
        }
        bound->sampler = sampler;
        return bound;
    }

    Result<VariantParts> partsOf(const MaterialInstance& material, const MaterialVariant& variant) const {
        if (variant.program.target != target) {
            return Failure{"the pipeline is for the target " + targetName(variant.program.target) +
                           ", and this context runs " + targetName(target)};
        }
        const Result<const Program*> source = material.program(variant);
        const auto images = source ? material.textures(variant) : source.failure();
        if (!images) {
            return images.failure();
        }
        return VariantParts{*source, *images};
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

    void bindMeshBuffer(GLenum kind, const Blob& blob) {
        const auto make = [&] {
            GLuint buffer = 0;
            glGenBuffers(1, &buffer);
            glBindBuffer(kind, buffer);
            glBufferData(kind, static_cast<GLsizeiptr>(blob.size), blob.data.get(), GL_STATIC_DRAW);
            return buffer;
        };
        glBindBuffer(kind, *meshBuffers.get(blob.hash, make));
    }

    Status bindTexture(const std::string& name, const std::vector<TextureBinding>& own, GLuint unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        const TextureBinding* const binding = findByName(own, name);
        const auto shared = binding == nullptr ? sharedTextures.find(name) : sharedTextures.end();
        if (binding == nullptr && shared == sharedTextures.end()) {
            return Failure{"the program reads the texture \"" + name + "\", which was not supplied"};
        }
        const Result<BoundTexture> bound = binding == nullptr ? shared->second : texture(*binding);
        if (!bound) {
            return bound.failure();
        }
        glBindTexture(bound->target, bound->texture);
        glBindSampler(unit, bound->sampler);
        return {};
    }

    Status bindBlock(const std::string& name, const std::vector<UniformBlock>& own, GLuint bindingPoint) {
        const UniformBlock* block = findByName(own, name);
        const auto shared = sharedBlocks.find(name);
        if (block == nullptr && shared == sharedBlocks.end()) {
            return Failure{"the program reads the block \"" + name + "\", which was not supplied"};
        }
        glBindBufferBase(GL_UNIFORM_BUFFER, bindingPoint,
                         block == nullptr ? shared->second : upload(*block, materialBlocks));
        return {};
    }

    Status bind(const VariantParts& parts, const RenderState& state, const std::vector<UniformBlock>& blocks) {
        const Result<GLuint> linked = program(*parts.program);
        if (!linked) {
            return linked.failure();
        }
        glUseProgram(*linked);
        // OpenGL ES always filters across a cube map's edges, and has no switch for it.
        if (target == Target::Gl33) {
            glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
        }
        applyState(state, std::exchange(lastState, state));
        GLuint unit = 0;
        GLuint bindingPoint = 0;
        for (const Resource& resource : parts.program->resources) {
            Status status = resource.kind == ResourceKind::Texture ? bindTexture(resource.name, *parts.textures, unit++)
                                                                   : bindBlock(resource.name, blocks, bindingPoint++);
            if (!status) {
                return status;
            }
        }
        return {};
    }

    /// Unless `bound` is a failure.
    Status drawAfter(Status bound, const Mesh& mesh, const MeshPart& part);
};

Device::Device() : m_objects(std::make_unique<Objects>()) {
    glGenVertexArrays(1, &m_objects->vertexArray);
}

Device::~Device() {
    m_objects->sharedTextures.clear();
    // The first marks all as unused.
    trim();
    trim();
    for (const auto* buffers : {&m_objects->materialBlocks, &m_objects->sharedBlocks}) {
        for (const auto& [name, buffer] : *buffers) {
            glDeleteBuffers(1, &buffer);
        }
    }
    for (const auto& [key, sampler] : m_objects->samplers) {
        glDeleteSamplers(1, &sampler);
    }
    glDeleteVertexArrays(1, &m_objects->vertexArray);
}

Status Device::share(const Bindings& bindings) {
    for (const UniformBlock& block : bindings.blocks) {
        if (Status status = checkSize(block); !status) {
            return status;
        }
        if (block.name == SkinBlock::name && block.bytes.size() < sizeof(SkinBlock)) {
            // The joints that the game left out are zero. They are read, if only with a weight of zero.
            UniformBlock whole = block;
            whole.bytes.resize(sizeof(SkinBlock));
            Objects::upload(whole, m_objects->sharedBlocks);
        } else {
            Objects::upload(block, m_objects->sharedBlocks);
        }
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

Status Device::warm(const Program& program) {
    const Result<GLuint> linked = m_objects->program(program);
    return linked ? Status() : linked.failure();
}

Status Device::warm(const MaterialInstance& material, const PipelineKey& pipeline) {
    const Result<std::vector<MaterialVariant>> variants = material.variants(pipeline);
    if (!variants) {
        return variants.failure();
    }
    for (const MaterialVariant& variant : *variants) {
        const Result<VariantParts> parts = m_objects->partsOf(material, variant);
        if (Status status = parts ? warm(*parts->program) : parts.failure(); !status) {
            return status;
        }
        for (const TextureBinding& binding : *parts->textures) {
            if (const Result<BoundTexture> bound = m_objects->texture(binding); !bound) {
                return bound.failure();
            }
        }
    }
    return {};
}

void Device::trim() {
    m_objects->programs.sweep([](GLuint program) {
        glDeleteProgram(program);
        return true;
    });
    m_objects->meshBuffers.sweep([](GLuint buffer) {
        glDeleteBuffers(1, &buffer);
        return true;
    });
    m_objects->textures.sweep([&shared = m_objects->sharedTextures](const BoundTexture& bound) {
        const bool isShared = std::any_of(shared.begin(), shared.end(),
                                          [&](const auto& named) { return named.second.texture == bound.texture; });
        if (!isShared) {
            glDeleteTextures(1, &bound.texture);
        }
        return !isShared;
    });
}

Status Device::bind(const MaterialInstance& material, const PipelineKey& pipeline) {
    const Result<MaterialVariant> variant = material.variant(pipeline);
    const Result<VariantParts> parts = variant ? m_objects->partsOf(material, *variant) : variant.failure();
    if (!parts) {
        return parts.failure();
    }
    std::vector<std::uint8_t>& uniforms = m_objects->instanceBlocks.front().bytes;
    uniforms.resize(variant->uniformBytes);
    material.writeUniforms(*variant, uniforms.data());
    return m_objects->bind(*parts, variant->state, m_objects->instanceBlocks);
}

Status Device::bind(const Shading& shading) {
    return m_objects->bind({&shading.program, &shading.bindings.textures}, shading.state, shading.bindings.blocks);
}

Status Device::draw(const MaterialInstance& material, const PipelineKey& pipeline, const Mesh& mesh,
                    const MeshPart& part) {
    return m_objects->drawAfter(bind(material, pipeline), mesh, part);
}

Status Device::draw(const Shading& shading, const Mesh& mesh, const MeshPart& part) {
    return m_objects->drawAfter(bind(shading), mesh, part);
}

Status Device::Objects::drawAfter(Status bound, const Mesh& mesh, const MeshPart& part) {
    if (!bound) {
        return bound;
    }
    glBindVertexArray(vertexArray);
    for (GLuint location = 0; location < attributeLocations; ++location) {
        glDisableVertexAttribArray(location);
    }
    glVertexAttrib4f(visibilityLocation, 0, 0, 0, 1); // For a mesh that was not baked.
    std::size_t instances = 1;
    for (const VertexStream& stream : mesh.streams) {
        bindMeshBuffer(GL_ARRAY_BUFFER, stream.floats);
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
    bindMeshBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(part.indexCount), GL_UNSIGNED_INT,
                            bufferOffset(part.firstIndex * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
    return {};
}

} // namespace nacre::gl
