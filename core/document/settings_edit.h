// A change to the project's settings as an undo step.
#pragma once

#include "core/document/document.h"

namespace nacre {

using SettingsChange = std::function<void(ProjectSettings&)>;

/// Saves nacre.json at once, and leaves a step in the current material's history. `change` and `revert` are given the
/// settings as they are then, since other steps may have come between. A failure is told by Document::saveFailed.
void editSettings(Document& document, const QString& label, const SettingsChange& change, const SettingsChange& revert);

} // namespace nacre
