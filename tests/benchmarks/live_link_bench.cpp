// From a change to the sample game's picture of it, through `export --watch` and through the editor's export.
#include "core/live/export_on_change.h"
#include "tests/benchmarks/bench.h"
#include "tests/live/live_rig.h"

#include <QSettings>
#include <spdlog/stopwatch.h>

namespace nacre::bench {
namespace {

using namespace nacre::test;

constexpr glm::ivec2 pictureSize(550, 340);
constexpr const char* target = "under 1000 ms";

/// The round of the median time. The game rests while it waits, as one that draws on a GPU would leave the cores free.
void timeChange(const std::string& what, GameRig& game, int rounds, const std::function<void(int round)>& change) {
    std::vector<std::pair<double, double>> times;
    times.reserve(rounds);
    for (int round = 1; round <= rounds; ++round) {
        const QImage before = game.picture();
        const spdlog::stopwatch stopwatch;
        double untilPack = 0;
        change(round);
        const bool reloaded = eventually([&] {
            untilPack = stopwatch.elapsed().count();
            return orThrow(game.renderer.followPack());
        });
        if (!reloaded || game.picture() == before) {
            throw Error({}, what + " did not reach the picture");
        }
        times.emplace_back(stopwatch.elapsed().count(), untilPack);
    }
    std::ranges::sort(times);
    const auto [untilPicture, untilPack] = times[times.size() / 2];
    report(fmt::format("{} (pack at {:.0f} ms)", what, untilPack * 1000), milliseconds(untilPicture), target);
}

void writePuck(const Scratch& scratch, const std::string& color, std::string_view nodes = {}) {
    scratch.write("hockey/puck.nmat", nmat(R"("clearcoat": {}, "surface": {"baseColor": )" + color + "}", nodes));
}

void timeWatching(const Scratch& scratch, GameRig& game) {
    WatchingExport watch(scratch, "hockey -o game.npack");
    watch.waitFor("11 materials");
    orThrow(game.renderer.followPack());
    // Code that no cache has seen, the driver's included.
    timeChange("--watch, a new shader", game, 3, [&](int round) {
        writePuck(scratch, R"({"node": "own"})",
                  fmt::format(R"("own": {{"type": "custom", "code": {{"text": "return vec3(0.{}{}, uv);"}}}})",
                              3 * round, std::random_device()() % 100'000));
    });
    const auto paintMap = [&](int round) {
        return paint(1024, 1024, [&](int x, int y) { return qRgb(60 * round, x / 4, y / 4); });
    };
    scratch.write("hockey/puck.png", paintMap(0));
    writePuck(scratch, R"({"texture": "puck.png"})");
    eventually([&] { return orThrow(game.renderer.followPack()); });
    for (int round = 1; round <= 3; ++round) {
        scratch.write(fmt::format("{}.png", round), paintMap(round));
    }
    timeChange("--watch, a 1024 texture", game, 3, [&](int round) {
        std::filesystem::rename(scratch / fmt::format("{}.png", round), scratch / "hockey/puck.png");
    });
    const auto tint = [&](int round) {
        writePuck(scratch, fmt::format("[{}, 0.5, 0.1]", 0.15 * round));
    };
    timeChange("--watch, a colour", game, 5, tint);
    for (int index = 0; index < 989; ++index) {
        scratch.write(fmt::format("more/{}.nmat", index), nmat(fmt::format(R"("uv": {{"rotation": {}}})", index % 90)));
    }
    std::filesystem::rename(scratch / "more", scratch / "hockey/more");
    watch.waitFor("1000 materials");
    orThrow(game.renderer.followPack());
    timeChange("--watch, a colour among 1,000 materials", game, 3, tint);
    watch.stop();
    std::filesystem::remove_all(scratch / "hockey/more");
}

void timeEditor(const Scratch& scratch, GameRig& game) {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, toQString(scratch / "settings"));
    Document document;
    ExportOnChange link(document, [] { return ExportOptions(); });
    document.open(scratch / "hockey");
    document.setCurrent(scratch / "hockey/puck.nmat");
    link.setPack(scratch / "game.npack");
    eventually([&] { return link.state() == ExportOnChange::State::UpToDate; });
    orThrow(game.renderer.followPack());
    timeChange("export on change, a colour", game, 5, [&](int round) {
        document.edit("Colour", [&](MaterialEditor& editor) {
            editor.setInput({{DefinitionKind::Feature, "surface"}, "baseColor"}, Constant(0.15 * round));
        });
    });
}

void run() {
    const Scratch scratch;
    copyHockeyProject(scratch);
    std::filesystem::copy(hockeyPack(), scratch / "game.npack");
    GameRig game(scratch / "game.npack", pictureSize);
    constexpr int polls = 1000;
    const auto poll = [&] {
        for (int count = 0; count < polls; ++count) {
            orThrow(game.renderer.followPack());
        }
    };
    const std::vector<double> seconds = timeSideBySide({[&] { game.picture(); }, poll}, 4);
    report("one frame of nacre-hockey at 550x340", milliseconds(seconds[0]));
    report("a poll that finds no change", fmt::format("{:.1f} us", seconds[1] / polls * 1e6));
    timeWatching(scratch, game);
    timeEditor(scratch, game);
}

const Benchmark registration("live-link", run);

} // namespace
} // namespace nacre::bench
