// The fields of the render state that a definition's rules may set: one table, from their names to RenderState.
#pragma once

#include "core/schema/definition.h"
#include "core/schema/json.h"

namespace nacre {

/// The members of a rule, but for "when" and "passes". Throws Error.
std::vector<StateSetting> readStateSettings(const JsonCursor& rule, const Definition& definition);

/// For a setting that follows an input with the value `literal`. None where that leaves the field as it is.
std::optional<double> stateValue(const StateSetting& setting, const Literal& literal);

void applySetting(const StateSetting& setting, RenderState& state);

} // namespace nacre
