#include "core/base/parallel.h"
#include "core/compile/program_cache.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "core/shadergen/lower.h"
#include "core/shadergen/possible.h"
#include "core/shadergen/variant_plan.h"
#include "core/variants/ledger.h"
#include "tests/compile/spirv_checks.h"
#include "tests/support/materials.h"

#include <fmt/format.h>
#include <gmpxx.h>

#include <bit>

using namespace nacre;
using namespace nacre::test;

namespace {

const Schema& builtIn() {
    return *Schema::builtIn();
}

Material parse(std::string_view features, std::string_view nodes = {}) {
    return parseMaterial(nmat(features, nodes), "wall.nmat");
}

ProgramSource forwardSource(const Material& material, const Schema& schema = builtIn()) {
    return emitProgram(lower(material, schema), forwardPipeline(schema)).source;
}

std::string codeIn(const std::string& pass, const Material& material) {
    const Pipeline pipeline{builtIn().find(DefinitionKind::Pass, pass)};
    const ProgramSource source = emitProgram(lower(material, builtIn()), pipeline).source;
    return source.vertex + source.fragment;
}

VariantCounts countsOf(const Scratch& scratch) {
    return VariantLedger(loadProject(scratch.folder())).counts();
}

/// Other values, images, positions and node names, the last in another order.
Material disguised(Material material) {
    const auto rename = [](const std::string& id) {
        return fmt::format("{} disguise */ #error", hashBytes(bytesOf(id)));
    };
    forEachBlock(material, [&](const BlockId&, Block& block) {
        block.position = glm::dvec2(7, 7);
        for (auto& [id, input] : block.inputs) {
            if (auto* constant = std::get_if<Constant>(&input)) {
                *constant = Constant::ofSize(constant->size, glm::dvec3(1));
            } else if (auto* flag = std::get_if<bool>(&input)) {
                *flag = !*flag;
            } else if (auto* texture = std::get_if<TextureInput>(&input)) {
                texture->file = "disguise.png";
                texture->wrapU = Wrap::Mirror;
            } else if (auto* wire = std::get_if<Wire>(&input)) {
                wire->node = rename(wire->node);
            }
        }
    });
    for (const auto& [id, node] : std::exchange(material.nodes, {})) {
        material.nodes[rename(id)] = node;
    }
    return material;
}

/// What the compiler and the SPIR-V validator have against any of `sources`.
QString faultsOf(const std::vector<ProgramSource>& sources) {
    ProgramCache cache;
    std::vector<std::string> faults(sources.size());
    parallelFor(sources.size(), [&](std::size_t index) {
        const Result<CompiledProgram> compiled = cache.compile(sources[index]);
        if (!compiled) {
            faults[index] = compiled.failure().message;
            return;
        }
        const Program program = compiled->forTarget(Target::Vulkan);
        faults[index] = spirvFaults(program.vertex) + spirvFaults(program.fragment);
    });
    return QString::fromStdString(fmt::format("{}", fmt::join(faults, "")));
}

/// A block with no inputs, and one for each other option of each choice.
std::vector<Block> formsOf(const Definition& definition) {
    std::vector<Block> forms(1);
    for (const InputDefinition& input : definition.inputs) {
        for (const Option& option : input.options) {
            if (Literal(Choice{option.id}) != input.defaultValue) {
                forms.push_back({{{input.id, Choice{option.id}}}});
            }
        }
    }
    return forms;
}

struct Rules {
    unsigned required = 0; ///< Masks of features.
    unsigned conflicting = 0;
    bool takesTexture = false;
};

std::string namesIn(unsigned mask) {
    std::vector<std::string> names;
    for (; mask != 0; mask &= mask - 1) {
        names.push_back(fmt::format("\"f{}\"", std::countr_zero(mask)));
    }
    return fmt::format("[{}]", fmt::join(names, ", "));
}

std::uint64_t enumerate(const std::vector<Rules>& features) {
    std::uint64_t total = 0;
    for (unsigned enabled = 0; enabled < 1U << features.size(); ++enabled) {
        std::uint64_t forms = 1;
        for (std::size_t index = 0; index < features.size(); ++index) {
            const Rules& rules = features[index];
            if ((enabled >> index & 1) != 0) {
                const bool valid = (rules.required & ~enabled) == 0 && (rules.conflicting & enabled) == 0;
                forms *= valid ? 1 + static_cast<int>(rules.takesTexture) : 0;
            }
        }
        total += forms;
    }
    return total;
}

/// A feature with one input, which is a constant unless `takesTexture`.
void writeFeature(const Scratch& scratch, int number, const Rules& rules = {}) {
    writeDefinition(scratch, fmt::format("features/f{}", number),
                    fmt::format(R"({{"requires": {}, "conflicts": {},
            "inputs": [{{"id": "amount", "type": "float", "default": 1, "constant": {}}}],
            "steps": [{{"hook": "surface", "call": "apply{}", "with": ["amount"]}}]}})",
                                namesIn(rules.required), namesIn(rules.conflicting), !rules.takesTexture, number),
                    fmt::format("void apply{}(Fragment fragment, inout Surface surface, float amount) {{}}", number));
}

