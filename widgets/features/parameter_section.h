// The named parameters of the current material, gathered from its graph. Hidden while there are none.
#pragma once

#include "widgets/features/section.h"

namespace nacre {

struct NamedParameter;

class ParameterSection : public Section {
    Q_OBJECT

public:
    explicit ParameterSection(const PanelContext& context);

    void refresh() override;

private:
    /// The row that there is, so that it keeps its drag and its focus; or a new one if name or range have changed.
    InputRow* rowFor(const NamedParameter& parameter) const;
    void revert();
};

} // namespace nacre
