// The reference is Mesa's own compiler on the same source, which shares no code with glslang, Nacre or SPIRV-Cross.
#include "core/compile/optimizer.h"
#include "core/compile/prune.h"
#include "core/compile/translator.h"
#include "core/stage/headless_context.h"
#include "tests/compile/random_shader.h"
#include "tests/compile/spirv_checks.h"
#include "tests/support/materials.h"

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <nacre/gl.h>

using namespace nacre;
using namespace nacre::test;

namespace {

constexpr int side = 8;

/// `code` defines `shade`.
std::string fragmentOf(const char* version, const std::string& code) {
    return fmt::format("#version {}\n{}\nlayout(location = 0) out vec4 color;\n"
                       "void main() {{ color = shade(uvec2(gl_FragCoord.xy)); }}\n",
                       version, code);
}

Spirv parsed(const std::string& code) {
    return orThrow(parseStage(Stage::Fragment, pruneSource(fragmentOf("450", code))));
}

ShaderCost costOf(const std::string& code) {
    return orThrow(compileStage(Stage::Fragment, fragmentOf("450", code), {})).cost;
}

} // namespace

class OptimizerTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    gl::Device m_device;

    std::vector<float> draw(const Blob& fragment) {
        const Blob vertex = makeBlob(std::string("#version 330\nlayout(location = 0) in vec3 corner;\n"
                                                 "void main() { gl_Position = vec4(corner, 1.0); }"));
        const Mesh triangle{"",
                            {{Attribute::Position, makeBlob(std::vector<float>{-1, -1, 0, 3, -1, 0, -1, 3, 0})}},
                            makeBlob(std::vector<std::uint32_t>{0, 1, 2})};
        glClearColor(-1, -1, -1, -1);
        glClear(GL_COLOR_BUFFER_BIT);
        orThrow(m_device.draw({{vertex, fragment}}, triangle, {0, 3}));
        std::vector<float> pixels(side * side * 4);
        glReadPixels(0, 0, side, side, GL_RGBA, GL_FLOAT, pixels.data());
        return pixels;
    }

    /// What is wrong with `optimized`, which was made from `code`.
    QString faultsOf(const Spirv& optimized, const std::string& code) {
        if (optimized.empty()) {
            return "it was not optimised";
        }
        const CompiledStage stage = orThrow(translate(optimized, {Target::Vulkan, Target::Gl33, Target::Metal}));
        std::string faults = spirvFaults(stage[Target::Vulkan]);
        if (faults.empty() && draw(stage[Target::Gl33]) != draw(makeBlob(fragmentOf("330", code)))) {
            faults = fmt::format("it draws another picture:\n{}\n{}", code, stage[Target::Gl33].text());
        }
        return QString::fromStdString(faults);
    }

