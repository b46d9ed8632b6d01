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

bool isNamedUnder(const Path& path, const Path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool leadsInto(const Path& path, const Path& folder) {
    return isNamedUnder(realPath(path), realPath(folder));
}

void requireWithin(const Path& file, const Path& folder) {
    if (!leadsInto(file, folder)) {
        throw Error(file,
                    fmt::format("is not written: it leads out of {}, to {}", toUtf8(folder), toUtf8(realPath(file))));
    }
}

} // namespace nacre
