// Folders of textures for tests, and what they are imported as.
#pragma once

#include "tests/interchange/import_checks.h"

#include <random>

namespace nacre::test {

/// The normal map of a few random waves.
inline QImage wavyNormals(unsigned seed, bool greenDown, QSize size = {48, 48}) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> frequency(-0.8F, 0.8F);
    std::array<glm::vec2, 5> waves{};
    std::ranges::generate(waves, [&] { return glm::vec2{frequency(random), frequency(random)}; });
    return paint(size.width(), size.height(), [&](int x, int y) {
        glm::vec2 slope(0);
        for (const glm::vec2& wave : waves) {
            slope += 0.4F * wave * std::cos(glm::dot(wave, glm::vec2(x, y)));
        }
        // Rows run down, so where the height grows with the row the surface leans toward the top.
        const glm::ivec3 texel =
            128.0F + 127.0F * glm::normalize(glm::vec3(-slope.x, greenDown ? -slope.y : slope.y, 1));
        return qRgb(texel.r, texel.g, texel.b);
    });
}

/// `names` are separated by commas. Those with "16" in them have 16 bits, and those with "4K" are larger.
inline void writeNamed(const Scratch& scratch, const QString& names) {
    for (const QString& name : names.split(", ")) {
        const int side = name.contains("4K", Qt::CaseInsensitive) ? 8 : 4;
        const QImage image = solid(qRgba(128, 128, 255, 200)).scaled(side, side);
        scratch.write(name.toStdString(), name.contains("16") ? image.convertToFormat(QImage::Format_RGBA64) : image);
    }
}

inline Import importNamed(const QString& names) {
    const Scratch scratch;
    writeNamed(scratch, names);
    return importSource(scratch.folder());
}

inline QString summaryOf(const Import& import) {
    QStringList lines;
    for (const auto& [name, material] : import.materials) {
        lines += QString::fromStdString(name) + ": " + texturesIn(material);
    }
    return lines.join("; ");
}

} // namespace nacre::test
