#include "widgets/features/section.h"

#include "widgets/controls/discard.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/note.h"
#include "widgets/language/search.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>

namespace nacre {

Section::Section(const PanelContext& context, const QString& title, const QString& help)
    : Fold(title, help), m_context(context), m_revert(new RevertButton(tr("all of %1").arg(title))) {
    header().addWidget(m_revert);
}

Note* Section::addNote() {
    auto* note = new Note(this);
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(&body()), note);
    return note;
}

void Section::setRows(std::vector<InputRow*> rows) {
    if (rows == m_rows) {
        return;
    }
    for (InputRow* row : std::exchange(m_rows, std::move(rows))) {
        body().layout()->removeWidget(row);
        if (std::ranges::count(m_rows, row) == 0) {
            discard(*row);
        }
    }
    for (InputRow* row : m_rows) {
        body().layout()->addWidget(row);
    }
}

void Section::present(const Look& look) {
    if (std::exchange(m_wasOn, look.isOn) != look.isOn) {
        m_open.reset();
    }
    titleLabel().setColor(look.isOn ? theme::text : theme::dimText);
    const bool isFiltered = look.obeysFilter && !m_context.filter.isEmpty();
    const bool open = isFiltered || m_open.value_or(look.isOn);
    bool showsRows = false;
    for (InputRow* row : open ? m_rows : std::vector<InputRow*>()) {
        const bool shown =
            (!look.showsInput || look.showsInput(row->site().definition())) &&
            (!isFiltered || matchesSearch(titleLabel().text() + ' ' + row->site().label(), m_context.filter));
        if (shown) {
            row->refresh();
        }
        row->setVisible(shown);
        showsRows = showsRows || shown;
    }
    setOpen(showsRows);
    setVisible(!isFiltered || showsRows || matchesSearch(titleLabel().text(), m_context.filter));
}

void Section::toggle() {
    m_open = !isOpen();
    refresh();
}

} // namespace nacre
