// Keeps the variant counts, the costs and the problems of a document up to date, off the UI thread.
#pragma once

#include "core/document/document.h"
#include "core/jobs/latest_job.h"
#include "core/review/image_samples.h"
#include "core/variants/report.h"

#include <QTimer>

namespace nacre {

/// Counts and validation follow each edit at once. What takes the compiler, and the review of surfaces and names,
/// follow on threads of their own, after a pause.
class Analysis : public QObject {
    Q_OBJECT

public:
    explicit Analysis(const Document& document);
    ~Analysis() override;

    VariantCounts counts() const { return m_ledger ? m_ledger->counts() : VariantCounts(); }
    /// Of the current material.
    const SwitchCosts& switchCosts() const { return m_switchCosts; }
    /// What can be found without building a texture. A budget that is exceeded is a warning here.
    Diagnostics problems() const;
    /// Those of them that are about a budget.
    const Diagnostics& overBudget() const { return m_budgetProblems; }
    /// Null until one was wanted and made. It may be of the project before the last edits.
    std::shared_ptr<const VariantReport> report() const { return m_report; }

    bool busy() const { return m_counting.busy() || m_pause.isActive() || m_costing.busy() || m_reviewing.busy(); }
    void refresh();
    /// It compiles every program, so it is made only while someone looks.
    void setReportWanted(bool wanted);

Q_SIGNALS:
    void updated();
    void reportUpdated();

private:
    void startCosting();
    void startReviewing();

    const Document& m_document;
    std::shared_ptr<const VariantLedger> m_ledger;
    std::shared_ptr<const VariantReport> m_report;
    SwitchCosts m_switchCosts;
    Diagnostics m_problems;
    Diagnostics m_budgetProblems;
    Diagnostics m_reviewProblems;
    bool m_reportWanted = false;
    QTimer m_pause;
    std::shared_ptr<Cancel> m_cancel = std::make_shared<Cancel>(false);

    std::shared_ptr<const VariantLedger> m_lastCounted; ///< Used by m_counting's thread.
    ProgramCache m_compiler{std::vector<Target>()};     ///< Used by m_costing's thread.
    ImageSamples m_samples;                             ///< Used by m_reviewing's thread.
    LatestJob m_counting;
    LatestJob m_costing{QThread::LowPriority};
    LatestJob m_reviewing{QThread::LowPriority};
};

} // namespace nacre
