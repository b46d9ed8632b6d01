#include "widgets/graph/graph_layout.h"

#include "core/material/graph.h"

namespace nacre {
namespace {

constexpr double columnGap = 56;
constexpr double rowGap = 14;
constexpr double featureGap = 8;
/// About what a small screen shows at full size.
constexpr double featureColumnHeight = 216;

struct Slot {
    const BlockItem* item = nullptr;
    std::size_t column = 0; ///< Counted leftward from the features.
    double pull = 0;        ///< The sum of the tops at which its wires would be level.
    int fed = 0;
    double rightmost = -columnGap;

    double wantedTop() const { return fed == 0 ? 0 : pull / fed; }
};

/// The tops nearest to the wanted ones at which boxes of those heights, in that order, do not overlap: isotonic
/// regression, by pooling adjacent violators.
std::vector<double> stack(const std::vector<double>& wanted, const std::vector<double>& heights) {
    struct Pool {
        double sum = 0; ///< Of the wanted tops, less the heights of all before.
        std::size_t count = 1;
        double mean() const { return sum / static_cast<double>(count); }
    };
    std::vector<Pool> pools;
    std::vector<double> tops(wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        tops[index] = index == 0 ? 0 : tops[index - 1] + heights[index - 1] + rowGap;
        Pool pool{wanted[index] - tops[index]};
        for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back()) {
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        }
        pools.push_back(pool);
    }
    auto top = tops.begin();
    for (const Pool& pool : pools) {
        top = std::transform(top, top + static_cast<std::ptrdiff_t>(pool.count), top,
                             [&](double offset) { return std::round(offset + pool.mean()); });
    }
    return tops;
}

double gapBefore(bool hasTextures) {
    return hasTextures ? BlockItem::textureReach + columnGap / 2 : columnGap;
}

/// The first column has all that wires lead to. The others fill up what room it has left, and then further columns.
/// Folding a box by hand moves none to another column.
Places packFeatures(std::vector<const BlockItem*> features) {
    const auto others = std::ranges::stable_partition(features, [](const BlockItem* item) {
        return (item->definition() != nullptr && item->definition()->alwaysOn) ||
               std::ranges::any_of(item->ports(), &BlockItem::Port::wire);
    });
    std::vector<std::vector<const BlockItem*>> columns{{features.begin(), others.begin()}};
    double height = -featureGap;
    for (const BlockItem* item : columns.front()) {
        height += featureGap + item->usualHeight();
    }
    const double tallest = std::max(height, featureColumnHeight);
    for (const BlockItem* item : others) {
        height += featureGap + item->usualHeight();
        if (height > tallest) {
            columns.emplace_back();
            height = item->usualHeight();
        }
        columns.back().push_back(item);
    }
    Places places;
    double left = 0;
    for (const std::vector<const BlockItem*>& column : columns) {
        left += left > 0 && std::ranges::any_of(column, &BlockItem::hasTextures) ? BlockItem::textureReach : 0;
        double top = 0;
        for (const BlockItem* item : column) {
            places[item->block()] = {left, top};
            top += item->size().height() + featureGap;
        }
        left += BlockItem::boxWidth + 2 * featureGap;
    }
    return places;
}

class Layout {
public:
    Layout(const std::vector<BlockItem*>& items, const Places& fixed) : m_items(items), m_fixed(fixed) {
        for (const BlockItem* item : items) {
            m_slots[item->block()] = {item, item->block().kind == DefinitionKind::Node ? 1U : 0U};
            if (const auto place = fixed.find(item->block()); place != fixed.end()) {
                m_obstacles.emplace_back(place->second, item->size());
            }
        }
    }

