// The Variants tab: the counts, what causes them, who needs which program, and what could be saved.
#pragma once

#include "core/document/analysis.h"

#include <QWidget>

class QAction;
class QLabel;
class QTabBar;

namespace nacre {

class AdvicePage;
class BarChart;
class Funnel;
class ProgramsPage;
class TableView;

class VariantsPanel : public QWidget {
    Q_OBJECT

public:
    VariantsPanel(Document& document, Analysis& analysis);

    /// Opens the project's settings.
    QAction& settingsAction() const { return *m_settings; }
    void showSavings();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeCausesPage();
    void showCounts();
    void showReport();
    void showCauses(const VariantReport& report);
    void showMatrix(const std::shared_ptr<const VariantReport>& report);

    Document& m_document;
    Analysis& m_analysis;
    QAction* m_settings;
    Funnel* m_funnel;
    QTabBar* m_tabs;
    QLabel* m_excess;
    BarChart* m_causes;
    TableView* m_matrix;
    ProgramsPage* m_programs;
    AdvicePage* m_advice;
};

} // namespace nacre
