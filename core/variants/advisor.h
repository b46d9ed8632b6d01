// Finds edits that save programs or instructions and change no picture.
#pragma once

#include "core/material/edits.h"
#include "core/variants/budgets.h"

namespace nacre {

struct Suggestion {
    enum class Kind { IdleFeature, NearTwin, DynamicSwitch };

    Kind kind = Kind::IdleFeature;
    std::string title;
    std::string reason;
    std::map<Path, Material> edited; ///< Each material as its file would then be.
    std::optional<Path> whiteImage;  ///< They need it: see `writeWhiteImage`.
    int programsSaved = 0;
    int instructionsAdded = 0; ///< To a forward program, at most. Negative for a saving.
};

inline constexpr Names<Suggestion::Kind, 3> suggestionKindNames{{"idle-feature", "near-twin", "dynamic-switch"}};

/// The greatest saving first. Each holds for the project as it is, and not after another was applied.
std::vector<Suggestion> advise(const VariantLedger& ledger, ProgramCache& compiler, const Cancel& cancel = false);

/// Does nothing if the file is there. Throws Error.
void writeWhiteImage(const Path& file);

} // namespace nacre