private Q_SLOTS:
    void initTestCase() {
        GLuint framebuffer = 0;
        GLuint buffer = 0;
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &buffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, side, side);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, buffer);
        glViewport(0, 0, side, side);
        const std::string plain = "vec4 shade(uvec2 pixel) { return vec4(pixel, 5.0, 6.0); }";
        QCOMPARE(draw(makeBlob(fragmentOf("330", plain)))[4 * (2 * side + 3)], 3.0F);
    }

    void randomShadersKeepTheirMeaning_data() {
        constexpr int usualCount = 16;
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(usualCount, qEnvironmentVariableIntValue("NACRE_RANDOM_SHADERS")); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void randomShadersKeepTheirMeaning() {
        QFETCH(int, seed);
        const std::string code = randomShader(seed);
        const QString faults = faultsOf(optimizeInOneWalk(parsed(code)).value_or(Spirv()), code);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    /// The numbers are small multiples of powers of two, so that nothing rounds.
    void arithmeticKeepsItsMeaning_data() {
        QTest::addColumn<std::string>("body");
        const auto row = [](const char* name, const std::string& body) {
            QTest::newRow(name) << body;
        };
        row("constants", "return vec4(two * half_ - two / half_, -two + abs(-half_), floor(-half_) + ceil(half_) * 4.0,"
                         "sqrt(two * 8.0) + min(two, half_) + max(two, half_) * clamp(two, zero, one));");
        row("steps", "return vec4(step(one, half_), step(one, one), step(half_, one), 0.0);");
        row("comparisons",
            "return vec4(float(one < two) + 2.0 * float(one < one) + 4.0 * float(one <= one),"
            "float(two > one) + 2.0 * float(one > one) + 4.0 * float(one >= two),"
            "float(one == two) + 2.0 * float(one != two), float(one >= one) + 2.0 * float(two <= one));");
        row("integers",
            "int m = -3; uint u = 6u; return vec4(float(m * m - m), float(u << 2u | u & 3u), float(uint(-m)),"
            "float(m < 1) + 2.0 * float(m > 1) + 4.0 * float(m <= -3) + 8.0 * float(m >= 0));");
        row("neutral operands", "return vec4(x * one + zero, zero - y + (x - zero), one / (one + float(x > 3.0)), "
                                "y / one + one * x + x * zero);");
        row("mixes", "return vec4(mix(x, y, zero), mix(x, y, one), mix(x, x, y), mix(x, y, half_));");
        row("logic", "bool yes = one > zero; bool no = !yes; bool b = x > y;"
                     "return vec4(b && yes, b && no || !b, b || yes, (no || b) != yes);");
        row("vectors", "vec3 v = vec3(x, y, 3.0); vec3 c = vec3(one, two, zero) * two;"
                       "return vec4(v * c + v * zero + vec3(one) * y, dot(v, vec3(zero)) + dot(c, c));");
        row("matrices",
            "mat2 m = mat2(one, two, half_, zero) * two; mat2 n = mat2(one, one, one, one); n[1].x = x;"
            "return vec4(m * vec2(x, y) + m * vec2(zero) + (m * m)[1], vec2(one, two) * n + m * vec2(two));");
        row("a matrix by a computed index", "mat3 m = mat3(1.0); for (int i = 0; i < 3; ++i) { m[i][int(x) % 3] += y; }"
                                            "return vec4(m[int(y) % 3], m[1].z);");
        row("a table", "const float table[4] = float[4](4.0, 3.0, 8.0, 1.0); return vec4(table[int(x) & 3]);");
        row("a large array",
            "float all[300]; all[299] = x; all[0] = y; all[1] = 1.0; return vec4(all[299], all[0], 0, 0);");
        row("values that trade places", "for (int i = 0; i < int(pixel.x); ++i) { float old = x; x = y; y = old; }"
                                        "return vec4(x, y, 0.0, 0.0);");
        row("loops ten deep", QString("for (int i = 0; i < 1; ++i) { y += x; ").repeated(10).toStdString() +
                                  "x += 1.0; }}}}}}}}}} return vec4(x, y, 0.0, 0.0);");
        row("a loop that only a return ends", "for (;;) { x += 2.0; if (x > y) { return vec4(x); } }");
    }

    void arithmeticKeepsItsMeaning() {
        QFETCH(std::string, body);
        const std::string code = "vec4 shade(uvec2 pixel) { float x = float(pixel.x), y = float(pixel.y);"
                                 "float zero = 0.0, half_ = 0.5, one = 1.0, two = 2.0;" +
                                 body + "}";
        const QString faults = faultsOf(optimizeInOneWalk(parsed(code)).value_or(Spirv()), code);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void unknownCodeTakesTheOtherOptimizer() {
        const std::string code = "float whole(float x) { if (x > 2.0) { discard; } float w; modf(x, w); return w; }\n"
                                 "vec4 shade(uvec2 pixel) { return vec4(whole(float(pixel.x) / 2.0)); }";
        QVERIFY(!optimizeInOneWalk(parsed(code)));
        QCOMPARE(faultsOf(orThrow(optimize(parsed(code))), code), "");
    }

    void unreadInputsStayForDirect3D() {
        const Spirv source = parsed("layout(location = 0) in vec2 unread; layout(location = 1) in vec4 given;\n"
                                    "vec4 shade(uvec2 pixel) { return given; }");
        for (const Spirv& optimized : {orThrow(optimize(source)), orThrow(optimizeWithSpirvTools(source))}) {
            const std::string hlsl(orThrow(translate(optimized, {Target::Hlsl}))[Target::Hlsl].text());
            VERIFY_CONTAINS(QString::fromStdString(hlsl), "unread : TEXCOORD0;");
        }
    }

    void costCountsOnlyWorkThatIsLeft() {
        const auto with = [](const std::string& body) {
            return costOf("layout(binding = 1) uniform sampler2D first; layout(binding = 2) uniform sampler2D second;\n"
                          "layout(location = 0) in vec2 uv; vec4 shade(uvec2 pixel) {" +
                          body + "}");
        };
        const ShaderCost plain = with("return texture(first, uv * 2.0);");
        QCOMPARE(plain, (ShaderCost{2, 1, 0, 1, plain.codeBytes}));
        QCOMPARE(with("float k = 1.0; vec4 unused = texture(second, uv); for (int i = 0; i < 9; ++i) { unused *= 2.0; }"
                      "if (k > 1.0) { return unused; } return texture(first, uv * (k + k)) * k;")
                     .instructions,
                 2U);
        const ShaderCost more =
            with("vec4 sum = texture(first, uv) + texture(first, uv);"
                 "for (float i = 0.0; i < 4.0; ++i) { sum += texture(second, uv * i); } return sum;");
        QCOMPARE(more, (ShaderCost{8, 2, 1, 2, more.codeBytes}));
        QVERIFY(more.codeBytes > plain.codeBytes);
    }

    void pruningKeepsLinesAndAllThatCouldBeUsed() {
        const std::string source = "#version 450\n#define CALL byMacro()\nfloat unused() {\n return deeper(); // {\n}\n"
                                   "float deeper() { return 1.0; }\nfloat byMacro() { return 2.0; /* } */ }\n"
                                   "highp float qualified() { return 3.0; }\n// a note \\\nwent on\n"
                                   "float guarded() {\n#if 1\nreturn 4.0;\n#endif\n}\nvoid main() { CALL; }\n";
        const QString pruned = QString::fromStdString(pruneSource(source));
        QCOMPARE(pruned.split('\n').indexOf("void main() { CALL; }"), 15);
        for (const char* gone : {"unused", "deeper", "note", "went on"}) {
            QVERIFY2(!pruned.contains(gone), gone);
        }
        for (const char* kept : {"return 2.0", "highp float qualified", "return 4.0"}) {
            VERIFY_CONTAINS(pruned, kept);
        }
        for (const char* hazard : {"#define JOIN(a) un##a\n", "#define OPEN {\n", "}\n", "// old Mac\rint x;\n"}) {
            VERIFY_CONTAINS(QString::fromStdString(pruneSource(source + hazard + "#line 1\n")), "float unused()");
        }
    }
};

QTEST_GUILESS_MAIN(OptimizerTest)
#include "optimizer_test.moc"
