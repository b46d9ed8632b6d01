// The graph's canvas: it pans and zooms, and turns the mouse and the keys into drags and commands.
#pragma once

#include "widgets/graph/graph_actions.h"
#include "widgets/graph/node_pictures.h"

#include <QGraphicsView>

namespace nacre {

class Minimap;

class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    GraphView(Document& document, TextureThumbnails& thumbnails);
    ~GraphView() override;

    GraphScene& graph() { return m_scene; }
    GraphActions& commands() { return m_actions; }
    NodePictures& pictures() { return m_pictures; }

    void reveal(const std::optional<BlockId>& block);
    void zoomToFit();
    /// With nothing selected, to everything.
    void zoomToSelection();
    void keepSelectionInSight();

    /// These use the scene's coordinates. Where the pointer is, or else the middle of the view.
    QPointF pointer() const;
    /// Null where a box covers it.
    const DrawnWire* wireAt(const QPointF& position) const;
    /// By its heading or its corner.
    FrameItem* frameAt(const QPointF& position) const;

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    double zoom() const { return transform().m11(); }
    QRectF sight() const { return mapToScene(viewport()->rect()).boundingRect(); }
    void zoomTo(const QRectF& area);
    void panBy(const QPoint& pixels);
    void reportSight();
    void pressLeft(QMouseEvent* event);
    void showPointerShape(const QPointF& position);
    std::unique_ptr<GraphDrag> takeDrag();
    void paintHint(QPainter& painter) const;

    GraphScene m_scene;
    GraphActions m_actions;
    NodePictures m_pictures;
    Minimap* m_minimap;
    std::unique_ptr<GraphDrag> m_drag;
    GraphDrag::Hint m_hint;
    std::optional<QPoint> m_pressedAt; ///< Until the pointer has really moved.
    std::optional<QPoint> m_panFrom;
    std::optional<QPoint> m_pointer;
    bool m_fitting = true; ///< Until the artist takes over, the whole graph is kept in sight.
};

} // namespace nacre
