#include "core/pack/loose_export.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/pack/loose_manifest.h"
#include "core/runtime/mapped_file.h"
#include "core/runtime/pack_format.h"

#include <fmt/format.h>
#include <nacre/pack.h>
#include <pack_index_generated.h>

#include <cstring>

// No path here comes from a user's name or from a file's content. An export knows its own files by their hashes: a
// blob's is in its name, and the manifest's on its second line.
namespace nacre {
namespace {

namespace fs = std::filesystem;

/// `members` is the text of a JSON object after its opening brace.
std::string withChecksum(std::string_view members) {
    return fmt::format("{{\n  \"checksum\": \"{:016x}\",{}", hashBytes(bytesOf(members)), members);
}

bool matchesItsChecksum(std::string_view manifest) {
    return manifest == withChecksum(manifest.substr(std::min(withChecksum("").size(), manifest.size())));
}

/// A link is refused, since a write would follow it out of the folder.
bool isThere(const Path& path) {
    std::error_code absent;
    const fs::file_status status = fs::symlink_status(path, absent);
    if (fs::is_symlink(status)) {
        throw Error(path, "is a link, which a loose export does not follow: remove it, or name another folder");
    }
    return fs::exists(status);
}

[[noreturn]] void refuseToReplace(const Path& file) {
    throw Error(file, "is not as an export left it, so it stays: move it away, or name another folder");
}

void writeMissingBlobs(const MappedFile& pack, const index::Index& root, const LooseManifest& manifest,
                       const Path& folder) {
    std::vector<std::function<void()>> writes;
    for (const auto& [name, blob] : manifest.blobs) {
        const index::BlobRecord& record = *root.blobs()->Get(blob);
        const ByteView bytes(pack.data.get() + record.offset(), record.size());
        if (const Path file = folder / name; !isThere(file)) {
            writes.emplace_back([file, bytes] { writeFile(file, bytes); });
        } else if (!std::ranges::equal(readFile(file), bytes)) {
            refuseToReplace(file);
        }
    }
    inParallel(writes);
}

/// One that cannot be deleted does no harm, since the manifest no longer names it.
void deleteEarlierBlobs(const LooseManifest& manifest, const Path& folder) {
    constexpr std::size_t hashDigits = 16;
    std::error_code ignored;
    for (const LooseKind& kind : allLooseKinds()) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder / kind.folder, ignored)) {
            const std::string leaf = toUtf8(entry.path().filename());
            const std::string name = fmt::format("{}/{}", kind.folder, leaf);
            if (leaf.size() == hashDigits + kind.ending.size() && leaf.ends_with(kind.ending) &&
                !manifest.blobs.contains(name) && fs::is_regular_file(entry.symlink_status(ignored)) &&
                name == kind.fileFor(hashBytes(readFile(entry.path())))) {
                fs::remove(entry.path(), ignored);
            }
        }
    }
}

} // namespace

void requireReplaceableLooseFiles(const Path& folder) {
    std::error_code absent;
    if (fs::exists(folder, absent) && !fs::is_directory(folder, absent)) {
        throw Error(folder, "is not a folder");
    }
    for (const LooseKind& kind : allLooseKinds()) {
        if (const Path inner = folder / kind.folder; isThere(inner) && !fs::is_directory(inner, absent)) {
            refuseToReplace(inner);
        }
    }
    if (const Path file = folder / looseManifestName; isThere(file) && !matchesItsChecksum(textOf(readFile(file)))) {
        refuseToReplace(file);
    }
}

void writeLooseFiles(const Path& pack, const Path& folder) {
    const MappedFile bytes = orThrow(mapFile(pack), pack);
    orThrow(orThrow(Pack::fromMemory(bytes.data, bytes.size), pack).verify(), pack);
    PackHeader header;
    std::memcpy(&header, bytes.data.get(), sizeof header);
    const index::Index& root = *index::GetIndex(bytes.data.get() + header.indexOffset);
    const LooseManifest manifest = describeLoosely(root);

    requireReplaceableLooseFiles(folder);
    writeMissingBlobs(bytes, root, manifest, folder);
    const std::string text = withChecksum(std::string_view(manifest.json).substr(1));
    if (const Path file = folder / looseManifestName; !isThere(file) || textOf(readFile(file)) != text) {
        writeFile(file, bytesOf(text));
    }
    deleteEarlierBlobs(manifest, folder);
}

} // namespace nacre
