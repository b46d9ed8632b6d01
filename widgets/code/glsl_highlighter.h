// Colours GLSL by its kinds of word.
#pragma once

#include <QSyntaxHighlighter>

namespace nacre {

class GlslHighlighter : public QSyntaxHighlighter {
public:
    static constexpr QColor keywordColor{0xc7, 0x9b, 0xf0};
    static constexpr QColor typeColor{0x62, 0xc6, 0xc0};
    static constexpr QColor callColor{0x82, 0xb4, 0xf0};
    static constexpr QColor numberColor{0xe8, 0xbf, 0x62};
    static constexpr QColor directiveColor{0xd8, 0x92, 0x7c};
    static constexpr QColor commentColor{0x7d, 0x85, 0x92};

    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;

private:
    /// Colours the token that starts at `start`, and returns its end.
    qsizetype highlightToken(QStringView line, qsizetype start);
    /// The same for a block comment, whose text starts at `inside`.
    qsizetype highlightComment(QStringView line, qsizetype start, qsizetype inside);
    qsizetype paint(qsizetype start, qsizetype end, const QColor& color);
};

} // namespace nacre
