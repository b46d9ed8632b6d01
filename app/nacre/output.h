// Results on standard output.
#pragma once

#include "app/options/command_line.h"
#include "core/schema/json.h"

namespace nacre {

OptionSpec jsonOption();

/// Throws Error if standard output cannot take it.
void printResult(const std::string& text);
void printJson(const OrderedJson& json, int expandedLevels = 2);

/// Such as "1 program" and "2 programs".
std::string counted(std::size_t count, std::string_view noun);

} // namespace nacre
