#include "core/schema/literal_json.h"

#include "core/schema/draft.h"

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

constexpr char warpMark = '#';
constexpr char weftMark = '.';

Draft readDraft(const JsonCursor& list) {
    const std::vector<JsonCursor> rows = list.elements();
    if (rows.empty() || rows.size() > Draft::largest) {
        list.fail(fmt::format("expected 1 to {} rows, found {}", Draft::largest, rows.size()));
    }
    const std::size_t width = rows.front().text().size();
    for (const JsonCursor& row : rows) {
        const std::string marks = row.text();
        if (marks.find_first_not_of({warpMark, weftMark}) != std::string::npos) {
            row.fail(fmt::format(R"(expected only "{}" for warp on top and "{}" for weft)", warpMark, weftMark));
        }
        if (marks.empty() || marks.size() > Draft::largest) {
            row.fail(fmt::format("expected 1 to {} crossings, found {}", Draft::largest, marks.size()));
        }
        if (marks.size() != width) {
            row.fail(fmt::format("expected {} crossings, as in the first row, found {}", width, marks.size()));
        }
    }
    return drawDraft(static_cast<int>(width), static_cast<int>(rows.size()),
                     [&](int column, int row) { return rows[row].text()[column] == warpMark; });
}

OrderedJson draftToJson(const Draft& draft) {
    std::vector<std::string> rows(draft.height);
    for (int row = 0; row < draft.height; ++row) {
        for (int column = 0; column < draft.width; ++column) {
            rows[row] += isWarpUp(draft, column, row) ? warpMark : weftMark;
        }
    }
    return {{"rows", rows}};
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
    if (cursor.json().is_object() && cursor.find("rows")) {
        cursor.allowOnly({"rows"});
        return readDraft(cursor["rows"]);
    }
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
    if (const auto* draft = std::get_if<Draft>(&literal)) {
        return draftToJson(*draft);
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
