// The part of the project's settings that is about textures: how they ship, and how they are checked.
#pragma once

#include "core/material/project_settings.h"

#include <QWidget>

class QLineEdit;

namespace nacre {

/// A positive whole number, or nothing. `fallback` shows while it is empty, and is what `set` then gets.
QLineEdit* makeLimitField(std::optional<int> value, std::optional<int> fallback,
                          const std::function<void(std::optional<int>)>& set);

class TextureSettings : public QWidget {
    Q_OBJECT

public:
    /// Edits `settings`, which must outlive it.
    explicit TextureSettings(ProjectSettings& settings);

Q_SIGNALS:
    void changed();
};

} // namespace nacre
