#include "core/pack/index_writer.h"

#include "core/runtime/pack_format.h"
#include "core/shading/material_block.h"

#include <pack_index_generated.h>

#include <typeindex>

namespace nacre {
namespace {

using flatbuffers::Offset;

template <typename Enum>
std::uint8_t code(Enum value) {
    return static_cast<std::uint8_t>(value);
}

index::Point toPoint(const std::array<float, 3>& point) {
    return {point[0], point[1], point[2]};
}

index::State restOf(const RenderState& state) {
    const Stencil& stencil = state.stencil;
    return {
        state.depthBias,      state.slopeBias,           state.reach,        state.queue,       code(state.depthTest),
        code(stencil.test),   stencil.reference,         stencil.readMask,   stencil.writeMask, code(stencil.onPass),
        code(stencil.onFail), code(stencil.onDepthFail), state.depthPrepass, state.xray};
}

bool isDefault(const index::State& state) {
    return std::ranges::equal(std::as_bytes(std::span(&state, 1)), std::as_bytes(std::span(&defaultState(), 1)));
}

// Each part is written in a statement of its own. The order in which a call's arguments are evaluated differs
// between compilers, and would change the bytes.
class IndexWriter {
public:
    IndexWriter(const PackParts& parts, PackStream& stream) : m_parts(parts), m_plan(parts.plan), m_stream(stream) {}

    Bytes write();

private:
    /// What `write` gave when these `values` first came with it. Most materials and programs differ from another in
    /// little but their values, and a reader hashes the whole index on opening.
    template <typename Value, typename Write>
    auto once(const std::vector<Value>& values, Write write) {
        const auto* const bytes = reinterpret_cast<const char*>(values.data());
        const auto [known, isNew] =
            m_written[typeid(decltype(write()))].try_emplace({bytes, bytes + values.size() * sizeof(Value)});
        if (isNew) {
            known->second = write().o;
        }
        return decltype(write())(known->second);
    }

    template <typename Element>
    auto vectorOf(const std::vector<Element>& elements) {
        return once(elements, [&] {
            if constexpr (std::is_arithmetic_v<Element> || requires(Element offset) { offset.IsNull(); }) {
                return m_builder.CreateVector(elements);
            } else {
                return m_builder.CreateVectorOfStructs(elements);
            }
        });
    }

    /// A table of a name and some numbers.
    template <typename Create, typename... Numbers>
    auto named(Create create, const std::string& name, Numbers... numbers) {
        const Offset<flatbuffers::String> shared = text(name);
        return once(std::vector<std::uint32_t>{shared.o, numbers...},
                    [&] { return create(m_builder, shared, numbers...); });
    }

    /// A vector of what `convert` makes of each item.
    template <typename Items, typename Convert>
    auto list(const Items& items, Convert convert) {
        std::vector<decltype(convert(*items.begin()))> elements;
        elements.reserve(items.size());
        for (const auto& item : items) {
            elements.push_back(convert(item));
        }
        return vectorOf(elements);
    }

    template <typename Items>
    auto tables(const Items& items) {
        return list(items, [&](const auto& item) { return table(item); });
    }

    Offset<flatbuffers::String> text(const std::string& value) { return m_builder.CreateSharedString(value); }

    Offset<flatbuffers::Vector<Offset<index::Pass>>> writePasses() {
        std::vector<Offset<index::Pass>> passes;
        const std::vector<Pipeline>& pipelines = m_plan.pipelines;
        for (std::uint32_t first = 0, last = 0; last < pipelines.size(); ++last) {
            // The last pipeline of a pass is the one with all its keywords.
            if (last + 1 == pipelines.size() || pipelines[last + 1].pass != pipelines[last].pass) {
                const auto name = text(pipelines[last].pass->id);
                const auto keywords =
                    list(pipelines[last].keywords, [&](const Definition* keyword) { return text(keyword->id); });
                passes.push_back(index::CreatePass(m_builder, name, keywords, std::exchange(first, last + 1)));
            }
        }
        return m_builder.CreateVector(passes);
    }

    Offset<index::Resource> table(const Resource& resource) {
        return named(index::CreateResource, resource.name, code(resource.kind), resource.set, resource.binding);
    }

    Offset<index::Slot> table(const Slot& slot) {
        return named(index::CreateSlot, slot.name, code(slot.kind), slot.index);
    }

    Offset<index::VertexInput> table(const VertexInput& input) {
        return named(index::CreateVertexInput, input.name, input.location, input.components, input.columns);
    }

    Offset<index::Program> writeProgram(const CompiledProgram& program, const std::string& owner) {
        const auto blobsOf = [&](const CompiledStage& stage) {
            return list(m_parts.settings.targets, [&](Target target) {
                return stage[target].size == 0 ? noBlob
                                               : m_stream.add(stage[target], {PackItem::Kind::Programs, owner, target});
            });
        };
        const auto vertex = blobsOf(program.vertex);
        const auto fragment = blobsOf(program.fragment);
        const auto resources = tables(program.resources());
        const auto vertexSlots = tables(program.vertex.slots());
        const auto fragmentSlots = tables(program.fragment.slots());
        return index::CreateProgram(m_builder, vertex, fragment, resources, vertexSlots, fragmentSlots,
                                    tables(program.vertex.inputs));
    }

