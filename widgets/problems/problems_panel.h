// What is wrong with the project. A click goes to the cause.
#pragma once

#include "core/material/project.h"

#include <QTreeView>

namespace nacre {

class ProblemsPanel : public QTreeView {
    Q_OBJECT

public:
    enum class Source { Analysis, Preview, Drawing, LastJob, Autosave, LiveLink };

    explicit ProblemsPanel(const Project& project);

    /// Replaces what that source last said.
    void setProblems(Source source, const Diagnostics& problems);
    /// Errors first. One that two sources found is there once.
    const Diagnostics& problems() const;

Q_SIGNALS:
    void problemsChanged();
    void causeWanted(const nacre::Diagnostic& problem);
    /// From the entry of a missing texture.
    void relinkWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Table;

    Table* m_table;
    std::map<Source, Diagnostics> m_bySource;
};

} // namespace nacre
