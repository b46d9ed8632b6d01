// How far an edit reaches, so that listeners do no more work than it calls for.
#pragma once

#include "core/material/material.h"

namespace nacre {

enum class ChangeKind {
    Layout,    ///< Boxes moved in the graph. The picture is the same.
    Value,     ///< Numbers, flags or images changed. The programs are the same.
    Structure, ///< Anything else.
};

ChangeKind changeBetween(const Material& before, const Material& after);

} // namespace nacre
