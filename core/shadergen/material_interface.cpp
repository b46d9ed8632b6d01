#include "core/shadergen/material_interface.h"

#include "core/shadergen/glsl_types.h"

#include <fmt/format.h>

namespace nacre {
namespace {

std::uint32_t alignUp(std::uint32_t offset, std::uint32_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

std::string memberLine(const UniformValue& value, const std::string& name) {
    return fmt::format("    {} {};\n", glslType(value.type), name);
}

} // namespace

std::string MaterialInterface::uniform(std::size_t index) {
    std::string& name = m_uniformNames[index];
    if (name.empty()) {
        const UniformValue& value = m_graph.uniforms[index];
        name = uniqueName(value.stem);
        m_members += memberLine(value, name);
        // The rules of std140.
        const std::uint32_t floats = value.type == ValueType::Normal ? 4 : componentCount(value.type);
        const std::uint32_t offset = alignUp(m_layout.blockSize, (floats == 3 ? 4 : floats) * sizeof(float));
        m_layout.uniforms.push_back({index, offset});
        m_layout.blockSize = offset + floats * std::uint32_t{sizeof(float)};
    }
    return "material." + name;
}

const std::string& MaterialInterface::texture(std::size_t index) {
    std::string& name = m_textureNames[index];
    if (name.empty()) {
        name = uniqueName(m_graph.textures[index].stem + "_texture");
        m_layout.textures.push_back({index, name});
        m_samplers +=
            fmt::format("layout(set = 1, binding = {}) uniform sampler2D {};\n", m_layout.textures.size(), name);
    }
    return name;
}

bool MaterialInterface::includes(const MaterialInterface& other) const {
    for (std::size_t index = 0; index < other.m_uniformNames.size(); ++index) {
        const std::string& name = other.m_uniformNames[index];
        if (!name.empty() && m_members.find(memberLine(other.m_graph.uniforms[index], name)) == std::string::npos) {
            return false;
        }
    }
    return std::ranges::all_of(other.m_textureNames, [&](const std::string& name) {
        return name.empty() || std::ranges::count(m_textureNames, name) > 0;
    });
}

std::string MaterialInterface::declarations() const {
    return m_members.empty() ? m_samplers
                             : fmt::format("layout(std140, set = 1, binding = 0) uniform {} {{\n{}}} material;\n{}",
                                           materialBlockName, m_members, m_samplers);
}

ProgramLayout MaterialInterface::takeLayout() {
    m_layout.blockSize = alignUp(m_layout.blockSize, sizeof(glm::vec4));
    return std::move(m_layout);
}

std::string MaterialInterface::uniqueName(const std::string& stem) {
    const int uses = ++m_stemUses[stem];
    return uses == 1 ? stem : fmt::format("{}_{}", stem, uses);
}

} // namespace nacre
