// A titled area behind the boxes of the graph, with a comment.
#pragma once

#include "core/material/material.h"

#include <QFont>
#include <QGraphicsItem>

namespace nacre {

/// Only its heading and its corner take the mouse, so that boxes can be selected within it.
class FrameItem : public QGraphicsItem {
public:
    enum { Type = UserType + 2 };

    static constexpr double margin = 16;
    static constexpr QSizeF leastSize{120, 70};

    FrameItem(std::string id, const QFont& font);

    void present(const GraphFrame& frame);

    const std::string& id() const { return m_id; }
    /// Where it stands now.
    GraphFrame frame() const;
    QColor color() const;
    /// How much of the top `text` takes, in a frame of that width.
    static double headingHeight(const std::string& text, double width, const QFont& font);

    /// These use the scene's coordinates.
    QRectF box() const { return area().translated(pos()); }
    QRectF heading() const { return {pos(), QSizeF(m_frame.size.x, m_headingHeight)}; }
    QRectF grip() const;

    int type() const override { return Type; }
    QRectF boundingRect() const override { return area().adjusted(-1, -1, 1, 1); }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF area() const { return {0, 0, m_frame.size.x, m_frame.size.y}; }

    std::string m_id;
    QFont m_font;
    GraphFrame m_frame;
    double m_headingHeight = 0;
};

} // namespace nacre