    Places run(const Material& material) {
        const std::vector<std::vector<Slot*>> columns = sortIntoColumns(material);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            index == 0 ? placeFeatures(columns[index]) : placeNodes(columns[index]);
        }
        return std::move(m_places);
    }

private:
    template <typename Visitor>
    void forEachSource(const BlockItem& item, Visitor visit) {
        for (const BlockItem::Port& port : item.ports()) {
            const auto source = port.wire() ? m_slots.find({DefinitionKind::Node, port.wire()->node}) : m_slots.end();
            if (source != m_slots.end()) {
                visit(source->second, port);
            }
        }
    }

    std::vector<std::vector<Slot*>> sortIntoColumns(const Material& material) {
        std::vector<std::string> nodes;
        std::ranges::transform(material.nodes, std::back_inserter(nodes),
                               [](const auto& entry) { return entry.first; });
        std::vector<std::string> order = walkUpstream(material, nodes).order;
        std::ranges::reverse(order);
        for (const std::string& id : order) {
            const Slot& slot = m_slots.at({DefinitionKind::Node, id});
            forEachSource(*slot.item, [column = slot.column](Slot& source, const BlockItem::Port&) {
                source.column = std::max(source.column, column + 1);
            });
        }
        std::vector<std::vector<Slot*>> columns;
        for (const BlockItem* item : m_items) {
            Slot& slot = m_slots.at(item->block());
            columns.resize(std::max(columns.size(), slot.column + 1));
            columns[slot.column].push_back(&slot);
        }
        return columns;
    }

    void placeFeatures(const std::vector<Slot*>& column) {
        // A feature that was moved keeps its room, so that the others stay where they are.
        std::vector<const BlockItem*> features;
        std::ranges::transform(column, std::back_inserter(features), &Slot::item);
        const Places packed = packFeatures(features);
        const bool hasTextures = std::ranges::any_of(
            features, [&](const BlockItem* item) { return item->hasTextures() && packed.at(item->block()).x() == 0; });
        for (const BlockItem* item : features) {
            const auto fixed = m_fixed.find(item->block());
            m_places[item->block()] =
                fixed != m_fixed.end() ? fixed->second : keepClear({packed.at(item->block()), item->size()});
            pullSources(*item, gapBefore(hasTextures));
        }
    }

    void placeNodes(const std::vector<Slot*>& column) {
        std::vector<Slot*> loose = column;
        std::erase_if(loose, [&](const Slot* slot) { return m_fixed.contains(slot->item->block()); });
        std::ranges::sort(loose, {}, [](const Slot* slot) {
            return std::tuple(slot->fed == 0, slot->wantedTop(),
                              slot->item->definition() ? slot->item->definition()->order : 0, slot->item->block());
        });
        std::vector<double> wanted;
        std::vector<double> heights;
        double right = std::numeric_limits<double>::infinity();
        for (const Slot* slot : loose) {
            const double below = wanted.empty() ? 0 : wanted.back() + heights.back() + rowGap;
            wanted.push_back(slot->fed == 0 ? below : slot->wantedTop());
            heights.push_back(slot->item->size().height());
            right = std::min(right, slot->rightmost);
        }
        const std::vector<double> tops = stack(wanted, heights);
        for (std::size_t index = 0; index < loose.size(); ++index) {
            const BlockItem& item = *loose[index]->item;
            const QRectF box(QPointF(right - item.size().width(), tops[index]), item.size());
            m_places[item.block()] = keepClear(box);
        }
        const bool hasTextures = std::ranges::any_of(column, &BlockItem::hasTextures, &Slot::item);
        double widest = 0;
        for (const Slot* slot : loose) {
            widest = std::max(widest, slot->item->size().width());
        }
        const double gap = gapBefore(hasTextures);
        for (const Slot* slot : column) {
            const auto place = m_fixed.find(slot->item->block());
            if (place != m_fixed.end()) {
                m_places[place->first] = place->second;
            }
            pullSources(*slot->item, gap + (place == m_fixed.end() ? widest - slot->item->size().width() : 0));
        }
    }

    QPointF keepClear(const QRectF& box) {
        return m_fixed.empty() ? box.topLeft()
                               : m_obstacles.emplace_back(box.translated(wayClear(box, m_obstacles))).topLeft();
    }

