#include "widgets/features/block_section.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/features/input_row.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

namespace nacre {

void switchFeature(Document& document, const Definition& feature, bool on) {
    const QString label = on ? BlockSection::tr("Switch On %1") : BlockSection::tr("Switch Off %1");
    document.edit(label.arg(toQt(feature.label)), [&](MaterialEditor& editor) { editor.setEnabled(feature.id, on); });
}

BlockSection::BlockSection(Document& document, const BlockId& block, const Definition& definition,
                           TextureThumbnails& thumbnails)
    : m_document(document), m_block(block), m_definition(definition), m_arrow(new QLabel),
      m_title(new ElidedLabel(toQt(definition.label))), m_switchKind(plainLabel({}, "dim")), m_body(new QWidget) {
    setObjectName(toQt(placeOf(block)));
    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins(0, 4, 0, 6);
    rows->setSpacing(1);
    for (const InputDefinition& input : definition.inputs) {
        auto* row = m_rows.emplace_back(new InputRow({document, block, input}, thumbnails));
        connect(row, &InputRow::nodeWanted, this, &BlockSection::nodeWanted);
        rows->addWidget(row);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(m_body);
}

QWidget* BlockSection::makeHeader() {
    auto* header = new QWidget;
    header->setObjectName("sectionHeader");
    header->setToolTip(plainToolTip(toQt(m_definition.help)));
    header->installEventFilter(this);
    QFont font = m_title->font();
    font.setWeight(QFont::DemiBold);
    m_title->setFont(font);

    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(5, 3, 2, 3);
    layout->setSpacing(3);
    layout->addWidget(m_arrow);
    layout->addWidget(m_title, 1);
    layout->addWidget(m_switchKind);
    if (m_block.kind == DefinitionKind::Node) {
        m_switchKind->setText(tr("Selected node"));
        QToolButton* close = theme::iconButton("clear", tr("Deselect the node"));
        connect(close, &QToolButton::clicked, this, &BlockSection::closed);
        layout->addWidget(close);
        return header;
    }
    m_switch = new ToggleSwitch;
    m_switch->setAccessibleName(toQt(m_definition.label));
    m_switch->setEnabled(!m_definition.alwaysOn);
    connect(m_switch, &ToggleSwitch::clicked, this, [this](bool on) { switchFeature(m_document, m_definition, on); });
    layout->addWidget(m_switch);
    if (m_definition.alwaysOn) {
        m_switch->setToolTip(tr("Every material has this"));
        layout->addSpacing(theme::controlHeight + layout->spacing());
        return header;
    }
    QToolButton* more = theme::iconButton("more", tr("Whether the game may flip this switch"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { showSwitchMenu(more->mapToGlobal(more->rect().bottomLeft())); });
    layout->addWidget(more);
    return header;
}

bool BlockSection::isOn() const {
    return m_block.kind == DefinitionKind::Node || nacre::isEnabled(m_document.current().resolved, m_definition);
}

void BlockSection::refresh() {
    const Material& material = m_document.current().resolved;
    if (m_switch != nullptr) {
        const SwitchKind kind = switchKindOf(material, m_definition);
        m_switch->setChecked(isOn());
        m_switchKind->setText(kind == SwitchKind::Runtime   ? tr("Runtime")
                              : kind == SwitchKind::Dynamic ? tr("Dynamic")
                                                            : "");
    }
    if (std::exchange(m_wasOn, isOn()) != isOn()) {
        m_open.reset();
    }
    const bool open = m_open.value_or(isOn());
    m_title->setColor(isOn() ? theme::text : theme::dimText);
    m_arrow->setPixmap(theme::icon(open ? "expanded" : "collapsed").pixmap({16, 16}, devicePixelRatio()));
    m_body->setVisible(open && !m_rows.empty());
    for (InputRow* row : m_rows) {
        row->setVisible(holds(row->definition().when, material.find(m_block), m_definition));
        row->refresh();
    }
}

bool BlockSection::eventFilter(QObject*, QEvent* event) {
    const bool pressed = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!pressed || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) {
        return false;
    }
    m_open = m_body->isHidden();
    refresh();
    return true;
}

void BlockSection::showSwitchMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::array labels{tr("Static: fixed for this material"), tr("Runtime: the game flips it; both sides ship"),
                            tr("Dynamic: the game flips it; one dearer program")};
    auto* group = new QActionGroup(menu);
    for (const SwitchKind kind : switchKindNames.values()) {
        QAction* action = menu->addAction(labels[static_cast<std::size_t>(kind)], [this, kind] {
            m_document.edit(tr("Change the Switch of %1").arg(toQt(m_definition.label)),
                            [&](MaterialEditor& editor) { editor.setSwitchKind(m_block.id, kind); });
        });
        action->setCheckable(true);
        action->setChecked(kind == switchKindOf(m_document.current().resolved, m_definition));
        action->setEnabled(kind != SwitchKind::Dynamic || canBeDynamic(m_definition, m_document.schema()));
        group->addAction(action);
    }
    menu->popup(globalPosition);
}

} // namespace nacre
