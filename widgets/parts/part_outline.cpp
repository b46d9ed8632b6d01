#include "widgets/parts/part_outline.h"

#include "widgets/theme/theme.h"

namespace nacre {

QImage outlineOf(const PartMap& map, std::uint32_t slot, Inside inside) {
    // By how many of the nine pixels around one are the part's, which smooths the line.
    const int tint = inside == Inside::Tinted ? 80 : 0;
    const std::array alphas{0, 70, 160, 255, 255, 255, 255, 170, std::max(tint, 70), tint};
    std::array<QRgb, std::tuple_size_v<decltype(alphas)>> colors{};
    std::ranges::transform(alphas, colors.begin(),
                           [](int alpha) { return qPremultiply(theme::withAlpha(theme::accent, alpha).rgba()); });

    const glm::ivec2 size = map.view().size;
    QImage outline(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    // Of three rows, for each column and one more on either side.
    std::vector<int> counts(size.x + 2, 0);
    const auto addRow = [&](int y, int sign) {
        for (int x = 0; x < size.x; ++x) {
            counts[x + 1] += map.slotAt({x, y}) == slot ? sign : 0;
        }
    };
    addRow(0, 1);
    for (int y = 0; y < size.y; ++y) {
        addRow(y + 1, 1);
        addRow(y - 2, -1);
        auto* row = reinterpret_cast<QRgb*>(outline.scanLine(y));
        for (int x = 0; x < size.x; ++x) {
            row[x] = colors[counts[x] + counts[x + 1] + counts[x + 2]];
        }
    }
    return outline;
}

} // namespace nacre
