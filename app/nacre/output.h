// Results on standard output.
#pragma once

#include "app/options/command_line.h"
#include "core/schema/json.h"

#include <set>

namespace nacre {

OptionSpec jsonOption();

/// Throws Error if standard output cannot take it.
void printResult(const std::string& text);
void printJson(const OrderedJson& json, int expandedLevels = 2);
/// The last line of an export's report: how many files it took in, and with --list-files which.
void printFilesTakenIn(const Arguments& arguments, const std::set<Path>& files);

/// Such as "1 program" and "2 programs".
std::string counted(std::size_t count, std::string_view noun);

/// Such as "0.3 MB".
std::string megabytes(std::uint64_t bytes);
/// The same, but in kilobytes below a megabyte.
std::string sizeText(std::uint64_t bytes);

} // namespace nacre
