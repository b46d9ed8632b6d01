// Keeps the GLSL that an artist types within the function that it is put in.
#pragma once

#include <optional>
#include <string>

namespace nacre {

/// Such as "line 3: this brace closes nothing". The compiler would blame such a fault on the code that follows.
std::optional<std::string> codeFault(std::string_view code);

} // namespace nacre
