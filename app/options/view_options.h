// The VIEW flags of `nacre render` and nacre-player.
#pragma once

#include "app/options/command_line.h"
#include "core/stage/view.h"

namespace nacre {

/// `own`, followed by -o and the flags that `readView` reads.
std::vector<OptionSpec> withViewOptions(std::vector<OptionSpec> own);

View readView(const Arguments& arguments);

} // namespace nacre
