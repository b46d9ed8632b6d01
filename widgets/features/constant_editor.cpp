#include "widgets/features/constant_editor.h"

#include "widgets/controls/color_swatch.h"
#include "widgets/controls/scrub_field.h"
#include "widgets/theme/text.h"

#include <QBoxLayout>

namespace nacre {

ConstantEditor::ConstantEditor(Document& document, const InputDefinition& definition, const QString& prefix)
    : m_type(definition.type), m_swatch(new ColorSwatch) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_swatch);
    m_swatch->setAccessibleName(toQt(definition.label));
    connect(m_swatch, &ColorSwatch::edited, this, &ConstantEditor::edited);
    connect(m_swatch, &ColorSwatch::cancelled, &document, &Document::abandon);

    const int count = m_type == ValueType::Color ? 0 : m_type == ValueType::Any ? 2 : componentCount(m_type);
    for (int index = 0; index < count; ++index) {
        const QString axis = m_type == ValueType::Vector2 ? QString("UV"[index]) : QString("XYZ"[index]);
        const bool lone = count == 1 || m_type == ValueType::Any;
        auto* field =
            new ScrubField({definition.softRange, definition.hardRange, lone ? prefix : axis, toQt(definition.unit)});
        field->setAccessibleName(toQt(definition.label) + (lone ? "" : ' ' + axis));
        connect(field, &ScrubField::edited, this, [this, index](double value, Gesture gesture) {
            const int size = m_type == ValueType::Any ? m_constant.size : componentCount(m_type);
            glm::dvec3 numbers = m_constant.value;
            numbers[index] = value;
            Q_EMIT edited(Constant::ofSize(size, numbers), gesture);
        });
        layout->addWidget(field);
        m_fields.push_back(field);
    }
}

void ConstantEditor::setConstant(const Constant& constant) {
    m_constant = constant;
    const bool isAny = m_type == ValueType::Any;
    const bool isColor = m_type == ValueType::Color || (isAny && constant.size == 3);
    m_swatch->setVisible(isColor);
    m_swatch->setColor(constant);
    for (int index = 0; index < std::ssize(m_fields); ++index) {
        m_fields[index]->setVisible(!isColor && (!isAny || index < constant.size));
        m_fields[index]->setValue(constant.value[index]);
    }
}

} // namespace nacre
