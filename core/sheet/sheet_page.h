// Lays finished pictures out as one page of a contact sheet.
#pragma once

#include <QImage>
#include <QStringList>

#include <vector>

namespace nacre {

/// One material.
struct SheetCard {
    QString name;
    std::vector<QImage> pictures; ///< One for each caption, of the same sizes on every card.
    bool isFaulty = false;
};

struct SheetPage {
    QString title;
    QString number;
    QStringList captions;
    std::vector<SheetCard> cards; ///< At least one.
};

QImage layOutPage(const SheetPage& page);

} // namespace nacre
