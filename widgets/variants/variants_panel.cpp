#include "widgets/variants/variants_panel.h"

#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/advice_page.h"
#include "widgets/variants/bar_chart.h"
#include "widgets/variants/funnel.h"
#include "widgets/variants/programs_page.h"
#include "widgets/variants/settings_dialog.h"
#include "widgets/variants/table_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace nacre {
namespace {

QColor colorOf(Cause::Kind kind) {
    switch (kind) {
    case Cause::Kind::Feature:
    case Cause::Kind::Nodes:
        return theme::accent.darker(125);
    case Cause::Kind::RuntimeSwitch:
        return theme::colorOf(ValueType::Color).darker(115);
    default:
        return theme::colorOf(ValueType::Vector3).darker(115);
    }
}

/// Keeps a column narrow.
QString onTwoLines(QString title) {
    const qsizetype gap = title.indexOf(' ');
    return gap < 0 ? title : title.replace(gap, 1, '\n');
}

TableView::Cell cellOf(FeatureUse use) {
    const std::array<TableView::Cell, 4> cells{
        {{"·", 0, {}, theme::faintText},
         {"●", 1, VariantsPanel::tr("On"), theme::accent},
         {"R", 3, VariantsPanel::tr("A runtime switch: both sides ship"), theme::warning},
         {"D", 2, VariantsPanel::tr("A dynamic switch: one program"), theme::accent}}};
    return cells[static_cast<std::size_t>(use)];
}

QString labelOf(const Cause& cause, const Schema& schema) {
    const auto nameAs = [&](DefinitionKind kind) {
        return shownLabel(*schema.find(kind, cause.id));
    };
    switch (cause.kind) {
    case Cause::Kind::Keyword:
        return VariantsPanel::tr("%1 keyword").arg(nameAs(DefinitionKind::Keyword));
    case Cause::Kind::Pass:
        return VariantsPanel::tr("%1 pass").arg(nameAs(DefinitionKind::Pass));
    case Cause::Kind::Quality:
        return VariantsPanel::tr("Quality %1").arg(toQt(cause.id));
    case Cause::Kind::RuntimeSwitch:
        return VariantsPanel::tr("%1 at runtime").arg(nameAs(DefinitionKind::Feature));
    case Cause::Kind::Nodes:
        return VariantsPanel::tr("Node graphs");
    default:
        return nameAs(DefinitionKind::Feature);
    }
}

} // namespace

VariantsPanel::VariantsPanel(Document& document, Analysis& analysis)
    : m_document(document), m_analysis(analysis), m_settings(new QAction(tr("Project Se&ttings…"), this)),
      m_funnel(new Funnel), m_tabs(new QTabBar), m_excess(plainLabel({}, "excess")),
      m_causes(new BarChart(tr("Causes"))), m_matrix(new TableView(tr("Features by material"))),
      m_programs(new ProgramsPage), m_advice(new AdvicePage(document)) {
    m_settings->setShortcut({Qt::CTRL | Qt::Key_Comma});
    auto* settings = new QPushButton(tr("Project settings…"));
    auto* summary = new QWidget;
    auto* left = new QVBoxLayout(summary);
    left->setContentsMargins(12, 0, 10, 4);
    left->addWidget(m_funnel);
    left->addWidget(settings, 0, Qt::AlignLeft);
    left->addStretch();

    auto* pages = new QStackedWidget;
    const std::array<std::pair<QString, QWidget*>, 4> named{{{tr("Causes"), makeCausesPage()},
                                                             {tr("Materials"), m_matrix},
                                                             {tr("Programs"), m_programs},
                                                             {tr("Savings"), m_advice}}};
    for (const auto& [name, page] : named) {
        m_tabs->addTab(name);
        pages->addWidget(page);
    }
    m_tabs->setObjectName("pages");
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Views of the variants"));
    m_excess->setStyleSheet("color: " + theme::warning.name());

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(0, 0, 12, 0);
    heading->addWidget(m_tabs, 1);
    heading->addWidget(m_excess);
    auto* body = new QHBoxLayout;
    body->addWidget(summary);
    body->addWidget(pages, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 0, 0);
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addLayout(body, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, pages, summary](int index) {
        pages->setCurrentIndex(index);
        // The tables need the whole width.
        summary->setVisible(pages->currentWidget() != m_matrix && pages->currentWidget() != m_programs);
    });
    connect(settings, &QPushButton::clicked, m_settings, &QAction::trigger);
    connect(m_settings, &QAction::triggered, this, [this] { SettingsDialog(m_document, window()).exec(); });
    connect(&analysis, &Analysis::reportUpdated, this, &VariantsPanel::showReport);
    connect(&analysis, &Analysis::updated, this, [this] {
        showCounts();
        // A dock behind another's tab is not hidden, but moved out of sight.
        m_analysis.setReportWanted(!visibleRegion().isEmpty());
    });
    connect(m_matrix, &TableView::rowActivated, this, [this](std::size_t row) {
        if (const Path file = m_analysis.report()->ledger->entries()[row]->file;
            m_document.project().members.contains(file)) {
            m_document.setCurrent(file);
        }
    });
}

