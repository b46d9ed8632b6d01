#include "widgets/controls/draft_presets.h"

#include "core/schema/draft.h"

#include <QCoreApplication>

#include <algorithm>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(DraftPresets)
};

/// Each warp thread passes over some wefts and under the rest, and starts `step` rows higher than its left neighbour.
Draft stepped(int over, int under, int step = 1) {
    const int size = over + under;
    return drawDraft(size, size, [&](int column, int row) { return (row + column * step) % size < over; });
}

/// From 0 up to `peak` and down again.
int zigzag(int index, int peak) {
    return peak - std::abs(index - peak);
}

std::vector<DraftPreset> makePresets() {
    const Draft twill = stepped(2, 2);
    // The twill turns back, and is broken where it does.
    const auto herringbone = [&](int column, int row) {
        return column < 8 ? isWarpUp(twill, column, row) : !isWarpUp(twill, 15 - column, row);
    };
    const auto diamond = [&](int column, int row) {
        return isWarpUp(twill, zigzag(column, 6), zigzag(row, 6));
    };
    return {{Words::tr("Plain"), stepped(1, 1)},
            {Words::tr("Basket"), drawDraft(4, 4, [](int column, int row) { return column / 2 == row / 2; })},
            {Words::tr("Rib"), drawDraft(2, 4, [](int column, int row) { return column == row / 2; })},
            {Words::tr("Twill"), twill},
            {Words::tr("Denim twill"), stepped(3, 1)},
            {Words::tr("Satin, 5 ends"), stepped(4, 1, 2)},
            {Words::tr("Satin, 8 ends"), stepped(7, 1, 3)},
            {Words::tr("Herringbone"), drawDraft(16, 4, herringbone)},
            {Words::tr("Diamond"), drawDraft(12, 12, diamond)}};
}

} // namespace

const std::vector<DraftPreset>& draftPresets() {
    static const std::vector<DraftPreset> presets = makePresets();
    return presets;
}

QString describeDraft(const Draft& draft) {
    const auto preset = std::ranges::find(draftPresets(), draft, &DraftPreset::draft);
    return preset != draftPresets().end() ? preset->name : Words::tr("Own, %1 × %2").arg(draft.width).arg(draft.height);
}

} // namespace nacre
