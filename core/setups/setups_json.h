// The text of a file of set-ups. docs/scene.md describes it.
#pragma once

#include "core/setups/setups.h"

namespace nacre {

/// Throws Error.
Setups parseSetups(std::string_view text, const Path& file);

/// What has its default is left out. Paths are relative to `folder`.
std::string formatSetups(const Setups& setups, const Path& folder);

} // namespace nacre
