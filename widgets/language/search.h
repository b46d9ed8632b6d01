// How typed words are held against names.
#pragma once

#include <QStringList>

#include <algorithm>

namespace nacre {

/// In one letter case, and with one spelling of "colour".
inline QString searchable(const QString& text) {
    return text.toLower().replace("colour", "color");
}

inline QStringList wordsOf(const QString& search) {
    return searchable(search).split(' ', Qt::SkipEmptyParts);
}

inline bool holdsAll(const QString& searchableText, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) { return searchableText.contains(word); });
}

/// Whether every word of `search` is somewhere in `text`.
inline bool matchesSearch(const QString& text, const QString& search) {
    return holdsAll(searchable(text), wordsOf(search));
}

} // namespace nacre
