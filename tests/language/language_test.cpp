// The window for those who read Chinese, and for those who use no mouse.
#include "core/base/files.h"
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "tests/language/catalogue_update.h"
#include "tests/language/keyboard_walk.h"
#include "tests/language/window_tour.h"
#include "widgets/graph/graph_view.h"
#include "widgets/graph/node_search.h"
#include "widgets/language/data_text.h"
#include "widgets/language/language.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QTranslator>
#include <QTreeWidget>
#include <QXmlStreamReader>

#include <mutex>

using namespace nacre;
using namespace nacre::test;

namespace {

struct Message {
    QString source;
    QString translation;
    bool isFinished = false;
};

std::vector<Message> readMessages(const QString& name) {
    QXmlStreamReader xml(QByteArray::fromStdString(readText(fromUtf8(name.toStdString()))));
    std::vector<Message> messages;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"source") {
            messages.push_back({xml.readElementText()});
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            messages.back().isFinished = !xml.attributes().hasAttribute("type");
            messages.back().translation = xml.readElementText();
        }
    }
    return messages;
}

/// What a translation must keep: places for arguments, a menu's key, tags, and the patterns of a file filter.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%\d|&(?=\w)|</?p>|\*\.\w+|;;)");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        marks.push_back(match.captured());
    }
    marks.sort();
    return marks;
}

/// Installed first, it is asked last: only for what no catalogue has.
class MissedTexts : public QTranslator {
public:
    MissedTexts() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char*, int) const override {
        static const QRegularExpression ofQt("^(Q[A-Z]|CloseButton)");
        if (!QString(context).contains(ofQt) || QString(context) == "QObject") {
            const std::scoped_lock lock(m_mutex);
            m_texts.insert(QString("%1: %2").arg(context, source));
        }
        return {};
    }

    QString all() const {
        const std::scoped_lock lock(m_mutex);
        return m_texts.values().join('\n');
    }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_texts;
};

QString firstFound(EditorRig& editor, const QString& query) {
    editor.find<GraphView>().setFocus();
    editor.press(Qt::Key_A, Qt::ShiftModifier);
    auto& search = editor.find<NodeSearch>();
    search.findChild<QLineEdit*>()->setText(query);
    const QString found = search.findChild<QTreeWidget*>()->topLevelItem(0)->text(0);
    QTest::keyClick(search.findChild<QLineEdit*>(), Qt::Key_Return);
    editor.settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return found;
}

