#include "widgets/features/literal_editors.h"

#include "widgets/features/choice_editor.h"
#include "widgets/features/constant_editor.h"
#include "widgets/features/draft_editor.h"
#include "widgets/features/ramp_editor.h"
#include "widgets/features/text_editors.h"
#include "widgets/features/texture_choice.h"
#include "widgets/theme/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace nacre {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(LiteralEditors)
};

/// An editor that is one control.
template <typename Control>
class Single : public InputEditor {
public:
    Single(const InputSite& site, Control* control) : InputEditor(site), m_control(control) {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(control);
    }

    void display(const std::vector<Input>&) override {}

protected:
    Control* control() const { return m_control; }

private:
    Control* m_control;
};

class FlagInput : public Single<QCheckBox> {
public:
    explicit FlagInput(const InputSite& input) : Single(input, new QCheckBox) {
        control()->setAccessibleName(input.label());
        control()->setFocusPolicy(Qt::TabFocus);
        connect(control(), &QCheckBox::clicked, this, [this](bool on) { site().set(on); });
    }

    void display(const std::vector<Input>& values) override { showFlags(*control(), valuesOfKind<bool>(values)); }
};

class ChoiceInput : public Single<ChoiceEditor> {
public:
    explicit ChoiceInput(const InputSite& input) : Single(input, new ChoiceEditor(labelsOf(input), input.label())) {
        connect(control(), &ChoiceEditor::chosen, this,
                [this](int index) { site().choose(site().definition().options[index].id); });
    }

    void display(const std::vector<Input>& values) override {
        const std::vector<Option>& options = site().definition().options;
        const auto current = std::ranges::find(options, std::get<Choice>(values.front()).option, &Option::id);
        control()->setCurrent(differ(values) ? -1 : static_cast<int>(current - options.begin()));
    }

private:
    static QStringList labelsOf(const InputSite& input) {
        QStringList labels;
        for (const Option& option : input.definition().options) {
            labels.push_back(toQt(option.label));
        }
        return labels;
    }
};

class ConstantInput : public Single<ConstantEditor> {
public:
    explicit ConstantInput(const InputSite& input)
        : Single(input, new ConstantEditor(input.document(), input.definition())) {
        const Document& document = input.document();
        const Definition* owner = definitionOf(document.current().resolved, input.address().block, document.schema());
        if (owner != nullptr &&
            std::ranges::count(owner->inputs, input.address().input, &InputDefinition::rangedBy) > 0) {
            control()->showAsRange();
        }
        connect(control(), &ConstantEditor::edited, this,
                [this](const ConstantChange& change, Gesture gesture) { site().editEach<Constant>(change, gesture); });
        connect(control(), &ConstantEditor::resetWanted, this, [this](std::optional<int> component) {
            component ? site().revertComponent(*component) : site().revert();
        });
    }

    void display(const std::vector<Input>& values) override {
        const std::vector<Constant> constants = valuesOfKind<Constant>(values);
        const bool areAllConstant = constants.size() == values.size();
        control()->setConstants(constants, !areAllConstant);
        setToolTip(areAllConstant ? QString() : Words::tr("The materials that have a texture or a wire here keep it"));
    }
};

class EmptySlot : public Single<QPushButton> {
public:
    explicit EmptySlot(const InputSite& input) : Single(input, new QPushButton(theme::icon("texture"), {})) {
        control()->setObjectName("slot");
        control()->setFocusPolicy(Qt::TabFocus);
        control()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control()->setAccessibleName(Words::tr("Choose the texture for %1").arg(input.label()));
        connect(control(), &QPushButton::clicked, this, [this] { browseForImage(site(), *this); });
    }

    void display(const std::vector<Input>& values) override {
        control()->setText(differ(values) ? Words::tr("Mixed") : Words::tr("Choose a map"));
    }
};

} // namespace

InputEditor* makeLiteralEditor(const InputSite& site) {
    const InputDefinition& definition = site.definition();
    switch (definition.type) {
    case ValueType::Flag:
        return new FlagInput(site);
    case ValueType::Choice:
        return new ChoiceInput(site);
    case ValueType::Text:
        return makeTextEditor(site);
    case ValueType::Gradient:
    case ValueType::Curve:
        return new RampEditor(site);
    case ValueType::Draft:
        return makeDraftEditor(site);
    case ValueType::Uv:
        return new Single(site, plainLabel(Words::tr("The mesh's own"), "dim"));
    default:
        if (definition.type == ValueType::Normal && definition.takesTextures()) {
            return new EmptySlot(site);
        }
        return new ConstantInput(site);
    }
}

bool needsFullWidth(const InputDefinition& definition) {
    return definition.isCode || isRamp(definition.type) || definition.type == ValueType::Draft;
}

} // namespace nacre
