// A clear sheet over the viewport's picture, through which the model is painted.
#pragma once

#include "core/flow/model_surface.h"
#include "core/jobs/latest_job.h"
#include "widgets/flowpaint/paint_canvas.h"

namespace nacre {

class Viewport;

class ModelCanvas : public PaintCanvas {
    Q_OBJECT

public:
    ModelCanvas(FlowPainter& painter, const Viewport& viewport);

    /// Whether a mesh is being made ready for ray casts.
    bool busy() const { return m_preparing.busy(); }

protected:
    std::shared_ptr<const PaintSurface> surfaceAt(QPointF position) const override;
    void paintBetween(const Pointer& from, const Pointer& to) override;
    QPolygonF ringAt(QPointF position, const QPolygonF& circle) const override;
    void drawMap(QPainter& painter, const FlowMap& map) override;

    void showEvent(QShowEvent* event) override;

private:
    struct Subject {
        std::shared_ptr<const Mesh> mesh;
        std::set<std::uint32_t> paintedSlots;

        bool operator==(const Subject&) const = default;
    };

    void followViewport();
    void prepare(const Subject& subject);
    std::optional<SurfaceHit> pick(QPointF position) const;
    glm::vec2 toScreen(const glm::vec3& point) const;
    float brushRadius() const;

    const Viewport& m_viewport;
    Subject m_subject;
    std::shared_ptr<const ModelSurface> m_surface; ///< Of m_subject. Null until it is ready.
    glm::vec3 m_eye{0};
    glm::mat4 m_worldToClip{1};
    glm::dmat4 m_clipToWorld{1};
    glm::vec3 m_lastHit{0};
    LatestJob m_preparing;
};

} // namespace nacre
