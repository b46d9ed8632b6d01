#include "widgets/problems/problems_panel.h"

#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace nacre {
namespace {

/// Such as "Surface › Roughness" for "features.surface.roughness".
QString describePlace(const std::string& place, const Schema& schema) {
    const QStringList parts = toQt(place).split('.');
    const Definition* feature = parts.size() > 1 && parts[0] == "features"
                                    ? schema.find(DefinitionKind::Feature, parts[1].toStdString())
                                    : nullptr;
    if (feature == nullptr) {
        return parts.mid(parts.size() > 1 ? 1 : 0).join(" › ");
    }
    const InputDefinition* input = feature->findInput(parts.value(2).toStdString());
    return toQt(feature->label) + (input == nullptr ? "" : " › " + toQt(input->label));
}

} // namespace

ProblemsPanel::ProblemsPanel(const Project& project) : m_project(project) {
    setHeaderLabels({tr("File"), tr("Where"), tr("Problem")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setAccessibleName(tr("Problems"));
    header()->resizeSection(0, 190);
    header()->resizeSection(1, 160);
    const auto goToCause = [this](QTreeWidgetItem* item) {
        Q_EMIT causeWanted(Diagnostic(m_shown.at(indexOfTopLevelItem(item))));
    };
    connect(this, &QTreeWidget::itemClicked, this, goToCause);
    connect(this, &QTreeWidget::itemActivated, this, goToCause);
}

void ProblemsPanel::setProblems(Source source, const Diagnostics& problems) {
    m_bySource[source] = problems;
    Diagnostics all;
    for (const auto& [from, list] : m_bySource) {
        appendNew(all, list);
    }
    std::ranges::stable_sort(all, std::ranges::greater(), &Diagnostic::severity);
    if (all == m_shown) {
        return;
    }
    m_shown = std::move(all);
    clear();
    const QIcon errorIcon = theme::icon("error");
    const QIcon warningIcon = theme::icon("warning");
    const QString folder = toQt(m_project.folder) + '/';
    for (const Diagnostic& problem : m_shown) {
        const QString file = toQt(problem.file).startsWith(folder) ? toQt(problem.file).mid(folder.size())
                                                                   : toQt(problem.file.filename());
        auto* item = new QTreeWidgetItem(
            this, {file, describePlace(problem.place, *m_project.schema), toQt(problem.message).remove(folder)});
        item->setIcon(0, problem.severity == Severity::Error ? errorIcon : warningIcon);
        for (int column = 0; column < columnCount(); ++column) {
            item->setToolTip(column, plainToolTip(toQt(describe(problem))));
        }
    }
    Q_EMIT problemsChanged();
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (m_shown.empty()) {
        QPainter painter(viewport());
        painter.setPen(theme::faintText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
    }
}

} // namespace nacre
