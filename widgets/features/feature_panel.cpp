#include "widgets/features/feature_panel.h"

#include "widgets/controls/elided_label.h"
#include "widgets/features/block_section.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace nacre {

FeaturePanel::FeaturePanel(Document& document, TextureThumbnails& thumbnails)
    : m_document(document), m_thumbnails(thumbnails), m_name(new ElidedLabel), m_detail(new ElidedLabel),
      m_scroll(new QScrollArea), m_column(new QVBoxLayout) {
    setMinimumWidth(310);
    m_name->setObjectName("title");
    m_detail->setObjectName("dim");
    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(12, 2, 12, 8);
    heading->setSpacing(2);
    heading->addWidget(m_name);
    heading->addWidget(m_detail);

    auto* content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins(8, 0, 8, 8);
    m_column->setSpacing(4);
    m_column->addStretch();
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_scroll, 1);

    connect(&document, &Document::opened, this, &FeaturePanel::rebuild);
    connect(&document, &Document::materialChanged, this, &FeaturePanel::refresh);
    connect(&document, &Document::currentChanged, this, [this] {
        closeNode();
        refresh();
    });
}

QSize FeaturePanel::sizeHint() const {
    return {350, 600};
}

void FeaturePanel::showBlock(const std::optional<BlockId>& block) {
    if (m_node != nullptr && m_node->block() == block) {
        return;
    }
    closeNode();
    const Definition* definition =
        block ? definitionOf(m_document.current().resolved, *block, m_document.schema()) : nullptr;
    if (!block || definition == nullptr) {
        return;
    }
    if (block->kind == DefinitionKind::Feature) {
        m_scroll->ensureWidgetVisible(*std::ranges::find(m_features, *block, &BlockSection::block), 0, 0);
        return;
    }
    m_node = makeSection(*block, *definition);
    m_column->insertWidget(0, m_node);
    m_node->refresh();
    m_scroll->verticalScrollBar()->setValue(0);
}

BlockSection* FeaturePanel::makeSection(const BlockId& block, const Definition& definition) {
    auto* section = new BlockSection(m_document, block, definition, m_thumbnails);
    connect(section, &BlockSection::nodeWanted, this,
            [this](const std::string& id) { Q_EMIT blockWanted(BlockId{DefinitionKind::Node, id}); });
    connect(section, &BlockSection::closed, this, [this] { Q_EMIT blockWanted(std::nullopt); });
    return section;
}

void FeaturePanel::rebuild() {
    // These point into the schema that has just gone, so they cannot wait for the event loop.
    m_node = nullptr;
    m_features.clear();
    qDeleteAll(findChildren<BlockSection*>());
    for (const Definition& feature : m_document.schema().features()) {
        m_features.push_back(makeSection({DefinitionKind::Feature, feature.id}, feature));
        m_column->insertWidget(m_column->count() - 1, m_features.back());
    }
}

void FeaturePanel::refresh() {
    const Document::Current& current = m_document.current();
    const Project& project = m_document.project();
    m_name->setText(current.file.empty() ? tr("No material") : toQt(current.file.stem()));
    if (current.file.empty()) {
        m_detail->setText(tr("Drop a texture folder, or choose New Material."));
    } else if (!current.readable) {
        m_detail->setText(tr("It cannot be opened. Problems says why."));
    } else if (current.own.parent) {
        m_detail->setText(tr("Instance of %1 · overrides are tinted").arg(toQt(project.nameOf(*current.own.parent))));
    } else {
        m_detail->setText(toQt(current.file.lexically_proximate(project.folder.parent_path())));
    }
    m_scroll->widget()->setVisible(current.readable);
    for (BlockSection* section : m_features) {
        section->refresh();
    }
    if (m_node != nullptr &&
        definitionOf(current.resolved, m_node->block(), m_document.schema()) != &m_node->definition()) {
        closeNode();
    }
    if (m_node != nullptr) {
        m_node->refresh();
    }
}

void FeaturePanel::closeNode() {
    // One of its own buttons may be what closes it.
    if (BlockSection* section = std::exchange(m_node, nullptr)) {
        section->hide();
        section->deleteLater();
    }
}

} // namespace nacre
