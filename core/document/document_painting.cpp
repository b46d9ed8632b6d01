// The part of Document that opens, paints and saves flow maps.
#include "core/base/files.h"
#include "core/document/document.h"
#include "core/document/painted_map.h"
#include "core/flow/flow_file.h"
#include "core/flow/flow_settings.h"

namespace nacre {

/// Holds only the tiles that a stroke replaced, before and after.
class Document::PaintStep final : public QUndoCommand {
public:
    /// The map has been painted already.
    PaintStep(Document& document, History& history, std::shared_ptr<PaintedMap> painted, FlowTiles before,
              Gesture gesture)
        : QUndoCommand(Document::tr("Paint Flow")), m_document(document), m_history(history),
          m_painted(std::move(painted)), m_before(std::move(before)), m_gesture(gesture) {
        for (const auto& [index, tile] : m_before) {
            m_after.emplace(index, m_painted->map().tile(index));
        }
    }

    void undo() override { put(m_before); }
    void redo() override { put(m_after); }
    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand* next) override {
        const auto& later = *static_cast<const PaintStep*>(next);
        m_before.insert(later.m_before.begin(), later.m_before.end());
        for (const auto& [index, tile] : later.m_after) {
            m_after[index] = tile;
        }
        return true;
    }

private:
    void put(const FlowTiles& tiles) {
        m_painted->map().exchange(tiles);
        m_history.strokedMaps.insert(m_painted.get());
        Q_EMIT m_document.flowPainted();
        m_document.noteModified();
    }

    Document& m_document;
    History& m_history;
    std::shared_ptr<PaintedMap> m_painted;
    FlowTiles m_before;
    FlowTiles m_after;
    Gesture m_gesture;
};

const FlowMap* Document::flowMapOf(const Path& material) const {
    const std::shared_ptr<PaintedMap> painted = paintedMapOf(material);
    return painted ? &painted->map() : nullptr;
}

Job Document::createFlowMap(const FlowMap& map) {
    TextureInput texture = readFlowSettings(m_current.resolved, schema()).map.value_or(TextureInput{});
    texture.file = freeFlowMapPath();
    return [this, map, texture, material = m_current.file] {
        saveFlowMap(map, texture.file);
        return [this, texture, material, loaded = std::make_shared<PaintedMap>(texture.file)] {
            useFlowMap(material, texture, loaded);
        };
    };
}

Job Document::openFlowMap(const TextureInput& texture) {
    const auto open = m_paintedMaps.find(texture.file);
    return [this, texture, material = m_current.file, folder = m_project.folder, copy = freeFlowMapPath(),
            known = open == m_paintedMaps.end() ? nullptr : open->second] {
        TextureInput painted = texture;
        if (!known && !canPaintInPlace(texture.file, folder)) {
            saveFlowMap(loadFlowMap(texture.file), copy);
            painted.file = copy;
        }
        return [this, painted, material, loaded = known ? known : std::make_shared<PaintedMap>(painted.file)] {
            useFlowMap(material, painted, loaded);
        };
    };
}

void Document::paintFlow(const std::function<FlowTiles(FlowMap&)>& paint, Gesture gesture) {
    const std::shared_ptr<PaintedMap> painted = paintedMapOf(m_current.file);
    if (FlowTiles replaced = painted ? paint(painted->map()) : FlowTiles(); !replaced.empty()) {
        History& history = historyOf(m_current.file);
        history.paintedMaps.insert(painted);
        history.stack.push(new PaintStep(*this, history, painted, std::move(replaced), gesture));
    }
}

bool Document::hasUnsavedPaint(const Path& material) const {
    return !unsavedMapsOf(material).empty();
}

void Document::closeOutdatedFlowMaps() {
    const auto closed = std::erase_if(
        m_paintedMaps, [](auto& entry) { return !entry.second->isModified() && entry.second->changedOnDisk(); });
    if (closed > 0) {
        Q_EMIT flowPainted();
    }
}

Path Document::freeFlowMapPath() const {
    return freePath(Path(m_current.file).replace_extension().concat("-flow"), ".png");
}

void Document::useFlowMap(const Path& material, const TextureInput& texture,
                          const std::shared_ptr<PaintedMap>& loaded) {
    if (material != m_current.file) {
        return;
    }
    m_paintedMaps.emplace(texture.file, loaded);
    edit(tr("Set Up Flow Map"), [&](MaterialEditor& editor) {
        const FlowSettings flow = readFlowSettings(editor.resolved(), schema());
        if (flow.map != readPlainly(texture)) {
            editor.setInput(flowInput("map"), readPlainly(texture));
        }
        editor.setEnabled(flowFeature, true);
    });
}

void Document::recoverStrokes(History& history, const UnsavedStrokes& strokes) {
    std::shared_ptr<PaintedMap>& painted = m_paintedMaps[strokes.file];
    if (!painted || !painted->isModified()) {
        painted = std::make_shared<PaintedMap>(strokes);
    } else if (painted->map().size() != strokes.size) {
        // It has been replaced and painted on since, and the old strokes fit nowhere.
        return;
    }
    history.paintedMaps.insert(painted);
    auto* step = new PaintStep(*this, history, painted, painted->map().exchange(strokes.tiles), noGesture);
    step->setText(tr("Recover Unsaved Strokes"));
    history.stack.push(step);
}

std::shared_ptr<PaintedMap> Document::paintedMapOf(const Path& material) const {
    if (m_paintedMaps.empty() || !m_project.members.contains(material)) {
        return nullptr;
    }
    try {
        const std::optional<TextureInput> texture = readFlowSettings(m_project.resolved(material), schema()).map;
        const bool isOpen = texture && isReadPlainly(*texture) && m_paintedMaps.contains(texture->file);
        return isOpen ? m_paintedMaps.at(texture->file) : nullptr;
    } catch (const Error&) {
        // The analysis reports why the material cannot be read.
        return nullptr;
    }
}

std::vector<PaintedMap*> Document::unsavedMapsOf(const Path& material) const {
    std::vector<PaintedMap*> unsaved;
    const auto history = m_histories.find(material);
    for (const auto& [file, painted] : m_paintedMaps) {
        if (history != m_histories.end() && history->second->paintedMaps.contains(painted) && painted->isModified()) {
            unsaved.push_back(painted.get());
        }
    }
    return unsaved;
}

void Document::discardStrokes(const History& history) {
    for (const std::shared_ptr<PaintedMap>& painted : history.paintedMaps) {
        const bool isOwnWork = std::ranges::all_of(m_histories, [&](const auto& other) {
            return other.second.get() == &history || !other.second->strokedMaps.contains(painted.get());
        });
        if (isOwnWork && !painted->saving()) {
            painted->discardStrokes();
        }
    }
}

void Document::closeAbandonedMaps() {
    std::erase_if(m_paintedMaps, [&](const auto& entry) {
        return std::ranges::none_of(
            m_histories, [&](const auto& history) { return history.second->paintedMaps.contains(entry.second); });
    });
}

} // namespace nacre
