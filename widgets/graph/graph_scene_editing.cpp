// The part of GraphScene that changes the material.
#include "widgets/graph/graph_scene.h"
#include "widgets/theme/text.h"

namespace nacre {

Material GraphScene::placedMaterial() const {
    Material placed = material();
    for (auto& [id, node] : placed.nodes) {
        node.position = toStored(m_blocks.at({DefinitionKind::Node, id})->pos());
    }
    return placed;
}

std::vector<Path> GraphScene::instancesThatUse(const std::set<std::string>& nodes) const {
    std::vector<Path> instances;
    for (const Path& file : m_document.descendantsOf(m_document.current().file)) {
        const Material& own = m_document.project().own(file);
        const auto overrides = [&](const auto& node) {
            return nodes.contains(node.first) &&
                   (!node.second.inputs.empty() || node.second.enabled || !node.second.type.empty());
        };
        const auto isWired = [&](const Link& link) {
            return nodes.contains(link.source.node);
        };
        if (std::ranges::any_of(own.nodes, overrides) || std::ranges::any_of(linksOf(own), isWired)) {
            instances.push_back(file);
        }
    }
    return instances;
}

std::optional<QString> GraphScene::instanceThatUses(const std::set<std::string>& nodes) const {
    const std::vector<Path> instances = instancesThatUse(nodes);
    return instances.empty() ? std::nullopt : std::optional(toQt(m_document.project().nameOf(instances.front())));
}

void GraphScene::editInPlace(const QString& label, const std::function<void(MaterialEditor&)>& change,
                             Gesture gesture) {
    try {
        m_document.edit(
            label,
            [&](MaterialEditor& editor) {
                const Material before = editor.resolved();
                change(editor);
                const Material after = editor.resolved();
                for (const auto& [id, node] : after == before ? Material().nodes : after.nodes) {
                    if (const BlockItem* item = itemOf({DefinitionKind::Node, id}); item != nullptr && !node.position) {
                        editor.move(item->block(), toStored(item->pos()));
                    }
                }
            },
            gesture);
    } catch (const Error& error) {
        Q_EMIT refused(toQt(describe(error.diagnostic())));
    }
}

void GraphScene::lay(const Link& link, const std::optional<InputAddress>& takenFrom) {
    editInPlace(tr("Connect"), [&](MaterialEditor& editor) {
        if (takenFrom) {
            editor.disconnect(*takenFrom);
        }
        editor.setInput(link.target, link.source);
    });
}

void GraphScene::removeWire(const InputAddress& target) {
    editInPlace(tr("Disconnect"), [&](MaterialEditor& editor) { editor.disconnect(target); });
}

void GraphScene::editAndMakeRoom(const QString& label, const std::function<GraphSelection(MaterialEditor&)>& add) {
    const Gesture gesture = newGesture();
    GraphSelection added;
    editInPlace(label, [&](MaterialEditor& editor) { added = add(editor); }, gesture);
    Places places;
    QRectF area;
    std::vector<QRectF> others;
    for (const BlockItem* item : m_blocksInOrder) {
        if (added.blocks.contains(item->block())) {
            places[item->block()] = item->pos();
            area |= item->isDot() ? QRectF() : item->footprint();
        } else {
            others.push_back(item->footprint());
        }
    }
    if (places.empty()) {
        return;
    }
    for (const auto& [id, frame] : m_frames) {
        others.push_back(added.frames.contains(id) ? QRectF() : frame->heading());
    }
    const QPointF way = wayClear(area, others);
    const auto moveClear = [&](MaterialEditor& editor) {
        for (const auto& [block, place] : places) {
            editor.move(block, toStored(place + way));
        }
        for (const std::string& id : added.frames) {
            GraphFrame frame = editor.resolved().frames.at(id);
            frame.position += toStored(way);
            editor.setFrame(id, frame);
        }
    };
    m_document.edit(label, moveClear, gesture);
    select(added);
}

} // namespace nacre
