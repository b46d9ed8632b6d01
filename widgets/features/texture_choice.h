// The ways in which an image gets onto an input: chosen, dropped, found again, or dragged from another slot.
#pragma once

#include "widgets/features/input_site.h"

#include <QMimeData>

namespace nacre {

/// Keeps the settings of a texture that is there. A packed map's channel is guessed from the name. So is a normal
/// map's green, which is put right from its pixels once those have been read in the background.
void setImage(const InputSite& site, const Path& file);
void browseForImage(const InputSite& site, QWidget& parent);
/// Asks where the texture's file has gone, and changes nothing else about it.
void locateImage(const InputSite& site, QWidget& parent);

/// What a drag from a slot carries.
class DraggedTexture : public QMimeData {
    Q_OBJECT

public:
    /// `origin` holds a texture.
    explicit DraggedTexture(const InputSite& origin);

    const InputAddress& origin() const { return m_origin; }
    /// With all its settings between inputs of one type, and else just the file.
    void copyTo(const InputSite& site) const;

private:
    InputAddress m_origin;
    ValueType m_type;
    TextureInput m_texture;
};

bool canDrop(const QMimeData& dragged, const InputSite& site);
void drop(const QMimeData& dragged, const InputSite& site);

} // namespace nacre