std::string timesBuiltInPossible(unsigned long factor) {
    return mpz_class(mpz_class(countPossible({}, builtIn())) * factor).get_str();
}

} // namespace

class ShadergenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyStructureReachesTheKeyAndTheCode() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const Material material = randomMaterial(random, "wall.png", 8);
            const Material other = disguised(material);
            QCOMPARE(structureKey(lower(other, builtIn())), structureKey(lower(material, builtIn())));
            const std::string code = codeIn("forward", other);
            QCOMPARE(code, codeIn("forward", material));
            QVERIFY(code.find("disguise") == std::string::npos);
        }
    }

    void equalKeysGiveEqualCode() {
        std::map<std::uint64_t, std::string> codeByKey;
        int repeats = 0;
        for (unsigned seed = 0; seed < 3000; ++seed) {
            std::mt19937 random(seed);
            Material material = randomMaterial(random, "wall.png", 2);
            // Keys repeat only among small materials, however many features there are to choose from.
            while (material.features.size() > 2) {
                material.features.erase(std::next(material.features.begin(), pick(random, material.features.size())));
            }
            const std::string code = codeIn("forward", material);
            const auto [known, isNew] = codeByKey.emplace(structureKey(lower(material, builtIn())), code);
            QCOMPARE(code, known->second);
            repeats += isNew ? 0 : 1;
        }
        QVERIFY(repeats > 100);
    }

    void theKeyKnowsWhatANodeReads() {
        const Scratch scratch;
        writeDefinition(scratch, "nodes/sum", R"({"outputs": [{"id": "value", "type": "vec2"}],
            "inputs": [{"id": "sets", "type": "choice", "default": "one",
                        "options": [{"id": "one", "label": "1"}, {"id": "two", "label": "2"}]}],
            "steps": [{"call": "sum", "when": {"sets": "one"}, "reads": ["uv0"]},
                      {"call": "sum", "when": {"sets": "two"}, "reads": ["uv0", "uv1"]}]})",
                        "vec2 sum(Fragment fragment) { return fragment.uv0.place + fragment.uv1.place; }");
        for (const char* sets : {"one", "two"}) {
            scratch.write(fmt::format("{}.nmat", sets),
                          nmat(R"("emissive": {"color": {"node": "a"}})",
                               fmt::format(R"("a": {{"type": "sum", "sets": "{}"}})", sets)));
        }
        scratch.write("nacre.json", R"({"pipeline": {"passes": ["forward"]}})");
        QCOMPARE(countsOf(scratch).programs, 2U);
    }

    void randomGraphsCompile() {
        std::vector<ProgramSource> sources;
        for (unsigned seed = 0; seed < 24; ++seed) {
            std::mt19937 random(seed);
            sources.push_back(forwardSource(randomMaterial(random, "wall.png", 6)));
        }
        QCOMPARE(faultsOf(sources), "");
    }

    /// To spare the compiler, the nth forms of all definitions share one material. The nodes feed the opacity, which
    /// every pass reads.
    void everyFeatureChoiceAndNodeCompilesInEveryPipeline() {
        std::vector<Material> materials;
        const auto materialAt = [&](std::size_t index) -> Material& {
            materials.resize(std::max(materials.size(), index + 1));
            return materials[index];
        };
        for (const Definition& feature : builtIn().features()) {
            for (std::size_t index = 0; const Block& form : formsOf(feature)) {
                materialAt(index++).features[feature.id] = {form};
            }
        }
        for (const Definition& node : builtIn().all(DefinitionKind::Node)) {
            for (std::size_t index = 0; const Block& form : formsOf(node)) {
                Material& material = materialAt(index++);
                material.nodes[node.id] = {form, node.id};
                Input& opacity = material.features["alpha"].inputs["opacity"];
                material.nodes["after " + node.id] = {{{{"a", opacity}, {"b", Wire{node.id}}}}, "mix"};
                opacity = Wire{"after " + node.id};
            }
        }
        ProjectSettings settings;
        settings.keywords = idsOf(builtIn().all(DefinitionKind::Keyword));
        std::vector<ProgramSource> sources;
        for (const Pipeline& pipeline : pipelinesOf(settings, builtIn())) {
            for (const Material& material : materials) {
                sources.push_back(emitProgram(lower(material, builtIn()), pipeline).source);
            }
        }
        QVERIFY(sources.size() >= 24 * materials.size());
        QCOMPARE(faultsOf(sources), "");
    }

    void possibleEqualsEnumeration() {
        constexpr int featureCount = 8;
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            const Scratch scratch;
            std::vector<Rules> features(featureCount);
            for (int number = 0; Rules& rules : features) {
                for (int other = 0; other < featureCount; ++other) {
                    rules.required |= pick(random, 12) == 0 ? 1U << other : 0;
                    rules.conflicting |= pick(random, 16) == 0 ? 1U << other : 0;
                }
                rules.takesTexture = pick(random, 2) == 0;
                writeFeature(scratch, number++, rules);
            }
            QCOMPARE(countsOf(scratch).possible, timesBuiltInPossible(enumerate(features)));
        }
    }

    void twentySwitchesShipThreeFeatureSets() {
        const Scratch scratch;
        for (int number = 0; number < 20; ++number) {
            writeFeature(scratch, number);
        }
        scratch.write("a.nmat", nmat(R"("f0": {}, "f19": {})"));
        scratch.write("b.nmat", nmat(R"("f3": {}, "f4": {"enabled": false})"));
        scratch.write("c.nmat", nmat(R"("f3": {}, "f4": {})"));
        const VariantCounts counts = countsOf(scratch);
        QCOMPARE(counts.possible, timesBuiltInPossible(1UL << 20));
        QCOMPARE(counts.needed, 3U * 3);
        QCOMPARE(counts.programs, 3U + 1); // Depth and shadow share one.
    }

    void runtimeSwitchesDoubleAndDynamicOnesDoNot() {
        const Scratch scratch;
        scratch.write("a.nmat", nmat(R"("emissive": {"switch": "runtime"}, "normal": {"switch": "runtime"})"));
        QCOMPARE(countsOf(scratch).needed, 4U * 3);
        QCOMPARE(countsOf(scratch).programs, 4U + 1);
        scratch.write("a.nmat", nmat(R"("emissive": {"switch": "dynamic"})"));
        scratch.write("b.nmat", nmat(R"("emissive": {"switch": "dynamic", "enabled": false})"));
        QCOMPARE(countsOf(scratch).needed, 3U);
        QCOMPARE(countsOf(scratch).programs, 2U);
    }

    void aDepthPassHasOnlyWhatShapesIt() {
        const std::string cutOut = R"("alpha": {"opacity": {"texture": "a.png"}})";
        const std::string glow = R"("emissive": {"color": {"texture": "b.png"}})";
        QCOMPARE(codeIn("depth", parse(glow + R"(, "uv": {})")), codeIn("depth", parse("")));
        QCOMPARE(codeIn("depth", parse(cutOut + ',' + glow)), codeIn("depth", parse(cutOut)));
        QVERIFY(codeIn("depth", parse(cutOut + R"(, "uv": {})")) != codeIn("depth", parse(cutOut)));
        QVERIFY(codeIn("forward", parse(glow)) != codeIn("forward", parse("")));
    }

    void theLongestChainNeedsNoDeepStack() {
        Material material = parse(R"("surface": {"roughness": {"node": "0"}})");
        for (std::size_t index = 0; index < mostNodes; ++index) {
            const Input next = index + 1 < mostNodes ? Input(Wire{std::to_string(index + 1)}) : Constant(1);
            material.nodes[std::to_string(index)] = {{{{"a", next}, {"b", next}}}, "multiply"};
        }
        Project project;
        project.put("chain.nmat", material);
        QCOMPARE(describeAll(validateProject(project)), "");
        QCOMPARE(QByteArray::fromStdString(forwardSource(material).fragment).count("= multiplyValues("), 10'000);
    }

    void aCompileErrorNamesItsFileAndLine() {
        const Scratch scratch;
        const auto faultsWith = [&](const std::string& glsl) {
            writeDefinition(scratch, "nodes/twice", R"({"inputs": [{"id": "a", "type": "any", "default": 1}],
                "outputs": [{"id": "value", "type": "any"}], "steps": [{"call": "twice", "with": ["a"]}]})",
                            glsl);
            const Material material = parse(R"("emissive": {"color": {"node": "a"}})", R"("a": {"type": "twice"})");
            return faultsOf({forwardSource(material, *loadProject(scratch.folder()).schema)});
        };
        const std::string fromWindows = "\xEF\xBB\xBF"
                                        "Any twice(Fragment fragment, Any a) {\r\n\r\n";
        QCOMPARE(faultsWith(fromWindows + "return a + a;\r\n}"), "");
        const QString faults = faultsWith(fromWindows + "return a + missing;\r\n}");
        VERIFY_CONTAINS(faults, "shaders/nodes/twice.glsl:3");
        VERIFY_CONTAINS(faults, "missing");
    }
};

QTEST_GUILESS_MAIN(ShadergenTest)
#include "shadergen_test.moc"
