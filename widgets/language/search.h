// How typed words are held against names.
#pragma once

#include <QStringList>

#include <algorithm>

namespace nacre {

/// In one letter case, and with one spelling of "colour".
inline QString searchable(const QString& text) {
    return text.toLower().replace("colour", "color");
}

/// Whether every word of `search` is somewhere in `text`.
inline bool matchesSearch(const QString& text, const QString& search) {
    return std::ranges::all_of(searchable(search).split(' ', Qt::SkipEmptyParts),
                               [whole = searchable(text)](const QString& word) { return whole.contains(word); });
}

} // namespace nacre