    Offset<index::Program> table(const VariantPlan::Origin& origin) {
        return writeProgram(*m_parts.programs[&origin - m_plan.programs.data()],
                            m_plan.materials[origin.material].name);
    }

    Offset<index::NamedProgram> table(const std::pair<const std::string, CompiledProgram>& named) {
        const auto name = text(named.first);
        return index::CreateNamedProgram(m_builder, name, writeProgram(named.second, named.first));
    }

    Offset<index::Parameter> table(const Parameter& parameter) {
        return named(index::CreateParameter, parameter.name, parameter.offset, parameter.floats);
    }

    /// What a program reads of a shape.
    struct Reading {
        std::size_t inputs = 0;                                           ///< Equal where the same inputs are read.
        Offset<flatbuffers::Vector<Offset<index::Parameter>>> parameters; ///< Null until they are written.
    };

    Reading& readingOf(const ShaderGraph& shape, const ProgramLayout& layout) {
        const auto [reading, isNew] = m_readings.try_emplace({&shape, &layout});
        if (isNew) {
            std::vector<std::string_view> places;
            places.reserve(layout.uniforms.size() + layout.textures.size());
            for (const ProgramLayout::UniformSlot& slot : layout.uniforms) {
                places.emplace_back(shape.uniforms[slot.uniform].place);
            }
            for (const ProgramLayout::TextureSlot& slot : layout.textures) {
                places.emplace_back(shape.textures[slot.texture].place);
            }
            reading->second.inputs = m_inputsRead.try_emplace(std::move(places), m_inputsRead.size()).first->second;
        }
        return reading->second;
    }

    Offset<index::Bindings> writeBindings(const VariantPlan::PlannedMaterial& material,
                                          const VariantPlan::Setting& setting, const ProgramLayout& layout) {
        const auto uniforms = m_builder.CreateVector(blockBytes(*setting.shape, layout, setting.values));
        Reading& reading = readingOf(*setting.shape, layout);
        if (reading.parameters.IsNull()) {
            reading.parameters = tables(fillBlock(*setting.shape, layout).parameters);
        }
        const auto textures = list(layout.textures, [&](const ProgramLayout::TextureSlot& slot) {
            const TextureValue& texture = material.textures[setting.textures[slot.texture]];
            return named(index::CreateTextureBinding, slot.name, m_parts.textureBlobs.at(texture.recipe),
                         code(texture.sampler.wrapU), code(texture.sampler.wrapV), code(texture.sampler.filter));
        });
        return index::CreateBindings(m_builder, uniforms, reading.parameters, textures);
    }

    Offset<flatbuffers::Vector<Offset<index::Feature>>> writeFeatures(const Material& material) {
        std::vector<Offset<index::Feature>> features;
        for (const Definition& feature : m_plan.schema->features()) {
            const bool enabled = isEnabled(material, feature);
            const SwitchKind kind = switchKindOf(material, feature);
            if (enabled || kind != SwitchKind::Static) {
                features.push_back(named(index::CreateFeature, feature.id, enabled, code(kind)));
            }
        }
        return vectorOf(features);
    }

    Offset<index::Material> table(const VariantPlan::PlannedMaterial& material) {
        std::vector<index::Variant> variants;
        std::vector<index::State> states;
        std::vector<Offset<index::Bindings>> bindings;
        // Within a material and a quality, variants that read the same inputs share their bindings.
        std::map<std::size_t, std::uint32_t> bindingNumbers;
        const std::size_t settingsPerQuality = material.settings.size() / (m_parts.settings.tiers.size() + 1);
        for (const std::optional<VariantPlan::Setting>& setting : material.settings) {
            if ((&setting - material.settings.data()) % settingsPerQuality == 0) {
                bindingNumbers.clear();
            }
            const VariantPlan::Setting* valid = setting ? &*setting : nullptr;
            for (std::size_t pipeline = 0; pipeline < m_plan.pipelines.size(); ++pipeline) {
                if (valid == nullptr || pipeline >= valid->states.size()) {
                    variants.emplace_back(noProgram, 0, 0, 0, false, false);
                    states.push_back(defaultState());
                    continue;
                }
                const VariantPlan::Key& key = m_plan.keys[valid->firstKey + pipeline];
                const auto [number, isNew] = bindingNumbers.try_emplace(readingOf(*valid->shape, key.layout).inputs,
                                                                        static_cast<std::uint32_t>(bindings.size()));
                if (isNew) {
                    bindings.push_back(writeBindings(material, *valid, key.layout));
                }
                const RenderState& state = valid->states[pipeline];
                variants.emplace_back(static_cast<std::uint32_t>(key.program), number->second, code(state.blend),
                                      code(state.cull), state.depthWrite, state.colorWrite);
                states.push_back(restOf(state));
            }
        }
        const auto name = text(material.name);
        const auto features = writeFeatures(*material.resolved);
        const auto variantList = vectorOf(variants);
        const auto bindingList = m_builder.CreateVector(bindings);
        return index::CreateMaterial(m_builder, name, features, variantList, bindingList,
                                     std::ranges::all_of(states, isDefault) ? 0 : vectorOf(states));
    }

