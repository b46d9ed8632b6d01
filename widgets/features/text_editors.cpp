#include "widgets/features/text_editors.h"

#include "widgets/code/code_view.h"
#include "widgets/controls/keys.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTimer>

namespace nacre {
namespace {

constexpr int pauseMilliseconds = 600;

/// Sees to it that typed text reaches the material: after a pause, when the focus leaves, and before any shortcut.
/// What is typed in one visit undoes as one step.
class TypedInput : public InputEditor {
public:
    void display(const std::vector<Input>& values) override {
        const QString text = toQt(std::get<Text>(values.front()).text);
        if (std::exchange(m_stored, text) != text && text != typed()) {
            put(text);
            m_lastTyped = typed();
            m_pause.stop();
            m_gesture = newGesture();
        }
    }

protected:
    TypedInput(const InputSite& input, QWidget* field) : InputEditor(input), m_material(currentFile()) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(field);
        field->setAccessibleName(input.label());
        field->installEventFilter(this);
        m_pause.setSingleShot(true);
        m_pause.setInterval(pauseMilliseconds);
        connect(&m_pause, &QTimer::timeout, this, &TypedInput::apply);
    }

    virtual QString typed() const = 0;
    virtual void put(const QString& text) = 0;

    void applySoon() {
        // Colouring the code counts as a change of it too.
        if (std::exchange(m_lastTyped, typed()) != typed()) {
            m_pause.start();
        }
    }

    void applyIfWaiting() {
        if (m_pause.isActive()) {
            apply();
        }
    }

    void finish() {
        applyIfWaiting();
        m_gesture = newGesture();
    }

    bool eventFilter(QObject*, QEvent* event) override {
        const bool mayBeShortcut = event->type() == QEvent::ShortcutOverride &&
                                   (static_cast<QKeyEvent*>(event)->modifiers() & ~Qt::ShiftModifier) != 0;
        if (event->type() == QEvent::FocusOut) {
            finish();
        } else if (mayBeShortcut) {
            applyIfWaiting();
        }
        return false;
    }

    void hideEvent(QHideEvent*) override { finish(); }

private:
    Path currentFile() const { return site().document().current().file; }

    void apply() {
        m_pause.stop();
        if (currentFile() == m_material) {
            site().set(Text{typed().toStdString()}, m_gesture);
        }
    }

    Path m_material; ///< Text is for nodes, whose editors last no longer than their material is current.
    std::optional<QString> m_stored;
    QString m_lastTyped;
    Gesture m_gesture = newGesture();
    QTimer m_pause;
};

class LineInput : public TypedInput {
public:
    LineInput(const InputSite& input, QLineEdit* line) : TypedInput(input, line), m_line(line) {
        connect(line, &QLineEdit::textEdited, this, &LineInput::applySoon);
        connect(line, &QLineEdit::returnPressed, this, &LineInput::finish);
    }

protected:
    QString typed() const override { return m_line->text(); }
    void put(const QString& text) override { m_line->setText(text); }

private:
    QLineEdit* m_line;
};

class CodeInput : public TypedInput {
    Q_DECLARE_TR_FUNCTIONS(CodeInput)

public:
    CodeInput(const InputSite& input, CodeView* view) : TypedInput(input, view), m_view(view) {
        view->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        view->setAccessibleDescription(tr("Ctrl+Enter applies the code. Escape leaves the editor."));
        connect(view, &QPlainTextEdit::textChanged, this, &CodeInput::applySoon);
        connect(view->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &CodeInput::fitHeight);
        fitHeight();
    }

    void markProblems(const Diagnostics& problems) override {
        static const QRegularExpression lineNumber("^line (\\d+):", QRegularExpression::MultilineOption);
        std::set<int> lines;
        for (const Diagnostic& problem : problems) {
            for (const QRegularExpressionMatch& match : lineNumber.globalMatch(toQt(problem.message))) {
                lines.insert(match.captured(1).toInt());
            }
        }
        m_view->setFaultyLines(std::move(lines));
    }

protected:
    QString typed() const override { return m_view->toPlainText(); }
    void put(const QString& text) override { m_view->setCode(text); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event))) {
            return true;
        }
        return TypedInput::eventFilter(watched, event);
    }

private:
    bool takeKey(const QKeyEvent& key) {
        const QString indent(4, ' ');
        if (isEnter(key.key()) && key.modifiers().testFlag(Qt::ControlModifier)) {
            finish();
        } else if (isEnter(key.key())) {
            static const QRegularExpression leadingSpace("^\\s*");
            const QTextCursor cursor = m_view->textCursor();
            const QString before = cursor.block().text().left(cursor.positionInBlock());
            m_view->insertPlainText('\n' + leadingSpace.match(before).captured() +
                                    (before.endsWith('{') ? indent : ""));
        } else if (key.key() == Qt::Key_Tab) {
            m_view->insertPlainText(indent);
        } else if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Backtab) {
            focusNextPrevChild(key.key() == Qt::Key_Escape);
        } else {
            return false;
        }
        return true;
    }

    void fitHeight() {
        constexpr int fewestLines = 6;
        constexpr int mostLines = 24;
        constexpr int framePixels = 12;
        // A plain text document measures its height in lines.
        const int lines = std::clamp(qRound(m_view->document()->size().height()) + 1, fewestLines, mostLines);
        m_view->setFixedHeight(lines * m_view->fontMetrics().lineSpacing() + framePixels);
    }

    CodeView* m_view;
};

} // namespace

InputEditor* makeTextEditor(const InputSite& site) {
    if (site.definition().isCode) {
        return new CodeInput(site, new CodeView);
    }
    return new LineInput(site, new QLineEdit);
}

} // namespace nacre
