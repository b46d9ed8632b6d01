#include "tests/support/pictures.h"

namespace nacre::test {

QImage solid(QRgb color) {
    return paint(4, 4, [&](int, int) { return color; });
}

double psnr(const QImage& first, const QImage& second) {
    if (first.isNull() || first.size() != second.size()) {
        throw Error({}, "a picture is missing, or the two differ in size");
    }
    double squares = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb one = first.pixel(x, y);
            const QRgb other = second.pixel(x, y);
            squares += std::pow(qRed(one) - qRed(other), 2) + std::pow(qGreen(one) - qGreen(other), 2) +
                       std::pow(qBlue(one) - qBlue(other), 2);
        }
    }
    return 10 * std::log10(255.0 * 255.0 * 3 * first.width() * first.height() / squares);
}

} // namespace nacre::test
