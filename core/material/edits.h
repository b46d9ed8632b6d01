// The changes that can be made to a material.
#pragma once

#include "core/material/inputs.h"

#include <functional>

namespace nacre {

/// Edits what a material itself says, in the light of what it inherits. No edit has a side effect that the file
/// format would otherwise give it: setting an input of a feature that is off does not switch it on.
class MaterialEditor {
public:
    /// Finds the materials that inherit from this one, each as it stands in its file.
    using FindDescendants = std::function<std::vector<const Material*>()>;

    /// `inherited` is the resolved parent, or an empty material. What is added takes no name that a descendant has
    /// given to something of its own, since the two would become one there.
    MaterialEditor(Material& own, const Material& inherited, const Schema& schema, FindDescendants findDescendants = {})
        : m_own(own), m_inherited(inherited), m_schema(schema), m_findDescendants(std::move(findDescendants)) {}

    Material resolved() const { return inherit(m_inherited, m_own); }
    const Material& inherited() const { return m_inherited; }
    const Schema& schema() const { return m_schema; }

    void setInput(const InputAddress& address, Input input);
    /// Back to the parent's value, or to the default.
    void revertInput(const InputAddress& address);
    /// Takes a texture or a wire off an input, even an inherited one.
    void disconnect(const InputAddress& address);

    void setEnabled(const std::string& feature, bool enabled);
    /// With all that the material says about it. What it inherits stays.
    void removeFeature(const std::string& feature) { m_own.features.erase(feature); }
    void setSwitchKind(const std::string& feature, SwitchKind kind);
    void replace(Material own) { m_own = std::move(own); }
    /// Takes over the inputs of `other`'s features, and switches those on.
    void adoptFeatures(const Material& other);

    /// Returns the new node's id.
    std::string addNode(const std::string& type, const std::optional<glm::dvec2>& position);
    /// The same for a whole node. An id or a parameter's name that is taken gets a number.
    std::string addNode(Node node, const std::string& wantedId = {});
    void setMuted(const std::string& node, bool muted);
    /// With the wires that leave them. An inherited node cannot be removed: it loses its overrides.
    void removeNodes(const std::set<std::string>& ids);
    void removeNode(const std::string& id) { removeNodes({id}); }
    /// For nodes that the parent is about to lose: drops their overrides, and the wires that leave them.
    void forgetNodes(const std::set<std::string>& ids);
    void move(const BlockId& block, const glm::dvec2& position);

    /// Returns the new frame's id.
    std::string addFrame(const GraphFrame& frame);
    void setFrame(const std::string& id, const GraphFrame& frame);
    /// An inherited frame goes back to the parent's.
    void removeFrame(const std::string& id);

private:
    Feature& ownFeature(const std::string& id);
    Block& ownBlock(const BlockId& block);
    bool inheritsEnabled(const std::string& feature) const;
    void dropIfRedundant(const BlockId& block);
    void removeWiresFrom(const std::set<std::string>& nodes);
    const std::vector<const Material*>& descendants();
    std::string freeParameterName(const std::string& wanted);

    Material& m_own;
    const Material& m_inherited;
    const Schema& m_schema;
    FindDescendants m_findDescendants; ///< Until it has been called.
    std::vector<const Material*> m_descendants;
};

} // namespace nacre
