// nacre-window-picture PATH OUT.png: opens the real window, takes the steps on standard input, and saves what it shows.
// A step is a line of "verb | argument | ...". Widgets go by their accessible name, their object name or their text.
#include "tests/gui/editor_rig.h"
#include "tests/gui/named_widget.h"
#include "widgets/controls/scrub_field.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QMenuBar>
#include <QTabBar>
#include <QWindow>

#include <iostream>

namespace nacre::test {
namespace {

using Words = QStringList;

/// From "X,Y", in shares of the widget's width and height.
QPoint pointIn(const QWidget& widget, const QString& shares) {
    return {qRound(shares.section(',', 0, 0).toDouble() * widget.width()),
            qRound(shares.section(',', 1, 1).toDouble() * widget.height())};
}

class Sitting {
public:
    Sitting(const Path& path, QString picture) : m_editor(path), m_picture(std::move(picture)) {}

    /// Each step comes from the event loop, so that the steps go on inside a modal dialog.
    void takeNextStep() {
        std::string line;
        try {
            settle();
            if (!std::getline(std::cin, line)) {
                QCoreApplication::exit(0);
                return;
            }
            take(QString::fromStdString(line).trimmed().split(QRegularExpression(R"( *\| *)")));
            QTimer::singleShot(0, &m_editor.window, [this] { takeNextStep(); });
        } catch (const std::exception& error) {
            std::cerr << m_picture.toStdString() << ": " << line << ": " << error.what() << '\n';
            QCoreApplication::exit(1);
        }
    }

private:
    /// A dialog's jobs are not the window's.
    void settle() {
        for (bool hadJobs = true; hadJobs;) {
            m_editor.settle();
            hadJobs = finishBackgroundJobs();
        }
        m_editor.settle();
    }

    void take(Words words) {
        static const std::map<QString, void (Sitting::*)(const Words&)> verbs{
            {"size", &Sitting::size}, {"dock", &Sitting::dock},     {"menu", &Sitting::menu},
            {"tab", &Sitting::tab},   {"choose", &Sitting::choose}, {"press", &Sitting::press},
            {"type", &Sitting::type}, {"point", &Sitting::point},   {"click", &Sitting::click},
            {"drag", &Sitting::drag}, {"drop", &Sitting::drop},     {"save", &Sitting::save}};
        const auto verb = verbs.find(words.takeFirst());
        if (verb == verbs.end()) {
            throw std::runtime_error("no such verb");
        }
        (this->*verb->second)(words);
    }

    /// WIDTH | HEIGHT, of a dialog. The window fills the screen.
    void size(const Words& words) { front().resize(words.value(0).toInt(), words.value(1).toInt()); }

    /// NAME | HEIGHT. At 0 it is hidden, with those that share its tabs.
    void dock(const Words& words) {
        MainWindow& window = m_editor.window;
        auto* dock = &shown<QDockWidget>(window, words.value(0));
        if (const int height = words.value(1).toInt(); height > 0) {
            window.resizeDocks({dock}, {height}, Qt::Vertical);
        } else {
            std::ranges::for_each(window.tabifiedDockWidgets(dock) << dock, &QWidget::hide);
        }
    }

    /// MENU | ITEM | ...
    void menu(const Words& words) {
        QList<QAction*> items = m_editor.window.menuBar()->actions();
        for (const QString& label : words) {
            const auto item = std::ranges::find_if(
                items, [&](const QAction* action) { return action->text().remove('&').startsWith(label); });
            if (item == items.end()) {
                throw std::runtime_error("no such item");
            }
            if (auto* submenu = (*item)->menu<QMenu*>()) {
                Q_EMIT submenu->aboutToShow();
                items = submenu->actions();
            } else {
                QTimer::singleShot(0, *item, &QAction::trigger);
            }
        }
    }

