// Reads a model in any format but glTF. Assimp does that in a program of its own, since a damaged file can crash it,
// hang it or have it take all memory.
#pragma once

#include "core/base/diagnostic.h"
#include "core/mesh/foreign_model.h"
#include "core/mesh/is_cancelled.h"

namespace nacre {

/// Judges by the extension alone.
bool isForeignModelFile(const Path& path);

/// What the reader may use before it is stopped.
struct ReaderLimits {
    double processorSeconds = 0;
    std::uint64_t bytes = 0;

    /// Several times what a sound model of that size needs.
    static ReaderLimits forFileOf(std::uint64_t size);
};

/// The reader ran out of time, as it would again.
class ReaderHung : public Error {
public:
    using Error::Error;
};

/// Safe on any thread, once there is a QCoreApplication. Throws Error. The result has no `refusal`.
ForeignModel readForeignModel(const Path& file, const IsCancelled& isCancelled = {});
ForeignModel readForeignModel(const Path& file, const IsCancelled& isCancelled, const ReaderLimits& limits);

} // namespace nacre
