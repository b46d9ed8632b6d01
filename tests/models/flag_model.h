// A flag of three upright bands that face +Z, from x = -1.5 to 1.5.
#pragma once

#include "tests/support/fixtures.h"

#include <fmt/format.h>

namespace nacre::test {

/// The bands are "Left", "Middle" and "Right", and glow red, green and blue. The file has those at `order`'s places.
inline Path writeFlag(const Scratch& scratch, const std::vector<int>& order = {0, 1, 2}) {
    constexpr std::array names{"Left", "Middle", "Right"};
    std::string library;
    std::string model = "mtllib flag.mtl\nvn 0 0 1\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    for (const int band : order) {
        library +=
            fmt::format("newmtl {}\nKd 0 0 0\nKe {:d} {:d} {:d}\n", names.at(band), band == 0, band == 1, band == 2);
        model +=
            fmt::format("v {0} -1 0\nv {1} -1 0\nv {1} 1 0\nv {0} 1 0\nusemtl {2}\nf -4/1/1 -3/2/1 -2/3/1 -1/4/1\n",
                        band - 1.5, band - 0.5, names.at(band));
    }
    scratch.write("art/flag.mtl", library);
    return scratch.write("art/flag.obj", model);
}

/// In a picture that frames the flag.
inline QPoint middleOfBand(QSize picture, int band) {
    return {picture.width() / 2 + (band - 1) * std::min(picture.width(), picture.height()) / 4, picture.height() / 2};
}

/// From left to right: r, g or b, or - for a band that is none of them.
inline QString bandsIn(const QImage& picture) {
    constexpr int clearLead = 80;
    QString bands;
    for (int band = 0; band < 3; ++band) {
        const QColor color = picture.pixelColor(middleOfBand(picture.size(), band));
        const std::array channels{color.red(), color.green(), color.blue()};
        const auto [lowest, highest] = std::ranges::minmax_element(channels);
        bands += *highest - *lowest < clearLead ? '-' : "rgb"[highest - channels.begin()];
    }
    return bands;
}

} // namespace nacre::test
