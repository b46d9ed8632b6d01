// Edits a project's nacre.json, and says what the project would ship before it is saved.
#pragma once

#include "core/document/document.h"
#include "core/jobs/latest_job.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLayout;

namespace nacre {

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Document& document, QWidget* parent);

    bool busy() const { return m_counting.busy(); }
    void accept() override;

private:
    QLayout* makeTargets();
    QLayout* makeChecks(DefinitionKind kind, std::vector<std::string>& chosen);
    QLayout* makeBudgets();
    std::optional<QString> fault() const;
    void recount();
    void showOutcome();

    Document& m_document;
    const Project m_project;
    ProjectSettings m_settings;
    std::optional<ProjectSettings> m_counted; ///< Only what bears on the count.
    std::optional<std::size_t> m_programs;
    QLabel* m_outcome;
    QDialogButtonBox* m_buttons;
    LatestJob m_counting;
};

} // namespace nacre
