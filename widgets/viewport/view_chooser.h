// The list of views: the declared ones by group, then those of the current material's inputs, then the PBR check.
#pragma once

#include "core/inspect/inspection.h"
#include "widgets/viewport/viewport_settings.h"

#include <QComboBox>

namespace nacre {

class ViewChooser : public QComboBox {
    Q_OBJECT

public:
    ViewChooser();

    /// The chosen view stays in the list, even where it is not among them.
    void setInputViews(const std::vector<Inspection>& views);
    void showChoice(const ViewportSettings& settings);
    ViewportSettings withChoice(ViewportSettings settings) const;

private:
    void insertView(int index, const Inspection& view);

    int m_firstInput = 0;
    std::vector<std::string> m_inputs;
};

} // namespace nacre
