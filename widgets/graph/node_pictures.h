// Keeps the pictures on the nodes that are in sight up to date.
#pragma once

#include "core/preview/node_thumbnailer.h"
#include "widgets/graph/graph_scene.h"

#include <QTimer>

namespace nacre {

class NodePictures : public QObject {
    Q_OBJECT

public:
    explicit NodePictures(GraphScene& scene);

    /// In the scene's coordinates. Empty while no picture could be seen.
    void setSight(const QRectF& sight);
    /// The material, or one of its textures, has changed.
    void outdate();

    bool busy() const { return m_pause.isActive() || m_thumbnailer.busy(); }
    /// Of nodes that cannot be drawn, be they wired to a feature or not.
    Diagnostics problems() const;

Q_SIGNALS:
    void problemsChanged();

private:
    void request();
    void show(const std::string& node, const QImage& picture, const std::optional<Diagnostic>& problem);

    GraphScene& m_scene;
    NodeThumbnailer m_thumbnailer;
    QTimer m_pause;
    QRectF m_sight;
    bool m_outdated = true;
    std::map<std::string, Diagnostic> m_problems; ///< By the node whose picture met it.
};

} // namespace nacre
