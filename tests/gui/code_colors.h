// Reads the highlighting of a code view.
#pragma once

#include "widgets/code/code_view.h"

#include <QTextBlock>

namespace nacre::test {

inline QColor colorOfWord(const CodeView& view, const QString& word) {
    const QTextCursor found = view.document()->find(word);
    const int column = found.selectionStart() - found.block().position();
    for (const QTextLayout::FormatRange& range : found.block().layout()->formats()) {
        if (range.start <= column && column < range.start + range.length) {
            return range.format.foreground().color();
        }
    }
    return {};
}

} // namespace nacre::test
