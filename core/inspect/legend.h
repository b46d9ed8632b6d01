// What the colours of a view mean.
#pragma once

#include "core/inspect/inspection.h"

namespace nacre {

struct Legend {
    struct Entry {
        std::string color; ///< "#rrggbb", as the picture has it.
        std::string label;

        bool operator==(const Entry&) const = default;
    };

    std::string title;
    std::string help;
    std::vector<Entry> entries;
    bool blends = false; ///< The entries are evenly spaced marks of a gradient.
    std::string absence; ///< What hatching means, if the view can have any.

    bool operator==(const Legend&) const = default;
};

Legend legendOf(const Inspection& inspection);

} // namespace nacre
