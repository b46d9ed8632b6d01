#include "widgets/library/material_list.h"

#include "core/base/files.h"
#include "core/material/material_file.h"
#include "widgets/library/library_delegate.h"
#include "widgets/theme/text.h"

#include <QDrag>
#include <QMimeData>
#include <QResizeEvent>

#include <ranges>

namespace nacre {
namespace {

constexpr const char* materialMimeType = "application/x-nacre-material-path";

Path fileOf(const QListWidgetItem& item) {
    return item.data(LibraryDelegate::FileRole).value<Path>();
}

} // namespace

MaterialList::MaterialList() {
    setDragDropMode(DragOnly);
    m_order.setNumericMode(true);
}

void MaterialList::insertInOrder(QListWidgetItem* added) {
    const auto nameOf = [](const QListWidgetItem* entry) {
        return toQt(fileOf(*entry)).chopped(std::ssize(materialExtension));
    };
    const auto places = std::views::iota(0, count());
    const auto after =
        std::ranges::upper_bound(places, nameOf(added), std::cref(m_order), [&](int row) { return nameOf(item(row)); });
    insertItem(static_cast<int>(after - places.begin()), added);
}

void MaterialList::selectOnly(const QSet<const QListWidgetItem*>& chosen) {
    // Neighbours make one range, since Qt compares each range of a selection with each other.
    QItemSelection selection;
    for (int row = 0, first = 0; row < count(); ++row) {
        if (!chosen.contains(item(row))) {
            first = row + 1;
        } else if (!chosen.contains(item(row + 1))) {
            selection.select(model()->index(first, 0), model()->index(row, 0));
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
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
    content->setData(materialMimeType, QByteArray::fromStdString(toUtf8(fileOf(*item))));
    auto* drag = new QDrag(this);
    drag->setMimeData(content);
    if (const auto picture = item->data(Qt::DecorationRole).value<QImage>(); !picture.isNull()) {
        drag->setPixmap(QPixmap::fromImage(picture.scaledToWidth(pictureSide, Qt::SmoothTransformation)));
        drag->setHotSpot(pointerInPicture);
    }
    drag->exec(Qt::CopyAction);
}

Path draggedMaterial(const QMimeData& data) {
    return fromUtf8(data.data(materialMimeType).toStdString());
}

} // namespace nacre
