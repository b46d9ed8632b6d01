// What most tests need: a scratch folder, the optional corpus, and checks that print their numbers.
#pragma once

#include "core/base/files.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace nacre::test {

QString toQString(const Path& path);

/// A temporary folder. Its name holds a space and Chinese, so that every test proves such paths.
class Scratch {
public:
    Path folder() const;
    Path operator/(std::string_view name) const { return folder() / fromUtf8(name); }

    Path write(std::string_view name, std::string_view text) const;
    /// In the format that the name's extension asks for.
    Path write(std::string_view name, const QImage& image) const;

private:
    QTemporaryDir m_directory;
};

/// An 8-bit RGBA image with `texel(x, y)` at each place.
QImage paint(int width, int height, const std::function<QRgb(int, int)>& texel);

std::string readText(const Path& path);

/// A file under NACRE_CORPUS.
Path corpus(std::string_view relative);

/// The message of the Error that `action` throws, or an empty string.
QString errorFrom(const std::function<void()>& action);

/// For VERIFY_CONTAINS.
template <typename Part>
bool verifyContains(const QString& text, const Part& part, const char* file, int line) {
    return QTest::qVerify(text.contains(part), "the text holds the part", qPrintable(text), file, line);
}

} // namespace nacre::test

#define REQUIRE_CORPUS()                                                                                               \
    if (qEnvironmentVariableIsEmpty("NACRE_CORPUS")) {                                                                 \
        QSKIP("NACRE_CORPUS does not name the corpus of real models and textures");                                    \
    }

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(                                                                                                          \
        std::abs(double(actual) - double(expected)) <= double(tolerance),                                              \
        qPrintable(                                                                                                    \
            QString("%1 is not within %2 of %3").arg(double(actual)).arg(double(tolerance)).arg(double(expected))))

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        if (!nacre::test::verifyContains(text, part, __FILE__, __LINE__)) {                                            \
            return;                                                                                                    \
        }                                                                                                              \
    } while (false)
