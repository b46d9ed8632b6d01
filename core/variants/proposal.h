// What the advisor's rules put forward.
#pragma once

#include "core/variants/advisor.h"

namespace nacre {

/// An edit that leaves the picture of each of `materials` as it is, before it is known whether it saves anything.
struct Proposal {
    Suggestion wording;
    std::vector<const LedgerEntry*> materials;
    std::function<void(MaterialEditor&)> edit;
};

/// Those that give a group of materials the structure of another, through a feature that idles or a white texture.
std::vector<Proposal> proposeTwins(const VariantLedger& ledger, const Cancel& cancel);

/// Of the materials that ship, by what they resolve to.
std::vector<const LedgerEntry*> entriesWhere(const VariantLedger& ledger,
                                             const std::function<bool(const Material&)>& holds);

/// The files that `edit` changes, as they would then be. Parents come first, so an instance overrides only if it must.
std::map<Path, Material> editEach(const VariantLedger& ledger, std::vector<const LedgerEntry*> materials,
                                  const std::function<void(MaterialEditor&)>& edit);

/// Such as "gold", "gold and tin", or "3 materials".
std::string nameAll(const std::vector<const LedgerEntry*>& materials);

} // namespace nacre
