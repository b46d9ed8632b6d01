// The controls that a row shows for one kind of value.
#pragma once

#include "widgets/features/input_site.h"

#include <QWidget>

namespace nacre {

class InputEditor : public QWidget {
public:
    explicit InputEditor(InputSite site) : m_site(std::move(site)) {}

    /// As `InputSite::values` gives them. The first is of the editor's kind.
    virtual void display(const std::vector<Input>& values) = 0;
    /// For an editor that can point at the very place of a problem.
    virtual void markProblems(const Diagnostics&) {}

protected:
    const InputSite& site() const { return m_site; }

private:
    InputSite m_site;
};

} // namespace nacre
