// One guess of a texture set, with the controls that change it.
#pragma once

#include "core/interchange/texture_set.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace nacre {

class ElidedLabel;
class SegmentedControl;
class TextureThumbnails;

class MapRow : public QWidget {
    Q_OBJECT

public:
    MapRow(const MapGuess& map, TextureThumbnails& thumbnails);

    /// Another state of the same image.
    void setMap(const MapGuess& map);

Q_SIGNALS:
    void roleChosen(std::optional<nacre::MapRole> role);
    void channelChosen(nacre::Channel channel);
    void handednessChosen(bool isGreenDown);
    void furtherUseWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showRemark();

    MapGuess m_map;
    TextureThumbnails& m_thumbnails;
    ElidedLabel* m_name;
    ElidedLabel* m_remark;
    QComboBox* m_role;
    SegmentedControl* m_channel;
    SegmentedControl* m_handedness;
    QToolButton* m_further;
};

} // namespace nacre
