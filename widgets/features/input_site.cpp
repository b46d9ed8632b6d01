#include "widgets/features/input_site.h"

#include "core/graph/links.h"
#include "widgets/features/edit_scope.h"
#include "widgets/language/data_text.h"
#include "widgets/theme/text.h"

namespace nacre {
namespace {

/// However they are spelled: 1 and [1, 1] are the same.
bool areAlike(const Input& first, const Input& second) {
    const auto* one = std::get_if<Constant>(&first);
    const auto* other = std::get_if<Constant>(&second);
    if (one == nullptr || other == nullptr) {
        return first == second;
    }
    const int size = std::max(one->size, other->size);
    return Constant::ofSize(size, one->value) == Constant::ofSize(size, other->value);
}

} // namespace

QString InputSite::label() const {
    return toQt(m_definition->label);
}

Input InputSite::valueIn(const Material& material) const {
    return effectiveInput(material.find(m_address.block), *m_definition);
}

Input InputSite::value() const {
    return valueIn(m_document->current().resolved);
}

std::vector<Input> InputSite::values() const {
    std::vector<Input> found;
    std::ranges::transform(materialsInScope(*m_document, m_address.block), std::back_inserter(found),
                           [this](const Document::Current* material) { return valueIn(material->resolved); });
    return found;
}

bool InputSite::inherits(const Document::Current& material) const {
    return material.own.parent &&
           (m_address.block.kind == DefinitionKind::Feature || material.inherited.find(m_address.block) != nullptr);
}

bool InputSite::inherits() const {
    const Departure from = departure();
    return from == Departure::None ? inherits(m_document->current()) : from == Departure::Overridden;
}

Departure InputSite::departure() const {
    Departure weightiest = Departure::None;
    for (const Document::Current* material : materialsInScope(*m_document, m_address.block)) {
        const Input* own = material->own.find(m_address);
        if (own != nullptr && inherits(*material)) {
            return Departure::Overridden;
        }
        if (own != nullptr && !areAlike(*own, toInput(m_definition->defaultValue))) {
            weightiest = Departure::Changed;
        }
    }
    return weightiest;
}

void InputSite::edit(const std::function<void(Input&)>& change, Gesture gesture) const {
    const auto changeOne = [&](MaterialEditor& editor) {
        const Input before = valueIn(editor.resolved());
        Input after = before;
        change(after);
        if (after != before) {
            editor.setInput(m_address, std::move(after));
        }
    };
    editInScope(*m_document, m_address.block, changeLabel(), changeOne, gesture);
}

QString InputSite::changeLabel() const {
    return tr("Change %1").arg(label());
}

void InputSite::set(const Input& input, Gesture gesture) const {
    edit([&](Input& value) { value = input; }, gesture);
}

void InputSite::choose(const std::string& option) const {
    editInScope(*m_document, m_address.block, changeLabel(), [&](MaterialEditor& editor) {
        const Material before = editor.resolved();
        const std::string old = std::get<Choice>(valueIn(before)).option;
        if (old == option) {
            return;
        }
        editor.setInput(m_address, Choice{option});
        for (const InputDefinition& input : definitionOf(before, m_address.block, editor.schema())->inputs) {
            const auto neutralUnder = [&](const std::string& chosen) {
                return input.neutral.contains(chosen) ? input.neutral.at(chosen) : toInput(input.defaultValue);
            };
            if (input.when.input == m_address.input && neutralUnder(old) != neutralUnder(option) &&
                areAlike(effectiveInput(before.find(m_address.block), input), neutralUnder(old))) {
                editor.setInput({m_address.block, input.id}, neutralUnder(option));
            }
        }
    });
}

std::string InputSite::feedFromNewNode(const Definition& type) const {
    Node node;
    node.type = type.id;
    std::string id;
    m_document->edit(tr("Add %1").arg(shownLabel(type)),
                     [&](MaterialEditor& editor) { id = addFeeder(editor, node, m_address); });
    return id;
}

void InputSite::removeWire() const {
    m_document->edit(tr("Clear %1").arg(label()), [&](MaterialEditor& editor) { editor.disconnect(m_address); });
}

void InputSite::removeTexture() const {
    editInScope(*m_document, m_address.block, tr("Clear %1").arg(label()), [&](MaterialEditor& editor) {
        if (std::holds_alternative<TextureInput>(valueIn(editor.resolved()))) {
            editor.disconnect(m_address);
        }
    });
}

void InputSite::revert() const {
    revertInScope(*m_document, m_address.block, tr("Reset %1").arg(label()), departure(),
                  [&](MaterialEditor& editor) { editor.revertInput(m_address); });
}

void InputSite::revertComponent(int index) const {
    revertInScope(*m_document, m_address.block, tr("Reset %1").arg(label()), departure(), [&](MaterialEditor& editor) {
        const Input present = valueIn(editor.resolved());
        const auto* constant = std::get_if<Constant>(&present);
        if (constant == nullptr) {
            return;
        }
        const Input fallback = valueIn(editor.inherited());
        const auto* base = std::get_if<Constant>(&fallback);
        const bool isAny = m_definition->type == ValueType::Any;
        const int size = isAny ? constant->size : componentCount(m_definition->type);
        editor.revertInput(m_address);
        if (base != nullptr && size > 1) {
            glm::dvec3 numbers = constant->value;
            numbers[index] = base->value[index];
            if (const Constant rest = Constant::ofSize(size, numbers);
                !areAlike(rest, *base) || (isAny && base->size != size)) {
                editor.setInput(m_address, rest);
            }
        }
    });
}

} // namespace nacre
