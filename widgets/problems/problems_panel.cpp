#include "widgets/problems/problems_panel.h"

#include "core/base/files.h"
#include "core/document/disk.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace nacre {
namespace {

enum Column { FileColumn, PlaceColumn, MessageColumn, RemedyColumn };

/// Gives a message the lines that it needs at its column's width, which a tree leaves out of a row's height.
class WrappedMessages final : public QStyledItemDelegate {
public:
    explicit WrappedMessages(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int mostLines = 4;
        constexpr int marginPixels = 16;
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect room(0, 0, m_tree.columnWidth(index.column()) - marginPixels, mostLines * metrics.lineSpacing());
        const int needed = metrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
        return {room.width(), std::min(needed, room.height()) + marginPixels / 2};
    }

private:
    const QTreeView& m_tree;
};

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
    setWordWrap(true);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegateForColumn(MessageColumn, new WrappedMessages(*this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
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
