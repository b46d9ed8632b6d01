#include "tests/compile/random_shader.h"

#include "tests/support/materials.h"

#include <fmt/format.h>

namespace nacre::test {
namespace {

/// All numbers are unsigned, so nothing overflows or rounds. Only statements have effects, so no order is left open.
class ShaderDice {
public:
    explicit ShaderDice(unsigned seed) : m_random(seed) {}

    std::string roll() {
        constexpr int functions = 3;
        std::string text = "struct Inner { uvec3 v; uint n; };\nstruct State { uint n; Inner inner; uint list[3]; };\n"
                           "uint total = 1u;\n";
        for (; m_functions < functions; ++m_functions) {
            const std::string body = statements({.depth = 3});
            text += fmt::format("uint step{}(inout State s, uint a, out uint b) {{\nb = 3u;\nuint c = a ^ 5u;\n"
                                "uvec4 w = uvec4(a, 1u, 2u, s.n);\nState t = s;\n{}return {};\n}}\n",
                                m_functions, body, number(2));
        }
        return text + R"(vec4 shade(uvec2 pixel) {
            State s = State(pixel.x, Inner(uvec3(pixel, 2u), 7u), uint[3](1u, pixel.y, 3u));
            uint b;
            uint sum = step2(s, pixel.x * 3u + pixel.y, b);
            sum += b;
            sum += step1(s, 4u, b) * 7u;
            uint lists = s.list[0] + s.list[1] * 3u + s.list[2] * 5u;
            uvec4 all = uvec4(sum + b, s.n + s.inner.n * 3u + total, lists, s.inner.v.x + s.inner.v.y * 3u + s.inner.v.z);
            return vec4((all ^ (all >> 16u)) & 65535u);
        })";
    }

private:
    struct Place {
        int depth = 0;
        bool inLoop = false;
        bool inSwitch = false;
    };

    std::string oneOf(const std::vector<std::string>& texts) { return texts[pick(m_random, texts.size())]; }

    /// Each `@` in `pattern` becomes what `part` makes, from left to right.
    static std::string fill(std::string_view pattern, const std::function<std::string()>& part) {
        std::string text;
        for (const char letter : pattern) {
            text += letter == '@' ? part() : std::string(1, letter);
        }
        return text;
    }

    std::string variable() {
        if (pick(m_random, 30) == 0) {
            return oneOf({"t.list[c % 3u]", "w[a & 3u]", "s.list[b % 3u]"});
        }
        return oneOf({"a", "b", "c", "total", "s.n", "s.inner.n", "s.inner.v.y", "s.list[1]", "t.n", "t.inner.v.z",
                      "w.x", "w.w"});
    }

    std::string number(int depth) {
        if (depth == 0) {
            return pick(m_random, 4) == 0 ? fmt::format("{}u", pick(m_random, 4)) : variable();
        }
        if (pick(m_random, 6) == 0) {
            const std::string test = condition();
            return fill("(" + test + " ? @ : @)", [&] { return number(depth - 1); });
        }
        return fill(oneOf({"(@ + @)", "(@ * @)", "(@ - @)", "(@ ^ @)", "(@ >> 1u)", "(uvec2(@, @) + w.zy).y", "@"}),
                    [&] { return number(depth - 1); });
    }

    std::string condition() {
        return fill(oneOf({"(@ & 1u) == 0u", "@ % 3u != 0u", "@ < @", "@ % 4u == 1u || (@ & 2u) != 0u && @ > 2u",
                           "int(@ & 7u) - 3 >= int(@ & 1u)", "!(@ == @)"}),
                    [&] { return number(0); });
    }

    std::string assignment() {
        if (m_functions > 0 && pick(m_random, 8) == 0) {
            const int callee = pick(m_random, m_functions);
            const std::string state = oneOf({"s", "t"});
            return fmt::format("{{ uint made; uint given = step{}({}, {}, made); c += given + made; }}\n", callee,
                               state, number(1));
        }
        if (pick(m_random, 4) == 0) {
            return oneOf({"w.zx = s.inner.v.xy;\n", "s.inner.v = w.wxx + t.inner.v;\n", "t = s;\n",
                          "s.inner = t.inner;\n", "w = uvec4(w.yz, c, w.x);\n", "{ uint old = a; a = c; c = old; }\n"});
        }
        const std::string target = variable();
        return target + fill(oneOf({" = @;\n", " += @;\n"}), [&] { return number(2); });
    }

    std::string jump(Place place) {
        std::vector<std::string> jumps{fmt::format("return {};", number(1))};
        jumps.insert(jumps.end(), place.inLoop || place.inSwitch ? 2 : 0, "break;");
        jumps.insert(jumps.end(), place.inLoop ? 2 : 0, "continue;");
        return pick(m_random, 40) == 0 ? "discard;" : oneOf(jumps);
    }

    std::string construct(Place place) {
        const std::string test = condition();
        const std::string counter = fmt::format("i{}", place.depth);
        const std::string bound = oneOf({"0u", "1u", "3u", "(a & 3u)", "(s.n % 3u)"});
        --place.depth;
        std::string pattern;
        switch (pick(m_random, 7)) {
        case 0:
            pattern = fmt::format("for (uint {0} = 0u; {0} < {1}; ++{0}) {{\nc += {0};\n@}}\n", counter, bound);
            place.inLoop = true;
            break;
        case 1:
            pattern = fmt::format("{{ uint {0} = 0u; do {{\n@}} while (++{0} < 3u && ({1})); }}\n", counter, test);
            place.inLoop = true;
            break;
        case 2:
            pattern = fmt::format("switch (int({} % 5u)) {{\ncase 0: @ break;\ncase 1: case 4: @\ndefault: @ break;\n"
                                  "case 2: @}}\n",
                                  number(0));
            place.inSwitch = true;
            break;
        case 3:
            pattern = fmt::format("if ({}) {{\n@}} else {{\n@}}\n", test);
            break;
        case 4:
            pattern = fmt::format("if ({}) {{\n@}}\n", test);
            break;
        default:
            pattern = fmt::format("if ({}) {{\n@{}\n}}\n", test, jump(place));
        }
        return fill(pattern, [&] { return statements(place); });
    }

    std::string statements(Place place) {
        std::string text;
        for (int left = 1 + pick(m_random, place.depth + 1); left > 0; --left) {
            text += place.depth > 0 && pick(m_random, 3) != 0 ? construct(place) : assignment();
        }
        return text;
    }

    std::mt19937 m_random;
    int m_functions = 0;
};

} // namespace

std::string randomShader(unsigned seed) {
    return ShaderDice(seed).roll();
}

} // namespace nacre::test