    void pullSources(const BlockItem& item, double gap) {
        const QPointF place = m_places.at(item.block());
        forEachSource(item, [&](Slot& source, const BlockItem::Port& port) {
            const BlockItem::Port* output = source.item->findPort(port.wire()->output, true);
            source.pull += place.y() + port.row.center().y() - (output == nullptr ? 0 : output->row.center().y());
            source.rightmost = source.fed++ == 0 ? place.x() - gap : std::min(source.rightmost, place.x() - gap);
        });
    }

    const std::vector<BlockItem*>& m_items;
    const Places& m_fixed;
    std::map<BlockId, Slot> m_slots;
    std::vector<QRectF> m_obstacles;
    Places m_places;
};

} // namespace

Places layOutGraph(const Material& material, const std::vector<BlockItem*>& items, const Places& fixed) {
    return Layout(items, fixed).run(material);
}

QPointF wayClear(const QRectF& box, const std::vector<QRectF>& obstacles) {
    const auto wayPast = [&](bool goesDown) {
        QRectF moved = box;
        const auto covers = [&](const QRectF& obstacle) {
            return obstacle.intersects(moved);
        };
        for (auto hit = std::ranges::find_if(obstacles, covers); hit != obstacles.end();
             hit = std::ranges::find_if(obstacles, covers)) {
            moved.moveTop(goesDown ? hit->bottom() + rowGap : hit->top() - rowGap - box.height());
        }
        return moved.top() - box.top();
    };
    const double down = wayPast(true);
    const double up = wayPast(false);
    return {0, std::round(down <= -up ? down : up)};
}

const BlockItem* neighbourOf(const BlockItem& from, const QPointF& direction, const std::vector<BlockItem*>& items) {
    constexpr double weightOfAside = 3;
    const BlockItem* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const BlockItem* item : items) {
        const QPointF way = item->box().center() - from.box().center();
        const double ahead = QPointF::dotProduct(way, direction);
        const double distance = ahead + weightOfAside * std::abs(QPointF::dotProduct(way, direction.transposed()));
        if (ahead > 0 && distance < least) {
            least = distance;
            nearest = item;
        }
    }
    return nearest;
}

Places alignBoxes(const std::vector<BlockItem*>& items, Alignment alignment) {
    // The boxes are thought of as a column. A row is a column, transposed.
    const bool isRow =
        alignment == Alignment::Top || alignment == Alignment::Bottom || alignment == Alignment::SpreadAcross;
    const auto boxOf = [&](const BlockItem* item) {
        return isRow ? QRectF(item->pos().transposed(), item->size().transposed()) : item->box();
    };
    std::vector<BlockItem*> sorted = items;
    std::ranges::sort(sorted, {}, [&](const BlockItem* item) { return std::tuple(boxOf(item).top(), item->block()); });
    QRectF all;
    double filled = 0;
    for (const BlockItem* item : sorted) {
        all |= boxOf(item);
        filled += boxOf(item).height();
    }
    const double evenGap =
        std::max((all.height() - filled) / std::max(static_cast<double>(sorted.size()) - 1, 1.0), rowGap);
    Places places;
    double next = all.top();
    for (const BlockItem* item : sorted) {
        QRectF box = boxOf(item);
        if (alignment == Alignment::SpreadAcross || alignment == Alignment::SpreadDown) {
            box.moveTop(std::exchange(next, next + box.height() + evenGap));
        } else {
            box.moveLeft(alignment == Alignment::Left || alignment == Alignment::Top ? all.left()
                                                                                     : all.right() - box.width());
            box.moveTop(std::max(box.top(), next));
            next = box.bottom() + (isRow ? columnGap / 2 : rowGap);
        }
        places[item->block()] = isRow ? box.topLeft().transposed() : box.topLeft();
    }
    return places;
}

} // namespace nacre
