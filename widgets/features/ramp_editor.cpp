#include "widgets/features/ramp_editor.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/curve_canvas.h"
#include "widgets/controls/gradient_canvas.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace nacre {
namespace {

/// By the node's "blend" choice, where it has one.
GradientCanvas::Transition transitionOf(const InputSite& gradient) {
    constexpr Names<GradientCanvas::Transition, 3> options{{"linear", "smooth", "steps"}};
    const Input* blend = gradient.document().current().resolved.find({gradient.address().block, "blend"});
    const auto* choice = std::get_if<Choice>(blend);
    return options.find(choice == nullptr ? "" : choice->option).value_or(GradientCanvas::Transition::Even);
}

} // namespace

RampEditor::RampEditor(const InputSite& input)
    : InputEditor(input), m_place(new ScrubField({{0, 1}, {0, 1}, tr("Position")})),
      m_add(theme::iconButton("add", tr("Add a stop"))), m_remove(theme::iconButton("clear", tr("Remove the stop"))) {
    const bool isGradient = input.definition().type == ValueType::Gradient;
    if (isGradient) {
        m_canvas = m_gradient = new GradientCanvas;
    } else {
        m_canvas = new CurveCanvas(input.definition().softRange);
    }
    m_canvas->setAccessibleName(input.label());
    m_place->setAccessibleName(tr("Position of the stop"));
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* numbers = new QHBoxLayout;
    numbers->setSpacing(4);
    numbers->addWidget(m_place, 1);
    numbers->addWidget(isGradient ? makeColorControl() : makeValueControl(), 1);
    numbers->addWidget(m_add);
    numbers->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_canvas);
    layout->addLayout(numbers);

    connect(m_canvas, &RampCanvas::edited, this,
            [this](const Ramp& ramp, Gesture gesture) { site().set(ramp, gesture); });
    connect(m_canvas, &RampCanvas::selectionChanged, this, &RampEditor::showStop);
    connect(m_place, &ScrubField::edited, this,
            [this](double place, Gesture gesture) { editStop([&](Stop& stop) { stop.place = place; }, gesture); });
    connect(m_add, &QToolButton::clicked, m_canvas, &RampCanvas::addStop);
    connect(m_remove, &QToolButton::clicked, m_canvas, &RampCanvas::removeStop);
}

QWidget* RampEditor::makeColorControl() {
    m_color = new ColorSwatch(site().definition().hardRange);
    m_color->setAccessibleName(tr("Colour of the stop"));
    connect(m_color, &ColorSwatch::edited, this, [this](const Constant& color, Gesture gesture) {
        editStop([&](Stop& stop) { stop.value = color; }, gesture);
    });
    connect(m_color, &ColorSwatch::cancelled, &site().document(), &Document::abandon);
    connect(m_canvas, &RampCanvas::stopActivated, m_color, &ColorSwatch::pick);
    return m_color;
}

QWidget* RampEditor::makeValueControl() {
    m_value = new ScrubField({site().definition().softRange, site().definition().hardRange, tr("Value")});
    m_value->setAccessibleName(tr("Value of the stop"));
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_value, &ScrubField::edited, this,
            [this](double value, Gesture gesture) { editStop([&](Stop& stop) { stop.value = value; }, gesture); });
    connect(m_canvas, &RampCanvas::stopActivated, m_value, qOverload<>(&QWidget::setFocus));
    return m_value;
}

void RampEditor::editStop(const std::function<void(Stop&)>& change, Gesture gesture) {
    Ramp ramp = m_canvas->ramp();
    change(ramp.stops[m_canvas->selected()]);
    site().set(ramp, gesture);
}

void RampEditor::display(const std::vector<Input>& values) {
    m_canvas->setRamp(std::get<Ramp>(values.front()));
    if (m_gradient != nullptr) {
        m_gradient->setTransition(transitionOf(site()));
    }
    showStop();
}

void RampEditor::showStop() {
    const std::vector<Stop>& stops = m_canvas->ramp().stops;
    const Stop& stop = stops[m_canvas->selected()];
    m_place->setValue(stop.place);
    if (m_color != nullptr) {
        m_color->showColors({stop.value});
    } else {
        m_value->setValue(stop.value.value.x);
    }
    m_add->setEnabled(stops.size() < mostStops);
    m_remove->setEnabled(stops.size() > 1);
}

} // namespace nacre
