// The graph's canvas: panning, zooming, and the menu that adds nodes.
#pragma once

#include "widgets/graph/graph_scene.h"

#include <QGraphicsView>

namespace nacre {

class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    GraphView(Document& document, TextureThumbnails& thumbnails);

    GraphScene& graph() { return m_scene; }
    void reveal(const std::optional<BlockId>& block);
    void zoomToFit();
    QSize sizeHint() const override;

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void panBy(const QPoint& pixels);

    Document& m_document;
    GraphScene m_scene;
    std::optional<QPoint> m_panFrom;
    bool m_fitting = true; ///< Until the artist takes over, the whole graph is kept in sight.
};

} // namespace nacre
