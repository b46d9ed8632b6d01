#include "widgets/variants/advice_page.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace nacre {

AdvicePage::AdvicePage(Document& document) : m_document(document) {
    setAccessibleName(tr("Savings"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Advice is for the project as it was. New advice is on its way.
    connect(&document, &Document::materialChanged, this, [this] {
        if (widget() != nullptr) {
            widget()->setEnabled(false);
        }
    });
}

void AdvicePage::setReport(const std::shared_ptr<const VariantReport>& report) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 8);
    column->setSpacing(4);
    for (const Suggestion& suggestion : report->suggestions) {
        column->addWidget(makeRow(report, suggestion));
    }
    if (report->suggestions.empty()) {
        QLabel* none =
            plainLabel(tr("Nothing to save. No feature idles, no material could share another's programs, and no "
                          "runtime switch is better dynamic."),
                       "dim");
        none->setWordWrap(true);
        column->addWidget(none);
    }
    column->addStretch();
    setWidget(content);
}

QWidget* AdvicePage::makeRow(const std::shared_ptr<const VariantReport>& report, const Suggestion& suggestion) {
    auto* row = new QWidget;
    row->setObjectName("sectionHeader");
    QLabel* title = plainLabel(toQt(suggestion.title));
    QLabel* reason = plainLabel(toQt(suggestion.reason), "dim");
    QLabel* programs = plainLabel(
        suggestion.programsSaved == 1 ? tr("−1 program") : tr("%1 programs").arg(withSign(-suggestion.programsSaved)));
    QLabel* instructions = plainLabel(tr("%1 instructions").arg(withSign(suggestion.instructionsAdded)), "dim");
    programs->setStyleSheet(QString("color: %1; font-weight: 600").arg(theme::accent.name()));
    title->setWordWrap(true);
    reason->setWordWrap(true);
    QStringList names;
    for (const auto& [file, material] : suggestion.edited) {
        names.push_back(toQt(report->ledger->project().nameOf(file)));
    }
    title->setToolTip(plainToolTip(names.mid(0, 40).join(", ")));
    auto* button = new QPushButton(tr("Apply"));
    button->setAccessibleName(tr("Apply: %1").arg(title->text()));
    connect(button, &QPushButton::clicked, this, [this, report, &suggestion] { apply(*report, suggestion); });

    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    grid->addWidget(title, 0, 0);
    grid->addWidget(reason, 1, 0);
    grid->addWidget(programs, 0, 1, Qt::AlignRight);
    grid->addWidget(instructions, 1, 1, Qt::AlignRight);
    grid->addWidget(button, 0, 2, 2, 1);
    return row;
}

void AdvicePage::apply(const VariantReport& report, const Suggestion& suggestion) {
    if (report.ledger->project().files != m_document.project().files) {
        return;
    }
    try {
        if (suggestion.whiteImage) {
            writeWhiteImage(*suggestion.whiteImage);
        }
    } catch (const Error& error) {
        showError(this, tr("Cannot Apply"), error.diagnostic());
        return;
    }
    std::vector<Path> files;
    std::ranges::transform(suggestion.edited, std::back_inserter(files), [](const auto& entry) { return entry.first; });
    m_document.editTogether(toQt(suggestion.title), files, [&](const Path& file, MaterialEditor& editor) {
        editor.replace(suggestion.edited.at(file));
    });
}

} // namespace nacre
