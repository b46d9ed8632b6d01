// A pack's index as JSON, with a file in the place of each blob. docs/pack-format.md describes it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace nacre {

namespace index {
struct Index;
}

/// The files of one kind lie in `folder`, each named for the hash of its bytes.
struct LooseKind {
    std::string_view folder;
    std::string ending;

    /// From the manifest's folder.
    std::string fileFor(std::uint64_t hash) const;
};

std::vector<LooseKind> allLooseKinds();

struct LooseManifest {
    std::string json;
    std::map<std::string, std::uint32_t> blobs; ///< By the files that it names.
};

/// `root` is that of a pack which this release wrote.
LooseManifest describeLoosely(const index::Index& root);

} // namespace nacre
