#include "widgets/features/input_row.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/fold.h"
#include "widgets/controls/reset_key.h"
#include "widgets/features/edit_scope.h"
#include "widgets/features/input_menu.h"
#include "widgets/features/literal_editors.h"
#include "widgets/features/replaced_inputs.h"
#include "widgets/features/texture_choice.h"
#include "widgets/features/texture_editor.h"
#include "widgets/features/wire_editor.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace nacre {

InputRow::InputRow(const InputSite& site, const PanelContext& context) : m_site(site), m_context(context) {
    setObjectName(toQt(placeOf(site.address())));
    setAccessibleName(site.label());
    setAcceptDrops(site.definition().takesTextures());
}

void InputRow::makeParts() {
    const InputDefinition& definition = m_site.definition();
    const bool isWide = needsFullWidth(definition);
    m_revert = new RevertButton(m_site.label());
    connect(m_revert, &RevertButton::clicked, this, [this] { m_site.revert(); });
    // In text and in a ramp, the key would be taken to delete just a part.
    if (!isWide && definition.type != ValueType::Text) {
        onResetKey(*this, [this] { m_site.revert(); });
    }
    m_label = new ElidedLabel(m_site.label(), Qt::ElideRight);
    m_label->setFixedHeight(theme::controlHeight);
    QFont labelFont = m_label->font();
    labelFont.setWeight(definition.heading ? QFont::DemiBold : QFont::Normal);
    m_label->setFont(labelFont);
    m_label->setToolTip(plainToolTip((m_site.label() + '\n' + toQt(definition.help)).trimmed()));
    QToolButton* more =
        theme::iconButton("more", definition.takesTextures() ? tr("Texture, node or reset") : tr("More"));
    more->setAccessibleName(tr("Menu of %1").arg(m_site.label()));
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft())); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, definition.heading ? 6 : 2, 2, 2);
    column->setSpacing(0);
    auto* line = new QHBoxLayout;
    column->addLayout(line);
    line->setSpacing(2);
    line->addWidget(m_revert, 0, Qt::AlignTop);
    line->addWidget(m_label, isWide ? 1 : 0, Qt::AlignTop);
    m_editorPlace = new QHBoxLayout;
    if (isWide) {
        m_editorPlace->setContentsMargins(4, 2, 0, 2);
        column->addLayout(m_editorPlace);
    } else {
        m_label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_label->setFixedWidth(Fold::labelWidthPixels);
        line->addLayout(m_editorPlace, 1);
    }
    line->addWidget(more, 0, Qt::AlignTop);
    column->addWidget(m_note = new Note(this));
}

InputEditor& InputRow::showEditorFor(const Input& value) {
    const Source source = std::holds_alternative<TextureInput>(value) ? Source::Texture
                          : std::holds_alternative<Wire>(value)       ? Source::Wire
                                                                      : Source::Written;
    InputEditor*& wanted = m_editors[source];
    if (wanted == nullptr) {
        wanted = source == Source::Texture ? new TextureEditor(m_site, m_context.thumbnails)
                 : source == Source::Wire  ? new WireEditor(m_site, m_context)
                                           : makeLiteralEditor(m_site);
        m_editorPlace->addWidget(wanted);
    }
    for (const auto& [kind, editor] : m_editors) {
        editor->setVisible(kind == source);
    }
    return *wanted;
}

Diagnostics InputRow::problems() const {
    Diagnostics found = problemsAt(m_context, placeOf(m_site.address()));
    const Input* given = m_site.document().current().resolved.find(m_site.address());
    if (const std::optional<std::string> reason = given == nullptr ? std::nullopt : misfit(*given, m_site.definition());
        reason && std::ranges::count(found, *reason, &Diagnostic::message) == 0) {
        found.push_back({.message = *reason});
    }
    return found;
}

Note::Content InputRow::noteOnReplacement() const {
    const Document& document = m_site.document();
    const auto isReplacedIn = [&](const Document::Current* material) {
        return isReplaced(m_site.definition(), material->resolved, document.project());
    };
    if (!std::ranges::all_of(materialsInScope(document, m_site.address().block), isReplacedIn)) {
        return {};
    }
    const Definition& other = *document.schema().find(DefinitionKind::Feature, m_site.definition().replacedBy);
    return {tr("Not used while %1 is on, which has its own.").arg(shownLabel(other))};
}

void InputRow::refresh() {
    if (m_label == nullptr) {
        makeParts();
    }
    const std::vector<Input> values = m_site.values();
    const Diagnostics faults = problems();
    InputEditor& editor = showEditorFor(values.front());
    editor.display(values);
    editor.markProblems(faults);
    const Note::Content replaced = noteOnReplacement();
    editor.setEnabled(replaced.text.isEmpty() || !std::holds_alternative<Constant>(values.front()));
    m_note->setContent(faults.empty() ? replaced : Note::about(faults));
    m_revert->setDeparture(m_site.departure());
    m_label->setColor(hasErrors(faults)                                ? theme::error
                      : m_revert->departure() == Departure::Overridden ? theme::accent
                      : m_site.definition().heading                    ? theme::text
                                                                       : theme::dimText);
}

void InputRow::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillInputMenu(*menu, m_site, m_context.showNode);
    menu->popup(globalPosition);
}

void InputRow::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void InputRow::dragEnterEvent(QDragEnterEvent* event) {
    if (canDrop(*event->mimeData(), m_site)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        setDropTarget(true);
    }
}

void InputRow::dragLeaveEvent(QDragLeaveEvent*) {
    setDropTarget(false);
}

void InputRow::dropEvent(QDropEvent* event) {
    setDropTarget(false);
    if (canDrop(*event->mimeData(), m_site)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        drop(*event->mimeData(), m_site);
    }
}

void InputRow::setDropTarget(bool isTarget) {
    m_isDropTarget = isTarget;
    update();
}

void InputRow::paintEvent(QPaintEvent*) {
    if (m_isDropTarget) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::accent);
        painter.setBrush(theme::withAlpha(theme::accent, 40));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                                theme::cornerRadius);
    }
}

} // namespace nacre
