// What a cut does and what it costs, in the window's language.
#pragma once

#include "core/variants/cuts.h"

#include <QString>

namespace nacre {

struct CutWording {
    QString title;
    QString price;
};

CutWording wordingOf(const Cut& cut, const Schema& schema);

/// What the programs are there for, in a project that has no cut left.
QString whyNoCut(const VariantLedger& ledger);

} // namespace nacre
