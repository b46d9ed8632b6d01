// Keeps the variant counts and the problems of a document up to date, off the UI thread.
#pragma once

#include "core/document/document.h"
#include "core/jobs/latest_job.h"
#include "core/shadergen/switch_cost.h"

namespace nacre {

class Analysis : public QObject {
    Q_OBJECT

public:
    explicit Analysis(const Document& document);

    const VariantCounts& counts() const { return m_counts; }
    /// Of the current material.
    const SwitchCosts& switchCosts() const { return m_switchCosts; }
    /// What can be found without compiling a shader or decoding an image.
    const Diagnostics& problems() const { return m_problems; }
    bool busy() const { return m_job.busy(); }

    void refresh();

Q_SIGNALS:
    void updated();

private:
    const Document& m_document;
    VariantCounts m_counts;
    SwitchCosts m_switchCosts;
    Diagnostics m_problems;
    LatestJob m_job{QThread::LowPriority};
};

} // namespace nacre
