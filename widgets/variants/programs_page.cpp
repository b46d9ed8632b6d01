#include "widgets/variants/programs_page.h"

#include "widgets/code/code_view.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/segmented_control.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/table_view.h"

#include <QBoxLayout>
#include <QToolButton>

namespace nacre {
namespace {

QString usersOf(const ReportedProgram& program) {
    constexpr std::size_t mostNamed = 40;
    QStringList names;
    for (const LedgerEntry* user : std::span(program.use.users).first(std::min(program.use.users.size(), mostNamed))) {
        names.push_back(toQt(user->name));
    }
    return names.join(", ") + (program.use.users.size() > mostNamed ? "…" : "");
}

QString describePipeline(const Pipeline& pipeline) {
    QString text = shownLabel(*pipeline.pass);
    for (const Definition* keyword : pipeline.keywords) {
        text += (keyword == pipeline.keywords.front() ? ": " : ", ") + shownLabel(*keyword).toLower();
    }
    return text;
}

} // namespace

ProgramsPage::ProgramsPage()
    : m_table(new TableView(tr("Programs"))), m_detail(new QWidget), m_users(new ElidedLabel),
      m_figures(new ElidedLabel), m_code(new CodeView) {
    auto* stage = new SegmentedControl({tr("Fragment"), tr("Vertex")});
    stage->setCurrent(0);
    stage->setFixedWidth(150);
    m_figures->setObjectName("dim");
    m_code->setReadOnly(true);
    m_code->setAccessibleName(tr("The program's code"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_users, 1);
    heading->addWidget(stage);
    QToolButton* close = theme::iconButton("clear", tr("Close the code"));
    heading->addWidget(close);
    auto* layout = new QVBoxLayout(m_detail);
    layout->setContentsMargins(4, 0, 6, 0);
    layout->addLayout(heading);
    layout->addWidget(m_figures);
    layout->addWidget(m_code, 1);
    addWidget(m_table);
    addWidget(m_detail);
    setSizes({2000, 3000});
    m_detail->hide();
    connect(close, &QToolButton::clicked, this, [this] { m_table->setCurrentIndex({}); });
    connect(m_table, &TableView::currentRowChanged, this, &ProgramsPage::showSelected);
    connect(stage, &SegmentedControl::chosen, this, [this](int index) {
        m_showsVertexStage = index == 1;
        showSelected();
    });
}

void ProgramsPage::setReport(std::shared_ptr<const VariantReport> report) {
    m_report = std::move(report);
    const auto costColumn = [&](const QString& title, std::size_t ShaderCost::* figure) {
        const auto cell = [report = m_report, figure](std::size_t row) {
            const std::optional<ShaderCost>& cost = report->programs[row].cost;
            return cost ? TableView::count((*cost).*figure)
                        : TableView::Cell{"!", {}, tr("It does not compile."), theme::error};
        };
        return TableView::Column{title, cell, Qt::AlignRight};
    };
    const auto users = [report = m_report](std::size_t row) {
        const ReportedProgram& program = report->programs[row];
        const QString others = program.use.users.size() > 1 ? tr(" +%1").arg(program.use.users.size() - 1) : "";
        return TableView::Cell{toQt(program.use.users.front()->name) + others,
                               static_cast<double>(program.use.users.size()), usersOf(program)};
    };
    const auto pipeline = [report = m_report](std::size_t row) {
        const std::size_t number = report->programs[row].use.pipeline;
        const QString text = describePipeline(report->ledger->pipelines()[number]);
        return TableView::Cell{text, static_cast<double>(number), text, theme::dimText};
    };
    m_table->setContent(m_report->programs.size(), {{tr("Used by"), users},
                                                    {tr("Pipeline"), pipeline, Qt::AlignLeft, true},
                                                    costColumn(tr("Instructions"), &ShaderCost::instructions),
                                                    costColumn(tr("Fetches"), &ShaderCost::textureFetches),
                                                    costColumn(tr("Samplers"), &ShaderCost::samplers),
                                                    costColumn(tr("Bytes"), &ShaderCost::codeBytes)});
}

void ProgramsPage::showSelected() {
    const std::optional<std::size_t> row = m_table->currentRow();
    m_detail->setVisible(row.has_value());
    // The code takes the room of the figures, which move above it.
    constexpr int firstFigure = 2;
    QStringList figures;
    for (int column = firstFigure; column < m_table->model()->columnCount(); ++column) {
        m_table->setColumnHidden(column, row.has_value());
        figures << m_table->currentIndex().siblingAtColumn(column).data().toString();
    }
    if (!row) {
        return;
    }
    m_figures->setText(tr("%1 instructions · %2 fetches · %3 samplers · %4 bytes")
                           .arg(figures[0], figures[1], figures[2], figures[3]));
    m_users->setText(usersOf(m_report->programs[*row]));
    m_users->setToolTip(plainToolTip(m_users->text()));
    m_generating.start([this, report = m_report, index = *row, isVertex = m_showsVertexStage]() -> Delivery {
        const ProgramSource source = report->ledger->sourceOf(report->programs[index].use);
        return [this, code = toQt(isVertex ? source.vertex : source.fragment)] {
            m_code->setCode(code);
            m_code->moveCursor(QTextCursor::End);
        };
    });
}

} // namespace nacre
