#include "widgets/features/panel_context.h"

namespace nacre {
namespace {

QString withOneSpelling(const QString& text) {
    return text.toLower().replace("colour", "color");
}

} // namespace

Diagnostics problemsAt(const PanelContext& context, const std::string& place) {
    Diagnostics found;
    std::ranges::copy_if(context.problems, std::back_inserter(found), [&](const Diagnostic& problem) {
        return problem.place == place && problem.file == context.document.current().file;
    });
    return found;
}

bool passesFilter(const PanelContext& context, const QString& labels) {
    if (context.filter.isEmpty()) {
        return true;
    }
    const QString text = withOneSpelling(labels);
    return std::ranges::all_of(withOneSpelling(context.filter).split(' '),
                               [&](const QString& word) { return text.contains(word); });
}

} // namespace nacre
