#include "core/schema/json.h"

#include "core/schema/file_text.h"

#include <fmt/format.h>

namespace nacre {
namespace {

constexpr std::size_t deepestNesting = 64;

/// What people and their tools do to JSON, which the parser's own words do not make plain. It stopped at `at`.
std::string_view likelyMistake(std::string_view text, std::size_t at, std::string_view message) {
    const std::string_view before = text.substr(0, std::min(at, text.size()));
    const std::string_view rest = text.substr(before.size());
    const std::size_t previous = before.find_last_not_of(" \t\r\n");
    if (text.starts_with("<<<<<<< ") || text.find("\n<<<<<<< ") != std::string_view::npos) {
        return "it holds a merge conflict";
    }
    if (message.find("after backslash") != std::string_view::npos || message.find("4 hex") != std::string_view::npos) {
        return R"(a backslash must be written as \\, or in a path as /)";
    }
    if (message.find("ill-formed UTF-8") != std::string_view::npos) {
        return "it must be saved as UTF-8";
    }
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
        return "JSON has no comments";
    }
    if ((rest.starts_with('}') || rest.starts_with(']')) && previous != std::string_view::npos &&
        before[previous] == ',') {
        return "no comma may follow the last item";
    }
    return rest.empty() ? (previous == std::string_view::npos ? "it is empty" : "it is cut short") : "";
}

/// Builds the value as a plain parse does, and refuses what that would swallow.
class StrictReader final : public nlohmann::json_sax<Json> {
public:
    StrictReader(std::string_view text, const Path& file, Json& root) : m_text(text), m_file(file), m_slot(&root) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(value); }
    bool start_object(std::size_t) override { return enter(Json::value_t::object); }
    bool start_array(std::size_t) override { return enter(Json::value_t::array); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        const auto [member, isNew] = m_open.back()->get_ref<Json::object_t&>().try_emplace(name);
        if (!isNew) {
            throw Error(m_file, fmt::format("\"{}\" is given twice in one object", name));
        }
        m_slot = &member->second;
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string&, const Json::exception& error) override {
        std::string_view message = error.what();
        message.remove_prefix(message.find("] ") + 2);
        const std::string_view mistake = likelyMistake(m_text, std::max<std::size_t>(bytesRead, 1) - 1, message);
        // The message quotes the file, whose bytes may be anything.
        throw Error(m_file, decodeText(mistake.empty() ? fmt::format("is not valid JSON: {}", message)
                                                       : fmt::format("is not valid JSON: {} ({})", mistake, message)));
    }

private:
    bool add(Json value) {
        if (!m_open.empty() && m_open.back()->is_array()) {
            m_slot = &m_open.back()->emplace_back();
        }
        *m_slot = std::move(value);
        return true;
    }

    bool enter(Json::value_t kind) {
        if (m_open.size() == deepestNesting) {
            throw Error(m_file, fmt::format("its JSON is nested more than {} deep", deepestNesting));
        }
        add(kind);
        m_open.push_back(m_slot);
        return true;
    }

    bool leave() {
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    const Path& m_file;
    Json* m_slot;              ///< Where the next value goes, unless a list is open.
    std::vector<Json*> m_open; ///< The objects and lists around it.
};

void write(std::string& text, const OrderedJson& json, int level, int expandedLevels) {
    if (json.is_primitive() || json.empty()) {
        text += json.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
        return;
    }
    const bool plainArray = json.is_array() && json.front().is_primitive();
    const bool expanded = level < expandedLevels && !plainArray;
    const auto newLine = [&](int depth) {
        return expanded ? "\n" + std::string(2 * depth, ' ') : std::string();
    };
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) {
            text += expanded ? "," : ", ";
        }
        text += newLine(level + 1);
        if (json.is_object()) {
            write(text, item.key(), level, expandedLevels);
            text += ": ";
        }
        write(text, *item, level + 1, expandedLevels);
    }
    text += newLine(level) + (json.is_array() ? ']' : '}');
}

} // namespace

