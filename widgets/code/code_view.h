// GLSL text with colours and line numbers, in which faulty lines can be marked.
#pragma once

#include <QPlainTextEdit>

#include <set>

namespace nacre {

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeView();

    /// Replaces only the part that differs, so that little is coloured again and the cursor keeps its place.
    void setCode(const QString& code);

    /// Lines count from 1.
    const std::set<int>& faultyLines() const { return m_faultyLines; }
    void setFaultyLines(std::set<int> lines);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void tintFaultyLines();

    QWidget* m_gutter;
    std::set<int> m_faultyLines;
};

} // namespace nacre
