// Tables that give an enum's values their names in files and on the command line.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nacre {

/// The names of an enum whose values count up from zero.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> all;

    std::string operator[](Enum value) const { return std::string(all[static_cast<std::size_t>(value)]); }

    std::optional<Enum> find(std::string_view name) const {
        const auto found = std::ranges::find(all, name);
        return found == all.end() ? std::nullopt : std::optional(static_cast<Enum>(found - all.begin()));
    }

    std::array<Enum, Count> values() const {
        std::array<Enum, Count> enumerators{};
        std::ranges::generate(enumerators, [next = 0]() mutable { return static_cast<Enum>(next++); });
        return enumerators;
    }

    std::vector<std::string> list() const { return {all.begin(), all.end()}; }
};

/// `wanted`, or that with `separator` and 2, 3 and so on: the first for which `isTaken` does not hold.
template <typename Test>
std::string freeName(const std::string& wanted, const std::string& separator, Test isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = wanted + separator + std::to_string(number);
    }
    return name;
}

/// Such as `unknown input "roughnes"; the nearest known is "roughness"`.
std::string unknownName(std::string_view kind, std::string_view name, const std::vector<std::string>& known);

} // namespace nacre
