#include "core/shadergen/lower.h"

#include "core/schema/state_fields.h"
#include "core/shadergen/input_lowering.h"

namespace nacre {
namespace {

Literal literalOf(const Input& input) {
    if (const auto* choice = std::get_if<Choice>(&input)) {
        return *choice;
    }
    const auto* flag = std::get_if<bool>(&input);
    return flag == nullptr ? Literal(std::get<Constant>(input)) : Literal(*flag);
}

StateRule withValues(const StateRule& rule, const Site& site) {
    StateRule filled{{}, rule.passes};
    for (const StateSetting& setting : rule.settings) {
        const InputDefinition* input = site.definition.findInput(setting.input);
        if (const auto value = input == nullptr ? setting.value : stateValue(setting, literalOf(site.value(*input)))) {
            filled.settings.push_back({setting.field, *value});
        }
    }
    return filled;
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
        if (std::ranges::any_of(m_graph.steps, &StepCall::inVertexStage)) {
            placeVerticesLikePixels();
        }
        m_graph.steps = inHookOrder(m_graph.steps);
        for (StepCall& call : m_graph.steps) {
            lowerArguments(call);
        }
        return std::move(m_graph);
    }

private:
    std::unique_ptr<InputLowering> freshInputs() {
        return std::make_unique<InputLowering>(m_material, m_schema, m_builder);
    }

    Site featureSite(const Definition& feature) const {
        const BlockId id{DefinitionKind::Feature, feature.id};
        return {id, feature, m_material.find(id)};
    }

    void collect(const Definition& feature) {
        const Block* block = featureSite(feature).block;
        for (const Step& step : feature.steps) {
            if (holds(step.when, block, feature)) {
                m_graph.steps.push_back(
                    {.definition = &feature, .step = &step, .inVertexStage = step.hook == Hook::World});
            }
        }
        for (const StateRule& rule : feature.state) {
            if (holds(rule.when, block, feature)) {
                m_graph.stateRules.push_back(withValues(rule, featureSite(feature)));
            }
        }
    }

    /// A vertex reads its maps through the same UV transform as a pixel, but knows nothing of parallax or flow.
    void placeVerticesLikePixels() {
        for (StepCall call : std::vector(m_graph.steps)) {
            if (call.step->hook == Hook::Coordinates && call.step->motion == Motion::None) {
                call.inVertexStage = true;
                m_graph.steps.push_back(std::move(call));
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
                call.arguments.push_back(m_inputs->lowerFeatureInput(site, input));
            }
        }
        if (switchKindOf(m_material, site.definition) == SwitchKind::Dynamic) {
            const double enabled = isEnabled(m_material, site.definition) ? 1 : 0;
            call.guard = m_builder.uniform(site.naming("enabled"), ValueType::Number, enabled);
        }
        if (call.step->hook == Hook::Coordinates) {
            m_inputs = freshInputs();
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
        const auto [stem, place] = naming / "ceilings";
        return {m_builder.texture({stem, place, recipe, {texture.wrapU, texture.wrapV, texture.filter}}),
                m_builder.uvSet(texture.uvSet), m_builder.uniform(naming / "factor", input.type, texture.factor)};
    }

    DeferredInput defer(const Site& site, const InputDefinition& input) {
        const std::string function = site.naming(input.id).stem;
        if (!m_deferred.contains(function)) {
            m_builder.setInLoop(true);
            m_deferred.emplace(function, freshInputs()->lowerFeatureInput(site, input));
            m_builder.setInLoop(false);
        }
        return {function, m_deferred.at(function)};
    }

    const Material& m_material;
    const Schema& m_schema;
    ShaderGraph m_graph;
    GraphBuilder m_builder{m_graph};
    std::unique_ptr<InputLowering> m_inputs = freshInputs(); ///< For the pixel where it now is.
    std::map<std::string, Operand> m_deferred;               ///< By the function's name.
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
