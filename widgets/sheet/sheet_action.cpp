#include "widgets/sheet/sheet_action.h"

namespace nacre {

void addSheetAction(QMenu&, QWidget&, Document&, Viewport&, JobRunner&) {}

} // namespace nacre
