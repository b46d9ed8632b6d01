#include "widgets/gltf/gltf_action.h"

namespace nacre {

void addGltfAction(QMenu&, QWidget&, Document&, Viewport&, JobRunner&) {}

} // namespace nacre
