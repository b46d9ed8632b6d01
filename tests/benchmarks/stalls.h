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

/// A timer beats every millisecond while `action` runs and the window comes to rest, and a stall is a gap in its
/// beats. The thread's own processor time leaves out what other programs and the renderer's threads take from it.
inline void reportStall(std::string_view what, const test::EditorRig& editor, const std::function<void()>& action) {
    using namespace std::chrono_literals;
    constexpr std::array clocks{CLOCK_MONOTONIC, CLOCK_THREAD_CPUTIME_ID};
    std::array last{secondsOn(clocks[0]), secondsOn(clocks[1])};
    std::array<double, 2> longest{};
    QTimer beat;
    QObject::connect(&beat, &QTimer::timeout, [&] {
        for (std::size_t index = 0; index < clocks.size(); ++index) {
            const double now = secondsOn(clocks[index]);
            longest[index] = std::max(longest[index], now - std::exchange(last[index], now));
        }
    });
    beat.setTimerType(Qt::PreciseTimer);
    beat.start(1ms);
    action();
    do {
        runEventsFor(300ms);
    } while (editor.window.busy());
    report(fmt::format("longest stall: {}", what), milliseconds(longest[0]), "50 ms");
    report("    in the UI thread's own processor time", milliseconds(longest[1]));
}

} // namespace nacre::bench
