// A titled group of rows that folds, and that the panel's filter thins out.
#pragma once

#include "widgets/controls/fold.h"
#include "widgets/features/input_row.h"

namespace nacre {

class Section : public Fold {
    Q_OBJECT

public:
    /// Brings it up to date with the document. The rows of a folded section are left alone.
    virtual void refresh() = 0;

protected:
    struct Look {
        bool isOn = true; ///< A section opens when this turns true, and folds when it turns false.
        bool obeysFilter = true;
        std::function<bool(const InputDefinition&)> showsInput; ///< Empty for all.
    };

    Section(const PanelContext& context, const QString& title, const QString& help);

    const PanelContext& context() const { return m_context; }
    Document& document() const { return m_context.document; }
    /// At the end of the header.
    RevertButton& revertButton() const { return *m_revert; }
    /// Under the header, and in sight while the section is folded.
    Note* addNote();

    const std::vector<InputRow*>& rows() const { return m_rows; }
    /// Those that are not among them any more are deleted.
    void setRows(std::vector<InputRow*> rows);
    void present(const Look& look);

private:
    void toggle() override;

    const PanelContext& m_context;
    std::optional<bool> m_open; ///< As the artist left it, since `Look::isOn` last changed.
    bool m_wasOn = false;
    RevertButton* m_revert;
    std::vector<InputRow*> m_rows;
};

} // namespace nacre
