// Stands in for the value of a wired input: it names the node, leads to it, and can cut the wire.
#pragma once

#include "widgets/features/input_editor.h"
#include "widgets/features/panel_context.h"

class QPushButton;

namespace nacre {

class WireEditor : public InputEditor {
    Q_DECLARE_TR_FUNCTIONS(WireEditor)

public:
    WireEditor(const InputSite& input, const PanelContext& context);

    void display(const std::vector<Input>& values) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showText();
    /// Such as "Noise · Normal".
    QString describe(const Wire& wire) const;

    QPushButton* m_source;
    QString m_text;
};

} // namespace nacre
