// Picks the editor for an input's written-out value, by its type.
#pragma once

#include "widgets/features/input_editor.h"

namespace nacre {

InputEditor* makeLiteralEditor(const InputSite& site);

/// Whether that editor takes the panel's whole width, under its label.
bool needsFullWidth(const InputDefinition& definition);

} // namespace nacre
