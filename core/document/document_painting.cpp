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
    PaintStep(Document& document, std::shared_ptr<PaintedMap> painted, FlowTiles before, Gesture gesture)
        : QUndoCommand(Document::tr("Paint Flow")), m_document(document), m_painted(std::move(painted)),
          m_before(std::move(before)), m_gesture(gesture) {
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
        const bool wasModified = m_painted->isModified();
        m_painted->map().exchange(tiles);
        Q_EMIT m_document.flowPainted();
        if (m_painted->isModified() != wasModified) {
            Q_EMIT m_document.modifiedChanged();
        }
    }

    Document& m_document;
    std::shared_ptr<PaintedMap> m_painted;
    FlowTiles m_before;
    FlowTiles m_after;
    Gesture m_gesture;
};

const FlowMap* Document::flowMapOf(const Path& material) const {
    const std::shared_ptr<PaintedMap> painted = paintedMapOf(material);
    return painted ? &painted->map() : nullptr;
}

void Document::createFlowMap(const FlowMap& map) {
    const Path file = freePath(Path(m_current.file).replace_extension().concat("-flow"), ".png");
    saveFlowMap(map, file);
    TextureInput texture = readFlowSettings(m_current.resolved, schema()).map.value_or(TextureInput{});
    texture.file = file;
    useFlowMap(texture);
}

void Document::openFlowMap(const TextureInput& texture) {
    if (m_paintedMaps.contains(texture.file) || canPaintInPlace(texture.file, m_project.folder)) {
        useFlowMap(texture);
    } else {
        createFlowMap(loadFlowMap(texture.file));
    }
}

void Document::paintFlow(const std::function<FlowTiles(FlowMap&)>& paint, Gesture gesture) {
    const std::shared_ptr<PaintedMap> painted = paintedMapOf(m_current.file);
    if (FlowTiles replaced = painted ? paint(painted->map()) : FlowTiles(); !replaced.empty()) {
        History& history = historyOf(m_current.file);
        history.paintedMaps.insert(painted);
        history.stack.push(new PaintStep(*this, painted, std::move(replaced), gesture));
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

void Document::useFlowMap(const TextureInput& texture) {
    if (!m_paintedMaps.contains(texture.file)) {
        m_paintedMaps.emplace(texture.file, std::make_shared<PaintedMap>(texture.file));
    }
    edit(tr("Set Up Flow Map"), [&](MaterialEditor& editor) {
        const FlowSettings flow = readFlowSettings(editor.resolved(), schema());
        if (flow.map != readPlainly(texture)) {
            editor.setInput(flowInput("map"), readPlainly(texture));
        }
        editor.setEnabled(flowFeature, true);
    });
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

void Document::closeAbandonedMaps() {
    std::erase_if(m_paintedMaps, [&](const auto& entry) {
        return std::ranges::none_of(
            m_histories, [&](const auto& history) { return history.second->paintedMaps.contains(entry.second); });
    });
}

} // namespace nacre
