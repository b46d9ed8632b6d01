// The editor for a weave's draft: the classic weaves, the grid, and its size.
#pragma once

#include "widgets/features/input_editor.h"

namespace nacre {

InputEditor* makeDraftEditor(const InputSite& site);

} // namespace nacre
