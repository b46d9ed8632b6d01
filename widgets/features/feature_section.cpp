#include "widgets/features/feature_section.h"

#include "widgets/controls/note.h"
#include "widgets/controls/toggle_switch.h"
#include "widgets/features/edit_scope.h"
#include "widgets/features/feature_rules.h"
#include "widgets/features/tile_fit.h"
#include "widgets/language/figures.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace nacre {

FeatureSection::FeatureSection(const PanelContext& context, const Definition& feature)
    : BlockSection(context, {DefinitionKind::Feature, feature.id}, feature), m_cost(plainLabel({}, "cost")),
      m_rules(addNote()), m_hint(addNote()) {
    m_hint->setObjectName("hint");
    m_rules->setObjectName("rules");
    m_cost->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header().insertWidget(header().indexOf(&toggleSwitch()), m_cost);
    QToolButton* more = theme::iconButton("more", feature.alwaysOn ? tr("Reset") : tr("The kind of switch, or reset"));
    more->setAccessibleName(tr("Menu of %1").arg(title()));
    header().addWidget(more);
    if (feature.alwaysOn) {
        toggleSwitch().setEnabled(false);
        toggleSwitch().setToolTip(tr("Every material has this"));
    }

    connect(&toggleSwitch(), &ToggleSwitch::clicked, this,
            [this](bool on) { switchFeature(this->context(), definition(), on || toggleSwitch().isMixed()); });
    connect(more, &QToolButton::clicked, this,
            [this, more] { showMenu(more->mapToGlobal(more->rect().bottomLeft())); });
    connect(&revertButton(), &RevertButton::clicked, this, &FeatureSection::revert);
    connect(m_rules, &Note::actionClicked, this, &FeatureSection::applyRemedy);
    connect(m_hint, &Note::actionClicked, this, [this] { hint().act(); });
}

void FeatureSection::refresh() {
    const std::vector<const Document::Current*> materials = materialsInScope(document(), block());
    const auto isOnIn = [this](const Document::Current* material) {
        return nacre::isEnabled(material->resolved, definition());
    };
    const auto kindIn = [this](const Document::Current* material) {
        return switchKindOf(material->resolved, definition());
    };
    toggleSwitch().setChecked(isOnIn(materials.front()));
    toggleSwitch().setMixed(differ(materials, isOnIn));
    const std::array kindLabels{QString(), tr("Runtime"), tr("Dynamic")};
    remark().setText(differ(materials, kindIn) ? tr("Mixed")
                                               : kindLabels[static_cast<std::size_t>(kindIn(materials.front()))]);
    // A cost is that of flipping the switch in the current material alone.
    m_cost->setVisible(materials.size() == 1);
    const bool overrides = std::ranges::any_of(
        materials, [this](const Document::Current* material) { return overridesParent(*material); });
    revertButton().setDeparture(overrides ? Departure::Overridden : Departure::None);

    const Schema& schema = document().schema();
    const RuleAdvice advice = adviceOn(definition(), enabledFeatures(materials.front()->resolved, schema), schema);
    m_rules->setContent({advice.explanation, advice.isBroken ? Note::Tone::Error : Note::Tone::Quiet, advice.remedy});
    const FeatureHint shown = isOnIn(materials.front()) ? hint() : FeatureHint();
    m_hint->setContent({shown.text, Note::Tone::Quiet, shown.action});
    presentBlock(std::ranges::any_of(materials, isOnIn), true);
}

void FeatureSection::setCost(const std::optional<SwitchCost>& cost) {
    const auto [programs, instructions, fetches] = cost.value_or(SwitchCost());
    const QString count = std::abs(programs) == 1 ? tr("1 program") : tr("%1 programs").arg(std::abs(programs));
    const QString effect = programs > 0   ? tr("adds %1 to the project").arg(count)
                           : programs < 0 ? tr("saves the project %1").arg(count)
                                          : tr("leaves the number of programs as it is");
    const QString sentence = toggleSwitch().isChecked() ? tr("Switching it off %1.") : tr("Switching it on %1.");
    const QString shader =
        tr("This shader: %1 instructions, %2 texture fetches.").arg(withSign(instructions), withSign(fetches));
    QStringList changes;
    if (programs != 0) {
        changes << tr("%1 prog.").arg(withSign(programs));
    }
    if (instructions != 0) {
        changes << tr("%1 instr.").arg(withSign(instructions));
    }
    m_cost->setText(cost && changes.empty() ? withSign(0) : changes.join("  "));
    m_cost->setToolTip(cost ? sentence.arg(effect) + '\n' + shader : QString());
    m_cost->setAccessibleName(m_cost->toolTip());
}

