// Users' names as identifiers and string literals that mean the same in C and C++.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nacre {

/// In UTF-8. It holds only letters that compilers take, digits and single underscores, and is neither a keyword nor
/// likely to be a macro.
std::string identifierFor(std::string_view name);

struct NameWithStem {
    std::string_view name;
    std::string stem; ///< What the identifier is made from.
};

/// One for each. Names that would share an identifier all get their hash after it, so that adding a name can break a
/// game's build, but can never make an identifier stand for another name.
std::vector<std::string> distinctIdentifiers(std::span<const NameWithStem> names);

/// An identifier in ASCII, with universal character names. A game may spell it either way.
std::string inAscii(const std::string& identifier);

/// In ASCII, with its quotes. It gives exactly the bytes of `text`.
std::string stringLiteral(std::string_view text);

} // namespace nacre
