#include "widgets/variants/settings_dialog.h"

#include "core/material/quality.h"
#include "core/variants/ledger.h"
#include "widgets/jobs/prompts.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"
#include "widgets/variants/target_label.h"
#include "widgets/variants/texture_settings.h"
#include "widgets/variants/tier_editor.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <utility>

namespace nacre {
namespace {

/// Keeps `chosen` in the order of `all`.
template <typename Item>
void choose(std::vector<Item>& chosen, std::vector<Item> all, const Item& item, bool isChosen) {
    std::erase_if(
        all, [&](const Item& other) { return other == item ? !isChosen : std::ranges::count(chosen, other) == 0; });
    chosen = std::move(all);
}

QLayout* titled(const QString& title, QLayout* content) {
    auto* layout = new QVBoxLayout;
    layout->setSpacing(7);
    layout->addWidget(theme::groupTitle(title));
    layout->addLayout(content);
    return layout;
}

} // namespace

SettingsDialog::SettingsDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_project(document.project()), m_settings(m_project.settings),
      m_outcome(plainLabel()), m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Project Settings"));
    auto* tiers = new TierEditor(m_settings.tiers, *m_project.schema);
    tiers->setMinimumSize(320, 400);
    auto* tierColumn = new QVBoxLayout;
    tierColumn->addWidget(tiers);

    auto* pipeline = new QHBoxLayout;
    pipeline->addLayout(titled(tr("Passes"), makeChecks(DefinitionKind::Pass, m_settings.passes)), 1);
    pipeline->addLayout(titled(tr("Keywords"), makeChecks(DefinitionKind::Keyword, m_settings.keywords)), 1);
    auto* left = new QVBoxLayout;
    left->setSpacing(18);
    left->addLayout(titled(tr("Targets"), makeTargets()));
    left->addLayout(pipeline);
    left->addLayout(titled(tr("Budgets"), makeBudgets()));
    left->addStretch();

    auto* textures = new TextureSettings(m_settings);
    auto* textureColumn = new QVBoxLayout;
    textureColumn->addWidget(textures);
    textureColumn->addStretch();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setHorizontalSpacing(28);
    layout->setVerticalSpacing(14);
    layout->setColumnMinimumWidth(0, 290);
    layout->addLayout(left, 0, 0);
    layout->addLayout(titled(tr("Quality tiers"), tierColumn), 0, 2);
    layout->addLayout(titled(tr("Textures"), textureColumn), 0, 1);
    layout->setColumnMinimumWidth(1, 290);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_outcome, 1);
    footer->addWidget(m_buttons);
    layout->addLayout(footer, 1, 0, 1, 3);
    m_outcome->setObjectName("outcome");

    connect(tiers, &TierEditor::changed, this, &SettingsDialog::recount);
    connect(textures, &TextureSettings::changed, this, &SettingsDialog::recount);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    recount();
}

