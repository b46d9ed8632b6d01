// The library's list, out of which a material can be dragged.
#pragma once

#include "core/base/diagnostic.h"

#include <QListWidget>

namespace nacre {

/// LibraryDelegate draws its rows. If the current one is in sight, it stays so through a resize.
class MaterialList : public QListWidget {
public:
    MaterialList();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
};

/// Empty if it is no material that is dragged.
Path draggedMaterial(const QMimeData& data);

} // namespace nacre
