#include "core/texture/image.h"

#include "tests/support/fixtures.h"
#include "tests/texture/sample_files.h"

#include <QColorSpace>

#include <random>

using namespace nacre;
using namespace nacre::test;

namespace {

/// Its top row is clear, but not black.
QImage pattern(bool withAlpha) {
    const QImage image = paint(37, 21, [&](int x, int y) {
        return qRgba(200 - x / 4 * 9, 100 + y * 7, 50 + x / 4 * y, withAlpha ? y * 12 : 255);
    });
    return withAlpha ? image : image.convertToFormat(QImage::Format_RGB32);
}

/// In 8-bit steps.
float greatestDifference(const Image& image, const QImage& expected) {
    float greatest = QSize(image.width, image.height) == expected.size() ? 0 : 255;
    for (int y = 0; y < std::min(image.height, expected.height()); ++y) {
        for (int x = 0; x < std::min(image.width, expected.width()); ++x) {
            const QRgb texel = expected.pixel(x, y);
            const glm::vec4 wanted(qRed(texel), qGreen(texel), qBlue(texel), qAlpha(texel));
            const glm::vec4 difference = glm::abs(glm::round(image.at(x, y) * 255.0F) - wanted);
            greatest = std::max({greatest, difference.r, difference.g, difference.b, difference.a});
        }
    }
    return greatest;
}

float exrValue(int x, int y, int channel) {
    return 100000.0F * static_cast<float>(channel) + static_cast<float>(x + 16 * y) / 3;
}

std::vector<Path> oneFileOfEachKind(const Scratch& scratch) {
    writeTga(scratch / "plain.tga", pattern(true), false);
    writeTga(scratch / "runs.tga", pattern(true), true);
    writeRadiance(scratch / "runs.hdr", 40, 20);
    writeRadiance(scratch / "flat.hdr", 6, 60);
    writeExr(scratch / "a.exr", {{"R", "G", "B"}, exrValue});
    for (const char* name : {"a.png", "a.jpg", "a.tif", "a.webp", "a.bmp"}) {
        scratch.write(name, pattern(false));
    }
    std::vector<Path> files(std::filesystem::directory_iterator(scratch.folder()), {});
    std::ranges::sort(files);
    return files;
}

} // namespace

class ImageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clearTexelsKeepTheirColour() {
        const Scratch scratch;
        writeTga(scratch / "plain.tga", pattern(true), false);
        writeTga(scratch / "runs.TGA", pattern(true), true);
        for (const Path& file : {scratch.write("a.png", pattern(true)), scratch.write("a.tif", pattern(true)),
                                 scratch / "plain.tga", scratch / "runs.TGA"}) {
            QVERIFY2(greatestDifference(loadImage(file), pattern(true)) == 0, file.c_str());
            QVERIFY(inspectImage(file).hasAlpha);
        }
    }

    void webpAlphaIsSeen() {
        const Scratch scratch;
        for (const int quality : {80, 100}) {
            QVERIFY(pattern(true).save(toQString(scratch / "a.webp"), nullptr, quality));
            QVERIFY(inspectImage(scratch / "a.webp").hasAlpha);
            QCOMPARE(std::lround(loadImage(scratch / "a.webp").at(0, 10).a * 255), 120);
        }
    }

    void opaqueFormatsLoad() {
        const Scratch scratch;
        for (const char* name : {"a.png", "a.tif", "a.bmp", "a.webp", "a.jpg"}) {
            QVERIFY(pattern(false).save(toQString(scratch / name), nullptr, 100));
            const bool isLossy = std::string_view(name) == "a.jpg";
            const QImage expected = isLossy ? QImage(toQString(scratch / name)) : pattern(false);
            QCOMPARE(greatestDifference(loadImage(scratch / name), expected), 0);
            QVERIFY2(!inspectImage(scratch / name).hasAlpha, name);
        }
    }

    void greyAndPaletteImagesLoad() {
        const Scratch scratch;
        for (const auto format : {QImage::Format_Grayscale8, QImage::Format_Indexed8, QImage::Format_Mono}) {
            const QImage image = pattern(false).convertToFormat(format);
            QCOMPARE(greatestDifference(loadImage(scratch.write("a.png", image)), image), 0);
            QCOMPARE(greatestDifference(loadImage(scratch.write("a.tif", image)), image), 0);
        }
        QImage keyed(2, 1, QImage::Format_Indexed8);
        keyed.setColorTable({qRgba(200, 100, 50, 0), qRgba(1, 2, 3, 255)});
        keyed.setPixel(0, 0, 0);
        keyed.setPixel(1, 0, 1);
        QCOMPARE(greatestDifference(loadImage(scratch.write("keyed.png", keyed)), keyed), 0);
    }

    void sixteenBitsSurvive() {
        const Scratch scratch;
        for (const auto format : {QImage::Format_Grayscale16, QImage::Format_RGBA64}) {
            QImage ramp(4096, 1, format);
            const int channels = ramp.depth() / 16;
            auto* samples = reinterpret_cast<quint16*>(ramp.bits());
            for (int index = 0; index < 4096 * channels; ++index) {
                samples[index] = static_cast<quint16>(index / channels * 16 + 1);
            }
            for (const char* name : {"ramp.png", "ramp.tif"}) {
                const Image image = loadImage(scratch.write(name, ramp));
                QCOMPARE(inspectImage(scratch / name).bitsPerChannel, 16);
                for (int x = 0; x < 4096; ++x) {
                    QCOMPARE(std::lround(image.at(x, 0).g * 65535), x * 16 + 1);
                }
            }
        }
    }

    void aColourProfileIsIgnored() {
        const Scratch scratch;
        QImage tagged = pattern(false);
        tagged.setColorSpace(QColorSpace::ProPhotoRgb);
        QCOMPARE(greatestDifference(loadImage(scratch.write("a.png", tagged)), pattern(false)), 0);
        QCOMPARE(greatestDifference(loadImage(scratch.write("a.tif", tagged)), pattern(false)), 0);
    }

    void contentCountsOverName() {
        const Scratch scratch;
        for (const char* format : {"png", "bmp"}) {
            QVERIFY(pattern(false).save(toQString(scratch / "a.jpg"), format));
            QCOMPARE(greatestDifference(loadImage(scratch / "a.jpg"), pattern(false)), 0);
        }
        QVERIFY(isImageFile("Wall.JPEG"));
        QVERIFY(!isImageFile("wall.nmat"));
    }

    void floatFilesKeepTheirRange() {
        const Scratch scratch;
        writeRadiance(scratch / "a.hdr", 40, 20);
        QVERIFY(loadImage(scratch / "a.hdr").at(30, 7) == glm::vec4(30, 7, 128, 1));
        writeExr(scratch / "a.exr", {{"view.R", "view.G", "view.B"}, exrValue, Imf::PIZ_COMPRESSION, {-5, 9, 16, 300}});
        const glm::vec4 expected(exrValue(3, 290, 0), exrValue(3, 290, 1), exrValue(3, 290, 2), 1);
        QVERIFY(loadImage(scratch / "a.exr").at(3, 290) == expected);
        QImage tiff(2, 2, QImage::Format_RGBX32FPx4);
        std::fill_n(reinterpret_cast<float*>(tiff.bits()), 16, 70000.5F);
        QCOMPARE(loadImage(scratch.write("a.tif", tiff)).at(1, 1).b, 70000.5F);
    }

    void luminanceExrLoads() {
        const Scratch scratch;
        writeExr(scratch / "grey.exr", {{"Y"}, exrValue, Imf::DWAB_COMPRESSION});
        VERIFY_NEAR(loadImage(scratch / "grey.exr").at(3, 290).b / exrValue(3, 290, 0), 1, 0.01);
        writeChromaExr(scratch / "chroma.exr", 4, 2, 1);
        VERIFY_NEAR(glm::distance(loadImage(scratch / "chroma.exr").at(4, 4), glm::vec4(4, 2, 1, 1)), 0, 0.1);
    }

    void aFileCutShortIsAnError() {
        const Scratch scratch;
        for (const Path& file : oneFileOfEachKind(scratch)) {
            const std::string whole = readText(file);
            QCOMPARE(loadImage(file).width, inspectImage(file).width);
            for (const std::size_t length : {std::size_t{0}, std::size_t{14}, whole.size() / 2, whole.size() - 40}) {
                writeFile(file, bytesOf(whole.substr(0, length)));
                const QString message = errorFrom([&] { loadImage(file); });
                QVERIFY2(message.contains(toQString(file)),
                         qPrintable(QString("%1 at %2").arg(toQString(file)).arg(length)));
            }
        }
    }

    void aJpegWithAHoleIsAnError() {
        const Scratch scratch;
        std::string bytes = readText(scratch.write("a.jpg", pattern(false)));
        bytes.erase(bytes.size() - 100, 90);
        VERIFY_CONTAINS(errorFrom([&] { loadImage(scratch.write("a.jpg", bytes)); }), "premature end");
    }

    void anExrAttributeLargerThanItsFileIsRefusedUnread() {
        const Scratch scratch;
        writeExr(scratch / "a.exr", {{"R", "G", "B"}, exrValue});
        std::string bytes = readText(scratch / "a.exr");
        bytes.insert(8, std::string("note\0string\0\xFF\xFF\xFF\x7F", 16));
        VERIFY_CONTAINS(errorFrom([&] { inspectImage(scratch.write("a.exr", bytes)); }), "its header is damaged");
    }

    void damagedFilesLoadWholeOrAreRefused() {
        const Scratch scratch;
        std::mt19937 random(1);
        for (const Path& file : oneFileOfEachKind(scratch)) {
            const Bytes whole = readFile(file);
            for (int round = 0; round < 20; ++round) {
                Bytes damaged = whole;
                damaged[random() % damaged.size()] ^= static_cast<std::uint8_t>(1U << random() % 8);
                writeFile(file, damaged);
                Image image;
                if (errorFrom([&] { image = loadImage(file); }).isEmpty()) {
                    const std::size_t count = std::visit([](const auto& all) { return all.size(); }, image.samples);
                    QCOMPARE(count, static_cast<std::size_t>(image.width * image.height * image.channels));
                }
            }
        }
    }

    void theSizeLimitIsReadFromTheHeader() {
        const Scratch scratch;
        QImage line(largestImageSide + 1, 1, QImage::Format_RGB32);
        line.fill(Qt::red);
        writeExr(scratch / "a.exr", {{"Y"}, exrValue, Imf::ZIP_COMPRESSION, line.rect()});
        writeTga(scratch / "a.tga", line, true);
        for (const Path& file : {scratch.write("a.png", line), scratch.write("a.jpg", line),
                                 scratch.write("a.tif", line), scratch / "a.exr", scratch / "a.tga"}) {
            VERIFY_CONTAINS(errorFrom([&] { loadImage(file); }), "16385x1");
        }
        const Path noTexels = scratch.write("a.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 50000 +X 100000\n");
        VERIFY_CONTAINS(errorFrom([&] { inspectImage(noTexels); }), "100000x50000");
        QCOMPARE(loadImage(scratch.write("b.png", line.copy(0, 0, largestImageSide, 1))).width, largestImageSide);
    }

    void failuresNameTheCause() {
        const Scratch scratch;
        VERIFY_CONTAINS(errorFrom([&] { loadImage(scratch / "gone.png"); }), "gone.png: cannot be read: No such file");
        VERIFY_CONTAINS(errorFrom([&] { loadImage(scratch.write("text.png", "words")); }), "text.png: is not a PNG");
        const Path pointer = scratch.write("lfs.png", "version https://git-lfs.github.com/spec/v1\n");
        VERIFY_CONTAINS(errorFrom([&] { loadImage(pointer); }), "is a Git LFS pointer");
    }

    void theCorpusAgreesWithQt() {
        REQUIRE_CORPUS();
        for (const char* name : {"Fabric_001/Fabric_001_DISP.png", "Fabric_001/Fabric_001_NORM.jpg",
                                 "metal_plate_1k/metal_plate_rough_1k.jpg", "Metal025_1K-JPG/Metal025.png"}) {
            const Path file = corpus("texture-sets") / name;
            QCOMPARE(greatestDifference(loadImage(file), QImage(toQString(file))), 0);
        }
    }
};

QTEST_GUILESS_MAIN(ImageTest)
#include "image_test.moc"
