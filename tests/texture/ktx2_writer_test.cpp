#include "core/texture/ktx2_writer.h"

#include "tests/support/fixtures.h"
#include "tests/texture/texels.h"

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr std::size_t descriptorOffsetPosition = 48;
constexpr std::size_t levelIndexPosition = 80;
constexpr std::size_t levelEntryBytes = 24;

std::uint32_t wordAt(const Blob& file, std::size_t position) {
    return qFromLittleEndian<quint32>(file.data.get() + position);
}

std::vector<std::uint32_t> descriptorOf(TextureFormat format) {
    const Blob file = Ktx2Writer({format}).finish();
    std::vector<std::uint32_t> words(wordAt(file, descriptorOffsetPosition + 4) / 4);
    for (std::size_t index = 0; index < words.size(); ++index) {
        words[index] = wordAt(file, wordAt(file, descriptorOffsetPosition) + 4 * index);
    }
    return words;
}

} // namespace

class Ktx2WriterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void descriptorsFollowTheSpecification() {
        const std::vector<std::uint32_t> srgb{92, 0, 0x580002, 0x020101,   0, 4, 0,   0x00070000, 0, 0, 255, 0x01070008,
                                              0,  0, 255,      0x02070010, 0, 0, 255, 0x1F070018, 0, 0, 255};
        QCOMPARE(descriptorOf(TextureFormat::Rgba8Srgb), srgb);
        const std::vector<std::uint32_t> half{44, 0,          0x280002, 0x010101,   0,         2,
                                              0,  0xC00F0000, 0,        0xBF800000, 0x3F800000};
        QCOMPARE(descriptorOf(TextureFormat::R16Float), half);
    }

    void blockDescriptorsFollowTheSpecification() {
        using Words = std::vector<std::uint32_t>;
        QCOMPARE(descriptorOf(TextureFormat::Bc7Srgb),
                 (Words{44, 0, 0x280002, 0x020186, 0x0303, 16, 0, 0x007F0000, 0, 0, ~0U}));
        QCOMPARE(descriptorOf(TextureFormat::Astc6x6),
                 (Words{44, 0, 0x280002, 0x0101A2, 0x0505, 16, 0, 0x007F0000, 0, 0, ~0U}));
        QCOMPARE(descriptorOf(TextureFormat::Etc2RgbaSrgb),
                 (Words{60, 0, 0x380002, 0x0201A1, 0x0303, 16, 0, 0x1F3F0000, 0, 0, ~0U, 0x023F0040, 0, 0, ~0U}));
    }

    void levelsAreAlignedAndTheSmallestComesFirst() {
        for (const auto& [format, alignment] : {std::pair(TextureFormat::R8, 4U),
                                                {TextureFormat::Rgba16, 8U},
                                                {TextureFormat::Bc1, 8U},
                                                {TextureFormat::Astc6x6, 16U}}) {
            const Blob file = Ktx2Writer({format, 13, 7, 4}).finish();
            std::size_t end = wordAt(file, descriptorOffsetPosition) + wordAt(file, descriptorOffsetPosition + 4);
            for (int level = 3; level >= 0; --level) {
                const std::size_t entry = levelIndexPosition + level * levelEntryBytes;
                const std::uint32_t offset = wordAt(file, entry);
                QCOMPARE(offset % alignment, 0U);
                QVERIFY(offset >= end && offset < end + alignment);
                end = offset + wordAt(file, entry + 8);
            }
            QCOMPARE(end, file.size);
        }
    }

    void cubeFacesFollowEachOther() {
        Ktx2Writer writer({TextureFormat::R8, 4, 4, 2, 6});
        writer.row(1, 5 * 2 + 1)[0] = 77;
        const Blob file = std::move(writer).finish();
        const Texture cube = orThrow(readKtx2(file));
        QCOMPARE(cube.faces, 6U);
        QCOMPARE(cube.levels[1].texels[5 * cube.levels[1].bytesPerFace + 2], 77);
    }
};

QTEST_GUILESS_MAIN(Ktx2WriterTest)
#include "ktx2_writer_test.moc"
