// Turns the names found in other people's files into names that any file system accepts.
#pragma once

#include <map>
#include <set>
#include <string>

namespace nacre {

/// Never empty, and with no separator, no ".." and nothing that Windows reserves. Letters of any script are kept.
std::string safeFileName(const std::string& name);

/// Hands out names that differ by more than their letter case, which some file systems ignore.
class UniqueNames {
public:
    /// `stem` and `extension`, with "-2", "-3" and so on between them where the name is taken.
    std::string take(const std::string& stem, const std::string& extension = {});

private:
    std::set<std::string> m_taken;
    std::map<std::pair<std::string, std::string>, int> m_lastNumbers; ///< By stem and extension.
};

} // namespace nacre
