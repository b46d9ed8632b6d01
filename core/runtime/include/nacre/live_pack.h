// The game's end of the live link: a pack that follows its file.
#pragma once

#include <nacre/pack.h>

#include <functional>

namespace nacre {

/// It holds a copy of the file, not a mapping, so that nothing done to the file can harm the pack in use. It starts no
/// thread. Use it from one thread at a time.
class LivePack {
public:
    /// Looks up what the game needs in a new pack. A Failure turns that pack down.
    using Adopt = std::function<Status(const Pack&)>;

    static Result<LivePack> open(const std::filesystem::path& file);

    /// The last good one.
    const Pack& pack() const { return m_pack; }

    /// Call it once a frame: it costs one look at the file's stamp. True if a new pack has taken the old one's place,
    /// which needs every blob to be sound and `adopt` to agree. Otherwise the Failure is given once for each state of
    /// the file. A file that is missing, or holds the same pack as before, is no change.
    Result<bool> poll(const Adopt& adopt = {});

private:
    /// The file's identity, size and times.
    using Stamp = std::array<std::int64_t, 4>;

    LivePack(std::filesystem::path file, Stamp stamp, Pack pack, std::uint64_t hash);

    std::filesystem::path m_file;
    Stamp m_stamp;
    Pack m_pack;
    std::uint64_t m_hash;
};

} // namespace nacre
