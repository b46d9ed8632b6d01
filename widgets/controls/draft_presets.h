// The classic weaves, by name.
#pragma once

#include "core/schema/value.h"

#include <QString>

#include <vector>

namespace nacre {

struct DraftPreset {
    QString name;
    Draft draft;
};

const std::vector<DraftPreset>& draftPresets();

/// The preset's name, or else the size.
QString describeDraft(const Draft& draft);

} // namespace nacre
