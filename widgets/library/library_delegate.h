// Draws one material of the library: its picture, its name, and a mark if it has unsaved edits.
#pragma once

#include "core/base/diagnostic.h"

#include <QStyledItemDelegate>

namespace nacre {

class LibraryDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role { FileRole = Qt::UserRole, DetailRole, ModifiedRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

Q_SIGNALS:
    /// So the row is in sight.
    void painted(const nacre::Path& file) const;
};

} // namespace nacre
