// What the panel shares with its sections and rows.
#pragma once

#include "core/document/document.h"

namespace nacre {

class TextureThumbnails;

/// What the rest of the window has to say about a feature, while that is on.
struct FeatureHint {
    QString text; ///< Empty for none.
    QString action;
    std::function<void()> act;
};

struct PanelContext {
    Document& document;
    TextureThumbnails& thumbnails;
    /// Called with a node that the artist wants to see.
    std::function<void(const std::string& id)> showNode;
    QString filter;
    Diagnostics problems;
    std::map<std::string, FeatureHint> hints; ///< By feature.
    /// Of the mesh that the current material is seen on: see tile_fit.h.
    double uvSquaresAcross = 1;
};

/// In all the selected materials. A pattern that is new to a material is fitted to its tiles.
void switchFeature(const PanelContext& context, const Definition& feature, bool on);

/// Those in the current material's file.
Diagnostics problemsAt(const PanelContext& context, const std::string& place);

} // namespace nacre
