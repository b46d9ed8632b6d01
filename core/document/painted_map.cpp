#include "core/document/painted_map.h"

#include "core/flow/flow_file.h"

#include <QScopeGuard>

namespace nacre {
namespace {

FlowMap mapUnder(const UnsavedStrokes& strokes) {
    try {
        FlowMap map = loadFlowMap(strokes.file);
        return map.size() == strokes.size ? map : FlowMap(strokes.size);
    } catch (const Error&) {
        return FlowMap(strokes.size);
    }
}

} // namespace

PaintedMap::PaintedMap(Path file)
    : m_file(std::move(file)), m_stamp(stampOf(m_file)), m_map(loadFlowMap(m_file)), m_saved(m_map) {}

PaintedMap::PaintedMap(const UnsavedStrokes& strokes)
    : m_file(strokes.file), m_stamp(strokes.stamp), m_map(mapUnder(strokes)), m_saved(m_map) {}

UnsavedStrokes PaintedMap::unsavedStrokes() const {
    UnsavedStrokes strokes{m_file, m_stamp, m_map.size()};
    for (int index = 0; index < m_map.grid().count(); ++index) {
        if (m_map.tile(index) != m_saved.tile(index)) {
            strokes.tiles.emplace_hint(strokes.tiles.end(), index, m_map.tile(index));
        }
    }
    return strokes;
}

bool PaintedMap::changedOnDisk() const {
    return !saving() && stampOf(m_file) != m_stamp;
}

void PaintedMap::beginSaving(std::function<void()> done) {
    finishSaving();
    m_writing = std::async(std::launch::async, [map = m_map, file = m_file, done = std::move(done)] {
        const auto tell = qScopeGuard(done);
        saveFlowMap(map, file);
        return std::pair(map, stampOf(file));
    });
}

void PaintedMap::finishSaving() {
    if (saving()) {
        std::tie(m_saved, m_stamp) = m_writing.get();
    }
}

} // namespace nacre
