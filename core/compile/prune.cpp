#include "core/compile/prune.h"

#include <algorithm>
#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace nacre {
namespace {

constexpr std::size_t none = std::string_view::npos;

struct Token {
    std::string_view text; ///< A word, or one other character.
    bool inDirective = false;
};

using Tokens = std::span<const Token>;

bool isInWord(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_';
}

/// The position of the line break that ends the line, past those that a backslash joins.
std::size_t endOfLine(std::string_view text, std::size_t from) {
    std::size_t end = text.find('\n', from);
    while (end != none && (text.substr(0, end).ends_with('\\') || text.substr(0, end).ends_with("\\\r"))) {
        end = text.find('\n', end + 1);
    }
    return std::min(end, text.size());
}

void appendLineBreaks(std::string& result, std::string_view dropped) {
    result.append(std::ranges::count(dropped, '\n'), '\n');
}

/// A block comment stays, since its line breaks would end a directive, and so does a file's name in quotes.
std::size_t endOfQuoted(std::string_view text, std::size_t start) {
    if (text.substr(start).starts_with("/*")) {
        return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
    }
    return text[start] == '"' ? std::min(text.find_first_of("\"\n", start + 1), text.size() - 1) + 1 : start;
}

std::string withoutLineComments(std::string_view source) {
    std::string result;
    result.reserve(source.size());
    std::size_t copied = 0;
    for (std::size_t next = 0; next < source.size();) {
        if (source[next] != '/' && source[next] != '"') {
            ++next;
        } else if (source.substr(next).starts_with("//")) {
            const std::size_t end = endOfLine(source, next);
            result += source.substr(copied, next - copied);
            appendLineBreaks(result, source.substr(next, end - next));
            copied = next = end;
        } else {
            next = std::max(endOfQuoted(source, next), next + 1);
        }
    }
    return result += source.substr(copied);
}

std::vector<Token> tokenize(std::string_view text) {
    std::vector<Token> tokens;
    std::size_t directiveEnd = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = start + 1;
        const char first = text[start];
        if (first == ' ' || first == '\n' || first == '\r' || first == '\t') {
            continue;
        }
        if (const std::size_t quoted = first == '/' || first == '"' ? endOfQuoted(text, start) : start;
            quoted > start) {
            end = quoted;
            directiveEnd = start < directiveEnd && end > directiveEnd ? endOfLine(text, end) : directiveEnd;
            continue;
        }
        directiveEnd = first == '#' ? endOfLine(text, start) : directiveEnd;
        while (isInWord(first) && end < text.size() && isInWord(text[end])) {
            ++end;
        }
        tokens.push_back({text.substr(start, end - start), start < directiveEnd});
    }
    return tokens;
}

/// Where the function starts whose body opens at `brace`, if it reads `TYPE NAME(...)` with nothing of its own before.
std::optional<std::size_t> startOfFunction(Tokens tokens, std::size_t brace) {
    std::size_t open = brace;
    while (open > 0 && tokens[open].text != "(") {
        --open;
    }
    if (open < 3 || tokens[brace - 1].text != ")" || !isInWord(tokens[open - 1].text[0]) ||
        !isInWord(tokens[open - 2].text[0])) {
        return std::nullopt;
    }
    const Token& before = tokens[open - 3];
    return before.inDirective || before.text == ";" || before.text == "}" ? std::optional(open - 2) : std::nullopt;
}

/// Those that hold no directive. None if the braces do not pair up.
std::vector<Tokens> findFunctions(Tokens tokens) {
    std::vector<Tokens> functions;
    std::optional<std::size_t> start;
    int depth = 0;
    int depthInDirectives = 0;
    for (std::size_t index = 0; index < tokens.size() && depth >= 0; ++index) {
        const Token& token = tokens[index];
        const int change = token.text == "{" ? 1 : token.text == "}" ? -1 : 0;
        if (token.inDirective) {
            depthInDirectives += change;
            if (token.text == "#" && depthInDirectives != 0) {
                return {};
            }
            continue;
        }
        start = change > 0 && depth == 0 ? startOfFunction(tokens, index) : start;
        depth += change;
        if (change < 0 && depth == 0 && start) {
            if (const Tokens whole = tokens.subspan(*start, index + 1 - *start);
                std::ranges::none_of(whole, &Token::inDirective)) {
                functions.push_back(whole);
            }
        }
    }
    return depth == 0 ? functions : std::vector<Tokens>();
}

/// In their order. All that is outside the functions counts as a use of the names in it.
std::vector<Tokens> findUnreached(Tokens tokens, std::vector<Tokens> functions) {
    std::unordered_map<std::string_view, std::vector<Tokens>> unreached;
    std::vector<Tokens> pending;
    auto next = tokens.begin();
    for (const Tokens function : functions) {
        unreached[function[1].text].push_back(function);
        pending.emplace_back(std::exchange(next, function.end()), function.begin());
    }
    static constexpr Token entryPoint{"main"};
    pending.emplace_back(next, tokens.end());
    pending.emplace_back(&entryPoint, 1);
    while (!pending.empty()) {
        const Tokens reached = pending.back();
        pending.pop_back();
        for (const Token& token : reached) {
            if (const auto named = isInWord(token.text[0]) ? unreached.find(token.text) : unreached.end();
                named != unreached.end()) {
                pending.insert(pending.end(), named->second.begin(), named->second.end());
                unreached.erase(named);
            }
        }
    }
    std::erase_if(functions, [&](Tokens function) { return !unreached.contains(function[1].text); });
    return functions;
}

} // namespace

std::string pruneSource(std::string_view source) {
    for (std::size_t at = source.find('\r'); at != none; at = source.find('\r', at + 1)) {
        // By itself it ends a line too.
        if (!source.substr(at).starts_with("\r\n")) {
            return std::string(source);
        }
    }
    std::string text = withoutLineComments(source);
    if (text.find("##") != none) {
        return text;
    }
    const std::vector<Token> tokens = tokenize(text);
    std::string result;
    const std::string_view whole = text;
    std::size_t copied = 0;
    for (const Tokens function : findUnreached(tokens, findFunctions(tokens))) {
        const std::size_t start = &function.front().text.front() - text.data();
        const std::size_t end = &function.back().text.back() - text.data() + 1;
        result += whole.substr(copied, start - copied);
        appendLineBreaks(result, whole.substr(start, end - start));
        copied = end;
    }
    return result += whole.substr(copied);
}

} // namespace nacre
