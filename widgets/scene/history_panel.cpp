#include "widgets/scene/history_panel.h"

#include "widgets/theme/text.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QUndoView>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)
};

} // namespace

QWidget* makeHistoryPanel(QUndoGroup& materials, QUndoStack& scene) {
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(8, 6, 8, 6);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    const auto add = [grid](int column, const QString& title, const QString& name, QUndoView* steps) {
        steps->setAccessibleName(name);
        steps->setEmptyLabel(Words::tr("As opened"));
        grid->addWidget(plainLabel(title, "dim"), 0, column);
        grid->addWidget(steps, 1, column);
    };
    add(0, Words::tr("This material"), Words::tr("Undo history of the material"), new QUndoView(&materials));
    add(1, Words::tr("The scene"), Words::tr("Undo history of the scene"), new QUndoView(&scene));
    return panel;
}

} // namespace nacre
