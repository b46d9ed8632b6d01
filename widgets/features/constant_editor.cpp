#include "widgets/features/constant_editor.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/discard.h"
#include "widgets/controls/reset_key.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/features/input_site.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>

namespace nacre {
namespace {

constexpr int narrowSwatchPixels = 16;

/// Counts, seeds and degrees: whole numbers at the ends of a long slider, and as the default.
bool goesInWholeSteps(const InputDefinition& definition) {
    constexpr double shortestSpan = 16;
    const auto [lowest, highest] = definition.softRange;
    const glm::dvec3 ends(lowest, highest, 0);
    const glm::dvec3 start = std::get<Constant>(definition.defaultValue).value;
    return highest - lowest >= shortestSpan && ends == glm::round(ends) && start == glm::round(start);
}

} // namespace

ConstantEditor::ConstantEditor(Document& document, const InputDefinition& definition, QString prefix)
    : m_definition(definition), m_prefix(std::move(prefix)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    if (definition.type == ValueType::Color || definition.type == ValueType::Any) {
        addSwatch(document);
    }
}

void ConstantEditor::addSwatch(Document& document) {
    layout()->addWidget(m_swatch = new ColorSwatch(m_definition.hardRange));
    m_swatch->setAccessibleName(toQt(m_definition.label));
    connect(m_swatch, &ColorSwatch::edited, this, [this](const Constant& color, Gesture gesture) {
        Q_EMIT edited([&](Constant& constant) { constant = color; }, gesture);
    });
    connect(m_swatch, &ColorSwatch::cancelled, &document, &Document::abandon);
    onResetKey(*m_swatch, [this] { Q_EMIT resetWanted(std::nullopt); });
}

void ConstantEditor::addField(int index) {
    const bool isLone = m_size == 1;
    const QString axes = m_definition.type == ValueType::Vector2 ? "UV" : "XYZ";
    const QString axis = !m_isRange ? QString(axes[index]) : index == 0 ? tr("Min") : tr("Max");
    ScrubField::Format format{m_definition.softRange, m_definition.hardRange, isLone ? m_prefix : axis,
                              toQt(m_definition.unit), goesInWholeSteps(m_definition)};
    if (m_definition.type == ValueType::Any && !isLone) {
        // The range was meant for a plain number, and a vector may point either way.
        format.softRange.lowest =
            std::max(std::min(format.softRange.lowest, -format.softRange.highest), format.hardRange.lowest);
    }
    auto* field = m_fields.emplace_back(new ScrubField(format));
    field->setAccessibleName(toQt(m_definition.label) + (isLone ? "" : ' ' + axis));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &ScrubField::changeWanted, this, [this, field, index](const NumberChange& change, Gesture gesture) {
        const auto changeComponent = [&, size = m_size](Constant& constant) {
            glm::dvec3 numbers = constant.value;
            numbers[index] = field->changed(numbers[index], change);
            if (numbers != constant.value) {
                constant = Constant::ofSize(size, numbers);
            }
        };
        Q_EMIT edited(changeComponent, gesture);
    });
    onResetKey(*field, [this, index] { Q_EMIT resetWanted(index); });
    layout()->addWidget(field);
}

void ConstantEditor::setConstants(const std::vector<Constant>& constants, bool areOthers) {
    const Constant& first = constants.front();
    const bool isAny = m_definition.type == ValueType::Any;
    const bool isColor = m_definition.type == ValueType::Color || (isAny && first.hex);
    const int size = isColor ? 0 : isAny ? first.size : componentCount(m_definition.type);
    if (std::exchange(m_size, size) != size) {
        for (ScrubField* field : std::exchange(m_fields, {})) {
            discard(*field);
        }
        for (int index = 0; index < size; ++index) {
            addField(index);
        }
    }
    for (int index = 0; index < size; ++index) {
        const auto component = [index](const Constant& constant) {
            return constant.value[index];
        };
        m_fields[index]->setValue(component(first), areOthers || differ(constants, component));
    }
    if (m_swatch != nullptr) {
        // Three plain numbers may be a vector or a colour, so they get the controls of both.
        m_swatch->setVisible(isColor || size == 3);
        m_swatch->setMinimumWidth(narrowSwatchPixels);
        m_swatch->setMaximumWidth(isColor ? QWIDGETSIZE_MAX : narrowSwatchPixels);
        m_swatch->showColors(constants);
        if (areOthers) {
            m_swatch->setText(tr("Mixed"));
        }
    }
}

} // namespace nacre
