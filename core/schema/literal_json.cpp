#include "core/schema/literal_json.h"

#include <fmt/format.h>

namespace nacre {
namespace {

/// Whole numbers are written without ".0".
OrderedJson numberToJson(double number) {
    constexpr double largestExactInteger = 1e15;
    const bool whole = number == std::floor(number) && std::abs(number) < largestExactInteger;
    return whole ? OrderedJson(static_cast<std::int64_t>(number)) : OrderedJson(number);
}

Ramp readRamp(const JsonCursor& list) {
    Ramp ramp;
    for (const JsonCursor& stop : list.elements()) {
        const std::vector<JsonCursor> parts = stop.elements();
        if (parts.size() != 2) {
            stop.fail("expected [place, value]");
        }
        ramp.stops.push_back({parts[0].number(), readConstant(parts[1])});
    }
    if (ramp.stops.empty() || ramp.stops.size() > mostStops) {
        list.fail(fmt::format("expected 1 to {} stops, found {}", mostStops, ramp.stops.size()));
    }
    return ramp;
}

} // namespace

Constant readConstant(const JsonCursor& cursor) {
    if (cursor.json().is_string()) {
        if (const std::optional<Constant> color = parseHexColor(cursor.text())) {
            return *color;
        }
        cursor.fail(fmt::format(R"("{}" is not a colour of the form "#rrggbb")", cursor.text()));
    }
    if (!cursor.json().is_array()) {
        return cursor.number();
    }
    const std::vector<JsonCursor> parts = cursor.elements();
    if (parts.size() == 2) {
        return {parts[0].number(), parts[1].number()};
    }
    if (parts.size() == 3) {
        return {parts[0].number(), parts[1].number(), parts[2].number()};
    }
    cursor.fail(fmt::format("expected two or three numbers, found {}", parts.size()));
}

Literal readLiteral(const JsonCursor& cursor) {
    if (cursor.json().is_object()) {
        const bool isText = cursor.find("text").has_value();
        cursor.allowOnly({isText ? "text" : "stops"});
        return isText ? Literal(Text{cursor["text"].text()}) : Literal(readRamp(cursor["stops"]));
    }
    if (cursor.json().is_boolean()) {
        return cursor.flag();
    }
    if (cursor.json().is_string() && !cursor.text().starts_with('#')) {
        return Choice{cursor.text()};
    }
    return readConstant(cursor);
}

OrderedJson toJson(const Literal& literal) {
    if (const auto* flag = std::get_if<bool>(&literal)) {
        return *flag;
    }
    if (const auto* choice = std::get_if<Choice>(&literal)) {
        return choice->option;
    }
    if (const auto* text = std::get_if<Text>(&literal)) {
        return {{"text", text->text}};
    }
    if (const auto* ramp = std::get_if<Ramp>(&literal)) {
        OrderedJson stops = OrderedJson::array();
        for (const Stop& stop : ramp->stops) {
            stops.push_back(OrderedJson::array({numberToJson(stop.place), toJson(stop.value)}));
        }
        return {{"stops", stops}};
    }
    const auto& constant = std::get<Constant>(literal);
    if (constant.hex) {
        return formatHexColor(constant.value);
    }
    OrderedJson numbers;
    for (int index = 0; index < constant.size; ++index) {
        numbers.push_back(numberToJson(constant.value[index]));
    }
    return constant.size == 1 ? numbers.front() : numbers;
}

std::string describe(const Condition& condition) {
    std::vector<std::string> values;
    std::ranges::transform(condition.values, std::back_inserter(values),
                           [](const Literal& value) { return toJson(value).dump(); });
    return fmt::format(R"("{}" is {})", condition.input, fmt::join(values, " or "));
}

} // namespace nacre
