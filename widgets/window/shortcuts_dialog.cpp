#include "widgets/window/shortcuts_dialog.h"

#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

#include <set>

namespace nacre {
namespace {

constexpr int rowHeight = 22;
constexpr int headingHeight = 32;

/// The title of the dock that the widget is in, or else its own name.
QString placeOf(const QWidget& widget) {
    for (const QWidget* ancestor = &widget; ancestor != nullptr; ancestor = ancestor->parentWidget()) {
        if (qobject_cast<const QDockWidget*>(ancestor) != nullptr) {
            return ancestor->windowTitle();
        }
    }
    return widget.accessibleName().isEmpty() ? ShortcutsDialog::tr("Elsewhere") : widget.accessibleName();
}

/// Without the ellipsis, and the letter in brackets that Chinese gives a menu's key as.
QString nameOf(const QAction& action) {
    static const QRegularExpression marks(R"(…|\([A-Z]\))");
    return action.iconText().remove(marks);
}

/// Each action is listed once, in the first group that it is added to.
class Lister {
public:
    explicit Lister(QTreeWidget& table) : m_table(table) {}

    void add(const QString& group, const QList<QAction*>& actions) {
        for (const QAction* action : actions) {
            if (const auto* menu = action->menu<QMenu*>()) {
                add(group, menu->actions());
            } else if (!action->shortcuts().empty() && m_listed.insert(action).second) {
                QStringList keys;
                for (const QKeySequence& shortcut : action->shortcuts()) {
                    keys.push_back(shortcut.toString(QKeySequence::NativeText));
                }
                auto* row = new QTreeWidgetItem(headingOf(group), {nameOf(*action), keys.join(",  ")});
                row->setSizeHint(0, {0, rowHeight});
                row->setForeground(1, theme::accent);
            }
        }
    }

private:
    QTreeWidgetItem* headingOf(const QString& group) {
        QTreeWidgetItem*& heading = m_headings[group];
        if (heading == nullptr) {
            heading = new QTreeWidgetItem(&m_table, {group.toUpper()});
            heading->setSizeHint(0, {0, headingHeight});
            heading->setTextAlignment(0, Qt::AlignBottom);
            heading->setForeground(0, theme::dimText);
        }
        return heading;
    }

    QTreeWidget& m_table;
    std::map<QString, QTreeWidgetItem*> m_headings;
    std::set<const QAction*> m_listed;
};

void showMatches(QTreeWidget& table, const QString& search) {
    for (int group = 0; group < table.topLevelItemCount(); ++group) {
        QTreeWidgetItem& heading = *table.topLevelItem(group);
        bool anyMatches = false;
        for (int index = 0; index < heading.childCount(); ++index) {
            QTreeWidgetItem& row = *heading.child(index);
            const bool matches =
                (heading.text(0) + ' ' + row.text(0) + ' ' + row.text(1)).contains(search, Qt::CaseInsensitive);
            row.setHidden(!matches);
            anyMatches = anyMatches || matches;
        }
        heading.setHidden(!anyMatches);
    }
}

} // namespace

ShortcutsDialog::ShortcutsDialog(QMainWindow& window) : QDialog(&window) {
    setWindowTitle(tr("Shortcuts"));
    auto* table = new QTreeWidget;
    table->setAccessibleName(tr("Shortcuts"));
    table->setColumnCount(2);
    table->setHeaderHidden(true);
    table->setRootIsDecorated(false);
    table->setItemsExpandable(false);
    table->setIndentation(12);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->header()->resizeSection(0, 270);
    Lister lister(*table);
    for (QAction* menu : window.menuBar()->actions()) {
        lister.add(nameOf(*menu), {menu});
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (qobject_cast<const QMenu*>(widget) == nullptr) {
            lister.add(placeOf(*widget), widget->actions());
        }
    }
    lister.add(tr("Elsewhere"), window.findChildren<QAction*>());
    table->expandAll();

    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the shortcuts"));
    search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    connect(search, &QLineEdit::textChanged, table, [table](const QString& text) { showMatches(*table, text); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(table);
    resize(580, 620);
}

} // namespace nacre
