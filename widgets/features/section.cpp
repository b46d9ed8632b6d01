#include "widgets/features/section.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/note.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace nacre {

Section::Section(const PanelContext& context, const QString& title, const QString& help)
    : m_context(context), m_arrow(theme::iconButton("collapsed", {})), m_title(new ElidedLabel(title)),
      m_revert(new RevertButton(tr("all of %1").arg(title))), m_header(new QHBoxLayout), m_body(new QWidget) {
    setAccessibleName(title);
    m_arrow->setAccessibleName(tr("Fold or unfold %1").arg(title));
    m_arrow->setFixedWidth(RevertButton::widthPixels);
    connect(m_arrow, &QToolButton::clicked, this, &Section::toggle);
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
    m_header->addWidget(m_revert);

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

Note* Section::addNote() {
    auto* note = new Note(this);
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_body), note);
    return note;
}

void Section::setRows(std::vector<InputRow*> rows) {
    if (rows == m_rows) {
        return;
    }
    for (InputRow* row : std::exchange(m_rows, std::move(rows))) {
        m_body->layout()->removeWidget(row);
        if (std::ranges::count(m_rows, row) == 0) {
            discard(*row);
        }
    }
    for (InputRow* row : m_rows) {
        m_body->layout()->addWidget(row);
    }
}

void Section::present(const Look& look) {
    if (std::exchange(m_wasOn, look.isOn) != look.isOn) {
        m_open.reset();
    }
    m_title->setColor(look.isOn ? theme::text : theme::dimText);
    const bool isFiltered = look.obeysFilter && !m_context.filter.isEmpty();
    const bool open = isFiltered || m_open.value_or(look.isOn);
    bool showsRows = false;
    for (InputRow* row : open ? m_rows : std::vector<InputRow*>()) {
        const bool shown = (!look.showsInput || look.showsInput(row->site().definition())) &&
                           (!isFiltered || passesFilter(m_context, m_title->text() + ' ' + row->site().label()));
        if (shown) {
            row->refresh();
        }
        row->setVisible(shown);
        showsRows = showsRows || shown;
    }
    setOpen(showsRows);
    setVisible(!isFiltered || showsRows || passesFilter(m_context, m_title->text()));
}

void Section::setOpen(bool open) {
    if (open != isOpen()) {
        m_body->setVisible(open);
        m_arrow->setIcon(theme::icon(open ? "expanded" : "collapsed"));
    }
}

void Section::toggle() {
    m_open = !isOpen();
    refresh();
}

bool Section::eventFilter(QObject*, QEvent* event) {
    const bool pressed = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!pressed || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) {
        return false;
    }
    toggle();
    return true;
}

} // namespace nacre