    /// BAR | TAB
    void tab(const Words& words) {
        auto& bar = shown<QTabBar>(front(), words.value(0));
        for (int index = 0; index < bar.count(); ++index) {
            if (bar.tabText(index).startsWith(words.value(1))) {
                bar.setCurrentIndex(index);
                return;
            }
        }
        throw std::runtime_error("no such tab");
    }

    /// LIST | ITEM
    void choose(const Words& words) {
        auto& list = shown<QComboBox>(front(), words.value(0));
        const int index = list.findText(words.value(1), Qt::MatchFixedString);
        if (index < 0) {
            throw std::runtime_error("no such item");
        }
        list.setCurrentIndex(index);
        Q_EMIT list.activated(index);
    }

    /// BUTTON
    void press(const Words& words) {
        QTimer::singleShot(0, &shown<QAbstractButton>(front(), words.value(0)), &QAbstractButton::click);
    }

    /// FIELD | TEXT, and then Enter. A row stands for its first number.
    void type(const Words& words) {
        QWidget& named = shown(front(), words.value(0));
        const QList<ScrubField*> numbers = named.findChildren<ScrubField*>();
        const auto number = std::ranges::find_if(numbers, &QWidget::isVisible);
        QWidget* field = number == numbers.end() ? &named : *number;
        field->setFocus();
        for (const QChar letter : words.value(1)) {
            QTest::keyClick(front().windowHandle(), letter.toLatin1());
        }
        m_editor.press(Qt::Key_Return);
    }

    /// WIDGET | X,Y
    void point(const Words& words) {
        const QWidget& widget = shown(front(), words.value(0));
        QTest::mouseMove(front().windowHandle(), widget.mapTo(&front(), pointIn(widget, words.value(1))));
    }

    /// WIDGET | X,Y
    void click(const Words& words) {
        QWidget& widget = shown(front(), words.value(0));
        m_editor.click(widget, pointIn(widget, words.value(1)));
    }

    /// WIDGET | X,Y | X,Y | ...
    void drag(const Words& words) {
        QWidget& widget = shown(front(), words.value(0));
        for (qsizetype end = 2; end < words.size(); ++end) {
            m_editor.drag(widget, pointIn(widget, words[end - 1]), pointIn(widget, words[end]));
        }
    }

    /// FILE, onto the viewport.
    void drop(const Words& words) {
        m_editor.drop(*m_editor.window.centralWidget(),
                      {std::filesystem::absolute(fromUtf8(words.value(0).toStdString()))});
    }

    /// WIDGET | ...: the box around those, or with none the window or its dialog.
    void save(const Words& words) {
        QRect box = words.empty() ? front().rect() : QRect();
        for (const QString& name : words) {
            const QWidget& widget = shown(front(), name);
            box |= QRect(widget.mapTo(&front(), QPoint()), widget.size());
        }
        if (QWidget* focus = QApplication::focusWidget()) {
            focus->clearFocus();
            settle();
        }
        if (!front().grab(box).save(m_picture)) {
            throw std::runtime_error("cannot be written");
        }
    }

    QWidget& front() {
        for (QDialog* dialog : m_editor.window.findChildren<QDialog*>()) {
            if (dialog->isVisible()) {
                return *dialog;
            }
        }
        return m_editor.window;
    }

    EditorRig m_editor;
    QString m_picture;
};

} // namespace
} // namespace nacre::test

int main(int argc, char** argv) {
    using namespace nacre::test;
    if (argc != 3) {
        std::cerr << "Usage: nacre-window-picture PATH OUT.png < STEPS\n";
        return 2;
    }
    prepareGuiTest();
    const QApplication application(argc, argv);
    applyTheme();
    QCursor::setPos(0, 0); // Over the viewport, it would bring up the hints.
    Sitting sitting(nacre::fromUtf8(argv[1]), argv[2]);
    QTimer::singleShot(0, [&] { sitting.takeNextStep(); });
    return QApplication::exec();
}
