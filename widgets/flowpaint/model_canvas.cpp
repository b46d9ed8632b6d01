#include "widgets/flowpaint/model_canvas.h"

#include "core/stage/camera.h"
#include "widgets/viewport/viewport.h"

namespace nacre {
namespace {

/// A stroke follows the surface by a ray cast this often.
constexpr double stepPixels = 2;

} // namespace

ModelCanvas::ModelCanvas(FlowPainter& painter, const Viewport& viewport) : PaintCanvas(painter), m_viewport(viewport) {
    setAccessibleName(tr("Flow on the model"));
    connect(&viewport, &Viewport::pictureChanged, this, &ModelCanvas::followViewport);
}

void ModelCanvas::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        setFocus();
    }
    followViewport();
}

void ModelCanvas::followViewport() {
    const std::shared_ptr<const Scene> scene = m_viewport.preview().scene();
    const std::vector<Path>& materials = m_viewport.preview().materials();
    if (!flowPainter().painting() || materials.empty()) {
        return;
    }
    Subject subject{scene->mesh};
    for (const MeshPart& part : scene->mesh->parts) {
        if (materials[scene->materialIndexOf(part)] == flowPainter().document().current().file) {
            subject.paintedSlots.insert(part.materialSlot);
        }
    }
    if (subject != m_subject) {
        prepare(subject);
    }
    const Camera camera = placeCamera(m_viewport.view(), *scene->mesh);
    if (const glm::mat4 worldToClip = camera.projection * camera.worldToView; worldToClip != m_worldToClip) {
        m_eye = camera.eye;
        m_worldToClip = worldToClip;
        m_clipToWorld = glm::inverse(glm::dmat4(worldToClip));
        redrawMap();
    }
}

void ModelCanvas::prepare(const Subject& subject) {
    m_subject = subject;
    m_surface.reset();
    redrawMap();
    m_preparing.start([this, subject] {
        return [this, subject, surface = std::make_shared<const ModelSurface>(*subject.mesh, subject.paintedSlots)] {
            m_surface = subject == m_subject ? surface : nullptr;
            redrawMap();
        };
    });
}

std::optional<SurfaceHit> ModelCanvas::pick(QPointF position) const {
    if (!m_surface) {
        return std::nullopt;
    }
    const glm::dvec4 ahead =
        m_clipToWorld * glm::dvec4(2 * position.x() / width() - 1, 1 - 2 * position.y() / height(), 1, 1);
    return m_surface->pick({m_eye, glm::dvec3(ahead) / ahead.w - glm::dvec3(m_eye)});
}

glm::vec2 ModelCanvas::toScreen(const glm::vec3& point) const {
    const glm::vec4 clip = m_worldToClip * glm::vec4(point, 1);
    return (glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * glm::vec2(width(), height()) / 2.0F;
}

float ModelCanvas::brushRadius() const {
    return flowPainter().options().brush.radiusOn(*m_surface);
}

std::shared_ptr<const PaintSurface> ModelCanvas::surfaceAt(QPointF position) const {
    return pick(position) ? m_surface : nullptr;
}

void ModelCanvas::paintBetween(const Pointer& from, const Pointer& to) {
    // Further apart than this share of their distance from the eye, or than the brush is wide, hits are across a gap.
    constexpr float widestStepRadians = 0.01F;
    const int steps = std::max(1, qCeil(QLineF(from.position, to.position).length() / stepPixels));
    for (int step = 1; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const std::optional<SurfaceHit> hit = pick(from.position + (to.position - from.position) * share);
        if (!hit) {
            flowPainter().lift();
            continue;
        }
        const glm::vec3 position = hit->chart.position;
        const float widestStep = std::max(brushRadius(), widestStepRadians * glm::distance(m_eye, position));
        if (glm::distance(std::exchange(m_lastHit, position), position) > widestStep) {
            flowPainter().lift();
        }
        flowPainter().moveTo({position, hit->normal, glm::mix(from.pressure, to.pressure, share)});
    }
}

QPolygonF ModelCanvas::ringAt(QPointF position, const QPolygonF& circle) const {
    const std::optional<SurfaceHit> hit = pick(position);
    if (!hit) {
        return {};
    }
    const glm::vec3 tangent = glm::normalize(hit->chart.perUv[0]);
    const glm::mat2x3 axes = glm::mat2x3(tangent, glm::cross(hit->normal, tangent)) * brushRadius();
    QPolygonF ring;
    for (const QPointF& point : circle) {
        const glm::vec2 pixel = toScreen(hit->chart.position + axes * glm::vec2(point.x(), point.y()));
        ring.push_back({pixel.x, pixel.y});
    }
    return ring;
}

void ModelCanvas::drawMap(QPainter& painter, const FlowMap& map) {
    constexpr float probeRadians = 0.001F;
    if (!flowPainter().options().showsArrows) {
        return;
    }
    const glm::vec2 axisSigns = flowPainter().flow().axisSigns;
    for (const QPointF& place : arrowPlaces(rect())) {
        if (const std::optional<SurfaceHit> hit = pick(place)) {
            const Chart& chart = hit->chart;
            const float probe = probeRadians * glm::distance(m_eye, chart.position);
            const auto screenStep = [&](const glm::vec3& perUv) {
                const float stepInUv = probe / glm::length(perUv);
                return (toScreen(chart.position + perUv * stepInUv) - toScreen(chart.position)) / stepInUv;
            };
            const glm::mat2 pixelsPerUv(screenStep(chart.perUv[0]), screenStep(chart.perUv[1]));
            drawArrow(painter, place, redirect(pixelsPerUv, map.velocityAt(chart.uv) * axisSigns));
        }
    }
}

} // namespace nacre
