#include "widgets/convert/surface_actions.h"

namespace nacre {

void addSurfaceActions(QMenu&, QWidget&, Document&, Viewport&, JobRunner&) {}

} // namespace nacre
