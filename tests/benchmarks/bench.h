// The harness of `./run bench`. A benchmark prints figures beside their targets; it never fails on a time.
#pragma once

#include "core/stage/frame.h"

#include <functional>

namespace nacre::test {
class RenderRig;
}

namespace nacre::bench {

/// A benchmark of widgets makes a QApplication itself, so that the others need no display.
enum class Application { Provided, ItsOwn };

/// Define one at namespace scope to register it. `nacre-bench NAME...` runs the named ones.
struct Benchmark {
    Benchmark(const std::string& name, std::function<void()> run, Application application = Application::Provided);
};

void report(std::string_view what, const std::string& figure, std::string_view target = {});
std::string milliseconds(double seconds);

/// The least seconds that each job took. The jobs take turns, so that a busy moment hits them alike.
std::vector<double> timeSideBySide(const std::vector<std::function<void()>>& jobs, int rounds = 15);

/// The same for frames, each drawn in full as the player draws it, after its shaders are linked.
std::vector<double> timeFrames(test::RenderRig& rig, const std::vector<Frame>& frames, int rounds = 15);

} // namespace nacre::bench
