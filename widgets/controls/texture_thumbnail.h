// Small pictures of image files, made in the background and shared by the panel and the graph.
#pragma once

#include "core/material/material.h"

#include <QObject>
#include <QPixmap>

namespace nacre {

class TextureThumbnails : public QObject {
    Q_OBJECT

public:
    struct Thumbnail {
        QPixmap picture; ///< Null until it is ready, and if it failed.
        QSize imageSize;
        bool failed = false;
    };

    /// What there is so far. The first call for a file starts the work, and `ready` follows.
    Thumbnail find(const TextureInput& texture);

    /// With rounded corners; a placeholder where there is no picture.
    static void paint(QPainter& painter, const QRectF& area, const Thumbnail& thumbnail);

Q_SIGNALS:
    void ready();

private:
    struct Entry {
        std::filesystem::file_time_type modified;
        Thumbnail thumbnail;
    };

    std::map<std::pair<Path, std::optional<Channel>>, Entry> m_entries;
};

} // namespace nacre
