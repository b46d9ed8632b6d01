#include "widgets/graph/node_pictures.h"

namespace nacre {
namespace {

/// Leaves the viewport the first turn, and keeps a drag or a pan from asking at every step.
constexpr int pauseMilliseconds = 120;

} // namespace

NodePictures::NodePictures(GraphScene& scene) : m_scene(scene) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &NodePictures::request);
    connect(&m_thumbnailer, &NodeThumbnailer::ready, this, &NodePictures::show);
    connect(&scene, &GraphScene::synchronized, this, [this](ChangeKind kind) {
        if (kind == ChangeKind::Layout) {
            setSight(m_sight);
            return;
        }
        outdate();
        const auto isGone = [&](const auto& entry) {
            return entry.second.file != m_scene.document().current().file ||
                   !m_scene.material().nodes.contains(entry.first);
        };
        if (std::erase_if(m_problems, isGone) > 0) {
            Q_EMIT problemsChanged();
        }
    });
}

void NodePictures::setSight(const QRectF& sight) {
    m_sight = sight;
    if (!m_pause.isActive()) {
        m_pause.start();
    }
}

void NodePictures::outdate() {
    m_outdated = true;
    setSight(m_sight);
}

Diagnostics NodePictures::problems() const {
    Diagnostics all;
    for (const auto& [node, problem] : m_problems) {
        appendNew(all, {problem});
    }
    return all;
}

void NodePictures::request() {
    const bool outdated = std::exchange(m_outdated, false);
    if (const Document& document = m_scene.document(); outdated) {
        m_thumbnailer.setSubject({document.project().schema, document.current().file, m_scene.material()});
    }
    std::set<std::string> wanted;
    for (const BlockItem* item : m_scene.blocks()) {
        const std::string& id = item->block().id;
        // A problem is looked at again wherever its node is, so that none stays after it was mended.
        const bool hasProblem = item->block().kind == DefinitionKind::Node && m_problems.contains(id);
        if (hasProblem || (item->wantsPicture() && m_sight.intersects(item->box()))) {
            wanted.insert(id);
        }
        if (outdated && item->picture().isNull()) {
            m_thumbnailer.forget(id);
        }
    }
    m_thumbnailer.request(wanted);
}

void NodePictures::show(const std::string& node, const QImage& picture, const std::optional<Diagnostic>& problem) {
    BlockItem* item = m_scene.itemOf({DefinitionKind::Node, node});
    if (item == nullptr) {
        return;
    }
    item->setPicture(picture);
    if (m_problems.erase(node) > 0 || problem) {
        if (problem) {
            m_problems.emplace(node, *problem);
        }
        Q_EMIT problemsChanged();
    }
}

} // namespace nacre
