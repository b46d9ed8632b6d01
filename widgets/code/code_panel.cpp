#include "widgets/code/code_panel.h"

#include "core/shadergen/emit.h"
#include "core/shadergen/lower.h"
#include "widgets/code/code_view.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

namespace nacre {
namespace {

constexpr QStringView mainLine = u"void main() {";

/// A place in the code that outlasts changes above it: so many lines below the start of a file, or of main().
struct Bookmark {
    QString landmark = mainLine.toString();
    int linesBelow = 0;
};

Bookmark bookmarkAt(const QTextDocument& code, int line) {
    for (QTextBlock block = code.findBlockByNumber(line); block.isValid(); block = block.previous()) {
        const QString text = block.text();
        if (text == mainLine || text.startsWith("#line 1 \"") || text.startsWith("#version")) {
            return {text, line - block.blockNumber()};
        }
    }
    return {};
}

std::optional<int> lineOf(const QTextDocument& code, const Bookmark& bookmark) {
    for (QTextBlock block = code.begin(); block.isValid(); block = block.next()) {
        if (block.text() == bookmark.landmark) {
            return block.blockNumber() + bookmark.linesBelow;
        }
    }
    return std::nullopt;
}

} // namespace

CodePanel::CodePanel(Document& document)
    : m_document(document), m_pass(new QComboBox), m_stage(new SegmentedControl({tr("Vertex"), tr("Fragment")})),
      m_search(new QLineEdit), m_summary(plainLabel({}, "faint")), m_view(new CodeView) {
    m_view->setObjectName("generatedCode");
    m_view->setAccessibleName(tr("Generated GLSL"));
    m_view->setReadOnly(true);
    m_view->setUndoRedoEnabled(false);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // It lets a short main() scroll to the top.
    m_view->setCenterOnScroll(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(m_view, 1);

    const auto bind = [this](const QString& text, const QKeySequence& keys, const auto& action) {
        addAction(text, keys, this, action)->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    bind(tr("Find"), Qt::CTRL | Qt::Key_F, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    bind(tr("Find Next"), Qt::Key_F3, [this] { findFrom(m_view->textCursor(), {}); });
    bind(tr("Find Previous"), Qt::SHIFT | Qt::Key_F3,
         [this] { findFrom(m_view->textCursor(), QTextDocument::FindBackward); });

    connect(&document, &Document::opened, this, &CodePanel::listPasses);
    connect(&document, &Document::definitionsChanged, this, &CodePanel::generate);
    connect(&document, &Document::currentChanged, this, &CodePanel::generate);
    connect(&document, &Document::materialChanged, this, [this](const Path&, ChangeKind kind) {
        if (kind == ChangeKind::Structure) {
            generate();
        }
    });
    listPasses();
}

QLayout* CodePanel::makeBar() {
    m_pass->setAccessibleName(tr("Pass"));
    m_pass->setToolTip(tr("Pass"));
    m_pass->setMinimumWidth(100);
    m_stage->setAccessibleName(tr("Stage"));
    m_stage->setFixedWidth(150);
    m_stage->setCurrent(1);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_search->setObjectName("findInCode");
    m_search->setAccessibleName(tr("Find in the code"));
    m_search->setPlaceholderText(tr("Find"));
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(220);
    QToolButton* copyButton = theme::iconButton("copy", tr("Copy the code"));

    connect(m_pass, &QComboBox::activated, this, &CodePanel::generate);
    connect(m_stage, &SegmentedControl::chosen, this, [this](int index) {
        m_showsVertexStage = index == 0;
        generate();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        QTextCursor start = m_view->textCursor();
        start.setPosition(start.selectionStart());
        findFrom(start, {});
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        const bool backward = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
        findFrom(m_view->textCursor(), backward ? QTextDocument::FindBackward : QTextDocument::FindFlags());
    });
    connect(copyButton, &QToolButton::clicked, this, &CodePanel::copy);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(8);
    bar->addWidget(m_pass);
    bar->addWidget(m_stage);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_search, 1);
    bar->addWidget(copyButton);
    return bar;
}

void CodePanel::showEvent(QShowEvent*) {
    generate();
}

void CodePanel::listPasses() {
    const Schema& schema = m_document.schema();
    m_pass->clear();
    for (const Definition& pass : schema.all(DefinitionKind::Pass)) {
        m_pass->addItem(shownLabel(pass));
    }
    m_pass->setCurrentText(shownLabel(*forwardPipeline(schema).pass));
}

void CodePanel::generate() {
    if (!isVisible()) {
        return;
    }
    const Document::Current& current = m_document.current();
    Job job = [this, readable = current.readable, material = current.resolved, schema = m_document.project().schema,
               pass = m_pass->currentIndex(), vertex = m_showsVertexStage]() -> Delivery {
        QString code;
        if (readable) {
            const Pipeline pipeline{&schema->all(DefinitionKind::Pass).at(pass), {}};
            const ProgramSource source = emitProgram(nacre::lower(material, *schema), pipeline).source;
            code = toQt(vertex ? source.vertex : source.fragment);
        }
        return [this, code] {
            showCode(code);
        };
    };
    m_job.start(catching(std::move(job), [this](const Diagnostic& problem) {
        showCode({});
        m_summary->setText(toQt(describe(problem)));
    }));
}

void CodePanel::showCode(const QString& code) {
    const QTextDocument& shown = *m_view->document();
    if (code != shown.toPlainText()) {
        const Bookmark place = bookmarkAt(shown, m_view->verticalScrollBar()->value());
        m_view->setCode(code);
        const int line = lineOf(shown, place).value_or(lineOf(shown, {}).value_or(0));
        // A search starts from what is in sight.
        m_view->setTextCursor(QTextCursor(shown.findBlockByNumber(std::min(line, shown.blockCount() - 1))));
        m_view->verticalScrollBar()->setValue(line);
    }
    m_summary->setText(code.isEmpty() ? tr("No material") : tr("%1 lines").arg(shown.blockCount()));
}

void CodePanel::findFrom(QTextCursor start, QTextDocument::FindFlags direction) {
    const QString wanted = m_search->text();
    QTextCursor found = m_view->document()->find(wanted, start, direction);
    if (found.isNull()) {
        QTextCursor end = start;
        end.movePosition(direction.testFlag(QTextDocument::FindBackward) ? QTextCursor::End : QTextCursor::Start);
        found = m_view->document()->find(wanted, end, direction);
    }
    start.clearSelection();
    m_view->setTextCursor(found.isNull() ? start : found);
    theme::setRefused(*m_search, found.isNull() && !wanted.isEmpty());
}

void CodePanel::copy() {
    QApplication::clipboard()->setText(m_view->toPlainText());
}

} // namespace nacre
