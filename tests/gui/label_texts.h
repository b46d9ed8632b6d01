// Reads what a card or a dialog says.
#pragma once

#include <QLabel>

namespace nacre::test {

/// Of the labels that are not hidden, with a bar between two.
inline QString textOf(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisibleTo(&widget)) {
            texts << label->text();
        }
    }
    return texts.join('|');
}

} // namespace nacre::test
