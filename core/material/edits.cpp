#include "core/material/edits.h"

#include "core/material/parameters.h"

namespace nacre {

void MaterialEditor::setInput(const InputAddress& address, Input input) {
    ownBlock(address.block).inputs.insert_or_assign(address.input, std::move(input));
}

void MaterialEditor::revertInput(const InputAddress& address) {
    if (m_own.find(address) != nullptr) {
        ownBlock(address.block).inputs.erase(address.input);
        dropIfRedundant(address.block);
    }
}

void MaterialEditor::disconnect(const InputAddress& address) {
    revertInput(address);
    const Input* inherited = m_inherited.find(address);
    if (inherited == nullptr ||
        (!std::holds_alternative<Wire>(*inherited) && !std::holds_alternative<TextureInput>(*inherited))) {
        return;
    }
    const Definition* definition = definitionOf(m_inherited, address.block, m_schema);
    if (const InputDefinition* input = definition == nullptr ? nullptr : definition->findInput(address.input)) {
        setInput(address, toInput(input->defaultValue));
    }
}

void MaterialEditor::setEnabled(const std::string& feature, bool enabled) {
    Feature& own = ownFeature(feature);
    own.enabled = enabled;
    own.inputs.erase("enabled");
    dropIfRedundant({DefinitionKind::Feature, feature});
}

void MaterialEditor::setSwitchKind(const std::string& feature, SwitchKind kind) {
    const auto inherited = m_inherited.features.find(feature);
    const bool inheritsOne = inherited != m_inherited.features.end();
    const SwitchKind fallback = inheritsOne ? inherited->second.switchKind.value_or(SwitchKind{}) : SwitchKind{};
    Feature& own = ownFeature(feature);
    own.switchKind = kind == fallback ? std::nullopt : std::optional(kind);
    own.inputs.erase("switch");
    dropIfRedundant({DefinitionKind::Feature, feature});
}

void MaterialEditor::adoptFeatures(const Material& other) {
    for (const auto& [id, feature] : other.features) {
        for (const auto& [input, value] : feature.inputs) {
            setInput({{DefinitionKind::Feature, id}, input}, value);
        }
        setEnabled(id, true);
    }
}

std::string MaterialEditor::addNode(const std::string& type, const std::optional<glm::dvec2>& position) {
    return addNode(Node{{{}, position}, type});
}

std::string MaterialEditor::addNode(Node node, const std::string& wantedId) {
    if (const Definition* definition = m_schema.find(DefinitionKind::Node, node.type)) {
        for (const InputDefinition& input : definition->inputs) {
            if (!input.namedBy.empty()) {
                node.inputs[input.namedBy] = Text{freeParameterName(parameterName(&node, *definition, input))};
            }
        }
    }
    std::string id =
        freeName(wantedId.empty() ? node.type : wantedId, wantedId.empty() ? "" : "-", [&](const std::string& name) {
            const auto hasOwn = [&](const Material* descendant) {
                return descendant->nodes.contains(name) && !descendant->nodes.at(name).type.empty();
            };
            return m_own.nodes.contains(name) || m_inherited.nodes.contains(name) ||
                   std::ranges::any_of(descendants(), hasOwn);
        });
    m_own.nodes.emplace(id, std::move(node));
    return id;
}

std::string MaterialEditor::freeParameterName(const std::string& wanted) {
    std::vector<NamedParameter> known = parametersOf(resolved(), m_schema);
    for (const Material* descendant : descendants()) {
        std::ranges::move(parametersOf(*descendant, m_schema), std::back_inserter(known));
    }
    return freeName(wanted, " ", [&](const std::string& name) {
        return std::ranges::count(known, name, &NamedParameter::name) > 0;
    });
}

const std::vector<const Material*>& MaterialEditor::descendants() {
    if (m_findDescendants) {
        m_descendants = std::exchange(m_findDescendants, {})();
    }
    return m_descendants;
}

void MaterialEditor::setMuted(const std::string& node, bool muted) {
    const auto inherited = m_inherited.nodes.find(node);
    const bool inheritsMuted = inherited != m_inherited.nodes.end() && inherited->second.isMuted();
    m_own.nodes[node].enabled = muted == inheritsMuted ? std::nullopt : std::optional(!muted);
    m_own.nodes[node].inputs.erase("enabled");
    dropIfRedundant({DefinitionKind::Node, node});
}

void MaterialEditor::removeNodes(const std::set<std::string>& ids) {
    std::set<std::string> gone;
    for (const std::string& id : ids) {
        m_own.nodes.erase(id);
        if (!m_inherited.nodes.contains(id)) {
            gone.insert(id);
        }
    }
    removeWiresFrom(gone);
}

void MaterialEditor::forgetNodes(const std::set<std::string>& ids) {
    std::erase_if(m_own.nodes, [&](const auto& entry) { return ids.contains(entry.first); });
    removeWiresFrom(ids);
}

void MaterialEditor::removeWiresFrom(const std::set<std::string>& nodes) {
    forEachBlock(m_own, [&](const BlockId&, Block& block) {
        std::erase_if(block.inputs, [&](const auto& entry) {
            const auto* wire = std::get_if<Wire>(&entry.second);
            return wire != nullptr && nodes.contains(wire->node);
        });
    });
}

void MaterialEditor::move(const BlockId& block, const glm::dvec2& position) {
    Block& own = ownBlock(block);
    own.position = position;
    own.inputs.erase("position");
}

std::string MaterialEditor::addFrame(const GraphFrame& frame) {
    std::string id = freeName("frame", "", [&](const std::string& name) {
        return m_own.frames.contains(name) || m_inherited.frames.contains(name) ||
               std::ranges::any_of(descendants(), [&](const Material* other) { return other->frames.contains(name); });
    });
    setFrame(id, frame);
    return id;
}

void MaterialEditor::setFrame(const std::string& id, const GraphFrame& frame) {
    m_own.frames.insert_or_assign(id, frame);
}

void MaterialEditor::removeFrame(const std::string& id) {
    m_own.frames.erase(id);
}

Feature& MaterialEditor::ownFeature(const std::string& id) {
    const auto [entry, isNew] = m_own.features.try_emplace(id);
    if (isNew) {
        entry->second.enabled = inheritsEnabled(id);
    }
    return entry->second;
}

Block& MaterialEditor::ownBlock(const BlockId& block) {
    if (block.kind == DefinitionKind::Feature) {
        return ownFeature(block.id);
    }
    return m_own.nodes[block.id];
}

bool MaterialEditor::inheritsEnabled(const std::string& feature) const {
    const Definition* definition = m_schema.find(DefinitionKind::Feature, feature);
    return definition != nullptr && isEnabled(m_inherited, *definition);
}

void MaterialEditor::dropIfRedundant(const BlockId& block) {
    if (block.kind == DefinitionKind::Node) {
        if (m_own.nodes.at(block.id) == Node{}) {
            m_own.nodes.erase(block.id);
        }
        return;
    }
    Feature untouched;
    untouched.enabled = inheritsEnabled(block.id);
    if (m_own.features.at(block.id) == untouched) {
        m_own.features.erase(block.id);
    }
}

} // namespace nacre
