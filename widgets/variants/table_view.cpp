#include "widgets/variants/table_view.h"

#include "widgets/theme/text.h"

#include <QHeaderView>
#include <QScrollBar>

#include <numeric>

namespace nacre {

class TableView::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    std::vector<Column> columns;
    std::vector<std::size_t> order;

    void reset(std::size_t rows, std::vector<Column> newColumns) {
        beginResetModel();
        columns = std::move(newColumns);
        order.resize(rows);
        std::iota(order.begin(), order.end(), 0);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(order.size());
    }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(columns.size()); }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        if (role == Qt::DisplayRole) {
            return columns[section].title + (section == m_sortedBy ? m_arrow : "");
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto cell = [&] {
            return columns[index.column()].cell(order[index.row()]);
        };
        switch (role) {
        case Qt::DisplayRole:
            return cell().text;
        case Qt::ToolTipRole:
            return cell().toolTip.isEmpty() ? QVariant() : plainToolTip(cell().toolTip);
        case Qt::ForegroundRole:
            return cell().color.isValid() ? cell().color : QVariant();
        case Qt::TextAlignmentRole:
            return alignmentOf(index.column());
        default:
            return {};
        }
    }

    void sort(int column, Qt::SortOrder direction) override {
        if (column < 0 || column >= std::ssize(columns)) {
            return;
        }
        std::vector<std::tuple<double, QString, std::size_t>> keys;
        keys.reserve(order.size());
        for (const std::size_t row : order) {
            const Cell cell = columns[column].cell(row);
            keys.emplace_back(cell.rank.value_or(0), cell.text, row);
        }
        std::ranges::sort(keys);
        if (direction == Qt::DescendingOrder) {
            std::ranges::reverse(keys);
        }
        Q_EMIT layoutAboutToBeChanged();
        const std::vector<std::size_t> before = order;
        m_sortedBy = column;
        m_arrow = direction == Qt::DescendingOrder ? " ↓" : " ↑";
        std::ranges::transform(keys, order.begin(), [](const auto& key) { return std::get<std::size_t>(key); });
        // The selection moves with its row.
        for (const QModelIndex& held : persistentIndexList()) {
            const auto row = static_cast<int>(std::ranges::find(order, before[held.row()]) - order.begin());
            changePersistentIndex(held, index(row, held.column()));
        }
        Q_EMIT layoutChanged();
    }

private:
    QVariant alignmentOf(int column) const { return static_cast<int>(columns[column].alignment | Qt::AlignVCenter); }

    int m_sortedBy = -1;
    QString m_arrow;
};

TableView::Cell TableView::count(std::size_t number) {
    return {QLocale().toString(static_cast<qulonglong>(number)), static_cast<double>(number)};
}

TableView::TableView(const QString& name) : m_model(new Model(this)) {
    setAccessibleName(name);
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSortingEnabled(true);
    sortByColumn(-1, Qt::DescendingOrder);
    // Qt keeps room for its own arrow in every column.
    header()->setSortIndicatorShown(false);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TableView::currentRowChanged);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT rowActivated(m_model->order[index.row()]); });
}

void TableView::setContent(std::size_t rows, std::vector<Column> columns) {
    const int selected = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    m_model->reset(rows, std::move(columns));
    m_model->sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
    for (int column = 0; column < std::ssize(m_model->columns); ++column) {
        header()->setSectionResizeMode(column, m_model->columns[column].stretches ? QHeaderView::Stretch
                                                                                  : QHeaderView::ResizeToContents);
    }
    setCurrentIndex(m_model->index(selected, 0));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    Q_EMIT currentRowChanged();
}

std::optional<std::size_t> TableView::currentRow() const {
    return currentIndex().isValid() ? std::optional(m_model->order[currentIndex().row()]) : std::nullopt;
}

} // namespace nacre
