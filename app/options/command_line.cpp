#include "app/options/command_line.h"

#include <cxxopts.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <charconv>
#include <csignal>
#include <sstream>

namespace nacre {
namespace {

cxxopts::Options declare(const Command& command, const std::string& invocation) {
    constexpr std::size_t helpColumns = 110;
    cxxopts::Options parser(invocation, command.summary);
    parser.custom_help(command.operand + " [OPTION...]").set_width(helpColumns);
    for (const OptionSpec& option : command.options) {
        const std::string names = option.letter == 0 ? option.name : fmt::format("{},{}", option.letter, option.name);
        if (option.placeholder.empty()) {
            parser.add_options()(names, option.help);
        } else {
            parser.add_options()(names, option.help, cxxopts::value<std::string>(), option.placeholder);
        }
    }
    parser.add_options()("verbose", "Log each step")("h,help", "Show this help");
    return parser;
}

ExitStatus parseAndRun(const Command& command, const std::string& invocation, std::span<char* const> words) {
    cxxopts::Options parser = declare(command, invocation);
    std::vector<const char*> line{invocation.c_str()};
    line.insert(line.end(), words.begin(), words.end());
    const cxxopts::ParseResult parsed = parser.parse(static_cast<int>(line.size()), line.data());

    Arguments arguments;
    for (const cxxopts::KeyValue& option : parsed.arguments()) {
        if (option.value().starts_with("--")) {
            throw UsageError(fmt::format("--{} lacks its value before {}", option.key(), option.value()));
        }
        arguments.options[option.key()].push_back(option.value());
    }
    if (arguments.has("help")) {
        fmt::print("{}", parser.help());
        return Done;
    }
    spdlog::set_level(arguments.has("verbose") ? spdlog::level::debug : spdlog::level::info);
    const std::vector<std::string>& operands = parsed.unmatched();
    if (operands.size() > (command.operand.empty() ? 0 : 1)) {
        throw UsageError(fmt::format("\"{}\" is one argument too many", operands.back()));
    }
    arguments.operand = operands.empty() ? "" : operands.front();
    if (arguments.operand.empty() && !command.operand.empty() && !command.operand.starts_with('[')) {
        throw UsageError(command.operand + " is missing");
    }
    return command.run(arguments);
}

} // namespace

std::vector<std::string> Arguments::all(const std::string& name) const {
    return has(name) ? options.at(name) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& name, const std::optional<std::string>& fallback) const {
    if (has(name)) {
        return options.at(name).back();
    }
    if (!fallback) {
        throw UsageError(fmt::format("--{} is missing", name));
    }
    return *fallback;
}

std::optional<int> Arguments::count(const std::string& name, int most) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::string given = text(name);
    const char* const end = given.data() + given.size();
    int number = 0;
    if (std::from_chars(given.data(), end, number).ptr != end || number < 1 || number > most) {
        throw UsageError(fmt::format("--{} takes a number from 1 to {}, not \"{}\"", name, most, given));
    }
    return number;
}

Path Arguments::output(std::string_view extension) const {
    Path path = fromUtf8(text("output"));
    if (lowerCaseExtension(path) != extension) {
        throw UsageError(fmt::format("the output \"{}\" must end in {}", text("output"), extension));
    }
    return path;
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text + separator);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

ExitStatus runCommand(const Command& command, const std::string& invocation, std::span<char* const> words) {
#ifdef SIGXFSZ
    // A limit on the size of files is then an error like a full disk, and does not end the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    spdlog::set_default_logger(spdlog::stderr_color_mt("nacre"));
    spdlog::set_pattern("%^%l%$: %v");
    const auto wrongUsage = [&](const std::exception& error) {
        spdlog::error("{} (see {} --help)", error.what(), invocation);
        return WrongUsage;
    };
    try {
        return parseAndRun(command, invocation, words);
    } catch (const cxxopts::exceptions::parsing& error) {
        return wrongUsage(error);
    } catch (const UsageError& error) {
        return wrongUsage(error);
    } catch (const std::exception& error) {
        spdlog::error("{}", error.what());
        return BadInput;
    }
}

void report(const Diagnostics& problems) {
    for (const Diagnostic& problem : problems) {
        spdlog::log(problem.severity == Severity::Error ? spdlog::level::err : spdlog::level::warn, "{}",
                    describe(problem));
    }
}

bool reportFindsErrors(const Diagnostics& problems) {
    report(problems);
    return hasErrors(problems);
}

} // namespace nacre
