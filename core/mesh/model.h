// A model file as it is drawn, with the names by which its parts are known. Bad files throw Error.
#pragma once

#include "core/base/diagnostic.h"

#include <nacre/mesh.h>

namespace nacre {

struct ModelParts;

struct Model {
    Mesh mesh;
    /// By material slot, and distinct. A slot with no triangles has an empty one.
    std::vector<std::string> partNames;
    Path file; ///< Absolute.
    std::filesystem::file_time_type written;
    std::vector<Path> buffers; ///< As in ModelParts.
};

/// When `file` was last written, or the earliest time if it is not there.
std::filesystem::file_time_type writtenTime(const Path& file);

/// While anyone holds the result, and the file stays as it is, it is not read again. Safe on any thread.
std::shared_ptr<const Model> loadModel(const Path& file);
/// The same from what has been read already. `written` was taken before that.
std::shared_ptr<const Model> finishModel(ModelParts parts, const Path& file, std::filesystem::file_time_type written);

/// As in Model: what the file calls each slot's material, or else the first object that has it.
std::vector<std::string> partNamesOf(const ModelParts& model);

} // namespace nacre
