// Takes out of a stage's GLSL what the compiler would only read and throw away.
#pragma once

#include <string>
#include <string_view>

namespace nacre {

/// Without line comments, and without the functions whose names `main` cannot reach. Each line keeps its number. Where
/// the preprocessor could hide a use or a brace, the functions stay.
std::string pruneSource(std::string_view source);

} // namespace nacre
