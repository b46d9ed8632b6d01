// The VIEW flags of `nacre render` and nacre-player.
#pragma once

#include "app/options/command_line.h"
#include "core/stage/view.h"

namespace nacre {

/// Leaves `value` as it is unless the option is given. Throws UsageError.
void readNumber(const Arguments& arguments, const std::string& option, float lowest, float highest, float& value);

/// `own`, followed by -o and the flags that `readView` reads.
std::vector<OptionSpec> withViewOptions(std::vector<OptionSpec> own);

View readView(const Arguments& arguments);
/// The part of that which a saved set-up may have set before. What no flag gives stays.
void readLighting(const Arguments& arguments, View& view);

/// The file of -o, or those of a turntable.
std::vector<Path> readOutputs(const Arguments& arguments);

/// `own`, followed by the flags that `readEffects` reads. The player lacks them, since no pack holds their programs.
std::vector<OptionSpec> withEffectOptions(std::vector<OptionSpec> own);

/// The flags win over `effects`.
Effects readEffects(const Arguments& arguments, Effects effects);

} // namespace nacre
