#include "core/base/names.h"

#include <fmt/format.h>

#include <numeric>

namespace nacre {
namespace {

/// Levenshtein's distance, blind to letter case.
std::size_t editDistance(std::string_view from, std::string_view to) {
    const auto lower = [](char letter) {
        return std::tolower(static_cast<unsigned char>(letter));
    };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(to[column - 1]) ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string unknownName(std::string_view kind, std::string_view name, const std::vector<std::string>& known) {
    constexpr std::size_t lettersCompared = 64;
    const auto nearest = std::ranges::min_element(known, {}, [&](std::string_view candidate) {
        return editDistance(name.substr(0, lettersCompared), candidate.substr(0, lettersCompared));
    });
    const std::string hint = nearest == known.end() ? "" : fmt::format("; the nearest known is \"{}\"", *nearest);
    return fmt::format("unknown {} \"{}\"{}", kind, name, hint);
}

} // namespace nacre
