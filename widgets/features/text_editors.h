// The editors for text: a line for a name, and a page for GLSL. Both apply what is typed after a short pause.
#pragma once

#include "widgets/features/input_editor.h"

namespace nacre {

InputEditor* makeTextEditor(const InputSite& site);

} // namespace nacre
