// The library's list, out of which a material can be dragged.
#pragma once

#include "core/base/diagnostic.h"

#include <QCollator>
#include <QListWidget>

namespace nacre {

/// LibraryDelegate draws its rows. If the current one is in sight, it stays so through a resize.
class MaterialList : public QListWidget {
public:
    MaterialList();

    /// By folder and name, whatever the letter case, and with 2 before 10.
    void insertInOrder(QListWidgetItem* added);
    void selectOnly(const QSet<const QListWidgetItem*>& chosen);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    QCollator m_order{QLocale::English}; ///< The C locale's would go by code points.
};

/// Empty if it is no material that is dragged.
Path draggedMaterial(const QMimeData& data);

} // namespace nacre
