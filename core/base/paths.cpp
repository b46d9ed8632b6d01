#include "core/base/paths.h"

#include "core/base/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace nacre {

Path realPath(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::current_path() / path, error);
    return absolutePath(error ? path : real);
}

bool isSameFile(const Path& first, const Path& second) {
    std::error_code absent;
    return std::filesystem::equivalent(first, second, absent) || realPath(first) == realPath(second);
}

bool leadsInto(const Path& path, const Path& folder) {
    const Path outer = realPath(folder);
    const Path inner = realPath(path);
    return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

void requireWithin(const Path& file, const Path& folder) {
    if (!leadsInto(file, folder)) {
        throw Error(file,
                    fmt::format("is not written: it leads out of {}, to {}", toUtf8(folder), toUtf8(realPath(file))));
    }
}

} // namespace nacre
