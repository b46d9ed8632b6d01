// JSON at Nacre's edges: strict reading with located errors, and writing that keeps diffs small.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/names.h"

#include <nlohmann/json.hpp>

namespace nacre {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

/// Throws Error for bad syntax, a key given twice, or nesting deeper than 64.
Json parseJson(std::string_view text, const Path& file);

/// One member a line; arrays of plain values, and all below `expandedLevels`, stay on one line.
std::string formatJson(const OrderedJson& json, int expandedLevels);

/// A value in a JSON file that knows its place, so that whatever is wrong with it throws a located Error.
class JsonCursor {
public:
    JsonCursor(const Json& json, const Path& file) : m_json(&json), m_file(&file) {}

    const Json& json() const { return *m_json; }
    [[noreturn]] void fail(std::string message) const;

    /// A member that must be there.
    JsonCursor operator[](const std::string& key) const;
    std::optional<JsonCursor> find(const std::string& key) const;
    std::vector<std::pair<std::string, JsonCursor>> members() const;
    std::vector<JsonCursor> elements() const;
    /// The elements of a member; none if it is left out.
    std::vector<JsonCursor> elementsOf(const std::string& key) const;
    void allowOnly(const std::vector<std::string>& keys) const;

    bool flag() const;
    double number() const;
    int integer(int lowest, int highest) const;
    std::string text() const;

    bool flagOr(const std::string& key, bool fallback) const;
    std::string textOr(const std::string& key, const std::string& fallback) const;

    template <typename Enum, std::size_t Count>
    Enum oneOf(const Names<Enum, Count>& names) const {
        if (const std::optional<Enum> value = names.find(text())) {
            return *value;
        }
        fail(unknownName("value", text(), names.list()));
    }

private:
    JsonCursor child(const Json& json, const std::string& step) const;
    void expect(bool holds, std::string_view wanted) const;

    const Json* m_json;
    const Path* m_file;
    std::string m_place;
};

} // namespace nacre
