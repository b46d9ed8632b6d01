#include "core/pack/loose_manifest.h"

#include "core/material/material.h"
#include "core/material/project_settings.h"
#include "core/pack/index_writer.h"
#include "core/runtime/pack_format.h"
#include "core/schema/json_floats.h"
#include "core/schema/state_names.h"

#include <pack_index_generated.h>

#include <cstring>

namespace nacre {
namespace {

constexpr Names<Target, 5> codeExtensions{{"glsl", "spv", "essl", "hlsl", "metal"}};
constexpr Names<ResourceKind, 2> resourceKindNames{{"block", "texture"}};

const LooseKind textureKind{"textures", ".ktx2"};
const LooseKind meshKind{"meshes", ".bin"};

LooseKind stageKind(std::string_view stage, Target target) {
    return {"programs", fmt::format(".{}.{}", stage, codeExtensions[target])};
}

template <typename Enum, std::size_t Count>
std::string nameIn(const Names<Enum, Count>& names, std::uint8_t code) {
    return names[static_cast<Enum>(code)];
}

OrderedJson toJson(const index::Point& point) {
    return shortest({point.x(), point.y(), point.z()});
}

OrderedJson toJson(const index::Variant& variant, const index::State& rest) {
    return {{"blend", nameIn(blendNames, variant.blend())},
            {"cull", nameIn(cullNames, variant.cull())},
            {"depthWrite", variant.depthWrite()},
            {"colorWrite", variant.colorWrite()},
            {"depthTest", nameIn(compareNames, rest.depthTest())},
            {"depthBias", shortest(rest.depthBias())},
            {"slopeBias", shortest(rest.slopeBias())},
            {"stencilTest", nameIn(compareNames, rest.stencilTest())},
            {"stencilReference", rest.stencilReference()},
            {"stencilReadMask", rest.stencilReadMask()},
            {"stencilWriteMask", rest.stencilWriteMask()},
            {"stencilPass", nameIn(stencilActionNames, rest.stencilPass())},
            {"stencilFail", nameIn(stencilActionNames, rest.stencilFail())},
            {"stencilDepthFail", nameIn(stencilActionNames, rest.stencilDepthFail())},
            {"queue", rest.queue()},
            {"depthPrepass", rest.depthPrepass()},
            {"xray", rest.xray()},
            {"reach", shortest(rest.reach())}};
}

/// Those of `names` whose bit is set in `mask`.
OrderedJson chosenBy(std::uint32_t mask, const OrderedJson& names) {
    OrderedJson chosen = OrderedJson::array();
    for (std::size_t bit = 0; bit < names.size(); ++bit) {
        if ((mask >> bit & 1U) != 0) {
            chosen.push_back(names[bit]);
        }
    }
    return chosen;
}

class Describer {
public:
    explicit Describer(const index::Index& root) : m_root(root), m_qualities(list(root.tiers())) {
        m_qualities.insert(m_qualities.begin(), fullQuality);
        for (const index::Pass* pass : *root.passes()) {
            const OrderedJson keywords = list(pass->keywords());
            for (std::uint32_t mask = 0; mask < 1U << keywords.size(); ++mask) {
                m_pipelines.push_back({{"pass", pass->name()->str()}, {"keywords", chosenBy(mask, keywords)}});
            }
        }
    }

    LooseManifest describe() {
        constexpr int expandedLevels = 4;
        const OrderedJson json{{"format", packVersion},
                               {"targets", list(m_root.targets())},
                               {"passes", list(m_root.passes())},
                               {"keywords", list(m_root.keywords())},
                               {"qualities", m_qualities},
                               {"materials", list(m_root.materials())},
                               {"programs", list(m_root.programs())},
                               {"viewerPrograms", list(m_root.viewerPrograms())},
                               {"dfgTable", file(m_root.dfgBlob(), textureKind)},
                               {"environments", list(m_root.environments())},
                               {"meshes", list(m_root.meshes())},
                               {"models", list(m_root.models())},
                               {"probes", m_root.probes() == nullptr ? OrderedJson() : entry(m_root.probes())}};
        return {formatJson(json, expandedLevels), std::move(m_blobs)};
    }

private:
    template <typename Records>
    OrderedJson list(const Records* records) {
        OrderedJson entries = OrderedJson::array();
        for (std::uint32_t number = 0; records != nullptr && number < records->size(); ++number) {
            entries.push_back(entry(records->Get(number)));
        }
        return entries;
    }

