#include "core/texture/texture_cache.h"

#include "core/texture/texture_builder.h"
#include "tests/support/fixtures.h"
#include "tests/texture/texels.h"

#include <future>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr std::size_t ampleBytes = 1 << 20;

/// A BMP, whose size does not depend on its colour.
Path writeColor(const Scratch& scratch, std::string_view name, int red) {
    return scratch.write(name, paint(16, 16, [&](int, int) { return qRgb(red, 2, 3); }));
}

Blob fetch(TextureCache& cache, const Path& file) {
    return std::get<Blob>(cache.build(std::array{TextureRecipe{file}}).at(0));
}

double redOf(const TextureCache::Outcome& outcome) {
    return Texels(std::get<Blob>(outcome)).at(0, 0, 0).r;
}

} // namespace

class TextureCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outcomesFollowTheRecipes() {
        const Scratch scratch;
        const Path first = writeColor(scratch, "b.bmp", 10);
        const Path second = writeColor(scratch, "a.bmp", 20);
        const std::vector<TextureRecipe> recipes{
            {first}, {scratch / "gone.png"}, {second}, {first, TextureRole::Scalar, Channel::Blue}, {first}};
        const auto outcomes = TextureCache(0).build(recipes);
        QCOMPARE(redOf(outcomes[0]), 10);
        QVERIFY(std::get<Diagnostic>(outcomes[1]).file == scratch / "gone.png");
        QCOMPARE(redOf(outcomes[2]), 20);
        QCOMPARE(redOf(outcomes[3]), 3);
        QVERIFY(std::get<Blob>(outcomes[4]).data == std::get<Blob>(outcomes[0]).data);
    }

    void aFileIsReadAgainOnlyWhenItChanges() {
        const Scratch scratch;
        TextureCache cache(ampleBytes);
        const Path file = writeColor(scratch, "a.bmp", 10);
        const Blob before = fetch(cache, file);
        QVERIFY(fetch(cache, file).data == before.data);

        const auto later = std::filesystem::last_write_time(file) + std::chrono::seconds(2);
        std::filesystem::last_write_time(writeColor(scratch, "a.bmp", 99), later);
        QCOMPARE(redOf(fetch(cache, file)), 99);

        scratch.write("a.bmp", paint(1, 1, [](int, int) { return qRgb(7, 7, 7); }));
        std::filesystem::last_write_time(file, later);
        QCOMPARE(redOf(fetch(cache, file)), 7);
    }

    void aFileMayComeAndGo() {
        const Scratch scratch;
        TextureCache cache(ampleBytes);
        const std::array recipes{TextureRecipe{scratch / "a.bmp"}};
        QVERIFY(std::holds_alternative<Diagnostic>(cache.build(recipes)[0]));
        writeColor(scratch, "a.bmp", 10);
        QCOMPARE(redOf(cache.build(recipes)[0]), 10);
        std::filesystem::remove(scratch / "a.bmp");
        QVERIFY(std::holds_alternative<Diagnostic>(cache.build(recipes)[0]));
    }

    void theLeastRecentlyUsedGoesFirst() {
        const Scratch scratch;
        const Path kept = writeColor(scratch, "kept.bmp", 1);
        const Path dropped = writeColor(scratch, "dropped.bmp", 2);
        TextureCache cache(2 * buildTexture(loadImage(kept), {}).size);
        const Blob keptBefore = fetch(cache, kept);
        const Blob droppedBefore = fetch(cache, dropped);
        fetch(cache, kept);
        fetch(cache, writeColor(scratch, "new.bmp", 3));
        QVERIFY(fetch(cache, kept).data == keptBefore.data);
        QVERIFY(fetch(cache, dropped).data != droppedBefore.data);
    }

    void threadsMayShareACache() {
        const Scratch scratch;
        std::vector<TextureRecipe> recipes(8);
        for (int index = 0; index < 8; ++index) {
            recipes[index].file = writeColor(scratch, std::to_string(index) + ".bmp", index);
        }
        TextureCache cache(3 * buildTexture(loadImage(recipes[0].file), {}).size);
        std::vector<std::future<std::vector<TextureCache::Outcome>>> calls(32);
        for (auto& call : calls) {
            call = std::async(std::launch::async, [&] { return cache.build(recipes); });
        }
        for (auto& call : calls) {
            const auto outcomes = call.get();
            for (int index = 0; index < 8; ++index) {
                QCOMPARE(redOf(outcomes[index]), index);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TextureCacheTest)
#include "texture_cache_test.moc"
