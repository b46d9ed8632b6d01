#include "tests/support/fixtures.h"
#include "widgets/controls/arithmetic.h"

#include <fmt/format.h>

#include <numbers>
#include <random>

using namespace nacre;

namespace {

/// An expression as text, with no more brackets than it needs, and its value as C++ computes it.
struct Expression {
    std::string text;
    double value = 0;
    int precedence = 2;
};

Expression randomExpression(std::mt19937& random, int depth) {
    if (depth == 0 || random() % 4 == 0) {
        const double number = static_cast<double>(1 + random() % 400) / 8;
        return {fmt::format("{}", number), number};
    }
    const Expression left = randomExpression(random, depth - 1);
    const Expression right = randomExpression(random, depth - 1);
    const std::size_t operation = random() % (right.value == 0 ? 3 : 4);
    const int precedence = operation < 2 ? 0 : 1;
    const auto operand = [](const Expression& part, bool isBracketed) {
        return isBracketed ? '(' + part.text + ')' : part.text;
    };
    const std::array values{left.value + right.value, left.value - right.value, left.value * right.value,
                            left.value / right.value};
    return {fmt::format("{} {}{}", operand(left, left.precedence < precedence), "+-*/"[operation],
                        operand(right, right.precedence <= precedence)),
            values[operation], precedence};
}

} // namespace

class ArithmeticTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textComesToANumber_data() {
        QTest::addColumn<double>("expected");
        const std::map<std::string, double> cases{{"0.25", 0.25},
                                                  {"0,25", 0.25},
                                                  {" .5 ", 0.5},
                                                  {"-3", -3},
                                                  {"+3", 3},
                                                  {"1e-3", 0.001},
                                                  {"2*PI", 2 * std::numbers::pi},
                                                  {"tau/4", std::numbers::pi / 2},
                                                  {"1/3", 1.0 / 3},
                                                  {"35%", 0.35},
                                                  {"-2^2", -4},
                                                  {"2^3^2", 512},
                                                  {"2^-1", 0.5},
                                                  {"sqrt(9) + abs(-1) + log2(8)", 7},
                                                  {"sin(pi/6) + cos(0) + tan(pi/4)", 2.5},
                                                  {"*2", 20},
                                                  {"*= 1+1", 20},
                                                  {"/4", 2.5},
                                                  {"/=4", 2.5},
                                                  {"+=0,1", 10.1},
                                                  {"-=1+2", 7}};
        for (const auto& [text, expected] : cases) {
            QTest::newRow(text.c_str()) << expected;
        }
    }

    void textComesToANumber() {
        QFETCH(const double, expected);
        const std::optional<NumberChange> change = parseArithmetic(QTest::currentDataTag());
        QVERIFY(change);
        QCOMPARE(change.value_or(NumberChange()).appliedTo(10), expected);
    }

    void nonsenseIsRefused() {
        for (const char* text : {"",        "soft", "1+",  "(1",    "1)",    "1 2",  "1.2.3",
                                 "1,000.5", "2pi",  "*",   "+=",    "/0",    "1/0",  "sqrt(-1)",
                                 "sqrt 4",  "nan",  "inf", "1e999", "nan^0", "2**3", "五"}) {
            QVERIFY2(!parseArithmetic(text), text);
        }
        QVERIFY(!parseArithmetic(std::string(1'000'000, '(')));
    }

    void randomExpressionsAgreeWithTheCompiler() {
        std::mt19937 random(4);
        for (int round = 0; round < 2000; ++round) {
            const Expression expression = randomExpression(random, 4);
            const std::optional<NumberChange> change = parseArithmetic(expression.text);
            QVERIFY2(change && change->appliedTo(0) == expression.value, expression.text.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(ArithmeticTest)
#include "arithmetic_test.moc"
