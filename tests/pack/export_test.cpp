// An export with a cache, with progress and cancelling, and its report.
#include "core/pack/export.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"
#include "tests/texture/thread_count.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;
namespace fs = std::filesystem;

namespace {

void writeWall(const Scratch& scratch, double metallic, std::string_view textureOptions = "") {
    scratch.write("wall.nmat", nmat(fmt::format(R"("surface": {{"metallic": {}, "baseColor": {{"texture": "big.png"}},
                                                                "roughness": {{"texture": "small.png"{}}}}},
                                                   "emissive": {{"switch": "runtime"}})",
                                                metallic, textureOptions)));
}

void writeProject(const Scratch& scratch) {
    scratch.write("nacre.json", R"({"targets": ["gl33", "gles30", "vulkan", "hlsl", "metal"]})");
    scratch.write("big.png", paint(256, 256, [](int x, int y) { return qRgb(x, y, 0); }));
    scratch.write("small.png", solid(qRgb(10, 20, 30)));
    scratch.write("plain.nmat", nmat(""));
    writeWall(scratch, 0);
}

std::string featuresOfBits(std::size_t bits) {
    std::string text = R"("surface": {})";
    for (const char* feature : {"emissive", "sheen", "clearcoat", "glitter", "rim"}) {
        text += bits % 2 == 1 ? fmt::format(R"(, "{}": {{}})", feature) : "";
        bits /= 2;
    }
    return text;
}

struct Exported {
    ExportReport report;
    Bytes bytes;
};

Exported exportWith(const Scratch& scratch, const BuildCache& cache,
                    const std::vector<std::string>& environments = {}) {
    const Path file = scratch / "out/game.npack";
    const ExportReport report = exportPack(loadProject(scratch.folder()), file, {{"plane"}, environments, cache});
    if (!report.problems.empty()) {
        throw Error(report.problems.front());
    }
    return {report, readFile(file)};
}

