#include "widgets/controls/arithmetic.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>
#include <string>

namespace nacre {
namespace {

/// It also bounds the depth of the recursion.
constexpr std::size_t mostCharacters = 400;
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

struct Function {
    std::string_view name;
    double (*apply)(double);
};

constexpr std::array functions{
    Function{"sqrt", [](double x) { return std::sqrt(x); }}, Function{"abs", [](double x) { return std::abs(x); }},
    Function{"sin", [](double x) { return std::sin(x); }},   Function{"cos", [](double x) { return std::cos(x); }},
    Function{"tan", [](double x) { return std::tan(x); }},   Function{"log2", [](double x) { return std::log2(x); }}};

/// Recursive descent, with one function for each level of precedence.
class Parser {
public:
    explicit Parser(std::string_view text) : m_rest(text) {}

    bool take(std::string_view token) {
        skipSpaces();
        const bool found = m_rest.starts_with(token);
        m_rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    std::optional<double> rest() {
        const double value = sum();
        skipSpaces();
        return m_rest.empty() && !m_failed && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

private:
    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size())); }

    double fail() {
        m_failed = true;
        return notANumber;
    }

    double sum() {
        for (double value = product();;) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        for (double value = signedPower();;) {
            if (take("*")) {
                value *= signedPower();
            } else if (take("/")) {
                value /= signedPower();
            } else {
                return value;
            }
        }
    }

    double signedPower() {
        if (take("-")) {
            return -signedPower();
        }
        take("+");
        double base = atom();
        base /= take("%") ? 100 : 1;
        return take("^") ? std::pow(base, signedPower()) : base;
    }

    double atom() {
        if (take("(")) {
            return closed();
        }
        if (take("pi")) {
            return std::numbers::pi;
        }
        if (take("tau")) {
            return 2 * std::numbers::pi;
        }
        for (const Function& function : functions) {
            if (take(function.name)) {
                return take("(") ? function.apply(closed()) : fail();
            }
        }
        return number();
    }

    double closed() {
        const double value = sum();
        return take(")") ? value : fail();
    }

    double number() {
        double value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        m_rest.remove_prefix(end - m_rest.data());
        return error == std::errc() && std::isfinite(value) ? value : fail();
    }

    std::string_view m_rest;
    bool m_failed = false;
};

} // namespace

double NumberChange::appliedTo(double current) const {
    switch (kind) {
    case Kind::Add:
        return current + operand;
    case Kind::Multiply:
        return current * operand;
    case Kind::Divide:
        return current / operand;
    default:
        return operand;
    }
}

std::optional<NumberChange> parseArithmetic(std::string_view text) {
    using Kind = NumberChange::Kind;
    if (text.size() > mostCharacters) {
        return std::nullopt;
    }
    std::string plain(text);
    std::ranges::transform(plain, plain.begin(), [](unsigned char letter) {
        return letter == ',' ? '.' : static_cast<char>(std::tolower(letter));
    });
    Parser parser(plain);
    const bool subtracts = parser.take("-=");
    const Kind kind = subtracts || parser.take("+=")          ? Kind::Add
                      : parser.take("*=") || parser.take("*") ? Kind::Multiply
                      : parser.take("/=") || parser.take("/") ? Kind::Divide
                                                              : Kind::Set;
    const std::optional<double> operand = parser.rest();
    if (!operand || (kind == Kind::Divide && *operand == 0)) {
        return std::nullopt;
    }
    return NumberChange{subtracts ? -*operand : *operand, kind};
}

} // namespace nacre
