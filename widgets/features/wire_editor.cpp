#include "widgets/features/wire_editor.h"

#include "core/material/parameters.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace nacre {

WireEditor::WireEditor(const InputSite& input, const PanelContext& context)
    : InputEditor(input), m_source(new QPushButton(theme::icon("wire"), {})) {
    m_source->setObjectName("slot");
    m_source->setFocusPolicy(Qt::TabFocus);
    m_source->setToolTip(tr("Show this node"));
    m_source->setAccessibleName(tr("Show the node that feeds %1").arg(input.label()));
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* clear = theme::iconButton("clear", tr("Remove the wire"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_source, 1);
    layout->addWidget(clear);
    connect(clear, &QToolButton::clicked, this, [this] { site().removeWire(); });
    connect(m_source, &QPushButton::clicked, this, [this, &context] {
        if (const Input value = site().value(); const auto* wire = std::get_if<Wire>(&value)) {
            context.showNode(wire->node);
        }
    });
}

void WireEditor::display(const std::vector<Input>& values) {
    const QString source = describe(std::get<Wire>(values.front()));
    m_text = differ(values) ? tr("%1 (mixed)").arg(source) : source;
    showText();
}

void WireEditor::resizeEvent(QResizeEvent*) {
    showText();
}

void WireEditor::showText() {
    constexpr int iconAndPadding = 36;
    m_source->setText(
        plainMenuText(m_source->fontMetrics().elidedText(m_text, Qt::ElideRight, m_source->width() - iconAndPadding)));
}

QString WireEditor::describe(const Wire& wire) const {
    const Material& material = site().document().current().resolved;
    const BlockId block{DefinitionKind::Node, wire.node};
    const Definition* node = definitionOf(material, block, site().document().schema());
    const std::optional<std::size_t> output = node == nullptr ? std::nullopt : node->findOutput(wire.output);
    if (!output) {
        return tr("Broken wire");
    }
    for (const InputDefinition& input : node->inputs) {
        if (!input.namedBy.empty()) {
            return toQt(parameterName(material.find(block), *node, input));
        }
    }
    return shownLabel(*node) +
           (node->outputs.size() > 1 ? " · " + translated(*node, node->outputs[*output].label) : "");
}

} // namespace nacre
