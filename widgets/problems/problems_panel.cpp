#include "widgets/problems/problems_panel.h"

#include "core/base/files.h"
#include "core/document/disk.h"
#include "core/material/subgraph.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace nacre {
namespace {

enum Column { FileColumn, PlaceColumn, MessageColumn, RemedyColumn, ColumnCount };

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
    return input == nullptr ? shownLabel(*feature) : shownLabel(*feature, *input).replace(": ", " › ");
}

bool isAboutAMissingTexture(const Diagnostic& problem, const Project& project) {
    const auto isThatTexture = [&](const auto& entry) {
        const Path& file = entry.second.file;
        return problem.message.starts_with(toUtf8(file) + ':') && !stampOf(file).exists;
    };
    const auto isInMaterial = [&](const Path& link) {
        const SharedMaterial material = findMaterial(project, link);
        return material && std::ranges::any_of(texturesOf(*material), isThatTexture);
    };
    const auto isInSubgraph = [&](const Definition& node) {
        return node.subgraph && std::ranges::any_of(texturesOf(node.subgraph->graph), isThatTexture);
    };
    return project.members.contains(problem.file) &&
           (std::ranges::any_of(project.ancestry(problem.file), isInMaterial) ||
            std::ranges::any_of(project.schema->all(DefinitionKind::Node), isInSubgraph));
}

} // namespace

/// Words a row only when it is looked at, since one edit of a parent may change thousands.
class ProblemsPanel::Table final : public QAbstractTableModel {
public:
    Table(const Project& project, QObject& parent) : QAbstractTableModel(&parent), m_project(project) {}

    const Diagnostics& problems() const { return m_problems; }

    void setProblems(Diagnostics problems) {
        beginResetModel();
        m_problems = std::move(problems);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{ProblemsPanel::tr("File"), ProblemsPanel::tr("Where"), ProblemsPanel::tr("Problem")};
        return role == Qt::DisplayRole ? titles.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Diagnostic& problem = m_problems.at(index.row());
        const auto column = static_cast<Column>(index.column());
        switch (role) {
        case Qt::DisplayRole:
            return textOf(problem, column);
        case Qt::ToolTipRole:
            return column == RemedyColumn && isAboutAMissingTexture(problem, m_project)
                       ? ProblemsPanel::tr("Look for all the missing textures in a folder")
                       : plainToolTip(toQt(describe(problem)));
        case Qt::DecorationRole:
            return column != FileColumn ? QVariant() : problem.severity == Severity::Error ? m_error : m_warning;
        case Qt::ForegroundRole:
            return column == RemedyColumn ? QBrush(theme::accent) : QVariant();
        default:
            return {};
        }
    }

private:
    QString textOf(const Diagnostic& problem, Column column) const {
        const QString folder = toQt(m_project.folder) + '/';
        const QString file = toQt(problem.file);
        switch (column) {
        case FileColumn:
            return file.startsWith(folder) ? file.mid(folder.size()) : toQt(problem.file.filename());
        case PlaceColumn:
            return describePlace(problem.place, *m_project.schema);
        case MessageColumn:
            return toQt(problem.message).remove(folder);
        default:
            return isAboutAMissingTexture(problem, m_project) ? ProblemsPanel::tr("Relink…") : QString();
        }
    }

    const Project& m_project;
    Diagnostics m_problems;
    QIcon m_error = theme::icon("error");
    QIcon m_warning = theme::icon("warning");
};

ProblemsPanel::ProblemsPanel(const Project& project) : m_table(new Table(project, *this)) {
    setModel(m_table);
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
    const auto goToCause = [this](const QModelIndex& index) {
        if (index.column() == RemedyColumn && !index.data().toString().isEmpty()) {
            Q_EMIT relinkWanted();
        } else if (index.isValid()) {
            Q_EMIT causeWanted(Diagnostic(problems().at(index.row())));
        }
    };
    connect(this, &QTreeView::clicked, this, goToCause);
    connect(this, &QTreeView::activated, this, goToCause);
}

const Diagnostics& ProblemsPanel::problems() const {
    return m_table->problems();
}

void ProblemsPanel::setProblems(Source source, const Diagnostics& problems) {
    if (m_bySource[source] == problems) {
        return;
    }
    m_bySource[source] = problems;
    Diagnostics all;
    for (const auto& [from, list] : m_bySource) {
        appendNew(all, list);
    }
    std::ranges::stable_sort(all, std::ranges::greater(), &Diagnostic::severity);
    if (all != m_table->problems()) {
        m_table->setProblems(std::move(all));
        Q_EMIT problemsChanged();
    }
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (problems().empty()) {
        QPainter painter(viewport());
        painter.setPen(theme::faintText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
    }
}

} // namespace nacre
