#include "core/shadergen/lower.h"

#include "core/material/graph.h"

#include <unordered_map>

namespace nacre {
namespace {

Operand as(Operand operand, ValueType wanted) {
    operand.wanted = wanted;
    return operand;
}

Operand uvSet(int set) {
    return {OperandSource::UvSet, static_cast<std::size_t>(set), 0, ValueType::Vector2, ValueType::Vector2};
}

ValueType naturalType(const Constant& constant) {
    return constant.size == 1 ? ValueType::Number : constant.size == 2 ? ValueType::Vector2 : ValueType::Color;
}

/// A feature or a node, as it stands in the material.
struct Site {
    BlockId id;
    const Definition& definition;
    const Block* block;
};

/// How the uniforms and textures of one input are named.
struct Naming {
    std::string stem;
    std::string place;

    Naming operator/(const std::string& part) const { return {stem + '_' + part, place + '.' + part}; }
};

Naming nameOf(const Site& site, const std::string& input) {
    return Naming{site.definition.id, placeOf(site.id)} / input;
}

class Lowering {
public:
    Lowering(const Material& material, const Schema& schema) : m_material(material), m_schema(schema) {}

    ShaderGraph run(const FeatureSet& features) {
        m_graph.features = features;
        for (const Definition& feature : m_schema.features()) {
            if (features.contains(feature.id)) {
                collect(feature);
            }
        }
        m_graph.steps = inHookOrder(m_graph.steps);
        for (StepCall& call : m_graph.steps) {
            lowerArguments(call);
        }
        return std::move(m_graph);
    }

private:
    Site featureSite(const Definition& feature) const {
        const BlockId id{DefinitionKind::Feature, feature.id};
        return {id, feature, m_material.find(id)};
    }

    void collect(const Definition& feature) {
        const Block* block = featureSite(feature).block;
        for (const Step& step : feature.steps) {
            if (holds(step.when, block, feature)) {
                m_graph.steps.push_back({&feature, &step});
            }
        }
        for (const StateRule& rule : feature.state) {
            if (holds(rule.when, block, feature)) {
                m_graph.stateRules.push_back(&rule);
            }
        }
    }

    void lowerArguments(StepCall& call) {
        const Site site = featureSite(*call.definition);
        for (const std::string& id : call.step->arguments) {
            const InputDefinition& input = *site.definition.findInput(id);
            lowerNodesBehind(effectiveInput(site.block, input));
            call.arguments.push_back(lowerInput(site, input, input.type));
        }
        if (switchKindOf(m_material, site.definition) == SwitchKind::Dynamic) {
            const double enabled = isEnabled(m_material, site.definition) ? 1 : 0;
            call.guard = uniform(nameOf(site, "enabled"), ValueType::Number, enabled);
        }
        if (call.step->hook == Hook::Coordinates) {
            // The pixel has moved, so what was computed for it before cannot be used again.
            m_nodeOperations.clear();
            m_fetches.clear();
        }
    }

    void lowerNodesBehind(const Input& input) {
        if (const auto* wire = std::get_if<Wire>(&input)) {
            const auto isLowered = [&](const std::string& id) {
                return m_nodeOperations.contains(id);
            };
            for (const std::string& id : walkUpstream(m_material, {wire->node}, isLowered).order) {
                lowerNode({DefinitionKind::Node, id});
            }
        }
    }

    void lowerNode(const BlockId& id) {
        const Definition* definition = definitionOf(m_material, id, m_schema);
        if (definition == nullptr) {
            return;
        }
        const Site site{id, *definition, m_material.find(id)};
        const auto step = std::ranges::find_if(
            definition->steps, [&](const Step& candidate) { return holds(candidate.when, site.block, *definition); });
        if (step == definition->steps.end()) {
            return;
        }
        Operation operation{definition, step->function, {}, {}, widestAnyInput(site), step->reads};
        const auto concrete = [&](ValueType type) {
            return type == ValueType::Any ? operation.anyType : type;
        };
        for (const std::string& name : step->arguments) {
            const InputDefinition& input = *definition->findInput(name);
            operation.arguments.push_back(lowerInput(site, input, concrete(input.type)));
        }
        for (const OutputDefinition& output : definition->outputs) {
            operation.results.push_back(concrete(output.type));
        }
        m_nodeOperations.emplace(id.id, m_graph.operations.size());
        m_graph.operations.push_back(std::move(operation));
    }

    ValueType widestAnyInput(const Site& site) const {
        ValueType widest = ValueType::Number;
        for (const InputDefinition& definition : site.definition.inputs) {
            if (definition.type != ValueType::Any) {
                continue;
            }
            const Input input = effectiveInput(site.block, definition);
            if (const auto* constant = std::get_if<Constant>(&input)) {
                widest = std::max(widest, naturalType(*constant));
            } else if (const auto* texture = std::get_if<TextureInput>(&input)) {
                widest = std::max({widest, fetchedType(*texture, definition.type), naturalType(texture->factor)});
            } else if (const std::optional<Operand> wired = farEnd(input)) {
                widest = std::max(widest, wired->type);
            }
        }
        return widest;
    }