Json parseJson(std::string_view text, const Path& file) {
    // UTF-8 is left as it is, so that a byte of another encoding is an error and not a replacement character.
    const std::string decoded = isWideText(text) ? decodeText(text) : std::string();
    text = isWideText(text) ? decoded : text;
    Json root;
    StrictReader reader(text, file, root);
    Json::sax_parse(text, &reader);
    return root;
}

std::string formatJson(const OrderedJson& json, int expandedLevels) {
    std::string text;
    write(text, json, 0, expandedLevels);
    return text + '\n';
}

void JsonCursor::fail(std::string message) const {
    throw Error({Severity::Error, *m_file, m_place, std::move(message)});
}

JsonCursor JsonCursor::operator[](const std::string& key) const {
    if (const std::optional<JsonCursor> member = find(key)) {
        return *member;
    }
    fail(fmt::format("\"{}\" is missing", key));
}

std::optional<JsonCursor> JsonCursor::find(const std::string& key) const {
    expect(m_json->is_object(), "an object");
    const auto member = m_json->find(key);
    return member == m_json->end() ? std::nullopt : std::optional(child(*member, key));
}

std::vector<std::pair<std::string, JsonCursor>> JsonCursor::members() const {
    expect(m_json->is_object(), "an object");
    std::vector<std::pair<std::string, JsonCursor>> cursors;
    cursors.reserve(m_json->size());
    for (const auto& [key, value] : m_json->get_ref<const Json::object_t&>()) {
        cursors.emplace_back(key, child(value, key));
    }
    return cursors;
}

std::vector<JsonCursor> JsonCursor::elements() const {
    expect(m_json->is_array(), "a list");
    std::vector<JsonCursor> cursors;
    cursors.reserve(m_json->size());
    for (const Json& element : *m_json) {
        cursors.push_back(child(element, std::to_string(cursors.size())));
    }
    return cursors;
}

std::vector<JsonCursor> JsonCursor::elementsOf(const std::string& key) const {
    const std::optional<JsonCursor> member = find(key);
    return member ? member->elements() : std::vector<JsonCursor>();
}

void JsonCursor::allowOnly(const std::vector<std::string>& keys) const {
    expect(m_json->is_object(), "an object");
    for (const auto& [key, value] : m_json->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            child(value, key).fail(unknownName("setting", key, keys));
        }
    }
}

bool JsonCursor::flag() const {
    expect(m_json->is_boolean(), "true or false");
    return m_json->get<bool>();
}

double JsonCursor::number() const {
    expect(m_json->is_number(), "a number");
    expect(std::abs(m_json->get<double>()) <= std::numeric_limits<float>::max(), "a number that fits a 32-bit float");
    return m_json->get<double>();
}

int JsonCursor::integer(int lowest, int highest) const {
    const double value = number();
    expect(value == std::floor(value) && value >= lowest && value <= highest,
           fmt::format("a whole number from {} to {}", lowest, highest));
    return static_cast<int>(value);
}

std::string JsonCursor::text() const {
    expect(m_json->is_string(), "text in quotes");
    return m_json->get<std::string>();
}

bool JsonCursor::flagOr(const std::string& key, bool fallback) const {
    const std::optional<JsonCursor> member = find(key);
    return member ? member->flag() : fallback;
}

std::string JsonCursor::textOr(const std::string& key, const std::string& fallback) const {
    const std::optional<JsonCursor> member = find(key);
    return member ? member->text() : fallback;
}

JsonCursor JsonCursor::child(const Json& json, const std::string& step) const {
    JsonCursor cursor(json, *m_file);
    cursor.m_place.reserve(m_place.size() + 1 + step.size());
    cursor.m_place.append(m_place).append(m_place.empty() ? "" : ".").append(step);
    return cursor;
}

void JsonCursor::expect(bool holds, std::string_view wanted) const {
    if (!holds) {
        fail(fmt::format("expected {}, found {}", wanted,
                         m_json->is_primitive() ? m_json->dump() : fmt::format("an {}", m_json->type_name())));
    }
}

} // namespace nacre
