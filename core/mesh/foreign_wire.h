// Carries a ForeignModel from the reader program to the one that started it. Both are of one build.
#pragma once

#include "core/mesh/foreign_model.h"

class QIODevice;

namespace nacre {

void sendModel(const ForeignModel& model, QIODevice& device);

/// From the bytes that `device` has at hand, which may be anything. Nothing unless they are one whole model in which
/// every mesh, material and image that is named exists. What a mesh holds is not checked.
std::optional<ForeignModel> receiveModel(QIODevice& device);

} // namespace nacre
