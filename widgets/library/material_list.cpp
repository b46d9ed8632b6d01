#include "widgets/library/material_list.h"

#include "widgets/library/library_delegate.h"
#include "widgets/theme/text.h"

#include <QDrag>
#include <QMimeData>
#include <QResizeEvent>

namespace nacre {
namespace {

constexpr const char* materialMimeType = "application/x-nacre-material";

} // namespace

MaterialList::MaterialList() {
    setDragDropMode(DragOnly);
}

void MaterialList::resizeEvent(QResizeEvent* event) {
    const bool wasInSight = visualRect(currentIndex()).intersects({QPoint(), event->oldSize()});
    QListWidget::resizeEvent(event);
    if (wasInSight) {
        scrollTo(currentIndex());
    }
}

void MaterialList::startDrag(Qt::DropActions) {
    constexpr int pictureSide = 36;
    // Beside the pointer, where it hides nothing that is aimed at.
    constexpr QPoint pointerInPicture(-14, -14);
    const QListWidgetItem* item = currentItem();
    if (item == nullptr) {
        return;
    }
    auto* content = new QMimeData;
    content->setData(materialMimeType, item->data(LibraryDelegate::FileRole).toString().toUtf8());
    auto* drag = new QDrag(this);
    drag->setMimeData(content);
    if (const auto picture = item->data(Qt::DecorationRole).value<QImage>(); !picture.isNull()) {
        drag->setPixmap(QPixmap::fromImage(picture.scaledToWidth(pictureSide, Qt::SmoothTransformation)));
        drag->setHotSpot(pointerInPicture);
    }
    drag->exec(Qt::CopyAction);
}

Path draggedMaterial(const QMimeData& data) {
    return toPath(QString::fromUtf8(data.data(materialMimeType)));
}

} // namespace nacre
