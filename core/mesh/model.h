// A model file as it is drawn, with the names by which its parts are known. Bad files throw Error.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/is_cancelled.h"

#include <nacre/mesh.h>

#include <map>
#include <set>

namespace nacre {

struct ModelParts;

struct Model {
    Mesh mesh;
    /// By material slot, and distinct. A slot with no triangles has an empty one.
    std::vector<std::string> partNames;
    Path file; ///< Absolute.
    std::filesystem::file_time_type written;
    std::map<Path, std::filesystem::file_time_type> sideFiles; ///< As in ModelParts, with when each was written.

    /// `file` and the side files.
    std::set<Path> files() const;
    /// Whether none of those has changed, come or gone since it was read.
    bool isCurrent() const;
};

/// When `file` was last written, or the earliest time if it is not there.
std::filesystem::file_time_type writtenTime(const Path& file);

/// While anyone holds the result, and its files stay as they are, it is not read again. Safe on any thread.
std::shared_ptr<const Model> loadModel(const Path& file, const IsCancelled& isCancelled = {});
/// The same from what has been read already. `written` was taken before that.
std::shared_ptr<const Model> finishModel(ModelParts parts, const Path& file, std::filesystem::file_time_type written);

/// As in Model: what the file calls each slot's material, or else the first object that has it.
std::vector<std::string> partNamesOf(const ModelParts& model);

} // namespace nacre
