#include "widgets/viewport/playback.h"

#include <chrono>
#include <cmath>
#include <utility>

namespace nacre {

Playback::Playback() {
    constexpr std::chrono::milliseconds tickInterval(16);
    constexpr double secondsPerNanosecond = 1e-9;
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(tickInterval);
    connect(&m_ticks, &QTimer::timeout, this, [this] {
        const double elapsedSeconds = static_cast<double>(m_sinceTick.nsecsElapsed()) * secondsPerNanosecond;
        m_sinceTick.start();
        m_phase = std::fmod(m_phase + elapsedSeconds / m_periodSeconds, 1);
        Q_EMIT advanced();
    });
}

void Playback::setPeriod(double seconds) {
    const double previous = std::exchange(m_periodSeconds, seconds);
    if (previous != seconds) {
        setPlaying(m_playing || previous == 0);
    }
}

void Playback::setPlaying(bool playing) {
    m_playing = playing && m_periodSeconds > 0;
    runOrHold();
    Q_EMIT changed();
}

void Playback::setWatched(bool watched) {
    m_watched = watched;
    runOrHold();
}

void Playback::scrubTo(double phase) {
    m_phase = phase;
    Q_EMIT advanced();
    setPlaying(false);
}

void Playback::runOrHold() {
    if (!m_playing || !m_watched) {
        m_ticks.stop();
    } else if (!m_ticks.isActive()) {
        m_sinceTick.start();
        m_ticks.start();
    }
}

} // namespace nacre
