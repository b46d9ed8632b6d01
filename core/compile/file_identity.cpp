#include "core/compile/file_identity.h"

#include "core/base/files.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <fstream>
#include <memory>
#include <vector>

namespace nacre {

std::string fileIdentity(const Path& file) {
    constexpr std::size_t bytesPerRead = 1 << 16;
    std::error_code error;
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    if (!std::filesystem::is_regular_file(file, error) || XXH3_128bits_reset(state.get()) != XXH_OK) {
        return {};
    }
    std::ifstream stream(file, std::ios::binary);
    std::vector<char> piece(bytesPerRead);
    while (stream) {
        stream.read(piece.data(), std::ssize(piece));
        XXH3_128bits_update(state.get(), piece.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.eof()) {
        return {};
    }
    const XXH128_hash_t hash = XXH3_128bits_digest(state.get());
    return fmt::format("{:016x}{:016x}{}", hash.high64, hash.low64, lowerCaseExtension(file));
}

} // namespace nacre
