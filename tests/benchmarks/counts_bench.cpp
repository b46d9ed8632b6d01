// From the flip of a switch to the new counts, through the document and its analysis, in large projects.
#include "core/document/analysis.h"
#include "core/material/material_file.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/materials.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <fmt/format.h>

namespace nacre::bench {
namespace {

constexpr int structures = 100;
constexpr int flips = 40;

/// Until the analysis next has news for which `isDone` holds.
double secondsUntil(const Analysis& analysis, const std::function<void()>& action,
                    const std::function<bool()>& isDone) {
    QEventLoop loop;
    QObject::connect(&analysis, &Analysis::updated, &loop, [&] {
        if (isDone()) {
            loop.quit();
        }
    });
    QElapsedTimer timer;
    timer.start();
    action();
    loop.exec();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

void timeProject(int materials) {
    const test::Scratch scratch;
    const Path image = scratch.write("a.png", test::paint(4, 4, [](int, int) { return qRgb(90, 90, 200); }));
    scratch.write("nacre.json", R"({"pipeline": {"keywords": ["shadows", "fog", "skinning"]}})");
    for (int index = 0; index < materials; ++index) {
        std::mt19937 random(index % structures);
        Material material = test::randomMaterial(random, image, 3);
        material.features.erase("layers");
        saveMaterial(material, scratch / fmt::format("{}/{}.nmat", index % 20, index));
    }
    Document document;
    Analysis analysis(document);
    const auto always = [] {
        return true;
    };
    const double opening = secondsUntil(analysis, [&] { document.open(scratch.folder()); }, always);
    report(fmt::format("{} materials, {} programs: open and count", materials, analysis.counts().programs),
           milliseconds(opening));

    std::vector<double> counting;
    std::vector<double> costing;
    const std::vector<Path> members(document.project().members.begin(), document.project().members.end());
    for (int flip = 0; flip < flips; ++flip) {
        costing.push_back(secondsUntil(
            analysis, [&] { document.setCurrent(members[flip * members.size() / flips]); },
            [&] { return !analysis.switchCosts().empty() || !analysis.busy(); }));
        if (analysis.busy()) {
            secondsUntil(analysis, [] {}, [&] { return !analysis.busy(); });
        }
        const Definition& feature = document.schema().features()[1 + flip % (document.schema().features().size() - 1)];
        const bool on = !isEnabled(document.current().resolved, feature);
        counting.push_back(secondsUntil(
            analysis, [&] { document.edit({}, [&](MaterialEditor& editor) { editor.setEnabled(feature.id, on); }); },
            always));
    }
    const auto summary = [](std::vector<double> seconds) {
        std::ranges::sort(seconds);
        return fmt::format("{}, the longest {}", milliseconds(seconds[seconds.size() / 2]),
                           milliseconds(seconds.back()));
    };
    report("  a switch to the new counts", summary(counting), materials == 1000 ? "16 ms" : "");
    report("  a material to the cost of each switch", summary(costing));
}

const Benchmark counts("counts", [] {
    timeProject(1000);
    timeProject(10000);
});

} // namespace
} // namespace nacre::bench
