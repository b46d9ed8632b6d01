// A material on its way from the library.
#pragma once

#include "core/base/diagnostic.h"

#include <QListWidget>

namespace nacre {

/// A list whose rows, which LibraryDelegate draws, can be dragged out of it.
class MaterialList : public QListWidget {
public:
    MaterialList();

protected:
    void startDrag(Qt::DropActions actions) override;
};

/// Empty if it is no material that is dragged.
Path draggedMaterial(const QMimeData& data);

} // namespace nacre
