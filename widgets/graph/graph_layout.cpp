#include "widgets/graph/graph_layout.h"

#include "core/material/graph.h"

namespace nacre {
namespace {

constexpr double columnGap = 64;
constexpr double rowGap = 12;

struct Slot {
    BlockItem* item = nullptr;
    std::size_t column = 0; ///< Counted leftward from the features.
    double pull = 0;        ///< The sum of the heights of the ports that it feeds.
    int fed = 0;

    double wantedCenter() const { return fed == 0 ? 0 : pull / fed; }
};

using Slots = std::map<BlockId, Slot>;

template <typename Visitor>
void forEachSource(const BlockItem& item, Slots& slots, Visitor visit) {
    for (const BlockItem::Port& port : item.ports()) {
        if (const auto* wire = port.value ? std::get_if<Wire>(&*port.value) : nullptr) {
            if (const auto source = slots.find({DefinitionKind::Node, wire->node}); source != slots.end()) {
                visit(source->second, port);
            }
        }
    }
}

std::vector<std::vector<Slot*>> sortIntoColumns(const Material& material, const std::vector<BlockItem*>& items,
                                                Slots& slots) {
    std::vector<std::string> nodes;
    for (BlockItem* item : items) {
        const bool isNode = item->block().kind == DefinitionKind::Node;
        slots[item->block()] = {item, isNode ? 1U : 0U};
        if (isNode) {
            nodes.push_back(item->block().id);
        }
    }
    std::vector<std::string> order = walkUpstream(material, nodes).order;
    std::ranges::reverse(order);
    for (const std::string& id : order) {
        const Slot& slot = slots.at({DefinitionKind::Node, id});
        forEachSource(*slot.item, slots, [column = slot.column](Slot& source, const BlockItem::Port&) {
            source.column = std::max(source.column, column + 1);
        });
    }
    std::vector<std::vector<Slot*>> columns;
    for (const BlockItem* item : items) {
        Slot& slot = slots.at(item->block());
        columns.resize(std::max(columns.size(), slot.column + 1));
        columns[slot.column].push_back(&slot);
    }
    return columns;
}

} // namespace

void layOutGraph(const Material& material, const std::vector<BlockItem*>& items) {
    Slots slots;
    double x = 0;
    for (std::vector<Slot*>& column : sortIntoColumns(material, items, slots)) {
        std::ranges::stable_sort(column, {}, &Slot::wantedCenter);
        // The column is packed tight, then centred on the ports that it feeds.
        double height = -rowGap;
        double center = 0;
        for (const Slot* slot : column) {
            height += slot->item->height() + rowGap;
            center += slot->wantedCenter() / static_cast<double>(column.size());
        }
        double y = x == 0 ? 0 : std::round(center - height / 2);
        bool hasTextures = false;
        for (const Slot* slot : column) {
            BlockItem& item = *slot->item;
            item.setPos(x, y);
            y += item.height() + rowGap;
            hasTextures = hasTextures || item.hasTextures();
            forEachSource(item, slots, [&](Slot& source, const BlockItem::Port& port) {
                source.pull += item.portPosition(port).y();
                ++source.fed;
            });
        }
        x -= BlockItem::width + columnGap + (hasTextures ? BlockItem::textureReach - columnGap / 2 : 0);
    }
    // Stored positions come last, so that moving one box does not move the others.
    for (BlockItem* item : items) {
        if (const Block* block = material.find(item->block()); block != nullptr && block->position) {
            item->setPos(block->position->x, block->position->y);
        }
    }
}

} // namespace nacre
