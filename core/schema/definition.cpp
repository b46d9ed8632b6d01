#include "core/schema/definition.h"

namespace nacre {

const InputDefinition* Definition::findInput(std::string_view name) const {
    const auto found = std::ranges::find(inputs, name, &InputDefinition::id);
    return found == inputs.end() ? nullptr : &*found;
}

std::optional<std::size_t> Definition::findOutput(std::string_view name) const {
    const auto found = name.empty() ? outputs.begin() : std::ranges::find(outputs, name, &OutputDefinition::id);
    return found == outputs.end() ? std::nullopt : std::optional<std::size_t>(found - outputs.begin());
}

bool Definition::isGeneric() const {
    return std::ranges::count(inputs, ValueType::Any, &InputDefinition::type) > 0 ||
           std::ranges::count(outputs, ValueType::Any, &OutputDefinition::type) > 0;
}

bool Definition::runs(const Step& step) const {
    return std::ranges::count(hooks, step.hook) > 0 && isAmong(step.passes);
}

bool Definition::isAmong(const std::vector<std::string>& passes) const {
    return passes.empty() || std::ranges::count(passes, id) > 0;
}

} // namespace nacre
