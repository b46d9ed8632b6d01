#include "widgets/code/code_view.h"

#include "widgets/code/glsl_highlighter.h"
#include "widgets/theme/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

namespace nacre {
namespace {

constexpr int fontPixels = 12;
constexpr int gutterPaddingPixels = 6;
constexpr int spacesPerTab = 4;

} // namespace

CodeView::CodeView() : m_gutter(new QWidget(this)) {
    QFont monospace = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    monospace.setStyleHint(QFont::Monospace);
    monospace.setPixelSize(fontPixels);
    setFont(monospace);
    setTabStopDistance(spacesPerTab * QFontMetricsF(monospace).horizontalAdvance(' '));
    setLineWrapMode(NoWrap);
    new GlslHighlighter(document());

    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeView::setCode(const QString& code) {
    const QString old = toPlainText();
    if (old == code) {
        return;
    }
    const qsizetype head = std::ranges::mismatch(old, code).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, code.rbegin(), code.rend() - head).first - old.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(code.sliced(head, code.size() - tail - head));
    document()->clearUndoRedoStacks();
    document()->setModified(false);
    tintFaultyLines();
}

void CodeView::setFaultyLines(std::set<int> lines) {
    if (lines != m_faultyLines) {
        m_faultyLines = std::move(lines);
        tintFaultyLines();
    }
}

void CodeView::tintFaultyLines() {
    QList<QTextEdit::ExtraSelection> tints;
    for (const int line : m_faultyLines) {
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid()) {
            QTextCharFormat tint;
            tint.setBackground(theme::withAlpha(theme::error, 45));
            tint.setProperty(QTextFormat::FullWidthSelection, true);
            tints.push_back({QTextCursor(block), tint});
        }
    }
    setExtraSelections(tints);
    m_gutter->update();
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::placeGutter() {
    const QString widest(QString::number(std::max(blockCount(), 10)).size(), '0');
    const int gutterWidth = fontMetrics().horizontalAdvance(widest) + 2 * gutterPaddingPixels;
    if (viewportMargins().left() != gutterWidth) {
        setViewportMargins(gutterWidth, 0, 0, 0);
    }
    m_gutter->setGeometry(contentsRect().left(), viewport()->y(), gutterWidth, viewport()->height());
}

void CodeView::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        painter.setPen(m_faultyLines.contains(line) ? theme::error : theme::faintText);
        painter.drawText(QRectF(0, top, m_gutter->width() - gutterPaddingPixels, fontMetrics().height()),
                         Qt::AlignRight, QString::number(line));
    }
}

} // namespace nacre
