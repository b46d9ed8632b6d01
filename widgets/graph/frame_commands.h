// Makes frames around boxes, and edits their text and colour.
#pragma once

#include "widgets/graph/graph_scene.h"

#include <QCoreApplication>

class QGraphicsView;
class QMenu;

namespace nacre {

class FrameCommands {
    Q_DECLARE_TR_FUNCTIONS(FrameCommands)

public:
    FrameCommands(GraphScene& scene, QGraphicsView& view) : m_scene(scene), m_view(view) {}

    /// Around the selection; with none, at `position`. Its title is then typed.
    void frameSelection(const QPointF& position);
    /// In a popup over its heading.
    void editText(const std::string& id);
    void addToMenu(QMenu& menu, const std::string& id);

    /// `frame` with its heading above `contents`, and its margin around them.
    GraphFrame fitted(GraphFrame frame, const QRectF& contents) const;

private:
    void setText(const std::string& id, const std::string& text);
    void change(const QString& label, const std::string& id, const std::function<void(GraphFrame&)>& alter);

    GraphScene& m_scene;
    QGraphicsView& m_view;
};

} // namespace nacre
