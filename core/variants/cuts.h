// Finds what a project could give up to ship fewer programs. Unlike the advisor's suggestions, each has a price.
#pragma once

#include "core/variants/budgets.h"

namespace nacre {

struct Cut {
    enum class Kind {
        Keyword,
        Pass,
        Quality,
        Switch,      ///< A feature's runtime and dynamic switches become static.
        Feature,     ///< It goes from every material, with the features that need it.
        RareFeature, ///< The same, but only from materials that then share the programs of `model`.
    };

    Kind kind = Kind::Feature;
    std::string id;
    int programsSaved = 0;
    std::map<Path, Material> edited;  ///< Each material as its file would then be. None for a cut in the settings.
    std::vector<std::string> reached; ///< The names of the materials that change, instances included.
    int looksChanged = 0;             ///< So many of those lose a feature that shows.
    std::string model;
};

inline constexpr Names<Cut::Kind, 6> cutKindNames{{"keyword", "pass", "quality", "switch", "feature", "rare-feature"}};

/// The greatest saving first, and none that saves nothing. Each holds for the project as it is.
std::vector<Cut> findCuts(const VariantLedger& ledger, const Cancel& cancel = false);

/// For a cut of a keyword, a pass or a tier.
void applyCut(const Cut& cut, ProjectSettings& settings);
/// Puts that back as it was in `before`, and leaves what else has changed since.
void revertCut(const Cut& cut, const ProjectSettings& before, ProjectSettings& settings);

/// Those that have programs which no other material needs, with how many. The most first.
std::vector<std::pair<const LedgerEntry*, int>> soleUsers(const VariantLedger& ledger);

} // namespace nacre
