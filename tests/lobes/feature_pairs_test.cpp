// Driven by the schema, so that a new feature is covered as soon as its files exist.
#include "core/base/parallel.h"
#include "core/compile/program_cache.h"
#include "core/shadergen/lower.h"
#include "tests/support/materials.h"

#include <fmt/format.h>

using namespace nacre;
using namespace nacre::test;

namespace {

const std::vector<Target> allTargets{Target::Gl33, Target::Vulkan, Target::Gles30, Target::Hlsl, Target::Metal};

const Schema& builtIn() {
    return *Schema::builtIn();
}

/// With what it requires. `turn` picks the options, so that many calls meet them all.
void switchOn(Material& material, const Definition& feature, std::size_t turn) {
    Block& block = material.features[feature.id];
    for (const InputDefinition& input : feature.inputs) {
        if (input.type == ValueType::Choice) {
            block.inputs[input.id] = Choice{input.options[turn++ % input.options.size()].id};
        }
    }
    for (const std::string& id : feature.requiredFeatures) {
        switchOn(material, *builtIn().find(DefinitionKind::Feature, id), turn);
    }
}

Material materialWith(const std::vector<std::string>& ids) {
    Material material;
    for (const std::string& id : ids) {
        material.features[id];
    }
    return material;
}

ProgramSource forwardSource(const Material& material) {
    return emitProgram(lower(material, builtIn()), forwardPipeline(builtIn())).source;
}

ShaderCost fragmentCost(const Material& material) {
    return orThrow(compileStage(Stage::Fragment, forwardSource(material).fragment, {})).cost;
}

} // namespace

class FeaturePairsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyValidPairCompilesForEveryTarget() {
        const std::vector<Definition>& features = builtIn().features();
        std::vector<std::pair<std::string, Material>> pairs;
        for (std::size_t second = 0; second < features.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                Material material;
                switchOn(material, features[first], second);
                switchOn(material, features[second], first);
                if (!brokenRule(enabledFeatures(material, builtIn()), builtIn())) {
                    pairs.emplace_back(features[first].id + " with " + features[second].id, material);
                }
            }
        }
        qInfo("%zu valid pairs of %zu features", pairs.size(), features.size());
        QVERIFY(pairs.size() > features.size() * (features.size() - 1) / 4);
        ProgramCache compiler(allTargets, {});
        std::vector<std::string> faults(pairs.size());
        parallelFor(pairs.size(), [&](std::size_t index) {
            const Result<CompiledProgram> program = compiler.compile(forwardSource(pairs[index].second));
            faults[index] = program ? "" : fmt::format("{}: {}\n", pairs[index].first, program.failure().message);
        });
        QCOMPARE(fmt::format("{}", fmt::join(faults, "")), "");
    }

    void allLobesCompileTogetherForEveryTarget() {
        Material material = materialWith({"specular", "anisotropy", "iridescence", "diffuseTransmission", "sheen",
                                          "clearcoat", "glitter", "layers"});
        material.features["layers"].inputs["blend1"] = Choice{"cover"};
        for (const char* body : {"window", "sheet", "solid"}) {
            material.features["transmission"].inputs["body"] = Choice{body};
            QCOMPARE(errorFrom([&] { orThrow(ProgramCache(allTargets, {}).compile(forwardSource(material))); }), "");
        }
    }

    void aFeatureThatIsOffLeavesNoTrace() {
        const ProgramSource plain = forwardSource({});
        for (const Definition& feature : builtIn().features()) {
            if (!feature.alwaysOn) {
                Material material = materialWith({feature.id});
                material.features[feature.id].enabled = false;
                const ProgramSource source = forwardSource(material);
                QVERIFY2(source.vertex == plain.vertex && source.fragment == plain.fragment, feature.id.c_str());
            }
        }
    }

    /// So the room that the lighting makes for lobes is free too. The bounds are what release 0.2 compiled, and what
    /// lighting a pixel in quarters has added since.
    void materialsWithoutLobesPayNothingForThem() {
        constexpr std::size_t quarters = 29;
        // Three lamps of any kind, beyond one sun.
        constexpr std::size_t lamps = 60;
        constexpr std::size_t lampsOnFlakes = 24;
        const ShaderCost plain = fragmentCost({});
        const ShaderCost glitter = fragmentCost(materialWith({"glitter"}));
        qInfo("plain %zu, glitter %zu", plain.instructions, glitter.instructions);
        QVERIFY(plain.instructions <= 171 + quarters + lamps);
        QCOMPARE(plain.textureFetches, 3);
        QVERIFY(glitter.instructions <= 514 + quarters + lamps + lampsOnFlakes);
    }

    void noLobeTakesASampler() {
        const ShaderCost plain = fragmentCost({});
        for (const char* id :
             {"specular", "anisotropy", "iridescence", "diffuseTransmission", "transmission", "sheen", "clearcoat"}) {
            const ShaderCost cost = fragmentCost(materialWith({id}));
            qInfo("%s adds %zu instructions and %zu fetches", id, cost.instructions - plain.instructions,
                  cost.textureFetches - plain.textureFetches);
            QVERIFY(cost.instructions > plain.instructions);
            QCOMPARE(cost.samplers, plain.samplers);
        }
    }

    void unlitPaysForNoLighting() {
        const ShaderCost unlit = fragmentCost(materialWith({"unlit"}));
        qInfo("unlit has %zu instructions", unlit.instructions);
        QCOMPARE(unlit.textureFetches, 0);
        QCOMPARE(fragmentCost(materialWith({"unlit", "anisotropy", "iridescence", "sheen", "clearcoat"})).instructions,
                 unlit.instructions);
    }
};

QTEST_GUILESS_MAIN(FeaturePairsTest)
#include "feature_pairs_test.moc"
