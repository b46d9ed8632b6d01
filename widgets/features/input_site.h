// One input of the materials that are being edited, as the panel's controls read and change it.
#pragma once

#include "core/document/document.h"
#include "widgets/controls/revert_button.h"

#include <QCoreApplication>

namespace nacre {

/// It holds no value: all is read from the document when it is asked for. Its reach is that of edit_scope.h.
class InputSite {
    Q_DECLARE_TR_FUNCTIONS(InputSite)

public:
    InputSite(Document& document, const BlockId& block, const InputDefinition& definition)
        : m_document(&document), m_address{block, definition.id},
          m_definition(std::make_shared<InputDefinition>(definition)) {}

    Document& document() const { return *m_document; }
    const InputAddress& address() const { return m_address; }
    const InputDefinition& definition() const { return *m_definition; }
    QString label() const;

    /// That of the current material.
    Input value() const;
    /// One for each material, the current one first.
    std::vector<Input> values() const;
    /// The weightiest among the materials.
    Departure departure() const;
    /// Whether reverting leads to a parent's value.
    bool inherits() const;

    /// Lets `change` alter each material's own value. One that it leaves as it was is not written.
    void edit(const std::function<void(Input&)>& change, Gesture gesture = noGesture) const;
    /// The same, for the materials whose value is of that kind. The others keep theirs.
    template <typename Kind>
    void editEach(const std::function<void(Kind&)>& change, Gesture gesture = noGesture) const {
        const auto changeKind = [&](Input& input) {
            if (auto* ofKind = std::get_if<Kind>(&input)) {
                change(*ofKind);
            }
        };
        edit(changeKind, gesture);
    }
    void set(const Input& input, Gesture gesture = noGesture) const;
    /// For a choice. Inputs that had no effect under the old option are made to have none under the new one.
    void choose(const std::string& option) const;
    /// Of the undo step that those make.
    QString changeLabel() const;

    /// Wires a new node of that type to the current material's input, and returns its id.
    std::string feedFromNewNode(const Definition& type) const;
    /// In the current material.
    void removeWire() const;
    void removeTexture() const;
    /// Back to the parent's value, or to the default.
    void revert() const;
    /// The same for one number of a constant.
    void revertComponent(int index) const;

private:
    Input valueIn(const Material& material) const;
    bool inherits(const Document::Current& material) const;

    Document* m_document;
    InputAddress m_address;
    std::shared_ptr<const InputDefinition> m_definition;
};

/// Those of `values` that are of one kind.
template <typename Kind>
std::vector<Kind> valuesOfKind(const std::vector<Input>& values) {
    std::vector<Kind> found;
    for (const Input& value : values) {
        if (const auto* ofKind = std::get_if<Kind>(&value)) {
            found.push_back(*ofKind);
        }
    }
    return found;
}

/// Whether `items` differ, in what `part` picks from each.
template <typename Item, typename Part = std::identity>
bool differ(const std::vector<Item>& items, Part part = {}) {
    return std::ranges::adjacent_find(items, std::not_equal_to(), part) != items.end();
}

} // namespace nacre