bool FeatureSection::overridesParent(const Document::Current& material) const {
    const auto own = material.own.features.find(block().id);
    if (!material.own.parent || own == material.own.features.end()) {
        return false;
    }
    const auto isGiven = [&](const InputDefinition& input) {
        return own->second.inputs.contains(input.id);
    };
    return std::ranges::any_of(definition().inputs, isGiven) || own->second.switchKind ||
           nacre::isEnabled(material.resolved, definition()) != nacre::isEnabled(material.inherited, definition());
}

FeatureHint FeatureSection::hint() const {
    const TileFit fit(document().current().resolved, definition(), document().schema(), context().uvSquaresAcross);
    if (const std::optional<double> across = fit.misfit()) {
        const auto fitAll = [this] {
            document().editSelected(tr("Fit %1 to the Tiling").arg(title()), [this](MaterialEditor& editor) {
                const Material material = editor.resolved();
                TileFit(material, definition(), editor.schema(), context().uvSquaresAcross).apply(editor);
            });
        };
        return {tr("With this tiling and these UVs, about %1 of these span the model.")
                    .arg(QLocale().toString(std::ceil(*across), 'f', 0)),
                tr("Fit the count to the model"), fitAll};
    }
    const auto found = context().hints.find(block().id);
    return found == context().hints.end() ? FeatureHint() : found->second;
}

void FeatureSection::revert() {
    revertInScope(document(), block(), tr("Revert %1").arg(title()), Departure::Overridden,
                  [this](MaterialEditor& editor) {
                      revertInputs(editor);
                      editor.setSwitchKind(block().id, switchKindOf(editor.inherited(), definition()));
                      editor.setEnabled(block().id, nacre::isEnabled(editor.inherited(), definition()));
                  });
}

void FeatureSection::applyRemedy() {
    const Schema& schema = document().schema();
    const RuleAdvice advice = adviceOn(definition(), enabledFeatures(document().current().resolved, schema), schema);
    document().editSelected(advice.remedy, [&](MaterialEditor& editor) {
        const FeatureSet enabled = enabledFeatures(editor.resolved(), schema);
        for (const auto& [id, on] : flipsFor(definition(), advice.remedyIsOn, enabled, schema).value_or(Flips())) {
            editor.setEnabled(id, on);
        }
    });
}

void FeatureSection::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::array labels{tr("Static: fixed for this material"), tr("Runtime: the game flips it; both sides ship"),
                            tr("Dynamic: the game flips it; one dearer program")};
    auto* group = new QActionGroup(menu);
    for (const SwitchKind kind : switchKindNames.values()) {
        QAction* action = menu->addAction(labels[static_cast<std::size_t>(kind)], [this, kind] {
            document().editSelected(tr("Change the Switch of %1").arg(title()),
                                    [&](MaterialEditor& editor) { editor.setSwitchKind(block().id, kind); });
        });
        action->setCheckable(true);
        action->setChecked(kind == switchKindOf(document().current().resolved, definition()));
        action->setEnabled(kind != SwitchKind::Dynamic || canBeDynamic(definition(), document().schema()));
        group->addAction(action);
    }
    group->setVisible(!definition().alwaysOn);
    menu->addSeparator();
    Departure from = Departure::None;
    for (const InputRow* row : rows()) {
        from = std::max(from, row->site().departure());
    }
    const bool inherits =
        from == Departure::None ? document().current().own.parent.has_value() : from == Departure::Overridden;
    QAction* reset = menu->addAction(inherits ? tr("Revert All Inputs") : tr("Reset All Inputs"), [this, from] {
        revertInScope(document(), block(), tr("Reset %1").arg(title()), from,
                      [this](MaterialEditor& editor) { revertInputs(editor); });
    });
    reset->setEnabled(from != Departure::None);
    menu->popup(globalPosition);
}

} // namespace nacre
