#include "widgets/import/clash_dialog.h"

#include "core/document/document.h"
#include "core/material/material_file.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace nacre {
namespace {

constexpr std::array offeredAnswers{OnClash::Keep, OnClash::Replace, OnClash::Rename};
constexpr int choiceWidth = 270;
constexpr int rowHeight = 46;
constexpr int mostRowsInSight = 8;

int indexOf(OnClash answer) {
    return static_cast<int>(std::ranges::find(offeredAnswers, answer) - offeredAnswers.begin());
}

SegmentedControl* makeChoice(const QString& name) {
    auto* choice =
        new SegmentedControl({ClashDialog::tr("Keep mine"), ClashDialog::tr("Replace"), ClashDialog::tr("Keep both")});
    choice->setAccessibleName(name);
    choice->setFixedWidth(choiceWidth);
    return choice;
}

QString detailOf(const ImportClash& clash, const Document& document) {
    QStringList names;
    bool isUnsaved = false;
    for (const Path& file : clash.files) {
        const bool isMaterial = file.extension() == materialExtension;
        names.insert(isMaterial ? 0 : names.size(), toQt(file.filename()));
        isUnsaved = isUnsaved || (isMaterial && document.isModified(file));
    }
    return (isUnsaved ? ClashDialog::tr("Has unsaved edits. Differs in %1") : ClashDialog::tr("Differs in %1"))
        .arg(names.join(", "));
}

QWidget* makeRow(const QString& detail, SegmentedControl& choice) {
    auto* row = new QWidget;
    row->setFixedHeight(rowHeight);
    auto* second = new ElidedLabel(detail);
    second->setObjectName("dim");
    second->setToolTip(plainToolTip(detail));
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(0, 5, 0, 5);
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->addWidget(new ElidedLabel(choice.accessibleName()), 0, 0);
    layout->addWidget(second, 1, 0);
    layout->addWidget(&choice, 0, 1, 2, 1);
    return row;
}

} // namespace

ClashDialog::ClashDialog(QWidget& window, const Document& document, std::span<const ImportClash> clashes)
    : QDialog(&window), m_all(makeChoice(tr("All of them"))) {
    setWindowTitle(tr("Already in the Project"));
    auto* list = new QWidget;
    auto* rows = new QVBoxLayout(list);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    for (const ImportClash& clash : clashes) {
        m_answers[clash.name] = OnClash::Rename;
        SegmentedControl* choice = m_choices[clash.name] = makeChoice(toQt(clash.name));
        rows->addWidget(makeRow(detailOf(clash, document), *choice));
        connect(choice, &SegmentedControl::chosen, this, [this, name = clash.name](int index) {
            m_answers[name] = offeredAnswers.at(index);
            showAnswers();
        });
    }
    rows->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(list);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedHeight(rowHeight * std::min(static_cast<int>(clashes.size()), mostRowsInSight));
    QWidget* all = makeRow(tr("Sets each of those below"), *m_all);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(8);
    column->addWidget(plainLabel(clashes.size() == 1
                                     ? tr("The project has another version of this material")
                                     : tr("The project has other versions of %1 materials").arg(clashes.size()),
                                 "title"));
    column->addWidget(plainLabel(
        tr("Replacing overwrites the files that differ. If you keep both, the new one gets a number."), "dim"));
    column->addWidget(all);
    column->addWidget(scroll, 1);
    column->addWidget(buttons);
    all->setVisible(clashes.size() > 1);
    resize(680, 0);
    showAnswers();

    connect(m_all, &SegmentedControl::chosen, this, [this](int index) {
        for (auto& [name, answer] : m_answers) {
            answer = offeredAnswers.at(index);
        }
        showAnswers();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ClashDialog::showAnswers() {
    std::set<int> chosen;
    for (const auto& [name, answer] : m_answers) {
        m_choices.at(name)->setCurrent(indexOf(answer));
        chosen.insert(indexOf(answer));
    }
    m_all->setCurrent(chosen.size() == 1 ? *chosen.begin() : -1);
}

} // namespace nacre
