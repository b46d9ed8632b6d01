// The ways in which a game can set one material: each quality, with each runtime switch on or off.
#pragma once

#include "core/material/project_settings.h"
#include "core/shadergen/shader_graph.h"

namespace nacre {

/// A setting's number is its quality times two to the number of switches, plus a mask with one bit for each switch.
/// Full quality is 0. It refers to its arguments.
class MaterialSettings {
public:
    /// `material` has its parents resolved.
    MaterialSettings(const Material& material, const Schema& schema, const ProjectSettings& settings);

    /// Zero where there are too many switches.
    std::size_t count() const;
    /// In the schema's order.
    const std::vector<std::string>& switches() const { return m_switches; }
    std::size_t qualityOf(std::size_t setting) const { return setting >> m_switches.size(); }
    /// Those that the setting has the other way than the artist left them.
    std::vector<std::string> flippedIn(std::size_t setting) const;

    /// None where the switches break a rule between features.
    std::optional<ShaderGraph> lower(std::size_t setting) const;

private:
    const Material& m_material;
    const Schema& m_schema;
    const ProjectSettings& m_settings;
    std::vector<std::string> m_switches;
};

} // namespace nacre