    std::string file(std::uint32_t blob, const LooseKind& kind) {
        return m_blobs.emplace(kind.fileFor(m_root.blobs()->Get(blob)->hash()), blob).first->first;
    }

    static OrderedJson entry(const flatbuffers::String* text) { return text->str(); }
    static OrderedJson entry(std::uint8_t target) { return nameIn(targetNames, target); }

    OrderedJson entry(const index::Pass* pass) {
        return {{"name", pass->name()->str()}, {"keywords", list(pass->keywords())}};
    }

    static OrderedJson entry(const index::Resource* resource) {
        return {{"name", resource->name()->str()},
                {"kind", nameIn(resourceKindNames, resource->kind())},
                {"set", resource->set()},
                {"binding", resource->binding()}};
    }

    static OrderedJson entry(const index::Slot* slot) {
        return {
            {"name", slot->name()->str()}, {"kind", nameIn(resourceKindNames, slot->kind())}, {"index", slot->index()}};
    }

    static OrderedJson entry(const index::VertexInput* input) {
        return {{"name", input->name()->str()},
                {"location", input->location()},
                {"components", input->components()},
                {"columns", input->columns()}};
    }

    OrderedJson stageFiles(std::string_view stage, const flatbuffers::Vector<std::uint32_t>& blobs) {
        OrderedJson files = OrderedJson::object();
        for (std::uint32_t slot = 0; slot < blobs.size(); ++slot) {
            if (const auto target = static_cast<Target>(m_root.targets()->Get(slot)); blobs[slot] != noBlob) {
                files[targetNames[target]] = file(blobs[slot], stageKind(stage, target));
            }
        }
        return files;
    }

    OrderedJson entry(const index::Program* program) {
        return {{"vertex", stageFiles("vert", *program->vertexBlobs())},
                {"fragment", stageFiles("frag", *program->fragmentBlobs())},
                {"resources", list(program->resources())},
                {"vertexSlots", list(program->vertexSlots())},
                {"fragmentSlots", list(program->fragmentSlots())},
                {"inputs", list(program->inputs())}};
    }

    OrderedJson entry(const index::NamedProgram* named) {
        OrderedJson json{{"name", named->name()->str()}};
        json.update(entry(named->program()));
        return json;
    }

    OrderedJson entry(const index::TextureBinding* texture) {
        return {{"name", texture->name()->str()},
                {"file", file(texture->ktx2Blob(), textureKind)},
                {"wrapU", nameIn(wrapNames, texture->wrapU())},
                {"wrapV", nameIn(wrapNames, texture->wrapV())},
                {"filter", nameIn(filterNames, texture->filter())}};
    }

    OrderedJson entry(const index::Bindings* bindings) {
        OrderedJson parameters = OrderedJson::array();
        for (const index::Parameter* parameter : *bindings->parameters()) {
            std::vector<float> floats(parameter->floats());
            std::memcpy(floats.data(), bindings->uniforms()->data() + parameter->offset(), bytesOf(floats).size());
            OrderedJson value = OrderedJson::array();
            std::ranges::transform(floats, std::back_inserter(value), [](float number) { return shortest(number); });
            parameters.push_back(
                {{"name", parameter->name()->str()}, {"offset", parameter->offset()}, {"value", value}});
        }
        return {{"blockSize", bindings->uniforms()->size()},
                {"parameters", parameters},
                {"textures", list(bindings->textures())}};
    }

    static OrderedJson entry(const index::Feature* feature) {
        return {{"id", feature->id()->str()},
                {"enabled", feature->enabled()},
                {"switch", nameIn(switchKindNames, feature->switchKind())}};
    }

