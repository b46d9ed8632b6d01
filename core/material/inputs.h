// What a material's inputs and switches amount to, once the definitions are taken into account.
#pragma once

#include "core/material/material.h"
#include "core/schema/schema.h"

#include <set>

namespace nacre {

using FeatureSet = std::set<std::string>;

Input toInput(const Literal& literal);

/// Null for an unknown feature, and for a node that is missing or of an unknown type.
const Definition* definitionOf(const Material& material, const BlockId& block, const Schema& schema);

/// Why `input` cannot stand for `definition`, or nothing. Files and the far ends of wires are not looked at.
std::optional<std::string> misfit(const Input& input, const InputDefinition& definition);

/// The block's input where it is given and fits, else the default. `block` may be null.
Input effectiveInput(const Block* block, const InputDefinition& definition);

bool holds(const Condition& condition, const Block* block, const Definition& definition);

bool isEnabled(const Material& material, const Definition& feature);
/// Whether its inputs have values with which its definition says that it changes no picture.
bool isIdle(const Material& material, const Definition& feature);
FeatureSet enabledFeatures(const Material& material, const Schema& schema);
SwitchKind switchKindOf(const Material& material, const Definition& feature);

/// A uniform branch cannot change render state, nor keep a rule between features.
bool canBeDynamic(const Definition& feature, const Schema& schema);

/// Which requirement or conflict `features` breaks, or nothing.
std::optional<std::string> brokenRule(const FeatureSet& features, const Schema& schema);

/// The type of value that a texture on an input gives, before any conversion.
ValueType fetchedType(const TextureInput& texture, ValueType inputType);
TextureRecipe recipeFor(const TextureInput& texture, ValueType inputType);

} // namespace nacre