    std::optional<Operand> farEnd(const Input& input) const {
        const auto* wire = std::get_if<Wire>(&input);
        const auto source = wire == nullptr ? m_nodeOperations.end() : m_nodeOperations.find(wire->node);
        if (source == m_nodeOperations.end()) {
            return std::nullopt;
        }
        const Operation& operation = m_graph.operations[source->second];
        const std::optional<std::size_t> output = operation.node->findOutput(wire->output);
        if (!output) {
            return std::nullopt;
        }
        return Operand{OperandSource::Result, source->second, *output, operation.results[*output]};
    }

    Operand lowerInput(const Site& site, const InputDefinition& definition, ValueType type) {
        const Naming naming = nameOf(site, definition.id);
        const Input input = effectiveInput(site.block, definition);
        if (const std::optional<Operand> wired = farEnd(input)) {
            return as(*wired, type);
        }
        if (const auto* texture = std::get_if<TextureInput>(&input)) {
            if (!m_fetches.contains(naming.place)) {
                m_fetches.emplace(naming.place, fetch(site, definition, *texture, type));
            }
            return m_fetches.at(naming.place);
        }
        if (definition.defaultsToUv) {
            return uvSet(0);
        }
        if (const auto* flag = std::get_if<bool>(&input)) {
            return uniform(naming, ValueType::Number, *flag ? 1 : 0);
        }
        const auto* constant = std::get_if<Constant>(&input);
        return uniform(naming, type, constant == nullptr ? std::get<Constant>(definition.defaultValue) : *constant);
    }

    Operand fetch(const Site& site, const InputDefinition& definition, const TextureInput& texture, ValueType type) {
        const Naming naming = nameOf(site, definition.id);
        Operand place = uvSet(texture.uvSet);
        if (const InputDefinition* sampledAt = site.definition.findInput(definition.sampledAt);
            sampledAt != nullptr && farEnd(effectiveInput(site.block, *sampledAt))) {
            place = lowerInput(site, *sampledAt, ValueType::Vector2);
        }
        std::vector<Operand> transform;
        if (texture.transform) {
            const auto& [tiling, offset, degrees] = *texture.transform;
            transform = {uniform(naming / "tiling", ValueType::Vector2, {tiling.x, tiling.y}),
                         uniform(naming / "offset", ValueType::Vector2, {offset.x, offset.y}),
                         uniform(naming / "rotation", ValueType::Number, degrees)};
            place = call("transformUv", {place, transform[0], transform[1], transform[2]}, ValueType::Vector2);
        }
        const auto [slot, isNew] = m_textureSlots.emplace(naming.place, m_graph.textures.size());
        if (isNew) {
            m_graph.textures.push_back({naming.stem,
                                        naming.place,
                                        recipeFor(texture, definition.type),
                                        {texture.wrapU, texture.wrapV, texture.filter}});
        }
        const Operand map{OperandSource::Texture, slot->second};

        const ValueType fetched = fetchedType(texture, definition.type);
        if (fetched == ValueType::Normal) {
            const Operand normal = call("fetchNormal", {map, place}, fetched);
            return transform.empty() ? normal : call("transformNormal", {normal, transform[0], transform[2]}, fetched);
        }
        const Operand value = fetched == ValueType::Number ? call("fetchNumber", {map, place}, fetched)
                                                           : call("fetchVector", {map, place}, ValueType::Color);
        const ValueType scaled = std::min(type, ValueType::Color);
        const Operand factor = uniform(naming / "factor", scaled, texture.factor);
        return as(call("applyFactor", {as(value, scaled), factor}, scaled), type);
    }

    Operand uniform(const Naming& naming, ValueType type, const Constant& constant) {
        const auto [slot, isNew] = m_uniformSlots.emplace(naming.place, m_graph.uniforms.size());
        if (isNew) {
            m_graph.uniforms.push_back({naming.stem, naming.place, type, constant.value});
        }
        return {OperandSource::Uniform, slot->second, 0, type, type};
    }

    Operand call(std::string function, std::vector<Operand> arguments, ValueType result) {
        m_graph.operations.push_back({nullptr, std::move(function), std::move(arguments), {result}});
        return {OperandSource::Result, m_graph.operations.size() - 1, 0, result, result};
    }

    const Material& m_material;
    const Schema& m_schema;
    ShaderGraph m_graph;
    std::unordered_map<std::string, std::size_t> m_nodeOperations; ///< By node id.
    std::unordered_map<std::string, Operand> m_fetches;            ///< By place, like the two below.
    std::unordered_map<std::string, std::size_t> m_uniformSlots;
    std::unordered_map<std::string, std::size_t> m_textureSlots;
};

} // namespace

ShaderGraph lower(const Material& material, const FeatureSet& features, const Schema& schema) {
    return Lowering(material, schema).run(features);
}

ShaderGraph lower(const Material& material, const Schema& schema) {
    return lower(material, compiledFeatures(material, schema), schema);
}

FeatureSet compiledFeatures(const Material& material, const Schema& schema) {
    FeatureSet features;
    for (const Definition& feature : schema.features()) {
        if (isEnabled(material, feature) || switchKindOf(material, feature) == SwitchKind::Dynamic) {
            features.insert(feature.id);
        }
    }
    return features;
}

} // namespace nacre
