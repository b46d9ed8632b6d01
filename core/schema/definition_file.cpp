#include "core/schema/definition_file.h"

#include "core/base/files.h"
#include "core/schema/literal_json.h"
#include "core/schema/resources.h"
#include "core/schema/schema.h"
#include "core/schema/state_fields.h"

#include <fmt/format.h>

#include <set>

namespace nacre {
namespace {

/// Ids become parts of GLSL names, so they are held to letters and digits.
std::string identifier(const std::string& text, const JsonCursor& place) {
    const auto isLetter = [](char letter) {
        return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
    };
    const auto fits = [&](char letter) {
        return isLetter(letter) || (letter >= '0' && letter <= '9');
    };
    if (text.empty() || !isLetter(text.front()) || !std::ranges::all_of(text, fits)) {
        place.fail(fmt::format("\"{}\" is not a name of letters and digits that starts with a letter", text));
    }
    return text;
}

std::string readIdentifier(const JsonCursor& cursor) {
    return identifier(cursor.text(), cursor);
}

std::vector<std::string> readTexts(const JsonCursor& owner, const std::string& key) {
    std::vector<std::string> texts;
    std::ranges::transform(owner.elementsOf(key), std::back_inserter(texts), &JsonCursor::text);
    return texts;
}

Range readRange(const JsonCursor& owner, const std::string& key, Range range) {
    if (const std::optional<JsonCursor> cursor = owner.find(key)) {
        const std::vector<JsonCursor> ends = cursor->elements();
        if (ends.size() != 2) {
            cursor->fail("expected [lowest, highest]");
        }
        range.lowest = ends[0].json().is_null() ? range.lowest : ends[0].number();
        range.highest = ends[1].json().is_null() ? range.highest : ends[1].number();
        if (range.lowest >= range.highest) {
            cursor->fail("the lowest value must be below the highest");
        }
    }
    return range;
}

const InputDefinition& inputNamed(const std::string& id, const JsonCursor& place, const Definition& definition) {
    const InputDefinition* input = definition.findInput(id);
    if (input == nullptr) {
        place.fail(unknownName("input", id, idsOf(definition.inputs)));
    }
    return *input;
}

Literal readLiteralFor(const InputDefinition& input, const JsonCursor& cursor) {
    if (input.type == ValueType::Flag) {
        return cursor.flag();
    }
    if (isNumeric(input.type)) {
        return readConstant(cursor);
    }
    if (input.type == ValueType::Text) {
        return Text{cursor.text()};
    }
    if (isRamp(input.type) || input.type == ValueType::Draft) {
        cursor.allowOnly({isRamp(input.type) ? "stops" : "rows"});
        return readLiteral(cursor);
    }
    if (std::ranges::count(input.options, cursor.text(), &Option::id) == 0) {
        cursor.fail(unknownName("option", cursor.text(), idsOf(input.options)));
    }
    return Choice{cursor.text()};
}

/// Flags never change a program, so only a state rule may depend on one.
Condition readCondition(const JsonCursor& owner, const Definition& definition, bool flagsAllowed) {
    const std::optional<JsonCursor> when = owner.find("when");
    if (!when) {
        return {};
    }
    const auto members = when->members();
    if (members.size() != 1) {
        when->fail("expected one input and its value");
    }
    const auto& [id, value] = members.front();
    const InputDefinition& input = inputNamed(id, value, definition);
    if (input.type != ValueType::Choice && (input.type != ValueType::Flag || !flagsAllowed)) {
        value.fail("this can depend only on a choice");
    }
    Condition condition{id};
    for (const JsonCursor& option : value.json().is_array() ? value.elements() : std::vector{value}) {
        condition.values.push_back(readLiteralFor(input, option));
    }
    return condition;
}

/// The id of an earlier input of one of `types`; empty if `key` is left out.
std::string readReference(const JsonCursor& owner, const std::string& key, const Definition& definition,
                          const std::set<ValueType>& types) {
    const std::optional<JsonCursor> cursor = owner.find(key);
    if (cursor && !types.contains(inputNamed(cursor->text(), *cursor, definition).type)) {
        cursor->fail(fmt::format("expected an input of the type {}", valueTypeNames[*types.begin()]));
    }
    return owner.textOr(key, "");
}

Placement readCalledPlacement(const JsonCursor& cursor, const Definition& definition) {
    cursor.allowOnly({"calls", "with"});
    Placement placement;
    std::ranges::transform(cursor["calls"].elements(), std::back_inserter(placement.functions), readIdentifier);
    for (const JsonCursor& argument : cursor.elementsOf("with")) {
        const InputDefinition& input = inputNamed(argument.text(), argument, definition);
        if (!isNumeric(input.type) || input.type == ValueType::Any) {
            argument.fail("expected an input of numbers, with a type of its own");
        }
        placement.arguments.push_back(input.id);
    }
    return placement;
}

Placement readPlacement(const JsonCursor& cursor, const Definition& definition) {
    if (definition.kind == DefinitionKind::Node && cursor.find("calls")) {
        return readCalledPlacement(cursor, definition);
    }
    cursor.allowOnly({"uv", "set", "tiling", "offset"});
    Placement placement{readReference(cursor, "uv", definition, {ValueType::Uv}),
                        readReference(cursor, "set", definition, {ValueType::Choice}),
                        readReference(cursor, "tiling", definition, {ValueType::Vector2}),
                        readReference(cursor, "offset", definition, {ValueType::Vector2})};
    if (placement.tiling.empty() != placement.offset.empty()) {
        cursor.fail("tiling and offset go together");
    }
    if (const InputDefinition* set = definition.findInput(placement.set);
        set != nullptr && idsOf(set->options) != std::vector<std::string>{"uv0", "uv1", "uv2", "uv3"}) {
        cursor.fail("the set's options must be uv0, uv1, uv2 and uv3");
    }
    return placement;
}

/// It may name a later input.
MipRule readMipRule(const JsonCursor& cursor, const Definition& definition) {
    constexpr Names<MipRule::Kind, 5> kindNames{{"mean", "coverage", "bumps", "roughness", "glossiness"}};
    cursor.allowOnly({"keep", "by"});
    MipRule rule{cursor["keep"].oneOf(kindNames), readReference(cursor, "by", definition, {ValueType::Number})};
    if (rule.input.empty() == (rule.kind == MipRule::Kind::Coverage || rule.kind == MipRule::Kind::Bumps)) {
        cursor.fail("coverage and bumps need \"by\", and the others take none");
    }
    return rule;
}

TileRole readTileRole(const JsonCursor& owner, const InputDefinition& input, const Definition& definition) {
    constexpr Names<TileRole, 3> roleNames{{"none", "count", "period"}};
    const std::optional<JsonCursor> role = owner.find("tiles");
    if (role &&
        (definition.kind != DefinitionKind::Feature || input.type != ValueType::Vector2 || !input.constantOnly)) {
        role->fail("only a feature's constant vec2 can go with the tiling");
    }
    return role ? role->oneOf(roleNames) : TileRole::None;
}

InputDefinition readInput(const JsonCursor& cursor, const Definition& definition) {
    cursor.allowOnly({"id",      "label",      "help",      "type",       "default",  "constant", "deferred",
                      "signed",  "heading",    "sampledAt", "packedWith", "range",    "limits",   "unit",
                      "options", "when",       "code",      "namedBy",    "rangedBy", "dear",     "bundle",
                      "mips",    "replacedBy", "tiles",     "neutral"});
    InputDefinition input;
    input.id = readIdentifier(cursor["id"]);
    if (definition.findInput(input.id) != nullptr || isReservedInputId(input.id)) {
        cursor.fail(fmt::format("the id \"{}\" is taken", input.id));
    }
    input.label = cursor.textOr("label", input.id);
    input.help = cursor.textOr("help", "");
    input.type = cursor["type"].oneOf(valueTypeNames);
    const bool isForNodes = input.type == ValueType::Any || input.type == ValueType::Text || isRamp(input.type);
    if (isForNodes && definition.kind != DefinitionKind::Node) {
        cursor.fail(fmt::format("only a node's input can have the type \"{}\"", valueTypeNames[input.type]));
    }
    for (const JsonCursor& option : cursor.elementsOf("options")) {
        input.options.push_back({option["id"].text(), option["label"].text()});
    }
    input.defaultValue = input.type == ValueType::Uv ? Constant(0, 0) : readLiteralFor(input, cursor["default"]);
    input.constantOnly = cursor.flagOr("constant", false);
    input.deferred = cursor.flagOr("deferred", false);
    if (input.deferred && (definition.kind != DefinitionKind::Feature || !isNumeric(input.type))) {
        cursor.fail("only a feature's numeric input can be deferred");
    }
    input.isSigned = cursor.flagOr("signed", false);
    input.heading = cursor.flagOr("heading", false);
    input.isDear = cursor.flagOr("dear", false);
    if (input.isDear && input.type != ValueType::Choice && (input.type != ValueType::Number || !input.constantOnly)) {
        cursor.fail("only a choice or a constant number can be dear");
    }
    input.isCode = input.type == ValueType::Text && cursor.flagOr("code", false);
    if (isNumeric(input.type)) {
        input.namedBy = readReference(cursor, "namedBy", definition, {ValueType::Text});
        input.rangedBy = readReference(cursor, "rangedBy", definition, {ValueType::Vector2});
    }
    if (const std::optional<JsonCursor> placement = cursor.find("sampledAt")) {
        input.sampledAt = readPlacement(*placement, definition);
    }
    if (input.type == ValueType::Number) {
        input.packedWith = readReference(cursor, "packedWith", definition, {ValueType::Color, ValueType::Normal});
    }
    input.bundle = cursor.textOr("bundle", "");
    if (!input.bundle.empty() && (definition.kind != DefinitionKind::Feature || input.type != ValueType::Number ||
                                  input.deferred || cursor.find("sampledAt") || cursor.find("packedWith"))) {
        cursor.fail("only a feature's number that is read at the pixel, and not packed otherwise, can be in a bundle");
    }
    input.softRange = readRange(cursor, "range", input.softRange);
    input.hardRange = readRange(cursor, "limits", input.hardRange);
    input.unit = cursor.textOr("unit", "");
    input.when = readCondition(cursor, definition, false);
    if (const std::optional<JsonCursor> neutral = cursor.find("neutral")) {
        for (const auto& [option, value] : neutral->members()) {
            if (!isNumeric(input.type) || std::ranges::count(input.when.values, Literal(Choice{option})) == 0) {
                value.fail("only a number, a vector or a colour has one, and only for an option of its \"when\"");
            }
            input.neutral.emplace(option, readConstant(value));
        }
    }
    input.replacedBy = cursor.textOr("replacedBy", "");
    input.tileRole = readTileRole(cursor, input, definition);
    return input;
}

OutputDefinition readOutput(const JsonCursor& cursor) {
    cursor.allowOnly({"id", "label", "type"});
    const std::string id = readIdentifier(cursor["id"]);
    const ValueType type = cursor["type"].oneOf(valueTypeNames);
    if (!isNumeric(type)) {
        cursor.fail("an output must hold numbers");
    }
    return {id, cursor.textOr("label", id), type};
}

Shortcut readShortcut(const JsonCursor& cursor, const Step& step, const Definition& definition) {
    cursor.allowOnly({"ceilingsOf", "call"});
    const JsonCursor name = cursor["ceilingsOf"];
    const InputDefinition& input = inputNamed(name.text(), name, definition);
    if (!input.deferred || input.type != ValueType::Number || std::ranges::count(step.arguments, input.id) == 0) {
        name.fail("expected a deferred number among the step's arguments");
    }
    return {input.id, readIdentifier(cursor["call"])};
}

Step readStep(const JsonCursor& cursor, const Definition& definition) {
    cursor.allowOnly({"hook", "call", "with", "when", "passes", "reads", "motion", "shortcut", "any"});
    Step step;
    if (definition.kind != DefinitionKind::Node) {
        step.hook = cursor["hook"].oneOf(hookNames);
    }
    if (step.hook == Hook::Vertex && definition.kind == DefinitionKind::Feature) {
        cursor.fail(R"(a feature cannot use the vertex hook: it moves vertices at "world")");
    }
    step.function = readIdentifier(cursor["call"]);
    const std::vector<JsonCursor> arguments = cursor.elementsOf("with");
    for (const JsonCursor& argument : arguments) {
        const ValueType type = inputNamed(argument.text(), argument, definition).type;
        if (type == ValueType::Choice) {
            argument.fail("a choice is not an argument: it selects among steps, with \"when\"");
        }
        if (type == ValueType::Text) {
            argument.fail("text is not an argument");
        }
        if (isRamp(type) && (&argument != &arguments.back() || definition.outputs.size() != 1)) {
            argument.fail("a gradient or a curve is the last argument, of a node with one output");
        }
        step.arguments.push_back(argument.text());
    }
    step.when = readCondition(cursor, definition, false);
    step.passes = readTexts(cursor, "passes");
    if (const std::optional<JsonCursor> motion = cursor.find("motion")) {
        step.motion = motion->oneOf(Names<Motion, 3>{{"none", "shifts", "flows"}});
    }
    for (const JsonCursor& varying : cursor.elementsOf("reads")) {
        step.reads.set(static_cast<std::size_t>(varying.oneOf(varyingNames)));
    }
    if (const std::optional<JsonCursor> shortcut = cursor.find("shortcut")) {
        step.shortcut = readShortcut(*shortcut, step, definition);
    }
    if (const std::optional<JsonCursor> any = cursor.find("any")) {
        const ValueType type = any->oneOf(valueTypeNames);
        if (!isNumeric(type) || type > ValueType::Normal) {
            any->fail("expected float, vec2, vec3, color or normal");
        }
        step.anyType = type;
    }
    return step;
}

void readNodeBody(const JsonCursor& root, Definition& node) {
    const std::optional<JsonCursor> graph = root.find("graph");
    node.graphJson = graph ? graph->json().dump() : "";
    node.passesThrough = root.flagOr("passThrough", false);
    const std::array bodies{!node.steps.empty(), graph.has_value(), node.passesThrough};
    if (node.outputs.empty() || std::ranges::count(bodies, true) != 1) {
        root.fail("a node needs an output and a step, or a graph in place of steps");
    }
}

/// Appends the inputs and steps of "repeat" to the others, once for each number, which takes the place of "$".
Json withRepeats(Json json, const Path& file) {
    constexpr int mostRepeats = 9;
    const std::optional<JsonCursor> repeat = JsonCursor(json, file).find("repeat");
    if (!repeat) {
        return json;
    }
    repeat->allowOnly({"times", "inputs", "steps"});
    for (int number = 1; number <= (*repeat)["times"].integer(1, mostRepeats); ++number) {
        for (const std::string list : {"inputs", "steps"}) {
            if (json.contains(list) && !json[list].is_array()) {
                JsonCursor(json, file)[list].fail("expected a list");
            }
            for (const JsonCursor& item : repeat->elementsOf(list)) {
                std::string text = item.json().dump();
                std::ranges::replace(text, '$', static_cast<char>('0' + number));
                json[list].push_back(Json::parse(text));
            }
        }
    }
    json.erase("repeat");
    return json;
}

} // namespace

bool isReservedInputId(std::string_view id) {
    return id == "enabled" || id == "switch" || id == "position" || id == "type";
}

Definition parseDefinition(DefinitionKind kind, const Path& file, std::string_view text) {
    const Json json = withRepeats(parseJson(text, file), file);
    const JsonCursor root(json, file);
    root.allowOnly({"label", "help", "category", "order", "alwaysOn", "requires", "conflicts", "uses", "inputs",
                    "outputs", "steps", "state", "hooks", "passThrough", "graph", "idle", "showsUnderLamp",
                    "recolors"});
    constexpr int lastOrder = 1000;
    const std::optional<JsonCursor> order = root.find("order");

    Definition definition;
    definition.kind = kind;
    definition.id = identifier(toUtf8(file.stem()), root);
    definition.label = root.textOr("label", definition.id);
    definition.help = root.textOr("help", "");
    definition.category = root.textOr("category", "Other");
    definition.order = order ? order->integer(0, lastOrder) : lastOrder;
    definition.alwaysOn = root.flagOr("alwaysOn", false);
    definition.showsUnderLamp = root.flagOr("showsUnderLamp", false);
    definition.recolors = root.flagOr("recolors", false);
    definition.requiredFeatures = readTexts(root, "requires");
    definition.conflictingFeatures = readTexts(root, "conflicts");
    for (const JsonCursor& library : root.elementsOf("uses")) {
        const std::string name = fmt::format("shaders/lib/{}.glsl", library.text());
        if (const auto known = listResources("shaders/lib"); std::ranges::count(known, name) == 0) {
            library.fail(unknownName("library", name, known));
        }
        definition.libraries.push_back({name, readResource(name)});
    }
    for (const JsonCursor& input : root.elementsOf("inputs")) {
        definition.inputs.push_back(readInput(input, definition));
    }
    for (auto input = definition.inputs.begin(); const JsonCursor& cursor : root.elementsOf("inputs")) {
        (input++)->mips = cursor.find("mips") ? readMipRule(cursor["mips"], definition) : MipRule();
    }
    std::ranges::transform(root.elementsOf("outputs"), std::back_inserter(definition.outputs), readOutput);
    for (const JsonCursor& step : root.elementsOf("steps")) {
        definition.steps.push_back(readStep(step, definition));
    }
    for (const JsonCursor& rule : root.elementsOf("state")) {
        definition.state.push_back(
            {readCondition(rule, definition, true), readTexts(rule, "passes"), readStateSettings(rule, definition)});
    }
    for (const JsonCursor& rule : root.elementsOf("idle")) {
        std::map<std::string, Literal>& values = definition.idleValues.emplace_back();
        for (const auto& [id, value] : rule.members()) {
            values.emplace(id, readLiteralFor(inputNamed(id, value, definition), value));
        }
    }
    for (const JsonCursor& hook : root.elementsOf("hooks")) {
        definition.hooks.push_back(hook.oneOf(hookNames));
    }
    if (kind == DefinitionKind::Node) {
        readNodeBody(root, definition);
    }
    return definition;
}

Definition hiddenDefinition(DefinitionKind kind, const std::string& name) {
    const std::string file = fmt::format("shaders/{}.json", name);
    Definition definition = parseDefinition(kind, file, readResource(file));
    definition.source = builtInSource(name);
    return definition;
}

} // namespace nacre
