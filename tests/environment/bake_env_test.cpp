// The `bake-env` command, as a process.
#include "tests/environment/baked.h"
#include "tests/environment/panoramas.h"
#include "tests/environment/reference.h"

#include <numbers>

using namespace nacre;
using namespace nacre::test;

namespace {

/// Whether it prefiltered, or found the result in the cache.
bool bakesAnew(const Scratch& scratch, const QString& line) {
    const BakeOutcome outcome = runBake(scratch, (line + " --verbose").split(' '));
    if (outcome.status != 0) {
        throw Error({}, outcome.messages.toStdString());
    }
    return outcome.messages.contains("prefiltering");
}

} // namespace

class BakeEnvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFileSaysAllThatAnEngineNeeds() {
        const Scratch scratch;
        Image panorama = lamps(768, 4);
        std::fill_n(&std::get<std::vector<float>>(panorama.samples)[4 * (100 * 768 + 200)], 3, 1e6F);
        writeRadiancePanorama(scratch / "日 出.hdr", panorama);
        const BakeOutcome outcome = runBake(scratch, {"日 出.hdr", "-o", "new/out.ktx2"});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.output, "new/out.ktx2: 256x256 cube, 6 levels, scale ");

        const BakedFile baked(scratch / "new/out.ktx2");
        const ReferenceLight source(loadImage(scratch / "日 出.hdr"));
        QCOMPARE(baked.specular.faces(), 6);
        QCOMPARE(baked.specular.levels(), 6);
        QVERIFY(baked.scale() > 1);
        QCOMPARE(baked.roughness(0), 0);
        VERIFY_NEAR(cubeEnergy(baked.specular, 0).g * baked.scale() / source.energy().g, 1, 0.02);
        for (int face = 0; face < 6; ++face) {
            for (int level = 1; level < 6; ++level) {
                const int size = baked.specular.width(level);
                const int y = face * size + size / 3;
                const glm::dvec3 expected = source.underLobe(cubeDirection(5, y, size), baked.roughness(level));
                VERIFY_NEAR(baked.specular.at(level, 5, y).r * baked.scale() / expected.r, 1, 0.03);
            }
            const int y = face * 32 + 9;
            const glm::dvec3 expected = source.irradianceOverPi(cubeDirection(20, y, 32));
            VERIFY_NEAR(baked.irradiance().at(0, 20, y).b * baked.scale() / expected.b, 1, 0.03);
        }
    }

    void theCacheGoesByContentAndSize() {
        const Scratch scratch;
        writeRadiancePanorama(scratch / "a.hdr", lamps(64, 1));
        QVERIFY(bakesAnew(scratch, "a.hdr --size 16 -o cold.ktx2"));
        std::filesystem::copy(scratch / "a.hdr", scratch / "b.hdr");
        QVERIFY(!bakesAnew(scratch, "b.hdr --size 16 -o warm.ktx2"));
        QVERIFY(readFile(scratch / "warm.ktx2") == readFile(scratch / "cold.ktx2"));

        QVERIFY(bakesAnew(scratch, "a.hdr --size 32 -o larger.ktx2"));
        QCOMPARE(BakedFile(scratch / "larger.ktx2").specular.width(), 32);

        const auto saved = std::filesystem::last_write_time(scratch / "a.hdr");
        writeRadiancePanorama(scratch / "a.hdr", lamps(64, 2));
        std::filesystem::last_write_time(scratch / "a.hdr", saved);
        QVERIFY(bakesAnew(scratch, "a.hdr --size 16 -o other.ktx2"));
        QVERIFY(readFile(scratch / "other.ktx2") != readFile(scratch / "cold.ktx2"));
    }

    void anEightKDwabFileIsNeverHeldWhole() {
        constexpr int width = 8192;
        const Scratch scratch;
        writeDwabPanorama(scratch / "large.exr", width,
                          [](int x, int y) { return glm::vec3(x < width / 2 ? 1 : 3, y < width / 4 ? 4 : 2, 2); });
        const BakeOutcome outcome = runBake(scratch, {"large.exr", "-o", "out.ktx2"});
        QCOMPARE(outcome.status, 0);

        const BakedFile baked(scratch / "out.ktx2");
        const glm::dvec3 mean = cubeEnergy(baked.specular, 0) / (4 * std::numbers::pi);
        VERIFY_NEAR(glm::distance(mean, glm::dvec3(2, 3, 2)), 0, 0.03);
        VERIFY_NEAR(baked.irradiance().at(0, 16, 2 * 32 + 16).g, 4, 0.04);
        VERIFY_NEAR(baked.irradiance().at(0, 16, 4 * 32 + 16).r, 3, 0.04);

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The peak is not held to its bound, since the sanitizer's own memory counts in it");
#else
        constexpr double wholeMebibytes = 512;
        qInfo("%.0f MiB at most", outcome.peakMebibytes);
        QVERIFY(outcome.peakMebibytes < 0.75 * wholeMebibytes);
#endif
    }

    void badInputLeavesTheOutputAlone() {
        const Scratch scratch;
        scratch.write("out.ktx2", "as before");
        scratch.write("wall.png", paint(8, 8, [](int, int) { return qRgb(9, 9, 9); }));
        writeRadiancePanorama(scratch / "whole.hdr", lamps(64, 1));
        const std::string whole = readText(scratch / "whole.hdr");
        scratch.write("half.hdr", whole.substr(0, whole.size() / 2));
        scratch.write("xyz.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 4 +X 8\n");
        scratch.write("turned.hdr", "#?RADIANCE\n\n+X 8 -Y 4\n");
        using namespace std::string_literals;
        scratch.write("long.hdr", "#?RADIANCE\n\n-Y 4 +X 8\n\2\2\0\10\211\1"s);
        for (const auto& [line, status, message] : std::vector<std::tuple<QString, int, QString>>{
                 {"gone.hdr -o out.ktx2", 1, "gone.hdr: cannot be read"},
                 {"wall.png -o out.ktx2", 1, "wall.png: is 8x8"},
                 {"half.hdr -o out.ktx2", 1, "half.hdr: cannot be read as Radiance: the file is cut short"},
                 {"xyz.hdr -o out.ktx2", 1, "not RGBE"},
                 {"turned.hdr -o out.ktx2", 1, "-Y rows +X columns"},
                 {"long.hdr -o out.ktx2", 1, "run-length coding is damaged"},
                 {"whole.hdr -o out.ktx2 --size 100", 2, "--size takes 16, 32"},
                 {"whole.hdr -o whole.hdr", 2, ".ktx2"}}) {
            const BakeOutcome outcome = runBake(scratch, line.split(' '));
            VERIFY_CONTAINS(outcome.messages, message);
            QCOMPARE(outcome.status, status);
        }
        QCOMPARE(readText(scratch / "out.ktx2"), "as before");
    }
};

QTEST_GUILESS_MAIN(BakeEnvTest)
#include "bake_env_test.moc"
