#include "core/flow/flow_file.h"
#include "core/flow/flow_texture.h"
#include "tests/flow/sample_maps.h"
#include "tests/support/fixtures.h"

#include <nacre/texture.h>

using namespace nacre;
using namespace nacre::test;

namespace {

std::vector<Bytes> levelsOf(const FlowMap& map) {
    const Blob ktx2 = buildFlowTexture(map);
    const Texture texture = orThrow(readKtx2(ktx2));
    std::vector<Bytes> levels;
    levels.reserve(texture.levels.size());
    for (const TextureLevel& level : texture.levels) {
        levels.emplace_back(level.texels, level.texels + level.bytesPerFace);
    }
    return levels;
}

void applyPatch(const TexturePatch& patch, int mapWidth, std::vector<Bytes>& levels) {
    const int width = std::max(mapWidth >> patch.level, 1);
    auto next = patch.rgba.begin();
    forEachTexel(patch.rectangle, [&](glm::ivec2 texel) {
        for (int channel = 0; channel < 4; ++channel) {
            levels.at(patch.level).at((texel.y * width + texel.x) * 4 + channel) = *next++;
        }
    });
}

} // namespace

class FlowMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bytesMeanWhatTheShaderTakesThemFor() {
        QVERIFY(FlowTexel().bytes() == glm::u8vec4(128, 128, 0, 255));
        QVERIFY(FlowTexel::fromBytes({255, 1, 0, 0}).velocity() == glm::vec2(1, -1));
        FlowTexel texel;
        texel.setVelocity({3, -3});
        QVERIFY(texel.bytes() == glm::u8vec4(255, 0, 0, 255));
    }

    void aPngKeepsEveryByte() {
        const Scratch scratch;
        const FlowMap map = noisyMap({70, 45});
        saveFlowMap(map, scratch / "flow.png");
        QVERIFY(loadFlowMap(scratch / "flow.png").rgba() == map.rgba());
        const glm::u8vec4 texel = map.at({69, 3}).bytes();
        QCOMPARE(QImage(toQString(scratch / "flow.png")).pixel(69, 3), qRgba(texel.r, texel.g, texel.b, texel.a));
    }

    void patchesGiveTheTextureOfTheSavedMap_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("tolerance");
        QTest::newRow("square") << QSize(256, 256) << 0;
        QTest::newRow("oblong") << QSize(256, 16) << 0;
        // Thirds are summed in another order, which can tip a rounding.
        QTest::newRow("odd") << QSize(203, 77) << 1;
    }

    void patchesGiveTheTextureOfTheSavedMap() {
        QFETCH(const QSize, size);
        QFETCH(const int, tolerance);
        const FlowMap original = noisyMap({size.width(), size.height()});
        FlowMap inside = original;
        paintFlat(inside, {.strength = 1}, {{40, 8}, {100, 12}});
        FlowMap overTheCorner = inside;
        paintFlat(overTheCorner, {BrushKind::Vortex, 0.3F, 1}, {{10, 10}, {-15, -8}});

        FlowTexture texture(original);
        std::vector<Bytes> levels = levelsOf(original);
        for (const FlowMap& map : {inside, overTheCorner, original}) {
            for (const TexturePatch& patch : texture.catchUp(map)) {
                applyPatch(patch, size.width(), levels);
            }
            const std::vector<Bytes> expected = levelsOf(map);
            for (std::size_t level = 0; level < levels.size(); ++level) {
                QVERIFY(std::ranges::equal(levels[level], expected[level],
                                           [&](int got, int wanted) { return std::abs(got - wanted) <= tolerance; }));
            }
            QVERIFY(texture.catchUp(map).empty());
        }
    }

    void aStrokeOnALargeMapTouchesOnlyItsRectangle() {
        constexpr int side = 2048;
        constexpr TexelRectangle stroked{{468, 968}, {832, 1032}};
        const FlowMap before({side, side});
        FlowMap map = before;
        paintFlat(map, {.size = 64.0F / side}, {{500, 1000}, {800, 1000}});

        int newTiles = 0;
        for (int tile = 0; tile < map.grid().count(); ++tile) {
            newTiles += map.tile(tile) == before.tile(tile) ? 0 : 1;
        }
        // The rectangle lies across 12 columns and 3 rows of the 4,096 tiles.
        QVERIFY(newTiles > 24 && newTiles <= 36);

        std::size_t uploadedBytes = 0;
        for (const TexturePatch& patch : FlowTexture(before).catchUp(map)) {
            QVERIFY(glm::all(glm::greaterThanEqual(patch.rectangle.first, stroked.first >> patch.level)));
            QVERIFY(glm::all(glm::lessThanEqual(patch.rectangle.end - 1, (stroked.end - 1) >> patch.level)));
            uploadedBytes += patch.rgba.size();
        }
        const double withMipsBytes = 4.0 * stroked.size().x * stroked.size().y * 4 / 3;
        VERIFY_NEAR(double(uploadedBytes) / withMipsBytes, 0.9, 0.1);
    }
};

QTEST_GUILESS_MAIN(FlowMapTest)
#include "flow_map_test.moc"
