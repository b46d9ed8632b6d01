// What someone meets who has only the keyboard and a screen reader.
#pragma once

#include <QStringList>

class QWidget;

namespace nacre::test {

struct Walk {
    qsizetype controls = 0;
    QStringList faults; ///< A control with no name, one that Tab never reaches, or one that hides its focus.
};

/// Presses Tab until it has reached all the controls that `scope` shows, or goes in a circle.
Walk walkWithTab(QWidget& scope);

} // namespace nacre::test
