#include "widgets/controls/fold_column.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace nacre {

FoldColumn::FoldColumn() : m_column(new QVBoxLayout) {
    auto* content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins(marginPixels, 0, marginPixels, marginPixels);
    m_column->setSpacing(4);
    m_column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    // The scroll bar takes the place of the margin, so that nothing moves when it comes.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, m_column, [this](int, int highest) {
        m_column->setContentsMargins(marginPixels, 0, highest > 0 ? 0 : marginPixels, marginPixels);
    });
}

} // namespace nacre
