// The controls for a constant: a swatch for a colour, and else a scrub field for each number.
#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace nacre {

class ColorSwatch;
class ScrubField;

class ConstantEditor : public QWidget {
    Q_OBJECT

public:
    /// `prefix` stands in a lone field.
    ConstantEditor(Document& document, const InputDefinition& definition, const QString& prefix = {});

    /// For the type `Any`, the constant's size picks the controls.
    void setConstant(const Constant& constant);

Q_SIGNALS:
    void edited(const nacre::Constant& constant, nacre::Gesture gesture);

private:
    ValueType m_type;
    Constant m_constant;
    ColorSwatch* m_swatch;
    std::vector<ScrubField*> m_fields;
};

} // namespace nacre
