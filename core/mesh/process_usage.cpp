#include "core/mesh/process_usage.h"

#include <fmt/format.h>

#include <fstream>
#include <iterator>
#include <limits>
#include <sstream>
#include <vector>

#ifdef __linux__
#include <unistd.h>
#endif

namespace nacre {

#ifdef __linux__

ProcessUsage usageOf(std::int64_t process) {
    // The fields of proc(5), counted from the one after the program's name.
    constexpr std::size_t userTicks = 11;
    constexpr std::size_t systemTicks = 12;
    constexpr std::size_t residentPages = 21;
    std::ifstream file(fmt::format("/proc/{}/stat", process));
    std::string line;
    std::getline(file, line);
    std::istringstream rest(line.substr(line.rfind(')') + 1));
    const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
    if (fields.size() <= residentPages) {
        return {};
    }
    const double ticks = std::stod(fields[userTicks]) + std::stod(fields[systemTicks]);
    return {ticks / static_cast<double>(sysconf(_SC_CLK_TCK)),
            std::stoull(fields[residentPages]) * sysconf(_SC_PAGESIZE)};
}

std::uint64_t installedMemory() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

#else

ProcessUsage usageOf(std::int64_t /*process*/) {
    return {};
}

std::uint64_t installedMemory() {
    return std::numeric_limits<std::uint64_t>::max();
}

#endif

} // namespace nacre
