#include "core/shadergen/material_settings.h"

#include "core/material/quality.h"
#include "core/material/validation.h"
#include "core/shadergen/lower.h"
#include "core/shadergen/texture_shipping.h"

namespace nacre {

MaterialSettings::MaterialSettings(const Material& material, const Schema& schema, const ProjectSettings& settings)
    : m_material(material), m_schema(schema), m_settings(settings) {
    for (const Definition& feature : schema.features()) {
        if (switchKindOf(material, feature) == SwitchKind::Runtime) {
            m_switches.push_back(feature.id);
        }
    }
}

std::size_t MaterialSettings::count() const {
    return m_switches.size() > mostRuntimeSwitches ? 0 : (m_settings.tiers.size() + 1) << m_switches.size();
}

std::vector<std::string> MaterialSettings::flippedIn(std::size_t setting) const {
    std::vector<std::string> flipped;
    for (std::size_t bit = 0; bit < m_switches.size(); ++bit) {
        if (((setting >> bit & 1) != 0) != m_material.features.at(m_switches[bit]).enabled) {
            flipped.push_back(m_switches[bit]);
        }
    }
    return flipped;
}

std::optional<ShaderGraph> MaterialSettings::lower(std::size_t setting) const {
    FeatureSet features = compiledFeatures(m_material, m_schema);
    for (const std::string& id : flippedIn(setting)) {
        if (features.erase(id) == 0) {
            features.insert(id);
        }
    }
    if (brokenRule(features, m_schema)) {
        return std::nullopt;
    }
    const auto shipped = [&](const Material& material, const FeatureSet& kept) {
        ShaderGraph graph = nacre::lower(material, kept, m_schema);
        shipTextures(graph, material, m_schema, m_settings, m_settings.textures);
        return graph;
    };
    if (qualityOf(setting) == 0) {
        return shipped(m_material, features);
    }
    const QualityTier& tier = m_settings.tiers[qualityOf(setting) - 1];
    return shipped(atQuality(m_material, tier, m_schema), keptFeatures(features, tier, m_schema));
}

} // namespace nacre
