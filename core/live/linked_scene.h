// The meshes and the light that a live link puts in its pack, and how they are remembered between two runs.
#pragma once

#include "core/pack/export.h"

#include <QString>

namespace nacre {

struct LinkedScene {
    std::vector<std::string> meshes;
    std::vector<std::string> environments;
    SkySettings sky; ///< The usual one, unless the sky is among the environments.

    static LinkedScene of(const ExportOptions& options);
    void applyTo(ExportOptions& options) const;
    /// Those of them that are not built in.
    std::set<Path> files() const;

    /// In the user's settings, under that group.
    static std::optional<LinkedScene> recall(const QString& group);
    void remember(const QString& group) const;

    bool operator==(const LinkedScene&) const = default;
};

} // namespace nacre
