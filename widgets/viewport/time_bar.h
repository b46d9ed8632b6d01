// The strip under the viewport: play, pause and scrub. It shows itself while the material moves.
#pragma once

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace nacre {

class Playback;

class TimeBar : public QWidget {
    Q_OBJECT

public:
    explicit TimeBar(Playback& playback);

private:
    void showState();
    void showTime();

    const Playback& m_playback;
    QToolButton* m_play;
    QSlider* m_scrubber;
    QLabel* m_time;
};

} // namespace nacre
