// Every program that ships, with its cost, its users and its code.
#pragma once

#include "core/jobs/latest_job.h"
#include "core/variants/report.h"

#include <QSplitter>

namespace nacre {

class CodeView;
class ElidedLabel;
class TableView;

class ProgramsPage : public QSplitter {
    Q_OBJECT

public:
    ProgramsPage();

    void setReport(std::shared_ptr<const VariantReport> report);

private:
    void showSelected();

    std::shared_ptr<const VariantReport> m_report;
    TableView* m_table;
    QWidget* m_detail;
    ElidedLabel* m_users;
    ElidedLabel* m_figures;
    CodeView* m_code;
    bool m_showsVertexStage = false;
    LatestJob m_generating;
};

} // namespace nacre
