#include "core/preview/node_thumbnailer.h"

#include "core/bake/baked_file.h"

namespace nacre {
namespace {

/// Each picture is a program of its own, and one of more calls than this takes seconds to compile.
constexpr std::size_t mostOperations = 200;

} // namespace

NodeThumbnailer::NodeThumbnailer() = default;

NodeThumbnailer::~NodeThumbnailer() {
    m_job.runAndWait([this] { m_prober.reset(); });
}

void NodeThumbnailer::setSubject(Subject subject) {
    m_subject = std::make_shared<const Subject>(std::move(subject));
    m_fresh.clear();
}

void NodeThumbnailer::request(const std::set<std::string>& nodes) {
    // Those that wait keep their turn, so that each is drawn now and then during a drag.
    std::erase_if(m_queue, [&](const std::string& node) { return !nodes.contains(node); });
    for (const std::string& node : nodes) {
        if (!m_fresh.contains(node) && std::ranges::count(m_queue, node) == 0) {
            m_queue.push_back(node);
        }
    }
    startNext();
}

void NodeThumbnailer::startNext() {
    if (m_job.busy() || m_queue.empty() || !m_subject) {
        return;
    }
    const std::string node = m_queue.front();
    m_queue.pop_front();
    m_fresh.insert(node);
    m_job.start([this, node, subject = m_subject, last = m_drawn[node]]() -> Delivery {
        return [this, node, subject, last, drawing = draw(*subject, node, last)] {
            const bool isNew = drawing.fingerprint == 0 || drawing.fingerprint != last;
            if (isNew && subject->file == m_subject->file) {
                m_drawn[node] = drawing.fingerprint;
                Q_EMIT ready(node, drawing.picture, drawing.problem);
            }
            startNext();
        };
    });
}

NodeThumbnailer::Drawing NodeThumbnailer::draw(const Subject& subject, const std::string& node,
                                               std::uint64_t lastFingerprint) {
    Drawing drawing;
    try {
        const Probe probe(subject.resolved, *subject.schema, subject.file, {node});
        drawing.fingerprint = probe.fingerprint();
        if (drawing.fingerprint != lastFingerprint && probe.graph.operations.size() <= mostOperations) {
            m_prober = m_prober ? std::move(m_prober) : std::make_unique<Prober>(2 * side);
            const bool needsShape = probe.reads[static_cast<std::size_t>(Varying::Geometry)];
            drawing.picture = toPicture(m_prober->draw(probe, side, needsShape ? "sphere" : "plane"),
                                        QImage::Format_ARGB32_Premultiplied);
        }
    } catch (const Error& error) {
        // With no fingerprint, the node is muted or invalid, and validation says so.
        drawing.problem = drawing.fingerprint == 0 ? std::nullopt : std::optional(error.diagnostic());
    }
    return drawing;
}

} // namespace nacre
