// The uniform block and the samplers of one program, which its two stages share.
#pragma once

#include "core/shadergen/emit.h"

#include <unordered_map>

namespace nacre {

/// It holds only what has been asked for, in the order of asking.
class MaterialInterface {
public:
    explicit MaterialInterface(const ShaderGraph& graph)
        : m_graph(graph), m_uniformNames(graph.uniforms.size()), m_textureNames(graph.textures.size()) {}

    /// Each gives a GLSL expression.
    std::string uniform(std::size_t index);
    const std::string& texture(std::size_t index);

    /// Whether it has each uniform and texture of `other`, by name and type.
    bool includes(const MaterialInterface& other) const;
    std::string declarations() const;
    ProgramLayout takeLayout();

private:
    std::string uniqueName(const std::string& stem);

    const ShaderGraph& m_graph;
    ProgramLayout m_layout;
    std::string m_members;
    std::string m_samplers;
    std::vector<std::string> m_uniformNames;
    std::vector<std::string> m_textureNames;
    std::unordered_map<std::string, int> m_stemUses;
};

} // namespace nacre
