#include "widgets/controls/fold.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/revert_button.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace nacre {

Fold::Fold(const QString& title, const QString& help)
    : m_arrow(theme::iconButton("collapsed", {})), m_title(new ElidedLabel(title, Qt::ElideRight)),
      m_header(new QHBoxLayout), m_body(new QWidget) {
    setAccessibleName(title);
    m_arrow->setAccessibleName(tr("Fold or unfold %1").arg(title));
    m_arrow->setFixedWidth(RevertButton::widthPixels);
    connect(m_arrow, &QToolButton::clicked, this, &Fold::toggle);
    QFont font = m_title->font();
    font.setWeight(QFont::DemiBold);
    m_title->setFont(font);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* bar = new QWidget;
    bar->setObjectName("sectionHeader");
    bar->setToolTip(plainToolTip(help));
    bar->installEventFilter(this);
    bar->setLayout(m_header);
    m_header->setContentsMargins(1, 3, 2, 3);
    m_header->setSpacing(1);
    m_header->addWidget(m_arrow);
    m_header->addWidget(m_title, 1);

    auto* rowColumn = new QVBoxLayout(m_body);
    rowColumn->setContentsMargins(0, 4, 0, 6);
    rowColumn->setSpacing(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_body);
    m_body->hide();
}

void Fold::setOpen(bool open) {
    if (open != isOpen()) {
        m_body->setVisible(open);
        m_arrow->setIcon(theme::icon(open ? "expanded" : "collapsed"));
    }
}

bool Fold::eventFilter(QObject*, QEvent* event) {
    const bool pressed = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!pressed || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) {
        return false;
    }
    toggle();
    return true;
}

} // namespace nacre
