// A map by normal paths, for as many files as a project has.
#pragma once

#include <filesystem>
#include <map>

namespace nacre {

/// Several times as fast as the order of paths themselves, which goes part by part. It puts "a-b" before "a/b".
struct PathTextOrder {
    bool operator()(const std::filesystem::path& first, const std::filesystem::path& second) const {
        return first.native() < second.native();
    }
};

template <typename Value>
using PathMap = std::map<std::filesystem::path, Value, PathTextOrder>;

} // namespace nacre