std::map<Path, fs::file_time_type> filesIn(const Path& folder) {
    std::map<Path, fs::file_time_type> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files.emplace(entry.path(), entry.last_write_time());
        }
    }
    return files;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBytesDependOnNeitherCacheNorThreads() {
        const Scratch scratch;
        const Scratch teammate;
        const Scratch shared;
        writeProject(scratch);
        writeProject(teammate);
        const BuildCache cache(shared.folder());
        const Exported plain = onThreads(1, [&] { return exportWith(scratch, {}, {"studio", "sky"}); });
        const Exported cold = onThreads(4, [&] { return exportWith(scratch, cache, {"studio", "sky"}); });
        const auto entries = filesIn(shared.folder());
        const Exported warm = exportWith(teammate, cache, {"studio", "sky"});
        QVERIFY(cold.bytes == plain.bytes);
        QVERIFY(warm.bytes == plain.bytes);
        QCOMPARE(cold.report.compiledStages, cold.report.stages);
        QCOMPARE(warm.report.compiledStages, 0U);
        QVERIFY2(filesIn(shared.folder()) == entries, "a warm export builds and stores nothing");
    }

    void aWarmExportFollowsEachChange() {
        const Scratch scratch;
        const Scratch shared;
        writeProject(scratch);
        const BuildCache cache(shared.folder());
        const auto writePanorama = [&](int red) {
            return toUtf8(scratch.write("light.png", paint(16, 8, [&](int, int) { return qRgb(red, 9, 9); })));
        };
        std::vector<std::string> environments;
        Bytes before = exportWith(scratch, cache).bytes;
        const std::vector<std::function<void()>> changes{
            [&] { writeWall(scratch, 0.5); },
            [&] { writeWall(scratch, 0.5, R"(, "invert": true)"); },
            [&] { writeWall(scratch, 0.5, R"(, "invert": true, "channel": "b")"); },
            [&] {
                const auto time = fs::last_write_time(scratch / "small.png");
                fs::last_write_time(scratch.write("small.png", solid(qRgb(10, 20, 40))), time);
            },
            [&] { environments = {writePanorama(50)}; },
            [&] { writePanorama(90); },
        };
        for (const std::function<void()>& change : changes) {
            change();
            const Exported warm = exportWith(scratch, cache, environments);
            QCOMPARE(warm.report.compiledStages, 0U);
            QVERIFY(warm.bytes != before);
            QVERIFY(warm.bytes == exportWith(scratch, {}, environments).bytes);
            before = warm.bytes;
        }
        fs::remove(scratch / "small.png");
        VERIFY_CONTAINS(errorFrom([&] { exportWith(scratch, cache); }), "small.png: cannot be read");
    }

    void twoMaterialsOfOneNameAreRefused() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(""));
        if (fs::exists(scratch / "a.NMAT")) {
            QSKIP("this file system ignores letter case");
        }
        scratch.write("a.NMAT", nmat(R"("emissive": {})"));
        const ExportOptions options{.meshes = {}, .environments = {}, .header = scratch / "names.h"};
        VERIFY_CONTAINS(describeAll(exportPack(loadProject(scratch.folder()), scratch / "a.npack", options).problems),
                        R"(a.NMAT: would be named "a" in the pack, and so would a.nmat)");
        QVERIFY(!fs::exists(scratch / "a.npack"));
    }

    void aFailedJobStopsTheOthers() {
        const Scratch scratch;
        constexpr std::size_t materials = 32;
        for (std::size_t number = 0; number < materials; ++number) {
            scratch.write(fmt::format("{}.nmat", number), nmat(featuresOfBits(number)));
        }
        ExportOptions options{.meshes = {}, .environments = {}, .cache = {}};
        // By then both threads are at work.
        options.progress = [callsLeft = 6](const ExportProgress&) mutable {
            if (--callsLeft == 0) {
                throw Error({}, "the disk is full");
            }
        };
        const ExportReport report =
            onThreads(2, [&] { return exportPack(loadProject(scratch.folder()), scratch / "a.npack", options); });
        VERIFY_CONTAINS(describeAll(report.problems), "the disk is full");
        // Each material has a fragment stage of its own.
        QVERIFY(report.stages < materials);
    }

    void theSizesAddUp() {
        const Scratch scratch;
        writeProject(scratch);
        const Exported exported = exportWith(scratch, {});
        const PackSizes& sizes = exported.report.sizes;
        const Pack pack = orThrow(Pack::open(scratch / "out/game.npack"));
        const Shading wall = orThrow(pack.shading("wall"));
        QCOMPARE(sizes.textures, wall.bindings.textures.at(0).ktx2.size + wall.bindings.textures.at(1).ktx2.size);
        QCOMPARE(sizes.environments, orThrow(pack.dfgTable()).size);
        QVERIFY(sizes.meshes > orThrow(pack.mesh()).indices.size);
        QCOMPARE(sizes.programs.size(), 5U);
        QVERIFY(sizes.programs.at(Target::Gl33) > wall.program.fragment.size);
        std::uint64_t blobs = sizes.textures + sizes.meshes + sizes.environments;
        for (const auto& [target, bytes] : sizes.programs) {
            blobs += bytes;
        }
        QCOMPARE(blobs + sizes.index, exported.bytes.size());
        QVERIFY(sizes.index < blobs / 10);
        QCOMPARE(sizes.largest.at(0).item, (PackItem{PackItem::Kind::Texture, "big.png"}));
        QVERIFY(std::ranges::is_sorted(sizes.largest, std::greater(), &PackSizes::Entry::bytes));
    }

    void progressRisesAndCancellingLeavesTheOldPack() {
        const Scratch scratch;
        writeProject(scratch);
        const Project project = loadProject(scratch.folder());
        const Path file = scratch / "out/game.npack";
        const auto cancel = std::make_shared<std::atomic<bool>>();
        std::vector<ExportProgress> seen;
        std::size_t cancelAt = 0;
        ExportOptions options{.meshes = {}, .environments = {}, .cancel = cancel};
        options.progress = [&](const ExportProgress& progress) {
            seen.push_back(progress);
            *cancel = *cancel || seen.size() == cancelAt;
        };
        const ExportReport whole = exportPack(project, file, options);
        QVERIFY(!whole.cancelled);
        QVERIFY(std::ranges::is_sorted(seen, {}, &ExportProgress::fraction));
        QCOMPARE(seen.front().fraction(), 0.0);
        QCOMPARE(seen.back().fraction(), 1.0);
        QCOMPARE(seen.back().programsDone, whole.programs);
        QCOMPARE(seen.back().texturesDone, whole.textures);

        scratch.write("out/game.npack", "the old pack");
        for (cancelAt = seen.size(); cancelAt > 0; --cancelAt) {
            seen.clear();
            *cancel = false;
            const ExportReport report = exportPack(project, file, options);
            QVERIFY(report.cancelled);
            QCOMPARE(describeAll(report.problems), "");
            QCOMPARE(readText(file), "the old pack");
            QCOMPARE(filesIn(scratch / "out").size(), 1U);
        }
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