/// The files of a project in which a node was added, framed, and saved as a node of the project.
std::string filesAfterEditing() {
    const Scratch scratch;
    const Path file = scratch.write("a.nmat", "{}");
    EditorRig editor(file, smallPicture);
    firstFound(editor, "fresnel");
    editor.find<GraphView>().setFocus();
    editor.onNextDialog([](QWidget& dialog) {
        dialog.findChild<QLineEdit*>()->setText("Edge");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    editor.press(Qt::Key_G, Qt::ControlModifier);
    editor.press(Qt::Key_C);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    editor.press(Qt::Key_S, Qt::ControlModifier);
    return readText(file) + readText(scratch / "shaders/nodes/edge.json");
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareGuiTest(); }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void cleanup() {
        QSettings().clear();
        installLanguage(chosenLanguage({}));
    }

    void everyTextIsTranslatedAndKeepsItsMarks() {
        QVERIFY(!catalogueFiles().empty());
        for (const QString& file : catalogueFiles()) {
            const Scratch scratch;
            const QString updated = toQString(scratch / "updated.ts");
            QVERIFY(QFile::copy(file, updated));
            QCOMPARE(updateCatalogue(updated), "");
            const std::vector<Message> messages = readMessages(updated);
            QVERIFY(messages.size() > 2000);
            QStringList faults;
            for (const auto& [source, translation, isFinished] : messages) {
                if (!isFinished || translation.isEmpty() || marksIn(source) != marksIn(translation)) {
                    faults.push_back(source);
                }
            }
            QVERIFY2(faults.empty(), qPrintable("Run ./run translate, and translate: " + faults.join('\n')));
        }
    }

    void theSettingComesBeforeTheLocale() {
        QCOMPARE(chosenLanguage({"zh-Hans-CN"}).name(), "zh_CN");
        QCOMPARE(chosenLanguage({"fr-FR", "zh-SG", "en-US"}).name(), "zh_CN");
        for (const QStringList& preferred : {QStringList{"en-US", "zh-CN"}, {"zh-TW"}, {"de"}, {"C"}}) {
            QCOMPARE(chosenLanguage(preferred).name(), "en_GB");
        }
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"), smallPicture);
        command(editor.window, "简体中文").trigger();
        VERIFY_CONTAINS(editor.find<QMessageBox>().text(), "next starts");
        QCOMPARE(chosenLanguage({"en-US"}).name(), "zh_CN");
        command(editor.window, "English").trigger();
        QCOMPARE(chosenLanguage({"zh-CN"}).name(), "en_GB");
        command(editor.window, "As the System").trigger();
        QCOMPARE(chosenLanguage({"zh-CN"}).name(), "zh_CN");
    }

    void theWindowShowsChineseAndFindsNodesByBothNames() {
        installLanguage(QLocale("zh_CN"));
        const Scratch scratch;
        EditorRig editor(scratch.write("a.nmat", "{}"), smallPicture);
        QCOMPARE(editor.window.menuBar()->actions().front()->text(), "文件(&F)");
        QCOMPARE(editor.window.findChild<QWidget*>("features.surface.roughness")->accessibleName(), "粗糙度");
        VERIFY_CONTAINS(QMessageBox({}, {}, {}, QMessageBox::Cancel).button(QMessageBox::Cancel)->text(), "取消");
        QVERIFY(editor.window.fontMetrics().inFont(u'糙'));
        QCOMPARE(firstFound(editor, "Fresnel"), "菲涅尔");
        QCOMPARE(firstFound(editor, "菲涅"), "菲涅尔");
        QCOMPARE(firstFound(editor, "soft light"), "混合 › 柔光");
        QCOMPARE(firstFound(editor, "柔光"), "混合 › 柔光");
    }

    void aProjectsOwnWordsStay() {
        installLanguage(QLocale("zh_CN"));
        Definition own = *Schema::builtIn()->find(DefinitionKind::Node, "fresnel");
        QCOMPARE(shownLabel(own), "菲涅尔");
        own.source.text += "// The project's version.";
        QCOMPARE(shownLabel(own), "Fresnel");

        const Scratch scratch;
        const std::string node = R"("p": {"type": "parameter", "name": {"text": "Value"}})";
        EditorRig editor(scratch.write("a.nmat", nmat(R"("surface": {"roughness": {"node": "p"}})", node)),
                         smallPicture);
        QCOMPARE(editor.window.findChild<QWidget*>("parameters.Value")->accessibleName(), "Value");
    }

    void filesDoNotDependOnTheLanguage() {
        const std::string english = filesAfterEditing();
        VERIFY_CONTAINS(QString::fromStdString(english), "frames");
        installLanguage(QLocale("zh_CN"));
        QCOMPARE(QString::fromStdString(filesAfterEditing()), QString::fromStdString(english));
    }

    void everyControlHasANameAndAPlaceInTheTabChainAndIsTranslated() {
        const MissedTexts missed;
        installLanguage(QLocale("zh_CN"));
        QStringList visited;
        QStringList faults;
        tourTheWindow([&](QWidget& shown) {
            const Walk walk = walkWithTab(shown);
            faults += walk.faults;
            if (walk.controls > 0) {
                visited << QString(shown.metaObject()->className()).remove("nacre::") << shown.objectName();
            }
        });
        faults.removeDuplicates();
        for (const QString& fault : faults) {
            qWarning().noquote() << fault;
        }
        QCOMPARE(faults.size(), 0);
        QVERIFY2(missed.all().isEmpty(), qPrintable(missed.all()));
        for (const Definition& feature : Schema::builtIn()->features()) {
            QVERIFY2(visited.contains(QString::fromStdString("features." + feature.id)), feature.id.c_str());
        }
        for (const char* part :
             {"BakeDialog", "ClashDialog", "ColorPicker", "ConvertDialog", "ExportDialog", "GltfDialog", "ImportDialog",
              "ModelReportDialog", "NodeSearch", "nodes.code", "ProbesDialog", "RelinkDialog", "ScreenshotDialog",
              "SettingsDialog", "ShortcutsDialog", "TemplateDialog", "TextureViewer"}) {
            QVERIFY2(visited.contains(part), part);
        }
    }

    void theWalkFindsFaultsAndTheFocusIsOutlined() {
        QWidget window;
        auto* named = new QPushButton("Named", &window);
        auto* nameless = new QLineEdit(&window);
        auto* unreachable = new QPushButton("Unreachable", &window);
        nameless->move(0, 40);
        unreachable->move(0, 80);
        unreachable->setFocusPolicy(Qt::NoFocus);
        window.show();
        const QStringList faults = walkWithTab(window).faults;
        QCOMPARE(faults.size(), 2);
        QVERIFY(faults[0].startsWith("No name") && faults[1].startsWith("Out of reach"));

        const auto isOutlined = [&] {
            return named->grab().toImage().pixelColor(named->width() / 2, 0) == theme::accent;
        };
        nameless->setFocus();
        QVERIFY(!isOutlined());
        QTest::keyClick(nameless, Qt::Key_Tab);
        QVERIFY(isOutlined());
        QTest::mouseClick(named, Qt::LeftButton);
        QVERIFY(!isOutlined());
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
