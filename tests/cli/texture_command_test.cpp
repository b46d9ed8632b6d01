// `nacre texture`, as a real program.
#include "core/texture/compression.h"
#include "tests/cli/programs.h"
#include "tests/support/materials.h"
#include "tests/support/pictures.h"
#include "tests/texture/texels.h"

#include <QRegularExpression>
#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

class TextureCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textureWritesAFullChainInEveryFormat() {
        const Scratch scratch;
        const auto make = [&](const QString& line) {
            succeed(scratch, "nacre texture -o new/out.ktx2 " + line);
            return makeBlob(readFile(scratch / "new/out.ktx2"));
        };
        for (const auto& [width, height, levels] : {std::array{2048, 1572, 12}, {8, 2, 4}, {1, 1, 1}}) {
            scratch.write("flat.png", paint(width, height, [](int, int) { return qRgb(200, 100, 50); }));
            for (const QString format :
                 {"rgba8", "bc1", "bc2", "bc3", "bc4", "bc5", "bc7", "etc2", "astc4x4", "astc6x6", "astc8x8"}) {
                const Blob file = make("flat.png --role data --format " + format);
                QVERIFY(QString(orThrow(readKtx2(file)).format->name).startsWith(format));
                const Texels texels(decompressTexture(file));
                QCOMPARE(texels.levels(), levels);
                for (int level = 0; level < levels; ++level) {
                    VERIFY_NEAR(texels.at(level, texels.width(level) - 1, texels.height(level) - 1).r, 200, 3);
                }
            }
        }
        scratch.write("bars.png",
                      paint(8, 8, [](int x, int) { return x % 2 == 0 ? qRgba(0, 0, 0, 0) : qRgba(255, 255, 255, 0); }));
        QVERIFY(Texels(make("bars.png --role color --format rgba8")).at(1, 0, 0) == glm::dvec4(188, 188, 188, 0));
        VERIFY_NEAR(Texels(make("bars.png --role data --format rgba8")).at(1, 0, 0).r, 127.5, 0.5);
        QCOMPARE(Texels(make("bars.png --format etc2 --no-mips")).levels(), 1);
        QCOMPARE(Texels(make("bars.png --format etc2")).format(), TextureFormat::Etc2RgbaSrgb);
        VERIFY_CONTAINS(succeed(scratch, "nacre texture bars.png --format bc1 -o a.ktx2").messages,
                        "alpha is left out");
        QCOMPARE(run(scratch, "nacre texture bars.png --format bc6 -o a.ktx2").status, 2);
        QCOMPARE(run(scratch, "nacre texture gone.png -o a.ktx2").status, 1);
    }

    void textureSaysWhatItCannotDo() {
        const Scratch scratch;
        const std::string header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n";
        scratch.write("sixteen.hdr", header + "\x80\x80\x80\x85");
        scratch.write("half.hdr", header + "\x80\x80\x80\x80");
        VERIFY_CONTAINS(succeed(scratch, "nacre texture sixteen.hdr -o a.ktx2").messages, "are clipped");
        QCOMPARE(succeed(scratch, "nacre texture half.hdr -o a.ktx2").messages, "");
        QCOMPARE(run(scratch, "nacre texture half.hdr --flip-green -o a.ktx2").status, 2);
    }
};

QTEST_GUILESS_MAIN(TextureCommandTest)
#include "texture_command_test.moc"
