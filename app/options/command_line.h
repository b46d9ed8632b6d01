// What nacre and nacre-player share as commands: options, logging, and the exit status. No Qt.
#pragma once

#include "core/base/files.h"
#include "core/base/names.h"

#include <fmt/format.h>

#include <functional>
#include <map>

namespace nacre {

enum ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct OptionSpec {
    std::string name;
    std::string placeholder; ///< For its value. Empty for a flag that takes none.
    std::string help;
    char letter = 0;
};

/// The getters throw UsageError.
struct Arguments {
    std::string operand;
    std::map<std::string, std::vector<std::string>> options;

    bool has(const std::string& name) const { return options.contains(name); }
    /// Each time that the option was given.
    std::vector<std::string> all(const std::string& name) const;
    /// The last value given.
    std::string text(const std::string& name, const std::optional<std::string>& fallback = {}) const;
    /// A whole number from 1 to `most`. None unless the option was given.
    std::optional<int> count(const std::string& name, int most) const;
    /// The value of `-o`, which must end in `extension`: a slip must not overwrite an input.
    Path output(std::string_view extension) const;
};

template <typename Enum, std::size_t Count>
Enum optionValue(const std::string& option, const std::string& value, const Names<Enum, Count>& names) {
    if (const std::optional<Enum> found = names.find(value)) {
        return *found;
    }
    throw UsageError(fmt::format("--{} takes {}, not \"{}\"", option, fmt::join(names.all, ", "), value));
}

std::vector<std::string> split(const std::string& text, char separator);

struct Command {
    std::string name;
    std::string operand; ///< Such as "PATH"; "[PATH]" if it may be left out; empty if there is none.
    std::string summary;
    std::vector<OptionSpec> options;
    std::function<ExitStatus(const Arguments&)> run;
    bool drawsText = false; ///< It needs the machine's fonts, which take time to find.
};

/// Parses `words`, which follow the command's name, and runs it. Handles --help and --verbose, and turns errors into
/// a message on standard error and a status.
ExitStatus runCommand(const Command& command, const std::string& invocation, std::span<char* const> words);

/// On standard error.
void report(const Diagnostics& problems);
/// The same, and whether there is an error among them.
[[nodiscard]] bool reportFindsErrors(const Diagnostics& problems);

} // namespace nacre
