#include "tests/gui/code_colors.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/panel_rig.h"
#include "widgets/code/code_panel.h"
#include "widgets/code/code_view.h"
#include "widgets/code/glsl_highlighter.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolButton>

using namespace nacre;
using namespace nacre::test;

namespace {

QString topLine(const CodeView& view) {
    return view.document()->findBlockByNumber(view.verticalScrollBar()->value()).text();
}

} // namespace

class CodeTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void theCodeTabFollowsTheMaterialAndKeepsItsPlace() {
        const Scratch scratch;
        Document document;
        document.open(scratch.write("a.nmat", "{}"));
        CodePanel panel(document);
        const auto switchOn = [&](const std::string& feature) {
            document.edit({}, [&](MaterialEditor& editor) { editor.setEnabled(feature, true); });
        };
        switchOn("uv");
        QVERIFY(!panel.busy());
        panel.resize(800, 300);
        showAndActivate(panel);
        auto& view = find<CodeView>(panel);
        EVENTUALLY_EQUAL(topLine(view), "void main() {");
        QVERIFY(view.toPlainText().contains("placeUv("));
        QCOMPARE(colorOfWord(view, "void main"), GlslHighlighter::typeColor);

        view.verticalScrollBar()->setValue(view.verticalScrollBar()->value() + 2);
        const QString place = topLine(view);
        switchOn("glitter");
        EVENTUALLY(view.toPlainText().contains("discGlitter("));
        QCOMPARE(topLine(view), place);

        view.setFocus();
        type("x");
        press(Qt::Key_F, Qt::ControlModifier);
        type("placeuv");
        const int firstFind = view.textCursor().position();
        press(Qt::Key_Return);
        QCOMPARE(view.textCursor().selectedText(), "placeUv");
        QVERIFY(view.textCursor().position() != firstFind && !view.document()->isModified());
        type("zz");
        QVERIFY(theme::isRefused(find<QLineEdit>(panel)));

        find<QComboBox>(panel).setFocus();
        press(Qt::Key_D);
        EVENTUALLY(!view.toPlainText().contains("discGlitter("));
        click(find<QToolButton>(panel, "Vertex"));
        EVENTUALLY(view.toPlainText().contains("endVertex(vertex);"));
        click(find<QToolButton>(panel, "Copy"));
        QCOMPARE(QApplication::clipboard()->text(), view.toPlainText());
    }
};

QTEST_MAIN(CodeTabTest)
#include "code_tab_test.moc"