QLayout* SettingsDialog::makeTargets() {
    auto* grid = new QGridLayout;
    const auto all = targetNames.values();
    for (const Target target : all) {
        auto* box = new QCheckBox(labelOf(target));
        box->setObjectName(toQt(targetNames[target]));
        box->setChecked(std::ranges::count(m_settings.targets, target) > 0);
        connect(box, &QCheckBox::clicked, this, [this, all, target](bool on) {
            choose(m_settings.targets, {all.begin(), all.end()}, target, on);
            recount();
        });
        grid->addWidget(box, static_cast<int>(target) / 2, static_cast<int>(target) % 2);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout* SettingsDialog::makeChecks(DefinitionKind kind, std::vector<std::string>& chosen) {
    auto* column = new QVBoxLayout;
    for (const Definition& definition : m_project.schema->all(kind)) {
        if (!definition.requiredFeatures.empty()) {
            continue; // It ships with its feature.
        }
        auto* box = new QCheckBox(plainMenuText(shownLabel(definition)));
        box->setObjectName(toQt(definition.id));
        box->setToolTip(plainToolTip(shownHelp(definition)));
        box->setChecked(std::ranges::count(chosen, definition.id) > 0);
        connect(box, &QCheckBox::clicked, this, [this, &chosen, &definition](bool on) {
            choose(chosen, idsOf(m_project.schema->all(definition.kind)), definition.id, on);
            recount();
        });
        column->addWidget(box);
    }
    column->addStretch();
    return column;
}

QLayout* SettingsDialog::makeBudgets() {
    auto* form = new QFormLayout;
    const auto add = [&](const QString& label, std::optional<int> value, std::optional<int> fallback,
                         const std::function<void(std::optional<int>)>& set) {
        QLineEdit* field = makeLimitField(value, fallback, set);
        field->setAccessibleName(label);
        connect(field, &QLineEdit::textEdited, this, &SettingsDialog::recount);
        form->addRow(label, field);
    };
    const ProjectSettings defaults;
    add(tr("Programs in the pack"), m_settings.programBudget, defaults.programBudget,
        [this](std::optional<int> value) { m_settings.programBudget = value.value_or(0); });
    add(tr("Samplers in a program"), m_settings.samplerBudget, defaults.samplerBudget,
        [this](std::optional<int> value) { m_settings.samplerBudget = value.value_or(0); });
    add(tr("Instructions in a program"), m_settings.instructionBudget, {},
        [this](std::optional<int> value) { m_settings.instructionBudget = value; });
    add(tr("Texture MB in a material"), m_settings.textureMegabyteBudget, {},
        [this](std::optional<int> value) { m_settings.textureMegabyteBudget = value; });
    add(tr("Side of a texture"), m_settings.textureSideBudget, {},
        [this](std::optional<int> value) { m_settings.textureSideBudget = value; });
    return form;
}

std::optional<QString> SettingsDialog::fault() const {
    // What could not be read is not shown here, and saving would replace it.
    if (std::ranges::any_of(m_project.problems, [](const Diagnostic& problem) {
            return problem.severity == Severity::Error && problem.file.filename() == settingsFileName;
        })) {
        return tr("Close this, and mend nacre.json. Problems says what is wrong.");
    }
    if (m_settings.targets.empty() || m_settings.passes.empty()) {
        return tr("Choose at least one target and one pass.");
    }
    for (const QualityTier& tier : m_settings.tiers) {
        if (!hasNameOfItsOwn(tier, m_settings.tiers)) {
            return tr("Each tier needs a name of its own, other than “full”.");
        }
    }
    return std::nullopt;
}

void SettingsDialog::recount() {
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(!fault());
    showOutcome();
    Project project = m_project;
    project.settings = {.passes = m_settings.passes, .keywords = m_settings.keywords, .tiers = m_settings.tiers};
    for (QualityTier& tier : project.settings.tiers) {
        tier.name.clear();
    }
    if (std::exchange(m_counted, project.settings) == project.settings) {
        return;
    }
    Job count = [this, project] {
        return [this, programs = VariantLedger(project).counts().programs] {
            m_programs = programs;
            showOutcome();
        };
    };
    m_counting.start(
        catching(std::move(count), [this](const Diagnostic& problem) { m_outcome->setText(toQt(problem.message)); }));
}

void SettingsDialog::showOutcome() {
    const bool isOver = std::cmp_greater(m_programs.value_or(0), m_settings.programBudget);
    const QString text = isOver ? tr("%1 programs, which is over the budget") : tr("%1 programs would ship");
    m_outcome->setStyleSheet(isOver || fault() ? "color: " + theme::warning.name() : "");
    m_outcome->setText(fault().value_or(m_programs ? text.arg(QLocale().toString(static_cast<qulonglong>(*m_programs)))
                                                   : tr("Counting…")));
}

void SettingsDialog::accept() {
    try {
        if (m_settings != m_project.settings) {
            saveProjectSettings(m_project.settings, m_settings, m_project.folder / settingsFileName);
            m_document.reloadDefinitions();
        }
        QDialog::accept();
    } catch (const Error& error) {
        showError(this, tr("Cannot Save the Settings"), error.diagnostic());
    }
}

} // namespace nacre
