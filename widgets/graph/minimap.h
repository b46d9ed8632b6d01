// The whole graph in small, with the part that is in sight. A press looks there.
#pragma once

#include "widgets/graph/graph_scene.h"

#include <QWidget>

namespace nacre {

class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(const GraphScene& scene, QWidget* parent);

    /// In the scene's coordinates. While that holds the whole graph, the map hides.
    void setSight(const QRectF& sight);

Q_SIGNALS:
    void centerWanted(const QPointF& position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QTransform sceneToMap() const;
    QPixmap drawGraph() const;

    const GraphScene& m_scene;
    QRectF m_bounds;
    QRectF m_sight;
    QPixmap m_graph; ///< Null when it is out of date.
};

} // namespace nacre
