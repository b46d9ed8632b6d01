#include "core/inspect/legend.h"

#include <fmt/format.h>

namespace nacre {
namespace {

using Look = Inspection::Look;
using Entries = std::vector<Legend::Entry>;

Entries entriesOf(const Inspection& view) {
    const auto at = [&](double share) {
        return fmt::format("{:g}", glm::mix(view.range.lowest, view.range.highest, share));
    };
    Entries entries;
    switch (view.look) {
    case Look::Number:
        return {{"#000000", at(0)}, {"#808080", at(0.5)}, {"#ffffff", at(1)}};
    case Look::Direction:
        return {{"#ff8080", "+X"}, {"#008080", "−X"}, {"#80ff80", "+Y"},
                {"#800080", "−Y"}, {"#8080ff", "+Z"}, {"#808000", "−Z"}};
    case Look::Uv:
        return {{"#000033", "0, 0"}, {"#ff0099", "1, 0"}, {"#00ff99", "0, 1"}, {"#ffff33", "1, 1"}};
    case Look::Scale:
        for (const Inspection::Mark& mark : view.scale) {
            entries.push_back({formatHexColor(mark.color.value), mark.label});
        }
        break;
    case Look::Layers:
        for (const int count : {1, 2, 3, 4, 8, 16, 32}) {
            entries.push_back({formatHexColor(layerColor.value * static_cast<double>(count)), std::to_string(count)});
        }
        break;
    case Look::Light:
    case Look::Color:
        break;
    }
    return entries;
}

std::string absenceIn(const Inspection& view) {
    if (view.takesTexture) {
        return "Hatched if there is no texture.";
    }
    return view.input.empty() ? "" : "Hatched if it is not in use.";
}

} // namespace

Legend legendOf(const Inspection& inspection) {
    const bool isPerChannel = inspection.look == Look::Number && inspection.numbers > 1;
    return {inspection.label, inspection.help + (isPerChannel ? " X is red, and Y green." : ""), entriesOf(inspection),
            inspection.look == Look::Number || inspection.look == Look::Scale, absenceIn(inspection)};
}

} // namespace nacre
