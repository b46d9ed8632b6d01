#include "core/schema/state_fields.h"

#include "core/schema/state_names.h"

#include <cmath>

namespace nacre {
namespace {

/// The option of a choice that leaves the field to other rules.
constexpr std::string_view automatic = "auto";

struct Field {
    std::string name;
    ValueType type;
    std::vector<std::string> options; ///< Of a choice, in the order of its enum.
    void (*set)(RenderState& state, double value);
};

template <typename Value>
void assign(Value& field, double value) {
    if constexpr (std::is_enum_v<Value>) {
        field = static_cast<Value>(static_cast<int>(value));
    } else {
        using Limits = std::numeric_limits<Value>;
        field = static_cast<Value>(
            std::clamp<double>(Limits::is_integer ? std::round(value) : value, Limits::lowest(), Limits::max()));
    }
}

template <auto Member>
void set(RenderState& state, double value) {
    assign(state.*Member, value);
}

template <auto Member>
void setStencil(RenderState& state, double value) {
    assign(state.stencil.*Member, value);
}

const std::vector<Field>& fields() {
    static const std::vector<std::string> comparisons = compareNames.list();
    static const std::vector<std::string> actions = stencilActionNames.list();
    static const std::vector<Field> table{
        {"blend", ValueType::Choice, blendNames.list(), set<&RenderState::blend>},
        {"cull", ValueType::Choice, cullNames.list(), set<&RenderState::cull>},
        {"depthWrite", ValueType::Flag, {}, set<&RenderState::depthWrite>},
        {"colorWrite", ValueType::Flag, {}, set<&RenderState::colorWrite>},
        {"depthTest", ValueType::Choice, comparisons, set<&RenderState::depthTest>},
        {"depthBias", ValueType::Number, {}, set<&RenderState::depthBias>},
        {"slopeBias", ValueType::Number, {}, set<&RenderState::slopeBias>},
        {"stencilTest", ValueType::Choice, comparisons, setStencil<&Stencil::test>},
        {"stencilReference", ValueType::Number, {}, setStencil<&Stencil::reference>},
        {"stencilReadMask", ValueType::Number, {}, setStencil<&Stencil::readMask>},
        {"stencilWriteMask", ValueType::Number, {}, setStencil<&Stencil::writeMask>},
        {"stencilPass", ValueType::Choice, actions, setStencil<&Stencil::onPass>},
        {"stencilFail", ValueType::Choice, actions, setStencil<&Stencil::onFail>},
        {"stencilDepthFail", ValueType::Choice, actions, setStencil<&Stencil::onDepthFail>},
        {"queue", ValueType::Number, {}, set<&RenderState::queue>},
        {"depthPrepass", ValueType::Flag, {}, set<&RenderState::depthPrepass>},
        {"xray", ValueType::Flag, {}, set<&RenderState::xray>},
        {"reach", ValueType::Number, {}, set<&RenderState::reach>},
    };
    return table;
}

std::optional<double> numberOf(const Field& field, std::string_view option) {
    const auto found = std::ranges::find(field.options, option);
    return found == field.options.end() ? std::nullopt
                                        : std::optional(static_cast<double>(found - field.options.begin()));
}

double readOption(const Field& field, const std::string& option, const JsonCursor& place) {
    if (const std::optional<double> number = numberOf(field, option)) {
        return *number;
    }
    place.fail(unknownName("value", option, field.options));
}

std::string readFollowedInput(const Field& field, const JsonCursor& cursor, const Definition& definition) {
    cursor.allowOnly({"input"});
    const JsonCursor name = cursor["input"];
    const InputDefinition* input = definition.findInput(name.text());
    if (input == nullptr) {
        name.fail(unknownName("input", name.text(), idsOf(definition.inputs)));
    }
    if (input->type != field.type || input->takesWires()) {
        name.fail("expected a constant input of the type " + valueTypeNames[field.type]);
    }
    for (const Option& option : input->options) {
        if (option.id != automatic) {
            readOption(field, option.id, name);
        }
    }
    return input->id;
}

} // namespace

std::vector<StateSetting> readStateSettings(const JsonCursor& rule, const Definition& definition) {
    std::vector<std::string> keys{"when", "passes"};
    std::ranges::transform(fields(), std::back_inserter(keys), &Field::name);
    rule.allowOnly(keys);

    std::vector<StateSetting> settings;
    for (std::size_t number = 0; number < fields().size(); ++number) {
        const Field& field = fields()[number];
        const std::optional<JsonCursor> value = rule.find(field.name);
        if (!value) {
            continue;
        }
        if (value->json().is_object()) {
            settings.push_back({number, 0, readFollowedInput(field, *value, definition)});
        } else if (field.type == ValueType::Choice) {
            settings.push_back({number, readOption(field, value->text(), *value)});
        } else {
            settings.push_back(
                {number, field.type == ValueType::Flag ? static_cast<double>(value->flag()) : value->number()});
        }
    }
    return settings;
}

std::optional<double> stateValue(const StateSetting& setting, const Literal& literal) {
    if (const auto* choice = std::get_if<Choice>(&literal)) {
        return numberOf(fields()[setting.field], choice->option);
    }
    const auto* flag = std::get_if<bool>(&literal);
    return flag == nullptr ? std::get<Constant>(literal).value.x : static_cast<double>(*flag);
}

void applySetting(const StateSetting& setting, RenderState& state) {
    fields()[setting.field].set(state, setting.value);
}

} // namespace nacre
