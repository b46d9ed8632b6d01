#include "core/material/custom_code.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace nacre {

std::optional<std::string> codeFault(std::string_view code) {
    const auto fault = [&](std::size_t at, std::string_view cause) {
        return fmt::format("line {}: {}", std::ranges::count(code.substr(0, at), '\n') + 1, cause);
    };
    if (const std::size_t at = code.find_first_of(std::string_view("\\\0", 2)); at != std::string_view::npos) {
        return fault(at, code[at] == '\\' ? "a backslash is not allowed" : "a null character is not allowed");
    }
    std::vector<std::size_t> openBraces;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code.substr(at).starts_with("//")) {
            at = std::min(code.find_first_of("\r\n", at), code.size());
        } else if (code.substr(at).starts_with("/*")) {
            const std::size_t end = code.find("*/", at + 2);
            if (end == std::string_view::npos) {
                return fault(at, "this comment is never closed");
            }
            at = end + 1;
        } else if (code[at] == '#') {
            return fault(at, "a preprocessor directive would reach other nodes: use const");
        } else if (code[at] == '{') {
            openBraces.push_back(at);
        } else if (code[at] == '}' && openBraces.empty()) {
            return fault(at, "this brace closes nothing");
        } else if (code[at] == '}') {
            openBraces.pop_back();
        }
    }
    return openBraces.empty() ? std::nullopt : std::optional(fault(openBraces.back(), "this brace is never closed"));
}

} // namespace nacre
