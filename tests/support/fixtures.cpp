#include "tests/support/fixtures.h"

namespace nacre::test {
namespace {

/// A test, and each program that it starts, has a build cache that begins empty and is not the user's.
const QTemporaryDir buildCache;
const bool usesOwnCache = qputenv("NACRE_CACHE_DIR", buildCache.path().toLocal8Bit());

} // namespace

QString toQString(const Path& path) {
    return QString::fromStdString(toUtf8(path));
}

Path Scratch::folder() const {
    const Path path = fromUtf8(m_directory.filePath("my 材质").toStdString());
    std::filesystem::create_directories(path);
    return std::filesystem::canonical(path);
}

Path Scratch::write(std::string_view name, std::string_view text) const {
    Path path = *this / name;
    writeFile(path, bytesOf(text));
    return path;
}

Path Scratch::write(std::string_view name, const QImage& image) const {
    Path path = *this / name;
    std::filesystem::create_directories(path.parent_path());
    if (!image.save(toQString(path))) {
        throw Error(path, "the test could not save its image");
    }
    return path;
}

QImage paint(int width, int height, const std::function<QRgb(int, int)>& texel) {
    QImage image(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            image.setPixel(x, y, texel(x, y));
        }
    }
    return image;
}

std::string readText(const Path& path) {
    return std::string(textOf(readFile(path)));
}

Path corpus(std::string_view relative) {
    return absolutePath(fromUtf8(qEnvironmentVariable("NACRE_CORPUS").toStdString()) / fromUtf8(relative));
}

QString errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace nacre::test
