// Measures how long the window's thread is kept from its events.
#pragma once

#include "tests/benchmarks/bench.h"
#include "tests/gui/editor_rig.h"

#include <QEventLoop>
#include <QTimer>
#include <fmt/format.h>

#include <ctime>

namespace nacre::bench {

/// The application object of a benchmark that opens the window.
class WindowApplication {
public:
    WindowApplication() {
        test::prepareGuiTest();
        m_application.emplace(m_count, m_line.data());
        test::applyTheme();
    }

private:
    std::string m_name = "nacre-bench";
    std::array<char*, 2> m_line{m_name.data(), nullptr};
    int m_count = 1;
    std::optional<QApplication> m_application;
};

inline double secondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

inline void runEventsFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A timer beats every millisecond, and a stall is a gap in its beats. The thread's own processor time leaves out what
/// other programs and the renderer's threads take from it.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&m_beat, &QTimer::timeout, [this] {
            for (std::size_t index = 0; index < clocks.size(); ++index) {
                const double now = secondsOn(clocks[index]);
                m_longest[index] = std::max(m_longest[index], now - std::exchange(m_last[index], now));
            }
        });
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.start(1);
        restart();
    }

    void restart() {
        m_last = {secondsOn(clocks[0]), secondsOn(clocks[1])};
        m_longest = {};
    }

    double longestSeconds() const { return m_longest[0]; }
    double longestProcessorSeconds() const { return m_longest[1]; }

private:
    static constexpr std::array clocks{CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID};

    std::array<double, 2> m_last{};
    std::array<double, 2> m_longest{};
    QTimer m_beat;
};

inline void runEventsUntilRest(const test::EditorRig& editor) {
    do {
        runEventsFor(std::chrono::milliseconds(300));
    } while (editor.window.busy());
}

/// While `action` runs and the window comes to rest.
inline void reportStall(std::string_view what, const test::EditorRig& editor, const std::function<void()>& action) {
    const StallMeter meter;
    action();
    runEventsUntilRest(editor);
    report(fmt::format("longest stall: {}", what), milliseconds(meter.longestSeconds()), "50 ms");
    report("    in the UI thread's own processor time", milliseconds(meter.longestProcessorSeconds()));
}

} // namespace nacre::bench
