// The Savings page: the advisor's suggestions, and over a budget also what could be given up. Each has a button.
#pragma once

#include "core/document/document.h"
#include "core/variants/report.h"

#include <QWidget>

class QScrollArea;
class QTabBar;

namespace nacre {

class AdvicePage : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePage(Document& document);

    /// Of `overBudget`, it lists the problems that are a material's own.
    void setReport(std::shared_ptr<const VariantReport> report, const Diagnostics& overBudget);

private:
    /// In the order of the tabs.
    enum class Price { None, Game, Look, OwnBudget };

    struct Row {
        QString title;
        QString reason;
        QString saving;
        QString detail;
        QStringList materials;
        QString action;
        std::function<void()> act;
    };

    std::ptrdiff_t excess() const;
    std::vector<Row> rowsAt(Price price);
    Row rowOf(const Suggestion& suggestion);
    Row rowOf(const Cut& cut);
    Row rowOf(const Path& material, const Diagnostics& problems);
    Row budgetRow();
    /// Where textures are larger than their budget allows.
    std::optional<Row> textureSideRow();
    void showRows();
    QWidget* makeRow(const Row& row);
    void apply(const QString& label, const std::map<Path, Material>& edited);

    Document& m_document;
    std::shared_ptr<const VariantReport> m_report;
    std::map<Path, Diagnostics> m_overBudget; ///< By material.
    QTabBar* m_prices;
    QScrollArea* m_list;
};

} // namespace nacre
