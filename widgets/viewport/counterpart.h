// What the left of a wipe shows. The right is the viewport's own picture.
#pragma once

#include "core/document/document.h"
#include "core/shading/scene_builder.h"

namespace nacre {

struct Counterpart {
    enum class Kind { Saved, Material, Quality, SourceTextures };

    Kind kind = Kind::Saved;
    Path material;
    std::string quality; ///< Empty for full quality.

    bool operator==(const Counterpart&) const = default;

    /// Whether the project still has what it names.
    bool existsIn(const Project& project) const;
    /// `shown`, with that one thing changed.
    SceneRequest requestBeside(SceneRequest shown, const Document& document) const;
    /// Of the left and the right.
    std::pair<QString, QString> namesBeside(const SceneRequest& shown, const Document& document) const;
};

QString labelOfQuality(const std::string& tier);

} // namespace nacre
