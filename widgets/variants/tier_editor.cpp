#include "widgets/variants/tier_editor.h"

#include "core/material/quality.h"
#include "widgets/controls/still_combo_box.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QDoubleValidator>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace nacre {

TierEditor::TierEditor(std::vector<QualityTier>& tiers, const Schema& schema)
    : m_tiers(tiers), m_schema(schema), m_chooser(new StillComboBox), m_add(theme::iconButton("add", tr("Add a tier"))),
      m_remove(theme::iconButton("clear", tr("Remove this tier"))), m_scroll(new QScrollArea) {
    m_chooser->setAccessibleName(tr("Quality tier"));
    m_chooser->setPlaceholderText(tr("Full quality alone"));
    for (const QualityTier& known : tiers) {
        m_chooser->addItem(toQt(known.name));
    }
    m_chooser->setCurrentIndex(0);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::ClickFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_chooser, 1);
    heading->addWidget(m_add);
    heading->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(m_scroll, 1);

    connect(m_chooser, &QComboBox::activated, this, &TierEditor::showTier);
    connect(m_add, &QToolButton::clicked, this, &TierEditor::addTier);
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_tiers.erase(m_tiers.begin() + m_chooser->currentIndex());
        m_chooser->removeItem(m_chooser->currentIndex());
        showTier();
        Q_EMIT changed();
    });
    showTier();
}

QualityTier& TierEditor::tier() {
    return m_tiers[m_chooser->currentIndex()];
}

void TierEditor::addTier() {
    m_tiers.push_back({freeName("low", "", [&](const std::string& name) {
        return std::ranges::count(m_tiers, name, &QualityTier::name) > 0;
    })});
    m_chooser->addItem(toQt(m_tiers.back().name));
    m_chooser->setCurrentIndex(m_chooser->count() - 1);
    showTier();
    Q_EMIT changed();
}

void TierEditor::showTier() {
    m_add->setEnabled(m_tiers.size() < mostQualityTiers);
    m_remove->setEnabled(!m_tiers.empty());
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins(0, 4, 8, 0);
    form->setVerticalSpacing(5);
    if (m_tiers.empty()) {
        QLabel* hint =
            plainLabel(tr("A tier is a cheaper form of every material, which the game can ask for by name. It drops "
                          "features, or limits their settings."),
                       "dim");
        hint->setWordWrap(true);
        form->addRow(hint);
    } else {
        auto* name = new QLineEdit(toQt(tier().name));
        form->addRow(tr("Name"), name);
        form->addRow(plainLabel(tr("The tier keeps the ticked features."), "dim"));
        connect(name, &QLineEdit::textEdited, this, [this](const QString& text) {
            tier().name = text.trimmed().toStdString();
            m_chooser->setItemText(m_chooser->currentIndex(), text);
            Q_EMIT changed();
        });
        for (const Definition& feature : m_schema.features()) {
            if (!feature.alwaysOn) {
                addFeature(*form, feature);
            }
        }
    }
    m_scroll->setWidget(content);
}

void TierEditor::addFeature(QFormLayout& form, const Definition& feature) {
    auto* keep = new QCheckBox(plainMenuText(shownLabel(feature)));
    keep->setObjectName(toQt("keep." + feature.id));
    keep->setChecked(!tier().dropped.contains(feature.id));
    form.addRow(keep);
    connect(keep, &QCheckBox::clicked, this, [this, &feature](bool kept) {
        if (kept) {
            tier().dropped.erase(feature.id);
        } else {
            tier().dropped.insert(feature.id);
        }
        Q_EMIT changed();
    });
    for (const InputDefinition& input : feature.inputs) {
        if (input.isDear) {
            QLabel* label = plainLabel(tr("Limit: %1").arg(translated(feature, input.label)), "dim");
            label->setIndent(24);
            QWidget* limit = makeLimit(feature, input);
            limit->setAccessibleName(label->text());
            limit->setEnabled(keep->isChecked());
            connect(keep, &QCheckBox::toggled, limit, &QWidget::setEnabled);
            form.addRow(label, limit);
        }
    }
}

QWidget* TierEditor::makeLimit(const Definition& feature, const InputDefinition& input) {
    const bool isLimited = tier().limits.contains(feature.id) && tier().limits.at(feature.id).contains(input.id);
    const Literal* limit = isLimited ? &tier().limits.at(feature.id).at(input.id) : nullptr;
    if (input.type == ValueType::Choice) {
        auto* options = new StillComboBox;
        options->addItem(tr("No limit"));
        for (const Option& option : input.options) {
            options->addItem(translated(feature, option.label));
            options->setCurrentIndex(limit && *limit == Literal(Choice{option.id}) ? options->count() - 1
                                                                                   : options->currentIndex());
        }
        connect(options, &QComboBox::activated, this, [this, &feature, &input](int index) {
            setLimit(feature, input,
                     index == 0 ? std::nullopt : std::optional<Literal>(Choice{input.options[index - 1].id}));
        });
        return options;
    }
    auto* number = new QLineEdit(limit ? QLocale().toString(std::get<Constant>(*limit).value.x) : QString());
    number->setPlaceholderText(tr("No limit"));
    number->setValidator(new QDoubleValidator(number));
    connect(number, &QLineEdit::textEdited, this, [this, &feature, &input](const QString& text) {
        bool isNumber = false;
        const double value =
            std::clamp(QLocale().toDouble(text, &isNumber), input.hardRange.lowest, input.hardRange.highest);
        setLimit(feature, input, isNumber ? std::optional<Literal>(Constant(value)) : std::nullopt);
    });
    return number;
}

void TierEditor::setLimit(const Definition& feature, const InputDefinition& input,
                          const std::optional<Literal>& limit) {
    std::map<std::string, Literal>& limits = tier().limits[feature.id];
    if (limit) {
        limits[input.id] = *limit;
    } else if (limits.erase(input.id); limits.empty()) {
        tier().limits.erase(feature.id);
    }
    Q_EMIT changed();
}

} // namespace nacre
