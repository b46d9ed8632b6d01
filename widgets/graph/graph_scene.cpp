#include "widgets/graph/graph_scene.h"

namespace nacre {
namespace {

/// Each wire is held against each box, at every step of a drag.
constexpr std::size_t mostBoxesToRouteAround = 200;
/// More would not fit the canvas of a small screen.
constexpr std::ptrdiff_t mostUnfoldedFeatures = 3;

/// The features that are on or that the material says something about, in the schema's order; then the nodes.
std::vector<BlockId> blocksShown(const Material& material, const Schema& schema) {
    std::vector<BlockId> blocks;
    for (const Definition& feature : schema.features()) {
        if (feature.alwaysOn || material.features.contains(feature.id)) {
            blocks.push_back({DefinitionKind::Feature, feature.id});
        }
    }
    for (const auto& [id, node] : material.nodes) {
        blocks.push_back({DefinitionKind::Node, id});
    }
    return blocks;
}

Places storedPlaces(const Material& material) {
    Places stored;
    forEachBlock(material, [&](const BlockId& id, const Block& block) {
        if (block.position) {
            stored.emplace_hint(stored.end(), id, QPointF(block.position->x, block.position->y));
        }
    });
    return stored;
}

} // namespace

glm::dvec2 toStored(const QPointF& position) {
    return {std::round(position.x()), std::round(position.y())};
}

GraphScene::GraphScene(Document& document, TextureThumbnails& thumbnails)
    : m_document(document), m_thumbnails(thumbnails), m_wires(new WireLayer) {
    setItemIndexMethod(NoIndex);
    addItem(m_wires);
    connect(&document, &Document::currentChanged, this, &GraphScene::startAfresh);
    connect(&document, &Document::definitionsChanged, this, [this] { synchronize(ChangeKind::Structure); });
    connect(&document, &Document::materialChanged, this, [this](const Path& file, ChangeKind kind) {
        if (std::ranges::count(lineage(), file) > 0) {
            synchronize(kind);
        }
    });
    connect(&thumbnails, &TextureThumbnails::ready, this, [this] { presentWhere(&BlockItem::hasTextures); });
    connect(this, &QGraphicsScene::selectionChanged, this, [this] {
        if (!m_changingSelection) {
            redrawWires(m_overlay);
            Q_EMIT selectionSettled();
        }
    });
}

GraphScene::~GraphScene() {
    // Deleting a selected item signals.
    blockSignals(true);
}

std::vector<Path> GraphScene::lineage() const {
    const Path& file = m_document.current().file;
    return m_document.project().files.contains(file) ? m_document.project().ancestry(file) : std::vector<Path>();
}

BlockItem* GraphScene::itemOf(const BlockId& block) const {
    const auto found = m_blocks.find(block);
    return found == m_blocks.end() ? nullptr : found->second;
}

FrameItem* GraphScene::frameOf(const std::string& id) const {
    const auto found = m_frames.find(id);
    return found == m_frames.end() ? nullptr : found->second;
}

BlockItem* GraphScene::blockAt(const QPointF& position) const {
    for (QGraphicsItem* item : items(position)) {
        if (auto* block = qgraphicsitem_cast<BlockItem*>(item)) {
            return block;
        }
    }
    return nullptr;
}

QRectF GraphScene::bounds() const {
    QRectF all;
    for (const BlockItem* item : m_blocksInOrder) {
        all |= item->sceneBoundingRect();
    }
    for (const auto& [id, frame] : m_frames) {
        all |= frame->box();
    }
    return all;
}

GraphSelection GraphScene::selection() const {
    GraphSelection chosen;
    for (QGraphicsItem* item : selectedItems()) {
        if (const auto* block = qgraphicsitem_cast<BlockItem*>(item)) {
            chosen.blocks.insert(block->block());
        } else if (const auto* frame = qgraphicsitem_cast<FrameItem*>(item)) {
            chosen.frames.insert(frame->id());
        }
    }
    return chosen;
}

GraphSelection GraphScene::selectionWithContents() const {
    GraphSelection chosen = selection();
    for (const std::string& id : std::set(chosen.frames)) {
        const QRectF area = m_frames.at(id)->box();
        for (const BlockItem* item : m_blocksInOrder) {
            if (area.contains(item->box().center())) {
                chosen.blocks.insert(item->block());
            }
        }
        for (const auto& [other, frame] : m_frames) {
            if (area.contains(frame->box())) {
                chosen.frames.insert(other);
            }
        }
    }
    return chosen;
}

std::optional<BlockId> GraphScene::selectedBlock() const {
    const GraphSelection chosen = selection();
    return chosen.blocks.size() == 1 ? std::optional(*chosen.blocks.begin()) : std::nullopt;
}

void GraphScene::select(const GraphSelection& selection) {
    m_changingSelection = true;
    for (BlockItem* item : m_blocksInOrder) {
        item->setSelected(selection.blocks.contains(item->block()));
    }
    for (const auto& [id, frame] : m_frames) {
        frame->setSelected(selection.frames.contains(id));
    }
    m_changingSelection = false;
    Q_EMIT selectionChanged();
}

void GraphScene::setProblems(const Diagnostics& problems) {
    m_problems = problems;
    const std::vector<Path> files = lineage();
    std::map<std::string, Diagnostics> byPlace;
    for (const Diagnostic& problem : problems) {
        // An id may hold dots too, so every start of the place is tried.
        const std::string place = std::ranges::count(files, problem.file) > 0 ? problem.place + '.' : "";
        for (std::size_t end = place.find('.'); end != std::string::npos; end = place.find('.', end + 1)) {
            byPlace[place.substr(0, end)].push_back(problem);
        }
    }
    for (BlockItem* item : m_blocksInOrder) {
        item->setProblems(byPlace[placeOf(item->block())]);
    }
}

void GraphScene::setSwitchCosts(const SwitchCosts& costs) {
    for (const Definition& feature : m_document.schema().features()) {
        if (BlockItem* item = itemOf({DefinitionKind::Feature, feature.id})) {
            item->setSwitchCost(costs.contains(feature.id) ? std::optional(costs.at(feature.id)) : std::nullopt);
        }
    }
}

void GraphScene::setShowsPictures(bool shows) {
    m_showsPictures = shows;
    presentWhere([](const BlockItem&) { return true; });
    synchronize(ChangeKind::Structure);
}

void GraphScene::toggleFolds(const std::vector<BlockItem*>& items) {
    const bool folded = std::ranges::none_of(items, &BlockItem::isFolded);
    for (BlockItem* item : items) {
        item->setFolded(folded);
    }
    synchronize(ChangeKind::Structure);
}

void GraphScene::startAfresh() {
    select({});
    m_blocksInOrder.clear();
    for (const auto& [block, item] : std::exchange(m_blocks, {})) {
        delete item;
    }
    synchronize(ChangeKind::Structure);
}

void GraphScene::synchronize(ChangeKind kind) {
    const qsizetype selected = selectedItems().size();
    m_changingSelection = true;
    if (kind == ChangeKind::Value) {
        presentWhere([&](const BlockItem& item) { return !item.shows(material()); });
    } else {
        if (kind == ChangeKind::Structure) {
            synchronizeBlocks();
        }
        m_overlay = {};
    }
    synchronizeFrames();
    // A value moves no box, and a drag changes one many times a second.
    if (const Places stored = storedPlaces(material());
        std::exchange(m_stored, stored) != stored || kind != ChangeKind::Value) {
        placeBlocks();
        redrawWires(m_overlay);
    }
    m_changingSelection = false;
    Q_EMIT synchronized(kind);
    if (selectedItems().size() != selected) {
        Q_EMIT selectionSettled();
    }
}

void GraphScene::synchronizeBlocks() {
    std::map<BlockId, BlockItem*> previous = std::exchange(m_blocks, {});
    m_blocksInOrder.clear();
    const NodeTypes typesBefore = std::exchange(m_types, outputTypes(material(), m_document.schema()));
    for (const BlockId& block :
         m_document.current().readable ? blocksShown(material(), m_document.schema()) : std::vector<BlockId>()) {
        auto kept = previous.extract(block);
        m_blocksInOrder.push_back(m_blocks[block] = kept ? kept.mapped() : new BlockItem(block));
        if (!kept) {
            addItem(m_blocksInOrder.back());
        }
    }
    for (const auto& [block, item] : previous) {
        delete item;
    }
    const auto changedType = [&](const std::string& node) {
        const auto before = typesBefore.find(node);
        const auto now = m_types.find(node);
        return before == typesBefore.end() || now == m_types.end() || before->second != now->second;
    };
    presentWhere([&](const BlockItem& item) {
        const auto isFedByChange = [&](const BlockItem::Port& port) {
            return port.wire() != nullptr && changedType(port.wire()->node);
        };
        return item.block().kind == DefinitionKind::Feature || !item.shows(material()) ||
               changedType(item.block().id) ||
               item.definition() != definitionOf(material(), item.block(), m_document.schema()) ||
               item.isOn() == material().nodes.at(item.block().id).isMuted() ||
               std::ranges::any_of(item.ports(), isFedByChange);
    });
    setProblems(Diagnostics(m_problems));
}

void GraphScene::presentWhere(const std::function<bool(const BlockItem&)>& isOutdated) {
    const auto isFeature = [](const BlockItem* item) {
        return item->block().kind == DefinitionKind::Feature;
    };
    const bool folds = std::ranges::count_if(m_blocksInOrder, isFeature) > mostUnfoldedFeatures;
    for (BlockItem* item : m_blocksInOrder) {
        if (isOutdated(*item)) {
            item->present({material(), m_document.project(), m_types, m_thumbnails, m_showsPictures, folds});
        }
    }
}

void GraphScene::synchronizeFrames() {
    std::erase_if(m_frames, [&](const auto& entry) {
        const bool gone = !material().frames.contains(entry.first);
        if (gone) {
            delete entry.second;
        }
        return gone;
    });
    for (const auto& [id, frame] : material().frames) {
        if (!m_frames.contains(id)) {
            addItem(m_frames[id] = new FrameItem(id, font()));
        }
        m_frames.at(id)->present(frame);
    }
}

void GraphScene::placeBlocks() {
    for (const auto& [block, place] : layOutGraph(material(), m_blocksInOrder, m_stored)) {
        m_blocks.at(block)->setPos(place);
    }
}

void GraphScene::redrawWires(WireOverlay overlay) {
    m_overlay = std::move(overlay);
    std::vector<QRectF> boxes;
    for (const BlockItem* item : m_blocksInOrder) {
        if (!item->isDot() && m_blocksInOrder.size() <= mostBoxesToRouteAround) {
            boxes.push_back(item->box());
        }
    }
    std::ranges::sort(boxes, {}, &QRectF::left);
    std::vector<DrawnWire> wires;
    for (const BlockItem* item : m_blocksInOrder) {
        for (const BlockItem::Port& port : item->ports()) {
            const BlockItem* source = port.wire() ? itemOf({DefinitionKind::Node, port.wire()->node}) : nullptr;
            const BlockItem::Port* output = source == nullptr ? nullptr : source->findPort(port.wire()->output, true);
            if (const InputAddress target{item->block(), port.id}; output != nullptr && m_overlay.hidden != target) {
                const bool lit = m_overlay.lit ? m_overlay.lit == target : item->isSelected() || source->isSelected();
                wires.push_back({Link{*port.wire(), target},
                                 routeWire(source->portPosition(*output), item->portPosition(port), boxes),
                                 output->type, port.type, lit, !item->isOn()});
            }
        }
    }
    if (m_overlay.loose) {
        wires.push_back(*m_overlay.loose);
    }
    m_wires->setWires(std::move(wires));
}

} // namespace nacre
