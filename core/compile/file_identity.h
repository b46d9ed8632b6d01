// How the build cache knows an input file.
#pragma once

#include "core/base/diagnostic.h"

#include <string>

namespace nacre {

/// The hash of its content, and its extension, which may pick the decoder. Empty for a file that cannot be read.
std::string fileIdentity(const Path& file);

} // namespace nacre
