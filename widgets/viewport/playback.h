// The viewport's clock, which runs round one period of an animated material.
#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace nacre {

class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Zero for a still material. One that begins to move plays by itself.
    void setPeriod(double seconds);
    double periodSeconds() const { return m_periodSeconds; }

    void setPlaying(bool playing);
    bool playing() const { return m_playing; }
    /// Holds the clock while nobody can see the picture.
    void setWatched(bool watched);

    /// Pauses. A phase is a share of the period.
    void scrubTo(double phase);
    double phase() const { return m_phase; }
    double seconds() const { return m_phase * m_periodSeconds; }

Q_SIGNALS:
    /// By playing or by scrubbing.
    void advanced();
    /// The period, or whether it plays.
    void changed();

private:
    void runOrHold();

    double m_periodSeconds = 0;
    double m_phase = 0;
    bool m_playing = false;
    bool m_watched = false;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
};

} // namespace nacre
