#include "widgets/features/input_row.h"

#include "widgets/controls/elided_label.h"
#include "widgets/features/choice_editor.h"
#include "widgets/features/constant_editor.h"
#include "widgets/features/input_menu.h"
#include "widgets/features/texture_editor.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDropEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace nacre {
namespace {

constexpr int labelWidth = 86;

std::optional<Path> droppedImage(const QDropEvent& event) {
    const std::vector<Path> files = localFilesOf(*event.mimeData());
    return files.size() == 1 && isImageFile(files.front()) ? std::optional(files.front()) : std::nullopt;
}

/// Such as "Noise · Normal".
QString describeWire(const Wire& wire, const Document& document) {
    const Definition* node =
        definitionOf(document.current().resolved, {DefinitionKind::Node, wire.node}, document.schema());
    const std::optional<std::size_t> output = node == nullptr ? std::nullopt : node->findOutput(wire.output);
    if (!output) {
        return InputRow::tr("Broken wire");
    }
    return toQt(node->label) + (node->outputs.size() > 1 ? " · " + toQt(node->outputs[*output].label) : "");
}

} // namespace

InputRow::InputRow(const InputSite& site, TextureThumbnails& thumbnails)
    : m_site(site), m_label(new ElidedLabel(site.label())) {
    setObjectName(toQt(placeOf(site.address())));
    setAcceptDrops(definition().takesTextures());
    m_label->setFixedSize(labelWidth, theme::controlHeight);
    m_label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QFont labelFont = m_label->font();
    labelFont.setWeight(definition().heading ? QFont::DemiBold : QFont::Normal);
    m_label->setFont(labelFont);
    m_label->setToolTip(plainToolTip(toQt(definition().help)));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, definition().heading ? 6 : 2, 2, 2);
    layout->setSpacing(3);
    layout->addWidget(m_label, 0, Qt::AlignTop);
    layout->addWidget(m_literalEditor = makeLiteralEditor(), 1);
    if (definition().takesTextures()) {
        layout->addWidget(m_texture = new TextureEditor(site, thumbnails), 1);
    }
    if (definition().takesWires()) {
        layout->addWidget(m_wire = makeWireChip(), 1);
    }
    QToolButton* more =
        theme::iconButton("more", definition().takesTextures() ? tr("Texture, node or reset") : tr("More"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft())); });
    layout->addWidget(more, 0, Qt::AlignTop);
}

QWidget* InputRow::makeLiteralEditor() {
    if (definition().type == ValueType::Flag) {
        m_flag = new QCheckBox;
        m_flag->setAccessibleName(m_site.label());
        connect(m_flag, &QCheckBox::clicked, this, [this](bool on) { m_site.set(on); });
        return m_flag;
    }
    if (definition().type == ValueType::Choice) {
        QStringList labels;
        for (const Option& option : definition().options) {
            labels.push_back(toQt(option.label));
        }
        m_choice = new ChoiceEditor(labels, m_site.label());
        connect(m_choice, &ChoiceEditor::chosen, this, [this](int index) {
            if (const Input chosen = Choice{definition().options[index].id}; chosen != m_site.value()) {
                m_site.set(chosen);
            }
        });
        return m_choice;
    }
    if (definition().type == ValueType::Uv) {
        return plainLabel(tr("The mesh's own"), "dim");
    }
    if (definition().type == ValueType::Normal && definition().takesTextures()) {
        auto* choose = new QPushButton(theme::icon("texture"), tr("Choose or drop a map"));
        choose->setObjectName("slot");
        connect(choose, &QPushButton::clicked, this, [this] { m_site.browseForImage(this); });
        return choose;
    }
    m_constant = new ConstantEditor(m_site.document(), definition());
    connect(m_constant, &ConstantEditor::edited, this,
            [this](const Constant& constant, Gesture gesture) { m_site.set(constant, gesture); });
    return m_constant;
}

QWidget* InputRow::makeWireChip() {
    auto* chip = new QWidget;
    auto* layout = new QHBoxLayout(chip);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    m_wireSource = new QPushButton(theme::icon("wire"), {});
    m_wireSource->setObjectName("slot");
    m_wireSource->setToolTip(tr("Show this node"));
    m_wireSource->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* clear = theme::iconButton("clear", tr("Remove the wire"));
    layout->addWidget(m_wireSource, 1);
    layout->addWidget(clear);
    connect(clear, &QToolButton::clicked, this, [this] { m_site.disconnect(); });
    connect(m_wireSource, &QPushButton::clicked, this, [this] {
        if (const Input value = m_site.value(); const auto* wire = std::get_if<Wire>(&value)) {
            Q_EMIT nodeWanted(wire->node);
        }
    });
    return chip;
}

void InputRow::refresh() {
    const Input value = m_site.value();
    const auto* texture = std::get_if<TextureInput>(&value);
    const auto* wire = std::get_if<Wire>(&value);
    m_literalEditor->setVisible(texture == nullptr && wire == nullptr);
    if (m_texture != nullptr) {
        m_texture->setVisible(texture != nullptr);
    }
    if (m_wire != nullptr) {
        m_wire->setVisible(wire != nullptr);
    }
    if (texture != nullptr) {
        m_texture->setTexture(*texture);
    } else if (wire != nullptr) {
        m_wireSource->setText(plainMenuText(describeWire(*wire, m_site.document())));
    } else {
        showLiteral(value);
    }
    const Document::Current& current = m_site.document().current();
    const Input* given = current.resolved.find(m_site.address());
    const bool overrides = current.own.parent && m_site.isOwn();
    m_label->setColor(given != nullptr && misfit(*given, definition()) ? theme::error
                      : overrides                                      ? theme::accent
                      : definition().heading                           ? theme::text
                                                                       : theme::dimText);
}

void InputRow::showLiteral(const Input& value) {
    if (m_flag != nullptr) {
        m_flag->setChecked(std::get<bool>(value));
    } else if (m_choice != nullptr) {
        const std::vector<Option>& options = definition().options;
        const auto current = std::ranges::find(options, std::get<Choice>(value).option, &Option::id);
        m_choice->setCurrent(static_cast<int>(current - options.begin()));
    } else if (m_constant != nullptr) {
        m_constant->setConstant(std::get<Constant>(value));
    }
}

void InputRow::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillInputMenu(*menu, m_site, [this](const std::string& id) { Q_EMIT nodeWanted(id); });
    menu->popup(globalPosition);
}

void InputRow::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(event->globalPos());
}

void InputRow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedImage(*event)) {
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
    if (const std::optional<Path> image = droppedImage(*event)) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_site.setImage(*image);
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
