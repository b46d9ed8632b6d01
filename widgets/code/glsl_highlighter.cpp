#include "widgets/code/glsl_highlighter.h"

#include <QRegularExpression>

#include <set>

namespace nacre {
namespace {

enum LineEnd { InCode, InComment };

bool isKeyword(QStringView word) {
    static const std::set<QStringView> keywords{
        u"break",   u"case", u"const",     u"continue", u"default", u"discard", u"do",        u"else",    u"false",
        u"flat",    u"for",  u"highp",     u"if",       u"in",      u"inout",   u"invariant", u"layout",  u"lowp",
        u"mediump", u"out",  u"precision", u"return",   u"struct",  u"switch",  u"true",      u"uniform", u"while"};
    return keywords.contains(word);
}

/// GLSL's own, and structs, which are written as `Fragment` is.
bool isType(QStringView word) {
    static const QRegularExpression type(
        "^(void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|[iu]?sampler\\w+|[A-Z][a-z]\\w*)$");
    return type.match(word).hasMatch();
}

qsizetype endOfWord(QStringView line, qsizetype start, bool isNumber) {
    const auto continues = [&](qsizetype at) {
        const bool isExponentSign = (line[at] == '-' || line[at] == '+') && line[at - 1].toLower() == 'e';
        return line[at].isLetterOrNumber() || line[at] == '_' || (isNumber && (line[at] == '.' || isExponentSign));
    };
    qsizetype end = start + 1;
    while (end < line.size() && continues(end)) {
        ++end;
    }
    return end;
}

} // namespace

void GlslHighlighter::highlightBlock(const QString& line) {
    setCurrentBlockState(InCode);
    qsizetype at = previousBlockState() == InComment ? highlightComment(line, 0, 0) : 0;
    while (at < line.size()) {
        at = highlightToken(line, at);
    }
}

qsizetype GlslHighlighter::highlightToken(QStringView line, qsizetype start) {
    const QStringView rest = line.sliced(start);
    const QChar first = rest.front();
    if (rest.startsWith(u"//")) {
        return paint(start, line.size(), commentColor);
    }
    if (rest.startsWith(u"/*")) {
        return highlightComment(line, start, start + 2);
    }
    if (first == '#') {
        return paint(start, rest.startsWith(u"#line") ? line.size() : endOfWord(line, start, false), directiveColor);
    }
    if (first.isDigit() || (first == '.' && rest.size() > 1 && rest[1].isDigit())) {
        return paint(start, endOfWord(line, start, true), numberColor);
    }
    if (!first.isLetter() && first != '_') {
        return start + 1;
    }
    const qsizetype end = endOfWord(line, start, false);
    const QStringView word = line.sliced(start, end - start);
    if (isKeyword(word)) {
        return paint(start, end, keywordColor);
    }
    if (isType(word)) {
        return paint(start, end, typeColor);
    }
    return line.sliced(end).startsWith('(') ? paint(start, end, callColor) : end;
}

qsizetype GlslHighlighter::highlightComment(QStringView line, qsizetype start, qsizetype inside) {
    const qsizetype close = line.indexOf(u"*/", inside);
    setCurrentBlockState(close < 0 ? InComment : InCode);
    return paint(start, close < 0 ? line.size() : close + 2, commentColor);
}

qsizetype GlslHighlighter::paint(qsizetype start, qsizetype end, const QColor& color) {
    setFormat(static_cast<int>(start), static_cast<int>(end - start), color);
    return end;
}

} // namespace nacre
