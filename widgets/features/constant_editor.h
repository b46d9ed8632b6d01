// The controls for a constant: a swatch for a colour, and else a scrub field for each number.
#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace nacre {

class ColorSwatch;
class ScrubField;

/// An edit that alters just one part of a constant, so that each material keeps its other parts.
using ConstantChange = std::function<void(Constant&)>;

class ConstantEditor : public QWidget {
    Q_OBJECT

public:
    /// `prefix` stands in a lone field.
    ConstantEditor(Document& document, const InputDefinition& definition, QString prefix = {});

    /// Before any constant is set: its two numbers are the ends of a range, and no axes.
    void showAsRange() { m_isRange = true; }
    /// A part in which they differ shows as mixed, and so does every part if `areOthers` than these. For the type `Any`
    /// the first picks the controls: by its size, and by whether it is written as a colour.
    void setConstants(const std::vector<Constant>& constants, bool areOthers = false);

Q_SIGNALS:
    void edited(const nacre::ConstantChange& change, nacre::Gesture gesture);
    /// Of one number, or of the whole.
    void resetWanted(std::optional<int> component);

private:
    void addSwatch(Document& document);
    void addField(int index);

    InputDefinition m_definition;
    QString m_prefix;
    bool m_isRange = false;
    int m_size = 0;
    ColorSwatch* m_swatch = nullptr;
    std::vector<ScrubField*> m_fields;
};

} // namespace nacre
