#include "widgets/problems/problems_panel.h"

#include "core/base/files.h"
#include "core/document/disk.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPainter>

namespace nacre {
namespace {

enum Column { FileColumn, PlaceColumn, MessageColumn, RemedyColumn };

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
    return shownLabel(*feature) + (input == nullptr ? "" : " › " + translated(*feature, input->label));
}

bool isAboutAMissingTexture(const Diagnostic& problem, const Project& project) {
    const auto isThatTexture = [&](const auto& entry) {
        const Path& file = entry.second.file;
        return problem.message.starts_with(toUtf8(file) + ':') && !stampOf(file).exists;
    };
    return project.members.contains(problem.file) &&
           std::ranges::any_of(project.ancestry(problem.file), [&](const Path& link) {
               const SharedMaterial material = findMaterial(project, link);
               return material && std::ranges::any_of(texturesOf(*material), isThatTexture);
           });
}

} // namespace

ProblemsPanel::ProblemsPanel(const Project& project) : m_project(project) {
    setHeaderLabels({tr("File"), tr("Where"), tr("Problem"), {}});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setAccessibleName(tr("Problems"));
    header()->resizeSection(FileColumn, 190);
    header()->resizeSection(PlaceColumn, 160);
    header()->resizeSection(RemedyColumn, 76);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
    const auto goToCause = [this](QTreeWidgetItem* item, int column) {
        if (column == RemedyColumn && !item->text(RemedyColumn).isEmpty()) {
            Q_EMIT relinkWanted();
        } else {
            Q_EMIT causeWanted(Diagnostic(m_shown.at(indexOfTopLevelItem(item))));
        }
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
        item->setIcon(FileColumn, problem.severity == Severity::Error ? errorIcon : warningIcon);
        for (int column = 0; column < columnCount(); ++column) {
            item->setToolTip(column, plainToolTip(toQt(describe(problem))));
        }
        if (isAboutAMissingTexture(problem, m_project)) {
            item->setText(RemedyColumn, tr("Relink…"));
            item->setForeground(RemedyColumn, theme::accent);
            item->setToolTip(RemedyColumn, tr("Look for all the missing textures in a folder"));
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
