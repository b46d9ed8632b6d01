#include "widgets/variants/advice_page.h"

#include "core/document/settings_edit.h"
#include "widgets/controls/discard.h"
#include "widgets/controls/note.h"
#include "widgets/jobs/prompts.h"
#include "widgets/language/figures.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/cut_wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

namespace nacre {
namespace {

constexpr int priceCount = 4;
constexpr int mostNamesInToolTip = 40;
/// The rows are made anew after each edit, and a low budget may blame every material.
constexpr auto mostRowsShown = std::size_t{40}; // Declared with its type, it makes lupdate misfile the texts below.

QString savingOf(int programs) {
    return programs == 1 ? AdvicePage::tr("−1 program") : AdvicePage::tr("%1 programs").arg(withSign(-programs));
}

QLabel* paragraph(const QString& text, const QString& role = {}) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    // A long name must not push the button out of sight.
    label->setMinimumWidth(1);
    return label;
}

} // namespace

AdvicePage::AdvicePage(Document& document) : m_document(document), m_prices(new QTabBar), m_list(new QScrollArea) {
    m_prices->setObjectName("pages");
    m_prices->setExpanding(false);
    m_prices->setAccessibleName(tr("Savings by their price"));
    m_prices->hide();
    for (int price = 0; price < priceCount; ++price) {
        m_prices->addTab({});
    }
    m_list->setAccessibleName(tr("Savings"));
    m_list->setWidgetResizable(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWidget(paragraph(tr("Looking for savings…"), "dim"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_prices);
    layout->addWidget(m_list, 1);

    connect(m_prices, &QTabBar::currentChanged, this, &AdvicePage::showRows);
    // Advice is for the project as it was. New advice is on its way.
    const auto outdate = [this] {
        m_list->viewport()->setEnabled(false);
    };
    connect(&document, &Document::materialChanged, this, outdate);
    connect(&document, &Document::definitionsChanged, this, outdate);
}

std::ptrdiff_t AdvicePage::excess() const {
    const VariantLedger& ledger = *m_report->ledger;
    return static_cast<std::ptrdiff_t>(ledger.counts().programs) - ledger.project().settings.programBudget;
}

void AdvicePage::setReport(std::shared_ptr<const VariantReport> report, const Diagnostics& overBudget) {
    m_report = std::move(report);
    m_overBudget.clear();
    for (const Diagnostic& problem : overBudget) {
        if (m_report->ledger->project().members.contains(problem.file)) {
            m_overBudget[problem.file].push_back(problem);
        }
    }
    const bool isOver = excess() > 0 || !m_overBudget.empty();
    const std::array<QString, priceCount> names{tr("Same look (%1)"), tr("Less for the game (%1)"),
                                                tr("Changed look (%1)"), tr("Too dear (%1)")};
    const QSignalBlocker quiet(m_prices);
    std::optional<int> firstWithRows;
    for (int price = 0; price < priceCount; ++price) {
        const std::size_t count = rowsAt(static_cast<Price>(price)).size();
        m_prices->setTabText(price, names[price].arg(count));
        // A call that changes nothing makes Qt forget that the tabs need laying out.
        if (const bool isShown = price == 0 || count > 0; isShown != m_prices->isTabVisible(price)) {
            m_prices->setTabVisible(price, isShown);
        }
        firstWithRows = firstWithRows || count == 0 ? firstWithRows : price;
    }
    // Once the artist is at work here, no dearer list slips under the pointer.
    if (m_prices->isHidden() || !isOver) {
        m_prices->setCurrentIndex(firstWithRows.value_or(0));
    }
    m_prices->setVisible(isOver);
    m_list->viewport()->setEnabled(true);
    showRows();
}

std::vector<AdvicePage::Row> AdvicePage::rowsAt(Price price) {
    std::vector<Row> rows;
    const auto toRow = [this](const auto& item) {
        return rowOf(item);
    };
    if (price == Price::None) {
        std::ranges::transform(m_report->suggestions, std::back_inserter(rows), toRow);
    } else if (price == Price::OwnBudget) {
        std::ranges::transform(m_overBudget, std::back_inserter(rows),
                               [this](const auto& entry) { return rowOf(entry.first, entry.second); });
    } else {
        for (const Cut& cut : m_report->cuts) {
            if ((cut.looksChanged > 0) == (price == Price::Look)) {
                rows.push_back(rowOf(cut));
            }
        }
    }
    return rows;
}

AdvicePage::Row AdvicePage::rowOf(const Suggestion& suggestion) {
    Row row{toQt(suggestion.title), toQt(suggestion.reason), savingOf(suggestion.programsSaved),
            tr("%1 instructions").arg(withSign(suggestion.instructionsAdded))};
    for (const auto& [file, material] : suggestion.edited) {
        row.materials.push_back(toQt(m_report->ledger->project().nameOf(file)));
    }
    row.action = tr("Apply");
    row.act = [this, &suggestion] {
        try {
            if (suggestion.whiteImage) {
                writeWhiteImage(*suggestion.whiteImage);
            }
            apply(toQt(suggestion.title), suggestion.edited);
        } catch (const Error& error) {
            showError(this, tr("Cannot Apply"), error.diagnostic());
        }
    };
    return row;
}

AdvicePage::Row AdvicePage::rowOf(const Cut& cut) {
    const Project& project = m_report->ledger->project();
    const CutWording wording = wordingOf(cut, *project.schema);
    const qlonglong left = excess() - cut.programsSaved;
    Row row{wording.title, wording.price, savingOf(cut.programsSaved),
            left > 0 ? tr("still %1 too many").arg(QLocale().toString(left)) : tr("meets the budget")};
    std::ranges::transform(cut.reached, std::back_inserter(row.materials), &QString::fromStdString);
    row.action = tr("Apply");
    row.act = [this, &cut, &project, label = wording.title] {
        if (cut.edited.empty()) {
            editSettings(m_document, label, std::bind_front(applyCut, cut),
                         std::bind_front(revertCut, cut, project.settings));
        } else {
            apply(label, cut.edited);
        }
    };
    return row;
}

AdvicePage::Row AdvicePage::rowOf(const Path& material, const Diagnostics& problems) {
    return {.title = toQt(m_report->ledger->project().nameOf(material)),
            .reason = Note::about(problems).text,
            .action = tr("Open"),
            .act = [this, material] { m_document.setCurrent(material); }};
}

AdvicePage::Row AdvicePage::budgetRow() {
    const VariantLedger& ledger = *m_report->ledger;
    const auto needed = static_cast<int>(ledger.counts().programs);
    const auto settingTo = [](int budget) {
        return [budget](ProjectSettings& settings) {
            settings.programBudget = budget;
        };
    };
    const QString title = tr("Raise the budget to %1").arg(QLocale().toString(needed));
    const bool hasWays = !m_report->cuts.empty() || !m_report->suggestions.empty();
    return {
        .title = title,
        .reason = hasWays ? tr("Nothing is given up, and the pack stays as large as it is.") : whyNoCut(ledger),
        .action = tr("Apply"),
        .act = [this, title, raise = settingTo(needed), lower = settingTo(ledger.project().settings.programBudget)] {
            editSettings(m_document, title, raise, lower);
        }};
}

std::optional<AdvicePage::Row> AdvicePage::textureSideRow() {
    const Project& project = m_report->ledger->project();
    QStringList materials;
    for (const auto& [material, problems] : m_overBudget) {
        // Only this budget blames an input. The others are of a whole material.
        if (!std::ranges::all_of(problems, &std::string::empty, &Diagnostic::place)) {
            materials.push_back(toQt(project.nameOf(material)));
        }
    }
    const std::optional<int> side = project.settings.textureSideBudget;
    if (materials.empty() || !side) {
        return std::nullopt;
    }
    const TextureFamily family = project.settings.textures;
    const SettingsChange cap = [family, side = *side](ProjectSettings& settings) {
        settings.textureSizes[family] = side;
    };
    const SettingsChange uncap = [family, before = project.settings.textureSizes](ProjectSettings& settings) {
        settings.textureSizes.erase(family);
        if (before.contains(family)) {
            settings.textureSizes[family] = before.at(family);
        }
    };
    const QString title = tr("Ship no texture larger than %1 on a side").arg(*side);
    return Row{.title = title,
               .reason = tr("Larger ones are halved until they fit. Your image files stay as they are."),
               .materials = materials,
               .action = tr("Apply"),
               .act = [this, title, cap, uncap] { editSettings(m_document, title, cap, uncap); }};
}

void AdvicePage::showRows() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 8, 8);
    column->setSpacing(4);
    const auto price = static_cast<Price>(m_prices->currentIndex());
    const std::vector<Row> rows = rowsAt(price);
    if (const std::optional<Row> remedy = price == Price::OwnBudget ? textureSideRow() : std::nullopt) {
        column->addWidget(makeRow(*remedy));
    }
    for (const Row& row : std::span(rows).first(std::min(rows.size(), mostRowsShown))) {
        column->addWidget(makeRow(row));
    }
    if (rows.size() > mostRowsShown) {
        column->addWidget(
            paragraph(tr("%1 more follow once these are dealt with.").arg(rows.size() - mostRowsShown), "dim"));
    }
    if (rows.empty() && (!m_report->cuts.empty() || !m_overBudget.empty())) {
        column->addWidget(paragraph(tr("Nothing more can be saved for free. The lists beside this one say what the "
                                       "project could give up."),
                                    "dim"));
    } else if (rows.empty() && excess() <= 0) {
        column->addWidget(paragraph(tr("The project is within its budgets. No feature idles, no material could share "
                                       "another's programs, and no runtime switch is better dynamic."),
                                    "dim"));
    }
    if (excess() > 0 && price != Price::OwnBudget) {
        column->addWidget(makeRow(budgetRow()));
    }
    column->addStretch();
    if (QWidget* old = m_list->takeWidget()) {
        discard(*old);
    }
    m_list->setWidget(content);
}

