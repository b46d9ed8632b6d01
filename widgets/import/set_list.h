// The texture sets of an import, each with a tick, a picture and a line about it.
#pragma once

#include "core/interchange/texture_set.h"

#include <QListWidget>

namespace nacre {

class TextureThumbnails;

/// Whether a guess of the set rests on so little that the artist should look at it.
bool needsALook(const TextureSet& set);

class SetList : public QListWidget {
    Q_OBJECT

public:
    /// `sets` outlives the list, which ticks and unticks them in place.
    SetList(std::vector<TextureSet>& sets, TextureThumbnails& thumbnails);

    /// After any change to the sets.
    void refresh();
    void setAllTicked(bool ticked);
    /// In the viewport.
    QRect tickRect(int row) const;

Q_SIGNALS:
    void ticksChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void toggle(int row);

    std::vector<TextureSet>& m_sets;
};

} // namespace nacre
