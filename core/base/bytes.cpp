#include "core/base/bytes.h"

#include <xxhash.h>

namespace nacre {

std::uint64_t hashBytes(ByteView bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace nacre
