#include "widgets/viewport/part_outline.h"

#include "widgets/theme/theme.h"

#include <numeric>

namespace nacre {
namespace {

/// Counts a part's pixels in the square around each pixel, one row after another.
template <int Reach>
class Neighbours {
public:
    static constexpr int side = 2 * Reach + 1;
    static constexpr int most = side * side;

    Neighbours(const PartMap& map, std::uint32_t slot)
        : m_map(map), m_slot(slot), m_columns(map.view().size.x + 2 * Reach, 0) {
        for (int y = 0; y < Reach; ++y) {
            add(y, 1);
        }
    }

    void enterRow(int y) {
        add(y + Reach, 1);
        add(y - Reach - 1, -1);
    }

    int around(int x) const { return std::reduce(m_columns.begin() + x, m_columns.begin() + x + side); }

private:
    void add(int y, int sign) {
        for (int x = 0; x < m_map.view().size.x; ++x) {
            m_columns[x + Reach] += m_map.slotAt({x, y}) == m_slot ? sign : 0;
        }
    }

    const PartMap& m_map;
    std::uint32_t m_slot;
    std::vector<int> m_columns;
};

} // namespace

QImage outlineOf(const PartMap& map, std::uint32_t slot, Inside inside) {
    // The line fades as its square leaves the edge. A dark border keeps it clear on a bright surface.
    constexpr int fullLineCount = 3;
    constexpr int borderAlphaPerCount = 36;
    constexpr int borderAlpha = 170;
    const QRgb tint = qPremultiply(theme::withAlpha(theme::accent, inside == Inside::Tinted ? 90 : 0).rgba());

    Neighbours<1> line(map, slot);
    Neighbours<2> border(map, slot);
    QImage outline(map.view().size.x, map.view().size.y, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < outline.height(); ++y) {
        line.enterRow(y);
        border.enterRow(y);
        auto* row = reinterpret_cast<QRgb*>(outline.scanLine(y));
        for (int x = 0; x < outline.width(); ++x) {
            const int wide = border.around(x);
            if (wide == 0 || wide == Neighbours<2>::most) {
                row[x] = wide == 0 ? 0 : tint;
                continue;
            }
            const int strength = std::min({line.around(x), Neighbours<1>::most - line.around(x), fullLineCount});
            const int dark = std::min(std::min(wide, Neighbours<2>::most - wide) * borderAlphaPerCount, borderAlpha);
            const auto mix = [&](int ofBorder, int ofLine) {
                return ofBorder + (ofLine - ofBorder) * strength / fullLineCount;
            };
            row[x] = qRgba(mix(0, theme::accent.red()), mix(0, theme::accent.green()), mix(0, theme::accent.blue()),
                           mix(dark, 255));
        }
    }
    return outline;
}

} // namespace nacre
