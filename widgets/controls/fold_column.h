// A scrolling column of folds.
#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace nacre {

class FoldColumn : public QScrollArea {
public:
    /// As wide as the theme's scroll bar.
    static constexpr int marginPixels = 9;

    FoldColumn();

    /// It ends with a stretch.
    QBoxLayout& column() const { return *m_column; }

private:
    QBoxLayout* m_column;
};

} // namespace nacre
