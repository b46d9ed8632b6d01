#include "core/pack/identifiers.h"

#include "core/base/bytes.h"
#include "core/base/names.h"

#include <QString>
#include <fmt/format.h>

#include <map>
#include <set>

namespace nacre {
namespace {

constexpr char16_t firstBeyondAscii = 0x80;

/// The keywords of C23 and C++26, and then macros of compilers, the C library, Windows, Qt and Xlib.
constexpr std::string_view reservedWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
    " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue"
    " contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float for"
    " friend goto if import inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq"
    " private protected public register reinterpret_cast requires restrict return short signed sizeof static"
    " static_assert static_cast struct switch template this thread_local throw true try typedef typeid typename typeof"
    " typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq"
    " i386 linux sun unix complex errno stderr stdin stdout far hyper interface near pascal small"
    " emit foreach forever signals slots Above Always Below Bool Complex Convex False None Status Success True ";

/// ASCII's, and the Latin, Greek, Cyrillic, kana, Han and Hangul letters that every standard from C99 on allows.
bool isLetterOrDigit(char32_t point) {
    constexpr std::array<std::u32string_view, 16> ranges{
        U"09",           U"AZ",           U"az",           U"\u00C0\u00D6", U"\u00D8\u00F6", U"\u00F8\u017F",
        U"\u0391\u03A1", U"\u03A3\u03C9", U"\u0401\u040C", U"\u040E\u044F", U"\u0451\u045C", U"\u3041\u3093",
        U"\u30A1\u30F6", U"\u30FC\u30FC", U"\u4E00\u9FA5", U"\uAC00\uD7A3"};
    return std::ranges::any_of(ranges,
                               [&](std::u32string_view range) { return point >= range[0] && point <= range[1]; });
}

/// The runs of letters and digits. Any other character beyond ASCII is a word by itself, such as u1F525.
std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words(1);
    for (const char32_t point : QString::fromUtf8(QByteArrayView(name)).toStdU32String()) {
        if (isLetterOrDigit(point)) {
            words.back() += QString::fromUcs4(&point, 1).toStdString();
            continue;
        }
        if (point >= firstBeyondAscii) {
            words.push_back(fmt::format("u{:04X}", std::uint32_t{point}));
        }
        words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

bool isInCapitals(std::string_view word) {
    return word.front() >= 'A' && word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == word.npos;
}

} // namespace

std::string identifierFor(std::string_view name) {
    std::string identifier = fmt::format("{}", fmt::join(wordsOf(name), "_"));
    if (identifier.empty()) {
        return "unnamed";
    }
    if (identifier.front() >= '0' && identifier.front() <= '9') {
        return '_' + identifier;
    }
    const bool isReserved = reservedWords.find(' ' + identifier + ' ') != std::string_view::npos;
    return isReserved || isInCapitals(identifier) ? identifier + '_' : identifier;
}

std::vector<std::string> distinctIdentifiers(std::span<const NameWithStem> names) {
    std::vector<std::string> identifiers;
    identifiers.reserve(names.size());
    std::map<std::string, int> uses;
    for (const NameWithStem& name : names) {
        ++uses[identifiers.emplace_back(identifierFor(name.stem))];
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (std::string& identifier = identifiers[index]; uses[identifier] > 1) {
            const auto hash = static_cast<std::uint32_t>(hashBytes(bytesOf(names[index].name)));
            identifier = freeName(fmt::format("{}{}x{:08x}", identifier, identifier.ends_with('_') ? "" : "_", hash),
                                  "_", [&](const std::string& candidate) { return uses.contains(candidate); });
            ++uses[identifier];
        }
    }
    return identifiers;
}

std::string inAscii(const std::string& identifier) {
    std::string text;
    for (const char16_t unit : QString::fromStdString(identifier).toStdU16String()) {
        text += unit < firstBeyondAscii ? std::string(1, static_cast<char>(unit))
                                        : fmt::format("\\u{:04X}", std::uint16_t{unit});
    }
    return text;
}

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const std::uint8_t byte : bytesOf(text)) {
        if (byte < ' ' || byte > '~') {
            // Unlike a hexadecimal escape, this one cannot run on into the next character.
            literal += fmt::format("\\{:03o}", byte);
            continue;
        }
        // Two question marks may begin a trigraph.
        literal += byte == '"' || byte == '\\' || byte == '?' ? "\\" : "";
        literal += static_cast<char>(byte);
    }
    return literal + '"';
}

} // namespace nacre
