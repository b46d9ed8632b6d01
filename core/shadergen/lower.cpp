#include "core/shadergen/lower.h"

#include "core/material/graph.h"
#include "core/shadergen/texture_fetch.h"

namespace nacre {
namespace {

ValueType naturalType(const Constant& constant) {
    return constant.size == 1 ? ValueType::Number : constant.size == 2 ? ValueType::Vector2 : ValueType::Color;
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
    /// What has been computed for the pixel where it now is.
    struct Known {
        struct NodeResults {
            const Definition* definition;
            std::vector<Operand> outputs;
        };

        std::unordered_map<std::string, NodeResults> nodes; ///< By id.
        Texels texels;
    };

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
            if (id == call.step->shortcut.ceilingsOf && isPlainTexture(site, input)) {
                call.takesShortcut = true;
                std::ranges::copy(ceilingsOf(site, input), std::back_inserter(call.arguments));
            } else if (input.deferred) {
                call.deferred.push_back(defer(site, input));
            } else {
                call.arguments.push_back(lowerFeatureInput(site, input));
            }
        }
        if (switchKindOf(m_material, site.definition) == SwitchKind::Dynamic) {
            const double enabled = isEnabled(m_material, site.definition) ? 1 : 0;
            call.guard = m_builder.uniform(site.naming("enabled"), ValueType::Number, enabled);
        }
        if (call.step->hook == Hook::Coordinates) {
            m_known = {};
            m_builder.move(call.step->motion);
        }
    }

    bool isPlainTexture(const Site& site, const InputDefinition& input) const {
        const Input value = site.value(input);
        const auto* texture = std::get_if<TextureInput>(&value);
        const Placement& place = input.sampledAt;
        const bool isPlaced = !place.uv.empty() || !place.set.empty() || !place.tiling.empty();
        return texture != nullptr && !texture->transform && !isPlaced && !m_builder.uvSet(texture->uvSet).flows;
    }

    /// The arguments that a shortcut takes for a plain texture.
    std::array<Operand, 3> ceilingsOf(const Site& site, const InputDefinition& input) {
        const auto texture = std::get<TextureInput>(site.value(input));
        const Naming naming = site.naming(input.id);
        TextureRecipe recipe = recipeFor(texture, input.type);
        recipe.role = TextureRole::Ceilings;
        return {m_builder.texture(naming / "ceilings", recipe, {texture.wrapU, texture.wrapV, texture.filter}),
                m_builder.uvSet(texture.uvSet), m_builder.uniform(naming / "factor", input.type, texture.factor)};
    }

    DeferredInput defer(const Site& site, const InputDefinition& input) {
        const std::string function = site.naming(input.id).stem;
        if (!m_deferred.contains(function)) {
            Known outer = std::exchange(m_known, {});
            m_builder.setInLoop(true);
            m_deferred.emplace(function, lowerFeatureInput(site, input));
            m_builder.setInLoop(false);
            m_known = std::move(outer);
        }
        return {function, m_deferred.at(function)};
    }

    Operand lowerFeatureInput(const Site& site, const InputDefinition& input) {
        const auto isLowered = [&](const std::string& id) {
            return m_known.nodes.contains(id);
        };
        for (const std::string& name : {input.sampledAt.uv, input.sampledAt.tiling, input.sampledAt.offset, input.id}) {
            const InputDefinition* needed = site.definition.findInput(name);
            const Input value = needed == nullptr ? Input() : site.value(*needed);
            if (const auto* wire = std::get_if<Wire>(&value)) {
                for (const std::string& id : walkUpstream(m_material, {wire->node}, isLowered).order) {
                    lowerNode({DefinitionKind::Node, id});
                }
            }
        }
        return lowerInput(site, input, input.type);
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
        m_known.nodes.emplace(id.id, Known::NodeResults{definition, m_builder.evaluate(operation)});
    }

    ValueType widestAnyInput(const Site& site) const {
        ValueType widest = ValueType::Number;
        for (const InputDefinition& definition : site.definition.inputs) {
            if (definition.type != ValueType::Any) {
                continue;
            }
            const Input input = site.value(definition);
            if (const auto* constant = std::get_if<Constant>(&input)) {
                widest = std::max(widest, naturalType(*constant));
            } else if (const auto* texture = std::get_if<TextureInput>(&input)) {
                widest = std::max({widest, fetchedType(*texture, definition.type), naturalType(texture->factor)});
            } else if (const std::optional<Operand> wired = farEnd(input)) {
                widest = std::max(widest, wired->type == ValueType::Uv ? ValueType::Vector2 : wired->type);
            }
        }
        return widest;
    }

    std::optional<Operand> farEnd(const Input& input) const {
        const auto* wire = std::get_if<Wire>(&input);
        const auto source = wire == nullptr ? m_known.nodes.end() : m_known.nodes.find(wire->node);
        if (source == m_known.nodes.end()) {
            return std::nullopt;
        }
        const std::optional<std::size_t> output = source->second.definition->findOutput(wire->output);
        return output ? std::optional(source->second.outputs[*output]) : std::nullopt;
    }

    Operand lowerInput(const Site& site, const InputDefinition& definition, ValueType type) {
        const Input input = site.value(definition);
        if (const std::optional<Operand> wired = farEnd(input)) {
            return m_builder.convert(*wired, type);
        }
        if (const auto* texture = std::get_if<TextureInput>(&input)) {
            const auto place = [&] {
                return placement(site, definition.sampledAt, texture->uvSet);
            };
            return fetchTexture(m_builder, m_known.texels, {site, definition, *texture, type}, place);
        }
        if (type == ValueType::Uv) {
            return m_builder.uvSet(0);
        }
        const Naming naming = site.naming(definition.id);
        if (const auto* flag = std::get_if<bool>(&input)) {
            return m_builder.uniform(naming, ValueType::Number, *flag ? 1 : 0);
        }
        const auto* constant = std::get_if<Constant>(&input);
        return m_builder.uniform(naming, type,
                                 constant == nullptr ? std::get<Constant>(definition.defaultValue) : *constant);
    }

    /// A texture's own UV set, unless it is the first, wins over the definition's choice.
    Operand placement(const Site& site, const Placement& inputs, int ownSet) {
        const auto input = [&](const std::string& id) {
            return site.definition.findInput(id);
        };
        std::size_t set = ownSet;
        if (const InputDefinition* choice = input(inputs.set); choice != nullptr && ownSet == 0) {
            const std::string chosen = std::get<Choice>(site.value(*choice)).option;
            set = std::ranges::find(choice->options, chosen, &Option::id) - choice->options.begin();
        }
        const std::optional<Operand> wired = inputs.uv.empty() ? std::nullopt : farEnd(site.value(*input(inputs.uv)));
        const Operand uv = wired ? m_builder.convert(*wired, ValueType::Uv) : m_builder.uvSet(set);
        if (inputs.tiling.empty()) {
            return uv;
        }
        return m_builder.call("tileUv",
                              {uv, lowerInput(site, *input(inputs.tiling), ValueType::Vector2),
                               lowerInput(site, *input(inputs.offset), ValueType::Vector2)},
                              ValueType::Uv);
    }

    const Material& m_material;
    const Schema& m_schema;
    ShaderGraph m_graph;
    GraphBuilder m_builder{m_graph};
    Known m_known;
    std::map<std::string, Operand> m_deferred; ///< By the function's name.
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