void VariantsPanel::showSavings() {
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
}

void VariantsPanel::paintEvent(QPaintEvent*) {
    m_analysis.setReportWanted(true);
}

QWidget* VariantsPanel::makeCausesPage() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 16, 8);
    QLabel* caption =
        plainLabel(tr("How many programs exist only because of each. One program can have several causes."), "dim");
    caption->setWordWrap(true);
    column->addWidget(caption);
    column->addWidget(m_causes, 1);
    auto* page = new QScrollArea;
    page->setAccessibleName(VariantsPanel::tr("Causes"));
    page->setWidgetResizable(true);
    page->setWidget(content);
    return page;
}

void VariantsPanel::showCounts() {
    const int budget = m_document.project().settings.programBudget;
    const qlonglong excess = static_cast<qlonglong>(m_analysis.counts().programs) - budget;
    m_funnel->setCounts(m_analysis.counts(), budget);
    m_excess->setText(excess > 0 ? tr("%1 too many").arg(QLocale().toString(excess)) : QString());
}

void VariantsPanel::showReport() {
    const std::shared_ptr<const VariantReport> report = m_analysis.report();
    showCauses(*report);
    showMatrix(report);
    m_programs->setReport(report);
    m_advice->setReport(report, m_analysis.overBudget());
    const std::size_t ways = report->suggestions.size() + report->cuts.size();
    m_tabs->setTabText(m_tabs->count() - 1, ways == 0 ? tr("Savings") : tr("Savings (%1)").arg(ways));
}

void VariantsPanel::showCauses(const VariantReport& report) {
    std::vector<BarChart::Bar> bars;
    bars.reserve(report.causes.size());
    for (const Cause& cause : report.causes) {
        bars.push_back({labelOf(cause, *report.ledger->project().schema),
                        static_cast<double>(cause.programs) / static_cast<double>(report.causes.front().programs),
                        TableView::count(cause.programs).text, colorOf(cause.kind)});
    }
    m_causes->setBars(std::move(bars));
}

void VariantsPanel::showMatrix(const std::shared_ptr<const VariantReport>& report) {
    const auto entryAt = [report](std::size_t row) -> const LedgerEntry& {
        return *report->ledger->entries()[row];
    };
    std::vector<TableView::Column> columns{
        {tr("Material"), [entryAt](std::size_t row) { return TableView::Cell{toQt(entryAt(row).name)}; }},
        {tr("Programs"), [entryAt](std::size_t row) { return TableView::count(entryAt(row).programs.size()); },
         Qt::AlignRight}};
    for (const Definition& feature : report->ledger->project().schema->features()) {
        const auto isUsed = [&](const auto& entry) {
            return useOf(*entry->resolved, feature) != FeatureUse::Off;
        };
        if (!feature.alwaysOn && std::ranges::any_of(report->ledger->entries(), isUsed)) {
            columns.push_back(
                {onTwoLines(shownLabel(feature)),
                 [entryAt, &feature](std::size_t row) { return cellOf(useOf(*entryAt(row).resolved, feature)); },
                 Qt::AlignHCenter});
        }
    }
    m_matrix->setContent(report->ledger->entries().size(), std::move(columns));
}

} // namespace nacre
