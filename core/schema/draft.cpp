#include "core/schema/draft.h"

#include <algorithm>
#include <bit>

namespace nacre {

bool isWarpUp(const Draft& draft, int column, int row) {
    const auto wrapped = [](int index, int count) {
        return (index % count + count) % count;
    };
    return ((draft.rows[wrapped(row, draft.height)] >> wrapped(column, draft.width)) & 1) != 0;
}

double warpShare(const Draft& draft) {
    double raised = 0;
    for (const std::uint16_t row : draft.rows) {
        raised += std::popcount(row);
    }
    return raised / (draft.width * draft.height);
}

double turnShare(const Draft& draft, int columns, int rows) {
    return warpShare(drawDraft(draft.width, draft.height, [&](int column, int row) {
        return isWarpUp(draft, column, row) != isWarpUp(draft, column + columns, row + rows);
    }));
}

Draft drawDraft(int width, int height, const std::function<bool(int column, int row)>& warpIsUp) {
    Draft draft{std::clamp(width, 1, Draft::largest), std::clamp(height, 1, Draft::largest), {}};
    for (int row = 0; row < draft.height; ++row) {
        for (int column = 0; column < draft.width; ++column) {
            draft.rows[row] = static_cast<std::uint16_t>(draft.rows[row] | (warpIsUp(column, row) ? 1 << column : 0));
        }
    }
    return draft;
}

} // namespace nacre
