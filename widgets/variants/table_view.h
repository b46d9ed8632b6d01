// A sortable table whose cells are asked for as they are shown, so that it may have any number of rows.
#pragma once

#include <QTreeView>

namespace nacre {

class TableView : public QTreeView {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        std::optional<double> rank; ///< For sorting, in place of the text.
        QString toolTip;
        QColor color;
    };

    struct Column {
        QString title;
        std::function<Cell(std::size_t row)> cell;
        Qt::Alignment alignment = Qt::AlignLeft;
        bool stretches = false;
    };

    static Cell count(std::size_t number);

    explicit TableView(const QString& name);

    /// It keeps its order, its scroll position and the place of its selection.
    void setContent(std::size_t rows, std::vector<Column> columns);
    std::optional<std::size_t> currentRow() const;

Q_SIGNALS:
    void currentRowChanged();
    /// By a double-click or Enter.
    void rowActivated(std::size_t row);

private:
    class Model;

    Model* m_model;
};

} // namespace nacre
