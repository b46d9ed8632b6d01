// Which wires make sense, and the edits that lay and move them.
#pragma once

#include "core/material/edits.h"

namespace nacre {

struct Link {
    Wire source;
    InputAddress target;
};

/// Every wire of the material.
std::vector<Link> linksOf(const Material& material);

/// The same wire with its output named, where the node has that output.
Wire spelledOut(const Wire& wire, const Material& material, const Schema& schema);

/// Why a value of the one type means nothing as the other, or nothing.
std::optional<std::string> typeClash(ValueType carried, ValueType wanted);

struct LinkVerdict {
    bool allowed = true;
    std::string note; ///< Why it is refused, or how the value is converted. Empty where it passes unchanged.
};

LinkVerdict judgeLink(const Material& material, const Schema& schema, const Link& link, ValueType carried);

/// Where a wire of that type would most likely go on a node; null if it has no place. `block` may be null.
const InputDefinition* bestInput(const Definition& node, const Block* block, ValueType carried);
const OutputDefinition* bestOutput(const Definition& node, ValueType wanted);

/// Leads the wire, which carries that type, through `node`. False, and no change, if the node has no place for it.
bool insertOnLink(MaterialEditor& editor, const Link& link, ValueType carried, const std::string& node);

/// Adds `node` with a wire to `target`, and returns its id. What `target` held moves into the node, where that has a
/// place for it, and a parameter takes the input's label and range.
std::string addFeeder(MaterialEditor& editor, Node node, const InputAddress& target);

/// Moves all wires that leave `from` to `to`.
void moveLinks(MaterialEditor& editor, const Wire& from, const Wire& to);

/// Removes nodes. A wire that a reroute led goes straight.
void removeAndRejoin(MaterialEditor& editor, const std::set<std::string>& nodes);

/// A node that makes `value` a number, a vector or a colour. For any other type it is a reroute.
Node conversionTo(ValueType type, Input value);

/// A node that only leads a wire round.
bool isReroute(const Definition& node);

} // namespace nacre