QWidget* AdvicePage::makeRow(const Row& row) {
    auto* widget = new QWidget;
    widget->setObjectName("sectionHeader");
    widget->setToolTip(row.materials.empty() ? QString()
                                             : plainToolTip(row.materials.mid(0, mostNamesInToolTip).join(", ")));
    QLabel* saving = plainLabel(row.saving);
    saving->setStyleSheet(QString("color: %1; font-weight: 600").arg(theme::accent.name()));
    auto* button = new QPushButton(row.action);
    button->setAccessibleName(tr("%1: %2").arg(row.action, row.title));
    button->setAccessibleDescription(QStringList{row.reason, row.saving, row.detail}.join('\n'));
    connect(button, &QPushButton::clicked, this, [this, report = m_report, act = row.act] {
        const Project& advised = report->ledger->project();
        if (advised.files == m_document.project().files && advised.settings == m_document.project().settings) {
            // The button is about to go, and the keyboard should stay on this page.
            m_list->setFocus();
            act();
        }
    });

    auto* grid = new QGridLayout(widget);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    const int textColumns = row.saving.isEmpty() ? 2 : 1;
    grid->addWidget(saving, 0, 1, Qt::AlignRight | Qt::AlignTop);
    grid->addWidget(plainLabel(row.detail, "dim"), 1, 1, Qt::AlignRight | Qt::AlignTop);
    grid->addWidget(paragraph(row.title), 0, 0, 1, textColumns);
    grid->addWidget(paragraph(row.reason, "dim"), 1, 0, 1, textColumns);
    grid->addWidget(button, 0, 2, 2, 1);
    return widget;
}

void AdvicePage::apply(const QString& label, const std::map<Path, Material>& edited) {
    std::vector<Path> files;
    std::ranges::transform(edited, std::back_inserter(files), [](const auto& entry) { return entry.first; });
    m_document.editTogether(label, files,
                            [&](const Path& file, MaterialEditor& editor) { editor.replace(edited.at(file)); });
}

} // namespace nacre