    Offset<index::Sky> table(const Sky& sky, const PackItem& item) {
        const std::uint32_t backdrop = m_stream.add(sky.backdrop, item);
        const std::uint32_t stars = m_stream.add(sky.stars, item);
        const index::Point toSun = toPoint(sky.toSun);
        const index::Point sunColor = toPoint(sky.sunColor);
        const index::Point fogColor = toPoint(sky.fogColor);
        const index::Point discColor = toPoint(sky.discColor);
        return index::CreateSky(m_builder, &toSun, &sunColor, &fogColor, &discColor, sky.isMoon, backdrop, stars);
    }

    Offset<index::Environment> table(const Environment& environment) {
        const PackItem item{PackItem::Kind::Environment, environment.name};
        const std::uint32_t specular = m_stream.add(environment.specular, item);
        const std::uint32_t irradiance = m_stream.add(environment.irradiance, item);
        const auto sky = environment.sky ? table(*environment.sky, item) : 0;
        return index::CreateEnvironment(m_builder, text(environment.name), specular, irradiance, environment.scale,
                                        sky);
    }

    Offset<index::Mesh> table(const Mesh& mesh) {
        const PackItem item{PackItem::Kind::Mesh, mesh.name};
        const auto name = text(mesh.name);
        const auto streams = list(mesh.streams, [&](const VertexStream& stream) {
            return index::VertexStream(code(stream.attribute), m_stream.add(stream.floats, item));
        });
        const auto parts = list(mesh.parts, [](const MeshPart& part) {
            return index::MeshPart(part.firstIndex, part.indexCount, part.materialSlot, toPoint(part.center));
        });
        const index::Point center = toPoint(mesh.center);
        return index::CreateMesh(m_builder, name, streams, m_stream.add(mesh.indices, item), parts, &center,
                                 mesh.radius);
    }

    Offset<index::ModelPart> table(const PackedPart& part) {
        const auto name = text(part.name);
        return index::CreateModelPart(m_builder, name, text(part.material));
    }

    Offset<index::Model> table(const PackedModel& model) {
        const auto name = text(model.name);
        const auto mesh = text(model.mesh);
        return index::CreateModel(m_builder, name, mesh, tables(model.parts));
    }

    Offset<index::ProbeColumn> table(const ProbeColumn& column) {
        const auto lamps = list(column.lamps, [](const ProbeLamp& lamp) {
            return index::ProbeLamp(lamp.angleDegrees, lamp.distance, lamp.height, toPoint(lamp.color), lamp.intensity);
        });
        const index::Point bottomTint = toPoint(column.bottomTint);
        const index::Point topTint = toPoint(column.topTint);
        return index::CreateProbeColumn(m_builder, column.bottom, column.top, &bottomTint, &topTint, lamps);
    }

    const PackParts& m_parts;
    const VariantPlan& m_plan;
    PackStream& m_stream;
    flatbuffers::FlatBufferBuilder m_builder;
    std::map<std::type_index, std::unordered_map<std::string, flatbuffers::uoffset_t>> m_written;
    std::map<std::pair<const ShaderGraph*, const ProgramLayout*>, Reading> m_readings;
    std::map<std::vector<std::string_view>, std::size_t> m_inputsRead;
};

Bytes IndexWriter::write() {
    const auto targets = list(m_parts.settings.targets, code<Target>);
    const auto passes = writePasses();
    const auto keywords = m_builder.CreateVectorOfStrings(m_parts.settings.keywords);
    const auto programs = tables(m_plan.programs);
    const auto materials = tables(m_plan.materials);
    const auto viewerPrograms = tables(m_parts.viewerPrograms);
    const std::uint32_t dfgBlob = m_stream.add(m_parts.dfgTable, {PackItem::Kind::Environment, "lighting table"});
    const auto environments = tables(m_parts.environments);
    const auto meshes = tables(m_parts.meshes);
    const auto tiers = list(m_parts.settings.tiers, [&](const QualityTier& tier) { return text(tier.name); });
    const auto probes = m_parts.settings.probes == ProbeColumn() ? 0 : table(m_parts.settings.probes);
    const auto models = m_parts.models.empty() ? 0 : tables(m_parts.models);
    const auto blobs = list(m_stream.records(), [](const PackStream::Record& record) {
        return index::BlobRecord(record.offset, record.size, record.hash);
    });
    m_builder.Finish(index::CreateIndex(m_builder, blobs, targets, passes, keywords,
                                        static_cast<std::uint32_t>(m_plan.pipelines.size()), programs, materials,
                                        viewerPrograms, dfgBlob, environments, meshes, tiers, probes, models));
    return {m_builder.GetBufferPointer(), m_builder.GetBufferPointer() + m_builder.GetSize()};
}

} // namespace

const index::State& defaultState() {
    static const index::State usual = restOf({});
    return usual;
}

Bytes writeIndex(const PackParts& parts, PackStream& stream) {
    return IndexWriter(parts, stream).write();
}

} // namespace nacre
