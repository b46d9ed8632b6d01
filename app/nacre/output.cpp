#include "app/nacre/output.h"

#include <fmt/format.h>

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

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace nacre
