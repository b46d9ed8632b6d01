#include "core/compile/program_cache.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

#include <thread>

using namespace nacre;
using namespace nacre::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

constexpr BuildCache::Shelf shelf = BuildCache::Shelf::Shaders;

std::string fragment(int number) {
    return fmt::format("#version 450\nlayout(set = 1, binding = 2) uniform sampler2D map;\n"
                       "layout(location = 0) out vec4 color;\nvoid main() {{ color = texture(map, vec2({})); }}",
                       number);
}

CacheKey keyOf(int number) {
    return cacheKey({bytesOf(std::array{number})});
}

Blob contentOf(int number, std::size_t size = 5000) {
    return makeBlob(std::string(size, static_cast<char>(number)));
}

std::vector<Path> entriesIn(const Path& folder) {
    std::vector<Path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".ncache") {
            files.push_back(entry.path());
        }
    }
    return files;
}

std::uintmax_t bytesIn(const Path& folder) {
    std::uintmax_t bytes = 0;
    for (const Path& file : entriesIn(folder)) {
        bytes += fileSize(file);
    }
    return bytes;
}

struct Run {
    CompiledStage stage;
    std::size_t compilerRuns = 0;
};

/// As a new process would.
Run compileAfresh(const BuildCache& disk, const std::string& source, std::vector<Target> targets = {Target::Gl33}) {
    ProgramCache cache(std::move(targets), disk);
    return {orThrow(cache.compile(Stage::Fragment, source)), cache.compilerRuns()};
}

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStageIsCompiledOnceForEachTextAndTarget() {
        const Scratch scratch;
        const BuildCache disk(scratch / "cache");
        const Run cold = compileAfresh(disk, fragment(1));
        const Run warm = compileAfresh(disk, fragment(1));
        QCOMPARE(cold.compilerRuns, 1U);
        QCOMPARE(warm.compilerRuns, 0U);
        QCOMPARE(warm.stage[Target::Gl33].text(), cold.stage[Target::Gl33].text());
        QCOMPARE(warm.stage.cost, cold.stage.cost);
        QCOMPARE(warm.stage.resources.at(0).binding, 2U);

        QCOMPARE(compileAfresh(disk, fragment(2)).compilerRuns, 1U);
        const Run metal = compileAfresh(disk, fragment(1), {Target::Metal});
        QCOMPARE(metal.compilerRuns, 1U);
        QCOMPARE(metal.stage[Target::Gl33].size, 0U);
        QCOMPARE(compileAfresh(disk, fragment(1), {Target::Gl33, Target::Metal}).compilerRuns, 0U);
        QCOMPARE(compileAfresh(disk, fragment(1), {}).compilerRuns, 0U);
    }

    void aDamagedEntryIsBuiltAgain() {
        const Scratch scratch;
        const BuildCache disk(scratch / "cache");
        const Run cold = compileAfresh(disk, fragment(1));
        const Path entry = entriesIn(scratch.folder()).at(0);
        const Bytes whole = readFile(entry);
        compileAfresh(BuildCache(scratch / "other"), fragment(2));
        std::vector<Bytes> damages{{}, readFile(entriesIn(scratch / "other").at(0))};
        for (std::mt19937 random(1); damages.size() < 40;) {
            damages.emplace_back(whole.begin(), whole.begin() + pick(random, whole.size()));
            damages.emplace_back(whole)[pick(random, whole.size())] ^= 0x10;
        }
        for (const Bytes& damaged : damages) {
            writeFile(entry, damaged);
            const Run again = compileAfresh(disk, fragment(1));
            QCOMPARE(again.compilerRuns, 1U);
            QCOMPARE(again.stage[Target::Gl33].text(), cold.stage[Target::Gl33].text());
            QCOMPARE(readFile(entry), whole);
        }
    }

    void aCacheThatCannotBeWrittenFailsNothing() {
        const Scratch scratch;
        const BuildCache disk(scratch.write("file", "not a folder") / "cache");
        for (int turn = 0; turn < 2; ++turn) {
            QCOMPARE(compileAfresh(disk, fragment(1)).compilerRuns, 1U);
        }
        QCOMPARE(readText(scratch / "file"), "not a folder");
    }

    void aFailureIsNotKept() {
        const Scratch scratch;
        QVERIFY(!ProgramCache({}, BuildCache(scratch.folder())).compile(Stage::Fragment, "#version 450\nnonsense"));
        QVERIFY(entriesIn(scratch.folder()).empty());
    }

    void theCapHoldsAndSparesWhatIsInUse() {
        constexpr std::uint64_t cap = 400'000;
        const Scratch scratch;
        const BuildCache disk(scratch.folder(), cap);
        const Path stranger = scratch.write("shaders/0/notes.txt", "mine");
        const Path abandoned = scratch.write("shaders/0/dead.npartial", "half");
        fs::last_write_time(abandoned, fs::last_write_time(abandoned) - 24h);
        for (int number = 0; number < 100; ++number) {
            for (const Path& entry : entriesIn(scratch.folder())) {
                fs::last_write_time(entry, fs::last_write_time(entry) - 1h);
            }
            disk.store(shelf, keyOf(number), contentOf(number));
            disk.store(BuildCache::Shelf::Textures, keyOf(number), contentOf(number, 70'000));
            QVERIFY(disk.load(shelf, keyOf(0)));
            QVERIFY(bytesIn(scratch.folder()) <= cap);
        }
        QVERIFY(bytesIn(scratch.folder()) > cap / 2);
        QVERIFY(!disk.load(shelf, keyOf(1)));
        QVERIFY(disk.load(shelf, keyOf(99)));
        QVERIFY(fs::exists(stranger));
        QVERIFY(!fs::exists(abandoned));
    }

    /// They share nothing but the folder, as processes would. The cap is so small that they trim all the time.
    void writersThatRaceNeverMisleadAReader() {
        const Scratch scratch;
        const Path folder = scratch.folder();
        std::atomic<int> hits = 0;
        std::atomic<int> wrong = 0;
        const auto race = [&](unsigned seed) {
            const BuildCache disk(folder, 200'000);
            std::mt19937 random(seed);
            for (int turn = 0; turn < 300; ++turn) {
                const int number = pick(random, 16);
                if (const std::optional<Blob> found = disk.load(shelf, keyOf(number))) {
                    ++(found->text() == contentOf(number).text() ? hits : wrong);
                }
                disk.store(shelf, keyOf(number), contentOf(number));
            }
        };
        {
            const std::array threads{std::jthread(race, 1), std::jthread(race, 2), std::jthread(race, 3)};
        }
        QCOMPARE(wrong, 0);
        QVERIFY(hits > 100);
    }

    void theEnvironmentNamesFolderAndSize() {
        const Scratch scratch;
        qputenv(cacheFolderVariable, toUtf8(scratch.folder()).c_str());
        qputenv(cacheSizeVariable, "0");
        BuildCache::fromEnvironment().store(shelf, keyOf(1), contentOf(1));
        QVERIFY(fs::is_empty(scratch.folder()));
        qputenv(cacheSizeVariable, "1");
        BuildCache::fromEnvironment().store(shelf, keyOf(1), contentOf(1));
        BuildCache::fromEnvironment().store(shelf, keyOf(2), contentOf(2, 1'000'000));
        QCOMPARE(entriesIn(scratch.folder()).size(), 1U);
    }
};

QTEST_GUILESS_MAIN(CacheTest)
#include "cache_test.moc"
