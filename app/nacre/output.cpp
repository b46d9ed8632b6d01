#include "app/nacre/output.h"

#include <fmt/format.h>

#include <cmath>

namespace nacre {

OptionSpec jsonOption() {
    return {"json", "", "Print JSON"};
}

void printResult(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Error({}, "the result cannot be written: " + std::generic_category().message(errno));
    }
}

void printJson(const OrderedJson& json, int expandedLevels) {
    printResult(formatJson(json, expandedLevels));
}

void printFilesTakenIn(const Arguments& arguments, const std::set<Path>& files) {
    const bool lists = arguments.has("list-files");
    std::string text = fmt::format("  from      {}{}\n", counted(files.size(), "file"), lists ? "" : " (--list-files)");
    for (const Path& file : lists ? files : std::set<Path>()) {
        text += fmt::format("    {}\n", toUtf8(file));
    }
    printResult(text);
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string megabytes(std::uint64_t bytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

std::string sizeText(std::uint64_t bytes) {
    constexpr std::uint64_t leastMegabytes = 1'000'000;
    return bytes < leastMegabytes ? fmt::format("{:.0f} kB", std::ceil(static_cast<double>(bytes) / 1e3))
                                  : megabytes(bytes);
}

} // namespace nacre