    OrderedJson entry(const index::Material* material) {
        OrderedJson switches = OrderedJson::array();
        for (const index::Feature* feature : *material->features()) {
            if (static_cast<SwitchKind>(feature->switchKind()) == SwitchKind::Runtime) {
                switches.push_back(feature->id()->str());
            }
        }
        OrderedJson variants = OrderedJson::array();
        OrderedJson::array_t states;
        for (std::uint32_t number = 0; number < material->variants()->size(); ++number) {
            const index::Variant& variant = *material->variants()->Get(number);
            if (variant.program() == noProgram) {
                continue;
            }
            const OrderedJson state =
                toJson(variant, material->states() == nullptr ? defaultState() : *material->states()->Get(number));
            const auto stateNumber = std::ranges::find(states, state) - states.begin();
            if (stateNumber == std::ssize(states)) {
                states.push_back(state);
            }
            const std::uint32_t setting = number / m_root.pipelineCount();
            OrderedJson json = m_pipelines[number % m_root.pipelineCount()];
            json.update({{"quality", m_qualities[setting >> switches.size()]},
                         {"switches", chosenBy(setting, switches)},
                         {"program", variant.program()},
                         {"bindings", variant.bindings()},
                         {"state", stateNumber}});
            variants.push_back(std::move(json));
        }
        return {{"name", material->name()->str()},
                {"features", list(material->features())},
                {"variants", std::move(variants)},
                {"bindings", list(material->bindings())},
                {"states", std::move(states)}};
    }

    OrderedJson entry(const index::Sky* sky) {
        return {{"toSun", toJson(*sky->toSun())},
                {"sunColor", toJson(*sky->sunColor())},
                {"fogColor", toJson(*sky->fogColor())},
                {"discColor", toJson(*sky->discColor())},
                {"isMoon", sky->isMoon()},
                {"backdrop", file(sky->backdropBlob(), textureKind)},
                {"stars", file(sky->starsBlob(), textureKind)}};
    }

    OrderedJson entry(const index::Environment* environment) {
        return {{"name", environment->name()->str()},
                {"specular", file(environment->specularBlob(), textureKind)},
                {"irradiance", file(environment->irradianceBlob(), textureKind)},
                {"scale", shortest(environment->scale())},
                {"sky", environment->sky() == nullptr ? OrderedJson() : entry(environment->sky())}};
    }

    OrderedJson entry(const index::VertexStream* stream) {
        return {{"location", stream->attribute()},
                {"components", floatCount(static_cast<Attribute>(stream->attribute()))},
                {"file", file(stream->floatsBlob(), meshKind)}};
    }

    static OrderedJson entry(const index::MeshPart* part) {
        return {{"firstIndex", part->firstIndex()},
                {"indexCount", part->indexCount()},
                {"materialSlot", part->materialSlot()},
                {"center", toJson(part->center())}};
    }

    OrderedJson entry(const index::Mesh* mesh) {
        return {{"name", mesh->name()->str()},
                {"streams", list(mesh->streams())},
                {"indices", file(mesh->indicesBlob(), meshKind)},
                {"parts", list(mesh->parts())},
                {"center", toJson(*mesh->center())},
                {"radius", shortest(mesh->radius())}};
    }

    static OrderedJson entry(const index::ModelPart* part) {
        return {{"name", part->name()->str()}, {"material", part->material()->str()}};
    }

    OrderedJson entry(const index::Model* model) {
        return {{"name", model->name()->str()}, {"mesh", model->mesh()->str()}, {"parts", list(model->parts())}};
    }

    static OrderedJson entry(const index::ProbeLamp* lamp) {
        return {{"angleDegrees", shortest(lamp->angleDegrees())},
                {"distance", shortest(lamp->distance())},
                {"height", shortest(lamp->height())},
                {"color", toJson(lamp->color())},
                {"intensity", shortest(lamp->intensity())}};
    }

    OrderedJson entry(const index::ProbeColumn* column) {
        return {{"bottom", shortest(column->bottom())},
                {"top", shortest(column->top())},
                {"bottomTint", toJson(*column->bottomTint())},
                {"topTint", toJson(*column->topTint())},
                {"lamps", list(column->lamps())}};
    }

    const index::Index& m_root;
    OrderedJson m_qualities;
    std::vector<OrderedJson> m_pipelines;
    std::map<std::string, std::uint32_t> m_blobs;
};

} // namespace

std::string LooseKind::fileFor(std::uint64_t hash) const {
    return fmt::format("{}/{:016x}{}", folder, hash, ending);
}

std::vector<LooseKind> allLooseKinds() {
    std::vector<LooseKind> kinds{textureKind, meshKind};
    for (const Target target : targetNames.values()) {
        kinds.insert(kinds.end(), {stageKind("vert", target), stageKind("frag", target)});
    }
    return kinds;
}

LooseManifest describeLoosely(const index::Index& root) {
    return Describer(root).describe();
}

} // namespace nacre
