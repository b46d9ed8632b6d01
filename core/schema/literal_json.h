// Literals as materials and definitions spell them: true, 0.5, [1, 0, 0], "#c86432", "mask", {"text": "Tint"},
// {"stops": [[0, 0], [1, 1]]} or {"rows": ["#.", ".#"]}.
#pragma once

#include "core/schema/definition.h"
#include "core/schema/json.h"

namespace nacre {

Constant readConstant(const JsonCursor& cursor);
Literal readLiteral(const JsonCursor& cursor);

OrderedJson toJson(const Literal& literal);

/// Such as `"mode" is "steep" or "relief"`.
std::string describe(const Condition& condition);

} // namespace nacre
